// Generated from kit/src by `npm run bundle`. Do not edit.
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_base = require("./_base.cjs");
const POLL_MS = {
	first: 20,
	longest: 250
};
const WINDOWS = process.platform === "win32";
const EXCLUSIVE_OPEN = WINDOWS ? 268435456 : /darwin|bsd/.test(process.platform) ? 32 | node_fs.constants.O_NONBLOCK : void 0;
const HELD_CODES = WINDOWS ? ["EBUSY", "EPERM"] : ["EAGAIN"];
const heldHere = new Set();
const fileOf = (lock) => (0, node_path.join)(lock, "held");
async function withLock(lock, waitMs, work) {
	const deadline = performance.now() + waitMs;
	let descriptor = take(lock);
	for (let pause = POLL_MS.first; descriptor === void 0; pause = Math.min(pause * 1.5, POLL_MS.longest)) {
		if (performance.now() >= deadline) throw new require_base.UserError(`Another sopkit process is still working (it holds ${lock}). Try again.`, require_base.Exit.unchecked);
		await new Promise((resolve) => setTimeout(resolve, pause));
		descriptor = take(lock);
	}
	heldHere.add(lock);
	try {
		return await work();
	} finally {
		heldHere.delete(lock);
		release(lock, descriptor);
	}
}
function isLocked(lock) {
	if (heldHere.has(lock)) return true;
	if (!(0, node_fs.existsSync)(fileOf(lock))) return false;
	const opened = openLocked(fileOf(lock), node_fs.constants.O_RDONLY);
	if (typeof opened === "number") (0, node_fs.closeSync)(opened);
	return opened === "held";
}
function take(lock) {
	if (heldHere.has(lock)) return void 0;
	const file = fileOf(lock);
	for (;;) {
		makeFolder(lock);
		const opened = openLocked(file, node_fs.constants.O_RDWR | node_fs.constants.O_CREAT);
		if (opened === "held") return void 0;
		if (opened === "gone") continue;
		if (WINDOWS || (0, node_fs.fstatSync)(opened).ino === (0, node_fs.statSync)(file, { throwIfNoEntry: false })?.ino) return opened;
		(0, node_fs.closeSync)(opened);
	}
}
function makeFolder(lock) {
	try {
		(0, node_fs.mkdirSync)(lock, {
			recursive: true,
			mode: 448
		});
	} catch (error) {
		if (require_base.codeOf(error) !== "ENOENT") throw error;
		(0, node_fs.mkdirSync)(lock, {
			recursive: true,
			mode: 448
		});
	}
}
function release(lock, descriptor) {
	if (WINDOWS) (0, node_fs.closeSync)(descriptor);
	require_base.attempt(() => (0, node_fs.unlinkSync)(fileOf(lock)));
	if (!WINDOWS) (0, node_fs.closeSync)(descriptor);
	require_base.attempt(() => (0, node_fs.rmdirSync)(lock));
}
function openLocked(file, flags) {
	let descriptor;
	try {
		descriptor = (0, node_fs.openSync)(file, flags | (EXCLUSIVE_OPEN ?? 0), 384);
	} catch (error) {
		if (HELD_CODES.includes(require_base.codeOf(error) ?? "")) return "held";
		if (require_base.codeOf(error) === "ENOENT") return "gone";
		throw error;
	}
	let isMine = false;
	try {
		isMine = EXCLUSIVE_OPEN !== void 0 || flock(descriptor, flags === node_fs.constants.O_RDONLY ? "-s" : "-x", file);
		return isMine ? descriptor : "held";
	} finally {
		if (!isMine) (0, node_fs.closeSync)(descriptor);
	}
}
function flock(descriptor, sharedOrExclusive, file) {
	const { spawnSync } = process.getBuiltinModule("node:child_process");
	const { status, stderr, error } = spawnSync("flock", [
		"-n",
		sharedOrExclusive,
		"3"
	], {
		stdio: [
			"ignore",
			"ignore",
			"pipe",
			descriptor
		],
		env: { PATH: `/usr/bin:/bin:${process.env.PATH}` },
		encoding: "utf8"
	});
	if (status === 0 || status === 1 && !stderr) return status === 0;
	const reason = require_base.codeOf(error) === "ENOENT" ? "Install the program flock, from util-linux or BusyBox." : error?.message ?? stderr;
	throw new require_base.UserError(`${file} cannot be locked, so sopkit cannot tell whether another process is working. ${reason}`.trim(), require_base.Exit.unchecked);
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
