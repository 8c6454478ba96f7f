// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_fs = require("node:fs");
let node_os = require("node:os");
let node_path = require("node:path");
let node_url = require("node:url");
const require_command = require("./_system-command.cjs");
const require_base = require("./_base.cjs");
const require_process = require("./_system-process.cjs");
const TIMEOUT_MS = 12e4;
const ON_THE_PATH = [
	"chromium",
	"chromium-browser",
	"google-chrome",
	"google-chrome-stable",
	"microsoft-edge"
];
const OFFLINE = [
	"--disable-background-networking",
	"--disable-component-update",
	"--host-resolver-rules=MAP * ~NOTFOUND"
];
async function printToPdf(html) {
	const folder = (0, node_fs.mkdtempSync)((0, node_path.join)((0, node_os.tmpdir)(), "sopkit-print-"));
	const [page, pdf] = [(0, node_path.join)(folder, "page.html"), (0, node_path.join)(folder, "page.pdf")];
	const flags = [
		...[
			"--headless",
			"--no-first-run",
			"--no-pdf-header-footer",
			...OFFLINE
		],
		...process.getuid?.() === 0 ? ["--no-sandbox"] : [],
		...[
			`--user-data-dir=${(0, node_path.join)(folder, "profile")}`,
			`--print-to-pdf=${pdf}`,
			(0, node_url.pathToFileURL)(page).href
		]
	];
	try {
		(0, node_fs.writeFileSync)(page, html);
		for (const browser of browsers()) {
			const { ending, tail } = await require_command.captureCommand([browser, ...flags], {
				cwd: folder,
				timeoutMs: TIMEOUT_MS
			});
			if (ending.kind === "not-started") continue;
			if (ending.kind === "exited" && (0, node_fs.existsSync)(pdf)) return (0, node_fs.readFileSync)(pdf);
			throw new require_base.UserError(`${browser} ${require_process.describeEnding(ending)}, and printed no PDF.\n${tail.slice(-500)}`.trim());
		}
	} finally {
		(0, node_fs.rmSync)(folder, {
			recursive: true,
			force: true,
			maxRetries: 3
		});
	}
	throw new require_base.UserError("A PDF needs Chrome, Chromium or Edge. Install one, name it in SOPKIT_BROWSER, or write .docx or .html.");
}
function browsers() {
	const { SOPKIT_BROWSER: chosen, ProgramFiles, "ProgramFiles(x86)": olderPrograms, LOCALAPPDATA } = process.env;
	if (chosen) return [chosen];
	const onMac = [
		"Google Chrome",
		"Chromium",
		"Microsoft Edge"
	].map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`);
	const onWindows = [
		ProgramFiles,
		olderPrograms,
		LOCALAPPDATA
	].flatMap((folder) => folder ? [`${folder}/Google/Chrome/Application/chrome.exe`, `${folder}/Microsoft/Edge/Application/msedge.exe`] : []);
	return [...[...onMac, ...onWindows].filter((path) => (0, node_fs.existsSync)(path)), ...ON_THE_PATH];
}
exports.printToPdf = printToPdf;
