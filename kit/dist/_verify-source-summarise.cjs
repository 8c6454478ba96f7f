// Generated from kit/src by `npm run bundle`. Do not edit.
const require_base = require("./_base.cjs");
const require_conditions = require("./_verify-source-conditions.cjs");
const require_tree = require("./_verify-source-tree.cjs");
const require_lines = require("./_verify-source-lines.cjs");
function toleranceOf(assertion) {
	let widest = 0;
	require_tree.visit(assertion, (each) => {
		for (const width of widthsOf(each)) if (width > widest) widest = width;
	});
	return widest;
}
function widthsOf(expression) {
	const [left, right] = expression.children;
	if (expression.type === "binary") return /^[<>]=?$/.test(expression.text) && /^f?abs$/i.test(require_tree.callOf(left).method) ? [numberOf(right)] : [];
	const { method, args } = require_tree.callOf(expression);
	const named = (pattern) => args.flatMap(({ type, children: [key, value] }) => type === "keyword" && pattern.test(key?.text ?? "") && value || []);
	const ofDigits = (digits, usual) => .5 * 10 ** -(digits ? numberOf(digits) : usual);
	const keywords = named(/^(abs|rel|delta|[ar]tol|(abs|rel)_tol)$/).map(numberOf);
	if (/^(approx|isclose|(assert_)?allclose)$/.test(method)) return keywords;
	if (method === "assertAlmostEqual") return [...keywords, ofDigits(named(/^places$/)[0] ?? args[2], 7)];
	if (method === "toBeCloseTo") return [ofDigits(args[1], 2)];
	return /^(InDelta|InEpsilon|closeTo|approximately)$/.test(method) ? [numberOf(args.at(-1))] : [];
}
function numberOf(literal) {
	return literal?.type === "literal" ? Number(literal.text) : NaN;
}
const DEEPEST_HELPER = 4;
const HELPER_VERB = /^(helper$|_?assert[_A-Z]\w*$)/;
const PLAIN_COMPARISON = /^(assert|expect|check|require|verify)?(is)?(not)?(deep|strict|almost|count|array|all)*(eq|equals?|same|true|false|ok|close|instance(of)?|regex|match(es)?|contains|includes|exists|that|type)$/;
function findClaims(test, scope) {
	const walk = new Walk(test, scope);
	const body = test.type === "function" ? test.children.at(-1) ?? test : test;
	walk.follow(body, {
		conditional: false,
		cases: 1,
		shared: false,
		inCallback: false,
		stack: [test]
	});
	return {
		claims: walk.claims,
		cutShort: walk.skips || walk.leftCodeUnreached && walk.claims.length === 0
	};
}
var Walk = class {
	claims = [];
	skips = false;
	leftCodeUnreached = false;
	#scope;
	#mentions = new Map();
	#test;
	constructor(test, scope) {
		this.#test = test;
		this.#scope = scope;
		require_tree.visit(test, ({ type, text }) => {
			if (type === "name") this.#mentions.set(text, (this.#mentions.get(text) ?? 0) + 1);
		});
	}
	follow(current, place) {
		if (current.effect) return this.#effect(current, current.effect, place);
		switch (current.type) {
			case "block": return this.#block(current, place);
			case "if": return this.#if(current, place);
			case "case": return this.#all(current.children, {
				...place,
				conditional: true
			}) === "none" || endsInBreak(current) ? "none" : "maybe";
			case "each":
			case "while": return this.#loop(current, place);
			case "try": return this.#try(current, place);
			case "with": {
				const exit = this.#all(current.children, place);
				return exit === "failed" ? "none" : exit;
			}
			case "function":
				this.#all(current.children.slice(-1), {
					...place,
					inCallback: true
				});
				return "none";
			case "call": return this.#call(current, place);
			case "binary": return this.#binary(current, place);
			case "return":
			case "jump":
				this.#all(current.children, place);
				return "always";
			case "throw": return "failed";
			default: return this.#all(current.children, place);
		}
	}
	#all(nodes, place) {
		let result = "none";
		for (const each of nodes) {
			const exit = this.follow(each, place);
			if (exit !== "none" && result !== "maybe") result = exit;
		}
		return result;
	}
	#block({ children }, place) {
		let result = "none";
		for (const statement of children) {
			if (statement.declares && functionOf(statement)) continue;
			if (repeats(statement, children[children.indexOf(statement) - 1])) continue;
			const exit = this.follow(statement, result === "maybe" ? {
				...place,
				conditional: true
			} : place);
			if (exit === "maybe") result = exit;
			if (exit === "failed") return result === "maybe" ? result : exit;
			if (exit === "always") {
				const unreached = children.slice(children.indexOf(statement) + 1).some((rest) => !functionOf(rest));
				this.leftCodeUnreached ||= unreached && isStraight(place);
				return exit;
			}
		}
		return result;
	}
	#if(statement, place) {
		const [written, then, otherwise] = statement.children;
		if (!written || !then) return "none";
		const condition = this.#resolve(written);
		const truth = require_conditions.constantTruth(condition);
		if (truth !== void 0) {
			const arm = truth ? then : otherwise;
			return arm ? this.follow(arm, place) : "none";
		}
		this.follow(condition, place);
		if (failsOutright(then, place)) {
			this.#holds(require_conditions.negate(condition), {
				from: statement.from,
				to: then.from
			}, place);
			return otherwise ? this.follow(otherwise, place) : "none";
		}
		if (otherwise && failsOutright(otherwise, place)) {
			this.#holds(condition, {
				from: statement.from,
				to: then.from
			}, place);
			return this.follow(then, place);
		}
		const exit = this.#all(statement.children.slice(1), {
			...place,
			conditional: true
		});
		return exit === "none" || exit === "failed" ? "none" : "maybe";
	}
	#binary({ text, children: [first, ...rest] }, place) {
		if (!first) return "none";
		this.follow(first, place);
		const shortCircuits = text === "&&" || text === "||";
		if (shortCircuits && require_conditions.constantTruth(first) === (text === "||")) return "none";
		this.#all(rest, {
			...place,
			conditional: place.conditional || shortCircuits
		});
		return "none";
	}
	#loop({ type, children }, place) {
		const subject = children.at(-2);
		if (subject && type === "while" && require_conditions.constantTruth(subject) === false) return "none";
		const rows = type === "each" ? this.#rowsOf(subject) : 1;
		if (rows > 0) this.#all(children, {
			...place,
			cases: place.cases * rows,
			shared: true
		});
		return "none";
	}
	#rowsOf(collection) {
		if (collection?.type === "list") return collection.children.length;
		const value = collection?.type === "name" ? this.#scope.lookUp(collection.text, collection.from) : void 0;
		return value?.type === "list" ? Math.max(1, value.children.length) : 1;
	}
	#try({ children: [body, ...clauses] }, place) {
		if (!body) return "none";
		const start = this.claims.length;
		const exit = this.follow(body, place);
		const inBody = this.claims.length - start;
		let swallowed = false;
		for (const clause of clauses) {
			const before = this.claims.length;
			const left = this.#all(clause.children, clause.type === "catch" ? {
				...place,
				conditional: true
			} : place);
			const examines = this.claims.slice(before).some(({ strength }) => strength !== "loose");
			if (clause.type === "catch") swallowed ||= clause.text === "all" && !examines && !passesOn(clause);
			if (clause.type === "finally") swallowed ||= left === "always";
		}
		if (swallowed) this.claims.splice(start, inBody);
		return exit === "failed" ? "none" : exit;
	}
	#call(call, place) {
		const { method, args } = require_tree.callOf(call);
		const table = method === "forEach" ? call.children[0]?.children[0] : void 0;
		const rows = this.#rowsOf(table);
		if (rows === 0) return "none";
		const inner = {
			...place,
			cases: place.cases * rows,
			shared: place.shared || !!table
		};
		this.#all(call.children, inner);
		for (const { shape, strength, tolerance, expected, conditional, cases, values } of this.#scope.borrowedBy(call) ?? []) {
			const where = {
				conditional: conditional || place.conditional,
				cases: cases * place.cases,
				shared: true
			};
			this.claims.push({
				shape,
				span: call,
				strength,
				tolerance,
				expected,
				values: [...values, ...require_tree.valuesIn(args)],
				...where
			});
		}
		for (const name of [method, ...args.filter(({ type }) => type === "name").map(({ text }) => text)]) {
			const helper = this.#scope.lookUp(name, call.from);
			if (helper?.type !== "function" || place.stack.includes(helper) || place.stack.length > DEEPEST_HELPER) continue;
			const start = this.claims.length;
			this.follow(helper, {
				...inner,
				shared: true,
				stack: [...place.stack, helper]
			});
			for (const claim of this.claims.slice(start)) claim.values.push(...require_tree.valuesIn(args));
		}
		return "none";
	}
	#effect(current, effect, place) {
		switch (effect.kind) {
			case "holds":
				this.follow(effect.condition, place);
				this.#holds(effect.condition, current, place);
				return "none";
			case "matches":
				if (!effect.expectsFailure) this.#all(effect.operands, place);
				this.#matches(current, effect, place);
				return "none";
			case "fails":
				this.#claim([require_tree.node(effect.kind, current)], current, "loose", place);
				return "none";
			case "skips":
				this.skips ||= isStraight(place);
				return "none";
			case "swallows": return "none";
		}
	}
	#holds(condition, span, place) {
		for (const part of require_conditions.conjuncts(condition)) {
			const resolved = this.#resolve(part);
			if (require_conditions.isConstant(resolved) || require_conditions.constantTruth(resolved)) continue;
			const isCircular = /^===?$/.test(part.text) && this.#isCircular(part.children);
			this.#claim([part], span, isCircular ? "loose" : require_conditions.strengthOf(part, this.#scope.bareValue), place);
		}
	}
	#matches(current, { verb, operands, strength }, place) {
		const [subject] = operands.map((operand) => this.#resolve(operand));
		if (subject && !maySeeMore(current) && operands.every((operand) => require_conditions.isConstant(this.#resolve(operand)))) return;
		if (subject?.type === "binary" && require_conditions.constantTruth(subject) !== void 0) return;
		const withItself = require_conditions.isSelfComparison(operands);
		if (withItself && !operands.some(require_conditions.runsCode)) return;
		const isLoose = withItself || this.#isCircular(operands);
		this.#claim([require_tree.node("matches", current, operands, verb)], current, isLoose ? "loose" : strength, place, current);
	}
	#isCircular(operands) {
		const values = operands.map((each) => each.type === "name" && this.#scope.lookUp(each.text, each.from) || each);
		const [actual, ...expected] = values;
		const fallback = /^(&&|\|\||\?\?)$/.test(actual?.text ?? "") ? actual?.children.slice(-1) : void 0;
		return fallback ? require_conditions.isSelfComparison([...fallback, ...expected]) : require_conditions.isSelfComparison(values) && values.every(require_conditions.runsCode);
	}
	#claim(parts, span, strength, place, whole = parts[0]) {
		const { conditional, cases, shared } = place;
		const [shape, values, tolerance] = [
			require_tree.shapeOf(parts),
			require_tree.valuesIn(parts),
			whole ? toleranceOf(whole) : 0
		];
		const expected = require_tree.valuesIn(parts.flatMap(({ children }) => children).filter(require_conditions.isConstant));
		this.claims.push({
			shape,
			span,
			strength,
			tolerance,
			expected,
			conditional,
			cases,
			shared,
			values,
			comparison: parts[0]
		});
	}
	#resolve(expression) {
		const { type, text, from, children } = expression;
		if (type === "binary" || type === "not") return {
			...expression,
			children: children.map((c) => this.#resolve(c))
		};
		const value = type === "name" && this.#mentions.get(text) === 2 ? this.#scope.lookUp(text, from) : void 0;
		return value?.type === "literal" && value.from > this.#test.from && value.to < from ? value : expression;
	}
};
function maySeeMore(call) {
	const name = require_tree.callOf(call).method.toLowerCase().replaceAll("_", "");
	return HELPER_VERB.test(call.effect?.verb ?? "") && !PLAIN_COMPARISON.test(name);
}
function functionOf(declaration) {
	const value = declaration.type === "bind" ? declaration.children[1] : declaration;
	return value?.type === "function" ? value : void 0;
}
function isStraight({ conditional, inCallback }) {
	return !conditional && !inCallback;
}
function failsOutright(arm, { inCallback }) {
	for (const { type, effect } of arm.type === "block" ? arm.children : [arm]) {
		if (effect?.kind === "fails" || type === "throw" && !inCallback) return true;
		if (type === "return" || type === "jump" || effect?.kind === "skips") return false;
	}
	return false;
}
function repeats(statement, previous) {
	return (!!statement.effect || statement.type === "if") && previous?.type === statement.type && require_conditions.isSelfComparison([statement, previous]);
}
function endsInBreak({ children }) {
	const last = children.at(-1)?.children.at(-1);
	return last?.type === "jump" || last?.type === "throw";
}
function passesOn(handler) {
	let found = false;
	require_tree.visit(handler, (each) => {
		const { method, args } = require_tree.callOf(each);
		found ||= each.type === "throw" || each.effect?.kind === "fails";
		found ||= /^(done|reject|callback|cb)$/.test(method) && args.length > 0;
	});
	return found;
}
const GIVES_RESULT = /^mock(Return|Resolved|Rejected|Implementation)/;
const REPLACES = /(^|\.)(patch|patch\.object|monkeypatch\.setattr|mock\.method)$/;
const SURROUNDINGS = /^(Date|Math|console|process|performance|globalThis|window|fs|os|sys|time|datetime|random|builtins)\b/;
const MAKES_STUB = /^(vi|jest|mock)\.fn$|^(Magic)?Mock$/;
const BUILT_IN = /^(Math|JSON|Number|String|Boolean|Object|Array|Map|Set|Promise|Error|parseInt|parseFloat|len|sum|min|max|abs|round|sorted|range|int|float|str|list|dict|set|tuple)$/;
function callsOf(test, scope, isFree) {
	const calls = [];
	require_tree.visit(test, (each) => void (require_tree.callOf(each).method && calls.push(each)));
	const stubbed = new Set(calls.map(nameStubbedBy));
	const result = {
		own: [],
		foreign: []
	};
	for (const call of calls) {
		const { path, method } = require_tree.callOf(call);
		const callee = path === method ? scope.lookUp(method, call.from) : void 0;
		const isInReach = isFree.has(callee) || !!callee && callee.from > test.from && callee.to < test.to;
		if (stubbed.has(method) || callee && isInReach && findClaims(callee, scope).claims.length === 0) result.own.push(method);
		else if (!callee) result.foreign.push(method);
	}
	return result;
}
function isSelfContained({ run, extras }, scope, imports) {
	const followed = new Set([run]);
	const isClosed = (current, locals) => {
		const { type, text, children, effect } = current;
		const all = (nodes, known = locals) => nodes.every((each) => isClosed(each, known));
		if (effect?.kind === "holds") return all([effect.condition]);
		if (effect?.kind === "matches") return all(maySeeMore(current) ? children : effect.operands);
		if (MAKES_STUB.test(require_tree.pathOf(current))) return true;
		if (type === "import" || type === "literal" && text.includes("{")) return false;
		if (type === "member") return all(children.slice(0, 1));
		if (type === "function") return all(children.slice(-1), new Set([...locals, ...namesOwnedBy(current, current !== run)]));
		if (type !== "name" || locals.has(text)) return all(children);
		const helper = imports.has(text) ? void 0 : scope.lookUp(text, current.from);
		if (helper?.type !== "function") return !helper && !imports.has(text) && BUILT_IN.test(text);
		return followed.has(helper) || followed.add(helper) && isClosed(helper, new Set());
	};
	return extras.length === 0 && run.type === "function" && isClosed(run, new Set());
}
function namesOwnedBy(owner, withParameters) {
	const names = [];
	require_tree.visit(owner, ({ declares }) => void (declares && names.push(declares)));
	for (const part of withParameters ? owner.children.slice(0, -1) : []) require_tree.visit(part, ({ type, text, children }) => {
		if (type === "name") names.push(text);
		return type !== "bind" && type !== "AssignmentPattern" && !children.some((child) => child.text === "=");
	});
	return names;
}
function nameStubbedBy(call) {
	const { path, method, args } = require_tree.callOf(call);
	const spy = require_tree.callOf(call.children[0]?.children[0]);
	const isSpy = GIVES_RESULT.test(method) && spy.method === "spyOn";
	const replaces = REPLACES.test(path) && args.length > (require_tree.stringOf(args[0]) ? 1 : 2) && !args.some(isWrapping);
	const [target, name] = isSpy ? spy.args : replaces ? args : [];
	const whole = require_tree.stringOf(target) ?? `${require_tree.pathOf(target)}.${require_tree.stringOf(name) ?? ""}`;
	return SURROUNDINGS.test(whole) ? void 0 : whole.split(".").at(-1);
}
function isWrapping({ type, children }) {
	return type === "keyword" && children[0]?.text === "wraps";
}
function freeFunctionsIn(roots) {
	const found = new Set();
	for (const root of roots) require_tree.visit(root, (each) => {
		if (each.declares && functionOf(each)) found.add(functionOf(each));
		return each.type !== "function" && each.type !== "class";
	});
	return found;
}
const LONGEST_ASSERTION_TEXT = 120;
const RECORD = /^[[`]|^[\w.:&]* ?\{/;
const RUNS_NOTHING = new Set([
	"import",
	"type",
	"function",
	"class",
	"decorated",
	"block",
	"group"
]);
function summarise(text, reading, helpers = () => void 0) {
	const { root, imports, tests, testOnly, bareValue } = reading;
	const support = testOnly ?? [root];
	const lookUp = declarationsIn(support);
	const borrowedBy = (call) => {
		const { path, method } = require_tree.callOf(call);
		const owner = path.slice(0, -method.length - 1);
		const isReachable = path === method || owner === "self" || imports.has(owner);
		return method && isReachable && !lookUp(method, call.from) ? helpers(method) : void 0;
	};
	const scope = {
		lookUp,
		borrowedBy,
		bareValue
	};
	let isMarked = false;
	const mark = () => {
		if (!isMarked) markEffects([...support, ...tests.map(({ run }) => run)], reading, scope);
		isMarked = true;
	};
	if (tests.length > 0) mark();
	const lineAt = require_lines.lineFinder(text);
	const describe = ({ span, comparison, ...claim }) => ({
		...claim,
		record: comparison && recordIn(comparison, text, scope),
		text: require_base.clip(text.slice(span.from, span.to).replace(/\s+/g, " ").trim(), LONGEST_ASSERTION_TEXT),
		line: lineAt(span.from)
	});
	const isFree = freeFunctionsIn(support);
	const testNodes = new Set(tests.map(({ node }) => node));
	const setup = support.flatMap((part) => without(testNodes, part));
	const code = without(new Set([...testNodes, ...testOnly ?? []]), root);
	return {
		tests: tests.map((test) => {
			const { from, to } = test.node;
			const lines = {
				line: lineAt(from),
				endLine: lineAt(from + text.slice(from, to).trimEnd().length - 1)
			};
			return {
				...outlineTest(test, scope, describe),
				calls: callsOf(test.run, scope, isFree),
				isSelfContained: isSelfContained(test, scope, imports),
				...lines
			};
		}),
		assertionsOf(name) {
			const helper = lookUp(name, 0);
			if (helper?.type !== "function") return [];
			mark();
			return findClaims(helper, scope).claims.map(describe);
		},
		setup: require_tree.digestOf(setup),
		setupShape: require_tree.shapeOf(setup),
		setupOf(names) {
			const others = require_tree.nodesIn(support, ({ type, from, to }) => {
				const held = type === "group" ? tests.filter(({ node }) => node.from >= from && node.to <= to) : [];
				return held.length > 0 && !held.some(({ name }) => names.has(name));
			});
			return require_tree.digestOf(support.flatMap((part) => without(new Set([...testNodes, ...others]), part)));
		},
		imports,
		symbols: code.flatMap(symbolsIn),
		executableLines: [...new Set(code.flatMap(statementsIn).map(({ from }) => lineAt(from)))].sort((a, b) => a - b),
		code,
		lineAt,
		linkage: reading.linkage,
		isGuessed: reading.isGuessed
	};
}
function recordIn({ text: verb, children }, source, { lookUp }) {
	const sides = children.map((side) => side.type === "name" && lookUp(side.text, side.from) || side);
	const position = sides.findLastIndex(({ from, to }) => RECORD.test(source.slice(from, to)));
	const record = sides[position];
	if (!record || sides.length < 2) return void 0;
	const { from, to } = record;
	const subject = require_tree.shapeOf(children.filter((_, other) => other !== position));
	return {
		from,
		to,
		text: source.slice(from, to),
		verb,
		subject
	};
}
function markEffects(roots, { effectOf }, { lookUp, borrowedBy }) {
	const mark = (each) => {
		each.children.forEach(mark);
		const { path, method } = require_tree.callOf(each);
		const effect = /^((self|this|cls)\.)?\w+$/.test(path) && lookUp(method, each.from)?.type === "function" ? void 0 : effectOf(each);
		each.effect ??= effect && !(/^(helper|assert_)/.test(effect.verb) && borrowedBy(each)) ? effect : void 0;
	};
	roots.forEach(mark);
}
function outlineTest(test, scope, describe) {
	const { claims, cutShort } = findClaims(test.run, scope);
	const run = test.run.declares ? {
		...test.run,
		children: test.run.children.slice(1)
	} : test.run;
	const parts = [...test.extras, run];
	const uses = new Set();
	for (const part of parts) require_tree.visit(part, (each) => void (each.type === "name" && uses.add(each.text)));
	const tables = [...uses].flatMap((name) => scope.lookUp(name, test.node.to) ?? []).filter(({ type, from }) => type === "list" && (from < test.node.from || from >= test.node.to));
	const hasTable = test.extras.some((extra) => require_tree.contains(extra, ({ type }) => type === "list")) || test.extras.length > 0 && tables.length > 0;
	return {
		name: test.name,
		body: require_tree.digestOf([...parts, ...test.options ?? []]),
		shape: require_tree.shapeOf(parts),
		skipped: test.skipped || cutShort,
		assertions: claims.map((claim) => describe({
			...claim,
			shared: claim.shared || hasTable
		})),
		triesToAssert: require_tree.contains(test.run, ({ effect }) => effect?.kind === "holds" || effect?.kind === "matches"),
		uses: [...uses],
		values: require_tree.valuesIn([...parts, ...tables])
	};
}
function declarationsIn(roots) {
	const declarations = new Map();
	for (const root of roots) require_tree.visit(root, (each) => {
		if (!each.declares || each.type === "field") return;
		declarations.get(each.declares)?.push(each) ?? declarations.set(each.declares, [each]);
	});
	return (name, position) => {
		const candidates = declarations.get(name);
		const nearest = candidates?.findLast(({ from }) => from <= position) ?? candidates?.[0];
		return nearest && (functionOf(nearest) ?? (nearest.type === "bind" ? nearest.children[1] : void 0));
	};
}
function without(omitted, current) {
	if (omitted.has(current) || current.type === "import") return [];
	if (current.children.length === 0 && current.type !== "group") return [current];
	const children = current.children.flatMap((child) => without(omitted, child));
	return current.type === "group" && children.length === 0 ? [] : [{
		...current,
		children
	}];
}
function symbolsIn(current) {
	const own = current.declares ? [{
		name: current.declares,
		shape: require_tree.shapeOf([current]),
		isField: current.type === "field",
		isFunction: !!functionOf(current)
	}] : [];
	return current.type === "function" ? own : [...own, ...current.children.flatMap(symbolsIn)];
}
function statementsIn(root) {
	const statements = [];
	require_tree.visit(root, ({ type, children }) => {
		if (type !== "block") return;
		for (const child of children) if (!RUNS_NOTHING.has(child.type) && !functionOf(child)) statements.push(child);
	});
	return statements;
}
Object.defineProperty(exports, "passesOn", {
	enumerable: true,
	get: function() {
		return passesOn;
	}
});
Object.defineProperty(exports, "summarise", {
	enumerable: true,
	get: function() {
		return summarise;
	}
});
