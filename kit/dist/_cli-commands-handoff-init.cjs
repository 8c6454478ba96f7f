// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_vocabulary = require("./_cards-vocabulary.cjs");
const require_base = require("./_base.cjs");
const require_write = require("./_cards-write.cjs");
const require_pending = require("./_run-pending.cjs");
const require_git = require("./_system-git.cjs");
const require_kit = require("./_system-kit.cjs");
const require_shell = require("./_system-shell.cjs");
const require_card_file = require("./_handoff-card-file.cjs");
const require_evidence = require("./_handoff-evidence.cjs");
const require_suggest = require("./_system-suggest.cjs");
const require_command = require("./_cli-command.cjs");
const RESULTS = {
	passed: "passed",
	failed: "failed",
	unverified: "unverified",
	changed: "not run since the files changed",
	"no baseline": "not run"
};
async function initCard(file, options) {
	(0, node_fs.mkdirSync)((0, node_path.dirname)(file), { recursive: true });
	const gate = await require_evidence.gateFor(file);
	const draft = draftFor(file, gate, options);
	const contract = require_base.readText(require_kit.pluginFile("skills", "sop-loop", "templates", "contract.md"));
	try {
		(0, node_fs.writeFileSync)(file, `${require_write.writeCard(draft)}\n${contract}`, { flag: options.force ? "w" : "wx" });
	} catch (error) {
		if (require_base.codeOf(error) === "EEXIST") throw new require_base.UserError(`${file} exists. Edit it, or replace it with --force.`);
		throw error;
	}
	return {
		state: draft.state,
		gate: gate?.verdict ?? null
	};
}
function draftFor(file, gate, { goal, mode }) {
	const root = require_base.findProjectRoot();
	const [name = "", log] = require_card_file.filesOf(file).map((path) => require_base.relativePosix(root, path));
	const changed = [...new Set([...gate?.changed ?? [], ...uncommitted(root)])].filter((path) => path !== name && path !== log).sort();
	const runs = require_pending.pendingRuns(root);
	const known = [...[...gate?.findings ?? [], ...(gate?.unverified ?? []).map(({ finding }) => finding.summary)].map((finding) => `- Unverified: ${require_write.inline(finding)}`), ...runs.map(({ handle, says }) => `- Run ${require_write.inline(`${handle} ${says}`)}.`)];
	const run = runs.at(-1);
	return {
		state: changed.length > 0 || known.length > 0 ? "in_progress" : "planned",
		mode,
		goal: goal?.trim() ? require_write.inline(goal) : "<the result that is wanted, in one sentence>",
		current: ["<what is true now, for a reader who has seen none of the work>", ...known.length > 0 ? ["", ...known] : []],
		done: ["- [ ] <a step, ticked when its check has passed>"],
		changed,
		verification: gate ? {
			command: require_write.code("sopkit verify"),
			result: RESULTS[gate.verdict],
			tree: gate.tree
		} : {
			command: "<the command that proves the goal>",
			result: "not run"
		},
		next: `Fill in the placeholders, then run ${require_write.code(`sopkit handoff check --contract ${require_shell.shellWord(name)}`)}.`,
		resume: run ? `sopkit resume ${require_shell.shellWord(run.handle)}` : `sopkit handoff status ${require_shell.shellWord(name)}`
	};
}
function uncommitted(root) {
	return [...require_git.gitList(root, [
		"diff-index",
		"--cached",
		"--name-only",
		"--relative",
		"-z",
		"HEAD"
	]), ...require_git.gitList(root, [
		"ls-files",
		"-z",
		"--modified",
		"--others",
		"--exclude-standard"
	])];
}
const command = require_command.defineCommand({
	arguments: ["[FILE]"],
	options: {
		goal: {
			value: "TEXT",
			help: "The result that is wanted"
		},
		mode: {
			value: "MODE",
			help: "micro, durable (the default) or orchestrated"
		},
		force: { help: "Replace the file if it exists" }
	},
	async run([given = "."], { goal, mode: wanted = "durable", force }) {
		const mode = require_vocabulary.MODES.find((each) => each === wanted);
		if (!mode) throw new require_base.UserError(`There is no mode "${wanted}". ${require_suggest.suggest(wanted, require_vocabulary.MODES)}`);
		const name = /[/\\]$/.test(given) || (0, node_fs.statSync)(given, { throwIfNoEntry: false })?.isDirectory() ? (0, node_path.join)(given, require_base.CARD_NAMES[0]) : given;
		const file = (0, node_path.resolve)(name);
		const { state, gate } = await initCard(file, {
			goal,
			mode,
			force
		});
		return {
			text: `Wrote ${name} (${gate ? `${state}; gate: ${gate}` : state}). Fill in each <placeholder>.`,
			json: {
				file,
				state,
				gate
			}
		};
	}
});
exports.command = command;
