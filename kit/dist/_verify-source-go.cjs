// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_lezer = require("./_verify-source-lezer.cjs");
const require_summarise = require("./_verify-source-summarise.cjs");
const require_tree = require("./_verify-source-tree.cjs");
const require_translate = require("./_verify-source-go-translate.cjs");
const FAILS = /^(Error|Fatal|Fail|FailNow)f?$/;
const SKIPS = /^Skip(f|Now)?$/;
const LIBRARY = /^(assert|require|is|qt)\.|\.(Require|Assert)\b/;
const LOOSE = /^(Not(Nil|Empty|Zero|Equal\w*|Same)|IsType|Implements|Positive|Negative)$/;
const PARTIAL = /^((Not|Error)?Contains|Error|Regexp|Subset|Len|(Greater|Less)\w*|Panics|NotPanics)$/;
const EXACT = /^(Equal\w*|DeepEqual|Exactly|Same|Nil|NilError|NoErr(or)?|Error(Is|As)|Empty|Zero|False|ElementsMatch|JSONEq|InDelta|InEpsilon)$/;
const HELPER = /assert|expect|check|verify|require|equal|compare|^test|^run/i;
function effectOf(current, handles) {
	if (current.type !== "call") return void 0;
	const { path, method, args } = require_tree.callOf(current);
	const receiver = current.children[0]?.children[0];
	const isHandle = (value) => require_tree.callOf(value).method === "T" || handles.has(require_tree.pathOf(value).replace(/.*\./, ""));
	if (isHandle(receiver)) {
		if (FAILS.test(method)) return {
			kind: "fails",
			verb: "fail"
		};
		return SKIPS.test(method) ? {
			kind: "skips",
			verb: "skip"
		} : void 0;
	}
	const takesHandle = isHandle(args[0]);
	const operands = args.slice(takesHandle ? 1 : 0);
	const verb = method.replace(/f$/, "");
	const [actual] = operands;
	if (actual && (LIBRARY.test(path) || /^(s|suite)\.\w+$/.test(path) || /^(Require|Assert)$/.test(require_tree.callOf(receiver).method))) {
		if (/^(Fail|FailNow)$/.test(verb) && takesHandle) return {
			kind: "fails",
			verb: "fail"
		};
		if (/^(True|Assert|Check)$/.test(verb)) return {
			kind: "holds",
			verb,
			condition: actual
		};
		const strength = LOOSE.test(verb) ? "loose" : PARTIAL.test(verb) ? "partial" : "exact";
		if (takesHandle || strength !== "exact" || EXACT.test(verb)) return {
			kind: "matches",
			verb,
			operands: operands.slice(0, 2),
			strength
		};
	}
	return takesHandle && actual && HELPER.test(method) ? {
		kind: "matches",
		verb: "helper",
		operands,
		strength: "exact"
	} : void 0;
}
const TEST_NAME = /^(Test|Fuzz|Example)(?![a-z]|Main$)/;
const REPORTS_TO_NOBODY = /^\tt = (&testing\.T\{|new\(testing\.T\))/m;
const language = { outline(text, path, helpers) {
	const syntax = require_translate.parseGo(text);
	const root = require_translate.translate(syntax);
	const handles = new Set(Array.from(text.matchAll(/(\w+)\s+\*?testing\.(?:TB?|F)\b/g), ([, name]) => name ?? ""));
	const tests = path.endsWith("_test.go") ? root.children.flatMap((each) => testsOf(each, text)) : [];
	const constraint = /^\/\/go:build .*\S/m.exec(text)?.[0];
	if (constraint) root.children.unshift(require_tree.node("type", root, [require_tree.leaf("word", root, constraint)]));
	return require_summarise.summarise(text, {
		root,
		imports: new Map(importsIn(syntax)),
		tests,
		effectOf: (each) => effectOf(each, handles),
		bareValue: "exact"
	}, helpers);
} };
function testsOf(declaration, text) {
	const name = declaration.declares ?? "";
	if (declaration.type !== "function" || !TEST_NAME.test(name)) return [];
	const test = {
		name,
		node: declaration,
		run: declaration,
		extras: [],
		skipped: REPORTS_TO_NOBODY.test(text.slice(declaration.from, declaration.to))
	};
	if (!name.startsWith("Example")) return [test, ...subtestsOf(declaration, name)];
	const comment = /\/\/\s*(?:unordered )?output:(.*)\}$/is.exec(text.slice(declaration.from, declaration.to));
	if (!comment) return [];
	const span = {
		from: declaration.from + comment.index,
		to: declaration.to - 1
	};
	const output = require_tree.leaf("literal", span, `"${comment[1]?.replace(/^\s*\/\/|\s+/gm, "")}`);
	const operands = [require_tree.leaf("name", span, "stdout"), output];
	const check = {
		...require_tree.node("output", span, operands),
		effect: {
			kind: "matches",
			verb: "output",
			operands,
			strength: "exact"
		}
	};
	declaration.children.at(-1)?.children.push(check);
	return [test];
}
function subtestsOf(parent, parentName) {
	const found = [];
	require_tree.visit(parent, (current) => {
		const { method, args } = require_tree.callOf(current);
		const [title, run] = [require_tree.stringOf(args[0]), args[1]];
		if (method !== "Run" || run?.type !== "function") return true;
		if (title === void 0) return false;
		const name = `${parentName} > ${title.replaceAll(" ", "_").replaceAll("/", " > ")}`;
		found.push({
			name,
			node: current,
			run,
			extras: [],
			skipped: false
		}, ...subtestsOf(run, name));
		return false;
	});
	return found;
}
function importsIn(source) {
	if (source.name !== "ImportSpec") return /^(SourceFile|ImportDecl|SpecList)$/.test(source.name) ? source.children.flatMap(importsIn) : [];
	const from = require_lezer.childNamed(source, "String")?.text.slice(1, -1) ?? "";
	return [[require_lezer.childNamed(source, "DefName")?.text ?? from.replace(/\/v\d+$/, "").replace(/.*\//, ""), `${from}#*`]];
}
exports.language = language;
