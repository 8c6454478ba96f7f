// Generated from kit/src by `npm run bundle`. Do not edit.
let node_path = require("node:path");
const require_kit = require("./_system-kit.cjs");
function under(prefix, launch) {
	const { command } = launch;
	return {
		...launch,
		command: [...prefix, ...typeof command === "string" ? [
			"/bin/sh",
			"-c",
			command
		] : command]
	};
}
function withVariables(launch, variables) {
	return {
		...launch,
		env: {
			...launch.env,
			...variables
		}
	};
}
function environmentOf(launch) {
	return {
		...process.env,
		...launch.env
	};
}
function withTempFolder(launch, temp) {
	return withVariables(launch, {
		TMPDIR: temp,
		TMP: temp,
		TEMP: temp,
		UV_CACHE_DIR: `${temp}/uv`
	});
}
const BOUNDS_VARIABLE = "SOPKIT_BOUNDS";
const RUNTIME_WAYS = {
	node: guard(({ NODE_OPTIONS = "" }) => ({ NODE_OPTIONS: `--require ${JSON.stringify(require_kit.distFile("node-guard.cjs"))} ${NODE_OPTIONS}` })),
	pytest: guard(({ PYTEST_PLUGINS, PYTHONPATH }) => ({
		PYTEST_PLUGINS: ["sopkit_guard", PYTEST_PLUGINS].filter(Boolean).join(),
		PYTHONPATH: [PYTHONPATH, require_kit.distFile(".")].filter(Boolean).join(node_path.delimiter)
	}))
};
function guard(loading) {
	return (bounds, launch) => withVariables(withTempFolder(launch, bounds.temp), {
		...loading(environmentOf(launch)),
		[BOUNDS_VARIABLE]: JSON.stringify(bounds)
	});
}
Object.defineProperty(exports, "BOUNDS_VARIABLE", {
	enumerable: true,
	get: function() {
		return BOUNDS_VARIABLE;
	}
});
Object.defineProperty(exports, "RUNTIME_WAYS", {
	enumerable: true,
	get: function() {
		return RUNTIME_WAYS;
	}
});
Object.defineProperty(exports, "environmentOf", {
	enumerable: true,
	get: function() {
		return environmentOf;
	}
});
Object.defineProperty(exports, "under", {
	enumerable: true,
	get: function() {
		return under;
	}
});
Object.defineProperty(exports, "withTempFolder", {
	enumerable: true,
	get: function() {
		return withTempFolder;
	}
});
Object.defineProperty(exports, "withVariables", {
	enumerable: true,
	get: function() {
		return withVariables;
	}
});
