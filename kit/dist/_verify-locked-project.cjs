// Generated from kit/src by `npm run bundle`. Do not edit.
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_base = require("./_base.cjs");
const require_lock = require("./_system-lock.cjs");
const require_product = require("./_verify-rules-edits-product.cjs");
const require_hash = require("./_system-hash.cjs");
const require_state = require("./_verify-state-state.cjs");
const require_sweep = require("./_verify-state-sweep.cjs");
const require_suites = require("./_verify-suites.cjs");
const require_snapshot = require("./_verify-tree-snapshot.cjs");
const MOST_EXPLANATIONS = 2e3;
const MOST_DETAILED = 50;
function applyChange(state, change) {
	switch (change.kind) {
		case "suites-found": return {
			...state,
			detected: change.detected,
			hasSops: change.hasSops
		};
		case "checked": return {
			...state,
			latest: change.results,
			outputs: Object.fromEntries(newest(Object.entries(change.outputs)))
		};
		case "explained": return withExplanation(state, change);
		case "explanations-expired": return {
			...state,
			explanations: []
		};
		case "turns-ended": {
			const explanations = state.explanations.filter(({ turn }) => turn === void 0 || change.ongoing.includes(turn));
			return {
				...state,
				explanations
			};
		}
		case "shown": {
			const shown = new Set(change.entries);
			const unverified = state.unverified.map((entry) => shown.has(entry) ? {
				...entry,
				shownOn: change.head
			} : entry);
			return {
				...state,
				unverified
			};
		}
		case "stepped": return withStep(state, change.from, change.to);
		case "listed": return withListed(state, change.findings, change.as);
		case "mended": return withoutMended(state, change.entries, change.branch);
		case "accepted": return withAccepted(state, change.remaining ?? []);
		case "reset": return {
			...state,
			unverified: [],
			explanations: [],
			outputs: {}
		};
		case "reference-moved": return {
			...state,
			reference: change.results
		};
		case "baseline-moved": return {
			...state,
			baseline: change.baseline
		};
		case "told": return {
			...state,
			told: newest([...state.told, ...change.keys])
		};
		case "reminded": return {
			...state,
			reminded: newest([...state.reminded, change.session])
		};
	}
}
function withExplanation(state, { findings, reason, turn }) {
	const unexplained = require_state.beyond(state.explanations, findings);
	const given = (unexplained.length > 0 ? unexplained : findings).map((finding) => ({
		finding,
		reason,
		turn
	}));
	return {
		...state,
		explanations: [...given, ...state.explanations].slice(0, MOST_EXPLANATIONS)
	};
}
function withStep(state, from, to) {
	const earlier = state.trail && state.trail.end === from ? state.trail.starts : [];
	const starts = from && state.unverified.length === 0 ? [...earlier, from] : earlier;
	return {
		...state,
		trail: {
			starts: starts.slice(-10),
			end: to
		}
	};
}
function withAccepted(state, remaining) {
	const left = new Set(remaining);
	const untested = state.unverified.flatMap((entry) => !left.has(entry) && entry.finding.isPrototype ? entry.finding.file ?? [] : []);
	return {
		...state,
		unverified: remaining,
		prototypes: newest([...state.prototypes ?? [], ...untested])
	};
}
function withListed(state, findings, as) {
	if (findings.length === 0) return state;
	const explanationOf = require_state.coverFinder(state.explanations);
	const entries = findings.map((finding, position) => {
		const reason = explanationOf(finding)?.reason;
		const detail = state.unverified.length + position < MOST_DETAILED ? finding.detail : void 0;
		return {
			finding: {
				...finding,
				detail
			},
			...as,
			why: reason ? "explained" : as.why,
			reason
		};
	});
	const used = new Set(findings.map(explanationOf));
	const explanations = state.explanations.filter((given) => !used.has(given));
	return {
		...state,
		unverified: [...state.unverified, ...entries],
		explanations,
		reminded: []
	};
}
function withoutMended(state, entries, here) {
	const mended = new Set(entries);
	const leftBehind = entries.filter(({ branch }) => branch && branch !== here);
	const unverified = state.unverified.filter((entry) => !mended.has(entry));
	return {
		...state,
		unverified,
		elsewhere: newest([...state.elsewhere, ...leftBehind])
	};
}
function newest(items) {
	return items.slice(-500);
}
var StateKeeper = class {
	#store;
	#state;
	#isLost;
	#saved;
	constructor(store) {
		const { state, isLost } = require_state.loadState(store.root, store.folder);
		this.#store = store;
		this.#state = state;
		this.#isLost = isLost;
	}
	get state() {
		return this.#state;
	}
	get losses() {
		return this.#isLost ? [{
			key: `lost ${Math.round(performance.timeOrigin)}`,
			text: "The baseline was damaged or lost, so the whole suite ran and a new one starts here. Anything that was listed as unverified may no longer be."
		}] : [];
	}
	record(change) {
		this.#state = applyChange(this.#state, change);
	}
	save() {
		if (this.#state === this.#saved) return;
		require_base.writeAtomic((0, node_path.join)(this.#store.folder, require_base.STATE_FILE), JSON.stringify(require_state.toStored(this.#state)));
		this.#saved = this.#state;
	}
	results(ref) {
		const evidence = this.#store.get(ref?.id);
		const tree = this.#store.tree(evidence?.tree);
		if (evidence && tree) return {
			evidence,
			tree
		};
		if (ref && ref.id === this.#state.reference?.id) this.#isLost = true;
	}
	takeUntold(notices) {
		const byKey = new Map(notices.map(({ key, text }) => [require_hash.shortHash(key), text]));
		for (const key of this.#state.told) byKey.delete(key);
		this.record({
			kind: "told",
			keys: [...byKey.keys()]
		});
		return [...byKey.values()];
	}
};
const NO_DEADLINE_MS = 2 ** 31 - 2 ** 20;
const LONGEST_WAIT_MS = 36e5;
async function withProject(root, config, options, work) {
	const { folder = require_base.stateFolder(root), onProgress = () => {}, signal, pause } = options;
	const allowedMs = options.hasDeadline ? config.verify.timeout * 1e3 : NO_DEADLINE_MS;
	const deadline = Date.now() + allowedMs;
	const store = new require_snapshot.Store(root, folder);
	const workFolder = (0, node_path.join)(folder, "work");
	const clearWork = () => require_base.removeFolder(workFolder);
	const made = [];
	const tempFolder = () => {
		(0, node_fs.mkdirSync)(workFolder, { recursive: true });
		const fresh = (0, node_fs.mkdtempSync)((0, node_path.join)(workFolder, "t"));
		made.push(fresh);
		return fresh;
	};
	if (options.clearsAtExit) process.on("exit", () => made.map((each) => require_base.attempt(() => require_base.removeFolder(each))));
	const harness = {
		root,
		folder,
		store,
		deadline,
		signal,
		pause,
		log: new require_product.OutputLog(),
		onProgress,
		tempFolder
	};
	return require_lock.withLock(require_base.lockOf(folder), Math.min(allowedMs, LONGEST_WAIT_MS), async () => {
		clearWork();
		const keeper = new StateKeeper(store);
		const { suites, ...found } = await require_suites.loadSuites(config.verify, store, keeper.state);
		keeper.record({
			kind: "suites-found",
			...found
		});
		try {
			const result = await work({
				config,
				suites,
				harness,
				keeper
			});
			keeper.save();
			require_sweep.sweep(store, keeper.state);
			return result;
		} finally {
			if (!options.clearsAtExit) clearWork();
		}
	});
}
Object.defineProperty(exports, "withProject", {
	enumerable: true,
	get: function() {
		return withProject;
	}
});
