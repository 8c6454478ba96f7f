// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_listing = require("./_verify-report-listing.cjs");
function annotationsOf({ findings, already_red: red, unchecked }, prefix) {
	return [
		...findings.map((finding) => annotation([
			finding.summary,
			...require_listing.describeShift(finding),
			finding.detail
		].filter(Boolean).join("\n"), placeOf(finding, prefix))),
		...red.map((test) => annotation(`Already red: ${test}`)),
		...unchecked.map((text) => annotation(text))
	];
}
function placeOf({ at, file }, prefix) {
	const [, path, line] = /^(.*?)(?::(\d+))?$/s.exec(at ?? file ?? "") ?? [];
	return path ? {
		file: prefix + path,
		line: line ?? "1"
	} : {};
}
function annotation(message, place = {}) {
	return `::error ${Object.entries({
		...place,
		title: "sopkit"
	}).map(([name, value]) => `${name}=${value.replace(/[%\r\n:,]/g, encodeURIComponent)}`).join(",")}::${message.replace(/[%\r\n]/g, encodeURIComponent)}`;
}
function asPlainLog(text) {
	const token = crypto.randomUUID();
	return `::stop-commands::${token}\n${text}\n::${token}::`;
}
exports.annotationsOf = annotationsOf;
exports.asPlainLog = asPlainLog;
