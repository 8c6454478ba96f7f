// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_rolldown_runtime = require("./_runtime.cjs");
let node_fs = require("node:fs");
let node_worker_threads = require("node:worker_threads");
const require_base = require("./_base.cjs");
const require_runner = require("./_verify-runners-runner.cjs");
const require_protocol = require("./_verify-runners-js-protocol.cjs");
const require_protocol$1 = require("./_verify-runners-js-planted-protocol.cjs");
node_fs = require_rolldown_runtime.__toESM(node_fs, 1);
const RUNAWAY = {
	times: 100,
	more: 1e4
};
const HUNG = {
	times: 5,
	moreMs: 1e3
};
const now = performance.now.bind(performance);
var Rounds = class {
	#board;
	#test;
	#stage = { kind: "first" };
	#waiting = [];
	#first = {
		steps: 0,
		course: 0,
		ms: 0
	};
	#startedAt = 0;
	#caughtIn = new Set();
	constructor(board, test) {
		this.#board = board;
		this.#test = test;
	}
	enter() {
		const [stage, { steps, ms }] = [this.#stage, this.#first];
		const mostSteps = stage.kind === "first" ? Number.POSITIVE_INFINITY : steps * RUNAWAY.times + RUNAWAY.more;
		if (stage.kind !== "first") this.#board.emit({
			type: "trying",
			id: stage.id,
			test: this.#test,
			mostMs: ms * HUNG.times + HUNG.moreMs
		});
		this.#board.attempt = {
			active: stage.kind === "bug" ? stage.id : -1,
			reached: new Set(),
			steps: 0,
			mostSteps,
			course: 0
		};
		this.#startedAt = now();
	}
	get isLast() {
		const waiting = this.#stage.kind === "first" ? [...this.#board.attempt?.reached ?? []] : this.#waiting;
		return this.#stage.kind !== "bug" && !waiting.some((id) => this.#isWanted(id));
	}
	leave(hasFailed) {
		const [board, stage] = [this.#board, this.#stage];
		const { attempt } = board;
		board.attempt = void 0;
		if (!attempt) return false;
		if (stage.kind === "bug") {
			const outcome = attempt.steps > attempt.mostSteps ? "timeout" : hasFailed ? "killed" : "passed";
			this.#stage = {
				kind: "control",
				id: stage.id,
				outcome: attempt.reached.has(stage.id) ? outcome : void 0
			};
			return true;
		}
		if (stage.kind === "first") this.#noteFirst(attempt, hasFailed);
		else this.#noteControl(stage, attempt, hasFailed);
		this.#waiting = hasFailed ? [] : this.#waiting.filter((id) => this.#isWanted(id));
		const id = this.#waiting.shift();
		if (id !== void 0) this.#stage = {
			kind: "bug",
			id
		};
		else if (stage.kind !== "first") board.rest();
		return id !== void 0;
	}
	#noteFirst({ steps, course, reached }, hasFailed) {
		this.#first = {
			steps,
			course,
			ms: now() - this.#startedAt
		};
		this.#waiting = [...reached].sort((a, b) => a - b);
		this.#board.emit({
			type: "test",
			test: this.#test,
			passed: !hasFailed,
			reached: this.#waiting
		});
	}
	#noteControl({ id, outcome }, { course }, hasFailed) {
		const board = this.#board;
		const counts = outcome === "passed" ? !board.isDisturbed : !hasFailed;
		if (!board.isDisturbed && (hasFailed || course !== this.#first.course)) {
			board.isDisturbed = true;
			board.emit({
				type: "disturbed",
				id
			});
		}
		if (!outcome || !counts) return;
		board.emit({
			type: "tried",
			outcome,
			id,
			test: this.#test
		});
		if (outcome === "passed") return;
		board.settled.add(id);
		this.#caughtIn.add(board.orders.bugs[id]?.routine);
	}
	#isWanted(id) {
		const { orders, settled } = this.#board;
		const bug = orders.bugs[id];
		if (this.#first.ms > orders.quickMs && this.#caughtIn.has(bug?.routine)) return false;
		return !settled.has(id) || !!bug?.empties && orders.watched.includes(this.#test);
	}
};
const INSTALLED = Symbol.for("sopkit.switchboard");
const MOST_STEPS = 1e7;
const ENDLESS = "The planted bug makes this loop for ever.";
const { openSync, readFileSync, writeSync } = node_fs.default;
const { stringify } = JSON;
const { imul } = Math;
const worker = `${process.pid}.${node_worker_threads.threadId}`;
function openSwitchboard(folder) {
	if (!(INSTALLED in node_fs.default)) Object.defineProperty(node_fs.default, INSTALLED, { value: new Switchboard(folder) });
	return Reflect.get(node_fs.default, INSTALLED);
}
var Switchboard = class {
	orders = {
		settled: [],
		bugs: [],
		watched: [],
		quickMs: 0
	};
	settled = new Set();
	isDisturbed = false;
	attempt;
	#folder;
	#events;
	#unit;
	#active = -1;
	#activeSteps = 0;
	#reported = new Set();
	constructor(folder) {
		this.#folder = folder;
		this.#events = openSync(require_protocol.eventsFile(folder), "a");
		this.beginFile(Object(require_base.tryParseJson(process.env[require_protocol.PLAN_VARIABLE])).unit);
	}
	isOn(id) {
		const { attempt } = this;
		if (attempt) {
			if (++attempt.steps > attempt.mostSteps) throw new Error(ENDLESS);
			attempt.reached.add(id);
			attempt.course = imul(attempt.course, 31) + id + 1 | 0;
			return id === attempt.active;
		}
		if (!this.#reported.has(id)) {
			this.#reported.add(id);
			this.emit({
				type: "reached",
				id,
				unit: this.#unit
			});
		}
		if (id !== this.#active) return false;
		if (++this.#activeSteps > MOST_STEPS) throw new Error(ENDLESS);
		return true;
	}
	beginFile(unit, realm = globalThis) {
		Object.defineProperty(realm, "sopkitSwitchboard", {
			value: this,
			configurable: true
		});
		this.#unit = unit;
		this.#active = Number(readFileSync(require_protocol$1.activeFile(this.#folder), "utf8"));
		[this.#activeSteps, this.#reported, this.isDisturbed] = [
			0,
			new Set(),
			false
		];
		if (!this.isRepeating) return;
		this.orders = JSON.parse(readFileSync(require_protocol$1.ordersFile(this.#folder), "utf8"));
		const kills = readFileSync(require_protocol.eventsFile(this.#folder), "utf8").matchAll(/"outcome":"(?:killed|timeout)","id":(\d+)/g);
		this.settled = new Set([...this.orders.settled, ...Array.from(kills, ([, id]) => Number(id))]);
	}
	get isRepeating() {
		return this.#active === -1;
	}
	rest() {
		this.attempt = void 0;
		this.emit({ type: "idle" });
	}
	roundsFor(unit, test) {
		if (this.attempt) this.rest();
		this.#unit = unit;
		return this.isRepeating ? new Rounds(this, require_runner.testKey(unit, test)) : void 0;
	}
	emit(event) {
		writeSync(this.#events, `${stringify({
			...event,
			worker
		})}\n`);
	}
};
exports.openSwitchboard = openSwitchboard;
