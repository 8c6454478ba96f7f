// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_base = require("./_base.cjs");
const require_kit = require("./_system-kit.cjs");
const require_schemas = require("./_zod-v4-mini-schemas.cjs");
const require_launch = require("./_verify-runners-toolchain-launch.cjs");
const require_output = require("./_verify-runners-toolchain-output.cjs");
const place = {
	file: require_schemas.string(),
	line: require_schemas.number()
};
const subjectSchema = require_schemas.object({
	kind: require_schemas.string(),
	file: require_schemas.string(),
	case_files: require_schemas.array(require_schemas.string()),
	problems: require_schemas.array(require_schemas.object({
		...place,
		step: require_schemas.nullable(require_schemas.string()),
		message: require_schemas.string()
	})),
	cases: require_schemas.array(require_schemas.object({
		...place,
		name: require_schemas.string(),
		status: require_schemas._enum([
			"passed",
			"failed",
			"unchecked"
		]),
		problems: require_schemas.array(require_schemas.string()),
		assertions: require_schemas.number(),
		digest: require_schemas.string()
	})),
	tools: require_schemas.array(require_schemas.object({
		name: require_schemas.string(),
		file: require_schemas.string(),
		sop: require_schemas.string(),
		ran: require_schemas.boolean()
	})),
	uses: require_schemas.array(require_schemas.string()),
	ms: require_schemas.number()
});
const reportSchema = require_schemas.object({ subjects: require_schemas.array(subjectSchema) });
const MOST_NAMED = 100;
async function runFlows(context, units) {
	const asked = units === "all" || units.length > MOST_NAMED ? void 0 : units;
	const earlier = Object.entries(asked && context.earlier?.memory || {});
	const memory = Object.fromEntries(earlier.filter(([unit]) => !asked?.includes(unit)));
	const present = asked?.filter((unit) => context.files.includes(unit));
	if (present?.length === 0) return {
		end: { kind: "finished" },
		units: {},
		memory
	};
	const chunks = [];
	const startedAt = Date.now();
	const result = await require_launch.launch(context, {
		command: [
			process.execPath,
			require_kit.distFile("sopkit.cjs"),
			"test",
			"--json",
			...(present ?? []).map((unit) => `./${unit}`)
		],
		quiet: true,
		onOutput: (chunk, stream) => stream === "stdout" ? chunks.push(chunk) : context.log(chunk)
	});
	if (result.kind === "timed-out") return {
		end: {
			kind: "timed-out",
			running: [{
				unit: "*",
				ms: Date.now() - startedAt
			}]
		},
		units: {}
	};
	const report = reportSchema.safeParse(require_base.tryParseJson(Buffer.concat(chunks).toString())).data;
	if (!report) return {
		end: require_launch.crashed("`sopkit test`", result, "and gave no report"),
		units: {}
	};
	const results = {};
	for (const subject of report.subjects) {
		const unit = subject.kind === "sop" ? subject.file : subject.case_files[0];
		if (unit === void 0 || !context.files.includes(unit)) continue;
		results[unit] = resultOf(subject);
		memory[unit] = {
			uses: subject.uses,
			tools: subject.tools
		};
		for (const line of linesOf(subject)) context.log(`${line}\n`);
	}
	return {
		end: { kind: "finished" },
		units: results,
		memory
	};
}
function resultOf(subject) {
	const tests = subject.cases.map(({ name, status, file, line, assertions, digest, problems }) => ({
		name,
		status: status === "unchecked" ? "skipped" : status,
		file,
		line,
		assertions,
		digest,
		subject: subject.file,
		...status === "failed" && { failure: require_output.failure(problems.join("\n"), `${file}:${line}`) }
	}));
	const [first] = subject.problems;
	return {
		tests,
		ms: subject.ms,
		tools: subject.tools,
		...first && { error: require_output.failure(problemsOf(subject).join("\n"), `${first.file}:${first.line}`) }
	};
}
function problemsOf({ problems }) {
	return problems.map(({ file, line, step, message }) => `${file}:${line}: ${step ? `[${step}] ` : ""}${message}`);
}
function linesOf(subject) {
	const ofCases = subject.cases.flatMap(({ name, status, problems }) => [`${status}: ${name}`, ...problems]);
	return [
		subject.file,
		...problemsOf(subject),
		...ofCases
	];
}
exports.runFlows = runFlows;
