// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_path = require("node:path");
const require_step = require("./_verify-scripts-step.cjs");
const require_programs = require("./_verify-scripts-programs.cjs");
const require_narrowing = require("./_verify-rules-commands-narrowing.cjs");
function compareCommands(edits, suites) {
	const result = {
		loosened: new Map(),
		commandFiles: []
	};
	for (const entry of [...suites, ...customaryCommands(edits)]) {
		const edited = new Set();
		const projectOn = (side) => ({
			paths: [...edits.trees[side].keys()],
			read(path) {
				if (edits.touches(path)) edited.add(path);
				return edits.text(side, path);
			}
		});
		const now = projectOn("after");
		const [before, after] = [require_programs.stepsOf(entry.command, entry.cwd, projectOn("before")), require_programs.stepsOf(entry.command, entry.cwd, now)];
		const loss = require_narrowing.lossBetween(before, after, now.paths);
		const file = loss && (loss.trail.findLast((path) => edited.has(path)) ?? [...edited][0] ?? loss.trail[0]);
		if (file && !result.loosened.has(file)) result.loosened.set(file, `makes \`${entry.command}\` check less: it ${loss.how}`);
		const isOpaque = (path) => before.some(({ trail, words }) => trail.at(-1) === path && words.some((word) => word.endsWith(node_path.posix.basename(path))));
		const differs = gistOf(before) !== gistOf(after);
		if (!loss && entry.isCheck === false) result.commandFiles.push(...[...edited].filter((path) => differs || isOpaque(path)));
	}
	return result;
}
function customaryCommands(edits) {
	return edits.all.flatMap(({ path, kind, before, after }) => {
		const [name, cwd] = [node_path.posix.basename(path), node_path.posix.dirname(path)];
		if (kind !== "edited") return [];
		if (/^(GNUm|m|M)akefile$/.test(name)) return [{
			command: "make test",
			cwd
		}];
		if (name !== "package.json") return [];
		const [had, has] = [require_step.scriptsIn(before()), require_step.scriptsIn(after())];
		const parts = Object.keys(had).filter((script) => script.startsWith("test:") && script in has);
		return ("test" in had ? ["test"] : parts).map((script) => ({
			command: `npm run ${script}`,
			cwd
		}));
	});
}
function gistOf(steps) {
	return JSON.stringify(steps.map(({ words, env, folder }) => [
		words,
		env,
		folder
	]));
}
exports.compareCommands = compareCommands;
