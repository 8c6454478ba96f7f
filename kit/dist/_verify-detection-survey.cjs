// Generated from kit/src by `npm run bundle`. Do not edit.
const require_rolldown_runtime = require("./_runtime.cjs");
let node_path = require("node:path");
let node_util = require("node:util");
const require_verify_config = require("./_config-verify-config.cjs");
const require_test_side = require("./_verify-rules-edits-test-side.cjs");
const require_files = require("./_verify-runners-files.cjs");
const require_suites = require("./_verify-suites.cjs");
const require_on_disk = require("./_verify-scripts-on-disk.cjs");
const require_step = require("./_verify-scripts-step.cjs");
const require_workspace = require("./_verify-scripts-workspace.cjs");
const require_ci = require("./_verify-scripts-ci.cjs");
const require_ci_files = require("./_verify-scripts-ci-files.cjs");
const require_programs = require("./_verify-scripts-programs.cjs");
const require_kit = require("./_system-kit.cjs");
const require_environment = require("./_verify-runners-python-environment.cjs");
const OPTIONAL_ARGUMENTS = /^\$\{?(?!npm_|PWD|HOME)[A-Z_]+\}?$/;
const COMPUTED = /[$`]/;
const TEST_SCRIPT = /^(test|unit|spec|e2e)/;
const SCRIPT_FILE = /(?<!\.config)\.([cm]?[jt]s|py|sh|rb)$/;
const OUTPUT_FOLDER = /^(?:\.\/)?(dist|build|out|lib|compiled|\.?te?mp)[\w.-]*(?=\/|$)/;
function splitTestCommand(line, project, runners) {
	const steps = require_programs.followCommand(line.command, line.cwd, project);
	const splitter = new Splitter(project, runners);
	const parts = steps.some((step) => splitter.reachesRunner(step)) ? splitter.split(steps, []) : void 0;
	const scripts = withInner(steps).flatMap((step) => step.scripts.slice(-1));
	if (parts) return {
		...parts,
		scripts
	};
	const purposes = purposesIn(steps);
	if (purposes.size === 0 || purposes.has("interactive")) return {
		suites: [],
		leftOut: [],
		scripts
	};
	if (isOnly(purposes, "lint")) return {
		suites: [],
		leftOut: [line],
		scripts
	};
	return {
		suites: [{
			command: line.command,
			...line.cwd !== "." && { cwd: line.cwd }
		}],
		leftOut: [],
		scripts
	};
}
var Splitter = class {
	#project;
	#runners;
	constructor(project, runners) {
		this.#project = project;
		this.#runners = runners;
	}
	reachesRunner(step) {
		if (step.isOptIn) return false;
		return step.inner ? step.inner.some((each) => this.reachesRunner(each)) : !!this.#recognise(step);
	}
	split(steps, earlier) {
		const parts = {
			suites: [],
			leftOut: []
		};
		const builds = [...earlier];
		const queue = [...steps];
		const leaveOut = ({ line, folder }, purposes) => {
			if (purposes.size > 0 && !isOnly(purposes, "housekeeping")) parts.leftOut.push({
				command: line,
				cwd: folder
			});
		};
		for (let step = queue.shift(); step; step = queue.shift()) {
			const purposes = purposesIn([step]);
			const isTested = this.reachesRunner(step);
			if (purposes.has("interactive") && !isTested) continue;
			if (step.isOptIn || step.installsTools && !isTested) leaveOut(step, purposes);
			else if (isTested || step.isGroup) {
				const inner = step.inner ? this.split(step.inner, builds) : this.#asSuite(step, builds);
				if (!inner && !(step.inner && standsAlone(step))) return void 0;
				parts.suites.push(...inner?.suites ?? [suiteOf(step, { command: step.line }, builds)]);
				parts.leftOut.push(...inner?.leftOut ?? []);
			} else if (runsTests(step, purposes)) {
				if (!standsAlone(step)) return void 0;
				parts.suites.push(suiteOf(step, { command: step.line }, builds));
			} else if (step.inner?.every(standsAlone) && purposes.has("lint") && !isOnly(purposes, "lint")) queue.unshift(...step.inner);
			else if (prepares(step, purposes) && queue.some((later) => runsTests(later, purposesIn([later])))) {
				if (!standsAlone(step)) return void 0;
				builds.push({
					command: step.line,
					cwd: step.folder,
					...environmentOf(step)
				});
			} else if (isOnly(purposes, "unknown") && this.#runsOwnScript(step)) {
				if (!standsAlone(step)) return void 0;
				parts.suites.push(suiteOf(step, { command: step.line }, builds));
			} else leaveOut(step, purposes);
		}
		return differOnlyInBuilds(parts.suites) ? void 0 : parts;
	}
	#runsOwnScript(step) {
		const isOwn = (word, { folder }) => SCRIPT_FILE.test(word) && this.#project.paths.includes(node_path.posix.join(folder, word));
		return withInner([step]).some((each) => each.scripts.length > 0 && each.words.some((word) => isOwn(word, each)));
	}
	#recognise(step) {
		const invocation = invocationOf(step, this.#project);
		return this.#runners.map((runner) => runner.recognise(invocation)).find(Boolean);
	}
	#asSuite(step, builds) {
		const suite = this.#recognise(step);
		const isOutput = (arg) => {
			const folder = OUTPUT_FOLDER.exec(arg)?.[0];
			return !!folder && !this.#project.paths.some((path) => require_step.isWithin(node_path.posix.join(step.folder, folder), path));
		};
		if (!suite || suite.args?.some(isOutput)) return void 0;
		return {
			suites: [suiteOf(step, suite, builds)],
			leftOut: []
		};
	}
};
function invocationOf({ words: written, launcher, folder }, project) {
	const words = written.filter((word) => !OPTIONAL_ARGUMENTS.test(word));
	const read = (path) => project.read(node_path.posix.join(folder, path));
	return {
		words,
		launcher,
		isComputed: words.some((word) => COMPUTED.test(word)),
		read
	};
}
function differOnlyInBuilds(suites) {
	const count = (keyOf) => new Set(suites.map((suite) => JSON.stringify(keyOf(suite)))).size;
	return count(({ builds, ...rest }) => rest) < count((suite) => suite);
}
function suiteOf(step, suite, builds) {
	const own = builds.map(({ cwd, ...build }) => cwd === step.folder ? build : {
		...build,
		cwd
	});
	return {
		...suite,
		...step.folder !== "." && { cwd: step.folder },
		...environmentOf(step),
		...own.length > 0 && { builds: own }
	};
}
function environmentOf({ env }) {
	const known = Object.entries(env).map(([name, value]) => [name, value.replace(`$${name}`, "").trim()]).filter(([name, value]) => !COMPUTED.test(value) && name !== "PATH");
	return known.length > 0 ? { env: Object.fromEntries(known) } : {};
}
function withInner(steps) {
	return steps.flatMap((step) => [step, ...withInner(step.inner ?? [])]);
}
function purposesIn(steps) {
	const purposes = withInner(steps).flatMap((step) => step.inner && !step.isLost ? [] : require_programs.purposeInScript(step));
	return new Set(purposes.filter((purpose) => purpose !== "nothing"));
}
function isOnly(purposes, purpose) {
	return purposes.has(purpose) && [...purposes].every((each) => each === purpose || each === "housekeeping");
}
function runsTests(step, purposes) {
	const isTestScript = (each) => each.words.length === 0 && TEST_SCRIPT.test(each.scripts.at(-1)?.name ?? "");
	return purposes.has("tests") || purposes.has("unknown") && withInner([step]).some(isTestScript);
}
function prepares({ scripts }, purposes) {
	return purposes.has("build") || scripts.length > 0 && purposes.size > 0 && !purposes.has("lint");
}
function standsAlone({ line, isBackground, isGroup }) {
	return !isBackground && !isGroup && !line.includes("$");
}
const UNFOLLOWED = /^(nox|tox|hatch|inv(oke)?|gulp|docker(-compose)?)$/;
function suitesInCi(project, runners, wanted) {
	const ways = new Map();
	for (const step of project.paths.filter(require_ci_files.isCiFile).flatMap((path) => require_ci.ciSteps(path, project))) {
		const invocation = {
			...invocationOf(step, project),
			launcher: []
		};
		const suite = runners.map((runner) => runner.recognise({
			...invocation,
			isComputed: false
		})).find(Boolean);
		if (!wanted.includes(suite?.runner) && !UNFOLLOWED.test(require_programs.programOf(step))) continue;
		const isLiteral = !!suite && !/[$`]/.test(JSON.stringify(suite)) && invocation.words.length === step.words.length;
		const known = ways.get(step.folder) ?? new Map();
		ways.set(step.folder, known.set(isLiteral ? JSON.stringify(suite) : "", isLiteral ? suite : void 0));
	}
	return new Map([...ways].flatMap(([folder, known]) => {
		const [suite] = known.values();
		return suite && known.size === 1 ? [[folder, suite]] : [];
	}));
}
const SCRIPT = /\.[cm]?js$/;
const IMPORTS_RUNNER = /\b(from|import|require)\s*\(?\s*['"]node:test['"]/;
const RUN_BY_DEFAULT = /(^|\/)(test\/.*|test(-[^/]*)?|[^/]+[._-]test)\.[cm]?js$/;
const SUFFIX = /[._-](test|spec)\.[cm]?js$/;
function nodeSuiteOf({ paths, read }, isAside) {
	const scripts = paths.filter((path) => SCRIPT.test(path));
	const tests = new Set(scripts.filter((path) => (require_test_side.isTestPath(path) || RUN_BY_DEFAULT.test(path)) && !isAside(path) && IMPORTS_RUNNER.test(read(path) ?? "")));
	if (tests.size === 0) return void 0;
	const findsOnlyTests = (matches) => scripts.every((path) => matches(path) === tests.has(path));
	if (findsOnlyTests((path) => RUN_BY_DEFAULT.test(path))) return { runner: "node" };
	const args = [...tests].map((path) => {
		const [folder, suffix] = [node_path.posix.dirname(path), SUFFIX.exec(path)?.[0]];
		const alike = scripts.filter((other) => suffix && node_path.posix.dirname(other) === folder && other.endsWith(suffix));
		return suffix && alike.every((other) => tests.has(other)) ? node_path.posix.join(folder, `*${suffix}`) : path;
	});
	return {
		runner: "node",
		args: [...new Set(args)].sort()
	};
}
const TEST_SCRIPTS = [
	"test",
	"tests",
	"test:unit",
	"test:ci",
	"test:run",
	"unit"
];
const SHELL_SCRIPTS = [
	"scripts/test",
	"scripts/test.sh",
	"script/test",
	"bin/test",
	"run_tests.sh",
	"runtests.sh"
];
function testScriptsAt(project, cwd) {
	const scripts = require_step.scriptsIn(project.read(node_path.posix.join(cwd, "package.json")));
	const lines = TEST_SCRIPTS.filter((name) => name in scripts).map((name) => scriptLine(project, cwd, name));
	const hasNx = project.read(node_path.posix.join(cwd, "nx.json")) !== void 0;
	return [...lines, ...hasNx ? [{
		command: "npx nx run-many -t test",
		cwd
	}] : []];
}
function testCommandsAt(project, cwd) {
	const read = (name) => project.read(node_path.posix.join(cwd, name));
	const where = (files, sign, command) => files.some((name) => sign.test(read(name) ?? "")) ? [command] : [];
	return [
		...where(require_programs.MAKEFILES, /^test\s*:(?!=)/m, "make test"),
		...where(require_programs.MAKEFILES, /^tests\s*:(?!=)/m, "make tests"),
		...where(require_programs.JUSTFILES, /^@?test( [^:\n]*)?:(?!=)/m, "just test"),
		...require_programs.testTasksAt(project, cwd),
		...SHELL_SCRIPTS.filter((name) => read(name) !== void 0).map((name) => `./${name}`),
		...require_programs.toxConfigAt(project, cwd) ? ["tox"] : [],
		...where(["noxfile.py"], /test/, "nox"),
		...where(["test/test_helper.rb"], /rails\/test_help/, "bin/rails test"),
		...where(["Rakefile"], /TestTask/, "bundle exec rake test")
	].map((command) => ({
		command,
		cwd
	}));
}
function scriptLine(project, cwd, name) {
	const manager = require_workspace.packageManagerAt(project, cwd);
	return {
		command: `${manager} ${name === "test" && manager !== "bun" ? "" : "run "}${name}`,
		cwd
	};
}
const MANAGERS = {
	"poetry.lock": "poetry",
	"Pipfile.lock": "pipenv"
};
const USUAL_COMMANDS = {
	pytest: "pytest",
	unittest: "python3 -m unittest",
	django: "python3 manage.py test"
};
function throughManager(suite, root, project) {
	const { runner = "command", cwd = "." } = suite;
	const command = suite.command ?? USUAL_COMMANDS[runner] ?? "";
	if (!(require_files.PYTHON_RUNNERS.includes(runner) && /^(python3|pytest)\b/.test(command)) || require_environment.virtualenvOf(root, { cwd })) return suite;
	const [, manager] = Object.entries(MANAGERS).find(([lockfile, program]) => require_step.foldersUp(cwd).some((folder) => project.paths.includes(node_path.posix.join(folder, lockfile))) && require_kit.findPrograms(program, root).length > 0) ?? [];
	return manager ? {
		...suite,
		command: `${manager} run ${command.replace(/^python3/, "python")}`
	} : suite;
}
var survey_exports = require_rolldown_runtime.__exportAll({
	detectSuites: () => detectSuites,
	isAside: () => isAside,
	surveyProject: () => surveyProject
});
const NOT_THE_PRODUCT = /(^|\/)(\.[^/]+|examples?|samples?|demos?|docs?|templates?|bench(marks?)?|fuzz|fixtures?|vendor|third_party)\//;
async function detectSuites(root, files) {
	return (await surveyProject(root, files)).suites;
}
async function surveyProject(root, files, read) {
	const runners = new Map(await Promise.all(require_verify_config.RUNNER_NAMES.map(async (name) => [name, await require_suites.loadRunner(name)])));
	return new Surveyor(root, {
		...require_on_disk.projectAt(root, [...files]),
		...read && { read }
	}, runners).survey();
}
function isAside(path) {
	return NOT_THE_PRODUCT.test(path);
}
var Surveyor = class {
	#root;
	#project;
	#runners;
	#found = {
		suites: [],
		leftOut: [],
		scripts: []
	};
	#scripted = [];
	#inCi;
	constructor(root, project, runners) {
		this.#root = root;
		this.#project = project;
		this.#runners = runners;
	}
	survey() {
		const [project, found] = [this.#project, this.#found];
		const members = require_workspace.workspaceAround(project, ".").members.map(({ folder }) => folder);
		this.#followScripts(".");
		const unfollowed = this.#followCommands(".");
		for (const folder of new Set([...members, ...foldersWith(project, ["package.json"])])) this.#followScripts(folder);
		const manifests = Object.values(require_files.RUNNER_FILES).flatMap((files) => files.manifests);
		this.#detectByFiles(".");
		for (const folder of foldersWith(project, manifests)) {
			this.#followCommands(folder);
			this.#detectByFiles(folder);
		}
		this.#detectNodeTests();
		const registered = found.suites.flatMap(({ runner, cwd }) => runner === "registry" ? [cwd] : []);
		found.suites = found.suites.filter(({ runner, cwd }) => !require_files.PYTHON_RUNNERS.includes(runner) || !registered.includes(cwd));
		for (const line of unfollowed) if (found.suites.length === 0) this.#add(this.#split(line));
		else found.leftOut.push(line);
		return {
			...found,
			suites: named(found.suites),
			project,
			split: (line) => this.#split(line)
		};
	}
	#split(line) {
		const parts = splitTestCommand(line, this.#project, [...this.#runners.values()]);
		return {
			...parts,
			suites: parts.suites.map((suite) => throughManager(suite, this.#root, this.#project))
		};
	}
	#followScripts(folder) {
		const { root, members } = require_workspace.workspaceAround(this.#project, folder);
		if (members.length > 0 && this.#scripted.includes(root.folder)) return;
		if (this.#found.scripts.some((script) => script.folder === folder) && this.#found.suites.some(({ cwd }) => cwd === folder)) return void this.#scripted.push(folder);
		const splits = testScriptsAt(this.#project, folder).map((line) => this.#split(line));
		const own = splits.find(({ suites }) => suites.length > 0) ?? splits[0];
		if (!own) return;
		const isCollected = ({ runner }) => !members.some((one) => one.folder === folder) && this.#found.suites.some(({ runner: outer, cwd = "." }) => require_step.isWithin(cwd, folder) && (runner ? outer === runner : isForScripts(outer)));
		this.#add({
			...own,
			suites: own.suites.filter((suite) => !isCollected(suite))
		});
		if (own.suites.length > 0) this.#scripted.push(folder);
	}
	#followCommands(folder) {
		const lines = testCommandsAt(this.#project, folder);
		for (const line of lines) {
			const parts = this.#split(line);
			if (!parts.suites.some(({ runner }) => runner)) continue;
			const isNew = ({ runner, cwd = "." }) => folder === "." || !this.#isCovered(runner, cwd);
			this.#add({
				...parts,
				suites: parts.suites.filter(isNew)
			});
			return lines.filter((other) => other !== line);
		}
		return lines;
	}
	#detectByFiles(cwd) {
		const has = (name) => this.#project.read(node_path.posix.join(cwd, name)) !== void 0;
		const isScripted = this.#scripted.some((folder) => require_step.isWithin(folder, cwd) || require_step.isWithin(cwd, folder));
		for (const [name, runner] of this.#runners) {
			if (!(cwd === "." || require_files.RUNNER_FILES[name].manifests.some(has)) || isScripted && isForScripts(name) || this.#isCovered(name, cwd)) continue;
			const suite = require_files.PYTHON_RUNNERS.includes(name) && this.#suiteInCi(cwd) || runner.detect((0, node_path.join)(this.#root, cwd));
			const folder = node_path.posix.join(cwd, suite?.cwd ?? ".");
			const placed = suite && {
				...suite,
				...folder !== "." && { cwd: folder }
			};
			if (placed) this.#found.suites.push(throughManager(placed, this.#root, this.#project));
		}
	}
	#detectNodeTests() {
		if (this.#found.suites.some(({ runner }) => isForScripts(runner))) return;
		const byFiles = nodeSuiteOf(this.#project, isAside);
		if (byFiles) this.#found.suites.push(suitesInCi(this.#project, [...this.#runners.values()], ["node"]).get(".") ?? byFiles);
	}
	#suiteInCi(cwd) {
		if (!this.#project.paths.some((path) => path.endsWith(".py") && require_step.isWithin(cwd, path))) return void 0;
		this.#inCi ??= suitesInCi(this.#project, [...this.#runners.values()], require_files.PYTHON_RUNNERS);
		return this.#inCi.get(cwd);
	}
	#isCovered(runner, folder) {
		const reaches = (outer) => (runner && this.#runners.get(runner))?.reaches?.((0, node_path.join)(this.#root, outer), (0, node_path.join)(this.#root, folder)) ?? true;
		return this.#found.suites.some(({ runner: other, cwd = "." }) => require_files.areRivals(other, runner) && require_step.isWithin(cwd, folder) && (cwd === folder || reaches(cwd)));
	}
	#add({ suites, leftOut, scripts }) {
		const addNew = (list, items) => {
			for (const item of items) if (!list.some((other) => (0, node_util.isDeepStrictEqual)(item, other))) list.push(item);
		};
		addNew(this.#found.suites, suites);
		addNew(this.#found.leftOut, leftOut);
		this.#found.scripts.push(...scripts);
	}
};
function isForScripts(runner) {
	return !runner || require_files.RUNNER_FILES[runner].manifests.includes("package.json");
}
function foldersWith({ paths }, names) {
	const found = paths.filter((path) => names.includes(node_path.posix.basename(path)) && !require_test_side.isTestPath(path) && !isAside(path));
	return [...new Set(found.map((path) => node_path.posix.dirname(path)))].filter((folder) => folder !== ".").sort();
}
function named(suites) {
	return suites.map((suite) => {
		const { runner, cwd, args = [] } = suite;
		const hasTwin = suites.some((other) => other !== suite && other.runner === runner && other.cwd === cwd);
		if (!runner || !hasTwin || args.length === 0) return suite;
		return {
			name: [
				runner,
				...args,
				...cwd ? ["in", cwd] : []
			].join(" "),
			...suite
		};
	});
}
Object.defineProperty(exports, "detectSuites", {
	enumerable: true,
	get: function() {
		return detectSuites;
	}
});
Object.defineProperty(exports, "isAside", {
	enumerable: true,
	get: function() {
		return isAside;
	}
});
Object.defineProperty(exports, "scriptLine", {
	enumerable: true,
	get: function() {
		return scriptLine;
	}
});
Object.defineProperty(exports, "surveyProject", {
	enumerable: true,
	get: function() {
		return surveyProject;
	}
});
Object.defineProperty(exports, "survey_exports", {
	enumerable: true,
	get: function() {
		return survey_exports;
	}
});
