// Generated from kit/src by `npm run bundle`. Do not edit.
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
function mentions(root, name) {
	return contains(root, (each) => (each.type === "name" ? each.text : stringOf(each)) === name);
}
function nodesIn(roots, test) {
	const found = [];
	for (const root of roots) visit(root, (each) => void (test(each) && found.push(each)));
	return found;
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
Object.defineProperty(exports, "digestOf", {
	enumerable: true,
	get: function() {
		return digestOf;
	}
});
Object.defineProperty(exports, "leaf", {
	enumerable: true,
	get: function() {
		return leaf;
	}
});
Object.defineProperty(exports, "mentions", {
	enumerable: true,
	get: function() {
		return mentions;
	}
});
Object.defineProperty(exports, "node", {
	enumerable: true,
	get: function() {
		return node;
	}
});
Object.defineProperty(exports, "nodesIn", {
	enumerable: true,
	get: function() {
		return nodesIn;
	}
});
Object.defineProperty(exports, "pathOf", {
	enumerable: true,
	get: function() {
		return pathOf;
	}
});
Object.defineProperty(exports, "shapeOf", {
	enumerable: true,
	get: function() {
		return shapeOf;
	}
});
Object.defineProperty(exports, "stringOf", {
	enumerable: true,
	get: function() {
		return stringOf;
	}
});
Object.defineProperty(exports, "valuesIn", {
	enumerable: true,
	get: function() {
		return valuesIn;
	}
});
Object.defineProperty(exports, "visit", {
	enumerable: true,
	get: function() {
		return visit;
	}
});
