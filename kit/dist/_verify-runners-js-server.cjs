// Generated from kit/src by `npm run bundle`. Do not edit.
let node_fs = require("node:fs");
let node_stream_consumers = require("node:stream/consumers");
let node_timers_promises = require("node:timers/promises");
const require_base = require("./_base.cjs");
const require_failure = require("./_verify-runners-js-failure.cjs");
const require_protocol = require("./_verify-runners-js-protocol.cjs");
const POLL_MS = 2;
async function untilNeeded({ server }) {
	return server?.isAhead ? await (0, node_stream_consumers.json)(process.stdin) : server;
}
async function serve(plan, start) {
	const starting = start(plan.server);
	await starting.catch(() => {});
	const file = require_protocol.requestFile(plan.folder);
	for (;;) {
		while (!(0, node_fs.existsSync)(file)) await (0, node_timers_promises.setTimeout)(POLL_MS);
		const request = JSON.parse((0, node_fs.readFileSync)(file, "utf8"));
		(0, node_fs.rmSync)(file);
		const end = await starting.then((handle) => handle(request)).catch((error) => {
			console.error(error);
			return {
				kind: "crashed",
				message: require_failure.failureOf(plan.root, require_base.messageOf(error)).message
			};
		});
		await Promise.all([process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write("", done))));
		require_protocol.emit(plan, {
			type: "ended",
			end
		});
	}
}
Object.defineProperty(exports, "serve", {
	enumerable: true,
	get: function() {
		return serve;
	}
});
Object.defineProperty(exports, "untilNeeded", {
	enumerable: true,
	get: function() {
		return untilNeeded;
	}
});
