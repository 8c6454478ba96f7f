// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_json_text = require("./_data-json-text.cjs");
const require_base = require("./_base.cjs");
function parsePairs(flag, pairs = []) {
	const entries = pairs.map((pair) => {
		const [, name, text = ""] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
		if (!name) throw new require_base.UserError(`Write ${flag} NAME=VALUE; "${pair}" has no name.`);
		return [name, require_base.tryParseJson(text) === void 0 ? text : require_json_text.parseJson(text, `"${name}"`)];
	});
	return Object.fromEntries(entries);
}
exports.parsePairs = parsePairs;
