// Generated from kit/src by `npm run bundle`. Do not edit.
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_formats = require("./_data-documents-formats.cjs");
const require_json = require("./_data-json.cjs");
const require_prose = require("./_data-writers-prose.cjs");
const require_base = require("./_base.cjs");
const require_hash = require("./_system-hash.cjs");
const require_manifest = require("./_run-manifest.cjs");
const require_draft = require("./_run-draft.cjs");
function whyNotExported({ run, tampered }) {
	if (tampered.length > 0) return `was tampered with: ${tampered.join(" ")}`;
	const { name } = run.state;
	if ([
		"REJECTED",
		"FAILED",
		"CANCELLED"
	].includes(name)) return `is ${name}, so its output must not be used.`;
	return Object.keys(require_draft.documentsOf(run)).length === 0 ? "has written no document. `sopkit report` gives its result." : void 0;
}
function noticeOf({ run, tampered }) {
	const time = run.state.name === "APPROVED" && run.state.verdicts.at(-1)?.time;
	const who = require_manifest.decidersOf(run, tampered).join(", ");
	const notice = time ? {
		title: "Approved",
		text: `By ${who} on ${time.slice(0, 10)} at ${time.slice(11, 16)} UTC, in run ${run.id}.`
	} : require_prose.DRAFT;
	const leftOut = require_manifest.describeLeftOut(require_manifest.batchesOf(run));
	return leftOut ? {
		...notice,
		text: `${notice.text} ${leftOut}`
	} : notice;
}
async function copyOf(inspection, path) {
	const { run } = inspection;
	const refusal = whyNotExported(inspection);
	if (refusal) throw new require_base.UserError(`Run ${run.id} ${refusal}`);
	const digest = require_json.member(require_draft.documentsOf(run), path);
	const bytes = digest ? (0, node_fs.readFileSync)((0, node_path.join)(run.dir, path)) : void 0;
	if (!bytes || require_hash.sha256(bytes) !== digest) throw new require_base.UserError(`Run ${run.id} has no document ${path} as it was written.`);
	const name = path.slice(6);
	const notice = noticeOf(inspection);
	const marked = /\.pdf$/i.test(name) ? await markPdf(run, path, bytes, notice) : await require_prose.withNotice(name, bytes, notice);
	return {
		name,
		bytes: marked ?? bytes,
		isMarked: marked !== void 0
	};
}
async function markPdf(run, path, bytes, notice) {
	const written = require_draft.standingResults(run).map((result) => run.artifacts.read(result)?.data).flatMap((data) => require_json.member(data, "items") ?? data).findLast((data) => require_json.member(data, "file") === (0, node_path.join)(run.dir, path));
	const markdown = require_json.member(written, "text");
	if (typeof markdown !== "string") return void 0;
	const wordsBesides = async (pdf, { title, text }) => {
		const { blocks } = await require_formats.readContent({
			name: path,
			bytes: pdf
		});
		const words = [...blocks].map((line) => require_json.member(line, "text")).join("").replace(/\s/g, "");
		const opening = `${title}.${text}`.replace(/\s/g, "");
		return words.startsWith(opening) ? words.slice(opening.length) : void 0;
	};
	const approved = await wordsBesides(bytes, require_prose.DRAFT);
	if (approved === void 0) return void 0;
	if (notice === require_prose.DRAFT) return bytes;
	const again = Buffer.from(await require_prose.documentOfMarkdown(require_prose.markMarkdown(markdown, notice), path));
	return await wordsBesides(again, notice) === approved ? again : void 0;
}
async function exportRun(inspection, folder) {
	const { run } = inspection;
	const refusal = whyNotExported(inspection);
	if (refusal) throw new require_base.UserError(`Run ${run.id} ${refusal}`);
	if (require_base.isInside(run.dir, folder)) throw new require_base.UserError(`${folder} is among the run's own records. Export elsewhere.`);
	const copies = [];
	for (const path of Object.keys(require_draft.documentsOf(run))) copies.push(await copyOf(inspection, path));
	const record = (0, node_path.join)(folder, `${run.id}.approval.txt`);
	const earlier = require_base.readTextIfPresent(record) ?? "";
	const lineOf = (name, bytes) => `${require_hash.sha256(bytes)}  ${name}\n`;
	for (const { name, bytes } of copies) {
		const file = (0, node_path.resolve)(folder, name);
		const present = (0, node_fs.existsSync)(file) ? (0, node_fs.readFileSync)(file) : void 0;
		if (present && !present.equals(bytes) && !earlier.includes(lineOf(name, present))) throw new require_base.UserError(`${file} is there already, and differs. Move it, or export to another folder.`);
	}
	for (const { name, bytes } of copies) require_base.writeAtomic((0, node_path.resolve)(folder, name), bytes);
	const { title, text } = noticeOf(inspection);
	const opening = [`${title}. ${text}`, ...require_draft.exceptionsOf(run).map(require_draft.describeException)].join("\n");
	require_base.writeAtomic(record, `${opening}\n\n${copies.map(({ name, bytes }) => lineOf(name, bytes)).join("")}`);
	return {
		copies,
		record
	};
}
Object.defineProperty(exports, "copyOf", {
	enumerable: true,
	get: function() {
		return copyOf;
	}
});
Object.defineProperty(exports, "exportRun", {
	enumerable: true,
	get: function() {
		return exportRun;
	}
});
Object.defineProperty(exports, "noticeOf", {
	enumerable: true,
	get: function() {
		return noticeOf;
	}
});
Object.defineProperty(exports, "whyNotExported", {
	enumerable: true,
	get: function() {
		return whyNotExported;
	}
});
