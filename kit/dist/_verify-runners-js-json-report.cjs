// Generated from kit/src by `npm run bundle`. Do not edit.
function readJsonReport({ testResults }) {
	return testResults.map(({ name: path, status, message, startTime = 0, endTime = startTime, assertionResults }) => {
		const tests = assertionResults.map((test) => {
			const name = [...test.ancestorTitles.filter(Boolean), test.title].join(" > ");
			if (test.status === "failed") return {
				name,
				status: "failed",
				error: test.failureMessages?.[0] ?? "It failed."
			};
			return {
				name,
				status: test.status === "passed" ? "passed" : "skipped"
			};
		});
		return {
			path,
			tests,
			error: status === "failed" && !tests.some((test) => test.error) ? message || "The test file failed." : void 0,
			ms: Math.round(endTime - startTime)
		};
	});
}
Object.defineProperty(exports, "readJsonReport", {
	enumerable: true,
	get: function() {
		return readJsonReport;
	}
});
