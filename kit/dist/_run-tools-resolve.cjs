// Generated from kit/src by `npm run bundle`. Do not edit.
const require_json = require("./_data-json.cjs");
const require_schemas = require("./_zod-v4-mini-schemas.cjs");
const require_suggest = require("./_system-suggest.cjs");
const require_imports = require("./_run-tools-imports.cjs");
let node_fs = require("node:fs");
let node_path = require("node:path");
const ONE_SCHEMA = `items additionalItems unevaluatedItems contains additionalProperties unevaluatedProperties
  propertyNames not if then else contentSchema`.split(/\s+/);
const SCHEMA_LIST = [
	"allOf",
	"anyOf",
	"oneOf",
	"prefixItems"
];
const SCHEMA_MAP = [
	"properties",
	"patternProperties",
	"dependentSchemas",
	"$defs",
	"definitions"
];
function followRef(ref, root) {
	if (ref !== "#" && !ref.startsWith("#/")) return void 0;
	return pointerKeys(ref).reduce((at, key) => require_json.member(at, Array.isArray(at) ? Number(key) : key), root);
}
function pointerKeys(pointer) {
	return pointer.split("/").slice(1).map((key) => decodeURI(key.replace(/%(?![\da-f]{2})/gi, "%25")).replaceAll("~1", "/").replaceAll("~0", "~"));
}
var SchemaView = class SchemaView {
	required;
	#parts = new Set();
	#root;
	#children = new Map();
	constructor(root, schemas = [root]) {
		this.#root = root;
		const add = (schema) => {
			if (!require_json.isRecord(schema) || this.#parts.has(schema)) return;
			this.#parts.add(schema);
			if (typeof schema.$ref === "string") add(followRef(schema.$ref, root));
			if (Array.isArray(schema.allOf)) schema.allOf.forEach(add);
		};
		schemas.forEach(add);
		this.required = new Set(this.values("required").flat());
	}
	get silent() {
		return this.#parts.size === 0;
	}
	values(keyword) {
		return [...this.#parts].filter((part) => keyword in part).map((part) => part[keyword]);
	}
	child(key) {
		const slot = typeof key === "number" && !this.#isTuplePosition(key) ? Number.POSITIVE_INFINITY : key;
		const view = this.#children.get(slot) ?? new SchemaView(this.#root, [...this.#parts].map((part) => typeof key === "number" ? require_json.member(part.prefixItems, key) ?? part.items : require_json.member(part.properties, key) ?? part.additionalProperties));
		this.#children.set(slot, view);
		return view;
	}
	#isTuplePosition(index) {
		for (const part of this.#parts) if (require_json.member(part.prefixItems, index) !== void 0) return true;
		return false;
	}
};
const TYPES = [
	"object",
	"array",
	"string",
	"number",
	"integer",
	"boolean",
	"null"
];
const FORMATS = `date time date-time duration email hostname ipv4 ipv6 uri uri-reference uri-template url uuid regex
  json-pointer relative-json-pointer`.split(/\s+/);
const must = (what, holds) => (value) => holds(value) ? void 0 : `must be ${what}, not ${require_json.show(value)}.`;
const oneOf = (known, value) => known.includes(value) ? void 0 : `cannot be ${require_json.show(value)}. ${require_suggest.suggest(String(value), known)}`;
const each = (keywords, rule) => Object.fromEntries((Array.isArray(keywords) ? keywords : keywords.split(" ")).map((keyword) => [keyword, rule]));
const RULES = {
	...each("$schema $id $comment title description default examples const deprecated readOnly writeOnly", () => void 0),
	...each("contentEncoding contentMediaType", () => void 0),
	...each("minimum maximum exclusiveMinimum exclusiveMaximum multipleOf", must("a number", Number.isFinite)),
	...each("minLength maxLength minItems maxItems minContains maxContains minProperties maxProperties", must("a whole number", (value) => Number.isInteger(value) && Number(value) >= 0)),
	...each(ONE_SCHEMA, () => void 0),
	...each([...SCHEMA_LIST, "enum"], must("a list", Array.isArray)),
	...each([...SCHEMA_MAP, "dependentRequired"], must("an object", require_json.isRecord)),
	uniqueItems: must("true or false", (value) => typeof value === "boolean"),
	required: must("a list of field names, beside \"properties\"", (value) => Array.isArray(value) && value.every((name) => typeof name === "string")),
	type: (value) => [value].flat().includes(null) ? "needs \"null\" in quotes." : [value].flat().map((type) => oneOf(TYPES, type)).find(Boolean),
	format: (value) => oneOf(FORMATS, value),
	pattern: (value) => isPattern(value) ? void 0 : `is not a regular expression: ${require_json.show(value)}.`,
	$ref: (value, root) => followRef(String(value), root) === void 0 ? `must point into this schema, as "#/$defs/NAME" does.` : void 0
};
function checkJsonSchema(root) {
	const problems = [];
	const visit = (schema, path) => {
		if (typeof schema === "boolean" && path.length > 0) return;
		if (!require_json.isRecord(schema)) {
			problems.push({
				path: [...path],
				message: `A schema is an object such as { type: string }, not ${require_json.show(schema)}.`
			});
			return;
		}
		for (const [keyword, value] of Object.entries(schema)) {
			const here = [...path, keyword];
			const fault = faultIn(keyword, schema, root);
			if (fault) problems.push({
				path: here,
				message: fault.trim()
			});
			else if (ONE_SCHEMA.includes(keyword)) visit(value, here);
			else if (SCHEMA_LIST.includes(keyword) || SCHEMA_MAP.includes(keyword)) {
				const inner = Array.isArray(value) ? value.entries() : Object.entries(value);
				for (const [key, child] of inner) visit(child, [...here, key]);
			}
		}
	};
	visit(root, []);
	return problems;
}
function faultIn(keyword, schema, root) {
	if (keyword.startsWith("x-")) return void 0;
	const value = schema[keyword];
	if (!Object.hasOwn(RULES, keyword)) return `"${keyword}" is not a keyword of JSON Schema. ${require_suggest.suggest(keyword, Object.keys(RULES)) || "The names of fields go under \"properties\"."}`;
	const fault = RULES[keyword]?.(value, root);
	if (fault) return `"${keyword}" ${fault}`;
	if (keyword === "patternProperties" && !Object.keys(value).every(isPattern)) return "Each key of \"patternProperties\" must be a regular expression.";
	if (keyword !== "required" || schema.additionalProperties !== false || schema.patternProperties) return void 0;
	const declared = Object.keys(schema.properties ?? {});
	const lost = value.find((name) => !declared.includes(name));
	return lost && `"${lost}" is required, but "properties" does not allow it. ${require_suggest.suggest(lost, declared)}`;
}
function isPattern(value) {
	try {
		return typeof value === "string" && Boolean(new RegExp(value, "u"));
	} catch {
		return false;
	}
}
const text = require_schemas.string().check(require_schemas._minLength(1));
const texts = require_schemas.union([text, require_schemas.array(text).check(require_schemas._minLength(1))]);
const command = require_schemas.array(require_schemas.union([require_schemas.string(), require_schemas.number()])).check(require_schemas._minLength(1));
const conventionShape = {
	decimal: require_schemas.optional(require_schemas._enum([".", ","])),
	dates: require_schemas.optional(require_schemas._enum(["dmy", "mdy"]))
};
const totalsShape = require_schemas.optional(require_schemas._enum(["keep", "skip"]));
const traceSpec = require_schemas.strictObject({
	source: text,
	fields: require_schemas.optional(texts),
	labels: require_schemas.optional(require_schemas.record(require_schemas.string(), texts)),
	partial: require_schemas.optional(texts),
	quotes: require_schemas.optional(texts),
	prose: require_schemas.optional(texts),
	rows: require_schemas.optional(text),
	key: require_schemas.optional(texts),
	columns: require_schemas.optional(require_schemas.record(require_schemas.string(), text)),
	ignore: require_schemas.optional(require_schemas.array(text)),
	totals: totalsShape,
	...conventionShape
}).check(require_schemas.refine(({ fields, quotes, prose, rows }) => (fields ?? quotes ?? prose) === void 0 !== (rows === void 0), "Give \"fields\", \"quotes\" or \"prose\" to trace values to a text, or \"rows\" to trace a list to a table, and not both."), require_schemas.refine(({ fields, labels, partial }) => fields !== void 0 || !(labels || partial), "\"labels\" and \"partial\" go with \"fields\"."), require_schemas.refine(({ rows, key, columns, ignore, totals }) => rows !== void 0 || !(key || columns || ignore || totals), "\"key\", \"columns\", \"ignore\" and \"totals\" go with \"rows\"."));
const recomputeSpec = require_schemas.strictObject({
	op: require_schemas._enum([
		"sum",
		"count",
		"mean",
		"min",
		"max"
	]),
	over: text,
	equals: require_schemas.union([text, require_schemas.number()]),
	round: require_schemas.optional(require_schemas.int().check(require_schemas._gte(0), require_schemas._lte(20))),
	rounding: require_schemas.optional(require_schemas._enum([
		"half-up",
		"half-even",
		"down",
		"up"
	])),
	decimal: conventionShape.decimal
});
const residualSpec = require_schemas.nullable(require_schemas.strictObject({ required: require_schemas.optional(require_schemas.array(text)) }));
const cmdSpec = require_schemas.union([command, require_schemas.strictObject({
	run: require_schemas.optional(command),
	stdout_contains: require_schemas.optional(text)
})]);
const checkSpec = require_schemas.union([text, require_schemas.strictObject({
	that: text,
	message: text
})]);
const SPECS = {
	schema: require_schemas.record(require_schemas.string(), require_schemas.unknown()),
	trace: traceSpec,
	recompute: recomputeSpec,
	residual: residualSpec,
	cmd: cmdSpec,
	check: checkSpec
};
const USES = {
	schema: (schema) => ({ problems: checkJsonSchema(schema).map(({ message }) => message) }),
	trace: ({ source, fields = [], quotes = [], prose = [], partial = [], rows = [] }) => ({
		expressions: [source],
		paths: [
			fields,
			quotes,
			prose,
			partial,
			rows
		].flat()
	}),
	recompute: ({ over, equals }) => ({ expressions: [over, String(equals)] }),
	residual: (spec) => ({ paths: spec?.required ?? [] }),
	cmd: (spec) => {
		const command = Array.isArray(spec) ? spec : spec.run;
		return { commands: command ? [command.map(String)] : [] };
	},
	check: (spec) => ({ expressions: [typeof spec === "string" ? spec : spec.that] })
};
const gateSchema = require_schemas.union([require_schemas.literal("residual"), require_schemas.partial(require_schemas.strictObject(SPECS)).check(require_schemas.refine((gate) => Object.keys(gate).length === 1, "Give each gate a list entry of its own."))]);
function gateName(gate) {
	return typeof gate === "string" ? gate : Object.keys(gate)[0];
}
function gateArguments(gate) {
	return typeof gate === "string" ? null : gate[gateName(gate)];
}
function gateUses(gate) {
	return {
		expressions: [],
		commands: [],
		paths: [],
		problems: [],
		...(0, USES[gateName(gate)])(gateArguments(gate))
	};
}
const BUILTINS = {
	"read-table": {
		summary: "Reads a CSV, TSV, JSON or JSON Lines file as {rows, count, columns}.",
		required: ["file"],
		optional: [
			"columns",
			"decimal",
			"dates"
		],
		load: () => Promise.resolve().then(() => require("./_run-builtins-read-table.cjs")).then((n) => n.read_table_exports)
	},
	"read-json": {
		summary: "Reads a JSON file as it is, or the data of an artifact.",
		required: ["file"],
		optional: [],
		load: () => Promise.resolve().then(() => require("./_run-builtins-read-json.cjs"))
	},
	"read-text": {
		summary: "Reads a text file as {text, name}.",
		required: ["file"],
		optional: [],
		load: () => Promise.resolve().then(() => require("./_run-builtins-read-text.cjs"))
	},
	render: {
		summary: "Fills a Markdown template with the other keys of \"with\", and writes a DRAFT: {file, text}.",
		required: [],
		optional: "any",
		load: () => Promise.resolve().then(() => require("./_run-builtins-render.cjs"))
	},
	wait: {
		summary: "Waits for a number of seconds: {seconds}.",
		required: ["seconds"],
		optional: [],
		load: () => Promise.resolve().then(() => require("./_run-builtins-wait.cjs"))
	},
	"write-csv": {
		summary: "Writes rows as a CSV file that is safe to open in a spreadsheet: {file, count}.",
		required: ["rows"],
		optional: [
			"file",
			"columns",
			"delimiter"
		],
		load: () => Promise.resolve().then(() => require("./_run-builtins-write-csv.cjs"))
	}
};
function checkBuiltinArguments(name, keys) {
	const { required = [], optional = [] } = BUILTINS[name] ?? {};
	const known = [...required, ...optional];
	return [...(optional === "any" ? [] : keys.filter((key) => !known.includes(key))).map((key) => `${name} takes no "${key}". ${require_suggest.suggest(key, known)}`), ...required.filter((key) => !keys.includes(key)).map((key) => `${name} needs "${key}" under "with".`)];
}
const SKILL_FOLDERS = [
	"sops/tools",
	"sops/skills",
	"skills",
	"agentic-sop-kit/skills"
];
function resolveTool(name, { sopDir, root }) {
	const found = (file) => ({
		ok: true,
		value: {
			kind: require_imports.MODULE.test(file) ? "module" : "program",
			name,
			file
		}
	});
	if (/[./\\]/.test(name)) {
		const path = (0, node_path.resolve)(sopDir, name);
		const file = require_imports.isFile(path) ? path : toolIn(path);
		if (file) return found(file);
		return {
			ok: false,
			error: `The tool ${name} does not exist. Its path starts from the SOP file. ${require_suggest.suggest((0, node_path.basename)(path), namesIn((0, node_path.dirname)(path)))}`.trim()
		};
	}
	const skills = findSkills(root);
	const skill = skills.get(name);
	if (skill) return found(skill);
	if (Object.hasOwn(BUILTINS, name)) return {
		ok: true,
		value: {
			kind: "builtin",
			name
		}
	};
	return {
		ok: false,
		error: `There is no skill or built-in tool "${name}"; a path starts with "./". ${require_suggest.suggest(name, [...skills.keys(), ...Object.keys(BUILTINS)])}`.trim()
	};
}
function findSkills(root) {
	const skills = new Map();
	for (const folder of SKILL_FOLDERS.map((each) => (0, node_path.join)(root, each))) for (const name of namesIn(folder)) {
		const file = toolIn((0, node_path.join)(folder, name));
		if (file && !skills.has(name)) skills.set(name, file);
	}
	return skills;
}
function toolIn(folder) {
	const name = namesIn(folder).find((each) => /^tool(\.(?!md$|json$)\w+)?$/.test(each));
	return name && (0, node_path.join)(folder, name);
}
function namesIn(folder) {
	return (0, node_fs.existsSync)(folder) && (0, node_fs.statSync)(folder).isDirectory() ? (0, node_fs.readdirSync)(folder).sort() : [];
}
Object.defineProperty(exports, "BUILTINS", {
	enumerable: true,
	get: function() {
		return BUILTINS;
	}
});
Object.defineProperty(exports, "ONE_SCHEMA", {
	enumerable: true,
	get: function() {
		return ONE_SCHEMA;
	}
});
Object.defineProperty(exports, "SCHEMA_LIST", {
	enumerable: true,
	get: function() {
		return SCHEMA_LIST;
	}
});
Object.defineProperty(exports, "SCHEMA_MAP", {
	enumerable: true,
	get: function() {
		return SCHEMA_MAP;
	}
});
Object.defineProperty(exports, "SKILL_FOLDERS", {
	enumerable: true,
	get: function() {
		return SKILL_FOLDERS;
	}
});
Object.defineProperty(exports, "SchemaView", {
	enumerable: true,
	get: function() {
		return SchemaView;
	}
});
Object.defineProperty(exports, "checkBuiltinArguments", {
	enumerable: true,
	get: function() {
		return checkBuiltinArguments;
	}
});
Object.defineProperty(exports, "checkJsonSchema", {
	enumerable: true,
	get: function() {
		return checkJsonSchema;
	}
});
Object.defineProperty(exports, "conventionShape", {
	enumerable: true,
	get: function() {
		return conventionShape;
	}
});
Object.defineProperty(exports, "findSkills", {
	enumerable: true,
	get: function() {
		return findSkills;
	}
});
Object.defineProperty(exports, "gateArguments", {
	enumerable: true,
	get: function() {
		return gateArguments;
	}
});
Object.defineProperty(exports, "gateName", {
	enumerable: true,
	get: function() {
		return gateName;
	}
});
Object.defineProperty(exports, "gateSchema", {
	enumerable: true,
	get: function() {
		return gateSchema;
	}
});
Object.defineProperty(exports, "gateUses", {
	enumerable: true,
	get: function() {
		return gateUses;
	}
});
Object.defineProperty(exports, "pointerKeys", {
	enumerable: true,
	get: function() {
		return pointerKeys;
	}
});
Object.defineProperty(exports, "resolveTool", {
	enumerable: true,
	get: function() {
		return resolveTool;
	}
});
Object.defineProperty(exports, "totalsShape", {
	enumerable: true,
	get: function() {
		return totalsShape;
	}
});
