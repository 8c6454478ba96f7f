// Generated from kit/src by `npm run bundle`. Do not edit.
let node_fs = require("node:fs");
let node_os = require("node:os");
let node_path = require("node:path");
const require_alive = require("./_system-alive.cjs");
const require_errors = require("./_system-errors.cjs");
const POLL_MS = 50;
const BOOT_SLACK_MS = 6e4;
const ownClaims = new Set();
async function withLock(path, waitMs, work) {
	const deadline = Date.now() + waitMs;
	const own = (0, node_path.join)(path, `${process.pid}-${Math.random().toString(36).slice(2)}`);
	for (;;) {
		(0, node_fs.mkdirSync)(path, { recursive: true });
		(0, node_fs.writeFileSync)(own, "");
		ownClaims.add(own);
		const rival = claimsOn(path).find((claim) => claim !== own && !clearIfDead(claim));
		try {
			if (!rival) return await work();
		} finally {
			ownClaims.delete(own);
			(0, node_fs.rmSync)(own, { force: true });
		}
		if (Date.now() >= deadline) throw new require_errors.UserError(`Another sopkit process is still working (it holds ${rival}). Try again.`, require_errors.Exit.unchecked);
		await new Promise((resolve) => setTimeout(resolve, POLL_MS * (.5 + Math.random())));
	}
}
function isLocked(path) {
	return claimsOn(path).some(isLive);
}
function claimsOn(path) {
	try {
		return (0, node_fs.readdirSync)(path).map((name) => (0, node_path.join)(path, name));
	} catch (error) {
		if (require_errors.codeOf(error) === "ENOENT") return [];
		throw error;
	}
}
function isLive(claim) {
	const pid = Number(/(\d+)-\w*$/.exec(claim)?.[1]);
	if (pid === process.pid) return ownClaims.has(claim);
	const madeAt = (0, node_fs.statSync)(claim, { throwIfNoEntry: false })?.mtimeMs ?? 0;
	return pid > 0 && require_alive.isAlive(pid) && madeAt > Date.now() - (0, node_os.uptime)() * 1e3 - BOOT_SLACK_MS;
}
function clearIfDead(claim) {
	if (isLive(claim)) return false;
	(0, node_fs.rmSync)(claim, { force: true });
	return true;
}
Object.defineProperty(exports, "isLocked", {
	enumerable: true,
	get: function() {
		return isLocked;
	}
});
Object.defineProperty(exports, "withLock", {
	enumerable: true,
	get: function() {
		return withLock;
	}
});
