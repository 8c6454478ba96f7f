// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_main = require("./_hooks-main.cjs");
let node_fs = require("node:fs");
const require_base = require("./_base.cjs");
const require_kit = require("./_system-kit.cjs");
const require_hermes = require("./_config-hermes.cjs");
function inTerminal(message) {
	return message.replace(/\/sop-(accept|approve|reject|link)\b/g, (_, verb) => `${require_kit.terminalCommand()} ${verb}`);
}
function forTerminal(answer) {
	return {
		...answer,
		message: answer.message && inTerminal(answer.message)
	};
}
function relay(message) {
	return `Give the user this message, word for word:\n${inTerminal(message)}`;
}
const noteFile = (session) => require_base.stateHome("notes", require_base.sessionFileName(session));
function keepNote(session, text) {
	require_base.writeAtomic(noteFile(session), text, 384);
}
function takeNote(session) {
	const text = require_base.readTextIfPresent(noteFile(session));
	if (text !== void 0) (0, node_fs.rmSync)(noteFile(session), { force: true });
	return text;
}
const codex = {
	readEvent(name, { text }) {
		const common = {
			session: text("session_id") ?? "unknown",
			promptId: text("turn_id"),
			cwd: text("cwd") ?? process.cwd(),
			projectDir: void 0
		};
		switch (name) {
			case "SessionStart": return {
				...common,
				kind: "session-start"
			};
			case "SessionEnd": return {
				...common,
				kind: "session-end"
			};
			case "UserPromptSubmit": return {
				...common,
				kind: "prompt",
				isNotice: false,
				text: text("prompt")
			};
			case "Stop": return {
				...common,
				kind: "stop",
				isPlanMode: text("permission_mode") === "plan",
				lastMessage: text("last_assistant_message")
			};
			default: return;
		}
	},
	writeAnswer(name, answer, payload) {
		return require_main.claudeCode.writeAnswer(name, forTerminal(answer), payload);
	}
};
const sessionOf$1 = ({ text }) => text("conversation_id") ?? text("session_id") ?? "unknown";
const cursor = {
	readEvent(name, payload) {
		const { fields, text } = payload;
		const folders = [fields.workspace_roots, process.env.CURSOR_PROJECT_DIR].flat().filter((folder) => typeof folder === "string");
		const [projectDir = folders[0], cwd = projectDir] = folders.filter((folder) => require_base.findBootstrappedRoot(folder));
		if (!cwd) return void 0;
		const common = {
			session: sessionOf$1(payload),
			cwd,
			projectDir
		};
		switch (name) {
			case "sessionStart": return {
				...common,
				kind: "session-start",
				withholdsReplies: true
			};
			case "sessionEnd": return {
				...common,
				kind: "session-end"
			};
			case "beforeSubmitPrompt": return {
				...common,
				kind: "prompt",
				isNotice: false,
				text: text("prompt")
			};
			case "stop":
				if (text("status") === "aborted" || text("status") === "error") return void 0;
				return {
					...common,
					kind: "stop",
					isPlanMode: false
				};
			default: return;
		}
	},
	writeAnswer(name, { block, message, context }, payload) {
		if (name === "beforeSubmitPrompt") return { continue: true };
		if (name === "sessionStart") {
			const text = [context, message && relay(message)].filter(Boolean).join("\n");
			return text ? { additional_context: text } : void 0;
		}
		if (name !== "stop") return void 0;
		const session = sessionOf$1(payload);
		const hasJustRelayed = takeNote(session) !== void 0;
		if (block) return { followup_message: [block, message && relay(message)].filter(Boolean).join("\n\n") };
		if (!message || hasJustRelayed) return void 0;
		keepNote(session, message);
		return { followup_message: `${relay(message)}\nDo nothing else, and change no file.` };
	}
};
const gemini = {
	readEvent(name, { text }) {
		const common = {
			session: text("session_id") ?? "unknown",
			cwd: text("cwd") ?? process.cwd(),
			projectDir: process.env.GEMINI_PROJECT_DIR || void 0
		};
		switch (name) {
			case "SessionStart": return {
				...common,
				kind: "session-start"
			};
			case "SessionEnd": return {
				...common,
				kind: "session-end"
			};
			case "BeforeAgent": return {
				...common,
				kind: "prompt",
				isNotice: false,
				text: text("prompt")
			};
			case "AfterAgent": return {
				...common,
				kind: "stop",
				isPlanMode: false,
				lastMessage: text("prompt_response")
			};
			default: return;
		}
	},
	writeAnswer(name, answer, payload) {
		const output = require_main.claudeCode.writeAnswer(name, forTerminal(answer), payload);
		return answer.block ? {
			...output,
			decision: "deny"
		} : output;
	}
};
const GATE_SHARE = .75;
const sessionOf = ({ text }) => text("session_id") ?? "unknown";
const HOSTS = {
	claude: require_main.claudeCode,
	codex,
	gemini,
	cursor,
	hermes: {
		readEvent(name, payload) {
			const common = {
				session: sessionOf(payload),
				cwd: payload.text("cwd") ?? process.cwd(),
				projectDir: void 0
			};
			const mostSeconds = Math.floor(require_hermes.hermesPatience() * GATE_SHARE) || 1;
			const { final_response, assistant_response } = Object(payload.fields.extra);
			const stop = {
				kind: "stop",
				isPlanMode: false,
				mostSeconds,
				lastMessage: [final_response, assistant_response].find((reply) => typeof reply === "string")
			};
			switch (name) {
				case "on_session_start": return {
					...common,
					kind: "session-start"
				};
				case "on_session_finalize": return {
					...common,
					kind: "session-end"
				};
				case "pre_llm_call": return {
					...common,
					kind: "prompt",
					isNotice: false
				};
				case "pre_verify": return {
					...common,
					...stop
				};
				case "post_llm_call": return {
					...common,
					...stop,
					cannotBlock: true
				};
				default: return;
			}
		},
		writeAnswer(name, { block, message, context }, payload) {
			const session = sessionOf(payload);
			const text = [
				takeNote(session),
				context,
				message && relay(message)
			].filter(Boolean).join("\n");
			if (name === "pre_llm_call") return text ? { context: text } : void 0;
			if (text && name !== "on_session_finalize") keepNote(session, text);
			return block ? {
				action: "continue",
				message: block
			} : void 0;
		}
	}
};
exports.HOSTS = HOSTS;
