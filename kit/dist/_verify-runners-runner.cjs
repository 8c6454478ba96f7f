// Generated from kit/src by `npm run bundle`. Do not edit.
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
