// Generated from kit/src by `npm run bundle`. Do not edit.
let node_path = require("node:path");
const require_base = require("./_base.cjs");
const DEFAULT_CALLBACK_SECONDS = 30;
function hermesFolder() {
	const { HERMES_HOME, LOCALAPPDATA, HOME = "" } = process.env;
	return (0, node_path.resolve)(HERMES_HOME || (LOCALAPPDATA ? (0, node_path.join)(LOCALAPPDATA, "hermes") : (0, node_path.join)(HOME, ".hermes")));
}
function hermesPatience() {
	const config = require_base.readTextIfPresent((0, node_path.join)(hermesFolder(), "config.yaml")) ?? "";
	const setting = /^[^#\n]*\bhook_callback_timeout: *["']?(\d+(?:\.\d+)?)/m.exec(config)?.[1];
	return Math.min(Number(setting ?? DEFAULT_CALLBACK_SECONDS) || 300, 300);
}
Object.defineProperty(exports, "hermesFolder", {
	enumerable: true,
	get: function() {
		return hermesFolder;
	}
});
Object.defineProperty(exports, "hermesPatience", {
	enumerable: true,
	get: function() {
		return hermesPatience;
	}
});
