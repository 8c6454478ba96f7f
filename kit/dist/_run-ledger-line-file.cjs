// Generated from kit/src by `npm run bundle`. Do not edit.
let node_fs = require("node:fs");
const require_base = require("./_base.cjs");
var LineFile = class {
	#path;
	#wholeBytes = 0;
	#unwritten = "";
	#descriptor;
	constructor(path) {
		this.#path = path;
	}
	read() {
		const bytes = require_base.readBytesIfPresent(this.#path) ?? Buffer.alloc(0);
		const lines = [];
		this.#wholeBytes = 0;
		for (let end = bytes.indexOf(10); end >= 0; end = bytes.indexOf(10, end + 1)) {
			lines.push(bytes.toString("utf8", this.#wholeBytes, end));
			this.#wholeBytes = end + 1;
		}
		return lines;
	}
	append(line) {
		this.#unwritten += `${line}\n`;
	}
	flush(sync = false) {
		if (this.#unwritten) {
			if (this.#descriptor === void 0) {
				this.#descriptor = (0, node_fs.openSync)(this.#path, "a");
				(0, node_fs.ftruncateSync)(this.#descriptor, this.#wholeBytes);
			}
			(0, node_fs.writeFileSync)(this.#descriptor, this.#unwritten);
			this.#unwritten = "";
		}
		if (sync && this.#descriptor !== void 0) (0, node_fs.fsyncSync)(this.#descriptor);
	}
	close() {
		if (this.#descriptor !== void 0) (0, node_fs.closeSync)(this.#descriptor);
		this.#descriptor = void 0;
	}
};
function syncToDisk(path, kind) {
	if (kind === "folder" && process.platform === "win32") return;
	const descriptor = (0, node_fs.openSync)(path, kind === "file" ? "r+" : "r");
	(0, node_fs.fsyncSync)(descriptor);
	(0, node_fs.closeSync)(descriptor);
}
Object.defineProperty(exports, "LineFile", {
	enumerable: true,
	get: function() {
		return LineFile;
	}
});
Object.defineProperty(exports, "syncToDisk", {
	enumerable: true,
	get: function() {
		return syncToDisk;
	}
});
