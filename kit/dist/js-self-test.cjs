// Generated from kit/src by `npm run bundle`. Do not edit.
const require_rolldown_runtime = require("./_runtime.cjs");
let node_assert = require("node:assert");
let node_child_process = require("node:child_process");
let node_events = require("node:events");
let node_fs = require("node:fs");
let node_module = require("node:module");
let node_path = require("node:path");
let node_worker_threads = require("node:worker_threads");
const require_protocol = require("./_verify-runners-js-protocol.cjs");
const require_probe = require("./_verify-runners-js-probe-probe.cjs");
node_assert = require_rolldown_runtime.__toESM(node_assert, 1);
node_child_process = require_rolldown_runtime.__toESM(node_child_process, 1);
node_fs = require_rolldown_runtime.__toESM(node_fs, 1);
node_worker_threads = require_rolldown_runtime.__toESM(node_worker_threads, 1);
const plan = require_protocol.readPlan();
const at = (name) => (0, node_path.join)(plan.root, name);
node_fs.default.writeFileSync(at("test.cjs"), "exports.call = (act) => act();\nexports.idle = () => {};\n");
node_fs.default.writeFileSync(at("data"), "");
node_fs.default.writeFileSync(at("child.cjs"), "");
const probe = require_probe.probeFor(plan);
probe.cover(globalThis);
const load = (0, node_module.createRequire)(at("test.cjs"));
const { call } = load("./test.cjs");
const reports = ({ children: [child] }) => !!child && node_fs.default.readFileSync(require_protocol.eventsFile(plan.folder), "utf8").includes(`"child":"${child.id}","last":true`);
const TRIALS = {
	"which functions run": [() => {}, ({ scripts }) => scripts[0]?.functions.map(([, , ran]) => ran).join().endsWith("1,0") === true],
	"which files are read": [() => node_fs.default.readFileSync(at("data")), ({ read }) => read.includes(at("data"))],
	"which files are read through promises": [() => node_fs.default.promises.readFile(at("data")), ({ read }) => read.includes(at("data"))],
	"which folders are listed": [() => node_fs.default.readdirSync(plan.root), ({ listed }) => listed.includes(plan.root)],
	"which modules are looked for": [() => node_assert.default.throws(() => load(at("absent.cjs"))), ({ probed }) => probed.includes(at("absent.cjs"))],
	"which programs are started": [() => node_child_process.default.spawnSync(at("absent")), ({ opaque }) => !!opaque],
	"into the Node processes that are started": [() => (0, node_events.once)(node_child_process.default.spawn(process.execPath, [at("child.cjs")], { stdio: "ignore" }), "exit"), reports],
	"which threads are started": [() => new node_worker_threads.default.Worker(at("child.cjs")).terminate(), ({ children }) => children.length === 1],
	"which native code is loaded": [() => load("node:wasi"), ({ opaque }) => !!opaque]
};
(async () => {
	const unseen = [];
	for (const [name, [act, isSeen]] of Object.entries(TRIALS)) {
		await call(act);
		if (!isSeen(probe.take())) unseen.push(name);
	}
	node_fs.default.writeFileSync(at("unseen.json"), JSON.stringify(unseen));
})();
