// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_package = require("./_package.cjs");
const require_errors = require("./_system-errors.cjs");
const require_git = require("./_system-git.cjs");
const require_kit = require("./_system-kit.cjs");
const require_text = require("./_system-text.cjs");
const require_install = require("./_setup-install-install.cjs");
const require_command = require("./_cli-command.cjs");
const compareVersions = (a, b) => a.localeCompare(b, "en", { numeric: true });
function update(apply) {
	const wired = require_install.PLATFORM_NAMES.flatMap((platform) => {
		const receipt = require_install.readReceipt(platform);
		return receipt ? wiringPart(platform, receipt, apply) : [];
	});
	return [
		cliPart(),
		...pluginParts(),
		...wired
	];
}
function cliPart() {
	const root = require_kit.pluginFile();
	const detail = `${require_package.version}, in ${root}.`;
	const behind = (0, node_fs.existsSync)((0, node_path.join)(root, ".git")) ? Number(require_git.git(root, [
		"rev-list",
		"--count",
		"HEAD..@{upstream}"
	])) : 0;
	if (!(behind > 0)) return {
		name: "CLI",
		status: "OK",
		detail
	};
	const fix = `Run \`git -C "${root}" pull\`, then \`sopkit update --apply\`.`;
	return {
		name: "CLI",
		status: "BEHIND",
		detail: `${detail} Its last fetch found ${require_text.plural(behind, "newer commit")}. ${fix}`
	};
}
function pluginParts() {
	return require_install.installedPlugins().map(({ id, version: installed, enabled }) => {
		const name = `plugin ${id}`;
		if (enabled && require_install.readReceipt("claude")) return {
			name,
			status: "CONFLICT",
			detail: `Claude Code has both the plugin and the wiring. Run \`sopkit install --platform claude --undo --apply\`.`
		};
		const order = compareVersions(installed, require_package.version);
		if (order === 0) return {
			name,
			status: "OK",
			detail: `${installed}.`
		};
		return {
			name,
			status: "BEHIND",
			detail: `${installed}, ${order < 0 ? `older than this CLI. Run \`claude plugin update ${id}\`` : "newer than this CLI. Update the CLI"}.`
		};
	});
}
function wiringPart(name, receipt, apply) {
	const wired = `${receipt.version}, in ${receipt.root}`;
	if (compareVersions(receipt.version, require_package.version) > 0 && receipt.root !== require_install.pluginRoot() && (0, node_fs.existsSync)(receipt.root)) return {
		name,
		status: "BEHIND",
		detail: `Wired to ${wired}, which is newer than this CLI. Use that copy.`
	};
	try {
		const plan = require_install.planInstall(name);
		const stale = plan.changes.filter(({ writes }) => writes.size > 0);
		if (apply) require_install.applyInstall(plan);
		const conflict = plan.changes.find(({ status }) => status === "CONFLICT");
		if (stale.length > 0 && !apply) return {
			name,
			status: "STALE",
			detail: `Wired to ${wired}; ${`${require_text.plural(stale.length, "item")} would change`}. Run \`sopkit update --apply\`.`
		};
		if (conflict) return {
			name,
			status: "CONFLICT",
			detail: `${conflict.path} is not sopkit's copy. See \`sopkit install --platform ${name}\`.`
		};
		return {
			name,
			status: stale.length > 0 ? "UPDATED" : "OK",
			detail: "Wired to this copy."
		};
	} catch (error) {
		if (error instanceof require_errors.UserError) return {
			name,
			status: "CONFLICT",
			detail: error.message
		};
		throw error;
	}
}
const command = require_command.defineCommand({
	options: { apply: { help: "Rewire each host that is stale to this copy of sopkit" } },
	run(_args, { apply = false }) {
		const parts = update(apply);
		const inStep = parts.every(({ status }) => status === "OK" || status === "UPDATED");
		const lines = parts.map(({ status, name, detail }) => `${status.padEnd(8)}  ${name}: ${detail}`);
		const ending = inStep ? "Everything here is in step. No newer release was looked for." : "Not in step.";
		return {
			text: [...lines, ending].join("\n"),
			json: {
				in_step: inStep,
				parts
			},
			exitCode: apply && !inStep ? require_errors.Exit.failed : require_errors.Exit.done
		};
	}
});
exports.command = command;
