// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_schemas = require("./_zod-v4-mini-schemas.cjs");
let node_path = require("node:path");
const require_artifact = require("./_data-artifact.cjs");
const require_json_text = require("./_data-json-text.cjs");
const require_source_file = require("./_data-source-file.cjs");
const require_arguments = require("./_run-builtins-arguments.cjs");
const argumentsSchema = require_schemas.strictObject({ file: require_schemas.string() });
function readJson(input, context) {
	const file = require_arguments.findFile(require_arguments.parseArguments(argumentsSchema, input).file, context);
	return require_artifact.unwrap(require_json_text.parseJson(require_source_file.readSourceText(file), (0, node_path.basename)(file)));
}
exports.default = readJson;
