// Generated from kit/src by `npm run bundle`. Do not edit.
const require_errors = require("./_system-errors.cjs");
const AGENT_VARIABLES = [
	"CLAUDECODE",
	"AI_AGENT",
	"CODEX_THREAD_ID",
	"CODEX_SANDBOX",
	"GEMINI_CLI",
	"CURSOR_AGENT"
];
function startedByAgent() {
	return AGENT_VARIABLES.some((name) => process.env[name]);
}
const SESSION_VARIABLE = "SOPKIT_SESSION_STARTED";
function sessionStartedAt() {
	return Number(process.env["SOPKIT_SESSION_STARTED"]) || void 0;
}
function personAtTerminal() {
	return !startedByAgent() && process.stdin.isTTY === true;
}
function requirePerson(action, slashCommand) {
	if (personAtTerminal()) return;
	throw new require_errors.UserError(`Only a person can ${action}. They can type ${slashCommand} in Claude Code, or run this command in their own terminal.`);
}
Object.defineProperty(exports, "SESSION_VARIABLE", {
	enumerable: true,
	get: function() {
		return SESSION_VARIABLE;
	}
});
Object.defineProperty(exports, "personAtTerminal", {
	enumerable: true,
	get: function() {
		return personAtTerminal;
	}
});
Object.defineProperty(exports, "requirePerson", {
	enumerable: true,
	get: function() {
		return requirePerson;
	}
});
Object.defineProperty(exports, "sessionStartedAt", {
	enumerable: true,
	get: function() {
		return sessionStartedAt;
	}
});
Object.defineProperty(exports, "startedByAgent", {
	enumerable: true,
	get: function() {
		return startedByAgent;
	}
});
