// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_path = require("node:path");
const require_base = require("./_base.cjs");
const require_kept_state = require("./_verify-runners-selection-kept-state.cjs");
const require_trace = require("./_verify-runners-selection-trace.cjs");
const require_structure = require("./_verify-runners-selection-structure.cjs");
var comma = ",".charCodeAt(0);
var chars = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
var intToChar = new Uint8Array(64);
var charToInt = new Uint8Array(128);
for (let i = 0; i < chars.length; i++) {
	const c = chars.charCodeAt(i);
	intToChar[i] = c;
	charToInt[c] = i;
}
function decodeInteger(reader) {
	let value = 0;
	let shift = 0;
	let integer = 0;
	do {
		integer = charToInt[reader.next()];
		value |= (integer & 31) << shift;
		shift += 5;
	} while (integer & 32);
	return value;
}
function decodeSign(num) {
	return num & 1 ? -0x80000000 | -(num >>> 1) : num >>> 1;
}
function hasMoreVlq(reader, max) {
	if (reader.pos >= max) return false;
	return reader.peek() !== comma;
}
var StringReader = class {
	constructor(buffer) {
		this.pos = 0;
		this.buffer = buffer;
	}
	next() {
		return this.buffer.charCodeAt(this.pos++);
	}
	peek() {
		return this.buffer.charCodeAt(this.pos);
	}
	indexOf(char) {
		const { buffer, pos } = this;
		const idx = buffer.indexOf(char, pos);
		return idx === -1 ? buffer.length : idx;
	}
};
function decode(mappings) {
	const { length } = mappings;
	const reader = new StringReader(mappings);
	const decoded = [];
	let genColumn = 0;
	let sourcesIndex = 0;
	let sourceLine = 0;
	let sourceColumn = 0;
	let namesIndex = 0;
	do {
		const semi = reader.indexOf(";");
		const line = [];
		let sorted = true;
		let lastCol = 0;
		genColumn = 0;
		while (reader.pos < semi) {
			let seg;
			genColumn += decodeSign(decodeInteger(reader));
			if (genColumn < lastCol) sorted = false;
			lastCol = genColumn;
			if (hasMoreVlq(reader, semi)) {
				sourcesIndex += decodeSign(decodeInteger(reader));
				sourceLine += decodeSign(decodeInteger(reader));
				sourceColumn += decodeSign(decodeInteger(reader));
				if (hasMoreVlq(reader, semi)) {
					namesIndex += decodeSign(decodeInteger(reader));
					seg = [
						genColumn,
						sourcesIndex,
						sourceLine,
						sourceColumn,
						namesIndex
					];
				} else seg = [
					genColumn,
					sourcesIndex,
					sourceLine,
					sourceColumn
				];
			} else seg = [genColumn];
			line.push(seg);
			reader.pos++;
		}
		if (!sorted) sort(line);
		decoded.push(line);
		reader.pos = semi + 1;
	} while (reader.pos <= length);
	return decoded;
}
function sort(line) {
	line.sort(sortComparator$1);
}
function sortComparator$1(a, b) {
	return a[0] - b[0];
}
const schemeRegex = /^[\w+.-]+:\/\//;
const urlRegex = /^([\w+.-]+:)\/\/([^@/#?]*@)?(\[[^\]]+\]|[^:/#?]*)(:\d+)?(\/[^#?]*)?(\?[^#]*)?(#.*)?/;
const fileRegex = /^file:(?:\/\/((?![a-z]:)[^/#?]*)?)?(\/?[^#?]*)(\?[^#]*)?(#.*)?/i;
function isAbsoluteUrl(input) {
	return schemeRegex.test(input);
}
function isSchemeRelativeUrl(input) {
	return input.startsWith("//");
}
function isAbsolutePath(input) {
	return input.startsWith("/");
}
function isFileUrl(input) {
	return input.startsWith("file:");
}
function isRelative(input) {
	return /^[.?#]/.test(input);
}
function parseAbsoluteUrl(input) {
	const match = urlRegex.exec(input);
	return makeUrl(match[1], match[2] || "", match[3], match[4] || "", match[5] || "/", match[6] || "", match[7] || "");
}
function parseFileUrl(input) {
	const match = fileRegex.exec(input);
	const path = match[2];
	return makeUrl("file:", "", match[1] || "", "", isAbsolutePath(path) ? path : "/" + path, match[3] || "", match[4] || "");
}
function makeUrl(scheme, user, host, port, path, query, hash) {
	return {
		scheme,
		user,
		host,
		port,
		path,
		query,
		hash,
		type: 7
	};
}
function parseUrl(input) {
	if (isSchemeRelativeUrl(input)) {
		const url = parseAbsoluteUrl("http:" + input);
		url.scheme = "";
		url.type = 6;
		return url;
	}
	if (isAbsolutePath(input)) {
		const url = parseAbsoluteUrl("http://foo.com" + input);
		url.scheme = "";
		url.host = "";
		url.type = 5;
		return url;
	}
	if (isFileUrl(input)) return parseFileUrl(input);
	if (isAbsoluteUrl(input)) return parseAbsoluteUrl(input);
	const url = parseAbsoluteUrl("http://foo.com/" + input);
	url.scheme = "";
	url.host = "";
	url.type = input ? input.startsWith("?") ? 3 : input.startsWith("#") ? 2 : 4 : 1;
	return url;
}
function stripPathFilename(path) {
	if (path.endsWith("/..")) return path;
	const index = path.lastIndexOf("/");
	return path.slice(0, index + 1);
}
function mergePaths(url, base) {
	normalizePath(base, base.type);
	if (url.path === "/") url.path = base.path;
	else url.path = stripPathFilename(base.path) + url.path;
}
function normalizePath(url, type) {
	const rel = type <= 4;
	const pieces = url.path.split("/");
	let pointer = 1;
	let positive = 0;
	let addTrailingSlash = false;
	for (let i = 1; i < pieces.length; i++) {
		const piece = pieces[i];
		if (!piece) {
			addTrailingSlash = true;
			continue;
		}
		addTrailingSlash = false;
		if (piece === ".") continue;
		if (piece === "..") {
			if (positive) {
				addTrailingSlash = true;
				positive--;
				pointer--;
			} else if (rel) pieces[pointer++] = piece;
			continue;
		}
		pieces[pointer++] = piece;
		positive++;
	}
	let path = "";
	for (let i = 1; i < pointer; i++) path += "/" + pieces[i];
	if (!path || addTrailingSlash && !path.endsWith("/..")) path += "/";
	url.path = path;
}
function resolve(input, base) {
	if (!input && !base) return "";
	const url = parseUrl(input);
	let inputType = url.type;
	if (base && inputType !== 7) {
		const baseUrl = parseUrl(base);
		const baseType = baseUrl.type;
		switch (inputType) {
			case 1: url.hash = baseUrl.hash;
			case 2: url.query = baseUrl.query;
			case 3:
			case 4: mergePaths(url, baseUrl);
			case 5:
				url.user = baseUrl.user;
				url.host = baseUrl.host;
				url.port = baseUrl.port;
			case 6: url.scheme = baseUrl.scheme;
		}
		if (baseType > inputType) inputType = baseType;
	}
	normalizePath(url, inputType);
	const queryHash = url.query + url.hash;
	switch (inputType) {
		case 2:
		case 3: return queryHash;
		case 4: {
			const path = url.path.slice(1);
			if (!path) return queryHash || ".";
			if (isRelative(base || input) && !isRelative(path)) return "./" + path + queryHash;
			return path + queryHash;
		}
		case 5: return url.path + queryHash;
		default: return url.scheme + "//" + url.user + url.host + url.port + url.path + queryHash;
	}
}
function stripFilename(path) {
	if (!path) return "";
	const index = path.lastIndexOf("/");
	return path.slice(0, index + 1);
}
function resolver(mapUrl, sourceRoot) {
	const from = stripFilename(mapUrl);
	const prefix = sourceRoot ? sourceRoot + "/" : "";
	return (source) => resolve(prefix + (source || ""), from);
}
var COLUMN = 0;
function maybeSort(mappings, owned) {
	const unsortedIndex = nextUnsortedSegmentLine(mappings, 0);
	if (unsortedIndex === mappings.length) return mappings;
	if (!owned) mappings = mappings.slice();
	for (let i = unsortedIndex; i < mappings.length; i = nextUnsortedSegmentLine(mappings, i + 1)) mappings[i] = sortSegments(mappings[i], owned);
	return mappings;
}
function nextUnsortedSegmentLine(mappings, start) {
	for (let i = start; i < mappings.length; i++) if (!isSorted(mappings[i])) return i;
	return mappings.length;
}
function isSorted(line) {
	for (let j = 1; j < line.length; j++) if (line[j][COLUMN] < line[j - 1][COLUMN]) return false;
	return true;
}
function sortSegments(line, owned) {
	if (!owned) line = line.slice();
	return line.sort(sortComparator);
}
function sortComparator(a, b) {
	return a[COLUMN] - b[COLUMN];
}
function memoizedState() {
	return {
		lastKey: -1,
		lastNeedle: -1,
		lastIndex: -1
	};
}
function parse(map) {
	return typeof map === "string" ? JSON.parse(map) : map;
}
var TraceMap = class {
	constructor(map, mapUrl) {
		const isString = typeof map === "string";
		if (!isString && map._decodedMemo) return map;
		const parsed = parse(map);
		const { version, file, names, sourceRoot, sources, sourcesContent } = parsed;
		this.version = version;
		this.file = file;
		this.names = names || [];
		this.sourceRoot = sourceRoot;
		this.sources = sources;
		this.sourcesContent = sourcesContent;
		this.ignoreList = parsed.ignoreList || parsed.x_google_ignoreList || void 0;
		const resolve = resolver(mapUrl, sourceRoot);
		this.resolvedSources = sources.map(resolve);
		const { mappings } = parsed;
		if (typeof mappings === "string") {
			this._encoded = mappings;
			this._decoded = void 0;
		} else if (Array.isArray(mappings)) {
			this._encoded = void 0;
			this._decoded = maybeSort(mappings, isString);
		} else if (parsed.sections) throw new Error(`TraceMap passed sectioned source map, please use FlattenMap export instead`);
		else throw new Error(`invalid source map: ${JSON.stringify(parsed)}`);
		this._decodedMemo = memoizedState();
		this._bySources = void 0;
		this._bySourceMemos = void 0;
	}
};
function cast(map) {
	return map;
}
function decodedMappings(map) {
	var _a;
	return (_a = cast(map))._decoded || (_a._decoded = decode(cast(map)._encoded));
}
const INLINE_MAP = /^\/\/# sourceMappingURL=data:application\/json;(?:charset=utf-8;)?base64,([\w+/=]+)/;
const LINE_BREAK = /\r\n|[\n\r\u2028\u2029]/g;
function mapScript(script, text, path, structure) {
	const skipped = require_trace.WRAPPER.exec(script)?.[0].length ?? (script.startsWith("﻿") ? 1 : 0);
	const locate = keepsPositions(script, skipped, text) ? (node) => [skipped + (node.start ?? 0)] : throughSourceMap(script, skipped, text, path);
	if (!locate) return void 0;
	return structure.functions.map(({ parent, statements }) => ({
		parent,
		statements: statements.map((node) => ({
			line: node.loc?.start.line ?? 0,
			offsets: locate(node)
		})).filter(({ offsets }) => offsets.length > 0)
	}));
}
function executionOf(map, { functions }) {
	const entered = paint(functions.map((ranges) => ranges.slice(0, 3)));
	const executed = paint(functions);
	const ran = new Set([0]);
	const lines = [];
	for (const [number, { parent, statements }] of map.entries()) {
		if (statements.length === 0 ? ran.has(parent) : statements.some(({ offsets }) => offsets.some((at) => entered[at]))) ran.add(number);
		for (const { line, offsets } of statements) if (offsets.some((at) => executed[at])) lines.push(line);
	}
	ran.delete(0);
	return {
		functions: [...ran],
		lines
	};
}
function paint(functions) {
	const ranges = [];
	for (const triples of functions) for (let at = 0; at < triples.length; at += 3) ranges.push(triples.slice(at, at + 3));
	ranges.sort((a, b) => a[0] - b[0] || b[1] - a[1]);
	const painted = new Uint8Array(ranges.reduce((longest, [, end]) => Math.max(longest, end), 0));
	for (const [start, end, ran] of ranges) painted.fill(ran, start, end);
	return painted;
}
function keepsPositions(script, skipped, text) {
	if (script.startsWith(text, skipped)) return true;
	if (script.length < skipped + text.length) return false;
	for (let at = 0; at < text.length; at++) {
		const character = script[skipped + at] ?? "";
		if (character !== text[at] && !/[\s;()]/.test(character)) return false;
	}
	return true;
}
function throughSourceMap(script, skipped, text, path) {
	const encoded = INLINE_MAP.exec(script.slice(script.lastIndexOf("//# sourceMappingURL=")))?.[1];
	const json = encoded && require_base.tryParseJson(Buffer.from(encoded, "base64").toString());
	if (!json) return void 0;
	const map = new TraceMap(json);
	const source = map.sources.findIndex((name, index) => {
		const content = map.sourcesContent?.[index];
		return content ? rewrittenLines(content, text) !== void 0 : (0, node_path.basename)(name ?? "") === (0, node_path.basename)(path);
	});
	if (source < 0) return void 0;
	const [scriptLines, textLines] = [lineStarts(script, skipped), lineStarts(text, 0)];
	const rewritten = rewrittenLines(map.sourcesContent?.[source] ?? text, text);
	const points = [];
	for (const [line, segments] of decodedMappings(map).entries()) for (const [column, from, originalLine = 0, originalColumn = 0] of segments) if (from === source && !rewritten?.has(originalLine)) points.push([(textLines[originalLine] ?? 0) + originalColumn, (scriptLines[line] ?? 0) + column]);
	points.sort((a, b) => a[0] - b[0]);
	return ({ start, end, loc }) => {
		const limit = Math.min(end ?? 0, textLines[loc?.start.line ?? 0] ?? text.length);
		const offsets = [];
		let at = firstAtOrAfter(points, start ?? 0);
		const first = points[at]?.[0] ?? Number.POSITIVE_INFINITY;
		for (; first < limit && points[at]?.[0] === first; at++) offsets.push(points[at]?.[1] ?? 0);
		return offsets;
	};
}
function rewrittenLines(content, text) {
	if (content === text) return new Set();
	const [mapped, own] = [content.replace(/^\uFEFF/, "").split(LINE_BREAK), text.split(LINE_BREAK)];
	const differing = [...own.keys()].filter((line) => mapped[line] !== own[line]);
	const onlyImports = differing.every((line) => /\b(import|from)\b/.test(mapped[line] ?? ""));
	return mapped.length === own.length && onlyImports ? new Set(differing) : void 0;
}
function lineStarts(text, first) {
	return [first, ...Array.from(text.matchAll(LINE_BREAK), (match) => match.index + match[0].length)];
}
function firstAtOrAfter(points, offset) {
	let [low, high] = [0, points.length];
	while (low < high) {
		const middle = low + high >> 1;
		if ((points[middle]?.[0] ?? 0) < offset) low = middle + 1;
		else high = middle;
	}
	return low;
}
var Coverage = class {
	#root;
	#readScript;
	#maps = new Map();
	#lastRuns = new Map();
	#states = new Map();
	#files = new Map();
	constructor(root, readScript) {
		this.#root = root;
		this.#readScript = readScript;
	}
	add(path, run) {
		const key = `${run.source} ${path}`;
		const map = this.#mapOf(key, path, run.source);
		if (!map) return void 0;
		const ranges = run.functions.join(";");
		const last = this.#lastRuns.get(key);
		if (last?.ranges === ranges) return last.functions;
		const { functions, lines } = executionOf(map, run);
		this.cover(path, lines);
		this.#lastRuns.set(key, {
			ranges,
			functions
		});
		return functions;
	}
	keptStateOf(path) {
		if (!this.#states.has(path)) {
			const structure = this.#files.has(path) ? require_structure.structureOf(require_base.readTextIfPresent((0, node_path.join)(this.#root, path)), path) : void 0;
			if (!structure) return void 0;
			this.#states.set(path, require_kept_state.keptStateOf(structure));
		}
		return this.#states.get(path);
	}
	cover(path, lines) {
		const { covered } = this.#fileOf(path);
		for (const line of lines) covered.add(line);
	}
	lines() {
		const sorted = (lines) => [...lines].sort((a, b) => a - b);
		return new Map(Array.from(this.#files, ([path, { executable, covered }]) => [path, {
			covered: sorted(covered),
			missed: sorted(executable).filter((line) => !covered.has(line))
		}]));
	}
	#mapOf(key, path, source) {
		if (this.#maps.has(key)) return this.#maps.get(key);
		const text = require_base.readTextIfPresent((0, node_path.join)(this.#root, path));
		const structure = require_structure.structureOf(text, path);
		const map = structure && mapScript(this.#readScript(source), text ?? "", path, structure);
		const { executable } = this.#fileOf(path);
		for (const { statements } of map ?? []) for (const { line } of statements) executable.add(line);
		this.#maps.set(key, map);
		return map;
	}
	#fileOf(path) {
		const file = this.#files.get(path) ?? {
			executable: new Set(),
			covered: new Set()
		};
		this.#files.set(path, file);
		return file;
	}
};
exports.Coverage = Coverage;
