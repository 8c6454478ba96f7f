// Generated from kit/src by `npm run bundle`. Do not edit.
function lineFinder(text) {
	const starts = [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
	return (offset) => {
		let [low, high] = [0, starts.length];
		while (high - low > 1) {
			const middle = low + high >> 1;
			if ((starts[middle] ?? 0) <= offset) low = middle;
			else high = middle;
		}
		return low + 1;
	};
}
Object.defineProperty(exports, "lineFinder", {
	enumerable: true,
	get: function() {
		return lineFinder;
	}
});
