// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_timers_promises = require("node:timers/promises");
const require_base = require("./_base.cjs");
const require_schemas = require("./_zod-v4-mini-schemas.cjs");
const require_arguments = require("./_run-builtins-arguments.cjs");
const argumentsSchema = require_schemas.strictObject({ seconds: require_schemas.number().check(require_schemas._gte(0)) });
async function wait(input, { timeoutMs, signal }) {
	const { seconds } = require_arguments.parseArguments(argumentsSchema, input);
	if (seconds * 1e3 > timeoutMs) throw new require_base.UserError(`${seconds} s is longer than the step's timeout. Raise that.`);
	await (0, node_timers_promises.setTimeout)(seconds * 1e3, void 0, { signal });
	return {
		data: { seconds },
		trace: []
	};
}
exports.default = wait;
