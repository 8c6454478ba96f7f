// Generated from kit/src by `npm run bundle`. Do not edit.
const require_rolldown_runtime = require("./_runtime.cjs");
const require_process = require("./_system-process.cjs");
var command_exports = require_rolldown_runtime.__exportAll({
	captureCommand: () => captureCommand,
	describeStop: () => describeStop
});
const KEPT_BYTES = 4194304;
function whyNotAllowed(command, allow) {
	const [program = ""] = command;
	const entries = allow.map((entry) => entry === program ? [entry] : entry.trim().split(/\s+/));
	if (entries.some((words) => words.every((word, at) => word === command[at]))) return void 0;
	const near = entries.filter(([first]) => first === program);
	return `"${command.slice(0, Math.max(1, ...near.map((words) => words.length))).join(" ")}" is not in "allow" in sopkit.json${near.length > 0 ? `, which has only ${near.map((words) => `"${words.join(" ")}"`).join(", ")}` : ""}. A person can add it there.`;
}
async function captureCommand(command, options) {
	if (command.some((argument) => argument.includes("\0"))) return {
		ending: {
			kind: "not-started",
			reason: "an argument holds a NUL character"
		},
		tail: ""
	};
	const streams = {
		stdout: new Capture(),
		stderr: new Capture()
	};
	const { tail, ...ending } = await require_process.runProgram({
		...options,
		command,
		onOutput: (chunk, stream) => streams[stream].add(chunk)
	});
	if (ending.kind !== "exited") return {
		ending,
		tail
	};
	const { stdout, stderr } = streams;
	const output = {
		command: [...command],
		exit: ending.code,
		stdout: stdout.text(),
		stderr: stderr.text()
	};
	if (stdout.dropped || stderr.dropped) output.truncated = true;
	return {
		ending,
		tail,
		output,
		isStdoutCut: stdout.dropped
	};
}
function describeStop(ending, timeoutMs) {
	if (ending.kind !== "timed-out") return require_process.describeEnding(ending);
	return `did not finish in ${timeoutMs / 1e3} s and was stopped. If it needs longer, raise the step's timeout`;
}
var Capture = class {
	dropped = false;
	#start = [];
	#end = [];
	#startBytes = 0;
	#endBytes = 0;
	add(chunk) {
		if (this.#startBytes < KEPT_BYTES) {
			this.#start.push(chunk);
			this.#startBytes += chunk.length;
			return;
		}
		this.#end.push(chunk);
		this.#endBytes += chunk.length;
		while (this.#endBytes > KEPT_BYTES) {
			this.#endBytes -= this.#end.shift()?.length ?? 0;
			this.dropped = true;
		}
	}
	text() {
		return Buffer.concat([
			...this.#start,
			Buffer.from(this.dropped ? "\n…\n" : ""),
			...this.#end
		]).toString();
	}
};
Object.defineProperty(exports, "captureCommand", {
	enumerable: true,
	get: function() {
		return captureCommand;
	}
});
Object.defineProperty(exports, "command_exports", {
	enumerable: true,
	get: function() {
		return command_exports;
	}
});
Object.defineProperty(exports, "describeStop", {
	enumerable: true,
	get: function() {
		return describeStop;
	}
});
Object.defineProperty(exports, "whyNotAllowed", {
	enumerable: true,
	get: function() {
		return whyNotAllowed;
	}
});
