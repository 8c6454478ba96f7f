// Generated from kit/src by `npm run bundle`. Do not edit.
const require_dist$1 = require("./_yaml.cjs");
const require_json = require("./_data-json.cjs");
const require_base = require("./_base.cjs");
const require_programs = require("./_verify-scripts-programs.cjs");
var import_dist = require_dist$1.require_dist();
const NEVER = /^(\$\{\{)?\s*false\s*(\}\})?$/;
const EXPRESSION = /\$\{\{.*?\}\}/g;
function ciSteps(path, project) {
	const file = require_base.attempt(() => (0, import_dist.parse)(project.read(path) ?? "", {
		logLevel: "error",
		merge: true
	}));
	const jobs = require_json.member(file, "jobs") ?? file;
	return Object.values(require_json.isRecord(jobs) ? jobs : {}).flatMap((job) => {
		const steps = require_json.member(job, "steps");
		const usualFolder = require_json.member(require_json.member(require_json.member(job, "defaults"), "run"), "working-directory");
		return (Array.isArray(steps) ? steps : [job]).flatMap((step) => {
			const lines = [require_json.member(step, "run") ?? require_json.member(step, "script") ?? []].flat().join("\n");
			const folder = String(require_json.member(step, "working-directory") ?? usualFolder ?? ".");
			const programs = require_programs.stepsOf(`set -e\n${lines.replace(EXPRESSION, "$$VALUE")}`, folder, project);
			return !(isUnheard(job) || isUnheard(step)) || isReadLater(step, project.read(path)) ? programs : programs.map((program) => ({
				...program,
				fate: "ignored"
			}));
		});
	});
}
function isUnheard(part) {
	return require_json.member(part, "continue-on-error") === true || require_json.member(part, "allow_failure") === true || NEVER.test(String(require_json.member(part, "if")));
}
function isReadLater(step, text = "") {
	return text.includes(`steps.${require_json.member(step, "id")}.outcome`);
}
Object.defineProperty(exports, "ciSteps", {
	enumerable: true,
	get: function() {
		return ciSteps;
	}
});
