// Generated from kit/src by `npm run bundle`. Do not edit.
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_json = require("./_data-json.cjs");
const require_base = require("./_base.cjs");
const require_kit = require("./_system-kit.cjs");
const require_schemas = require("./_zod-v4-mini-schemas.cjs");
const require_wirings = require("./_setup-install-wirings.cjs");
const recordSchema = require_schemas.object({ plugins: require_schemas.record(require_schemas.string(), require_schemas.array(require_schemas.object({
	version: require_schemas.optional(require_schemas.string()),
	installPath: require_schemas.optional(require_schemas.string())
}))) });
function pluginRecord() {
	return (0, node_path.join)(require_wirings.claudeFolder(), "plugins", "installed_plugins.json");
}
function installedPlugins() {
	const read = (file) => require_base.tryParseJson(require_base.readTextIfPresent(file));
	const plugins = recordSchema.safeParse(read(pluginRecord())).data?.plugins ?? {};
	const enabled = require_json.member(read((0, node_path.join)(require_wirings.claudeFolder(), "settings.json")), "enabledPlugins");
	return Object.entries(plugins).filter(([id]) => id.startsWith("sopkit@")).flatMap(([id, installs]) => installs.map(({ version = "unknown", installPath = "" }) => ({
		id,
		version,
		enabled: require_json.member(enabled, id) === true,
		isThisCopy: (0, node_fs.existsSync)(installPath) && (0, node_fs.realpathSync)(installPath) === require_kit.pluginFile()
	})));
}
Object.defineProperty(exports, "installedPlugins", {
	enumerable: true,
	get: function() {
		return installedPlugins;
	}
});
Object.defineProperty(exports, "pluginRecord", {
	enumerable: true,
	get: function() {
		return pluginRecord;
	}
});
