// Generated from kit/src by `npm run bundle`. Do not edit.
let node_fs = require("node:fs");
let node_path = require("node:path");
const PLAN_VARIABLE = "SOPKIT_TEST_PLAN";
const eventsFile = (folder) => (0, node_path.join)(folder, "events.jsonl");
const scriptFile = (plan, source) => (0, node_path.join)(plan.moduleCache ?? plan.folder, `${source}.js`);
const requestFile = (folder) => (0, node_path.join)(folder, "request.json");
const append = node_fs.appendFileSync;
const { stringify } = JSON;
const { now } = Date;
function readPlan() {
	return JSON.parse(process.env["SOPKIT_TEST_PLAN"] ?? "");
}
function emit(plan, event) {
	append(eventsFile(plan.folder), `\n${stringify(event)}\n`);
}
function emitStart(plan, unit, test) {
	emit(plan, {
		type: "started",
		unit,
		test,
		at: now()
	});
}
Object.defineProperty(exports, "PLAN_VARIABLE", {
	enumerable: true,
	get: function() {
		return PLAN_VARIABLE;
	}
});
Object.defineProperty(exports, "emit", {
	enumerable: true,
	get: function() {
		return emit;
	}
});
Object.defineProperty(exports, "emitStart", {
	enumerable: true,
	get: function() {
		return emitStart;
	}
});
Object.defineProperty(exports, "eventsFile", {
	enumerable: true,
	get: function() {
		return eventsFile;
	}
});
Object.defineProperty(exports, "readPlan", {
	enumerable: true,
	get: function() {
		return readPlan;
	}
});
Object.defineProperty(exports, "requestFile", {
	enumerable: true,
	get: function() {
		return requestFile;
	}
});
Object.defineProperty(exports, "scriptFile", {
	enumerable: true,
	get: function() {
		return scriptFile;
	}
});
