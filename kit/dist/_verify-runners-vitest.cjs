// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_hosted_runner = require("./_verify-runners-js-hosted-runner.cjs");
const require_manifest = require("./_verify-runners-js-manifest.cjs");
const SUBCOMMAND = /^(run|watch|dev)$/;
const BARE = /^(-[wu]|--(no-)?(run|watch|ui|open|update|coverage|color|passWithNoTests|changed))$/;
const VALUED = /^--(reporter|outputFile(\..+)?|bail|coverage\.(provider|reporter|include|exclude|reportsDirectory))$/;
const runner = require_hosted_runner.hostedRunner({
	name: "vitest",
	majors: {
		oldest: 2,
		newest: 5
	},
	host: "vitest-host.cjs",
	rerunArgs: ["run"],
	meaningfulArgs: (args) => require_manifest.withoutFlags(SUBCOMMAND.test(args[0] ?? "") ? args.slice(1) : args, BARE, VALUED)
});
exports.runner = runner;
