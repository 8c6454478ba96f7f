// Generated from kit/src by `npm run bundle`. Do not edit.
const require_rolldown_runtime = require("./_runtime.cjs");
let node_path = require("node:path");
const require_picomatch$1 = require("./_picomatch.cjs");
const require_dist$1 = require("./_yaml.cjs");
const require_json = require("./_data-json.cjs");
const require_base = require("./_base.cjs");
const require_step = require("./_verify-scripts-step.cjs");
var import_picomatch = require_rolldown_runtime.__toESM(require_picomatch$1.require_picomatch(), 1);
var import_dist = require_dist$1.require_dist();
const DEPENDENCY_KINDS = [
	"dependencies",
	"devDependencies",
	"peerDependencies",
	"optionalDependencies"
];
const LOCKFILES = {
	"pnpm-lock.yaml": "pnpm",
	"pnpm-workspace.yaml": "pnpm",
	"yarn.lock": "yarn",
	"bun.lock": "bun",
	"bun.lockb": "bun"
};
const SELECTOR = /^(?<up>\.\.\.\^?)?(?<core>.*?)(?:\[.*\])?(?<down>\^?\.\.\.)?$/;
const found = new WeakMap();
function workspaceAround(project, folder) {
	const top = require_step.foldersUp(folder).find((each) => patternsAt(project, each).length > 0) ?? folder;
	const known = found.get(project) ?? new Map();
	const workspace = known.get(top) ?? readWorkspace(project, top);
	found.set(project, known.set(top, workspace));
	return workspace;
}
function packageManagerAt(project, folder) {
	return require_step.foldersUp(folder).flatMap((each) => Object.entries(LOCKFILES).filter(([file]) => project.paths.includes(node_path.posix.join(each, file))))[0]?.[1] ?? "npm";
}
function withNeeds(starts) {
	const [entered, ordered] = [new Set(), []];
	const visit = (one) => {
		if (entered.has(one)) return;
		entered.add(one);
		one.needs.forEach(visit);
		ordered.push(one);
	};
	starts.forEach(visit);
	return ordered;
}
function selectPackages({ root, members }, selectors, from) {
	const matching = (selector) => {
		const { up, core = "", down } = SELECTOR.exec(selector)?.groups ?? {};
		const named = core === "" ? members : members.filter((one) => isNamedBy(one, core, from));
		if (named.length === 0 && root.name === core) return [root];
		const dependents = up ? members.filter((one) => withNeeds([one]).some((each) => named.includes(each))) : [];
		const reached = [
			...named,
			...dependents,
			...down ? withNeeds(named) : []
		];
		return `${up}${down}`.includes("^") ? reached.filter((one) => !named.includes(one)) : reached;
	};
	const wanted = selectors.filter((selector) => !selector.startsWith("!"));
	const chosen = wanted.length > 0 ? wanted.flatMap(matching) : members;
	const unwanted = selectors.flatMap((selector) => selector.startsWith("!") ? matching(selector.slice(1)) : []);
	return [...new Set([...members, root])].filter((one) => chosen.includes(one) && !unwanted.includes(one));
}
function isNamedBy({ name, folder }, pattern, from) {
	const path = node_path.posix.join(from, pattern.replace(/^\{([^,]*)\}$/, "$1")).replace(/\/$/, "");
	const names = [name, node_path.posix.basename(name)];
	return require_step.isWithin(path, folder) || import_picomatch.default.isMatch(folder, path) || names.some((each) => import_picomatch.default.isMatch(each, pattern));
}
function readWorkspace(project, top) {
	const patterns = patternsAt(project, top);
	const globsOf = (some) => some.map((each) => node_path.posix.join(top, each).replace(/\/$/, ""));
	const ignore = globsOf(patterns.flatMap((each) => each.startsWith("!") ? each.slice(1) : []));
	const isMember = (0, import_picomatch.default)(globsOf(patterns.filter((each) => !each.startsWith("!"))), { ignore });
	const hasNx = project.read(node_path.posix.join(top, "nx.json")) !== void 0;
	const folders = project.paths.flatMap((path) => {
		const [name, folder] = [node_path.posix.basename(path), node_path.posix.dirname(path)];
		return (name === "package.json" ? isMember(folder) : name === "project.json" && hasNx) && folder !== top && require_step.isWithin(top, folder) ? folder : [];
	});
	const root = packageAt(project, top);
	const members = [...new Set(folders)].sort().map((folder) => packageAt(project, folder));
	for (const one of [root, ...members]) {
		const named = Object.assign({}, ...DEPENDENCY_KINDS.map((kind) => one.manifest[kind]));
		one.needs = members.filter((other) => other !== one && Object.hasOwn(named, other.name));
	}
	return {
		root,
		members: withNeeds(members)
	};
}
function packageAt(project, folder) {
	const manifest = jsonAt(project, folder, "package.json");
	const name = require_json.member(manifest, "name") ?? require_json.member(jsonAt(project, folder, "project.json"), "name");
	return {
		name: String(name ?? node_path.posix.basename(folder)),
		folder,
		manifest: require_json.isRecord(manifest) ? manifest : {},
		needs: []
	};
}
function patternsAt(project, folder) {
	const pnpm = project.read(node_path.posix.join(folder, "pnpm-workspace.yaml"));
	const declared = require_json.member(jsonAt(project, folder, "package.json"), "workspaces");
	return [
		pnpm && require_json.member((0, import_dist.parseDocument)(pnpm).toJS(), "packages"),
		declared,
		require_json.member(declared, "packages"),
		require_json.member(jsonAt(project, folder, "lerna.json"), "packages"),
		project.read(node_path.posix.join(folder, "nx.json")) !== void 0 && ["."]
	].find(Array.isArray)?.map(String) ?? [];
}
function jsonAt(project, folder, name) {
	return require_base.tryParseJson(project.read(node_path.posix.join(folder, name)));
}
Object.defineProperty(exports, "packageManagerAt", {
	enumerable: true,
	get: function() {
		return packageManagerAt;
	}
});
Object.defineProperty(exports, "selectPackages", {
	enumerable: true,
	get: function() {
		return selectPackages;
	}
});
Object.defineProperty(exports, "withNeeds", {
	enumerable: true,
	get: function() {
		return withNeeds;
	}
});
Object.defineProperty(exports, "workspaceAround", {
	enumerable: true,
	get: function() {
		return workspaceAround;
	}
});
