// Generated from kit/src by `npm run bundle`. Do not edit.
const require_json = require("./_data-json.cjs");
const require_table = require("./_data-table.cjs");
const require_base = require("./_base.cjs");
const require_suggest = require("./_system-suggest.cjs");
function cellsOf(records, chosen) {
	const present = require_table.tableOf(records, "rows").columns;
	const columns = chosen ?? present;
	const unknown = records.length > 0 ? columns.find((column) => !present.includes(column)) : void 0;
	if (unknown !== void 0) throw new require_base.UserError(`No row has "${unknown}". ${require_suggest.suggest(unknown, present)}`.trim());
	return {
		columns,
		rows: records.map((record) => columns.map((column) => require_json.member(record, column) ?? null))
	};
}
Object.defineProperty(exports, "cellsOf", {
	enumerable: true,
	get: function() {
		return cellsOf;
	}
});
