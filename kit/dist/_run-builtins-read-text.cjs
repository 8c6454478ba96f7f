// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_schemas = require("./_zod-v4-mini-schemas.cjs");
const require_documents = require("./_data-documents.cjs");
const require_arguments = require("./_run-builtins-arguments.cjs");
const argumentsSchema = require_schemas.strictObject({
	file: require_schemas.string(),
	encoding: require_schemas.optional(require_schemas.string()),
	raw: require_schemas.optional(require_schemas.boolean())
});
async function readText(input, context) {
	const { file, ...options } = require_arguments.parseArguments(argumentsSchema, input);
	const { text, name, notes } = await require_documents.readDocument(require_arguments.findFile(file, context), {
		...options,
		runDir: context.runDir
	});
	return {
		data: {
			text,
			name
		},
		trace: [],
		notes
	};
}
exports.default = readText;
