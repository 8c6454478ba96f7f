// Generated from kit/src by `npm run bundle`. Do not edit.
const require_schemas = require("./_zod-v4-mini-schemas.cjs");
const RUNNER_NAMES = [
	"vitest",
	"jest",
	"node",
	"mocha",
	"bun",
	"pytest",
	"unittest",
	"django",
	"go",
	"cargo",
	"rspec",
	"phpunit",
	"maven",
	"gradle",
	"registry",
	"flows",
	"command"
];
const LONGEST_TIMEOUT_SECONDS = 3500;
const text = require_schemas.string().check(require_schemas._minLength(1));
const variables = require_schemas.record(require_schemas.string(), require_schemas.string());
const buildSchema = require_schemas.strictObject({
	command: text,
	cwd: require_schemas.optional(text),
	env: require_schemas.optional(variables)
});
const suiteSchema = require_schemas.strictObject({
	name: require_schemas.optional(text),
	runner: require_schemas._default(require_schemas._enum(RUNNER_NAMES), "command"),
	command: require_schemas.optional(text),
	args: require_schemas._default(require_schemas.array(require_schemas.string()), []),
	cwd: require_schemas._default(text, "."),
	env: require_schemas._default(variables, {}),
	builds: require_schemas.optional(require_schemas.union([require_schemas.array(buildSchema), require_schemas.literal(false)])),
	junit: require_schemas.optional(text),
	coverage: require_schemas.optional(text)
}).check(require_schemas.refine((suite) => suite.runner !== "command" || !!suite.command, "Give a \"runner\" or a \"command\"."));
const verifyConfigSchema = require_schemas.strictObject({
	suites: require_schemas._default(require_schemas.array(suiteSchema), []),
	checks: require_schemas._default(require_schemas.record(require_schemas.string(), text), {}),
	coverage: require_schemas.prefault(require_schemas.strictObject({
		changedLines: require_schemas._default(require_schemas.number().check(require_schemas._gte(0), require_schemas._lte(100)), 80),
		slack: require_schemas._default(require_schemas.int().check(require_schemas._gte(0)), 5),
		exclude: require_schemas._default(require_schemas.array(text), [])
	}), {}),
	quiet: require_schemas._default(require_schemas.boolean(), false),
	plantBugs: require_schemas._default(require_schemas.boolean(), true),
	timeout: require_schemas._default(require_schemas.number().check(require_schemas._positive(), require_schemas._lte(LONGEST_TIMEOUT_SECONDS)), 300)
});
Object.defineProperty(exports, "RUNNER_NAMES", {
	enumerable: true,
	get: function() {
		return RUNNER_NAMES;
	}
});
Object.defineProperty(exports, "suiteSchema", {
	enumerable: true,
	get: function() {
		return suiteSchema;
	}
});
Object.defineProperty(exports, "verifyConfigSchema", {
	enumerable: true,
	get: function() {
		return verifyConfigSchema;
	}
});
