// Generated from kit/src by `npm run bundle`. Do not edit.
let node_path = require("node:path");
const require_front_matter = require("./_data-front-matter.cjs");
const require_json = require("./_data-json.cjs");
const require_markdown = require("./_data-markdown.cjs");
const require_markdown_document = require("./_data-markdown-document.cjs");
const require_yaml = require("./_formats-yaml.cjs");
const require_base = require("./_base.cjs");
const SKILL_FILE = "SKILL.md";
const LONGEST_DESCRIPTION = 1024;
const LONGEST_NAME = 64;
const FIELDS_HEADING = /\b(inputs?|outputs?|results?|returns)\b/i;
const FIELD_NAME = /^[\p{L}_][\p{L}\p{N}_-]*$/u;
const TOOL_FILE = /^(?:\.\/)?(tool\.(?:[cm]?[jt]s|py|sh|rb))$/;
function asSkillName(name) {
	return (name.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().match(/[a-z0-9]+/g) ?? []).join("-").slice(0, LONGEST_NAME).replace(/-$/, "");
}
function readSkillDoc(tool) {
	const text = /^tool(\.|$)/.test((0, node_path.basename)(tool)) ? require_base.readTextIfPresent((0, node_path.join)((0, node_path.dirname)(tool), SKILL_FILE)) : void 0;
	if (text === void 0) return void 0;
	const lines = text.replace(/\r\n?/g, "\n");
	const head = require_yaml.parseYaml({
		text: require_front_matter.findFrontMatter(lines)?.text ?? "",
		line: 1
	});
	const [name, description] = ["name", "description"].map((key) => {
		const value = head.ok ? require_json.member(head.value, key) : void 0;
		return value == null ? void 0 : String(value);
	});
	const doc = {
		text,
		name,
		description,
		fields: [],
		files: []
	};
	let listsFields = false;
	for (const node of require_markdown.descendants(require_markdown_document.readMarkdown(require_front_matter.blankFrontMatter(lines)).children)) {
		const { line } = require_markdown.spanOf(node);
		if (node.type === "heading") listsFields = FIELDS_HEADING.test(require_markdown.plainText(node));
		const isEntry = node.type === "listItem" || node.type === "tableRow";
		const field = listsFields && isEntry ? leadingCode(node) : "";
		const file = node.type === "inlineCode" ? TOOL_FILE.exec(node.value)?.[1] : void 0;
		if (FIELD_NAME.test(field)) doc.fields.push({
			name: field,
			line
		});
		if (file) doc.files.push({
			name: file,
			line
		});
	}
	return doc;
}
function leadingCode(node) {
	if (node.type === "inlineCode") return node.value;
	return "children" in node && node.children[0] ? leadingCode(node.children[0]) : "";
}
Object.defineProperty(exports, "LONGEST_DESCRIPTION", {
	enumerable: true,
	get: function() {
		return LONGEST_DESCRIPTION;
	}
});
Object.defineProperty(exports, "SKILL_FILE", {
	enumerable: true,
	get: function() {
		return SKILL_FILE;
	}
});
Object.defineProperty(exports, "asSkillName", {
	enumerable: true,
	get: function() {
		return asSkillName;
	}
});
Object.defineProperty(exports, "readSkillDoc", {
	enumerable: true,
	get: function() {
		return readSkillDoc;
	}
});
