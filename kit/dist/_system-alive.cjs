// Generated from kit/src by `npm run bundle`. Do not edit.
let node_fs = require("node:fs");
const require_base = require("./_base.cjs");
function isAlive(pid) {
	try {
		return process.kill(pid, 0);
	} catch (error) {
		return error.code === "EPERM";
	}
}
function pidNamespace() {
	return require_base.attempt(() => (0, node_fs.readlinkSync)("/proc/self/ns/pid"));
}
function isKnownGone(pid, namespace) {
	return (namespace === void 0 || namespace === pidNamespace()) && !isAlive(pid);
}
Object.defineProperty(exports, "isAlive", {
	enumerable: true,
	get: function() {
		return isAlive;
	}
});
Object.defineProperty(exports, "isKnownGone", {
	enumerable: true,
	get: function() {
		return isKnownGone;
	}
});
Object.defineProperty(exports, "pidNamespace", {
	enumerable: true,
	get: function() {
		return pidNamespace;
	}
});
