// Generated from kit/src by `npm run bundle`. Do not edit.
const require_collections = require("./_system-collections.cjs");
let latest = {
	ranges: "",
	bounds: []
};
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
	const bounds = boundsOf(ranges);
	const numbers = [];
	for (let at = 0; at < bounds.length; at += 2) for (let number = bounds[at]; number < bounds[at + 1]; number++) numbers.push(number);
	return numbers;
}
function firstIn(ranges, numbers) {
	if (!ranges || numbers.length === 0) return void 0;
	if (latest.ranges !== ranges) latest = {
		ranges,
		bounds: boundsOf(ranges)
	};
	return numbers.find((number) => require_collections.firstAtOrAfter(latest.bounds, number + 1) % 2 === 1);
}
function boundsOf(ranges) {
	const bounds = [];
	for (const span of ranges ? ranges.split(",") : []) bounds.push(Number.parseInt(span, 10), Number(span.slice(span.indexOf("-") + 1)) + 1);
	return bounds;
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
