// Generated from kit/src by `npm run bundle`. Do not edit.
const require_rolldown_runtime = require("./_runtime.cjs");
const require_base = require("./_base.cjs");
const require_json = require("./_data-json.cjs");
const require_dist$1 = require("./_yaml.cjs");
const require_step = require("./_verify-scripts-step.cjs");
const require_picomatch$1 = require("./_picomatch.cjs");
const require_shell = require("./_system-shell.cjs");
const require_workspace = require("./_verify-scripts-workspace.cjs");
const require_dist$2 = require("./_smol-toml.cjs");
const require_shell$1 = require("./_verify-scripts-shell.cjs");
const require_main = require("./_jsonc-parser-main.cjs");
let node_path = require("node:path");
const JUSTFILES = [
	"justfile",
	"Justfile",
	".justfile"
];
function justRecipe(step, project, follow) {
	const [program, recipe] = step.words;
	const file = JUSTFILES.map((name) => node_path.posix.join(step.folder, name)).find((path) => program === "just" && project.read(path));
	const pattern = new RegExp(`^@?${recipe?.replace(/\W/g, ".")}((?: [^:\\n]*)?):(?!=)(.*)\\n((?:[ \\t]+.*\\n|\\n)*)`, "m");
	const [, parameters = "", needs = "", body] = file && pattern.exec(`${project.read(file)?.replaceAll("\r", "")}\n`) || [];
	if (!file || body === void 0) return void 0;
	const given = new Map(Array.from(parameters.matchAll(/(\w+)(?:=(["'])(.*?)\2)?/g), ([, name, , value = ""]) => [name, value]));
	const text = body.replace(/\{\{\s*(.*?)\s*\}\}/g, (_, name) => given.get(name) ?? "$(just)").replace(/^[ \t]*@/gm, "");
	const caller = {
		...step,
		words: [],
		trail: [...step.trail, file]
	};
	const earlier = (needs.match(/[\w-]+/g) ?? []).flatMap((name) => follow(`just ${name}`, caller));
	return {
		...step,
		inner: [...earlier, ...follow(text, caller, "-e")]
	};
}
const ASSIGNMENT = /^(?:(?:export|override) +)?([\w.-]+) *([:?+!]*)= *(.*)/;
const RULE = /^([^:=]+)::?(?!=) *([^;]*)(?:;(.*))?/;
const REFERENCE = /\$\$|\$[({]([\w.-]+)[)}]|\$\(wildcard ([^()]*)\)/g;
const DEEPEST_VARIABLE = 8;
const LONGEST_VALUE = 1e5;
var Makefile = class {
	#rules = new Map();
	#variables = new Map([["MAKE", "make"]]);
	#given;
	constructor(text, given, include) {
		this.#given = given;
		const included = (line, paths) => paths.split(/\s+/).map(include).join("\n") || line;
		this.#read(text.replace(/^-?include +(.*\S)/gm, included));
	}
	recipesFor(targets, exists) {
		const first = this.#variables.get(".DEFAULT_GOAL") ?? [...this.#rules.keys()].find((name) => /^[^.%]/.test(name));
		const flags = ` ${this.#expand("$(MAKEFLAGS)")}`;
		const shellOptions = this.#expand("$(SHELL) $(.SHELLFLAGS)");
		const seen = new Set();
		const linesOf = (target) => {
			const rule = seen.has(target) ? void 0 : this.#ruleFor(target);
			if (!rule) return [];
			seen.add(target);
			const ignoring = this.#rules.get(".IGNORE")?.needs;
			const isIgnored = rule.needs.length === 0 && !this.#rules.get(".PHONY")?.needs.includes(target) && exists(target) || ignoring?.length === 0 || ignoring?.includes(target) || ignoresErrors(flags);
			const automatic = {
				"@": target,
				"<": rule.needs[0],
				"^": rule.needs.join(" ")
			};
			const own = rule.lines.map(({ text, isConditional }) => {
				const filled = text.replace(/\$\$|\$([@<^])/g, (whole, name = "") => automatic[name] ?? whole);
				const [, marks = "", command = ""] = /^([-@+\s]*)(.*)/s.exec(this.#expand(filled).replaceAll("$$", "$")) ?? [];
				return {
					text: command,
					fate: isIgnored || marks.includes("-") ? "ignored" : isConditional ? "conditional" : "counts",
					shellOptions
				};
			});
			const joined = own.slice(0, 1).map((line) => ({
				...line,
				text: own.map(({ text }) => text).join("\n")
			}));
			return [...rule.needs.flatMap(linesOf), ...this.#rules.has(".ONESHELL") ? joined : own];
		};
		return (targets.length > 0 ? targets : [first ?? ""]).flatMap(linesOf);
	}
	#read(text) {
		let current = [];
		let isNewRecipe = false;
		let conditions = 0;
		const addLine = (line) => {
			for (const rule of current) {
				if (isNewRecipe && conditions === 0) rule.lines = [];
				rule.lines.push({
					text: line,
					isConditional: conditions > 0
				});
			}
			isNewRecipe = false;
		};
		for (const whole of text.replace(/\\\r?\n/g, " ").split(/\r?\n/)) {
			const line = whole.replace(/#.*/, "").trim();
			const [, name, how, value = ""] = ASSIGNMENT.exec(line) ?? [];
			const [, targets, needs = "", inline] = RULE.exec(line) ?? [];
			if (whole.startsWith("	") && current.length > 0) addLine(whole);
			else if (/^(ifn?(eq|def)|endif)\b/.test(line)) conditions += line.startsWith("if") ? 1 : -1;
			else if (name) {
				const earlier = this.#variables.get(name);
				const own = (how === "+" ? `$(${name}) ${value}` : value).replace(REFERENCE, (reference, used) => used === name ? earlier ?? "" : reference);
				if (how !== "?" || earlier === void 0) this.#variables.set(name, own.slice(0, LONGEST_VALUE));
			} else if (targets && !needs.includes("=")) {
				current = this.#words(targets).map((target) => {
					const rule = this.#rules.get(target) ?? {
						needs: [],
						lines: []
					};
					rule.needs.push(...this.#words(needs));
					this.#rules.set(target, rule);
					return rule;
				});
				isNewRecipe = !line.includes("::");
				if (inline) addLine(inline);
			}
		}
	}
	#ruleFor(target) {
		const fits = (pattern) => {
			const [start = "", end] = pattern.split("%");
			return end !== void 0 && target.startsWith(start) && target.endsWith(end);
		};
		return this.#rules.get(target) ?? [...this.#rules].find(([pattern]) => fits(pattern))?.[1];
	}
	#words(text) {
		return this.#expand(text).match(/[^\s|]+/g) ?? [];
	}
	#expand(text, depth = 0) {
		return text.replace(REFERENCE, (whole, name, pattern) => {
			if (name === void 0 || depth > DEEPEST_VARIABLE) return pattern ?? whole;
			return this.#expand((Object.hasOwn(this.#given, name) ? this.#given[name] : this.#variables.get(name)) ?? "", depth + 1);
		});
	}
};
function ignoresErrors(flags) {
	return /\s(-[a-z]*[in][a-z]*|--(ignore-errors|dry-run|just-print))(\s|$)/.test(flags);
}
var import_dist = require_dist$1.require_dist();
const at = (config, path) => path.split(".").reduce(require_json.member, config);
const inPyproject = (start, path) => ({
	start,
	files: ["pyproject.toml"],
	tasksIn: (config) => at(config, `tool.${path}`)
});
const TOOLS = [
	inPyproject("poe", "poe.tasks"),
	inPyproject("pdm run", "pdm.scripts"),
	inPyproject("task", "taskipy.tasks"),
	{
		start: "hatch run",
		files: ["hatch.toml", "pyproject.toml"],
		tasksIn: hatchScripts
	},
	{
		start: "pipenv run",
		files: ["Pipfile"],
		tasksIn: (config) => at(config, "scripts")
	},
	{
		start: "composer",
		files: ["composer.json"],
		tasksIn: (config) => at(config, "scripts")
	},
	{
		start: "task",
		files: ["Taskfile.yml", "Taskfile.yaml"],
		tasksIn: (config) => at(config, "tasks")
	},
	{
		start: "mise run",
		files: ["mise.toml", ".mise.toml"],
		tasksIn: (config) => at(config, "tasks")
	}
];
const PARTS = [
	"deps",
	"depends",
	"sequence",
	"composite",
	"ref",
	"task",
	"cmd",
	"cmds",
	"shell",
	"run"
];
const TEST_TASKS = [
	/^tests?$/,
	/^((tests?|py|python|backend):)?(tests?|run-tests|unit(-?tests?)?|pytest)$/,
	/^tests?:run$/
];
const ARGUMENTS = /\{args(?::([^}]*))?\}|\{\{\s*\.CLI_ARGS\s*\}\}|\$\{?POE_EXTRA_ARGS\}?/g;
const OTHER_TEMPLATE = /\{\{.*?\}\}|\{(root|env|matrix)\b[^}]*\}/g;
function testTasksAt(project, folder) {
	return TOOLS.flatMap((tool) => {
		const names = Object.keys(tasksOf(tool, project, folder)?.tasks ?? {});
		const [name] = TEST_TASKS.flatMap((pattern) => names.filter((each) => pattern.test(each)));
		return name ? `${tool.start} ${name}` : [];
	});
}
function namedTask(step, project, follow) {
	for (const tool of TOOLS) {
		const start = step.launcher.slice(-2).join(" ") === tool.start ? [] : tool.start.split(" ");
		if (!start.every((word, position) => step.words[position] === word)) continue;
		const [name = "", ...args] = step.words.slice(start.length).filter((word) => word !== "--");
		const { file, tasks = {} } = tasksOf(tool, project, step.folder) ?? {};
		if (!file || !Object.hasOwn(tasks, name)) continue;
		const stepsOf = (task, caller, entered, given) => {
			if (Array.isArray(task)) return task.flatMap((each) => stepsOf(each, caller, entered, given));
			if (require_json.isRecord(task)) {
				const folder = node_path.posix.join(caller.folder, String(task.cwd ?? task.dir ?? task.working_dir ?? "."));
				const variables = Object.entries(task.env ?? {}).filter(([, value]) => !require_json.isRecord(value));
				const env = {
					...caller.env,
					...Object.fromEntries(variables.map(([key, value]) => [key, `${value}`]))
				};
				return PARTS.flatMap((part) => stepsOf(task[part] ?? [], {
					...caller,
					folder,
					env
				}, entered, given));
			}
			const line = String(task).replace(/^@(php )?/, "").replace(ARGUMENTS, (_, usual = "") => given.length > 0 ? require_shell.shellLine("", given) : usual).replace(OTHER_TEMPLATE, "$(task)");
			const [first = "", ...rest] = line.trim().split(/\s+/);
			const other = [name.replace(/[^:]*$/, first), first].find((each) => Object.hasOwn(tasks, each));
			if (!other || entered.includes(other)) return follow(line, caller, "-e");
			return stepsOf(tasks[other], caller, [...entered, other], rest);
		};
		return {
			...step,
			inner: stepsOf(tasks[name], {
				...step,
				words: [],
				trail: [...step.trail, file]
			}, [name], args)
		};
	}
}
function tomlAt(project, path) {
	const text = project.read(path);
	return text === void 0 ? void 0 : require_base.attempt(() => require_dist$2.parse(text));
}
function tasksOf({ files, tasksIn }, project, folder) {
	for (const file of files.map((name) => node_path.posix.join(folder, name))) {
		const tasks = tasksIn(configAt$1(project, file));
		if (require_json.isRecord(tasks) && Object.keys(tasks).length > 0) return {
			file,
			tasks
		};
	}
}
function configAt$1(project, file) {
	if (file.endsWith(".json")) return require_base.tryParseJson(project.read(file));
	if (!/\.ya?ml$/.test(file)) return tomlAt(project, file);
	return require_base.attempt(() => (0, import_dist.parse)(project.read(file) ?? "", {
		logLevel: "error",
		merge: true
	}));
}
function hatchScripts(config) {
	const scripts = Object.entries(at(config, "tool.hatch.envs") ?? at(config, "envs") ?? {}).flatMap(([environment, settings]) => Object.entries(require_json.member(settings, "scripts") ?? {}).map(([name, script]) => [environment === "default" ? name : `${environment}:${name}`, script]));
	return Object.fromEntries(scripts);
}
var import_picomatch = require_rolldown_runtime.__toESM(require_picomatch$1.require_picomatch(), 1);
const MANAGER = /^(npm|pnpm|yarn|bun|nr|lerna)$/;
const SEVERAL_SCRIPTS = /^(run-[sp]|npm-run-all2?)$/;
const FOLDER_FLAG = /^(--prefix|-C|--dir|--cwd)$/;
const SELECTOR_FLAG = /^(--workspace|--filter|-F|--scope|--include|--from)$/;
const EXCLUDING_FLAG = /^(--exclude|--ignore)$/;
const OTHER_VALUED_FLAG = /^(--((workspace-)?concurrency|jobs|reporter|loglevel|env-file)|-j)$/;
const EVERY_PACKAGE = /^(-r|(--)?recursive|-ws|--workspaces|workspaces|foreach)$/;
const RUN = /^(run|run-script|--run)$/;
const OWN_COMMAND = /^(i|ci|install|add|link|audit|pack|version|dedupe|rebuild)$/;
const CONCURRENTLY_VALUED = /^(-[ncpms]|--(names|prefix(-colors)?|max-processes|success))$/;
function packageScripts(step, project, follow) {
	const [program = "", ...words] = step.words;
	const run = (folder, name, args) => scriptNames(project, folder, name).flatMap((each) => runScript(step, {
		folder,
		name: each,
		args
	}, project, follow));
	if (SEVERAL_SCRIPTS.test(program)) {
		const calls = words.filter((word) => !word.startsWith("-")).map((word) => word.split(" "));
		return {
			...step,
			inner: calls.flatMap(([name = "", ...args]) => run(step.folder, name, withoutDashes(args)))
		};
	}
	if (program === "concurrently") {
		require_step.takeValues(words, CONCURRENTLY_VALUED);
		const lines = words.filter((word) => !word.startsWith("-")).map((word) => word.replace(/^(npm|pnpm|yarn|bun):/, "run-s "));
		return {
			...step,
			inner: lines.flatMap((line) => follow(line, step))
		};
	}
	if (!MANAGER.test(program) && !(program === "node" && words[0] === "--run")) return void 0;
	const request = requestOf(program, words);
	const { options, name, args } = request;
	const isRun = options.some((word) => RUN.test(word));
	const folders = foldersAskedFor(program, request, step.folder, project);
	const isBunsOwn = program === "bun" && !isRun && /^(test|build|x)$/.test(name);
	const inner = isBunsOwn ? [] : folders.flatMap((folder) => run(folder, name, args));
	if (inner.length > 0 || OWN_COMMAND.test(name) || options.includes("--if-present")) return {
		...step,
		inner
	};
	if (program === "bun" && (isBunsOwn || runsInBun(request, step.folder, project))) return void 0;
	if (!(name === "exec" || /^(pnpm|yarn|bun)$/.test(program) && /^(?!test)\w[\w.-]*$/.test(name)) || folders.length === 0) return {
		...step,
		inner: [],
		isLost: true
	};
	const line = require_shell.shellLine("", name === "exec" ? args : [name, ...args]);
	return {
		...step,
		inner: folders.flatMap((folder) => follow(line, {
			...step,
			folder
		}))
	};
}
function runsInBun({ name, options }, folder, project) {
	const settings = require_step.foldersUp(folder).map((each) => project.read(node_path.posix.join(each, "bunfig.toml")) ?? "");
	return /[./]|^exec$/.test(name) || options.some((word) => /^(-b|--bun)$/.test(word)) || settings.some((text) => /\bbun\s*=\s*true/.test(text));
}
function runScript(caller, { folder, name, args }, project, follow) {
	const file = node_path.posix.join(folder, "package.json");
	const scripts = require_step.scriptsIn(project.read(file));
	const isRunning = caller.scripts.some((each) => each.folder === folder && each.name === name);
	if (!Object.hasOwn(scripts, name) || isRunning) return [];
	const manager = require_workspace.packageManagerAt(project, folder);
	const enter = (each, given) => {
		const entered = {
			...caller,
			words: [],
			line: require_shell.shellLine(manager, [
				"run",
				each,
				...manager === "npm" && given.length > 0 ? ["--"] : [],
				...given
			]),
			folder,
			trail: [...caller.trail, file],
			scripts: [...caller.scripts, {
				folder,
				name: each
			}]
		};
		return {
			...entered,
			inner: follow(require_shell.shellLine(String(scripts[each]), given), entered)
		};
	};
	const hook = (prefix) => Object.hasOwn(scripts, prefix + name) ? [enter(prefix + name, [])] : [];
	const main = enter(name, args);
	return [{
		...main,
		inner: [
			...hook("pre"),
			...main.inner,
			...hook("post")
		]
	}];
}
function scriptNames(project, folder, pattern) {
	const names = Object.keys(require_step.scriptsIn(project.read(node_path.posix.join(folder, "package.json"))));
	if (names.includes(pattern) || pattern === "") return [pattern];
	const source = /^\/(.+)\/$/.exec(pattern)?.[1];
	try {
		return names.filter((name) => source ? new RegExp(source).test(name) : import_picomatch.default.isMatch(name, pattern));
	} catch {
		return [];
	}
}
function requestOf(program, words) {
	const options = [];
	const rest = [...words];
	const takesValue = (word) => [
		FOLDER_FLAG,
		SELECTOR_FLAG,
		EXCLUDING_FLAG,
		OTHER_VALUED_FLAG
	].some((flag) => flag.test(word)) || word === (program === "npm" ? "-w" : "workspace");
	const takeOptions = (isOption) => {
		while (rest[0] !== void 0 && rest[0] !== "--" && (takesValue(rest[0]) || isOption(rest[0]))) options.push(...rest.splice(0, takesValue(rest[0]) ? 2 : 1));
	};
	takeOptions((word) => word.startsWith("-") || RUN.test(word) || EVERY_PACKAGE.test(word));
	const name = rest.shift() ?? "";
	if (program === "npm" || program === "lerna") takeOptions((word) => word.startsWith("-"));
	return {
		options,
		name: name === "t" ? "test" : name,
		args: withoutDashes(rest)
	};
}
function withoutDashes(args) {
	return args[0] === "--" ? args.slice(1) : args;
}
function foldersAskedFor(program, request, from, project) {
	const options = [...request.options];
	const folder = node_path.posix.join(from, ...require_step.takeValues(options, FOLDER_FLAG)).replace(/(?<=.)\/$/, "");
	const selectors = [
		...require_step.takeValues(options, SELECTOR_FLAG),
		...require_step.takeValues(options, program === "npm" ? /^-w$/ : /^workspace$/),
		...require_step.takeValues(options, EXCLUDING_FLAG).map((selector) => `!${selector}`)
	];
	const isImplied = program === "lerna" || program === "pnpm" && options.includes("--parallel") && require_workspace.workspaceAround(project, folder).members.length > 0;
	const isForMany = selectors.length > 0 || isImplied || options.some((word) => EVERY_PACKAGE.test(word));
	const isForRoot = options.some((word) => /^(-w|--workspace-root|-T|--top-level)$/.test(word));
	if (!isForMany && !isForRoot) return [folder];
	const workspace = require_workspace.workspaceAround(project, folder);
	const chosen = isForMany ? require_workspace.selectPackages(workspace, selectors, folder) : [];
	return [...isForRoot || options.includes("--include-workspace-root") ? [workspace.root] : [], ...chosen].map((one) => one.folder);
}
const BUILD = /(^|[#^])build$/;
const THIS_PROJECT = ".";
const TURBO_VALUED = /^--(concurrency|output-logs|log-order|log-prefix|cache(-dir)?|env-mode|ui|cwd)$/;
const NX_LIST_FLAG = /^(-[tp]|--(targets?|projects|exclude))$/;
const NX_PROGRAMS = [{
	plugin: /^@(nx|nrwl)\/jest\b/,
	line: "jest",
	config: /^jest\.config\./,
	option: "jestConfig"
}, {
	plugin: /^@(nx|nrwl)\/vite(st)?($|\/|:test)/,
	line: "vitest run",
	config: /^vite(st)?\.config\./,
	option: "configFile"
}];
const TASK_RUNNERS = new Map(Object.entries({
	turbo: {
		request(words) {
			require_step.takeValues(words, TURBO_VALUED);
			const selectors = require_step.takeValues(words, /^(--filter|-F|--scope)$/);
			return {
				names: words.filter((word) => !word.startsWith("-") && word !== "run"),
				selectors
			};
		},
		dependsOn(context, one, name) {
			const tasksAt = (folder) => {
				const config = configAt(context, folder, "turbo.json") ?? configAt(context, folder, "turbo.jsonc");
				return require_json.member(config, "tasks") ?? require_json.member(config, "pipeline");
			};
			const [own, shared] = [tasksAt(one.folder), tasksAt(context.workspace.root.folder)];
			return [
				require_json.member(own, name),
				require_json.member(shared, `${one.name}#${name}`),
				require_json.member(shared, name)
			].map((task) => require_json.member(task, "dependsOn")).find(Boolean);
		},
		run: ({ step, project, follow }, { folder }, name, args) => runScript(step, {
			folder,
			name,
			args
		}, project, follow)
	},
	nx: {
		request([verb = "", ...words]) {
			if (verb !== "run-many" && verb !== "affected") {
				const [first = ""] = words.filter((word) => !word.startsWith("-"));
				const [selector = "", name = verb] = verb === "run" ? first.split(/:(.*)/) : [first];
				return {
					names: [name],
					selectors: [selector || THIS_PROJECT]
				};
			}
			const lists = {
				t: [],
				p: [],
				e: []
			};
			let list;
			for (const word of words.flatMap((each) => each.split(/[=,]/))) if (word.startsWith("-")) list = NX_LIST_FLAG.test(word) ? lists[word.replace(/^-+/, "").charAt(0)] : void 0;
			else list?.push(word);
			const selectors = [...lists.p ?? [], ...(lists.e ?? []).map((name) => `!${name}`)];
			return {
				names: lists.t ?? [],
				selectors: selectors.some((each) => each.includes("tag:")) ? [] : selectors
			};
		},
		dependsOn: (context, one, name) => nxTarget(context, one, name).dependsOn,
		run(context, one, name, args) {
			const { step, project, follow, workspace } = context;
			const { executor, command, options, isDeclared } = nxTarget(context, one, name);
			const inFolder = (line, folder) => follow(require_shell.shellLine(line, args), {
				...step,
				folder
			});
			const lines = [
				command,
				require_json.member(options, "command"),
				require_json.member(options, "commands")
			].flat().filter(Boolean);
			if (isDeclared && lines.length > 0) {
				const fill = (text) => String(text).replaceAll("{projectRoot}", node_path.posix.relative(workspace.root.folder, one.folder));
				const folder = node_path.posix.join(workspace.root.folder, fill(require_json.member(options, "cwd") ?? "."));
				return lines.flatMap((line) => inFolder(fill(require_json.member(line, "command") ?? line), folder));
			}
			if (isDeclared && executor && executor !== "nx:run-script") {
				const known = NX_PROGRAMS.find(({ plugin }) => plugin.test(String(executor)));
				if (!known) return [{
					...step,
					line: require_shell.shellLine("npx nx run", [`${one.name}:${name}`]),
					inner: [],
					isLost: true
				}];
				const config = require_json.member(options, known.option);
				const flag = config ? ["--config", node_path.posix.basename(String(config))] : [];
				return inFolder(require_shell.shellLine(known.line, flag), one.folder);
			}
			const script = runScript(step, {
				folder: one.folder,
				name,
				args
			}, project, follow);
			const inferred = script.length === 0 && name === "test" && inferredProgram(context, one);
			return inferred ? inFolder(inferred, one.folder) : script;
		}
	}
}));
function tasks(step, project, follow) {
	const [program = "", ...rest] = step.words;
	const runner = TASK_RUNNERS.get(program);
	if (!runner) return void 0;
	const dashes = rest.includes("--") ? rest.indexOf("--") : rest.length;
	const { names, selectors } = runner.request(rest.slice(0, dashes));
	const workspace = require_workspace.workspaceAround(project, step.folder);
	const context = {
		step,
		project,
		follow,
		workspace
	};
	const { root, members } = workspace;
	const projects = members.length === 0 || project.read(node_path.posix.join(root.folder, "project.json")) !== void 0 ? [...members, root] : members;
	const here = selectors.includes(THIS_PROJECT) ? projects.find(({ folder }) => folder === step.folder) : void 0;
	const packages = here ? [here] : require_workspace.selectPackages({
		root,
		members: projects
	}, selectors, step.folder);
	const withPrerequisites = (from, written, seen, args = []) => {
		const [, caret, owner, name = ""] = /^(\^)?(?:(.*)#)?(.*)$/.exec(written) ?? [];
		const named = owner === "//" ? [workspace.root] : workspace.members.filter((one) => one.name === owner);
		return (caret ? from.needs : owner ? named : [from]).flatMap((one) => {
			if (seen.has(`${one.folder}#${name}`)) return [];
			seen.add(`${one.folder}#${name}`);
			return [...[runner.dependsOn(context, one, name)].flat().filter((task) => typeof task === "string").filter((task) => !BUILD.test(task)).flatMap((task) => withPrerequisites(one, task, seen)), ...runner.run(context, one, name, args)];
		});
	};
	const inner = names.flatMap((name) => packages.map((one) => withPrerequisites(one, name, new Set(), rest.slice(dashes + 1)))).filter((group) => group.length > 0).map((group) => ({
		...step,
		isGroup: true,
		inner: group
	}));
	return {
		...step,
		inner,
		isLost: inner.length === 0
	};
}
function configAt({ project }, folder, name) {
	const text = project.read(node_path.posix.join(folder, name));
	return text === void 0 ? void 0 : require_main.parse(text);
}
function nxTarget(context, one, name) {
	const own = [configAt(context, one.folder, "project.json"), one.manifest.nx].map((holder) => require_json.member(require_json.member(holder, "targets"), name)).find(require_json.isRecord);
	const defaults = require_json.member(require_json.member(configAt(context, context.workspace.root.folder, "nx.json"), "targetDefaults"), name);
	return {
		...require_json.isRecord(defaults) && defaults,
		...own,
		isDeclared: own !== void 0
	};
}
function inferredProgram(context, { folder }) {
	const plugins = [require_json.member(configAt(context, context.workspace.root.folder, "nx.json"), "plugins")].flat().map((entry) => String(require_json.member(entry, "plugin") ?? entry));
	const names = context.project.paths.filter((path) => node_path.posix.dirname(path) === folder).map((path) => node_path.posix.basename(path));
	return NX_PROGRAMS.find(({ plugin, config }) => plugins.some((each) => plugin.test(each)) && names.some((name) => config.test(name)))?.line;
}
const CONDITIONAL = /^([\w!{},.-]+):\s+(.*)/;
const VERSION_FACTOR = /\dt?$|^(py|pypy|python)$|(main|master|latest)$/;
const UNFILLED = /( --[\w-]+)? [^ -]\S*\{.*?\}\S*| \S*\{.*?\}\S*/g;
function toxCommands(step, project, follow) {
	const [program, ...words] = step.words;
	const config = program === "tox" ? toxConfigAt(project, step.folder) : void 0;
	if (!config) return void 0;
	const names = [
		require_step.takeValues(words, /^-e$/).flatMap(namesIn),
		config.environments,
		["py"]
	].find((some) => some.length > 0) ?? [];
	const kindOf = (name) => `${name.split("-").filter((factor) => !VERSION_FACTOR.test(factor))}`;
	const seen = new Set();
	const inner = [...new Map(names.map((name) => [kindOf(name), name])).values()].flatMap((name) => {
		const setting = (key) => config.setting(name, key).map(filled);
		const commands = setting(/^commands$/).map((line) => line.replace(UNFILLED, ""));
		if (commands.length === 0 || seen.has(`${commands}`)) return [];
		seen.add(`${commands}`);
		const variables = setting(/^set_?env$/).flatMap((line) => {
			const [, key, value = ""] = /^(\w+)\s*=\s*([^{}]*)$/.exec(line) ?? [];
			return key ? [[key, value]] : [];
		});
		const [folder = "."] = setting(/^change_?dir$/).filter((line) => !line.includes("{"));
		const caller = {
			...step,
			words: [],
			env: {
				...step.env,
				...Object.fromEntries(variables)
			},
			folder: node_path.posix.join(step.folder, folder),
			trail: [...step.trail, config.file]
		};
		const steps = commands.flatMap((line) => follow(line, caller));
		return [{
			...step,
			line: require_shell.shellLine("tox -e", [name]),
			installsTools: true,
			inner: steps
		}];
	});
	return inner.length > 0 ? {
		...step,
		inner
	} : void 0;
}
function toxConfigAt(project, folder) {
	const at = (name) => node_path.posix.join(folder, name);
	const table = require_json.member(require_json.member(tomlAt(project, at("pyproject.toml")), "tool"), "tox");
	return fromIni(at("tox.ini"), project.read(at("tox.ini"))) ?? fromIni(at("setup.cfg"), project.read(at("setup.cfg"))) ?? fromIni(at("pyproject.toml"), require_json.member(table, "legacy_tox_ini")) ?? fromToml(at("pyproject.toml"), table) ?? fromToml(at("tox.toml"), tomlAt(project, at("tox.toml")));
}
function fromIni(file, text) {
	if (typeof text !== "string" || !/^[ \t]*\[testenv/m.test(text)) return void 0;
	const margin = /^[ \t]*(?=\[)/m.exec(text)?.[0] ?? "";
	const sections = `\n${text}`.replaceAll("\r", "").replaceAll(`\n${margin}`, "\n").split(/^(?=\[)/m).map((part) => ({
		names: namesIn(/^\[(.*)\]/.exec(part)?.[1] ?? ""),
		part
	}));
	const linesOf = (section, key, depth = 0) => {
		const { part = "" } = sections.find(({ names }) => names.includes(section)) ?? {};
		return (([...`${part}\n`.matchAll(/^(\w+)[ \t]*=(.*(\n([ \t#].*)?)*)/gm)].find(([, name = ""]) => key.test(name))?.[2])?.replace(/\\\n\s*/g, " ").split("\n"))?.map((line) => line.trim()).filter((line) => line && !line.startsWith("#")).flatMap((line) => {
			const [, other, name] = /^\{\[(.+)\](\w+)\}$/.exec(line) ?? [];
			return other && depth < sections.length ? linesOf(other, new RegExp(`^${name}$`), depth + 1) ?? [] : line;
		});
	};
	return {
		file,
		environments: ["tox", "tox:tox"].flatMap((section) => linesOf(section, /^env_?list$/) ?? []).flatMap(namesIn),
		setting: (environment, key) => (linesOf(`testenv:${environment}`, key) ?? linesOf("testenv", key) ?? []).flatMap((line) => {
			const [, condition, rest = ""] = CONDITIONAL.exec(line) ?? [];
			return condition === void 0 ? line : holdsIn(environment, condition) ? rest : [];
		})
	};
}
function fromToml(file, table) {
	if (!require_json.isRecord(table)) return void 0;
	const wordsOf = (value) => [value ?? []].flat().flatMap((word) => require_json.isRecord(word) ? wordsOf(word.default) : String(word));
	const quoted = (word) => word.includes("{") ? word : require_shell.shellLine("", [word]);
	return {
		file,
		environments: wordsOf(table.env_list),
		setting(environment, key) {
			const value = [require_json.member(table.env, environment), table.env_run_base].flatMap((each) => Object.entries(each ?? {})).find(([name]) => key.test(name))?.[1] ?? [];
			if (Array.isArray(value)) return value.map((command) => wordsOf(command).map(quoted).join(" "));
			return require_json.isRecord(value) ? Object.entries(value).map(([name, each]) => `${name}=${wordsOf(each)}`) : [`${value}`];
		}
	};
}
function namesIn(list) {
	const expand = (name) => {
		const [, start, choices = "", end] = /^(.*?)\{(.*?)\}(.*)$/.exec(name) ?? [];
		return start === void 0 ? [name] : choices.split(",").flatMap((each) => expand(start + each + end));
	};
	return (list.replace(/\s/g, "").match(/(\{.*?\}|[^,{])+/g) ?? []).flatMap(expand);
}
function holdsIn(environment, condition) {
	const factors = environment.split("-");
	const holds = (factor) => factors.includes(factor.replace("!", "")) !== factor.startsWith("!");
	return namesIn(condition).some((choice) => choice.split("-").every(holds));
}
function filled(line) {
	return line.replace(/\{(toxinidir|tox_root)\}/g, ".").replaceAll("{/}", "/").replace(/\{(envpython|env_python)\}/g, "python").replace(/\{(envbindir|env_bin_dir)\}\//g, "").replace(/\{(?:posargs|env:\w+|tty:[^:}]*)(?::([^{}]*))?\}|\[\]/g, "$1");
}
const STARTER = String.raw`cross-env|env|time|nice|npx|bunx|uvx|xvfb-run|timeout \S+|(npm|pnpm|yarn|bundle) exec|(uv|poetry|pipenv|pdm|hatch|coverage) run`;
const PYTHON_MODULE = String.raw`\S*python[\d.]*( -[WX] ?\S+| -[a-zA-Z]+)*? -m`;
const VALUED_FLAG = String.raw`--((no-|only-)?(group|extra)|with(-\w+)?|package|python|project|directory|resolution|env-file|source|rcfile|include|omit|debug|data-file|concurrency)`;
const LAUNCHER = new RegExp(String.raw`^(\S*\/)?(${STARTER}|${PYTHON_MODULE})( ${VALUED_FLAG} \S+| -\S*)* `);
const MEASURER = /^(\S*\/)?(c8|nyc)$/;
const MEASURED = /^(\S*\/)?(node|tsx|npm|pnpm|yarn|npx|run-[sp]|_?mocha|jest|vitest|ava|tape?|uvu|cross-env)(\.js)?$/;
const SHELL = /^(\S*\/)?(sh|bash|dash|zsh|source|\.)$/;
const INTERPRETER = /^(\S*\/)?(node|tsx|bun|deno|python[\d.]*|ruby|php|perl)$/;
const OTHER_SHEBANG = /^#!(?!.*\b(ba|da|z)?sh\b)/;
const BUILD_WRAPPER = /(gradle|mvn)w$/;
const MAKEFILES = [
	"GNUmakefile",
	"makefile",
	"Makefile"
];
const LONGEST_TRAIL = 10;
function followCommand(command, folder, project) {
	const entered = new Set();
	const follow = (text, caller, shellOptions = "") => require_shell$1.callsIn(text, caller, shellOptions).map((call) => {
		const step = withoutLauncher({
			...call,
			trail: caller.trail,
			scripts: caller.scripts,
			launcher: []
		});
		const key = JSON.stringify([step.folder, step.words]);
		if (step.trail.length >= LONGEST_TRAIL || entered.has(key)) return {
			...step,
			inner: [],
			isLost: true
		};
		entered.add(key);
		let opened;
		for (const open of [
			packageScripts,
			tasks,
			recipes,
			toxCommands,
			justRecipe,
			namedTask,
			script
		]) opened ??= open(step, project, follow);
		entered.delete(key);
		return opened ?? step;
	});
	return follow(command, {
		words: [],
		line: "",
		env: {},
		folder,
		trail: [],
		scripts: [],
		launcher: [],
		fate: "counts"
	});
}
function stepsOf(command, folder, project) {
	return require_step.leavesOf(followCommand(command, folder, project));
}
function withoutLauncher(step) {
	const [first = "", ...rest] = step.words;
	const [, name, value = ""] = /^(\w+)=(.*)/s.exec(first) ?? [];
	if (name) return withoutLauncher({
		...step,
		words: rest,
		env: {
			...step.env,
			[name]: value
		}
	});
	const length = launcherLength(step.words);
	if (length === 0) return step;
	const launcher = [...step.launcher, ...step.words.slice(0, length)];
	const folder = node_path.posix.join(step.folder, ...require_step.takeValues(launcher, /^--directory$/));
	return withoutLauncher({
		...step,
		launcher,
		folder,
		words: step.words.slice(length)
	});
}
function launcherLength(words) {
	if (!MEASURER.test(words[0] ?? "")) return (LAUNCHER.exec(words.join(" "))?.[0].split(" ").length ?? 1) - 1;
	const known = words.findIndex((word) => MEASURED.test(word));
	const firstPlain = words.findIndex((word, at) => at > 0 && !word.startsWith("-"));
	return words[1] === "report" ? 0 : Math.max(known < 0 ? firstPlain : known, 0);
}
function recipes(step, project, follow) {
	const [program = "", ...words] = step.words;
	if (!/^g?make$/.test(program)) return void 0;
	const folder = node_path.posix.join(step.folder, ...require_step.takeValues(words, /^(-C|--directory)$/));
	const named = require_step.takeValues(words, /^(-f|--file)$/);
	const file = (named.length > 0 ? named : MAKEFILES).map((name) => node_path.posix.join(folder, name)).find((path) => project.read(path) !== void 0);
	if (!file) return void 0;
	const trail = [...step.trail, file];
	const include = (name) => project.read(node_path.posix.join(folder, name));
	const given = Object.fromEntries(words.filter((word) => word.includes("=")).map((word) => word.split(/=(.*)/s)));
	const exists = (name) => project.paths.some((path) => `${path}/`.startsWith(node_path.posix.join(folder, name, "/")));
	const targets = words.filter((word) => !/^-|=|^\d+$/.test(word));
	const outer = ignoresErrors(step.words.join(" ")) ? "ignored" : step.fate;
	const inner = new Makefile(project.read(file) ?? "", given, include).recipesFor(targets, exists).flatMap(({ text, fate, shellOptions }) => follow(text, {
		...step,
		words: [],
		folder,
		trail,
		fate: require_shell$1.worse(outer, fate)
	}, shellOptions));
	return {
		...step,
		inner
	};
}
function script(step, project, follow) {
	const [program = "", ...rest] = step.words;
	const isShell = SHELL.test(program);
	const at = isShell || INTERPRETER.test(program) ? rest.findIndex((word) => !/^[-+]|^pipefail$/.test(word)) + 1 : 0;
	const [options, words] = [step.words.slice(1, at).join(" "), step.words.slice(at)];
	const [name = "", ...args] = words;
	if (isShell && /-\w*c\b/.test(options)) return {
		...step,
		inner: follow(name, {
			...step,
			words: args
		}, options)
	};
	const file = node_path.posix.join(step.folder, name);
	const text = at > 0 || name.includes("/") ? project.read(file) : void 0;
	if (text === void 0) return void 0;
	const entered = {
		...step,
		trail: [...step.trail, file]
	};
	if (!(isShell || at === 0 && !OTHER_SHEBANG.test(text)) || BUILD_WRAPPER.test(name)) return entered;
	return {
		...step,
		inner: follow(text, {
			...entered,
			words
		}, options)
	};
}
const NO_EFFECT = /^(echo|printf|true|false|:|\[|ls|pwd|sleep|wait|trap|shift|return|unset|dirname|command|which)$/;
const HOUSEKEEPING = /^(rm|rimraf|shx|del(-cli)?|mkdirp?|cp|mv|ln|touch|chmod|cat|tee|mktemp|git|pip3?|coverage|\.|source)$/;
const LINTER = /^(eslint|oxlint|oxfmt|tslint|jshint|(ts-|semi)?standard|xo|stylelint|markdownlint\S*|prettier|biome|knip|sherif|publint|attw|tsd|svelte-check|size-limit|ruff|flake8|black|isort|pylint|mypy|pyright|gofmt|golangci-lint|staticcheck|rubocop)$/;
const LINT_COMMAND = /^(go (vet|fmt)|cargo (\+\S+ )?(fmt|clippy|check)|(next|ng|expo|deno) lint|(vue-)?ts(c|go)\b.* --noEmit)\b/;
const BUILDER = /^(ts(c|go|up|down)|vue-tsc|babel|swc|esbuild|rollup|rolldown|webpack|unbuild|g?cc|[gc]\+\+|clang\S*|javac)$/;
const BUILD_COMMAND = /^(go|cargo|vite|next|nuxt|nest|ng) build\b/;
const INSTALL_COMMAND = /^(composer|bundle|poetry|uv|pipenv|pdm) (install|sync|lock|venv|pip)\b/;
const INTERACTIVE_COMMAND = /^(cypress open|playwright test\b.* --ui)\b/;
const ABOUT_TESTS = /^\S*check|test|spec\b|\b(jest|mocha|ava|tape?|uvu|borp|karma|jasmine|bats|prove|phpunit|tox|nox|cypress)\b/;
const SCRIPT_NAMES = [[/^(test[:-])?((es)?lint|format|prettier|types|type-?check|check[:-]types|docs|size)\b|^test[:-]tsc\b/, "lint"], [/^(test[:-])?(build|compile)\b/, "build"]];
function programOf({ words: [program = ""] }) {
	return node_path.posix.basename(program);
}
function purposeOf(step) {
	const program = programOf(step);
	const line = [program, ...step.words.slice(1)].join(" ");
	if (NO_EFFECT.test(program)) return "nothing";
	if (HOUSEKEEPING.test(program) || INSTALL_COMMAND.test(line)) return "housekeeping";
	if (INTERACTIVE_COMMAND.test(line)) return "interactive";
	if (LINTER.test(program) || LINT_COMMAND.test(line)) return "lint";
	if (BUILDER.test(program) || BUILD_COMMAND.test(line)) return "build";
	return ABOUT_TESTS.test(step.words.join(" ")) ? "tests" : "unknown";
}
function purposeInScript(step) {
	const own = purposeOf(step);
	if (own === "nothing" || own === "housekeeping" || own === "lint") return own;
	return step.scripts.map(({ name }) => SCRIPT_NAMES.find(([pattern]) => pattern.test(name))?.[1]).findLast(Boolean) ?? own;
}
Object.defineProperty(exports, "JUSTFILES", {
	enumerable: true,
	get: function() {
		return JUSTFILES;
	}
});
Object.defineProperty(exports, "MAKEFILES", {
	enumerable: true,
	get: function() {
		return MAKEFILES;
	}
});
Object.defineProperty(exports, "followCommand", {
	enumerable: true,
	get: function() {
		return followCommand;
	}
});
Object.defineProperty(exports, "programOf", {
	enumerable: true,
	get: function() {
		return programOf;
	}
});
Object.defineProperty(exports, "purposeInScript", {
	enumerable: true,
	get: function() {
		return purposeInScript;
	}
});
Object.defineProperty(exports, "purposeOf", {
	enumerable: true,
	get: function() {
		return purposeOf;
	}
});
Object.defineProperty(exports, "stepsOf", {
	enumerable: true,
	get: function() {
		return stepsOf;
	}
});
Object.defineProperty(exports, "testTasksAt", {
	enumerable: true,
	get: function() {
		return testTasksAt;
	}
});
Object.defineProperty(exports, "toxConfigAt", {
	enumerable: true,
	get: function() {
		return toxConfigAt;
	}
});
