// Generated from kit/src by `npm run bundle`. Do not edit.
const MARKUP = new RegExp([
	/[\\`*|~]/,
	/(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/u,
	/(?<=\])[([:]/,
	/^[#>=]|^\[(?=[ xX]\])|^[-+](?![\d.])/
].map(({ source }) => source).join("|"), "gu");
const ENTITY_START = /&(?=#?\w+;)/g;
const LIST_NUMBER = /^(\d+)([.)] )/;
function escapeMarkdown(text) {
	return text.trim().replace(/\s*[\r\n]\s*/g, " ").replace(ENTITY_START, "&amp;").replaceAll("<", "&lt;").replace(MARKUP, "\\$&").replace(LIST_NUMBER, "$1\\$2");
}
function fenced(tag, text, mark = "`") {
	const longest = (text.match(/`{3,}|~{3,}/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
	const fence = mark.repeat(longest + 1);
	return `${fence}${tag}\n${text}\n${fence}`;
}
Object.defineProperty(exports, "escapeMarkdown", {
	enumerable: true,
	get: function() {
		return escapeMarkdown;
	}
});
Object.defineProperty(exports, "fenced", {
	enumerable: true,
	get: function() {
		return fenced;
	}
});
