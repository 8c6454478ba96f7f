// Generated from kit/src by `npm run bundle`. Do not edit.
let node_fs = require("node:fs");
const require_package = require("./_package.cjs");
const require_base = require("./_base.cjs");
const require_code_cache = require("./_system-code-cache.cjs");
const require_suggest = require("./_system-suggest.cjs");
let node_util = require("node:util");
const COMMON_OPTIONS = {
	json: { help: "Print the result as JSON" },
	help: { help: "Show this help" }
};
function overview(listings) {
	return [
		"Usage: sopkit COMMAND [OPTIONS]",
		table(listings.map(({ name, summary }) => [name, summary])),
		"Run `sopkit COMMAND --help` for its options."
	].join("\n\n");
}
function usage(name, command) {
	return [
		"Usage: sopkit",
		name,
		...command.arguments ?? [],
		"[OPTIONS]"
	].join(" ");
}
function commandHelp({ name, summary }, command) {
	const rows = Object.entries({
		...command.options,
		...COMMON_OPTIONS
	}).map(([flag, { help, value }]) => [value ? `--${flag} ${value}` : `--${flag}`, help]);
	return [
		usage(name, command),
		`${summary}.`,
		table(rows)
	].join("\n\n");
}
function table(rows) {
	const width = Math.max(...rows.map(([term]) => term.length));
	return rows.map(([term, meaning]) => `  ${term.padEnd(width)}  ${meaning}`).join("\n");
}
function parseArguments(name, command, argv) {
	const known = {
		...command.options,
		...COMMON_OPTIONS
	};
	const refuse = (problem) => {
		throw new require_base.UserError(`${problem.trim()}\n${usage(name, command)}`);
	};
	const options = Object.fromEntries(Object.entries(known).map(([flag, { value, repeats }]) => [flag, {
		type: value ? "string" : "boolean",
		multiple: repeats === true
	}]));
	const { values, positionals, tokens } = (0, node_util.parseArgs)({
		args: argv,
		options,
		strict: false,
		tokens: true
	});
	for (const token of tokens) {
		if (token.kind !== "option") continue;
		const option = Object.hasOwn(known, token.name) ? known[token.name] : void 0;
		const flags = Object.keys(known).map((flag) => `--${flag}`);
		const lacksValue = token.value === void 0 || !token.inlineValue && token.value.startsWith("--");
		if (!option) refuse(`Unknown option ${token.rawName}. ${require_suggest.suggest(token.rawName, flags)}`);
		else if (option.value && lacksValue) refuse(`${token.rawName} needs a value: ${token.rawName} ${option.value}`);
		else if (!option.value && token.value !== void 0) refuse(`${token.rawName} takes no value.`);
	}
	const wanted = command.arguments ?? [];
	const missing = wanted[positionals.length];
	if (missing && !missing.startsWith("[")) refuse(`${missing} is missing.`);
	if (positionals.length > wanted.length && !wanted.at(-1)?.includes("...")) refuse(`Unexpected argument "${positionals[wanted.length]}". Quote an argument that has spaces.`);
	return [positionals, values];
}
function listing(name, summary, load) {
	return {
		name,
		summary,
		load
	};
}
const COMMANDS = [
	listing("demo", "Run a bundled SOP on bundled input", () => Promise.resolve().then(() => require("./_cli-commands-demo.cjs"))),
	listing("run", "Check, draw or run an SOP", () => Promise.resolve().then(() => require("./_cli-commands-run.cjs"))),
	listing("submit", "Hand in the answer to an agent step (FILE may be -), and go on", () => Promise.resolve().then(() => require("./_cli-commands-submit.cjs"))),
	listing("resume", "Go on with a run that failed, was interrupted or has been decided", () => Promise.resolve().then(() => require("./_cli-commands-resume.cjs"))),
	listing("cancel", "Stop a run for good", () => Promise.resolve().then(() => require("./_cli-commands-cancel.cjs"))),
	listing("approve", "Approve the step that waits, or the finished DRAFT", () => Promise.resolve().then(() => require("./_cli-commands-approve.cjs"))),
	listing("reject", "Reject a run, or send its work back", () => Promise.resolve().then(() => require("./_cli-commands-reject.cjs"))),
	listing("report", "Write the account of a run, or draw an SOP", () => Promise.resolve().then(() => require("./_cli-commands-report.cjs"))),
	listing("export", "Copy out a run’s documents, marked as approved or as a DRAFT", () => Promise.resolve().then(() => require("./_cli-commands-export.cjs"))),
	listing("edit", "Connect, disconnect or rename steps in an SOP’s file", () => Promise.resolve().then(() => require("./_cli-commands-edit.cjs"))),
	listing("mcp", "Serve SOPs and the gate to an agent over MCP, on standard input and output", () => Promise.resolve().then(() => require("./_cli-commands-mcp.cjs"))),
	listing("serve", "Show runs, SOPs and the gate on a local page, and listen for triggers", () => Promise.resolve().then(() => require("./_cli-commands-serve.cjs"))),
	listing("trigger", "Start runs from events, read as JSON lines", () => Promise.resolve().then(() => require("./_cli-commands-trigger.cjs"))),
	listing("prune", "Remove old finished runs", () => Promise.resolve().then(() => require("./_cli-commands-prune.cjs"))),
	listing("test", "Run the saved cases of SOPs and tools, or one step; save a run as a case", () => Promise.resolve().then(() => require("./_cli-commands-test.cjs"))),
	listing("audit", "Report the weak points of SOPs, each with its evidence", () => Promise.resolve().then(() => require("./_cli-commands-audit.cjs"))),
	listing("new-skill", "Scaffold a tool, its SKILL.md and a case", () => Promise.resolve().then(() => require("./_cli-commands-new-skill.cjs"))),
	listing("export-skill", "Make an SOP or a tool triggerable in conversation", () => Promise.resolve().then(() => require("./_cli-commands-export-skill.cjs"))),
	listing("call", "Run one tool by itself, outside any SOP", () => Promise.resolve().then(() => require("./_cli-commands-call.cjs"))),
	listing("import", "Write another system's procedures as SOPs", () => Promise.resolve().then(() => require("./_cli-commands-import.cjs")).then((n) => n.import_exports)),
	listing("handoff init", "Write a handoff card, with what sopkit knows filled in", () => Promise.resolve().then(() => require("./_cli-commands-handoff-init.cjs"))),
	listing("handoff check", "Check a card, and its claims against the gate", () => Promise.resolve().then(() => require("./_cli-commands-handoff-check.cjs"))),
	listing("handoff status", "Show a card's state, last event and next action", () => Promise.resolve().then(() => require("./_cli-commands-handoff-status.cjs"))),
	listing("bootstrap", "Set a project up: detect its tests and record the baseline", () => Promise.resolve().then(() => require("./_cli-commands-bootstrap.cjs"))),
	listing("verify", "Run the regression gate by hand or in CI", () => Promise.resolve().then(() => require("./_cli-commands-verify.cjs"))),
	listing("mutate", "Plant bugs in the code, and show those that no test notices", () => Promise.resolve().then(() => require("./_cli-commands-mutate.cjs"))),
	listing("explain", "Give the agent's reason for a change to the tests", () => Promise.resolve().then(() => require("./_cli-commands-explain.cjs"))),
	listing("accept", "Accept what is listed as unverified", () => Promise.resolve().then(() => require("./_cli-commands-accept.cjs"))),
	listing("install", "Wire the skills, MCP server and hooks into an agent host", () => Promise.resolve().then(() => require("./_cli-commands-install.cjs"))),
	listing("link", "Put sopkit on your PATH, in a way that lasts through updates", () => Promise.resolve().then(() => require("./_cli-commands-link.cjs"))),
	listing("update", "Say whether the CLI, the plugin and the wiring are in step", () => Promise.resolve().then(() => require("./_cli-commands-update.cjs"))),
	listing("doctor", "Check the set-up, and whether the hook has fired", () => Promise.resolve().then(() => require("./_cli-commands-doctor.cjs"))),
	listing("status", "Show the gate and the runs, or one run", () => Promise.resolve().then(() => require("./_cli-commands-status.cjs")).then((n) => n.status_exports))
];
const plain = (text) => ({
	text,
	json: { text }
});
async function dispatch(argv) {
	const [first = "help"] = argv;
	if (first === "--version" || first === "-v") return {
		text: require_package.version,
		json: { version: require_package.version }
	};
	if (first === "help" && argv[1]) return dispatch([...argv.slice(1), "--help"]);
	if ([
		"help",
		"--help",
		"-h"
	].includes(first)) return plain(overview(COMMANDS));
	const wantsHelp = argv.includes("--help") || argv.includes("-h");
	const listing = COMMANDS.find(({ name }) => name.split(" ").every((word, index) => word === argv[index]));
	if (!listing) {
		const group = COMMANDS.filter(({ name }) => name.startsWith(`${first} `));
		if (group.length > 0 && wantsHelp) return plain(overview(group));
		if (group.length > 0) throw new require_base.UserError(`"${first}" needs one of these subcommands.\n${overview(group)}`);
		const names = COMMANDS.map(({ name }) => name);
		throw new require_base.UserError(`Unknown command "${first}". ${require_suggest.suggest(first, names) || "Run `sopkit --help` for the list."}`);
	}
	require_code_cache.cacheCompiledCode(argv.includes("--plan") ? "plan" : first);
	const { command } = await listing.load();
	if (wantsHelp) return plain(commandHelp(listing, command));
	if (require_base.startedByAgent() && !require_base.canWriteState()) (await Promise.resolve().then(() => require("./_config-state-copy.cjs")).then((n) => n.state_copy_exports)).useStateCopy(require_base.findProjectRoot());
	return command.run(...parseArguments(listing.name, command, argv.slice(listing.name.split(" ").length)));
}
function explainFailure(error) {
	if (error instanceof require_base.UserError) return {
		message: error.message,
		exitCode: error.exitCode
	};
	if (error instanceof Error && "syscall" in error) return {
		message: error.message,
		exitCode: require_base.Exit.failed
	};
	const detail = error instanceof Error ? error.stack : require_base.messageOf(error);
	return {
		message: `This is a fault in sopkit ${require_package.version}. Please report it.\n${detail}`,
		exitCode: require_base.Exit.fault
	};
}
function print(text) {
	process.stdout.on("error", (error) => {
		if (require_base.codeOf(error) !== "EPIPE") throw error;
	});
	if (text) process.stdout.write(`${text}\n`);
}
async function forReader(text) {
	return process.stdout.isTTY ? (await Promise.resolve().then(() => require("./_system-kit.cjs")).then((n) => n.kit_exports)).withCommandHint(text) : text;
}
async function main(argv) {
	const asJson = argv.includes("--json");
	try {
		const reply = await dispatch(argv);
		if (reply) print(asJson ? JSON.stringify(reply.json, null, 2) : await forReader(reply.text));
		return reply?.exitCode ?? require_base.Exit.done;
	} catch (error) {
		const { message, exitCode } = explainFailure(error);
		if (asJson) print(JSON.stringify({ error: message }, null, 2));
		(0, node_fs.writeSync)(2, `sopkit: ${await forReader(message)}\n`);
		return exitCode;
	}
}
main(process.argv.slice(2)).then((exitCode) => {
	process.exitCode = exitCode;
});
