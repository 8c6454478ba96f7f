// Generated from kit/src by `npm run bundle`. Do not edit.
const require_json = require("./_data-json.cjs");
const STANDING_NAMES = {
	confirmed: "confirmed",
	found: "found, not confirmed",
	disputed: "disputed"
};
function standingOf({ path, standing = "found" }) {
	return path === void 0 ? void 0 : standing;
}
function disputesIn(trace) {
	return traceEntries(trace.filter(({ standing }) => standing === "disputed"));
}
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
Object.defineProperty(exports, "STANDING_NAMES", {
	enumerable: true,
	get: function() {
		return STANDING_NAMES;
	}
});
Object.defineProperty(exports, "disputesIn", {
	enumerable: true,
	get: function() {
		return disputesIn;
	}
});
Object.defineProperty(exports, "standingOf", {
	enumerable: true,
	get: function() {
		return standingOf;
	}
});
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
