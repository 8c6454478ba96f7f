// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_files = require("./_cards-files.cjs");
const require_write = require("./_cards-write.cjs");
const require_local_folder = require("./_config-local-folder.cjs");
const require_base = require("./_base.cjs");
const require_shell = require("./_system-shell.cjs");
function writeRunCard(run, { flow, sop, handle, failure, path_taken, stalled, updated_at }) {
	const step = require_write.code(failure?.step ?? "");
	const attempts = run.log.entries.flatMap((entry) => entry.type === "refused" || entry.type === "failed" ? [entry.failure] : []);
	const id = require_shell.shellWord(handle);
	const card = require_write.writeCard({
		state: "blocked",
		previous: "in_progress",
		mode: "durable",
		goal: `Take run ${require_write.code(handle)} of ${require_write.inline(flow)} (${require_write.code(sop)}) to its end.`,
		current: [`- It stopped at ${step} at ${updated_at}. What still fails:`, require_write.quoted(failure?.message ?? "")],
		done: [...[...new Set(path_taken)].slice(-20).map((each) => `- [x] ${require_write.code(each)}`), ...attempts.slice(-20).map(({ step: at, message, artifact }) => {
			const kept = artifact ? ` (kept as ${require_write.code(artifact)})` : "";
			return `- [ ] Tried ${require_write.code(at)}${kept}: ${require_write.inline(message)}`;
		})],
		changed: [],
		blocked: {
			reason: stalled ? `${step} stalled: trying again gave nothing new.` : `${step} spent its retries.`,
			owner: "the user",
			decision: `Mend the tool or the input, or allow more attempts with ${require_write.code(`/sop-approve ${id}`)}.`
		},
		verification: {
			command: require_write.code(`sopkit status ${id}`),
			result: "failed"
		},
		next: `Tell the user what failed at ${step}. Do not start a new run to get more attempts.`,
		resume: `sopkit resume ${id}`
	});
	require_local_folder.ensureLocalFolder(run.root);
	require_base.writeAtomic(require_files.runCardFile(run.root, run.id), card);
}
exports.writeRunCard = writeRunCard;
