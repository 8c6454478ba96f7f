// Generated from kit/src by `npm run bundle`. Do not edit.
const JEST = {
	direct: /^(jest-(runtime|runner|config|worker|message-util)|source-map-support)$/,
	loaders: /^(@jest\/transform|babel-jest|ts-node)$/,
	crawlers: /^(jest-haste-map|jest-resolve|@jest\/(core|test-sequencer|reporters)|ts-jest)$/
};
Object.defineProperty(exports, "JEST", {
	enumerable: true,
	get: function() {
		return JEST;
	}
});
