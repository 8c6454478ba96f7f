// Generated from kit/src by `npm run bundle`. Do not edit.
function plural(count, noun, nouns = `${noun}s`) {
	return `${count} ${count === 1 ? noun : nouns}`;
}
function clip(text, length) {
	return text.length <= length ? text : `${text.slice(0, length - 1)}…`;
}
function clipStart(text, length) {
	return text.length <= length ? text : `…${text.slice(1 - length)}`;
}
function indent(text, prefix = "  ") {
	return text.replace(/^(?=.)/gm, prefix);
}
function listSome(items, most) {
	const shown = items.slice(0, most).join(", ");
	return items.length > most ? `${shown} and ${items.length - most} more` : shown;
}
const UNPRINTABLE = /(?!\t)[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu;
function oneLine(text) {
	return text.replace(/[\r\n]+/g, " ").replace(UNPRINTABLE, "�");
}
function joinLines(text, breaks = /[\r\n]/) {
	return text.replace(/\s+/g, (stretch) => breaks.test(stretch) ? " " : stretch);
}
function escapeRegExp(text) {
	return text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
}
function countLineBreaks(text, from, to) {
	let count = 0;
	for (let at = text.indexOf("\n", from); at !== -1 && at < to; at = text.indexOf("\n", at + 1)) count++;
	return count;
}
Object.defineProperty(exports, "clip", {
	enumerable: true,
	get: function() {
		return clip;
	}
});
Object.defineProperty(exports, "clipStart", {
	enumerable: true,
	get: function() {
		return clipStart;
	}
});
Object.defineProperty(exports, "countLineBreaks", {
	enumerable: true,
	get: function() {
		return countLineBreaks;
	}
});
Object.defineProperty(exports, "escapeRegExp", {
	enumerable: true,
	get: function() {
		return escapeRegExp;
	}
});
Object.defineProperty(exports, "indent", {
	enumerable: true,
	get: function() {
		return indent;
	}
});
Object.defineProperty(exports, "joinLines", {
	enumerable: true,
	get: function() {
		return joinLines;
	}
});
Object.defineProperty(exports, "listSome", {
	enumerable: true,
	get: function() {
		return listSome;
	}
});
Object.defineProperty(exports, "oneLine", {
	enumerable: true,
	get: function() {
		return oneLine;
	}
});
Object.defineProperty(exports, "plural", {
	enumerable: true,
	get: function() {
		return plural;
	}
});
