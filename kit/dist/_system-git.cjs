// Generated from kit/src by `npm run bundle`. Do not edit.
function gitBytes(cwd, args, input) {
	const { spawnSync } = process.getBuiltinModule("node:child_process");
	const { status, stdout } = spawnSync("git", ["--no-optional-locks", ...args], {
		cwd,
		input,
		maxBuffer: Number.POSITIVE_INFINITY,
		windowsHide: true
	});
	return status === 0 ? stdout : void 0;
}
function git(cwd, args, input) {
	return gitBytes(cwd, args, input)?.toString().trimEnd();
}
function gitList(cwd, args, input) {
	return (gitBytes(cwd, args, input)?.toString() ?? "").split(args.includes("-z") ? "\0" : "\n").filter(Boolean);
}
Object.defineProperty(exports, "git", {
	enumerable: true,
	get: function() {
		return git;
	}
});
Object.defineProperty(exports, "gitBytes", {
	enumerable: true,
	get: function() {
		return gitBytes;
	}
});
Object.defineProperty(exports, "gitList", {
	enumerable: true,
	get: function() {
		return gitList;
	}
});
