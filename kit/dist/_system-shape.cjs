// Generated from kit/src by `npm run bundle`. Do not edit.
const require_schemas = require("./_zod-v4-mini-schemas.cjs");
const require_suggest = require("./_system-suggest.cjs");
const error = () => {
	const Sizable = {
		string: {
			unit: "characters",
			verb: "to have"
		},
		file: {
			unit: "bytes",
			verb: "to have"
		},
		array: {
			unit: "items",
			verb: "to have"
		},
		set: {
			unit: "items",
			verb: "to have"
		},
		map: {
			unit: "entries",
			verb: "to have"
		}
	};
	function getSizing(origin) {
		return Sizable[origin] ?? null;
	}
	const FormatDictionary = {
		regex: "input",
		email: "email address",
		url: "URL",
		emoji: "emoji",
		uuid: "UUID",
		uuidv4: "UUIDv4",
		uuidv6: "UUIDv6",
		nanoid: "nanoid",
		guid: "GUID",
		cuid: "cuid",
		cuid2: "cuid2",
		ulid: "ULID",
		xid: "XID",
		ksuid: "KSUID",
		datetime: "ISO datetime",
		date: "ISO date",
		time: "ISO time",
		duration: "ISO duration",
		ipv4: "IPv4 address",
		ipv6: "IPv6 address",
		mac: "MAC address",
		cidrv4: "IPv4 range",
		cidrv6: "IPv6 range",
		base64: "base64-encoded string",
		base64url: "base64url-encoded string",
		json_string: "JSON string",
		e164: "E.164 number",
		currency_code: "currency code",
		credit_card: "credit card number",
		iban: "IBAN",
		jwt: "JWT",
		template_literal: "input"
	};
	const TypeDictionary = { nan: "NaN" };
	function getTypeName(type, input) {
		if (type === "number" && typeof input === "number" && !Number.isFinite(input)) return String(input);
		return TypeDictionary[type] ?? type;
	}
	return (issue) => {
		switch (issue.code) {
			case "invalid_type": return `Invalid input: expected ${getTypeName(issue.expected)}, received ${getTypeName(require_schemas.parsedType(issue.input), issue.input)}`;
			case "invalid_value":
				if (issue.values.length === 1) return `Invalid input: expected ${require_schemas.stringifyPrimitive(issue.values[0])}`;
				return `Invalid option: expected one of ${require_schemas.joinValues(issue.values, "|")}`;
			case "too_big": {
				const adj = issue.exact ? "exactly " : issue.inclusive ? "<=" : "<";
				const sizing = getSizing(issue.origin);
				if (sizing) return `Too big: expected ${issue.origin ?? "value"} to have ${adj}${issue.maximum.toString()} ${sizing.unit ?? "elements"}`;
				return `Too big: expected ${issue.origin ?? "value"} to be ${adj}${issue.maximum.toString()}`;
			}
			case "too_small": {
				const adj = issue.exact ? "exactly " : issue.inclusive ? ">=" : ">";
				const sizing = getSizing(issue.origin);
				if (sizing) return `Too small: expected ${issue.origin} to have ${adj}${issue.minimum.toString()} ${sizing.unit}`;
				return `Too small: expected ${issue.origin} to be ${adj}${issue.minimum.toString()}`;
			}
			case "invalid_format": {
				const _issue = issue;
				if (_issue.format === "starts_with") return `Invalid string: must start with "${_issue.prefix}"`;
				if (_issue.format === "ends_with") return `Invalid string: must end with "${_issue.suffix}"`;
				if (_issue.format === "includes") return `Invalid string: must include "${_issue.includes}"`;
				if (_issue.format === "regex") return `Invalid string: must match pattern ${_issue.pattern}`;
				return `Invalid ${FormatDictionary[_issue.format] ?? issue.format}`;
			}
			case "not_multiple_of": return `Invalid number: must be a multiple of ${issue.divisor}`;
			case "unrecognized_keys": return `Unrecognized key${issue.keys.length > 1 ? "s" : ""}: ${require_schemas.joinValues(issue.keys, ", ")}`;
			case "invalid_key": return `Invalid key in ${issue.origin}`;
			case "invalid_union":
				if (issue.options && Array.isArray(issue.options) && issue.options.length > 0) return `Invalid discriminator value. Expected ${issue.options.map((o) => `'${o}'`).join(" | ")}`;
				if (issue.inclusive === false) return "Invalid input: more than one option matched";
				return "Invalid input";
			case "invalid_element": return `Invalid value in ${issue.origin}`;
			default: return `Invalid input`;
		}
	};
};
function en_default() {
	return { localeError: error() };
}
const { localeError } = en_default();
function checkShape(schema, value) {
	const result = require_schemas.safeParse(schema, value, { error: word });
	return result.success ? {
		ok: true,
		value: result.data
	} : {
		ok: false,
		problems: result.error.issues.flatMap(flatten)
	};
}
function describeProblem({ path, message }) {
	return path.length > 0 ? `${path.map(String).join(".")}: ${message}` : message;
}
const word = (issue) => {
	if (issue.code === "invalid_type" && issue.input === void 0) return "This is required.";
	if (issue.code === "invalid_type") return `This must be ${nounOf(issue.expected)}, not ${nounOf(typeOf(issue.input))}.`;
	if (issue.code !== "unrecognized_keys") return localeError(issue);
	const known = Object.keys(issue.inst._zod.def.shape);
	const sentences = issue.keys.flatMap((key) => [`Unknown key "${key}".`, require_suggest.suggest(key, known)]);
	return sentences.filter((sentence, at) => sentence && !sentences.includes(sentence, at + 1)).join(" ");
};
const NOUNS = {
	array: "a list",
	boolean: "true or false",
	int: "a whole number",
	null: "empty",
	number: "a number",
	object: "an object",
	record: "an object",
	string: "text"
};
function nounOf(type) {
	return NOUNS[type] ?? type;
}
function typeOf(value) {
	if (typeof value === "number") return String(value);
	return value === null ? "null" : Array.isArray(value) ? "array" : typeof value;
}
function flatten(issue) {
	if (issue.code === "invalid_union") {
		const isMismatch = ({ code, path }) => path.length === 0 && (code === "invalid_type" || code === "invalid_value");
		const meant = issue.errors.filter((issues) => !issues.some(isMismatch)).sort((a, b) => a.length - b.length)[0];
		if (meant) return meant.flatMap(flatten).map((inner) => ({
			...inner,
			path: [...issue.path, ...inner.path]
		}));
		const messages = issue.errors.flat().map(({ message }) => message);
		if (messages.length > 0) return [{
			path: issue.path,
			message: [...new Set(messages)].join(" Or: "),
			isWrongType: true
		}];
	}
	const { path, message } = issue;
	if (issue.code === "unrecognized_keys") return [{
		path,
		message,
		unknownKey: issue.keys[0]
	}];
	return [{
		path,
		message,
		...issue.code === "invalid_type" && { isWrongType: true }
	}];
}
Object.defineProperty(exports, "checkShape", {
	enumerable: true,
	get: function() {
		return checkShape;
	}
});
Object.defineProperty(exports, "describeProblem", {
	enumerable: true,
	get: function() {
		return describeProblem;
	}
});
Object.defineProperty(exports, "en_default", {
	enumerable: true,
	get: function() {
		return en_default;
	}
});
