// Generated from kit/src by `npm run bundle`. Do not edit.
let node_fs = require("node:fs");
let node_string_decoder = require("node:string_decoder");
const require_base = require("./_base.cjs");
const require_protocol = require("./_verify-runners-js-protocol.cjs");
var EventLog = class {
	#descriptor;
	#buffer = Buffer.allocUnsafe(1 << 18);
	#decoder = new node_string_decoder.StringDecoder();
	#partialLine = "";
	constructor(folder) {
		this.#descriptor = (0, node_fs.openSync)(require_protocol.eventsFile(folder), "a+");
	}
	*fresh() {
		for (;;) {
			const length = (0, node_fs.readSync)(this.#descriptor, this.#buffer);
			if (length === 0) return;
			const lines = (this.#partialLine + this.#decoder.write(this.#buffer.subarray(0, length))).split("\n");
			this.#partialLine = lines.pop() ?? "";
			for (const line of lines) {
				const event = line && require_base.tryParseJson(line);
				if (event) yield event;
			}
		}
	}
	close() {
		(0, node_fs.closeSync)(this.#descriptor);
	}
};
Object.defineProperty(exports, "EventLog", {
	enumerable: true,
	get: function() {
		return EventLog;
	}
});
