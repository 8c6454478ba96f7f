// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_path = require("node:path");
const require_base = require("./_base.cjs");
const require_checkout = require("./_verify-tree-checkout.cjs");
const require_visits = require("./_hooks-visits.cjs");
const POINTS_ANYWHERE = /\bworktrees?\b(?![\\/][\w.-]+(?![\w.*-]))|\.\.[\\/]\S*\*|[\s"'\\/]\.\.[\\/]?(?![^\s;&|)"'])/;
const CLOCK_TICK_MS = 20;
async function recordReachedTrees(home, event) {
	const checkout = require_checkout.findCheckout(home);
	const others = checkout ? require_checkout.otherCheckouts(checkout) : [];
	if (!checkout || others.length === 0) return;
	const calls = await callsOfTurn(home, event);
	for (const top of others) {
		const pointing = calls.filter((call) => pointsAt(call, top, [checkout.top, ...others], checkout.top));
		const root = pointing.length > 0 && (await Promise.resolve().then(() => require("./_hooks-worktree.cjs"))).gatedRootAt(home, top);
		if (!root || root === home) continue;
		const since = await firstChange(root, pointing, event.session);
		if (since !== void 0) require_visits.recordVisit(home, event.session, {
			root,
			since
		});
	}
}
async function callsOfTurn(home, event) {
	const { phase, transcriptOffset = 0, promptedAt, stoppedAt = 0 } = require_visits.peekAtTurn(home, event.session);
	if (event.kind === "subagent-end") return await event.transcript?.callsSince(0) ?? [];
	if (promptedAt === void 0 || event.kind !== "stop" && phase !== "open") return [];
	const calls = await event.transcript?.callsSince(transcriptOffset);
	if (calls || !("isUnattended" in event && event.isUnattended)) return calls ?? [];
	return [{
		file: void 0,
		text: "git worktree",
		isCommand: true,
		cwd: void 0,
		from: Math.max(promptedAt, stoppedAt),
		to: Number.POSITIVE_INFINITY
	}];
}
function pointsAt({ file, text, isCommand, cwd }, top, tops, ownTop) {
	const holds = (path) => require_base.isInside(top, path) && !tops.some((inner) => inner !== top && require_base.isInside(top, inner) && require_base.isInside(inner, path));
	if (file) return holds(file) || require_checkout.findCheckout((0, node_path.dirname)((0, node_path.resolve)(cwd ?? ownTop, file)))?.top === top;
	const words = text.replaceAll(ownTop, " ");
	if (words.includes((0, node_path.basename)(top))) return true;
	return isCommand && (cwd !== void 0 && holds(cwd) || POINTS_ANYWHERE.test(words));
}
async function firstChange(root, calls, session) {
	const [{ othersAtWork }, { timesOfChange }] = await Promise.all([Promise.resolve().then(() => require("./_verify-state-turns.cjs")).then((n) => n.turns_exports), Promise.resolve().then(() => require("./_verify-tree-walk.cjs")).then((n) => n.walk_exports)]);
	const times = othersAtWork(require_base.stateFolder(root), session) || calls[0]?.file ? [] : timesOfChange(root).map(Math.floor);
	return calls.find(({ file, from, to }) => file || times.some((at) => at >= from - CLOCK_TICK_MS && at <= to))?.from;
}
exports.recordReachedTrees = recordReachedTrees;
