// Generated from kit/src by `npm run bundle`. Do not edit.
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_base = require("./_base.cjs");
const require_alive = require("./_system-alive.cjs");
const GATE_OFF = "Gate: off. Run `sopkit bootstrap` to turn it on.";
function policyInForce(root) {
	const onDisk = readPolicyFile(root);
	const held = readHeldPolicy(root);
	if (isWrittenInThisSession(root)) return held?.text;
	return held && ((onDisk ?? null) === held.unaccepted || isTurnUnderWay(root)) ? held.text : onDisk;
}
function isWrittenInThisSession(root) {
	const startedAt = require_base.sessionStartedAt();
	return startedAt !== void 0 && ((0, node_fs.statSync)((0, node_path.join)(root, "sopkit.json"), { throwIfNoEntry: false })?.ctimeMs ?? 0) >= startedAt;
}
function readPolicyFile(root) {
	return require_base.readTextIfPresent((0, node_path.join)(root, require_base.CONFIG_FILE));
}
function readHeldPolicy(root) {
	const held = require_base.tryParseJson(require_base.readTextIfPresent((0, node_path.join)(require_base.stateFolder(root), require_base.HELD_POLICY_FILE)));
	return typeof held?.text === "string" ? held : void 0;
}
function writeHeldPolicy(root, held) {
	const file = (0, node_path.join)(require_base.stateFolder(root), require_base.HELD_POLICY_FILE);
	require_base.makePrivateFolder(require_base.stateFolder(root));
	if (held) require_base.writeAtomic(file, JSON.stringify(held));
	else (0, node_fs.rmSync)(file, { force: true });
}
function holdPolicyFile(root) {
	const text = readPolicyFile(root);
	writeHeldPolicy(root, text === void 0 ? void 0 : { text });
}
function refreshHeldPolicy(root) {
	const [onDisk, held] = [readPolicyFile(root), readHeldPolicy(root)];
	if (!(held && (held.unaccepted === void 0 ? onDisk === held.text : (onDisk ?? null) === held.unaccepted))) holdPolicyFile(root);
}
function readTurnFiles(folder) {
	const turns = (0, node_path.join)(folder, require_base.TURNS_FOLDER);
	return ((0, node_fs.existsSync)(turns) ? (0, node_fs.readdirSync)(turns).filter((name) => name.endsWith(".json")) : []).map((name) => require_base.tryParseJson(require_base.readTextIfPresent((0, node_path.join)(turns, name))));
}
function isTurnUnderWay(root) {
	return readTurnFiles(require_base.stateFolder(root)).some((turn) => turn?.phase === "open" && !turn.sessionEnded && (require_base.startedByAgent() || !require_alive.isKnownGone(turn.pid ?? 0, turn.pidNamespace)));
}
Object.defineProperty(exports, "GATE_OFF", {
	enumerable: true,
	get: function() {
		return GATE_OFF;
	}
});
Object.defineProperty(exports, "holdPolicyFile", {
	enumerable: true,
	get: function() {
		return holdPolicyFile;
	}
});
Object.defineProperty(exports, "policyInForce", {
	enumerable: true,
	get: function() {
		return policyInForce;
	}
});
Object.defineProperty(exports, "readHeldPolicy", {
	enumerable: true,
	get: function() {
		return readHeldPolicy;
	}
});
Object.defineProperty(exports, "readPolicyFile", {
	enumerable: true,
	get: function() {
		return readPolicyFile;
	}
});
Object.defineProperty(exports, "readTurnFiles", {
	enumerable: true,
	get: function() {
		return readTurnFiles;
	}
});
Object.defineProperty(exports, "refreshHeldPolicy", {
	enumerable: true,
	get: function() {
		return refreshHeldPolicy;
	}
});
Object.defineProperty(exports, "writeHeldPolicy", {
	enumerable: true,
	get: function() {
		return writeHeldPolicy;
	}
});
