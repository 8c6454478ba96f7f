// Generated from kit/src by `npm run bundle`. Do not edit.
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_front_matter = require("./_data-front-matter.cjs");
const require_markdown = require("./_data-markdown.cjs");
const require_vocabulary = require("./_cards-vocabulary.cjs");
const require_base = require("./_base.cjs");
const LIST_MARKER = /^\s*(?:[-*+•]|\d+[.)])(?:\s+\[[ xX]\])?(?:\s+|$)/;
const LABELLED = new RegExp(`^[*_\`]*([${require_vocabulary.LETTERS}][${require_vocabulary.LETTERS} _-]{0,40})[*_\`]{0,3}\\s?[:：](?:\\*\\*|__)?(.*)$`);
const COMMENT = /<!--[\s\S]*?(?:-->|$)/g;
const NO_HTML = ["htmlFlow"];
const DECORATION = /^\s*(?:#{1,6}\s.*|[-*_]\s*[-*_]\s*[-*_][-*_\s]*|(?:```|~~~).*)?$/;
function readCard(source) {
	const text = require_front_matter.blankFrontMatter(source.replace(/\r\n?/g, "\n")).replace(COMMENT, (hidden) => hidden.replace(/.+/g, ""));
	const card = {};
	const known = sectionsOf(text).flatMap(({ title, section }) => {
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
function sectionsOf(text) {
	const headings = new Map();
	const codeLines = new Set();
	for (const node of require_markdown.descendants(require_markdown.readBlocks(text, NO_HTML))) {
		const { start = {
			line: 0,
			column: 0
		}, end = start } = node.position ?? {};
		if (node.type === "heading" && start.column <= 4 && endsSection(node)) headings.set(start.line, node);
		if (require_markdown.fenceTag(node, text) !== void 0) for (let line = start.line; line <= end.line; line++) codeLines.add(line);
	}
	const found = [];
	let open;
	for (const [index, line] of text.split("\n").entries()) {
		const number = index + 1;
		const heading = headings.get(number);
		if (heading) {
			open = {
				line: number,
				lines: []
			};
			if (heading.depth === 2) found.push({
				title: require_markdown.plainText(heading),
				section: open
			});
		} else if (!DECORATION.test(line)) open?.lines.push({
			number,
			text: line,
			isCode: codeLines.has(number)
		});
	}
	return found;
}
function endsSection(heading) {
	return heading.position?.start.line !== heading.position?.end.line ? heading.depth === 2 && require_vocabulary.sectionTitled(require_markdown.plainText(heading)) !== void 0 : heading.depth <= 2;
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
	if (!(0, node_fs.existsSync)(path)) throw new require_base.UserError(`There is no card at ${given}. \`sopkit handoff init\` writes one.`);
	if (!(0, node_fs.statSync)(path).isDirectory()) return path;
	const root = require_base.findProjectRoot();
	const card = cardIn(path) ?? (given ? void 0 : cardIn(root) ?? blockedCards(root)[0]);
	if (card) return card;
	throw new require_base.UserError(`There is no ${require_base.CARD_NAMES.join(" or ")} in ${path}. \`sopkit handoff init\` writes one.`);
}
function cardIn(folder) {
	return require_base.CARD_NAMES.map((name) => (0, node_path.join)(folder, name)).find(node_fs.existsSync);
}
function blockedCards(root) {
	const folder = (0, node_path.join)(root, require_base.LOCAL_FOLDER, require_base.CARDS_FOLDER);
	return ((0, node_fs.existsSync)(folder) ? (0, node_fs.readdirSync)(folder).filter((name) => name.endsWith(".md")) : []).map((name) => (0, node_path.join)(folder, name)).sort((a, b) => (0, node_fs.statSync)(b).mtimeMs - (0, node_fs.statSync)(a).mtimeMs);
}
function openCard(file) {
	if ((0, node_fs.statSync)(file).size > MOST_BYTES) throw new require_base.UserError(`${file} is over the limit of 256 KB for a card. Move its history to ${LOG_NAME}.`);
	const text = require_base.decode((0, node_fs.readFileSync)(file));
	if (text.includes("\0")) throw new require_base.UserError(`${file} is not UTF-8 text. Save it as UTF-8.`);
	try {
		return readCard(text);
	} catch (error) {
		if (error instanceof RangeError) throw new require_base.UserError(`${file} nests too deeply to read. Flatten its lists and quotes.`);
		throw error;
	}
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
