// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_path = require("node:path");
const require_artifact = require("./_data-artifact.cjs");
const require_column = require("./_data-column.cjs");
const require_gaps = require("./_data-gaps.cjs");
const require_json = require("./_data-json.cjs");
const require_json_text = require("./_data-json-text.cjs");
const require_resolve = require("./_run-tools-resolve.cjs");
const require_select = require("./_data-select.cjs");
const require_source_file = require("./_data-source-file.cjs");
const require_table = require("./_data-table.cjs");
const require_text_index = require("./_data-text.cjs");
const require_errors = require("./_system-errors.cjs");
const require_gate = require("./_step-gates-gate.cjs");
const MAX_TEXT_MB = 16;
const MOST_CANDIDATES = 50;
const MOST_CHOSEN = 1e3;
const GAPS = new RegExp(require_gaps.GAP_PATTERN);
function traceText(spec, source, given) {
	const { output, outputSchema, claimed = [] } = given;
	const tracer = new Tracer(source, spec, [...claimed, ...require_artifact.traceEntries(require_json.member(output, "trace"))]);
	const schema = new require_resolve.SchemaView(outputSchema ?? {});
	for (const field of [spec.fields ?? []].flat()) for (const selected of require_select.select(output, field)) if (selected.value !== void 0 || !isOptional(selected.path, schema)) tracer.check(selected);
	const { problems, trace, ambiguity } = tracer;
	if (problems.length === 0 && ambiguity) throw new require_errors.UserError(ambiguity);
	return {
		problems,
		trace
	};
}
function isOptional(path, top) {
	let view = top;
	return path.some((key) => {
		const optional = typeof key === "string" && !view.child(key).silent && !view.required.has(key);
		view = view.child(key);
		return optional;
	});
}
let last;
function indexOf(source, name, spec) {
	const content = "file" in source ? require_source_file.readSourceText(source.file) : source.value;
	const key = JSON.stringify([
		name,
		"file" in source,
		spec.decimal,
		spec.dates
	]);
	if (last?.key !== key || last.content !== content) last = {
		key,
		content,
		index: buildIndex(content, source, name, spec)
	};
	return last.index;
}
function buildIndex(content, source, name, spec) {
	if (typeof content !== "string") return new require_text_index.TextIndex(leavesOf(content), false, spec);
	if (content.length > MAX_TEXT_MB * 2 ** 20) throw new require_errors.UserError(`${name} is over the limit of ${MAX_TEXT_MB} MB for a text. Split it, or trace it by "rows".`);
	if ("file" in source && /\.json$/i.test(name)) return new require_text_index.TextIndex(leavesOf(require_json_text.parseJson(content, name)), false, spec);
	const lines = content.split(/\r\n?|\n/).map((text, at) => ({
		text,
		locator: `line ${at + 1}`
	}));
	if (!("file" in source && /\.(csv|tsv|jsonl|ndjson)$/i.test(name))) return new require_text_index.TextIndex(lines, true, spec);
	const table = require_table.parseTable(content, name, [], "keep");
	const cells = table.rows.flatMap((row, at) => row.flatMap((cell, column) => leavesOf(cell, `${require_table.locateRow(table, at)}, column ${table.columns[column]}`)));
	const above = lines.slice(0, (table.lines?.[0] ?? 1) - 1);
	const below = table.delimiter ? lines.slice(table.lines?.[table.rows.length - 1] ?? 0) : [];
	return new require_text_index.TextIndex([
		...above,
		...cells,
		...below
	], false, spec);
}
function leavesOf(data, locator) {
	const passages = [];
	require_json.eachLeaf(data, (leaf, path) => {
		if (leaf !== null && leaf !== void 0) passages.push({
			text: String(leaf),
			locator: locator ?? require_json.formatPath(path)
		});
	});
	return passages;
}
var Tracer = class {
	problems = [];
	trace = [];
	ambiguity;
	#name;
	#isFile;
	#index;
	#citations = new Map();
	#found = new Map();
	constructor(source, spec, citations) {
		this.#name = "file" in source ? (0, node_path.basename)(source.file) : source.name;
		this.#isFile = "file" in source;
		this.#index = indexOf(source, this.#name, spec);
		for (const citation of citations) {
			const key = citationKey(citation.value);
			this.#citations.set(key, this.#citations.get(key) ?? []);
			this.#citations.get(key)?.push(citation);
		}
	}
	check({ path, value }) {
		const members = Array.isArray(value) ? [...value.entries()] : require_json.isRecord(value) ? Object.entries(value) : void 0;
		if (value === void 0 || value === null || typeof value === "string" && !/[\p{L}\p{N}\p{S}%]/u.test(value.replaceAll("`", "")) || members?.length === 0) {
			const field = require_json.formatPath(path) || "The output";
			this.problems.push(`${field} is ${require_json.show(value)}. Give what ${this.#name} says, or ${require_gaps.GAP} if it does not say.`);
		} else if (members) for (const [key, inner] of members) this.check({
			path: [...path, key],
			value: inner
		});
		else if (typeof value === "string" && GAPS.test(value)) {
			for (const part of value.split(GAPS)) if (/[\p{L}\p{N}]/u.test(part)) this.#checkValue(part.replace(/^[\s,;:，、]+|(?<![\s,;:，、])[\s,;:，、]+$/g, ""), path);
		} else this.#checkValue(value, path);
	}
	#checkValue(value, path) {
		const index = this.#index;
		const field = require_json.formatPath(path) || "The output";
		const all = this.#found.get(value) ?? this.#find(value);
		if (all.length !== 1) this.#found.set(value, all);
		const [first] = all;
		if (!first) this.problems.push(`${field} is ${require_json.show(value)}, which ${this.#name} does not say.${this.#hint(value, path)}`);
		else if (first.ambiguous) {
			const doubt = require_column.describeAmbiguity(index.text.slice(first.start, first.end), first.ambiguous, "the gate");
			this.ambiguity ??= `${field}: in ${this.#name}, ${index.locate(first)}, ${doubt} Or give the value as it is written.`;
		} else {
			const best = this.#cited(value, all, field) ?? this.#likeliest(all, path) ?? first;
			const last = this.trace[require_gate.MOST_TRACED_IN_FULL - 1];
			if (last) {
				last.unlisted = (last.unlisted ?? 0) + 1;
				return;
			}
			this.trace.push({
				value,
				source: this.#name,
				locator: index.locate(best),
				path: field,
				excerpt: index.excerpt(best)
			});
		}
	}
	#find(value) {
		const index = this.#index;
		const { kind, text, values, unit } = require_column.meaningOf(value, typeof value === "string" && /\d[.,/-]\d/.test(value) ? index.values.conventions : {});
		if (kind === "text") {
			const exact = index.findPhrase(text);
			const loose = text.replace(/(?<=-\d\d)T(?=\d\d:)/, " ").replace(/(?<=\p{L})[.。]$/u, "");
			if (exact.length > 0) return exact;
			return loose === text ? index.values.find(require_column.readTime(text) ?? text) : index.findPhrase(loose);
		}
		const quoted = (each) => typeof value === "string" && index.text.slice(each.start, each.end).includes(text);
		const found = values.flatMap((each) => index.values.find(each)).filter((each) => !unit || require_column.isSameUnit(unit, each.unit) || quoted(each)).map((each) => each.ambiguous && quoted(each) ? {
			...each,
			ambiguous: void 0
		} : each);
		const sure = found.filter(({ ambiguous }) => !ambiguous);
		if (sure.length > 0) return sure;
		const asPhrase = typeof value === "string" && /\p{L}/u.test(text) ? index.findPhrase(text) : [];
		return asPhrase.length > 0 ? asPhrase : found;
	}
	#cited(value, occurrences, field) {
		const index = this.#index;
		if (this.#citations.size === 0) return void 0;
		const key = citationKey(value);
		const citations = this.#citations.get(key) ?? [];
		this.#citations.delete(key);
		if (citations.length === 0) return void 0;
		const byLine = new Map();
		for (const each of occurrences) for (const start of [each.start, each.end - 1]) byLine.set(linesOf(index.locate({
			...each,
			start
		}))?.[0], each);
		const actual = `It is in ${this.#name}, ${index.locate(occurrences[0])}.`;
		const here = citations.filter(({ source }) => !this.#isFile || !source || (0, node_path.basename)(source) === this.#name);
		if (here.length === 0) this.problems.push(`${field} cites ${citations[0]?.source}, which is not its source. ${actual}`);
		let chosen;
		for (const { locator } of here) {
			const [from, to] = linesOf(locator) ?? [];
			if (from === void 0 || to === void 0 || byLine.has(void 0)) continue;
			const match = byLine.get(from) ?? [...byLine].find(([line = 0]) => line >= from && line <= to)?.[1];
			if (!match) this.problems.push(`${field} cites ${locator}, where ${require_json.show(value)} does not stand. ${actual}`);
			chosen ??= match;
		}
		return chosen;
	}
	#likeliest(occurrences, path) {
		if (occurrences.length === 1 || this.trace.length > MOST_CHOSEN) return void 0;
		const label = new RegExp(`\\b${labelOf(path).replace(/[^\p{L}\p{N} ]/gu, "")}\\b`, "i");
		const around = (each) => `${this.#index.locate(each)} ${this.#index.excerpt(each)}`;
		return occurrences.slice(0, MOST_CANDIDATES).find((each) => label.test(around(each)));
	}
	#hint(value, path) {
		if (this.problems.length >= 20) return "";
		const index = this.#index;
		const { kind, values } = require_column.meaningOf(value, {});
		const near = index.nearest(values[0] ?? "", kind === "text" ? "phrase" : "value") ?? index.findPhrase(labelOf(path))[0];
		if (!near) return ` Quote the source, or give ${require_gaps.GAP} if it does not say.`;
		return ` The nearest is ${index.locate(near)}: ${JSON.stringify(index.excerpt(near))}`;
	}
};
function labelOf(path) {
	return require_column.normalise(String(path.findLast((key) => typeof key === "string") ?? "").replaceAll("_", " "));
}
function citationKey(value) {
	return require_column.meaningOf(value, { decimal: "." }).values[0] ?? "";
}
function linesOf(locator) {
	const [, from, to = from] = /(?:\blines? ?|\bL|第 ?|^(?=[\d -]+$))(\d+)(?: ?- ?L?(\d+))?(?! ?[頁页段章\d])/i.exec(require_column.normalise(locator)) ?? [];
	return from ? [Number(from), Number(to)] : void 0;
}
exports.traceText = traceText;
