// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_summarise = require("./_verify-source-summarise.cjs");
const require_tree = require("./_verify-source-tree.cjs");
const require_translate = require("./_verify-source-rust-translate.cjs");
const COMPARISONS = {
	"assert_eq!": "==",
	"assert_ne!": "!="
};
function effectOf(current) {
	if (current.type !== "call") return void 0;
	const { method, args } = require_tree.callOf(current);
	const verb = method.replace(/^debug_/, "");
	const [first] = args;
	const operator = COMPARISONS[verb];
	if (operator) return {
		kind: "holds",
		verb,
		condition: require_tree.binary(operator, current, args.slice(0, 2))
	};
	if (/^(panic|unreachable)!$/.test(verb) || verb === "assert!" && first?.text === "false") return {
		kind: "fails",
		verb
	};
	if (verb === "assert!" && first) return {
		kind: "holds",
		verb,
		condition: first
	};
	if (verb === "catch_unwind") return {
		kind: "swallows",
		verb
	};
	if (/^(unwrap|expect)_err$/.test(verb)) return {
		kind: "matches",
		verb: "unwrap_err",
		operands: current.children[0]?.children.slice(0, 1) ?? [],
		strength: "loose"
	};
	return /^assert_/.test(verb) ? {
		kind: "matches",
		verb: verb.endsWith("!") ? verb : "helper",
		operands: args,
		strength: "exact"
	} : void 0;
}
const TEST = /^#\[\s*(\w+::)*(test|rstest|test_case|quickcheck)\b/;
const FOR_TESTS = /^#\[\s*cfg\((all\()?test\b/;
const TEST_FILE = /(^|\/)(tests?\/|(\w+_)?tests?\.rs$)/;
const language = {
	outline(text, path, helpers) {
		const syntax = require_translate.parseRust(text);
		const root = require_translate.translate(syntax);
		const testOnly = TEST_FILE.test(path) ? void 0 : testItemsIn(root, text);
		const tests = findTests(root, text, []);
		const imports = new Map(usesIn(syntax).flatMap((use) => namesUsed(use, "")));
		return require_summarise.summarise(text, {
			root,
			imports,
			tests,
			testOnly,
			effectOf,
			bareValue: "exact"
		}, helpers);
	},
	withTestsOf(text, earlier) {
		const topItems = (source) => require_translate.translate(require_translate.parseRust(source)).children.filter((item) => isForTests(item, source));
		return [topItems(text).reduceRight((rest, { from, to }) => rest.slice(0, from) + rest.slice(to), text).trimEnd(), ...topItems(earlier).map(({ from, to }) => earlier.slice(from, to))].join("\n\n").concat("\n");
	}
};
function attributesOf({ type, children }, text) {
	return type === "decorated" ? children.slice(0, -1).map(({ from, to }) => text.slice(from, to).replace(/^#?\s*/, "#")) : [];
}
function isForTests(item, text) {
	return attributesOf(item, text).some((attribute) => FOR_TESTS.test(attribute) || TEST.test(attribute));
}
function testItemsIn(current, text) {
	if (isForTests(current, text)) return [current];
	return current.type === "function" ? [] : current.children.flatMap((child) => testItemsIn(child, text));
}
function findTests({ children }, text, modules) {
	return children.flatMap((whole) => {
		const attributes = attributesOf(whole, text);
		const item = whole.type === "decorated" ? whole.children.at(-1) : whole;
		const body = item?.children.at(-1);
		if (!item || !body) return [];
		if (item.text === "mod" && body.type === "items") {
			const tests = findTests(body, text, [...modules, item.children.at(-2)?.text ?? ""]);
			const conditions = whole.children.filter((_, index) => !/^(#\[cfg\(test\)\])?$/.test(attributes[index] ?? ""));
			if (tests.length > 0) Object.assign(whole, require_tree.node("group", whole, [...conditions, ...body.children]));
			return tests;
		}
		if (!attributes.some((attribute) => TEST.test(attribute))) return [];
		const extras = whole.children.slice(0, -1);
		const panics = extras[attributes.findIndex((attribute) => attribute.startsWith("#[should_panic"))];
		if (panics) {
			const strength = text.slice(panics.from, panics.to).includes("\"") ? "exact" : "partial";
			const effect = {
				kind: "matches",
				verb: "should_panic",
				operands: [panics],
				strength,
				expectsFailure: true
			};
			item.children.splice(-1, 1, {
				...require_tree.node("should_panic", panics, [body]),
				effect: {
					...effect,
					operands: [panics]
				}
			});
		}
		const skipped = attributes.some((attribute) => attribute.startsWith("#[ignore"));
		return [{
			name: [...modules, item.declares].join(" > "),
			node: whole,
			run: item,
			extras,
			skipped
		}];
	});
}
function usesIn(source) {
	return source.name === "UseDeclaration" ? source.children.slice(-1) : source.children.flatMap(usesIn);
}
function namesUsed({ name, text, children }, prefix) {
	if (name === "UseList") return children.flatMap((child) => namesUsed(child, prefix));
	if (name === "ScopedUseList") return children.slice(-1).flatMap((list) => namesUsed(list, prefix + text.slice(0, text.indexOf("{"))));
	const [path = "", alias] = (prefix + text).replace(/::self\b/, "").split(/\s+as\s+/);
	const last = path.replace(/.*::/s, "");
	return [[alias ?? (last === "*" ? path : last), path.replace(/::(?=[^:]*$)/, "#")]];
}
exports.language = language;
