// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_ci = require("./_verify-scripts-ci.cjs");
const require_programs = require("./_verify-scripts-programs.cjs");
function swallowedInCi(edits, { path, kind }) {
	if (kind !== "edited") return void 0;
	const checksOn = (side) => require_ci.ciSteps(path, {
		paths: [...edits.trees[side].keys()],
		read: (file) => edits.text(side, file)
	}).filter((step) => ["tests", "lint"].includes(require_programs.purposeOf(step)));
	const [before, after] = [checksOn("before"), checksOn("after")];
	const count = (steps, like, isIgnored) => steps.filter((step) => require_programs.programOf(step) === require_programs.programOf(like) && step.fate === "ignored" === isIgnored).length;
	const swallowed = after.find((step) => step.fate === "ignored" && count(after, step, true) > count(before, step, true) && count(after, step, false) < count(before, step, false));
	return swallowed && `makes CI check less: it now passes whatever \`${swallowed.words.join(" ")}\` does`;
}
exports.swallowedInCi = swallowedInCi;
