// Generated from kit/src by `npm run bundle`. Do not edit.
const require_rolldown_runtime = require("./_runtime.cjs");
const require_column = require("./_data-column.cjs");
const require_gaps = require("./_data-gaps.cjs");
const require_schemas = require("./_zod-v4-mini-schemas.cjs");
const require_json = require("./_data-json.cjs");
const require_table = require("./_data-table.cjs");
const require_resolve = require("./_run-tools-resolve.cjs");
const require_base = require("./_verify-tree-stat.cjs");
const require_suggest = require("./_system-suggest.cjs");
const require_arguments = require("./_run-builtins-arguments.cjs");
var read_table_exports = require_rolldown_runtime.__exportAll({
	default: () => readTableTool,
	readColumn: () => readColumn
});
const typeSchema = require_schemas._enum([
	"text",
	"number",
	"date",
	"boolean"
]);
const argumentsSchema = require_schemas.strictObject({
	file: require_schemas.string(),
	columns: require_schemas.optional(require_schemas.record(require_schemas.string(), typeSchema)),
	totals: require_resolve.totalsShape,
	...require_resolve.conventionShape
});
function readTableTool(input, context) {
	const { file, columns: declared, totals, ...conventions } = require_arguments.parseArguments(argumentsSchema, input);
	const table = require_table.readTable(require_arguments.findFile(file, context), Object.keys(declared ?? {}), totals);
	const names = declared ? Object.keys(declared) : fieldNames(table);
	const columns = names.map((name, at) => {
		const column = declared ? require_table.findColumn(table, name) : at;
		if (column < 0 && table.columns.length > 0) throw new require_base.UserError(`${table.name} has no column "${name}". ${require_suggest.suggest(name, table.columns)}`.trim());
		return readColumn(table, column, declared?.[name], conventions);
	});
	const rows = table.rows.map((_cells, row) => Object.fromEntries(names.map((name, at) => [name, columns[at]?.[row]])));
	return {
		data: {
			rows,
			count: rows.length,
			columns: names
		},
		trace: []
	};
}
function fieldNames({ name, columns, delimiter }) {
	if (delimiter === void 0) return columns;
	const names = columns.map((heading) => require_column.normalise(heading).toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu)?.join("_") ?? heading);
	const twice = names.find((each, at) => names.indexOf(each) !== at);
	if (twice) throw new require_base.UserError(`${name} has two columns that both read as "${twice}". Rename one, or give "columns".`);
	return names;
}
function readColumn(table, column, declared, given) {
	const cells = table.rows.map((row) => row[column]);
	if (!declared && table.delimiter === void 0) return cells.map((cell) => cell ?? "【待補】");
	const conventions = require_column.settleColumn(table, column, given);
	const meanings = cells.map((cell) => require_column.meaningOf(cell, conventions));
	const isKnown = ({ kind, text }) => kind !== "empty" && !require_gaps.isGap(text);
	const type = declared ?? inferType(meanings.filter((each) => isKnown(each) && !require_column.isPlaceholder(each.text)));
	const unit = meanings.find((each) => each.unit)?.unit;
	return meanings.map((meaning, row) => {
		const cell = cells[row];
		if (!isKnown(meaning) || type !== "text" && require_column.isPlaceholder(meaning.text)) return require_gaps.GAP;
		if (type === "text") return typeof cell === "string" ? cell.replace(/\r\n?/g, "\n").replaceAll("\xA0", " ").normalize() : meaning.text;
		const refuse = (fault) => {
			throw new require_base.UserError(`${table.name}, ${require_table.locateRow(table, row)}, column ${table.columns[column]}: ${fault}`);
		};
		if (type === "boolean") return require_column.readTruth(meaning.text) ?? refuse(`${require_json.show(cell)} is neither true nor false.`);
		const [value = "", another] = meaning.values;
		if (meaning.kind !== type) refuse(`${require_json.show(cell)} is not a ${type}. Correct it, or empty the cell to mark a gap.`);
		if (another) refuse(require_column.describeAmbiguity(meaning.text, meaning.values, "\"with\""));
		if (type === "date") return value;
		if (meaning.unit && meaning.unit !== unit) refuse(`${require_json.show(cell)} is in ${meaning.unit}, and rows above are in ${unit}.`);
		if (!fitsNumber(value)) refuse(`${require_json.show(cell)} has more digits than a JSON number keeps. Read the column as text.`);
		return Number(value);
	});
}
function inferType(meanings) {
	if (meanings.length === 0) return "text";
	if (meanings.every(({ text }) => /^(?:true|false)$/i.test(text))) return "boolean";
	if (meanings.every(({ kind }) => kind === "date")) return "date";
	const units = new Set(meanings.map(({ unit }) => unit).filter(Boolean));
	const isMoney = units.size <= 1 && [...units].every((unit) => /\p{Sc}|^[A-Z]{3}$|[元円]/u.test(unit));
	const isNumber = ({ kind, text, values }) => kind === "number" && !/^\+\d[\d ]{7,}$|^\d+[eE]\d+$/.test(text) && values.every(fitsNumber);
	return isMoney && meanings.every(isNumber) ? "number" : "text";
}
function fitsNumber(value) {
	return value.length <= 15 || Number.isFinite(Number(value)) && require_column.canonical(Number(value)) === value && !/^\d+$/.test(value);
}
Object.defineProperty(exports, "readColumn", {
	enumerable: true,
	get: function() {
		return readColumn;
	}
});
Object.defineProperty(exports, "read_table_exports", {
	enumerable: true,
	get: function() {
		return read_table_exports;
	}
});
