// Generated from kit/src by `npm run bundle`. Do not edit.
const require_json = require("./_data-json.cjs");
function pathKeys(path, output) {
	const keys = path.split(/[.[\]]+/).filter((key) => key && key !== "*");
	return keys[0] === "output" && require_json.member(output, "output") === void 0 ? keys.slice(1) : keys;
}
function select(output, path) {
	if (require_json.member(output, path) !== void 0) return [{
		path: [path],
		value: require_json.member(output, path)
	}];
	const descend = (from, key) => {
		const { path: above, value } = from;
		if (!Array.isArray(value) && !require_json.isRecord(value) && value !== void 0) return [{
			path: above,
			value
		}];
		if (!Array.isArray(value)) return [{
			path: above.concat(key),
			value: require_json.member(value, key)
		}];
		if (/^\d+$/.test(key)) return [{
			path: above.concat(Number(key)),
			value: value[Number(key)]
		}];
		if (value.length === 0) return [from];
		return value.flatMap((each, index) => descend({
			path: above.concat(index),
			value: each
		}, key));
	};
	return pathKeys(path, output).reduce((found, key) => found.flatMap((each) => descend(each, key)), [{
		path: [],
		value: output
	}]);
}
Object.defineProperty(exports, "select", {
	enumerable: true,
	get: function() {
		return select;
	}
});
