// Generated from kit/src by `npm run bundle`. Do not edit.
const FLOWS_SUITE = "sopkit test";
Object.defineProperty(exports, "FLOWS_SUITE", {
	enumerable: true,
	get: function() {
		return FLOWS_SUITE;
	}
});
