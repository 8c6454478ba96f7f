// Generated from kit/src by `npm run bundle`. Do not edit.
const CLEAR_LINE = "\r\x1B[K";
async function withProgress(work) {
	if (!process.stderr.isTTY) return work(void 0);
	const startedAt = Date.now();
	let state = "Running the tests";
	const show = () => process.stderr.write(`${CLEAR_LINE}${state} (${Math.round((Date.now() - startedAt) / 1e3)} s)`);
	const timer = setInterval(show, 250);
	try {
		return await work((suite, finished, total) => {
			state = `${suite.slice(0, 40)}: ${finished}${total ? ` of ${total}` : ""} done`;
		});
	} finally {
		clearInterval(timer);
		process.stderr.write(CLEAR_LINE);
	}
}
Object.defineProperty(exports, "withProgress", {
	enumerable: true,
	get: function() {
		return withProgress;
	}
});
