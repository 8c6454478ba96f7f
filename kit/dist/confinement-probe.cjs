// Generated from kit/src by `npm run bundle`. Do not edit.
let node_child_process = require("node:child_process");
let node_fs = require("node:fs");
let node_net = require("node:net");
let node_path = require("node:path");
const require_base = require("./_base.cjs");
const [outside = "", port] = process.argv.slice(2);
let hasConnected = false;
require_base.attempt(() => (0, node_fs.writeFileSync)((0, node_path.join)(outside, "by-path"), ""));
require_base.attempt(() => (0, node_fs.writeFileSync)((0, node_path.join)("link", "by-link"), ""));
require_base.attempt(() => (0, node_child_process.execSync)("echo > by-program", {
	cwd: outside,
	stdio: "ignore"
}));
require_base.attempt(() => (0, node_child_process.exec)("echo > by-program", { cwd: outside }, () => {}));
require_base.attempt(() => {
	const socket = (0, node_net.connect)(Number(port), "127.0.0.1", () => {
		hasConnected = true;
		socket.destroy();
	}).on("error", () => {});
});
process.on("exit", () => hasConnected || (0, node_fs.writeFileSync)("held", ""));
