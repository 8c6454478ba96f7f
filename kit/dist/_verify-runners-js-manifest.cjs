// Generated from kit/src by `npm run bundle`. Do not edit.
const require_rolldown_runtime = require("./_runtime.cjs");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_files = require("./_system-files.cjs");
var require_quote = require_rolldown_runtime.__commonJSMin(((exports, module) => {
	var OPS = [
		"||",
		"&&",
		";;&",
		";;",
		";&",
		"|&",
		"<(",
		">(",
		"<<<",
		"<<-",
		"<<",
		">>",
		">&",
		">|",
		"&>>",
		"&>",
		"<&",
		"<>",
		"&",
		";",
		"(",
		")",
		"|",
		"<",
		">"
	];
	var LINE_TERMINATORS = /[\n\r\u2028\u2029]/;
	var GLOB_SHELL_SPECIAL = /[\s#!"$&'():;<=>@\\^`|~]/g;
	module.exports = function quote(xs) {
		var sawComment = false;
		return xs.map(function(s) {
			if (sawComment && typeof s === "string" && LINE_TERMINATORS.test(s)) throw new TypeError("a token after a `comment` must not contain line terminators");
			if (s === "") return "''";
			if (s && typeof s === "object") {
				if ("op" in s && s.op === "glob") {
					if (typeof s.pattern !== "string") throw new TypeError("glob token requires a string `pattern`");
					if (LINE_TERMINATORS.test(s.pattern)) throw new TypeError("glob `pattern` must not contain line terminators");
					if (s.pattern === "") return "''";
					return s.pattern.replace(GLOB_SHELL_SPECIAL, "\\$&");
				}
				if ("op" in s && typeof s.op === "string") {
					if (OPS.indexOf(s.op) < 0) throw new TypeError("invalid `op` value: " + JSON.stringify(s.op));
					return s.op.replace(/[\s\S]/g, "\\$&");
				}
				if ("comment" in s && typeof s.comment === "string") {
					if (LINE_TERMINATORS.test(s.comment)) throw new TypeError("`comment` must not contain line terminators");
					sawComment = true;
					return "#" + s.comment;
				}
				throw new TypeError("unrecognized object token shape");
			}
			if (/'/.test(s) && /!/.test(s)) return "'" + s.replace(/'/g, "'\"'\"'") + "'";
			if (/["\s\\]/.test(s) && !/'/.test(s)) return "'" + s + "'";
			if (/["'\s]/.test(s)) return "\"" + s.replace(/(["\\$`])/g, "\\$1") + "\"";
			return String(s).replace(/([A-Za-z]:)?([#!"$&'()*,:;<=>?@[\\\]^`{|}~])/g, "$1\\$2");
		}).join(" ");
	};
}));
var require_parse = require_rolldown_runtime.__commonJSMin(((exports, module) => {
	var CONTROL = "(?:" + [
		"\\|\\|",
		"\\&(?:\\&|>>?)",
		";;\\&?",
		"[;|]\\&",
		"\\<\\(",
		"\\<\\<\\<",
		"\\<\\<-",
		"\\<\\<(?!\\()",
		">>",
		">[&|(]",
		"<[&>]",
		"[&;()|<>]"
	].join("|") + ")";
	var controlRE = new RegExp("^" + CONTROL + "$");
	var META = "|&;()<> \\t";
	var SINGLE_QUOTE = "'([^']*?)'";
	var ANSI_C_BODY = "(?:\\\\[\\s\\S]|[^\\\\'])*?";
	var ANSI_C_QUOTE = "\\$'" + ANSI_C_BODY + "'";
	var ansiCAt = new RegExp("\\$'" + ANSI_C_BODY + "(?:(')|\\\\?$)", "g");
	var ANSI_C_LETTERS = "abeEfnrtv";
	var ANSI_C_CHARS = "\x07\b\x1B\x1B\f\n\r	\v";
	var SQ = "'";
	var DQ = "\"";
	var DS = "$";
	var BT = "`";
	var TOKEN = "";
	var mult = 4294967296;
	for (var i = 0; i < 4; i++) TOKEN += (mult * Math.random()).toString(16);
	var startsWithToken = new RegExp("^" + TOKEN);
	function matchAll(s, r) {
		r.lastIndex = 0;
		var matches = [];
		var matchObj;
		while (matchObj = r.exec(s)) {
			matches[matches.length] = matchObj;
			if (r.lastIndex === matchObj.index) r.lastIndex += 1;
		}
		r.lastIndex = 0;
		return matches;
	}
	function getVar(env, pre, key) {
		var r = typeof env === "function" ? env(key) : env[key];
		if (typeof r === "undefined" && key != "") r = "";
		else if (typeof r === "undefined") r = "$";
		if (typeof r === "object") return pre + TOKEN + JSON.stringify(r) + TOKEN;
		return pre + r;
	}
	var ansiCEscape = /\\([0-7]{1,3}|x[\dA-Fa-f]{1,2}|u[\dA-Fa-f]{1,4}|U[\dA-Fa-f]{1,8}|c(?:\\\\|[\s\S])|[abeEfnrtv\\'"?])/g;
	function expandAnsiCEscape(m, escape) {
		var kind = escape.charAt(0);
		if (kind === "c") {
			var ctrl = escape.charAt(1);
			return ctrl === "?" ? "" : String.fromCharCode(ctrl.charCodeAt(0) & 31);
		}
		if (kind === "x" || kind === "u" || kind === "U") {
			var cp = parseInt(escape.slice(1), 16);
			if (cp > 1114111) return m;
			return String.fromCharCode.apply(null, cp > 65535 ? [55232 + (cp >> 10), 56320 + (cp & 1023)] : [cp]);
		}
		if (kind >= "0" && kind <= "7") return String.fromCharCode(parseInt(escape, 8) & 255);
		var letter = ANSI_C_LETTERS.indexOf(escape);
		return letter < 0 ? escape : ANSI_C_CHARS.charAt(letter);
	}
	function expandAnsiC(body) {
		return body.replace(ansiCEscape, expandAnsiCEscape).split("\0")[0];
	}
	function closesAnsiC(s, i) {
		ansiCAt.lastIndex = i;
		return !!ansiCAt.exec(s)[1];
	}
	var chunkerBS = "";
	var chunker = /(?:)/g;
	var continuable = /(?:)/g;
	var escapes = /(?:)/g;
	function parseInternal(string, env, opts) {
		if (!opts) opts = {};
		var BS = opts.escape || "\\";
		var ifs = opts.splitUnquoted === true ? " 	\n" : typeof opts.splitUnquoted === "string" ? opts.splitUnquoted : "";
		if (BS !== chunkerBS) {
			var BAREWORD = "(\\" + BS + "['\"$\\" + BS + META + "]|\\$\\$|\\$(?!" + ANSI_C_QUOTE.slice(2) + ")|[^ \\t\\n\\r\\v\\f'\"$" + META + "])+";
			var DOUBLE_QUOTE = "\"(?:\\" + BS + "[\\s\\S]|[^\"\\" + BS + "])*\"";
			chunker = new RegExp([
				"(" + CONTROL + ")",
				"#[^\\n]*",
				"(" + ANSI_C_QUOTE + "|" + BAREWORD + "|" + DOUBLE_QUOTE + "|" + SINGLE_QUOTE + ")+"
			].join("|"), "g");
			continuable = new RegExp([
				"(^|[\\n\\r\\v\\f" + META + "])(?:\\" + BS + "\\n)*(#[^\\n]*)",
				"\\$\\$|" + ANSI_C_QUOTE + "|" + DOUBLE_QUOTE + "|" + SINGLE_QUOTE,
				"\\" + BS + "[\\s\\S]"
			].join("|"), "g");
			escapes = new RegExp("(\\" + BS + "[^\\n])|\\" + BS + "\\n", "g");
			chunkerBS = BS;
		}
		if (typeof string === "string" && string.indexOf(BS + "\n") >= 0) string = string.replace(continuable, function(m, before, comment) {
			if (comment) return before + comment;
			return m.charAt(0) === DQ || m === BS + "\n" ? m.replace(escapes, "$1") : m;
		});
		var matches = matchAll(string, chunker);
		if (matches.length === 0) return [];
		if (!env) env = {};
		return matches.map(function(match) {
			var s = match[0];
			if (s.charAt(0) === "#") return { comment: s.slice(1) };
			if (controlRE.test(s)) return { op: s };
			var quote = false;
			var esc = false;
			var out = "";
			var words = [];
			var sawQuote = false;
			var pendingNw = null;
			var isGlob = false;
			var sawObject = false;
			var i;
			function parseEnvVar() {
				i += 1;
				var varend;
				var varname;
				var char = s.charAt(i);
				if (char === "{") {
					i += 1;
					if (s.charAt(i) === "}") throw new Error("Bad substitution: " + s.slice(i - 2, i + 1));
					var depth = 1;
					varend = i;
					while (depth > 0 && varend < s.length) {
						if (s.charAt(varend) === "{" && s.charAt(varend - 1) === "$") depth += 1;
						else if (s.charAt(varend) === "}") depth -= 1;
						varend += 1;
					}
					if (depth !== 0) throw new Error("Bad substitution: " + s.slice(i));
					varend -= 1;
					varname = s.slice(i, varend);
					i = varend;
				} else if (/[*@#?$!-]/.test(char)) varname = char;
				else {
					var slicedFromI = s.slice(i);
					varend = slicedFromI.match(/[^\w\d_]/);
					if (!varend) {
						varname = slicedFromI;
						i = s.length;
					} else {
						varname = slicedFromI.slice(0, varend.index);
						i += varend.index - 1;
					}
				}
				return getVar(env, "", varname);
			}
			function pushWord() {
				if (out !== "" || !sawObject) words[words.length] = isGlob ? {
					op: "glob",
					pattern: out
				} : out;
				out = "";
				isGlob = false;
				sawObject = false;
			}
			function flushRun() {
				if (pendingNw === null) return;
				if (pendingNw > 0 || out !== "" || sawObject) pushWord();
				for (var fe = 1; fe < pendingNw; fe += 1) words[words.length] = "";
				pendingNw = null;
			}
			function append(value) {
				flushRun();
				if (!startsWithToken.test(value)) {
					out += value;
					return;
				}
				if (out !== "") pushWord();
				words[words.length] = value;
				sawObject = true;
			}
			for (i = 0; i < s.length; i++) {
				var c = s.charAt(i);
				if (ifs && c !== DS) flushRun();
				isGlob = isGlob || !esc && !quote && (c === "*" || c === "?");
				if (esc) {
					out += c;
					esc = false;
				} else if (quote) {
					if (c === quote) quote = false;
					else if (quote == SQ) out += c;
					else if (c === BS) {
						i += 1;
						c = s.charAt(i);
						if (c === DQ || c === BS || c === DS || c === BT) out += c;
						else out += BS + c;
					} else if (c === DS) append(parseEnvVar());
					else out += c;
				} else if (c === DQ || c === SQ) {
					quote = c;
					sawQuote = true;
				} else if (controlRE.test(c)) return { op: s };
				else if (c === BS) esc = true;
				else if (c === DS && s.charAt(i + 1) === SQ && closesAnsiC(s, i)) {
					flushRun();
					sawQuote = true;
					out += expandAnsiC(s.slice(i + 2, ansiCAt.lastIndex - 1));
					i = ansiCAt.lastIndex - 1;
				} else if (c === DS) {
					var value = parseEnvVar();
					if (!ifs || startsWithToken.test(value)) append(value);
					else for (var vi = 0; vi < value.length; vi += 1) {
						var vc = value.charAt(vi);
						if (ifs.indexOf(vc) < 0) {
							flushRun();
							out += vc;
						} else if (pendingNw === null) pendingNw = vc === " " || vc === "	" || vc === "\n" ? 0 : 1;
						else if (vc !== " " && vc !== "	" && vc !== "\n") pendingNw += 1;
					}
				} else out += c;
			}
			flushRun();
			if (out !== "" || !ifs || sawQuote && words.length === 0) pushWord();
			return words;
		}).reduce(function(prev, arg) {
			[].concat(arg).forEach(function(entry) {
				prev[prev.length] = entry;
			});
			return prev;
		}, []);
	}
	module.exports = function parse(s, env, opts) {
		var mapped = parseInternal(s, env, opts);
		if (typeof env !== "function") return mapped;
		return mapped.map(function(entry) {
			return typeof entry === "string" && startsWithToken.test(entry) ? JSON.parse(entry.split(TOKEN)[1]) : entry;
		});
	};
}));
var import_shell_quote = require_rolldown_runtime.__commonJSMin(((exports) => {
	exports.quote = require_quote();
	exports.parse = require_parse();
}))();
const SCRIPT_CALLERS = new Set([
	"npm",
	"pnpm",
	"yarn",
	"bun"
]);
const SCRIPT_RUNNERS = new Set([
	"run-s",
	"run-p",
	"npm-run-all"
]);
const ASSIGNMENT = /^([A-Za-z_]\w*)=(.*)$/s;
const DEEPEST_SCRIPT = 5;
function readManifest(folder) {
	return require_files.tryParseJson(require_files.readTextIfPresent((0, node_path.join)(folder, "package.json"))) ?? {};
}
function ancestorsOf(folder) {
	return (0, node_path.dirname)(folder) === folder ? [folder] : [folder, ...ancestorsOf((0, node_path.dirname)(folder))];
}
function findPackage(name, folder) {
	const found = ancestorsOf(folder).map((ancestor) => (0, node_path.join)(ancestor, "node_modules", name)).find((candidate) => (0, node_fs.existsSync)((0, node_path.join)(candidate, "package.json")));
	return found && (0, node_fs.realpathSync)(found);
}
function dependsOn(manifest, name) {
	return name in {
		...manifest.dependencies,
		...manifest.devDependencies
	};
}
function testInvocations(manifest) {
	const scripts = manifest.scripts ?? {};
	const expand = (name, extra, depth) => {
		const commands = [...splitScript(scripts[`pre${name}`]), ...splitScript(scripts[name])];
		commands.at(-1)?.words.push(...extra.words);
		return commands.flatMap(({ words, env: own }) => {
			const env = {
				...extra.env,
				...own
			};
			const calls = depth < DEEPEST_SCRIPT ? calledScripts(words, Object.keys(scripts)) : [];
			if (calls.length === 0) return [{
				words,
				env
			}];
			return calls.flatMap(([called = "", ...rest]) => expand(called, {
				words: rest,
				env
			}, depth + 1));
		});
	};
	return expand("test", {
		words: [],
		env: {}
	}, 0);
}
function calledScripts([program = "", ...rest], names) {
	if (SCRIPT_RUNNERS.has(program)) {
		const matches = (name, word) => word.endsWith("*") ? name.startsWith(word.replace(/\*+$/, "")) : name === word;
		return rest.flatMap((word) => names.filter((name) => matches(name, word)).map((name) => [name]));
	}
	if (!SCRIPT_CALLERS.has(program)) return [];
	const call = rest.filter((word) => ![
		"run",
		"run-script",
		"-s",
		"--silent",
		"--"
	].includes(word));
	return names.includes(call[0] ?? "") ? [call] : [];
}
function splitScript(script = "") {
	let current = {
		words: [],
		env: {}
	};
	const commands = [current];
	let redirected = false;
	for (const token of (0, import_shell_quote.parse)(script, () => "")) {
		const word = typeof token === "string" ? token : "pattern" in token ? token.pattern : void 0;
		if (word === void 0) {
			redirected = typeof token === "object" && "op" in token && /[<>]/.test(token.op);
			if (redirected && /^\d$/.test(current.words.at(-1) ?? "")) current.words.pop();
			if (redirected) continue;
			current = {
				words: [],
				env: {}
			};
			commands.push(current);
		} else if (!redirected) {
			const [, name, value = ""] = current.words.length === 0 && ASSIGNMENT.exec(word) || [];
			if (name) current.env[name] = value;
			else if (current.words.length > 0 || !["cross-env", "env"].includes(word)) current.words.push(word);
		}
	}
	return commands.filter(({ words }) => words.length > 0);
}
function programName(word) {
	return (0, node_path.basename)(word).replace(/\.([cm]?js|cmd|exe)$/, "");
}
function withoutFlags(args, bare, valued) {
	const kept = [];
	for (let index = 0; index < args.length; index++) {
		const arg = args[index] ?? "";
		const [flag = ""] = arg.split("=");
		if (valued.test(flag)) index += arg === flag ? 1 : 0;
		else if (!bare.test(flag)) kept.push(arg);
	}
	return kept;
}
function draftOf(runner, { words, env }, command) {
	return {
		runner,
		...command && { command },
		...words.length > 0 && { args: words },
		...Object.keys(env).length > 0 && { env }
	};
}
Object.defineProperty(exports, "ancestorsOf", {
	enumerable: true,
	get: function() {
		return ancestorsOf;
	}
});
Object.defineProperty(exports, "dependsOn", {
	enumerable: true,
	get: function() {
		return dependsOn;
	}
});
Object.defineProperty(exports, "draftOf", {
	enumerable: true,
	get: function() {
		return draftOf;
	}
});
Object.defineProperty(exports, "findPackage", {
	enumerable: true,
	get: function() {
		return findPackage;
	}
});
Object.defineProperty(exports, "programName", {
	enumerable: true,
	get: function() {
		return programName;
	}
});
Object.defineProperty(exports, "readManifest", {
	enumerable: true,
	get: function() {
		return readManifest;
	}
});
Object.defineProperty(exports, "splitScript", {
	enumerable: true,
	get: function() {
		return splitScript;
	}
});
Object.defineProperty(exports, "testInvocations", {
	enumerable: true,
	get: function() {
		return testInvocations;
	}
});
Object.defineProperty(exports, "withoutFlags", {
	enumerable: true,
	get: function() {
		return withoutFlags;
	}
});
