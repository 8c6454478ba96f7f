// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_path = require("node:path");
const require_base = require("./_base.cjs");
const require_pending = require("./_run-pending.cjs");
function untoldRuns(root, session) {
	const notice = require_pending.pendingRunNotice(root);
	const file = (0, node_path.join)(root, require_base.LOCAL_FOLDER, "last-notice");
	if (!notice || require_base.readTextIfPresent(file) === `${session}\n${notice}`) return void 0;
	require_base.writeAtomic(file, `${session}\n${notice}`);
	return `sopkit: ${notice}`;
}
exports.untoldRuns = untoldRuns;
