// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_base = require("./_base.cjs");
const require_kit = require("./_system-kit.cjs");
const require_process = require("./_system-process.cjs");
const require_launch = require("./_verify-runners-js-launch.cjs");
const LONGEST_MS = 6e4;
let answer;
function findBlindSpot(context) {
	answer ??= tryProbe(context);
	return answer;
}
async function tryProbe({ suite, tempFolder }) {
	const folder = (0, node_fs.mkdtempSync)((0, node_path.join)((0, node_fs.realpathSync)(tempFolder), "probe-"));
	const plan = {
		root: (0, node_path.join)(folder, "project"),
		folder: (0, node_path.join)(folder, "events")
	};
	for (const each of Object.values(plan)) (0, node_fs.mkdirSync)(each);
	await require_process.runProgram({
		command: [process.execPath, require_kit.distFile("js-self-test.cjs")],
		cwd: plan.root,
		env: {
			...require_launch.environmentOf({
				...suite,
				cwd: "."
			}, plan),
			NODE_OPTIONS: void 0
		},
		timeoutMs: LONGEST_MS
	});
	const [first] = require_base.tryParseJson(require_base.readTextIfPresent((0, node_path.join)(plan.root, "unseen.json"))) ?? ["what tests depend on"];
	return first && `sopkit cannot see ${first} on Node ${process.versions.node}`;
}
exports.findBlindSpot = findBlindSpot;
