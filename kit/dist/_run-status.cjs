// Generated from kit/src by `npm run bundle`. Do not edit.
const require_rolldown_runtime = require("./_runtime.cjs");
const require_lock = require("./_system-lock.cjs");
const require_draft = require("./_run-draft.cjs");
const require_locations = require("./_run-ledger-locations.cjs");
const require_run = require("./_run-ledger-run.cjs");
const require_manifest = require("./_run-manifest.cjs");
var status_exports = require_rolldown_runtime.__exportAll({ runStatus: () => runStatus });
function inspectRun(dir) {
	const run = new require_run.Run(dir);
	const tampered = require_draft.findTampering(run);
	return {
		run,
		tampered: tampered.length > 0 && (require_lock.isLocked(require_locations.lockOf(dir)) || new require_locations.EventLog(dir).head !== run.log.head) ? [] : tampered
	};
}
function runStatus(dir) {
	const { run, tampered } = inspectRun(dir);
	return require_manifest.manifestOf(run, tampered);
}
Object.defineProperty(exports, "inspectRun", {
	enumerable: true,
	get: function() {
		return inspectRun;
	}
});
Object.defineProperty(exports, "runStatus", {
	enumerable: true,
	get: function() {
		return runStatus;
	}
});
Object.defineProperty(exports, "status_exports", {
	enumerable: true,
	get: function() {
		return status_exports;
	}
});
