// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_fs = require("node:fs");
let node_os = require("node:os");
let node_path = require("node:path");
const require_config = require("./_config-config.cjs");
const require_base = require("./_verify-tree-stat.cjs");
const require_policy = require("./_config-policy.cjs");
const require_git = require("./_system-git.cjs");
const require_accepted_file = require("./_verify-accepted-file.cjs");
const require_origin = require("./_verify-turn-origin.cjs");
const require_gate = require("./_verify-gate.cjs");
const require_by_hand = require("./_verify-by-hand.cjs");
const require_state = require("./_verify-state-state.cjs");
const require_policy$1 = require("./_verify-rules-policy.cjs");
const require_snapshot = require("./_verify-tree-snapshot.cjs");
async function verifyBranch(start, ref, onProgress) {
	const commit = require_git.git(start, [
		"rev-parse",
		"--verify",
		"--quiet",
		"--end-of-options",
		`${ref}^{commit}`
	]);
	const fork = commit && require_git.git(start, [
		"merge-base",
		commit,
		"HEAD"
	]);
	if (!fork) {
		const problem = commit ? `HEAD shares no history with "${ref}"` : `"${ref}" is not a commit here`;
		throw new require_base.UserError(`${problem}. In CI, fetch the whole history (fetch-depth: 0).`, require_base.Exit.unchecked);
	}
	const policyAt = (folder) => {
		const bytes = require_git.gitBytes(folder, [
			"cat-file",
			"blob",
			`${commit}:./${require_base.CONFIG_FILE}`
		]);
		return bytes && require_base.decode(bytes);
	};
	const root = require_base.findUp(start, (folder) => policyAt(folder) !== void 0) ?? require_base.findUp(start, (folder) => require_policy.readPolicyFile(folder) !== void 0);
	if (!root) throw new require_base.UserError(`There is no ${require_base.CONFIG_FILE} at "${ref}" or here. Run \`sopkit bootstrap\` and commit it.`, require_base.Exit.unchecked);
	const config = require_config.parseConfig(policyAt(root) ?? require_policy.readPolicyFile(root) ?? "{}");
	const folder = (0, node_fs.mkdtempSync)((0, node_path.join)((0, node_os.tmpdir)(), "sopkit-"));
	try {
		return await require_gate.withGate(root, config, {
			folder: (0, node_path.join)(folder, "state"),
			onProgress
		}, async (gate) => {
			const now = require_snapshot.takeSnapshot(gate.store);
			const tree = require_origin.treeAtCommit(root, now.tree, fork);
			const assessment = await require_origin.assess(gate, {
				tree,
				reference: void 0,
				at: 0,
				isBranch: true
			}, now, { all: true });
			const [older, listed] = [tree, now.tree].map((side) => require_accepted_file.parseAcceptances(gate.store.text(side, require_policy$1.ACCEPTED_FILE)));
			const added = listed?.filter((entry) => !older?.some(({ id, reason }) => id === entry.id && reason === entry.reason)) ?? [];
			const entryFor = (finding) => require_state.isFailure(finding) ? void 0 : added.find(({ id }) => id === require_accepted_file.acceptanceOf(finding, "").id);
			const findings = assessment.findings.filter((finding) => !entryFor(finding));
			const accepted = assessment.findings.flatMap((finding) => {
				const entry = entryFor(finding);
				return entry ? [{
					...entry,
					finding: finding.summary
				}] : [];
			});
			return {
				...require_by_hand.outcomeOf(gate, {
					...assessment,
					findings
				}),
				base: fork,
				folder: require_git.git(root, ["rev-parse", "--show-prefix"]) ?? "",
				accepted
			};
		});
	} finally {
		require_base.removeFolder(folder);
	}
}
exports.verifyBranch = verifyBranch;
