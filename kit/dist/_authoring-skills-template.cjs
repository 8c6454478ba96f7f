// Generated from kit/src by `npm run bundle`. Do not edit.
const require_base = require("./_base.cjs");
const require_kit = require("./_system-kit.cjs");
function fillTemplate(path, blanks) {
	return require_base.readText(require_kit.pluginFile("kit", "templates", `${path}.txt`)).replace(/%([A-Z_]+)%/g, (_match, key) => blanks[key] ?? "");
}
Object.defineProperty(exports, "fillTemplate", {
	enumerable: true,
	get: function() {
		return fillTemplate;
	}
});
