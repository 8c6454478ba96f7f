// Generated from kit/src by `npm run bundle`. Do not edit.
const SPECIFIER = new RegExp(`(?:${/\bfrom|\bimport|\b(?:import|require\w*|resolve|\w*[mM]ock|importActual)\s*\(/.source})\\s*(['"\`])([^'"\`\\n]+)\\1`, "g");
const COMPUTED = /\b(?:import|require(?:Actual|\.resolve)?|importActual|meta\.resolve)\s*\((?!\s*(['"`])[^'"`$\n]*\1\s*[,)])|import\.meta\.glob/;
const BLOCK_COMMENT = /^\s*\/\*[\s\S]*?\*\//gm;
function specifiersIn(text) {
	return Array.from(text.matchAll(SPECIFIER), ([, , specifier = ""]) => specifier);
}
function computesImports(text) {
	return COMPUTED.test(text) && COMPUTED.test(text.replace(BLOCK_COMMENT, ""));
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
