// Generated from kit/src by `npm run bundle`. Do not edit.
let node_module = require("node:module");
const require_base = require("./_verify-tree-stat.cjs");
const require_probe = require("./_verify-runners-js-probe-probe.cjs");
const require_protocol = require("./_verify-runners-js-protocol.cjs");
const require_company = require("./_verify-runners-jest-company.cjs");
const plan = require_protocol.readPlan();
const probe = require_probe.probeFor(plan, require_company.JEST);
const load = (0, node_module.createRequire)(__filename);
const seenConfigs = new Set();
probe.scripts.startCoverage();
process.execArgv = process.execArgv.filter((arg) => !arg.endsWith("jest-preload.cjs"));
async function runFile(globalConfig, config, environment, runtime, path, ...rest) {
	const unit = require_base.relativePosix(plan.root, path);
	require_protocol.emitStart(plan, unit);
	reportExtensions(config);
	probe.cover(environment.global);
	const expectedToFail = new Set();
	const { handleTestEvent } = environment;
	environment.handleTestEvent = (event, state) => {
		if (event.name === "test_start" && event.test) {
			require_protocol.emitStart(plan, unit, nameOf(event.test));
			if (event.test.failing) expectedToFail.add(nameOf(event.test));
		}
		return handleTestEvent?.call(environment, event, state);
	};
	const framework = load(config.sopkitFramework ?? "");
	const result = await (framework.default ?? framework)(globalConfig, config, environment, runtime, path, ...rest);
	for (const test of result.testResults) test.failing = expectedToFail.has([...test.ancestorTitles, test.title].join(" > "));
	probe.reportUnit(unit);
	probe.reportShared(Object.keys(load.cache).filter((file) => probe.scope.holds(file)));
	return result;
}
function reportExtensions({ testEnvironment, resolver, transform }) {
	const own = [
		testEnvironment,
		resolver,
		...transform.map(([, file]) => file)
	].filter((file) => file && probe.scope.holds(file));
	if (own.length === 0 || seenConfigs.has(own.join())) return;
	seenConfigs.add(own.join());
	probe.reportShared(probe.scripts.loadedFiles());
}
function nameOf({ name, parent }) {
	return parent?.parent ? `${nameOf(parent)} > ${name}` : name;
}
module.exports = runFile;
