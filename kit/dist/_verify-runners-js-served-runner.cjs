// Generated from kit/src by `npm run bundle`. Do not edit.
let node_fs = require("node:fs");
let node_module = require("node:module");
let node_path = require("node:path");
const require_shell = require("./_system-shell.cjs");
const require_execution = require("./_verify-runners-js-execution.cjs");
const require_arguments = require("./_verify-runners-toolchain-arguments.cjs");
const require_manifest = require("./_verify-runners-toolchain-manifest.cjs");
const require_warmed = require("./_verify-runners-toolchain-warmed.cjs");
const require_launch = require("./_verify-runners-js-launch.cjs");
const require_base = require("./_base.cjs");
const require_process = require("./_system-process.cjs");
const require_failure = require("./_verify-runners-js-failure.cjs");
const require_protocol = require("./_verify-runners-js-protocol.cjs");
async function launchOf(server, suite, plan) {
	return {
		command: [...await require_launch.nodeCommand(suite), ...server.words],
		cwd: (0, node_path.resolve)(plan.root, suite.cwd),
		env: require_launch.environmentOf(suite, plan)
	};
}
var ServerSupervisor = class {
	#server;
	#options;
	#context;
	#plan;
	#warmed;
	#running;
	#waiting = false;
	#hasRun = false;
	constructor(server, options, context, plan, warmed) {
		this.#warmed = warmed;
		this.#server = server;
		this.#options = options;
		this.#context = context;
		this.#plan = plan;
	}
	warm() {
		if (this.#running) return;
		const running = new AbortController();
		this.#running = running;
		this.#hasRun = false;
		this.#start(running.signal).then((result) => {
			if (this.#running !== running) return;
			this.#running = void 0;
			if (this.#waiting) require_protocol.emit(this.#plan, {
				type: "ended",
				end: this.#endOf(result)
			});
		});
	}
	send(request) {
		this.#waiting = true;
		require_base.writeAtomic(require_protocol.requestFile(this.#plan.folder), JSON.stringify(request));
		this.warm();
		this.#hasRun ||= request.kind === "run";
	}
	needsClosing() {
		return this.#running !== void 0 && this.#hasRun;
	}
	observe(event) {
		if (event.type !== "ended") return;
		this.#waiting = false;
		if (this.#server.runsOnce && this.#hasRun) this.stop();
	}
	stop() {
		this.#running?.abort();
		this.#running = void 0;
		(0, node_fs.rmSync)(require_protocol.requestFile(this.#plan.folder), { force: true });
	}
	async #start(signal) {
		const { suite, log } = this.#context;
		const launch = await launchOf(this.#server, suite, {
			...this.#plan,
			server: this.#options
		});
		const started = !signal.aborted && this.#warmed && require_warmed.isWaiting(this.#warmed) ? this.#warmed : void 0;
		if (started) this.#warmed = void 0;
		const input = started && JSON.stringify(this.#options);
		return require_process.runProgram({
			...launch,
			input,
			signal,
			onOutput: (chunk) => log(chunk)
		}, started);
	}
	#endOf(result) {
		const headline = `${this.#context.suite.runner} ${require_process.describeEnding(result)}`;
		if (result.kind === "not-started") return {
			kind: "unavailable",
			message: `${headline}.`
		};
		return {
			kind: "crashed",
			message: require_failure.withOutput(`${headline} before its tests finished.`, result.tail)
		};
	}
};
const WRAPPER = /^(node|tsx|babel-node|dotenv(x|-flow)?|env-cmd|doppler|infisical|op)$/;
const CONFIG_EXTENSIONS = [
	"js",
	"mjs",
	"cjs",
	"ts",
	"mts",
	"cts",
	"json"
];
function configsNamed(stem, extensions = CONFIG_EXTENSIONS) {
	return extensions.map((extension) => `${stem}.${extension}`);
}
function servedRunner(served) {
	const { name, configs, meaningfulArgs } = served;
	return {
		recognise: (invocation) => recognise(served, invocation),
		detect(folder) {
			return configs.some((config) => (0, node_fs.existsSync)((0, node_path.join)(folder, config))) || require_manifest.dependsOn(require_manifest.readManifest(folder), name) ? { runner: name } : void 0;
		},
		inspect(root, suite) {
			const found = locate(served, root, suite);
			const full = {
				tests: true,
				coverage: true,
				selection: "by function run"
			};
			if ("missing" in found) return {
				...full,
				...found
			};
			return found.limit ? {
				tests: true,
				coverage: false,
				selection: "whole suite",
				limit: found.limit
			} : full;
		},
		open(context) {
			const found = locate(served, context.root, context.suite);
			if ("missing" in found) return {
				select: () => ({ all: `${name} cannot run` }),
				run: async () => ({
					end: {
						kind: "unavailable",
						message: found.missing
					},
					units: {}
				}),
				close() {}
			};
			const { home, program, version, limit } = found;
			const args = meaningfulArgs(context.suite.args);
			if (limit) {
				const launch = {
					program,
					args,
					reporter: served.publicReporter
				};
				return {
					select: () => ({ all: `sopkit cannot select among the tests of ${name} ${version}` }),
					run: async () => ({
						...await (await Promise.resolve().then(() => require("./_verify-runners-js-public-run.cjs"))).runInPublic(context, launch),
						limit
					}),
					close() {}
				};
			}
			const options = {
				home,
				args,
				cacheFolder: context.cacheFolder,
				isCrowded: context.isCrowded
			};
			const warmed = require_warmed.takeWarmed(context, () => [found, require_execution.surroundingsOf(context.root, context.suite)]);
			const server = served.server(program, args);
			return new require_execution.JsExecution(context, (plan) => new ServerSupervisor(server, options, context, plan, warmed?.child), warmed?.folder);
		},
		...served.canStartAhead && { warm: (context) => warm(served, context) },
		rerunCommand(suite, unit, test) {
			const file = unit === "*" ? void 0 : node_path.posix.relative(suite.cwd, unit);
			const args = served.rerunArgs(meaningfulArgs(suite.args), file, test && require_launch.namePattern(test));
			return require_launch.rerunLine(suite, `npx ${name}`, args);
		}
	};
}
async function warm(served, context) {
	const { root, suite, cacheFolder } = context;
	const found = locate(served, root, suite);
	if ("missing" in found || found.limit || !await require_launch.startsBareNode(root, suite)) return;
	const args = served.meaningfulArgs(suite.args);
	const plan = {
		root: (0, node_fs.realpathSync)(root),
		server: {
			home: found.home,
			args,
			cacheFolder,
			isAhead: true
		}
	};
	await require_warmed.startAhead(context, [found, require_execution.surroundingsOf(root, suite)], (folder) => launchOf(served.server(found.program, args), suite, {
		...plan,
		folder
	}));
	await Promise.all([
		Promise.resolve().then(() => require("./_verify-runners-selection-select.cjs")).then((n) => n.select_exports),
		Promise.resolve().then(() => require("./_verify-runners-selection-javascript.cjs")),
		Promise.resolve().then(() => require("./_verify-runners-selection-recorder.cjs")).then((n) => n.recorder_exports),
		Promise.resolve().then(() => require("./_verify-runners-selection-coverage.cjs"))
	]);
}
function recognise({ name, meaningfulArgs, fronts }, invocation) {
	const { words, launcher, isComputed } = invocation;
	const front = words.slice(0, 2).join(" ");
	if (fronts?.test(front) && !isComputed) return require_arguments.draftOf(name, meaningfulArgs(words.slice(2)), front);
	const at = words.findIndex((word) => require_arguments.programName(word).replace(/^_/, "") === name);
	if (at < 0 || isComputed || at > 0 && !WRAPPER.test(require_arguments.programName(words[0] ?? ""))) return void 0;
	const start = [...launcher[0] === "xvfb-run" ? launcher : [], ...words.slice(0, at + 1)];
	return require_arguments.draftOf(name, meaningfulArgs(words.slice(at + 1)), start.length > 1 ? require_shell.shellLine("", start) : void 0);
}
function locate({ name, majors, fronts }, root, { cwd, command = "" }) {
	const folder = (0, node_path.resolve)(root, cwd);
	if (fronts?.test(command)) {
		const limit = `\`${command}\` starts ${name} in its own way. So every change runs the whole suite, without coverage.`;
		return {
			home: folder,
			program: "",
			version: `under \`${command}\``,
			limit
		};
	}
	const home = require_launch.findPlugAndPlay(folder) ? locateInYarnMap(name, folder) : require_manifest.findPackage(name, folder);
	if (!home) return { missing: `${name} is not installed. Install the project's dependencies, for example with \`npm install\`.` };
	const { version = "", bin } = require_manifest.readManifest(home);
	const found = {
		home,
		version,
		program: (0, node_path.join)(home, (typeof bin === "string" ? bin : bin?.[name]) ?? "")
	};
	const major = Number.parseInt(version, 10);
	if (major >= majors.oldest && major <= majors.newest) return found;
	const limit = `sopkit knows ${name} ${majors.oldest} to ${majors.newest}, and this is ${version}. So every change runs the whole suite, through the runner's own reporter and without coverage.`;
	return {
		...found,
		limit
	};
}
function locateInYarnMap(name, folder) {
	try {
		const map = (0, node_module.createRequire)(__filename)(require_launch.findPlugAndPlay(folder) ?? "");
		return (0, node_path.dirname)(map.resolveToUnqualified(`${name}/package.json`, `${folder}/`));
	} catch {
		return;
	}
}
Object.defineProperty(exports, "configsNamed", {
	enumerable: true,
	get: function() {
		return configsNamed;
	}
});
Object.defineProperty(exports, "servedRunner", {
	enumerable: true,
	get: function() {
		return servedRunner;
	}
});
