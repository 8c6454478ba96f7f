// Generated from kit/src by `npm run bundle`. Do not edit.
const MAX_DEPTH = 100;
function isRecord(value) {
	return typeof value === "object" && value !== null && !Array.isArray(value);
}
function member(value, key) {
	if (Array.isArray(value)) return typeof key === "number" ? value[key] : void 0;
	return isRecord(value) && Object.hasOwn(value, key) ? value[key] : void 0;
}
function eachLeaf(value, visit, path = []) {
	if (typeof value !== "object" || value === null) {
		visit(value, path);
		return;
	}
	for (const [key, inner] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
		path.push(key);
		eachLeaf(inner, visit, path);
		path.pop();
	}
}
function formatPath(path) {
	return path.reduce((text, key) => {
		if (typeof key === "number") return `${text}[${key}]`;
		return text ? `${text}.${key}` : key;
	}, "");
}
function show(value) {
	if (Array.isArray(value)) return value.length === 0 ? "an empty list" : `a list of ${value.length}`;
	if (isRecord(value)) return Object.keys(value).length === 0 ? "an empty object" : "an object";
	if (typeof value !== "string") return value === void 0 ? "missing" : String(value);
	return JSON.stringify(value.length > 80 ? `${value.slice(0, 79)}…` : value);
}
function findNonJson(value, path = []) {
	const fault = (what) => `${formatPath(path) || "the value"} is ${what}, which JSON cannot hold`;
	if (typeof value === "number") return Number.isFinite(value) ? void 0 : fault(String(value));
	if ([
		"bigint",
		"function",
		"symbol"
	].includes(typeof value)) return fault(`a ${typeof value}`);
	if (typeof value !== "object" || value === null) return void 0;
	if (path.length >= MAX_DEPTH) return `the value holds itself, or nests deeper than the limit of ${MAX_DEPTH} levels`;
	if (value instanceof Map || value instanceof Set || value instanceof Promise) return fault(`a ${value.constructor.name}`);
	if (typeof value.toJSON === "function") return void 0;
	for (const [key, inner] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
		path.push(key);
		const found = findNonJson(inner, path);
		if (found) return found;
		path.pop();
	}
}
Object.defineProperty(exports, "eachLeaf", {
	enumerable: true,
	get: function() {
		return eachLeaf;
	}
});
Object.defineProperty(exports, "findNonJson", {
	enumerable: true,
	get: function() {
		return findNonJson;
	}
});
Object.defineProperty(exports, "formatPath", {
	enumerable: true,
	get: function() {
		return formatPath;
	}
});
Object.defineProperty(exports, "isRecord", {
	enumerable: true,
	get: function() {
		return isRecord;
	}
});
Object.defineProperty(exports, "member", {
	enumerable: true,
	get: function() {
		return member;
	}
});
Object.defineProperty(exports, "show", {
	enumerable: true,
	get: function() {
		return show;
	}
});
