// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_decide = require("./_run-approvals-decide.cjs");
const require_advance = require("./_run-advance.cjs");
const require_locations = require("./_run-ledger-locations.cjs");
const require_manifest = require("./_run-manifest.cjs");
const require_status = require("./_run-status.cjs");
const require_run = require("./_run-text-run.cjs");
const require_base = require("./_base.cjs");
const require_kit = require("./_system-kit.cjs");
const require_run_view = require("./_mcp-run-view.cjs");
const CHOICES = {
	Approve: "approve",
	"Allow more attempts": "approve",
	"Request changes": "changes",
	"Try again": "retry",
	"Leave out": "leave-out",
	Reject: "reject"
};
async function requestApproval(input, context) {
	const dir = require_locations.findRun(context.root, input.run);
	const shown = require_status.runStatus(dir);
	const aside = require_manifest.subjectOf(shown, input.step, "retry");
	const { step, subject, members } = aside.subject ? aside : require_manifest.subjectOf(shown, input.step);
	if (shown.tampered.length > 0 || !(subject || shown.failure?.spent)) throw new require_base.UserError(whyNothingToDecide(shown));
	const otherWays = `The user can type /sop-approve ${shown.handle}, or run \`${require_kit.terminalCommand()} approve ${shown.handle}\` in their own terminal.`;
	if (!context.showForm) throw new require_base.UserError(`No form can be shown to a person from here. ${otherWays}`);
	const wait = members.length === 1 ? members[0] : void 0;
	const { action, content = {} } = await context.showForm(formFor(shown, members)).catch((error) => {
		throw new require_base.UserError(`The form failed, so nothing was decided (${require_base.messageOf(error)}). ${otherWays}`);
	});
	const typed = (field) => String(content[field] ?? "").trim() || void 0;
	const decision = action === "accept" ? CHOICES[typed("decision") ?? ""] : void 0;
	if (!decision) {
		const next = `Do not ask again. ${otherWays}`;
		return {
			...require_run_view.viewOf(require_status.runStatus(dir)),
			outcome: "The form was closed, so nothing was decided.",
			next
		};
	}
	if (!subject && require_status.runStatus(dir).log_head !== shown.log_head) throw new require_base.UserError("The run has moved on since the form was shown, so nothing was decided.");
	const amended = (wait?.amendable ?? []).filter(typed).map((field) => [field, typed(field)]);
	const verdict = {
		decision,
		step,
		subject,
		amend: decision === "approve" && amended.length > 0 ? Object.fromEntries(amended) : void 0,
		note: typed("note"),
		by: require_advance.localPerson("elicitation")
	};
	const { manifest, outcome } = await require_decide.decide(dir, verdict, require_run_view.sessionFor(context));
	return {
		...require_run_view.viewOf(manifest),
		outcome
	};
}
function whyNothingToDecide({ run_id, state, waiting, tampered }) {
	if (tampered.length > 0) return `Run ${run_id} was tampered with, so nobody can decide it. ${tampered.join(" ")}`;
	const steps = waiting.filter((wait) => wait.for !== "answer").map(({ step }) => step);
	return steps.length > 0 ? `One decision settles one step. Give "step" as one of: ${steps.join(", ")}.` : `Run ${run_id} is ${state}, and nothing in it waits for a decision.`;
}
function formFor(shown, members) {
	const wait = members.length === 1 ? members[0] : void 0;
	let choices = [
		"Approve",
		...wait?.can_request_changes ? ["Request changes"] : [],
		"Reject"
	];
	if (shown.state === "FAILED") choices = ["Allow more attempts"];
	if (members[0]?.for === "set-aside") choices = ["Try again", "Leave out"];
	const amendments = (wait?.amendable ?? []).map((field) => [field, {
		type: "string",
		title: `Amend ${field}`,
		description: "Leave it empty to keep the value."
	}]);
	return {
		message: require_run.describeRun({
			...shown,
			gathered: [],
			waiting: members
		}, { inFull: true }),
		requestedSchema: {
			type: "object",
			properties: {
				decision: {
					type: "string",
					title: "Decision",
					enum: choices
				},
				note: {
					type: "string",
					title: "Note",
					description: "A remark for the record, or what should change."
				},
				...Object.fromEntries(amendments)
			},
			required: ["decision"]
		}
	};
}
exports.requestApproval = requestApproval;
