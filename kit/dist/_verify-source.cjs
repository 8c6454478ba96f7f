// Generated from kit/src by `npm run bundle`. Do not edit.
let node_path = require("node:path");
const JAVASCRIPT = /^\.[cm]?[jt]sx?$/;
const LANGUAGES = [
	[JAVASCRIPT, () => Promise.resolve().then(() => require("./_verify-source-javascript.cjs"))],
	[/^\.py$/, () => Promise.resolve().then(() => require("./_verify-source-python.cjs"))],
	[/^\.go$/, () => Promise.resolve().then(() => require("./_verify-source-go.cjs"))],
	[/^\.rs$/, () => Promise.resolve().then(() => require("./_verify-source-rust.cjs"))]
];
const LONGEST_OUTLINED = 15e5;
const LONGEST_TRACED = 75e4;
function isSourceFile(path) {
	return loaderOf(path) !== void 0;
}
function isJavaScript(path) {
	return JAVASCRIPT.test((0, node_path.extname)(path));
}
function familyOf(path) {
	return (0, node_path.extname)(path).replace(JAVASCRIPT, ".js");
}
async function languageOf(path) {
	const language = (await loaderOf(path)?.())?.language;
	return language && {
		...language,
		outline: (text, ...rest) => text.length > LONGEST_OUTLINED ? void 0 : language.outline(text, ...rest)
	};
}
function loaderOf(path) {
	return LANGUAGES.find(([extension]) => extension.test((0, node_path.extname)(path)))?.[1];
}
Object.defineProperty(exports, "LONGEST_TRACED", {
	enumerable: true,
	get: function() {
		return LONGEST_TRACED;
	}
});
Object.defineProperty(exports, "familyOf", {
	enumerable: true,
	get: function() {
		return familyOf;
	}
});
Object.defineProperty(exports, "isJavaScript", {
	enumerable: true,
	get: function() {
		return isJavaScript;
	}
});
Object.defineProperty(exports, "isSourceFile", {
	enumerable: true,
	get: function() {
		return isSourceFile;
	}
});
Object.defineProperty(exports, "languageOf", {
	enumerable: true,
	get: function() {
		return languageOf;
	}
});
