// Generated from kit/src by `npm run bundle`. Do not edit.
const name = process.argv[2];
if ("require_module" in process.features && name !== "Preflight") Promise.resolve().then(() => require("./_hooks-main.cjs"));
else checkVersionsFirst();
async function checkVersionsFirst() {
	const { claudeCodeProblem, nodeProblem, runningClaudeCode } = await Promise.resolve().then(() => require("./_system-versions.cjs")).then((n) => n.versions_exports);
	const oldNode = nodeProblem(process.versions.node);
	if (name === "Preflight") {
		const host = runningClaudeCode();
		if (host || !process.env.AI_AGENT) warn(claudeCodeProblem(host));
	} else if (!oldNode) await Promise.resolve().then(() => require("./_hooks-main.cjs"));
	else if (name === "SessionStart") warn(oldNode);
}
function warn(problem) {
	if (!problem) return;
	const systemMessage = `sopkit is off, and checks nothing in this session. ${problem} Then start a new session.`;
	process.stdout.write(`${JSON.stringify({ systemMessage })}\n`);
}
