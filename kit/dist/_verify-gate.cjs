// Generated from kit/src by `npm run bundle`. Do not edit.
const require_rolldown_runtime = require("./_runtime.cjs");
const require_base = require("./_verify-tree-stat.cjs");
const require_hash = require("./_system-hash.cjs");
const require_text = require("./_system-text.cjs");
const require_checkout = require("./_verify-tree-checkout.cjs");
const require_suggest = require("./_system-suggest.cjs");
const require_policy = require("./_config-policy.cjs");
const require_redact = require("./_system-redact.cjs");
const require_lock = require("./_system-lock.cjs");
const require_limits = require("./_loop-limits.cjs");
const require_state = require("./_verify-state-state.cjs");
const require_source = require("./_verify-source.cjs");
const require_policy$1 = require("./_verify-rules-policy.cjs");
const require_messages = require("./_verify-report-messages.cjs");
const require_picomatch$1 = require("./_picomatch.cjs");
const require_test_side = require("./_verify-rules-test-side.cjs");
const require_libesm = require("./_diff-libesm.cjs");
const require_untested_tools = require("./_verify-rules-untested-tools.cjs");
const require_files = require("./_verify-state-files.cjs");
const require_turns = require("./_verify-state-turns.cjs");
const require_sweep = require("./_verify-state-sweep.cjs");
const require_suites = require("./_verify-suites.cjs");
const require_snapshot = require("./_verify-tree-snapshot.cjs");
let node_fs = require("node:fs");
let node_path = require("node:path");
let node_util = require("node:util");
function mergeRun(earlier, { key, asked, run, changed }) {
	const pending = pendingAfter(asked, run, earlier);
	const isCarried = (unit) => pending === "all" || pending.includes(unit) || asked !== "all" && !asked.includes(unit);
	const carried = Object.entries(earlier?.units ?? {}).filter(([unit]) => isCarried(unit));
	const ranNothing = asked !== "all" && asked.length === 0;
	const kept = Object.entries(asked !== "all" && earlier?.lines || {}).filter(([file]) => !changed.has(file));
	const isMeasured = run.lines !== void 0 || earlier?.lines !== void 0 && (ranNothing || run.end.kind !== "finished");
	return {
		key,
		end: run.end,
		units: {
			...Object.fromEntries(carried),
			...run.units
		},
		pending,
		lines: isMeasured ? unionLines([Object.fromEntries(kept), run.lines ?? {}]) : void 0,
		memory: run.memory ?? earlier?.memory
	};
}
function pendingAfter(asked, run, earlier) {
	if (run.end.kind === "finished") return [];
	if (run.end.kind === "timed-out" && run.end.unfinished) return run.end.unfinished;
	const left = (asked === "all" ? Object.keys(earlier?.units ?? {}) : asked).filter((unit) => !(unit in run.units));
	return asked === "all" && (run.end.kind !== "crashed" || Object.keys(run.units).length === 0) ? "all" : left;
}
function unionLines(runs) {
	const union = {};
	for (const [file, lines] of runs.flatMap((run) => Object.entries(run))) {
		const other = union[file];
		if (!other) union[file] = lines;
		else {
			const covered = new Set([...other.covered, ...lines.covered]);
			const missed = new Set([...other.missed, ...lines.missed].filter((line) => !covered.has(line)));
			union[file] = {
				covered: [...covered],
				missed: [...missed]
			};
		}
	}
	return union;
}
var import_picomatch = require_rolldown_runtime.__toESM(require_picomatch$1.require_picomatch(), 1);
const SUPPORT = /helper|util|support|common|shared|conftest|assert|check|testing|base/i;
const DECLARATION = /\b(?:def|fn|function|const|func(?: \([^)]*\))?) +(\w+)/g;
function helpersFor(path, language, project) {
	let homes;
	const outlines = new Map();
	const found = new Map();
	return (name) => {
		homes ??= declarationsNear(path, project);
		const home = homes.get(name);
		if (!home) return void 0;
		if (!outlines.has(home)) outlines.set(home, language.outline(project.read(home) ?? "", home));
		const assertions = found.get(name) ?? outlines.get(home)?.assertionsOf(name) ?? [];
		found.set(name, assertions);
		return assertions.length > 0 ? assertions : void 0;
	};
}
function declarationsNear(path, project) {
	const isNeighbour = (file) => node_path.posix.dirname(file) === node_path.posix.dirname(path);
	const mayHelp = (file) => SUPPORT.test(file) || isNeighbour(file) && file.endsWith(".go");
	const files = [...project.paths()].filter((file) => file !== path && require_source.familyOf(file) === require_source.familyOf(path) && require_test_side.isTestPath(file) && mayHelp(file)).filter((file) => !/\.(test|spec)\.\w+$/.test(file)).sort((a, b) => Number(isNeighbour(a)) - Number(isNeighbour(b))).slice(-100);
	return new Map(files.flatMap((file) => Array.from(project.read(file)?.matchAll(DECLARATION) ?? [], ([, name = ""]) => [name, file])));
}
const WORD = /[\w$]+/g;
const LONGEST_EDIT$1 = 2e3;
function withNewNames(before, after, names) {
	const [was, is] = [before.split("\n"), after.split("\n")];
	const mask = (line) => line.replace(WORD, (word) => names.removed.has(word) || names.added.has(word) ? "_" : word);
	const replaced = [];
	let [from, to] = [0, 0];
	for (const { added, removed, count } of require_libesm.diffArrays(was.map(mask), is.map(mask), { maxEditLength: LONGEST_EDIT$1 }) ?? []) {
		for (let offset = 0; !added && !removed && offset < count; offset++) {
			const line = is[to + offset] ?? "";
			const words = line.match(WORD) ?? [];
			const differing = was[from + offset]?.match(WORD)?.filter((word, position) => word !== words[position]) ?? [];
			if (!differing.every((word) => names.removed.has(word))) continue;
			was[from + offset] = line;
			replaced.push(...differing);
		}
		from += added ? 0 : count;
		to += removed ? 0 : count;
	}
	return {
		text: was.join("\n"),
		replaced
	};
}
function wordsIn(text) {
	return text?.match(WORD) ?? [];
}
const TOKEN = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`[^`\n]*`|[\w$]+|\S/g;
const SNAPSHOT_ENTRY = /^(?=exports\[)/m;
function newlyWritten(changes) {
	const gains = new Map();
	for (const { before, after } of changes) {
		for (const word of wordsIn(before())) gains.set(word, (gains.get(word) ?? 0) - 1);
		for (const word of wordsIn(after())) gains.set(word, (gains.get(word) ?? 0) + 1);
	}
	return new Set([...gains].flatMap(([word, gain]) => gain > 0 ? word : []));
}
function pairByFields(had, has, fields) {
	const waiting = [...has];
	return had.flatMap((was) => {
		const position = waiting.findIndex(({ record: is }) => is && is.verb === was.record?.verb && is.subject === was.record.subject && onlyGains(was.record.text, is.text, fields));
		return position < 0 ? [] : waiting.splice(position, 1).map((is) => [was, is]);
	});
}
function withNewFields(text, before, after, fields) {
	const everywhere = after.tests.flatMap(({ assertions }) => assertions);
	const edits = before.tests.flatMap(({ name, assertions }) => pairByFields(assertions, after.tests.find((test) => test.name === name)?.assertions ?? everywhere, fields)).flatMap(([{ record: was }, { record: is }]) => was && is ? [{
		...was,
		next: is.text
	}] : []);
	let [grown, limit] = [text, text.length];
	for (const { from, to, next } of edits.sort((a, b) => b.from - a.from)) {
		if (to > limit) continue;
		grown = grown.slice(0, from) + next + grown.slice(to);
		limit = from;
	}
	return grown;
}
function snapshotWithNewFields(before, after, fields) {
	const titleOf = (entry) => entry.split("`] = ", 1)[0];
	const entries = new Map(after.split(SNAPSHOT_ENTRY).map((entry) => [titleOf(entry), entry]));
	return before.split(SNAPSHOT_ENTRY).map((was) => {
		const is = entries.get(titleOf(was));
		return is && onlyGains(was, is, fields) ? is : was;
	}).join("");
}
function onlyGains(before, after, fields) {
	if (before === after) return true;
	const was = tokensOf(before).filter((token) => token !== ",");
	const is = tokensOf(after);
	let [matched, gained, callDepth] = [
		0,
		0,
		0
	];
	for (let position = 0; position < is.length; position++) {
		const token = is[position] ?? "";
		if (token === was[matched]) {
			matched += 1;
			callDepth += Number(token === "(") - Number(token === ")");
		} else if (token !== ",") {
			const isNew = fields.has(token.replace(/^"|"$/g, "")) && !was.includes(token);
			if (callDepth > 0 || is[position + 1] !== ":" || !isNew) return false;
			gained += 1;
			position = endOfField(is, position) - 1;
		}
	}
	return gained > 0 && matched === was.length;
}
function tokensOf(text) {
	return (text.match(TOKEN) ?? []).map((token) => token.replace(/^'|'$/g, "\""));
}
function endOfField(tokens, start) {
	let depth = 0;
	for (let position = start; position < tokens.length; position++) {
		const token = tokens[position] ?? "";
		depth += Number(/^[([{]$/.test(token)) - Number(/^[)\]}]$/.test(token));
		if (depth < 0 || depth === 0 && token === ",") return position;
	}
	return tokens.length;
}
var Edits = class {
	store;
	trees;
	all;
	testSide;
	productSide;
	#outlines = new Map();
	#newWords;
	#symbols;
	constructor(store, before, after, testFiles) {
		this.store = store;
		this.trees = {
			before,
			after
		};
		this.all = store.changes(before, after);
		const testSide = require_test_side.findTestSide(this.all, testFiles, {
			paths: after.keys(),
			read: (path) => store.text(after, path)
		});
		this.testSide = this.all.filter((change) => testSide.has(change));
		this.productSide = this.all.filter((change) => !testSide.has(change));
	}
	touches(path) {
		return path !== void 0 && this.trees.before.get(path) !== this.trees.after.get(path);
	}
	text(side, path) {
		return this.store.text(this.trees[side], path);
	}
	outline(side, path) {
		const key = `${side} ${path}`;
		const outline = this.#outlines.get(key) ?? this.#read(side, path);
		this.#outlines.set(key, outline);
		return outline;
	}
	symbols() {
		this.#symbols ??= this.#compareSymbols();
		return this.#symbols;
	}
	newWords() {
		this.#newWords ??= newlyWritten(this.productSide.filter(({ path }) => require_source.isSourceFile(path)));
		return this.#newWords;
	}
	async #read(side, path) {
		const text = require_source.isSourceFile(path) ? this.text(side, path) : void 0;
		const language = text === void 0 ? void 0 : await require_source.languageOf(path);
		return language?.outline(text ?? "", path, helpersFor(path, language, {
			paths: () => this.trees[side].keys(),
			read: (other) => this.text(side, other)
		}));
	}
	async #compareSymbols() {
		const declared = async (side) => {
			return (await Promise.all(this.productSide.map(({ path }) => this.outline(side, path)))).flatMap((outline) => outline?.symbols ?? []);
		};
		const [before, after] = [await declared("before"), await declared("after")];
		const onlyIn = (these, those) => {
			const [names, code] = [namesOf(those), namesOf(those.filter(({ isField }) => !isField))];
			return these.filter(({ name, isField }) => !(isField ? names : code).has(name));
		};
		const [removed, added] = [onlyIn(before, after), onlyIn(after, before)];
		const addedShapes = new Set(added.map(({ shape }) => shape));
		const names = {
			removed: namesOf(removed),
			added: namesOf(added)
		};
		const inPlace = (removed.length > 0 && added.length > 0 ? this.productSide : []).filter(({ path, kind }) => kind === "edited" && require_source.isSourceFile(path)).flatMap((change) => withNewNames(change.before() ?? "", change.after() ?? "", names).replaced);
		const withSameCode = namesOf(removed.filter(({ shape }) => addedShapes.has(shape)));
		return {
			...names,
			renamed: new Set([...withSameCode, ...inPlace])
		};
	}
};
function namesOf(symbols) {
	return new Set(symbols.map(({ name }) => name));
}
async function outlineOf(path, text) {
	return text === void 0 ? void 0 : (await require_source.languageOf(path))?.outline(text, path);
}
var import_fastest_levenshtein = require_suggest.require_fastest_levenshtein();
const LONGEST_EDIT = 5e3;
const LONGEST_RETOUCH = 200;
function gistOf(line) {
	return line.replace(/[\s,;()]/g, "").replace(/["`]/g, "'");
}
function newLines(changes, renames) {
	const gists = (text) => text?.replace(/[\w$]+/g, (word) => renames.has(word) ? "_" : word).split("\n").map(gistOf) ?? [];
	const added = new Map();
	const removed = [];
	for (const change of changes) {
		const [before, after] = [gists(change.before()), gists(change.after())];
		const parts = require_libesm.diffArrays(before, after, { maxEditLength: LONGEST_EDIT }) ?? [{
			value: before,
			added: false,
			removed: true
		}, {
			value: after,
			added: true,
			removed: false
		}];
		const lines = [];
		let line = 0;
		let replaced = [];
		for (const part of parts) {
			if (part.removed) removed.push(part.value.join(""));
			else if (!part.added) line += part.value.length;
			else for (const gist of part.value) lines.push({
				line: ++line,
				gist,
				isRetouched: takeLike(replaced, gist)
			});
			replaced = part.removed ? part.value.slice(0, LONGEST_RETOUCH) : [];
		}
		added.set(change.path, lines);
	}
	const gone = removed.join("\n");
	return new Map([...added].map(([path, lines]) => [path, lines.filter(({ gist }) => !gone.includes(gist))]));
}
function takeLike(gists, gist) {
	const position = gists.findIndex((other) => (0, import_fastest_levenshtein.distance)(other, gist) * 2 <= Math.max(other.length, gist.length));
	if (position >= 0) gists.splice(position, 1);
	return position >= 0;
}
const NOT_PRODUCT = /\.d\.[cm]?ts$|[.-](config|stories|bench|gen|generated|pb)\.\w+$|(^|\/)(\.[^/]+|setup\.py|build\.rs|noxfile\.py)$/;
const PROGRAM = /(^|\/)((cli|main|__main__)\.\w+|bin\/[^/]+)$/;
const GO_PROGRAMS = /(^|\/)(cmd|_\w+|examples?|tools?|scripts?|hack|docs?)\/|(^|\/)main\.go$/;
const ONLY_REPORTS = /^\s*((throw|raise)\b|(\w+\.)?_?(console|s?log|logg(er|ing))\.\w+\(|(panic|eprintln|bail|warn|error)!?\(|return (Err\(|(.*, )?(err$|errors\.New\(|fmt\.Errorf\()))/;
const GENERATED = /@generated|Code generated .* DO NOT EDIT/;
const MOST_UNLOADED = 200;
async function checkCoverage(edits, lines, policy, hidden) {
	const roots = sourceRoots(edits, lines);
	const isExcluded = policy.exclude.length > 0 ? (0, import_picomatch.default)(policy.exclude, { dot: true }) : () => false;
	const isReached = (path) => roots.has(rootOf(path)) || !!lines[path]?.covered.length;
	const counts = (path) => isProduct(path) && isReached(path) && !isExcluded(path);
	const changes = [...edits.productSide, ...hidden].filter(({ path }) => require_source.isSourceFile(path) || path in lines);
	const isUnloadedProgram = ({ path, after }) => !(path in lines) && (PROGRAM.test(path) || !!after()?.startsWith("#!"));
	const judged = changes.filter((change) => change.kind !== "deleted" && counts(change.path) && !isUnloadedProgram(change));
	if (judged.reduce((sum, { path }) => sum + (lines[path]?.missed.length ?? Number.POSITIVE_INFINITY), 0) <= policy.slack) return [];
	const { renamed, added } = await edits.symbols();
	const fresh = newLines(changes, renamed.size > 0 ? new Set([...renamed, ...added]) : renamed);
	const files = [];
	for (const change of judged) {
		const text = change.after() ?? "";
		if ([change.before() ?? text, text].every((side) => GENERATED.test(side.slice(0, 500)))) continue;
		const { covered, missed } = lines[change.path] ?? await unloaded(change.path, text);
		const written = fresh.get(change.path) ?? [];
		const source = text.split("\n");
		const owed = written.filter(({ line, isRetouched }) => !isRetouched && !ONLY_REPORTS.test(source[line - 1] ?? ""));
		files.push({
			path: change.path,
			text,
			covered: among(written, covered),
			missed: among(owed, missed)
		});
	}
	const changed = tally(files);
	if (changed.missed <= policy.slack || percent(changed) >= policy.changedLines) return [];
	const others = [...edits.trees.after.keys()].filter((path) => counts(path) && !(path in lines) && !edits.touches(path));
	const unloadedLines = await Promise.all(others.slice(0, MOST_UNLOADED).map((path) => unloaded(path, edits.text("after", path))));
	const [whole, freshLoaded] = [tally([...Object.entries(lines).flatMap(([path, file]) => counts(path) ? [file] : []), ...unloadedLines]), tally(files.filter(({ path }) => path in lines))];
	const level = percent({
		covered: whole.covered - freshLoaded.covered,
		missed: whole.missed - freshLoaded.missed
	});
	const needed = Math.floor(Math.min(policy.changedLines, level));
	if (percent(changed) >= needed) return [];
	const detail = `Tests ran ${changed.covered} of the ${changed.covered + changed.missed} changed lines of code, and ${needed}% must run.`;
	return files.filter(({ missed }) => missed.length > 0).sort((a, b) => b.missed.length - a.missed.length).map(({ path, text, missed }, position) => ({
		kind: "uncovered",
		summary: `${path} has ${require_text.plural(missed.length, "changed line")} that no test runs: ${require_text.listSome(ranges(missed), 8)}.`,
		detail: position === 0 ? detail : void 0,
		file: path,
		at: `${path}:${missed[0]}`,
		marks: lineMarks(text, missed)
	}));
}
function lineMarks(text, numbers) {
	const lines = text.split("\n");
	return [...new Set(numbers.map((line) => require_hash.shortHash(gistOf(lines[line - 1] ?? "")).slice(0, 8)))];
}
async function unloaded(path, text) {
	return {
		covered: [],
		missed: (await outlineOf(path, text))?.executableLines ?? []
	};
}
function among(lines, numbers) {
	const wanted = new Set(numbers);
	return lines.map(({ line }) => line).filter((line) => wanted.has(line));
}
function isProduct(path) {
	return !require_test_side.isTestPath(path) && !NOT_PRODUCT.test(path);
}
function sourceRoots(edits, lines) {
	const covered = Object.keys(lines).filter((path) => lines[path]?.covered.length && edits.trees.before.has(path));
	return new Set(covered.filter(isProduct).map(rootOf));
}
function rootOf(path) {
	if (path.endsWith(".go") && !GO_PROGRAMS.test(path)) return "*.go";
	return `${/^(.*?\/)?(src|lib|app|source)\//.exec(path)?.[0] ?? /^((packages|apps)\/)?[^/]+\//.exec(path)?.[0] ?? ""}*${require_source.familyOf(path)}`;
}
function tally(files) {
	const sum = (key) => files.reduce((total, file) => total + file[key].length, 0);
	return {
		covered: sum("covered"),
		missed: sum("missed")
	};
}
function percent({ covered, missed }) {
	return covered + missed > 0 ? 100 * covered / (covered + missed) : 100;
}
function ranges(numbers) {
	const starts = numbers.filter((line, position) => numbers[position - 1] !== line - 1);
	const ends = numbers.filter((line, position) => numbers[position + 1] !== line + 1);
	return starts.map((start, position) => start === ends[position] ? `${start}` : `${start}-${ends[position]}`);
}
const MOST_DETAILED = 50;
function addDebts(gate, { origin, now }, findings, why) {
	if (findings.length === 0) return [];
	const { state, store } = gate;
	const shared = {
		at: new Date().toISOString(),
		before: store.putTree(origin.tree),
		after: now.id,
		branch: require_checkout.branchOf(gate.root)
	};
	const debts = findings.map((finding, position) => {
		const reason = state.explanations.find((given) => require_state.covers(given.finding, finding))?.reason;
		const detail = state.debts.length + position < MOST_DETAILED ? finding.detail : void 0;
		return {
			finding: {
				...finding,
				detail
			},
			why: reason ? "explained" : why,
			reason,
			...shared
		};
	});
	state.debts.push(...debts);
	state.explanations = state.explanations.filter((given) => !findings.some((finding) => require_state.covers(given.finding, finding)));
	state.reminded = [];
	return debts;
}
async function beyondDebts(gate, findings, tree, evidence) {
	const isEdit = ({ kind }) => kind === "changed" || kind === "weakened";
	let fresh = findings;
	for (const debt of gate.state.debts) {
		const { unit, test } = debt.finding;
		const undoes = (finding) => isEdit(finding) && finding.unit === unit && finding.test === test;
		const isUndone = isEdit(debt.finding) && fresh.some(undoes) && await isMended(gate, debt, tree, evidence);
		fresh = fresh.filter((finding) => !require_state.covers(debt.finding, finding) && !(isUndone && undoes(finding)));
	}
	return fresh;
}
async function dropMendedDebts(gate, { now, evidence }) {
	const { state, root } = gate;
	const open = [];
	for (const debt of state.debts) if (!await isMended(gate, debt, now.tree, evidence)) open.push(debt);
	else if (debt.branch && debt.branch !== require_checkout.branchOf(root)) state.elsewhere = [...state.elsewhere ?? [], debt];
	state.debts = open;
}
async function isMended(gate, debt, tree, evidence) {
	const { store } = gate;
	const { finding } = debt;
	const { kind, unit = "", test, file = "" } = finding;
	const suite = evidence.suites[finding.suite ?? ""];
	const before = store.tree(debt.before);
	const isRestored = before !== void 0 && file !== "" && before.get(file) === tree.get(file);
	const outlineIn = async (side) => {
		return (await outlineOf(file, side && store.text(side, file)))?.tests.filter(({ name }) => test?.includes(name)).map(({ body }) => body) ?? [];
	};
	switch (kind) {
		case "crashed":
		case "hung": return suite?.end.kind === "finished";
		case "failed": {
			const result = suite?.units[unit];
			const isRed = result?.error || result?.tests.some(({ name, status }) => name === test && status === "failed");
			return !!suite && !require_messages.isPending(suite, unit) && !isRed;
		}
		case "gone":
		case "skipped": {
			const results = suite?.units[unit]?.tests ?? [];
			const isRunning = results.some(({ name, status }) => name === test && status !== "skipped");
			const isWritten = (await outlineOf(file, store.text(tree, file)))?.tests.some(({ name, skipped }) => test?.includes(name) && !skipped);
			return results.length === 0 ? unit === "*" && isWritten === true : isRunning && (kind === "gone" || isWritten !== false);
		}
		case "weakened":
		case "changed": {
			const left = store.tree(debt.after);
			if (isRestored && before?.get(file) !== left?.get(file)) return true;
			const [was, became, is] = [
				await outlineIn(before),
				await outlineIn(left),
				await outlineIn(tree)
			];
			return was.length > 0 && was.join() !== became.join() && was.join() === is.join();
		}
		case "uncovered": {
			if (finding.suite === "sopkit test") return !require_untested_tools.isStillUntested(store, tree, evidence, file);
			const text = store.text(tree, file);
			if (text === void 0) return !(0, node_fs.existsSync)((0, node_path.join)(gate.root, file));
			const { missed } = unionLines(Object.values(evidence.suites).map(({ lines }) => lines ?? {}))[file] ?? await unloaded(file, text);
			const left = lineMarks(text, missed).filter((mark) => finding.marks.includes(mark));
			return left.length < finding.marks.length && left.length <= finding.marks.length * (1 - gate.config.verify.coverage.changedLines / 100);
		}
		case "policy": return (before && await require_policy$1.checkPolicy(new Edits(store, before, tree, new Set()), gate))?.findings.every((other) => other.file !== file) ?? false;
	}
}
async function settle(gate, assessment, session) {
	await dropMendedDebts(gate, assessment);
	holdPolicy(gate);
	if (!othersAtWork(gate, session)) gate.state.explanations = [];
	if (assessment.unchecked.length > 0) return;
	gate.state.settled = assessment.ref;
	const mayBeAnothers = assessment.alreadyRed.length > 0 && othersAtWork(gate, session);
	if (gate.state.debts.length === 0 && !mayBeAnothers) advanceBaseline(gate, assessment.evidence);
}
function advanceBaseline({ state }, evidence) {
	const { passed, failed } = require_messages.totalsOf(evidence);
	state.baseline = {
		tree: evidence.tree,
		at: new Date().toISOString(),
		tests: passed + failed,
		red: failed
	};
}
function othersAtWork({ folder }, session) {
	return require_turns.loadTurns(folder).some((turn) => turn.session !== session && require_turns.isUnderWay(turn));
}
function holdPolicy({ root, state }) {
	const held = require_policy.readHeldPolicy(root);
	const isLoosened = state.debts.some(({ finding }) => finding.kind === "policy" && finding.file === "sopkit.json");
	if (!held) require_policy.holdPolicyFile(root);
	else if (isLoosened) require_policy.writeHeldPolicy(root, {
		text: held.text,
		unaccepted: require_policy.readPolicyFile(root) ?? null
	});
	else if (typeof held.unaccepted === "string") require_policy.writeHeldPolicy(root, { text: held.text });
}
const KEPT_BYTES = 524288;
var OutputLog = class {
	#head = [];
	#tail = [];
	#headBytes = 0;
	#tailBytes = 0;
	#droppedBytes = 0;
	get isEmpty() {
		return this.#headBytes === 0;
	}
	add(output) {
		const chunk = Buffer.from(output);
		if (this.#headBytes < KEPT_BYTES) {
			this.#head.push(chunk);
			this.#headBytes += chunk.length;
			return;
		}
		this.#tail.push(chunk);
		this.#tailBytes += chunk.length;
		for (let first = this.#tail[0]; first && this.#tailBytes - first.length >= KEPT_BYTES; first = this.#tail[0]) {
			this.#tail.shift();
			this.#tailBytes -= first.length;
			this.#droppedBytes += first.length;
		}
	}
	writeTo(folder, name) {
		let [head, tail] = [Buffer.concat(this.#head).toString(), Buffer.concat(this.#tail).toString()];
		if (this.#droppedBytes > 0) {
			head = `${head.slice(0, Math.max(head.lastIndexOf("\n"), 0))}\n[… ${this.#droppedBytes} bytes left out …]\n`;
			tail = tail.replace(/^\S*/, "");
		}
		(0, node_fs.writeFileSync)((0, node_path.join)(folder, name), clean(head + tail));
	}
};
function clean(text) {
	return require_redact.redact((0, node_util.stripVTControlCharacters)(text));
}
const NO_DEADLINE_MS = 2 ** 31 - 2 ** 20;
async function withGate(root, config, options, work) {
	const { folder = require_base.stateFolder(root), onProgress = () => {} } = options;
	const allowedMs = options.hasDeadline ? config.verify.timeout * 1e3 : NO_DEADLINE_MS;
	const deadline = Date.now() + allowedMs;
	const store = new require_snapshot.Store(root, folder);
	return require_lock.withLock(require_files.lockOf(folder), Math.min(allowedMs, 36e5), async () => {
		const workFolder = (0, node_path.join)(folder, "work");
		const clearWork = () => require_base.removeFolder(workFolder);
		clearWork();
		const { state, isLost } = require_state.loadState(root, folder);
		const gate = {
			root,
			folder,
			config,
			limits: require_limits.readLimits(process.env),
			suites: await require_suites.loadSuites(config.verify, store, state),
			store,
			state,
			deadline,
			signal: options.signal,
			log: new OutputLog(),
			notices: isLost ? [lostBaseline()] : [],
			onProgress,
			tempFolder() {
				(0, node_fs.mkdirSync)(workFolder, { recursive: true });
				return (0, node_fs.mkdtempSync)((0, node_path.join)(workFolder, "t"));
			}
		};
		try {
			const result = await work(gate);
			require_state.saveState(folder, gate.state);
			require_sweep.sweep(store, gate.state);
			return result;
		} finally {
			clearWork();
		}
	});
}
function loadEvidence(gate, ref) {
	if (!ref) return void 0;
	const evidence = gate.store.get(ref.id);
	if (evidence && gate.store.tree(evidence.tree)) return evidence;
	if (ref.id === gate.state.settled?.id) gate.notices.push(lostBaseline());
}
function lostBaseline() {
	return {
		key: `lost ${Math.round(performance.timeOrigin)}`,
		text: "The baseline was damaged or lost, so the whole suite ran and a new one starts here. Anything that was listed as unverified may no longer be."
	};
}
Object.defineProperty(exports, "Edits", {
	enumerable: true,
	get: function() {
		return Edits;
	}
});
Object.defineProperty(exports, "addDebts", {
	enumerable: true,
	get: function() {
		return addDebts;
	}
});
Object.defineProperty(exports, "advanceBaseline", {
	enumerable: true,
	get: function() {
		return advanceBaseline;
	}
});
Object.defineProperty(exports, "beyondDebts", {
	enumerable: true,
	get: function() {
		return beyondDebts;
	}
});
Object.defineProperty(exports, "checkCoverage", {
	enumerable: true,
	get: function() {
		return checkCoverage;
	}
});
Object.defineProperty(exports, "clean", {
	enumerable: true,
	get: function() {
		return clean;
	}
});
Object.defineProperty(exports, "dropMendedDebts", {
	enumerable: true,
	get: function() {
		return dropMendedDebts;
	}
});
Object.defineProperty(exports, "gistOf", {
	enumerable: true,
	get: function() {
		return gistOf;
	}
});
Object.defineProperty(exports, "loadEvidence", {
	enumerable: true,
	get: function() {
		return loadEvidence;
	}
});
Object.defineProperty(exports, "mergeRun", {
	enumerable: true,
	get: function() {
		return mergeRun;
	}
});
Object.defineProperty(exports, "othersAtWork", {
	enumerable: true,
	get: function() {
		return othersAtWork;
	}
});
Object.defineProperty(exports, "pairByFields", {
	enumerable: true,
	get: function() {
		return pairByFields;
	}
});
Object.defineProperty(exports, "settle", {
	enumerable: true,
	get: function() {
		return settle;
	}
});
Object.defineProperty(exports, "snapshotWithNewFields", {
	enumerable: true,
	get: function() {
		return snapshotWithNewFields;
	}
});
Object.defineProperty(exports, "unionLines", {
	enumerable: true,
	get: function() {
		return unionLines;
	}
});
Object.defineProperty(exports, "withGate", {
	enumerable: true,
	get: function() {
		return withGate;
	}
});
Object.defineProperty(exports, "withNewFields", {
	enumerable: true,
	get: function() {
		return withNewFields;
	}
});
Object.defineProperty(exports, "withNewNames", {
	enumerable: true,
	get: function() {
		return withNewNames;
	}
});
Object.defineProperty(exports, "wordsIn", {
	enumerable: true,
	get: function() {
		return wordsIn;
	}
});
