// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_config = require("./_config-config.cjs");
const require_policy = require("./_config-policy.cjs");
const require_pending = require("./_run-pending.cjs");
const require_doctor = require("./_setup-doctor.cjs");
const require_kit = require("./_system-kit.cjs");
const require_text = require("./_system-text.cjs");
const require_state = require("./_verify-state-state.cjs");
async function greet(root) {
	const policy = require_policy.policyInForce(root);
	if (policy === void 0) return {};
	const missing = await require_doctor.missingDependencies(root, require_config.parseConfig(policy));
	const unverified = require_state.loadState(root).state.debts.map(({ finding }) => finding.summary);
	return {
		context: [
			"sopkit's regression gate is on. When you end a turn, it reruns the tests that your changes can affect. It blocks on a failing test, on a test that was removed, skipped or weakened, and on new code that no test runs.",
			`Check early with \`${require_kit.sopkitCommand()} verify\`. If the user asked for behaviour to change and tests had to follow, say why with \`explain "REASON"\` in place of \`verify\`.`,
			unverified.length > 0 && `Unverified from earlier turns: ${require_text.listSome(unverified, 3)}`,
			require_pending.pendingRunNotice(root),
			...missing.map((problem) => `Missing: ${problem}`)
		].filter(Boolean).join("\n"),
		message: missing.map((problem) => `sopkit: ${problem}`).join("\n") || void 0
	};
}
exports.greet = greet;
