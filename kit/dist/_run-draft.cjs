// Generated from kit/src by `npm run bundle`. Do not edit.
let node_path = require("node:path");
const require_gaps = require("./_data-gaps.cjs");
const require_json = require("./_data-json.cjs");
const require_redact = require("./_system-redact.cjs");
const require_text = require("./_system-text.cjs");
let node_fs = require("node:fs");
const require_files = require("./_system-files.cjs");
const require_hash = require("./_system-hash.cjs");
const require_errors = require("./_system-errors.cjs");
const require_locations = require("./_run-ledger-locations.cjs");
const require_agent = require("./_run-steps-agent.cjs");
let node_os = require("node:os");
const require_run_files = require("./_run-tools-run-files.cjs");
const require_line_file = require("./_run-ledger-line-file.cjs");
const DEFAULT_CONCURRENCY = 8;
function concurrencyOf({ step, mutates }) {
	return step.concurrency ?? (mutates ? 1 : DEFAULT_CONCURRENCY);
}
function statusToResume({ skipped, sha256, map, inner }) {
	if (skipped || sha256) return skipped ? "skipped" : "written";
	return map && map.done < map.count || inner && !inner.walk.complete ? "open" : "ready";
}
function* subtree(task) {
	yield task;
	for (const inner of task.map?.tasks ?? task.inner?.tasks.values() ?? []) yield* subtree(inner);
}
function finalResult({ graph, results, written }) {
	const current = (graph.parallel ? graph.vertices.toSorted((a, b) => a.rank - b.rank).map(({ step }) => step.id) : written).flatMap((id) => results.get(id) ?? []).filter(({ archived }) => !archived);
	return current.findLast(({ step }) => !step.approval) ?? current.at(-1);
}
const NAMESPACE = "sopkit";
function statementOf(runId, { decision, at, subject }) {
	return `sopkit ${decision}\nrun: ${runId}\nstep: ${at}\nsubject: ${subject}\n`;
}
function sign(statement, keyFile) {
	const { status, stdout, stderr } = sshKeygen([
		"sign",
		"-n",
		NAMESPACE,
		"-f",
		keyFile
	], statement);
	if (status !== 0) throw new require_errors.UserError(`ssh-keygen could not sign with ${keyFile}: ${stderr.trim()}`);
	return stdout;
}
function isSignedBy(key, statement, signature) {
	const folder = (0, node_fs.mkdtempSync)((0, node_path.join)((0, node_os.tmpdir)(), "sopkit-signature-"));
	const [signers, signed] = [(0, node_path.join)(folder, "signers"), (0, node_path.join)(folder, "signature")];
	try {
		(0, node_fs.writeFileSync)(signers, `approver ${key}\n`);
		(0, node_fs.writeFileSync)(signed, signature.replaceAll("\r", ""));
		return sshKeygen([
			"verify",
			"-n",
			NAMESPACE,
			"-I",
			"approver",
			"-f",
			signers,
			"-s",
			signed
		], statement).status === 0;
	} finally {
		(0, node_fs.rmSync)(folder, {
			recursive: true,
			force: true
		});
	}
}
function sshKeygen(args, input) {
	const { spawnSync } = process.getBuiltinModule("node:child_process");
	const result = spawnSync("ssh-keygen", ["-Y", ...args], {
		input,
		encoding: "utf8"
	});
	if (result.status !== null) return result;
	throw new require_errors.UserError("Signed approvals need ssh-keygen, from OpenSSH 8.1 or later. Install it.", require_errors.Exit.unchecked);
}
function wantsSignature({ config }, { step, asked }) {
	return asked?.for === "approval" && require_agent.needsSignatures(require_agent.policyOf(step, config));
}
function identify({ run, config }, task, ballot, signature) {
	const signers = require_agent.signersOf(require_agent.policyOf(task.step, config), config, task.asked?.escalated === true);
	if (!signature) {
		const command = `sopkit ${ballot.decision === "approve" ? "approve" : "reject"} ${require_locations.handleOf(run)} --key ~/.ssh/id_ed25519`;
		throw new require_errors.UserError(`"${task.address}" needs an SSH signature from: ${signers.join(", ")}. In your own terminal, run \`${command}\`.`);
	}
	const statement = statementOf(run.id, ballot);
	for (const by of signers) {
		const key = require_agent.keysOf(by, config).find((each) => isSignedBy(each, statement, signature));
		if (key) return {
			by,
			key,
			signature
		};
	}
	throw new require_errors.UserError(`That signature is not by one of ${signers.join(", ")}, or is not for this decision on this draft.`);
}
function castVote({ run, config }, task, vote) {
	const policy = require_agent.policyOf(task.step, config);
	const signers = require_agent.signersOf(policy, config, task.asked?.escalated === true);
	const standing = (task.asked?.votes ?? []).filter(({ by, key }) => signers.includes(by) && require_agent.keysOf(by, config).includes(key));
	const quorum = policy.quorum ?? 1;
	if (standing.some(({ by, key }) => by === vote.by || key === vote.key)) throw new require_errors.UserError(`${vote.by} has already signed "${task.address}". It has ${standing.length} of ${quorum} signatures.`);
	run.record({
		type: "voted",
		at: task.address,
		...vote
	});
	return standing.length + 1 >= quorum ? [...standing, vote].map(({ by }) => by) : void 0;
}
function findFalseVotes(run) {
	const subjects = new Map();
	return run.log.entries.flatMap((entry) => {
		if (entry.type === "asked") subjects.set(entry.at, entry.hash);
		if (entry.type !== "voted") return [];
		const statement = statementOf(run.id, {
			decision: "approve",
			at: entry.at,
			subject: subjects.get(entry.at) ?? ""
		});
		return isSignedBy(entry.key, statement, entry.signature) ? [] : [`The signature of ${entry.by} on "${entry.at}" is false.`];
	});
}
const VALUES_FILE = "values.jsonl";
var ValueStore = class {
	file;
	#texts;
	#shared = new Map();
	#relocate;
	constructor(runDir, relocate) {
		this.#relocate = relocate;
		this.file = new require_line_file.LineFile((0, node_path.join)(runDir, VALUES_FILE));
		this.#texts = new Map(this.file.read().map((text) => [require_hash.sha256(text), text]));
	}
	put(value) {
		const text = JSON.stringify(value ?? null);
		const ref = require_hash.sha256(text);
		if (!this.#texts.has(ref)) this.file.append(text);
		this.#texts.set(ref, text);
		return ref;
	}
	has(ref) {
		return this.#texts.has(ref);
	}
	get(ref) {
		const text = this.#texts.get(ref);
		if (text === void 0) throw new require_errors.UserError(`This run was tampered with: ${VALUES_FILE} has lost a value.`);
		if (!this.#shared.has(ref)) this.#shared.set(ref, JSON.parse(this.#relocate(text)));
		return this.#shared.get(ref);
	}
};
const APPROVALS_FOLDER = "approvals";
function snapshotFiles(run) {
	const folder = require_run_files.filesFolder(run.dir);
	if (!(0, node_fs.existsSync)(folder)) return void 0;
	const digests = (0, node_fs.readdirSync)(folder, {
		recursive: true,
		encoding: "utf8"
	}).sort().flatMap((name) => {
		const bytes = require_files.readBytesIfPresent((0, node_path.join)(folder, name));
		return bytes ? [[require_files.relativePosix(run.dir, (0, node_path.join)(folder, name)), require_hash.sha256(bytes)]] : [];
	});
	return run.values.put(Object.fromEntries(digests));
}
function filesOf({ state, values }) {
	return state.files && values.has(state.files) ? values.get(state.files) : {};
}
function findTampering(run) {
	const { dir, log, state, artifacts, values } = run;
	if (log.brokenAtLine) return [`${require_locations.LOG_FILE} was edited at line ${log.brokenAtLine}.`];
	const manifest = require_files.tryParseJson(require_files.readTextIfPresent((0, node_path.join)(dir, require_locations.MANIFEST_FILE)));
	const head = require_json.member(manifest, "log_head");
	if (head !== void 0 && !log.entries.some(({ hash }) => hash === head)) return [`${require_locations.LOG_FILE} was cut short or rewritten.`];
	return [...[
		...changedFiles(dir, {
			...state.start.pinned,
			...filesOf(run)
		}),
		...state.results.filter((result) => !artifacts.isIntact(result)).map(require_agent.artifactName),
		...log.entries.flatMap(refsOf).every((ref) => values.has(ref)) ? [] : [VALUES_FILE],
		...head === log.head && require_json.member(manifest, "state") !== state.name ? [require_locations.MANIFEST_FILE] : [],
		...forgedApprovals(run)
	].map((name) => `${name} was ${(0, node_fs.existsSync)((0, node_path.join)(dir, name)) ? "edited" : "deleted"}.`), ...findFalseVotes(run)];
}
function findDrift({ root, state }) {
	return changedFiles(root, state.start.sources).map((name) => `${name} has changed; this run uses its pinned copy.`);
}
function approvalRecord(run, index) {
	return [`${APPROVALS_FOLDER}/${index + 1}.json`, `${JSON.stringify(run.state.decisions[index], null, 2)}\n`];
}
function forgedApprovals(run) {
	const folder = (0, node_path.join)(run.dir, APPROVALS_FOLDER);
	const genuine = new Map(run.state.decisions.map((_, index) => approvalRecord(run, index)));
	return ((0, node_fs.existsSync)(folder) ? (0, node_fs.readdirSync)(folder) : []).filter((name) => name.endsWith(".json")).map((name) => `${APPROVALS_FOLDER}/${name}`).filter((name) => require_files.readTextIfPresent((0, node_path.join)(run.dir, name)) !== genuine.get(name));
}
function changedFiles(base, digests) {
	return Object.keys(digests).filter((name) => {
		const bytes = require_files.readBytesIfPresent((0, node_path.resolve)(base, name));
		return !bytes || require_hash.sha256(bytes) !== digests[name];
	});
}
function refsOf(entry) {
	if (entry.type === "wrote") return /\.\d+$/.test(entry.at) ? [entry.sha256] : [];
	return [
		"items",
		"inputs",
		"input",
		"feedback",
		"files"
	].flatMap((key) => require_json.member(entry, key) ?? []);
}
const SHOWN_CHARACTERS = 6e3;
const SHOWN_GAPS = 100;
function standingResults({ state }) {
	return state.results.filter(({ archived, step }) => !archived && !step.approval);
}
function draftOf(run) {
	const { state, artifacts } = run;
	const standing = standingResults(run);
	const shown = state.ended ? finalResult(state.main) : standing.at(-1);
	const read = standing.flatMap((result) => {
		const artifact = artifacts.read(result);
		return artifact ? [{
			...artifact,
			step: result.address
		}] : [];
	});
	const gaps = read.flatMap(({ step, data }) => require_gaps.findGaps(data).map(({ keys: _, ...gap }) => ({
		step,
		...gap
	})));
	return {
		step: shown?.address ?? null,
		artifact: shown ? artifacts.pathOf(shown) : null,
		text: shown ? showData(artifacts.read(shown)?.data) : "",
		files: Object.keys(filesOf(run)).filter((name) => !/\.(in|out)\.json$/.test(name)).map((name) => (0, node_path.join)(run.dir, name)),
		sources: Object.entries(state.start.sources).map(([file, sha256]) => ({
			file,
			sha256
		})),
		traced: read.flatMap(({ trace }) => trace).reduce((count, { path, unlisted = 0 }) => count + (path === void 0 ? 0 : 1 + unlisted), 0),
		gaps: gaps.slice(0, SHOWN_GAPS).map((gap) => ({
			...gap,
			text: require_redact.redact(require_text.clip(gap.text, 200))
		})),
		gap_count: gaps.length
	};
}
function showData(data, characters = SHOWN_CHARACTERS) {
	const value = typeof require_json.member(data, "text") === "string" && Object.keys(data).every((key) => ["text", "file"].includes(key)) ? require_json.member(data, "text") : data;
	const text = typeof value === "string" ? value.trimEnd() : JSON.stringify(value, null, 2) ?? "";
	return require_text.clip(require_redact.redact(text.slice(0, characters + 1e3)), characters);
}
Object.defineProperty(exports, "ValueStore", {
	enumerable: true,
	get: function() {
		return ValueStore;
	}
});
Object.defineProperty(exports, "approvalRecord", {
	enumerable: true,
	get: function() {
		return approvalRecord;
	}
});
Object.defineProperty(exports, "castVote", {
	enumerable: true,
	get: function() {
		return castVote;
	}
});
Object.defineProperty(exports, "concurrencyOf", {
	enumerable: true,
	get: function() {
		return concurrencyOf;
	}
});
Object.defineProperty(exports, "draftOf", {
	enumerable: true,
	get: function() {
		return draftOf;
	}
});
Object.defineProperty(exports, "filesOf", {
	enumerable: true,
	get: function() {
		return filesOf;
	}
});
Object.defineProperty(exports, "finalResult", {
	enumerable: true,
	get: function() {
		return finalResult;
	}
});
Object.defineProperty(exports, "findDrift", {
	enumerable: true,
	get: function() {
		return findDrift;
	}
});
Object.defineProperty(exports, "findTampering", {
	enumerable: true,
	get: function() {
		return findTampering;
	}
});
Object.defineProperty(exports, "identify", {
	enumerable: true,
	get: function() {
		return identify;
	}
});
Object.defineProperty(exports, "showData", {
	enumerable: true,
	get: function() {
		return showData;
	}
});
Object.defineProperty(exports, "sign", {
	enumerable: true,
	get: function() {
		return sign;
	}
});
Object.defineProperty(exports, "snapshotFiles", {
	enumerable: true,
	get: function() {
		return snapshotFiles;
	}
});
Object.defineProperty(exports, "standingResults", {
	enumerable: true,
	get: function() {
		return standingResults;
	}
});
Object.defineProperty(exports, "statementOf", {
	enumerable: true,
	get: function() {
		return statementOf;
	}
});
Object.defineProperty(exports, "statusToResume", {
	enumerable: true,
	get: function() {
		return statusToResume;
	}
});
Object.defineProperty(exports, "subtree", {
	enumerable: true,
	get: function() {
		return subtree;
	}
});
Object.defineProperty(exports, "wantsSignature", {
	enumerable: true,
	get: function() {
		return wantsSignature;
	}
});
