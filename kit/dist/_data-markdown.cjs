// Generated from kit/src by `npm run bundle`. Do not edit.
const require_remark = require("./_remark.cjs");
const INLINE_SYNTAX = [
	"attention",
	"autolink",
	"characterEscape",
	"characterReference",
	"codeText",
	"hardBreakEscape",
	"htmlText",
	"labelEnd",
	"labelStartImage",
	"labelStartLink"
];
function readBlocks(text, without = []) {
	const disabled = { disable: { null: [...INLINE_SYNTAX, ...without] } };
	return require_remark.remark().data("micromarkExtensions", [disabled]).parse(text).children;
}
function spanOf({ position }) {
	return {
		start: position?.start.offset ?? 0,
		end: position?.end.offset ?? 0,
		line: position?.start.line ?? 1
	};
}
function plainText(node) {
	if ("value" in node) return node.value;
	return "children" in node ? node.children.map(plainText).join("") : "";
}
function* descendants(nodes) {
	for (const node of nodes) {
		yield node;
		if ("children" in node) yield* descendants(node.children);
	}
}
function fenceTag(node, text) {
	if (node.type !== "code" || !/^(?:```|~~~)/.test(text.substr(spanOf(node).start, 3))) return void 0;
	return [node.lang, node.meta].filter(Boolean).join(" ").trim();
}
Object.defineProperty(exports, "descendants", {
	enumerable: true,
	get: function() {
		return descendants;
	}
});
Object.defineProperty(exports, "fenceTag", {
	enumerable: true,
	get: function() {
		return fenceTag;
	}
});
Object.defineProperty(exports, "plainText", {
	enumerable: true,
	get: function() {
		return plainText;
	}
});
Object.defineProperty(exports, "readBlocks", {
	enumerable: true,
	get: function() {
		return readBlocks;
	}
});
Object.defineProperty(exports, "spanOf", {
	enumerable: true,
	get: function() {
		return spanOf;
	}
});
