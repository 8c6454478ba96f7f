// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_host_settings = require("./_config-host-settings.cjs");
const require_base = require("./_base.cjs");
const require_turns = require("./_verify-state-turns.cjs");
function guardSettings(root, { session, file }) {
	if (!file || require_turns.loadTurn(require_base.stateFolder(root), session)?.phase !== "open" || !require_host_settings.weakensHooks(require_base.readTextIfPresent(file))) return {};
	const block = `sopkit: ${file} would turn the regression gate off in the middle of a turn, so it was not applied. The user can make this change between turns.`;
	return {
		block,
		message: block
	};
}
exports.guardSettings = guardSettings;
