// Generated from kit/src by `npm run bundle`. Do not edit.
function toRanges(numbers) {
	const sorted = [...new Set(numbers)].sort((a, b) => a - b);
	const parts = [];
	for (let first = 0, last = 0; first < sorted.length; first = ++last) {
		while (sorted[last + 1] === (sorted[last] ?? 0) + 1) last++;
		parts.push(first === last ? `${sorted[first]}` : `${sorted[first]}-${sorted[last]}`);
	}
	return parts.join();
}
function fromRanges(ranges = "") {
	return spansOf(ranges).flatMap(([first, last]) => Array.from({ length: last - first + 1 }, (_, at) => first + at));
}
function firstIn(ranges, numbers) {
	if (!ranges || numbers.length === 0) return void 0;
	const spans = spansOf(ranges);
	return numbers.find((number) => spans.some(([first, last]) => first <= number && number <= last));
}
function spansOf(ranges) {
	if (ranges === "") return [];
	return ranges.split(",").map((part) => {
		const [first = 0, last = first] = part.split("-").map(Number);
		return [first, last];
	});
}
Object.defineProperty(exports, "firstIn", {
	enumerable: true,
	get: function() {
		return firstIn;
	}
});
Object.defineProperty(exports, "fromRanges", {
	enumerable: true,
	get: function() {
		return fromRanges;
	}
});
Object.defineProperty(exports, "toRanges", {
	enumerable: true,
	get: function() {
		return toRanges;
	}
});
