// Generated from kit/src by `npm run bundle`. Do not edit.
const require_rolldown_runtime = require("./_runtime.cjs");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_base = require("./_base.cjs");
const require_sop_files = require("./_config-sop-files.cjs");
const require_sops = require("./_run-sops.cjs");
const require_imports = require("./_run-tools-imports.cjs");
const require_resolve = require("./_run-tools-resolve.cjs");
var subjects_exports = require_rolldown_runtime.__exportAll({ findSubjects: () => findSubjects });
const NOT_A_TOOL = /\.(md|json|ya?ml|csv|tsv|txt|xlsx|docx|pdf)$/i;
function subjectOf(file) {
	const stem = require_sop_files.stemOf(file);
	const siblings = (0, node_fs.readdirSync)((0, node_path.dirname)(file)).sort().map((name) => (0, node_path.join)((0, node_path.dirname)(file), name)).filter((path) => require_sop_files.stemOf(path) === stem && require_imports.isFile(path));
	const caseFiles = siblings.filter((path) => require_sop_files.CASES_SUFFIX.test(path));
	const sop = siblings.find((path) => path.endsWith(require_base.SOP_SUFFIX));
	if (!require_sop_files.CASES_SUFFIX.test(file)) return NOT_A_TOOL.test(file) ? {
		kind: "sop",
		file,
		caseFiles
	} : {
		kind: "tool",
		file,
		caseFiles: sop ? [] : caseFiles
	};
	const owner = sop ?? siblings.find((path) => !NOT_A_TOOL.test(path));
	return owner ? subjectOf(owner) : {
		kind: "orphan",
		file,
		caseFiles
	};
}
function allSubjects(root) {
	const skills = [...require_resolve.findSkills(root).values()].filter((file) => subjectOf(file).caseFiles.length > 0);
	return distinct([...subjectsUnder((0, node_path.join)(root, require_base.SOPS_FOLDER)), ...skills.map(subjectOf)]);
}
function findSubjects(root, names, cwd = process.cwd()) {
	if (names.length === 0) return allSubjects(root);
	const find = (name) => {
		const path = (0, node_path.resolve)(cwd, name);
		const isSopName = require_sop_files.listSops(root).some((file) => (0, node_path.basename)(require_sop_files.stemOf(file)) === name);
		if (require_imports.isFile(path)) return [subjectOf((0, node_path.join)(node_fs.realpathSync.native((0, node_path.dirname)(path)), (0, node_path.basename)(path)))];
		const skill = isSopName ? void 0 : require_resolve.findSkills(root).get(name);
		if (skill) return [subjectOf(skill)];
		if (isSopName || !(0, node_fs.existsSync)(path) || !(0, node_fs.statSync)(path).isDirectory()) return [subjectOf(require_sops.findSop(root, name, cwd))];
		const found = subjectsUnder(node_fs.realpathSync.native(path));
		if (found.length === 0) throw new require_base.UserError(`${name} holds no SOP and no cases.`);
		return found;
	};
	return distinct(names.flatMap(find));
}
function subjectsUnder(folder) {
	return require_sop_files.listUnder(folder).filter((file) => file.endsWith(".sop.md") || require_sop_files.CASES_SUFFIX.test(file)).map(subjectOf);
}
function distinct(subjects) {
	return [...new Map(subjects.map((subject) => [subject.file, subject])).values()];
}
Object.defineProperty(exports, "findSubjects", {
	enumerable: true,
	get: function() {
		return findSubjects;
	}
});
Object.defineProperty(exports, "subjectOf", {
	enumerable: true,
	get: function() {
		return subjectOf;
	}
});
Object.defineProperty(exports, "subjects_exports", {
	enumerable: true,
	get: function() {
		return subjects_exports;
	}
});
