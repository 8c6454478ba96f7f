// Generated from kit/src by `npm run bundle`. Do not edit.
function ccount(value, character) {
	const source = String(value);
	if (typeof character !== "string") throw new TypeError("Expected character");
	let count = 0;
	let index = source.indexOf(character);
	while (index !== -1) {
		count++;
		index = source.indexOf(character, index + character.length);
	}
	return count;
}
Object.defineProperty(exports, "ccount", {
	enumerable: true,
	get: function() {
		return ccount;
	}
});
