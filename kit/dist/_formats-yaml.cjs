// Generated from kit/src by `npm run bundle`. Do not edit.
const require_needs = require("./_run-tools-needs.cjs");
const require_json = require("./_data-json.cjs");
const require_agent = require("./_run-steps-agent.cjs");
const require_text = require("./_system-text.cjs");
const CURLY_HINT = "Curly quotes are only text to YAML. Use straight ones.";
const HINTS = [
	[/^(?:```|~~~)/m, "The block runs on into the next one. Close it with ```."],
	[/^ *\t/m, "Indent with spaces."],
	[/[:,[] +[“‘]/, CURLY_HINT],
	[/: +!\w/, "Put quotes around a value that starts with \"!\"."],
	[/\{\{|: .*: /, "Put quotes around a value that starts with \"{{\" or holds \": \"."]
];
function parseYaml({ text, line }) {
	try {
		const events = require_needs.parseEvents(text, { maxDepth: require_agent.MOST.yamlDepth });
		const documents = require_needs.constructFromEvents(events, { source: text });
		if (documents.length > 1) return {
			ok: false,
			problem: {
				line,
				message: "Remove the \"---\" inside this YAML."
			}
		};
		const value = documents[0] ?? {};
		const hasAliases = events.some(({ type }) => type === require_needs.EVENT_ID.ALIAS);
		if (hasAliases && !isBounded(value)) return {
			ok: false,
			problem: {
				line,
				message: "The aliases in this YAML expand too far. Write the values out."
			}
		};
		const problem = findMisreading({
			text,
			line
		}, value);
		return problem ? {
			ok: false,
			problem
		} : {
			ok: true,
			value: hasAliases ? JSON.parse(JSON.stringify(value)) : value
		};
	} catch (error) {
		if (!(error instanceof require_needs.YAMLException)) throw error;
		const unquoted = error.reason.includes("complex keys") ? text.search(/(?<=[:,[-] *)\{\{/) : -1;
		if (unquoted >= 0) return {
			ok: false,
			problem: {
				line: line + require_text.countLineBreaks(text, 0, unquoted),
				message: "A value that starts with {{ needs quotes around it, as in \"{{ inputs.name }}\"."
			}
		};
		const hint = HINTS.find(([sign]) => sign.test(text))?.[1] ?? "Check its indentation, quotes and brackets.";
		return {
			ok: false,
			problem: {
				line: line + (error.mark?.line ?? 0),
				message: `Not valid YAML: ${error.reason}. ${hint}`
			}
		};
	}
}
function parseYamlAsText({ text }) {
	return require_needs.load(text, { schema: require_needs.FAILSAFE_SCHEMA });
}
function findMisreading(source, value) {
	let problem;
	require_json.eachLeaf(value, (leaf, path) => {
		const isLost = typeof leaf === "number" && !(Math.abs(leaf) <= Number.MAX_SAFE_INTEGER);
		const isCurly = typeof leaf === "string" && /^[“‘]\{\{.*[”’]$/.test(leaf) && source.text.includes(` ${leaf}`);
		const message = isLost ? "JSON cannot hold this number exactly. Put it in quotes." : isCurly && CURLY_HINT;
		if (message) problem ??= {
			line: lineInYaml(source, path),
			message
		};
	});
	return problem;
}
function isBounded(root) {
	let values = 0;
	let characters = 0;
	const fits = (value, depth) => {
		if (typeof value === "string") characters += value.length;
		if (++values > require_agent.MOST.yamlValues || depth > require_agent.MOST.yamlDepth || characters > require_agent.MOST.sopBytes) return false;
		if (typeof value !== "object" || value === null) return true;
		return Object.entries(value).every(([key, inner]) => fits(key, depth) && fits(inner, depth + 1));
	};
	return fits(root, 0);
}
const reparsed = new WeakMap();
function lineInYaml(source, path) {
	const { text, line } = source;
	const events = reparsed.get(source) ?? require_needs.parseEvents(text, {});
	reparsed.set(source, events);
	const isEnd = (at) => (events[at]?.type ?? require_needs.EVENT_ID.POP) === require_needs.EVENT_ID.POP;
	const opens = (at) => [require_needs.EVENT_ID.MAPPING, require_needs.EVENT_ID.SEQUENCE].some((id) => id === events[at]?.type);
	const skip = (at) => {
		if (!opens(at)) return at + 1;
		let next = at + 1;
		while (!isEnd(next)) next = skip(next);
		return next + 1;
	};
	let node = 1;
	let offset = 0;
	for (const part of path) {
		if (!opens(node)) break;
		const isMapping = events[node]?.type === require_needs.EVENT_ID.MAPPING;
		let at = node + 1;
		for (let index = 0; !isEnd(at); index++) {
			const event = events[at];
			const name = isMapping && event?.type === require_needs.EVENT_ID.SCALAR ? require_needs.getScalarValue(text, event) : index;
			if (String(name) === String(part)) break;
			at = isMapping ? skip(skip(at)) : skip(at);
		}
		const found = events[at];
		if (!found || isEnd(at)) break;
		offset = Math.max(offset, "valueStart" in found ? found.valueStart : "start" in found ? found.start : 0);
		node = isMapping ? skip(at) : at;
	}
	return line + require_text.countLineBreaks(text, 0, offset);
}
Object.defineProperty(exports, "lineInYaml", {
	enumerable: true,
	get: function() {
		return lineInYaml;
	}
});
Object.defineProperty(exports, "parseYaml", {
	enumerable: true,
	get: function() {
		return parseYaml;
	}
});
Object.defineProperty(exports, "parseYamlAsText", {
	enumerable: true,
	get: function() {
		return parseYamlAsText;
	}
});
