// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_install = require("./_setup-install-install.cjs");
const require_actor = require("./_system-actor.cjs");
const require_errors = require("./_system-errors.cjs");
const require_text = require("./_system-text.cjs");
const require_command = require("./_cli-command.cjs");
const DONE = {
	MISSING: "ADDED",
	STALE: "UPDATED",
	REMOVE: "REMOVED"
};
const command = require_command.defineCommand({
	options: {
		platform: {
			value: "HOST",
			help: `One of: ${require_install.PLATFORM_NAMES.join(", ")}`
		},
		apply: { help: "Make the changes. Without it, they are only listed" },
		undo: { help: "Take out what was installed" },
		force: { help: "Replace installed skills and commands that you have edited" }
	},
	run(_args, { platform: given, apply = false, undo, force }) {
		if (!given) throw new require_errors.UserError(`Say which host, with --platform and one of: ${require_install.PLATFORM_NAMES.join(", ")}.`);
		const platform = require_install.platformNamed(given);
		if (undo && apply && require_actor.startedByAgent()) throw new require_errors.UserError("This turns the gate off, so only a person can do it. They can run it in their own terminal.");
		if (!undo) require_install.refuseDoubleInstall(platform);
		const plan = require_install.planInstall(platform, {
			undo,
			force
		});
		if (apply) require_install.applyInstall(plan);
		const { title, afterwards } = require_install.PLATFORMS[platform]();
		const pending = plan.changes.filter(({ writes }) => writes.size > 0).length;
		const conflicts = plan.changes.filter(({ status }) => status === "CONFLICT").length;
		const items = plan.changes.filter(({ status }) => !undo || status !== "OK").map(({ status, what, path, note }) => ({
			status: apply && DONE[status] || status,
			what,
			path,
			note
		}));
		const but = conflicts > 0 ? `, but for ${require_text.plural(conflicts, "conflict")}` : "";
		const state = undo ? `${title} has no sopkit wiring left.` : `${title} is wired${but}.`;
		const ending = pending > 0 && !apply ? `Nothing was changed. Add --apply to change ${require_text.plural(pending, "item")}.` : [state, ...pending > 0 && !undo ? [afterwards] : []].join(" ");
		return {
			text: [...items.map(({ status, what, path, note }) => `${status.padEnd(8)}  ${path} (${what})${note ? `: ${note}` : ""}`), ending].join("\n"),
			json: {
				platform,
				applied: apply,
				items
			},
			exitCode: apply && conflicts > 0 ? require_errors.Exit.failed : require_errors.Exit.done
		};
	}
});
exports.command = command;
