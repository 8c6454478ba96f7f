// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_schemas = require("./_zod-v4-mini-schemas.cjs");
let node_path = require("node:path");
const require_source_file = require("./_data-source-file.cjs");
const require_arguments = require("./_run-builtins-arguments.cjs");
const argumentsSchema = require_schemas.strictObject({ file: require_schemas.string() });
function readText(input, context) {
	const file = require_arguments.findFile(require_arguments.parseArguments(argumentsSchema, input).file, context);
	return {
		data: {
			text: require_source_file.readSourceText(file).replace(/\r\n?/g, "\n"),
			name: (0, node_path.basename)(file)
		},
		trace: []
	};
}
exports.default = readText;
