// Generated from kit/src by `npm run bundle`. Do not edit.
const require_gaps = require("./_data-gaps.cjs");
const MOST_ASSIGNMENTS = 10;
const REPORT_EVERY_MS = 250;
function viewOf(manifest) {
	const { handle, state, waiting, gathered, draft, failure, tampered, drift } = manifest;
	const answers = waiting.filter((wait) => wait.for === "answer" && !wait.person);
	const decisions = waiting.filter((wait) => wait.for !== "answer");
	const warnings = [...tampered, ...drift];
	return {
		run: handle,
		state,
		...gathered?.length && { gathered },
		...answers.length > 0 && { to_answer: answers.slice(0, MOST_ASSIGNMENTS).map(assignmentOf) },
		...decisions.length > 0 && { to_decide: decisions.slice(0, MOST_ASSIGNMENTS) },
		...draft && answers.length === 0 && state !== "REJECTED" && { draft },
		...state === "FAILED" && failure && { failure },
		...warnings.length > 0 && { warnings },
		next: answers[0] ? howToAnswer(answers[0]) : nextMove(manifest)
	};
}
function assignmentOf(wait) {
	const { step, instruction, input, output_schema, feedback, refusal, attempts_left, intents } = wait;
	return {
		step,
		instruction,
		input,
		output_schema,
		...feedback && { feedback },
		...refusal && {
			refusal,
			attempts_left
		},
		...intents && { intents }
	};
}
function howToAnswer({ intents, refusal }) {
	const how = intents ? "Speak to the user as \"gathered\" and the instruction say. Once they have said what they want, call submit with that intent and its variables. If none fits, ask; never guess." : `Follow the instruction, and call submit. Take every fact from the input, and write "${require_gaps.GAP}" where one is missing.`;
	return refusal ? `The last answer was refused. ${how}` : how;
}
function nextMove({ state, banner, reason, failure, tampered, waiting }) {
	const ask = "Show it to the user, and call request_approval if they are there to decide.";
	const evidence = waiting.find((wait) => wait.for === "answer");
	if (tampered.length > 0) return `${banner} Tell the user.`;
	if (state === "RUNNING") return "Unless another process is running it, call resume.";
	if (state === "OK_FOR_REVIEW") return `${banner} ${ask}`;
	if (waiting.some((wait) => wait.for !== "answer")) return `Only a person can decide this. ${ask}`;
	if (evidence) return `Tell the user that ${evidence.person} must answer on the page that \`sopkit serve\` shows, or save the answer as ${evidence.evidence_file}. Then call resume.`;
	if (state !== "FAILED") return [banner, reason].filter(Boolean).join(" ");
	return failure?.spent ? "Stop, and tell the user what failed. Only they can allow more attempts, through request_approval." : "If a tool is at fault, fix it and call resume. Otherwise tell the user.";
}
function sessionFor({ report, signal }) {
	let reportedAt = 0;
	return {
		signal,
		onEntry(entry) {
			if (!("at" in entry) || !entry.at || Date.now() - reportedAt < REPORT_EVERY_MS) return;
			reportedAt = Date.now();
			report(entry.at);
		}
	};
}
Object.defineProperty(exports, "sessionFor", {
	enumerable: true,
	get: function() {
		return sessionFor;
	}
});
Object.defineProperty(exports, "viewOf", {
	enumerable: true,
	get: function() {
		return viewOf;
	}
});
