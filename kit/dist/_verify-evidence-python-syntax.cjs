// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_base = require("./_base.cjs");
const require_process = require("./_system-process.cjs");
const require_files = require("./_verify-runners-files.cjs");
const require_environment = require("./_verify-runners-python-environment.cjs");
const TIMEOUT_MS = 2e4;
const PARSE_EACH = `
import ast, json, sys
def fault(text):
    try:
        ast.parse(text)
    except SyntaxError as error:
        return {"line": error.lineno or 1, "message": error.msg}
print(json.dumps([fault(text) for text in json.load(sys.stdin.buffer)]))`;
async function pythonSyntax(texts, { root, signal }, suites) {
	const folder = suites.find(({ config }) => require_files.PYTHON_RUNNERS.includes(config.runner))?.config.cwd ?? ".";
	const output = [];
	await require_process.runProgram({
		command: [
			require_environment.pythonFor(root, folder),
			"-I",
			"-S",
			"-c",
			PARSE_EACH
		],
		cwd: root,
		input: JSON.stringify(texts),
		timeoutMs: TIMEOUT_MS,
		signal,
		onOutput: (chunk, stream) => stream === "stdout" && output.push(chunk)
	});
	const faults = require_base.tryParseJson(Buffer.concat(output).toString());
	return Array.isArray(faults) ? faults : [];
}
exports.pythonSyntax = pythonSyntax;
