// Generated from kit/src by `npm run bundle`. Do not edit.
const require_errors = require("./_system-errors.cjs");
const require_text = require("./_system-text.cjs");
const require_shape = require("./_system-shape.cjs");
const require_schemas = require("./_zod-v4-mini-schemas.cjs");
const require_paths = require("./_config-paths.cjs");
const require_policy = require("./_config-policy.cjs");
const require_verify_config = require("./_config-verify-config.cjs");
const TOKEN = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"|-?\d[\d.eE+-]*|(?:true|false|null)\b|[ \t\r\n[\]{}]+|[,:](?!\s*[,\]}])|(\/[/*]|[\p{L}-]+|[\s\S])/gu;
const REASONS = [
	[/^(?:\/[/*]|#)/, "JSON has no comments"],
	[/^,/, "there is a comma too many"],
	[/^:/, "a value is missing"],
	[/^"/, "a quote does not close on its line, and a line break inside text is written \\n"],
	[/^['‘’“”]/, "text goes in straight double quotes"],
	[/^`/, "a Markdown fence is left in it"],
	[/^\s/, "there is a no-break or other unusual space"]
];
function findJsonFault(text, error) {
	const [, said, position] = /^(.*?)(?: in JSON)? at position (\d+)/.exec(require_errors.messageOf(error)) ?? [];
	const stop = position ? Number(position) : text.length;
	const at = (offset, reason) => ({
		line: 1 + require_text.countLineBreaks(text, 0, offset),
		reason
	});
	for (const { 1: stray, index } of text.matchAll(TOKEN)) {
		if (index > stop) break;
		if (!stray) continue;
		return at(index, REASONS.find(([pattern]) => pattern.test(stray))?.[1] ?? `${JSON.stringify(require_text.clip(stray, 30))} is out of place, or needs quotes`);
	}
	if (said && stop < text.trimEnd().length) return at(stop, said.replace(/^./, (first) => first.toLowerCase()));
	return at(stop, "a bracket is not closed, or is closed too often");
}
const names = require_schemas.array(require_schemas.string().check(require_schemas._minLength(1))).check(require_schemas._minLength(1));
const approvalPolicySchema = require_schemas.strictObject({
	approvers: require_schemas.optional(names),
	quorum: require_schemas.optional(require_schemas.int().check(require_schemas._gte(1))),
	on_timeout: require_schemas.optional(require_schemas._enum(["cancel", "escalate"])),
	escalate_to: require_schemas.optional(names),
	amend: require_schemas.optional(names)
});
const texts = require_schemas._default(require_schemas.record(require_schemas.string(), require_schemas.string()), {});
const mcpServerSchema = require_schemas.union([require_schemas.strictObject({
	type: require_schemas.optional(require_schemas.literal("stdio")),
	command: require_schemas.string(),
	args: require_schemas._default(require_schemas.array(require_schemas.string()), []),
	env: texts
}), require_schemas.strictObject({
	type: require_schemas.optional(require_schemas.literal("http")),
	url: require_schemas.string(),
	headers: texts
})]);
const VARIABLE = /\$\{(\w+)(?::-([^}]*))?\}/g;
function unsetVariables(server) {
	const unset = [...JSON.stringify(server).matchAll(VARIABLE)].flatMap(([, name = "", fallback]) => process.env[name] || fallback !== void 0 ? [] : [name]);
	return [...new Set(unset)];
}
function expandVariables(text) {
	return text.replace(VARIABLE, (_match, name, fallback = "") => process.env[name] || fallback);
}
const roleSchema = require_schemas.union([require_schemas.literal("agent"), require_schemas.strictObject({
	command: require_schemas.optional(require_schemas.array(require_schemas.string()).check(require_schemas._minLength(1))),
	person: require_schemas.optional(require_schemas.string())
}).check(require_schemas.refine((role) => Object.keys(role).length === 1, "Give either \"command\" or \"person\"."))]);
const publicKey = require_schemas.string().check(require_schemas._regex(/^(?:ssh|ecdsa|sk)-\S+ [\w+/=]+(?: .*)?\s*$/, "Paste an SSH public key: the line in a .pub file."));
const flowConfigShape = {
	allow: require_schemas._default(require_schemas.array(require_schemas.string()), []),
	mcp: require_schemas._default(require_schemas.record(require_schemas.string(), mcpServerSchema), {}),
	roles: require_schemas._default(require_schemas.record(require_schemas.string(), roleSchema), {}),
	approvers: require_schemas._default(require_schemas.record(require_schemas.string(), require_schemas.union([publicKey, require_schemas.array(publicKey)])), {}),
	groups: require_schemas._default(require_schemas.record(require_schemas.string(), require_schemas.array(require_schemas.string())), {}),
	policies: require_schemas._default(require_schemas.record(require_schemas.string(), require_schemas.omit(approvalPolicySchema, { amend: true })), {})
};
const configSchema = require_schemas.strictObject({
	$schema: require_schemas.optional(require_schemas.string()),
	verify: require_schemas.prefault(require_verify_config.verifyConfigSchema, {}),
	...flowConfigShape
});
function loadConfig(root) {
	return parseConfig(require_policy.policyInForce(root) ?? "{}");
}
function heldConfig(root) {
	return parseConfig(require_policy.readHeldPolicy(root)?.text ?? require_policy.readPolicyFile(root) ?? "{}");
}
function parseConfig(text) {
	const shaped = require_shape.checkShape(configSchema, parseJson(text.replace(/^\uFEFF/, "")));
	if (shaped.ok) return shaped.value;
	throw new require_errors.UserError(shaped.problems.map((problem) => `${require_paths.CONFIG_FILE}: ${require_shape.describeProblem(problem)}`).join("\n"));
}
function parseJson(text) {
	try {
		return JSON.parse(text.trim() ? text : "{}");
	} catch (error) {
		const { line, reason } = findJsonFault(text, error);
		throw new require_errors.UserError(`${require_paths.CONFIG_FILE}:${line}: not valid JSON: ${reason}.`);
	}
}
Object.defineProperty(exports, "approvalPolicySchema", {
	enumerable: true,
	get: function() {
		return approvalPolicySchema;
	}
});
Object.defineProperty(exports, "expandVariables", {
	enumerable: true,
	get: function() {
		return expandVariables;
	}
});
Object.defineProperty(exports, "findJsonFault", {
	enumerable: true,
	get: function() {
		return findJsonFault;
	}
});
Object.defineProperty(exports, "heldConfig", {
	enumerable: true,
	get: function() {
		return heldConfig;
	}
});
Object.defineProperty(exports, "loadConfig", {
	enumerable: true,
	get: function() {
		return loadConfig;
	}
});
Object.defineProperty(exports, "parseConfig", {
	enumerable: true,
	get: function() {
		return parseConfig;
	}
});
Object.defineProperty(exports, "unsetVariables", {
	enumerable: true,
	get: function() {
		return unsetVariables;
	}
});
