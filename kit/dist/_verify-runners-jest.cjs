// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_hosted_runner = require("./_verify-runners-js-hosted-runner.cjs");
const require_manifest = require("./_verify-runners-js-manifest.cjs");
const BARE = /^(-[bou]|--(no-)?(watch|watchAll|coverage|collectCoverage|updateSnapshot|ci|colors?|verbose|json|bail|onlyChanged|passWithNoTests|forceExit|detectOpenHandles))$/;
const VALUED = /^--(reporters|outputFile|testResultsProcessor|changedSince|coverage[A-Z]\w+|collectCoverageFrom)$/;
const runner = require_hosted_runner.hostedRunner({
	name: "jest",
	majors: {
		oldest: 29,
		newest: 30
	},
	host: "jest-host.cjs",
	rerunArgs: [],
	meaningfulArgs: (args) => require_manifest.withoutFlags(args, BARE, VALUED)
});
exports.runner = runner;
