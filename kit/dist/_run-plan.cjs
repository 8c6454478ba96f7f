// Generated from kit/src by `npm run bundle`. Do not edit.
const require_rolldown_runtime = require("./_runtime.cjs");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_config = require("./_config-config.cjs");
const require_agent = require("./_run-steps-agent.cjs");
const require_suggest = require("./_system-suggest.cjs");
const require_expression = require("./_flow-expression.cjs");
const require_resolve = require("./_run-tools-resolve.cjs");
const require_json = require("./_data-json.cjs");
const require_base = require("./_verify-tree-stat.cjs");
const require_text = require("./_system-text.cjs");
const require_command = require("./_system-command.cjs");
const require_programs = require("./_system-programs.cjs");
const require_inline_template = require("./_run-builtins-inline-template.cjs");
const require_needs = require("./_run-tools-needs.cjs");
const require_imports = require("./_run-tools-imports.cjs");
function usesOf(step) {
	const uses = [];
	const expression = (source, moment, ...path) => {
		if (source !== void 0) uses.push({
			path,
			moment,
			expression: require_expression.compileExpression(source)
		});
	};
	const bindings = (value, moment, ...path) => {
		if (value === void 0) return;
		for (const found of require_expression.findBindings(value)) uses.push({
			...found,
			path: [...path, ...found.path],
			moment
		});
	};
	expression(step.skip_when, "before", "skip_when");
	expression(step.map_over, "before", "map_over");
	for (const key of [
		"with",
		"set",
		"cmd"
	]) bindings(step[key], "input", key);
	for (const [index, gate] of (step.gates ?? []).entries()) {
		const { expressions, commands } = require_resolve.gateUses(gate);
		for (const source of expressions) expression(source, "gate", "gates", index);
		bindings(commands, "gate", "gates", index);
	}
	for (const [index, route] of require_agent.routesOf(step).entries()) {
		const path = Array.isArray(step.next) ? ["next", index] : ["next"];
		expression(route.when, "after", ...path, "when");
		bindings(route.feedback, "after", ...path, "feedback");
	}
	bindings(require_agent.failureJumpOf(step)?.feedback, "failed", "on_failure", "feedback");
	return uses;
}
function checkContracts(subject) {
	return [...checkTags(subject), ...checkOwnership(subject)];
}
function checkTags({ flow, graph }) {
	const shapes = new Map(Object.entries(flow.schemas ?? {}).map(([tag, schema]) => [tag, JSON.stringify(schema)]));
	return graph.vertices.flatMap((vertex) => {
		const { step, index } = vertex;
		const tags = require_agent.tagsOf(step);
		const messages = [];
		if (tags.out !== void 0 && step.output) {
			const shape = JSON.stringify(step.output);
			if ((shapes.get(tags.out) ?? shape) === shape) shapes.set(tags.out, shape);
			else messages.push(`schema_ref ${tags.out} has another shape elsewhere. Define it once, under schemas.`);
		} else if (tags.out !== void 0 && flow.schemas && !shapes.has(tags.out)) messages.push(`schema_ref ${tags.out} is not under schemas. ${require_suggest.suggest(tags.out, [...shapes.keys()])}`);
		const sources = tags.in === void 0 ? [] : sourcesOf(vertex, graph.byId);
		const fits = (writers) => writers.every((writer) => require_agent.tagsOf(writer.step).out === tags.in);
		if (tags.in !== void 0 && !sources.some(fits)) {
			const found = sources.flat().map(({ step }) => `"${step.id}" writes ${require_agent.tagsOf(step).out ?? "no tag"}`);
			const reason = [...new Set(found)].join(", and ") || "it reads no step";
			messages.push(`schema_ref mismatch: it takes ${tags.in}, but ${reason}. Make the tags agree.`);
		}
		return messages.map((message) => ({
			step: index,
			path: ["schema_ref"],
			message
		}));
	});
}
function sourcesOf(vertex, byId) {
	const sources = usesOf(vertex.step).flatMap(({ moment, expression }) => {
		if (!expression.ok || moment !== "input" && moment !== "before") return [];
		const reads = expression.value.reads.filter(({ root }) => root === "steps");
		return reads.map((read) => reads.filter((other) => other === read || read.group !== void 0 && other.group === read.group).flatMap(({ path }) => byId.get(path[0] ?? "") ?? []));
	});
	return sources.length > 0 || vertex.before.length === 0 ? sources : [vertex.before];
}
function checkOwnership({ flow, graph, analysis }) {
	const problems = [];
	const owners = new Map();
	for (const vertex of graph.vertices) for (const [at, field] of (vertex.step.writes ?? []).entries()) {
		const owner = owners.get(field) ?? vertex;
		owners.set(field, owner);
		const message = `The field "${field}" has two writers: "${owner.step.id}" and this step. Rename one of the two fields.`;
		if (owner !== vertex) problems.push({
			step: vertex.index,
			path: ["writes", at],
			message
		});
	}
	for (const vertex of graph.vertices) for (const [at, field] of (vertex.step.reads ?? []).entries()) {
		const owner = owners.get(field);
		if (owner ? analysis.isWrittenBefore(vertex, {
			writers: [owner],
			archived: false
		}) : Object.hasOwn(flow.inputs, field)) continue;
		const message = owner ? `It reads "${field}", which is not written on every path to here. Move "${owner.step.id}" before the branch.` : `It reads "${field}", which no step writes. ${require_suggest.suggest(field, [...owners.keys()])}`;
		problems.push({
			step: vertex.index,
			path: ["reads", at],
			message
		});
	}
	return problems;
}
const RIVAL_KEYS = [
	"next",
	"output",
	"schema_ref",
	"map_over",
	"skip_when",
	"mutates"
];
function checkIntents(flow) {
	const ofSteps = flow.steps.flatMap((step, index) => checkStep(flow, step).map((problem) => ({
		step: index,
		...problem
	})));
	return [...checkVariables(flow.intents), ...ofSteps];
}
function checkStep(flow, step) {
	if (!step.intents) return [];
	const problems = checkVariables(step.intents);
	const report = (key, message) => void problems.push({
		path: [key],
		message
	});
	if (!step.agent) report("intents", "Only an agent step offers intents. Add \"agent: true\".");
	if (Object.keys(require_agent.intentsOf(flow, step)).length === 0) report("intents", "It offers no intent. Add at least one.");
	for (const key of RIVAL_KEYS.filter((each) => step[each] !== void 0)) report(key, `${key} cannot go with intents. Move it to a step of its own, or remove it.`);
	return problems;
}
function checkVariables(intents = {}) {
	return Object.entries(intents).flatMap(([name, { variables = {} }]) => Object.entries(variables).flatMap(([variable, spec]) => {
		const unfit = spec.default == null ? void 0 : require_agent.whyUnfit(spec, spec.default);
		return [
			variable === "intent" && `"intent" holds the intent's own name. Rename the variable.`,
			spec.type === "file" && "What the user says cannot name a file to read. Use an input of the SOP.",
			unfit && `The default of "${variable}" ${unfit}.`
		].flatMap((message) => message ? [{
			path: [
				"intents",
				name,
				"variables",
				variable
			],
			message
		}] : []);
	}));
}
const NAME = /^[\p{L}_][\p{L}\p{M}\p{N}_-]{0,63}$/u;
const NAME_RULE = "Start with a letter, and use at most 64 letters, digits, \"_\" or \"-\".";
const NO_PLAIN_FILE = /^[/\\]|^\w:|(^|[/\\])\.\.?([/\\]|$)|[/\\]$/;
const IDLE_KEYS = {
	route: [
		"with",
		"output",
		"gates",
		"map_over",
		"mutates",
		"retry",
		"on_failure",
		"writes",
		"out"
	],
	approval: [
		"output",
		"gates",
		"map_over",
		"retry"
	],
	flow: ["timeout"]
};
function checkFrontMatter({ inputs, schemas = {}, unresolved }) {
	const ofInputs = Object.entries(inputs).flatMap(([name, spec]) => {
		if (!NAME.test(name)) return [{
			path: ["inputs", name],
			message: `"${name}" cannot name an input. ${NAME_RULE}`
		}];
		const unfit = spec.default == null ? void 0 : require_agent.whyUnfit(spec, spec.default);
		return unfit ? [{
			path: [
				"inputs",
				name,
				"default"
			],
			message: `The default of "${name}" ${unfit}.`
		}] : [];
	});
	const ofSchemas = Object.entries(schemas).flatMap(([tag, schema]) => require_resolve.checkJsonSchema(schema).map(({ path, message }) => ({
		path: [
			"schemas",
			tag,
			...path
		],
		message
	})));
	return [
		...ofInputs,
		...ofSchemas,
		...openQuestions(unresolved)
	];
}
function openQuestions(questions = []) {
	return questions.map((question, at) => ({
		path: ["unresolved", at],
		message: `Unresolved: ${question} Once a person has settled it, remove it from "unresolved".`,
		lacking: true
	}));
}
function checkKeys(graph, damaged) {
	const problems = [];
	const seen = new Map();
	for (const vertex of graph.vertices) {
		const { step, index } = vertex;
		const report = (path, message) => void problems.push({
			step: index,
			path,
			message
		});
		const twin = seen.get(step.id.toLowerCase());
		if (twin) report(["id"], `Duplicate id: "${twin.step.title}" is already "${twin.step.id}". Give this step another.`);
		else seen.set(step.id.toLowerCase(), vertex);
		if (step.id === "end") report(["id"], `"end" is the jump that ends a strand. Give this step another id.`);
		if (!NAME.test(step.id)) report(["id"], `"${step.id}" cannot be an id. ${NAME_RULE}`);
		const [first, second] = require_agent.ACTIONS.filter((action) => step[action] !== void 0);
		if (second) report([second], `One step runs one tool, and this has both ${first} and ${second}. Split it in two.`);
		for (const key of damaged.has(step.id) ? [] : IDLE_KEYS[require_agent.kindOf(step)] ?? []) {
			const fix = first ? "Remove it." : `Remove it, or add one of: ${require_agent.ACTIONS.join(", ")}.`;
			if (step[key]) report([key], `${key} does nothing on a step ${first ? `with ${first}` : "that only routes"}. ${fix}`);
		}
		if (step.set && step.with) report(["with"], "with does nothing on a step with set. Move its values into set.");
		if (step.out && NO_PLAIN_FILE.test(step.out)) report(["out"], "out names a file inside the run, such as \"totals.json\".");
		if (step.any_exit && !step.cmd) report(["any_exit"], "any_exit goes with cmd. Remove it.");
		if (step.concurrency && !step.map_over) report(["concurrency"], "concurrency goes with map_over. Remove it.");
		for (const { path, message } of step.output ? require_resolve.checkJsonSchema(step.output) : []) report(["output", ...path], message);
		for (const [at, gate] of (step.gates ?? []).entries()) for (const message of require_resolve.gateUses(gate).problems) report(["gates", at], message);
		for (const field of require_agent.amendableFields(step)) {
			const why = whyNotAmendable(graph, vertex, field);
			if (why) report(["approval", "amend"], why);
		}
	}
	return problems;
}
function whyNotAmendable({ byId }, approval, field) {
	const id = require_agent.stepOfField(field);
	const writer = byId.get(id);
	if (!writer || field === id) return `Name a field to amend as "step.field". ${writer ? "" : require_suggest.suggest(id, [...byId.keys()])}`;
	if (writer === approval || !require_agent.ancestryOf(approval).has(writer)) return `"${id}" does not come before this approval.`;
	const { step } = writer;
	return step.map_over || step.mutates || ["route", "approval"].includes(require_agent.kindOf(step)) ? `"${id}" cannot be amended, because it is a map, a mutation, an approval or a route. Amend a step that reads it.` : void 0;
}
function checkOrder(graph, damaged) {
	const cycles = checkCycles(graph);
	return [
		...graph.vertices.flatMap((vertex) => [...checkNeeds(graph, vertex), ...checkJumps(graph, vertex)]),
		...cycles,
		...checkFallThrough(graph, damaged),
		...cycles.length > 0 ? [] : checkReach(graph),
		...cycles.length > 0 || !graph.parallel ? [] : checkStrands(graph)
	];
}
function placeOf({ from, kind, index, intent = "" }, ...keys) {
	if (kind === "intent") return {
		...Object.hasOwn(from.step.intents ?? {}, intent) && { step: from.index },
		path: [
			"intents",
			intent,
			...keys
		]
	};
	const path = {
		sequence: [],
		next: Array.isArray(from.step.next) ? ["next", index] : ["next"],
		failure: ["on_failure"],
		amend: ["approval", "amend"]
	}[kind];
	return {
		step: from.index,
		path: [...path, ...keys]
	};
}
function checkNeeds({ byId }, { step, index }) {
	return (step.needs ?? []).flatMap((id, at) => {
		if (byId.has(id)) return [];
		const message = `It needs "${id}", which is no step. ${require_suggest.suggest(id, [...byId.keys()])}`;
		return [{
			step: index,
			path: ["needs", at],
			message
		}];
	});
}
function checkJumps({ byId }, { exits }) {
	return exits.flatMap((exit) => {
		const { jump, to, back, kind } = exit;
		if (!jump) return [];
		const problem = (key, message) => [{
			...placeOf(exit, key),
			message
		}];
		const above = exits[exit.index - 1];
		if (!to && jump.goto !== "end") return problem("goto", `It jumps to "${jump.goto}", which is no step. ${require_suggest.suggest(jump.goto, [...byId.keys(), "end"])}`);
		if (back && jump.max_revisits === void 0) {
			const fix = `{ goto: ${jump.goto}, max_revisits: 3 }`;
			return problem("goto", `The jump back to "${jump.goto}" makes a cycle with no bound. Write ${fix}.`);
		}
		if (!back && jump.max_revisits !== void 0) return problem("max_revisits", `"${jump.goto}" is not above this step, so nothing is revisited. Remove max_revisits.`);
		if (kind === "failure" && !to) return problem("goto", "A failure cannot end the run as a success. Jump to a step that handles it, or write \"fail\".");
		if (kind === "next" && above && above.jump?.when === void 0) return problem("goto", "This case is never reached, because the one above has no \"when\". Put that one last.");
		return [];
	});
}
function checkCycles({ vertices }) {
	const trail = [];
	let vertex = vertices.find(({ rank }) => rank < 0);
	for (; vertex && !trail.includes(vertex); vertex = vertex.before.find(({ rank }) => rank < 0)) trail.push(vertex);
	if (!vertex) return [];
	const cycle = trail.slice(trail.indexOf(vertex));
	const message = `These steps make a cycle, so none can start: ${[...cycle, vertex].map(({ step }) => step.id).join(" waits for ")}. Remove one of the needs.`;
	return [{
		step: (cycle.find(({ step }) => step.needs) ?? vertex).index,
		path: ["needs"],
		message
	}];
}
function checkFallThrough({ vertices }, damaged) {
	return vertices.flatMap(({ step, entries }) => {
		const falling = entries.find(({ kind }) => kind === "sequence")?.from;
		const jumper = entries.find(({ jump, back }) => jump && !back)?.from;
		if (!falling || !jumper || damaged.has(falling.step.id)) return [];
		const fix = `Give it its own next: "next: end", or "next: ${step.id}" if that is meant.`;
		const message = `It would fall through into "${step.id}", which "${jumper.step.id}" jumps to. ${fix}`;
		return [{
			step: falling.index,
			path: [],
			message
		}];
	});
}
function checkReach({ vertices }) {
	const roots = vertices.filter(({ root }) => root);
	const reached = require_agent.reachable(roots, ({ exits }) => exits.filter(({ kind }) => kind !== "amend").flatMap(require_agent.successors));
	return vertices.filter((vertex) => !reached.has(vertex) && vertex.before.every((one) => reached.has(one))).filter(({ step, needs }) => needs.length >= new Set(step.needs).size).map(({ index }) => ({
		step: index,
		path: [],
		message: "This step is unreachable: nothing leads to it. Jump to it from another step, or remove it."
	}));
}
function checkStrands({ vertices }) {
	const firstPass = require_agent.reachable(vertices.filter(({ root }) => root), ({ after }) => after);
	return vertices.flatMap(({ exits }) => exits).flatMap((exit) => {
		const message = exit.to && exit.kind !== "sequence" && whyCrossing(exit, exit.to, firstPass);
		return message ? [{
			...placeOf(exit, "goto"),
			message
		}] : [];
	});
}
function whyCrossing(exit, to, firstPass) {
	const { from, back } = exit;
	const jump = `The jump to "${to.step.id}"`;
	if (back && !(firstPass.has(to) && require_agent.regionOf(to).has(from))) {
		if (exit.kind === "amend") return void 0;
		return `${jump} leaves this strand. With parallel strands, jump back only to a step on the way here.`;
	}
	const crossed = back ? crossedGoingBack(from, to) : crossedGoingForward(exit, to);
	if (!crossed) return void 0;
	const fix = back ? `Join them first: make "${from.step.id}" need "${crossed.step.id}".` : "End this strand, and join the two with needs.";
	return `${jump} crosses to the parallel strand of "${crossed.step.id}". ${fix}`;
}
function crossedGoingForward(exit, to) {
	if (to.needs.includes(exit.from)) return void 0;
	if (to.root) return to;
	return forwardWays(to).find((way) => way && way.from !== exit.from && mayBothBeTaken(way, exit))?.from;
}
function crossedGoingBack(from, to) {
	const earlier = require_agent.ancestryOf(from);
	const later = require_agent.regionOf(from);
	const own = forwardWays(from);
	return [...require_agent.regionOf(to)].find((other) => !earlier.has(other) && !later.has(other) && forwardWays(other).some((way) => own.some((ownWay) => mayBothBeTaken(way, ownWay))));
}
function forwardWays(vertex) {
	return [...vertex.root ? [null] : [], ...require_agent.waysInto(vertex).filter(({ back }) => !back)];
}
function mayBothBeTaken(first, second) {
	const rank = (way) => way?.from.rank ?? -1;
	const name = (way) => `${way?.from.index}.${way?.index}`;
	const pairs = new Map([["", [first, second]]]);
	for (const [a, b] of pairs.values()) {
		if (a === b) return true;
		const [earlier, later] = rank(a) < rank(b) ? [a, b] : [b, a];
		if (!later || later.from === earlier?.from) continue;
		for (const way of forwardWays(later.from)) pairs.set(`${name(earlier)} ${name(way)}`, [earlier, way]);
	}
	return false;
}
function closed(fields) {
	return {
		properties: fields,
		additionalProperties: false
	};
}
function closedOver(names) {
	return closed(Object.fromEntries(names.map((name) => [name, {}])));
}
function shapeOfOutput(flow, step) {
	if (step.set) return closedOver(Object.keys(step.set));
	if (step.intents) return closedOver(require_agent.fieldsOfIntents(require_agent.intentsOf(flow, step)));
	if (step.cmd) return closedOver([
		"command",
		"exit",
		"stdout",
		"stderr"
	]);
	if (step.approval) return closedOver([
		"approved",
		"by",
		"note"
	]);
	return require_agent.outputSchemaOf(flow, step);
}
function shapeOfResult(flow, step) {
	return step.map_over ? closedOver(["items", "count"]) : shapeOfOutput(flow, step);
}
function missingField(shape, path) {
	let at = shape;
	for (const [depth, key] of path.entries()) {
		if (!require_json.isRecord(at)) return void 0;
		const { properties = {}, additionalProperties, patternProperties } = at;
		at = require_json.member(properties, key);
		if (at === void 0 && additionalProperties === false && !patternProperties) return `"${path.slice(0, depth + 1).join(".")}". ${require_suggest.suggest(key, Object.keys(properties))}`;
	}
}
function checkReads(subject) {
	return subject.graph.vertices.flatMap((vertex) => {
		return [...usesOf(vertex.step).flatMap(({ path, moment, expression }) => {
			const reader = {
				...subject,
				vertex,
				moment
			};
			const messages = expression.ok ? faultsOfReads(expression.value.reads, reader) : [expression.error];
			return [...new Set(messages)].map((message) => ({
				step: vertex.index,
				path,
				message
			}));
		}), ...checkNamedFields(subject, vertex)];
	});
}
function faultsOfReads(reads, reader) {
	const unknown = reads.flatMap((read) => whyUnknown(read, reader) ?? []);
	if (unknown.length > 0) return whyCutAtHyphen(reads, reader) ?? unknown;
	const groups = new Set(reads.flatMap(({ group }) => group ?? []));
	return [...reads.flatMap((read) => read.guard ? [] : whyUnwritten(read, reader) ?? []), ...[...groups].flatMap((group) => {
		return whyNoneWritten(reads.filter((read) => read.group === group), reader) ?? [];
	})];
}
function whyCutAtHyphen(reads, { flow, graph }) {
	for (const [at, { root, path }] of reads.entries()) {
		const meant = (root === "steps" ? [...graph.byId.keys()] : root === "inputs" ? Object.keys(flow.inputs) : []).find((name) => name.startsWith(`${path[0]}-${reads[at + 1]?.root}`));
		if (meant) return [`In an expression, a hyphen means minus. Write ${root}["${meant}"].`];
	}
}
function whyUnknown({ root, path }, { flow, graph, damaged, vertex: { step }, moment }) {
	const [name, ...fields] = path;
	const variables = [
		"inputs",
		"steps",
		"feedback"
	];
	if (step.map_over && (moment === "input" || moment === "gate")) variables.push("item");
	if (moment === "gate") variables.push("output");
	if (!variables.includes(root)) {
		if (root === "item") return "\"item\" is known only in the input and gates of a step with map_over.";
		if (root === "output") return `"output" is known only in gates. Elsewhere, write steps.${step.id}.`;
		if (graph.byId.has(root)) return `"${root}" is not known by itself. Write steps.${root}.`;
		if (Object.hasOwn(flow.inputs, root)) return `"${root}" is not known by itself. Write inputs.${root}.`;
		return `"${root}" is not known here; text needs quotes. ${require_suggest.suggest(root, variables)}`;
	}
	if (name === void 0) return void 0;
	if (root === "inputs" && !Object.hasOwn(flow.inputs, name) && !damaged.has("")) return `There is no input "${name}". ${require_suggest.suggest(name, Object.keys(flow.inputs)) || "Declare it in the front matter."}`;
	if (root === "output") {
		const missing = missingField(shapeOfOutput(flow, step), path);
		return missing && `The output has no field ${missing}`;
	}
	if (root !== "steps") return void 0;
	const writer = graph.byId.get(name)?.step;
	if (!writer) return `There is no step "${name}". ${require_suggest.suggest(name, [...graph.byId.keys()])}`;
	if (damaged.has(name)) return void 0;
	if (require_agent.kindOf(writer) === "route") return `"${name}" only routes, so it writes nothing. Read another step.`;
	const missing = missingField(shapeOfResult(flow, writer), fields);
	return missing && `"${name}" writes no field ${missing}`;
}
function isWritten(writers, archived, { analysis, vertex, moment }) {
	if (moment === "after" && writers.includes(vertex) && vertex.step.skip_when === void 0) return true;
	return analysis.isWrittenBefore(vertex, {
		writers,
		archived
	});
}
function whyUnwritten({ root, path: [id = ""] }, reader) {
	const writer = root === "steps" ? reader.graph.byId.get(id) : void 0;
	if (!writer || isWritten([writer], false, reader)) return void 0;
	const { vertex, moment } = reader;
	const guard = `has(steps.${id})`;
	const problem = `It reads steps.${id}, which is not written on every path to here`;
	if (writer.step.skip_when !== void 0) return `${problem}: "${id}" may be skipped. Test ${guard} first.`;
	if (writer === vertex && moment === "gate") return `${problem}. A gate reads this step's result as "output".`;
	if (require_agent.regionOf(vertex).has(writer)) return `${problem}: "${id}" has not run yet. After a jump back, read feedback, or latest(steps.${id}, …).`;
	return require_agent.reachable([writer], ({ exits }) => exits.flatMap(require_agent.successors)).has(vertex) ? `${problem}. Test ${guard} first, or name each path's writer in latest(steps.${id}, …).` : `${problem}: nothing leads from "${id}" to this step. Add it to needs, or read another step.`;
}
function whyNoneWritten(choices, reader) {
	const ids = [...new Set(choices.flatMap(({ root, path }) => root === "steps" ? path.slice(0, 1) : []))];
	if (isWritten(ids.flatMap((id) => reader.graph.byId.get(id) ?? []), true, reader)) return void 0;
	return `On some path to here, none of ${ids.join(", ")} has been written for latest() to read. Add that path's writer, or a starting value.`;
}
function checkNamedFields({ flow, graph }, { step, index }) {
	const ofGates = (step.gates ?? []).flatMap((gate, at) => require_resolve.gateUses(gate).paths.flatMap((path) => {
		const keys = (/^[\p{L}\p{N}_.-]*/u.exec(path.replace(/^output\./, ""))?.[0] ?? "").split(".").filter(Boolean);
		const missing = path === "output" ? void 0 : missingField(shapeOfOutput(flow, step), keys);
		return missing ? [{
			step: index,
			path: ["gates", at],
			message: `The output has no field ${missing}`
		}] : [];
	}));
	const ofAmend = require_agent.amendableFields(step).flatMap((field) => {
		const [id = "", ...keys] = field.split(".");
		const writer = graph.byId.get(id);
		const missing = writer && missingField(shapeOfResult(flow, writer.step), keys);
		return missing ? [{
			step: index,
			path: ["approval", "amend"],
			message: `"${id}" writes no field ${missing}`
		}] : [];
	});
	return [...ofGates, ...ofAmend];
}
const NEARBY = 32;
var WriteAnalysis = class {
	#parallel;
	#backward;
	#hasPlainLoops;
	#inevitable;
	#proven = new Map();
	constructor({ parallel, vertices }) {
		this.#parallel = parallel;
		this.#backward = vertices.flatMap(({ exits }) => exits.filter(({ back }) => back));
		this.#hasPlainLoops = !parallel && areEnteredAtTop(this.#backward, vertices);
		this.#inevitable = require_agent.reachable(vertices.filter(({ root }) => root), sureSuccessors);
	}
	isWrittenBefore(reader, wanted) {
		if (!this.#parallel) return this.#isOnEveryPath(reader, wanted);
		return wanted.writers.some((writer) => this.#isPlainlyAwaited(reader, writer)) || this.#isAssured(reader, wanted, reader.rank - NEARBY) || this.#isOnEveryPath(reader, wanted) || this.#isAssured(reader, wanted, -1);
	}
	#isPlainlyAwaited(reader, writer) {
		const wanted = {
			writers: [writer],
			archived: false
		};
		return this.#inevitable.has(writer) && reader.before.includes(writer) && writer.exits.every((exit) => writes(exit, wanted)) && !this.#backward.some((exit) => archives(exit, wanted));
	}
	#isOnEveryPath(reader, wanted) {
		const key = `${wanted.archived} ${wanted.writers.map(({ index }) => index)}`;
		const proven = this.#proven.get(key) ?? new Set();
		this.#proven.set(key, proven);
		const searched = searchBack(reader, wanted, {
			isSafe: (way) => writes(way, wanted) || proven.has(way.from) || way.back && this.#hasPlainLoops,
			isOrigin: ({ root }) => root
		});
		for (const vertex of searched ?? []) proven.add(vertex);
		return searched !== void 0;
	}
	#isAssured(reader, wanted, lowestRank) {
		const assuring = assuringSteps(reader, wanted, lowestRank);
		const undoes = (exit) => exit.to !== void 0 && !assuring.has(exit.to) && archives(exit, wanted) && require_agent.regionOf(exit.to).has(reader);
		if (this.#backward.some(undoes)) return false;
		const startAssures = [...assuring].some(({ root }) => root);
		return searchBack(reader, wanted, {
			isSafe: (way) => writes(way, wanted),
			isAssured: leadingTo(assuring),
			isOrigin: ({ root, rank }) => rank < lowestRank || root && !startAssures
		}) !== void 0;
	}
};
function areEnteredAtTop(jumps, vertices) {
	if (vertices.some(({ root, before }) => !root && before.length === 0)) return false;
	const dominators = new Map();
	const common = (a, b) => {
		while (a !== b) [a, b] = a.index > b.index ? [dominators.get(a) ?? b, b] : [a, dominators.get(b) ?? a];
		return a;
	};
	for (const vertex of vertices) if (!vertex.root) dominators.set(vertex, vertex.before.reduce(common));
	return jumps.every(({ from, to = from }) => common(from, to) === to);
}
function sureSuccessors({ exits }) {
	const [first = [], ...others] = exits.map(require_agent.successors);
	const sets = others.map((each) => new Set(each));
	return first.filter((next) => sets.every((set) => set.has(next)));
}
function leadingTo(steps) {
	const known = new Map();
	return (way) => {
		if (!known.has(way)) known.set(way, require_agent.successors(way).some((next) => steps.has(next)));
		return known.get(way) === true;
	};
}
function writes(exit, { writers }) {
	return writers.includes(exit.from) && exit.kind !== "failure" && exit.from.step.skip_when === void 0;
}
function archives({ back, to }, { writers, archived }) {
	if (!back || archived || !to) return false;
	return writers.some((writer) => writer === to || writer.rank > to.rank && require_agent.regionOf(to).has(writer));
}
function searchBack(reader, wanted, search) {
	const searched = new Set([reader]);
	for (const vertex of searched) {
		if (search.isOrigin(vertex)) return void 0;
		for (const way of require_agent.waysInto(vertex)) {
			if (way.kind === "amend" || search.isAssured?.(way)) continue;
			if (archives(way, wanted)) return void 0;
			if (!search.isSafe(way)) searched.add(way.from);
		}
	}
	return searched;
}
function assuringSteps(reader, wanted, lowestRank) {
	const assuring = require_agent.reachable([reader], ({ before }) => before.filter(({ rank }) => rank >= lowestRank));
	assuring.delete(reader);
	const assures = (exit) => writes(exit, wanted) && !archives(exit, wanted) || require_agent.successors(exit).some((next) => assuring.has(next));
	const doubtful = new Set(assuring);
	for (const vertex of doubtful) {
		doubtful.delete(vertex);
		if (!assuring.has(vertex) || vertex.exits.every((exit) => exit.kind === "amend" || assures(exit))) continue;
		assuring.delete(vertex);
		for (const { from } of require_agent.waysInto(vertex)) doubtful.add(from);
	}
	return assuring;
}
function checkFlow(flow, damaged = new Set()) {
	if (flow.steps.length > require_agent.MOST.steps) return [{
		path: [],
		message: `The limit is ${require_agent.MOST.steps} steps, and this has ${flow.steps.length}. Use map_over or sub-flows.`
	}];
	const graph = require_agent.graphOf(flow);
	const subject = {
		flow,
		graph,
		damaged,
		analysis: new WriteAnalysis(graph)
	};
	return [
		...checkFrontMatter(flow),
		...checkKeys(graph, damaged),
		...checkIntents(flow),
		...new Map(checkOrder(graph, damaged).map((problem) => [JSON.stringify(problem), problem])).values(),
		...checkReads(subject),
		...checkContracts(subject)
	];
}
const FORMATS = [{
	name: ".sop.md",
	pattern: /\.md$/i,
	load: () => Promise.resolve().then(() => require("./_formats-sop-markdown.cjs")).then((n) => n.sop_markdown_exports)
}, {
	name: "flow.json",
	pattern: /\.json$/i,
	load: () => Promise.resolve().then(() => require("./_formats-agentic-sop-kit-reader.cjs"))
}];
function checkSurroundings(flow, sopDir, root, config) {
	const tools = new Map();
	const lacks = new Set();
	const lack = (message) => {
		if (message) lacks.add(message);
		return message;
	};
	const checkTool = (name, step) => {
		const known = tools.get(name);
		const tool = known ?? require_resolve.resolveTool(name, {
			sopDir,
			root
		});
		tools.set(name, tool);
		if (!tool.ok) return [[["tool"], tool.error]];
		if (tool.value.kind !== "builtin") return known ? [] : require_needs.missingNeeds(tool.value, root).map((message) => [["tool"], lack(message)]);
		if (step.map_over && !step.with) return [];
		const keys = Object.keys(step.with ?? {});
		const ofTemplate = name === "render" ? require_inline_template.checkInlineTemplate(step.instruction, keys) : [];
		return [...require_resolve.checkBuiltinArguments(name, keys), ...ofTemplate].map((message) => [["with"], message]);
	};
	const whyMissing = ([program = ""]) => require_programs.findProgram(program, root) ? void 0 : lack(`The program ${program} was not found. Install it, or put it on the PATH.`);
	const whyNotRunnable = (command) => command[0]?.includes("{{") ? "Data cannot choose the program. Write its name out, and use bindings for its arguments." : lack(require_command.whyNotAllowed(command, config.allow)) ?? whyMissing(command);
	const checkServer = (target) => {
		const fault = whyNoServer(target, config);
		const server = config.mcp[target.server];
		if (fault || !server) return [lack(fault)];
		const unset = require_config.unsetVariables(server);
		if (unset.length === 0) return "command" in server ? [whyMissing([require_config.expandVariables(server.command)])] : [];
		return unset.map((name) => lack(`The MCP server "${target.server}" needs the variable ${name}, which is not set.`));
	};
	const checkApproval = (step) => {
		const faults = require_agent.checkPolicy(step, config);
		return faults.length === 0 && require_agent.needsSignatures(require_agent.policyOf(step, config)) ? [whyMissing(["ssh-keygen"])] : faults;
	};
	return flow.steps.flatMap((step, index) => {
		const command = step.agent && require_agent.roleOf(config, step).command;
		return [
			...step.tool ? checkTool(step.tool, step) : [],
			[["cmd"], step.cmd && whyNotRunnable(step.cmd)],
			...(step.mcp ? checkServer(require_agent.mcpTargetOf(step.mcp)) : []).map((message) => [["mcp"], message]),
			[["agent"], command && whyMissing(command)],
			...(step.approval ? checkApproval(step) : []).map((message) => [["approval"], message]),
			...(step.gates ?? []).flatMap((gate, at) => require_resolve.gateUses(gate).commands.map((each) => [["gates", at], whyNotRunnable(each)]))
		].flatMap(([path, message]) => message ? [{
			step: index,
			path,
			message,
			...lacks.has(message) && { lacking: true }
		}] : []);
	});
}
function whyNoServer({ server, tool }, { mcp }) {
	if (!tool) return `Name the server and its tool, as in "mcp: ${server}.search".`;
	if (Object.hasOwn(mcp, server)) return void 0;
	return `"mcp" in sopkit.json has no server "${server}". ${require_suggest.suggest(server, Object.keys(mcp)) || "Add it there."}`;
}
var plan_exports = require_rolldown_runtime.__exportAll({ planFlow: () => planFlow });
async function planFlow(root, file, text) {
	const main = pathFrom(root, file);
	const plan = {
		root,
		procedure: {
			main,
			flows: {}
		},
		problems: [],
		notes: [],
		sources: new Map()
	};
	if (text !== void 0) plan.sources.set(main, Buffer.from(text));
	await include(plan, require_config.loadConfig(root), main, []);
	const files = [...plan.sources.keys()];
	plan.problems.sort((a, b) => files.indexOf(a.file) - files.indexOf(b.file) || a.line - b.line);
	return plan;
}
function pathFrom(root, file) {
	return require_base.isInside(root, file) ? require_base.relativePosix(root, file) : file.replaceAll("\\", "/");
}
function describeProblems(problems) {
	return [`${require_text.plural(problems.length, "problem")}; nothing was run.`, ...listProblems(problems)].join("\n");
}
function listProblems(problems) {
	return problems.map(({ file, line, step, message }) => `${file}:${line}: ${step ? `[${step}] ` : ""}${message}`);
}
async function include(plan, config, file, includers) {
	const { flow: read, problems, notes = [], damaged, lineOf } = await readFlow(plan, file);
	plan.notes.push(...notes.map(({ line, message }) => `${file}:${line}: ${message}`));
	plan.problems.push(...problems.map((problem) => ({
		file,
		step: null,
		...problem
	})));
	if (!read) return;
	const flow = require_agent.inheritIntents(read, plan.procedure.flows[plan.procedure.main]);
	plan.procedure.flows[file] = flow;
	const found = [
		...checkFlow(flow, damaged),
		...flow.triggers ? (await Promise.resolve().then(() => require("./_flow-checks-triggers.cjs"))).checkTriggers(flow) : [],
		...checkSurroundings(flow, (0, node_path.resolve)(plan.root, file, ".."), plan.root, config)
	];
	for (const [index, step] of flow.steps.entries()) {
		const messages = step.flow ? await includeSubFlow(plan, config, step, [...includers, file]) : [];
		found.push(...messages.map((message) => ({
			step: index,
			path: ["flow"],
			message
		})));
	}
	for (const problem of found) {
		const step = problem.step === void 0 ? null : flow.steps[problem.step]?.id ?? null;
		plan.problems.push({
			file,
			line: lineOf(problem),
			step,
			message: problem.message.trim(),
			...problem.lacking && { lacking: true }
		});
	}
}
async function includeSubFlow(plan, config, step, includers) {
	const file = require_agent.includedFile(includers.at(-1) ?? "", step.flow ?? "");
	if (includers.includes(file)) return [`These SOPs include each other: ${[...includers.slice(includers.indexOf(file)), file].join(" → ")}. For a loop, jump back with max_revisits.`];
	if (includers.length >= require_agent.MOST.subFlowDepth) return [`Sub-flows nest deeper here than the limit of ${require_agent.MOST.subFlowDepth}.`];
	if (!require_imports.isFile((0, node_path.resolve)(plan.root, file))) return [`The SOP ${file} does not exist. Its path starts from this SOP's file.`];
	if (!plan.sources.has(file)) await include(plan, config, file, includers);
	const inner = plan.procedure.flows[file];
	if (!inner || step.map_over && !step.with) return [];
	return require_agent.unmatchedInputs(inner.inputs, Object.keys(step.with ?? {})).map((message) => `For ${file}: ${message}`);
}
async function readFlow({ root, sources }, file) {
	const refuse = (message, line = 1) => ({
		flow: void 0,
		problems: [{
			line,
			message
		}],
		lineOf: () => 1
	});
	const path = (0, node_path.isAbsolute)(file) ? file : (0, node_path.resolve)(root, file);
	const format = FORMATS.find(({ pattern }) => pattern.test(path));
	const known = FORMATS.map(({ name }) => name).join(" and ");
	if (!format) return refuse(`This is not a flow. sopkit runs ${known} files, and \`sopkit import\` converts others.`);
	if (!sources.has(file) && (0, node_fs.statSync)(path).size > require_agent.MOST.sopBytes) return refuse(`An SOP's limit is ${require_agent.MOST.sopBytes / 2 ** 20} MB. Pass data as a file input, or split it into sub-flows.`);
	const bytes = sources.get(file) ?? (0, node_fs.readFileSync)(path);
	sources.set(file, bytes);
	const text = require_base.decode(bytes);
	const stray = text.search(/[\0\uFFFD]/);
	if (stray >= 0) return refuse("This file is not UTF-8 text. Save it as UTF-8.", 1 + require_text.countLineBreaks(text, 0, stray));
	try {
		return await (await format.load()).read(text, path);
	} catch (error) {
		if (error instanceof RangeError) return refuse("This file nests too deeply to read. Flatten its lists and quotes.");
		if (error instanceof require_base.UserError) return refuse(error.message);
		throw error;
	}
}
Object.defineProperty(exports, "FORMATS", {
	enumerable: true,
	get: function() {
		return FORMATS;
	}
});
Object.defineProperty(exports, "NO_PLAIN_FILE", {
	enumerable: true,
	get: function() {
		return NO_PLAIN_FILE;
	}
});
Object.defineProperty(exports, "WriteAnalysis", {
	enumerable: true,
	get: function() {
		return WriteAnalysis;
	}
});
Object.defineProperty(exports, "describeProblems", {
	enumerable: true,
	get: function() {
		return describeProblems;
	}
});
Object.defineProperty(exports, "listProblems", {
	enumerable: true,
	get: function() {
		return listProblems;
	}
});
Object.defineProperty(exports, "pathFrom", {
	enumerable: true,
	get: function() {
		return pathFrom;
	}
});
Object.defineProperty(exports, "planFlow", {
	enumerable: true,
	get: function() {
		return planFlow;
	}
});
Object.defineProperty(exports, "plan_exports", {
	enumerable: true,
	get: function() {
		return plan_exports;
	}
});
Object.defineProperty(exports, "usesOf", {
	enumerable: true,
	get: function() {
		return usesOf;
	}
});
