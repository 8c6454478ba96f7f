// Generated from kit/src by `npm run bundle`. Do not edit.
const require_base = require("./_base.cjs");
const HOST_SETTINGS = [".claude/settings.json", ".claude/settings.local.json"];
const AGENT_WORKTREES = ".claude/worktrees";
const GATE_VARIABLES = [
	"SOPKIT_STATE_DIR",
	"SOPKIT_MAX_FIX_RETRIES",
	"CLAUDE_CODE_STOP_HOOK_BLOCK_CAP"
];
function disablesHooks(text) {
	const settings = require_base.tryParseJson(text) ?? {};
	const plugins = Object.entries(settings.enabledPlugins ?? {});
	return settings.disableAllHooks === true || plugins.some(([name, isOn]) => name.startsWith("sopkit@") && isOn === false);
}
function weakensHooks(text) {
	const { env } = require_base.tryParseJson(text) ?? {};
	return disablesHooks(text) || GATE_VARIABLES.some((name) => env?.[name] !== void 0 && String(env[name]) !== process.env[name]);
}
Object.defineProperty(exports, "AGENT_WORKTREES", {
	enumerable: true,
	get: function() {
		return AGENT_WORKTREES;
	}
});
Object.defineProperty(exports, "HOST_SETTINGS", {
	enumerable: true,
	get: function() {
		return HOST_SETTINGS;
	}
});
Object.defineProperty(exports, "disablesHooks", {
	enumerable: true,
	get: function() {
		return disablesHooks;
	}
});
Object.defineProperty(exports, "weakensHooks", {
	enumerable: true,
	get: function() {
		return weakensHooks;
	}
});
