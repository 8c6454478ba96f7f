// Generated from kit/src by `npm run bundle`. Do not edit.
const require_json = require("./_data-json.cjs");
const ENVELOPE_KEYS = [
	"schema",
	"produced_by",
	"data",
	"trace"
];
function unwrap(value) {
	if (!require_json.isRecord(value) || !("data" in value)) return {
		data: value,
		trace: []
	};
	const { data, schema, produced_by, trace } = value;
	const tagged = typeof schema === "string";
	const signed = tagged && typeof produced_by === "string";
	const nothingElse = Object.keys(value).every((key) => ENVELOPE_KEYS.includes(key));
	if (!signed && !(nothingElse && (tagged || Array.isArray(trace)))) return {
		data: value,
		trace: []
	};
	return {
		data,
		...tagged && { schema },
		trace: traceEntries(trace)
	};
}
function traceEntries(list) {
	return (Array.isArray(list) ? list : []).filter((entry) => require_json.isRecord(entry) && "value" in entry).map(({ value, source, locator }) => ({
		value,
		source: String(source ?? ""),
		locator: String(locator ?? "")
	}));
}
Object.defineProperty(exports, "traceEntries", {
	enumerable: true,
	get: function() {
		return traceEntries;
	}
});
Object.defineProperty(exports, "unwrap", {
	enumerable: true,
	get: function() {
		return unwrap;
	}
});
