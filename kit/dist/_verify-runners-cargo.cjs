// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_path = require("node:path");
const require_base = require("./_base.cjs");
const require_shell = require("./_system-shell.cjs");
const require_arguments = require("./_verify-runners-toolchain-arguments.cjs");
const require_launch = require("./_verify-runners-toolchain-launch.cjs");
const require_units = require("./_verify-runners-toolchain-units.cjs");
let node_fs = require("node:fs");
const require_process = require("./_system-process.cjs");
const require_source = require("./_verify-source.cjs");
const require_line_tally = require("./_verify-runners-toolchain-line-tally.cjs");
const require_packages = require("./_verify-runners-toolchain-packages.cjs");
const require_output = require("./_verify-runners-toolchain-output.cjs");
const INSTRUMENT = "-Cinstrument-coverage";
const VERSION_TIMEOUT_MS = 2e4;
const EXE = process.platform === "win32" ? ".exe" : "";
async function findLlvmTools(cwd, suite) {
	const { LLVM_COV: cov, LLVM_PROFDATA: profdata } = {
		...process.env,
		...suite.env
	};
	if (cov && profdata) return {
		cov,
		profdata
	};
	const rustc = async (...args) => (await require_process.runProgram({
		command: ["rustc", ...args],
		cwd,
		env: suite.env,
		timeoutMs: VERSION_TIMEOUT_MS
	})).tail.trim();
	const [libraries, about] = await Promise.all([rustc("--print", "target-libdir"), rustc("-vV")]);
	const bundled = (tool) => (0, node_path.join)(libraries, "..", "bin", tool + EXE);
	if ((0, node_fs.existsSync)(bundled("llvm-cov"))) return {
		cov: bundled("llvm-cov"),
		profdata: bundled("llvm-profdata")
	};
	const version = /^LLVM version: (\d+)/m.exec(about)?.[1];
	const system = {
		cov: `llvm-cov-${version}`,
		profdata: `llvm-profdata-${version}`
	};
	return Object.values(system).every((tool) => require_launch.isOnPath(tool, suite)) ? system : void 0;
}
function instrumentation(context, folder) {
	const { RUSTFLAGS } = {
		...process.env,
		...context.suite.env
	};
	const env = { LLVM_PROFILE_FILE: (0, node_path.join)(folder, "%4m.profraw") };
	if (RUSTFLAGS !== void 0) return {
		args: [],
		env: {
			...env,
			RUSTFLAGS: `${RUSTFLAGS} ${INSTRUMENT}`
		}
	};
	const configs = context.files.filter((file) => /(^|\/)\.cargo\/config(\.toml)?$/.test(file));
	return {
		args: ["--config", `${require_packages.anyMentions(context.root, configs, /^\[build\][^[]*^rustflags/m) ? "build" : "target.'cfg(all())'"}.rustflags=['${INSTRUMENT}']`],
		env
	};
}
async function readCoverage(context, tools, folder, { programs, units }) {
	const profiles = (0, node_fs.readdirSync)(folder).map((name) => (0, node_path.join)(folder, name));
	const [merged, report] = [(0, node_path.join)(folder, "merged.profdata"), (0, node_path.join)(folder, "lcov.info")];
	const objects = [...programs].map((program) => `-object=${program}`);
	const merge = require_shell.shellLine("", [
		tools.profdata,
		"merge",
		"-sparse",
		"-failure-mode=all",
		"-o",
		merged,
		...profiles
	]);
	const exportLcov = require_shell.shellLine("", [
		tools.cov,
		"export",
		"-format=lcov",
		"-skip-functions",
		`-instr-profile=${merged}`,
		...objects,
		"-sources",
		context.root
	]);
	if ("failure" in await require_launch.ask(context, `${merge} && ${exportLcov} > ${require_shell.shellLine("", [report])}`)) return void 0;
	const files = new Set(context.files);
	const tally = new require_line_tally.LineTally();
	await tally.addLcov(report, (path) => [require_launch.projectPath(context, path)].find((file) => files.has(file)));
	const examples = Object.values(units).flatMap(({ tests }) => tests.filter(({ line, status }) => line && status === "passed"));
	const rust = await require_source.languageOf("lib.rs");
	return tally.toLines((file) => {
		const text = require_base.readTextIfPresent((0, node_path.join)(context.root, file)) ?? "";
		const holdsCode = require_line_tally.codeLinesIn(text);
		const tests = text.includes("test]") && rust?.outline(text, file)?.tests || [];
		const documented = examples.flatMap((test) => test.file === file ? functionAfter(text, test.line ?? 0) : []);
		const unmeasured = [...tests, ...documented];
		return (line) => holdsCode(line) && !unmeasured.some((span) => line >= span.line && line <= span.endLine);
	});
}
function functionAfter(text, line) {
	const rest = text.split("\n").slice(line);
	const start = rest.findIndex((each) => !/^\s*(\/\/|#\[)/.test(each));
	const indent = /^(\s*)(\S+ )*?fn /.exec(rest[start] ?? "")?.[1];
	const end = rest.findIndex((each, index) => index > start && each.startsWith(`${indent}}`));
	return indent === void 0 || end < 0 ? [] : [{
		line,
		endLine: line + end + 1
	}];
}
const NAMES_TARGETS = /^--(lib|doc|all-targets|(bin|example|test)s?|bench(es)?)(=|$)/;
const REACHES_OUT = /Command::new|["/]\.\.["/]|\.parent\(\)|current_dir/;
function cargoCommand(suite) {
	return suite.command?.replace(/\s+test$/, "") ?? "cargo";
}
async function readWorkspace(context) {
	const result = await require_launch.ask(context, require_shell.shellLine(cargoCommand(context.suite), [
		"metadata",
		"--no-deps",
		"--format-version=1"
	]));
	if ("failure" in result) return result.failure;
	const { workspace_root: folder, packages } = JSON.parse(result.answer);
	const crates = packages.map(({ name, manifest_path, features, dependencies, targets }) => {
		const found = targets.find(({ kind }) => kind.some((each) => /lib|proc-macro/.test(each)));
		const library = found && {
			name: found.name.replaceAll("-", "_"),
			file: require_launch.projectPath(context, found.src_path)
		};
		return {
			name,
			prefix: require_launch.projectPath(context, (0, node_path.dirname)(manifest_path)).replace(/.$/, "$&/"),
			hasFeatures: Object.keys(features).length > 0,
			dependencies: dependencies.map((dependency) => dependency.name),
			units: [...targets.map(({ src_path }) => require_launch.projectPath(context, src_path)), ...library ? [require_units.docUnit(library.file)] : []],
			...library && { library }
		};
	});
	const paths = packages.flatMap(({ dependencies }) => dependencies.flatMap(({ path }) => path ?? []));
	const { liveRoot, root } = context;
	return {
		folder,
		crates,
		usesLiveTree: paths.some((path) => !!liveRoot && require_base.isInside(liveRoot, path) && !require_base.isInside(root, path))
	};
}
function crateOf({ crates }, path) {
	return crates.filter(({ prefix }) => path.startsWith(prefix)).sort((a, b) => b.prefix.length - a.prefix.length)[0];
}
function select(context, workspace, changes) {
	const byName = new Map(workspace.crates.map((crate) => [crate.name, crate]));
	const sources = context.files.filter((file) => file.endsWith(".rs"));
	const graph = workspace.crates.map(({ name }) => {
		const builtFrom = require_packages.reachable([name], (each) => byName.get(each)?.dependencies ?? []);
		const files = () => sources.filter((file) => builtFrom.has(crateOf(workspace, file)?.name ?? ""));
		return {
			id: name,
			builtFrom,
			reachesOut: () => require_packages.anyMentions(context.root, files(), REACHES_OUT)
		};
	});
	const ownerOf = ({ path, kind }) => {
		const crate = path.endsWith(".rs") ? crateOf(workspace, path) : void 0;
		const [top = ""] = path.slice(crate?.prefix.length).split("/");
		if (!crate || !/^(src|tests|benches|examples)$/.test(top) || kind === "deleted") return void 0;
		return {
			id: crate.name,
			testsOnly: top !== "src"
		};
	};
	const affected = require_packages.affectedPackages(graph, changes, ownerOf);
	if ("all" in affected) return affected;
	const units = [...affected.packages].flatMap(([name, why]) => (byName.get(name)?.units ?? []).map((unit) => [unit, `${name} ${why}`]));
	return { units: new Map(units) };
}
function argumentsFor(context, workspace, units) {
	const args = packageArguments(context, workspace, units);
	return units === "all" || units.some((unit) => require_units.fileOfUnit(unit) !== unit) || args.some((arg) => NAMES_TARGETS.test(arg)) ? args : ["--tests", ...args];
}
function packageArguments(context, workspace, units) {
	const { args } = context.suite;
	if (units === "all" || !args.includes("--workspace") || workspace.folder !== require_launch.folderOf(context)) return args;
	const chosen = workspace.crates.filter((crate) => crate.units.some((unit) => units.includes(unit)));
	const built = require_packages.reachable(chosen.map(({ name }) => name), (name) => workspace.crates.find((crate) => crate.name === name)?.dependencies ?? []);
	const featuresMatter = workspace.crates.some(({ name, hasFeatures }) => hasFeatures && built.has(name));
	if (chosen.length === 0 || featuresMatter || args.some((arg) => /^(--exclude|--features|-F|--test$|--bin$|--lib$)/.test(arg))) return args;
	return args.flatMap((arg) => arg === "--workspace" ? chosen.flatMap(({ name }) => ["-p", name]) : arg);
}
function moduleFileOf(files, rootFile, path) {
	for (let depth = path.length - 1; depth > 0; depth--) {
		const stem = node_path.posix.join(node_path.posix.dirname(rootFile), ...path.slice(0, depth));
		const file = [`${stem}.rs`, `${stem}/mod.rs`].find((each) => files.has(each) && each !== rootFile);
		if (file) return {
			file,
			rest: path.slice(depth)
		};
	}
	return {
		file: rootFile,
		rest: path
	};
}
function buildEnvironment({ cacheFolder, liveRoot }) {
	return { CARGO_TARGET_DIR: (0, node_path.join)(cacheFolder, liveRoot ? "cargo-scratch" : "cargo") };
}
async function dropStaleBuilds(context, { crates }) {
	const env = buildEnvironment(context);
	const mark = `${env.CARGO_TARGET_DIR}.built`;
	const built = (0, node_fs.statSync)(mark, { throwIfNoEntry: false });
	const isHidden = (file) => {
		const stats = (0, node_fs.statSync)((0, node_path.join)(context.root, file), { throwIfNoEntry: false });
		return !!stats && !!built && stats.ctimeMs >= built.mtimeMs && stats.mtimeMs < stats.ctimeMs - 1;
	};
	if (built && (context.liveRoot || context.files.some(isHidden))) {
		const profile = context.suite.args.filter((arg) => /^(--release|--profile=|--target=)/.test(arg));
		const clean = require_shell.shellLine(cargoCommand(context.suite), [
			"clean",
			...profile,
			...crates.flatMap(({ name }) => ["-p", name])
		]);
		if ("failure" in await require_launch.ask(context, clean, env)) (0, node_fs.rmSync)(env.CARGO_TARGET_DIR, {
			recursive: true,
			force: true
		});
	}
	(0, node_fs.mkdirSync)(context.cacheFolder, { recursive: true });
	(0, node_fs.writeFileSync)(mark, context.root);
}
async function withLockfile({ cacheFolder }, { folder }, run) {
	const [lockfile, kept] = [(0, node_path.join)(folder, "Cargo.lock"), (0, node_path.join)(cacheFolder, "Cargo.lock")];
	if ((0, node_fs.existsSync)(lockfile)) return run();
	if ((0, node_fs.existsSync)(kept)) (0, node_fs.copyFileSync)(kept, lockfile);
	try {
		return await run();
	} finally {
		if ((0, node_fs.existsSync)(lockfile)) (0, node_fs.copyFileSync)(lockfile, kept);
		(0, node_fs.rmSync)(lockfile, { force: true });
	}
}
const STATUSES = {
	ok: "passed",
	FAILED: "failed",
	ignored: "skipped"
};
const TEST_LINE = /test (\S+|\S.* - (?:.* )?\(line \d+\))(?: - (?:should panic|compile fail|compile))? \.\.\. (.*)$/;
var Transcript = class {
	units = {};
	programs = new Set();
	#unitOfProgram = new Map();
	#context;
	#workspace;
	#files;
	#building = true;
	#target;
	constructor(context, workspace) {
		this.#context = context;
		this.#workspace = workspace;
		this.#files = new Set(context.files);
	}
	get hasRun() {
		return Object.values(this.units).some(({ error, tests }) => !error || tests.length > 0);
	}
	add(line) {
		if (this.#building) {
			if (line.startsWith("{")) this.#addBuildMessage(require_base.tryParseJson(line));
			return;
		}
		const unit = this.#unitAnnouncedBy(line);
		if (unit) {
			this.finishTarget();
			this.#target = {
				unit,
				since: Date.now(),
				tests: new Map(),
				output: ""
			};
		} else if (this.#target) this.#addTestLine(this.#target, line);
	}
	running(pending) {
		const target = this.#target;
		if (!target) return [];
		const id = TEST_LINE.exec(pending)?.[1] ?? target.awaited;
		const done = new Set([...target.tests.values()].map(({ file, name }) => `${file}${name}`));
		const waiting = this.#context.earlier?.units[target.unit]?.tests.find(({ file, name }) => !done.has(`${file}${name}`));
		const test = id ? this.#identify(target.unit, id).name : waiting?.name;
		return [{
			unit: target.unit,
			...test && { test },
			ms: Date.now() - target.since
		}];
	}
	finishTarget() {
		if (!this.#target) return;
		const { unit, since, output, open } = this.#target;
		const tests = [...this.#target.tests.values()];
		const unexplained = /^error: (doc)?test failed/m.test(output) && !tests.some(({ status }) => status === "failed");
		const error = open || unexplained ? require_output.failure(`${open ? "The test program exited before its tests finished." : "The test program failed."}\n${require_output.tellingEnd(output)}`) : void 0;
		this.units[unit] = {
			tests,
			ms: Date.now() - since,
			...error && { error }
		};
		this.#target = void 0;
		this.#context.progress(Object.keys(this.units).length);
	}
	#addBuildMessage(built) {
		if (built?.reason === "build-finished") this.#building = false;
		if (!built?.target) return;
		const unit = require_launch.projectPath(this.#context, built.target.src_path);
		if (built.executable) this.programs.add(built.executable);
		if (built.executable && built.profile?.test) this.#unitOfProgram.set((0, node_path.basename)(built.executable), unit);
		if (built.message?.level !== "error" || unit.startsWith("../")) return;
		const span = built.message.spans.find(({ is_primary }) => is_primary);
		const error = require_output.failure(built.message.rendered, span && this.#place(span.file_name, span.line_start));
		this.units[unit] ??= {
			tests: [],
			ms: 0,
			error
		};
	}
	#unitAnnouncedBy(line) {
		const program = / {5}Running .*\((.+)\)$/.exec(line)?.[1];
		if (program) return this.#unitOfProgram.get((0, node_path.basename)(program));
		const name = / {3}Doc-tests (\S+)$/.exec(line)?.[1]?.replaceAll("-", "_");
		const library = name && this.#workspace.crates.find((crate) => crate.library?.name === name)?.library;
		return library ? require_units.docUnit(library.file) : void 0;
	}
	#addTestLine(target, line) {
		target.output = `${target.output}${line}\n`.slice(-4e3);
		const heading = target.tests.get(/^---- (.+) stdout ----$/.exec(line)?.[1] ?? "");
		if (target.quoted && !heading && line !== "failures:") {
			target.quoted.text = `${target.quoted.text}${line}\n`.slice(-4e3);
			return;
		}
		if (target.quoted) target.quoted.test.failure = this.#failureOf(target.quoted.text);
		target.quoted = heading && {
			test: heading,
			text: ""
		};
		if (/^running \d+ tests?$/.test(line)) target.open = (target.open ?? 0) + 1;
		if (line.startsWith("test result: ") && target.open) target.open -= 1;
		const [, id = target.awaited, rest = line] = line.includes(" ... ") && TEST_LINE.exec(line.slice(-1e3)) || [];
		if (!id) return;
		const status = STATUSES[/^(ok|FAILED|ignored)\b/.exec(rest)?.[1] ?? /(ok|FAILED)$/.exec(rest)?.[1] ?? ""];
		target.awaited = status ? void 0 : id;
		if (!status) return;
		const test = {
			...this.#identify(target.unit, require_output.detached(id)),
			status
		};
		target.tests.set(require_output.detached(id), status === "failed" ? {
			...test,
			failure: require_output.failure("Failed.")
		} : test);
	}
	#identify(unit, id) {
		const [, source, item, line] = /^(.+) - (?:(.*) )?\(line (\d+)\)$/.exec(id) ?? [];
		if (source) {
			const file = require_launch.projectPath(this.#context, source, this.#workspace.folder);
			return {
				name: `example of ${item ?? (0, node_path.basename)(file)}`,
				file,
				line: Number(line)
			};
		}
		const { file, rest } = moduleFileOf(this.#files, unit, id.split("::"));
		return {
			name: rest.join(" > "),
			file
		};
	}
	#failureOf(output) {
		const panic = [...output.matchAll(/^thread .* panicked at (.+):(\d+):\d+:$/gm)].at(-1);
		const said = output.slice(panic ? panic.index + panic[0].length : 0).replace(/^(note: run with|stack backtrace:).*/ms, "");
		return require_output.failure(require_output.detached(said), panic?.[1] && this.#place(panic[1], Number(panic[2])));
	}
	#place(path, line) {
		const file = require_launch.projectPath(this.#context, path, this.#workspace.folder);
		return this.#files.has(file) ? `${file}:${line}` : void 0;
	}
};
const INSTALL_RUST = "cargo is not installed, or is not on the PATH. Get it from https://rustup.rs.";
const CANNOT_BUILD = /^error: (failed to (download|get `.*` as a dependency)|linker `.*` not found|toolchain .* is not installed|rustup could not).*/m;
const LONGEST_DIAGNOSTIC = 2 ** 20;
const PLAIN = {
	CARGO_TERM_QUIET: "false",
	CARGO_TERM_VERBOSE: "false",
	CARGO_TERM_COLOR: "never",
	RUST_BACKTRACE: "0",
	RUST_TEST_NOCAPTURE: void 0
};
var CargoExecution = class {
	#context;
	#workspace;
	#tools;
	#isFresh = false;
	constructor(context) {
		this.#context = context;
		this.#tools = context.liveRoot ? void 0 : findLlvmTools(require_launch.folderOf(context), context.suite);
	}
	async select(changes) {
		const workspace = await this.#read();
		return "crates" in workspace ? select(this.#context, workspace, changes) : { all: "cargo metadata failed" };
	}
	async run(units) {
		const workspace = await this.#read();
		if (!("crates" in workspace)) return {
			end: endWithoutTests(workspace),
			units: {}
		};
		return withLockfile(this.#context, workspace, () => this.#test(workspace, units));
	}
	async close() {
		await this.#tools;
	}
	#read() {
		this.#workspace ??= readWorkspace(this.#context);
		return this.#workspace;
	}
	async #test(workspace, units) {
		const context = this.#context;
		if (!this.#isFresh) await dropStaleBuilds(context, workspace);
		this.#isFresh = true;
		const tools = await this.#tools;
		const profiles = (0, node_fs.mkdtempSync)((0, node_path.join)(context.tempFolder, "cargo-"));
		const coverage = tools && instrumentation(context, profiles);
		const line = require_shell.shellLine(cargoCommand(context.suite), [...[
			"test",
			"--no-fail-fast",
			"--message-format=json",
			...coverage?.args ?? []
		], ...argumentsFor(context, workspace, units).filter((arg) => !/^(-q|--quiet|-v|--verbose|--no-?capture|--no-fail-fast)$/.test(arg))]);
		const transcript = new Transcript(context, workspace);
		const reader = new require_output.LineReader((text) => transcript.add(text), LONGEST_DIAGNOSTIC);
		const env = {
			...PLAIN,
			...buildEnvironment(context),
			...coverage?.env
		};
		const result = await require_launch.launch(context, {
			command: `${line} 2>&1`,
			env,
			onOutput: (chunk) => reader.write(chunk)
		});
		if (result.kind === "timed-out") return {
			end: {
				kind: "timed-out",
				running: transcript.running(reader.pending)
			},
			units: transcript.units
		};
		transcript.finishTarget();
		if (!transcript.hasRun && !require_launch.succeeded(result)) return this.#notBuilt(result, transcript, units);
		const lines = tools && await readCoverage(context, tools, profiles, transcript);
		return {
			end: result.kind === "exited" ? { kind: "finished" } : require_launch.crashed("cargo test", result, "before its tests finished"),
			units: transcript.units,
			...lines && { lines },
			...context.liveRoot && { readLiveSource: workspace.usesLiveTree }
		};
	}
	#notBuilt(result, { units: broken }, asked) {
		const [first] = Object.values(broken);
		const end = endWithoutTests(result);
		if (!first || end.kind === "unavailable") return {
			end,
			units: {}
		};
		const waiting = (asked === "all" ? Object.keys(this.#context.earlier?.units ?? {}) : asked).filter((unit) => this.#context.earlier?.units[unit]?.tests.length ?? true);
		return {
			end: { kind: "finished" },
			units: {
				...Object.fromEntries(waiting.map((unit) => [unit, first])),
				...broken
			}
		};
	}
};
function endWithoutTests(result) {
	if (result.kind === "timed-out") return {
		kind: "timed-out",
		running: []
	};
	if (require_launch.wasNotFound(result)) return {
		kind: "unavailable",
		message: INSTALL_RUST
	};
	const missing = CANNOT_BUILD.exec(result.tail)?.[0];
	if (missing) return {
		kind: "unavailable",
		message: `cargo lacks what it needs to build. Try \`cargo fetch\`. ${missing}`
	};
	return require_launch.crashed("cargo", {
		...result,
		tail: result.tail.replace(/^(\{|.*"reason":).*\n/gm, "")
	}, "before it ran a test");
}
const WORKSPACE = /^\[workspace[\].]/m;
const EXCLUDE_LIST = /^\[workspace\](?:(?!^\[)[\s\S])*?^exclude\s*=\s*\[([^\]]*)\]/m;
const REPORT_FLAG = /^(-[qv]+|--(quiet|verbose|no-fail-fast|nocapture|show-output))$/;
const manifestIn = (folder) => require_base.readTextIfPresent((0, node_path.join)(folder, "Cargo.toml"));
const runner = {
	recognise({ words: [program = "", verb, ...args], isComputed }) {
		if (require_arguments.programName(program) !== "cargo" || verb !== "test") return void 0;
		return require_arguments.draftOf("cargo", isComputed ? ["--workspace"] : require_arguments.withoutFlags(args, REPORT_FLAG, /^--color$/));
	},
	reaches(outer, inner) {
		const isExcluded = (EXCLUDE_LIST.exec(manifestIn(outer) ?? "")?.[1]?.match(/(?<=["'])[\w./-]+(?=["'])/g) ?? []).some((folder) => require_base.isInside((0, node_path.join)(outer, folder), inner));
		return WORKSPACE.test(manifestIn(outer) ?? "") && !WORKSPACE.test(manifestIn(inner) ?? "") && !isExcluded;
	},
	detect(folder) {
		const manifest = manifestIn(folder);
		if (manifest === void 0) return void 0;
		return WORKSPACE.test(manifest) ? {
			runner: "cargo",
			args: ["--workspace"]
		} : { runner: "cargo" };
	},
	inspect: async (root, suite) => ({
		tests: true,
		coverage: !!await findLlvmTools((0, node_path.resolve)(root, suite.cwd), suite),
		selection: "by package",
		...!suite.command && !require_launch.isOnPath("cargo", suite) && { missing: "cargo is not installed, or is not on the PATH. Get it from https://rustup.rs." }
	}),
	open: (context) => new CargoExecution(context),
	rerunCommand(suite, unit, test) {
		const integration = /(?:^|\/)tests\/([^/.]+)/.exec(node_path.posix.relative(suite.cwd, unit))?.[1];
		const isDoc = require_units.fileOfUnit(unit) !== unit;
		const target = isDoc ? ["--doc"] : integration ? ["--test", integration] : [];
		const filter = test && !isDoc ? [test.replaceAll(" > ", "::")] : [];
		return require_launch.fromRoot(suite, require_shell.shellLine(cargoCommand(suite), [
			"test",
			...target,
			...filter,
			...suite.args
		]));
	}
};
exports.runner = runner;
