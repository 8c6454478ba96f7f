// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_sop_markdown = require("./_formats-sop-markdown.cjs");
async function read(text, file) {
	const { sections, ...reading } = require_sop_markdown.read(text, file);
	const { flow, problems, damaged } = reading;
	if (!flow.steps.some(({ decide }) => decide)) return reading;
	const { readTables } = await Promise.resolve().then(() => require("./_formats-sop-tables.cjs"));
	const lines = flow.steps.map((step, index) => {
		const found = step.decide && sections[index] ? readTables(sections[index]) : void 0;
		if (!found) return void 0;
		step.tables = found.tables;
		problems.push(...found.problems);
		if (found.problems.length > 0) damaged.add(step.id);
		return found.lines;
	});
	return {
		...reading,
		lineOf(place) {
			const [key, row] = place.path;
			const inTable = key === "tables" ? lines[place.step ?? -1] : void 0;
			return inTable?.rows[Number(row)] ?? inTable?.headings ?? reading.lineOf(place);
		}
	};
}
exports.read = read;
