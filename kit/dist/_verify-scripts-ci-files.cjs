// Generated from kit/src by `npm run bundle`. Do not edit.
const CI_FILE = /^(\.(github|gitea|forgejo)\/workflows\/[^/]+|\.gitlab-ci)\.ya?ml$/;
function isCiFile(path) {
	return CI_FILE.test(path);
}
Object.defineProperty(exports, "isCiFile", {
	enumerable: true,
	get: function() {
		return isCiFile;
	}
});
