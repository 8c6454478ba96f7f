// Generated from kit/src by `npm run bundle`. Do not edit.
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_package = require("./_package.cjs");
const require_base = require("./_base.cjs");
const require_locations = require("./_run-ledger-locations.cjs");
const CACHE_VERSION = `${require_package.version} 2`;
function openNeeds({ needs }) {
	return needs.filter(({ until }) => until === void 0 || Date.parse(until) > Date.now());
}
async function listRuns(root, folder = require_locations.runsFolder(root)) {
	const file = (0, node_path.join)(require_base.stateFolder(root), "run-summaries.json");
	const saved = require_base.attempt(() => JSON.parse(require_base.readText(file)));
	const known = saved?.version === CACHE_VERSION ? saved.runs : {};
	const runs = {};
	const summaries = [];
	for (const dir of require_locations.runDirsIn(folder)) {
		const earlier = known[dir];
		const { summary, stamped } = earlier?.stamped && require_base.isFresh(dir, earlier.stamped) ? earlier : await check(dir);
		summaries.push(summary);
		if (stamped) runs[dir] = {
			summary,
			stamped
		};
	}
	if (Object.keys(runs).some((dir) => runs[dir]?.stamped !== known[dir]?.stamped)) require_base.attempt(() => {
		require_base.makePrivateFolder(require_base.stateFolder(root));
		require_base.writeAtomic(file, JSON.stringify({
			version: CACHE_VERSION,
			runs
		}));
	});
	const orderOf = ({ updated_at, run_id }) => `${updated_at} ${run_id}`;
	return summaries.sort((a, b) => orderOf(a) < orderOf(b) ? 1 : -1);
}
async function check(dir) {
	const { summarise } = await Promise.resolve().then(() => require("./_run-summary.cjs"));
	const stamped = require_base.attempt(() => stampFolder(dir));
	const summary = summarise(dir);
	return {
		summary,
		stamped: !summary.active && summary.tampered.length === 0 && summary.state !== "UNREADABLE" ? stamped : void 0
	};
}
function stampFolder(dir) {
	const now = Date.now();
	const paths = ["."];
	const stamps = [];
	for (const path of paths) {
		const stats = (0, node_fs.lstatSync)((0, node_path.join)(dir, path));
		if (stats.isSymbolicLink() || !require_base.isSettled(stats, now)) return void 0;
		stamps.push(require_base.stampOf(stats));
		if (stats.isDirectory()) for (const name of (0, node_fs.readdirSync)((0, node_path.join)(dir, path))) paths.push((0, node_path.join)(path, name));
	}
	return {
		paths,
		stamps
	};
}
Object.defineProperty(exports, "listRuns", {
	enumerable: true,
	get: function() {
		return listRuns;
	}
});
Object.defineProperty(exports, "openNeeds", {
	enumerable: true,
	get: function() {
		return openNeeds;
	}
});
