// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_kit = require("./_system-kit.cjs");
const require_shell = require("./_system-shell.cjs");
const require_base = require("./_base.cjs");
const require_sop_files = require("./_config-sop-files.cjs");
const SKILL_CASES = /(^|\/)skills\/[^/]+\/tool\.cases\.\w+$/;
function selectFlows({ earlier, files }, changes) {
	const memory = earlier?.memory;
	if (!earlier || !memory) return { all: "nothing is known of what each SOP uses" };
	const known = Object.keys(memory);
	const toolStems = new Set(Object.values(memory).flatMap(({ tools }) => tools.map(({ file }) => require_sop_files.stemOf(file))));
	const isSubject = (path) => path.endsWith(".sop.md") && isUnderSops(path) || require_sop_files.CASES_SUFFIX.test(path) && (isUnderSops(path) || SKILL_CASES.test(path) || toolStems.has(require_sop_files.stemOf(path)));
	const subjects = [...new Set([...known, ...files.filter(isSubject)])];
	const units = new Map();
	for (const { path, kind } of changes) {
		if (path === "sopkit.json") return { all: `${require_base.CONFIG_FILE} changed` };
		const users = known.filter((unit) => memory[unit]?.uses.some((use) => isOrHolds(use, path)));
		const namesakes = kind === "edited" && users.length > 0 ? [] : subjects.filter((unit) => require_sop_files.stemOf(unit) === require_sop_files.stemOf(path));
		const readers = users.length + namesakes.length === 0 && isUnderSops(path) ? known.filter((unit) => earlier.units[unit]?.tests.length) : [];
		const mendable = kind === "added" ? known.filter((unit) => earlier.units[unit]?.error) : [];
		for (const unit of [...mendable, ...readers]) units.set(unit, `it may use ${path}`);
		for (const unit of [...namesakes, ...users]) units.set(unit, `it uses ${path}`);
	}
	return { units };
}
function isUnderSops(path) {
	return path.startsWith(`${require_base.SOPS_FOLDER}/`);
}
function isOrHolds(use, path) {
	return use.endsWith("/") ? path.startsWith(use) : use === path;
}
const runner = {
	recognise: () => void 0,
	detect: () => void 0,
	inspect: () => ({
		tests: true,
		coverage: false,
		selection: "by the files that each SOP uses"
	}),
	open: (context) => ({
		select: (changes) => selectFlows(context, changes),
		run: async (units) => (await Promise.resolve().then(() => require("./_verify-runners-flows-execution.cjs"))).runFlows(context, units),
		close: () => {}
	}),
	rerunCommand: (_suite, unit, test) => require_shell.shellLine(`${require_kit.sopkitCommand()} test`, unit === "*" ? [] : [unit, ...test ? ["--case", test] : []])
};
exports.runner = runner;
