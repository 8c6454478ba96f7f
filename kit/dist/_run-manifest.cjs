// Generated from kit/src by `npm run bundle`. Do not edit.
let node_path = require("node:path");
const require_agent = require("./_run-steps-agent.cjs");
const require_mermaid = require("./_flow-mermaid.cjs");
const require_draft = require("./_run-draft.cjs");
const require_topology = require("./_flow-topology.cjs");
const require_errors = require("./_system-errors.cjs");
const require_redact = require("./_system-redact.cjs");
const require_text = require("./_system-text.cjs");
const require_budget = require("./_loop-budget.cjs");
const require_hash = require("./_system-hash.cjs");
const require_locations = require("./_run-ledger-locations.cjs");
const require_json = require("./_data-json.cjs");
const require_files = require("./_system-files.cjs");
const require_run_files = require("./_run-tools-run-files.cjs");
function findStall(signatures, window) {
	const newest = signatures.at(-1);
	if (window <= 0 || newest === void 0) return void 0;
	if (signatures.length >= window && signatures.slice(-window).every((one) => one === newest)) return "idle";
	return signatures.at(-3) === newest && signatures.at(-2) !== newest ? "thrash" : void 0;
}
function describeStall(stall) {
	return stall === "idle" ? "the same result came back again" : "it is going back and forth between two results";
}
const INCIDENTALS = [
	[/\b\d{4}-\d\d-\d\d[T ]\d\d:\d\d(?::\d\d(?:[.,]\d+)?)?(?:Z|[+-]\d\d:?\d\d)?/g, "<time>"],
	[/\b\d\d?:\d\d:\d\d(?:[.,]\d+)?\b/g, "<time>"],
	[/\b1[7-9]\d{8}(?:\d{3}|\.\d+)?\b/g, "<time>"],
	[/\b\d+(?:\.\d+)? ?(?:ms|µs|ns|s|seconds?)\b/g, "<duration>"],
	[/(?<![\w.])(?:file:\/\/|[A-Za-z]:)?(?:[\\/][^\s\\/:"'`,)]+){2,}/g, "<path>"],
	[/\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b|\b0x[\da-f]{6,}\b|\bpid[ =:]+\d+/gi, "<id>"],
	[/\s+/g, " "]
];
function essenceOf(failure) {
	return INCIDENTALS.reduce((text, [pattern, mark]) => text.replace(pattern, mark), failure).trim();
}
function failureOf(task, message, more = {}) {
	return {
		step: task.address,
		gate_type: null,
		message: require_redact.redact(message),
		artifact: null,
		...more
	};
}
function failTask(run, task, failure) {
	const at = task.address;
	if (failure.spent || failure.unchecked) run.record({
		type: "failed",
		at,
		failure
	});
	else if (!failure.fatal && hasRetryLeft(task)) run.record({
		type: "failed",
		at,
		failure,
		retry: true
	});
	else {
		const signature = signatureOf(failure);
		run.record({
			type: "failed",
			at,
			signature,
			failure: {
				...failure,
				...spentBy(run, task, failure, signature)
			}
		});
	}
}
function refuseAnswer(run, task, failure, answer) {
	const signature = signatureOf(failure, answer);
	const spent = spentBy(run, task, failure, signature);
	const mayNotRepeat = task.mutates && task.status === "running";
	run.record({
		type: "refused",
		at: task.address,
		failure,
		signature
	});
	if (spent || mayNotRepeat) run.record({
		type: "failed",
		at: task.address,
		failure: {
			...failure,
			...spent && {
				...spent,
				lasting: true
			}
		}
	});
}
function capOf(run, { step }) {
	return (step.agent ? step.retry : void 0) ?? run.state.start.max_fix_retries;
}
function signatureOf({ gate_type, message }, answer = "") {
	return require_hash.shortHash(`${gate_type} ${essenceOf(message)} ${answer.length < 1e5 ? essenceOf(answer) : answer}`);
}
function spentBy(run, task, { message }, signature) {
	const earlier = run.state.strikes.get(task.address) ?? [];
	const stall = findStall([...earlier, signature], run.state.start.stall_window);
	if (stall) return {
		spent: stall,
		message: `${message}\nStalled: ${describeStall(stall)}.`
	};
	const cap = capOf(run, task);
	if (require_budget.mayRetry(earlier.length, cap)) return void 0;
	return {
		spent: "exhausted",
		message: `${message}\nThe cap of ${require_text.plural(cap, "fix retry", "fix retries")} is spent.`
	};
}
function hasRetryLeft(task) {
	if (task.map || task.retries >= (task.step.retry ?? 0)) return false;
	return ![...require_draft.subtree(task)].some(({ mutates }) => mutates);
}
function failureExitOf({ vertex, item }) {
	return item === void 0 ? vertex.exits.find(({ kind }) => kind === "failure") : void 0;
}
function handlerAround(task) {
	let around = task.failure?.fatal ? void 0 : task.parent;
	while (around && !hasRetryLeft(around) && !failureExitOf(around)) around = around.parent;
	return around;
}
function redactField(name, text) {
	const label = `${require_redact.redact(name)}=`;
	return require_redact.redact(label + text).slice(label.length);
}
function secretsOf({ inputs, state, artifacts }) {
	let hide;
	return (text) => {
		hide ??= require_redact.whileHiding(void 0, () => hiderOf([inputs, ...state.results.map((result) => artifacts.read(result)?.data)]));
		return hide(text);
	};
}
function hiderOf(data) {
	const namesSecret = new Map();
	const secrets = new Map();
	require_json.eachLeaf(data, (leaf, path) => {
		const name = String(path.findLast((key) => typeof key === "string"));
		if (!namesSecret.has(name)) namesSecret.set(name, redactField(name, "anything") !== "anything");
		const text = String(leaf);
		const hidden = namesSecret.get(name) ? redactField(name, text) : text;
		if (hidden !== text) secrets.set(text, hidden);
	});
	if (secrets.size === 0) return (text) => text;
	const longestFirst = [...secrets.keys()].sort((a, b) => b.length - a.length);
	const pattern = new RegExp(longestFirst.map((text) => text.replace(/[^\w\s]/g, "\\$&")).join("|"), "g");
	return (text) => text.replace(pattern, (secret) => secrets.get(secret) ?? secret);
}
function saveOut(runDir, { out, cmd }, artifact, written) {
	const file = out && require_run_files.placeInRun(runDir, out);
	if (!file || file === written) return;
	const { data } = artifact;
	const saved = cmd && require_json.isRecord(data) && Array.isArray(data.command) ? {
		...artifact,
		data: {
			...data,
			command: asLine(data.command)
		}
	} : artifact;
	require_files.writeAtomic(file, `${JSON.stringify(saved, null, 2)}\n`);
}
function asLine(command) {
	if (command.length === 3 && command[0] === "sh" && command[1] === "-c") return command[2] ?? "";
	return command.map((word) => /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`).join(" ");
}
function outputPathOf(run, result) {
	const { out } = result.step;
	return out && !result.archived ? (0, node_path.resolve)(require_run_files.filesFolder(run.dir), out) : run.artifacts.pathOf(result);
}
const BANNERS = {
	RUNNING: "Not finished.",
	WAITING_AGENT: "Waiting for an answer.",
	WAITING_APPROVAL: "Waiting for a person.",
	OK_FOR_REVIEW: "DRAFT. It needs a person’s approval before it is used.",
	APPROVED: "Approved.",
	REJECTED: "Rejected. Do not use its output.",
	FAILED: "Failed. Do not use its output.",
	CANCELLED: "Cancelled. Do not use its output."
};
function manifestOf(run, tampered = []) {
	return require_redact.whileHiding(secretsOf(run), () => describe(run, tampered));
}
function describe(run, tampered) {
	const { state, log } = run;
	const { start, ended, main } = state;
	const name = stateNameOf(run, tampered);
	const waitingTasks = ended || tampered.length > 0 ? [] : [...state.waiting];
	const waiting = waitingTasks.flatMap((task) => waitOf(run, task) ?? []);
	const failure = ended ? ended.failure : waitingTasks.findLast((task) => task.asked?.for === "answer" && task.failure)?.failure;
	const isFinished = ended?.state === "OK_FOR_REVIEW";
	const final = isFinished ? require_draft.finalResult(main) : void 0;
	const hasDraft = tampered.length === 0 && (isFinished || waiting.some((wait) => wait.for !== "answer"));
	return {
		format: start.format,
		flow: main.flow.name,
		sop: main.file,
		run_id: run.id,
		run_dir: run.dir,
		handle: require_locations.handleOf(run),
		state: name,
		banner: tampered.length > 0 ? "Tampered with. Any approval is void." : BANNERS[name],
		human_review_required: name !== "APPROVED",
		started_at: start.time,
		updated_at: (log.entries.at(-1) ?? start).time,
		labels: start.labels ?? {},
		path_taken: state.pathTaken,
		steps: stepsOf(run),
		final_output: final ? outputPathOf(run, final) : null,
		waiting,
		...tampered.length === 0 && require_agent.isConversation(run.procedure) && { gathered: require_agent.gather(run) },
		failure: failure ? {
			...failure,
			artifact: failure.artifact && (0, node_path.join)(run.dir, failure.artifact)
		} : null,
		...failure && failureKeys(run, failure),
		reason: ended?.reason ?? (name === "REJECTED" ? state.decisions.at(-1)?.note : void 0) ?? null,
		draft: hasDraft ? require_draft.draftOf(run) : null,
		subject: isFinished ? ended.hash : null,
		approvals: state.decisions.map(({ type: _type, hash: _hash, ...decision }) => decision),
		tampered,
		drift: require_draft.findDrift(run),
		topology: require_topology.topologyOf(main.flow),
		max_fix_retries: start.max_fix_retries,
		log_head: log.head
	};
}
function stateNameOf({ state }, tampered) {
	return tampered.length > 0 && state.name === "APPROVED" ? "OK_FOR_REVIEW" : state.name;
}
function subjectOf({ state, subject, waiting }, step) {
	if (state === "OK_FOR_REVIEW" && subject) return { subject };
	const [wait, rival] = waiting.filter((each) => each.for !== "answer" && (step ?? each.step) === each.step);
	return wait && !rival ? {
		step: wait.step,
		subject: wait.subject
	} : {};
}
function exitCodeOf({ state, failure }) {
	if (state === "OK_FOR_REVIEW" || state === "APPROVED") return require_errors.Exit.done;
	if (state === "FAILED" && failure?.unchecked) return require_errors.Exit.unchecked;
	return state === "RUNNING" || state.startsWith("WAITING") ? require_errors.Exit.waiting : require_errors.Exit.failed;
}
function stepsOf(run) {
	const { state } = run;
	const isCurrent = (task) => task.item === void 0 ? task.frame.tasks.get(task.vertex) === task : task.status === "failed";
	return [...state.tasks.values()].filter(isCurrent).map((task) => {
		const { address, status, skipped, sha256, failure, frame, step } = task;
		const result = sha256 ? frame.results.get(step.id) : void 0;
		const failed = failure !== void 0 && (status === "failed" || status === "done" && !sha256);
		return {
			step: address,
			skill: address,
			status: failed ? "failed" : skipped ? "skipped" : status,
			ok: status === "done" && !failed,
			out: result ? outputPathOf(run, result) : null,
			error: failed ? require_text.clip(failure.message, 600) : null
		};
	});
}
function waitOf(run, task) {
	const { asked, address, step, vertex } = task;
	if (!asked) return void 0;
	const wait = {
		step: address,
		title: step.title,
		since: asked.time,
		deadline: asked.deadline ?? null
	};
	const input = run.values.get(asked.input);
	if (asked.for === "answer") return {
		for: "answer",
		...wait,
		role: typeof step.agent === "string" ? step.agent : null,
		...asked.person && {
			person: asked.person,
			evidence_file: require_agent.evidenceFileOf(run, task)
		},
		...require_agent.assignmentOf(run, task, input),
		attempts_left: Math.max(1, capOf(run, task) + 1 - (run.state.strikes.get(address)?.length ?? 0))
	};
	return {
		for: asked.for,
		...wait,
		instruction: step.instruction,
		action: require_mermaid.describeAction(step),
		shown: JSON.stringify(input) === "{}" ? "" : require_draft.showData(input),
		subject: asked.hash,
		signed_by: asked.votes.map(({ by }) => by),
		escalated: asked.escalated,
		can_request_changes: asked.for === "approval" && vertex.exits.some(({ kind }) => kind === "failure"),
		amendable: typeof step.approval === "object" ? step.approval.amend ?? [] : []
	};
}
function failureKeys({ state }, { step, message, spent }) {
	const strikes = state.strikes.get(step) ?? [];
	const stall = {
		stalled: true,
		stall_rounds: strikes.length,
		stall_window: state.start.stall_window
	};
	return {
		failed_step: step,
		error: require_text.clipStart(message, 1e3),
		fix_attempt: Math.max(1, strikes.length),
		...spent === "exhausted" && {
			fix_exhausted: true,
			attempts: strikes.length
		},
		...spent && spent !== "exhausted" && {
			...stall,
			stall_reason: spent,
			repeated_signature: strikes.at(-1)
		}
	};
}
Object.defineProperty(exports, "describeStall", {
	enumerable: true,
	get: function() {
		return describeStall;
	}
});
Object.defineProperty(exports, "essenceOf", {
	enumerable: true,
	get: function() {
		return essenceOf;
	}
});
Object.defineProperty(exports, "exitCodeOf", {
	enumerable: true,
	get: function() {
		return exitCodeOf;
	}
});
Object.defineProperty(exports, "failTask", {
	enumerable: true,
	get: function() {
		return failTask;
	}
});
Object.defineProperty(exports, "failureExitOf", {
	enumerable: true,
	get: function() {
		return failureExitOf;
	}
});
Object.defineProperty(exports, "failureOf", {
	enumerable: true,
	get: function() {
		return failureOf;
	}
});
Object.defineProperty(exports, "findStall", {
	enumerable: true,
	get: function() {
		return findStall;
	}
});
Object.defineProperty(exports, "handlerAround", {
	enumerable: true,
	get: function() {
		return handlerAround;
	}
});
Object.defineProperty(exports, "manifestOf", {
	enumerable: true,
	get: function() {
		return manifestOf;
	}
});
Object.defineProperty(exports, "redactField", {
	enumerable: true,
	get: function() {
		return redactField;
	}
});
Object.defineProperty(exports, "refuseAnswer", {
	enumerable: true,
	get: function() {
		return refuseAnswer;
	}
});
Object.defineProperty(exports, "saveOut", {
	enumerable: true,
	get: function() {
		return saveOut;
	}
});
Object.defineProperty(exports, "secretsOf", {
	enumerable: true,
	get: function() {
		return secretsOf;
	}
});
Object.defineProperty(exports, "stateNameOf", {
	enumerable: true,
	get: function() {
		return stateNameOf;
	}
});
Object.defineProperty(exports, "subjectOf", {
	enumerable: true,
	get: function() {
		return subjectOf;
	}
});
