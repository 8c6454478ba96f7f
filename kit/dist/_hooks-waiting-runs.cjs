// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_path = require("node:path");
const require_paths = require("./_config-paths.cjs");
const require_pending = require("./_run-pending.cjs");
const require_files = require("./_system-files.cjs");
function untoldRuns(root, session) {
	const notice = require_pending.pendingRunNotice(root);
	const file = (0, node_path.join)(root, require_paths.LOCAL_FOLDER, "last-notice");
	if (!notice || require_files.readTextIfPresent(file) === `${session}\n${notice}`) return void 0;
	require_files.writeAtomic(file, `${session}\n${notice}`);
	return `sopkit: ${notice}`;
}
exports.untoldRuns = untoldRuns;
