// Generated from kit/src by `npm run bundle`. Do not edit.
let node_fs = require("node:fs");
const require_output = require("./_verify-runners-toolchain-output.cjs");
var LineTally = class {
	#files = new Map();
	add(file, line, covered) {
		const lines = this.#files.get(file) ?? new Map();
		this.#files.set(file, lines);
		if (!lines.get(line)) lines.set(line, covered);
	}
	async addLcov(report, locate) {
		let file;
		await readLines(report, (line) => {
			if (line.startsWith("SF:")) file = locate(line.slice(3));
			if (!file || !line.startsWith("DA:")) return;
			const [number, hits] = line.slice(3).split(",").map(Number);
			if (number) this.add(file, number, !!hits);
		});
	}
	toLines(codeLinesOf) {
		const entries = [...this.#files].map(([file, lines]) => {
			const holdsCode = codeLinesOf?.(file) ?? (() => true);
			const numbers = [...lines.keys()].filter(holdsCode).sort((a, b) => a - b);
			return [file, {
				covered: numbers.filter((n) => lines.get(n)),
				missed: numbers.filter((n) => !lines.get(n))
			}];
		});
		return Object.fromEntries(entries);
	}
};
function codeLinesIn(text) {
	const lines = text.split("\n");
	return (line) => !/^[\s{}()[\],;]*(else\s*\{\s*)?(\/\/.*)?\r?$/.test(lines[line - 1] ?? "");
}
async function readLines(file, onLine) {
	const reader = new require_output.LineReader(onLine);
	for await (const chunk of (0, node_fs.createReadStream)(file)) reader.write(chunk);
	if (reader.pending) onLine(reader.pending);
}
Object.defineProperty(exports, "LineTally", {
	enumerable: true,
	get: function() {
		return LineTally;
	}
});
Object.defineProperty(exports, "codeLinesIn", {
	enumerable: true,
	get: function() {
		return codeLinesIn;
	}
});
Object.defineProperty(exports, "readLines", {
	enumerable: true,
	get: function() {
		return readLines;
	}
});
