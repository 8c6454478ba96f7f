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
Object.defineProperty(exports, "listSome", {
	enumerable: true,
	get: function() {
		return listSome;
	}
});
Object.defineProperty(exports, "plural", {
	enumerable: true,
	get: function() {
		return plural;
	}
});
