// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_path = require("node:path");
let node_stream_consumers = require("node:stream/consumers");
const require_esm = require("./_fflate.cjs");
const require_zip = require("./_data-documents-zip.cjs");
const require_prose = require("./_data-writers-prose.cjs");
const require_xml = require("./_data-writers-xml.cjs");
const SCHEMAS = "http://schemas.openxmlformats.org";
const RELATIONSHIPS = `${SCHEMAS}/officeDocument/2006/relationships`;
const SPREADSHEET = `${SCHEMAS}/spreadsheetml/2006/main`;
const SHEET_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.worksheet+xml";
const FIRST_PARAGRAPH = /(?<=<w:body>)<w:p>.*?<\/w:p>/s;
async function markWordFile(bytes, { title, text }, name) {
	const { parts, main, edit } = await unpack(name, bytes);
	const runs = `<w:r><w:rPr><w:b/></w:rPr><w:t>${title}.</w:t></w:r><w:r><w:t xml:space="preserve"> ${require_xml.escapeXml(text)}</w:t></w:r>`;
	edit(main, (xml) => {
		return xml.replace(FIRST_PARAGRAPH, (paragraph) => paragraph.includes(require_prose.DRAFT.text) ? "" : paragraph).replace(/<(?:\w+:)?body(?: [^>]*)?>/, (body) => `${body}<w:p xmlns:w="${SCHEMAS}/wordprocessingml/2006/main">${runs}</w:p>`);
	});
	return require_esm.zipSync(parts);
}
async function markWorkbook(bytes, { title, text }, name) {
	const { parts, main, edit } = await unpack(name, bytes);
	const { dir, base } = node_path.posix.parse(main);
	const target = "worksheets/sopkit-notice.xml";
	const path = node_path.posix.join(dir, target);
	const cell = `<c r="A1" t="inlineStr"><is><t>${title}. ${require_xml.escapeXml(text)}</t></is></c>`;
	parts[path] = Buffer.from(`<worksheet xmlns="${SPREADSHEET}"><cols><col min="1" max="1" width="100" customWidth="1"/></cols><sheetData><row r="1">${cell}</row></sheetData></worksheet>`);
	const append = (part, list, element) => edit(part, (xml) => xml.replace(new RegExp(`(?=</(?:\\w+:)?${list}>)`), () => element(xml)));
	append("[Content_Types].xml", "Types", () => `<Override PartName="/${path}" ContentType="${SHEET_TYPE}"/>`);
	append(node_path.posix.join(dir, "_rels", `${base}.rels`), "Relationships", () => `<Relationship Id="notice" Type="${RELATIONSHIPS}/worksheet" Target="${target}"/>`);
	append(main, "sheets", (xml) => {
		const id = 1 + Math.max(0, ...[...xml.matchAll(/sheetId="(\d+)"/g)].map(([, each]) => Number(each)));
		const tab = new RegExp(`name="${title}"`, "i").test(xml) ? `${title} ${id}` : title;
		return `<sheet xmlns="${SPREADSHEET}" xmlns:r="${RELATIONSHIPS}" name="${tab}" sheetId="${id}" r:id="notice"/>`;
	});
	return require_esm.zipSync(parts);
}
async function unpack(name, bytes) {
	const zip = await require_zip.Zip.open(name, bytes);
	const parts = {};
	for (const path of zip.paths) parts[path] = await (0, node_stream_consumers.buffer)(zip.read(path));
	const edit = (path, change) => {
		parts[path] = Buffer.from(change(String(parts[path])));
	};
	return {
		parts,
		main: await zip.mainPart(),
		edit
	};
}
exports.markWordFile = markWordFile;
exports.markWorkbook = markWorkbook;
