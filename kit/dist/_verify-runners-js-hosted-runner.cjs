// Generated from kit/src by `npm run bundle`. Do not edit.
let node_fs = require("node:fs");
let node_module = require("node:module");
let node_path = require("node:path");
const require_shell = require("./_system-shell.cjs");
const require_files = require("./_system-files.cjs");
const require_kit = require("./_system-kit.cjs");
const require_process = require("./_system-process.cjs");
const require_failure = require("./_verify-runners-js-failure.cjs");
const require_session = require("./_verify-runners-js-session.cjs");
const require_protocol = require("./_verify-runners-js-protocol.cjs");
const require_manifest = require("./_verify-runners-js-manifest.cjs");
var HostDriver = class {
	#command;
	#context;
	#plan;
	#host;
	#waiting = false;
	#hasRun = false;
	constructor(hostFile, options, context, plan) {
		this.#command = [
			...require_session.nodeCommand(context.suite),
			require_kit.distFile(hostFile),
			JSON.stringify(options)
		];
		this.#context = context;
		this.#plan = plan;
	}
	warm() {
		if (this.#host) return;
		const host = new AbortController();
		this.#host = host;
		this.#hasRun = false;
		const { root, suite, log } = this.#context;
		require_process.runProgram({
			command: this.#command,
			cwd: (0, node_path.resolve)(root, suite.cwd),
			env: require_session.environmentOf(suite, this.#plan),
			signal: host.signal,
			onOutput: (chunk) => log(chunk)
		}).then((result) => {
			if (this.#host !== host) return;
			this.#host = void 0;
			if (this.#waiting) require_protocol.emit(this.#plan, {
				type: "ended",
				end: this.#endOf(result)
			});
		});
	}
	send(request) {
		this.#waiting = true;
		require_files.writeAtomic(require_protocol.requestFile(this.#plan.folder), JSON.stringify(request));
		this.warm();
		this.#hasRun ||= request.kind === "run";
	}
	needsClosing() {
		return this.#host !== void 0 && this.#hasRun;
	}
	observe(event) {
		if (event.type === "ended") this.#waiting = false;
	}
	stop() {
		this.#host?.abort();
		this.#host = void 0;
		(0, node_fs.rmSync)(require_protocol.requestFile(this.#plan.folder), { force: true });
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
const PLAIN_LAUNCHER = /^(npx|pnpm|yarn|bunx|c8|nyc|node$)/;
const CONFIG_EXTENSIONS = [
	"js",
	"mjs",
	"cjs",
	"ts",
	"mts",
	"cts",
	"json"
];
function hostedRunner(hosted) {
	return {
		detect: (folder) => detect(hosted, folder),
		inspect(root, suite) {
			const found = locate(hosted, (0, node_path.resolve)(root, suite.cwd));
			if ("plain" in found) return {
				tests: false,
				coverage: false,
				selection: "whole suite"
			};
			return {
				..."missing" in found && found,
				tests: true,
				coverage: true,
				selection: "by function run"
			};
		},
		open(context) {
			const found = locate(hosted, (0, node_path.resolve)(context.root, context.suite.cwd));
			if ("missing" in found) return {
				select: () => ({ all: `${hosted.name} cannot run` }),
				run: async () => ({
					end: {
						kind: "unavailable",
						message: found.missing
					},
					units: {}
				}),
				close() {}
			};
			if (found.plain) return plainSession(hosted, context, found.plain.reason, found.plain.program);
			const options = {
				home: found.home,
				args: hosted.meaningfulArgs(context.suite.args),
				cacheFolder: context.cacheFolder
			};
			return new require_session.JsSession(context, (plan) => new HostDriver(hosted.host, options, context, plan));
		},
		rerunCommand(suite, unit, test) {
			const args = hosted.meaningfulArgs(suite.args);
			const only = test === void 0 ? [] : ["-t", require_session.namePattern(test)];
			return require_session.rerunLine(suite, `npx ${hosted.name}`, [
				...hosted.rerunArgs,
				...unit === "*" ? [] : [node_path.posix.relative(suite.cwd, unit)],
				...args,
				...only
			]);
		}
	};
}
function detect({ name, meaningfulArgs }, folder) {
	const manifest = require_manifest.readManifest(folder);
	const invocations = require_manifest.testInvocations(manifest);
	for (const { words, env } of invocations) {
		const at = words.findIndex((word) => require_manifest.programName(word) === name);
		if (at < 0) continue;
		const launcher = words.slice(0, at).join(" ");
		const command = launcher && !PLAIN_LAUNCHER.test(launcher) ? words.slice(0, at + 1).map(require_shell.shellWord).join(" ") : void 0;
		return require_manifest.draftOf(name, {
			words: meaningfulArgs(words.slice(at + 1)),
			env
		}, command?.replaceAll("\\=", "="));
	}
	const scripted = invocations.some(({ words }) => !["echo", "exit"].includes(words[0] ?? ""));
	return CONFIG_EXTENSIONS.some((extension) => (0, node_fs.existsSync)((0, node_path.join)(folder, `${name}.config.${extension}`))) || !scripted && require_manifest.dependsOn(manifest, name) ? { runner: name } : void 0;
}
function locate({ name, majors }, folder) {
	if (require_session.findPlugAndPlay(folder)) return locateInYarnMap(name, folder);
	const home = require_manifest.findPackage(name, folder);
	if (!home) return notInstalled(name);
	const { version = "", bin } = require_manifest.readManifest(home);
	const major = Number.parseInt(version, 10);
	if (major >= majors.oldest && major <= majors.newest) return { home };
	const reason = `sopkit can select among the tests of ${name} ${majors.oldest} to ${majors.newest}, and this is ${version}`;
	const script = (0, node_path.join)(home, (typeof bin === "string" ? bin : bin?.[name]) ?? "");
	return {
		home,
		plain: {
			reason,
			program: [process.execPath, script].map(require_shell.shellWord).join(" ")
		}
	};
}
function plainSession(hosted, context, reason, program) {
	const args = [
		...hosted.rerunArgs,
		"--passWithNoTests",
		...hosted.meaningfulArgs(context.suite.args)
	];
	const suite = {
		...context.suite,
		command: context.suite.command ?? program,
		args
	};
	return {
		select: () => ({ all: reason }),
		run: async () => (await Promise.resolve().then(() => require("./_verify-runners-command-session.cjs"))).runCommand({
			...context,
			suite
		}),
		close() {}
	};
}
function locateInYarnMap(name, folder) {
	try {
		const map = (0, node_module.createRequire)(__filename)(require_session.findPlugAndPlay(folder) ?? "");
		return { home: (0, node_path.dirname)(map.resolveToUnqualified(`${name}/package.json`, `${folder}/`)) };
	} catch {
		return notInstalled(name);
	}
}
function notInstalled(name) {
	return { missing: `${name} is not installed. Install the project's dependencies, for example with \`npm install\`.` };
}
Object.defineProperty(exports, "hostedRunner", {
	enumerable: true,
	get: function() {
		return hostedRunner;
	}
});
