// Generated from kit/src by `npm run bundle`. Do not edit.
const require_artifact = require("./_data-artifact.cjs");
const require_gaps = require("./_data-gaps.cjs");
const require_json = require("./_data-json.cjs");
const require_json_text = require("./_data-json-text.cjs");
const require_agent = require("./_run-steps-agent.cjs");
const require_base = require("./_base.cjs");
const require_suggest = require("./_system-suggest.cjs");
const require_output = require("./_run-steps-output.cjs");
function parseAmendments(pairs) {
	const entries = pairs?.map((pair) => {
		const [, field, value] = /^([^=]+?)\s*=\s*(.*)$/s.exec(pair) ?? [];
		if (!field) throw new require_base.UserError(`Write --amend FIELD=VALUE; "${pair}" has no "=".`);
		return [field, value];
	});
	return entries && Object.fromEntries(entries);
}
async function prepareAmendment(context, approval, changes, by) {
	const { run } = context;
	const { frame, vertex, address } = approval;
	const declared = require_agent.amendableFields(approval.step);
	const fields = Object.keys(changes).map((name) => {
		const [field, rival] = declared.filter((each) => each === name || each.endsWith(`.${name}`));
		if (field && !rival) return {
			field,
			text: changes[name] ?? ""
		};
		const hint = require_suggest.suggest(name, declared) || "The SOP declares none: see \"amend\" in its approval policy.";
		throw new require_base.UserError(`"${name}" cannot be amended at "${address}". ${hint}`);
	});
	const [id = "", another] = new Set(fields.map(({ field }) => require_agent.stepOfField(field)));
	if (another) throw new require_base.UserError(`Amend "${id}" first and "${another}" afterwards, since one may follow from the other.`);
	const exit = vertex.exits.find(({ kind, to }) => kind === "amend" && to?.step.id === id);
	const writer = exit?.to && frame.tasks.get(exit.to);
	const result = frame.results.get(id);
	if (!writer?.sha256 || !result || !exit) throw new require_base.UserError(`"${id}" wrote nothing in this run, so there is nothing to amend.`);
	const data = structuredClone(require_agent.readArtifact(run, result).data);
	for (const { field, text } of fields) rewrite(data, field, text);
	const disputes = require_artifact.disputesIn(require_agent.readArtifact(run, result).trace);
	const checked = await require_output.checkOutput(context, writer, {
		data,
		trace: disputes,
		by
	});
	if (!checked.ok) {
		const { message, unchecked } = checked.failure;
		throw new require_base.UserError(`The gates of "${id}" did not pass the amendment, so nothing changed.\n${message}`, unchecked ? require_base.Exit.unchecked : require_base.Exit.failed);
	}
	return () => {
		run.record({
			type: "left",
			at: address,
			exit: exit.index
		});
		require_output.writeOutput(run, frame.tasks.get(writer.vertex) ?? writer, checked.output);
	};
}
function presentValue(run, { frame }, field) {
	const result = frame.results.get(require_agent.stepOfField(field));
	return field.split(".").slice(1).reduce(memberNamed, result && run.artifacts.read(result)?.data);
}
function memberNamed(owner, key) {
	return require_json.member(owner, Array.isArray(owner) ? Number(key) : key);
}
function rewrite(data, field, text) {
	const keys = field.split(".").slice(1);
	const last = keys.pop() ?? "";
	const owner = keys.reduce(memberNamed, data);
	if (typeof owner !== "object" || owner === null) throw new require_base.UserError(`The result has no place for ${field}.`);
	const old = memberNamed(owner, last);
	if (text.includes("[REDACTED]")) throw new require_base.UserError(`Part of ${field} is hidden as a secret. Type its whole value in place of [REDACTED].`);
	const value = typeof old === "string" && !require_gaps.isGap(old) ? text : require_json_text.parseTyped(text, field);
	Object.defineProperty(owner, last, {
		value,
		enumerable: true,
		writable: true,
		configurable: true
	});
}
Object.defineProperty(exports, "parseAmendments", {
	enumerable: true,
	get: function() {
		return parseAmendments;
	}
});
Object.defineProperty(exports, "prepareAmendment", {
	enumerable: true,
	get: function() {
		return prepareAmendment;
	}
});
Object.defineProperty(exports, "presentValue", {
	enumerable: true,
	get: function() {
		return presentValue;
	}
});
