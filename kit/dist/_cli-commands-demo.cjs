// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_fs = require("node:fs");
let node_os = require("node:os");
let node_path = require("node:path");
const require_base = require("./_base.cjs");
const require_plan = require("./_run-plan.cjs");
const require_start = require("./_run-start.cjs");
const require_kit = require("./_system-kit.cjs");
const require_command = require("./_cli-command.cjs");
const require_run_reply = require("./_cli-run-reply.cjs");
const command = require_command.defineCommand({ async run(_args, { json }) {
	const project = require_base.findProjectRoot();
	const root = require_base.isInside(require_kit.pluginFile(), project) ? node_fs.realpathSync.native((0, node_fs.mkdtempSync)((0, node_path.join)((0, node_os.tmpdir)(), "sopkit-demo-"))) : project;
	const sop = require_kit.pluginFile("kit", "examples", "invoice-demo", "invoice-demo.sop.md");
	if (!json) process.stdout.write(`Running ${sop}\n`);
	const manifest = await require_start.startRun(await require_plan.planFlow(root, sop), require_run_reply.showProgress(!json && process.stdout));
	return require_run_reply.replyWith(root === project ? manifest : {
		...manifest,
		handle: manifest.run_dir
	});
} });
exports.command = command;
