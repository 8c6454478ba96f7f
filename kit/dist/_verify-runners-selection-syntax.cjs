// Generated from kit/src by `npm run bundle`. Do not edit.
const HOISTED_CALL = /\b((vi|vitest|jest)\.(mock|unmock|hoisted|\w+Automock)|import\.meta\.glob|require\.context)\b/;
const FUNCTION = /^(Function(Declaration|Expression)|ArrowFunctionExpression|(Object|Class|ClassPrivate)Method)$/;
const TYPE_ONLY = /^(TS(InterfaceDeclaration|TypeAliasDeclaration|DeclareFunction|DeclareMethod|IndexSignature|TypeAnnotation|TypeParameter(Declaration|Instantiation))|TypeAlias|InterfaceDeclaration|TypeAnnotation)$/;
const LAYOUT_KEYS = new Set([
	"start",
	"end",
	"loc",
	"range",
	"extra",
	"comments",
	"errors"
]);
function isFunction(node) {
	return FUNCTION.test(node.type);
}
function isTypeOnly(node) {
	const { declare, importKind, exportKind } = node;
	if (node.type === "ExportNamedDeclaration" && node.declaration) return isTypeOnly(node.declaration);
	const isDeclaration = /^(Import|Export\w+)Declaration$/.test(node.type);
	return TYPE_ONLY.test(node.type) || declare === true || isDeclaration && (importKind ?? exportKind) === "type";
}
function isNode(value) {
	return typeof value?.type === "string";
}
function fieldsOf(node) {
	return Object.entries(node).filter(([key]) => !LAYOUT_KEYS.has(key));
}
function forEachChild(node, visit) {
	for (const key in node) {
		const value = node[key];
		if (typeof value !== "object" || LAYOUT_KEYS.has(key)) continue;
		if (isNode(value)) visit(value, key);
		else if (Array.isArray(value)) {
			for (const item of value) if (isNode(item)) visit(item, key);
		}
	}
}
Object.defineProperty(exports, "HOISTED_CALL", {
	enumerable: true,
	get: function() {
		return HOISTED_CALL;
	}
});
Object.defineProperty(exports, "fieldsOf", {
	enumerable: true,
	get: function() {
		return fieldsOf;
	}
});
Object.defineProperty(exports, "forEachChild", {
	enumerable: true,
	get: function() {
		return forEachChild;
	}
});
Object.defineProperty(exports, "isFunction", {
	enumerable: true,
	get: function() {
		return isFunction;
	}
});
Object.defineProperty(exports, "isNode", {
	enumerable: true,
	get: function() {
		return isNode;
	}
});
Object.defineProperty(exports, "isTypeOnly", {
	enumerable: true,
	get: function() {
		return isTypeOnly;
	}
});
