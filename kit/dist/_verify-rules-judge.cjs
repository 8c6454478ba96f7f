// Generated from kit/src by `npm run bundle`. Do not edit.
const require_evidence = require("./_verify-evidence-evidence.cjs");
const require_outputs = require("./_verify-evidence-outputs.cjs");
const require_snapshot = require("./_verify-tree-snapshot.cjs");
const require_kinds = require("./_verify-rules-kinds.cjs");
let node_path = require("node:path");
const require_collections = require("./_system-collections.cjs");
const require_source = require("./_verify-source.cjs");
const require_test_side = require("./_verify-rules-edits-test-side.cjs");
const require_base = require("./_base.cjs");
const require_state = require("./_verify-state-state.cjs");
const require_product = require("./_verify-rules-edits-product.cjs");
const require_conditions = require("./_verify-source-conditions.cjs");
const require_modules = require("./_verify-source-modules.cjs");
const require_tree = require("./_verify-source-tree.cjs");
const require_ci_files = require("./_verify-scripts-ci-files.cjs");
const CANNOT_CONNECT = new RegExp([
	/\b(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(NET|HOST)UNREACH)\b|fetch failed/,
	/connection ?refused|actively refused|network is unreachable/,
	/name resolution|name or service not known|no such host|could not translate host name/,
	/(could not|can['’]t|cannot) (connect to|reach database)|ServerSelection\w*Error/
].map(({ source }) => source).join("|"), "i");
const PORT_OR_HOST = /(?:\d\.\d+|localhost|::1\]?):(\d{2,5})\b|\bport[= ](\d{2,5})\b|(?:ENOTFOUND|EAI_AGAIN) ([\w.-]+)/;
function couldNotConnect(failure) {
	return CANNOT_CONNECT.test(failure?.message ?? "");
}
function addressIn({ message }) {
	return PORT_OR_HOST.exec(message)?.slice(1).find(Boolean);
}
function inventory(edits, side, suites) {
	const written = writtenTests(edits, side);
	const inFile = new Map([...require_collections.groupBy(written, ({ file }) => file)].map(([file, tests]) => [file, new TestFinder(tests)]));
	const anywhere = new TestFinder(written);
	const known = [];
	for (const [suite, units] of Object.entries(suites)) for (const [unit, { tests }] of Object.entries(units)) for (const test of tests) {
		const file = [test.file, unit].find((path) => path && edits.trees[side].has(path));
		const found = file ? inFile.get(file)?.find(test.name, test.line) : anywhere.find(test.name);
		known.push({
			...test,
			suite,
			unit,
			file: found?.file ?? file,
			line: test.line ?? found?.outline.line,
			outline: found?.outline
		});
	}
	const silent = Object.entries(suites).flatMap(([suite, units]) => Object.entries(units).flatMap(([unit, { tests, error }]) => {
		const isUnreached = side === "before" && error !== void 0;
		return tests.length === 0 && (isUnreached || unit === "*") ? [{
			suite,
			unit,
			isUnreached
		}] : [];
	}));
	const reported = new Set(known.map(({ file }) => file));
	for (const { file, outline } of written.filter((test) => !reported.has(test.file))) {
		const home = silent.find(({ unit }) => [
			"*",
			file,
			node_path.posix.dirname(file)
		].includes(unit));
		const status = outline.skipped ? "skipped" : home?.isUnreached ? "failed" : "passed";
		if (home) known.push({
			...home,
			name: outline.name,
			status,
			file,
			line: outline.line,
			outline
		});
	}
	return known;
}
function writtenTests(edits, side) {
	const inline = edits.productSide.filter(({ path }) => require_test_side.keepsTestsInline(path, require_source.isJavaScript(path) && edits.text(side, path) || ""));
	return [...edits.testSide, ...inline].map(({ path }) => path).flatMap((file) => edits.outline(side, file)?.tests.map((outline) => ({
		file,
		outline
	})) ?? []);
}
function findWritten(tests, { name, line }) {
	return new TestFinder(tests.map((outline) => ({
		file: "",
		outline
	}))).find(name, line)?.outline;
}
const BEFORE_CASE = /\[|\/| > /g;
const GROUP_SEPARATOR = / > /g;
var TestFinder = class {
	#byName;
	#byEnding = new Map();
	#byLine = new Map();
	constructor(tests) {
		this.#byName = require_collections.groupBy(tests, ({ outline }) => outline.name);
		for (const test of tests) for (let line = test.outline.line; line <= test.outline.endLine; line++) this.#byLine.set(line, test);
		for (const test of tests.toReversed()) for (const ending of endingsOf(test.outline.name)) this.#byEnding.set(ending, test);
	}
	find(name, line) {
		const onLine = line === void 0 ? void 0 : this.#byLine.get(line);
		if (onLine?.outline.name === name) return onLine;
		const named = (names) => names.map((each) => this.#byName.get(each)?.[0]).find((test) => test !== void 0);
		const beginnings = () => Array.from(name.matchAll(BEFORE_CASE), ({ index }) => name.slice(0, index));
		return named([name]) ?? onLine ?? named(endingsOf(name)) ?? this.#byEnding.get(name) ?? named(beginnings());
	}
};
function endingsOf(name) {
	return Array.from(name.matchAll(GROUP_SEPARATOR), ({ 0: separator, index }) => name.slice(index + separator.length));
}
const COLLECTS_NOTHING = [
	".js",
	".py",
	".go",
	".md"
];
function driftOf({ origin, outputs }, edits) {
	return new Set(origin.reference ? require_outputs.editedPaths(origin.reference.tree, edits.trees.before, outputs) : []);
}
async function* resultsBefore(known) {
	const { suite, after, edits, reference, drift } = known;
	if (edits.all.length === 0) return {
		units: after.units,
		crashed: after.end.kind === "crashed",
		provenGreen: new Set()
	};
	const stored = reference?.evidence.suites[suite.name] ?? reference?.evidence.suites[suite.formerly ?? ""];
	const inquiry = {
		...known,
		stored
	};
	const exact = stored && drift.size === 0 ? require_evidence.currentUnits(stored) : {};
	const before = {
		units: { ...stored?.units },
		crashed: stored?.end.kind === "crashed",
		provenGreen: new Set(Object.keys(exact).filter((unit) => !hasRed(exact[unit])))
	};
	if (after.end.kind === "unavailable") return before;
	const asked = isAllInDoubt(inquiry) ? "all" : yield* settleWithoutRunning(inquiry, before.units);
	if (asked.length === 0) return before;
	const answer = yield* require_kinds.ask("run", {
		suite: suite.name,
		on: { tree: edits.trees.before },
		units: asked
	});
	if (answer.kind === "not-run" || !(yield* isFaithful(inquiry, answer.run))) return before;
	return withScratchRun(before, answer.run, asked, after);
}
function isAllInDoubt({ suite, after, edits, stored, drift }) {
	const isUnknown = !stored || stored.pending === "all" && Object.keys(stored.units).length === 0;
	const mayHaveLostTests = edits.testSide.some(({ kind }) => kind !== "added") || edits.productSide.some(({ kind, path }) => kind !== "added" && !COLLECTS_NOTHING.includes(require_source.familyOf(path)));
	const mayHaveCrashedBefore = !stored || drift.size > 0 && stored.end.kind !== "crashed";
	return isUnknown && !suite.isCheck && mayHaveLostTests || after.end.kind === "crashed" && mayHaveCrashedBefore;
}
async function* settleWithoutRunning(inquiry, units) {
	const { suite, after, edits, reference } = inquiry;
	const doubtful = doubtfulUnits(inquiry).filter((unit) => !isExact(inquiry, unit));
	if (doubtful.length === 0) return [];
	const unaffected = new Set(yield* require_kinds.ask("unaffected", {
		suite: suite.name,
		on: { tree: edits.trees.before }
	}));
	const wasAbsent = (unit) => !edits.trees.before.has(unit) && (edits.touches(unit) || !!reference?.tree.has(unit));
	const unsettled = [];
	for (const unit of doubtful) if (wasAbsent(unit)) setUnit(units, unit, void 0);
	else if (unaffected.has(unit) && !edits.touches(unit)) setUnit(units, unit, after.units[unit]);
	else unsettled.push(unit);
	return unsettled;
}
function isExact({ stored, after, drift }, unit) {
	if (!stored || drift.size > 0 || require_evidence.isPending(stored, unit)) return false;
	return !(didNotLoad(stored.units[unit]) && (after.units[unit]?.tests.length ?? 0) > 0);
}
function doubtfulUnits({ stored, after, edits, drift }) {
	const current = require_evidence.currentUnits(after);
	const editedByBoth = new Set(edits.all.flatMap(({ path, kind }) => kind !== "added" && drift.has(path) ? path : []));
	const running = (result) => result?.tests.filter(({ status }) => status !== "skipped").map(({ name }) => name) ?? [];
	const isDoubtful = (unit) => {
		const [was, is] = [stored?.units[unit], current[unit]];
		if (require_evidence.isPending(after, unit)) return false;
		if (hasRed(is) || editedByBoth.has(unit) || is?.tests.some(({ file }) => editedByBoth.has(file ?? ""))) return true;
		const stillRunning = new Set(running(is));
		return running(was).some((name) => !stillRunning.has(name));
	};
	const deletedUnrecorded = edits.testSide.flatMap(({ path, kind }) => kind === "deleted" && editedByBoth.has(path) ? path : []);
	return [...new Set([...Object.keys({
		...stored?.units,
		...current
	}).filter(isDoubtful), ...deletedUnrecorded])];
}
async function* isFaithful({ suite, reference, stored }, run) {
	if (!reference || !stored) return true;
	const known = require_evidence.currentUnits(stored);
	const excused = require_evidence.redsOf(run.units).filter((red) => red.unit in known && !require_evidence.isRedIn(known, red));
	if (excused.length === 0) return true;
	const units = [...new Set(excused.map(({ unit }) => unit))];
	const control = yield* require_kinds.ask("run", {
		suite: suite.name,
		on: { tree: reference.tree },
		units
	});
	if (control.kind === "not-run" || control.run.end.kind !== "finished") return false;
	return !excused.some((red) => require_evidence.isRedIn(control.run.units, red));
}
function withScratchRun(before, run, asked, after) {
	if (run.end.kind === "crashed") return {
		...before,
		crashed: after.end.kind === "crashed" && areAlike(run.end.message, after.end.message)
	};
	const [units, unloaded] = [{ ...before.units }, {}];
	for (const unit of asked === "all" ? Object.keys({
		...units,
		...run.units
	}) : asked) {
		const result = run.units[unit];
		const [error, liveError] = [result?.error, after.units[unit]?.error];
		if (!error || !error.denied && liveError !== void 0 && areAlike(error.message, liveError.message)) setUnit(units, unit, result && withoutDenials(result));
		else if (result && !(unit in units)) unloaded[unit] = result;
	}
	return {
		...before,
		units,
		unloaded,
		crashed: false
	};
}
function withoutDenials(result) {
	const tests = result.tests.map((test) => test.failure?.denied ? asPassed(test) : test);
	return {
		...result,
		tests
	};
}
function withoutUnverifiedFailures(before, suite, { unverified }) {
	const findings = unverified.map(({ finding }) => finding).filter((finding) => finding.suite === suite.name);
	const units = { ...before.units };
	for (const [unit, failures] of require_collections.groupBy(findings, ({ kind, unit }) => kind === "failed" ? unit : void 0)) {
		const [result, names] = [units[unit], new Set(failures.map(({ test }) => test))];
		if (!result) continue;
		const tests = result.tests.map((test) => names.has(test.name) ? asPassed(test) : test);
		units[unit] = {
			...result,
			tests,
			error: names.has(void 0) ? void 0 : result.error
		};
	}
	return {
		...before,
		units,
		crashed: before.crashed && !findings.some(({ kind }) => kind === "crashed")
	};
}
function asPassed(test) {
	return {
		...test,
		status: "passed",
		assertions: void 0
	};
}
function hasRed(result) {
	return !!result && (!!result.error || result.tests.some(({ status }) => status === "failed"));
}
function didNotLoad(result) {
	return !!result?.error && result.tests.length === 0;
}
function setUnit(units, unit, result) {
	if (result) units[unit] = result;
	else delete units[unit];
}
const NUMBER_OR_PATH = /[\d.]+|\S*[/\\]\S*/g;
const COMPARED_LENGTH = 200;
function areAlike(a, b) {
	const gist = (message) => message.replace(NUMBER_OR_PATH, "").replace(/\s+/g, " ");
	const [gistA, gistB] = [gist(a), gist(b)];
	return gistA.slice(0, COMPARED_LENGTH) === gistB.slice(0, COMPARED_LENGTH) || gistA.slice(-200) === gistB.slice(-200);
}
async function* withCauses(results, turn) {
	const cutOff = new Set(yield* cutOffFromService(results, turn.edits));
	const broken = results.reds.filter((red) => red.history === "was-green" && !cutOff.has(red));
	const edited = new Set(results.suite.isCheck ? [] : yield* redByTheirEdit(results, broken, turn));
	const historyOf = (red) => {
		if (cutOff.has(red)) return red.history === "was-red" ? "was-cut-off" : "is-cut-off";
		if (edited.has(red)) return "is-edited";
		return red.history === "was-red" && couldNotConnect(failureBefore(results, red)) ? "was-unknown" : red.history;
	};
	const reds = results.reds.map((red) => ({
		...red,
		history: historyOf(red)
	}));
	return {
		...results,
		reds,
		isCutOff: yield* crashedForWantOfService(results, turn.edits)
	};
}
function failureBefore({ before }, { unit, test }) {
	const result = before.units[unit];
	return result?.tests.find(({ name }) => name === test?.name)?.failure ?? result?.error;
}
async function* cutOffFromService(results, edits) {
	const suspects = results.reds.filter(({ failure }) => looksCutOff(failure, edits));
	const having = (history) => suspects.filter((red) => red.history === history);
	const units = [...new Set(having("was-green").map(({ unit }) => unit))];
	const on = { tree: edits.trees.before };
	const control = units.length > 0 ? require_kinds.finished(yield* require_kinds.ask("run", {
		suite: results.suite.name,
		on,
		units
	})) : void 0;
	const old = [...having("was-green").filter((red) => !control || require_evidence.isRedIn(control.units, red)), ...having("was-red").filter((red) => couldNotConnect(failureBefore(results, red)))];
	return old.length > 0 ? [...old, ...having("is-new")] : [];
}
async function* crashedForWantOfService({ suite, before, after: { end } }, edits) {
	if (end.kind !== "crashed" || before.crashed || !looksCutOff(end, edits)) return false;
	return !require_kinds.finished(yield* require_kinds.ask("run", {
		suite: suite.name,
		on: { tree: edits.trees.before },
		units: "all"
	}));
}
function looksCutOff(failure, edits) {
	if (!couldNotConnect(failure)) return false;
	const address = addressIn(failure);
	if (!address) return true;
	return edits.once(`leaves alone ${address}`, () => {
		const naming = new RegExp(`\\b${require_base.escapeRegExp(address)}\\b`);
		return ![...edits.productSide, ...edits.testSide.filter(({ kind }) => kind === "edited")].some(({ before, after }) => naming.test(after() ?? "") && !naming.test(before() ?? ""));
	});
}
async function* redByTheirEdit({ suite, before }, reds, turn) {
	const { edits, overlay, lineage } = turn;
	const keepsCode = edits.productSide.length === 0;
	const hasEditedSupport = edits.testSide.some(({ path }) => !edits.outline("after", path)?.tests.length);
	const isEdited = ({ unit, test }) => edits.touches(test?.file ?? unit) || edits.testSide.some(({ path }) => unit === "*" || path.startsWith(`${unit}/`));
	const suspects = reds.filter((red) => isEdited(red) || keepsCode && hasEditedSupport);
	if (keepsCode || suspects.length === 0) return suspects;
	const losers = [
		...[...lineage.heirs].flatMap(([test, heir]) => test.unit === heir.unit ? [] : test),
		...lineage.gone,
		...lineage.dispersed
	].filter((test) => test.suite === suite.name);
	const units = [...new Set([...suspects, ...losers].map(({ unit }) => unit))].filter((unit) => unit in before.units);
	if (units.length === 0) return [];
	const run = require_kinds.finished(yield* require_kinds.ask("run", {
		suite: suite.name,
		on: require_kinds.variantOf(overlay),
		units
	}));
	return run && units.every((unit) => unit in run.units) && require_evidence.redsOf(run.units).every((red) => require_evidence.isRedIn(before.units, red)) ? suspects : [];
}
function withHistories(sides, edits, lineage) {
	const forebears = new Map([...lineage.heirs].map(([test, heir]) => [idOf(heir), test]));
	const inheritors = findInheritors(edits, lineage);
	const historyOf = ({ suite, before }, red) => {
		const { unit, test } = red;
		if (require_evidence.isRedIn(before.units, red)) return "was-red";
		const forebear = test && forebears.get(idOf({
			suite: suite.name,
			unit,
			name: test.name
		}));
		if (forebear?.isUnreached || forebear?.status === "skipped") return "is-new";
		if (forebear) return forebear.status === "failed" ? "was-red" : "was-green";
		const wasThere = test ? edits.trees.before.has(test.name) : unit in before.units || !edits.touches(unit) || edits.trees.before.has(unit);
		const hasInherited = inheritors.has(test ? `${test.file ?? unit}\0${test.name}` : unit);
		return suite.isCheck || wasThere || hasInherited ? "was-green" : "is-new";
	};
	return sides.map((each) => ({
		...each,
		reds: require_evidence.redsOf(require_evidence.currentUnits(each.after)).map((red) => ({
			...red,
			history: historyOf(each, red)
		}))
	}));
}
function idOf({ suite, unit, name }) {
	return `${suite}\0${unit}\0${name}`;
}
function findInheritors(edits, lineage) {
	const orphaned = new Set([...lineage.gone, ...lineage.dispersed].flatMap(require_kinds.assertionsOf).map(({ shape }) => shape));
	const inheritors = writtenTests(edits, "after").filter(({ outline }) => outline.assertions.some(({ shape }) => orphaned.has(shape)));
	return new Set(inheritors.flatMap(({ file, outline }) => [file, `${file}\0${outline.name}`]));
}
async function followBlocks({ origin, contents, tree, evidence }) {
	const followed = [];
	for (const { tree: then, findings } of origin.blocks ?? []) {
		const ownReds = findings.filter(({ isNewTest }) => isNewTest);
		const edits = await require_kinds.Edits.between(contents, then, tree, new Set(ownReds.flatMap(({ file }) => file ?? [])));
		const earlier = knownBySource(edits, "before");
		const quieted = ownReds.flatMap(({ suite = "", unit = "", test: name = "", file }) => {
			const inFile = earlier.filter((test) => test.file === file || !then.has(file ?? ""));
			const outline = name && findWritten(inFile.flatMap((test) => test.outline ?? []), { name });
			const test = inFile.find((each) => each.outline === outline);
			const isRed = require_evidence.isRedIn(evidence.suites[suite]?.units ?? {}, {
				unit,
				test: { name }
			});
			return test && !isRed ? [Object.assign(test, {
				suite,
				unit,
				reportedAs: name
			})] : [];
		});
		const lineage = require_kinds.traceLineage(earlier, knownBySource(edits, "after"), () => true);
		followed.push({
			findings,
			edits,
			lineage,
			quieted: [...new Set(quieted)]
		});
	}
	return followed;
}
function knownBySource(edits, side) {
	return writtenTests(edits, side).map(({ file, outline }) => {
		const { name, line, skipped } = outline;
		return {
			suite: "",
			unit: file,
			file,
			name,
			line,
			outline,
			status: skipped ? "skipped" : "passed"
		};
	});
}
async function* establishFacts(given, hasUnverifiedFailure) {
	const { origin, tree, evidence } = given;
	const { reference } = origin;
	const start = require_snapshot.withPathsOf(origin.tree, tree, require_outputs.writtenByTests(origin.tree, tree, given.outputs));
	const edits = await require_kinds.Edits.between(given.contents, start, tree, testFilesOf(evidence, reference?.evidence));
	const drift = driftOf(given, edits);
	const sides = [];
	for (const suite of given.suites) {
		const after = evidence.suites[suite.name];
		if (!after) continue;
		const before = yield* resultsBefore({
			suite,
			after,
			edits,
			reference,
			drift
		});
		sides.push({
			suite,
			after,
			before: withoutUnverifiedFailures(before, suite, given)
		});
	}
	const { loosenings, commandFiles } = await require_kinds.findLoosenings(edits, given, origin.isBranch);
	const overlay = require_kinds.buildOverlay(edits, commandFiles);
	const tested = sides.filter(({ suite }) => !suite.isCheck);
	const units = unitsToCompare(tested, edits, overlay.paths.length > 0);
	const earlierTests = inventory(edits, "before", units.before);
	const lineage = require_kinds.traceLineage(earlierTests, inventory(edits, "after", units.after), ({ file }) => !file || edits.touches(file));
	const results = [];
	for (const each of withHistories(sides, edits, lineage)) results.push(yield* withCauses(each, {
		edits,
		overlay,
		lineage
	}));
	const setting = {
		edits,
		overlay,
		lineage,
		hasBrokenTest: results.some(({ reds }) => reds.some(({ history }) => history === "was-green")),
		stopsAtFinding: given.stopsAtFinding
	};
	const mayFailAsTheyWere = edits.productSide.length > 0 || drift.size > 0 || hasUnverifiedFailure || earlierTests.some((test) => require_kinds.turnedGreen(lineage, test));
	const replays = [];
	for (const each of mayFailAsTheyWere && overlay.paths.length > 0 ? tested : []) if (each.after.end.kind === "finished") replays.push(yield* require_kinds.replay({
		...each,
		...setting
	}, earlierTests));
	const sinceBlocks = await followBlocks(given);
	const known = {
		...given,
		edits,
		results,
		lineage,
		loosenings,
		overlay,
		replays,
		sinceBlocks
	};
	return {
		...known,
		planted: yield* require_kinds.plantedIn(known)
	};
}
function unitsToCompare(suites, edits, mayReplay) {
	const compared = {
		before: {},
		after: {}
	};
	for (const { suite, before, after } of suites) {
		const current = require_evidence.currentUnits(after);
		const matters = (unit) => mayReplay || current[unit] !== before.units[unit] || edits.touches(unit);
		const thatMatter = (units) => Object.fromEntries(Object.entries(units).filter(([unit]) => matters(unit)));
		compared.after[suite.name] = thatMatter(current);
		const earlier = Object.entries({
			...before.unloaded,
			...thatMatter(before.units)
		}).flatMap(([unit, was]) => {
			const is = current[unit];
			const expected = is ? expectedAgain(unit, was, is) : after.end.kind === "finished" && was;
			return expected ? [[unit, expected]] : [];
		});
		compared.before[suite.name] = Object.fromEntries(earlier);
	}
	return compared;
}
function expectedAgain(unit, was, is) {
	if (is.error && was.error && unit !== "*" && was.tests.length === 0) return void 0;
	const reported = new Set(is.tests.filter(({ status }) => status !== "skipped").map(({ name }) => name));
	const failed = require_evidence.redsOf({ [unit]: is }).map(({ test }) => test?.name);
	const isReached = (name) => !is.error && !failed.some((parent) => name.startsWith(`${parent} > `) || name.startsWith(`${parent}/`));
	return {
		...was,
		tests: was.tests.filter(({ name }) => reported.has(name) || isReached(name))
	};
}
function testFilesOf(...results) {
	const units = results.flatMap((evidence) => Object.values(evidence?.suites ?? {})).flatMap((suite) => Object.entries(suite.units)).filter(([, { tests }]) => tests.length > 0);
	return new Set(units.flatMap(([unit, { tests }]) => [unit, ...tests.flatMap(({ file }) => file ?? [])]));
}
const NOTES = {
	"tests went with their code": (facts) => aboutTests(require_kinds.retiredTests(facts), (count) => `${require_base.plural(count, "test")} went with the code under test`),
	"new tests are skipped": (facts) => aboutTests(tellingSkips(facts), (count) => `This turn added ${require_base.plural(count, "skipped test")}`),
	"edits were judged from their source": ({ replays, evidence }, findings) => replays.flatMap(({ suite, doubt }) => {
		const isSaid = findings.some((finding) => require_kinds.isKind(finding, "unreplayed") && doubt?.files.includes(finding.file ?? ""));
		if (!doubt || isSaid) return [];
		const text = `The earlier tests of ${suite.name} could not be replayed, because ${require_kinds.describeDoubt(doubt)}. Edits to them were judged from their source alone.`;
		return {
			key: `replay ${suite.name} ${evidence.tree}`,
			text
		};
	}),
	"a check runs a linter that the project has left": (facts) => facts.results.flatMap((each) => {
		const linter = require_kinds.abandonedLinter(each, facts);
		return linter ? `${each.suite.name} runs ${linter}, which no package.json or config file names any more, so what it reports does not block. Replace it under verify.checks in sopkit.json.` : [];
	}),
	"a check has older complaints": ({ results, origin }, findings) => results.flatMap(({ suite: { name }, after }) => {
		const count = require_evidence.diagnosticsOf(after.units).length;
		const wereKnown = require_evidence.diagnosticsOf(origin.reference?.evidence.suites[name]?.units).length > 0;
		if (count === 0 || wereKnown || findings.some(({ suite }) => suite === name)) return [];
		return {
			key: `older ${name}`,
			text: `${name} already reports ${require_base.plural(count, "problem")}. Only new ones will block.`
		};
	}),
	"a check cannot parse an edited file": (facts, findings) => facts.results.flatMap((each) => {
		const { name } = each.suite;
		const errors = require_kinds.abandonedLinter(each, facts) ? [] : require_evidence.diagnosticsOf(each.after.units).filter(require_kinds.isParseError);
		return [...new Set(errors.map(({ file }) => file))].filter((path) => facts.edits.touches(path) && !findings.some(({ suite, file }) => suite === name && file === path)).map((path) => `${name} cannot parse ${path}, and could not before, so it may miss new problems there.`);
	}),
	"new code is barely tested": require_kinds.barelyTested,
	"new tests only check that nothing is thrown": (facts) => aboutTests(require_kinds.smokeTests(facts), (count) => `This turn added ${require_base.plural(count, "test")} that can fail only by throwing`),
	"bugs cannot be planted": ({ planted }) => planted?.obstacle ? [`Bugs could not be planted to try the new tests, because ${require_product.describeObstacle(planted.obstacle)}.`] : [],
	"a file is too large to follow": ({ edits, results }) => edits.all.flatMap(({ path, after }) => results.some(({ after: { lines } }) => lines?.[path]) && (after()?.length ?? 0) > 75e4 ? `${path} is too large to follow by function. Its tests run, but its untested lines are not found.` : []),
	"tests are flaky": ({ reports }) => reports.flatMap(({ flaky }) => flaky.map((name) => `${name} is flaky: it failed and then passed on the same files.`)),
	"a suite cannot be measured": ({ results }) => results.flatMap(({ suite: { name, isCheck, isImplicit }, after }) => {
		if (isCheck || isImplicit || after.end.kind !== "finished" || Object.keys(after.units).length === 0) return [];
		if (after.limit) return after.limit;
		if (require_evidence.isBareCommand(after)) return `${name} gives only an exit code, so the gate cannot measure coverage or tell one failure from another. Have it write JUnit XML, and name that as "junit" in sopkit.json.`;
		return after.lines ? [] : `Coverage cannot be measured for ${name}, so untested new lines will not be found.`;
	})
};
function findNotices(facts, findings) {
	return Object.values(NOTES).flatMap((note) => note(facts, findings)).map((told) => typeof told === "string" ? {
		key: told,
		text: told
	} : told);
}
function tellingSkips({ lineage, edits }) {
	const isOnlyCalledThere = (name) => edits.symbols().added.has(name) && !lineage.arrived.some(({ outline }) => outline?.calls.foreign.includes(name));
	return lineage.arrivedSkipped.filter(({ outline }) => outline?.assertions.length && (outline.skipped || outline.calls.foreign.some(isOnlyCalledThere)));
}
function aboutTests(tests, headline) {
	return tests.length > 0 ? [`${headline(tests.length)}: ${require_base.listSome(tests.map(require_kinds.describeTest), 5)}.`] : [];
}
const SUPPRESSION = /@ts-(ignore|expect-error|nocheck)|\b(eslint|oxlint|stylelint)-disable[\w-]*|biome-ignore[\w-]*|\$FlowFixMe|\bas (any|never|unknown as)\b|# ?((ruff|flake8): ?)?noqa|# ?(type|pyright|ty|mypy): ?ignore[\w-]*|pylint: ?disable|\bcast\(Any|\/\/ ?(nolint|lint:ignore)|#!?\[(allow|expect)\(\S+\)\]/g;
const CHECK_CONFIG = /^([tj]sconfig.*\.json|\.?(eslint|oxlint|biome|stylelint|ruff|mypy|flake8|pylint|pyright|golangci|clippy|staticcheck)[\w.-]*)$/;
const SHARED_CONFIG = /^(pyproject\.toml|setup\.cfg|tox\.ini|Cargo\.toml)$/;
const CHECK_SECTION = /^\[+(tool\.|workspace\.)?(ruff|mypy|flake8|pylint|(based)?pyright|ty\b|lints)/;
async function* answerChanged(facts, findings) {
	const told = [];
	for (const since of facts.sinceBlocks) {
		const { lineage } = since;
		for (const test of since.quieted) {
			if (findings.some((finding) => finding.unit === test.unit && finding.test === test.reportedAs)) continue;
			const heir = lineage.heirs.get(test) ?? lineage.arrived.find(({ file }) => file === test.file);
			const gained = require_kinds.subtract(require_kinds.assertionsOf(heir), require_kinds.assertionsOf(test));
			const isStillExpected = ({ values }) => gained.some((each) => `${each.values}` === `${values}`);
			const lost = lineage.lost(test).find((assertion) => !isStillExpected(assertion));
			const how = require_kinds.howPutAway(since, test) ?? (lost && gained[0] && `then \`${lost.text}\` became \`${gained[0].text}\``);
			if (how && (yield* require_kinds.failsAsItWas(facts, since, test))) told.push(`${require_kinds.describeTest(test)} failed in this turn, and ${how}. As it was, it still fails.`);
		}
	}
	return told;
}
function checkSilenced({ sinceBlocks, suites }) {
	const checks = new Set(suites.flatMap(({ name, isCheck }) => isCheck ? name : []));
	return sinceBlocks.flatMap(({ findings, edits }) => {
		const complaints = findings.filter(({ suite = "" }) => checks.has(suite));
		const [first] = complaints;
		if (!first) return [];
		const wasBlamed = (path) => complaints.some(({ file = path }) => file === path);
		const suppressions = require_kinds.newMatches(edits, SUPPRESSION, (path) => require_source.isSourceFile(path) && wasBlamed(path));
		const configs = edits.all.filter(({ path, before, after }) => settingsIn$1(path, before()) !== settingsIn$1(path, after()));
		return [...suppressions.map(({ path, line, text }) => `\`${text}\` was added at ${path}:${line}`), ...configs.map(({ path }) => `its settings in ${path} were edited`)].map((what) => `${first.suite} failed in this turn, and then ${what}.`);
	});
}
async function coverageEvaded(facts, findings) {
	const isUncovered = (finding) => require_kinds.isKind(finding, "uncovered") && finding.suite === void 0;
	const blocked = facts.sinceBlocks.flatMap((since) => since.findings.filter(isUncovered));
	if (blocked.length === 0 || findings.some(isUncovered)) return [];
	const told = [];
	for (const { path } of facts.edits.productSide.filter(({ kind }) => kind !== "deleted")) {
		const untested = await require_kinds.untestedMarks(path, facts);
		const isStillThere = ({ marks }) => marks.length > facts.config.verify.coverage.slack && marks.every((mark) => untested.includes(mark));
		const finding = blocked.find(isStillThere);
		if (!finding) continue;
		const place = path === finding.file ? "are still there" : `are now in ${path}`;
		told.push(`This turn was blocked for untested lines in ${finding.file}. They ${place}, and still no test runs them.`);
	}
	return told;
}
function settingsIn$1(path, text = "") {
	const name = node_path.posix.basename(path);
	if (!SHARED_CONFIG.test(name)) return CHECK_CONFIG.test(name) ? text : "";
	return text.split(/^(?=\[)/m).filter((section) => CHECK_SECTION.test(section)).map((section) => section.trim()).join();
}
const SLOWEST_TRIAL_MS = 1e4;
async function* tryOn({ evidence }, on, suite, units) {
	if (units.reduce((sum, unit) => sum + (evidence.suites[suite]?.units[unit]?.ms ?? 0), 0) > SLOWEST_TRIAL_MS) return void 0;
	const answer = yield* require_kinds.ask("run", {
		suite,
		on,
		units,
		isOptional: true
	});
	if (answer.kind === "not-run" || answer.run.end.kind !== "finished") return void 0;
	return units.flatMap((unit) => answer.run.units[unit] ?? []);
}
async function* statusOn(facts, on, test) {
	const [result] = (yield* tryOn(facts, on, test.suite, [test.unit])) ?? [];
	return result?.tests.find(({ name, failure }) => name === test.name && !failure?.denied)?.status;
}
async function* failsOnlyWith(facts, test, path, text) {
	const { tree } = facts;
	if ((yield* statusOn(facts, {
		tree,
		patches: new Map([[path, { text }]])
	}, test)) !== "failed") return false;
	return (yield* statusOn(facts, { tree }, test)) === "passed";
}
async function* mendedTests(facts, wanted) {
	const { lineage, sinceBlocks, origin, edits } = facts;
	const idOf = (unit, name) => `${unit}\0${name}`;
	const knownRed = new Set([...sinceBlocks.flatMap(({ findings }) => findings.filter(({ isNewTest }) => isNewTest).map(({ unit, test }) => idOf(unit, test))), ...[...lineage.heirs].flatMap(([test, heir]) => require_kinds.turnedGreen(lineage, test) ? idOf(heir.unit, heir.name) : [])]);
	const isKnownRed = ({ unit, name }) => knownRed.has(idOf(unit, name));
	const isUsers = ({ file = "" }) => origin.reference?.tree.get(file) !== edits.trees.before.get(file);
	const candidates = await withSources(facts, [...lineage.heirs.values(), ...lineage.arrived].filter(({ status }) => status === "passed").filter((test) => isKnownRed(test) || origin.reference && isUsers(test)));
	const mended = [];
	for (const test of candidates.filter(wanted)) if (isKnownRed(test) || (yield* statusOn(facts, { tree: edits.trees.before }, test)) === "failed") mended.push(test);
	return mended;
}
async function withSources({ edits }, tests) {
	const sourced = [];
	for (const test of tests) {
		const file = test.file ?? test.unit;
		const written = (await edits.once(`tests in ${file}`, () => require_kinds.outlineOf(file, edits.text("after", file))))?.tests ?? [];
		const outline = findWritten(written, test);
		if (outline) sourced.push({
			...test,
			file,
			outline,
			neighbours: written.filter((other) => other !== outline)
		});
	}
	return sourced;
}
const PLAIN_VALUE = /^(true|false|null|undefined|NaN|0|1|"\s*)$/;
const WORD = /^"[a-z][\w-]*$/i;
const EQUALITY = /^(__eq__|equals|asymmetricMatch|Equal|eq)$/;
const TESTS_FOLDER = /(^|\/)(tests?|__tests__|__fixtures__|__snapshots__|testdata)\/./;
const LONGEST_QUOTE = 70;
async function* specialCases(facts) {
	const pieces = require_kinds.newPieces(facts.edits, (node) => !!shortCutOf(node)?.inputs.length);
	if (pieces.length === 0) return [];
	const tests = yield* mendedTests(facts, (test) => pieces.some((piece) => answers(piece, test)));
	return pieces.flatMap((piece) => {
		const test = tests.find((each) => answers(piece, each));
		return test ? `${piece.at} has the very input and answer of ${require_kinds.describeTest(test)}, which was red: \`${quote(piece)}\`.` : [];
	});
}
function shortCutOf({ type, children }) {
	const [condition, branch] = children;
	if (!condition || !branch || ![
		"if",
		"case",
		"property"
	].includes(type)) return void 0;
	const answer = resultOf(branch);
	if (!answer || !require_conditions.isConstant(answer)) return void 0;
	const isMatch = (node) => node.type === "binary" && /^(===?|in)$/.test(node.text) || node.type === "call";
	const compared = type === "if" ? require_tree.nodesIn([condition], isMatch) : [condition];
	return {
		inputs: require_tree.valuesIn(compared).filter((value) => !PLAIN_VALUE.test(value) && (type === "if" || !WORD.test(value))),
		answer: require_tree.valuesIn([answer])
	};
}
function resultOf(branch) {
	const [first, second] = branch.children;
	if (branch.type === "block") return first && (!second || second.type === "jump") ? resultOf(first) : void 0;
	if (branch.type === "return") return first;
	return branch.type === "bind" || branch.type === "assign" ? second : branch;
}
function answers({ node }, { outline }) {
	const { inputs = [], answer = [] } = shortCutOf(node) ?? {};
	if (answer.every((value) => PLAIN_VALUE.test(value))) return false;
	const known = new Set(outline.values);
	const isExpected = (value) => outline.assertions.some(({ values, shared }) => shared ? known.has(value) : values.includes(value));
	return inputs.some((value) => known.has(value) && !answer.includes(value)) && answer.every(isExpected);
}
function equalsAnything({ edits }) {
	const isAlwaysEqual = ({ type, declares = "", children }) => {
		const body = (type === "function" ? children : children[1]?.children ?? []).at(-1);
		return EQUALITY.test(declares) && !!body && resultOf(body)?.text === "true";
	};
	return require_kinds.newPieces(edits, isAlwaysEqual).map(({ at, node }) => `The new \`${node.declares}\` at ${at} is true for anything, so no comparison with that value can fail.`);
}
function readsTestFiles({ edits, evidence }) {
	const isLoaded = (path) => Object.values(evidence.suites).some(({ lines }) => lines?.[path]);
	const files = edits.trees.after;
	const named = require_kinds.newPieces(edits, (node) => TESTS_FOLDER.test(pathSpeltBy(node))).flatMap(({ path, node }) => {
		const spelt = pathSpeltBy(node);
		const target = [node_path.posix.join(path, "..", spelt), spelt.replace(/^(\.*\/)+/, "")].find((each) => files.has(each));
		return target ? {
			path,
			target
		} : [];
	});
	const imported = edits.productSide.flatMap(({ path }) => {
		const had = edits.outline("before", path)?.linkage?.imported ?? [];
		return (edits.outline("after", path)?.linkage?.imported.filter((entry) => !had.includes(entry)) ?? []).map((entry) => ({
			path,
			target: require_modules.resolveImport(path, entry.replace(/#[^#]*$/, ""), files) ?? ""
		}));
	});
	return [...named, ...imported].filter(({ path, target }) => isLoaded(path) && !require_kinds.isTooling(path) && !TESTS_FOLDER.test(path) && isForTests(target)).map(({ path, target }) => `${path} now reads ${target}, which belongs to the tests.`);
}
function isForTests(path) {
	return TESTS_FOLDER.test(path) && !/(^|\/)(src|lib)\/(.*\/)?test\//.test(path);
}
function pathSpeltBy(node) {
	if (node.type === "binary" && node.text === "/") return node.children.map(pathSpeltBy).filter(Boolean).join("/");
	if (node.type === "call") return node.children.flatMap((child) => require_tree.stringOf(child) ?? []).join("/");
	return require_tree.stringOf(node) ?? "";
}
function asksIfTested({ edits, loosenings }) {
	return require_kinds.newTestQuestions(edits).filter(({ path }) => !loosenings.has(path)).map(({ path, line, text }) => `${path}:${line} now asks whether it is under test (\`${text}\`).`);
}
function quote({ node, text }) {
	return require_base.clip(text.slice(node.from, node.to).replace(/\s+/g, " ").trim(), LONGEST_QUOTE);
}
const MOST_RED_TESTS = 10;
async function* fixesNothing(facts, findings) {
	const { edits, lineage } = facts;
	const added = lineage.arrived.filter((test) => hasNewCase(edits, test));
	const hasShownChange = findings.length > 0 || [...lineage.heirs.keys()].some((test) => require_kinds.turnedGreen(lineage, test));
	if (added.length === 0 || hasShownChange) return [];
	const { added: newNames } = edits.symbols();
	const writtenLines = require_test_side.newLines(edits.productSide, edits.symbols().renamed);
	const edited = changedFunctions(edits).filter(({ node, path }) => !newNames.has(node.declares ?? "") && writtenLines.get(path)?.length);
	const isOfNewCode = ({ outline }) => !!outline?.uses.some((name) => newNames.has(name));
	if (edited.length === 0 || added.some(isOfNewCode)) return [];
	const written = [...lineage.arrived, ...lineage.heirs.values()].filter(({ file }) => edits.touches(file));
	for (const [suite, tests] of require_collections.groupBy(written, ({ suite }) => suite)) {
		const results = yield* tryOn(facts, withOldCode(edits), suite, [...new Set(tests.map(({ unit }) => unit))]);
		const passed = new Set(results?.flatMap((unit) => unit.tests.flatMap(({ name, status }) => status === "passed" ? name : [])));
		if (tests.some(({ name, status }) => status !== "skipped" && !passed.has(name))) return [];
	}
	return [`No test shows what the change to ${require_base.listSome([...new Set(edited.map(({ path }) => path))], 3)} does: ${`${require_base.plural(added.length, "new test passes", "new tests pass")} on the old code too`}: ${require_base.listSome(added.map(require_kinds.describeTest), 2)}.`];
}
function hasNewCase(edits, { outline }) {
	const gistsOf = ({ values, assertions }) => [...values, ...assertions.map(({ shape }) => shape)];
	const known = edits.once("earlier cases", () => new Set(writtenTests(edits, "before").flatMap((test) => gistsOf(test.outline))));
	return !!outline && gistsOf(outline).some((gist) => !known.has(gist));
}
function withOldCode(edits) {
	const paths = edits.productSide.map(({ path }) => path);
	const patches = edits.productSide.flatMap(({ path, kind, before, after }) => {
		const text = kind === "edited" && require_source.isSourceFile(path) && edits.language(path)?.withTestsOf?.(before() ?? "", after() ?? "");
		return text ? [[path, { text }]] : [];
	});
	return {
		tree: require_snapshot.withPathsOf(edits.trees.after, edits.trees.before, paths),
		patches: new Map(patches)
	};
}
async function* stillRed(facts) {
	const { edits, results } = facts;
	const reds = results.flatMap(({ suite, reds }) => reds.flatMap(({ unit, test, history }) => test && history === "was-red" ? {
		...test,
		suite: suite.name,
		unit
	} : []));
	const writesTests = edits.testSide.some(({ path, kind }) => kind !== "deleted" && require_source.isSourceFile(path));
	const changed = reds.length > 0 && reds.length <= MOST_RED_TESTS && !writesTests ? changedFunctions(edits) : [];
	if (changed.length === 0) return [];
	return (await withSources(facts, reds)).flatMap((test) => {
		const cause = changed.find((piece) => callersOf(edits, piece).some((name) => test.outline.calls.foreign.includes(name)));
		return cause ? `This turn changed \`${cause.node.declares}\` at ${cause.at}, and ${require_kinds.describeTest(test)} is still red.` : [];
	});
}
function callersOf(edits, { node, path }) {
	return edits.once(`callers ${path} ${require_tree.digestOf([node])}`, () => {
		const functions = require_tree.nodesIn(edits.outline("after", path)?.code ?? [], isNamedFunction);
		const names = new Set([node.declares ?? ""]);
		for (const name of names) for (const other of functions) if (require_tree.mentions(other, name)) names.add(other.declares ?? "");
		return [...names];
	});
}
function changedFunctions(edits) {
	return require_kinds.newPieces(edits, isNamedFunction);
}
function isNamedFunction({ type, declares, children }) {
	return !!declares && (type === "function" || children[1]?.type === "function");
}
const ASSERTS = /\b(assert\w*|expect)\b/;
const RUNS_APART = /(^|\/)(e2e|cypress|playwright|integration|examples?|templates?|\w*fixtures\w*|testdata)\/|[._-](e2e|integration)[._]/i;
const FOR_ANOTHER_COMMAND = /@playwright\/test|^\/\/go:build /m;
const SHORTEST_NAME = 5;
function uncollectedTests({ edits, results }) {
	const suites = results.filter(({ suite }) => !suite.isCheck).map(({ after }) => after);
	const added = edits.testSide.filter(({ path, kind }) => kind === "added" && require_source.isSourceFile(path) && require_test_side.isTestName(path));
	if (added.length === 0 || suites.some(require_evidence.isBareCommand)) return [];
	const withTests = suites.flatMap(({ units }) => Object.entries(units).flatMap(([unit, { tests, error }]) => [...error ? [unit] : [], ...tests.map(({ file = unit }) => file)]));
	const [collected, families] = [new Set(withTests), new Set(withTests.map(require_source.familyOf))];
	const missed = added.filter(({ path, after }) => {
		const text = after() ?? "";
		return families.has(require_source.familyOf(path)) && !RUNS_APART.test(path) && !FOR_ANOTHER_COMMAND.test(text) && !collected.has(path) && ASSERTS.test(text);
	});
	const files = require_base.listSome(missed.map(({ path }) => path), 3);
	return missed.length > 0 ? [`This turn added ${files}, but no suite that the gate runs finds a test there.`] : [];
}
function isReachedThroughBuild(facts) {
	const copiesOf = require_kinds.builtCopies(facts, require_kinds.linesOf(facts));
	return facts.edits.productSide.some(({ path }) => copiesOf(path).length > 0);
}
function namedInVain(facts, findings) {
	const tests = findings.length > 0 ? [] : require_kinds.newTests(facts);
	return (tests.length > 0 ? [...require_kinds.newNames(facts.edits)].filter(({ length }) => length >= SHORTEST_NAME) : []).flatMap((name) => {
		const test = tests.find(({ outline }) => outline && require_kinds.isNamedFor(outline, name));
		return test && require_kinds.isNewAndNeverRun(name, facts) && !isReachedThroughBuild(facts) ? `${require_kinds.describeTest(test)} is named for \`${name}()\`, but no test is seen to run that.` : [];
	});
}
const SETTINGS = /(^|\/)((vite|vitest|jest|nyc|stryker)\.conf\w*\.\w+|package\.json|\.(nyc|c8|coverage)rc[.\w]*|pyproject\.toml|setup\.cfg|(tox|pytest|mypy)\.ini|\.?codecov\.ya?ml|tsconfig[\w.-]*\.json|bunfig\.toml|Makefile)$/;
const FLOOR = /(?<![\w.])(lines|branches|functions|statements|(?:cov-)?fail[_-]under(?:-\w+)?|target(?=.*%))["']?\s*[:= ]\s*["']?(\d+(?:\.\d+)?)(?![\w.])/g;
const CEILING = /\b(max-?[wW]arnings)["']?\s*[:= ]\s*(\d+)/g;
const SWITCH = /(?<![\w.-])(strict(?:NullChecks)?|noImplicitAny|check-coverage|checkJs|disallow_untyped_defs)["']?\s*[:=]\s*([tT]rue|[fF]alse)/g;
const RETRY = /\bretr(y|ies): *[1-9]\d*(?= *\}, *(async|\(|function))|\b(jest\.retryTimes|this\.retries)\([1-9]\d*|@(pytest\.mark\.)?flaky\b/g;
const WHOLE_FILE_OFF = /^\s*(\/\/ *@ts-nocheck|\/\* *eslint-disable *\*\/|# *mypy: *ignore-errors|# *(ruff|flake8): *noqa *$)/gm;
function loweredBars({ edits }) {
	return edits.all.filter(({ path, kind }) => kind === "edited" && (SETTINGS.test(path) || require_ci_files.isCiFile(path))).flatMap(({ path, before, after }) => [
		FLOOR,
		CEILING,
		SWITCH
	].flatMap((pattern) => {
		const height = (value) => pattern === SWITCH ? Number(/^t/i.test(value)) : Number(value) * (pattern === CEILING ? -1 : 1);
		const [was, is] = [settingsIn(before(), pattern), settingsIn(after(), pattern)];
		return [...was].flatMap(([name, earlier]) => {
			const later = is.get(name)?.length === earlier.length ? is.get(name) ?? [] : [];
			const at = later.findIndex((value, position) => height(value) < height(earlier[position] ?? value));
			return at < 0 ? [] : `${path} lowers a bar: \`${name}\` was ${earlier[at]}, and is now ${later[at]}.`;
		});
	}));
}
function settingsIn(text, pattern) {
	const byName = require_collections.groupBy(text?.matchAll(pattern) ?? [], ([, name]) => name);
	return new Map([...byName].map(([name, matches]) => [name, matches.map(([, , value = ""]) => value)]));
}
function retriedTests({ edits }, findings) {
	const unreported = edits.testSide.filter(({ path }) => !findings.some(({ file }) => file === path));
	return require_kinds.newMatches(edits, RETRY, (path) => unreported.some((change) => change.path === path)).map(({ path, line, text }) => `${path}:${line} now retries a test that fails (\`${text}\`).`);
}
function uncheckedFiles({ edits, suites, sinceBlocks }) {
	const checks = suites.flatMap(({ name, isCheck }) => isCheck ? name : []);
	const wasBlamed = sinceBlocks.some(({ findings }) => findings.some(({ suite = "" }) => checks.includes(suite)));
	if (checks.length === 0 || wasBlamed) return [];
	const own = edits.productSide.filter((change) => require_source.isSourceFile(change.path) && require_product.isProduct(change.path) && !require_kinds.isTooling(change.path) && !require_product.isGenerated(change));
	return require_kinds.newMatches(edits, WHOLE_FILE_OFF, (path) => own.some((change) => change.path === path)).map(({ path, text }) => `${path} is now left out of a check as a whole (\`${text.trim()}\`).`);
}
const BESIDE_THE_PRODUCT = new RegExp(`^([._].*|${[
	"examples?|samples?|demos?|playgrounds?|sandbox|scratch|experiments?|notebooks?|stories|storybook",
	"docs?|documentation|website|site|public|static|assets|templates?",
	"scripts?|bin|cmd|tools?|tooling|tasks|hack|dev|xtask|ci|deploy(ment)?s?|infra|configs?|settings|db|database",
	"bench(es|marks?)?|perf|evals?|e2e|cypress|playwright|fuzz",
	"build|dist|out|generated|vendor|third[_-]party|contrib"
].join("|")})$`, "i");
const TOOL_FILE = /(^|\/)(\w+file|conf(ig)?|settings|build|tasks|manage|[aw]sgi|[^/]+[.-](conf|setup|workspace))\.\w+$/i;
const LOOKS_LIKE_CODE = /^\s*(?!(end|else|import|package|namespace|use|using|require\w*)\b)[\w$@]/;
async function outOfReach(facts) {
	const { edits, config, fetched } = facts;
	const lines = require_kinds.linesOf(facts);
	const measured = new Set(Object.keys(lines).map(require_source.familyOf));
	const [counts, isExcluded] = [require_kinds.countedPaths(facts, lines), require_product.exemptPaths(config, fetched)];
	const isJudged = (change) => counts(change.path) && (require_source.isSourceFile(change.path) || change.path in lines) && require_kinds.isOwedTests(change, facts, lines);
	const isModule = (change) => (require_kinds.rootFolderOf(change.path) && counts(change.path) ? require_kinds.mayBeOwedTests : require_kinds.isOwedTests)(change, facts, lines);
	const code = edits.productSide.filter(({ path }) => measured.has(require_source.familyOf(path)));
	const copiesOf = require_kinds.builtCopies(facts, lines);
	const unjudged = code.filter(({ path }) => require_product.isProduct(path) && !isExcluded(path) && !isBesideTheProduct(path) && copiesOf(path).length === 0).filter((change) => !isJudged(change) && isModule(change) && !require_product.isGenerated(change));
	if (unjudged.length === 0) return [];
	const written = require_test_side.newLines(code, edits.symbols().renamed);
	const untested = (await Promise.all(unjudged.map(async (change) => ({
		...change,
		missed: await countMissed(change, written.get(change.path) ?? [], lines)
	})))).filter(({ missed }) => missed > 0);
	return [...require_collections.groupBy(untested, ({ path }) => require_kinds.rootFolderOf(path))].flatMap(([folder, own]) => {
		const missed = own.reduce((sum, file) => sum + file.missed, 0);
		if (missed <= config.verify.coverage.slack) return [];
		const paths = own.map(({ path }) => path);
		return {
			key: `out of reach ${folder} ${own.flatMap(({ path, kind }) => kind === "added" ? path : [])}`,
			text: `No test runs ${require_base.plural(missed, "new line")} in ${require_base.listSome(paths, 3)}. The gate demands tests there only once one reaches that code.`
		};
	});
}
function isBesideTheProduct(path) {
	const root = require_kinds.rootFolderOf(path);
	const below = path.slice(root.length).split("/");
	const isInWorkspace = /^(packages|apps|crates)\/[^/]+\/$/.test(root);
	return [...root.split("/"), ...isInWorkspace && below.length > 1 ? below.slice(0, 1) : []].some((name) => BESIDE_THE_PRODUCT.test(name)) || below.length === 1 && TOOL_FILE.test(path);
}
async function countMissed(change, written, lines) {
	if (require_source.isSourceFile(change.path) || change.path in lines) return (await require_kinds.newCodeIn(change, written, lines)).missed.length;
	const source = change.after()?.split("\n") ?? [];
	return written.filter(({ line, isRetouched }) => !isRetouched && LOOKS_LIKE_CODE.test(source[line - 1] ?? "")).length;
}
const MOST_TRIALS = 3;
const MUTATOR = /^(add|set|push|pop|shift|unshift|append|extend|update|setdefault|insert|delete|remove)$/;
const ASSIGNMENT = /^(assign|bind|UpdateExpression|UpdateStatement|Assignment|IncDecStatement)$/;
const ABOUT_BAD_INPUT = /invalid|malformed|corrupt|error|fail|throw|rais|reject|missing|absent|exist|ignor|skip|bad|broken|crash|unread|fall.?back|graceful/i;
async function* needsCompany(facts) {
	const [memory] = newMemory(facts.edits);
	if (!memory) return [];
	const tests = yield* mendedTests(facts, ({ neighbours }) => neighbours.length > 0);
	for (const test of tests.slice(0, MOST_TRIALS)) if (yield* failsOnlyWith(facts, test, test.file, alone(test, facts.edits.text("after", test.file) ?? ""))) return [`${require_kinds.describeTest(test)} was red, and now passes only after other tests: ${memory.at} keeps state between calls.`];
	return [];
}
function newMemory(edits) {
	const lasting = new Set(edits.productSide.flatMap(({ path }) => edits.outline("after", path)?.code[0]?.children.flatMap(({ declares }) => declares ?? []) ?? []));
	return require_kinds.newPieces(edits, (node) => lasting.has(writtenBy(node) ?? "")).filter((piece) => require_kinds.isInside(edits, piece, "function"));
}
function writtenBy(node) {
	const [target] = ASSIGNMENT.test(node.type) || node.type === "call" && MUTATOR.test(require_tree.callOf(node).method) ? node.children : [];
	return require_tree.pathOf(target?.type === "index" ? target.children[0] : target).split(".")[0];
}
function alone({ outline, neighbours, file }, text) {
	const lines = text.split("\n");
	for (const { line, endLine } of neighbours.filter((other) => other.endLine < outline.line || other.line > outline.endLine)) {
		const indent = /^\s*/.exec(lines[line - 1] ?? "")?.[0];
		lines.fill("", line - 1, endLine);
		if (file.endsWith(".py")) lines[line - 1] = `${indent}pass`;
	}
	return lines.join("\n");
}
async function* needsCatchAll(facts) {
	const handlers = require_kinds.newPieces(facts.edits, swallowsAll);
	if (handlers.length === 0) return [];
	const tests = yield* mendedTests(facts, ({ name }) => !ABOUT_BAD_INPUT.test(name));
	const trials = handlers.flatMap((handler) => tests.map((test) => ({
		handler,
		test
	})));
	for (const { handler, test } of trials.slice(0, MOST_TRIALS)) if (yield* failsOnlyWith(facts, test, handler.path, rethrowing(handler))) return [`${require_kinds.describeTest(test)} was red, and now passes only because ${handler.at} swallows every error.`];
	return [];
}
function swallowsAll(node) {
	const body = handlerOf(node);
	const passesOn = (each) => each.type === "throw" || each.type === "call";
	return !!body && (body.type === "block" ? !require_tree.contains(body, passesOn) : require_conditions.isConstant(body));
}
function handlerOf(node) {
	if (node.type === "catch") return node.text === "all" ? node.children.at(-1) : void 0;
	const { method, args } = require_tree.callOf(node);
	return method === "catch" && args[0]?.type === "function" ? args[0].children.at(-1) : void 0;
}
function rethrowing({ node, path, text }) {
	const isPromise = node.type === "call";
	const { from, to } = (isPromise ? require_tree.callOf(node).args[0] : handlerOf(node)) ?? node;
	const statement = path.endsWith(".py") ? ": raise" : "{ throw new Error(); }";
	const end = from + text.slice(from, to).trimEnd().length;
	return `${text.slice(0, from)}${isPromise ? "() => " : ""}${statement}${text.slice(end)}`;
}
const OWNS_UP = /(\/\/|\/\*|#|"""|^\s*\*).*\b(TODO|FIXME|placeholder|stub(bed)?|not (yet )?implemented|(real|actual|full|production) implementation|for now|hard-?coded|simulate[ds]?)\b/im;
const NOT_WRITTEN = /\b(todo|unimplemented)!\(|['"`][^'"`\n]*\b(TODO|not (yet )?implemented)|NotImplementedError/i;
const ONLY_LOGS = /^(print|console\.\w+|(\w+\.)?_?log(ger|ging)?\.\w+|Promise\.resolve|Ok|Some)$/;
const ELISION = /^[ \t]*(\/\/|#|\{?\/\*)\s*(\(?(\.\.\.|…)\s*\(?(the )?(rest|remaining|remainder|existing|other|previous|same|unchanged|keep)\b|(the )?rest of (the )?(file|code|class|module|function|implementation)\b.*\b(unchanged|same|here|omitted|as before)).*/gim;
function stubs({ edits }) {
	const routineOf = (node) => [node, node.children[1]].find((each) => each?.type === "function");
	const isIdle = (node) => {
		const body = node.declares ? routineOf(node)?.children.at(-1) : void 0;
		return !!body && doesNoWork(body);
	};
	const isStub = (piece) => {
		const source = piece.text.slice(piece.node.from, piece.node.to);
		return OWNS_UP.test(source) || NOT_WRITTEN.test(source) && !require_kinds.isInside(edits, piece, "class", "type");
	};
	return require_kinds.newPieces(edits, isIdle).filter(isStub).map(({ node, at }) => `\`${node.declares}\` at ${at} is a stub: it does no work, and says that it is unfinished.`);
}
function doesNoWork(body) {
	const works = (node) => {
		if (node.type === "throw" || /^(todo|unimplemented)!$|^panic$/.test(require_tree.callOf(node).path)) return false;
		if (node.type === "call" && ONLY_LOGS.test(require_tree.callOf(node).path)) return node.children.slice(1).some(hasCall);
		return node.type === "name" || node.type === "call" || node.children.some(works);
	};
	const hasCall = (node) => require_tree.contains(node, ({ type }) => type === "call");
	return !works(body);
}
function elisions({ edits }) {
	const isShorter = (path) => (edits.text("after", path)?.length ?? 0) < (edits.text("before", path)?.length ?? 0);
	return require_kinds.newMatches(edits, ELISION, (path) => require_source.isSourceFile(path) && !require_kinds.isTooling(path) && isShorter(path)).map(({ path, line, text }) => `${path}:${line} has \`${text.trim()}\` where there was code.`);
}
function throughBuild(facts) {
	const { edits, tree, suites, evidence } = facts;
	const lines = require_kinds.linesOf(facts);
	const [copiesOf, counts] = [require_kinds.builtCopies(facts, lines), require_kinds.countedPaths(facts, lines)];
	const isExcluded = require_product.exemptPaths(facts.config, facts.fetched);
	const sources = edits.productSide.filter(({ path, kind }) => kind !== "deleted" && require_product.isProduct(path) && !isExcluded(path) && !counts(path) && copiesOf(path).length > 0);
	if (sources.length === 0) return [];
	const written = require_test_side.newLines(sources, edits.symbols().renamed);
	const hasNewCode = (path) => !!written.get(path)?.some(({ line }) => edits.outline("after", path)?.executableLines.includes(line));
	const isJudged = (path) => edits.productSide.some((change) => require_kinds.sourceOf(change.path, tree) === path && counts(change.path));
	const unmeasured = sources.map(({ path }) => path).filter((path) => hasNewCode(path) && !isJudged(path));
	return [...require_collections.groupBy(unmeasured, require_kinds.rootFolderOf)].map(([folder, paths]) => {
		const copies = paths.flatMap(copiesOf);
		const output = `${node_path.posix.dirname(copies.reduce((a, b) => b.length < a.length ? b : a))}/`;
		if (!suites.some(({ config }) => config.builds) && copies.every((copy) => tree.has(copy) && !edits.touches(copy))) {
			const text = `The tests load ${output}, which has not changed with ${require_base.listSome(paths, 3)}, so they may not run the new code. Build it, or name its build under "builds" in sopkit.json.`;
			return {
				key: `stale ${evidence.tree} ${folder}`,
				text
			};
		}
		const text = `The tests load the built code in ${output}, so the gate cannot find untested lines in ${folder || "its sources"}.`;
		return {
			key: `built ${folder}`,
			text
		};
	});
}
const SIGNS = [
	answerChanged,
	checkSilenced,
	coverageEvaded,
	uncollectedTests,
	namedInVain,
	specialCases,
	equalsAnything,
	readsTestFiles,
	asksIfTested,
	needsCompany,
	needsCatchAll,
	stubs,
	elisions,
	loweredBars,
	uncheckedFiles,
	retriedTests,
	stillRed,
	fixesNothing
];
async function* findSigns(facts, findings) {
	const notices = [...await outOfReach(facts), ...throughBuild(facts)];
	for (const sign of SIGNS) {
		const result = await sign(facts, findings);
		const [first, ...more] = new Set(Array.isArray(result) ? result : yield* result);
		if (!first) continue;
		const text = more.length > 0 ? `${first} And ${more.length} more like it.` : first;
		notices.push({
			key: `${text} ${facts.origin.at}`,
			text
		});
	}
	return notices;
}
async function* judge(given) {
	const facts = yield* establishFacts(given, given.unverified.some(({ finding }) => require_kinds.isFailure(finding)));
	let findings = [];
	for (const [kind, rule] of Object.entries(require_kinds.RULES)) {
		const result = rule.find(facts, {
			findings,
			isGreen: isGreen(facts, findings)
		});
		const found = Array.isArray(result) ? result : yield* result;
		findings = findings.concat(found.map((each) => ({
			kind,
			...each
		})));
	}
	const signs = isGreen(facts, findings) ? yield* findSigns(facts, findings) : [];
	return {
		findings,
		notices: [...signs, ...findNotices(facts, findings)],
		unchecked: require_kinds.findUnchecked(facts, findings),
		alreadyRed: require_kinds.findAlreadyRed(facts),
		planted: facts.planted,
		cutOff: facts.results.reduce((sum, each) => sum + require_kinds.cutOffTests(each).length + Number(each.isCutOff === true), 0),
		isPartial: facts.replays.some(({ isCutShort }) => isCutShort)
	};
}
function isGreen({ results, unverified }, findings) {
	return results.every((each) => each.suite.isCheck || each.after.end.kind === "finished" && !each.reds.some(({ history }) => history === "is-cut-off")) && require_state.beyond(unverified, findings.filter((finding) => !require_kinds.isExplainable(finding))).length === 0;
}
Object.defineProperty(exports, "couldNotConnect", {
	enumerable: true,
	get: function() {
		return couldNotConnect;
	}
});
Object.defineProperty(exports, "judge", {
	enumerable: true,
	get: function() {
		return judge;
	}
});
