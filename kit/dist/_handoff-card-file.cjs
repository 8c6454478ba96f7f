// Generated from kit/src by `npm run bundle`. Do not edit.
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_vocabulary = require("./_cards-vocabulary.cjs");
const require_paths = require("./_config-paths.cjs");
const require_errors = require("./_system-errors.cjs");
const require_files = require("./_system-files.cjs");
const LIST_MARKER = /^\s*(?:[-*+•]|\d+[.)])(?:\s+\[[ xX]\])?(?:\s+|$)/;
const LABELLED = new RegExp(`^[*_\`]*([${require_vocabulary.LETTERS}][${require_vocabulary.LETTERS} _-]{0,40})[*_\`]{0,3}\\s?[:：](?:\\*\\*|__)?(.*)$`);
const HEADING = /^ {0,3}(#{1,2})(?:\s(.*))?$/;
const RULE = /^ {0,3}-+\s*$/;
const FENCE = /^ {0,3}(`{3,}(?!.*`)|~{3,})/;
const DECORATION = /^\s*(?:#{1,6}\s.*|[-*_]\s*[-*_]\s*[-*_][-*_\s]*|(?:```|~~~).*)?$/;
function readCard(source) {
	const text = source.replace(/\r\n?/g, "\n").replace(/^---\n[\s\S]*?\n---$|<!--[\s\S]*?(?:-->|$(?![\s\S]))/gm, (hidden, at) => hidden.startsWith("<") || at === 0 ? hidden.replace(/.+/g, "") : hidden);
	const card = {};
	const known = sectionsOf(text.split("\n")).flatMap(({ title, section }) => {
		const match = require_vocabulary.sectionTitled(title);
		return match ? {
			...match,
			section
		} : [];
	});
	for (const { name, section } of known.filter(({ isExact }) => isExact)) if (card[name]) card[name].lines = card[name].lines.concat(section.lines);
	else card[name] = section;
	for (const { name, section } of known) card[name] ??= section;
	return card;
}
function sectionsOf(lines) {
	const found = [];
	let open;
	let fence;
	for (const [index, text] of lines.entries()) {
		const mark = FENCE.exec(text)?.[1];
		if (mark) fence = fence === void 0 ? mark : text.trim() === mark && mark.startsWith(fence) ? void 0 : fence;
		const heading = fence ? void 0 : headingAt(lines, index);
		if (heading) {
			open = {
				line: index + 1,
				lines: []
			};
			if (heading.depth === 2) found.push({
				title: heading.title,
				section: open
			});
		} else if (!DECORATION.test(text)) open?.lines.push({
			number: index + 1,
			text,
			isCode: fence !== void 0
		});
	}
	return found;
}
function headingAt(lines, index) {
	const text = lines[index] ?? "";
	const [, marks, title = ""] = HEADING.exec(text) ?? [];
	if (marks) return {
		depth: marks.length,
		title
	};
	return !lines[index - 1]?.trim() && !LIST_MARKER.test(text) && RULE.test(lines[index + 1] ?? "") && require_vocabulary.sectionTitled(text) ? {
		depth: 2,
		title: text
	} : void 0;
}
function splitLine(text) {
	const bare = text.replace(LIST_MARKER, "").trim();
	const [, label, value = bare] = LABELLED.exec(bare) ?? [];
	return {
		label,
		value: value.trim()
	};
}
function fieldsOf(section, name) {
	const lines = section?.lines ?? [];
	const depthOf = ({ text }) => text.search(/\S/);
	const nameOf = ({ text, isCode }) => isCode ? void 0 : require_vocabulary.fieldNamed(splitLine(text).label);
	return lines.flatMap((line, index) => {
		if (nameOf(line) !== name) return [];
		const end = lines.findIndex((next, at) => at > index && (depthOf(next) <= depthOf(line) || nameOf(next)));
		const under = lines.slice(index + 1, end < 0 ? void 0 : end).map(({ text }) => text.replace(LIST_MARKER, ""));
		const value = [splitLine(line.text).value, ...under].map((part) => part.trim()).join(" ");
		return [{
			line: line.number,
			value: value.trim()
		}];
	});
}
function textOf(section) {
	return section?.lines.map(({ text }) => text).join("\n") ?? "";
}
const LOG_NAME = "loop-log.jsonl";
const MOST_BYTES = 2 ** 18;
function findCard(given) {
	const path = (0, node_path.resolve)(given ?? ".");
	if (!(0, node_fs.existsSync)(path)) throw new require_errors.UserError(`There is no card at ${given}. \`sopkit handoff init\` writes one.`);
	if (!(0, node_fs.statSync)(path).isDirectory()) return path;
	const root = require_paths.findProjectRoot();
	const card = cardIn(path) ?? (given ? void 0 : cardIn(root) ?? blockedCards(root)[0]);
	if (card) return card;
	throw new require_errors.UserError(`There is no ${require_paths.CARD_NAMES.join(" or ")} in ${path}. \`sopkit handoff init\` writes one.`);
}
function cardIn(folder) {
	return require_paths.CARD_NAMES.map((name) => (0, node_path.join)(folder, name)).find(node_fs.existsSync);
}
function blockedCards(root) {
	const folder = (0, node_path.join)(root, require_paths.LOCAL_FOLDER, require_paths.CARDS_FOLDER);
	return ((0, node_fs.existsSync)(folder) ? (0, node_fs.readdirSync)(folder).filter((name) => name.endsWith(".md")) : []).map((name) => (0, node_path.join)(folder, name)).sort((a, b) => (0, node_fs.statSync)(b).mtimeMs - (0, node_fs.statSync)(a).mtimeMs);
}
function openCard(file) {
	if ((0, node_fs.statSync)(file).size > MOST_BYTES) throw new require_errors.UserError(`${file} is over the limit of 256 KB for a card. Move its history to ${LOG_NAME}.`);
	const text = require_files.decode((0, node_fs.readFileSync)(file));
	if (text.includes("\0")) throw new require_errors.UserError(`${file} is not UTF-8 text. Save it as UTF-8.`);
	return readCard(text);
}
function filesOf(card) {
	const folder = (0, node_fs.existsSync)((0, node_path.dirname)(card)) ? node_fs.realpathSync.native((0, node_path.dirname)(card)) : (0, node_path.dirname)(card);
	return [(0, node_path.join)(folder, (0, node_path.basename)(card)), (0, node_path.join)(folder, LOG_NAME)];
}
Object.defineProperty(exports, "LIST_MARKER", {
	enumerable: true,
	get: function() {
		return LIST_MARKER;
	}
});
Object.defineProperty(exports, "LOG_NAME", {
	enumerable: true,
	get: function() {
		return LOG_NAME;
	}
});
Object.defineProperty(exports, "blockedCards", {
	enumerable: true,
	get: function() {
		return blockedCards;
	}
});
Object.defineProperty(exports, "cardIn", {
	enumerable: true,
	get: function() {
		return cardIn;
	}
});
Object.defineProperty(exports, "fieldsOf", {
	enumerable: true,
	get: function() {
		return fieldsOf;
	}
});
Object.defineProperty(exports, "filesOf", {
	enumerable: true,
	get: function() {
		return filesOf;
	}
});
Object.defineProperty(exports, "findCard", {
	enumerable: true,
	get: function() {
		return findCard;
	}
});
Object.defineProperty(exports, "openCard", {
	enumerable: true,
	get: function() {
		return openCard;
	}
});
Object.defineProperty(exports, "splitLine", {
	enumerable: true,
	get: function() {
		return splitLine;
	}
});
Object.defineProperty(exports, "textOf", {
	enumerable: true,
	get: function() {
		return textOf;
	}
});
