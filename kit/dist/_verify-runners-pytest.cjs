// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_rolldown_runtime = require("./_runtime.cjs");
let node_path = require("node:path");
const require_out$1 = require("./_fast-glob-out.cjs");
const require_base = require("./_verify-tree-stat.cjs");
const require_process = require("./_system-process.cjs");
const require_shell = require("./_system-shell.cjs");
const require_arguments = require("./_verify-runners-toolchain-arguments.cjs");
const require_bytecode = require("./_verify-runners-toolchain-bytecode.cjs");
const require_launch = require("./_verify-runners-toolchain-launch.cjs");
const require_units = require("./_verify-runners-toolchain-units.cjs");
let node_fs = require("node:fs");
const require_kit = require("./_system-kit.cjs");
const require_output = require("./_verify-runners-toolchain-output.cjs");
const require_packages = require("./_verify-runners-toolchain-packages.cjs");
const require_line_tally = require("./_verify-runners-toolchain-line-tally.cjs");
var import_out = require_rolldown_runtime.__toESM(require_out$1.require_out(), 1);
const NEVER_UNDER_TEST = /^\s*if ((\w+\.)?TYPE_CHECKING|__name__ == .__main__.):/;
const PLACEHOLDER = /^\s*(\.\.\.|pass|raise NotImplementedError\b.*)\s*$/;
var PytestEvents = class {
	status;
	readLiveSource = false;
	#context;
	#files;
	#expected = new Map();
	#units = new Map();
	#running = new Map();
	#tally = new require_line_tally.LineTally();
	constructor(context) {
		this.#context = context;
		this.#files = new Set(context.files);
	}
	add(line) {
		const event = require_base.tryParseJson(line);
		if (!event) return;
		if (event.kind === "live") this.readLiveSource = true;
		else if (event.kind === "finished") this.status = event.status;
		else if (event.kind === "lines") this.#addLines(event);
		else this.#addToUnit(event);
	}
	get finished() {
		const unfinished = new Set(this.unfinished);
		return Object.fromEntries([...this.#units].filter(([unit]) => !unfinished.has(unit)));
	}
	get unfinished() {
		return [...this.#expected].filter(([unit, count]) => (this.#units.get(unit)?.tests.length ?? 0) < count).map(([unit]) => unit);
	}
	get running() {
		return [...this.#running.values()].map(({ unit, test, since }) => ({
			unit,
			test,
			ms: Date.now() - since
		}));
	}
	get lines() {
		return this.#tally.toLines((file) => runnableLinesIn(require_base.readTextIfPresent((0, node_path.join)(this.#context.root, file)) ?? ""));
	}
	#addLines({ file, covered, known }) {
		const path = require_launch.projectPath(this.#context, file);
		if (!this.#files.has(path) || this.#expected.has(path)) return;
		const ran = new Set(covered);
		for (const line of known) this.#tally.add(path, line, ran.has(line));
	}
	#addToUnit(event) {
		const path = require_launch.projectPath(this.#context, event.file) || ".";
		const unit = event.doctest ? require_units.docUnit(path) : path;
		const result = this.#units.get(unit) ?? {
			tests: [],
			ms: 0
		};
		this.#units.set(unit, result);
		if (event.kind === "collected") this.#expected.set(unit, event.count);
		else if (event.kind === "broken") result.error = require_output.failure(errorLines(event.message), placeIn(event.message, path));
		else if (event.kind === "start") this.#running.set(unit + event.name, {
			unit,
			test: event.name,
			since: event.time
		});
		else {
			result.ms += event.time - (this.#running.get(unit + event.name)?.since ?? event.time);
			this.#running.delete(unit + event.name);
			result.tests.push({
				...this.#testOf(event),
				...event.doctest && { file: path }
			});
		}
	}
	#testOf({ name, status, line, assertions, message, at }) {
		const place = at ? `${require_launch.projectPath(this.#context, at[0])}:${at[1]}` : void 0;
		return {
			name,
			status,
			...line && { line },
			...assertions !== void 0 && { assertions },
			...status === "failed" && { failure: require_output.failure(message ?? "Failed.", place) }
		};
	}
};
function errorLines(traceback) {
	return traceback.match(/(?<=^E {3}).*/gm)?.join("\n") ?? require_output.tellingEnd(traceback);
}
function placeIn(traceback, file) {
	const name = file.slice(file.lastIndexOf("/") + 1);
	const number = traceback.split("\n").find((each) => each.includes(`${name}:`))?.match(/:(\d+): in /)?.[1];
	return number && `${file}:${number}`;
}
function runnableLinesIn(text) {
	const unreachable = new Set();
	let guardDepth;
	for (const [index, line] of text.split("\n").entries()) {
		const depth = line.search(/\S/);
		if (depth >= 0 && depth <= (guardDepth ?? -1)) guardDepth = void 0;
		if (guardDepth !== void 0 || PLACEHOLDER.test(line)) unreachable.add(index + 1);
		else if (NEVER_UNDER_TEST.test(line)) guardDepth = depth;
	}
	return (line) => !unreachable.has(line);
}
const INSTALL_PYTEST = "pytest is not installed. Install it in the project's environment, or set the suite's \"command\".";
const TEST_FILE = /(^|\/)(test_[^/]*|[^/]*_test)\.py$/;
const PYTHON = process.platform === "win32" ? "Scripts/python.exe" : "bin/python";
const POLL_MS = 250;
const LONGEST_EVENT = 2 ** 22;
const ORDERLY = [
	0,
	1,
	5
];
function pytestCommand(root, suite) {
	if (suite.command) return suite.command;
	const environment = virtualenvOf(root, suite);
	if (environment) return require_shell.shellLine("", [
		(0, node_path.join)(environment, PYTHON),
		"-m",
		"pytest"
	]);
	return require_launch.isOnPath("pytest", suite) ? "pytest" : "python3 -m pytest";
}
function virtualenvOf(root, { cwd }) {
	return [cwd, "."].flatMap((folder) => [".venv", "venv"].map((name) => (0, node_path.resolve)(root, folder, name))).find((folder) => (0, node_fs.existsSync)((0, node_path.join)(folder, PYTHON)));
}
function select({ root, files, earlier }, changes) {
	const units = new Map();
	for (const { path, kind } of changes) {
		if (!TEST_FILE.test(path) || kind !== "added" && !earlier?.units[path]) return { all: `any test may use ${path}` };
		const module = node_path.posix.parse(path).name;
		const others = files.filter((file) => file.endsWith(".py") && file !== path);
		if (others.some((file) => node_path.posix.parse(file).name === module) || require_packages.anyMentions(root, others, new RegExp(`(?<!def )\\b${module.replace(/\W/g, ".")}\\b`))) return { all: `other files may use ${path}` };
		units.set(path, `was ${kind}`);
	}
	return { units };
}
async function runPytest(context, units) {
	const folder = (0, node_fs.mkdtempSync)((0, node_path.join)(context.tempFolder, "pytest-"));
	const env = prepare(context, folder, units);
	const command = require_shell.shellLine(pytestCommand(context.liveRoot ?? context.root, context.suite), [...[
		"-p",
		"sopkit_pytest",
		...context.suite.args
	], ...[
		"-o",
		`cache_dir=${(0, node_path.join)(folder, "cache")}`,
		"--continue-on-collection-errors",
		"--maxfail=0",
		"--color=no"
	]]);
	const events = new PytestEvents(context);
	const stopFollowing = follow((0, node_path.join)(folder, "events"), events, context);
	const end = endOf(context, await require_launch.launch(context, {
		command,
		env
	}).finally(stopFollowing), events);
	return {
		end,
		units: end.kind === "unavailable" ? {} : events.finished,
		...context.liveRoot ? { readLiveSource: events.readLiveSource } : end.kind === "finished" && { lines: events.lines }
	};
}
function prepare(context, folder, units) {
	const { root, liveRoot, suite, cacheFolder } = context;
	(0, node_fs.copyFileSync)(require_kit.distFile("sopkit_pytest.py"), (0, node_path.join)(folder, "sopkit_pytest.py"));
	(0, node_fs.copyFileSync)(require_kit.distFile("sopkit_trace.py"), (0, node_path.join)(folder, "sitecustomize.py"));
	(0, node_fs.writeFileSync)((0, node_path.join)(folder, "events"), "");
	const files = units === "all" ? [] : units.map(require_units.fileOfUnit);
	const isPartial = units !== "all" && files.every((file) => node_path.posix.extname(file));
	if (isPartial) (0, node_fs.writeFileSync)((0, node_path.join)(folder, "wanted"), JSON.stringify(files.map((file) => (0, node_path.join)(root, file))));
	const environment = liveRoot && virtualenvOf(liveRoot, suite);
	return {
		...require_bytecode.freshBytecode(context),
		PYTHONPATH: [
			folder,
			suite.env.PYTHONPATH ?? process.env.PYTHONPATH,
			require_launch.folderOf(context)
		].filter(Boolean).join(node_path.delimiter),
		PYTHONDONTWRITEBYTECODE: void 0,
		HYPOTHESIS_STORAGE_DIRECTORY: (0, node_path.join)(cacheFolder, "hypothesis"),
		SOPKIT_ROOT: root,
		SOPKIT_LIVE_ROOT: liveRoot,
		SOPKIT_EVENTS: (0, node_path.join)(folder, "events"),
		SOPKIT_WANTED: isPartial ? (0, node_path.join)(folder, "wanted") : void 0,
		...liveRoot && { UV_NO_SYNC: "1" },
		...environment && {
			VIRTUAL_ENV: environment,
			UV_PROJECT_ENVIRONMENT: environment
		}
	};
}
function follow(file, events, context) {
	const descriptor = (0, node_fs.openSync)(file, "r");
	const reader = new require_output.LineReader((line) => events.add(line), LONGEST_EVENT);
	const buffer = Buffer.alloc(65536);
	const catchUp = () => {
		for (let size = (0, node_fs.readSync)(descriptor, buffer); size > 0; size = (0, node_fs.readSync)(descriptor, buffer)) reader.write(buffer.subarray(0, size));
		const done = Object.keys(events.finished).length;
		context.progress(done, done + events.unfinished.length);
	};
	const timer = setInterval(catchUp, POLL_MS);
	return () => {
		clearInterval(timer);
		catchUp();
		(0, node_fs.closeSync)(descriptor);
	};
}
function endOf(context, result, events) {
	const { status, running, unfinished } = events;
	if (result.kind === "timed-out") return {
		kind: "timed-out",
		running,
		...unfinished.length > 0 && { unfinished }
	};
	if (status === void 0 && (require_launch.wasNotFound(result) || /No module named pytest$|pytest: command not found/m.test(result.tail))) return {
		kind: "unavailable",
		message: INSTALL_PYTEST
	};
	const errors = Object.values(events.finished).map(({ error }) => error?.message ?? "");
	const missing = missingDependency(context, status === void 0 ? result.tail : errors.join("\n"));
	if (missing) return {
		kind: "unavailable",
		message: `${missing} is not installed. Install the project's dependencies.`
	};
	if (status !== void 0 && ORDERLY.includes(status) && unfinished.length === 0) return { kind: "finished" };
	const [last] = running;
	return require_launch.crashed("pytest", result, last ? `during ${last.test} in ${last.unit}` : "before its tests finished");
}
function missingDependency({ root, files, earlier }, output) {
	const module = /No module named '(\w+)'/.exec(output)?.[1];
	const hasRun = Object.values(earlier?.units ?? {}).some(({ tests }) => tests.length > 0);
	if (!module || hasRun || files.some((file) => file.replace(/\.py$/, "").split("/").includes(module))) return void 0;
	return files.filter((file) => /(pyproject\.toml|setup\.(py|cfg)|requirements.*\.txt|Pipfile)$/.test(file)).map((file) => require_base.readTextIfPresent((0, node_path.join)(root, file))).join("\n").toLowerCase().replaceAll("-", "_").includes(module.toLowerCase()) ? module : void 0;
}
const CONFIG_FILES = [
	"pyproject.toml",
	"setup.cfg",
	"tox.ini"
];
const SIGNS = ["{pytest.ini,pytest.toml,conftest.py,test_*.py,*_test.py}", "{test,tests,testing}/**/{test_*,*_test}.py"];
const PROJECT_MANAGER = /^(uv|poetry|pipenv|pdm|hatch)$/;
const REPORT_FLAG = /^(-[qvxs]+|--(verbose|quiet|cov(-branch|-append)?))$/;
const VALUED_REPORT_FLAG = /^--(cov-(report|config|fail-under)|junit-?xml|color)$/;
const VERSION_TIMEOUT_MS = 2e4;
const runner = {
	recognise({ words: [program = "", ...args], launcher, isComputed }) {
		if (require_arguments.programName(program) !== "pytest") return void 0;
		const command = PROJECT_MANAGER.test(launcher[0] ?? "") ? require_shell.shellLine("", [...launcher, program]) : void 0;
		return require_arguments.draftOf("pytest", isComputed ? [] : require_arguments.withoutFlags(args, REPORT_FLAG, VALUED_REPORT_FLAG), command);
	},
	detect(folder) {
		const configs = CONFIG_FILES.map((file) => require_base.readTextIfPresent((0, node_path.join)(folder, file)));
		const isConfigured = configs.some((text) => /^\[(tool[.:])?pytest/m.test(text ?? ""));
		const signs = configs.some(Boolean) || require_base.readTextIfPresent((0, node_path.join)(folder, "setup.py")) ? [...SIGNS, "**/test_*.py"] : SIGNS;
		return isConfigured || import_out.default.sync(signs, {
			cwd: folder,
			deep: 4,
			ignore: ["**/{node_modules,site-packages,fixtures}/**"],
			suppressErrors: true
		}).length > 0 ? { runner: "pytest" } : void 0;
	},
	async inspect(root, suite) {
		const command = `${pytestCommand(root, suite)} --version`;
		const env = {
			...suite.env,
			PYTHONDONTWRITEBYTECODE: "1"
		};
		const result = await require_process.runProgram({
			command,
			cwd: (0, node_path.resolve)(root, suite.cwd),
			env,
			timeoutMs: VERSION_TIMEOUT_MS
		});
		const support = {
			tests: true,
			coverage: true,
			selection: "whole suite, or the changed test files"
		};
		return require_launch.succeeded(result) ? support : {
			...support,
			missing: INSTALL_PYTEST
		};
	},
	open: (context) => ({
		select: (changes) => select(context, changes),
		run: (units) => runPytest(context, units),
		close: () => require_bytecode.dropScratchBytecode(context)
	}),
	rerunCommand(suite, unit, test) {
		const program = suite.command ?? "pytest";
		if (unit === "*") return require_launch.fromRoot(suite, require_shell.shellLine(program, suite.args));
		const file = node_path.posix.relative(suite.cwd, require_units.fileOfUnit(unit)) || ".";
		const id = test ? `${file}::${test.replace(/^[^[]*/, (path) => path.replaceAll(" > ", "::"))}` : file;
		return require_launch.fromRoot(suite, require_shell.shellLine(program, [id]));
	}
};
exports.runner = runner;
