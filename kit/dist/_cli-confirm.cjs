// Generated from kit/src by `npm run bundle`. Do not edit.
let node_readline = require("node:readline");
async function confirm(shown, question) {
	process.stderr.write(`${shown}\n\n${question} [y/N] `);
	const lines = (0, node_readline.createInterface)({
		input: process.stdin,
		terminal: false
	});
	for await (const line of lines) {
		lines.close();
		return /^\s*y(es)?\s*$/i.test(line);
	}
	return false;
}
Object.defineProperty(exports, "confirm", {
	enumerable: true,
	get: function() {
		return confirm;
	}
});
