// Generated from kit/src by `npm run bundle`. Do not edit.
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_kit_root = require("./_config-kit-root.cjs");
const require_base = require("./_base.cjs");
const require_sop_files = require("./_config-sop-files.cjs");
const require_suggest = require("./_system-suggest.cjs");
const require_imports = require("./_run-tools-imports.cjs");
function sopName(file) {
	return (0, node_path.basename)(file, require_base.SOP_SUFFIX);
}
function findSop(root, flow, cwd = process.cwd()) {
	const path = flow && [
		(0, node_path.resolve)(cwd, flow),
		(0, node_path.resolve)(root, "sops", flow),
		(0, node_path.resolve)(root, "sops", flow + ".sop.md")
	].find(require_imports.isFile);
	if (path) return (0, node_path.join)(node_fs.realpathSync.native((0, node_path.dirname)(path)), (0, node_path.basename)(path));
	const sops = require_sop_files.listSops(root);
	const [only, ...others] = sops.filter((file) => flow === void 0 || sopName(file) === sopName(flow) && (0, node_path.basename)(flow) === flow);
	if (only && others.length === 0) return only;
	if (only) {
		const paths = [only, ...others].map((file) => require_base.relativePosix(root, file));
		throw new require_base.UserError(`Say which SOP to run: ${paths.join(", ")}.`);
	}
	const kitFlow = (0, node_path.join)(require_kit_root.projectKit(root), require_kit_root.DEFAULT_FLOW);
	if (flow === void 0 && require_imports.isFile(kitFlow)) return kitFlow;
	const hint = require_suggest.suggest(sopName(flow ?? ""), sops.map(sopName)) || `Write one as sops/NAME.sop.md, or try \`sopkit demo\`.`;
	throw new require_base.UserError(`${flow ? `There is no SOP "${flow}".` : "This project has no SOP."} ${hint}`);
}
Object.defineProperty(exports, "findSop", {
	enumerable: true,
	get: function() {
		return findSop;
	}
});
Object.defineProperty(exports, "sopName", {
	enumerable: true,
	get: function() {
		return sopName;
	}
});
