// Generated from kit/src by `npm run bundle`. Do not edit.
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_hash = require("./_system-hash.cjs");
const require_process = require("./_system-process.cjs");
const require_kit = require("./_system-kit.cjs");
const require_shell = require("./_system-shell.cjs");
const require_step = require("./_verify-scripts-step.cjs");
const require_memory = require("./_verify-runners-selection-memory.cjs");
const require_ranges = require("./_verify-runners-selection-ranges.cjs");
const require_launch = require("./_verify-runners-toolchain-launch.cjs");
const IS_WINDOWS = process.platform === "win32";
const IN_VIRTUALENV = IS_WINDOWS ? "Scripts/python.exe" : "bin/python";
const PROJECT_MANAGER = /^(uv|poetry|pipenv|pdm|hatch)$/;
const VARIABLES = [
	"PYTHONPATH",
	"PYTHONWARNINGS",
	"PYTEST_ADDOPTS",
	"DJANGO_SETTINGS_MODULE",
	"TZ"
];
const START_UP_FILES = [
	"pyproject.toml",
	"setup.cfg",
	"tox.ini",
	"pytest.ini",
	".pytest.ini",
	"pytest.toml",
	".pytest.toml",
	"uv.lock",
	".python-version"
];
const INSPECTION_MS = 2e4;
function virtualenvOf(root, { cwd }) {
	return require_step.foldersUp(cwd).flatMap((folder) => [".venv", "venv"].map((name) => (0, node_path.resolve)(root, folder, name))).find((folder) => (0, node_fs.existsSync)((0, node_path.join)(folder, IN_VIRTUALENV)));
}
function pythonFor(root, cwd) {
	const environment = virtualenvOf(root, { cwd });
	if (environment) return (0, node_path.join)(environment, IN_VIRTUALENV);
	return IS_WINDOWS ? "python" : "python3";
}
function pythonOf(root, { cwd }) {
	return require_shell.shellLine("", [pythonFor(root, cwd)]);
}
function inProjectPython(command, root, suite) {
	return command.replace(/^python3(?= )/, () => pythonOf(root, suite));
}
function managedCommand({ launcher }, words) {
	const start = launcher.findIndex((word) => PROJECT_MANAGER.test(word));
	if (start < 0) return void 0;
	const end = launcher.findIndex((word) => /^(coverage|\S*python[\d.]*)$/.test(word));
	return require_shell.shellLine("", [...launcher.slice(start, end < 0 ? void 0 : end), ...words]);
}
async function inspectPython(root, suite, command, missing) {
	const env = {
		...suite.env,
		PYTHONDONTWRITEBYTECODE: "1"
	};
	const result = await require_process.runProgram({
		command,
		cwd: (0, node_path.resolve)(root, suite.cwd),
		env,
		timeoutMs: INSPECTION_MS
	});
	return {
		tests: true,
		coverage: true,
		selection: "by function run",
		...!require_launch.succeeded(result) && { missing: missingManager(suite) ?? missing }
	};
}
function missingManager(suite) {
	const [program = ""] = suite.command?.split(" ") ?? [];
	return PROJECT_MANAGER.test(program) && !require_launch.isOnPath(program, suite) ? `${program} is not installed. Install it, or set the suite's "command".` : void 0;
}
function startUpStampOf(root, suite, memory) {
	const given = suite.args.map((arg) => node_path.posix.join(suite.cwd, arg.replace(/^--[\w-]+=/, "")));
	const folders = new Set([suite.cwd, ...given].flatMap(require_step.foldersUp));
	const configs = [...given, ...[...folders].flatMap((folder) => START_UP_FILES.map((name) => `${folder}/${name}`))];
	const used = require_ranges.fromRanges(memory.suite.inputs).flatMap((number) => memory.inputs[number] ?? []);
	const inputs = [...configs.map((path) => `data:${path}`), ...used.filter((input) => !input.startsWith("code:"))];
	return [
		suite,
		surroundingsOf(root, suite),
		inputs.map((input) => require_memory.stampOf(root, input))
	];
}
function surroundingsOf(root, suite) {
	const digest = (value) => require_hash.shortHash(JSON.stringify(value));
	const settings = require_step.foldersUp(suite.cwd).map((folder) => require_memory.stampOf(root, `data:${folder}/.env`));
	return {
		"the Python in use": digest(virtualenvOf(root, suite) ?? ["python3", "pytest"].map((name) => require_kit.findPrograms(name, root)[0])),
		"the environment": digest([VARIABLES.map((name) => process.env[name]), settings])
	};
}
Object.defineProperty(exports, "inProjectPython", {
	enumerable: true,
	get: function() {
		return inProjectPython;
	}
});
Object.defineProperty(exports, "inspectPython", {
	enumerable: true,
	get: function() {
		return inspectPython;
	}
});
Object.defineProperty(exports, "managedCommand", {
	enumerable: true,
	get: function() {
		return managedCommand;
	}
});
Object.defineProperty(exports, "missingManager", {
	enumerable: true,
	get: function() {
		return missingManager;
	}
});
Object.defineProperty(exports, "pythonFor", {
	enumerable: true,
	get: function() {
		return pythonFor;
	}
});
Object.defineProperty(exports, "pythonOf", {
	enumerable: true,
	get: function() {
		return pythonOf;
	}
});
Object.defineProperty(exports, "startUpStampOf", {
	enumerable: true,
	get: function() {
		return startUpStampOf;
	}
});
Object.defineProperty(exports, "surroundingsOf", {
	enumerable: true,
	get: function() {
		return surroundingsOf;
	}
});
Object.defineProperty(exports, "virtualenvOf", {
	enumerable: true,
	get: function() {
		return virtualenvOf;
	}
});
