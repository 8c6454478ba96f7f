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
const MUTATOR = /^(set|add|push|unshift|splice|delete|clear|pop|shift)$/;
const WRITES_FIRST_ARGUMENT = /^(assign|defineProperty|defineProperties)$/;
const CACHING_WRAPPER = /once|memo|lazy|cache/i;
function keptStateOf({ file, functions }) {
	const facts = functions.map(({ node }) => factsOf(node));
	const state = {
		keepers: new Set(),
		spreaders: new Set(),
		written: new Set()
	};
	const top = topLevelOf(file.program);
	const declarerOf = (name, number) => {
		if (facts[number]?.declared.has(name)) return number;
		return number === 0 ? -1 : declarerOf(name, functions[number]?.parent ?? 0);
	};
	const callbacks = new Set(facts.flatMap((each) => each.callbacks));
	const outlives = (number, declarer) => number !== declarer && (!callbacks.has(functions[number]?.node) || outlives(functions[number]?.parent ?? 0, declarer));
	const held = new Set(top.containers);
	for (const [number, { writes }] of facts.entries()) {
		const isConstructor = (functions[number]?.node)?.kind === "constructor";
		for (const name of writes) {
			const declarer = name.startsWith("this.") ? void 0 : declarerOf(name, number);
			const isForeign = declarer === -1 || declarer === 0 && top.imported.has(name);
			if (!(declarer === void 0 ? !isConstructor : declarer === 0 ? number > 0 : outlives(number, declarer)) && !isForeign) continue;
			state.written.add(name);
			held.add(name);
			if (number > 0 && (isForeign || declarer === 0 && top.exported.has(name))) state.spreaders.add(number);
		}
	}
	for (const [number, { node, name, parent }] of functions.entries()) {
		if (number === 0) continue;
		if ([...facts[number]?.named ?? []].some((each) => held.has(each))) state.keepers.add(number);
		if (top.wrapped.has(node) || parent === 0 && top.wrapped.has(name ?? "")) state.spreaders.add(number);
	}
	if (top.cachesImport) state.spreaders.add(0);
	return state;
}
function factsOf(owner) {
	const facts = {
		declared: new Set(),
		named: new Set(),
		writes: new Set(),
		callbacks: []
	};
	const declare = (pattern) => {
		for (const name of namesIn(pattern)) facts.declared.add(name);
	};
	const visit = (node) => {
		if (isTypeOnly(node)) return;
		if (/^(VariableDeclarator|(Function|Class)Declaration)$/.test(node.type)) declare(node.id);
		if (isFunction(node)) return;
		if (node.type === "CatchClause") declare(node.param);
		if (node.type === "ImportDeclaration") for (const { local } of node.specifiers) declare(local);
		if (node.type === "CallExpression") facts.callbacks.push(...node.arguments.filter(isFunction));
		const [name, written] = [rootOf(node), rootOf(targetOf(node))];
		if (name) facts.named.add(name);
		if (written) facts.writes.add(written);
		forEachChild(node, visit);
	};
	if (owner.type !== "Program") owner.params.forEach(declare);
	forEachChild(owner, visit);
	return facts;
}
function targetOf(node) {
	if (node.type === "AssignmentExpression") return node.left;
	if (node.type === "UpdateExpression" || node.type === "UnaryExpression" && node.operator === "delete") return node.argument;
	if (node.type !== "CallExpression" || node.callee.type !== "MemberExpression") return void 0;
	const method = node.callee.property.name ?? "";
	if (WRITES_FIRST_ARGUMENT.test(method)) return node.arguments[0];
	return MUTATOR.test(method) ? node.callee.object : void 0;
}
function rootOf(node) {
	if (node?.type === "Identifier") return node.name;
	if (node?.type === "TSNonNullExpression" || node?.type === "TSAsExpression") return rootOf(node.expression);
	if (node?.type !== "MemberExpression" && node?.type !== "OptionalMemberExpression") return void 0;
	return node.object.type === "ThisExpression" ? `this.${namesIn(node.property)}` : rootOf(node.object);
}
function namesIn(node) {
	if (!node || isTypeOnly(node)) return [];
	if (node.type === "Identifier") return [node.name];
	if (node.type === "AssignmentPattern") return namesIn(node.left);
	const names = [];
	forEachChild(node, (child, key) => key === "key" || names.push(...namesIn(child)));
	return names;
}
function topLevelOf({ body }) {
	const top = {
		imported: new Set(),
		exported: new Set(),
		containers: new Set(),
		wrapped: new Set(),
		cachesImport: false
	};
	const addTo = (set, node) => {
		for (const name of namesIn(node)) set.add(name);
	};
	const keep = (value) => {
		if (value?.type === "ObjectExpression") for (const each of value.properties) keep(each.value);
		if (value?.type !== "CallExpression") return;
		for (const argument of value.arguments) {
			top.wrapped.add(argument.type === "Identifier" ? argument.name : argument);
			top.cachesImport ||= top.imported.has(rootOf(argument) ?? "") && namesIn(value.callee).some((name) => CACHING_WRAPPER.test(name));
		}
	};
	for (const statement of body) {
		const node = statement.type.startsWith("Export") && statement.declaration || statement;
		const assigned = node.type === "ExpressionStatement" && node.expression.type === "AssignmentExpression" && node.expression;
		if (statement.type === "ImportDeclaration") for (const { local } of statement.specifiers) addTo(top.imported, local);
		else if (node.type === "VariableDeclaration") for (const { id, init } of node.declarations) {
			if (statement !== node) addTo(top.exported, id);
			if (isRequired(init)) addTo(top.imported, id);
			else if (isContainer(init)) addTo(top.containers, id);
			keep(init);
		}
		else if (assigned || statement.type.startsWith("Export")) {
			const value = assigned ? assigned.right : node;
			if (!isFunction(value) && !value.type.startsWith("Class")) addTo(top.exported, value);
			keep(value);
		}
	}
	return top;
}
function isRequired(value) {
	if (value?.type === "MemberExpression") return isRequired(value.object);
	return value?.type === "CallExpression" && rootOf(value.callee) === "require";
}
function isContainer(value) {
	if (value?.type === "ObjectExpression") return value.properties.length === 0;
	if (value?.type === "ArrayExpression") return value.elements.length === 0;
	const isConstant = (made) => made.arguments.length > 0 && /^(Map|Set|RegExp|URL|Intl)$/.test(rootOf(made.callee) ?? "");
	return value?.type === "NewExpression" && !isConstant(value);
}
const NOT_RUN = /^((Block|Empty|Labeled)Statement|(Function|Import|Export\w+)Declaration)$/;
function structureOf(text, path) {
	const file = text !== void 0 && text.length <= 75e4 && require_source.isJavaScript(path) ? require_parse.parseJavaScript(text, path) : void 0;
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
Object.defineProperty(exports, "keptStateOf", {
	enumerable: true,
	get: function() {
		return keptStateOf;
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
