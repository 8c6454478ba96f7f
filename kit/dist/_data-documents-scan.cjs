// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_fs = require("node:fs");
let node_os = require("node:os");
let node_path = require("node:path");
const require_command = require("./_system-command.cjs");
const require_base = require("./_base.cjs");
const require_process = require("./_system-process.cjs");
const require_layout = require("./_data-documents-layout.cjs");
const TIMEOUT_MS = 12e4;
const LEAST_CONFIDENCE = 50;
const MOST_LANGUAGES = 4;
const LEVEL = {
	page: 1,
	line: 4,
	word: 5
};
async function readImage({ name, bytes }) {
	const read = await recognise(bytes);
	if (!read.ok) throw new require_base.UserError(`${name} ${read.error}`);
	return {
		blocks: read.value.flatMap(({ runs, page }) => require_layout.layOutPage(runs, page)).map((line) => ({
			...line,
			scanned: true
		})),
		notes: ["a picture, read by Tesseract, which can misread a character."]
	};
}
async function recognise(image) {
	const folder = (0, node_fs.mkdtempSync)((0, node_path.join)((0, node_os.tmpdir)(), "sopkit-scan-"));
	const tesseract = (...args) => require_command.captureCommand(["tesseract", ...args], {
		cwd: folder,
		timeoutMs: TIMEOUT_MS,
		env: { OMP_THREAD_LIMIT: "1" }
	});
	try {
		const installed = (await tesseract("--list-langs")).output;
		if (!installed) return {
			ok: false,
			error: "is a scan or a photo. Install Tesseract to have it read."
		};
		(0, node_fs.writeFileSync)((0, node_path.join)(folder, "picture"), image);
		const { ending, output } = await tesseract("picture", "stdout", ...[
			"--psm",
			"6",
			"-l",
			chooseLanguages(installed.stdout),
			"-c",
			"tessedit_create_tsv=1"
		]);
		if (output?.exit === 0 && !output.truncated) return readTsv(output.stdout);
		return {
			ok: false,
			error: `could not be read: Tesseract ${require_process.describeEnding(ending)}. Get a new copy.`
		};
	} finally {
		(0, node_fs.rmSync)(folder, {
			recursive: true,
			force: true
		});
	}
}
function chooseLanguages(list) {
	const installed = list.split(/\r?\n/).filter((line) => /^\w+$/.test(line) && line !== "osd");
	return process.env.SOPKIT_OCR_LANGUAGES ?? (installed.length <= MOST_LANGUAGES ? installed.join("+") : "eng");
}
function readTsv(tsv) {
	const sheets = [];
	let line = {
		baseline: 0,
		size: 1
	};
	let [words, confidence] = [0, 0];
	for (const row of tsv.split(/\r?\n/)) {
		const fields = row.split("	");
		const [level, number = 1, , , , , left = 0, top = 0, width = 0, height = 0, sureness = 0] = fields.map(Number);
		const text = fields[11]?.trim();
		if (level === LEVEL.page) sheets.push({
			page: {
				number,
				width,
				height
			},
			runs: []
		});
		if (level === LEVEL.line) line = {
			baseline: top + height / 2,
			size: height * 1.2
		};
		if (level !== LEVEL.word || !text) continue;
		sheets.at(-1)?.runs.push({
			text,
			left,
			right: left + width,
			...line,
			box: [
				left,
				top,
				left + width,
				top + height
			]
		});
		words++;
		confidence += sureness;
	}
	if (words > 0 && confidence / words >= LEAST_CONFIDENCE) return {
		ok: true,
		value: sheets
	};
	return {
		ok: false,
		error: "is too unclear to read. Scan it upright, or install Tesseract's data for its language."
	};
}
exports.default = readImage;
exports.recognise = recognise;
