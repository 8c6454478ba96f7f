// Generated from kit/src by `npm run bundle`. Do not edit.
function printable(text) {
	return text.replaceAll("\r\n", "\n").replace(/(?![\n\t])[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu, "�");
}
Object.defineProperty(exports, "printable", {
	enumerable: true,
	get: function() {
		return printable;
	}
});
