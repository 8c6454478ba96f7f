// Generated from kit/src by `npm run bundle`. Do not edit.
const require_expression = require("./_flow-expression.cjs");
const require_base = require("./_verify-tree-stat.cjs");
const MOST_TRACED_IN_FULL = 5e4;
function mustEvaluate(expression, { scope }) {
	const result = require_expression.evaluate(expression, scope);
	if (!result.ok) throw new require_base.UserError(result.error);
	return result.value;
}
function readsOutput(expression) {
	const compiled = require_expression.compileExpression(expression);
	return compiled.ok && compiled.value.reads.some(({ root }) => root === "output");
}
Object.defineProperty(exports, "MOST_TRACED_IN_FULL", {
	enumerable: true,
	get: function() {
		return MOST_TRACED_IN_FULL;
	}
});
Object.defineProperty(exports, "mustEvaluate", {
	enumerable: true,
	get: function() {
		return mustEvaluate;
	}
});
Object.defineProperty(exports, "readsOutput", {
	enumerable: true,
	get: function() {
		return readsOutput;
	}
});
