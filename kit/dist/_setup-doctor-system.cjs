// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_base = require("./_base.cjs");
const require_state_copy = require("./_config-state-copy.cjs");
const require_kit = require("./_system-kit.cjs");
const require_process = require("./_system-process.cjs");
const require_versions = require("./_system-versions.cjs");
const VERSION_TIMEOUT_MS = 2e4;
async function diagnoseSystem(root) {
	const [node, host] = await Promise.all([diagnoseNode(root), diagnoseClaudeCode(root)]);
	return [
		node,
		...host,
		diagnoseCommand(),
		...diagnoseState()
	];
}
async function diagnoseNode(root) {
	const subject = "node";
	const version = await versionOf("node", root);
	if (!version) return {
		subject,
		level: "problem",
		text: `None on the PATH, so no hook can start. Install Node ${require_versions.OLDEST_NODE} or later.`
	};
	const problem = require_versions.nodeProblem(version);
	return {
		subject,
		level: problem ? "problem" : "ok",
		text: `${problem ?? `v${version}`} (${require_kit.findProgram("node", root)})`
	};
}
async function diagnoseClaudeCode(root) {
	const version = require_versions.runningClaudeCode() ?? await versionOf("claude", root);
	if (!version) return [];
	const problem = require_versions.claudeCodeProblem(version);
	return [{
		subject: "Claude Code",
		level: problem ? "problem" : "ok",
		text: problem ?? version
	}];
}
function diagnoseCommand() {
	const subject = "command";
	if (require_kit.isOnUsersPath()) return {
		subject,
		level: "ok",
		text: "sopkit is on your PATH."
	};
	return {
		subject,
		level: "note",
		text: `sopkit is not on your PATH. Type /sop-link, or run \`${require_kit.sopkitCommand()} link\`.`
	};
}
function diagnoseState() {
	const subject = "state";
	if (require_state_copy.isOnStateCopy()) return [{
		subject,
		level: "ok",
		text: "This shell is in a sandbox, so it works on a copy. The hooks keep the real one."
	}];
	const text = `${require_base.stateHome()} cannot be written. Set SOPKIT_STATE_DIR to a folder that can.`;
	return require_base.canWriteState() ? [] : [{
		subject,
		level: "problem",
		text
	}];
}
async function versionOf(program, cwd) {
	if (!require_kit.findProgram(program, cwd)) return void 0;
	const result = await require_process.runProgram({
		command: [program, "--version"],
		cwd,
		timeoutMs: VERSION_TIMEOUT_MS
	});
	return result.kind === "exited" && result.code === 0 ? /\d+\.\d+\.\d+/.exec(result.tail)?.[0] : void 0;
}
exports.diagnoseSystem = diagnoseSystem;
