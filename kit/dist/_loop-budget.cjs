// Generated from kit/src by `npm run bundle`. Do not edit.
function mayRetry(sentBack, maxFixRetries) {
	return sentBack < maxFixRetries;
}
Object.defineProperty(exports, "mayRetry", {
	enumerable: true,
	get: function() {
		return mayRetry;
	}
});
