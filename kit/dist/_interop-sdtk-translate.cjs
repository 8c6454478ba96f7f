// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_rolldown_runtime = require("./_runtime.cjs");
let node_path = require("node:path");
const require_plan = require("./_run-plan.cjs");
const require_agent = require("./_run-steps-agent.cjs");
const require_sop_writer = require("./_formats-sop-writer.cjs");
const require_schemas = require("./_zod-v4-mini-schemas.cjs");
const require_cel = require("./_formats-translation-cel.cjs");
const require_source = require("./_formats-translation-source.cjs");
let node_fs = require("node:fs");
const require_out$1 = require("./_fast-glob-out.cjs");
const require_import = require("./_cli-commands-import.cjs");
const require_base = require("./_base.cjs");
const require_json = require("./_data-json.cjs");
var import_out = require_rolldown_runtime.__toESM(require_out$1.require_out(), 1);
const text = require_schemas.string().check(require_schemas._minLength(1));
const object = require_schemas.record(require_schemas.string(), require_schemas.unknown());
const duration = require_schemas.nullish(require_schemas.number().check(require_schemas._positive()));
const stageSchema = require_schemas.strictObject({
	id: text,
	type: text,
	title: require_schemas.nullish(require_schemas.string()),
	description: require_schemas.nullish(require_schemas.string()),
	depends_on: require_schemas.nullish(require_schemas.array(text)),
	role: require_schemas.nullish(text),
	params: require_schemas.nullish(object),
	retry: require_schemas.nullish(require_schemas.strictObject({
		max: require_schemas.optional(require_schemas.int().check(require_schemas._gte(0))),
		backoff_ms: require_schemas.optional(require_schemas.number().check(require_schemas._gte(0)))
	})),
	prompt: require_schemas.nullish(require_schemas.string()),
	output: require_schemas.nullish(require_schemas.strictObject({ path: text })),
	skip_when: require_schemas.optional(require_schemas.unknown()),
	timeout: require_schemas.optional(require_schemas.unknown()),
	timeout_ms: duration,
	timeout_seconds: duration
});
const workflowSchema = require_schemas.strictObject({
	schema_version: require_schemas.literal("sdtk.agent-workflow.v1"),
	workflow_id: text,
	description: require_schemas.optional(require_schemas.string()),
	stages: require_schemas.array(stageSchema).check(require_schemas._minLength(1))
});
const roleSchema = require_schemas.strictObject({
	adapter: text,
	module: require_schemas.optional(require_schemas.string()),
	mode: require_schemas.optional(require_schemas.string()),
	config: require_schemas.nullish(object)
});
const runtimeMapSchema = require_schemas.strictObject({
	schema_version: require_schemas.literal("sdtk.agent-runtime-map.v1"),
	environment_id: require_schemas.optional(require_schemas.string()),
	description: require_schemas.optional(require_schemas.string()),
	roles: require_schemas.record(require_schemas.string(), roleSchema),
	hermes: require_schemas.optional(require_schemas.strictObject({ profiles_source: require_schemas.nullish(require_schemas.string()) }))
});
function readRuntimeMap(workflow, { runtimeMap, notes }) {
	const file = runtimeMap ?? findBeside(workflow);
	if (!file) return void 0;
	const source = require_source.jsonSource(file, require_source.readSource(file));
	return {
		...require_source.readShape(source, runtimeMapSchema, notes),
		at: source.at
	};
}
function findBeside(workflow) {
	const folder = (0, node_path.dirname)(workflow);
	const twin = (0, node_path.join)(folder, (0, node_path.basename)(workflow).replace("workflow", "runtime-map"));
	if (twin !== workflow && (0, node_fs.existsSync)(twin)) return twin;
	const maps = import_out.default.sync("*.json", { cwd: folder }).filter((name) => require_import.peek((0, node_path.join)(folder, name)).includes("\"sdtk.agent-runtime-map")).sort();
	const [only, rival] = maps;
	if (rival) require_source.refuse({
		file: workflow,
		line: 1
	}, `Its folder has the maps ${maps.join(", ")}. Choose one with --runtime-map.`);
	return only && (0, node_path.join)(folder, only);
}
function isHermes({ adapter }) {
	return adapter.startsWith("hermes");
}
function kanbanOf(runtime, { root, sopDir }) {
	const roles = Object.entries(runtime?.roles ?? {}).filter(([, role]) => isHermes(role));
	if (roles.length === 0) return void 0;
	const board = roles.map(([, { config }]) => config?.board).find((each) => each && typeof each === "string");
	const profiles = roles.map(([name, { config }]) => [name, typeof config?.profile === "string" && config.profile || name]);
	const source = runtime?.hermes?.profiles_source;
	return {
		...board ? { board: String(board) } : {},
		profiles: Object.fromEntries(profiles),
		...source && { profiles_source: (0, node_path.isAbsolute)(source) ? source : require_base.relativePosix(sopDir, (0, node_path.resolve)(root, source)) }
	};
}
const EVIDENCE_TAG = "sdtk.agent-evidence.v1";
const list = { type: "array" };
const EVIDENCE_SCHEMA = {
	type: "object",
	required: ["summary"],
	properties: {
		summary: { type: "string" },
		verification_evidence: { type: "string" },
		commands_run: list,
		files_touched: list,
		artifacts: list,
		warnings: list,
		errors: list,
		blockers: list,
		fields: { type: "object" }
	}
};
const NOT_BLOCKED = {
	that: "(!has(output.blockers) || size(output.blockers) == 0) && (!has(output.stop_condition_hit) || output.stop_condition_hit == null)",
	message: "The evidence names a blocker or a stop condition, so the task is not done."
};
const SDTK_PROGRAMS = [
	"sdtk-wiki",
	"sdtk-spec",
	"sdtk-code",
	"sdtk-ops"
];
const PROGRAM_KEYS = [
	"argv",
	"command",
	"cmd",
	"program",
	"bin",
	"cli",
	"tool"
];
const COMMAND_KEYS = [
	...PROGRAM_KEYS,
	"subcommand",
	"args",
	"instruction",
	"timeout_ms"
];
function translateTask(task, notes) {
	const { stage, place, runtime, context } = task;
	const { role: name } = stage;
	const role = require_json.member(runtime?.roles, name ?? "");
	const rolePlace = runtime?.at("roles", name ?? "") ?? place;
	if (role?.mode && role.mode !== "live") {
		const message = `The role "${name}" has the mode ${require_source.quoted(role.mode)}, which may be meant to hold it back. Here its tasks are really done.`;
		notes.unresolved(rolePlace, message);
	}
	if (role?.adapter === "shell" || role?.adapter === "sdtk-cli") return commandTask(task, role, notes);
	if (!role) notes.changed(place, `No runtime map names the role of "${stage.id}", so the current agent does it.`);
	else if (role.adapter !== "manual") {
		const settings = role.config || role.module ? ` Its settings were ${require_source.quoted({
			module: role.module,
			...role.config
		})}.` : "";
		const board = isHermes(role) ? " `sopkit run --plan --kanban` prints its cards." : "";
		const message = `sopkit has no adapter "${role.adapter}", so the current agent does the role "${name}" until sopkit.json gives it a command.${board}${settings}`;
		notes.changed(rolePlace, message);
	} else if (role.config) notes.dropped(rolePlace, `The settings ${require_source.quoted(role.config)} have no equivalent.`);
	const { instruction, ...params } = stage.params ?? {};
	const isText = typeof instruction === "string";
	const given = {
		...context,
		...require_cel.verbatim(isText ? params : stage.params),
		...stage.output && require_cel.verbatim({ output_path: stage.output.path })
	};
	return {
		agent: name ?? true,
		...isText && { instruction },
		with: given,
		schema_ref: EVIDENCE_TAG,
		gates: [{ check: NOT_BLOCKED }]
	};
}
function commandTask({ stage, place }, { adapter, config }, notes) {
	const settings = {
		...config,
		...stage.params
	};
	const cmd = argumentsOf(settings);
	for (const key of Object.keys(settings).filter((each) => !COMMAND_KEYS.includes(each))) {
		const value = require_source.quoted(settings[key]);
		if (/^allow/.test(key)) notes.changed(place, `"allow" in sopkit.json takes the place of "${key}" (${value}).`);
		else if (/^(cwd|env|workdir|working_dir\w*)$/.test(key)) notes.unresolved(place, `A cmd runs in the project's root and environment, and "${stage.id}" sets "${key}" to ${value}.`);
		else require_source.noteUnknownKey(notes, place, key, settings[key], COMMAND_KEYS);
	}
	const allowed = Object.entries(config ?? {}).flatMap(([key, value]) => /^allow/.test(key) && Array.isArray(value) ? value : []);
	const programs = adapter === "sdtk-cli" ? SDTK_PROGRAMS : allowed.map((entry) => String(entry).split(" ")[0]);
	if (!cmd) {
		notes.unresolved(place, `No plain command was found for "${stage.id}" in ${require_source.quoted(settings)}. Give the step its cmd.`);
		return {
			agent: true,
			schema_ref: EVIDENCE_TAG
		};
	}
	if (programs.length > 0 && !programs.includes(cmd[0])) notes.unresolved(place, `The ${adapter} adapter would not have run "${cmd[0]}" for "${stage.id}".`);
	if (stage.output) notes.dropped(place, `Nothing is written to ${require_source.quoted(stage.output.path)}. The step's artifact holds its output.`);
	const { instruction, timeout_ms: ms } = settings;
	return {
		cmd: require_cel.verbatim(cmd),
		...typeof instruction === "string" && { instruction },
		...typeof ms === "number" && ms > 0 && { timeout: ms / 1e3 }
	};
}
function argumentsOf(settings) {
	const words = (value) => {
		if (value === void 0) return [];
		if (Array.isArray(value)) return value.some((each) => typeof each === "object") ? void 0 : value.map(String);
		return typeof value === "string" ? require_source.wordsOf(value) : void 0;
	};
	const parts = [
		...PROGRAM_KEYS.toReversed(),
		"subcommand",
		"args"
	].map((key) => words(settings[key]));
	const isNamed = PROGRAM_KEYS.some((key) => settings[key] !== void 0);
	const all = parts.flatMap((part) => part ?? []);
	return isNamed && parts.every(Boolean) && all.length > 0 ? all : void 0;
}
const translate = (file, surroundings) => {
	const { notes } = surroundings;
	const source = require_source.jsonSource(file, require_source.readSource(file));
	const { workflow_id: name, description, stages } = require_source.readShape(source, workflowSchema, notes);
	require_source.limitSteps(stages.length, source.at("stages"));
	const runtime = readRuntimeMap(file, surroundings);
	const files = {};
	const steps = new Map();
	const actionOf = (stage) => {
		const context = {
			goal: require_cel.binding("inputs.goal"),
			feature_key: require_cel.binding("inputs.feature_key"),
			...resultsOf(workBefore(stage))
		};
		if (stage.type === "task") return translateTask({
			stage,
			place: stage.at(),
			runtime,
			context
		}, notes);
		noteTaskKeys(stage, notes);
		if (stage.type === "report") {
			const template = `${require_source.fileStemOf(name)}.${stage.name}.md`;
			const earlier = [...steps].filter(([other]) => other.type !== "report" && ancestorsOf(stage).has(other));
			files[template] = templateOf(name, earlier.map(([, step]) => step));
			return {
				tool: "render",
				with: {
					template,
					...stage.output && { file: reportFileOf(stage.output.path, stage.at("output")) },
					results: {},
					...resultsOf(earlier.map(([other]) => other))
				}
			};
		}
		if (stage.type !== "human_gate") notes.unresolved(stage.at("type"), `The type "${stage.type}" of "${stage.id}" is not known. An approval stands in its place.`);
		return { approval: true };
	};
	for (const stage of inDependencyOrder(stages, source)) {
		const action = actionOf(stage);
		const step = {
			id: stage.name,
			title: stage.title ?? require_source.titleOf(stage.id),
			needs: stage.needs.map((needed) => needed.name),
			...action,
			instruction: [
				stage.description,
				stage.prompt,
				action.instruction
			].filter(Boolean).join("\n\n")
		};
		steps.set(stage, {
			...step,
			...limitsOf(stage, step, notes)
		});
	}
	const all = [...steps.values()];
	const manual = Object.entries(runtime?.roles ?? {}).filter(([role, settings]) => settings.adapter === "manual" && all.some(({ agent }) => agent === role));
	const kanban = kanbanOf(runtime, surroundings);
	return {
		flow: {
			name,
			...description && { description },
			inputs: {
				goal: {
					type: "string",
					required: false
				},
				feature_key: {
					type: "string",
					required: false
				}
			},
			...all.some(({ schema_ref }) => schema_ref) && { schemas: { ["sdtk.agent-evidence.v1"]: EVIDENCE_SCHEMA } },
			...kanban && { kanban },
			...runtime?.environment_id && { metadata: { environment_id: runtime.environment_id } },
			title: require_source.titleOf(name),
			introduction: "",
			steps: all
		},
		files,
		roles: Object.fromEntries(manual.map(([role]) => [role, { person: role }]))
	};
};
function noteTaskKeys({ type, params, role, output, at }, notes) {
	for (const [key, value] of Object.entries(params ?? {})) require_source.noteUnknownKey(notes, at("params", key), key, value, []);
	if (output && type !== "report") notes.dropped(at("output"), `A gate writes nothing to ${require_source.quoted(output.path)}.`);
	if (role && type === "report") notes.dropped(at("role"), `Code writes the report, and not the role "${role}".`);
	else if (role) {
		const message = `The role "${role}" may be meant to limit who passes this gate. Name them as its "approvers".`;
		notes.unresolved(at("role"), message);
	}
}
function inDependencyOrder(stages, source) {
	const names = new require_source.Names();
	const byId = new Map();
	for (const [index, stage] of stages.entries()) {
		const at = (...path) => source.at("stages", index, ...path);
		if (byId.has(stage.id)) require_source.refuse(at("id"), `Two stages have the id "${stage.id}". Give one of them another.`);
		byId.set(stage.id, {
			...stage,
			name: names.take(stage.id),
			at,
			needs: []
		});
	}
	const ordered = new Set();
	const visit = (stage, trail) => {
		if (ordered.has(stage)) return;
		if (trail.includes(stage)) {
			const cycle = [...trail.slice(trail.indexOf(stage)), stage].map(({ id }) => id).join(" depends on ");
			require_source.refuse(stage.at("depends_on"), `These stages make a cycle: ${cycle}. Remove one of the dependencies.`);
		}
		for (const id of new Set(stage.depends_on)) {
			const needed = byId.get(id);
			if (!needed) require_source.refuseUnknown(stage.at("depends_on"), `There is no stage "${id}".`, id, [...byId.keys()]);
			visit(needed, [...trail, stage]);
			stage.needs.push(needed);
		}
		ordered.add(stage);
	};
	for (const stage of byId.values()) visit(stage, []);
	return [...ordered];
}
function ancestorsOf(stage) {
	const found = new Set(stage.needs);
	for (const each of found) for (const needed of each.needs) found.add(needed);
	return found;
}
function workBefore(stage) {
	const found = new Set(stage.needs);
	for (const each of found) if (each.type === "human_gate") for (const needed of each.needs) found.add(needed);
	return [...found];
}
function resultsOf(stages) {
	const results = stages.map(({ name }) => [name, require_cel.binding(require_cel.stepPath(name))]);
	return results.length > 0 ? { results: Object.fromEntries(results) } : {};
}
function limitsOf(stage, { approval }, notes) {
	const { retry, skip_when: skip, timeout, timeout_ms: ms, at } = stage;
	if (skip !== void 0 && skip !== null && skip !== false) {
		const message = `"${stage.id}" has the skip rule ${require_source.quoted(skip)}, whose meaning is not published. Write it as skip_when on the step.`;
		notes.unresolved(at("skip_when"), message);
	}
	if (timeout !== void 0 && timeout !== null) notes.dropped(at("timeout"), `The timeout ${require_source.quoted(timeout)} has no known unit. Give the step a timeout in seconds.`);
	const attempts = approval ? void 0 : retry?.max;
	if (attempts !== void 0 && attempts > require_agent.MOST.retries) notes.changed(at("retry"), `A step gets at most ${require_agent.MOST.retries} retries.`);
	if (approval && retry?.max) notes.dropped(at("retry"), "An approval is never retried.");
	const seconds = stage.timeout_seconds ?? (ms && ms / 1e3);
	return {
		...attempts !== void 0 && { retry: Math.min(attempts, require_agent.MOST.retries) },
		...attempts && retry?.backoff_ms && { retry_delay: retry.backoff_ms / 1e3 },
		...seconds && { timeout: seconds }
	};
}
function reportFileOf(path, place) {
	const name = node_path.posix.normalize(path.replaceAll("\\", "/"));
	if (require_plan.NO_PLAIN_FILE.test(name)) require_source.refuse(place, `${require_source.quoted(path)} is not a file inside the run. Write one such as "reports/summary.md".`);
	return require_cel.verbatim(name);
}
function templateOf(name, steps) {
	const sections = steps.map(({ id, title, cmd, approval }) => {
		const result = require_cel.access("results", [id]);
		const body = approval ? `Approved by ${require_cel.binding(`${result}.by`)}.` : require_cel.binding(cmd ? `${result}.stdout == '' ? 'It passed.' : ${result}.stdout` : `${result}.summary`);
		return `## ${require_cel.verbatim(require_sop_writer.asTitle(title))}\n\n${body}\n`;
	});
	return [`# ${require_cel.verbatim(require_sop_writer.asTitle(require_source.titleOf(name)))}\n`, ...sections].join("\n");
}
exports.translate = translate;
