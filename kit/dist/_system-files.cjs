// Generated from kit/src by `npm run bundle`. Do not edit.
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_errors = require("./_system-errors.cjs");
function decode(bytes) {
	return new TextDecoder().decode(bytes);
}
function readText(file) {
	return decode((0, node_fs.readFileSync)(file));
}
function readBytesIfPresent(file) {
	try {
		return (0, node_fs.readFileSync)(file);
	} catch (error) {
		if ([
			"ENOENT",
			"ENOTDIR",
			"EISDIR"
		].includes(require_errors.codeOf(error) ?? "")) return void 0;
		throw error;
	}
}
function readTextIfPresent(file) {
	const bytes = readBytesIfPresent(file);
	return bytes && decode(bytes);
}
function tryParseJson(text) {
	try {
		return JSON.parse(text ?? "");
	} catch {
		return;
	}
}
function writeAtomic(file, content, mode) {
	(0, node_fs.mkdirSync)((0, node_path.dirname)(file), { recursive: true });
	const draft = `${file}.${process.pid}.tmp`;
	try {
		(0, node_fs.writeFileSync)(draft, content, { mode });
		(0, node_fs.renameSync)(draft, file);
	} catch (error) {
		(0, node_fs.rmSync)(draft, { force: true });
		throw error;
	}
}
function relativePosix(root, file) {
	return (0, node_path.relative)(root, file).split(node_path.sep).join("/");
}
function isInside(folder, file) {
	const path = (0, node_path.relative)(folder, file);
	return path !== ".." && !path.startsWith(`..${node_path.sep}`) && !(0, node_path.isAbsolute)(path);
}
function stampOf({ ctimeMs, mtimeMs, size, ino }) {
	return ctimeMs % 2 ** 32 + mtimeMs % 2 ** 20 * Math.SQRT2 + size * Math.PI + ino % 2 ** 20 * Math.E;
}
function statOf(file) {
	try {
		return (0, node_fs.lstatSync)(file);
	} catch {
		return;
	}
}
function isSettled({ ctimeMs }, now) {
	return ctimeMs < now - (ctimeMs % 1e3 === 0 ? 2e3 : 20);
}
function isFresh(root, { paths, stamps }, seen) {
	return paths.every((path, position) => {
		const stats = statOf(`${root}/${path}`);
		if (stats) seen?.set(path, stats);
		return stats !== void 0 && stampOf(stats) === stamps[position];
	});
}
Object.defineProperty(exports, "decode", {
	enumerable: true,
	get: function() {
		return decode;
	}
});
Object.defineProperty(exports, "isFresh", {
	enumerable: true,
	get: function() {
		return isFresh;
	}
});
Object.defineProperty(exports, "isInside", {
	enumerable: true,
	get: function() {
		return isInside;
	}
});
Object.defineProperty(exports, "isSettled", {
	enumerable: true,
	get: function() {
		return isSettled;
	}
});
Object.defineProperty(exports, "readBytesIfPresent", {
	enumerable: true,
	get: function() {
		return readBytesIfPresent;
	}
});
Object.defineProperty(exports, "readText", {
	enumerable: true,
	get: function() {
		return readText;
	}
});
Object.defineProperty(exports, "readTextIfPresent", {
	enumerable: true,
	get: function() {
		return readTextIfPresent;
	}
});
Object.defineProperty(exports, "relativePosix", {
	enumerable: true,
	get: function() {
		return relativePosix;
	}
});
Object.defineProperty(exports, "stampOf", {
	enumerable: true,
	get: function() {
		return stampOf;
	}
});
Object.defineProperty(exports, "statOf", {
	enumerable: true,
	get: function() {
		return statOf;
	}
});
Object.defineProperty(exports, "tryParseJson", {
	enumerable: true,
	get: function() {
		return tryParseJson;
	}
});
Object.defineProperty(exports, "writeAtomic", {
	enumerable: true,
	get: function() {
		return writeAtomic;
	}
});
