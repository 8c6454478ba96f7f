// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_document = require("./_web-document.cjs");
async function runReport(inspection) {
	return require_document.renderDocument(await require_document.runPage(inspection, false));
}
function sopReport(plan) {
	return require_document.renderDocument(require_document.sopPage(plan, false));
}
exports.runReport = runReport;
exports.sopReport = sopReport;
