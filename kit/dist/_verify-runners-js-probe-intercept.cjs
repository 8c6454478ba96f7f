// Generated from kit/src by `npm run bundle`. Do not edit.
const { apply, construct } = Reflect;
function intercept(holder, name, before) {
	const target = Reflect.get(holder, name);
	if (typeof target !== "function") return;
	const proxy = new Proxy(target, {
		apply(_target, self, args) {
			before(args);
			return apply(target, self, args);
		},
		construct(_target, args, newTarget) {
			before(args);
			return construct(target, args, newTarget);
		}
	});
	Reflect.set(holder, name, proxy);
}
function observe(holder, name, after) {
	const proxy = new Proxy(Reflect.get(holder, name), { apply(target, self, args) {
		const result = apply(target, self, args);
		after(result, self);
		return result;
	} });
	Reflect.set(holder, name, proxy);
}
function atExit(action) {
	const { emit } = process;
	process.emit = function(...args) {
		try {
			return apply(emit, this, args);
		} finally {
			if (args[0] === "exit") action();
		}
	};
}
Object.defineProperty(exports, "atExit", {
	enumerable: true,
	get: function() {
		return atExit;
	}
});
Object.defineProperty(exports, "intercept", {
	enumerable: true,
	get: function() {
		return intercept;
	}
});
Object.defineProperty(exports, "observe", {
	enumerable: true,
	get: function() {
		return observe;
	}
});
