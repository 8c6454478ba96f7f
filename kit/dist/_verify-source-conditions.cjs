// Generated from kit/src by `npm run bundle`. Do not edit.
const require_tree = require("./_verify-source-tree.cjs");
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
	return !require_tree.contains(expression, ({ type }) => type === "name" || type === "call" || type === "function");
}
function isSelfComparison([left, right]) {
	return !!left && !!right && left.type === right.type && require_tree.digestOf([left]) === require_tree.digestOf([right]);
}
function runsCode(expression) {
	return require_tree.contains(expression, ({ type }) => type === "call");
}
function negate(condition) {
	const { type, text, children } = condition;
	if (type === "not" && children[0]) return children[0];
	const opposite = type === "binary" ? OPPOSITE.get(text) : void 0;
	if (!opposite) return require_tree.node("not", condition, [condition]);
	return require_tree.binary(opposite, condition, text === "&&" || text === "||" ? children.map(negate) : children);
}
function conjuncts(condition) {
	return condition.type === "binary" && condition.text === "&&" ? condition.children : [condition];
}
function strengthOf(condition, bareValue) {
	const { type, text, children } = condition;
	if (type === "not") return EQUALITY.test(require_tree.callOf(children[0]).method) || isEmptiness(children[0]) ? "loose" : "exact";
	if (type === "binary") {
		if (text === "||") return children.some((child) => strengthOf(child, bareValue) === "loose") ? "loose" : "partial";
		if (text === "==" || text === "===") return equalityStrength(children, text, bareValue);
		if (text === "!=" || text === "!==" || text === "instanceof") return "loose";
		return children.some((child) => child.type === "literal" && child.text === "0") ? "loose" : "partial";
	}
	const { method } = require_tree.callOf(condition);
	if (EQUALITY.test(method)) return "exact";
	if (KIND.test(method)) return "loose";
	return PART.test(method) ? "partial" : bareValue;
}
function equalityStrength(operands, operator, bareValue) {
	const isAnything = (operand) => /^(mock\.)?ANY$/.test(require_tree.pathOf(operand));
	if (isSelfComparison(operands) || operands.some(isAnything)) return "loose";
	if (operands.some((operand) => require_tree.contains(operand, isAnything))) return "partial";
	const [left, right] = operands;
	if (left && operator === "==" && right?.type === "literal" && right.text === "true") return strengthOf(left, bareValue);
	return left?.text === "typeof" || require_tree.callOf(left).path === "type" ? "loose" : "exact";
}
function isEmptiness(expression) {
	return /^is_(empty|none)$/.test(require_tree.callOf(expression).method);
}
Object.defineProperty(exports, "conjuncts", {
	enumerable: true,
	get: function() {
		return conjuncts;
	}
});
Object.defineProperty(exports, "constantTruth", {
	enumerable: true,
	get: function() {
		return constantTruth;
	}
});
Object.defineProperty(exports, "isConstant", {
	enumerable: true,
	get: function() {
		return isConstant;
	}
});
Object.defineProperty(exports, "isSelfComparison", {
	enumerable: true,
	get: function() {
		return isSelfComparison;
	}
});
Object.defineProperty(exports, "negate", {
	enumerable: true,
	get: function() {
		return negate;
	}
});
Object.defineProperty(exports, "runsCode", {
	enumerable: true,
	get: function() {
		return runsCode;
	}
});
Object.defineProperty(exports, "strengthOf", {
	enumerable: true,
	get: function() {
		return strengthOf;
	}
});
