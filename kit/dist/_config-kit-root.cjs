// Generated from kit/src by `npm run bundle`. Do not edit.
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_base = require("./_base.cjs");
const KIT_FOLDER = "agentic-sop-kit";
const DEFAULT_FLOW = "workflow/flow.json";
function projectKit(root) {
	if (process.env.SOPKIT_ROOT) return (0, node_path.resolve)(process.env.SOPKIT_ROOT);
	return (0, node_fs.existsSync)((0, node_path.join)(root, "workflow/flow.json")) ? root : (0, node_path.join)(root, KIT_FOLDER);
}
function kitRootOf(file, root) {
	const folder = (0, node_path.dirname)(file);
	const isKit = (each) => (0, node_fs.existsSync)((0, node_path.join)(each, "lib/kit.py")) || (0, node_fs.existsSync)((0, node_path.join)(each, "workflow/flow.json"));
	const around = process.env.SOPKIT_ROOT ? void 0 : require_base.findUp(folder, isKit);
	const beside = (0, node_path.basename)(folder) === "workflow" ? (0, node_path.dirname)(folder) : folder;
	return around ?? [projectKit(root)].find(node_fs.existsSync) ?? beside;
}
Object.defineProperty(exports, "DEFAULT_FLOW", {
	enumerable: true,
	get: function() {
		return DEFAULT_FLOW;
	}
});
Object.defineProperty(exports, "KIT_FOLDER", {
	enumerable: true,
	get: function() {
		return KIT_FOLDER;
	}
});
Object.defineProperty(exports, "kitRootOf", {
	enumerable: true,
	get: function() {
		return kitRootOf;
	}
});
Object.defineProperty(exports, "projectKit", {
	enumerable: true,
	get: function() {
		return projectKit;
	}
});
