// Generated from kit/src by `npm run bundle`. Do not edit.
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_base = require("./_base.cjs");
const require_hash = require("./_system-hash.cjs");
const write = node_fs.writeFileSync;
function saveReport(plan, report) {
	write(reportFile(plan, plan.unit ?? ""), JSON.stringify(report));
}
function takeReport(plan, unit) {
	const file = reportFile(plan, unit);
	const report = require_base.tryParseJson(require_base.readTextIfPresent(file));
	(0, node_fs.rmSync)(file, { force: true });
	return report;
}
function reportFile({ folder }, unit) {
	return (0, node_path.join)(folder, `report-${require_hash.shortHash(unit)}.json`);
}
Object.defineProperty(exports, "saveReport", {
	enumerable: true,
	get: function() {
		return saveReport;
	}
});
Object.defineProperty(exports, "takeReport", {
	enumerable: true,
	get: function() {
		return takeReport;
	}
});
