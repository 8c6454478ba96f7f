// Generated from kit/src by `npm run bundle`. Do not edit.
function shellWord(text) {
	if (/^[\p{L}\p{N}_@+=:,./-]+$/u.test(text)) return text;
	return process.platform === "win32" ? `"${text.replaceAll("\"", "\"\"")}"` : `'${text.replaceAll("'", "'\\''")}'`;
}
function shellLine(start, args) {
	return [start, ...args.map(shellWord)].join(" ").trimStart();
}
Object.defineProperty(exports, "shellLine", {
	enumerable: true,
	get: function() {
		return shellLine;
	}
});
Object.defineProperty(exports, "shellWord", {
	enumerable: true,
	get: function() {
		return shellWord;
	}
});
