// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_base = require("./_base.cjs");
const require_worktree = require("./_hooks-worktree.cjs");
const READ_ONLY = ["list", "status"];
const CONTINUE_A_RUN = ["submit", "resume"];
const runsFile = (session) => require_base.stateHome("allowed-runs", require_base.sessionFileName(session));
function prepareCall(call, gated) {
	const { input, projectDir, cwd } = call;
	const home = require_base.findProjectRoot(projectDir ?? cwd);
	const project = require_worktree.sameProjectAt(home, cwd) ?? gated ?? home;
	if (input.project !== void 0 && input.project !== project) return {};
	return {
		allow: whyAllowed(call),
		input: project === home ? void 0 : {
			...input,
			project
		}
	};
}
function whyAllowed({ tool, input, session, isPlanMode }) {
	if (READ_ONLY.includes(tool)) return "It only reads.";
	const allowed = require_base.readTextIfPresent(runsFile(session))?.split("\n") ?? [];
	return CONTINUE_A_RUN.includes(tool) && allowed.includes(JSON.stringify(input.run)) && !isPlanMode ? "You let the agent work on this run earlier in the session." : void 0;
}
function allowRun({ session, run }) {
	(0, node_fs.mkdirSync)((0, node_path.dirname)(runsFile(session)), {
		recursive: true,
		mode: 448
	});
	(0, node_fs.appendFileSync)(runsFile(session), `${JSON.stringify(run)}\n`);
}
function forgetAllowedRuns(session) {
	(0, node_fs.rmSync)(runsFile(session), { force: true });
}
exports.allowRun = allowRun;
exports.forgetAllowedRuns = forgetAllowedRuns;
exports.prepareCall = prepareCall;
