// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_paths = require("./_config-paths.cjs");
const require_errors = require("./_system-errors.cjs");
async function recordDecision({ command, args, cwd, isAttended }) {
	if (command !== "sop-accept" && command !== "sop-approve" && command !== "sop-reject") return {};
	if (!isAttended) return { block: `sopkit: /${command} needs a person, and this session is unattended. Nothing was recorded.` };
	try {
		const text = command === "sop-accept" ? await acceptFindings(cwd, args) : await (await Promise.resolve().then(() => require("./_hooks-run-decisions.cjs"))).decideRun(command, args, require_paths.findProjectRoot(cwd));
		return {
			message: `sopkit: ${text}`,
			context: `sopkit recorded the user's /${command}:\n${text}`
		};
	} catch (error) {
		if (error instanceof require_errors.UserError) return { block: `sopkit: ${error.message}` };
		throw error;
	}
}
async function acceptFindings(cwd, args) {
	const [{ accept }, { requireGate }] = await Promise.all([Promise.resolve().then(() => require("./_verify-accept.cjs")).then((n) => n.accept_exports), Promise.resolve().then(() => require("./_verify-by-hand.cjs")).then((n) => n.by_hand_exports)]);
	return (await accept(requireGate(cwd), { record: args.split(/\s+/).includes("--record") })).text;
}
exports.recordDecision = recordDecision;
