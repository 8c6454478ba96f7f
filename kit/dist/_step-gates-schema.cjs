// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_validator = require("./_cfworker-json-schema-validator.cjs");
const require_gaps = require("./_data-gaps.cjs");
const require_json = require("./_data-json.cjs");
const require_resolve = require("./_run-tools-resolve.cjs");
const require_base = require("./_base.cjs");
const require_suggest = require("./_system-suggest.cjs");
const WRAPPERS = `$ref allOf if properties patternProperties additionalProperties unevaluatedProperties items prefixItems
  unevaluatedItems dependentSchemas`.split(/\s+/);
const MOST_VALUES_IN_FULL = 2e4;
const GAP_SCHEMA = {
	type: "string",
	pattern: `^\\s*(?:${require_gaps.GAP_PATTERN})\\s*$`
};
const compiled = new WeakMap();
function schemaGate(schema, { output }) {
	try {
		const { quick, view } = compiled.get(schema) ?? {
			quick: validator(schema, true),
			view: new require_resolve.SchemaView(schema)
		};
		compiled.set(schema, {
			quick,
			view
		});
		const problems = quick.validate(output).valid ? new Map() : explain(schema, output);
		if (!require_json.isRecord(output) && view.required.size > 0 && problems.size === 0) problems.set("", `The output is ${require_json.show(output)}, and must be an object with ${[...view.required].join(", ")}.`);
		findBlanks(output, view, [], (path, value) => {
			const field = require_json.formatPath(path);
			problems.set(field, `${field} is required, and is ${require_json.show(value)}. Give its value, or ${require_gaps.GAP} if there is none.`);
		});
		return { problems: [...problems.values()] };
	} catch (error) {
		throw new require_base.UserError(`The schema cannot be applied: ${require_base.messageOf(error).split("\n")[0]}`);
	}
}
function validator(schema, shortCircuit) {
	return new require_validator.Validator(structuredClone(schema), "2020-12", shortCircuit);
}
function explain(strict, output) {
	const schema = require_gaps.findGaps(output).length > 0 ? admitGaps(strict) : strict;
	let values = 0;
	require_json.eachLeaf(output, () => values++);
	const { errors } = validator(schema, values > MOST_VALUES_IN_FULL).validate(output);
	const problems = new Map();
	const alternatives = [];
	for (const error of errors) {
		const isInside = ({ keywordLocation, instanceLocation }) => error.keywordLocation.startsWith(`${keywordLocation}/`) && error.instanceLocation.startsWith(instanceLocation);
		if (WRAPPERS.includes(error.keyword) || alternatives.slice(-1).some(isInside)) continue;
		if (error.keyword === "anyOf" || error.keyword === "oneOf") alternatives.push(error);
		const [field, sentence] = word(error, strict, output);
		if (!problems.has(field)) problems.set(field, sentence);
	}
	return problems;
}
function word({ keyword, instanceLocation, error }, schema, output) {
	const path = [];
	let [value, view, parent] = [
		output,
		new require_resolve.SchemaView(schema),
		new require_resolve.SchemaView(schema)
	];
	for (const text of require_resolve.pointerKeys(instanceLocation)) {
		const key = Array.isArray(value) ? Number(text) : text;
		path.push(key);
		[value, view, parent] = [
			require_json.member(value, key),
			view.child(key),
			view
		];
	}
	const field = require_json.formatPath(path);
	const missing = keyword === "required" ? /"(.*)"/s.exec(error)?.[1] : void 0;
	if (missing !== void 0) {
		const name = require_json.formatPath([...path, missing]);
		const stray = Object.keys(value).find((key) => require_suggest.likelySpelling(key, [missing]));
		return [name, `${name} is required, and is missing.${stray && !view.required.has(stray) ? ` Is "${stray}" meant for it?` : ""}`];
	}
	if (keyword === "false") {
		const known = parent.values("properties").flatMap((properties) => Object.keys(properties));
		return [field, `${field} is not allowed here. ${require_suggest.suggest(String(path.at(-1)), known)}`.trim()];
	}
	const [rule] = view.values(keyword);
	const demand = rule === void 0 ? void 0 : DEMANDS[keyword]?.(rule);
	const found = `${field || "The output"} is ${require_json.show(value)}`;
	return [field, demand ? `${found}, and must ${demand}.` : `${found}. ${error.replace(/^Instance/, "It")}`];
}
const DEMANDS = {
	type: (types) => `be of type ${[types].flat().join(" or ")}`,
	const: (value) => `be ${JSON.stringify(value)}`,
	enum: (values) => `be one of ${JSON.stringify(values)}`,
	pattern: (pattern) => `match /${pattern}/`,
	format: (format) => format === "date" ? "be a date such as 2027-03-04" : `have the format ${format}`,
	minimum: (bound) => `be at least ${bound}`,
	maximum: (bound) => `be at most ${bound}`,
	minItems: (count) => `have at least ${count}`,
	maxItems: (count) => `have at most ${count}`,
	anyOf: (choices) => `fit one of ${JSON.stringify(choices)}`
};
function admitGaps(schema) {
	if (!require_json.isRecord(schema)) return schema;
	const rewrite = (keyword, inner) => {
		const holdsValues = /^(properties|patternProperties|additionalProperties|items|prefixItems)$/.test(keyword);
		const rewritten = admitGaps(inner);
		return holdsValues && require_json.isRecord(inner) ? {
			if: GAP_SCHEMA,
			else: rewritten
		} : rewritten;
	};
	const entries = Object.entries(schema).map(([keyword, value]) => {
		if (keyword === "if" || keyword === "not") return [keyword, value];
		if (require_resolve.ONE_SCHEMA.includes(keyword)) return [keyword, rewrite(keyword, value)];
		if (require_resolve.SCHEMA_LIST.includes(keyword)) return [keyword, value.map((each) => rewrite(keyword, each))];
		if (!require_resolve.SCHEMA_MAP.includes(keyword)) return [keyword, value];
		const members = Object.entries(value).map(([name, each]) => [name, rewrite(keyword, each)]);
		return [keyword, Object.fromEntries(members)];
	});
	return Object.fromEntries(entries);
}
function findBlanks(value, view, path, report) {
	if (typeof value !== "object" || value === null || view.silent) return;
	for (const [key, inner] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
		path.push(key);
		if ((inner === null || typeof inner === "string" && !inner.trim()) && view.required.has(key) && !invites(view.child(key), inner)) report(path, inner);
		if (typeof inner === "object") findBlanks(inner, view.child(key), path, report);
		path.pop();
	}
}
function invites(view, blank) {
	if ([...view.values("enum").flat(), ...view.values("const")].includes(blank)) return true;
	if (blank !== null) return view.values("minLength").includes(0);
	const choices = [...view.values("anyOf"), ...view.values("oneOf")].flat().map((choice) => require_json.member(choice, "type"));
	return [...view.values("type"), ...choices].flat().includes("null");
}
exports.default = schemaGate;
