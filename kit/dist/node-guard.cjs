// Generated from kit/src by `npm run bundle`. Do not edit.
const require_rolldown_runtime = require("./_runtime.cjs");
let node_child_process = require("node:child_process");
let node_fs = require("node:fs");
let node_module = require("node:module");
let node_net = require("node:net");
let node_os = require("node:os");
let node_path = require("node:path");
let node_url = require("node:url");
const require_base = require("./_base.cjs");
const require_intercept = require("./_verify-runners-js-probe-intercept.cjs");
require("./_verify-confinement-runtime-ways.cjs");
node_child_process = require_rolldown_runtime.__toESM(node_child_process, 1);
node_fs = require_rolldown_runtime.__toESM(node_fs, 1);
node_net = require_rolldown_runtime.__toESM(node_net, 1);
const { writable, temp } = JSON.parse(process.env["SOPKIT_BOUNDS"] ?? "");
const { existsSync, readlinkSync, writeFileSync, constants } = node_fs.default;
const realPath = node_fs.default.realpathSync.native;
const CHANGES_CONTENT = {
	writeFile: [0],
	appendFile: [0],
	truncate: [0],
	chmod: [0],
	chown: [0],
	utimes: [0],
	copyFile: [1],
	cp: [1]
};
const CHANGES_NAME = {
	mkdtemp: [0],
	rm: [0],
	rmdir: [0],
	unlink: [0],
	rename: [0, 1],
	link: [0, 1],
	symlink: [1],
	lchown: [0],
	lutimes: [0]
};
const WRITING_FLAGS = constants.O_WRONLY | constants.O_RDWR | constants.O_CREAT | constants.O_TRUNC;
const COMPILER = /[\\/](@?(esbuild|rollup|rolldown|swc|unrs|oxc-\w+|lightningcss|tailwindcss)|fsevents)[\\/-]/;
const LOOPBACK = /^(localhost|127\.[\d.]+|::1?|0\.0\.0\.0)$/;
const MOST_LINKS = 40;
function refuse(what) {
	throw Object.assign(new Error(`EACCES: in sopkit's scratch copy, a test may not ${what}`), { code: "EACCES" });
}
function destinationOf(path, links = 0) {
	const real = require_base.attempt(() => realPath(path));
	if (real !== void 0 || (0, node_path.dirname)(path) === path) return real ?? path;
	const folder = destinationOf((0, node_path.dirname)(path));
	const target = links < MOST_LINKS ? require_base.attempt(() => readlinkSync(path)) : void 0;
	return target === void 0 ? (0, node_path.join)(folder, (0, node_path.basename)(path)) : destinationOf((0, node_path.resolve)(folder, target), links + 1);
}
function checkPath(given, followsLink) {
	if (!(typeof given === "string" || given instanceof Uint8Array || given?.protocol === "file:") || given === node_os.devNull) return;
	const path = given.protocol ? (0, node_url.fileURLToPath)(given) : Buffer.from(given).toString();
	const place = followsLink ? destinationOf(path) : (0, node_path.join)(destinationOf((0, node_path.dirname)(path)), (0, node_path.basename)(path));
	if (!writable.some((folder) => require_base.isInside(folder, place))) refuse(`change ${place}`);
}
function guardFiles(name, check) {
	require_intercept.intercept(node_fs.default, name, check);
	require_intercept.intercept(node_fs.default, `${name}Sync`, check);
	require_intercept.intercept(node_fs.default.promises, name, check);
}
for (const [table, followsLink] of [[CHANGES_CONTENT, true], [CHANGES_NAME, false]]) for (const [name, positions] of Object.entries(table)) guardFiles(name, (args) => {
	for (const position of positions) checkPath(args[position], followsLink);
});
guardFiles("mkdir", ([path]) => existsSync(path) || checkPath(path, true));
guardFiles("open", ([path, flags]) => {
	if (typeof flags === "number" ? flags & WRITING_FLAGS : typeof flags === "string" && /[wa+]/.test(flags)) checkPath(path, true);
});
function mayStart(program, variables) {
	const isNode = program === process.execPath || /^node(\.exe)?$/.test((0, node_path.basename)(program));
	const isGuarded = variables.some((pair) => pair.startsWith("NODE_OPTIONS=") && pair.includes((0, node_path.basename)(__filename)));
	return COMPILER.test(program) || isNode && isGuarded;
}
require_intercept.intercept(node_child_process.default.ChildProcess.prototype, "spawn", ([given]) => {
	const options = given;
	if (!mayStart(options.file, options.envPairs)) options.file = (0, node_path.join)(temp, "EACCES", (0, node_path.basename)(options.file));
});
for (const name of [
	"spawnSync",
	"execFileSync",
	"execSync"
]) require_intercept.intercept(node_child_process.default, name, ([program, ...rest]) => {
	const { env = process.env, shell } = rest.find((arg) => arg && !Array.isArray(arg)) ?? {};
	if (!(name !== "execSync" && !shell) || !mayStart(String(program), [`NODE_OPTIONS=${env.NODE_OPTIONS}`])) refuse(`start ${program}`);
});
require_intercept.intercept(process, "dlopen", ([, file]) => COMPILER.test(String(file)) || refuse(`load ${file}`));
const { emitWarning } = process;
process.emitWarning = () => {};
const sqlite = process.getBuiltinModule("node:sqlite");
process.emitWarning = emitWarning;
if (sqlite) require_intercept.intercept(sqlite, "DatabaseSync", ([path]) => path === ":memory:" || checkPath(path, true));
const markOf = (address) => (0, node_path.join)(temp, `listening-${String(address).replace(/\W/g, "-").slice(-100)}`);
require_intercept.observe(node_net.default.Server.prototype, "listen", (_result, server) => {
	const mark = () => {
		const address = server.address();
		if (address) writeFileSync(markOf(typeof address === "string" ? address : address.port), "");
	};
	mark();
	server.prependOnceListener("listening", mark);
});
require_intercept.intercept(node_net.default.Socket.prototype, "connect", (args) => {
	const [first, second] = args.flat();
	const { path, port, host } = typeof first === "object" ? first : {
		port: first,
		host: typeof second === "string" ? second : void 0
	};
	if (!LOOPBACK.test(host || "localhost") || !existsSync(markOf(path || port))) refuse(`connect to ${path || port}`);
});
(0, node_module.syncBuiltinESMExports)();
