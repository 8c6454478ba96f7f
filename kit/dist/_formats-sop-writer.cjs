// Generated from kit/src by `npm run bundle`. Do not edit.
const require_dist$1 = require("./_yaml.cjs");
const require_sop_outline = require("./_formats-sop-outline.cjs");
const require_markdown = require("./_system-markdown.cjs");
const require_markdown$1 = require("./_data-markdown.cjs");
var import_dist = require_dist$1.require_dist();
function asProse(source) {
	const text = source.replace(/\r\n?/g, "\n").replace(/[\0\uFFFD]/g, "?").trim();
	if (readsBack(text)) return text;
	const tamed = retagged(belowSteps(text));
	return readsBack(tamed) ? tamed : require_markdown.fenced("text", text, "~");
}
function asTitle(text) {
	return text.replace(/[\s\0\uFFFD]+/g, " ").trim();
}
function headingLine(depth, title) {
	return `${"#".repeat(depth)} ${title}${title.endsWith("#") ? " #" : ""}`;
}
function headingsOf(text) {
	return require_markdown$1.readBlocks(text).flatMap((node) => node.type === "heading" ? [{
		...require_markdown$1.spanOf(node),
		title: require_markdown$1.plainText(node),
		depth: node.depth
	}] : []);
}
function splitTitle(text) {
	const heading = headingsOf(text).find(({ depth }) => depth === 1);
	const rest = heading ? text.slice(0, heading.start) + text.slice(heading.end) : text;
	return {
		title: heading?.title,
		rest: rest.trim()
	};
}
function belowSteps(text) {
	const headings = headingsOf(text);
	const demotion = 3 - headings.reduce((least, { depth }) => Math.min(least, depth), 3);
	return (demotion > 0 ? headings : []).reduceRight((lowered, { title, depth, start, end }) => lowered.slice(0, start) + headingLine(Math.min(6, depth + demotion), asTitle(title)) + lowered.slice(end), text);
}
function readsBack(text) {
	if (/^\p{L}[^\n`~]*$/u.test(text) || text === "") return true;
	const block = require_markdown.fenced("yaml step", "id: a");
	const parts = [
		"# a",
		text,
		"## a",
		block,
		text,
		"## b",
		...headingsOf(text).length > 0 ? [] : [text],
		block
	];
	const { introduction, sections, problems } = require_sop_outline.outline(parts.join("\n\n"));
	const [below, above] = sections;
	const isWhole = introduction === text && below?.prose === text && (above?.prose || text) === text;
	return problems.length === 0 && sections.length === 2 && above?.title === "b" && isWhole;
}
function retagged(text) {
	return require_markdown$1.readBlocks(text).reduceRight((result, node) => {
		const { start, end } = require_markdown$1.spanOf(node);
		const tag = require_markdown$1.fenceTag(node, text);
		if (tag === void 0 || readsBack(text.slice(start, end).trim())) return result;
		const closed = require_markdown.fenced(tag, require_markdown$1.plainText(node));
		const harmless = /^(?:ya?ml(?: step)?)?$/.test(tag) ? "yaml example" : `text ${tag}`;
		return result.slice(0, start) + (readsBack(closed) ? closed : require_markdown.fenced(harmless, require_markdown$1.plainText(node))) + result.slice(end);
	}, text);
}
const SHORT = 80;
function writeSop({ title, introduction, steps, ...head }) {
	const { inputs, ...withoutInputs } = head;
	return `${[
		`---\n${writeYaml(inOrder(Object.keys(inputs).length > 0 ? head : withoutInputs, require_sop_outline.frontMatterSchema.shape))}---\n${headingLine(1, asTitle(title) || asTitle(head.name))}`,
		asProse(introduction),
		...steps.flatMap(writeStep)
	].filter(Boolean).join("\n\n")}\n`;
}
function writeStep({ title, instruction, tables: _inProse, ...keys }) {
	const heading = headingLine(2, asTitle(title) || keys.id);
	const block = require_markdown.fenced("yaml step", writeYaml(inOrder(keys, require_sop_outline.stepBlockSchema.shape)).slice(0, -1));
	const prose = asProse(instruction);
	return headingsOf(prose).length > 0 ? [
		heading,
		block,
		prose
	] : [
		heading,
		prose,
		block
	];
}
function inOrder(keys, shape) {
	const order = Object.keys(shape);
	return Object.fromEntries(Object.entries(keys).sort(([a], [b]) => order.indexOf(a) - order.indexOf(b)));
}
function writeYaml(value) {
	const document = new import_dist.Document(value, { aliasDuplicateObjects: false });
	(0, import_dist.visit)(document, (_key, node) => {
		if ((0, import_dist.isScalar)(node) && typeof node.value === "string" && needsEscapes(node.value)) node.type = "QUOTE_DOUBLE";
		if (((0, import_dist.isMap)(node) || (0, import_dist.isSeq)(node)) && node !== document.contents) {
			const json = JSON.stringify(node);
			const isListOfObjects = (0, import_dist.isSeq)(node) && node.items.some(import_dist.isMap);
			node.flow = json.length <= SHORT && !json.includes("\\n") && !isListOfObjects;
			if ((0, import_dist.isSeq)(node)) node.toString = unpadded;
		}
	});
	return document.toString({
		lineWidth: 0,
		doubleQuotedAsJSON: true
	}).replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
const unpadded = function(context, ...rest) {
	return import_dist.YAMLSeq.prototype.toString.call(this, context && this.flow ? {
		...context,
		flowCollectionPadding: ""
	} : context, ...rest);
};
const UNPRINTABLE = /[\u007f-\u00a0\u2028\u2029\ufeff\ufffd-\uffff]/g;
function needsEscapes(text) {
	return text.search(UNPRINTABLE) >= 0 || /^\s|\s$| \n|\t/.test(text);
}
Object.defineProperty(exports, "asTitle", {
	enumerable: true,
	get: function() {
		return asTitle;
	}
});
Object.defineProperty(exports, "belowSteps", {
	enumerable: true,
	get: function() {
		return belowSteps;
	}
});
Object.defineProperty(exports, "headingLine", {
	enumerable: true,
	get: function() {
		return headingLine;
	}
});
Object.defineProperty(exports, "headingsOf", {
	enumerable: true,
	get: function() {
		return headingsOf;
	}
});
Object.defineProperty(exports, "splitTitle", {
	enumerable: true,
	get: function() {
		return splitTitle;
	}
});
Object.defineProperty(exports, "writeSop", {
	enumerable: true,
	get: function() {
		return writeSop;
	}
});
Object.defineProperty(exports, "writeYaml", {
	enumerable: true,
	get: function() {
		return writeYaml;
	}
});
