// Generated from kit/src by `npm run bundle`. Do not edit.
const require_kit = require("./_system-kit.cjs");
const require_protocol = require("./_verify-runners-js-planted-protocol.cjs");
const ENDLESS_RETRIES = 1e9;
function findSwitchboard() {
	const folder = process.env[require_protocol.PLANTED_VARIABLE];
	if (!folder) return void 0;
	const file = require_kit.distFile("switchboard.cjs");
	return process.getBuiltinModule("node:module").createRequire(file)(file).openSwitchboard(folder);
}
Object.defineProperty(exports, "ENDLESS_RETRIES", {
	enumerable: true,
	get: function() {
		return ENDLESS_RETRIES;
	}
});
Object.defineProperty(exports, "findSwitchboard", {
	enumerable: true,
	get: function() {
		return findSwitchboard;
	}
});
