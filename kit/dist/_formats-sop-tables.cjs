// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_markdown = require("./_data-markdown.cjs");
const require_markdown_document = require("./_data-markdown-document.cjs");
function readTables({ written: { text, line: firstLine } }) {
	const lineOf = (node) => firstLine + require_markdown.spanOf(node).line - 1;
	const blocks = require_markdown_document.readMarkdown(text.replaceAll("\xA0", " ")).children;
	const nodes = blocks.filter((node) => node.type === "table");
	const problems = [];
	for (const node of require_markdown.descendants(blocks)) {
		const isNested = node.type === "table" && !nodes.includes(node);
		const isCutOff = node.type === "paragraph" && /^\s*\|.*\|/m.test(require_markdown.plainText(node));
		if (isNested || isCutOff) problems.push({
			line: lineOf(node),
			message: `These rows would be skipped. A table stands at the left margin, with |---| under each heading and no blank line inside.`
		});
		if (node.type === "tableCell" && !isPlain(node)) problems.push({
			line: lineOf(node),
			message: "A cell holds struck-out text or HTML. Write only what applies."
		});
	}
	const tables = nodes.map(({ children }) => {
		const [headings = [], ...rows] = children.map((row) => row.children.map((cell) => require_markdown.plainText(cell).trim()));
		return {
			headings,
			rows
		};
	});
	const rows = nodes.flatMap(({ children }) => children.slice(1).map(lineOf));
	return {
		tables,
		lines: {
			headings: nodes[0] && lineOf(nodes[0]),
			rows
		},
		problems
	};
}
function isPlain(cell) {
	return [...require_markdown.descendants(cell.children)].every(({ type }) => type !== "delete" && type !== "html");
}
exports.readTables = readTables;
