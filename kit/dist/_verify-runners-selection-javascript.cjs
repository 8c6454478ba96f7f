// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_path = require("node:path");
const require_base = require("./_base.cjs");
const require_source = require("./_verify-source.cjs");
const require_syntax = require("./_verify-runners-selection-syntax.cjs");
const require_structure = require("./_verify-runners-selection-structure.cjs");
const require_kept_state = require("./_verify-runners-selection-kept-state.cjs");
let node_module = require("node:module");
const require_modules = require("./_verify-source-modules.cjs");
const require_execution = require("./_verify-runners-js-execution.cjs");
const require_unseen_imports = require("./_verify-runners-selection-unseen-imports.cjs");
const require_imports = require("./_data-imports.cjs");
const require_loaded_files = require("./_verify-runners-selection-loaded-files.cjs");
const require_ranges = require("./_verify-runners-selection-ranges.cjs");
const require_folders = require("./_verify-runners-toolchain-folders.cjs");
const require_manifest = require("./_verify-runners-toolchain-manifest.cjs");
const HOLDS_OWN_EXPORTS = /\bexports\b(?!\.\w|(?<=\bmodule\.exports)\s*=\s*\{)|\bthis\b(?![.\s]+\w)/;
function noAdditions({ body }) {
	return {
		bindings: [],
		nodes: new Set(),
		loads: [],
		body: [...body]
	};
}
function additionsOf(before, after, afterText) {
	const known = new Set(before.body.flatMap(bindingsOf).map(keyOf));
	const holdsOwnExports = HOLDS_OWN_EXPORTS.test(afterText);
	const additions = noAdditions(after);
	for (const [at, statement] of after.body.entries()) {
		if (statement.type === "ExpressionStatement" && holdsOwnExports) continue;
		const all = bindingsOf(statement);
		const added = all.filter((binding) => !known.has(keyOf(binding)));
		additions.bindings.push(...added);
		for (const { node } of added) additions.nodes.add(node);
		if (added.length === 0 || statement.type === "ExpressionStatement") continue;
		const old = all.filter((binding) => !added.includes(binding));
		if (old.every(({ node }) => "exportKind" in node && node.exportKind === "type")) additions.loads.push(...sourceOf(statement));
		if (old.length === 0) additions.nodes.add(statement);
		else if ("declaration" in statement && statement.declaration) additions.body[at] = statement.declaration;
	}
	return additions;
}
function bindingsOf(statement) {
	if (require_syntax.isTypeOnly(statement)) return [];
	const [from] = sourceOf(statement);
	switch (statement.type) {
		case "ImportDeclaration": return statement.specifiers.map((node) => ({
			node,
			local: node.local.name,
			from
		}));
		case "ExportAllDeclaration": return from?.startsWith(".") ? [{
			node: statement,
			from
		}] : [];
		case "ExportNamedDeclaration": {
			const [defined] = statement.declaration ? bindingsOf(statement.declaration) : [];
			if (defined) return [defined, {
				node: statement,
				exported: defined.local
			}];
			return statement.specifiers.map((node) => ({
				node,
				exported: nameOf(node.exported),
				from
			}));
		}
		case "ExpressionStatement": return commonJsBindings(statement);
		default: {
			const local = nameDefinedBy(statement);
			return local ? [{
				node: statement,
				local
			}] : [];
		}
	}
}
function isQuiet(statement) {
	if (statement.type === "ExportDefaultDeclaration") return statement.declaration.type === "Identifier" || isInert(statement.declaration);
	if (statement.type === "ExportNamedDeclaration" && !statement.declaration) return true;
	return require_syntax.isTypeOnly(statement) || statement.type !== "ExpressionStatement" && bindingsOf(statement).length > 0;
}
function sourceOf(statement) {
	return "source" in statement && statement.source && !require_syntax.isTypeOnly(statement) ? [statement.source.value] : [];
}
function keyOf({ local, exported, from }) {
	return local ?? `export ${exported ?? `* from ${from}`}`;
}
function nameDefinedBy(node) {
	if (node.type === "FunctionDeclaration" || node.type === "ClassDeclaration") return isInert(node) ? node.id?.name : void 0;
	const [only, ...others] = node.type === "VariableDeclaration" ? node.declarations : [];
	return only?.id.type === "Identifier" && others.length === 0 && isInert(only.init) ? only.id.name : void 0;
}
function isInert(node) {
	if (!node || require_syntax.isTypeOnly(node)) return true;
	if ("computed" in node && node.computed || "decorators" in node && node.decorators?.length) return false;
	if (require_syntax.isFunction(node)) return node.params.every((param) => !("decorators" in param && param.decorators?.length));
	switch (node.type) {
		case "TemplateLiteral": return node.expressions.every(isInert);
		case "ArrayExpression": return node.elements.every(isInert);
		case "ObjectExpression": return node.properties.every(isInert);
		case "ObjectProperty": return isInert(node.value);
		case "UnaryExpression": return node.argument.type === "NumericLiteral";
		case "BinaryExpression": return [node.left, node.right].every((side) => /^(Binary|Numeric|String)/.test(side.type) && isInert(side));
		case "NewExpression": return /^(Weak)?(Set|Map)$/.test(nameOf(node.callee)) && node.arguments.every(isInert);
		case "TSAsExpression":
		case "TSSatisfiesExpression": return isInert(node.expression);
		case "ClassDeclaration": return (!node.superClass || nameOf(node.superClass) === "Error") && node.body.body.every(isInert);
		case "ClassProperty":
		case "ClassPrivateProperty": return !node.static || isInert(node.value);
		default: return node.type.endsWith("Literal");
	}
}
function commonJsBindings(statement) {
	const { expression } = statement;
	if (expression.type !== "AssignmentExpression" || expression.operator !== "=") return [];
	const { left, right } = expression;
	const target = dottedName(left);
	const exported = /^(?:module\.)?exports\.([\w$]+)$/.exec(target)?.[1];
	if (exported) return right.type === "Identifier" || isInert(right) ? [{
		node: statement,
		exported
	}] : [];
	return (target === "module.exports" && right.type === "ObjectExpression" ? right.properties : []).flatMap((node) => node.type === "ObjectProperty" && node.shorthand ? {
		node,
		exported: nameOf(node.key)
	} : []);
}
function dottedName(node) {
	return node.type === "MemberExpression" && !node.computed ? `${dottedName(node.object)}.${nameOf(node.property)}` : nameOf(node);
}
function nameOf(node) {
	return node.type === "Identifier" ? node.name : node.type === "StringLiteral" ? node.value : "";
}
const PRAGMA = /@(jsx|flow|vitest|jest)\b|@jsx[A-Z]/;
const EVAL = /\beval\s*\(/;
function compareFunctions([before, beforeText], [after, afterText], typed) {
	if (before.file.errors?.length || after.file.errors?.length) return void 0;
	const additions = typed || EVAL.test(afterText) ? noAdditions(after.file.program) : additionsOf(before.file.program, after.file.program, afterText);
	const old = new Digests(before, beforeText, typed, noAdditions(before.file.program));
	const fresh = new Digests(after, afterText, typed, additions);
	if (old.wholeFile !== fresh.wholeFile || old.of(0).text !== fresh.of(0).text) return void 0;
	const edit = {
		before,
		after,
		changed: [],
		kept: new Map(),
		additions
	};
	const match = (from, to) => {
		if (to === void 0 || old.of(from).text !== fresh.of(to).text) return void edit.changed.push(from);
		edit.kept.set(from, to);
		const inner = fresh.of(to).inner;
		for (const [index, number] of old.of(from).inner.entries()) match(number, inner[index]);
	};
	match(0, 0);
	for (const [name, { number }] of old.helpers) match(number, fresh.helpers.get(name)?.number);
	return edit;
}
var Digests = class {
	wholeFile;
	helpers = new Map();
	#functions;
	#numbers;
	#digests = new Map();
	#typed;
	#body;
	#added;
	#addedNames;
	#decorated = false;
	constructor({ file, functions }, text, typed, { nodes, bindings, body }) {
		this.#functions = functions;
		this.#numbers = new Map(functions.map(({ node }, number) => [node, number]));
		this.#typed = typed;
		this.#body = body;
		this.#added = nodes;
		const usable = bindings.filter(({ node }) => !node.type.startsWith("Export"));
		this.#addedNames = new Set(usable.map(({ local, exported }) => local ?? exported));
		this.wholeFile = this.#survey(file, text);
		for (const node of body) {
			if (node.type !== "FunctionDeclaration" || !node.id || this.#numberOf(node) === 0) continue;
			if (this.helpers.has(node.id.name) || EVAL.test(text)) this.wholeFile = text;
			this.helpers.set(node.id.name, {
				number: this.#numberOf(node),
				signature: this.#signature(node, text)
			});
		}
	}
	of(number) {
		let digest = this.#digests.get(number);
		if (!digest) {
			const { node } = this.#functions[number];
			const inner = [];
			const own = node.type === "Program" ? [
				node.directives,
				node.sourceType,
				this.#body.filter(({ type }) => type !== "FunctionDeclaration")
			] : [node.params, node.body];
			digest = {
				text: this.#describe(own, inner),
				inner
			};
			this.#digests.set(number, digest);
		}
		return digest;
	}
	#numberOf(node) {
		return this.#numbers.get(node) ?? 0;
	}
	#meaningOf(name) {
		return this.#addedNames.has(name) ? "added" : this.helpers.get(name)?.signature ?? "";
	}
	#describe(value, inner) {
		if (Array.isArray(value)) return `[${value.map((item) => this.#describe(item, inner)).filter(Boolean)}]`;
		if (!require_syntax.isNode(value)) return JSON.stringify(value) ?? "null";
		if (this.#added.has(value) || require_syntax.isTypeOnly(value) && !this.#typed && !this.#decorated) return "";
		let fields = require_syntax.fieldsOf(value);
		let note = value.type === "Identifier" || value.type === "JSXIdentifier" ? this.#meaningOf(value.name) : "";
		if (require_syntax.isFunction(value) && this.#numberOf(value) > 0) {
			inner.push(this.#numberOf(value));
			note = this.#signature(value);
			const exposed = this.#typed || this.#decorated;
			const inferred = this.#typed && !value.returnType;
			fields = fields.filter(([key]) => key === "params" ? exposed : key === "body" ? inferred : key !== "expression");
		}
		const parts = fields.map(([key, field]) => {
			const reaches = !require_syntax.isFunction(value) || require_structure.runsWhenDefined(key);
			const text = this.#describe(field, reaches ? inner : []);
			return text && `${key}:${text}`;
		});
		return `{${note}${parts.filter(Boolean)}}`;
	}
	#signature(node, text) {
		const optional = node.params.findIndex(({ type }) => type === "AssignmentPattern" || type === "RestElement");
		const types = this.#typed && text?.slice(node.start ?? 0, (node.returnType ? node.body.start : node.end) ?? 0);
		return `${node.async} ${node.generator} ${optional < 0 ? node.params.length : optional} ${types}`;
	}
	#survey(file, text) {
		const facts = new Set(file.comments?.map(({ value }) => value).filter((comment) => PRAGMA.test(comment)));
		const imports = [];
		const [values, exported] = [new Set(), new Set()];
		const textOf = (node) => text.slice(node.start ?? 0, node.end ?? 0);
		const visit = (node, isExported) => {
			if (require_syntax.isTypeOnly(node)) return;
			if (node.type === "ImportDeclaration") return void imports.push(node);
			if (node.type === "Identifier" || node.type === "JSXIdentifier") (isExported ? exported : values).add(node.name);
			if (node.type === "Decorator") this.#decorated = true;
			if (node.type === "JSXElement" || node.type === "JSXFragment") facts.add("JSX");
			if (node.type === "CallExpression" && (node.callee.type === "Import" || require_syntax.HOISTED_CALL.test(textOf(node.callee)))) facts.add(textOf(node));
			require_syntax.forEachChild(node, (child, key) => {
				if (!((key === "property" || key === "key") && !node.computed) && key !== "typeAnnotation" && key !== "implements") visit(child, node.type.startsWith("Export"));
			});
		};
		visit(file.program, false);
		const used = imports.filter((node) => !this.#added.has(node)).map(({ specifiers }) => specifiers.map(({ local }) => local.name)).map((names) => names.some((name) => values.has(name)) || names.filter((name) => exported.has(name)));
		return JSON.stringify([[...facts], used]);
	}
};
const MOST_MODULES = 60;
var QuietModules = class {
	bindings = new Map();
	#path;
	#read;
	constructor(path, read) {
		this.#path = path;
		this.#read = read;
	}
	add(specifier, importers = [this.#path]) {
		const paths = this.#resolve(importers[0] ?? "", specifier);
		return (0, node_module.isBuiltin)(specifier) || paths.length > 0 && paths.every((path) => this.#addFile(path, importers));
	}
	exportsOf(bindings, path = this.#path) {
		return bindings.flatMap(({ local, exported, from = "" }) => {
			if (exported || local) return exported ?? [];
			return this.#resolve(path, from).flatMap((each) => this.exportsOf(this.bindings.get(each) ?? [], each));
		});
	}
	#addFile(path, importers) {
		if (importers.includes(path)) return false;
		if (this.bindings.has(path)) return true;
		const text = this.bindings.size < MOST_MODULES ? this.#read(path) : void 0;
		const file = require_structure.structureOf(text, path)?.file;
		if (!file || file.errors?.length || !file.program.body.every(isQuiet) || require_syntax.HOISTED_CALL.test(text ?? "")) return false;
		this.bindings.set(path, file.program.body.flatMap(bindingsOf));
		return file.program.body.flatMap(sourceOf).every((specifier) => this.add(specifier, [path, ...importers]));
	}
	#resolve(importer, specifier) {
		const candidates = specifier.startsWith(".") ? require_modules.scriptFiles(importer, specifier) : [];
		return [...new Set(candidates)].filter((path) => this.#read(path) !== void 0);
	}
};
const PATH = /^(\.|[@~]\/(?!index\b)[\w-])/;
const ENTRY = /^(index|mod|main)\./;
const ONLY_DOTS = /^[./]+$/;
function takersOf(path, files, root) {
	const home = require_folders.ancestorsOf((0, node_path.resolve)(root, path)).find((folder) => require_base.statOf((0, node_path.join)(folder, "package.json"))) ?? root;
	const packageName = ENTRY.test(node_path.posix.basename(path)) && require_manifest.readManifest(home).name;
	const mayMean = require_unseen_imports.specifierTest(path);
	const isHome = (importer, specifier) => specifier === packageName || ONLY_DOTS.test(specifier) && (0, node_path.resolve)(root, importer, "..", specifier) === home;
	return takersBy(files, (importer, specifier) => mayMean(importer, specifier) || isHome(importer, specifier));
}
function takersByAlias(files, root) {
	const answers = new Map();
	return takersBy(files, (importer, specifier) => {
		if (PATH.test(specifier)) return false;
		if (!answers.has(specifier)) {
			const home = require_manifest.findPackage(/^(@[^/]*\/)?[^/]*/.exec(specifier)?.[0] ?? "", (0, node_path.resolve)(root, importer, ".."));
			answers.set(specifier, !(0, node_module.isBuiltin)(specifier) && !home?.includes("node_modules"));
		}
		return answers.get(specifier) === true;
	});
}
function takersBy(files, isWanted) {
	return files.filter(({ path, source }) => source.mentions().some((specifier) => isWanted(path, specifier))).flatMap((file) => file.source.takings().filter(({ specifier }) => isWanted(file.path, specifier)).map(({ names }) => ({
		file,
		names: names()
	})));
}
const MOCKS = /\.(doM|m)ock\(/;
const LINKS_MOCKS = /\bmock\.module\b|mockModule|esmock|replaceEsm|quibble/;
const SOUGHT = /^(default|then|__\w+)$/;
const HAS_DEFAULT = /\b(export|as)\s+default\b/;
function witnessTest(gain, scene) {
	const { path, exports } = gain;
	const files = require_loaded_files.loadedFilesOf(scene);
	const own = files.filter((file) => file.path === path);
	const byAlias = exports.length > 0 ? takersByAlias(files, scene.root) : [];
	const gainers = exports.length > 0 ? gainersFrom([...own, ...handingOn(byAlias)], files, scene.root) : [];
	const what = exports.length > 0 ? `the new export ${exports[0]} of ${path}` : `a new import in ${path}`;
	const witnesses = [...mockers(gain, files), ...onlookers(gain, gainers, byAlias, files)];
	const reasons = new Map(witnesses.map((file) => [file.input, `loaded ${file.path}, which may see ${what}`]));
	for (const folder of new Set(gainers.map(({ file }) => node_path.posix.dirname(file.path)))) {
		const input = scene.memory.inputs.indexOf(`folder:${folder === "." ? "" : folder}`);
		if (input >= 0) reasons.set(input, `listed ${folder}, and may see ${what}`);
	}
	const telling = [...reasons.keys()];
	return (unit) => {
		if (!hasAny(unit, own)) return void 0;
		const input = require_ranges.firstIn(unit.inputs, telling);
		if (input !== void 0) return reasons.get(input);
		const gainer = gainers.find((each) => isLoadedByPath(each, unit));
		return gainer && `loaded ${gainer.file.path}`;
	};
}
function gainersFrom(first, files, root) {
	const found = new Set(first);
	const gainers = [];
	for (const file of found) {
		const takers = takersOf(file.path, files, root);
		gainers.push({
			file,
			takers
		});
		for (const index of handingOn(takers)) found.add(index);
	}
	return gainers;
}
function handingOn(takers) {
	return takers.flatMap(({ file, names }) => names === "handed on" ? file : []);
}
function mockers({ importsMore, loadsMore }, files) {
	return files.filter(({ source: { text } }) => importsMore && LINKS_MOCKS.test(text) || loadsMore && MOCKS.test(text));
}
function onlookers({ path, exports }, gainers, byAlias, files) {
	if (exports.length === 0) return [];
	const modules = gainers.map(({ file }) => file);
	if (exports.some((name) => SOUGHT.test(name))) return modules;
	const taking = (takers, seen) => takers.flatMap(({ file, names }) => names === "all" || names !== "handed on" && names.some((name) => seen.includes(name)) ? file : []);
	const indexes = modules.filter((file) => file.path !== path);
	const hasRival = indexes.length > 0 && exportsAny(files, exports);
	return [
		...taking(byAlias, exports),
		...gainers.flatMap(({ file, takers }) => taking(takers, HAS_DEFAULT.test(file.source.text) ? exports : [...exports, "default"])),
		...files.filter(({ source }) => require_imports.computesImports(source.text)),
		...hasRival ? indexes : []
	];
}
function exportsAny(files, names) {
	const name = `(?:${names.map(require_base.escapeRegExp).join("|")})(?![\\w$])`;
	const exporting = new RegExp(String.raw`\bexport\s*(?:(?:[\w*]+\s+){1,3}|(?:\w+\s*)?\{(?:[^}]*?[\s,])?)${name}`);
	return files.some(({ source }) => exporting.test(source.text));
}
function isLoadedByPath({ file, takers }, unit) {
	if (!hasAny(unit, [file])) return false;
	return unit.state ? takers.length === 0 : !hasAny(unit, takers.map((taker) => taker.file));
}
function hasAny({ inputs }, files) {
	return require_ranges.firstIn(inputs, files.map(({ input }) => input)) !== void 0;
}
const JAVASCRIPT = {
	isSetting: require_execution.isSetting,
	isImportable: require_unseen_imports.isImportable,
	functionEdit,
	unseenImports: require_unseen_imports.unseenImports
};
const untypedEdits = new WeakMap();
function widenToSharers(units, sharing, changes) {
	const cause = sharing.find((unit) => units.has(unit));
	if (!cause || !changes.some((change) => writesNewState(change, sharing.includes(change.path)))) return;
	for (const unit of sharing) if (!units.has(unit)) units.set(unit, `shares module state with ${cause}`);
}
function writesNewState({ path, before, after }, isUnit) {
	const [was, is] = [before(), after()].map((text) => require_structure.structureOf(text, path)).map((each) => each && require_kept_state.keptStateOf(each));
	if (isUnit && [was, is].some((state) => state?.writesOutside)) return true;
	return [...is?.written ?? []].some((name) => !was?.written.has(name));
}
function functionEdit(change, typed, scene) {
	if (!typed && !untypedEdits.has(change)) untypedEdits.set(change, compare(change, false));
	const edit = typed ? compare(change, true) : untypedEdits.get(change);
	const reach = edit && reachOf(edit.additions, change.path, scene);
	return reach && {
		changed: edit.changed,
		kept: edit.kept,
		nameOf: (number) => edit.before.functions[number]?.name,
		carry: (lines) => carry(edit, new Set(lines)),
		...reach
	};
}
function compare({ path, kind, before, after }, typed) {
	if (kind !== "edited" || !require_source.isJavaScript(path)) return void 0;
	const [beforeText = "", afterText = ""] = [before(), after()];
	const [old, fresh] = [beforeText, afterText].map((text) => require_structure.structureOf(text || void 0, path));
	return old && fresh && compareFunctions([old, beforeText], [fresh, afterText], typed);
}
function reachOf(additions, path, scene) {
	const { root, changes } = scene;
	const modules = new QuietModules(path, (file) => {
		const change = changes.find((each) => each.path === file);
		return change ? change.after() : require_base.attempt(() => require_base.readText((0, node_path.join)(root, file)));
	});
	if (!additions.loads.every((specifier) => modules.add(specifier))) return void 0;
	const exports = modules.exportsOf(additions.bindings);
	const gain = {
		path,
		exports,
		importsMore: additions.bindings.some(({ from }) => from),
		loadsMore: additions.loads.length > 0
	};
	const canBeSeen = exports.length > 0 || gain.importsMore;
	return {
		loads: [...modules.bindings.keys()],
		noticedBy: canBeSeen ? witnessTest(gain, scene) : void 0
	};
}
function carry({ before, after, kept, additions }, lines) {
	const isOld = (statement) => !additions.nodes.has(statement);
	return [...kept].flatMap(([from, to]) => {
		const isListed = before.functions[from]?.statements.map((node) => lines.has(require_structure.lineOf(node))) ?? [];
		return (after.functions[to]?.statements.filter(isOld) ?? []).filter((_, index) => isListed[index]).map(require_structure.lineOf);
	});
}
exports.JAVASCRIPT = JAVASCRIPT;
exports.widenToSharers = widenToSharers;
