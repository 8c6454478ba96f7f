// Generated from kit/src by `npm run bundle`. Do not edit.
function testKey(unit, test) {
	return `${unit}\n${test}`;
}
const INSTALL_RECORDS = [
	".package-lock.json",
	".modules.yaml",
	".yarn-state.yml",
	".yarn-integrity"
];
Object.defineProperty(exports, "INSTALL_RECORDS", {
	enumerable: true,
	get: function() {
		return INSTALL_RECORDS;
	}
});
Object.defineProperty(exports, "testKey", {
	enumerable: true,
	get: function() {
		return testKey;
	}
});
