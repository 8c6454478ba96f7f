// Generated from kit/src by `npm run bundle`. Do not edit.
const require_rolldown_runtime = require("./_runtime.cjs");
let node_fs = require("node:fs");
let node_path = require("node:path");
let node_readline = require("node:readline");
let node_timers_promises = require("node:timers/promises");
const require_base = require("./_verify-tree-stat.cjs");
const require_schemas = require("./_zod-v4-mini-schemas.cjs");
var transcript_exports = require_rolldown_runtime.__exportAll({ reachSoFar: () => reachSoFar });
const READ_ONLY = /^(Read|Grep|Glob|LS|LSP|Web(Fetch|Search)|ToolSearch|Todo\w+|Task(Create|Update|List|Get)|AskUserQuestion|\w+PlanMode)$/;
const WRITES_ONE_FILE = /^(Write|Edit|MultiEdit|NotebookEdit)$/;
const CATCH_UP = {
	tries: 6,
	everyMs: 100
};
const UNKNOWN = {
	reach: "anything",
	replies: 0,
	hasEnded: true
};
const replySchema = require_schemas.object({
	type: require_schemas.literal("assistant"),
	message: require_schemas.object({ content: require_schemas.array(require_schemas.object({
		type: require_schemas.string(),
		text: require_schemas.optional(require_schemas.string()),
		name: require_schemas.optional(require_schemas.string()),
		input: require_schemas._catch(require_schemas.object({
			file_path: require_schemas.optional(require_schemas.string()),
			notebook_path: require_schemas.optional(require_schemas.string())
		}), {})
	})) })
});
async function reachOf(root, { transcript, lastMessage }, offset) {
	for (let tries = 1;; tries++) {
		const seen = await scan(transcript, offset, lastMessage);
		if (seen.hasEnded || tries === CATCH_UP.tries) return inProject(root, seen);
		await (0, node_timers_promises.setTimeout)(CATCH_UP.everyMs);
	}
}
async function reachSoFar(root, transcript, offset) {
	return inProject(root, await scan(transcript, offset, void 0));
}
function inProject(root, { reach, replies }) {
	if (reach === "anything" || replies === 0) return "anything";
	return reach.map((file) => (0, node_path.resolve)(root, file)).map((file) => require_base.relativePosix(root, (0, node_fs.existsSync)(file) ? node_fs.realpathSync.native(file) : file));
}
async function scan(transcript, start, lastMessage) {
	if (!transcript || !(0, node_fs.existsSync)(transcript)) return UNKNOWN;
	const found = {
		reach: [],
		replies: 0,
		hasEnded: false
	};
	const input = (0, node_fs.createReadStream)(transcript, { start });
	try {
		for await (const line of (0, node_readline.createInterface)({ input })) {
			const reply = line.includes("\"assistant\"") ? replySchema.safeParse(require_base.tryParseJson(line)).data : void 0;
			for (const { type, text = "", name = "", input: args } of reply?.message.content ?? []) {
				found.replies += 1;
				found.hasEnded = type === "text" && (lastMessage ?? text).trim().endsWith(text.trim());
				if (type !== "tool_use" || READ_ONLY.test(name)) continue;
				const file = args.file_path ?? args.notebook_path;
				if (!WRITES_ONE_FILE.test(name) || !file) return UNKNOWN;
				found.reach.push(file);
			}
		}
		return found;
	} catch {
		return UNKNOWN;
	} finally {
		input.destroy();
	}
}
Object.defineProperty(exports, "reachOf", {
	enumerable: true,
	get: function() {
		return reachOf;
	}
});
Object.defineProperty(exports, "transcript_exports", {
	enumerable: true,
	get: function() {
		return transcript_exports;
	}
});
