// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_fs = require("node:fs");
let node_path = require("node:path");
require("./_cards-files.cjs");
const require_locations = require("./_run-ledger-locations.cjs");
const require_base = require("./_base.cjs");
const require_kit = require("./_system-kit.cjs");
const require_state = require("./_verify-state-state.cjs");
const require_card_file = require("./_handoff-card-file.cjs");
const require_diagnose = require("./_handoff-diagnose.cjs");
const MOST_OFFERED = 3;
function offerCards(root) {
	const lines = require_card_file.blockedCards(root).filter((file) => {
		const stands = stillStands(root, file);
		if (!stands) (0, node_fs.rmSync)(file, { force: true });
		return stands;
	}).slice(0, MOST_OFFERED).map((file) => {
		return `${(0, node_path.basename)(file) === "gate.md" ? "The regression gate gave up earlier" : "A run is blocked"}. What was tried, what still fails and the next action are in ${file}. Read it before you go on with that work.`;
	});
	const own = require_card_file.cardIn(root);
	const state = own && openState(own);
	if (state) lines.push(`${own} is a handoff card (${state}). To take that work up, run \`${require_kit.sopkitCommand()} handoff status\`.`);
	return lines.join("\n") || void 0;
}
function stillStands(root, file) {
	if ((0, node_path.basename)(file) === "gate.md") return require_state.loadState(root).state.unverified.some(({ why }) => why === "retries spent");
	const id = /^run-(.+)\.md$/.exec((0, node_path.basename)(file))?.[1];
	if (!id) return true;
	const dir = (0, node_path.join)(require_locations.runsFolder(root), id);
	if (!require_locations.holdsRun(dir)) return false;
	const sop = manifestIn(dir)?.sop;
	const since = (0, node_fs.statSync)(file).mtimeMs;
	return !require_locations.runDirsIn(require_locations.runsFolder(root)).filter((other) => (0, node_fs.statSync)(other).mtimeMs > since).map(manifestIn).some((later) => later?.sop === sop && later?.final_output);
}
function manifestIn(dir) {
	return Object(require_base.tryParseJson(require_base.readTextIfPresent((0, node_path.join)(dir, require_locations.MANIFEST_FILE))));
}
function openState(file) {
	try {
		const state = require_diagnose.stateOf(require_card_file.openCard(file));
		return state === "closed" ? void 0 : state;
	} catch (error) {
		if (error instanceof require_base.UserError) return void 0;
		throw error;
	}
}
exports.offerCards = offerCards;
