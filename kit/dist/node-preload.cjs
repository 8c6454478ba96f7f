// Generated from kit/src by `npm run bundle`. Do not edit.
const require_rolldown_runtime = require("./_runtime.cjs");
let node_worker_threads = require("node:worker_threads");
const require_intercept = require("./_verify-runners-js-probe-intercept.cjs");
const require_probe = require("./_verify-runners-js-probe-probe.cjs");
const require_protocol = require("./_verify-runners-js-protocol.cjs");
const require_report = require("./_verify-runners-node-report.cjs");
let node_assert = require("node:assert");
let node_async_hooks = require("node:async_hooks");
let node_inspector = require("node:inspector");
node_assert = require_rolldown_runtime.__toESM(node_assert, 1);
const KEY = Symbol.for("sopkit.node-test");
const holder = process;
function shareState(state) {
	Object.defineProperty(holder, KEY, { value: state });
}
const MOST_COUNTED = 5e3;
const COUNTER = "sopkitCountAssertion";
function watchTests(plan) {
	const resources = [];
	const owners = new WeakMap();
	const counts = new Map();
	const announced = new WeakSet();
	let counting = true;
	let total = 0;
	let stopCounting;
	(0, node_async_hooks.createHook)({
		init(_id, type, _trigger, resource) {
			const owner = type === "Test" ? resource : owners.get((0, node_async_hooks.executionAsyncResource)());
			if (owner) owners.set(resource, owner);
			if (type === "Test") resources.push(resource);
		},
		before() {
			const test = (0, node_async_hooks.executionAsyncResource)();
			if (owners.get(test) !== test || announced.has(test) || !test.parent || test.hookType) return;
			announced.add(test);
			counts.set(test, counting ? 0 : void 0);
			require_protocol.emitStart(plan, plan.unit ?? "", nameOf(test));
			stopCounting ??= onEachAssertion(count);
		}
	}).enable();
	function count() {
		const test = owners.get((0, node_async_hooks.executionAsyncResource)());
		if (!test || !counts.has(test)) return;
		counts.set(test, (counts.get(test) ?? 0) + 1);
		if (++total < MOST_COUNTED) return;
		counting = false;
		counts.set(test, void 0);
		stopCounting?.();
	}
	function takeAssertions(name) {
		for (const [test, assertions] of counts) {
			if (nameOf(test) !== name) continue;
			counts.delete(test);
			return assertions;
		}
	}
	const isTest = (test) => !!test.parent && !test.hookType && test.reportedType !== "suite";
	return {
		takeAssertions,
		declared: () => resources.filter(isTest).map(nameOf)
	};
}
function nameOf({ name = "", parent }) {
	return parent?.parent ? `${nameOf(parent)} > ${name}` : name;
}
function onEachAssertion(listener) {
	const functions = new Set([...Object.values(node_assert.default), node_assert.default.strict]);
	for (const name of [
		"AssertionError",
		"CallTracker",
		"Assert"
	]) functions.delete(Reflect.get(node_assert.default, name));
	const hook = `globalThis.process.${COUNTER}`;
	Object.defineProperty(process, COUNTER, { value: Object.assign(listener, { functions: [...functions] }) });
	const session = new node_inspector.Session();
	session.connect();
	session.on("Debugger.paused", () => session.post("Debugger.resume"));
	session.post("Debugger.enable");
	for (let index = 0; index < functions.size; index++) session.post("Runtime.evaluate", { expression: `${hook}.functions[${index}]` }, (_error, { result }) => {
		session.post("Debugger.setBreakpointOnFunctionCall", {
			objectId: result.objectId,
			condition: `void ${hook}()`
		});
	});
	return () => session.post("Debugger.setBreakpointsActive", { active: false });
}
if (node_worker_threads.isMainThread && !process.env.NODE_TEST_CONTEXT) {
	const plan = require_protocol.readPlan();
	process.execArgv = process.execArgv.filter((arg) => !/node-(preload\.cjs|reporter\.mjs)$/.test(arg));
	const report = {
		tests: [],
		usesRunner: false,
		complete: false
	};
	const isWhole = plan.unit === "*";
	const watch = isWhole ? {
		takeAssertions: () => void 0,
		declared: () => []
	} : watchTests(plan);
	shareState({
		plan,
		report,
		watch
	});
	let drained = false;
	process.on("beforeExit", () => {
		drained = true;
	});
	const probe = isWhole ? void 0 : require_probe.probeFor(plan);
	probe?.noteArguments();
	probe?.cover(globalThis);
	require_intercept.atExit(() => {
		probe?.reportUnit(plan.unit ?? "");
		const usesRunner = report.usesRunner || watch.declared().length > 0;
		const isUnwatched = !isWhole && report.tests.length > 0 && watch.declared().length === 0;
		require_report.saveReport(plan, {
			...report,
			usesRunner,
			isUnwatched,
			complete: usesRunner ? report.complete : drained
		});
	});
}
