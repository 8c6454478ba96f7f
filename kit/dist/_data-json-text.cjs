// Generated from kit/src by `npm run bundle`. Do not edit.
const require_base = require("./_base.cjs");
const require_json_fault = require("./_system-json-fault.cjs");
const require_json = require("./_data-json.cjs");
const LONG_NUMBER = /"(?:[^"\\]+|\\.)*"|(?<![\d.eE+-])(-?\d{16,})(?![\d.eE])/g;
function parseJson(text, subject, fix = "") {
	let value;
	try {
		value = JSON.parse(text);
	} catch (error) {
		const { line, reason } = require_json_fault.findJsonFault(text, error);
		const place = text.includes("\n") ? ` on line ${line},` : "";
		throw new require_base.UserError(`${subject} is not JSON:${place} ${reason}. ${fix}`.trim());
	}
	const long = findRoundedInteger(text);
	const fault = long ? `${long} has more digits than a JSON number keeps. Put it in quotes` : require_json.findNonJson(value);
	if (fault) throw new require_base.UserError(`${subject}: ${fault}.`);
	return value;
}
function parseTyped(text, subject) {
	return require_base.tryParseJson(text) === void 0 ? text : parseJson(text, subject);
}
function findRoundedInteger(json) {
	if (!/(?:^|[:,[])\s*-?\d{16}/.test(json)) return void 0;
	for (const [, digits] of json.matchAll(LONG_NUMBER)) if (digits && String(Number(digits)) !== digits) return digits;
}
Object.defineProperty(exports, "parseJson", {
	enumerable: true,
	get: function() {
		return parseJson;
	}
});
Object.defineProperty(exports, "parseTyped", {
	enumerable: true,
	get: function() {
		return parseTyped;
	}
});
