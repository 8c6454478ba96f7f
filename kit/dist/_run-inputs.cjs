// Generated from kit/src by `npm run bundle`. Do not edit.
const require_rolldown_runtime = require("./_runtime.cjs");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_json_text = require("./_data-json-text.cjs");
const require_agent = require("./_run-steps-agent.cjs");
const require_base = require("./_verify-tree-stat.cjs");
const require_plan = require("./_run-plan.cjs");
const require_imports = require("./_run-tools-imports.cjs");
var inputs_exports = require_rolldown_runtime.__exportAll({ parseInputArguments: () => parseInputArguments });
function parseInputArguments({ procedure }, pairs) {
	const specs = procedure.flows[procedure.main]?.inputs ?? {};
	const names = Object.keys(specs);
	const [sole, ...rivals] = names.length === 1 ? names : names.filter((name) => specs[name]?.type === "file");
	const given = new Map();
	for (const pair of pairs) {
		const [, name = rivals.length === 0 ? sole : void 0, text = pair] = /^([^=/\\]+)=(.*)$/s.exec(pair) ?? [];
		if (name === void 0) throw new require_base.UserError(`Write --input NAME=${pair}. The inputs are: ${names.join(", ") || "none"}.`);
		if (given.has(name)) throw new require_base.UserError(`The input "${name}" is given twice. Give it once.`);
		const isText = ["string", "file"].includes(specs[name]?.type ?? "string");
		given.set(name, isText ? text : require_json_text.parseTyped(text, `The input "${name}"`));
	}
	return Object.fromEntries(given);
}
function gatherInputs({ root, procedure }, given, cwd) {
	const specs = procedure.flows[procedure.main]?.inputs ?? {};
	const { values, problems } = require_agent.settleInputs(specs, given);
	const files = [];
	for (const [name, { type }] of Object.entries(specs)) {
		const value = values[name];
		if (type !== "file" || typeof value !== "string") continue;
		const path = (0, node_path.resolve)(given[name] == null ? (0, node_path.resolve)(root, procedure.main, "..") : cwd, value);
		if (!require_imports.isFile(path)) problems.push(`The input "${name}" must be a file, and there is none at ${path}.`);
		else if ((0, node_fs.statSync)(path).size > require_agent.MOST.inputBytes) problems.push(`The input "${name}" is over the limit of ${require_agent.MOST.inputBytes / 2 ** 20} MB. Split ${path}.`);
		else {
			const copy = `inputs/${name}/${(0, node_path.basename)(path)}`;
			files.push({
				source: require_plan.pathFrom(root, node_fs.realpathSync.native(path)),
				copy,
				bytes: (0, node_fs.readFileSync)(path)
			});
			values[name] = copy;
		}
	}
	if (problems.length > 0) throw new require_base.UserError([...problems, "Give each input as --input NAME=VALUE."].join("\n"));
	return {
		values,
		files
	};
}
Object.defineProperty(exports, "gatherInputs", {
	enumerable: true,
	get: function() {
		return gatherInputs;
	}
});
Object.defineProperty(exports, "inputs_exports", {
	enumerable: true,
	get: function() {
		return inputs_exports;
	}
});
Object.defineProperty(exports, "parseInputArguments", {
	enumerable: true,
	get: function() {
		return parseInputArguments;
	}
});
