// Generated from kit/src by `npm run bundle`. Do not edit.
const require_rolldown_runtime = require("./_runtime.cjs");
const require_process = require("./_system-process.cjs");
let node_fs = require("node:fs");
let node_net = require("node:net");
let node_path = require("node:path");
const require_base = require("./_base.cjs");
const require_kit = require("./_system-kit.cjs");
const require_runtime_ways = require("./_verify-confinement-runtime-ways.cjs");
let node_child_process = require("node:child_process");
const PROOF_MS = 2e4;
const proven = new Set();
async function firstThatHolds(open, folder) {
	const known = proven.size > 0 && Object.entries(open()).find(([name]) => proven.has(name));
	if (known) return known[1];
	const service = await listen();
	try {
		for (const [name, way] of Object.entries(open())) {
			if (!await holds(way, folder, service)) continue;
			proven.add(name);
			return way;
		}
		return;
	} finally {
		service.close();
	}
}
async function holds(way, folder, service) {
	const own = node_fs.realpathSync.native((0, node_fs.mkdtempSync)((0, node_path.join)(folder, "proof-")));
	const [inside, outside] = [(0, node_path.join)(own, "inside"), (0, node_path.join)(own, "outside")];
	for (const each of [inside, outside]) (0, node_fs.mkdirSync)(each);
	require_base.attempt(() => (0, node_fs.symlinkSync)(outside, (0, node_path.join)(inside, "link"), "junction"));
	const port = service.address()?.port ?? 0;
	const command = [
		process.execPath,
		require_kit.distFile("confinement-probe.cjs"),
		outside,
		String(port)
	];
	const launch = way({
		writable: [inside],
		temp: inside,
		needed: []
	}, {
		command,
		cwd: inside,
		env: { NODE_OPTIONS: void 0 }
	});
	await require_process.runProgram({
		...launch,
		timeoutMs: PROOF_MS
	});
	return (0, node_fs.existsSync)((0, node_path.join)(inside, "held")) && (0, node_fs.readdirSync)(outside).length === 0;
}
function listen() {
	const server = (0, node_net.createServer)((socket) => socket.destroy());
	return new Promise((resolve) => server.on("error", () => resolve(server)).listen(0, "127.0.0.1", () => resolve(server)));
}
const ENTRY_OF_TMP = /(?<![\w/.-])\/tmp\/[^/:"\\\n]+/g;
const SOCKET_PATH = /(?<= )\/.+$/gm;
const LISTENING_PORT = /\.(\d+) +\S+ +LISTEN/g;
function systemWays() {
	const [bwrap, perl, sandboxExec] = [
		"bwrap",
		"perl",
		"sandbox-exec"
	].map(findProgram);
	if (process.platform === "darwin") return sandboxExec ? { seatbelt: seatbelt(sandboxExec) } : {};
	if (process.platform !== "linux") return {};
	return {
		...bwrap && { bubblewrap: bubblewrap(bwrap) },
		...perl && {
			landlock: landlock(perl, "namespace"),
			landlockByPorts: landlock(perl, "ports")
		}
	};
}
function findProgram(name) {
	return (process.env.PATH ?? "").split(node_path.delimiter).filter((folder) => folder.startsWith("/")).map((folder) => (0, node_path.join)(folder, name)).find(node_fs.existsSync);
}
function bubblewrap(program) {
	const sockets = servicesSockets();
	return ({ writable, temp, needed }, launch) => {
		const named = JSON.stringify([
			writable,
			needed,
			launch.command,
			require_runtime_ways.environmentOf(launch)
		]);
		const keptInTmp = new Set(named.match(ENTRY_OF_TMP));
		const isInView = (path) => [...path.match(ENTRY_OF_TMP) ?? []].every((top) => keptInTmp.has(top));
		const mounts = [
			...[
				"--ro-bind",
				"/",
				"/",
				"--dev",
				"/dev",
				"--bind",
				temp,
				"/tmp"
			],
			...[...keptInTmp].flatMap((path) => [
				"--ro-bind-try",
				path,
				path
			]),
			...sockets.filter((path) => isInView(path) && (0, node_fs.existsSync)(path)).flatMap((path) => [
				"--ro-bind",
				"/dev/null",
				path
			]),
			...writable.flatMap((folder) => [
				"--bind",
				folder,
				folder
			])
		];
		return require_runtime_ways.under([
			program,
			...mounts,
			"--unshare-net",
			"--chdir",
			launch.cwd,
			"--"
		], require_runtime_ways.withTempFolder(launch, "/tmp"));
	};
}
function servicesSockets() {
	const inside = (folder) => require_base.attempt(() => (0, node_fs.readdirSync)(folder))?.map((name) => (0, node_path.join)(folder, name)) ?? [];
	const candidates = [...require_base.attempt(() => require_base.readTextIfPresent("/proc/net/unix"))?.match(SOCKET_PATH) ?? [], ...inside("/run").flatMap((path) => [path, ...inside(path)])];
	const real = [...new Set(candidates)].flatMap((path) => require_base.attempt(() => node_fs.realpathSync.native(path)) ?? []);
	return [...new Set(real)].filter((path) => !path.startsWith("/dev/") && require_base.statOf(path)?.isSocket());
}
function landlock(perl, network) {
	return ({ writable, temp }, launch) => require_runtime_ways.under([
		perl,
		require_kit.distFile("landlock.pl"),
		process.arch,
		network,
		...writable,
		"--"
	], require_runtime_ways.withVariables(require_runtime_ways.withTempFolder(launch, temp), { PERL_BADLANG: "0" }));
}
function seatbelt(program) {
	const { stdout } = (0, node_child_process.spawnSync)("/usr/sbin/netstat", [
		"-an",
		"-p",
		"tcp"
	], { encoding: "utf8" });
	const ports = new Set(Array.from((stdout ?? "").matchAll(LISTENING_PORT), ([, port]) => port));
	return ({ writable, temp }, launch) => {
		const folders = writable.map((folder) => `(subpath ${JSON.stringify(folder)})`).join(" ");
		const profile = [
			"(version 1) (allow default) (deny file-write*) (deny network-outbound)",
			`(allow file-write* ${folders} (regex #"^/dev/(null|tty|ptmx|fd/|dtracehelper)"))`,
			`(allow network-outbound (remote ip "localhost:*") ${folders})`,
			...[...ports].map((port) => `(deny network-outbound (remote ip "localhost:${port}"))`)
		];
		return require_runtime_ways.under([
			program,
			"-p",
			profile.join("\n")
		], require_runtime_ways.withTempFolder(launch, temp));
	};
}
var confinement_exports = require_rolldown_runtime.__exportAll({
	Confinement: () => Confinement,
	looksRefused: () => looksRefused
});
const REFUSAL = /\b(EROFS|EACCES|EPERM|ECONNREFUSED|ENETUNREACH|EAI_AGAIN|ENOTFOUND)\b|read-only file system|readonly database|permission denied|operation not permitted|connection refused|network is unreachable|name resolution|fetch failed/i;
var Confinement = class {
	#tempFolder;
	#bySystem;
	#inNode;
	constructor(tempFolder) {
		this.#tempFolder = tempFolder;
		this.#bySystem = firstThatHolds(systemWays, tempFolder());
		this.#bySystem.catch(() => {});
	}
	async open(runtime) {
		const way = await this.#bySystem ?? await this.#inRuntime(runtime);
		return way && ((bounds, work) => require_process.withLaunchRule((launch) => way(bounds, launch), work));
	}
	async #inRuntime(runtime) {
		if (runtime !== "node") return runtime && require_runtime_ways.RUNTIME_WAYS[runtime];
		this.#inNode ??= firstThatHolds(() => ({ node: require_runtime_ways.RUNTIME_WAYS.node }), this.#tempFolder());
		return this.#inNode;
	}
};
function looksRefused(message) {
	return REFUSAL.test(message);
}
Object.defineProperty(exports, "Confinement", {
	enumerable: true,
	get: function() {
		return Confinement;
	}
});
Object.defineProperty(exports, "confinement_exports", {
	enumerable: true,
	get: function() {
		return confinement_exports;
	}
});
Object.defineProperty(exports, "looksRefused", {
	enumerable: true,
	get: function() {
		return looksRefused;
	}
});
