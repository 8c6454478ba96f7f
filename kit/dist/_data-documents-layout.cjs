// Generated from kit/src by `npm run bundle`. Do not edit.
const SAME_LINE = .45;
const WORD_GAP = .12;
const CELL_GAP = .8;
const PARAGRAPH_GAP = 1.9;
const WIDEST_PAGE_CHARACTERS = 400;
const FEWEST_PROSE_LINES = 5;
const IDEOGRAPHS = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]{12}/u;
function layOutPage(runs, page) {
	return splitColumns(groupRows(runs.filter(({ text }) => text.trim()))).flatMap((block, at) => [...at > 0 ? [{
		text: "",
		page
	}] : [], ...write(block, page)]);
}
function groupRows(runs) {
	const rows = [];
	for (const run of runs.toSorted((a, b) => a.baseline - b.baseline)) {
		const row = rows.at(-1);
		const size = row && Math.min(Math.max(run.size, row[0].size), 1.5 * Math.min(run.size, row[0].size));
		if (row && size && run.baseline - row[0].baseline <= SAME_LINE * size) row.push(run);
		else rows.push([run]);
	}
	return rows.map(joinWords);
}
function joinWords(row) {
	const [first, ...rest] = row.sort((a, b) => a.left - b.left);
	const joined = [{ ...first }];
	let previous = first;
	for (const run of rest) {
		const last = joined.at(-1);
		const size = Math.min(run.size, previous.size);
		if (run.text === previous.text && run.left - previous.left < .1 * size) continue;
		previous = run;
		const gap = (run.left - last.right) / size;
		if (Math.abs(gap) >= CELL_GAP) joined.push({ ...run });
		else {
			last.text += gap > WORD_GAP ? ` ${run.text}` : run.text;
			last.right = Math.max(last.right, run.right);
			last.box = around(last.box, run.box);
		}
	}
	return joined;
}
function around(a, b) {
	return [
		Math.min(a[0], b[0]),
		Math.min(a[1], b[1]),
		Math.max(a[2], b[2]),
		Math.max(a[3], b[3])
	];
}
function splitColumns(rows) {
	for (const gutter of proseEdges(rows)) {
		let from = 0;
		for (let to = 0; to <= rows.length; to++) {
			if (rows[to]?.every(({ left, right }) => right <= gutter || left >= gutter)) continue;
			const runs = rows.slice(from, to).flat();
			const sides = [runs.filter(({ left }) => left < gutter), runs.filter(({ left }) => left >= gutter)];
			if (sides.every(isRunningProse)) return [
				rows.slice(0, from),
				...sides.map(groupRows),
				rows.slice(to)
			].flatMap(splitColumns);
			from = to + 1;
		}
	}
	return rows.length > 0 ? [rows] : [];
}
function proseEdges(rows) {
	const prose = rows.flat().filter(isProse);
	const counts = new Map();
	for (const { left } of prose) counts.set(Math.round(left), (counts.get(Math.round(left)) ?? 0) + 1);
	const firstEnd = prose.reduce((least, { right }) => Math.min(least, right), Number.POSITIVE_INFINITY);
	return [...counts].flatMap(([edge, count]) => count >= 3 && edge > firstEnd ? edge - 2 : []).sort((a, b) => a - b);
}
function isProse({ text }) {
	return text.length >= 20 && text.split(" ", 4).length === 4 || IDEOGRAPHS.test(text);
}
function isRunningProse(runs) {
	const prose = runs.filter(isProse);
	const midSentence = prose.filter(({ text }) => /^[\p{Ll}\p{Lo}]/u.test(text));
	return prose.length >= Math.max(FEWEST_PROSE_LINES, runs.length / 2) && midSentence.length >= prose.length / 3;
}
function write(rows, page) {
	const runs = rows.flat();
	const margin = runs.reduce((least, { left }) => Math.min(least, left), Number.POSITIVE_INFINITY);
	const widths = runs.map(({ left, right, text }) => (right - left) / text.length).sort((a, b) => a - b);
	const character = Math.max(widths[widths.length >> 2] ?? 0, page.width / WIDEST_PAGE_CHARACTERS);
	return rows.flatMap((row, at) => {
		let text = "";
		const pieces = row.map((run) => {
			const column = Math.min(Math.round((run.left - margin) / character), WIDEST_PAGE_CHARACTERS);
			const start = Math.max(column, text ? text.length + 2 : 0);
			text = text.padEnd(start) + run.text.replace(/\s+/g, " ").trim();
			return {
				start,
				end: text.length,
				box: run.box.map((edge) => Math.round(edge * 10) / 10)
			};
		});
		const above = rows[at - 1]?.[0];
		return [...above && row[0].baseline - above.baseline > PARAGRAPH_GAP * Math.max(row[0].size, above.size) ? [{
			text: "",
			page
		}] : [], {
			text,
			pieces,
			page
		}];
	});
}
Object.defineProperty(exports, "layOutPage", {
	enumerable: true,
	get: function() {
		return layOutPage;
	}
});
