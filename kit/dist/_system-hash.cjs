// Generated from kit/src by `npm run bundle`. Do not edit.
let node_crypto = require("node:crypto");
function sha256(content) {
	return (0, node_crypto.hash)("sha256", content);
}
function shortHash(content) {
	return sha256(content).slice(0, 16);
}
Object.defineProperty(exports, "sha256", {
	enumerable: true,
	get: function() {
		return sha256;
	}
});
Object.defineProperty(exports, "shortHash", {
	enumerable: true,
	get: function() {
		return shortHash;
	}
});
