// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_stdio = require("./_modelcontextprotocol-sdk-server-stdio.cjs");
const require_catalogue = require("./_authoring-catalogue.cjs");
const require_base = require("./_base.cjs");
const require_suggest = require("./_system-suggest.cjs");
const nameOf = ({ flow }) => flow.replace(/[/\s]/g, ".");
async function listPrompts(root) {
	return (await require_catalogue.catalogue(root)).map((sop) => ({
		name: nameOf(sop),
		description: sop.description,
		arguments: sop.inputs.toSorted((a, b) => Number(b.required) - Number(a.required)).map(({ name, type, description = type, required }) => ({
			name,
			description,
			required
		}))
	}));
}
async function getPrompt(root, name, given = {}) {
	const sops = await require_catalogue.catalogue(root);
	const sop = sops.find((each) => nameOf(each) === name);
	if (!sop) throw new require_stdio.McpError(require_stdio.ErrorCode.InvalidParams, `There is no SOP "${name}". ${require_suggest.suggest(name, sops.map(nameOf))}`);
	const inputs = sop.inputs.flatMap(({ name, type }) => {
		const text = given[name];
		return text ? [[name, [
			"string",
			"file",
			"folder"
		].includes(type) ? text : require_base.tryParseJson(text) ?? text]] : [];
	});
	const missing = sop.inputs.filter(({ name, required }) => required && !given[name]).map(({ name }) => name);
	const text = [
		`Run the SOP "${sop.title}".`,
		missing.length > 0 && `First ask me for these inputs, and add them: ${missing.join(", ")}.`,
		`Call sopkit's "start" tool with ${JSON.stringify({
			flow: sop.flow,
			inputs: Object.fromEntries(inputs)
		})}.`,
		"Then do what \"next\" says in each result, until the run ends or waits for a person."
	];
	return {
		description: sop.description,
		messages: [{
			role: "user",
			content: {
				type: "text",
				text: text.filter(Boolean).join("\n")
			}
		}]
	};
}
exports.getPrompt = getPrompt;
exports.listPrompts = listPrompts;
