// Generated from kit/src by `npm run bundle`. Do not edit.
const require_json = require("./_data-json.cjs");
const RESERVED = new Set(`true false null in as break const continue else for function if import let loop package namespace return var void
  while constructor prototype __proto__`.split(/\s+/));
function literal(value) {
	if (Array.isArray(value)) return `[${value.map(literal).join(", ")}]`;
	if (require_json.isRecord(value)) return `{${Object.entries(value).map(([key, inner]) => `${literal(key)}: ${literal(inner)}`).join(", ")}}`;
	if (typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER) return value.toExponential();
	if (typeof value !== "string") return JSON.stringify(value ?? null);
	return `'${JSON.stringify(value).slice(1, -1).replaceAll("\\\"", "\"").replaceAll("'", "\\'")}'`;
}
function access(owner, path) {
	return path.reduce((text, key) => {
		return typeof key === "string" && /^[A-Za-z_]\w*$/.test(key) && !RESERVED.has(key) ? `${text}.${key}` : `${text}[${literal(key)}]`;
	}, owner);
}
function stepPath(id, ...path) {
	return access("steps", [id, ...path]);
}
function dottedPath(text) {
	return text.split(".").filter(Boolean).map((key) => /^\d+$/.test(key) ? Number(key) : key);
}
function binding(expression) {
	return `{{ ${expression} }}`;
}
function verbatim(value) {
	return mapStrings(value, (text) => text.replaceAll("{{", "{{ '{{' }}"));
}
function mapStrings(value, change) {
	if (typeof value === "string") return change(value);
	if (Array.isArray(value)) return value.map((each) => mapStrings(each, change));
	if (!require_json.isRecord(value)) return value;
	return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, mapStrings(inner, change)]));
}
Object.defineProperty(exports, "access", {
	enumerable: true,
	get: function() {
		return access;
	}
});
Object.defineProperty(exports, "binding", {
	enumerable: true,
	get: function() {
		return binding;
	}
});
Object.defineProperty(exports, "dottedPath", {
	enumerable: true,
	get: function() {
		return dottedPath;
	}
});
Object.defineProperty(exports, "literal", {
	enumerable: true,
	get: function() {
		return literal;
	}
});
Object.defineProperty(exports, "mapStrings", {
	enumerable: true,
	get: function() {
		return mapStrings;
	}
});
Object.defineProperty(exports, "stepPath", {
	enumerable: true,
	get: function() {
		return stepPath;
	}
});
Object.defineProperty(exports, "verbatim", {
	enumerable: true,
	get: function() {
		return verbatim;
	}
});
