// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_sop_files = require("./_config-sop-files.cjs");
const require_base = require("./_base.cjs");
const MOST_TOLD = 5;
async function tellFlowNeeds(root) {
	if (!require_sop_files.hasOwnSops(root)) return {};
	const { readinessOfSops } = await Promise.resolve().then(() => require("./_run-readiness.cjs"));
	const lacks = (await readinessOfSops(root).catch((error) => {
		if (error instanceof require_base.UserError) return [];
		throw error;
	})).flatMap(({ sop, lacks }) => lacks.map((lack) => `${sop}: ${lack}`));
	const more = lacks.length > MOST_TOLD ? [`\`sopkit doctor\` lists ${lacks.length - MOST_TOLD} more.`] : [];
	const told = [...lacks.slice(0, MOST_TOLD), ...more].map((line) => `sopkit: ${line}`).join("\n") || void 0;
	return {
		context: told,
		message: told
	};
}
exports.tellFlowNeeds = tellFlowNeeds;
