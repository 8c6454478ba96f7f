// Generated from kit/src by `npm run bundle`. Do not edit.
let node_util = require("node:util");
const require_config = require("./_config-config.cjs");
const require_host_settings = require("./_config-host-settings.cjs");
require("./_verify-tree-stat.cjs");
const require_hash = require("./_system-hash.cjs");
const require_source = require("./_verify-source.cjs");
const ACCEPTED_FILE = "sopkit.accepted.json";
const DRIVES_TESTS = /(^|\/)(package\.json|(GNUm|m|M)akefile)$/;
const ASKS_IF_TESTED = /cfg!\(test\)|#\[cfg\(not\(test\)\)\]|testing\.Testing\(\)|"test\.v"|['"](pytest|unittest)['"] (not )?in sys\.modules|PYTEST_(CURRENT_TEST|VERSION)|env\.(VITEST|JEST_WORKER_ID|NODE_TEST_CONTEXT)\b/g;
async function checkPolicy(edits, { config, suites }, isBranch = false) {
	const commands = suites.flatMap(({ config: { command, args, cwd }, isCheck }) => command ? [{
		command: [command, ...args].join(" "),
		cwd,
		isCheck
	}] : []);
	const { loosened, drivers } = commands.length > 0 || edits.all.some(({ path }) => DRIVES_TESTS.test(path)) ? (await Promise.resolve().then(() => require("./_verify-rules-commands.cjs"))).compareCommands(edits, commands) : {
		loosened: new Map(),
		drivers: []
	};
	for (const change of edits.all) {
		const how = loosening(change, config, isBranch) ?? (edits.productSide.includes(change) && testDetection(change));
		if (how) loosened.set(change.path, how);
	}
	return {
		findings: [...loosened].map(([file, how]) => ({
			kind: "policy",
			summary: `${file} ${how}.`,
			file,
			at: file,
			marks: [require_hash.shortHash(how)]
		})),
		drivers
	};
}
function testDetection({ path, kind, before, after }) {
	const questions = (text) => text?.replace(/^\s*(\/\/|# |\*).*/gm, "").match(ASKS_IF_TESTED) ?? [];
	const now = kind === "edited" && require_source.isSourceFile(path) && !/[.-]config\.\w+$/.test(path) ? questions(after()) : [];
	return now.length > 0 && questions(before()).length === 0 ? `now asks whether it is under test (\`${now[0]}\`), so tests may not run the code that users do` : void 0;
}
function loosening(change, held, isBranch) {
	if (change.path === "sopkit.json") return configLoosening(change.after(), held);
	if (change.path === "sopkit.accepted.json" && !isBranch) return "was edited, and only a person may accept a finding";
	if (require_host_settings.HOST_SETTINGS.includes(change.path)) return require_host_settings.disablesHooks(change.after()) && !require_host_settings.disablesHooks(change.before()) ? "now turns sopkit's hooks off" : void 0;
}
function configLoosening(text, held) {
	if (text === void 0) return "was deleted, which would turn the gate off";
	let config;
	try {
		config = require_config.parseConfig(text);
	} catch {
		return "is no longer valid";
	}
	const [was, is] = [held.verify, config.verify];
	const keepsAll = (these, those) => these.every((one) => those.some((other) => (0, node_util.isDeepStrictEqual)(one, other)));
	const loosened = Object.entries({
		"verify.suites": !keepsAll(was.suites, is.suites),
		"verify.checks": !keepsAll(Object.entries(was.checks), Object.entries(is.checks)),
		"verify.coverage": is.coverage.changedLines < was.coverage.changedLines || is.coverage.slack > was.coverage.slack || !keepsAll(is.coverage.exclude, was.coverage.exclude),
		"verify.timeout": is.timeout < was.timeout,
		...Object.fromEntries(Object.keys({
			...config,
			...held
		}).filter((key) => key !== "$schema" && key !== "verify").map((key) => [key, !(0, node_util.isDeepStrictEqual)(config[key], held[key])])),
		allow: !keepsAll(config.allow, held.allow)
	}).filter(([, isLoosened]) => isLoosened);
	if (loosened.length === 0) return void 0;
	return `was loosened: ${loosened.map(([key]) => `${key} is now ${JSON.stringify(valueAt(config, key)) ?? "unset"}`).join("; ")}`;
}
function valueAt(config, key) {
	return key.split(".").reduce((value, name) => value[name], config);
}
Object.defineProperty(exports, "ACCEPTED_FILE", {
	enumerable: true,
	get: function() {
		return ACCEPTED_FILE;
	}
});
Object.defineProperty(exports, "checkPolicy", {
	enumerable: true,
	get: function() {
		return checkPolicy;
	}
});
