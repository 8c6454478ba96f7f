// Generated from kit/src by `npm run bundle`. Do not edit.
const require_source = require("./_verify-source.cjs");
const require_parse = require("./_verify-source-javascript-parse.cjs");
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
const NOT_RUN = /^((Block|Empty|Labeled)Statement|(Function|Import|Export\w+)Declaration)$/;
function structureOf(text, path) {
	const file = text !== void 0 && require_source.isJavaScript(path) ? require_parse.parseJavaScript(text, path) : void 0;
	if (!file) return void 0;
	const functions = [{
		node: file.program,
		name: void 0,
		parent: 0,
		statements: []
	}];
	const starts = new Set();
	const visit = (node, holder, key, owner) => {
		if (isTypeOnly(node)) return;
		const part = functions[owner];
		if (isStatement(node, holder, key)) part.statements.push(node);
		const number = isFunction(node) ? functions.length : owner;
		if (isFunction(node)) {
			starts.add(node.start);
			functions.push({
				node,
				name: nameOf(node) ?? nameOf(holder) ?? part.name,
				parent: owner,
				statements: []
			});
		}
		forEachChild(node, (child, childKey) => visit(child, node, childKey, runsWhenDefined(childKey) ? owner : number));
	};
	forEachChild(file.program, (child, key) => visit(child, file.program, key, 0));
	for (const part of functions) part.statements = part.statements.filter(({ start }) => !starts.has(start));
	return {
		file,
		functions
	};
}
function runsWhenDefined(key) {
	return key === "key" || key === "decorators";
}
function lineOf(node) {
	return node.loc?.start.line ?? 0;
}
function isStatement(node, holder, key) {
	if (node.type === "VariableDeclaration") return node.declarations.some(({ init }) => init);
	if (/(Statement|Declaration)$/.test(node.type)) return !NOT_RUN.test(node.type) && !node.type.startsWith("TS");
	return holder.type === "ArrowFunctionExpression" && key === "body";
}
function nameOf(node) {
	const { id, key, left } = node;
	const name = id ?? key ?? (left?.type === "MemberExpression" ? left.property : void 0);
	return name?.type === "Identifier" ? name.name : void 0;
}
function toRanges(numbers) {
	const sorted = [...new Set(numbers)].sort((a, b) => a - b);
	const parts = [];
	for (let first = 0, last = 0; first < sorted.length; first = ++last) {
		while (sorted[last + 1] === (sorted[last] ?? 0) + 1) last++;
		parts.push(first === last ? `${sorted[first]}` : `${sorted[first]}-${sorted[last]}`);
	}
	return parts.join();
}
function fromRanges(ranges = "") {
	return spansOf(ranges).flatMap(([first, last]) => Array.from({ length: last - first + 1 }, (_, at) => first + at));
}
function firstIn(ranges, numbers) {
	if (!ranges || numbers.length === 0) return void 0;
	const spans = spansOf(ranges);
	return numbers.find((number) => spans.some(([first, last]) => first <= number && number <= last));
}
function spansOf(ranges) {
	if (ranges === "") return [];
	return ranges.split(",").map((part) => {
		const [first = 0, last = first] = part.split("-").map(Number);
		return [first, last];
	});
}
Object.defineProperty(exports, "fieldsOf", {
	enumerable: true,
	get: function() {
		return fieldsOf;
	}
});
Object.defineProperty(exports, "firstIn", {
	enumerable: true,
	get: function() {
		return firstIn;
	}
});
Object.defineProperty(exports, "forEachChild", {
	enumerable: true,
	get: function() {
		return forEachChild;
	}
});
Object.defineProperty(exports, "fromRanges", {
	enumerable: true,
	get: function() {
		return fromRanges;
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
Object.defineProperty(exports, "lineOf", {
	enumerable: true,
	get: function() {
		return lineOf;
	}
});
Object.defineProperty(exports, "runsWhenDefined", {
	enumerable: true,
	get: function() {
		return runsWhenDefined;
	}
});
Object.defineProperty(exports, "structureOf", {
	enumerable: true,
	get: function() {
		return structureOf;
	}
});
Object.defineProperty(exports, "toRanges", {
	enumerable: true,
	get: function() {
		return toRanges;
	}
});
