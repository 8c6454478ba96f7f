// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_config = require("./_config-config.cjs");
const require_local_folder = require("./_config-local-folder.cjs");
const require_base = require("./_verify-tree-stat.cjs");
const require_policy = require("./_config-policy.cjs");
const require_kit = require("./_system-kit.cjs");
const require_by_hand = require("./_verify-by-hand.cjs");
const require_survey = require("./_verify-detection-survey.cjs");
const require_walk = require("./_verify-tree-walk.cjs");
const require_text = require("./_system-text.cjs");
const require_command = require("./_cli-command.cjs");
const require_progress = require("./_cli-progress.cjs");
const SCHEMA_FILE = "sopkit.schema.json";
async function bootstrap(folder, options) {
	if (!(0, node_fs.statSync)(folder, { throwIfNoEntry: false })?.isDirectory()) throw new require_base.UserError(`${folder} is not a folder. Give --project the root of your project.`);
	if (options.junit && !options.testCommand) throw new require_base.UserError("--junit goes with --test-command.");
	const root = node_fs.realpathSync.native(folder);
	const result = {
		root,
		created: [],
		kept: [],
		baseline: void 0
	};
	const existing = require_policy.readPolicyFile(root);
	if (existing !== void 0 && options.testCommand && !existing.includes(JSON.stringify(options.testCommand))) throw new require_base.UserError(`${require_base.CONFIG_FILE} is there already, and bootstrap overwrites nothing. Put the command in it, under verify.suites.`);
	const inForce = require_policy.policyInForce(root);
	const text = inForce ?? existing ?? await draftConfig(root, options);
	require_config.parseConfig(text);
	if (existing === void 0) (0, node_fs.writeFileSync)((0, node_path.join)(root, require_base.CONFIG_FILE), text, { flag: "wx" });
	(existing === void 0 ? result.created : result.kept).push(require_base.CONFIG_FILE);
	if (inForce === void 0 && existing !== void 0) require_policy.writeHeldPolicy(root, { text: onlyTheGate(existing) });
	else if (require_policy.readHeldPolicy(root)?.text !== text) require_policy.writeHeldPolicy(root, { text });
	if (!(0, node_fs.existsSync)((0, node_path.join)(root, "sops")) && existing === void 0 && inForce === void 0) {
		(0, node_fs.cpSync)(require_kit.pluginFile("kit", "templates", "starter"), (0, node_path.join)(root, require_base.SOPS_FOLDER), { recursive: true });
		result.created.push(`${require_base.SOPS_FOLDER}/`);
	}
	require_base.writeAtomic((0, node_path.join)(require_local_folder.ensureLocalFolder(root), SCHEMA_FILE), require_base.readText(require_kit.pluginFile("kit", "schemas", SCHEMA_FILE)));
	return {
		...result,
		baseline: await require_by_hand.recordFirstBaseline(root, options.onProgress)
	};
}
async function draftConfig(root, { testCommand, junit }) {
	const suites = testCommand ? [{
		command: testCommand,
		junit
	}] : await require_survey.detectSuites(root, require_walk.walk(root, require_base.stateFolder(root)).found.keys());
	return `${JSON.stringify({
		$schema: `./${require_base.LOCAL_FOLDER}/${SCHEMA_FILE}`,
		verify: { suites },
		allow: []
	}, null, 2)}\n`;
}
function onlyTheGate(text) {
	return JSON.stringify({ verify: require_config.parseConfig(text).verify });
}
const command = require_command.defineCommand({
	options: {
		project: {
			value: "DIR",
			help: "The project to set up (default: this folder)"
		},
		"test-command": {
			value: "COMMAND",
			help: "Use this command in place of a detected runner"
		},
		junit: {
			value: "GLOB",
			help: "Where that command writes JUnit XML"
		}
	},
	async run(_, { project = ".", "test-command": testCommand, junit }) {
		const result = await require_progress.withProgress((onProgress) => bootstrap(project, {
			testCommand,
			junit,
			onProgress
		}));
		return {
			text: describe(result),
			json: result
		};
	}
});
function describe({ root, created, kept, baseline }) {
	return [
		`sopkit is set up in ${root}.`,
		created.length > 0 && `Created ${created.join(" and ")}.`,
		kept.length > 0 && `Kept ${kept.join(" and ")}.`,
		...baseline ? describeBaseline(baseline) : ["Kept the baseline."],
		"With the plugin installed, the gate now checks every turn. `sopkit verify` is the same check by hand."
	].filter(Boolean).join("\n");
}
function describeBaseline({ tests, suites, already_red: red, unchecked, notices }) {
	if (suites.length === 0) return ["No tests were found. The gate will look again whenever the project changes."];
	const count = tests.passed + tests.failed + tests.skipped;
	const names = suites.map(({ name }) => name).join(", ");
	const counted = count > 0 ? require_text.plural(count, "test") : "no tests by name";
	return [
		unchecked.length > 0 ? "No baseline could be recorded yet." : `Recorded the baseline with ${names}: ${counted}.`,
		...red.length > 0 ? [`Already red, so they will not block: ${require_text.listSome(red, 10)}.`] : [],
		...unchecked,
		...notices
	];
}
exports.command = command;
