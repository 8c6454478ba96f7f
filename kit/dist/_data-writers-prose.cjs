// Generated from kit/src by `npm run bundle`. Do not edit.
const require_markdown = require("./_system-markdown.cjs");
const require_xml = require("./_data-writers-xml.cjs");
let node_path = require("node:path");
let node_buffer = require("node:buffer");
const DRAFT = {
	title: "DRAFT",
	text: "This is not final until a person approves it."
};
const onText = (mark) => (bytes, notice) => (0, node_buffer.isUtf8)(bytes) ? Buffer.from(mark(bytes.toString(), notice)) : void 0;
const MARKERS = {
	".md": onText(markMarkdown),
	".markdown": onText(markMarkdown),
	".html": onText(markHtml),
	".htm": onText(markHtml),
	".docx": async (...args) => (await Promise.resolve().then(() => require("./_data-writers-office-notice.cjs"))).markWordFile(...args),
	".xlsx": async (...args) => (await Promise.resolve().then(() => require("./_data-writers-office-notice.cjs"))).markWorkbook(...args)
};
function noticeInMarkdown({ title, text }) {
	return `> **${title}.** ${require_markdown.escapeMarkdown(text)}`;
}
function canHoldNotice(name) {
	return (0, node_path.extname)(name).toLowerCase() in MARKERS;
}
async function withNotice(name, bytes, notice) {
	const isRendered = bytes.toString("utf8", 0, 200).startsWith(noticeInMarkdown(DRAFT));
	return MARKERS[isRendered ? ".md" : (0, node_path.extname)(name).toLowerCase()]?.(bytes, notice, name);
}
function markMarkdown(text, notice) {
	const draft = noticeInMarkdown(DRAFT);
	if (text.startsWith(draft)) return noticeInMarkdown(notice) + text.slice(draft.length);
	return text.startsWith("---") ? `${text.trimEnd()}\n\n${noticeInMarkdown(notice)}\n` : `${noticeInMarkdown(notice)}\n\n${text}`;
}
function markHtml(html, notice) {
	const [draft, marked] = [DRAFT, notice].map(({ title, text }) => `<p><strong>${title}.</strong> ${require_xml.escapeXml(text)}</p>`);
	if (html.includes(draft)) return html.replace(draft, () => marked);
	const body = /<body[^>]*>/i.exec(html) ?? /<!doctype[^>]*>/i.exec(html);
	const start = body ? body.index + body[0].length : 0;
	return html.slice(0, start) + marked + html.slice(start);
}
const html = async (root) => (await Promise.resolve().then(() => require("./_data-writers-html.cjs"))).pageOf(root);
const WRITERS = {
	".docx": async (root) => (await Promise.resolve().then(() => require("./_data-writers-docx.cjs"))).wordFileOf(root),
	".html": html,
	".htm": html,
	".pdf": async (root) => (await Promise.resolve().then(() => require("./_data-writers-pdf.cjs"))).printToPdf(String(await html(root)))
};
const WEB_ADDRESS = /^(?:https?:\/\/|mailto:)/i;
const CONVERTED_ENDINGS = Object.keys(WRITERS);
async function documentOfMarkdown(markdown, name) {
	const write = WRITERS[(0, node_path.extname)(name).toLowerCase()];
	if (!write) return markdown;
	const root = (await Promise.resolve().then(() => require("./_data-markdown-document.cjs")).then((n) => n.markdown_document_exports)).readMarkdown(markdown);
	makeInert(root, markdown);
	return write(root);
}
function makeInert(node, source) {
	if (!("children" in node)) return;
	const isBlock = [
		"root",
		"blockquote",
		"listItem"
	].includes(node.type);
	const children = node.children.flatMap((child) => {
		const written = source.slice(child.position?.start.offset ?? 0, child.position?.end.offset ?? 0);
		makeInert(child, source);
		if (child.type === "link") return written.startsWith("[") && WEB_ADDRESS.test(child.url) ? [child] : child.children;
		if (child.type === "html" && /^<!--(?:(?!-->).)*-->$/s.test(written)) return [];
		if (!/^(?:html|image|definition|footnote)|Reference$/.test(child.type)) return [child];
		const text = {
			type: "text",
			value: written
		};
		return [isBlock ? {
			type: "paragraph",
			children: [text]
		} : text];
	});
	Object.assign(node, { children });
}
Object.defineProperty(exports, "CONVERTED_ENDINGS", {
	enumerable: true,
	get: function() {
		return CONVERTED_ENDINGS;
	}
});
Object.defineProperty(exports, "DRAFT", {
	enumerable: true,
	get: function() {
		return DRAFT;
	}
});
Object.defineProperty(exports, "canHoldNotice", {
	enumerable: true,
	get: function() {
		return canHoldNotice;
	}
});
Object.defineProperty(exports, "documentOfMarkdown", {
	enumerable: true,
	get: function() {
		return documentOfMarkdown;
	}
});
Object.defineProperty(exports, "markMarkdown", {
	enumerable: true,
	get: function() {
		return markMarkdown;
	}
});
Object.defineProperty(exports, "noticeInMarkdown", {
	enumerable: true,
	get: function() {
		return noticeInMarkdown;
	}
});
Object.defineProperty(exports, "withNotice", {
	enumerable: true,
	get: function() {
		return withNotice;
	}
});
