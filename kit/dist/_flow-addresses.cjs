// Generated from kit/src by `npm run bundle`. Do not edit.
const INDEX = /\.(\d+)(?=\/|$)/g;
function batchOf(address) {
	return address.replace(INDEX, "");
}
function keyOf(address) {
	return [...address.matchAll(INDEX)].map(([, index]) => index).join(".");
}
function isNamedBy(address, name) {
	return [address, batchOf(address)].some((each) => each === name || each.startsWith(`${name}/`));
}
Object.defineProperty(exports, "batchOf", {
	enumerable: true,
	get: function() {
		return batchOf;
	}
});
Object.defineProperty(exports, "isNamedBy", {
	enumerable: true,
	get: function() {
		return isNamedBy;
	}
});
Object.defineProperty(exports, "keyOf", {
	enumerable: true,
	get: function() {
		return keyOf;
	}
});
