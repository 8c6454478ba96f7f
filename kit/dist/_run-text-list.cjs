// Generated from kit/src by `npm run bundle`. Do not edit.
const require_text = require("./_system-text.cjs");
const require_printable = require("./_run-text-printable.cjs");
const SHOWN_RUNS = 10;
function describeRunLine({ run_id, flow, state, waiting, tampered }) {
	const notes = [waiting.length > 0 && `at ${require_text.listSome(waiting, 3)}`, tampered.length > 0 && `TAMPERED: ${tampered[0]}`];
	return require_printable.printable([
		run_id,
		flow,
		state,
		...notes
	].filter(Boolean).join("  "));
}
function describeRuns(runs, keep) {
	if (runs.length === 0) return "Runs: none.";
	const shown = runs.filter(({ state, tampered }, index) => index < SHOWN_RUNS || /^(WAITING|RUNNING)/.test(state) || tampered.length > 0);
	const older = runs.length - shown.length;
	const hint = runs.length > keep ? " `sopkit prune` removes old ones." : "";
	return [
		"Runs:",
		...shown.map((run) => require_text.indent(describeRunLine(run))),
		...older > 0 ? [`  And ${older} older.${hint}`] : []
	].join("\n");
}
Object.defineProperty(exports, "describeRunLine", {
	enumerable: true,
	get: function() {
		return describeRunLine;
	}
});
Object.defineProperty(exports, "describeRuns", {
	enumerable: true,
	get: function() {
		return describeRuns;
	}
});
