// Generated from kit/src by `npm run bundle`. Do not edit.
const require_versions = require("./_system-versions.cjs");
const name = process.argv[2];
const oldNode = require_versions.nodeProblem(process.versions.node);
if (name === "Preflight") {
	const host = require_versions.runningClaudeCode();
	if (host || !process.env.AI_AGENT) warn(require_versions.claudeCodeProblem(host));
} else if (!oldNode) Promise.resolve().then(() => require("./_hooks-main.cjs"));
else if (name === "SessionStart") warn(oldNode);
function warn(problem) {
	if (!problem) return;
	const systemMessage = `sopkit is off, and checks nothing in this session. ${problem} Then start a new session.`;
	process.stdout.write(`${JSON.stringify({ systemMessage })}\n`);
}
