// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_fs = require("node:fs");
let node_os = require("node:os");
let node_path = require("node:path");
const require_base = require("./_base.cjs");
const require_kit = require("./_system-kit.cjs");
const require_shell = require("./_system-shell.cjs");
const require_marketplace = require("./_setup-install-marketplace.cjs");
const WINDOWS = process.platform === "win32";
const MARK = "Written by `sopkit link`";
function link(options = {}) {
	const onPath = (process.env.PATH ?? "").split(node_path.delimiter).filter(Boolean);
	const isOnPath = (folder) => onPath.some((each) => (0, node_path.relative)(each, folder) === "");
	const [usual, other] = [(0, node_path.join)((0, node_os.homedir)(), ".local", "bin"), (0, node_path.join)((0, node_os.homedir)(), "bin")];
	const folder = (0, node_path.resolve)(options.folder ?? [usual, other].find(isOnPath) ?? usual);
	const contents = new Map([[(0, node_path.join)(folder, "sopkit"), launcher()]]);
	if (WINDOWS) contents.set((0, node_path.join)(folder, "sopkit.cmd"), `@rem ${MARK}.\r\n@node "%~dp0sopkit" %*\r\n`);
	const files = [...contents.keys()];
	const present = files.filter((file) => (0, node_fs.lstatSync)(file, { throwIfNoEntry: false }));
	const foreign = present.find((file) => (0, node_fs.lstatSync)(file).isSymbolicLink() || !require_base.readTextIfPresent(file)?.includes(MARK));
	if (foreign) throw new require_base.UserError(`${foreign} was not written by this command, so it is left alone.`);
	if (options.undo) {
		for (const file of present) (0, node_fs.rmSync)(file);
		return {
			files: present,
			text: present.length > 0 ? `Removed ${present.join(" and ")}.` : `${folder} has no sopkit.`
		};
	}
	for (const [file, content] of contents) require_base.writeAtomic(file, content, 493);
	const next = isOnPath(folder) ? "sopkit now works in your terminal." : howToExtendPath(folder);
	return {
		files,
		text: `Wrote ${files.join(" and ")}. ${next}`
	};
}
function launcher() {
	const folder = require_kit.pluginFile();
	const plugin = require_marketplace.installedPlugins().find(({ isThisCopy }) => isThisCopy);
	const linked = {
		folder,
		...plugin && {
			plugin: plugin.id,
			record: require_marketplace.pluginRecord()
		}
	};
	return require_base.readText(require_kit.pluginFile("kit", "templates", "launcher.js.txt")).replace("LINKED", () => JSON.stringify(linked));
}
function howToExtendPath(folder) {
	return `That folder is not on your PATH. ${WINDOWS ? "Add it to Path under \"Edit environment variables for your account\"" : `Add the line \`export PATH="$PATH":${require_shell.shellWord(folder)}\` to your shell's profile`}, and open a new terminal.`;
}
exports.link = link;
