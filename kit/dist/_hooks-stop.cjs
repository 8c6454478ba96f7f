// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_base = require("./_verify-tree-stat.cjs");
const require_turns = require("./_verify-state-turns.cjs");
const require_config = require("./_config-config.cjs");
const require_origin = require("./_verify-turn-origin.cjs");
const require_gate = require("./_verify-gate.cjs");
const require_history = require("./_verify-report-history.cjs");
const require_messages = require("./_verify-report-messages.cjs");
const require_state = require("./_verify-state-state.cjs");
const require_reflog = require("./_verify-tree-reflog.cjs");
const require_snapshot = require("./_verify-tree-snapshot.cjs");
const require_begin = require("./_verify-turn-begin.cjs");
const require_budget = require("./_loop-budget.cjs");
function decide(findings, explanations, blocks, cap) {
	const standing = unexplained(findings, explanations);
	if (standing.length === 0) return { kind: "release" };
	return require_budget.mayRetry(blocks, cap) ? {
		kind: "block",
		findings: standing
	} : { kind: "give-up" };
}
function unexplained(findings, explanations) {
	return findings.filter((finding) => !require_state.isExplainable(finding) || !explanations.some((given) => require_state.covers(given.finding, finding)));
}
const OVERRUN_MS = 6e4;
async function endTurn(root, event) {
	const config = require_config.heldConfig(root);
	config.verify.timeout = Math.min(config.verify.timeout, event.mostSeconds ?? Number.POSITIVE_INFINITY);
	setTimeout(() => {
		throw new Error("The check did not stop at its deadline.");
	}, config.verify.timeout * 1e3 + OVERRUN_MS).unref();
	return require_gate.withGate(root, config, { hasDeadline: true }, async (gate) => {
		const last = require_turns.loadTurn(gate.folder, event.session);
		if (last?.answer && last.answer.at > performance.timeOrigin) return { block: last.answer.block };
		const { turn, answer } = await judgeTurn(gate, event, last);
		require_state.saveState(gate.folder, gate.state);
		require_turns.saveTurn(gate.folder, {
			...turn,
			promptedAt: last?.promptedAt,
			stoppedAt: Date.now(),
			answer: {
				at: Date.now(),
				block: answer.block
			}
		});
		return answer;
	});
}
async function judgeTurn(gate, event, last) {
	const { root, store, state, limits } = gate;
	const now = require_snapshot.takeSnapshot(store);
	const found = await require_origin.originOf(gate, last, now, event.startedAt);
	const origin = await require_origin.ownPart(gate, found, now, last, event);
	const reference = last && last.phase !== "closed" ? last.reference : state.settled;
	const hasChanges = require_snapshot.changedPaths(origin.tree, now.tree).some((path) => !state.outputs.includes(path));
	const abandoned = require_turns.loadTurns(gate.folder).filter((turn) => turn.session !== event.session && require_turns.isAbandoned(turn));
	const closed = (tree) => event.hasWorkInFlight ? {
		...require_begin.newTurn(root, event, tree.id),
		reference: state.settled,
		ownsAll: true,
		promptId: void 0
	} : {
		...require_begin.newTurn(root, event, tree.id),
		phase: "closed"
	};
	const kept = (phase, left) => ({
		...require_begin.newTurn(root, event, store.putTree(origin.tree)),
		...last && { since: {
			at: last.since.at,
			headLog: require_reflog.markHeadLog(root)
		} },
		phase,
		reference,
		left: left.id,
		transcriptOffset: last?.transcriptOffset ?? 0,
		ownsAll: phase === "carried" || last?.ownsAll === true
	});
	if (event.isPlanMode && hasChanges) return {
		turn: kept("carried", now),
		answer: { message: "sopkit: in plan mode, changes are not checked. They will be when the next turn ends." }
	};
	if (!hasChanges && (abandoned.length === 0 || event.isPlanMode)) return {
		turn: closed(now),
		answer: { message: tell(gate, [remind(gate, event.session)]) }
	};
	const assessment = await require_origin.assess(gate, origin, now);
	const blocks = last?.blocks ?? 0;
	const cap = event.cannotBlock ? blocks : limits.maxFixRetries;
	const decision = decide(assessment.findings, state.explanations, blocks, cap);
	const log = require_history.recordCheck(gate, assessment, "stop");
	if (decision.kind === "block") {
		const isUnchanged = blocks > 0 && last?.left === now.id && assessment.reports.every(({ ran }) => Object.keys(ran).length === 0);
		const block = require_messages.blockReason(decision.findings, {
			block: blocks + 1,
			cap,
			isUnchanged,
			log
		});
		return {
			turn: {
				...kept("open", assessment.after),
				blocks: blocks + 1
			},
			answer: {
				block,
				message: tell(gate, [])
			}
		};
	}
	const debts = require_gate.addDebts(gate, assessment, assessment.findings, "retries spent");
	const inherited = await inheritFrom(gate, abandoned, assessment);
	await require_gate.settle(gate, assessment, event.session);
	if (assessment.alreadyRed.length > 0 && inherited.length === 0 && !require_gate.othersAtWork(gate, event.session)) gate.notices.push(require_origin.alreadyRedNotice(assessment.alreadyRed));
	const added = [...debts, ...inherited];
	const unchecked = require_origin.takeUntold(state, assessment.unchecked.map(({ key, text }) => ({
		key: `${key} ${event.session}`,
		text
	})));
	const release = require_messages.releaseMessage(added, unchecked, cap);
	return {
		turn: assessment.unchecked.length > 0 ? kept("carried", assessment.after) : closed(assessment.after),
		answer: {
			message: tell(gate, [release, added.length === 0 ? remind(gate, event.session) : void 0]),
			...decision.kind === "give-up" && { gaveUpOn: debts.filter(({ why }) => why === "retries spent") }
		}
	};
}
async function inheritFrom(gate, abandoned, own) {
	const debts = [];
	for (const turn of own.unchecked.length > 0 ? [] : abandoned) {
		const assessment = await require_origin.assess(gate, await require_origin.originOf(gate, turn, own.now), own.now);
		const findings = assessment.findings.filter((finding) => !own.findings.some((mine) => require_state.covers(mine, finding)));
		debts.push(...require_gate.addDebts(gate, assessment, findings, "session ended"));
		require_turns.removeTurn(gate.folder, turn);
	}
	return debts;
}
function remind({ state }, session) {
	if (state.debts.length === 0 || state.reminded.includes(session)) return void 0;
	state.reminded.push(session);
	return require_messages.reminder(state.debts);
}
function tell(gate, messages) {
	const notices = require_origin.takeUntold(gate.state, gate.notices).map((text) => `sopkit: ${text}`);
	return [...messages, ...notices].filter(Boolean).join("\n") || void 0;
}
async function checkTurn(root, [home = root], event) {
	const startedAt = home === root ? void 0 : require_turns.loadTurn(require_base.stateFolder(home), event.session)?.promptedAt;
	const since = require_turns.loadTurn(require_base.stateFolder(root), event.session)?.since.at ?? 0;
	const answer = await endTurn(root, {
		...event,
		startedAt
	});
	if (!answer.gaveUpOn?.length) return answer;
	const card = (await Promise.resolve().then(() => require("./_handoff-blocked-gate.cjs"))).writeGateCard(root, answer.gaveUpOn, since);
	return { message: `${answer.message}\nWhat was tried: ${card}` };
}
exports.checkTurn = checkTurn;
