// Generated from kit/src by `npm run bundle`. Do not edit.
const SPECIFIER = new RegExp(`(?:${/\bfrom|\bimport|(?:\b(?:import|require\w*|resolve|importActual)|[mM]ock)\s*(?:<[^()]*>)?\(/.source})\\s*(['"\`])([^'"\`\\n]+)\\1`, "g");
const COMPUTED = /\b(?:import|require(?:Actual|\.resolve)?|importActual|meta\.resolve)\s*\((?!\s*(['"`])[^'"`$\n]*\1\s*[,)])|import\.meta\.glob/;
const COMMENT = /^[ \t]*\/(?:\*[\s\S]*?\*\/|\/.*)/gm;
function specifiersIn(text) {
	return Array.from(text.matchAll(SPECIFIER), ([, , specifier = ""]) => specifier);
}
function computesImports(text) {
	return COMPUTED.test(text) && COMPUTED.test(withoutComments(text));
}
function withoutComments(text) {
	return text.replace(COMMENT, "");
}
Object.defineProperty(exports, "computesImports", {
	enumerable: true,
	get: function() {
		return computesImports;
	}
});
Object.defineProperty(exports, "specifiersIn", {
	enumerable: true,
	get: function() {
		return specifiersIn;
	}
});
Object.defineProperty(exports, "withoutComments", {
	enumerable: true,
	get: function() {
		return withoutComments;
	}
});
