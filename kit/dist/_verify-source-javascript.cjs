// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_summarise = require("./_verify-source-summarise.cjs");
const require_tree = require("./_verify-source-tree.cjs");
const require_conditions = require("./_verify-source-conditions.cjs");
const require_parse = require("./_verify-source-javascript-parse.cjs");
function chainOf(expression) {
	const [head, ...rest] = expression.children;
	if (expression.type === "member" && head) return [...chainOf(head), { name: rest[0]?.text ?? "" }];
	if (expression.type !== "call" || !head) return [{ name: expression.type === "name" ? expression.text : "" }];
	const links = chainOf(head);
	const last = links.pop();
	return [...links, {
		name: last?.name ?? "",
		args: [...last?.args ?? [], ...rest]
	}];
}
function unaliased([first, ...rest], imports) {
	if (!first) return [];
	const [from = "", name = ""] = imports.get(first.name)?.split("#") ?? [];
	const whole = name === "default" || name === "*";
	if (/^(node:)?assert(\/strict)?$/.test(from)) return whole || name === "strict" ? [{
		...first,
		name: "assert"
	}, ...rest] : [
		{ name: "assert" },
		{
			...first,
			name
		},
		...rest
	];
	if (!/^(node:test|vitest|@jest\/globals|chai|bun:test)$/.test(from)) return [first, ...rest];
	if (!whole) return [{
		...first,
		name
	}, ...rest];
	return from === "node:test" ? [{
		...first,
		name: "test"
	}, ...rest] : rest;
}
const TRUTHY = /^(toBeTruthy|ok|isOk|truthy|assert)$/;
const LOOSE = /^(toBe(Defined|TypeOf|InstanceOf)|exists?|an?|instance[oO]f|typeOf|is(Defined|Object|Array|String|Number|Function|Not\w+)|not([A-Z]\w*)?)$/;
const PARTIAL = /^(toBe(Greater|Less)Than\w*|toBeOneOf|toContain\w*|toMatch(Object)?|toSatisfy|toHaveBeenCalled|toBeCalled|toHaveLength|length(Of)?|includes?|contains?|match|above|below|least|most|within|oneOf|called|partialDeepStrictEqual|doesNot\w+)$/;
const THROWS = /^(toThrow\w*|throws?|rejects|rejectedWith|throwsAsync)$/;
const PROPERTIES = /^(true|false|null|undefined|NaN|ok|exist|empty|finite|frozen|sealed|rejected|fulfilled|called\w*)$/;
const CONTEXT_METHODS = /^(is|not|ok|notOk|true|false|truthy|falsy|same|match|throws\w*|(not|deep|strict)*[eE]quals?)$/;
const CONTEXTS = /^(t|ctx|context|this)$/;
function effectOf(expression, imports) {
	if (expression.type !== "call" && expression.type !== "member") return void 0;
	const links = unaliased(chainOf(expression), imports);
	const [first, last] = [links[0], links.at(-1)];
	if (!first || !last) return void 0;
	const path = links.map(({ name }) => name).join(".");
	if (last.args) {
		if (/^((expect|assert|t|t\.assert|done)\.)?fail$|^expect\.unreachable$/.test(path)) return {
			kind: "fails",
			verb: path
		};
		if (/^((t|ctx|context|this)\.(skip|todo)|pending)$/.test(path) && last.args.every(({ type }) => type === "literal")) return {
			kind: "skips",
			verb: last.name
		};
		if (last.name === "catch" && last.args.every(isSilentHandler)) return {
			kind: "swallows",
			verb: "catch"
		};
	}
	const start = links.findIndex(({ name }) => name === "expect" || name === "expectTypeOf" || name === "should");
	if (start >= 0 && start < links.length - 1) return fluent(expression, links.slice(start));
	if (!last.args) return void 0;
	if (links.some(({ name }) => name === "assert")) return classic(last.name, last.args);
	if (links.length === 2 && CONTEXTS.test(first.name) && CONTEXT_METHODS.test(last.name)) return classic(last.name, last.args);
	if (/^(assert|expect)[A-Z]/.test(last.name) || last.name === "expect" && links.length > 2) return {
		kind: "matches",
		verb: "helper",
		operands: [...(last.name === "expect" ? expression.children[0]?.children.slice(0, 1) : []) ?? [], ...last.args],
		strength: "exact"
	};
}
function fluent(expression, links) {
	const opening = links[0]?.name === "should" ? 0 : links.findIndex(({ args }) => args);
	const matchers = links.slice(opening + 1);
	const last = matchers.at(-1);
	if (opening < 0 || !last || !(last.args || PROPERTIES.test(last.name))) return void 0;
	const actual = links[0]?.name === "should" ? receiverOfShould(expression) : links[opening]?.args?.[0];
	const expected = matchers.flatMap(({ args }) => args ?? []);
	const names = matchers.map(({ name }) => name);
	const negated = names.includes("not");
	const throws = names.some((name) => THROWS.test(name));
	const isTrue = /^to(Be|Equal|StrictEqual)$/.test(last.name) && expected[0]?.text === "true";
	let strength = matcherStrength(last.name, expected);
	if (negated) strength = /Called|Throw|throw|Contain|Property/.test(last.name) ? "partial" : "loose";
	else if (actual && (TRUTHY.test(last.name) || isTrue)) strength = require_conditions.strengthOf(actual, isTrue ? "exact" : "loose");
	return {
		kind: "matches",
		verb: names.join("."),
		operands: actual ? [actual, ...expected] : expected,
		strength,
		expectsFailure: throws && !negated
	};
}
function classic(method, args) {
	const [actual] = args;
	if (!actual) return void 0;
	if (TRUTHY.test(method)) return {
		kind: "holds",
		verb: "ok",
		condition: actual
	};
	const operands = args.slice(0, 2);
	return {
		kind: "matches",
		verb: method,
		operands,
		strength: matcherStrength(method, operands.slice(1)),
		expectsFailure: THROWS.test(method)
	};
}
function matcherStrength(matcher, expected) {
	const [first, second] = expected;
	const isEmpty = first?.text === "\"" || first?.type === "ObjectExpression" && first.children.length === 0;
	if (LOOSE.test(matcher) || /^expect\.any(thing)?$/.test(require_tree.callOf(first).path)) return "loose";
	if (PARTIAL.test(matcher)) return isEmpty || /Than/.test(matcher) && first?.text === "0" ? "loose" : "partial";
	if (THROWS.test(matcher) && (!first || first.text === "Error")) return "partial";
	if (matcher === "toHaveProperty" && !second) return "partial";
	if (matcher === "toBeCloseTo" && (second?.type === "unary" || second?.text === "0")) return "partial";
	const isPattern = (each) => /^expect\.(any|\w+Containing|\w+Matching)/.test(require_tree.callOf(each).path);
	return expected.some((value) => require_tree.contains(value, isPattern)) ? "partial" : "exact";
}
function receiverOfShould({ type, children: [head, name] }) {
	return type === "member" && name?.text === "should" ? head : head && receiverOfShould(head);
}
function isSilentHandler(handler) {
	const examines = ({ effect }) => effect?.kind === "holds" || effect?.kind === "matches" && effect.strength !== "loose";
	if (handler.type === "function") return !require_summarise.passesOn(handler) && !require_tree.contains(handler, examines);
	return /^(noop|console)/.test(chainOf(handler)[0]?.name ?? "");
}
const COMMON_EXPORTS = /^(module\.)?exports$/;
function linkageOf({ body }, root, imports) {
	const imported = [...imports, ...body.flatMap(handedOn)];
	const names = body.flatMap(exportedBy);
	if (names.length > 0) return {
		exported: names,
		imported,
		mayExport: (name) => names.includes(name) || names.includes("*")
	};
	const values = require_tree.nodesIn(root.children, ({ type, children }) => type === "assign" && isExports(children[0])).flatMap(({ children }) => children.slice(1));
	const entries = values.flatMap(({ children }) => children);
	const keys = entries.flatMap(({ children }) => require_tree.stringOf(children[0]) ?? []);
	const members = require_tree.nodesIn(root.children, ({ type, children }) => type === "member" && isExports(children[0]));
	const exported = [...keys, ...members.flatMap(({ children }) => children[1]?.text ?? [])];
	const isOpen = () => values.some(({ type }) => type !== "ObjectExpression") || keys.length < entries.length || require_tree.contains(root, ({ type, children }) => (type === "call" || type === "index") && children.some(isExports));
	return {
		exported,
		imported,
		mayExport: (name) => name === "default" || exported.includes(name) || isOpen() || exported.length === 0 && require_tree.mentions(root, name)
	};
}
function isExports(target) {
	return COMMON_EXPORTS.test(require_tree.pathOf(target));
}
function exportedBy(statement) {
	if (statement.type === "ExportDefaultDeclaration") return ["default"];
	if (statement.type === "ExportAllDeclaration" || statement.type === "TSExportAssignment") return ["*"];
	if (statement.type !== "ExportNamedDeclaration") return [];
	const { declaration, specifiers } = statement;
	if (!declaration) return specifiers.map(({ exported }) => nameOf(exported));
	if (declaration.type === "VariableDeclaration") return declaration.declarations.map(({ id }) => nameOf(id));
	return ["id" in declaration && declaration.id ? nameOf(declaration.id) : "*"];
}
function handedOn(statement) {
	if (statement.type === "ExportAllDeclaration") return [`${statement.source.value}#*`];
	if (statement.type !== "ExportNamedDeclaration" || !statement.source) return [];
	const from = statement.source.value;
	return statement.specifiers.map((each) => `${from}#${each.type === "ExportSpecifier" ? nameOf(each.local) : "*"}`);
}
function nameOf(id) {
	if (id.type === "Identifier") return id.name;
	return id.type === "StringLiteral" ? id.value : "*";
}
const TEST = /^[xf]?(it|test|specify)$/;
const GROUP = /^[xf]?(describe|suite|context)$/;
const MODIFIER = /^(only|skip|todo|fails|failing|fixme|concurrent|sequential|serial|shuffle|each|for|skipIf|runIf|describe|suite|it|test)$/;
const SKIPS = /^(skip|todo|fails|failing|fixme|x(it|test|specify|describe|context))$/;
const FOCUSES = /^(only|fit|fdescribe)$/;
function findTests(root, text, imports) {
	const found = [];
	const extended = new Set();
	let anyFocused = false;
	const linksOf = (call, context) => {
		const [first, ...rest] = unaliased(chainOf(call), imports);
		if (first?.name === context && rest[0]?.name === "test") return rest;
		return first ? [extended.has(first.name) ? {
			...first,
			name: "test"
		} : first, ...rest] : [];
	};
	const search = (start, around) => require_tree.visit(start, (current) => {
		const value = current.type === "bind" ? current.children[1] : void 0;
		if (current.declares && value && isExtension(linksOf(value, void 0))) extended.add(current.declares);
		const loop = loopOf(current);
		if (loop) {
			search(loop.body, {
				...around,
				tables: [...around.tables, loop.table]
			});
			return false;
		}
		const definition = current.type === "call" ? definitionOf(linksOf(current, around.context)) : void 0;
		if (!definition) return true;
		const { isGroup, title, run, extras, options } = definition;
		const titles = [...around.titles, titleOf(title, text)];
		const skipped = around.skipped || definition.skipped;
		const focused = around.focused || definition.focused;
		anyFocused ||= focused;
		const body = run?.type === "function" ? run.children.at(-1) : void 0;
		if (isGroup) {
			const contents = body?.type === "block" ? body.children : [body ?? run];
			Object.assign(current, require_tree.node("group", current, [
				...extras,
				...options,
				...contents
			]));
		} else {
			const called = run?.type === "name" ? require_tree.node("call", run, [run]) : run ?? require_tree.node("block", current);
			found.push({
				name: titles.join(" > "),
				node: current,
				run: called,
				extras: [...around.tables, ...extras],
				options,
				skipped: skipped || !run,
				focused
			});
		}
		if (body) search(body, {
			...around,
			titles,
			skipped,
			focused,
			context: isGroup ? void 0 : run?.children[0]?.text
		});
		return false;
	});
	search(root, {
		titles: [],
		tables: [],
		skipped: false,
		focused: false
	});
	return found.map(({ focused, ...test }) => ({
		...test,
		skipped: test.skipped || anyFocused && !focused
	}));
}
function loopOf(current) {
	const { method, args } = require_tree.callOf(current);
	const [table, body] = method === "forEach" ? [current.children[0]?.children[0], args[0]] : current.type === "each" ? current.children.slice(-2) : [];
	return table && body && {
		table,
		body
	};
}
function isExtension([first, second]) {
	return TEST.test(first?.name ?? "") && second?.name === "extend";
}
function definitionOf(links) {
	const names = links.map(({ name }) => name);
	const [base = "", ...modifiers] = names;
	if (!(TEST.test(base) || GROUP.test(base)) || !modifiers.every((name) => MODIFIER.test(name))) return void 0;
	const args = links.flatMap((link) => link.args ?? []);
	const leading = args.splice(0, modifiers.filter((name) => /^(each|for|skipIf|runIf)$/.test(name)).length);
	const [title, ...rest] = args;
	const run = rest.find(({ type }) => type === "function") ?? rest.find(({ type }) => /^(name|call|member)$/.test(type));
	const isText = require_tree.stringOf(title) !== void 0 || title?.type === "template";
	if (!title || !(isText || run?.type === "function")) return void 0;
	const options = rest.find(({ type }) => type === "ObjectExpression")?.children ?? [];
	const switchedOn = options.flatMap(({ children: [key, value] }) => value && require_conditions.constantTruth(value) ? [require_tree.stringOf(key) ?? ""] : []);
	const isMarker = ({ children: [key] }) => MODIFIER.test(require_tree.stringOf(key) ?? "");
	const isTimeout = (argument) => argument !== run && argument.type !== "ObjectExpression";
	const truth = leading[0] && require_conditions.constantTruth(leading[0]);
	const ruledOut = names.includes("skipIf") && truth === true || names.includes("runIf") && truth === false;
	return {
		isGroup: names.some((name) => GROUP.test(name)),
		title,
		run,
		extras: leading,
		options: [...options.filter((option) => !isMarker(option)), ...rest.filter(isTimeout)],
		skipped: ruledOut || [...names, ...switchedOn].some((name) => SKIPS.test(name)),
		focused: names.some((name) => FOCUSES.test(name))
	};
}
function titleOf(title, text) {
	if (title.type === "template") return text.slice(title.from + 1, title.to - 1);
	return require_tree.stringOf(title) ?? (require_tree.pathOf(title).replace(/\.name$/, "") || text.slice(title.from, title.to));
}
const NOT_SYNTAX = new Set([
	"loc",
	"extra",
	"directives",
	"typeParameters",
	"typeArguments",
	"returnType"
]);
const CONSTANTS = new Set([
	"undefined",
	"NaN",
	"Infinity"
]);
function translateProgram({ program }) {
	return block(program, program.body);
}
function translate(source) {
	const span = spanOf(source);
	switch (source.type) {
		case "Identifier":
		case "JSXIdentifier": return require_tree.leaf(CONSTANTS.has(source.name) ? "literal" : "name", span, source.name);
		case "ThisExpression": return require_tree.leaf("name", span, "this");
		case "PrivateName": return translate(source.id);
		case "StringLiteral": return require_tree.leaf("literal", span, `"${source.value}`);
		case "NumericLiteral":
		case "BooleanLiteral": return require_tree.leaf("literal", span, String(source.value));
		case "BigIntLiteral": return require_tree.leaf("literal", span, `${String(source.value).toLowerCase()}n`);
		case "NullLiteral": return require_tree.leaf("literal", span, "null");
		case "RegExpLiteral": return require_tree.leaf("literal", span, `/${source.pattern}/${[...source.flags].sort().join("")}`);
		case "TemplateElement": return require_tree.leaf("literal", span, `"${source.value.cooked ?? source.value.raw}`);
		case "TemplateLiteral":
			if (source.quasis.length === 1 && source.quasis[0]) return {
				...translate(source.quasis[0]),
				...span
			};
			return require_tree.node("template", span, all([...source.quasis, ...source.expressions]));
		case "TaggedTemplateExpression": return require_tree.node("call", span, [translate(source.tag), respace(translate(source.quasi), /\s+/g)]);
		case "JSXElement":
		case "JSXFragment": return require_tree.node("jsx", span, [source.type === "JSXElement" ? translate(source.openingElement) : void 0, ...source.children.flatMap(jsxContent)]);
		case "ExpressionStatement":
		case "TSAsExpression":
		case "TSSatisfiesExpression":
		case "TSNonNullExpression":
		case "TSTypeAssertion":
		case "TSInstantiationExpression":
		case "TypeCastExpression": return translate(source.expression);
		case "MemberExpression":
		case "OptionalMemberExpression": return require_tree.node(source.computed ? "index" : "member", span, all([source.object, source.property]));
		case "CallExpression":
		case "OptionalCallExpression": return call(require_tree.node("call", span, all([source.callee, ...source.arguments])));
		case "NewExpression": return require_tree.node("call", span, all([source.callee, ...source.arguments]), "new");
		case "BinaryExpression":
		case "LogicalExpression": return require_tree.binary(source.operator, span, all([source.left, source.right]));
		case "UnaryExpression": return require_tree.node(source.operator === "!" ? "not" : "unary", span, all([source.argument]), source.operator);
		case "ArrayExpression": return require_tree.node("list", span, all(source.elements));
		case "ObjectProperty": return property(source, translate(source.value));
		case "ObjectMethod": return property(source, callable(source));
		case "ClassProperty":
		case "ClassPrivateProperty": return bind(span, translate(source.key), source.value);
		case "VariableDeclarator": return bind(span, translate(source.id), source.init);
		case "AssignmentExpression": return assignment(source);
		case "FunctionDeclaration":
		case "FunctionExpression": return callable(source, source.id);
		case "ArrowFunctionExpression": return callable(source);
		case "ClassMethod":
		case "ClassPrivateMethod": return callable(source, source.key);
		case "ClassDeclaration": return named("class", source, source.id);
		case "TSInterfaceDeclaration":
		case "TSTypeAliasDeclaration":
		case "TSEnumDeclaration":
		case "TSModuleDeclaration":
		case "TSDeclareFunction": return named("type", source, source.id);
		case "TSPropertySignature": return named("field", source, source.key);
		case "ImportDeclaration": return source.specifiers.length > 0 ? require_tree.node("import", span) : require_tree.node("type", span, all([source.source]));
		case "ExportAllDeclaration":
		case "TSImportEqualsDeclaration": return require_tree.node("import", span);
		case "BlockStatement": return block(source, source.body);
		case "IfStatement": return require_tree.node("if", span, [translate(source.test), ...all([source.consequent, source.alternate]).map(require_tree.asBlock)]);
		case "ConditionalExpression": return require_tree.node("if", span, all([
			source.test,
			source.consequent,
			source.alternate
		]), "?");
		case "SwitchCase": return require_tree.node("case", span, [...all([source.test]), block(source, source.consequent)]);
		case "ForOfStatement": return require_tree.node("each", span, [...all([source.left, source.right]), require_tree.asBlock(translate(source.body))]);
		case "WhileStatement": return require_tree.node("while", span, [translate(source.test), require_tree.asBlock(translate(source.body))]);
		case "ForStatement":
		case "ForInStatement":
		case "DoWhileStatement": return require_tree.node("each", span, [require_tree.node(source.type, span, childrenOf(source))]);
		case "TryStatement": return require_tree.node("try", span, [...all([source.block, source.handler]), source.finalizer ? require_tree.node("finally", span, all([source.finalizer])) : void 0]);
		case "CatchClause": return require_tree.node("catch", span, childrenOf(source), "all");
		case "ReturnStatement": return require_tree.node("return", span, childrenOf(source));
		case "ThrowStatement": return require_tree.node("throw", span, childrenOf(source));
		case "BreakStatement":
		case "ContinueStatement": return require_tree.node("jump", span, [], source.type);
		default: return require_tree.node(source.type, span, childrenOf(source), "operator" in source ? String(source.operator) : "");
	}
}
function spanOf({ start, end }) {
	return {
		from: start ?? 0,
		to: end ?? 0
	};
}
function all(sources) {
	return sources.flatMap((source) => source ? [translate(source)] : []);
}
function childrenOf(source) {
	const isSyntax = (key) => !NOT_SYNTAX.has(key) && (key !== "typeAnnotation" || source.type.startsWith("TS"));
	return all(Object.entries(source).flatMap(([key, value]) => isSyntax(key) ? value : []).filter((value) => typeof value?.type === "string"));
}
function block(source, statements) {
	return require_tree.node("block", spanOf(source), statements.flatMap(statement));
}
function statement(source) {
	if (source.type === "EmptyStatement") return [];
	if (source.type === "VariableDeclaration") return all(source.declarations);
	if (source.type !== "ExportNamedDeclaration" && source.type !== "ExportDefaultDeclaration") return all([source]);
	return source.declaration && source.declaration.type !== "Identifier" ? statement(source.declaration) : [];
}
function named(type, source, id) {
	return require_tree.declaring(all([id])[0], require_tree.node(type, spanOf(source), childrenOf(source)));
}
function callable(source, id) {
	const [name] = all([id]);
	return require_tree.declaring(name, require_tree.node("function", spanOf(source), [name, ...all([...source.params, source.body])]));
}
function bind(span, target, source) {
	if (!source) return require_tree.declaring(target, require_tree.node("type", span, [target]));
	const value = translate(source);
	return requiredModule(value) ? require_tree.node("import", span, [target, value]) : require_tree.declaring(target, require_tree.node("bind", span, [target, value]));
}
function assignment(source) {
	const [target, value] = [translate(source.left), translate(source.right)];
	const declares = target.type === "member" && value.type === "function" && /exports|prototype/.test(require_tree.pathOf(target));
	const result = require_tree.node(declares ? "bind" : "assign", spanOf(source), [target, value], source.operator);
	return declares ? require_tree.declaring(target.children[1], result) : result;
}
function property(source, value) {
	const written = translate(source.key);
	const key = source.computed ? written : require_tree.leaf("literal", written, `"${written.text.replace(/^"/, "")}`);
	const result = require_tree.node("property", spanOf(source), [key, value]);
	return value.type === "function" ? require_tree.declaring(written, result) : result;
}
function call(result) {
	if (!require_tree.callOf(result).method.endsWith("InlineSnapshot")) return result;
	return {
		...result,
		children: result.children.map((child, index) => index ? respace(child, /^ +/gm) : child)
	};
}
function respace(template, space) {
	if (template.type === "literal") return {
		...template,
		text: template.text.replace(space, "")
	};
	return template.type === "template" ? {
		...template,
		children: template.children.map((child) => respace(child, space))
	} : template;
}
function jsxContent(source) {
	const content = source.type === "JSXExpressionContainer" ? source.expression : source;
	if (content.type === "JSXEmptyExpression") return [];
	if (content.type !== "JSXText" && content.type !== "StringLiteral") return all([content]);
	return (content.value.match(/\S+/g) ?? []).map((word) => require_tree.leaf("literal", spanOf(content), `"${word}`));
}
function requiredModule(value) {
	const { path, args } = require_tree.callOf(value?.type === "member" ? value.children[0] : value);
	return path === "require" && args[0]?.type === "literal" ? args[0] : void 0;
}
const language = {
	outline(text, path, helpers) {
		const file = require_parse.parseJavaScript(text, path);
		if (!file) return void 0;
		const root = translateProgram(file);
		const imports = new Map([...file.program.body.flatMap(importedNames), ...requiredNames(root)]);
		const tests = findTests(root, text, imports);
		return require_summarise.summarise(text, {
			root,
			imports,
			tests,
			effectOf: (node) => effectOf(node, imports),
			bareValue: "loose",
			linkage: linkageOf(file.program, root, [...imports.values()]),
			isGuessed: file.errors?.some(require_parse.isMalformed)
		}, helpers);
	},
	syntaxError: require_parse.syntaxError
};
function importedNames(statement) {
	if (statement.type !== "ImportDeclaration") return [];
	if (statement.specifiers.length === 0) return [[statement.source.value, `${statement.source.value}#`]];
	return statement.specifiers.map((specifier) => [specifier.local.name, `${statement.source.value}#${exportedName(specifier)}`]);
}
function exportedName(specifier) {
	if (specifier.type !== "ImportSpecifier") return specifier.type === "ImportDefaultSpecifier" ? "default" : "*";
	return specifier.imported.type === "Identifier" ? specifier.imported.name : specifier.imported.value;
}
function requiredNames(root) {
	const names = [];
	require_tree.visit(root, ({ type, children: [target, value] }) => {
		const from = type === "import" ? require_tree.stringOf(requiredModule(value)) : void 0;
		if (!from || !target) return;
		if (target.type === "name") names.push([target.text, `${from}#${value?.type === "member" ? value.children[1]?.text : "*"}`]);
		for (const { children } of target.children) if (children[1]?.type === "name") names.push([children[1].text, `${from}#${require_tree.stringOf(children[0])}`]);
	});
	return names;
}
exports.language = language;
