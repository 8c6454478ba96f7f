// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_base = require("./_base.cjs");
const ACTIONS = {
	"sop-accept": acceptFindings,
	"sop-approve": (typed) => decideRun("sop-approve", typed),
	"sop-reject": (typed) => decideRun("sop-reject", typed),
	"sop-link": async ({ args }) => (await Promise.resolve().then(() => require("./_setup-link.cjs"))).link({ undo: hasFlag(args, "--undo") }).text
};
async function recordDecision(typed) {
	const { command, isAttended } = typed;
	const act = ACTIONS[command];
	if (!act) return {};
	if (!isAttended) return { block: `sopkit: /${command} needs a person, and this session is unattended. Nothing was recorded.` };
	try {
		const text = await act(typed);
		return {
			message: `sopkit: ${text}`,
			context: `sopkit recorded the user's /${command}:\n${text}`
		};
	} catch (error) {
		if (error instanceof require_base.UserError) return { block: `sopkit: ${error.message}` };
		throw error;
	}
}
function hasFlag(args, flag) {
	return args.split(/\s+/).includes(flag);
}
async function decideRun(command, { args, cwd }) {
	return (await Promise.resolve().then(() => require("./_hooks-run-decisions.cjs"))).decideRun(command, args, require_base.findProjectRoot(cwd));
}
async function acceptFindings({ cwd, args }) {
	const [{ accept }, { requireGate }] = await Promise.all([Promise.resolve().then(() => require("./_verify-accept.cjs")).then((n) => n.accept_exports), Promise.resolve().then(() => require("./_verify-by-hand.cjs")).then((n) => n.by_hand_exports)]);
	const only = args.split(/\s+/).filter((word) => word && word !== "--record");
	return (await accept(requireGate(cwd), {
		only,
		record: hasFlag(args, "--record")
	})).text;
}
exports.recordDecision = recordDecision;
