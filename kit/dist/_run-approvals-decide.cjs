// Generated from kit/src by `npm run bundle`. Do not edit.
let node_os = require("node:os");
const require_base = require("./_verify-tree-stat.cjs");
const require_redact = require("./_system-redact.cjs");
const require_advance = require("./_run-advance.cjs");
const require_draft = require("./_run-draft.cjs");
const require_manifest = require("./_run-manifest.cjs");
const require_artifact = require("./_data-artifact.cjs");
const require_gaps = require("./_data-gaps.cjs");
const require_json = require("./_data-json.cjs");
const require_json_text = require("./_data-json-text.cjs");
const require_agent = require("./_run-steps-agent.cjs");
const require_suggest = require("./_system-suggest.cjs");
const require_remaining = require("./_run-approvals-remaining.cjs");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_locations = require("./_run-ledger-locations.cjs");
const require_run = require("./_run-ledger-run.cjs");
const require_resolve = require("./_run-tools-resolve.cjs");
function parseAmendments(pairs) {
	const entries = pairs?.map((pair) => {
		const [, field, value] = /^([^=]+?)\s*=\s*(.*)$/s.exec(pair) ?? [];
		if (!field) throw new require_base.UserError(`Write --amend FIELD=VALUE; "${pair}" has no "=".`);
		return [field, value];
	});
	return entries && Object.fromEntries(entries);
}
async function prepareAmendment(context, approval, changes, by) {
	const { run } = context;
	const { frame, vertex, address } = approval;
	const declared = require_agent.amendableFields(approval.step);
	const fields = Object.keys(changes).map((name) => {
		const [field, rival] = declared.filter((each) => each === name || each.endsWith(`.${name}`));
		if (field && !rival) return {
			field,
			text: changes[name] ?? ""
		};
		const hint = require_suggest.suggest(name, declared) || "The SOP declares none: see \"amend\" in its approval policy.";
		throw new require_base.UserError(`"${name}" cannot be amended at "${address}". ${hint}`);
	});
	const [id = "", another] = new Set(fields.map(({ field }) => require_agent.stepOfField(field)));
	if (another) throw new require_base.UserError(`Amend "${id}" first and "${another}" afterwards, since one may follow from the other.`);
	const exit = vertex.exits.find(({ kind, to }) => kind === "amend" && to?.step.id === id);
	const writer = exit?.to && frame.tasks.get(exit.to);
	const result = frame.results.get(id);
	if (!writer?.sha256 || !result || !exit) throw new require_base.UserError(`"${id}" wrote nothing in this run, so there is nothing to amend.`);
	const data = structuredClone(require_agent.readArtifact(run, result).data);
	for (const { field, text } of fields) rewrite(data, field, text);
	const disputes = require_artifact.disputesIn(require_agent.readArtifact(run, result).trace);
	const checked = await require_advance.checkOutput(context, writer, {
		data,
		trace: disputes,
		by
	});
	if (!checked.ok) {
		const { message, unchecked } = checked.failure;
		throw new require_base.UserError(`The gates of "${id}" did not pass the amendment, so nothing changed.\n${message}`, unchecked ? require_base.Exit.unchecked : require_base.Exit.failed);
	}
	return () => {
		run.record({
			type: "left",
			at: address,
			exit: exit.index
		});
		require_advance.writeOutput(run, frame.tasks.get(writer.vertex) ?? writer, checked.output);
	};
}
function memberNamed(owner, key) {
	return require_json.member(owner, Array.isArray(owner) ? Number(key) : key);
}
function rewrite(data, field, text) {
	const keys = field.split(".").slice(1);
	const last = keys.pop() ?? "";
	const owner = keys.reduce(memberNamed, data);
	if (typeof owner !== "object" || owner === null) throw new require_base.UserError(`The result has no place for ${field}.`);
	const old = memberNamed(owner, last);
	if (text.includes("[REDACTED]")) throw new require_base.UserError(`Part of ${field} is hidden as a secret. Type its whole value in place of [REDACTED].`);
	const value = typeof old === "string" && !require_gaps.isGap(old) ? text : require_json_text.parseTyped(text, field);
	Object.defineProperty(owner, last, {
		value,
		enumerable: true,
		writable: true,
		configurable: true
	});
}
async function failureOnCopy({ run, config }, signal, act) {
	const folder = (0, node_fs.realpathSync)((0, node_fs.mkdtempSync)((0, node_path.join)((0, node_os.tmpdir)(), "sopkit-trial-")));
	let copy;
	try {
		run.flush();
		const filter = (path) => path !== require_locations.lockOf(run.dir);
		(0, node_fs.cpSync)(run.dir, (0, node_path.join)(folder, run.id), {
			recursive: true,
			filter,
			mode: node_fs.constants.COPYFILE_FICLONE
		});
		copy = new require_run.Run((0, node_path.join)(folder, run.id), void 0, run.root);
		const done = new Set(require_draft.standingResults(copy).map(({ step }) => step));
		const executor = new require_advance.Executor(copy, config, {
			signal,
			holds: (task) => !mayRunInTrial(executor.context, task, done)
		});
		await act(executor);
		if (!copy.state.ended) await executor.drive();
		return copy.state.ended?.failure;
	} finally {
		copy?.close();
		(0, node_fs.rmSync)(folder, {
			recursive: true,
			force: true
		});
	}
}
function mayRunInTrial({ run, config }, { step, frame, mutates }, done) {
	if (mutates || step.tool === "wait" || step.agent && require_agent.roleOf(config, step).command) return false;
	if (done.has(step)) return true;
	if (step.cmd || step.mcp || step.gates?.some((gate) => typeof gate === "object" && gate.cmd)) return false;
	const tool = step.tool && require_resolve.resolveTool(step.tool, {
		root: run.root,
		sopDir: require_agent.sopDirOf(run, frame)
	});
	return !tool || tool.ok && tool.value.kind === "builtin";
}
const MOVED_ON = "The run has moved on since you saw it. Look at it again first.";
const HURRIED_TRIAL_MS = 12e3;
function localPerson(channel) {
	return {
		name: process.env.USER || process.env.USERNAME || (0, node_os.userInfo)().username,
		channel
	};
}
async function decide(dir, verdict, options = {}) {
	let outcome = "";
	return {
		manifest: await require_advance.withRun(dir, options, async (executor) => {
			const { run } = executor.context;
			if (run.state.start.rehearsal) throw new require_base.UserError(`Run ${run.id} is a rehearsal, so nobody can decide it.`);
			if (verdict.decision === "changes" && !verdict.note?.trim()) throw new require_base.UserError("Say what should change.");
			require_advance.catchUp(executor.context);
			const isOnStep = !run.state.ended;
			outcome = isOnStep ? await decideStep(executor, waitingTask(run, verdict), verdict, options) : decideEnded(run, verdict);
			if (!run.state.ended) await executor.drive();
			if (isOnStep && verdict.decision === "approve") outcome = `${outcome} ${require_remaining.describeRemaining(run)}`.trim();
		}),
		outcome
	};
}
function record(run, { by, note, decision }, more) {
	run.record({
		type: "decided",
		decision,
		by,
		...note && { note: require_redact.redact(note) },
		...more
	});
}
function checkSubject({ subject: shown }, subject) {
	if (shown !== void 0 && shown !== subject) throw new require_base.UserError(MOVED_ON);
}
function decideEnded(run, verdict) {
	const { ended, name } = run.state;
	const { decision, step, amend } = verdict;
	if (ended?.failure?.spent && decision === "approve" && !amend && verdict.by.channel !== "signature") {
		run.record({
			type: "released",
			by: verdict.by.name
		});
		run.record({ type: "resumed" });
		return `Allowed more attempts at "${ended.failure.step}". Nothing is approved by this.`;
	}
	if (ended?.approvals && decision === "approve" && !step && !amend && verdict.subject === void 0) return "The run is already approved, by an approval that had seen its final result. Nothing more was recorded.";
	if (!ended || name !== "OK_FOR_REVIEW") throw new require_base.UserError(`Run ${run.id} is ${name}, so there is nothing to decide. ${ended?.reason ?? ""}`.trim());
	if (step || amend || decision === "changes" || verdict.by.channel === "signature") throw new require_base.UserError(`Run ${run.id} has finished, and no step waits. Approve or reject its DRAFT as it is, or start a new run.`);
	checkSubject(verdict, ended.hash);
	record(run, verdict, { subject: ended.hash });
	return decision === "approve" ? "Approved the DRAFT." : "Rejected the DRAFT.";
}
function waitingTask({ id, state }, { step }) {
	const open = [...state.waiting].filter(({ asked }) => asked?.for !== "answer");
	const [task, rival] = open.filter(({ address }) => step === void 0 || address === step);
	if (task && !rival) return task;
	if (open.length === 0) throw new require_base.UserError(`Run ${id} is ${state.name}, and nothing in it waits for a decision. \`sopkit cancel\` stops it.`);
	throw new require_base.UserError(`One decision settles one step. Add --step with one of: ${open.map(({ address }) => address).join(", ")}.`);
}
async function decideStep(executor, task, given, options = {}) {
	const { context } = executor;
	const { run } = context;
	const at = task.address;
	const subject = task.asked?.hash ?? "";
	checkSubject(given, subject);
	const signed = require_draft.wantsSignature(context, task);
	if (!signed && given.by.channel === "signature") throw new require_base.UserError(`"${at}" names no approvers, so it takes no signature.`);
	const vote = signed ? require_draft.identify(context, task, {
		decision: given.amend ? "amend" : given.decision,
		at,
		subject
	}, given.signature) : void 0;
	const verdict = vote ? {
		...given,
		by: {
			name: vote.by,
			channel: "signature"
		}
	} : given;
	if (verdict.decision === "reject") {
		record(run, verdict, {
			at,
			subject
		});
		require_advance.endRun(run, "REJECTED", { reason: require_redact.redact(require_manifest.describeRejection({
			...verdict,
			at
		})) });
		return `Rejected "${at}", which ends the run.`;
	}
	if (verdict.decision === "changes") {
		const exit = task.asked?.for === "approval" ? require_draft.failureExitOf(task) : void 0;
		if (!exit) throw new require_base.UserError(`"${at}" has nowhere to send the work back to. Approve or reject it. An SOP allows this with on_failure: { goto: STEP, max_revisits: N } on an approval.`);
		const stuck = require_advance.whyStuck(run, task, exit, verdict.note);
		if (stuck) throw new require_base.UserError(`Sending "${at}" back would fail the run, so nothing changed. ${stuck} Approve or reject it.`);
		record(run, verdict, {
			at,
			subject
		});
		require_advance.takeExit(run, task, exit, verdict.note);
		return `Requested changes at "${at}".`;
	}
	if (verdict.amend) {
		const { amend } = verdict;
		const amendIn = (each) => amendStep(each, each.context.run.state.tasks.get(at) ?? task, verdict, amend, signed);
		await requireSuccess(executor, amendIn, options);
		return amendIn(executor);
	}
	const voters = vote ? require_draft.castVote(context, task, vote) : [verdict.by.name];
	if (!voters) return `Recorded the signature of ${verdict.by.name}. "${at}" needs more.`;
	record(run, verdict, {
		at,
		subject,
		by: {
			...verdict.by,
			name: voters.join(", ")
		}
	});
	if (task.asked?.for !== "approval") return `Allowed "${at}" to run.`;
	require_advance.writeOutput(run, task, {
		schema: "approval@1",
		data: {
			approved: true,
			by: voters,
			note: verdict.note ?? null
		},
		trace: []
	});
	return `Approved "${at}".`;
}
async function requireSuccess({ context }, amend, { startNothing }) {
	const failure = await failureOnCopy(context, startNothing ? AbortSignal.timeout(HURRIED_TRIAL_MS) : context.signal, amend);
	if (!failure) return;
	throw new require_base.UserError(`With this amendment "${failure.step}" ${failure.unchecked ? "could not be checked" : "would fail"}, so nothing changed.\n${failure.message}`, failure.unchecked ? require_base.Exit.unchecked : require_base.Exit.failed);
}
async function amendStep(executor, task, verdict, changes, signed) {
	const { run } = executor.context;
	const { state } = run;
	const at = task.address;
	const apply = await prepareAmendment(executor.context, task, changes, verdict.by.name);
	const fields = Object.keys(changes).join(", ");
	record(run, verdict, {
		at,
		subject: task.asked?.hash ?? "",
		decision: "amend",
		note: require_redact.redact([fields, verdict.note].filter(Boolean).join(": "))
	});
	apply();
	const seen = state.results.length;
	await executor.drive();
	const again = state.tasks.get(at);
	if (signed || state.ended || state.results.length > seen || again?.status !== "waiting") return `Amended ${fields}. That is no approval: what follows from it is new.`;
	return `Amended ${fields}. ${await decideStep(executor, again, {
		...verdict,
		amend: void 0,
		subject: void 0
	})}`;
}
Object.defineProperty(exports, "decide", {
	enumerable: true,
	get: function() {
		return decide;
	}
});
Object.defineProperty(exports, "localPerson", {
	enumerable: true,
	get: function() {
		return localPerson;
	}
});
Object.defineProperty(exports, "parseAmendments", {
	enumerable: true,
	get: function() {
		return parseAmendments;
	}
});
