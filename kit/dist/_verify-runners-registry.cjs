// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_path = require("node:path");
const require_kit_root = require("./_config-kit-root.cjs");
const require_json = require("./_data-json.cjs");
const require_base = require("./_base.cjs");
const require_schemas = require("./_zod-v4-mini-schemas.cjs");
const require_shell = require("./_system-shell.cjs");
const require_bytecode = require("./_verify-runners-toolchain-bytecode.cjs");
const require_launch = require("./_verify-runners-toolchain-launch.cjs");
let node_fs = require("node:fs");
const require_kit = require("./_system-kit.cjs");
const require_process = require("./_system-process.cjs");
const require_output = require("./_verify-runners-toolchain-output.cjs");
const require_shape = require("./_system-shape.cjs");
const REGISTRY_FILE = "tests/registry.json";
const FLOW_FILE = "workflow/flow.json";
const OWN_STATE = /(^|\/)(runs|__pycache__)\/|(^|\/)\.[^/]*$|\.pyc$|regression_log\.jsonl$/;
const paths = require_schemas._default(require_schemas.array(require_schemas.string()), []);
const registrySchema = require_schemas.object({
	skills: require_schemas.record(require_schemas.string(), require_schemas.object({
		dir: require_schemas.optional(require_schemas.string()),
		tests: paths
	})),
	integration: require_schemas.prefault(require_schemas.object({
		tests: paths,
		watch: paths
	}), {})
});
function readRegistry({ root, suite }) {
	const inKit = (path) => node_path.posix.join(suite.cwd, path).replace(/\/$/, "");
	const file = inKit(REGISTRY_FILE);
	const value = require_base.tryParseJson(require_base.readTextIfPresent((0, node_path.join)(root, file)));
	if (value === void 0) return `${file} is missing, or is not JSON.`;
	const shaped = require_shape.checkShape(registrySchema, value);
	if (!shaped.ok) return `${file}: ${shaped.problems.map(require_shape.describeProblem).join(" ")}`;
	const { skills, integration } = shaped.value;
	return {
		file,
		skills: Object.entries(skills).map(([name, { dir, tests }]) => ({
			name,
			dir: dir && inKit(dir),
			tests: tests.map(inKit)
		})),
		integration: integration.tests.map(inKit),
		watch: integration.watch.map(inKit)
	};
}
function scriptsOf({ skills, integration }) {
	return [...new Set([...skills.flatMap(({ tests }) => tests), ...integration])];
}
function checkRules(registry, { root, suite }) {
	const { file, skills, integration } = registry;
	const steps = require_json.member(require_base.tryParseJson(require_base.readTextIfPresent((0, node_path.join)(root, suite.cwd, FLOW_FILE))), "steps");
	const breaches = {
		"every skill of the flow is registered": [...new Set((Array.isArray(steps) ? steps : []).flatMap((step) => require_json.member(step, "skill") ?? []).map(String))].filter((name) => !skills.some((skill) => skill.name === name)),
		"every skill has a test": skills.flatMap(({ name, tests }) => tests.length === 0 ? [name] : []),
		"there is an integration test": integration.length === 0 ? ["integration.tests"] : [],
		"every listed test exists": scriptsOf(registry).filter((script) => !(0, node_fs.existsSync)((0, node_path.join)(root, script)))
	};
	return Object.entries(breaches).map(([name, culprits]) => culprits.length === 0 ? {
		name,
		status: "passed"
	} : {
		name,
		status: "failed",
		failure: { message: `That does not hold for ${culprits.join(", ")}. Put it right in ${file}.` }
	});
}
function select(registry, kit, changes) {
	const units = new Map();
	for (const { path } of changes.filter((change) => !OWN_STATE.test(change.path))) {
		const isIn = (folder) => folder === "." || path === folder || path.startsWith(`${folder}/`);
		if (registry.watch.some(isIn)) return { all: `${path} changed, and the registry watches it` };
		const skills = registry.skills.filter(({ dir, tests }) => isIn(dir) || tests.includes(path));
		if (skills.length === 0 && !registry.integration.includes(path)) {
			if (isIn(node_path.posix.normalize(kit).replace(/\/$/, ""))) return { all: `${path} changed, and belongs to no one skill` };
			continue;
		}
		for (const { name, tests } of skills) for (const test of tests) units.set(test, `tests the skill ${name}, and ${path} changed`);
		for (const unit of [registry.file, ...registry.integration]) if (!units.has(unit)) units.set(unit, `covers the whole kit, and ${path} changed`);
	}
	return { units };
}
const INSTALL_PYTHON = "The registry's tests need Python 3. Install it, or name it as the suite's \"command\".";
const entrySchema = require_schemas.object({
	name: require_schemas.string(),
	status: require_schemas._enum([
		"passed",
		"failed",
		"skipped"
	]),
	message: require_schemas.optional(require_schemas.string()),
	line: require_schemas.nullish(require_schemas.number())
});
function pythonOf({ command }) {
	return command ?? (process.platform === "win32" ? "python" : "python3");
}
async function runScripts(context, wanted) {
	const registry = readRegistry(context);
	if (typeof registry === "string") return {
		end: {
			kind: "crashed",
			message: registry
		},
		units: {}
	};
	const isWanted = (unit) => wanted === "all" || wanted.includes(unit);
	const scripts = scriptsOf(registry).filter((script) => isWanted(script) && (0, node_fs.existsSync)((0, node_path.join)(context.root, script)));
	const units = isWanted(registry.file) ? { [registry.file]: {
		tests: checkRules(registry, context),
		ms: 0
	} } : {};
	const env = {
		...require_bytecode.freshBytecode(context),
		PYTHONUTF8: "1",
		SOPKIT_ROOT: context.suite.env.SOPKIT_ROOT
	};
	const log = (0, node_path.join)(context.tempFolder, "results.jsonl");
	for (const [done, unit] of scripts.entries()) {
		context.progress(done, scripts.length);
		(0, node_fs.rmSync)(log, { force: true });
		const started = Date.now();
		const args = [
			...context.suite.args,
			require_kit.distFile("sopkit_script.py"),
			log,
			(0, node_path.join)(context.root, unit)
		];
		const result = await require_launch.launch(context, {
			command: require_shell.shellLine(pythonOf(context.suite), args),
			env
		});
		const ms = Date.now() - started;
		if (result.kind === "timed-out") return {
			end: {
				kind: "timed-out",
				running: [{
					unit,
					ms
				}],
				unfinished: scripts.slice(done)
			},
			units
		};
		if (require_launch.wasNotFound(result) && !(0, node_fs.existsSync)(log)) return {
			end: {
				kind: "unavailable",
				message: INSTALL_PYTHON
			},
			units
		};
		const named = readResults(log, unit);
		const exit = require_launch.succeeded(result) ? void 0 : require_output.failure(`It ${require_process.describeEnding(result)}.\n${require_output.tellingEnd(result.tail)}`);
		const tests = named.length > 0 ? named : [{
			name: "exits with code 0",
			status: exit ? "failed" : "passed",
			...exit && { failure: exit }
		}];
		units[unit] = {
			tests,
			ms,
			...exit && tests.every(({ status }) => status !== "failed") && { error: exit }
		};
	}
	return {
		end: { kind: "finished" },
		units
	};
}
function readResults(log, unit) {
	const entries = (require_base.readTextIfPresent(log) ?? "").split("\n").flatMap((line) => entrySchema.safeParse(require_base.tryParseJson(line)).data ?? []);
	const tests = new Map();
	for (const { name, status, message = "It passed, and was expected to fail.", line } of entries) {
		if (tests.get(name)?.status === "failed") continue;
		tests.set(name, {
			name,
			status,
			...status === "failed" && { failure: require_output.failure(message, line ? `${unit}:${line}` : void 0) }
		});
	}
	return [...tests.values()];
}
const runner = {
	recognise: () => void 0,
	detect(folder) {
		const isKit = (cwd) => require_json.member(require_base.tryParseJson(require_base.readTextIfPresent((0, node_path.join)(folder, cwd, REGISTRY_FILE))), "skills") !== void 0;
		if (isKit(".")) return { runner: "registry" };
		return isKit("agentic-sop-kit") ? {
			runner: "registry",
			cwd: require_kit_root.KIT_FOLDER
		} : void 0;
	},
	inspect(_root, suite) {
		const support = {
			tests: true,
			coverage: false,
			selection: "by skill"
		};
		return suite.command || require_launch.isOnPath(pythonOf(suite), suite) ? support : {
			...support,
			missing: INSTALL_PYTHON
		};
	},
	open: (context) => ({
		select(changes) {
			const registry = readRegistry(context);
			return typeof registry === "string" ? { all: registry } : select(registry, context.suite.cwd, changes);
		},
		run: (units) => runScripts(context, units),
		close: () => require_bytecode.dropScratchBytecode(context)
	}),
	rerunCommand(suite, unit) {
		const script = node_path.posix.relative(suite.cwd, unit);
		return unit.endsWith(".py") ? require_launch.fromRoot(suite, require_shell.shellLine(pythonOf(suite), [...suite.args, script])) : "sopkit verify";
	}
};
exports.runner = runner;
