// Generated from kit/src by `npm run bundle`. Do not edit.
const require_rolldown_runtime = require("./_runtime.cjs");
const require_base = require("./_base.cjs");
const require_suggest = require("./_system-suggest.cjs");
const require_list = require("./_run-list.cjs");
const require_list$1 = require("./_run-text-list.cjs");
var register_exports = require_rolldown_runtime.__exportAll({
	filterRuns: () => filterRuns,
	registerSheet: () => registerSheet
});
const STATES = [...[
	"RUNNING",
	"WAITING_AGENT",
	"WAITING_APPROVAL",
	"OK_FOR_REVIEW"
], ...[
	"APPROVED",
	"REJECTED",
	"FAILED",
	"CANCELLED",
	"UNREADABLE"
]];
const OTHER_STATES = new Map([
	["WAITING", (run) => require_list.openNeeds(run).length > 0],
	["DRAFT", ({ state }) => state === "OK_FOR_REVIEW"],
	["TAMPERED", ({ tampered }) => tampered.length > 0]
]);
function filterRuns(runs, { sop, state, since, until }) {
	const isInState = state ? stateTest(state) : () => true;
	for (const period of [since, until]) if (period) checkPeriod(period);
	if (since && until && since.slice(0, until.length) > until) throw new require_base.UserError(`The period ends (${until}) before it begins (${since}).`);
	return runs.filter((run) => {
		const started = localTime(run.started_at);
		const isInPeriod = (!since || started >= since) && (!until || started.slice(0, until.length) <= until);
		return (!sop || run.flow === sop || run.sop === sop) && isInState(run) && isInPeriod;
	});
}
function stateTest(typed) {
	const name = typed.toUpperCase().replaceAll("-", "_");
	const test = STATES.includes(name) ? (run) => run.state === name : OTHER_STATES.get(name);
	if (test) return test;
	throw new require_base.UserError(`There is no state "${typed}". ${require_suggest.suggest(name, [...STATES, ...OTHER_STATES.keys()])}`.trim());
}
function checkPeriod(period) {
	if (!(/^\d{4}(-\d\d){0,2}$/.test(period) && new Date(period).toJSON()?.startsWith(period))) throw new require_base.UserError(`"${period}" is no day, month or year. Write 2027-03-31, 2027-03 or 2027.`);
}
function localTime(time) {
	if (!time) return "";
	const date = new Date(time);
	return new Date(date.getTime() - date.getTimezoneOffset() * 6e4).toISOString().slice(0, 19).replace("T", " ");
}
const COLUMNS = {
	Run: ({ run_id }) => run_id,
	SOP: ({ flow }) => flow,
	Version: ({ version }) => version ?? "",
	State: ({ state }) => state,
	Started: ({ started_at }) => localTime(started_at),
	Updated: ({ updated_at }) => localTime(updated_at),
	"Decided by": ({ decided_by }) => decided_by.join(", "),
	Decided: ({ decided_at }) => localTime(decided_at),
	"Waits for": (run) => require_list$1.describeNeeds(require_list.openNeeds(run)),
	Tampering: ({ tampered }) => tampered.join(" ")
};
async function registerSheet(runs, name) {
	const records = [Object.keys(COLUMNS), ...runs.map((run) => Object.values(COLUMNS).map((cell) => cell(run)))];
	if (/\.csv$/i.test(name)) return (await Promise.resolve().then(() => require("./_run-builtins-write-csv.cjs")).then((n) => n.write_csv_exports)).csvOf(records);
	const [columns = [], ...rows] = records;
	if (/\.xlsx$/i.test(name)) return (await Promise.resolve().then(() => require("./_data-writers-xlsx.cjs"))).workbookOf([{
		name: "Runs",
		columns,
		rows
	}]);
	throw new require_base.UserError(`The register is a sheet, so ${name} must end in .xlsx or .csv.`);
}
Object.defineProperty(exports, "filterRuns", {
	enumerable: true,
	get: function() {
		return filterRuns;
	}
});
Object.defineProperty(exports, "registerSheet", {
	enumerable: true,
	get: function() {
		return registerSheet;
	}
});
Object.defineProperty(exports, "register_exports", {
	enumerable: true,
	get: function() {
		return register_exports;
	}
});
