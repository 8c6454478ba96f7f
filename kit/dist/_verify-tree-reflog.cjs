// Generated from kit/src by `npm run bundle`. Do not edit.
let node_path = require("node:path");
const require_base = require("./_verify-tree-stat.cjs");
const require_checkout = require("./_verify-tree-checkout.cjs");
function headLog(root) {
	const checkout = require_checkout.findCheckout(root);
	return checkout && (0, node_path.join)(checkout.gitDir, "logs", "HEAD");
}
function markHeadLog(root) {
	const log = headLog(root);
	return log && require_base.statOf(log)?.size || 0;
}
function hasMergedSince(root, at) {
	const checkout = require_checkout.findCheckout(root);
	return !!checkout && (require_base.statOf((0, node_path.join)(checkout.gitDir, "ORIG_HEAD"))?.mtimeMs ?? 0) >= at;
}
function readMoves(log, start = 0, end) {
	return [...(log && require_base.readBytesIfPresent(log)?.subarray(start, end).toString() || "").matchAll(/^([\da-f]{40,}) ([\da-f]{40,}) .*> (\d+) [+-]\d+\t?(.*)$/gm)].map(([, from = "", to = "", seconds, action = ""]) => ({
		from,
		to,
		at: Number(seconds) * 1e3,
		action
	}));
}
Object.defineProperty(exports, "hasMergedSince", {
	enumerable: true,
	get: function() {
		return hasMergedSince;
	}
});
Object.defineProperty(exports, "headLog", {
	enumerable: true,
	get: function() {
		return headLog;
	}
});
Object.defineProperty(exports, "markHeadLog", {
	enumerable: true,
	get: function() {
		return markHeadLog;
	}
});
Object.defineProperty(exports, "readMoves", {
	enumerable: true,
	get: function() {
		return readMoves;
	}
});
