// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_conditions = require("./_verify-source-conditions.cjs");
const require_summarise = require("./_verify-source-summarise.cjs");
const require_tree = require("./_verify-source-tree.cjs");
const require_translate = require("./_verify-source-python-translate.cjs");
const COMPARISONS = {
	Equal: "==",
	Equals: "==",
	ListEqual: "==",
	DictEqual: "==",
	SetEqual: "==",
	TupleEqual: "==",
	SequenceEqual: "==",
	MultiLineEqual: "==",
	NotEqual: "!=",
	Is: "===",
	IsNot: "!==",
	IsNone: "===",
	IsNotNone: "!==",
	In: "in",
	NotIn: "not in",
	Less: "<",
	LessEqual: "<=",
	Greater: ">",
	GreaterEqual: ">="
};
const EXPECTS_ERROR = /^(raises|warns|deprecated_call|assert(Raises|Warns)\w*)$/;
function effectOf(current) {
	const [first] = current.children;
	if (current.type === "assert" && first) return first.text === "false" ? {
		kind: "fails",
		verb: "assert"
	} : {
		kind: "holds",
		verb: "assert",
		condition: first
	};
	if (current.type === "throw") {
		const raised = require_tree.callOf(first).path || require_tree.pathOf(first);
		if (raised.endsWith("SkipTest")) return {
			kind: "skips",
			verb: "skip"
		};
		return raised === "AssertionError" ? {
			kind: "fails",
			verb: "raise"
		} : void 0;
	}
	if (current.type === "with") return withEffect(current);
	return current.type === "call" ? callEffect(current) : void 0;
}
function callEffect(call) {
	const { path, method: verb, args } = require_tree.callOf(call);
	if (/^(pytest|self)\.fail$/.test(path)) return {
		kind: "fails",
		verb
	};
	if (/^(pytest\.(skip|xfail)|self\.skipTest)$/.test(path)) return {
		kind: "skips",
		verb
	};
	if (EXPECTS_ERROR.test(verb)) return {
		kind: "matches",
		verb: verb.replace(/^assert|Regex$/g, "").toLowerCase(),
		operands: args,
		strength: verb.endsWith("Regex") || args.some(({ type }) => type === "keyword") ? "exact" : "partial"
	};
	if (!/^_?assert[_A-Z]/.test(verb)) return void 0;
	const kind = verb.slice(6);
	const [actual, expected] = args;
	const operator = COMPARISONS[kind];
	if (actual && (operator || kind === "True" || kind === "False")) {
		const other = kind.endsWith("None") || !expected ? require_tree.leaf("literal", call, "null") : expected;
		const truth = kind === "True" ? actual : require_tree.node("not", call, [actual]);
		return {
			kind: "holds",
			verb,
			condition: operator ? require_tree.binary(operator, call, [actual, other]) : truth
		};
	}
	const receiver = path.includes(".") && verb.startsWith("assert_") ? call.children[0]?.children.slice(0, 1) ?? [] : [];
	const strength = /IsInstance|^assertNot|^assert_called$/.test(verb) ? "loose" : /Regex|_any_call|_has_calls|_called_once$/.test(verb) ? "partial" : "exact";
	return {
		kind: "matches",
		verb,
		operands: [...receiver, ...args],
		strength
	};
}
function withEffect({ children }) {
	const item = children.find((each) => /^(suppress|raises|assertRaises)$/.test(require_tree.callOf(each).method));
	const { method, args } = require_tree.callOf(item);
	if (!require_translate.catchesAssertions(args)) return void 0;
	if (method === "suppress") return {
		kind: "swallows",
		verb: method
	};
	return {
		kind: "matches",
		verb: "raises",
		operands: args,
		strength: args.length > 1 ? "exact" : "loose",
		expectsFailure: true
	};
}
const MAKES_NAMES = /import \*|^def __getattr__|globals\(\)|sys\.modules|\bexec\(/m;
const EXPECTS_NO_MODULE = /(except|suppress|raises)\b.*\b(Import|ModuleNotFound)Error/;
const language = { outline(text, path, helpers) {
	const syntax = require_translate.parsePython(text);
	const root = require_translate.translate(syntax);
	const tests = /test/i.test(path) ? findTests(root, [], false) : [];
	const imports = importsIn(syntax);
	return require_summarise.summarise(text, {
		root,
		imports: new Map(imports),
		linkage: linkageOf(root, text, imports),
		isGuessed: syntax.hasError,
		tests,
		effectOf,
		bareValue: "loose"
	}, helpers);
} };
function findTests(block, titles, skippedAbove) {
	const marked = block.children.some((each) => each.declares === "pytestmark" && require_tree.contains(each, isSkip));
	return block.children.flatMap((statement) => {
		const decorators = statement.type === "decorated" ? statement.children.slice(0, -1) : [];
		const definition = statement.type === "decorated" ? statement.children.at(-1) : statement;
		const [name, body] = [definition?.declares, definition?.children.at(-1)];
		if (!definition || !name || !body) return [];
		const skipped = skippedAbove || marked || decorators.some(isSkip);
		if (definition.type === "class") {
			const bases = definition.children.slice(1, -1);
			const tests = /test|mixin|base/i.test([name, ...bases.map(require_tree.pathOf)].join()) ? findTests(body, [...titles, name], skipped) : [];
			const ownBases = bases.filter((base) => !/^(unittest\.)?TestCase$/.test(require_tree.pathOf(base)));
			if (tests.length > 0) Object.assign(statement, require_tree.node("group", statement, [
				...decorators,
				...ownBases,
				...body.children
			]));
			return tests;
		}
		if (decorators.some((each) => nameOf(each) === "fixture")) {
			[statement.declares, definition.declares] = [name, void 0];
			return [];
		}
		if (definition.type !== "function" || !name.startsWith("test")) return [];
		const parameters = definition.children[1];
		if (parameters?.children[0]?.text === "self") parameters.children.shift();
		const extras = decorators.filter((each) => !/^(skip|xfail)/.test(nameOf(each)));
		return [{
			name: [...titles, name].join(" > "),
			node: statement,
			run: definition,
			extras,
			skipped
		}];
	});
}
function nameOf(decorator) {
	return (require_tree.callOf(decorator).path || require_tree.pathOf(decorator)).replace(/.*\./, "");
}
function isSkip(mark) {
	const condition = require_tree.callOf(mark).args.find(({ type }) => type !== "keyword");
	const truth = condition && !condition.text.startsWith("\"") ? require_conditions.constantTruth(condition) : void 0;
	switch (nameOf(mark)) {
		case "skip":
		case "expectedFailure": return true;
		case "xfail": return !condition || truth === true;
		case "skipif":
		case "skipIf": return truth === true;
		default: return nameOf(mark) === "skipUnless" && truth === false;
	}
}
function linkageOf(root, text, imports) {
	const exported = [...root.children.map((each) => each.type === "decorated" ? each.children.at(-1) : each).flatMap((each) => each?.declares ?? []), ...imports.map(([name]) => name)];
	return {
		exported,
		mayExport: (name) => exported.includes(name) || MAKES_NAMES.test(text) || require_tree.mentions(root, name),
		imported: EXPECTS_NO_MODULE.test(text) ? [] : imports.map(([, from]) => from)
	};
}
function importsIn({ name, text, children }) {
	if (name !== "ImportStatement") return children.flatMap(importsIn);
	const [, from, list = ""] = /^(?:from\s+(\S+)\s+)?import\s*(.*)/s.exec(text.replace(/#.*|[()\\]/g, " ")) ?? [];
	return list.split(",").flatMap((item) => {
		const [imported, , alias] = item.trim().split(/\s+/);
		if (!imported) return [];
		return [[alias ?? (imported === "*" ? `${from}.*` : imported), from ? `${from}#${imported}` : `${imported}#*`]];
	});
}
exports.language = language;
