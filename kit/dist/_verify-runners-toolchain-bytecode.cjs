// Generated from kit/src by `npm run bundle`. Do not edit.
let node_fs = require("node:fs");
let node_path = require("node:path");
function freshBytecode(context) {
	const listings = new Map();
	for (const file of context.files.filter((path) => path.endsWith(".py"))) {
		const source = (0, node_path.join)(context.root, file);
		const folder = mirrorOf(context, (0, node_path.dirname)(source));
		const names = listings.get(folder) ?? ((0, node_fs.existsSync)(folder) ? (0, node_fs.readdirSync)(folder) : []);
		listings.set(folder, names);
		for (const name of names.filter((each) => each.startsWith((0, node_path.basename)(file).slice(0, -2)) && each.endsWith(".pyc"))) if (changedAt(source) >= changedAt((0, node_path.join)(folder, name))) (0, node_fs.rmSync)((0, node_path.join)(folder, name), { force: true });
	}
	return { PYTHONPYCACHEPREFIX: prefixOf(context) };
}
function dropScratchBytecode(context) {
	if (context.liveRoot) (0, node_fs.rmSync)(mirrorOf(context, context.root), {
		recursive: true,
		force: true
	});
}
function prefixOf({ cacheFolder, suite }) {
	return (0, node_path.join)(cacheFolder, `${suite.runner}-bytecode`);
}
function mirrorOf(context, folder) {
	return (0, node_path.join)(prefixOf(context), folder.slice((0, node_path.parse)(folder).root.length));
}
function changedAt(file) {
	return (0, node_fs.statSync)(file, { throwIfNoEntry: false })?.ctimeMs ?? Number.POSITIVE_INFINITY;
}
Object.defineProperty(exports, "dropScratchBytecode", {
	enumerable: true,
	get: function() {
		return dropScratchBytecode;
	}
});
Object.defineProperty(exports, "freshBytecode", {
	enumerable: true,
	get: function() {
		return freshBytecode;
	}
});
