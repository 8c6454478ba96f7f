// Generated from kit/src by `npm run bundle`. Do not edit.
const require_alive = require("./_system-alive.cjs");
const require_reach = require("./_verify-turn-reach.cjs");
function momentOf(root, { session, promptId, transcript }) {
	const transcriptOffset = transcript?.offset() ?? 0;
	return {
		session,
		promptId,
		pid: process.ppid,
		pidNamespace: require_alive.pidNamespace(),
		at: Date.now(),
		tick: tick(),
		headLog: require_reach.markHeadLog(root),
		transcriptOffset
	};
}
function tick() {
	return Number(process.hrtime.bigint()) / 1e6;
}
Object.defineProperty(exports, "momentOf", {
	enumerable: true,
	get: function() {
		return momentOf;
	}
});
Object.defineProperty(exports, "tick", {
	enumerable: true,
	get: function() {
		return tick;
	}
});
