// Generated from kit/src by `npm run bundle`. Do not edit.
let node_path = require("node:path");
const require_base = require("./_base.cjs");
function affectedPackages(packages, changes, ownerOf) {
	const reasons = new Map();
	for (const change of changes) {
		const owner = ownerOf(change);
		if (!owner) return { all: `${change.path} can affect any package` };
		for (const { id, builtFrom } of packages) if (id === owner.id) reasons.set(id, `holds ${change.path}`);
		else if (!owner.testsOnly && builtFrom.has(owner.id) && !reasons.has(id)) reasons.set(id, `is built from ${change.path}`);
	}
	for (const { id, reachesOut } of changes.length > 0 ? packages : []) if (!reasons.has(id) && reachesOut()) reasons.set(id, "starts programs or reads files outside itself");
	return { packages: reasons };
}
function reachable(starts, next) {
	const found = new Set(starts);
	for (const id of found) for (const other of next(id)) found.add(other);
	return found;
}
function anyMentions(root, files, pattern) {
	return files.some((file) => pattern.test(require_base.readTextIfPresent((0, node_path.join)(root, file)) ?? ""));
}
Object.defineProperty(exports, "affectedPackages", {
	enumerable: true,
	get: function() {
		return affectedPackages;
	}
});
Object.defineProperty(exports, "anyMentions", {
	enumerable: true,
	get: function() {
		return anyMentions;
	}
});
Object.defineProperty(exports, "reachable", {
	enumerable: true,
	get: function() {
		return reachable;
	}
});
