// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_source = require("./_verify-source.cjs");
const require_parse = require("./_verify-source-javascript-parse.cjs");
const require_syntax = require("./_verify-runners-selection-syntax.cjs");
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
		if (require_syntax.isTypeOnly(node)) return;
		const part = functions[owner];
		if (isStatement(node, holder, key)) part.statements.push(node);
		const number = require_syntax.isFunction(node) ? functions.length : owner;
		if (require_syntax.isFunction(node)) {
			starts.add(node.start);
			functions.push({
				node,
				name: nameOf(node) ?? nameOf(holder) ?? part.name,
				parent: owner,
				statements: []
			});
		}
		require_syntax.forEachChild(node, (child, childKey) => visit(child, node, childKey, runsWhenDefined(childKey) ? owner : number));
	};
	require_syntax.forEachChild(file.program, (child, key) => visit(child, file.program, key, 0));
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
exports.lineOf = lineOf;
exports.runsWhenDefined = runsWhenDefined;
exports.structureOf = structureOf;
