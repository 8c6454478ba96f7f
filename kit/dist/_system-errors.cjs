// Generated from kit/src by `npm run bundle`. Do not edit.
const Exit = {
	done: 0,
	fault: 1,
	failed: 2,
	health: 3,
	waiting: 4,
	unchecked: 5
};
var UserError = class extends Error {
	exitCode;
	constructor(message, exitCode = Exit.failed) {
		super(message);
		this.exitCode = exitCode;
	}
};
function messageOf(error) {
	return error instanceof Error ? error.message : String(error);
}
function codeOf(error) {
	return error?.code;
}
function unreachable(value) {
	throw new Error(`Unexpected value: ${JSON.stringify(value)}`);
}
function attempt(action) {
	try {
		return action();
	} catch {
		return;
	}
}
Object.defineProperty(exports, "Exit", {
	enumerable: true,
	get: function() {
		return Exit;
	}
});
Object.defineProperty(exports, "UserError", {
	enumerable: true,
	get: function() {
		return UserError;
	}
});
Object.defineProperty(exports, "attempt", {
	enumerable: true,
	get: function() {
		return attempt;
	}
});
Object.defineProperty(exports, "codeOf", {
	enumerable: true,
	get: function() {
		return codeOf;
	}
});
Object.defineProperty(exports, "messageOf", {
	enumerable: true,
	get: function() {
		return messageOf;
	}
});
Object.defineProperty(exports, "unreachable", {
	enumerable: true,
	get: function() {
		return unreachable;
	}
});
