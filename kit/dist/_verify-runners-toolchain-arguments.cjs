// Generated from kit/src by `npm run bundle`. Do not edit.
let node_path = require("node:path");
function programName(word) {
	return (0, node_path.basename)(word).replace(/\.([cm]?js|cmd|exe)$/, "");
}
function withoutFlags(args, bare, valued) {
	const kept = [];
	for (let index = 0; index < args.length; index++) {
		const arg = args[index] ?? "";
		const [flag = ""] = arg.split("=");
		if (valued.test(flag)) index += arg === flag ? 1 : 0;
		else if (!bare.test(flag)) kept.push(arg);
	}
	return kept;
}
function draftOf(runner, args, command) {
	return {
		runner,
		...command && { command },
		...args.length > 0 && { args }
	};
}
Object.defineProperty(exports, "draftOf", {
	enumerable: true,
	get: function() {
		return draftOf;
	}
});
Object.defineProperty(exports, "programName", {
	enumerable: true,
	get: function() {
		return programName;
	}
});
Object.defineProperty(exports, "withoutFlags", {
	enumerable: true,
	get: function() {
		return withoutFlags;
	}
});
