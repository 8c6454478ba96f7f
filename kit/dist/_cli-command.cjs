// Generated from kit/src by `npm run bundle`. Do not edit.
function defineCommand(command) {
	return command;
}
Object.defineProperty(exports, "defineCommand", {
	enumerable: true,
	get: function() {
		return defineCommand;
	}
});
