// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_json = require("./_data-json.cjs");
const require_agent = require("./_run-steps-agent.cjs");
const require_collections = require("./_system-collections.cjs");
const require_base = require("./_base.cjs");
const require_write_csv = require("./_run-builtins-write-csv.cjs");
const require_run_files = require("./_run-ledger-run-files.cjs");
const require_draft = require("./_run-draft.cjs");
const EACH_STEP = "each";
const EACH_ROWS = "each.rows";
function writeResults(run) {
	const rows = run.inputs[EACH_ROWS];
	const items = run.state.tasks.get("each")?.map?.tasks ?? [];
	const exceptions = require_collections.groupBy(require_draft.exceptionsOf(run), ({ step }) => step.split("/")[0] ?? "");
	const outcomes = rows.map((_, at) => outcomeOf(run, items[at], exceptions.get(`${EACH_STEP}.${at}`)));
	const results = outcomes.map(({ result }) => require_json.isRecord(result) ? result : result === void 0 ? {} : { result });
	const inputNames = Object.keys(rows[0] ?? {});
	const resultNames = [...new Set(results.flatMap(Object.keys))];
	const hasNotes = outcomes.some(({ note }) => note);
	const taken = new Set(inputNames);
	const heading = (name, prefix) => {
		const free = taken.has(name) ? `${prefix}.${name}` : name;
		taken.add(free);
		return free;
	};
	const headings = [
		...inputNames,
		heading("state", "run"),
		...resultNames.map((name) => heading(name, "result"))
	];
	const records = rows.map((row, at) => [
		...inputNames.map((name) => require_draft.hideField(name, row[name])),
		outcomes[at]?.state,
		...resultNames.map((name) => require_draft.hideField(name, require_json.member(results[at], name) ?? null)),
		...hasNotes ? [outcomes[at]?.note ?? null] : []
	]);
	run.flush();
	require_base.writeAtomic(require_run_files.placeInRun(run.dir, require_run_files.EACH_SHEET), require_write_csv.csvOf([[...headings, ...hasNotes ? [heading("note", "run")] : []], ...records]));
}
function outcomeOf(run, item, exceptions = []) {
	if (!item) return { state: "not started" };
	if (item.leftOut) return {
		state: "left out",
		note: item.leftOut.failure?.message
	};
	const tasks = [...require_agent.subtree(item)];
	const note = exceptions.map(require_draft.describeException).join(" ") || void 0;
	if (item.sha256) return {
		state: exceptions.every(({ settled }) => settled !== "left out") ? "done" : "done in part",
		note,
		result: run.values.get(item.sha256).data
	};
	const stuck = tasks.find((task) => require_agent.isSetAside(task) || task.status === "failed");
	if (stuck) return {
		state: require_agent.isSetAside(stuck) ? "set aside" : "failed",
		note: stuck.failure?.message
	};
	const soFar = item.inner && require_agent.finalResult(item.inner);
	return {
		state: "waiting",
		note,
		result: soFar && run.artifacts.read(soFar)?.data
	};
}
exports.EACH_ROWS = EACH_ROWS;
exports.EACH_STEP = EACH_STEP;
exports.writeResults = writeResults;
