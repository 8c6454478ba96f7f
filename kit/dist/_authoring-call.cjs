// Generated from kit/src by `npm run bundle`. Do not edit.
const require_rolldown_runtime = require("./_runtime.cjs");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_local_folder = require("./_config-local-folder.cjs");
const require_sop_files = require("./_config-sop-files.cjs");
const require_agent = require("./_run-steps-agent.cjs");
const require_plan = require("./_run-plan.cjs");
const require_context = require("./_run-steps-context.cjs");
const require_needs = require("./_run-tools-needs.cjs");
const require_resolve = require("./_run-tools-resolve.cjs");
const require_toolbox = require("./_run-tools-toolbox.cjs");
const require_base = require("./_base.cjs");
const require_json = require("./_data-json.cjs");
const require_imports = require("./_run-tools-imports.cjs");
const QUOTED = /["'`]([^"'`\n]{1,200})["'`]/g;
function toolsOf({ root, procedure }) {
	return Object.entries(procedure.flows).flatMap(([sop, { steps }]) => steps.flatMap((step) => {
		const tool = step.tool ? require_resolve.resolveTool(step.tool, {
			root,
			sopDir: (0, node_path.resolve)(root, sop, "..")
		}) : void 0;
		return tool?.ok && tool.value.kind !== "builtin" ? [{
			name: tool.value.name,
			file: tool.value.file,
			sop,
			step
		}] : [];
	}));
}
function filesNamedBy({ root, procedure }, cases) {
	return [...Object.entries(procedure.flows).flatMap(([sop, { steps, inputs }]) => {
		return filesIn([Object.values(inputs).map((spec) => spec.default), steps.map((step) => [
			step.with,
			step.set,
			step.cmd,
			step.gates
		])], [(0, node_path.resolve)(root, sop, ".."), root]);
	}), ...filesOfCases(root, cases)];
}
function filesOfCases(root, cases) {
	return cases.flatMap(({ inputs, pins, script, file }) => filesIn([
		inputs,
		pins,
		script
	], [(0, node_path.dirname)(file), root]));
}
function filesOfTool(root, tool) {
	return require_imports.withImports(tool).flatMap((file) => [file, ...filesIn(require_base.readText(file), [(0, node_path.dirname)(file), root])]);
}
function asUses(root, paths) {
	const inside = [...new Set(paths)].filter((path) => path !== root && require_base.isInside(root, path) && (0, node_fs.existsSync)(path));
	return [...new Set(inside.flatMap((path) => require_imports.isFile(path) ? require_imports.withImports(path) : [path]))].map((path) => `${require_base.relativePosix(root, path)}${(0, node_fs.statSync)(path).isDirectory() ? "/" : ""}`).sort();
}
function filesIn(value, folders) {
	const names = new Set();
	require_json.eachLeaf(value, (leaf) => {
		if (typeof leaf !== "string") return;
		for (const name of [leaf, ...Array.from(leaf.matchAll(QUOTED), ([, quoted = ""]) => quoted)]) names.add(name);
	});
	return [...names].filter((name) => /^(?=.*[\p{L}\p{N}])[^\0\n{]{1,200}$/u.test(name)).flatMap((name) => folders.map((folder) => (0, node_path.resolve)(folder, name)).filter(node_fs.existsSync));
}
var call_exports = require_rolldown_runtime.__exportAll({ callTool: () => callTool });
async function withTool(tool, { root, runDir, signal }, work) {
	const toolbox = new require_toolbox.Toolbox({
		root,
		runDir,
		allow: [],
		mcp: {}
	});
	const timeoutMs = require_context.timeoutMsOf({
		id: "result",
		title: "",
		instruction: ""
	});
	try {
		return await work((input, sopDir) => toolbox.runTool(tool, input, {
			step: "result",
			sopDir,
			timeoutMs,
			signal
		}));
	} finally {
		toolbox.close();
	}
}
async function callTool(root, name, input, signal) {
	const tool = require_resolve.resolveTool(name, {
		root,
		sopDir: root
	}, "the project's root");
	if (!tool.ok) throw new require_base.UserError(tool.error);
	if (tool.value.kind !== "builtin") {
		if (!require_base.isInside(root, tool.value.file)) throw new require_base.UserError(`${name} is outside the project, so it is none of its tools.`);
		await refuseMutation(root, name, tool.value.file);
	}
	const lacks = require_needs.missingNeeds(tool.value, root);
	if (lacks.length > 0) throw new require_base.UserError(lacks.join("\n"), require_base.Exit.unchecked);
	const runDir = (0, node_path.join)(require_local_folder.ensureLocalFolder(root, "calls"), name.replace(/\W/g, "_"));
	(0, node_fs.rmSync)(runDir, {
		recursive: true,
		force: true
	});
	const result = await withTool(tool.value, {
		root,
		runDir,
		signal
	}, (call) => call(input, root));
	if (!result.ok) throw new require_base.UserError(result.error);
	return result.data;
}
async function refuseMutation(root, name, file) {
	const use = await findMutation(root, file);
	if (use) throw new require_base.UserError(`${name} mutates at "${use.step.id}" of ${use.sop}. Run it through its SOP.`);
}
async function findMutation(root, file, others = []) {
	const sops = require_sop_files.listSops(root).filter((sop) => require_base.readText(sop).includes("mutates"));
	return [...others, ...await Promise.all(sops.map((sop) => require_plan.planFlow(root, sop)))].flatMap((plan) => {
		const inner = flowsThatMutate(plan.procedure);
		return toolsOf(plan).filter((use) => use.file === file && (use.step.mutates || inner.has(use.sop)));
	})[0];
}
function flowsThatMutate({ flows }) {
	const runBy = (file, isWanted) => (flows[file]?.steps ?? []).flatMap((step) => step.flow && isWanted(step) ? [require_agent.includedFile(file, step.flow)] : []);
	const found = new Set(Object.keys(flows).flatMap((file) => runBy(file, ({ mutates }) => mutates)));
	for (const file of found) for (const inner of runBy(file, () => true)) found.add(inner);
	return found;
}
Object.defineProperty(exports, "asUses", {
	enumerable: true,
	get: function() {
		return asUses;
	}
});
Object.defineProperty(exports, "callTool", {
	enumerable: true,
	get: function() {
		return callTool;
	}
});
Object.defineProperty(exports, "call_exports", {
	enumerable: true,
	get: function() {
		return call_exports;
	}
});
Object.defineProperty(exports, "filesNamedBy", {
	enumerable: true,
	get: function() {
		return filesNamedBy;
	}
});
Object.defineProperty(exports, "filesOfCases", {
	enumerable: true,
	get: function() {
		return filesOfCases;
	}
});
Object.defineProperty(exports, "filesOfTool", {
	enumerable: true,
	get: function() {
		return filesOfTool;
	}
});
Object.defineProperty(exports, "findMutation", {
	enumerable: true,
	get: function() {
		return findMutation;
	}
});
Object.defineProperty(exports, "refuseMutation", {
	enumerable: true,
	get: function() {
		return refuseMutation;
	}
});
Object.defineProperty(exports, "toolsOf", {
	enumerable: true,
	get: function() {
		return toolsOf;
	}
});
Object.defineProperty(exports, "withTool", {
	enumerable: true,
	get: function() {
		return withTool;
	}
});
