// Generated from kit/src by `npm run bundle`. Do not edit.
const require_vocabulary = require("./_cards-vocabulary.cjs");
const require_card_file = require("./_handoff-card-file.cjs");
const require_diagnose = require("./_handoff-diagnose.cjs");
const require_evidence = require("./_handoff-evidence.cjs");
async function checkCard(file, contract = false, card = require_card_file.openCard(file)) {
	const state = require_diagnose.stateOf(card);
	const gate = require_vocabulary.isFinal(state) ? await require_evidence.gateFor(file) : void 0;
	const diagnostics = require_diagnose.diagnose(card, {
		contract,
		gateObjection: gate && require_evidence.objectionOf(gate)
	});
	const errors = diagnostics.filter(({ severity }) => severity === "error").length;
	const warnings = diagnostics.length - errors;
	return {
		file,
		ok: errors === 0,
		state: state ?? null,
		gate: gate?.verdict ?? null,
		errors,
		warnings,
		diagnostics
	};
}
function describeDiagnostic(file, { severity, code, line, message }) {
	return `${severity.toUpperCase()} ${code} ${file}:${line}: ${message.trim()}`;
}
Object.defineProperty(exports, "checkCard", {
	enumerable: true,
	get: function() {
		return checkCard;
	}
});
Object.defineProperty(exports, "describeDiagnostic", {
	enumerable: true,
	get: function() {
		return describeDiagnostic;
	}
});
