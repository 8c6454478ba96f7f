// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_fs = require("node:fs");
let node_readline = require("node:readline");
let node_timers_promises = require("node:timers/promises");
const require_base = require("./_base.cjs");
const require_schemas = require("./_zod-v4-mini-schemas.cjs");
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
async function readReach(file, offset, ending) {
	for (let tries = 1;; tries++) {
		const { reach, replies, hasEnded } = await scan(file, offset, ending?.lastMessage);
		if (!ending || hasEnded) return replies === 0 ? "anything" : reach;
		if (tries === CATCH_UP.tries) return "anything";
		await (0, node_timers_promises.setTimeout)(CATCH_UP.everyMs);
	}
}
async function scan(transcript, start, lastMessage) {
	if (!(0, node_fs.existsSync)(transcript)) return UNKNOWN;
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
exports.readReach = readReach;
