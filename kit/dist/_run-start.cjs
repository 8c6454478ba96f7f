// Generated from kit/src by `npm run bundle`. Do not edit.
const require_rolldown_runtime = require("./_runtime.cjs");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_local_folder = require("./_config-local-folder.cjs");
const require_limits = require("./_loop-limits.cjs");
const require_base = require("./_verify-tree-stat.cjs");
const require_hash = require("./_system-hash.cjs");
const require_advance = require("./_run-advance.cjs");
const require_inputs = require("./_run-inputs.cjs");
const require_locations = require("./_run-ledger-locations.cjs");
const require_run = require("./_run-ledger-run.cjs");
const require_plan = require("./_run-plan.cjs");
var start_exports = require_rolldown_runtime.__exportAll({ startRun: () => startRun });
async function startRun(plan, options = {}) {
	const { root, procedure } = plan;
	if (plan.problems.length > 0) throw new require_base.UserError(require_plan.describeProblems(plan.problems));
	const id = require_locations.checkRunId(options.runId ?? require_locations.newRunId());
	const { copies, pinned, sources, identity } = pin(plan, options);
	const dir = (0, node_path.join)(options.runsFolder ? (0, node_path.resolve)(options.runsFolder) : require_local_folder.ensureLocalFolder(root, "runs"), id);
	const create = (operateOn) => {
		if (require_locations.holdsRun(dir)) return void 0;
		for (const [name, content] of copies) {
			(0, node_fs.mkdirSync)((0, node_path.dirname)((0, node_path.join)(dir, name)), { recursive: true });
			(0, node_fs.writeFileSync)((0, node_path.join)(dir, name), content);
		}
		const log = new require_locations.EventLog(dir);
		log.append({
			type: "started",
			format: 1,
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
function pin(plan, { inputs = {}, cwd = process.cwd() }) {
	const { values, files } = require_inputs.gatherInputs(plan, inputs, cwd);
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
	const pinned = Object.fromEntries([...copies].map(([name, content]) => [name, require_hash.sha256(content)]));
	const sources = Object.fromEntries([...sops, ...files].map(({ source, copy }) => [source, pinned[copy] ?? ""]));
	const contents = Object.values(values).map((value) => files.find(({ copy }) => copy === value)?.copy ?? [value]);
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
