// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_rolldown_runtime = require("./_runtime.cjs");
let node_path = require("node:path");
const require_out$1 = require("./_fast-glob-out.cjs");
const require_base = require("./_base.cjs");
const require_process = require("./_system-process.cjs");
const require_shell = require("./_system-shell.cjs");
const require_arguments = require("./_verify-runners-toolchain-arguments.cjs");
const require_launch = require("./_verify-runners-toolchain-launch.cjs");
let node_fs = require("node:fs");
const require_line_tally = require("./_verify-runners-toolchain-line-tally.cjs");
const require_output = require("./_verify-runners-toolchain-output.cjs");
const require_packages = require("./_verify-runners-toolchain-packages.cjs");
var import_out = require_rolldown_runtime.__toESM(require_out$1.require_out(), 1);
const KEPT_OUTPUT = 4e3;
const STATUSES = {
	pass: "passed",
	fail: "failed",
	skip: "skipped"
};
const FRAMING = /^\s*(=== (RUN|PAUSE|CONT|NAME)|--- (PASS|FAIL|SKIP):|coverage: |FAIL\t|ok {2}\t|exit status)/;
var Excerpt = class {
	text = "";
	#panicked = false;
	add(output) {
		if (FRAMING.test(output)) return;
		if (!this.#panicked && /^(panic|fatal error): /.test(output)) [this.#panicked, this.text] = [true, ""];
		if (!this.#panicked) this.text = (this.text + output).slice(-4e3);
		else if (this.text.length < KEPT_OUTPUT) this.text += output;
	}
};
var GoEvents = class {
	units = {};
	#builds = new Map();
	#started = new Map();
	#packages;
	#context;
	constructor(context, packages) {
		this.#context = context;
		this.#packages = new Map(packages.map((each) => [each.importPath, each]));
	}
	add(line) {
		const event = line.startsWith("{") ? require_base.tryParseJson(line) : plainEvent(line);
		if (event?.Action === "build-output") {
			const key = event.ImportPath ?? "";
			this.#builds.set(key, `${this.#builds.get(key) ?? ""}${event.Output}`.slice(0, KEPT_OUTPUT));
		}
		const owner = this.#packages.get(event?.Package ?? "");
		if (!event || !owner) return;
		const progress = this.#started.get(owner) ?? newProgress();
		this.#started.set(owner, progress);
		if (event.Test) this.#addToTest(owner, progress, event, event.Test);
		else if (event.Action in STATUSES) this.#finish(owner, progress, event);
		else if (/^(PASS|FAIL)\n$/.test(event.Output ?? "")) progress.concluded = true;
		else progress.output.add(event.Output ?? "");
	}
	get running() {
		return [...this.#started].flatMap(([{ folder: unit }, progress]) => {
			const active = [...progress.running].findLast(([, { paused }]) => !paused);
			return {
				unit,
				...active && { test: nameOf(active[0]) },
				ms: Date.now() - (active?.[1] ?? progress).since
			};
		});
	}
	#addToTest(owner, progress, { Action, Output }, id) {
		if (Action === "run") progress.running.set(id, {
			since: Date.now(),
			output: new Excerpt(),
			paused: false
		});
		const test = progress.running.get(id);
		if (Output) (test?.output ?? progress.output).add(Output);
		if (test && (Action === "pause" || Action === "cont")) test.paused = Action === "pause";
		const status = STATUSES[Action];
		if (!test || !status) return;
		progress.running.delete(id);
		const name = nameOf(id);
		if (status !== "failed") {
			progress.tests.push({
				name,
				status
			});
			return;
		}
		const said = test.output.text.trim() && this.#failureOf(owner, test.output.text);
		const subtest = progress.tests.find((each) => each.status === "failed" && each.name.startsWith(`${name} > `));
		if (subtest && said && subtest.failure?.message === "Failed.") subtest.failure = said;
		else if (said || !subtest) progress.tests.push({
			name,
			status,
			failure: said || require_output.failure("Failed.")
		});
		if (subtest && progress.tests.at(-1)?.name !== name) progress.tests.push({
			name,
			status: "passed"
		});
	}
	#finish(owner, progress, event) {
		this.#started.delete(owner);
		const definitions = definitionsIn(this.#context.root, owner.testFiles);
		const tests = progress.tests.map((test) => ({
			...test,
			...definitions.get(test.name.split(" > ")[0] ?? "")
		}));
		const error = this.#errorOf(owner, progress, event);
		this.units[owner.folder] = {
			tests,
			ms: (event.Elapsed ?? 0) * 1e3,
			...error && { error }
		};
		this.#context.progress(Object.keys(this.units).length, this.#packages.size);
	}
	#errorOf(owner, { tests, running, output, concluded }, event) {
		const failed = event.Action === "fail";
		const build = this.#builds.get(event.FailedBuild ?? "");
		if (failed && build && tests.length + running.size === 0) {
			const [, file, line] = /^(?:vet: )?(\S.*?\.go):(\d+)/m.exec(build) ?? [];
			return require_output.failure(build.replace(/^#.*\n/gm, ""), file && `${require_launch.projectPath(this.#context, file)}:${line}`);
		}
		const said = this.#failureOf(owner, [...running.values()].map((test) => test.output.text).join("") + output.text);
		const last = [...running].findLast(([, { paused }]) => !paused)?.[0];
		if (concluded && !last) return failed && !tests.some(({ status }) => status === "failed") ? require_output.failure(said.message || "Failed.", said.at) : void 0;
		const hadTests = tests.length + running.size > 0 || !!this.#context.earlier?.units[owner.folder]?.tests.length;
		if (!failed && !hadTests) return void 0;
		const when = last ? `during ${nameOf(last)}` : "before its tests finished";
		return require_output.failure(`The test program exited ${when}.\n${said.message}`, said.at);
	}
	#failureOf({ folder }, output) {
		const [message = "", stack = ""] = output.split(/\n+goroutine \d+ /, 2);
		const frames = Array.from(stack.matchAll(/^\t(.+\.go):(\d+)/gm), ([, file = "", line]) => `${require_launch.projectPath(this.#context, file)}:${line}`);
		const logged = /^\s+([^\s/]+\.go:\d+): /m.exec(message)?.[1];
		const at = frames.find((frame) => !frame.startsWith("../")) ?? (logged && node_path.posix.join(folder, logged));
		return require_output.failure(require_output.tellingEnd(message.replace(/^ {4}/gm, "")), at);
	}
};
function newProgress() {
	return {
		since: Date.now(),
		tests: [],
		running: new Map(),
		output: new Excerpt(),
		concluded: false
	};
}
function plainEvent(line) {
	const failed = /^FAIL\t(\S+) \[(build|setup) failed\]/.exec(line)?.[1];
	return failed ? {
		Action: "fail",
		Package: failed
	} : {
		Action: "build-output",
		Output: `${line}\n`
	};
}
function nameOf(id) {
	return id.replaceAll("/", " > ");
}
function definitionsIn(root, files) {
	const definitions = new Map();
	for (const file of files) for (const [index, text] of (require_base.readTextIfPresent((0, node_path.join)(root, file)) ?? "").split("\n").entries()) {
		const name = /^func ((?:Test|Example|Fuzz)[^(\s]*)\(/.exec(text)?.[1];
		if (name) definitions.set(name, {
			file,
			line: index + 1
		});
	}
	return definitions;
}
const LISTS = [
	"Imports",
	"TestImports",
	"XTestImports",
	"GoFiles",
	"TestGoFiles",
	"XTestGoFiles",
	"EmbedFiles"
];
const EVERY_PACKAGE = "./...";
const REACHES_OUT = /"os\/exec"|"go\/(parser|build)"|go\/packages"|["/]\.\.["/]|os\.(Getwd|Chdir)|runtime\.Caller/;
function goCommand(suite) {
	return suite.command?.replace(/\s+test$/, "") ?? "go";
}
function splitArgs({ args }) {
	const isPattern = (arg, index) => /^\.(\/|$)/.test(arg) && !/^-(run|skip|bench|coverpkg)$/.test(args[index - 1] ?? "");
	const patterns = args.filter(isPattern);
	return {
		patterns: patterns.length ? patterns : [EVERY_PACKAGE],
		flags: args.filter((arg, i) => !isPattern(arg, i))
	};
}
async function listPackages(context) {
	const { patterns, flags } = splitArgs(context.suite);
	const choosesFiles = flags.filter((flag, i) => /^--?(tags|race|mod)\b/.test(flag) || /^--?(tags|mod)$/.test(flags[i - 1] ?? ""));
	const args = [
		"list",
		"-e",
		`-json=ImportPath,Dir,Match,${LISTS.join()}`,
		...choosesFiles,
		...new Set([...patterns, EVERY_PACKAGE])
	];
	const result = await require_launch.ask(context, require_shell.shellLine(goCommand(context.suite), args));
	if ("failure" in result) return result.failure;
	return JSON.parse(`[${result.answer.replace(/^\}\r?\n\{/gm, "},{")}]`).flatMap(({ Dir, ...entry }) => {
		if (!Dir) return [];
		const paths = (...lists) => lists.flatMap((names) => names ?? []).map((name) => require_launch.projectPath(context, name, Dir));
		const testFiles = paths(entry.TestGoFiles, entry.XTestGoFiles);
		return {
			importPath: entry.ImportPath,
			folder: require_launch.projectPath(context, Dir) || ".",
			isTested: testFiles.length > 0 && patterns.some((pattern) => entry.Match?.includes(pattern.replace(/(?<=\w)\/$/, ""))),
			imports: entry.Imports ?? [],
			testImports: [...entry.TestImports ?? [], ...entry.XTestImports ?? []],
			sources: paths(entry.GoFiles),
			testFiles,
			embedded: paths(entry.EmbedFiles)
		};
	});
}
function select(context, packages, changes) {
	const byPath = new Map(packages.map((each) => [each.importPath, each]));
	const folders = new Set(packages.map(({ folder }) => folder));
	const tested = packages.filter(({ isTested }) => isTested);
	const graph = tested.map(({ importPath, folder, testImports, testFiles }) => {
		const used = [...require_packages.reachable([importPath, ...testImports], (path) => byPath.get(path)?.imports ?? [])].flatMap((path) => byPath.get(path) ?? []);
		const files = [...testFiles, ...used.flatMap(({ sources }) => sources)];
		const reachesOut = () => require_packages.anyMentions(context.root, files, REACHES_OUT);
		return {
			id: folder,
			builtFrom: new Set(used.map((each) => each.folder)),
			reachesOut
		};
	});
	const ownerOf = ({ path }) => {
		const embedders = packages.filter(({ embedded }) => embedded.includes(path));
		if (embedders.length > 0) return embedders.length === 1 && embedders[0] ? {
			id: embedders[0].folder,
			testsOnly: false
		} : void 0;
		const dataOf = /^(.*?)\/?(?<![^/])testdata\//.exec(path)?.[1];
		const id = dataOf === void 0 ? node_path.posix.dirname(path) : dataOf || ".";
		if (!folders.has(id) || dataOf === void 0 && !path.endsWith(".go")) return void 0;
		return {
			id,
			testsOnly: dataOf !== void 0 || path.endsWith("_test.go")
		};
	};
	const affected = require_packages.affectedPackages(graph, changes, ownerOf);
	if ("all" in affected) return affected;
	const gone = Object.keys(context.earlier?.units ?? {}).filter((unit) => !tested.some(({ folder }) => folder === unit));
	return { units: new Map([...affected.packages, ...gone.map((unit) => [unit, "has no tests left"])]) };
}
const BUILDS_PROGRAM = /\bCommand(Context)?\(.*"(build|run|install)"/;
function buildsProgram({ root }, tested, all) {
	const helpers = all.filter(({ importPath }) => importPath !== tested.importPath && tested.testImports.includes(importPath));
	return require_packages.anyMentions(root, [...tested.testFiles, ...helpers.flatMap(({ sources }) => sources)], BUILDS_PROGRAM);
}
async function withCounters(context, folder) {
	const own = await require_launch.ask(context, require_shell.shellLine(goCommand(context.suite), ["env", "GOFLAGS"]));
	return {
		flags: ["-work"],
		env: {
			GOFLAGS: `${"answer" in own ? own.answer.trim() : ""} -cover -covermode=atomic`.trim(),
			GOTMPDIR: folder
		}
	};
}
async function writeProfile(context, folder, profile) {
	const found = import_out.default.sync("go-build*/*/gocoverdir", {
		cwd: folder,
		onlyDirectories: true
	});
	const inputs = `-i=${found.map((path) => (0, node_path.join)(folder, path)).join()}`;
	if (found.length > 0) await require_launch.ask(context, require_shell.shellLine(goCommand(context.suite), [
		"tool",
		"covdata",
		"textfmt",
		inputs,
		`-o=${profile}`
	]));
}
const INSTALL_GO = "Go is not installed, or is not on the PATH. Get it from https://go.dev/dl/.";
const CANNOT_DOWNLOAD = /^.*(dial tcp|module lookup disabled|reading https?:|Get "https?:|toolchain not available|requires go >=).*/m;
const TEXT_OR_COMMENT = /\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`[^`]*`/g;
var GoExecution = class {
	#context;
	#listing;
	constructor(context) {
		this.#context = context;
	}
	async select(changes) {
		const packages = await this.#list();
		return Array.isArray(packages) ? select(this.#context, packages, changes) : { all: "go list failed" };
	}
	async run(units) {
		const context = this.#context;
		const packages = await this.#list();
		if (!Array.isArray(packages)) return {
			end: listingEnd(packages),
			units: {}
		};
		const chosen = packages.filter(({ isTested, folder }) => isTested && (units === "all" || units.includes(folder)));
		if (chosen.length === 0) return {
			end: { kind: "finished" },
			units: {},
			lines: {}
		};
		const isCounting = !context.liveRoot && chosen.some((each) => buildsProgram(context, each, packages));
		let { end, results, profiles } = await this.#test(chosen, isCounting);
		const doubtful = chosen.filter(({ folder }) => !hasPassed(results[folder]));
		if (isCounting && doubtful.length > 0 && end.kind !== "timed-out") {
			const plain = await this.#test(doubtful, false);
			const passed = Object.entries(results).filter(([, result]) => hasPassed(result));
			[end, results, profiles] = [
				plain.end,
				{
					...Object.fromEntries(passed),
					...plain.results
				},
				[...profiles, ...plain.profiles]
			];
		}
		return {
			end,
			units: end.kind === "unavailable" ? {} : results,
			...end.kind === "finished" && profiles.length > 0 && { lines: await readProfiles(context, profiles, packages) },
			...context.liveRoot && { readLiveSource: namesLiveTree(context) }
		};
	}
	close() {}
	async #test(chosen, isCounting) {
		const context = this.#context;
		const folder = (0, node_fs.mkdtempSync)((0, node_path.join)(context.tempFolder, "go-"));
		const [profile, ofPrograms] = [(0, node_path.join)(folder, "cover.out"), (0, node_path.join)(folder, "programs.out")];
		const coverage = context.liveRoot ? [] : ["-coverpkg=./...", `-coverprofile=${profile}`];
		const counters = isCounting ? await withCounters(context, folder) : void 0;
		const flags = [
			"-json",
			"-count=1",
			...coverage,
			...counters?.flags ?? [],
			...splitArgs(context.suite).flags
		];
		const command = require_shell.shellLine(goCommand(context.suite), [
			"test",
			...chosen.map(({ importPath }) => importPath),
			...flags
		]);
		const events = new GoEvents(context, chosen);
		const add = (line) => events.add(line);
		const readers = {
			stdout: new require_output.LineReader(add),
			stderr: new require_output.LineReader(add)
		};
		const end = endOf(await require_launch.launch(context, {
			command,
			env: counters?.env,
			onOutput: (chunk, stream) => readers[stream].write(chunk)
		}), events, chosen);
		if (counters && end.kind === "finished") await writeProfile(context, folder, ofPrograms);
		return {
			end,
			results: events.units,
			profiles: [profile, ofPrograms].filter((file) => (0, node_fs.existsSync)(file))
		};
	}
	#list() {
		this.#listing ??= listPackages(this.#context);
		return this.#listing;
	}
};
function hasPassed(result) {
	return !!result && !result.error && result.tests.every(({ status }) => status !== "failed");
}
function listingEnd(result) {
	if (result.kind === "timed-out") return {
		kind: "timed-out",
		running: []
	};
	if (require_launch.wasNotFound(result)) return {
		kind: "unavailable",
		message: INSTALL_GO
	};
	return missingModules(result.tail) ?? require_launch.crashed("go list", result, "and gave no packages");
}
function endOf(result, { units, running }, chosen) {
	const unfinished = chosen.map(({ folder }) => folder).filter((unit) => !units[unit]);
	if (result.kind === "timed-out") return {
		kind: "timed-out",
		running,
		unfinished
	};
	if (unfinished.length > 0) return missingModules(result.tail) ?? require_launch.crashed("go test", result, "before its tests finished");
	return missingModules(Object.values(units).flatMap(({ tests, error }) => tests.length === 0 && error ? error.message : []).filter((text) => /^\S+\.go:\d+:\d+: /.test(text)).join("\n")) ?? { kind: "finished" };
}
function missingModules(output) {
	const line = CANNOT_DOWNLOAD.exec(output)?.[0];
	if (!line) return void 0;
	return {
		kind: "unavailable",
		message: `Go could not get what the module needs. Run \`go mod download\`. ${require_output.tellingEnd(line)}`
	};
}
async function readProfiles({ root }, profiles, packages) {
	const folders = new Map(packages.map(({ importPath, folder }) => [importPath, folder]));
	const tally = new require_line_tally.LineTally();
	const addRow = (row) => {
		const [, owner = "", name = "", first, last, count] = /^(.*)\/(.+):(\d+)\.\d+,(\d+)\.\d+ [1-9]\d* (\d+)$/.exec(row) ?? [];
		const folder = folders.get(owner);
		if (!folder) return;
		const file = node_path.posix.join(folder, name);
		for (let line = Number(first); line <= Number(last); line++) tally.add(file, line, count !== "0");
	};
	for (const profile of profiles) await require_line_tally.readLines(profile, addRow);
	return tally.toLines((file) => require_line_tally.codeLinesIn(withoutLongTexts(require_base.readTextIfPresent((0, node_path.join)(root, file)) ?? "")));
}
function withoutLongTexts(source) {
	return source.replace(TEXT_OR_COMMENT, (text) => text.includes("\n") ? text.replace(/[^\n]+/g, "") : text);
}
function namesLiveTree({ root, liveRoot = root, files, suite }) {
	return [...files.filter((file) => /(^|\/)go\.(mod|work)$/.test(file)).map((file) => require_base.readTextIfPresent((0, node_path.join)(root, file))), suite.env.GOWORK ?? process.env.GOWORK].some((text) => text?.includes(liveRoot));
}
const REPORT_FLAG = /^--?(v|json|cover|failfast)$/;
const VALUED_REPORT_FLAG = /^--?(count|cover(mode|pkg|profile))$/;
const runner = {
	recognise({ words: [program = "", verb, ...args], isComputed }) {
		if (require_arguments.programName(program) !== "go" || verb !== "test") return void 0;
		const kept = isComputed ? [] : require_arguments.withoutFlags(args, REPORT_FLAG, VALUED_REPORT_FLAG);
		return require_arguments.draftOf("go", kept.filter((arg) => arg !== "./..."));
	},
	detect(folder) {
		const isOnlyForTools = (text) => /^tool\b/m.test(text) && import_out.default.sync("**/*.go", {
			cwd: folder,
			ignore: ["**/node_modules"]
		}).length === 0;
		const manifest = require_base.readTextIfPresent((0, node_path.join)(folder, "go.mod"));
		return manifest === void 0 || isOnlyForTools(manifest) ? void 0 : { runner: "go" };
	},
	reaches: () => false,
	inspect: (_root, suite) => ({
		tests: true,
		coverage: true,
		selection: "by package",
		...!suite.command && !require_launch.isOnPath("go", suite) && { missing: "Go is not installed, or is not on the PATH. Get it from https://go.dev/dl/." }
	}),
	open: (context) => new GoExecution(context),
	async buildCaches(root, suite) {
		const command = `${goCommand(suite)} env GOCACHE`;
		const { tail } = await require_process.runProgram({
			command,
			cwd: require_launch.folderOf({
				root,
				suite
			}),
			env: suite.env
		});
		return tail.split(/\r?\n/).filter(node_path.isAbsolute).slice(-1);
	},
	rerunCommand(suite, unit, test) {
		const levels = test?.split(" > ").map((name) => `^${name.replace(/[^\w#-]/gu, ".")}$`);
		const only = levels ? ` -run '${levels.join("/")}'` : "";
		const { patterns, flags } = splitArgs(suite);
		const args = [
			"test",
			...unit === "*" ? patterns : [`./${node_path.posix.relative(suite.cwd, unit)}`],
			...flags
		];
		return require_launch.fromRoot(suite, require_shell.shellLine(goCommand(suite), args) + only);
	}
};
exports.runner = runner;
