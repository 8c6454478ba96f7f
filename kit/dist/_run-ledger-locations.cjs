// Generated from kit/src by `npm run bundle`. Do not edit.
const require_rolldown_runtime = require("./_runtime.cjs");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_base = require("./_base.cjs");
const require_suggest = require("./_system-suggest.cjs");
const require_hash = require("./_system-hash.cjs");
const require_line_file = require("./_run-ledger-line-file.cjs");
const LOG_FILE = "events.jsonl";
const sealOf = (hash) => `,"hash":"${hash}"}`;
const SEAL_LENGTH = sealOf("").length + 64;
var EventLog = class {
	file;
	entries = [];
	brokenAtLine;
	constructor(runDir) {
		this.file = new require_line_file.LineFile((0, node_path.join)(runDir, LOG_FILE));
		for (const line of this.file.read()) {
			if (!line.endsWith(sealOf(require_hash.sha256(this.head + line.slice(0, -SEAL_LENGTH))))) {
				this.brokenAtLine = this.entries.length + 1;
				break;
			}
			this.entries.push(JSON.parse(line));
		}
	}
	get head() {
		return this.entries.at(-1)?.hash ?? "";
	}
	append(event) {
		const entry = {
			time: new Date().toISOString(),
			...event
		};
		const body = JSON.stringify(entry).slice(0, -1);
		entry.hash = require_hash.sha256(this.head + body);
		this.file.append(body + sealOf(entry.hash));
		this.entries.push(entry);
		return entry;
	}
};
var locations_exports = require_rolldown_runtime.__exportAll({ findRun: () => findRun });
const MANIFEST_FILE = "run_manifest.json";
const lockOf = (runDir) => (0, node_path.join)(runDir, ".lock");
function runsFolder(root) {
	return (0, node_path.join)(root, require_base.LOCAL_FOLDER, "runs");
}
function checkRunId(id) {
	if (/^[\p{L}\p{N}_][\p{L}\p{N}_.-]{0,79}$/u.test(id)) return id;
	throw new require_base.UserError(`${JSON.stringify(id)} cannot be a run id. Use at most 80 letters, digits, "_", "-" or ".".`);
}
function newRunId() {
	const now = new Date();
	const local = new Date(now.getTime() - now.getTimezoneOffset() * 6e4).toISOString();
	const random = Math.floor(Math.random() * 2 ** 32).toString(16);
	return `run_${local.slice(0, 19).replace(/[-:]/g, "").replace("T", "_")}_${random.padStart(8, "0")}`;
}
function holdsRun(folder) {
	const log = (0, node_path.join)(folder, LOG_FILE);
	return (0, node_fs.existsSync)(log) && (0, node_fs.statSync)(log).size > 0 || (0, node_fs.existsSync)((0, node_path.join)(folder, "run_manifest.json"));
}
function runDirsIn(folder) {
	return ((0, node_fs.existsSync)(folder) ? (0, node_fs.readdirSync)(folder, { withFileTypes: true }) : []).flatMap((entry) => entry.isDirectory() ? [(0, node_path.join)(folder, entry.name)] : []).filter(holdsRun);
}
function findRun(root, run) {
	const dir = (0, node_path.basename)(run) === run ? (0, node_path.join)(runsFolder(root), run) : (0, node_path.resolve)(run);
	if (holdsRun(dir)) return dir;
	const ids = runDirsIn(runsFolder(root)).map((each) => (0, node_path.basename)(each));
	throw new require_base.UserError(`There is no run "${run}". ${require_suggest.suggest(run, ids) || "Run `sopkit status` for the list."}`);
}
function handleOf({ dir, id, root }) {
	return (0, node_path.dirname)(dir) === runsFolder(root) ? id : dir;
}
Object.defineProperty(exports, "EventLog", {
	enumerable: true,
	get: function() {
		return EventLog;
	}
});
Object.defineProperty(exports, "LOG_FILE", {
	enumerable: true,
	get: function() {
		return LOG_FILE;
	}
});
Object.defineProperty(exports, "MANIFEST_FILE", {
	enumerable: true,
	get: function() {
		return MANIFEST_FILE;
	}
});
Object.defineProperty(exports, "checkRunId", {
	enumerable: true,
	get: function() {
		return checkRunId;
	}
});
Object.defineProperty(exports, "findRun", {
	enumerable: true,
	get: function() {
		return findRun;
	}
});
Object.defineProperty(exports, "handleOf", {
	enumerable: true,
	get: function() {
		return handleOf;
	}
});
Object.defineProperty(exports, "holdsRun", {
	enumerable: true,
	get: function() {
		return holdsRun;
	}
});
Object.defineProperty(exports, "locations_exports", {
	enumerable: true,
	get: function() {
		return locations_exports;
	}
});
Object.defineProperty(exports, "lockOf", {
	enumerable: true,
	get: function() {
		return lockOf;
	}
});
Object.defineProperty(exports, "newRunId", {
	enumerable: true,
	get: function() {
		return newRunId;
	}
});
Object.defineProperty(exports, "runDirsIn", {
	enumerable: true,
	get: function() {
		return runDirsIn;
	}
});
Object.defineProperty(exports, "runsFolder", {
	enumerable: true,
	get: function() {
		return runsFolder;
	}
});
