// Generated from kit/src by `npm run bundle`. Do not edit.
let node_fs = require("node:fs");
let node_path = require("node:path");
const CONFIG_FILE = "sopkit.json";
const LOCAL_FOLDER = ".sopkit";
const CARDS_FOLDER = "handoff";
const CARD_NAMES = ["handoff.md", "loop-contract.md"];
const SOPS_FOLDER = "sops";
const HELD_POLICY_FILE = "policy.json";
const TURNS_FOLDER = "turns";
function stateHome(...path) {
	const { SOPKIT_STATE_DIR, XDG_STATE_HOME, LOCALAPPDATA, HOME = "" } = process.env;
	const base = SOPKIT_STATE_DIR || (0, node_path.join)(XDG_STATE_HOME || LOCALAPPDATA || (0, node_path.join)(HOME, ".local", "state"), "sopkit");
	return (0, node_path.resolve)(base, ...path);
}
function stateFolder(root) {
	return stateHome(`${(0, node_path.basename)(root).replace(/[^\w.-]/g, "_")}-${pathDigest(root)}`);
}
function pathDigest(path) {
	let hash = 14695981039346656037n;
	for (let index = 0; index < path.length; index++) hash = BigInt.asUintN(64, (hash ^ BigInt(path.charCodeAt(index))) * 1099511628211n);
	return hash.toString(36);
}
function findBootstrappedRoot(start) {
	return findUp(start, (folder) => (0, node_fs.existsSync)((0, node_path.join)(folder, "sopkit.json")) || (0, node_fs.existsSync)((0, node_path.join)(stateFolder(folder), "policy.json")));
}
function findProjectRoot(start = process.cwd()) {
	const marks = [
		LOCAL_FOLDER,
		SOPS_FOLDER,
		".git"
	];
	return findBootstrappedRoot(start) ?? findUp(start, (folder) => marks.some((mark) => (0, node_fs.existsSync)((0, node_path.join)(folder, mark)))) ?? node_fs.realpathSync.native(start);
}
function findUp(start, isWanted) {
	if (!(0, node_fs.existsSync)(start)) return void 0;
	for (let folder = node_fs.realpathSync.native(start);; folder = (0, node_path.dirname)(folder)) {
		if (isWanted(folder)) return folder;
		if (folder === (0, node_path.dirname)(folder) || (0, node_fs.existsSync)((0, node_path.join)(folder, ".git"))) return void 0;
	}
}
Object.defineProperty(exports, "CARDS_FOLDER", {
	enumerable: true,
	get: function() {
		return CARDS_FOLDER;
	}
});
Object.defineProperty(exports, "CARD_NAMES", {
	enumerable: true,
	get: function() {
		return CARD_NAMES;
	}
});
Object.defineProperty(exports, "CONFIG_FILE", {
	enumerable: true,
	get: function() {
		return CONFIG_FILE;
	}
});
Object.defineProperty(exports, "HELD_POLICY_FILE", {
	enumerable: true,
	get: function() {
		return HELD_POLICY_FILE;
	}
});
Object.defineProperty(exports, "LOCAL_FOLDER", {
	enumerable: true,
	get: function() {
		return LOCAL_FOLDER;
	}
});
Object.defineProperty(exports, "SOPS_FOLDER", {
	enumerable: true,
	get: function() {
		return SOPS_FOLDER;
	}
});
Object.defineProperty(exports, "TURNS_FOLDER", {
	enumerable: true,
	get: function() {
		return TURNS_FOLDER;
	}
});
Object.defineProperty(exports, "findBootstrappedRoot", {
	enumerable: true,
	get: function() {
		return findBootstrappedRoot;
	}
});
Object.defineProperty(exports, "findProjectRoot", {
	enumerable: true,
	get: function() {
		return findProjectRoot;
	}
});
Object.defineProperty(exports, "findUp", {
	enumerable: true,
	get: function() {
		return findUp;
	}
});
Object.defineProperty(exports, "stateFolder", {
	enumerable: true,
	get: function() {
		return stateFolder;
	}
});
Object.defineProperty(exports, "stateHome", {
	enumerable: true,
	get: function() {
		return stateHome;
	}
});
