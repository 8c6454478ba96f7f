// Generated from kit/src by `npm run bundle`. Do not edit.
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_local_folder = require("./_config-local-folder.cjs");
const require_base = require("./_base.cjs");
const require_schemas = require("./_zod-v4-mini-schemas.cjs");
const require_state_copy = require("./_config-state-copy.cjs");
const requestSchema = require_schemas.union([require_schemas.object({ command: require_schemas.literal("bootstrap") }), require_schemas.object({
	command: require_schemas.literal("explain"),
	reason: require_schemas.string()
})]);
function repeatOutsideSandbox(root, request) {
	if (!require_state_copy.isOnStateCopy()) return;
	require_base.writeAtomic((0, node_path.join)(require_local_folder.ensureLocalFolder(root, require_base.REQUESTS_FOLDER), `${Date.now()}.json`), JSON.stringify(request));
}
function takeRequests(root) {
	const folder = (0, node_path.join)(root, require_base.LOCAL_FOLDER, require_base.REQUESTS_FOLDER);
	const texts = (require_base.attempt(() => (0, node_fs.readdirSync)(folder).sort().slice(-5)) ?? []).map((name) => require_base.attempt(() => require_base.readTextIfPresent((0, node_path.join)(folder, name))));
	(0, node_fs.rmSync)(folder, {
		recursive: true,
		force: true
	});
	return texts.flatMap((text) => requestSchema.safeParse(require_base.tryParseJson(text)).data ?? []);
}
Object.defineProperty(exports, "repeatOutsideSandbox", {
	enumerable: true,
	get: function() {
		return repeatOutsideSandbox;
	}
});
Object.defineProperty(exports, "takeRequests", {
	enumerable: true,
	get: function() {
		return takeRequests;
	}
});
