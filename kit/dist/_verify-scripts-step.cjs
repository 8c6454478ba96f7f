// Generated from kit/src by `npm run bundle`. Do not edit.
let node_path = require("node:path");
const require_json = require("./_data-json.cjs");
const require_base = require("./_base.cjs");
function leavesOf(steps) {
	return steps.flatMap((step) => step.inner ? leavesOf(step.inner) : [step]);
}
function scriptsIn(manifest) {
	return { ...require_json.member(require_base.tryParseJson(manifest), "scripts") };
}
function foldersUp(folder) {
	const parent = node_path.posix.dirname(folder);
	return parent === folder ? [folder] : [folder, ...foldersUp(parent)];
}
function isWithin(folder, path) {
	return folder === "." || path === folder || path.startsWith(`${folder}/`);
}
function takeValues(words, flag) {
	const values = [];
	for (let at = 0; at < words.length;) {
		const [name = "", value] = (words[at] ?? "").split(/=(.*)/s);
		if (flag.test(name)) {
			values.push(value ?? words[at + 1] ?? "");
			words.splice(at, value === void 0 ? 2 : 1);
		} else at++;
	}
	return values;
}
Object.defineProperty(exports, "foldersUp", {
	enumerable: true,
	get: function() {
		return foldersUp;
	}
});
Object.defineProperty(exports, "isWithin", {
	enumerable: true,
	get: function() {
		return isWithin;
	}
});
Object.defineProperty(exports, "leavesOf", {
	enumerable: true,
	get: function() {
		return leavesOf;
	}
});
Object.defineProperty(exports, "scriptsIn", {
	enumerable: true,
	get: function() {
		return scriptsIn;
	}
});
Object.defineProperty(exports, "takeValues", {
	enumerable: true,
	get: function() {
		return takeValues;
	}
});
