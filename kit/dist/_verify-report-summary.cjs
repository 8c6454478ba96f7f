// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_markdown = require("./_system-markdown.cjs");
const require_accepted_file = require("./_verify-accepted-file.cjs");
const require_state = require("./_verify-state-state.cjs");
const require_policy = require("./_verify-rules-policy.cjs");
const require_messages = require("./_verify-report-messages.cjs");
const require_by_hand = require("./_verify-by-hand.cjs");
const MOST_LISTED = 50;
function branchSummary(outcome) {
	const { findings, accepted, already_red: red, unchecked, notices, base } = outcome;
	const sections = [
		["Findings", findings.map(require_messages.describeFinding)],
		["Accepted in this branch", accepted.map(({ finding, reason }) => `${finding}\nReason: ${reason}`)],
		["Already red", red],
		["Not checked", unchecked],
		["Notes", notices]
	];
	const parts = [`## sopkit\n\n**${require_by_hand.headline(outcome)}** Compared with ${base.slice(0, 12)}.`];
	for (const [heading, items] of sections.filter(([, list]) => list.length > 0)) {
		const more = items.length > MOST_LISTED ? [`… and ${items.length - MOST_LISTED} more`] : [];
		parts.push(`### ${heading}`, require_markdown.fenced("text", [...items.slice(0, MOST_LISTED), ...more].join("\n\n")));
	}
	const entries = entriesToAccept(outcome);
	if (entries) parts.push(`If these changes are meant, add them to \`${require_policy.ACCEPTED_FILE}\` with a reason, for a reviewer to see:`, require_markdown.fenced("json", entries));
	return `${parts.join("\n\n")}\n`;
}
function entriesToAccept({ findings }) {
	const entries = findings.filter((finding) => !require_state.isFailure(finding)).map((finding) => require_accepted_file.acceptanceOf(finding, "WHY"));
	return entries.length > 0 ? JSON.stringify(entries, null, 2) : void 0;
}
exports.branchSummary = branchSummary;
exports.entriesToAccept = entriesToAccept;
