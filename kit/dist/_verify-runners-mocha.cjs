// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_kit = require("./_system-kit.cjs");
const require_hosted_runner = require("./_verify-runners-js-hosted-runner.cjs");
const require_arguments = require("./_verify-runners-toolchain-arguments.cjs");
const BARE = /^(-[bcCpw]|--(no-)?(bail|colors?|watch|parallel|exit|forbid-only|inline-diffs|full-trace))$/;
const VALUED = /^(-[ROj]|--(reporter(-options?)?|jobs|watch-(files|ignore)))$/;
const ONE_WHOLE_RUN = [
	"--no-bail",
	"--no-watch",
	"--no-parallel",
	"--no-forbid-only",
	"--exit"
];
const runner = require_hosted_runner.hostedRunner({
	name: "mocha",
	majors: {
		oldest: 8,
		newest: 12
	},
	configs: require_hosted_runner.configsNamed(".mocharc", [
		"js",
		"cjs",
		"mjs",
		"json",
		"jsonc",
		"yml",
		"yaml"
	]),
	host(program, args) {
		const host = require_kit.distFile("mocha-host.cjs");
		return {
			words: [
				program,
				`--require=${host}`,
				`--file=${host}`,
				...args,
				"--reporter=spec",
				...ONE_WHOLE_RUN
			],
			runsOnce: true
		};
	},
	publicReporter: {
		args: (own, file) => [
			...own,
			...ONE_WHOLE_RUN,
			"--reporter=json",
			`--reporter-option=output=${file}`
		],
		read: readReport
	},
	meaningfulArgs: (args) => require_arguments.withoutFlags(args, BARE, VALUED),
	rerunArgs: (args, _file, pattern) => [...args, ...pattern ? [`--grep=${pattern}`] : []]
});
function readReport({ passes, pending, failures }) {
	const filesOf = (tests, status) => tests.map(({ title, fullTitle, file, err }) => {
		return {
			path: file,
			tests: [{
				name: [fullTitle.slice(0, -title.length).trim(), title].filter(Boolean).join(" > "),
				status,
				error: status === "failed" ? err.stack ?? err.message ?? "It failed." : void 0
			}]
		};
	});
	return [
		...filesOf(passes, "passed"),
		...filesOf(pending, "skipped"),
		...filesOf(failures, "failed")
	];
}
exports.runner = runner;
