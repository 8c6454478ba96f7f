// Generated from kit/src by `npm run bundle`. Do not edit.
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_hash = require("./_system-hash.cjs");
const LARGEST_HASHED = 4 * 2 ** 20;
function asMemory(stored) {
	const memory = stored;
	const tables = [
		memory?.surroundings,
		memory?.stamps,
		memory?.suite,
		memory?.units,
		memory?.covered,
		memory?.sharing,
		memory?.typeTests
	];
	return Array.isArray(memory?.inputs) && tables.every((table) => typeof table === "object" && table !== null) && memory?.version === 1 ? memory : void 0;
}
function splitInput(input) {
	const colon = input.indexOf(":");
	return {
		kind: input.slice(0, colon),
		path: input.slice(colon + 1)
	};
}
function untrackedInputs({ stamps, inputs }) {
	return Object.entries(stamps).flatMap(([number, stamp]) => {
		const { kind, path } = splitInput(inputs[Number(number)] ?? "path:");
		return (kind === "code" || kind === "data") && stamp !== "absent" && stamp !== "folder" && !path.startsWith("../") ? path : [];
	});
}
function movedInputs(root, { stamps, inputs }) {
	return Object.keys(stamps).map(Number).filter((number) => inputs[number] && stampOf(root, inputs[number]) !== stamps[number]);
}
function stampOf(root, input) {
	const { kind, path } = splitInput(input);
	try {
		if (kind === "folder") return require_hash.shortHash((0, node_fs.readdirSync)((0, node_path.join)(root, path)).sort().join("/"));
		const stats = (0, node_fs.statSync)((0, node_path.join)(root, path));
		if (stats.isDirectory()) return "folder";
		if (kind === "path") return "file";
		return stats.isFile() && stats.size <= LARGEST_HASHED ? require_hash.shortHash((0, node_fs.readFileSync)((0, node_path.join)(root, path))) : `${stats.size}:${stats.ctimeMs}`;
	} catch {
		return "absent";
	}
}
Object.defineProperty(exports, "asMemory", {
	enumerable: true,
	get: function() {
		return asMemory;
	}
});
Object.defineProperty(exports, "movedInputs", {
	enumerable: true,
	get: function() {
		return movedInputs;
	}
});
Object.defineProperty(exports, "splitInput", {
	enumerable: true,
	get: function() {
		return splitInput;
	}
});
Object.defineProperty(exports, "stampOf", {
	enumerable: true,
	get: function() {
		return stampOf;
	}
});
Object.defineProperty(exports, "untrackedInputs", {
	enumerable: true,
	get: function() {
		return untrackedInputs;
	}
});
