// Generated from kit/src by `npm run bundle`. Do not edit.
const require_policy = require("./_config-policy.cjs");
const require_schema = require("./_config-schema.cjs");
function loadConfig(root) {
	return require_schema.parseConfig(require_policy.policyInForce(root) ?? "{}");
}
function heldConfig(root) {
	return require_schema.parseConfig(require_policy.readHeldPolicy(root)?.text ?? require_policy.readPolicyFile(root) ?? "{}");
}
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
