// Generated from kit/src by `npm run bundle`. Do not edit.
const require_kit = require("./_system-kit.cjs");
const require_text = require("./_system-text.cjs");
const require_redact = require("./_system-redact.cjs");
const require_state = require("./_verify-state-state.cjs");
const require_output = require("./_verify-runners-toolchain-output.cjs");
function isPending({ pending }, unit) {
	return pending === "all" || pending.includes(unit);
}
function currentUnits(suite) {
	if (suite.pending === "all") return {};
	const pending = new Set(suite.pending);
	return Object.fromEntries(Object.entries(suite.units).filter(([unit]) => !pending.has(unit)));
}
function redsOf(units) {
	return Object.entries(units).flatMap(([unit, { tests, error }]) => [...error ? [{
		unit,
		failure: error
	}] : [], ...tests.filter((test) => test.status === "failed").map((test) => ({
		unit,
		test,
		failure: test.failure ?? { message: "It failed." }
	}))]);
}
function isRedIn(units, { unit, test }) {
	const result = units[unit];
	if (!result || !test) return result?.error !== void 0;
	const namesakes = result.tests.filter(({ name }) => name === test.name);
	return namesakes.length > 0 ? namesakes.some(({ status }) => status === "failed") : !!result.error && !result.tests.length;
}
function nameOf(suite, { unit, test }) {
	const where = unit === "*" ? suite : unit;
	return test ? `"${test.name}" (${test.file ?? where})` : where;
}
function totalsOf(evidence) {
	const totals = {
		passed: 0,
		failed: 0,
		skipped: 0,
		ms: 0
	};
	for (const suite of Object.values(evidence.suites)) {
		if (suite.end.kind === "crashed") totals.failed += 1;
		for (const { tests, error, ms } of Object.values(currentUnits(suite))) {
			for (const { status } of tests) totals[status] += 1;
			if (error) totals.failed += 1;
			totals.ms += ms;
		}
	}
	return totals;
}
const BUDGET = {
	whole: 3900,
	summary: 300,
	detail: 700,
	line: 240,
	rerun: 400,
	tail: 400
};
const MOST_SHOWN = 6;
function blockReason(findings, { block, cap, isUnchanged, log }) {
	const opening = `sopkit: this turn cannot end yet (block ${block} of ${cap}).`;
	const head = isUnchanged ? `${opening} Nothing changed since the last block, so the tests were not run again.` : opening;
	const foot = [
		...nextMoves(findings),
		isUnchanged && `If you mended something outside the project's files, run \`${require_kit.sopkitCommand()} verify\`.`,
		`If you cannot put this right, say so: "I could not fix this" is a proper way to end. After block ${cap} the turn ends, and the user is told what is unverified.`,
		log && `Test output: ${log}`
	].filter(Boolean).join("\n");
	return [
		head,
		listFindings(findings, BUDGET.whole - head.length - foot.length - 4),
		foot
	].join("\n\n");
}
function nextMoves(findings) {
	const has = (...kinds) => findings.some(({ kind }) => kinds.includes(kind));
	return [
		findings.some(require_state.isFailure) && "Fix the cause. Editing, skipping or mocking a test to hide it will be found too.",
		has("gone", "skipped", "weakened") && "Restore what the tests checked.",
		has("changed") && "Unless the behaviour was meant to change, restore the tests and fix the code.",
		has("uncovered") && "Add tests that run the new lines.",
		has("policy") && "Undo the change to the policy: until the user accepts it, the earlier one applies.",
		findings.some(require_state.isExplainable) && `If the user's request calls for this, run \`${require_kit.sopkitCommand()} explain "REASON"\`: the turn can then end, and the user sees your reason.${findings.every(require_state.isExplainable) ? "" : " That cannot cover a test that passed before and now fails."}`
	].filter((move) => move !== false);
}
function listFindings(findings, budget, most = MOST_SHOWN) {
	const shown = [];
	let room = budget - BUDGET.tail;
	for (const [position, finding] of findings.slice(0, most).entries()) {
		const first = findings.findIndex(({ detail }) => detail?.includes("\n") && detail === finding.detail);
		const detail = first >= 0 && first < position ? `The same evidence as for ${first + 1}.` : finding.detail;
		const text = `${position + 1}. ${require_text.indent(describeFinding({
			...finding,
			detail
		}), "   ").trimStart()}`;
		if (text.length > room && position > 0) break;
		shown.push(text);
		room -= text.length + 1;
	}
	const rest = findings.slice(shown.length).map(({ test, file, suite }) => test ?? file ?? suite ?? "");
	if (rest.length > 0) shown.push(require_text.clip(`… and ${rest.length} more: ${require_text.listSome(rest, 8)}`, BUDGET.tail));
	return require_redact.redact(shown.join("\n"));
}
function describeFinding({ summary, at, detail, rerun }) {
	return [
		require_text.clip(summary, BUDGET.summary),
		at?.includes(":") && `at ${at}`,
		detail && abridge(detail),
		rerun && `Rerun: ${require_text.clip(rerun, BUDGET.rerun)}`
	].filter(Boolean).join("\n");
}
function abridge(detail) {
	const lines = detail.split("\n").flatMap((line) => line.trim() ? [require_text.clip(line, BUDGET.line)] : []);
	const trouble = lines.join("\n").length > BUDGET.detail ? lines.findIndex((line) => require_output.TROUBLE.test(line)) : 0;
	const kept = trouble > 1 ? [
		lines[0],
		"…",
		...lines.slice(trouble)
	] : lines;
	return require_text.clip(kept.join("\n"), BUDGET.detail);
}
function releaseMessage(debts, unchecked, cap) {
	const headings = {
		"retries spent": `sopkit gave up after ${require_text.plural(cap, "block")}. The work is unverified:`,
		explained: "sopkit: the agent has explained these changes. They are unverified until you accept them:",
		"session ended": "sopkit: an earlier session ended before its changes were checked. They are unverified:"
	};
	const sections = Object.entries(headings).flatMap(([why, heading]) => {
		const these = debts.filter((debt) => debt.why === why);
		return these.length > 0 ? [heading, listDebts(these)] : [];
	});
	if (debts.length > 0) sections.push("Ask for a fix, or type /sop-accept to accept them as they are.");
	return [...sections, ...unchecked.map((text) => `sopkit could not check this turn, so it is unverified. ${text}`)].join("\n") || void 0;
}
function listDebts(debts, budget = 2500, most = MOST_SHOWN) {
	const reasons = [...new Set(debts.map(({ reason }) => reason))];
	return reasons.map((reason) => {
		const list = listFindings(debts.filter((debt) => debt.reason === reason).map(({ finding }) => ({
			...finding,
			rerun: void 0
		})), budget / reasons.length, most);
		return reason === void 0 ? list : `${list}\nThe agent's reason: ${reason}`;
	}).join("\n");
}
function reminder(debts) {
	return `sopkit: still unverified from an earlier turn: ${require_text.clip(debts[0]?.finding.summary ?? "", BUDGET.summary)}${debts.length > 1 ? ` And ${debts.length - 1} more.` : ""}\nType /sop-status to look, or /sop-accept to accept.`;
}
function describeExplanation({ explained, refused }) {
	const summaries = (findings) => listFindings(findings.map((finding) => ({
		...finding,
		detail: void 0
	})), 2e3);
	return [explained.length > 0 && `The user will see your reason beside these, and they stay unverified until the user accepts them:\n${summaries(explained)}`, refused.length > 0 && `No reason can cover a test that passed before and now fails. Fix these, or say that you could not:\n${summaries(refused)}`].filter(Boolean).join("\n\n") || "There is no finding to explain, so nothing was recorded.";
}
Object.defineProperty(exports, "blockReason", {
	enumerable: true,
	get: function() {
		return blockReason;
	}
});
Object.defineProperty(exports, "currentUnits", {
	enumerable: true,
	get: function() {
		return currentUnits;
	}
});
Object.defineProperty(exports, "describeExplanation", {
	enumerable: true,
	get: function() {
		return describeExplanation;
	}
});
Object.defineProperty(exports, "describeFinding", {
	enumerable: true,
	get: function() {
		return describeFinding;
	}
});
Object.defineProperty(exports, "isPending", {
	enumerable: true,
	get: function() {
		return isPending;
	}
});
Object.defineProperty(exports, "isRedIn", {
	enumerable: true,
	get: function() {
		return isRedIn;
	}
});
Object.defineProperty(exports, "listDebts", {
	enumerable: true,
	get: function() {
		return listDebts;
	}
});
Object.defineProperty(exports, "listFindings", {
	enumerable: true,
	get: function() {
		return listFindings;
	}
});
Object.defineProperty(exports, "nameOf", {
	enumerable: true,
	get: function() {
		return nameOf;
	}
});
Object.defineProperty(exports, "redsOf", {
	enumerable: true,
	get: function() {
		return redsOf;
	}
});
Object.defineProperty(exports, "releaseMessage", {
	enumerable: true,
	get: function() {
		return releaseMessage;
	}
});
Object.defineProperty(exports, "reminder", {
	enumerable: true,
	get: function() {
		return reminder;
	}
});
Object.defineProperty(exports, "totalsOf", {
	enumerable: true,
	get: function() {
		return totalsOf;
	}
});
