var versions_exports = require("./_runtime.cjs").__exportAll({
	claudeCodeProblem: () => claudeCodeProblem,
	nodeProblem: () => nodeProblem,
	runningClaudeCode: () => runningClaudeCode
});
const OLDEST_NODE = "20.19";
const OLDEST_CLAUDE_CODE = "2.1.145";
function isOlder(version, than) {
	const parts = version.split(".").map((part) => Number.parseInt(part, 10));
	return (than.split(".").map((part, index) => (parts[index] || 0) - Number.parseInt(part, 10)).find((gap) => gap !== 0) || 0) < 0;
}
function nodeProblem(version) {
	if (!(!isOlder(version, "21") && isOlder(version, "22.3")) && !isOlder(version, "20.19")) return void 0;
	return `Node ${version} is too old. Install Node ${OLDEST_NODE}, or 22.3 or later, from https://nodejs.org.`;
}
function claudeCodeProblem(version) {
	if (version && !isOlder(version, "2.1.145")) return void 0;
	return `${version ? `Claude Code ${version}` : "This Claude Code"} is too old: sopkit needs ${OLDEST_CLAUDE_CODE} or later. Run \`claude update\`.`;
}
function runningClaudeCode() {
	const named = /^claude-code\W?_?(\d+)\W(\d+)\W(\d+)/.exec(process.env.AI_AGENT || "");
	return named ? named.slice(1).join(".") : void 0;
}
Object.defineProperty(exports, "OLDEST_NODE", {
	enumerable: true,
	get: function() {
		return OLDEST_NODE;
	}
});
Object.defineProperty(exports, "claudeCodeProblem", {
	enumerable: true,
	get: function() {
		return claudeCodeProblem;
	}
});
Object.defineProperty(exports, "isOlder", {
	enumerable: true,
	get: function() {
		return isOlder;
	}
});
Object.defineProperty(exports, "nodeProblem", {
	enumerable: true,
	get: function() {
		return nodeProblem;
	}
});
Object.defineProperty(exports, "runningClaudeCode", {
	enumerable: true,
	get: function() {
		return runningClaudeCode;
	}
});
Object.defineProperty(exports, "versions_exports", {
	enumerable: true,
	get: function() {
		return versions_exports;
	}
});
