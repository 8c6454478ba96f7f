// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_fs = require("node:fs");
const require_base = require("./_verify-tree-stat.cjs");
let node_path = require("node:path");
const require_files = require("./_verify-state-files.cjs");
const claudeCode = {
	readEvent,
	writeAnswer
};
function readEvent(name, { fields: payload, text }) {
	const common = {
		session: text("session_id") ?? "unknown",
		promptId: text("prompt_id"),
		transcript: text("transcript_path"),
		cwd: text("cwd") ?? process.cwd(),
		projectDir: process.env.CLAUDE_PROJECT_DIR || void 0
	};
	switch (name) {
		case "SessionStart": return {
			...common,
			kind: "session-start",
			envFile: process.env.CLAUDE_ENV_FILE
		};
		case "SessionEnd": return {
			...common,
			kind: "session-end"
		};
		case "UserPromptSubmit": return {
			...common,
			kind: "prompt",
			isNotice: /^\s*<task-notification>/.test(text("prompt") ?? "")
		};
		case "UserPromptExpansion": {
			const command = text("command_name")?.replace(/^sopkit:/, "") ?? "";
			const isAttended = process.env.CLAUDE_CODE_SESSION_ATTENDED !== "0";
			return {
				...common,
				kind: "slash-command",
				command,
				args: text("command_args") ?? "",
				isAttended
			};
		}
		case "ConfigChange": return {
			...common,
			kind: "settings-change",
			file: text("file_path")
		};
		case "Stop": {
			const hasWorkInFlight = (Array.isArray(payload.background_tasks) ? payload.background_tasks : []).some((task) => /agent|teammate|workflow/.test(String(Object(task).type)));
			const isPlanMode = payload.permission_mode === "plan";
			return {
				...common,
				kind: "stop",
				isPlanMode,
				hasWorkInFlight,
				lastMessage: text("last_assistant_message")
			};
		}
		default: return;
	}
}
function writeAnswer(name, { block, message, context }) {
	if (!block && !message && !context) return void 0;
	return {
		...block && {
			decision: "block",
			reason: block
		},
		...message && { systemMessage: message },
		...context && { hookSpecificOutput: {
			hookEventName: name,
			additionalContext: context
		} }
	};
}
function readPayload(input) {
	const fields = Object(require_base.tryParseJson(input.trim()));
	return {
		fields,
		text: (key) => typeof fields[key] === "string" && fields[key] || void 0
	};
}
function endIdleTurn(root, event) {
	const folder = require_base.stateFolder(root);
	const read = (file) => require_base.tryParseJson(require_base.readTextIfPresent(file));
	const file = require_files.turnFile(folder, event.session);
	const turn = read(file);
	if (!turn || turn.phase === "carried" || turn.blocks !== 0 || event.hasWorkInFlight) return false;
	const state = read((0, node_path.join)(folder, require_files.STATE_FILE));
	if (!(state?.debts?.length === 0 || Array.isArray(state?.reminded) && state.reminded.includes(event.session))) return false;
	if ((0, node_fs.readdirSync)((0, node_path.join)(folder, "turns")).map((name) => (0, node_path.join)(folder, "turns", name)).some((other) => other !== file && read(other)?.sessionEnded)) return false;
	const index = require_base.readStatIndex(folder);
	if (!index || index.tree !== turn.start || !require_base.isFresh(root, index)) return false;
	const transcriptOffset = event.transcript && require_base.statOf(event.transcript)?.size || 0;
	const closed = {
		...turn,
		phase: "closed",
		ownsAll: false,
		transcriptOffset,
		touchedAt: Date.now(),
		stoppedAt: Date.now()
	};
	require_base.writeAtomic(file, JSON.stringify(closed));
	return true;
}
async function respond(event) {
	const roots = await gatedRoots(event);
	switch (event.kind) {
		case "session-start":
			if (event.envFile) (0, node_fs.appendFileSync)(event.envFile, `export ${require_base.SESSION_VARIABLE}=${Date.now()}\n`);
			return joinAnswers(await forEach(roots, async (root) => (await Promise.resolve().then(() => require("./_hooks-session-start.cjs"))).greet(root)), joinAnswers(await flowNeeds(event), await openCards(roots, event)));
		case "session-end": return forEach(roots, async (root) => (await Promise.resolve().then(() => require("./_verify-turn-begin.cjs")).then((n) => n.begin_exports)).endSession(root, event));
		case "prompt": return forEach(roots, async (root) => (await Promise.resolve().then(() => require("./_verify-turn-begin.cjs")).then((n) => n.begin_exports)).beginTurn(root, event));
		case "stop": return joinAnswers(await forEach(roots, (root) => stop(root, roots, event)), await waitingRuns(event));
		case "slash-command": return event.command.startsWith("sop-") ? (await Promise.resolve().then(() => require("./_hooks-slash-command.cjs"))).recordDecision(event) : {};
		case "settings-change": return forEach(roots.slice(0, 1), async (root) => (await Promise.resolve().then(() => require("./_hooks-settings-change.cjs"))).guardSettings(root, event));
	}
}
async function stop(root, roots, event) {
	if (endIdleTurn(root, event)) return void 0;
	(await Promise.resolve().then(() => require("./_system-code-cache.cjs"))).cacheCompiledCode("stop");
	return (await Promise.resolve().then(() => require("./_hooks-stop.cjs"))).checkTurn(root, roots, event);
}
async function gatedRoots({ projectDir, cwd }) {
	const home = projectDir === void 0 ? void 0 : require_base.findBootstrappedRoot(projectDir);
	let visited = cwd === projectDir ? home : require_base.findBootstrappedRoot(cwd);
	if (home && visited !== home) visited = (await Promise.resolve().then(() => require("./_hooks-worktree.cjs"))).gateWorktree(home, cwd) ?? visited;
	return [...new Set([home, visited])].filter((root) => root !== void 0);
}
async function waitingRuns({ cwd, session }) {
	const root = require_base.findProjectRoot((0, node_fs.existsSync)(cwd) ? cwd : void 0);
	if (!(0, node_fs.existsSync)((0, node_path.join)(root, ".sopkit", "pending"))) return {};
	return { message: (await Promise.resolve().then(() => require("./_hooks-waiting-runs.cjs"))).untoldRuns(root, session) };
}
async function flowNeeds({ cwd }) {
	const root = require_base.findProjectRoot((0, node_fs.existsSync)(cwd) ? cwd : void 0);
	return (0, node_fs.existsSync)((0, node_path.join)(root, "sops")) ? (await Promise.resolve().then(() => require("./_hooks-flow-needs.cjs"))).tellFlowNeeds(root) : {};
}
async function openCards([gated], { cwd }) {
	const root = gated ?? require_base.findProjectRoot((0, node_fs.existsSync)(cwd) ? cwd : void 0);
	if (![(0, node_path.join)(".sopkit", "handoff"), ...gated ? require_base.CARD_NAMES : []].some((mark) => (0, node_fs.existsSync)((0, node_path.join)(root, mark)))) return {};
	return { context: (await Promise.resolve().then(() => require("./_handoff-offer.cjs"))).offerCards(root) };
}
async function forEach(roots, handle) {
	let answer = {};
	for (const root of roots) answer = joinAnswers(answer, await handle(root) ?? {});
	return answer;
}
function joinAnswers(a, b) {
	const both = (key) => [a[key], b[key]].filter(Boolean).join("\n") || void 0;
	return {
		block: a.block ?? b.block,
		message: both("message"),
		context: both("context")
	};
}
const [name = "", hostName] = process.argv.slice(2);
let host = claudeCode;
let payload = readPayload("");
let event;
let hasAnswered = false;
function print(answer) {
	if (hasAnswered) return;
	const output = host.writeAnswer(name, answer, payload);
	if (output) process.stdout.write(`${JSON.stringify(output)}\n`);
	hasAnswered = true;
}
function admit(error) {
	print({ message: `sopkit ${(event ? event.kind === "stop" : name === "Stop") ? "could not check this turn, so it is unverified" : `failed in its ${name} hook`}. ${require_base.messageOf(error)}` });
}
async function findHost(wanted) {
	const found = (await Promise.resolve().then(() => require("./_hooks-hosts.cjs"))).HOSTS[wanted];
	if (!found) throw new Error(`There is no host "${wanted}". \`sopkit update --apply\` rewrites the wiring.`);
	return found;
}
async function main() {
	payload = readPayload((0, node_fs.readFileSync)(0, "utf8"));
	if (hostName) host = await findHost(hostName);
	event = host.readEvent(name, payload);
	const answer = event ? await respond(event) : {};
	const message = answer.message && (await Promise.resolve().then(() => require("./_system-kit.cjs")).then((n) => n.kit_exports)).withCommandHint(answer.message);
	print({
		...answer,
		message
	});
}
process.on("uncaughtException", (error) => {
	admit(error);
	process.exit(0);
});
main().catch(admit);
exports.claudeCode = claudeCode;
