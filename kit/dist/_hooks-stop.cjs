// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_base = require("./_base.cjs");
const require_turns = require("./_verify-state-turns.cjs");
const require_config = require("./_config-config.cjs");
const require_budget = require("./_loop-budget.cjs");
const require_limits = require("./_loop-limits.cjs");
const require_origin = require("./_verify-turn-origin.cjs");
const require_outputs = require("./_verify-evidence-outputs.cjs");
const require_state = require("./_verify-state-state.cjs");
const require_kinds = require("./_verify-rules-kinds.cjs");
const require_settle = require("./_verify-settle.cjs");
const require_snapshot = require("./_verify-tree-snapshot.cjs");
const require_locked_project = require("./_verify-locked-project.cjs");
const require_collections = require("./_system-collections.cjs");
const require_evidence = require("./_verify-evidence-evidence.cjs");
const require_product = require("./_verify-rules-edits-product.cjs");
const require_test_side = require("./_verify-rules-edits-test-side.cjs");
const require_source = require("./_verify-source.cjs");
const require_moment = require("./_verify-turn-moment.cjs");
async function findLeftovers(project, session, now) {
	const { keeper, harness } = project;
	const leftovers = [];
	for (const turn of require_turns.loadTurns(harness.folder).filter((each) => each.session !== session && require_turns.isAbandoned(each))) {
		const origin = await originOfLeftover(project, turn, now);
		if (require_outputs.editedPaths(origin.tree, now.tree, keeper.state.outputs).length > 0) leftovers.push({
			turn,
			origin
		});
		else require_turns.removeTurn(harness.folder, turn);
	}
	return leftovers;
}
async function originOfLeftover({ keeper, harness: { store } }, turn, now) {
	const origin = await require_origin.originOf(store, keeper, turn, now);
	const [start, left] = [store.tree(turn.start), store.tree(turn.left)];
	if (!turn.isJobWork || !start || !left) return origin;
	return {
		...origin,
		tree: require_snapshot.withPathsOf(now.tree, origin.tree, require_snapshot.changedPaths(start, left))
	};
}
async function checkLeftovers(project, leftovers, own) {
	const ownFindings = own.findings.map((finding) => ({ finding }));
	const listed = [];
	const notices = [];
	for (const { turn, origin } of leftovers) {
		const assessment = await require_origin.assess(turn.isJobWork ? plantingNoBugs(project) : project, origin, own.now);
		const findings = require_state.beyond(ownFindings, assessment.findings);
		if (!turn.isJobWork) listed.push(...require_settle.listAsUnverified(project, assessment, findings, "session ended"));
		else if (findings.some(isDamage)) notices.push(require_origin.jobWorkNotice(findings.filter(isDamage), turn.session));
		require_turns.removeTurn(project.harness.folder, turn);
	}
	return {
		listed,
		notices
	};
}
function plantingNoBugs(project) {
	const { config } = project;
	return {
		...project,
		config: {
			...config,
			verify: {
				...config.verify,
				plantBugs: false
			}
		}
	};
}
function isDamage(finding) {
	return require_kinds.isBlocking(finding) && ![
		"uncovered",
		"hollow",
		"policy"
	].some((kind) => require_kinds.isKind(finding, kind));
}
function passedLine(whole, facts) {
	const assessment = {
		...whole,
		reports: whole.reports.filter(({ suite }) => !facts.checks.includes(suite))
	};
	const { origin, now, evidence } = assessment;
	if (!require_snapshot.changedPaths(origin.tree, now.tree).some((path) => require_source.isSourceFile(path) || require_test_side.isUnparsedCode(path)) && ranNothing(assessment)) return void 0;
	const red = require_evidence.totalsOf(evidence).failed;
	return [
		"sopkit: passed.",
		whatRan(assessment, facts),
		assessment.planted && whatWasCaught(require_product.countBugs(assessment.planted.bugs)),
		red > 0 && `${require_base.plural(red, "test is", "tests are")} still red from before.`,
		facts.unverified > 0 && `${require_base.plural(facts.unverified, "earlier finding awaits", "earlier findings await")} you.`
	].filter(Boolean).join(" ");
}
function ranNothing({ reports }) {
	return reports.every(({ ran }) => Object.keys(ran).length === 0);
}
function whatWasCaught({ caught, survived, untried }) {
	const tried = caught + survived;
	const rest = untried > 0 ? `, and ${untried} more went untried` : "";
	if (tried > 0) return `The tests caught ${caught} of ${require_base.plural(tried, "planted bug")}${rest}.`;
	return untried > 0 ? "No planted bug could be tried in time." : void 0;
}
function whatRan(assessment, { seconds, wasChecked }) {
	if (ranNothing(assessment)) return wasChecked ? "The tests had already run on these files." : "No test depends on what changed.";
	const count = [...require_collections.groupBy(assessment.reports, ({ suite }) => suite)].flatMap(([suite, reports]) => {
		const results = assessment.evidence.suites[suite];
		return Object.entries(results ? require_evidence.currentUnits(results) : {}).flatMap(([unit, { tests, carried }]) => reports.some(({ ran }) => typeof ran === "string" || unit in ran) ? tests.slice(carried) : []);
	}).filter(({ status }) => status !== "skipped").length;
	return `${count > 0 ? require_base.plural(count, "test") : "The tests"} ran in ${seconds.toFixed(1)} s.`;
}
const OVERRUN_MS = 6e4;
async function endTurn(root, event) {
	const startedTick = require_base.startedTickOf(event);
	const config = require_config.heldConfig(root);
	config.verify.timeout = Math.min(config.verify.timeout, event.mostSeconds ?? Number.POSITIVE_INFINITY);
	const overrun = setTimeout(() => {
		throw new Error("The check did not stop at its deadline.");
	}, config.verify.timeout * 1e3 + OVERRUN_MS).unref();
	return require_locked_project.withProject(root, config, {
		hasDeadline: true,
		clearsAtExit: !!event.relayedBy
	}, async (project) => {
		const { folder } = project.harness;
		const last = require_turns.loadTurn(folder, event.session);
		if (require_base.wasAnsweredMeanwhile(last, startedTick, require_base.tick())) return event.hasWorkInFlight ? {} : { block: last?.answer?.block };
		const { ending, answer } = await judgeTurn(project, event, last);
		project.keeper.save();
		require_base.advanceTurn(folder, last, ending);
		return answer;
	}).finally(() => clearTimeout(overrun));
}
async function judgeTurn(project, event, last) {
	const { harness, keeper } = project;
	const { root, store } = harness;
	const now = require_snapshot.takeSnapshot(store);
	require_origin.dropOldReasons(keeper, harness.folder, last);
	require_origin.dropCommitted(project, now.tree);
	const origin = await require_origin.originOfStop(store, keeper, last, now, event);
	const reference = require_origin.referenceOf(last, keeper.state);
	const hasChanges = require_outputs.editedPaths(origin.tree, now.tree, keeper.state.outputs).length > 0;
	require_moment.setJobWorkAside(store, last, origin.tree, keeper.state);
	const leftovers = await findLeftovers(project, event.session, now);
	const carried = (left) => {
		return {
			kind: "carried",
			moment: require_moment.momentOf(root, event),
			start: store.idOf(origin.tree) ?? store.putTree(origin.tree),
			left: left.id,
			reference
		};
	};
	const closed = ({ id: tree }) => {
		const moment = require_moment.momentOf(root, event);
		return event.hasWorkInFlight ? {
			kind: "handed-on",
			moment,
			tree,
			reference: keeper.state.reference
		} : {
			kind: "closed",
			moment,
			tree
		};
	};
	if (event.isPlanMode && hasChanges) return {
		ending: carried(now),
		answer: { message: require_origin.PLAN_MODE }
	};
	if (event.hasWorkInFlight && hasChanges && require_base.mayPutOff(last, Date.now())) {
		const message = last?.waitingSince === void 0 ? require_origin.PUT_OFF : void 0;
		return {
			ending: {
				...carried(now),
				kind: "put-off"
			},
			answer: { message }
		};
	}
	if (!hasChanges && (leftovers.length === 0 || event.isPlanMode)) return {
		ending: closed(now),
		answer: { message: tell(keeper, [remind(keeper, event.session)], keeper.losses) }
	};
	const blocks = last?.blocks ?? 0;
	const reply = event.lastMessage ?? "";
	const intended = require_origin.intendedChanges(reply, () => new Set([...origin.tree.keys(), ...now.tree.keys()]));
	const cap = event.cannotBlock || blocks > 0 && require_origin.admitsDefeat(reply) ? blocks : require_limits.readLimits(process.env).maxFixRetries;
	const lastChecked = keeper.state.latest?.tree;
	const stopsAtFailure = require_budget.mayRetry(blocks, cap);
	const stopsAtFinding = stopsAtFailure && intended.length === 0 && keeper.state.explanations.length === 0;
	const assessment = await require_origin.assess(project, origin, now, {
		stopsAtFailure,
		stopsAtFinding
	});
	const { log, notices: trends } = require_origin.recordCheck(harness, assessment, "stop");
	const notices = [...assessment.notices, ...trends];
	require_origin.recordIntendedChanges(keeper, assessment.findings, intended, last);
	const findings = require_origin.blockersAmong(assessment.findings, keeper.state.explanations);
	if (findings.length > 0 && require_budget.mayRetry(blocks, cap)) {
		const isUnchanged = blocks > 0 && last?.left === now.id && ranNothing(assessment);
		const reason = require_origin.blockReason(findings, {
			block: blocks + 1,
			cap,
			isUnchanged,
			isCutShort: assessment.evidence.isCutShort || assessment.isPartial,
			log,
			readsReplies: event.lastMessage !== void 0,
			outdated: assessment.outdated,
			hasEmptyReason: intended.some(({ reason }) => !reason)
		});
		return {
			ending: {
				...carried(assessment.after),
				kind: "blocked",
				reason,
				findings
			},
			answer: {
				block: reason,
				message: tell(keeper, [], notices)
			}
		};
	}
	const answer = await release(project, {
		...assessment,
		notices
	}, {
		...event,
		cap,
		leftovers
	});
	if (hasChanges && hasPassed(assessment) && !project.config.verify.quiet) answer.passed = passedLine(assessment, {
		seconds: (require_base.tick() - require_base.startedTickOf(event)) / 1e3,
		wasChecked: lastChecked === assessment.evidence.tree,
		unverified: keeper.state.unverified.length,
		checks: project.suites.flatMap(({ name, isCheck }) => isCheck ? name : [])
	});
	return {
		ending: require_settle.awaitsLaterCheck(assessment) ? carried(assessment.after) : closed(assessment.after),
		answer
	};
}
function hasPassed({ findings, unchecked }) {
	return findings.length === 0 && unchecked.length === 0;
}
async function release(project, assessment, { session, isUnattended, cap, leftovers }) {
	const { keeper, harness } = project;
	if (!require_settle.awaitsLaterCheck(assessment)) keeper.record({
		kind: "stepped",
		from: harness.store.idOf(assessment.origin.tree),
		to: assessment.after.id
	});
	const own = require_settle.listAsUnverified(project, assessment, assessment.findings, "retries spent");
	const inherited = await checkLeftovers(project, require_settle.awaitsLaterCheck(assessment) ? [] : leftovers, assessment);
	require_settle.settle(project, assessment, session);
	if (!isUnattended) require_origin.awaitCommit(project, own, assessment.now.tree);
	const listed = [...own, ...inherited.listed];
	const unchecked = keeper.takeUntold(assessment.unchecked.map(({ key, text }) => ({
		key: `${key} ${session}`,
		text
	})));
	const hasOtherCause = inherited.listed.length + inherited.notices.length > 0;
	const isRedOld = assessment.alreadyRed.length > 0 && !hasOtherCause && !require_turns.othersAtWork(harness.folder, session);
	const notices = [
		...assessment.notices,
		...inherited.notices,
		...isRedOld ? [require_origin.alreadyRedNotice(assessment.alreadyRed)] : []
	];
	const mayCommit = keeper.state.unverified.every(({ shownOn }) => shownOn);
	return {
		message: tell(keeper, [require_origin.releaseMessage(listed, unchecked, {
			cap,
			mayCommit
		}), listed.length === 0 ? remind(keeper, session) : void 0], notices),
		gaveUpOn: own.filter(({ why }) => why === "retries spent")
	};
}
function remind(keeper, session) {
	const text = keeper.state.reminded.includes(session) ? void 0 : require_origin.reminder(keeper.state.unverified);
	if (text) keeper.record({
		kind: "reminded",
		session
	});
	return text;
}
function tell(keeper, messages, notices) {
	return [...messages, ...keeper.takeUntold(notices).map(require_origin.noticeLine)].filter(Boolean).join("\n") || void 0;
}
async function checkTurn(root, event) {
	const since = require_turns.loadTurn(require_base.stateFolder(root), event.session)?.since.at ?? 0;
	const answer = await endTurn(root, event);
	if (!answer.gaveUpOn?.length) return answer;
	const card = (await Promise.resolve().then(() => require("./_handoff-blocked-gate.cjs"))).writeGateCard(root, answer.gaveUpOn, since);
	return { message: `${answer.message}\nWhat was tried: ${card}` };
}
exports.checkTurn = checkTurn;
