// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_artifact = require("./_data-artifact.cjs");
const require_json = require("./_data-json.cjs");
const require_json_text = require("./_data-json-text.cjs");
const require_source_file = require("./_data-source-file.cjs");
const require_base = require("./_base.cjs");
const require_worker_pool = require("./_run-tools-worker-pool.cjs");
const require_run_files = require("./_run-ledger-run-files.cjs");
const require_imports = require("./_run-tools-imports.cjs");
async function runProgramTool(tool, input, call, { root, runDir }, starter) {
	const { "--in": namedIn, "--out": namedOut, ...rest } = require_json.isRecord(input) ? input : {};
	const stem = require_run_files.fileStem(call);
	const outFile = require_run_files.placeForCall(call, runDir, String(namedOut ?? call.out ?? `${stem}.out.json`));
	const inFile = namedIn ? findInput(String(namedIn), {
		root,
		runDir
	}) : require_run_files.placeInRun(runDir, `${stem}.in.json`);
	if (!namedIn) (0, node_fs.writeFileSync)(inFile, JSON.stringify({
		schema: "input@1",
		produced_by: "sopkit",
		data: (namedOut ? rest : input) ?? {},
		trace: []
	}));
	if (inFile === outFile) return require_worker_pool.failure(`--in and --out of ${tool.name} are the same file. Give --out another name.`);
	(0, node_fs.rmSync)(outFile, { force: true });
	const ran = await starter.run(tool, [
		"--in",
		inFile,
		"--out",
		outFile
	], call);
	if (!ran.ok) return ran;
	const { log } = ran;
	if (!require_imports.isFile(outFile) || (0, node_fs.statSync)(outFile).size === 0) return require_worker_pool.failure(`${tool.name} exited with code 0 but wrote nothing to its --out file.`, log);
	const bytes = require_source_file.readSourceBytes(outFile);
	const text = require_source_file.isText(bytes) ? require_base.decode(bytes) : void 0;
	if ((0, node_path.extname)(outFile) !== ".json" && require_json.member(require_base.tryParseJson(text), "produced_by") === void 0) return {
		ok: true,
		data: {
			file: outFile,
			...text !== void 0 && { text }
		},
		trace: [],
		log,
		file: outFile
	};
	return {
		ok: true,
		...require_artifact.unwrap(require_json_text.parseJson(require_base.decode(bytes), "Its --out file", "For a document, name the file, as in with: { --out: report.md }.")),
		log,
		file: outFile
	};
}
function findInput(name, { root, runDir }) {
	const inRun = (0, node_path.resolve)(require_run_files.filesFolder(runDir), name);
	return [inRun, (0, node_path.resolve)(root, name)].find(node_fs.existsSync) ?? inRun;
}
exports.runProgramTool = runProgramTool;
