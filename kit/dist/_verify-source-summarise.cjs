// Generated from kit/src by `npm run bundle`. Do not edit.
const require_text = require("./_system-text.cjs");
const require_hash = require("./_system-hash.cjs");
function node(type, { from, to }, children = [], text = "") {
	return {
		type,
		text,
		children: children.filter((child) => child !== void 0),
		from,
		to
	};
}
function leaf(type, span, text) {
	return node(type, span, [], text);
}
function declaring(name, declaration) {
	if (name?.type === "name") declaration.declares = name.text;
	return declaration;
}
function binary(operator, span, operands) {
	const joins = (operand) => ["&&", "||"].includes(operator) && operand.type === "binary" && operand.text === operator;
	return node("binary", span, operands.flatMap((operand) => joins(operand) ? operand.children : [operand]), operator);
}
function asBlock(body) {
	return body.type === "block" ? body : node("block", body, [body]);
}
function visit(root, enter) {
	if (enter(root) !== false) for (const child of root.children) visit(child, enter);
}
function contains(root, test) {
	return test(root) || root.children.some((child) => contains(child, test));
}
function stringOf(literal) {
	return literal?.type === "literal" && literal.text.startsWith("\"") ? literal.text.slice(1) : void 0;
}
function pathOf(expression) {
	if (expression?.type === "member") return `${pathOf(expression.children[0])}.${expression.children[1]?.text}`;
	return expression?.type === "name" ? expression.text : "";
}
function callOf(expression) {
	const [callee, ...args] = expression?.type === "call" ? expression.children : [];
	const path = pathOf(callee);
	return {
		path,
		method: path.slice(path.lastIndexOf(".") + 1),
		args
	};
}
function valuesIn(nodes) {
	return nodes.flatMap(({ type, text, children, effect }) => {
		if (effect?.kind === "holds") return valuesIn([effect.condition]);
		if (effect) return valuesIn(effect.kind === "matches" ? effect.operands : []);
		return type === "literal" ? [text] : valuesIn(type === "property" ? children.slice(1) : children);
	});
}
function digestOf(nodes) {
	return require_hash.shortHash(nodes.map((each) => spell(each, true)).join());
}
function shapeOf(nodes) {
	return require_hash.shortHash(nodes.map((each) => spell(each, false)).join());
}
function spell({ type, text, children, effect }, withNames) {
	if (type === "name" && !withNames) return "_";
	let spelling = `${type}:${effect?.verb ?? ""}:${text.length}:${text}(`;
	const isQualified = !withNames && type === "call" && /^\w+\.\w+$/.test(pathOf(children[0]));
	for (const child of children) spelling += isQualified && child === children[0] ? "_" : spell(child, withNames);
	return `${spelling})`;
}
const FALSY = new Set([
	"false",
	"null",
	"undefined",
	"0",
	"\""
]);
const OPPOSITE = new Map([
	["==", "!="],
	["===", "!=="],
	["<", ">="],
	[">", "<="],
	["in", "not in"],
	["&&", "||"]
].flatMap(([a, b]) => [[a, b], [b, a]]));
const EQUALITY = /^(deep_?|is_?)?(strict)?(equals?|eq|is)$/i;
const PART = /^(contains|includes|(starts|ends)_?with|has(prefix|suffix)?|match(es|string)?|search|test|all|every)!?$/i;
const KIND = /^(is_(ok|err|some)|isinstance|isArray|hasattr|callable)$/;
function constantTruth(condition) {
	const { type, text, children } = condition;
	if (type === "literal") return !FALSY.has(text);
	if (type !== "not" && type !== "binary") return void 0;
	const truths = children.map(constantTruth);
	if (type === "not") return truths[0] === void 0 ? void 0 : !truths[0];
	if (text === "&&" || text === "||") {
		const decisive = text === "||";
		if (truths.includes(decisive)) return decisive;
		return truths.includes(void 0) ? void 0 : !decisive;
	}
	if (!/^[=!]==?$/.test(text)) return void 0;
	if (isSelfComparison(children) && !children.some(runsCode)) return text.startsWith("=");
	return children.every((child) => child.type === "literal") ? text.startsWith("!") : void 0;
}
function isConstant(expression) {
	return !contains(expression, ({ type }) => type === "name" || type === "call" || type === "function");
}
function isSelfComparison([left, right]) {
	return !!left && !!right && left.type === right.type && digestOf([left]) === digestOf([right]);
}
function runsCode(expression) {
	return contains(expression, ({ type }) => type === "call");
}
function negate(condition) {
	const { type, text, children } = condition;
	if (type === "not" && children[0]) return children[0];
	const opposite = type === "binary" ? OPPOSITE.get(text) : void 0;
	if (!opposite) return node("not", condition, [condition]);
	return binary(opposite, condition, text === "&&" || text === "||" ? children.map(negate) : children);
}
function conjuncts(condition) {
	return condition.type === "binary" && condition.text === "&&" ? condition.children : [condition];
}
function strengthOf(condition, bareValue) {
	const { type, text, children } = condition;
	if (type === "not") return EQUALITY.test(callOf(children[0]).method) || isEmptiness(children[0]) ? "loose" : "exact";
	if (type === "binary") {
		if (text === "||") return children.some((child) => strengthOf(child, bareValue) === "loose") ? "loose" : "partial";
		if (text === "==" || text === "===") return equalityStrength(children, text, bareValue);
		if (text === "!=" || text === "!==" || text === "instanceof") return "loose";
		return children.some((child) => child.type === "literal" && child.text === "0") ? "loose" : "partial";
	}
	const { method } = callOf(condition);
	if (EQUALITY.test(method)) return "exact";
	if (KIND.test(method)) return "loose";
	return PART.test(method) ? "partial" : bareValue;
}
function equalityStrength(operands, operator, bareValue) {
	const isAnything = (operand) => /^(mock\.)?ANY$/.test(pathOf(operand));
	if (isSelfComparison(operands) || operands.some(isAnything)) return "loose";
	if (operands.some((operand) => contains(operand, isAnything))) return "partial";
	const [left, right] = operands;
	if (left && operator === "==" && right?.type === "literal" && right.text === "true") return strengthOf(left, bareValue);
	return left?.text === "typeof" || callOf(left).path === "type" ? "loose" : "exact";
}
function isEmptiness(expression) {
	return /^is_(empty|none)$/.test(callOf(expression).method);
}
function toleranceOf(assertion) {
	let widest = 0;
	visit(assertion, (each) => {
		for (const width of widthsOf(each)) if (width > widest) widest = width;
	});
	return widest;
}
function widthsOf(expression) {
	const [left, right] = expression.children;
	if (expression.type === "binary") return /^[<>]=?$/.test(expression.text) && /^f?abs$/i.test(callOf(left).method) ? [numberOf(right)] : [];
	const { method, args } = callOf(expression);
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
		visit(test, ({ type, text }) => {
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
		const truth = constantTruth(condition);
		if (truth !== void 0) {
			const arm = truth ? then : otherwise;
			return arm ? this.follow(arm, place) : "none";
		}
		this.follow(condition, place);
		if (failsOutright(then, place)) {
			this.#holds(negate(condition), {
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
		if (shortCircuits && constantTruth(first) === (text === "||")) return "none";
		this.#all(rest, {
			...place,
			conditional: place.conditional || shortCircuits
		});
		return "none";
	}
	#loop({ type, children }, place) {
		const subject = children.at(-2);
		if (subject && type === "while" && constantTruth(subject) === false) return "none";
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
		const { method, args } = callOf(call);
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
				values: [...values, ...valuesIn(args)],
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
			for (const claim of this.claims.slice(start)) claim.values.push(...valuesIn(args));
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
				this.#claim([node(effect.kind, current)], current, "loose", place);
				return "none";
			case "skips":
				this.skips ||= isStraight(place);
				return "none";
			case "swallows": return "none";
		}
	}
	#holds(condition, span, place) {
		for (const part of conjuncts(condition)) {
			const resolved = this.#resolve(part);
			if (isConstant(resolved) || constantTruth(resolved)) continue;
			const isCircular = /^===?$/.test(part.text) && this.#isCircular(part.children);
			this.#claim([part], span, isCircular ? "loose" : strengthOf(part, this.#scope.bareValue), place);
		}
	}
	#matches(current, { verb, operands, strength }, place) {
		const [subject] = operands.map((operand) => this.#resolve(operand));
		if (subject && operands.every((operand) => isConstant(this.#resolve(operand)))) return;
		if (subject?.type === "binary" && constantTruth(subject) !== void 0) return;
		const withItself = isSelfComparison(operands);
		if (withItself && !operands.some(runsCode)) return;
		const isLoose = withItself || this.#isCircular(operands);
		this.#claim([node("matches", current, operands, verb)], current, isLoose ? "loose" : strength, place, current);
	}
	#isCircular(operands) {
		const values = operands.map((each) => each.type === "name" && this.#scope.lookUp(each.text, each.from) || each);
		const [actual, ...expected] = values;
		const fallback = /^(&&|\|\||\?\?)$/.test(actual?.text ?? "") ? actual?.children.slice(-1) : void 0;
		return fallback ? isSelfComparison([...fallback, ...expected]) : isSelfComparison(values) && values.every(runsCode);
	}
	#claim(parts, span, strength, place, whole = parts[0]) {
		const { conditional, cases, shared } = place;
		const [shape, values, tolerance] = [
			shapeOf(parts),
			valuesIn(parts),
			whole ? toleranceOf(whole) : 0
		];
		const expected = valuesIn(parts.flatMap(({ children }) => children).filter(isConstant));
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
	return (!!statement.effect || statement.type === "if") && previous?.type === statement.type && isSelfComparison([statement, previous]);
}
function endsInBreak({ children }) {
	const last = children.at(-1)?.children.at(-1);
	return last?.type === "jump" || last?.type === "throw";
}
function passesOn(handler) {
	let found = false;
	visit(handler, (each) => {
		const { method, args } = callOf(each);
		found ||= each.type === "throw" || each.effect?.kind === "fails";
		found ||= /^(done|reject|callback|cb)$/.test(method) && args.length > 0;
	});
	return found;
}
const GIVES_RESULT = /^mock(Return|Resolved|Rejected|Implementation)/;
const REPLACES = /(^|\.)(patch|patch\.object|monkeypatch\.setattr|mock\.method)$/;
const SURROUNDINGS = /^(Date|Math|console|process|performance|globalThis|window|fs|os|sys|time|datetime|random|builtins)\b/;
function callsOf(test, scope, isFree) {
	const calls = [];
	visit(test, (each) => void (callOf(each).method && calls.push(each)));
	const stubbed = new Set(calls.map(nameStubbedBy));
	const result = {
		own: [],
		foreign: []
	};
	for (const call of calls) {
		const { path, method } = callOf(call);
		const callee = path === method ? scope.lookUp(method, call.from) : void 0;
		const isInReach = isFree.has(callee) || !!callee && callee.from > test.from && callee.to < test.to;
		if (stubbed.has(method) || callee && isInReach && findClaims(callee, scope).claims.length === 0) result.own.push(method);
		else if (!callee) result.foreign.push(method);
	}
	return result;
}
function nameStubbedBy(call) {
	const { path, method, args } = callOf(call);
	const spy = callOf(call.children[0]?.children[0]);
	const isSpy = GIVES_RESULT.test(method) && spy.method === "spyOn";
	const replaces = REPLACES.test(path) && args.length > (stringOf(args[0]) ? 1 : 2) && !args.some(isWrapping);
	const [target, name] = isSpy ? spy.args : replaces ? args : [];
	const whole = stringOf(target) ?? `${pathOf(target)}.${stringOf(name) ?? ""}`;
	return SURROUNDINGS.test(whole) ? void 0 : whole.split(".").at(-1);
}
function isWrapping({ type, children }) {
	return type === "keyword" && children[0]?.text === "wraps";
}
function freeFunctionsIn(roots) {
	const found = new Set();
	for (const root of roots) visit(root, (each) => {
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
		const { path, method } = callOf(call);
		const owner = path.slice(0, -method.length - 1);
		const isReachable = path === method || owner === "self" || Object.hasOwn(imports, owner);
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
	const lineAt = lineFinder(text);
	const describe = ({ span, comparison, ...claim }) => ({
		...claim,
		record: comparison && recordIn(comparison, text, scope),
		text: require_text.clip(text.slice(span.from, span.to).replace(/\s+/g, " ").trim(), LONGEST_ASSERTION_TEXT),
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
				...lines
			};
		}),
		assertionsOf(name) {
			const helper = lookUp(name, 0);
			if (helper?.type !== "function") return [];
			mark();
			return findClaims(helper, scope).claims.map(describe);
		},
		setup: digestOf(setup),
		setupShape: shapeOf(setup),
		imports,
		symbols: code.flatMap(symbolsIn),
		executableLines: [...new Set(code.flatMap(statementsIn).map(({ from }) => lineAt(from)))].sort((a, b) => a - b)
	};
}
function recordIn({ text: verb, children }, source, { lookUp }) {
	const sides = children.map((side) => side.type === "name" && lookUp(side.text, side.from) || side);
	const position = sides.findLastIndex(({ from, to }) => RECORD.test(source.slice(from, to)));
	const record = sides[position];
	if (!record || sides.length < 2) return void 0;
	const { from, to } = record;
	const subject = shapeOf(children.filter((_, other) => other !== position));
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
		const { path, method } = callOf(each);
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
	for (const part of parts) visit(part, (each) => void (each.type === "name" && uses.add(each.text)));
	const tables = [...uses].flatMap((name) => scope.lookUp(name, test.node.to) ?? []).filter(({ type, from }) => type === "list" && (from < test.node.from || from >= test.node.to));
	const hasTable = test.extras.some((extra) => contains(extra, ({ type }) => type === "list")) || test.extras.length > 0 && tables.length > 0;
	return {
		name: test.name,
		body: digestOf(parts),
		shape: shapeOf(parts),
		skipped: test.skipped || cutShort,
		assertions: claims.map((claim) => describe({
			...claim,
			shared: claim.shared || hasTable
		})),
		uses: [...uses],
		values: valuesIn([...parts, ...tables])
	};
}
function declarationsIn(roots) {
	const declarations = new Map();
	for (const root of roots) visit(root, (each) => {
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
		shape: shapeOf([current]),
		isField: current.type === "field"
	}] : [];
	return current.type === "function" ? own : [...own, ...current.children.flatMap(symbolsIn)];
}
function statementsIn(root) {
	const statements = [];
	visit(root, ({ type, children }) => {
		if (type !== "block") return;
		for (const child of children) if (!RUNS_NOTHING.has(child.type) && !functionOf(child)) statements.push(child);
	});
	return statements;
}
function lineFinder(text) {
	const starts = [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
	return (offset) => {
		let [low, high] = [0, starts.length];
		while (high - low > 1) {
			const middle = low + high >> 1;
			if ((starts[middle] ?? 0) <= offset) low = middle;
			else high = middle;
		}
		return low + 1;
	};
}
Object.defineProperty(exports, "asBlock", {
	enumerable: true,
	get: function() {
		return asBlock;
	}
});
Object.defineProperty(exports, "binary", {
	enumerable: true,
	get: function() {
		return binary;
	}
});
Object.defineProperty(exports, "callOf", {
	enumerable: true,
	get: function() {
		return callOf;
	}
});
Object.defineProperty(exports, "constantTruth", {
	enumerable: true,
	get: function() {
		return constantTruth;
	}
});
Object.defineProperty(exports, "contains", {
	enumerable: true,
	get: function() {
		return contains;
	}
});
Object.defineProperty(exports, "declaring", {
	enumerable: true,
	get: function() {
		return declaring;
	}
});
Object.defineProperty(exports, "leaf", {
	enumerable: true,
	get: function() {
		return leaf;
	}
});
Object.defineProperty(exports, "node", {
	enumerable: true,
	get: function() {
		return node;
	}
});
Object.defineProperty(exports, "passesOn", {
	enumerable: true,
	get: function() {
		return passesOn;
	}
});
Object.defineProperty(exports, "pathOf", {
	enumerable: true,
	get: function() {
		return pathOf;
	}
});
Object.defineProperty(exports, "strengthOf", {
	enumerable: true,
	get: function() {
		return strengthOf;
	}
});
Object.defineProperty(exports, "stringOf", {
	enumerable: true,
	get: function() {
		return stringOf;
	}
});
Object.defineProperty(exports, "summarise", {
	enumerable: true,
	get: function() {
		return summarise;
	}
});
Object.defineProperty(exports, "visit", {
	enumerable: true,
	get: function() {
		return visit;
	}
});
