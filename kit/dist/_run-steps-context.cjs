// Generated from kit/src by `npm run bundle`. Do not edit.
const DEFAULT_TIMEOUT_SECONDS = 600;
const LONGEST_TIMER_MS = 2 ** 31 - 1;
function timeoutMsOf({ timeout = DEFAULT_TIMEOUT_SECONDS }) {
	return Math.min(timeout * 1e3, LONGEST_TIMER_MS);
}
Object.defineProperty(exports, "timeoutMsOf", {
	enumerable: true,
	get: function() {
		return timeoutMsOf;
	}
});
