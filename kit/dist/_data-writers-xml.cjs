// Generated from kit/src by `npm run bundle`. Do not edit.
const CONTROLS = /[^\t\n\r -\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;
function withoutControls(text) {
	return text.replace(CONTROLS, "�");
}
function escapeXml(text) {
	return withoutControls(text).replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
Object.defineProperty(exports, "escapeXml", {
	enumerable: true,
	get: function() {
		return escapeXml;
	}
});
Object.defineProperty(exports, "withoutControls", {
	enumerable: true,
	get: function() {
		return withoutControls;
	}
});
