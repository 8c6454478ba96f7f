// Generated from kit/src by `npm run bundle`. Do not edit.
let node_path = require("node:path");
const require_json = require("./_data-json.cjs");
const require_sop_outline = require("./_formats-sop-outline.cjs");
const require_yaml = require("./_formats-yaml.cjs");
const require_files = require("./_system-files.cjs");
const SKILL_FILE = "SKILL.md";
const LONGEST_DESCRIPTION = 1024;
const LONGEST_NAME = 64;
function asSkillName(name) {
	return (name.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().match(/[a-z0-9]+/g) ?? []).join("-").slice(0, LONGEST_NAME).replace(/-$/, "");
}
function readSkillDoc(tool) {
	const text = /^tool(\.|$)/.test((0, node_path.basename)(tool)) ? require_files.readTextIfPresent((0, node_path.join)((0, node_path.dirname)(tool), SKILL_FILE)) : void 0;
	if (text === void 0) return void 0;
	const head = require_yaml.parseYaml(require_sop_outline.outline(text).frontMatter);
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
	for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
		if (line.startsWith("#")) listsFields = /\b(inputs?|outputs?|results?|returns)\b/i.test(line);
		const field = listsFields ? /^\s*[-*|]\s*`([\p{L}_][\p{L}\p{N}_-]*)`/u.exec(line)?.[1] : void 0;
		const file = /`(?:\.\/)?(tool\.(?:[cm]?[jt]s|py|sh|rb))`/.exec(line)?.[1];
		if (field) doc.fields.push({
			name: field,
			line: index + 1
		});
		if (file) doc.files.push({
			name: file,
			line: index + 1
		});
	}
	return doc;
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
