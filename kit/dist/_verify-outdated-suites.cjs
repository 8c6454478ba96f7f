// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_util = require("node:util");
const require_verify_config = require("./_config-verify-config.cjs");
const require_left_out = require("./_verify-detection-left-out.cjs");
const require_succession = require("./_verify-detection-succession.cjs");
const require_survey = require("./_verify-detection-survey.cjs");
const require_origin = require("./_verify-turn-origin.cjs");
const require_files = require("./_verify-runners-files.cjs");
async function reviewSuites({ harness: { root, store }, suites }, earlier, now, troubles) {
	const configs = suites.flatMap(({ config, isCheck }) => isCheck ? [] : config);
	const pairedIn = ({ suites: drafts }) => require_succession.counterparts(configs, drafts.map((draft) => require_verify_config.suiteSchema.parse(draft)));
	const survey = await require_survey.surveyProject(root, now.tree.keys());
	const read = (path) => store.text(earlier, path);
	const [present, past] = [pairedIn(survey), pairedIn(troubles.size > 0 ? await require_survey.surveyProject(root, earlier.keys(), read) : survey)];
	const outdated = [];
	const notices = [];
	const replacements = [];
	for (const [{ name, config, runner }, trouble] of troubles) {
		const [was, is] = [past.get(config), present.get(config)];
		const entry = is && entryFor(config, was, is, trouble);
		if (!entry) continue;
		const appliesAtOnce = !!require_succession.successorOf(config, entry, is, {
			runner,
			project: survey.project
		});
		if (!appliesAtOnce && entry.runner !== "command" && trouble !== "blind") continue;
		const suite = {
			name,
			entry: withoutDefaults(entry),
			appliesAtOnce
		};
		outdated.push(suite);
		replacements.push(is);
		notices.push(require_origin.outdatedNotice(suite, trouble === "blind" ? now.id : ""));
	}
	const missing = require_left_out.missingSuites(survey, [...configs, ...replacements]).map(require_left_out.describeMissing);
	return {
		outdated,
		notices: [...notices, ...missing.map((text) => ({
			key: text,
			text
		}))]
	};
}
function entryFor(suite, was, is, trouble) {
	const hasMoved = !was || !require_succession.runAlike(was, is);
	const isSuspect = hasMoved || trouble === "blind" || trouble === "lost" && suite.runner !== is.runner;
	const entry = require_succession.updated(suite, hasMoved ? was : void 0, is);
	return isSuspect && mayReplace(suite, is) && !require_succession.runAlike(suite, entry) ? entry : void 0;
}
function mayReplace({ runner: old }, { runner }) {
	return runner === "command" || require_files.RUNNER_FILES[old].manifests.some((name) => require_files.RUNNER_FILES[runner].manifests.includes(name));
}
function withoutDefaults(suite) {
	const defaults = {
		...require_verify_config.suiteSchema.parse({ command: "-" }),
		command: void 0
	};
	return Object.fromEntries(Object.entries(suite).filter(([key, value]) => !(0, node_util.isDeepStrictEqual)(value, defaults[key])));
}
exports.reviewSuites = reviewSuites;
