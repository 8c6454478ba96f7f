// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_process = require("./_system-process.cjs");
const require_redact = require("./_system-redact.cjs");
const require_remaining = require("./_run-approvals-remaining.cjs");
const require_manifest = require("./_run-manifest.cjs");
const require_list = require("./_run-text-list.cjs");
const require_printable = require("./_run-text-printable.cjs");
const TIMEOUT_MS = 1e4;
const LATER_ITEM = /\.[1-9]\d*(\/|$)/;
async function notify(command, run, entries) {
	if (run.state.start.rehearsal || !entries.some(isNews)) return;
	const { run_id, run_dir, flow, sop, version, state, banner, waiting, decided_by, failure } = require_manifest.manifestOf(run);
	const needs = require_remaining.needsOf(run);
	const text = require_printable.printable(require_redact.redact(`Run ${run_id} of ${flow}: ${require_list.describeNeeds(needs) || banner}`));
	const event = run.state.ended ? "ended" : "waiting";
	const news = {
		event,
		run_id,
		run_dir,
		flow,
		sop,
		version,
		state,
		decided_by,
		text,
		needs_person: needs.length > 0,
		waiting: waiting.map(({ step, for: question }) => ({
			step,
			for: question
		})),
		failed_step: state === "FAILED" ? failure?.step : void 0
	};
	const result = await require_process.runProgram({
		command,
		cwd: run.root,
		env: {
			SOPKIT_EVENT: event,
			SOPKIT_RUN: run_id,
			SOPKIT_RUN_STATE: state,
			SOPKIT_TEXT: text
		},
		input: `${JSON.stringify(news)}\n`,
		timeoutMs: TIMEOUT_MS
	});
	if (result.kind === "exited" && result.code === 0) return;
	const complaint = `"notify" in sopkit.json ${require_process.describeEnding(result)}, so nobody may know that ${run_id} is ${state}.`;
	process.stderr.write(`${require_printable.printable(require_redact.redact(`${complaint} ${result.tail.slice(-500)}`)).trim()}\n`);
}
function isNews(entry) {
	if (entry.type === "decided") return entry.at === void 0;
	if (entry.type === "asked") return entry.for !== "answer" || entry.person !== void 0 || !LATER_ITEM.test(entry.at);
	return entry.type === "ended" || entry.type === "escalated";
}
exports.notify = notify;
