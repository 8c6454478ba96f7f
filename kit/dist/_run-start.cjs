// Generated from kit/src by `npm run bundle`. Do not edit.
const require_rolldown_runtime = require("./_runtime.cjs");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_local_folder = require("./_config-local-folder.cjs");
const require_limits = require("./_loop-limits.cjs");
const require_base = require("./_base.cjs");
const require_hash = require("./_system-hash.cjs");
const require_advance = require("./_run-advance.cjs");
const require_inputs = require("./_run-inputs.cjs");
const require_locations = require("./_run-ledger-locations.cjs");
const require_run = require("./_run-ledger-run.cjs");
const require_plan = require("./_run-plan.cjs");
var start_exports = require_rolldown_runtime.__exportAll({ startRun: () => startRun });
async function startRun(plan, options = {}) {
	if (plan.problems.length > 0) throw new require_base.UserError(require_plan.describeProblems(plan.problems));
	const { each, read, inputs = {}, cwd = process.cwd() } = options;
	if (read && each === void 0) throw new require_base.UserError("--read says how to read the table of --each. Give that too.");
	if (each === void 0) return start(plan, options);
	const wrapped = await (await Promise.resolve().then(() => require("./_run-batch-each.cjs"))).planEach(plan, (0, node_path.resolve)(cwd, each), inputs, read);
	return start(wrapped.plan, {
		...options,
		inputs: wrapped.inputs
	});
}
async function start(plan, options) {
	const { root, procedure } = plan;
	const id = require_locations.checkRunId(options.runId ?? require_locations.newRunId());
	const { copies, pinned, sources, identity } = pin(plan, options);
	const dir = (0, node_path.join)(options.runsFolder ? (0, node_path.resolve)(options.runsFolder) : require_local_folder.ensureLocalFolder(root, "runs"), id);
	const create = (operateOn) => {
		if (require_locations.holdsRun(dir)) return void 0;
		require_base.makePrivateFolder(dir);
		for (const [name, content] of copies) {
			(0, node_fs.mkdirSync)((0, node_path.dirname)((0, node_path.join)(dir, name)), { recursive: true });
			(0, node_fs.writeFileSync)((0, node_path.join)(dir, name), content);
		}
		const log = new require_locations.EventLog(dir);
		log.append({
			type: "started",
			format: 2,
			run_id: id,
			dir,
			root: require_base.relativePosix(dir, root),
			pinned,
			sources,
			identity,
			...terms
		});
		return operateOn(new require_run.Run(dir, {
			log,
			procedure
		}), (executor) => executor.drive());
	};
	const terms = termsOf(plan, identity, options, require_locations.holdsRun(dir));
	return await require_advance.holdRun(dir, options, create) ?? require_advance.withRun(dir, options, (executor) => {
		if (executor.context.run.state.start.identity === identity) return require_advance.carryOn(executor, options);
		throw new require_base.UserError(`Run ${id} exists, with another SOP or other inputs. Choose another id, or \`sopkit resume ${id}\`.`);
	});
}
function pin(plan, { inputs = {}, cwd = process.cwd(), standIns, reuse }) {
	const { values, files } = require_inputs.gatherInputs(plan, inputs, cwd, standIns);
	const sops = [...plan.sources].map(([source, bytes], index) => ({
		source,
		bytes,
		copy: `sop/${index ? `${index}-` : ""}${(0, node_path.basename)(source)}`
	}));
	const copies = new Map([
		[require_run.PROCEDURE_FILE, JSON.stringify(plan.procedure)],
		[require_run.INPUTS_FILE, JSON.stringify(values)],
		...[...sops, ...files].map(({ copy, bytes }) => [copy, bytes])
	]);
	if (reuse) copies.set(require_advance.REUSE_FILE, require_advance.answersOf(reuse));
	const pinned = Object.fromEntries([...copies].map(([name, content]) => [name, require_hash.sha256(content)]));
	const sources = Object.fromEntries([...sops, ...files].map(({ source, copy }) => [source, pinned[copy] ?? ""]));
	const isCopy = (value) => typeof value === "string" && value.startsWith("inputs/") && copies.has(value);
	const contents = Object.values(values).flatMap((value) => {
		const paths = [value].flat();
		return paths.length > 0 && paths.every(isCopy) ? paths : [[value]];
	});
	return {
		copies,
		pinned,
		sources,
		identity: require_hash.sha256(JSON.stringify([...sops.map(({ copy }) => copy), ...contents].map((part) => typeof part === "string" ? pinned[part] : part)))
	};
}
function termsOf(plan, identity, options, exists) {
	const limits = require_limits.readLimits(process.env);
	const inherited = options.override || exists ? void 0 : require_advance.inheritSpentBudget({
		...plan,
		identity
	});
	return {
		max_fix_retries: Math.min(options.maxFixRetries ?? limits.maxFixRetries, inherited?.max_fix_retries ?? 8),
		stall_window: inherited?.stall_window ?? options.stallWindow ?? limits.stallWindow,
		strikes: inherited?.strikes ?? {},
		allow_mutations: options.allowMutations === true && !require_base.startedByAgent(),
		...options.override && { rehearsal: true },
		...options.each !== void 0 && { each: true },
		...options.reuse && { reuses: (0, node_path.basename)(options.reuse) },
		...options.labels && { labels: options.labels }
	};
}
Object.defineProperty(exports, "startRun", {
	enumerable: true,
	get: function() {
		return startRun;
	}
});
Object.defineProperty(exports, "start_exports", {
	enumerable: true,
	get: function() {
		return start_exports;
	}
});
