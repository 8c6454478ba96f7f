// Generated from kit/src by `npm run bundle`. Do not edit.
let node_path = require("node:path");
const require_base = require("./_base.cjs");
const GATE_CARD = "gate.md";
function runCardFile(root, runId) {
	return (0, node_path.join)(root, require_base.LOCAL_FOLDER, require_base.CARDS_FOLDER, `run-${runId}.md`);
}
Object.defineProperty(exports, "GATE_CARD", {
	enumerable: true,
	get: function() {
		return GATE_CARD;
	}
});
Object.defineProperty(exports, "runCardFile", {
	enumerable: true,
	get: function() {
		return runCardFile;
	}
});
