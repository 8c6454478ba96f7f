// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_summarise = require("./_verify-source-summarise.cjs");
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
	const [from = "", name = ""] = Object.hasOwn(imports, first.name) ? imports[first.name]?.split("#") ?? [] : [];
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
	else if (actual && (TRUTHY.test(last.name) || isTrue)) strength = require_summarise.strengthOf(actual, isTrue ? "exact" : "loose");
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
	if (LOOSE.test(matcher) || /^expect\.any(thing)?$/.test(require_summarise.callOf(first).path)) return "loose";
	if (PARTIAL.test(matcher)) return isEmpty || /Than/.test(matcher) && first?.text === "0" ? "loose" : "partial";
	if (THROWS.test(matcher) && (!first || first.text === "Error")) return "partial";
	if (matcher === "toHaveProperty" && !second) return "partial";
	if (matcher === "toBeCloseTo" && (second?.type === "unary" || second?.text === "0")) return "partial";
	const isPattern = (each) => /^expect\.(any|\w+Containing|\w+Matching)/.test(require_summarise.callOf(each).path);
	return expected.some((value) => require_summarise.contains(value, isPattern)) ? "partial" : "exact";
}
function receiverOfShould({ type, children: [head, name] }) {
	return type === "member" && name?.text === "should" ? head : head && receiverOfShould(head);
}
function isSilentHandler(handler) {
	const examines = ({ effect }) => effect?.kind === "holds" || effect?.kind === "matches" && effect.strength !== "loose";
	if (handler.type === "function") return !require_summarise.passesOn(handler) && !require_summarise.contains(handler, examines);
	return /^(noop|console)/.test(chainOf(handler)[0]?.name ?? "");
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
	const search = (start, around) => require_summarise.visit(start, (current) => {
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
		const { isGroup, title, run, extras } = definition;
		const titles = [...around.titles, titleOf(title, text)];
		const skipped = around.skipped || definition.skipped;
		const focused = around.focused || definition.focused;
		anyFocused ||= focused;
		const body = run?.type === "function" ? run.children.at(-1) : void 0;
		if (isGroup) {
			const contents = body?.type === "block" ? body.children : [body ?? run];
			Object.assign(current, require_summarise.node("group", current, [...extras, ...contents]));
		} else {
			const called = run?.type === "name" ? require_summarise.node("call", run, [run]) : run ?? require_summarise.node("block", current);
			found.push({
				name: titles.join(" > "),
				node: current,
				run: called,
				extras: [...around.tables, ...extras],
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
	const { method, args } = require_summarise.callOf(current);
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
	const isText = require_summarise.stringOf(title) !== void 0 || title?.type === "template";
	if (!title || !(isText || run?.type === "function")) return void 0;
	const switchedOn = (rest.find(({ type }) => type === "ObjectExpression")?.children ?? []).flatMap(({ children: [key, value] }) => value && require_summarise.constantTruth(value) ? [require_summarise.stringOf(key) ?? ""] : []);
	const truth = leading[0] && require_summarise.constantTruth(leading[0]);
	const ruledOut = names.includes("skipIf") && truth === true || names.includes("runIf") && truth === false;
	return {
		isGroup: names.some((name) => GROUP.test(name)),
		title,
		run,
		extras: leading,
		skipped: ruledOut || [...names, ...switchedOn].some((name) => SKIPS.test(name)),
		focused: names.some((name) => FOCUSES.test(name))
	};
}
function titleOf(title, text) {
	if (title.type === "template") return text.slice(title.from + 1, title.to - 1);
	return require_summarise.stringOf(title) ?? (require_summarise.pathOf(title).replace(/\.name$/, "") || text.slice(title.from, title.to));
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
		case "JSXIdentifier": return require_summarise.leaf(CONSTANTS.has(source.name) ? "literal" : "name", span, source.name);
		case "ThisExpression": return require_summarise.leaf("name", span, "this");
		case "PrivateName": return translate(source.id);
		case "StringLiteral": return require_summarise.leaf("literal", span, `"${source.value}`);
		case "NumericLiteral":
		case "BooleanLiteral": return require_summarise.leaf("literal", span, String(source.value));
		case "BigIntLiteral": return require_summarise.leaf("literal", span, `${String(source.value).toLowerCase()}n`);
		case "NullLiteral": return require_summarise.leaf("literal", span, "null");
		case "RegExpLiteral": return require_summarise.leaf("literal", span, `/${source.pattern}/${[...source.flags].sort().join("")}`);
		case "TemplateElement": return require_summarise.leaf("literal", span, `"${source.value.cooked ?? source.value.raw}`);
		case "TemplateLiteral":
			if (source.quasis.length === 1 && source.quasis[0]) return {
				...translate(source.quasis[0]),
				...span
			};
			return require_summarise.node("template", span, all([...source.quasis, ...source.expressions]));
		case "TaggedTemplateExpression": return require_summarise.node("call", span, [translate(source.tag), respace(translate(source.quasi), /\s+/g)]);
		case "JSXElement":
		case "JSXFragment": return require_summarise.node("jsx", span, [source.type === "JSXElement" ? translate(source.openingElement) : void 0, ...source.children.flatMap(jsxContent)]);
		case "ExpressionStatement":
		case "TSAsExpression":
		case "TSSatisfiesExpression":
		case "TSNonNullExpression":
		case "TSTypeAssertion":
		case "TSInstantiationExpression":
		case "TypeCastExpression": return translate(source.expression);
		case "MemberExpression":
		case "OptionalMemberExpression": return require_summarise.node(source.computed ? "index" : "member", span, all([source.object, source.property]));
		case "CallExpression":
		case "OptionalCallExpression": return call(require_summarise.node("call", span, all([source.callee, ...source.arguments])));
		case "NewExpression": return require_summarise.node("call", span, all([source.callee, ...source.arguments]), "new");
		case "BinaryExpression":
		case "LogicalExpression": return require_summarise.binary(source.operator, span, all([source.left, source.right]));
		case "UnaryExpression": return require_summarise.node(source.operator === "!" ? "not" : "unary", span, all([source.argument]), source.operator);
		case "ArrayExpression": return require_summarise.node("list", span, all(source.elements));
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
		case "ImportDeclaration": return source.specifiers.length > 0 ? require_summarise.node("import", span) : require_summarise.node("type", span, all([source.source]));
		case "ExportAllDeclaration":
		case "TSImportEqualsDeclaration": return require_summarise.node("import", span);
		case "BlockStatement": return block(source, source.body);
		case "IfStatement": return require_summarise.node("if", span, [translate(source.test), ...all([source.consequent, source.alternate]).map(require_summarise.asBlock)]);
		case "ConditionalExpression": return require_summarise.node("if", span, all([
			source.test,
			source.consequent,
			source.alternate
		]), "?");
		case "SwitchCase": return require_summarise.node("case", span, [...all([source.test]), block(source, source.consequent)]);
		case "ForOfStatement": return require_summarise.node("each", span, [...all([source.left, source.right]), require_summarise.asBlock(translate(source.body))]);
		case "WhileStatement": return require_summarise.node("while", span, [translate(source.test), require_summarise.asBlock(translate(source.body))]);
		case "ForStatement":
		case "ForInStatement":
		case "DoWhileStatement": return require_summarise.node("each", span, [require_summarise.node(source.type, span, childrenOf(source))]);
		case "TryStatement": return require_summarise.node("try", span, [...all([source.block, source.handler]), source.finalizer ? require_summarise.node("finally", span, all([source.finalizer])) : void 0]);
		case "CatchClause": return require_summarise.node("catch", span, childrenOf(source), "all");
		case "ReturnStatement": return require_summarise.node("return", span, childrenOf(source));
		case "ThrowStatement": return require_summarise.node("throw", span, childrenOf(source));
		case "BreakStatement":
		case "ContinueStatement": return require_summarise.node("jump", span, [], source.type);
		default: return require_summarise.node(source.type, span, childrenOf(source), "operator" in source ? String(source.operator) : "");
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
	return require_summarise.node("block", spanOf(source), statements.flatMap(statement));
}
function statement(source) {
	if (source.type === "EmptyStatement") return [];
	if (source.type === "VariableDeclaration") return all(source.declarations);
	if (source.type !== "ExportNamedDeclaration" && source.type !== "ExportDefaultDeclaration") return all([source]);
	return source.declaration && source.declaration.type !== "Identifier" ? statement(source.declaration) : [];
}
function named(type, source, id) {
	return require_summarise.declaring(all([id])[0], require_summarise.node(type, spanOf(source), childrenOf(source)));
}
function callable(source, id) {
	const [name] = all([id]);
	return require_summarise.declaring(name, require_summarise.node("function", spanOf(source), [name, ...all([...source.params, source.body])]));
}
function bind(span, target, source) {
	if (!source) return require_summarise.declaring(target, require_summarise.node("type", span, [target]));
	const value = translate(source);
	return requiredModule(value) ? require_summarise.node("import", span, [target, value]) : require_summarise.declaring(target, require_summarise.node("bind", span, [target, value]));
}
function assignment(source) {
	const [target, value] = [translate(source.left), translate(source.right)];
	const declares = target.type === "member" && value.type === "function" && /exports|prototype/.test(require_summarise.pathOf(target));
	const result = require_summarise.node(declares ? "bind" : "assign", spanOf(source), [target, value], source.operator);
	return declares ? require_summarise.declaring(target.children[1], result) : result;
}
function property(source, value) {
	const written = translate(source.key);
	const key = source.computed ? written : require_summarise.leaf("literal", written, `"${written.text.replace(/^"/, "")}`);
	const result = require_summarise.node("property", spanOf(source), [key, value]);
	return value.type === "function" ? require_summarise.declaring(written, result) : result;
}
function call(result) {
	if (!require_summarise.callOf(result).method.endsWith("InlineSnapshot")) return result;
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
	return (content.value.match(/\S+/g) ?? []).map((word) => require_summarise.leaf("literal", spanOf(content), `"${word}`));
}
function requiredModule(value) {
	const { path, args } = require_summarise.callOf(value?.type === "member" ? value.children[0] : value);
	return path === "require" && args[0]?.type === "literal" ? args[0] : void 0;
}
const language = { outline(text, path, helpers) {
	const file = require_parse.parseJavaScript(text, path);
	if (!file) return void 0;
	const root = translateProgram(file);
	const imports = Object.fromEntries([...file.program.body.flatMap(importedNames), ...requiredNames(root)]);
	const tests = findTests(root, text, imports);
	return require_summarise.summarise(text, {
		root,
		imports,
		tests,
		effectOf: (node) => effectOf(node, imports),
		bareValue: "loose"
	}, helpers);
} };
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
	require_summarise.visit(root, ({ type, children: [target, value] }) => {
		const from = type === "import" ? require_summarise.stringOf(requiredModule(value)) : void 0;
		if (!from || !target) return;
		if (target.type === "name") names.push([target.text, `${from}#${value?.type === "member" ? value.children[1]?.text : "*"}`]);
		for (const { children } of target.children) if (children[1]?.type === "name") names.push([children[1].text, `${from}#${require_summarise.stringOf(children[0])}`]);
	});
	return names;
}
exports.language = language;
