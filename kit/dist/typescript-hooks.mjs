// Generated from kit/src by `npm run bundle`. Do not edit.
import { existsSync, readFileSync, statSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
var __commonJSMin = (cb, mod) => () => (mod || (cb((mod = { exports: {} }).exports, mod, mod.exports), cb = null), mod.exports);
var require_keywords = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var ContextualKeyword;
	(function(ContextualKeyword) {
		const NONE = 0;
		ContextualKeyword[ContextualKeyword["NONE"] = NONE] = "NONE";
		const _abstract = 1;
		ContextualKeyword[ContextualKeyword["_abstract"] = _abstract] = "_abstract";
		const _accessor = 2;
		ContextualKeyword[ContextualKeyword["_accessor"] = _accessor] = "_accessor";
		const _as = 3;
		ContextualKeyword[ContextualKeyword["_as"] = _as] = "_as";
		const _assert = 4;
		ContextualKeyword[ContextualKeyword["_assert"] = _assert] = "_assert";
		const _asserts = 5;
		ContextualKeyword[ContextualKeyword["_asserts"] = _asserts] = "_asserts";
		const _async = 6;
		ContextualKeyword[ContextualKeyword["_async"] = _async] = "_async";
		const _await = 7;
		ContextualKeyword[ContextualKeyword["_await"] = _await] = "_await";
		const _checks = 8;
		ContextualKeyword[ContextualKeyword["_checks"] = _checks] = "_checks";
		const _constructor = 9;
		ContextualKeyword[ContextualKeyword["_constructor"] = _constructor] = "_constructor";
		const _declare = 10;
		ContextualKeyword[ContextualKeyword["_declare"] = _declare] = "_declare";
		const _enum = 11;
		ContextualKeyword[ContextualKeyword["_enum"] = _enum] = "_enum";
		const _exports = 12;
		ContextualKeyword[ContextualKeyword["_exports"] = _exports] = "_exports";
		const _from = 13;
		ContextualKeyword[ContextualKeyword["_from"] = _from] = "_from";
		const _get = 14;
		ContextualKeyword[ContextualKeyword["_get"] = _get] = "_get";
		const _global = 15;
		ContextualKeyword[ContextualKeyword["_global"] = _global] = "_global";
		const _implements = 16;
		ContextualKeyword[ContextualKeyword["_implements"] = _implements] = "_implements";
		const _infer = 17;
		ContextualKeyword[ContextualKeyword["_infer"] = _infer] = "_infer";
		const _interface = 18;
		ContextualKeyword[ContextualKeyword["_interface"] = _interface] = "_interface";
		const _is = 19;
		ContextualKeyword[ContextualKeyword["_is"] = _is] = "_is";
		const _keyof = 20;
		ContextualKeyword[ContextualKeyword["_keyof"] = _keyof] = "_keyof";
		const _mixins = 21;
		ContextualKeyword[ContextualKeyword["_mixins"] = _mixins] = "_mixins";
		const _module = 22;
		ContextualKeyword[ContextualKeyword["_module"] = _module] = "_module";
		const _namespace = 23;
		ContextualKeyword[ContextualKeyword["_namespace"] = _namespace] = "_namespace";
		const _of = 24;
		ContextualKeyword[ContextualKeyword["_of"] = _of] = "_of";
		const _opaque = 25;
		ContextualKeyword[ContextualKeyword["_opaque"] = _opaque] = "_opaque";
		const _out = 26;
		ContextualKeyword[ContextualKeyword["_out"] = _out] = "_out";
		const _override = 27;
		ContextualKeyword[ContextualKeyword["_override"] = _override] = "_override";
		const _private = 28;
		ContextualKeyword[ContextualKeyword["_private"] = _private] = "_private";
		const _protected = 29;
		ContextualKeyword[ContextualKeyword["_protected"] = _protected] = "_protected";
		const _proto = 30;
		ContextualKeyword[ContextualKeyword["_proto"] = _proto] = "_proto";
		const _public = 31;
		ContextualKeyword[ContextualKeyword["_public"] = _public] = "_public";
		const _readonly = 32;
		ContextualKeyword[ContextualKeyword["_readonly"] = _readonly] = "_readonly";
		const _require = 33;
		ContextualKeyword[ContextualKeyword["_require"] = _require] = "_require";
		const _satisfies = 34;
		ContextualKeyword[ContextualKeyword["_satisfies"] = _satisfies] = "_satisfies";
		const _set = 35;
		ContextualKeyword[ContextualKeyword["_set"] = _set] = "_set";
		const _static = 36;
		ContextualKeyword[ContextualKeyword["_static"] = _static] = "_static";
		const _symbol = 37;
		ContextualKeyword[ContextualKeyword["_symbol"] = _symbol] = "_symbol";
		const _type = 38;
		ContextualKeyword[ContextualKeyword["_type"] = _type] = "_type";
		const _unique = 39;
		ContextualKeyword[ContextualKeyword["_unique"] = _unique] = "_unique";
		const _using = 40;
		ContextualKeyword[ContextualKeyword["_using"] = _using] = "_using";
	})(ContextualKeyword || (exports.ContextualKeyword = ContextualKeyword = {}));
}));
var require_types$2 = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var TokenType;
	(function(TokenType) {
		const PRECEDENCE_MASK = 15;
		TokenType[TokenType["PRECEDENCE_MASK"] = PRECEDENCE_MASK] = "PRECEDENCE_MASK";
		const IS_KEYWORD = 16;
		TokenType[TokenType["IS_KEYWORD"] = IS_KEYWORD] = "IS_KEYWORD";
		const IS_ASSIGN = 32;
		TokenType[TokenType["IS_ASSIGN"] = IS_ASSIGN] = "IS_ASSIGN";
		const IS_RIGHT_ASSOCIATIVE = 64;
		TokenType[TokenType["IS_RIGHT_ASSOCIATIVE"] = IS_RIGHT_ASSOCIATIVE] = "IS_RIGHT_ASSOCIATIVE";
		const IS_PREFIX = 128;
		TokenType[TokenType["IS_PREFIX"] = IS_PREFIX] = "IS_PREFIX";
		const IS_POSTFIX = 256;
		TokenType[TokenType["IS_POSTFIX"] = IS_POSTFIX] = "IS_POSTFIX";
		const IS_EXPRESSION_START = 512;
		TokenType[TokenType["IS_EXPRESSION_START"] = IS_EXPRESSION_START] = "IS_EXPRESSION_START";
		const num = 512;
		TokenType[TokenType["num"] = num] = "num";
		const bigint = 1536;
		TokenType[TokenType["bigint"] = bigint] = "bigint";
		const decimal = 2560;
		TokenType[TokenType["decimal"] = decimal] = "decimal";
		const regexp = 3584;
		TokenType[TokenType["regexp"] = regexp] = "regexp";
		const string = 4608;
		TokenType[TokenType["string"] = string] = "string";
		const name = 5632;
		TokenType[TokenType["name"] = name] = "name";
		const eof = 6144;
		TokenType[TokenType["eof"] = eof] = "eof";
		const bracketL = 7680;
		TokenType[TokenType["bracketL"] = bracketL] = "bracketL";
		const bracketR = 8192;
		TokenType[TokenType["bracketR"] = bracketR] = "bracketR";
		const braceL = 9728;
		TokenType[TokenType["braceL"] = braceL] = "braceL";
		const braceBarL = 10752;
		TokenType[TokenType["braceBarL"] = braceBarL] = "braceBarL";
		const braceR = 11264;
		TokenType[TokenType["braceR"] = braceR] = "braceR";
		const braceBarR = 12288;
		TokenType[TokenType["braceBarR"] = braceBarR] = "braceBarR";
		const parenL = 13824;
		TokenType[TokenType["parenL"] = parenL] = "parenL";
		const parenR = 14336;
		TokenType[TokenType["parenR"] = parenR] = "parenR";
		const comma = 15360;
		TokenType[TokenType["comma"] = comma] = "comma";
		const semi = 16384;
		TokenType[TokenType["semi"] = semi] = "semi";
		const colon = 17408;
		TokenType[TokenType["colon"] = colon] = "colon";
		const doubleColon = 18432;
		TokenType[TokenType["doubleColon"] = doubleColon] = "doubleColon";
		const dot = 19456;
		TokenType[TokenType["dot"] = dot] = "dot";
		const question = 20480;
		TokenType[TokenType["question"] = question] = "question";
		const questionDot = 21504;
		TokenType[TokenType["questionDot"] = questionDot] = "questionDot";
		const arrow = 22528;
		TokenType[TokenType["arrow"] = arrow] = "arrow";
		const template = 23552;
		TokenType[TokenType["template"] = template] = "template";
		const ellipsis = 24576;
		TokenType[TokenType["ellipsis"] = ellipsis] = "ellipsis";
		const backQuote = 25600;
		TokenType[TokenType["backQuote"] = backQuote] = "backQuote";
		const dollarBraceL = 27136;
		TokenType[TokenType["dollarBraceL"] = dollarBraceL] = "dollarBraceL";
		const at = 27648;
		TokenType[TokenType["at"] = at] = "at";
		const hash = 29184;
		TokenType[TokenType["hash"] = hash] = "hash";
		const eq = 29728;
		TokenType[TokenType["eq"] = eq] = "eq";
		const assign = 30752;
		TokenType[TokenType["assign"] = assign] = "assign";
		const preIncDec = 32640;
		TokenType[TokenType["preIncDec"] = preIncDec] = "preIncDec";
		const postIncDec = 33664;
		TokenType[TokenType["postIncDec"] = postIncDec] = "postIncDec";
		const bang = 34432;
		TokenType[TokenType["bang"] = bang] = "bang";
		const tilde = 35456;
		TokenType[TokenType["tilde"] = tilde] = "tilde";
		const pipeline = 35841;
		TokenType[TokenType["pipeline"] = pipeline] = "pipeline";
		const nullishCoalescing = 36866;
		TokenType[TokenType["nullishCoalescing"] = nullishCoalescing] = "nullishCoalescing";
		const logicalOR = 37890;
		TokenType[TokenType["logicalOR"] = logicalOR] = "logicalOR";
		const logicalAND = 38915;
		TokenType[TokenType["logicalAND"] = logicalAND] = "logicalAND";
		const bitwiseOR = 39940;
		TokenType[TokenType["bitwiseOR"] = bitwiseOR] = "bitwiseOR";
		const bitwiseXOR = 40965;
		TokenType[TokenType["bitwiseXOR"] = bitwiseXOR] = "bitwiseXOR";
		const bitwiseAND = 41990;
		TokenType[TokenType["bitwiseAND"] = bitwiseAND] = "bitwiseAND";
		const equality = 43015;
		TokenType[TokenType["equality"] = equality] = "equality";
		const lessThan = 44040;
		TokenType[TokenType["lessThan"] = lessThan] = "lessThan";
		const greaterThan = 45064;
		TokenType[TokenType["greaterThan"] = greaterThan] = "greaterThan";
		const relationalOrEqual = 46088;
		TokenType[TokenType["relationalOrEqual"] = relationalOrEqual] = "relationalOrEqual";
		const bitShiftL = 47113;
		TokenType[TokenType["bitShiftL"] = bitShiftL] = "bitShiftL";
		const bitShiftR = 48137;
		TokenType[TokenType["bitShiftR"] = bitShiftR] = "bitShiftR";
		const plus = 49802;
		TokenType[TokenType["plus"] = plus] = "plus";
		const minus = 50826;
		TokenType[TokenType["minus"] = minus] = "minus";
		const modulo = 51723;
		TokenType[TokenType["modulo"] = modulo] = "modulo";
		const star = 52235;
		TokenType[TokenType["star"] = star] = "star";
		const slash = 53259;
		TokenType[TokenType["slash"] = slash] = "slash";
		const exponent = 54348;
		TokenType[TokenType["exponent"] = exponent] = "exponent";
		const jsxName = 55296;
		TokenType[TokenType["jsxName"] = jsxName] = "jsxName";
		const jsxText = 56320;
		TokenType[TokenType["jsxText"] = jsxText] = "jsxText";
		const jsxEmptyText = 57344;
		TokenType[TokenType["jsxEmptyText"] = jsxEmptyText] = "jsxEmptyText";
		const jsxTagStart = 58880;
		TokenType[TokenType["jsxTagStart"] = jsxTagStart] = "jsxTagStart";
		const jsxTagEnd = 59392;
		TokenType[TokenType["jsxTagEnd"] = jsxTagEnd] = "jsxTagEnd";
		const typeParameterStart = 60928;
		TokenType[TokenType["typeParameterStart"] = typeParameterStart] = "typeParameterStart";
		const nonNullAssertion = 61440;
		TokenType[TokenType["nonNullAssertion"] = nonNullAssertion] = "nonNullAssertion";
		const _break = 62480;
		TokenType[TokenType["_break"] = _break] = "_break";
		const _case = 63504;
		TokenType[TokenType["_case"] = _case] = "_case";
		const _catch = 64528;
		TokenType[TokenType["_catch"] = _catch] = "_catch";
		const _continue = 65552;
		TokenType[TokenType["_continue"] = _continue] = "_continue";
		const _debugger = 66576;
		TokenType[TokenType["_debugger"] = _debugger] = "_debugger";
		const _default = 67600;
		TokenType[TokenType["_default"] = _default] = "_default";
		const _do = 68624;
		TokenType[TokenType["_do"] = _do] = "_do";
		const _else = 69648;
		TokenType[TokenType["_else"] = _else] = "_else";
		const _finally = 70672;
		TokenType[TokenType["_finally"] = _finally] = "_finally";
		const _for = 71696;
		TokenType[TokenType["_for"] = _for] = "_for";
		const _function = 73232;
		TokenType[TokenType["_function"] = _function] = "_function";
		const _if = 73744;
		TokenType[TokenType["_if"] = _if] = "_if";
		const _return = 74768;
		TokenType[TokenType["_return"] = _return] = "_return";
		const _switch = 75792;
		TokenType[TokenType["_switch"] = _switch] = "_switch";
		const _throw = 77456;
		TokenType[TokenType["_throw"] = _throw] = "_throw";
		const _try = 77840;
		TokenType[TokenType["_try"] = _try] = "_try";
		const _var = 78864;
		TokenType[TokenType["_var"] = _var] = "_var";
		const _let = 79888;
		TokenType[TokenType["_let"] = _let] = "_let";
		const _const = 80912;
		TokenType[TokenType["_const"] = _const] = "_const";
		const _while = 81936;
		TokenType[TokenType["_while"] = _while] = "_while";
		const _with = 82960;
		TokenType[TokenType["_with"] = _with] = "_with";
		const _new = 84496;
		TokenType[TokenType["_new"] = _new] = "_new";
		const _this = 85520;
		TokenType[TokenType["_this"] = _this] = "_this";
		const _super = 86544;
		TokenType[TokenType["_super"] = _super] = "_super";
		const _class = 87568;
		TokenType[TokenType["_class"] = _class] = "_class";
		const _extends = 88080;
		TokenType[TokenType["_extends"] = _extends] = "_extends";
		const _export = 89104;
		TokenType[TokenType["_export"] = _export] = "_export";
		const _import = 90640;
		TokenType[TokenType["_import"] = _import] = "_import";
		const _yield = 91664;
		TokenType[TokenType["_yield"] = _yield] = "_yield";
		const _null = 92688;
		TokenType[TokenType["_null"] = _null] = "_null";
		const _true = 93712;
		TokenType[TokenType["_true"] = _true] = "_true";
		const _false = 94736;
		TokenType[TokenType["_false"] = _false] = "_false";
		const _in = 95256;
		TokenType[TokenType["_in"] = _in] = "_in";
		const _instanceof = 96280;
		TokenType[TokenType["_instanceof"] = _instanceof] = "_instanceof";
		const _typeof = 97936;
		TokenType[TokenType["_typeof"] = _typeof] = "_typeof";
		const _void = 98960;
		TokenType[TokenType["_void"] = _void] = "_void";
		const _delete = 99984;
		TokenType[TokenType["_delete"] = _delete] = "_delete";
		const _async = 100880;
		TokenType[TokenType["_async"] = _async] = "_async";
		const _get = 101904;
		TokenType[TokenType["_get"] = _get] = "_get";
		const _set = 102928;
		TokenType[TokenType["_set"] = _set] = "_set";
		const _declare = 103952;
		TokenType[TokenType["_declare"] = _declare] = "_declare";
		const _readonly = 104976;
		TokenType[TokenType["_readonly"] = _readonly] = "_readonly";
		const _abstract = 106e3;
		TokenType[TokenType["_abstract"] = _abstract] = "_abstract";
		const _static = 107024;
		TokenType[TokenType["_static"] = _static] = "_static";
		const _public = 107536;
		TokenType[TokenType["_public"] = _public] = "_public";
		const _private = 108560;
		TokenType[TokenType["_private"] = _private] = "_private";
		const _protected = 109584;
		TokenType[TokenType["_protected"] = _protected] = "_protected";
		const _override = 110608;
		TokenType[TokenType["_override"] = _override] = "_override";
		const _as = 112144;
		TokenType[TokenType["_as"] = _as] = "_as";
		const _enum = 113168;
		TokenType[TokenType["_enum"] = _enum] = "_enum";
		const _type = 114192;
		TokenType[TokenType["_type"] = _type] = "_type";
		const _implements = 115216;
		TokenType[TokenType["_implements"] = _implements] = "_implements";
	})(TokenType || (exports.TokenType = TokenType = {}));
	function formatTokenType(tokenType) {
		switch (tokenType) {
			case TokenType.num: return "num";
			case TokenType.bigint: return "bigint";
			case TokenType.decimal: return "decimal";
			case TokenType.regexp: return "regexp";
			case TokenType.string: return "string";
			case TokenType.name: return "name";
			case TokenType.eof: return "eof";
			case TokenType.bracketL: return "[";
			case TokenType.bracketR: return "]";
			case TokenType.braceL: return "{";
			case TokenType.braceBarL: return "{|";
			case TokenType.braceR: return "}";
			case TokenType.braceBarR: return "|}";
			case TokenType.parenL: return "(";
			case TokenType.parenR: return ")";
			case TokenType.comma: return ",";
			case TokenType.semi: return ";";
			case TokenType.colon: return ":";
			case TokenType.doubleColon: return "::";
			case TokenType.dot: return ".";
			case TokenType.question: return "?";
			case TokenType.questionDot: return "?.";
			case TokenType.arrow: return "=>";
			case TokenType.template: return "template";
			case TokenType.ellipsis: return "...";
			case TokenType.backQuote: return "`";
			case TokenType.dollarBraceL: return "${";
			case TokenType.at: return "@";
			case TokenType.hash: return "#";
			case TokenType.eq: return "=";
			case TokenType.assign: return "_=";
			case TokenType.preIncDec: return "++/--";
			case TokenType.postIncDec: return "++/--";
			case TokenType.bang: return "!";
			case TokenType.tilde: return "~";
			case TokenType.pipeline: return "|>";
			case TokenType.nullishCoalescing: return "??";
			case TokenType.logicalOR: return "||";
			case TokenType.logicalAND: return "&&";
			case TokenType.bitwiseOR: return "|";
			case TokenType.bitwiseXOR: return "^";
			case TokenType.bitwiseAND: return "&";
			case TokenType.equality: return "==/!=";
			case TokenType.lessThan: return "<";
			case TokenType.greaterThan: return ">";
			case TokenType.relationalOrEqual: return "<=/>=";
			case TokenType.bitShiftL: return "<<";
			case TokenType.bitShiftR: return ">>/>>>";
			case TokenType.plus: return "+";
			case TokenType.minus: return "-";
			case TokenType.modulo: return "%";
			case TokenType.star: return "*";
			case TokenType.slash: return "/";
			case TokenType.exponent: return "**";
			case TokenType.jsxName: return "jsxName";
			case TokenType.jsxText: return "jsxText";
			case TokenType.jsxEmptyText: return "jsxEmptyText";
			case TokenType.jsxTagStart: return "jsxTagStart";
			case TokenType.jsxTagEnd: return "jsxTagEnd";
			case TokenType.typeParameterStart: return "typeParameterStart";
			case TokenType.nonNullAssertion: return "nonNullAssertion";
			case TokenType._break: return "break";
			case TokenType._case: return "case";
			case TokenType._catch: return "catch";
			case TokenType._continue: return "continue";
			case TokenType._debugger: return "debugger";
			case TokenType._default: return "default";
			case TokenType._do: return "do";
			case TokenType._else: return "else";
			case TokenType._finally: return "finally";
			case TokenType._for: return "for";
			case TokenType._function: return "function";
			case TokenType._if: return "if";
			case TokenType._return: return "return";
			case TokenType._switch: return "switch";
			case TokenType._throw: return "throw";
			case TokenType._try: return "try";
			case TokenType._var: return "var";
			case TokenType._let: return "let";
			case TokenType._const: return "const";
			case TokenType._while: return "while";
			case TokenType._with: return "with";
			case TokenType._new: return "new";
			case TokenType._this: return "this";
			case TokenType._super: return "super";
			case TokenType._class: return "class";
			case TokenType._extends: return "extends";
			case TokenType._export: return "export";
			case TokenType._import: return "import";
			case TokenType._yield: return "yield";
			case TokenType._null: return "null";
			case TokenType._true: return "true";
			case TokenType._false: return "false";
			case TokenType._in: return "in";
			case TokenType._instanceof: return "instanceof";
			case TokenType._typeof: return "typeof";
			case TokenType._void: return "void";
			case TokenType._delete: return "delete";
			case TokenType._async: return "async";
			case TokenType._get: return "get";
			case TokenType._set: return "set";
			case TokenType._declare: return "declare";
			case TokenType._readonly: return "readonly";
			case TokenType._abstract: return "abstract";
			case TokenType._static: return "static";
			case TokenType._public: return "public";
			case TokenType._private: return "private";
			case TokenType._protected: return "protected";
			case TokenType._override: return "override";
			case TokenType._as: return "as";
			case TokenType._enum: return "enum";
			case TokenType._type: return "type";
			case TokenType._implements: return "implements";
			default: return "";
		}
	}
	exports.formatTokenType = formatTokenType;
}));
var require_state = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var _keywords = require_keywords();
	var _types = require_types$2();
	var Scope = class {
		constructor(startTokenIndex, endTokenIndex, isFunctionScope) {
			this.startTokenIndex = startTokenIndex;
			this.endTokenIndex = endTokenIndex;
			this.isFunctionScope = isFunctionScope;
		}
	};
	exports.Scope = Scope;
	var StateSnapshot = class {
		constructor(potentialArrowAt, noAnonFunctionType, inDisallowConditionalTypesContext, tokensLength, scopesLength, pos, type, contextualKeyword, start, end, isType, scopeDepth, error) {
			this.potentialArrowAt = potentialArrowAt;
			this.noAnonFunctionType = noAnonFunctionType;
			this.inDisallowConditionalTypesContext = inDisallowConditionalTypesContext;
			this.tokensLength = tokensLength;
			this.scopesLength = scopesLength;
			this.pos = pos;
			this.type = type;
			this.contextualKeyword = contextualKeyword;
			this.start = start;
			this.end = end;
			this.isType = isType;
			this.scopeDepth = scopeDepth;
			this.error = error;
		}
	};
	exports.StateSnapshot = StateSnapshot;
	exports.default = class State {
		constructor() {
			State.prototype.__init.call(this);
			State.prototype.__init2.call(this);
			State.prototype.__init3.call(this);
			State.prototype.__init4.call(this);
			State.prototype.__init5.call(this);
			State.prototype.__init6.call(this);
			State.prototype.__init7.call(this);
			State.prototype.__init8.call(this);
			State.prototype.__init9.call(this);
			State.prototype.__init10.call(this);
			State.prototype.__init11.call(this);
			State.prototype.__init12.call(this);
			State.prototype.__init13.call(this);
		}
		__init() {
			this.potentialArrowAt = -1;
		}
		__init2() {
			this.noAnonFunctionType = false;
		}
		__init3() {
			this.inDisallowConditionalTypesContext = false;
		}
		__init4() {
			this.tokens = [];
		}
		__init5() {
			this.scopes = [];
		}
		__init6() {
			this.pos = 0;
		}
		__init7() {
			this.type = _types.TokenType.eof;
		}
		__init8() {
			this.contextualKeyword = _keywords.ContextualKeyword.NONE;
		}
		__init9() {
			this.start = 0;
		}
		__init10() {
			this.end = 0;
		}
		__init11() {
			this.isType = false;
		}
		__init12() {
			this.scopeDepth = 0;
		}
		__init13() {
			this.error = null;
		}
		snapshot() {
			return new StateSnapshot(this.potentialArrowAt, this.noAnonFunctionType, this.inDisallowConditionalTypesContext, this.tokens.length, this.scopes.length, this.pos, this.type, this.contextualKeyword, this.start, this.end, this.isType, this.scopeDepth, this.error);
		}
		restoreFromSnapshot(snapshot) {
			this.potentialArrowAt = snapshot.potentialArrowAt;
			this.noAnonFunctionType = snapshot.noAnonFunctionType;
			this.inDisallowConditionalTypesContext = snapshot.inDisallowConditionalTypesContext;
			this.tokens.length = snapshot.tokensLength;
			this.scopes.length = snapshot.scopesLength;
			this.pos = snapshot.pos;
			this.type = snapshot.type;
			this.contextualKeyword = snapshot.contextualKeyword;
			this.start = snapshot.start;
			this.end = snapshot.end;
			this.isType = snapshot.isType;
			this.scopeDepth = snapshot.scopeDepth;
			this.error = snapshot.error;
		}
	};
}));
var require_charcodes = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var charCodes;
	(function(charCodes) {
		const backSpace = 8;
		charCodes[charCodes["backSpace"] = backSpace] = "backSpace";
		const lineFeed = 10;
		charCodes[charCodes["lineFeed"] = lineFeed] = "lineFeed";
		const tab = 9;
		charCodes[charCodes["tab"] = tab] = "tab";
		const carriageReturn = 13;
		charCodes[charCodes["carriageReturn"] = carriageReturn] = "carriageReturn";
		const shiftOut = 14;
		charCodes[charCodes["shiftOut"] = shiftOut] = "shiftOut";
		const space = 32;
		charCodes[charCodes["space"] = space] = "space";
		const exclamationMark = 33;
		charCodes[charCodes["exclamationMark"] = exclamationMark] = "exclamationMark";
		const quotationMark = 34;
		charCodes[charCodes["quotationMark"] = quotationMark] = "quotationMark";
		const numberSign = 35;
		charCodes[charCodes["numberSign"] = numberSign] = "numberSign";
		const dollarSign = 36;
		charCodes[charCodes["dollarSign"] = dollarSign] = "dollarSign";
		const percentSign = 37;
		charCodes[charCodes["percentSign"] = percentSign] = "percentSign";
		const ampersand = 38;
		charCodes[charCodes["ampersand"] = ampersand] = "ampersand";
		const apostrophe = 39;
		charCodes[charCodes["apostrophe"] = apostrophe] = "apostrophe";
		const leftParenthesis = 40;
		charCodes[charCodes["leftParenthesis"] = leftParenthesis] = "leftParenthesis";
		const rightParenthesis = 41;
		charCodes[charCodes["rightParenthesis"] = rightParenthesis] = "rightParenthesis";
		const asterisk = 42;
		charCodes[charCodes["asterisk"] = asterisk] = "asterisk";
		const plusSign = 43;
		charCodes[charCodes["plusSign"] = plusSign] = "plusSign";
		const comma = 44;
		charCodes[charCodes["comma"] = comma] = "comma";
		const dash = 45;
		charCodes[charCodes["dash"] = dash] = "dash";
		const dot = 46;
		charCodes[charCodes["dot"] = dot] = "dot";
		const slash = 47;
		charCodes[charCodes["slash"] = slash] = "slash";
		const digit0 = 48;
		charCodes[charCodes["digit0"] = digit0] = "digit0";
		const digit1 = 49;
		charCodes[charCodes["digit1"] = digit1] = "digit1";
		const digit2 = 50;
		charCodes[charCodes["digit2"] = digit2] = "digit2";
		const digit3 = 51;
		charCodes[charCodes["digit3"] = digit3] = "digit3";
		const digit4 = 52;
		charCodes[charCodes["digit4"] = digit4] = "digit4";
		const digit5 = 53;
		charCodes[charCodes["digit5"] = digit5] = "digit5";
		const digit6 = 54;
		charCodes[charCodes["digit6"] = digit6] = "digit6";
		const digit7 = 55;
		charCodes[charCodes["digit7"] = digit7] = "digit7";
		const digit8 = 56;
		charCodes[charCodes["digit8"] = digit8] = "digit8";
		const digit9 = 57;
		charCodes[charCodes["digit9"] = digit9] = "digit9";
		const colon = 58;
		charCodes[charCodes["colon"] = colon] = "colon";
		const semicolon = 59;
		charCodes[charCodes["semicolon"] = semicolon] = "semicolon";
		const lessThan = 60;
		charCodes[charCodes["lessThan"] = lessThan] = "lessThan";
		const equalsTo = 61;
		charCodes[charCodes["equalsTo"] = equalsTo] = "equalsTo";
		const greaterThan = 62;
		charCodes[charCodes["greaterThan"] = greaterThan] = "greaterThan";
		const questionMark = 63;
		charCodes[charCodes["questionMark"] = questionMark] = "questionMark";
		const atSign = 64;
		charCodes[charCodes["atSign"] = atSign] = "atSign";
		const uppercaseA = 65;
		charCodes[charCodes["uppercaseA"] = uppercaseA] = "uppercaseA";
		const uppercaseB = 66;
		charCodes[charCodes["uppercaseB"] = uppercaseB] = "uppercaseB";
		const uppercaseC = 67;
		charCodes[charCodes["uppercaseC"] = uppercaseC] = "uppercaseC";
		const uppercaseD = 68;
		charCodes[charCodes["uppercaseD"] = uppercaseD] = "uppercaseD";
		const uppercaseE = 69;
		charCodes[charCodes["uppercaseE"] = uppercaseE] = "uppercaseE";
		const uppercaseF = 70;
		charCodes[charCodes["uppercaseF"] = uppercaseF] = "uppercaseF";
		const uppercaseG = 71;
		charCodes[charCodes["uppercaseG"] = uppercaseG] = "uppercaseG";
		const uppercaseH = 72;
		charCodes[charCodes["uppercaseH"] = uppercaseH] = "uppercaseH";
		const uppercaseI = 73;
		charCodes[charCodes["uppercaseI"] = uppercaseI] = "uppercaseI";
		const uppercaseJ = 74;
		charCodes[charCodes["uppercaseJ"] = uppercaseJ] = "uppercaseJ";
		const uppercaseK = 75;
		charCodes[charCodes["uppercaseK"] = uppercaseK] = "uppercaseK";
		const uppercaseL = 76;
		charCodes[charCodes["uppercaseL"] = uppercaseL] = "uppercaseL";
		const uppercaseM = 77;
		charCodes[charCodes["uppercaseM"] = uppercaseM] = "uppercaseM";
		const uppercaseN = 78;
		charCodes[charCodes["uppercaseN"] = uppercaseN] = "uppercaseN";
		const uppercaseO = 79;
		charCodes[charCodes["uppercaseO"] = uppercaseO] = "uppercaseO";
		const uppercaseP = 80;
		charCodes[charCodes["uppercaseP"] = uppercaseP] = "uppercaseP";
		const uppercaseQ = 81;
		charCodes[charCodes["uppercaseQ"] = uppercaseQ] = "uppercaseQ";
		const uppercaseR = 82;
		charCodes[charCodes["uppercaseR"] = uppercaseR] = "uppercaseR";
		const uppercaseS = 83;
		charCodes[charCodes["uppercaseS"] = uppercaseS] = "uppercaseS";
		const uppercaseT = 84;
		charCodes[charCodes["uppercaseT"] = uppercaseT] = "uppercaseT";
		const uppercaseU = 85;
		charCodes[charCodes["uppercaseU"] = uppercaseU] = "uppercaseU";
		const uppercaseV = 86;
		charCodes[charCodes["uppercaseV"] = uppercaseV] = "uppercaseV";
		const uppercaseW = 87;
		charCodes[charCodes["uppercaseW"] = uppercaseW] = "uppercaseW";
		const uppercaseX = 88;
		charCodes[charCodes["uppercaseX"] = uppercaseX] = "uppercaseX";
		const uppercaseY = 89;
		charCodes[charCodes["uppercaseY"] = uppercaseY] = "uppercaseY";
		const uppercaseZ = 90;
		charCodes[charCodes["uppercaseZ"] = uppercaseZ] = "uppercaseZ";
		const leftSquareBracket = 91;
		charCodes[charCodes["leftSquareBracket"] = leftSquareBracket] = "leftSquareBracket";
		const backslash = 92;
		charCodes[charCodes["backslash"] = backslash] = "backslash";
		const rightSquareBracket = 93;
		charCodes[charCodes["rightSquareBracket"] = rightSquareBracket] = "rightSquareBracket";
		const caret = 94;
		charCodes[charCodes["caret"] = caret] = "caret";
		const underscore = 95;
		charCodes[charCodes["underscore"] = underscore] = "underscore";
		const graveAccent = 96;
		charCodes[charCodes["graveAccent"] = graveAccent] = "graveAccent";
		const lowercaseA = 97;
		charCodes[charCodes["lowercaseA"] = lowercaseA] = "lowercaseA";
		const lowercaseB = 98;
		charCodes[charCodes["lowercaseB"] = lowercaseB] = "lowercaseB";
		const lowercaseC = 99;
		charCodes[charCodes["lowercaseC"] = lowercaseC] = "lowercaseC";
		const lowercaseD = 100;
		charCodes[charCodes["lowercaseD"] = lowercaseD] = "lowercaseD";
		const lowercaseE = 101;
		charCodes[charCodes["lowercaseE"] = lowercaseE] = "lowercaseE";
		const lowercaseF = 102;
		charCodes[charCodes["lowercaseF"] = lowercaseF] = "lowercaseF";
		const lowercaseG = 103;
		charCodes[charCodes["lowercaseG"] = lowercaseG] = "lowercaseG";
		const lowercaseH = 104;
		charCodes[charCodes["lowercaseH"] = lowercaseH] = "lowercaseH";
		const lowercaseI = 105;
		charCodes[charCodes["lowercaseI"] = lowercaseI] = "lowercaseI";
		const lowercaseJ = 106;
		charCodes[charCodes["lowercaseJ"] = lowercaseJ] = "lowercaseJ";
		const lowercaseK = 107;
		charCodes[charCodes["lowercaseK"] = lowercaseK] = "lowercaseK";
		const lowercaseL = 108;
		charCodes[charCodes["lowercaseL"] = lowercaseL] = "lowercaseL";
		const lowercaseM = 109;
		charCodes[charCodes["lowercaseM"] = lowercaseM] = "lowercaseM";
		const lowercaseN = 110;
		charCodes[charCodes["lowercaseN"] = lowercaseN] = "lowercaseN";
		const lowercaseO = 111;
		charCodes[charCodes["lowercaseO"] = lowercaseO] = "lowercaseO";
		const lowercaseP = 112;
		charCodes[charCodes["lowercaseP"] = lowercaseP] = "lowercaseP";
		const lowercaseQ = 113;
		charCodes[charCodes["lowercaseQ"] = lowercaseQ] = "lowercaseQ";
		const lowercaseR = 114;
		charCodes[charCodes["lowercaseR"] = lowercaseR] = "lowercaseR";
		const lowercaseS = 115;
		charCodes[charCodes["lowercaseS"] = lowercaseS] = "lowercaseS";
		const lowercaseT = 116;
		charCodes[charCodes["lowercaseT"] = lowercaseT] = "lowercaseT";
		const lowercaseU = 117;
		charCodes[charCodes["lowercaseU"] = lowercaseU] = "lowercaseU";
		const lowercaseV = 118;
		charCodes[charCodes["lowercaseV"] = lowercaseV] = "lowercaseV";
		const lowercaseW = 119;
		charCodes[charCodes["lowercaseW"] = lowercaseW] = "lowercaseW";
		const lowercaseX = 120;
		charCodes[charCodes["lowercaseX"] = lowercaseX] = "lowercaseX";
		const lowercaseY = 121;
		charCodes[charCodes["lowercaseY"] = lowercaseY] = "lowercaseY";
		const lowercaseZ = 122;
		charCodes[charCodes["lowercaseZ"] = lowercaseZ] = "lowercaseZ";
		const leftCurlyBrace = 123;
		charCodes[charCodes["leftCurlyBrace"] = leftCurlyBrace] = "leftCurlyBrace";
		const verticalBar = 124;
		charCodes[charCodes["verticalBar"] = verticalBar] = "verticalBar";
		const rightCurlyBrace = 125;
		charCodes[charCodes["rightCurlyBrace"] = rightCurlyBrace] = "rightCurlyBrace";
		const tilde = 126;
		charCodes[charCodes["tilde"] = tilde] = "tilde";
		const nonBreakingSpace = 160;
		charCodes[charCodes["nonBreakingSpace"] = nonBreakingSpace] = "nonBreakingSpace";
		const oghamSpaceMark = 5760;
		charCodes[charCodes["oghamSpaceMark"] = oghamSpaceMark] = "oghamSpaceMark";
		const lineSeparator = 8232;
		charCodes[charCodes["lineSeparator"] = lineSeparator] = "lineSeparator";
		const paragraphSeparator = 8233;
		charCodes[charCodes["paragraphSeparator"] = paragraphSeparator] = "paragraphSeparator";
	})(charCodes || (exports.charCodes = charCodes = {}));
	function isDigit(code) {
		return code >= charCodes.digit0 && code <= charCodes.digit9 || code >= charCodes.lowercaseA && code <= charCodes.lowercaseF || code >= charCodes.uppercaseA && code <= charCodes.uppercaseF;
	}
	exports.isDigit = isDigit;
}));
var require_base = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	function _interopRequireDefault(obj) {
		return obj && obj.__esModule ? obj : { default: obj };
	}
	var _state2 = _interopRequireDefault(require_state());
	var _charcodes = require_charcodes();
	exports.isJSXEnabled;
	exports.isTypeScriptEnabled;
	exports.isFlowEnabled;
	exports.state;
	exports.input;
	exports.nextContextId;
	function getNextContextId() {
		return exports.nextContextId++;
	}
	exports.getNextContextId = getNextContextId;
	function augmentError(error) {
		if ("pos" in error) {
			const loc = locationForIndex(error.pos);
			error.message += ` (${loc.line}:${loc.column})`;
			error.loc = loc;
		}
		return error;
	}
	exports.augmentError = augmentError;
	var Loc = class {
		constructor(line, column) {
			this.line = line;
			this.column = column;
		}
	};
	exports.Loc = Loc;
	function locationForIndex(pos) {
		let line = 1;
		let column = 1;
		for (let i = 0; i < pos; i++) if (exports.input.charCodeAt(i) === _charcodes.charCodes.lineFeed) {
			line++;
			column = 1;
		} else column++;
		return new Loc(line, column);
	}
	exports.locationForIndex = locationForIndex;
	function initParser(inputCode, isJSXEnabledArg, isTypeScriptEnabledArg, isFlowEnabledArg) {
		exports.input = inputCode;
		exports.state = new _state2.default();
		exports.nextContextId = 1;
		exports.isJSXEnabled = isJSXEnabledArg;
		exports.isTypeScriptEnabled = isTypeScriptEnabledArg;
		exports.isFlowEnabled = isFlowEnabledArg;
	}
	exports.initParser = initParser;
}));
var require_util$1 = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var _index = require_tokenizer();
	var _types = require_types$2();
	var _charcodes = require_charcodes();
	var _base = require_base();
	function isContextual(contextualKeyword) {
		return _base.state.contextualKeyword === contextualKeyword;
	}
	exports.isContextual = isContextual;
	function isLookaheadContextual(contextualKeyword) {
		const l = _index.lookaheadTypeAndKeyword.call(void 0);
		return l.type === _types.TokenType.name && l.contextualKeyword === contextualKeyword;
	}
	exports.isLookaheadContextual = isLookaheadContextual;
	function eatContextual(contextualKeyword) {
		return _base.state.contextualKeyword === contextualKeyword && _index.eat.call(void 0, _types.TokenType.name);
	}
	exports.eatContextual = eatContextual;
	function expectContextual(contextualKeyword) {
		if (!eatContextual(contextualKeyword)) unexpected();
	}
	exports.expectContextual = expectContextual;
	function canInsertSemicolon() {
		return _index.match.call(void 0, _types.TokenType.eof) || _index.match.call(void 0, _types.TokenType.braceR) || hasPrecedingLineBreak();
	}
	exports.canInsertSemicolon = canInsertSemicolon;
	function hasPrecedingLineBreak() {
		const prevToken = _base.state.tokens[_base.state.tokens.length - 1];
		const lastTokEnd = prevToken ? prevToken.end : 0;
		for (let i = lastTokEnd; i < _base.state.start; i++) {
			const code = _base.input.charCodeAt(i);
			if (code === _charcodes.charCodes.lineFeed || code === _charcodes.charCodes.carriageReturn || code === 8232 || code === 8233) return true;
		}
		return false;
	}
	exports.hasPrecedingLineBreak = hasPrecedingLineBreak;
	function hasFollowingLineBreak() {
		const nextStart = _index.nextTokenStart.call(void 0);
		for (let i = _base.state.end; i < nextStart; i++) {
			const code = _base.input.charCodeAt(i);
			if (code === _charcodes.charCodes.lineFeed || code === _charcodes.charCodes.carriageReturn || code === 8232 || code === 8233) return true;
		}
		return false;
	}
	exports.hasFollowingLineBreak = hasFollowingLineBreak;
	function isLineTerminator() {
		return _index.eat.call(void 0, _types.TokenType.semi) || canInsertSemicolon();
	}
	exports.isLineTerminator = isLineTerminator;
	function semicolon() {
		if (!isLineTerminator()) unexpected("Unexpected token, expected \";\"");
	}
	exports.semicolon = semicolon;
	function expect(type) {
		if (!_index.eat.call(void 0, type)) unexpected(`Unexpected token, expected "${_types.formatTokenType.call(void 0, type)}"`);
	}
	exports.expect = expect;
	function unexpected(message = "Unexpected token", pos = _base.state.start) {
		if (_base.state.error) return;
		const err = new SyntaxError(message);
		err.pos = pos;
		_base.state.error = err;
		_base.state.pos = _base.input.length;
		_index.finishToken.call(void 0, _types.TokenType.eof);
	}
	exports.unexpected = unexpected;
}));
var require_whitespace = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var _charcodes = require_charcodes();
	exports.WHITESPACE_CHARS = [
		9,
		11,
		12,
		_charcodes.charCodes.space,
		_charcodes.charCodes.nonBreakingSpace,
		_charcodes.charCodes.oghamSpaceMark,
		8192,
		8193,
		8194,
		8195,
		8196,
		8197,
		8198,
		8199,
		8200,
		8201,
		8202,
		8239,
		8287,
		12288,
		65279
	];
	exports.skipWhiteSpace = /(?:\s|\/\/.*|\/\*[^]*?\*\/)*/g;
	exports.IS_WHITESPACE = new Uint8Array(65536);
	for (const char of exports.WHITESPACE_CHARS) exports.IS_WHITESPACE[char] = 1;
}));
var require_identifier = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var _charcodes = require_charcodes();
	var _whitespace = require_whitespace();
	function computeIsIdentifierChar(code) {
		if (code < 48) return code === 36;
		if (code < 58) return true;
		if (code < 65) return false;
		if (code < 91) return true;
		if (code < 97) return code === 95;
		if (code < 123) return true;
		if (code < 128) return false;
		throw new Error("Should not be called with non-ASCII char code.");
	}
	exports.IS_IDENTIFIER_CHAR = new Uint8Array(65536);
	for (let i = 0; i < 128; i++) exports.IS_IDENTIFIER_CHAR[i] = computeIsIdentifierChar(i) ? 1 : 0;
	for (let i = 128; i < 65536; i++) exports.IS_IDENTIFIER_CHAR[i] = 1;
	for (const whitespaceChar of _whitespace.WHITESPACE_CHARS) exports.IS_IDENTIFIER_CHAR[whitespaceChar] = 0;
	exports.IS_IDENTIFIER_CHAR[8232] = 0;
	exports.IS_IDENTIFIER_CHAR[8233] = 0;
	exports.IS_IDENTIFIER_START = exports.IS_IDENTIFIER_CHAR.slice();
	for (let numChar = _charcodes.charCodes.digit0; numChar <= _charcodes.charCodes.digit9; numChar++) exports.IS_IDENTIFIER_START[numChar] = 0;
}));
var require_readWordTree = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var _keywords = require_keywords();
	var _types = require_types$2();
	exports.READ_WORD_TREE = new Int32Array([
		-1,
		27,
		783,
		918,
		1755,
		2376,
		2862,
		3483,
		-1,
		3699,
		-1,
		4617,
		4752,
		4833,
		5130,
		5508,
		5940,
		-1,
		6480,
		6939,
		7749,
		8181,
		8451,
		8613,
		-1,
		8829,
		-1,
		-1,
		-1,
		54,
		243,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		432,
		-1,
		-1,
		-1,
		675,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		81,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		108,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		135,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		162,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		189,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		216,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		_keywords.ContextualKeyword._abstract << 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		270,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		297,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		324,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		351,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		378,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		405,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		_keywords.ContextualKeyword._accessor << 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		_keywords.ContextualKeyword._as << 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		459,
		-1,
		-1,
		-1,
		-1,
		-1,
		594,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		486,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		513,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		540,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		_keywords.ContextualKeyword._assert << 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		567,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		_keywords.ContextualKeyword._asserts << 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		621,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		648,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		_keywords.ContextualKeyword._async << 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		702,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		729,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		756,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		_keywords.ContextualKeyword._await << 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		810,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		837,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		864,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		891,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		(_types.TokenType._break << 1) + 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		945,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		1107,
		-1,
		-1,
		-1,
		1242,
		-1,
		-1,
		1350,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		972,
		1026,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		999,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		(_types.TokenType._case << 1) + 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		1053,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		1080,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		(_types.TokenType._catch << 1) + 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		1134,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		1161,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		1188,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		1215,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		_keywords.ContextualKeyword._checks << 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		1269,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		1296,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		1323,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		(_types.TokenType._class << 1) + 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		1377,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		1404,
		1620,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		1431,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		(_types.TokenType._const << 1) + 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		1458,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		1485,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		1512,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		1539,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		1566,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		1593,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		_keywords.ContextualKeyword._constructor << 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		1647,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		1674,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		1701,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		1728,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		(_types.TokenType._continue << 1) + 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		1782,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		2349,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		1809,
		1971,
		-1,
		-1,
		2106,
		-1,
		-1,
		-1,
		-1,
		-1,
		2241,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		1836,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		1863,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		1890,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		1917,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		1944,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		(_types.TokenType._debugger << 1) + 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		1998,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		2025,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		2052,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		2079,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		_keywords.ContextualKeyword._declare << 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		2133,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		2160,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		2187,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		2214,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		(_types.TokenType._default << 1) + 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		2268,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		2295,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		2322,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		(_types.TokenType._delete << 1) + 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		(_types.TokenType._do << 1) + 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		2403,
		-1,
		2484,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		2565,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		2430,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		2457,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		(_types.TokenType._else << 1) + 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		2511,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		2538,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		_keywords.ContextualKeyword._enum << 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		2592,
		-1,
		-1,
		-1,
		2727,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		2619,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		2646,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		2673,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		(_types.TokenType._export << 1) + 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		2700,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		_keywords.ContextualKeyword._exports << 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		2754,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		2781,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		2808,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		2835,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		(_types.TokenType._extends << 1) + 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		2889,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		2997,
		-1,
		-1,
		-1,
		-1,
		-1,
		3159,
		-1,
		-1,
		3213,
		-1,
		-1,
		3294,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		2916,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		2943,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		2970,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		(_types.TokenType._false << 1) + 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		3024,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		3051,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		3078,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		3105,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		3132,
		-1,
		(_types.TokenType._finally << 1) + 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		3186,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		(_types.TokenType._for << 1) + 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		3240,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		3267,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		_keywords.ContextualKeyword._from << 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		3321,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		3348,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		3375,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		3402,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		3429,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		3456,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		(_types.TokenType._function << 1) + 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		3510,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		3564,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		3537,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		_keywords.ContextualKeyword._get << 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		3591,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		3618,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		3645,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		3672,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		_keywords.ContextualKeyword._global << 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		3726,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		3753,
		4077,
		-1,
		-1,
		-1,
		-1,
		4590,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		(_types.TokenType._if << 1) + 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		3780,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		3807,
		-1,
		-1,
		3996,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		3834,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		3861,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		3888,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		3915,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		3942,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		3969,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		_keywords.ContextualKeyword._implements << 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		4023,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		4050,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		(_types.TokenType._import << 1) + 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		(_types.TokenType._in << 1) + 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		4104,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		4185,
		4401,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		4131,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		4158,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		_keywords.ContextualKeyword._infer << 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		4212,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		4239,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		4266,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		4293,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		4320,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		4347,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		4374,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		(_types.TokenType._instanceof << 1) + 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		4428,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		4455,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		4482,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		4509,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		4536,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		4563,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		_keywords.ContextualKeyword._interface << 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		_keywords.ContextualKeyword._is << 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		4644,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		4671,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		4698,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		4725,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		_keywords.ContextualKeyword._keyof << 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		4779,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		4806,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		(_types.TokenType._let << 1) + 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		4860,
		-1,
		-1,
		-1,
		-1,
		-1,
		4995,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		4887,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		4914,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		4941,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		4968,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		_keywords.ContextualKeyword._mixins << 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		5022,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		5049,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		5076,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		5103,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		_keywords.ContextualKeyword._module << 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		5157,
		-1,
		-1,
		-1,
		5373,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		5427,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		5184,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		5211,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		5238,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		5265,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		5292,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		5319,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		5346,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		_keywords.ContextualKeyword._namespace << 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		5400,
		-1,
		-1,
		-1,
		(_types.TokenType._new << 1) + 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		5454,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		5481,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		(_types.TokenType._null << 1) + 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		5535,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		5562,
		-1,
		-1,
		-1,
		-1,
		5697,
		5751,
		-1,
		-1,
		-1,
		-1,
		_keywords.ContextualKeyword._of << 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		5589,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		5616,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		5643,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		5670,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		_keywords.ContextualKeyword._opaque << 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		5724,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		_keywords.ContextualKeyword._out << 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		5778,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		5805,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		5832,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		5859,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		5886,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		5913,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		_keywords.ContextualKeyword._override << 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		5967,
		-1,
		-1,
		6345,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		5994,
		-1,
		-1,
		-1,
		-1,
		-1,
		6129,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		6021,
		-1,
		-1,
		-1,
		-1,
		-1,
		6048,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		6075,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		6102,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		_keywords.ContextualKeyword._private << 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		6156,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		6183,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		6318,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		6210,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		6237,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		6264,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		6291,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		_keywords.ContextualKeyword._protected << 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		_keywords.ContextualKeyword._proto << 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		6372,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		6399,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		6426,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		6453,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		_keywords.ContextualKeyword._public << 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		6507,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		6534,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		6696,
		-1,
		-1,
		6831,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		6561,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		6588,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		6615,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		6642,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		6669,
		-1,
		_keywords.ContextualKeyword._readonly << 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		6723,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		6750,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		6777,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		6804,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		_keywords.ContextualKeyword._require << 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		6858,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		6885,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		6912,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		(_types.TokenType._return << 1) + 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		6966,
		-1,
		-1,
		-1,
		7182,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		7236,
		7371,
		-1,
		7479,
		-1,
		7614,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		6993,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		7020,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		7047,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		7074,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		7101,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		7128,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		7155,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		_keywords.ContextualKeyword._satisfies << 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		7209,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		_keywords.ContextualKeyword._set << 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		7263,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		7290,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		7317,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		7344,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		_keywords.ContextualKeyword._static << 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		7398,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		7425,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		7452,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		(_types.TokenType._super << 1) + 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		7506,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		7533,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		7560,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		7587,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		(_types.TokenType._switch << 1) + 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		7641,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		7668,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		7695,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		7722,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		_keywords.ContextualKeyword._symbol << 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		7776,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		7938,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		8046,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		7803,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		7857,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		7830,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		(_types.TokenType._this << 1) + 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		7884,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		7911,
		-1,
		-1,
		-1,
		(_types.TokenType._throw << 1) + 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		7965,
		-1,
		-1,
		-1,
		8019,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		7992,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		(_types.TokenType._true << 1) + 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		(_types.TokenType._try << 1) + 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		8073,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		8100,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		_keywords.ContextualKeyword._type << 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		8127,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		8154,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		(_types.TokenType._typeof << 1) + 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		8208,
		-1,
		-1,
		-1,
		-1,
		8343,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		8235,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		8262,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		8289,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		8316,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		_keywords.ContextualKeyword._unique << 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		8370,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		8397,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		8424,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		_keywords.ContextualKeyword._using << 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		8478,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		8532,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		8505,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		(_types.TokenType._var << 1) + 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		8559,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		8586,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		(_types.TokenType._void << 1) + 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		8640,
		8748,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		8667,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		8694,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		8721,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		(_types.TokenType._while << 1) + 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		8775,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		8802,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		(_types.TokenType._with << 1) + 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		8856,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		8883,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		8910,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		8937,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		(_types.TokenType._yield << 1) + 1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1,
		-1
	]);
}));
var require_readWord = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var _base = require_base();
	var _charcodes = require_charcodes();
	var _identifier = require_identifier();
	var _index = require_tokenizer();
	var _readWordTree = require_readWordTree();
	var _types = require_types$2();
	function readWord() {
		let treePos = 0;
		let code = 0;
		let pos = _base.state.pos;
		while (pos < _base.input.length) {
			code = _base.input.charCodeAt(pos);
			if (code < _charcodes.charCodes.lowercaseA || code > _charcodes.charCodes.lowercaseZ) break;
			const next = _readWordTree.READ_WORD_TREE[treePos + (code - _charcodes.charCodes.lowercaseA) + 1];
			if (next === -1) break;
			else {
				treePos = next;
				pos++;
			}
		}
		const keywordValue = _readWordTree.READ_WORD_TREE[treePos];
		if (keywordValue > -1 && !_identifier.IS_IDENTIFIER_CHAR[code]) {
			_base.state.pos = pos;
			if (keywordValue & 1) _index.finishToken.call(void 0, keywordValue >>> 1);
			else _index.finishToken.call(void 0, _types.TokenType.name, keywordValue >>> 1);
			return;
		}
		while (pos < _base.input.length) {
			const ch = _base.input.charCodeAt(pos);
			if (_identifier.IS_IDENTIFIER_CHAR[ch]) pos++;
			else if (ch === _charcodes.charCodes.backslash) {
				pos += 2;
				if (_base.input.charCodeAt(pos) === _charcodes.charCodes.leftCurlyBrace) {
					while (pos < _base.input.length && _base.input.charCodeAt(pos) !== _charcodes.charCodes.rightCurlyBrace) pos++;
					pos++;
				}
			} else if (ch === _charcodes.charCodes.atSign && _base.input.charCodeAt(pos + 1) === _charcodes.charCodes.atSign) pos += 2;
			else break;
		}
		_base.state.pos = pos;
		_index.finishToken.call(void 0, _types.TokenType.name);
	}
	exports.default = readWord;
}));
var require_tokenizer = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	function _interopRequireDefault(obj) {
		return obj && obj.__esModule ? obj : { default: obj };
	}
	var _base = require_base();
	var _util = require_util$1();
	var _charcodes = require_charcodes();
	var _identifier = require_identifier();
	var _whitespace = require_whitespace();
	var _keywords = require_keywords();
	var _readWord2 = _interopRequireDefault(require_readWord());
	var _types = require_types$2();
	var IdentifierRole;
	(function(IdentifierRole) {
		const Access = 0;
		IdentifierRole[IdentifierRole["Access"] = Access] = "Access";
		const ExportAccess = 1;
		IdentifierRole[IdentifierRole["ExportAccess"] = ExportAccess] = "ExportAccess";
		const TopLevelDeclaration = 2;
		IdentifierRole[IdentifierRole["TopLevelDeclaration"] = TopLevelDeclaration] = "TopLevelDeclaration";
		const FunctionScopedDeclaration = 3;
		IdentifierRole[IdentifierRole["FunctionScopedDeclaration"] = FunctionScopedDeclaration] = "FunctionScopedDeclaration";
		const BlockScopedDeclaration = 4;
		IdentifierRole[IdentifierRole["BlockScopedDeclaration"] = BlockScopedDeclaration] = "BlockScopedDeclaration";
		const ObjectShorthandTopLevelDeclaration = 5;
		IdentifierRole[IdentifierRole["ObjectShorthandTopLevelDeclaration"] = ObjectShorthandTopLevelDeclaration] = "ObjectShorthandTopLevelDeclaration";
		const ObjectShorthandFunctionScopedDeclaration = 6;
		IdentifierRole[IdentifierRole["ObjectShorthandFunctionScopedDeclaration"] = ObjectShorthandFunctionScopedDeclaration] = "ObjectShorthandFunctionScopedDeclaration";
		const ObjectShorthandBlockScopedDeclaration = 7;
		IdentifierRole[IdentifierRole["ObjectShorthandBlockScopedDeclaration"] = ObjectShorthandBlockScopedDeclaration] = "ObjectShorthandBlockScopedDeclaration";
		const ObjectShorthand = 8;
		IdentifierRole[IdentifierRole["ObjectShorthand"] = ObjectShorthand] = "ObjectShorthand";
		const ImportDeclaration = 9;
		IdentifierRole[IdentifierRole["ImportDeclaration"] = ImportDeclaration] = "ImportDeclaration";
		const ObjectKey = 10;
		IdentifierRole[IdentifierRole["ObjectKey"] = ObjectKey] = "ObjectKey";
		const ImportAccess = 11;
		IdentifierRole[IdentifierRole["ImportAccess"] = ImportAccess] = "ImportAccess";
	})(IdentifierRole || (exports.IdentifierRole = IdentifierRole = {}));
	var JSXRole;
	(function(JSXRole) {
		const NoChildren = 0;
		JSXRole[JSXRole["NoChildren"] = NoChildren] = "NoChildren";
		const OneChild = 1;
		JSXRole[JSXRole["OneChild"] = OneChild] = "OneChild";
		const StaticChildren = 2;
		JSXRole[JSXRole["StaticChildren"] = StaticChildren] = "StaticChildren";
		const KeyAfterPropSpread = 3;
		JSXRole[JSXRole["KeyAfterPropSpread"] = KeyAfterPropSpread] = "KeyAfterPropSpread";
	})(JSXRole || (exports.JSXRole = JSXRole = {}));
	function isDeclaration(token) {
		const role = token.identifierRole;
		return role === IdentifierRole.TopLevelDeclaration || role === IdentifierRole.FunctionScopedDeclaration || role === IdentifierRole.BlockScopedDeclaration || role === IdentifierRole.ObjectShorthandTopLevelDeclaration || role === IdentifierRole.ObjectShorthandFunctionScopedDeclaration || role === IdentifierRole.ObjectShorthandBlockScopedDeclaration;
	}
	exports.isDeclaration = isDeclaration;
	function isNonTopLevelDeclaration(token) {
		const role = token.identifierRole;
		return role === IdentifierRole.FunctionScopedDeclaration || role === IdentifierRole.BlockScopedDeclaration || role === IdentifierRole.ObjectShorthandFunctionScopedDeclaration || role === IdentifierRole.ObjectShorthandBlockScopedDeclaration;
	}
	exports.isNonTopLevelDeclaration = isNonTopLevelDeclaration;
	function isTopLevelDeclaration(token) {
		const role = token.identifierRole;
		return role === IdentifierRole.TopLevelDeclaration || role === IdentifierRole.ObjectShorthandTopLevelDeclaration || role === IdentifierRole.ImportDeclaration;
	}
	exports.isTopLevelDeclaration = isTopLevelDeclaration;
	function isBlockScopedDeclaration(token) {
		const role = token.identifierRole;
		return role === IdentifierRole.TopLevelDeclaration || role === IdentifierRole.BlockScopedDeclaration || role === IdentifierRole.ObjectShorthandTopLevelDeclaration || role === IdentifierRole.ObjectShorthandBlockScopedDeclaration;
	}
	exports.isBlockScopedDeclaration = isBlockScopedDeclaration;
	function isFunctionScopedDeclaration(token) {
		const role = token.identifierRole;
		return role === IdentifierRole.FunctionScopedDeclaration || role === IdentifierRole.ObjectShorthandFunctionScopedDeclaration;
	}
	exports.isFunctionScopedDeclaration = isFunctionScopedDeclaration;
	function isObjectShorthandDeclaration(token) {
		return token.identifierRole === IdentifierRole.ObjectShorthandTopLevelDeclaration || token.identifierRole === IdentifierRole.ObjectShorthandBlockScopedDeclaration || token.identifierRole === IdentifierRole.ObjectShorthandFunctionScopedDeclaration;
	}
	exports.isObjectShorthandDeclaration = isObjectShorthandDeclaration;
	var Token = class {
		constructor() {
			this.type = _base.state.type;
			this.contextualKeyword = _base.state.contextualKeyword;
			this.start = _base.state.start;
			this.end = _base.state.end;
			this.scopeDepth = _base.state.scopeDepth;
			this.isType = _base.state.isType;
			this.identifierRole = null;
			this.jsxRole = null;
			this.shadowsGlobal = false;
			this.isAsyncOperation = false;
			this.contextId = null;
			this.rhsEndIndex = null;
			this.isExpression = false;
			this.numNullishCoalesceStarts = 0;
			this.numNullishCoalesceEnds = 0;
			this.isOptionalChainStart = false;
			this.isOptionalChainEnd = false;
			this.subscriptStartIndex = null;
			this.nullishStartIndex = null;
		}
	};
	exports.Token = Token;
	function next() {
		_base.state.tokens.push(new Token());
		nextToken();
	}
	exports.next = next;
	function nextTemplateToken() {
		_base.state.tokens.push(new Token());
		_base.state.start = _base.state.pos;
		readTmplToken();
	}
	exports.nextTemplateToken = nextTemplateToken;
	function retokenizeSlashAsRegex() {
		if (_base.state.type === _types.TokenType.assign) --_base.state.pos;
		readRegexp();
	}
	exports.retokenizeSlashAsRegex = retokenizeSlashAsRegex;
	function pushTypeContext(existingTokensInType) {
		for (let i = _base.state.tokens.length - existingTokensInType; i < _base.state.tokens.length; i++) _base.state.tokens[i].isType = true;
		const oldIsType = _base.state.isType;
		_base.state.isType = true;
		return oldIsType;
	}
	exports.pushTypeContext = pushTypeContext;
	function popTypeContext(oldIsType) {
		_base.state.isType = oldIsType;
	}
	exports.popTypeContext = popTypeContext;
	function eat(type) {
		if (match(type)) {
			next();
			return true;
		} else return false;
	}
	exports.eat = eat;
	function eatTypeToken(tokenType) {
		const oldIsType = _base.state.isType;
		_base.state.isType = true;
		eat(tokenType);
		_base.state.isType = oldIsType;
	}
	exports.eatTypeToken = eatTypeToken;
	function match(type) {
		return _base.state.type === type;
	}
	exports.match = match;
	function lookaheadType() {
		const snapshot = _base.state.snapshot();
		next();
		const type = _base.state.type;
		_base.state.restoreFromSnapshot(snapshot);
		return type;
	}
	exports.lookaheadType = lookaheadType;
	var TypeAndKeyword = class {
		constructor(type, contextualKeyword) {
			this.type = type;
			this.contextualKeyword = contextualKeyword;
		}
	};
	exports.TypeAndKeyword = TypeAndKeyword;
	function lookaheadTypeAndKeyword() {
		const snapshot = _base.state.snapshot();
		next();
		const type = _base.state.type;
		const contextualKeyword = _base.state.contextualKeyword;
		_base.state.restoreFromSnapshot(snapshot);
		return new TypeAndKeyword(type, contextualKeyword);
	}
	exports.lookaheadTypeAndKeyword = lookaheadTypeAndKeyword;
	function nextTokenStart() {
		return nextTokenStartSince(_base.state.pos);
	}
	exports.nextTokenStart = nextTokenStart;
	function nextTokenStartSince(pos) {
		_whitespace.skipWhiteSpace.lastIndex = pos;
		return pos + _whitespace.skipWhiteSpace.exec(_base.input)[0].length;
	}
	exports.nextTokenStartSince = nextTokenStartSince;
	function lookaheadCharCode() {
		return _base.input.charCodeAt(nextTokenStart());
	}
	exports.lookaheadCharCode = lookaheadCharCode;
	function nextToken() {
		skipSpace();
		_base.state.start = _base.state.pos;
		if (_base.state.pos >= _base.input.length) {
			const tokens = _base.state.tokens;
			if (tokens.length >= 2 && tokens[tokens.length - 1].start >= _base.input.length && tokens[tokens.length - 2].start >= _base.input.length) _util.unexpected.call(void 0, "Unexpectedly reached the end of input.");
			finishToken(_types.TokenType.eof);
			return;
		}
		readToken(_base.input.charCodeAt(_base.state.pos));
	}
	exports.nextToken = nextToken;
	function readToken(code) {
		if (_identifier.IS_IDENTIFIER_START[code] || code === _charcodes.charCodes.backslash || code === _charcodes.charCodes.atSign && _base.input.charCodeAt(_base.state.pos + 1) === _charcodes.charCodes.atSign) _readWord2.default.call(void 0);
		else getTokenFromCode(code);
	}
	function skipBlockComment() {
		while (_base.input.charCodeAt(_base.state.pos) !== _charcodes.charCodes.asterisk || _base.input.charCodeAt(_base.state.pos + 1) !== _charcodes.charCodes.slash) {
			_base.state.pos++;
			if (_base.state.pos > _base.input.length) {
				_util.unexpected.call(void 0, "Unterminated comment", _base.state.pos - 2);
				return;
			}
		}
		_base.state.pos += 2;
	}
	function skipLineComment(startSkip) {
		let ch = _base.input.charCodeAt(_base.state.pos += startSkip);
		if (_base.state.pos < _base.input.length) while (ch !== _charcodes.charCodes.lineFeed && ch !== _charcodes.charCodes.carriageReturn && ch !== _charcodes.charCodes.lineSeparator && ch !== _charcodes.charCodes.paragraphSeparator && ++_base.state.pos < _base.input.length) ch = _base.input.charCodeAt(_base.state.pos);
	}
	exports.skipLineComment = skipLineComment;
	function skipSpace() {
		while (_base.state.pos < _base.input.length) {
			const ch = _base.input.charCodeAt(_base.state.pos);
			switch (ch) {
				case _charcodes.charCodes.carriageReturn: if (_base.input.charCodeAt(_base.state.pos + 1) === _charcodes.charCodes.lineFeed) ++_base.state.pos;
				case _charcodes.charCodes.lineFeed:
				case _charcodes.charCodes.lineSeparator:
				case _charcodes.charCodes.paragraphSeparator:
					++_base.state.pos;
					break;
				case _charcodes.charCodes.slash:
					switch (_base.input.charCodeAt(_base.state.pos + 1)) {
						case _charcodes.charCodes.asterisk:
							_base.state.pos += 2;
							skipBlockComment();
							break;
						case _charcodes.charCodes.slash:
							skipLineComment(2);
							break;
						default: return;
					}
					break;
				default: if (_whitespace.IS_WHITESPACE[ch]) ++_base.state.pos;
				else return;
			}
		}
	}
	exports.skipSpace = skipSpace;
	function finishToken(type, contextualKeyword = _keywords.ContextualKeyword.NONE) {
		_base.state.end = _base.state.pos;
		_base.state.type = type;
		_base.state.contextualKeyword = contextualKeyword;
	}
	exports.finishToken = finishToken;
	function readToken_dot() {
		const nextChar = _base.input.charCodeAt(_base.state.pos + 1);
		if (nextChar >= _charcodes.charCodes.digit0 && nextChar <= _charcodes.charCodes.digit9) {
			readNumber(true);
			return;
		}
		if (nextChar === _charcodes.charCodes.dot && _base.input.charCodeAt(_base.state.pos + 2) === _charcodes.charCodes.dot) {
			_base.state.pos += 3;
			finishToken(_types.TokenType.ellipsis);
		} else {
			++_base.state.pos;
			finishToken(_types.TokenType.dot);
		}
	}
	function readToken_slash() {
		if (_base.input.charCodeAt(_base.state.pos + 1) === _charcodes.charCodes.equalsTo) finishOp(_types.TokenType.assign, 2);
		else finishOp(_types.TokenType.slash, 1);
	}
	function readToken_mult_modulo(code) {
		let tokenType = code === _charcodes.charCodes.asterisk ? _types.TokenType.star : _types.TokenType.modulo;
		let width = 1;
		let nextChar = _base.input.charCodeAt(_base.state.pos + 1);
		if (code === _charcodes.charCodes.asterisk && nextChar === _charcodes.charCodes.asterisk) {
			width++;
			nextChar = _base.input.charCodeAt(_base.state.pos + 2);
			tokenType = _types.TokenType.exponent;
		}
		if (nextChar === _charcodes.charCodes.equalsTo && _base.input.charCodeAt(_base.state.pos + 2) !== _charcodes.charCodes.greaterThan) {
			width++;
			tokenType = _types.TokenType.assign;
		}
		finishOp(tokenType, width);
	}
	function readToken_pipe_amp(code) {
		const nextChar = _base.input.charCodeAt(_base.state.pos + 1);
		if (nextChar === code) {
			if (_base.input.charCodeAt(_base.state.pos + 2) === _charcodes.charCodes.equalsTo) finishOp(_types.TokenType.assign, 3);
			else finishOp(code === _charcodes.charCodes.verticalBar ? _types.TokenType.logicalOR : _types.TokenType.logicalAND, 2);
			return;
		}
		if (code === _charcodes.charCodes.verticalBar) {
			if (nextChar === _charcodes.charCodes.greaterThan) {
				finishOp(_types.TokenType.pipeline, 2);
				return;
			} else if (nextChar === _charcodes.charCodes.rightCurlyBrace && _base.isFlowEnabled) {
				finishOp(_types.TokenType.braceBarR, 2);
				return;
			}
		}
		if (nextChar === _charcodes.charCodes.equalsTo) {
			finishOp(_types.TokenType.assign, 2);
			return;
		}
		finishOp(code === _charcodes.charCodes.verticalBar ? _types.TokenType.bitwiseOR : _types.TokenType.bitwiseAND, 1);
	}
	function readToken_caret() {
		if (_base.input.charCodeAt(_base.state.pos + 1) === _charcodes.charCodes.equalsTo) finishOp(_types.TokenType.assign, 2);
		else finishOp(_types.TokenType.bitwiseXOR, 1);
	}
	function readToken_plus_min(code) {
		const nextChar = _base.input.charCodeAt(_base.state.pos + 1);
		if (nextChar === code) {
			finishOp(_types.TokenType.preIncDec, 2);
			return;
		}
		if (nextChar === _charcodes.charCodes.equalsTo) finishOp(_types.TokenType.assign, 2);
		else if (code === _charcodes.charCodes.plusSign) finishOp(_types.TokenType.plus, 1);
		else finishOp(_types.TokenType.minus, 1);
	}
	function readToken_lt() {
		const nextChar = _base.input.charCodeAt(_base.state.pos + 1);
		if (nextChar === _charcodes.charCodes.lessThan) {
			if (_base.input.charCodeAt(_base.state.pos + 2) === _charcodes.charCodes.equalsTo) {
				finishOp(_types.TokenType.assign, 3);
				return;
			}
			if (_base.state.isType) finishOp(_types.TokenType.lessThan, 1);
			else finishOp(_types.TokenType.bitShiftL, 2);
			return;
		}
		if (nextChar === _charcodes.charCodes.equalsTo) finishOp(_types.TokenType.relationalOrEqual, 2);
		else finishOp(_types.TokenType.lessThan, 1);
	}
	function readToken_gt() {
		if (_base.state.isType) {
			finishOp(_types.TokenType.greaterThan, 1);
			return;
		}
		const nextChar = _base.input.charCodeAt(_base.state.pos + 1);
		if (nextChar === _charcodes.charCodes.greaterThan) {
			const size = _base.input.charCodeAt(_base.state.pos + 2) === _charcodes.charCodes.greaterThan ? 3 : 2;
			if (_base.input.charCodeAt(_base.state.pos + size) === _charcodes.charCodes.equalsTo) {
				finishOp(_types.TokenType.assign, size + 1);
				return;
			}
			finishOp(_types.TokenType.bitShiftR, size);
			return;
		}
		if (nextChar === _charcodes.charCodes.equalsTo) finishOp(_types.TokenType.relationalOrEqual, 2);
		else finishOp(_types.TokenType.greaterThan, 1);
	}
	function rescan_gt() {
		if (_base.state.type === _types.TokenType.greaterThan) {
			_base.state.pos -= 1;
			readToken_gt();
		}
	}
	exports.rescan_gt = rescan_gt;
	function readToken_eq_excl(code) {
		const nextChar = _base.input.charCodeAt(_base.state.pos + 1);
		if (nextChar === _charcodes.charCodes.equalsTo) {
			finishOp(_types.TokenType.equality, _base.input.charCodeAt(_base.state.pos + 2) === _charcodes.charCodes.equalsTo ? 3 : 2);
			return;
		}
		if (code === _charcodes.charCodes.equalsTo && nextChar === _charcodes.charCodes.greaterThan) {
			_base.state.pos += 2;
			finishToken(_types.TokenType.arrow);
			return;
		}
		finishOp(code === _charcodes.charCodes.equalsTo ? _types.TokenType.eq : _types.TokenType.bang, 1);
	}
	function readToken_question() {
		const nextChar = _base.input.charCodeAt(_base.state.pos + 1);
		const nextChar2 = _base.input.charCodeAt(_base.state.pos + 2);
		if (nextChar === _charcodes.charCodes.questionMark && !(_base.isFlowEnabled && _base.state.isType)) {
			if (nextChar2 === _charcodes.charCodes.equalsTo) finishOp(_types.TokenType.assign, 3);
			else finishOp(_types.TokenType.nullishCoalescing, 2);
		} else if (nextChar === _charcodes.charCodes.dot && !(nextChar2 >= _charcodes.charCodes.digit0 && nextChar2 <= _charcodes.charCodes.digit9)) {
			_base.state.pos += 2;
			finishToken(_types.TokenType.questionDot);
		} else {
			++_base.state.pos;
			finishToken(_types.TokenType.question);
		}
	}
	function getTokenFromCode(code) {
		switch (code) {
			case _charcodes.charCodes.numberSign:
				++_base.state.pos;
				finishToken(_types.TokenType.hash);
				return;
			case _charcodes.charCodes.dot:
				readToken_dot();
				return;
			case _charcodes.charCodes.leftParenthesis:
				++_base.state.pos;
				finishToken(_types.TokenType.parenL);
				return;
			case _charcodes.charCodes.rightParenthesis:
				++_base.state.pos;
				finishToken(_types.TokenType.parenR);
				return;
			case _charcodes.charCodes.semicolon:
				++_base.state.pos;
				finishToken(_types.TokenType.semi);
				return;
			case _charcodes.charCodes.comma:
				++_base.state.pos;
				finishToken(_types.TokenType.comma);
				return;
			case _charcodes.charCodes.leftSquareBracket:
				++_base.state.pos;
				finishToken(_types.TokenType.bracketL);
				return;
			case _charcodes.charCodes.rightSquareBracket:
				++_base.state.pos;
				finishToken(_types.TokenType.bracketR);
				return;
			case _charcodes.charCodes.leftCurlyBrace:
				if (_base.isFlowEnabled && _base.input.charCodeAt(_base.state.pos + 1) === _charcodes.charCodes.verticalBar) finishOp(_types.TokenType.braceBarL, 2);
				else {
					++_base.state.pos;
					finishToken(_types.TokenType.braceL);
				}
				return;
			case _charcodes.charCodes.rightCurlyBrace:
				++_base.state.pos;
				finishToken(_types.TokenType.braceR);
				return;
			case _charcodes.charCodes.colon:
				if (_base.input.charCodeAt(_base.state.pos + 1) === _charcodes.charCodes.colon) finishOp(_types.TokenType.doubleColon, 2);
				else {
					++_base.state.pos;
					finishToken(_types.TokenType.colon);
				}
				return;
			case _charcodes.charCodes.questionMark:
				readToken_question();
				return;
			case _charcodes.charCodes.atSign:
				++_base.state.pos;
				finishToken(_types.TokenType.at);
				return;
			case _charcodes.charCodes.graveAccent:
				++_base.state.pos;
				finishToken(_types.TokenType.backQuote);
				return;
			case _charcodes.charCodes.digit0: {
				const nextChar = _base.input.charCodeAt(_base.state.pos + 1);
				if (nextChar === _charcodes.charCodes.lowercaseX || nextChar === _charcodes.charCodes.uppercaseX || nextChar === _charcodes.charCodes.lowercaseO || nextChar === _charcodes.charCodes.uppercaseO || nextChar === _charcodes.charCodes.lowercaseB || nextChar === _charcodes.charCodes.uppercaseB) {
					readRadixNumber();
					return;
				}
			}
			case _charcodes.charCodes.digit1:
			case _charcodes.charCodes.digit2:
			case _charcodes.charCodes.digit3:
			case _charcodes.charCodes.digit4:
			case _charcodes.charCodes.digit5:
			case _charcodes.charCodes.digit6:
			case _charcodes.charCodes.digit7:
			case _charcodes.charCodes.digit8:
			case _charcodes.charCodes.digit9:
				readNumber(false);
				return;
			case _charcodes.charCodes.quotationMark:
			case _charcodes.charCodes.apostrophe:
				readString(code);
				return;
			case _charcodes.charCodes.slash:
				readToken_slash();
				return;
			case _charcodes.charCodes.percentSign:
			case _charcodes.charCodes.asterisk:
				readToken_mult_modulo(code);
				return;
			case _charcodes.charCodes.verticalBar:
			case _charcodes.charCodes.ampersand:
				readToken_pipe_amp(code);
				return;
			case _charcodes.charCodes.caret:
				readToken_caret();
				return;
			case _charcodes.charCodes.plusSign:
			case _charcodes.charCodes.dash:
				readToken_plus_min(code);
				return;
			case _charcodes.charCodes.lessThan:
				readToken_lt();
				return;
			case _charcodes.charCodes.greaterThan:
				readToken_gt();
				return;
			case _charcodes.charCodes.equalsTo:
			case _charcodes.charCodes.exclamationMark:
				readToken_eq_excl(code);
				return;
			case _charcodes.charCodes.tilde:
				finishOp(_types.TokenType.tilde, 1);
				return;
		}
		_util.unexpected.call(void 0, `Unexpected character '${String.fromCharCode(code)}'`, _base.state.pos);
	}
	exports.getTokenFromCode = getTokenFromCode;
	function finishOp(type, size) {
		_base.state.pos += size;
		finishToken(type);
	}
	function readRegexp() {
		const start = _base.state.pos;
		let escaped = false;
		let inClass = false;
		for (;;) {
			if (_base.state.pos >= _base.input.length) {
				_util.unexpected.call(void 0, "Unterminated regular expression", start);
				return;
			}
			const code = _base.input.charCodeAt(_base.state.pos);
			if (escaped) escaped = false;
			else {
				if (code === _charcodes.charCodes.leftSquareBracket) inClass = true;
				else if (code === _charcodes.charCodes.rightSquareBracket && inClass) inClass = false;
				else if (code === _charcodes.charCodes.slash && !inClass) break;
				escaped = code === _charcodes.charCodes.backslash;
			}
			++_base.state.pos;
		}
		++_base.state.pos;
		skipWord();
		finishToken(_types.TokenType.regexp);
	}
	function readInt() {
		while (true) {
			const code = _base.input.charCodeAt(_base.state.pos);
			if (code >= _charcodes.charCodes.digit0 && code <= _charcodes.charCodes.digit9 || code === _charcodes.charCodes.underscore) _base.state.pos++;
			else break;
		}
	}
	function readRadixNumber() {
		_base.state.pos += 2;
		while (true) {
			const code = _base.input.charCodeAt(_base.state.pos);
			if (code >= _charcodes.charCodes.digit0 && code <= _charcodes.charCodes.digit9 || code >= _charcodes.charCodes.lowercaseA && code <= _charcodes.charCodes.lowercaseF || code >= _charcodes.charCodes.uppercaseA && code <= _charcodes.charCodes.uppercaseF || code === _charcodes.charCodes.underscore) _base.state.pos++;
			else break;
		}
		if (_base.input.charCodeAt(_base.state.pos) === _charcodes.charCodes.lowercaseN) {
			++_base.state.pos;
			finishToken(_types.TokenType.bigint);
		} else finishToken(_types.TokenType.num);
	}
	function readNumber(startsWithDot) {
		let isBigInt = false;
		let isDecimal = false;
		if (!startsWithDot) readInt();
		let nextChar = _base.input.charCodeAt(_base.state.pos);
		if (nextChar === _charcodes.charCodes.dot) {
			++_base.state.pos;
			readInt();
			nextChar = _base.input.charCodeAt(_base.state.pos);
		}
		if (nextChar === _charcodes.charCodes.uppercaseE || nextChar === _charcodes.charCodes.lowercaseE) {
			nextChar = _base.input.charCodeAt(++_base.state.pos);
			if (nextChar === _charcodes.charCodes.plusSign || nextChar === _charcodes.charCodes.dash) ++_base.state.pos;
			readInt();
			nextChar = _base.input.charCodeAt(_base.state.pos);
		}
		if (nextChar === _charcodes.charCodes.lowercaseN) {
			++_base.state.pos;
			isBigInt = true;
		} else if (nextChar === _charcodes.charCodes.lowercaseM) {
			++_base.state.pos;
			isDecimal = true;
		}
		if (isBigInt) {
			finishToken(_types.TokenType.bigint);
			return;
		}
		if (isDecimal) {
			finishToken(_types.TokenType.decimal);
			return;
		}
		finishToken(_types.TokenType.num);
	}
	function readString(quote) {
		_base.state.pos++;
		for (;;) {
			if (_base.state.pos >= _base.input.length) {
				_util.unexpected.call(void 0, "Unterminated string constant");
				return;
			}
			const ch = _base.input.charCodeAt(_base.state.pos);
			if (ch === _charcodes.charCodes.backslash) _base.state.pos++;
			else if (ch === quote) break;
			_base.state.pos++;
		}
		_base.state.pos++;
		finishToken(_types.TokenType.string);
	}
	function readTmplToken() {
		for (;;) {
			if (_base.state.pos >= _base.input.length) {
				_util.unexpected.call(void 0, "Unterminated template");
				return;
			}
			const ch = _base.input.charCodeAt(_base.state.pos);
			if (ch === _charcodes.charCodes.graveAccent || ch === _charcodes.charCodes.dollarSign && _base.input.charCodeAt(_base.state.pos + 1) === _charcodes.charCodes.leftCurlyBrace) {
				if (_base.state.pos === _base.state.start && match(_types.TokenType.template)) {
					if (ch === _charcodes.charCodes.dollarSign) {
						_base.state.pos += 2;
						finishToken(_types.TokenType.dollarBraceL);
						return;
					} else {
						++_base.state.pos;
						finishToken(_types.TokenType.backQuote);
						return;
					}
				}
				finishToken(_types.TokenType.template);
				return;
			}
			if (ch === _charcodes.charCodes.backslash) _base.state.pos++;
			_base.state.pos++;
		}
	}
	function skipWord() {
		while (_base.state.pos < _base.input.length) {
			const ch = _base.input.charCodeAt(_base.state.pos);
			if (_identifier.IS_IDENTIFIER_CHAR[ch]) _base.state.pos++;
			else if (ch === _charcodes.charCodes.backslash) {
				_base.state.pos += 2;
				if (_base.input.charCodeAt(_base.state.pos) === _charcodes.charCodes.leftCurlyBrace) {
					while (_base.state.pos < _base.input.length && _base.input.charCodeAt(_base.state.pos) !== _charcodes.charCodes.rightCurlyBrace) _base.state.pos++;
					_base.state.pos++;
				}
			} else break;
		}
	}
	exports.skipWord = skipWord;
}));
var require_getImportExportSpecifierInfo = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var _types = require_types$2();
	function getImportExportSpecifierInfo(tokens, index = tokens.currentIndex()) {
		let endIndex = index + 1;
		if (isSpecifierEnd(tokens, endIndex)) {
			const name = tokens.identifierNameAtIndex(index);
			return {
				isType: false,
				leftName: name,
				rightName: name,
				endIndex
			};
		}
		endIndex++;
		if (isSpecifierEnd(tokens, endIndex)) return {
			isType: true,
			leftName: null,
			rightName: null,
			endIndex
		};
		endIndex++;
		if (isSpecifierEnd(tokens, endIndex)) return {
			isType: false,
			leftName: tokens.identifierNameAtIndex(index),
			rightName: tokens.identifierNameAtIndex(index + 2),
			endIndex
		};
		endIndex++;
		if (isSpecifierEnd(tokens, endIndex)) return {
			isType: true,
			leftName: null,
			rightName: null,
			endIndex
		};
		throw new Error(`Unexpected import/export specifier at ${index}`);
	}
	exports.default = getImportExportSpecifierInfo;
	function isSpecifierEnd(tokens, index) {
		const token = tokens.tokens[index];
		return token.type === _types.TokenType.braceR || token.type === _types.TokenType.comma;
	}
}));
var require_xhtml = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	exports.default = new Map([
		["quot", "\""],
		["amp", "&"],
		["apos", "'"],
		["lt", "<"],
		["gt", ">"],
		["nbsp", "\xA0"],
		["iexcl", "¡"],
		["cent", "¢"],
		["pound", "£"],
		["curren", "¤"],
		["yen", "¥"],
		["brvbar", "¦"],
		["sect", "§"],
		["uml", "¨"],
		["copy", "©"],
		["ordf", "ª"],
		["laquo", "«"],
		["not", "¬"],
		["shy", "­"],
		["reg", "®"],
		["macr", "¯"],
		["deg", "°"],
		["plusmn", "±"],
		["sup2", "²"],
		["sup3", "³"],
		["acute", "´"],
		["micro", "µ"],
		["para", "¶"],
		["middot", "·"],
		["cedil", "¸"],
		["sup1", "¹"],
		["ordm", "º"],
		["raquo", "»"],
		["frac14", "¼"],
		["frac12", "½"],
		["frac34", "¾"],
		["iquest", "¿"],
		["Agrave", "À"],
		["Aacute", "Á"],
		["Acirc", "Â"],
		["Atilde", "Ã"],
		["Auml", "Ä"],
		["Aring", "Å"],
		["AElig", "Æ"],
		["Ccedil", "Ç"],
		["Egrave", "È"],
		["Eacute", "É"],
		["Ecirc", "Ê"],
		["Euml", "Ë"],
		["Igrave", "Ì"],
		["Iacute", "Í"],
		["Icirc", "Î"],
		["Iuml", "Ï"],
		["ETH", "Ð"],
		["Ntilde", "Ñ"],
		["Ograve", "Ò"],
		["Oacute", "Ó"],
		["Ocirc", "Ô"],
		["Otilde", "Õ"],
		["Ouml", "Ö"],
		["times", "×"],
		["Oslash", "Ø"],
		["Ugrave", "Ù"],
		["Uacute", "Ú"],
		["Ucirc", "Û"],
		["Uuml", "Ü"],
		["Yacute", "Ý"],
		["THORN", "Þ"],
		["szlig", "ß"],
		["agrave", "à"],
		["aacute", "á"],
		["acirc", "â"],
		["atilde", "ã"],
		["auml", "ä"],
		["aring", "å"],
		["aelig", "æ"],
		["ccedil", "ç"],
		["egrave", "è"],
		["eacute", "é"],
		["ecirc", "ê"],
		["euml", "ë"],
		["igrave", "ì"],
		["iacute", "í"],
		["icirc", "î"],
		["iuml", "ï"],
		["eth", "ð"],
		["ntilde", "ñ"],
		["ograve", "ò"],
		["oacute", "ó"],
		["ocirc", "ô"],
		["otilde", "õ"],
		["ouml", "ö"],
		["divide", "÷"],
		["oslash", "ø"],
		["ugrave", "ù"],
		["uacute", "ú"],
		["ucirc", "û"],
		["uuml", "ü"],
		["yacute", "ý"],
		["thorn", "þ"],
		["yuml", "ÿ"],
		["OElig", "Œ"],
		["oelig", "œ"],
		["Scaron", "Š"],
		["scaron", "š"],
		["Yuml", "Ÿ"],
		["fnof", "ƒ"],
		["circ", "ˆ"],
		["tilde", "˜"],
		["Alpha", "Α"],
		["Beta", "Β"],
		["Gamma", "Γ"],
		["Delta", "Δ"],
		["Epsilon", "Ε"],
		["Zeta", "Ζ"],
		["Eta", "Η"],
		["Theta", "Θ"],
		["Iota", "Ι"],
		["Kappa", "Κ"],
		["Lambda", "Λ"],
		["Mu", "Μ"],
		["Nu", "Ν"],
		["Xi", "Ξ"],
		["Omicron", "Ο"],
		["Pi", "Π"],
		["Rho", "Ρ"],
		["Sigma", "Σ"],
		["Tau", "Τ"],
		["Upsilon", "Υ"],
		["Phi", "Φ"],
		["Chi", "Χ"],
		["Psi", "Ψ"],
		["Omega", "Ω"],
		["alpha", "α"],
		["beta", "β"],
		["gamma", "γ"],
		["delta", "δ"],
		["epsilon", "ε"],
		["zeta", "ζ"],
		["eta", "η"],
		["theta", "θ"],
		["iota", "ι"],
		["kappa", "κ"],
		["lambda", "λ"],
		["mu", "μ"],
		["nu", "ν"],
		["xi", "ξ"],
		["omicron", "ο"],
		["pi", "π"],
		["rho", "ρ"],
		["sigmaf", "ς"],
		["sigma", "σ"],
		["tau", "τ"],
		["upsilon", "υ"],
		["phi", "φ"],
		["chi", "χ"],
		["psi", "ψ"],
		["omega", "ω"],
		["thetasym", "ϑ"],
		["upsih", "ϒ"],
		["piv", "ϖ"],
		["ensp", " "],
		["emsp", " "],
		["thinsp", " "],
		["zwnj", "‌"],
		["zwj", "‍"],
		["lrm", "‎"],
		["rlm", "‏"],
		["ndash", "–"],
		["mdash", "—"],
		["lsquo", "‘"],
		["rsquo", "’"],
		["sbquo", "‚"],
		["ldquo", "“"],
		["rdquo", "”"],
		["bdquo", "„"],
		["dagger", "†"],
		["Dagger", "‡"],
		["bull", "•"],
		["hellip", "…"],
		["permil", "‰"],
		["prime", "′"],
		["Prime", "″"],
		["lsaquo", "‹"],
		["rsaquo", "›"],
		["oline", "‾"],
		["frasl", "⁄"],
		["euro", "€"],
		["image", "ℑ"],
		["weierp", "℘"],
		["real", "ℜ"],
		["trade", "™"],
		["alefsym", "ℵ"],
		["larr", "←"],
		["uarr", "↑"],
		["rarr", "→"],
		["darr", "↓"],
		["harr", "↔"],
		["crarr", "↵"],
		["lArr", "⇐"],
		["uArr", "⇑"],
		["rArr", "⇒"],
		["dArr", "⇓"],
		["hArr", "⇔"],
		["forall", "∀"],
		["part", "∂"],
		["exist", "∃"],
		["empty", "∅"],
		["nabla", "∇"],
		["isin", "∈"],
		["notin", "∉"],
		["ni", "∋"],
		["prod", "∏"],
		["sum", "∑"],
		["minus", "−"],
		["lowast", "∗"],
		["radic", "√"],
		["prop", "∝"],
		["infin", "∞"],
		["ang", "∠"],
		["and", "∧"],
		["or", "∨"],
		["cap", "∩"],
		["cup", "∪"],
		["int", "∫"],
		["there4", "∴"],
		["sim", "∼"],
		["cong", "≅"],
		["asymp", "≈"],
		["ne", "≠"],
		["equiv", "≡"],
		["le", "≤"],
		["ge", "≥"],
		["sub", "⊂"],
		["sup", "⊃"],
		["nsub", "⊄"],
		["sube", "⊆"],
		["supe", "⊇"],
		["oplus", "⊕"],
		["otimes", "⊗"],
		["perp", "⊥"],
		["sdot", "⋅"],
		["lceil", "⌈"],
		["rceil", "⌉"],
		["lfloor", "⌊"],
		["rfloor", "⌋"],
		["lang", "〈"],
		["rang", "〉"],
		["loz", "◊"],
		["spades", "♠"],
		["clubs", "♣"],
		["hearts", "♥"],
		["diams", "♦"]
	]);
}));
var require_getJSXPragmaInfo = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	function getJSXPragmaInfo(options) {
		const [base, suffix] = splitPragma(options.jsxPragma || "React.createElement");
		const [fragmentBase, fragmentSuffix] = splitPragma(options.jsxFragmentPragma || "React.Fragment");
		return {
			base,
			suffix,
			fragmentBase,
			fragmentSuffix
		};
	}
	exports.default = getJSXPragmaInfo;
	function splitPragma(pragma) {
		let dotIndex = pragma.indexOf(".");
		if (dotIndex === -1) dotIndex = pragma.length;
		return [pragma.slice(0, dotIndex), pragma.slice(dotIndex)];
	}
}));
var require_Transformer = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var Transformer = class {
		getPrefixCode() {
			return "";
		}
		getHoistedCode() {
			return "";
		}
		getSuffixCode() {
			return "";
		}
	};
	exports.default = Transformer;
}));
var require_JSXTransformer = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	function _interopRequireDefault(obj) {
		return obj && obj.__esModule ? obj : { default: obj };
	}
	var _xhtml2 = _interopRequireDefault(require_xhtml());
	var _tokenizer = require_tokenizer();
	var _types = require_types$2();
	var _charcodes = require_charcodes();
	var _getJSXPragmaInfo2 = _interopRequireDefault(require_getJSXPragmaInfo());
	var _Transformer2 = _interopRequireDefault(require_Transformer());
	exports.default = class JSXTransformer extends _Transformer2.default {
		__init() {
			this.lastLineNumber = 1;
		}
		__init2() {
			this.lastIndex = 0;
		}
		__init3() {
			this.filenameVarName = null;
		}
		__init4() {
			this.esmAutomaticImportNameResolutions = {};
		}
		__init5() {
			this.cjsAutomaticModuleNameResolutions = {};
		}
		constructor(rootTransformer, tokens, importProcessor, nameManager, options) {
			super();
			this.rootTransformer = rootTransformer;
			this.tokens = tokens;
			this.importProcessor = importProcessor;
			this.nameManager = nameManager;
			this.options = options;
			JSXTransformer.prototype.__init.call(this);
			JSXTransformer.prototype.__init2.call(this);
			JSXTransformer.prototype.__init3.call(this);
			JSXTransformer.prototype.__init4.call(this);
			JSXTransformer.prototype.__init5.call(this);
			this.jsxPragmaInfo = _getJSXPragmaInfo2.default.call(void 0, options);
			this.isAutomaticRuntime = options.jsxRuntime === "automatic";
			this.jsxImportSource = options.jsxImportSource || "react";
		}
		process() {
			if (this.tokens.matches1(_types.TokenType.jsxTagStart)) {
				this.processJSXTag();
				return true;
			}
			return false;
		}
		getPrefixCode() {
			let prefix = "";
			if (this.filenameVarName) prefix += `const ${this.filenameVarName} = ${JSON.stringify(this.options.filePath || "")};`;
			if (this.isAutomaticRuntime) {
				if (this.importProcessor) for (const [path, resolvedName] of Object.entries(this.cjsAutomaticModuleNameResolutions)) prefix += `var ${resolvedName} = require("${path}");`;
				else {
					const { createElement: createElementResolution, ...otherResolutions } = this.esmAutomaticImportNameResolutions;
					if (createElementResolution) prefix += `import {createElement as ${createElementResolution}} from "${this.jsxImportSource}";`;
					const importSpecifiers = Object.entries(otherResolutions).map(([name, resolvedName]) => `${name} as ${resolvedName}`).join(", ");
					if (importSpecifiers) {
						const importPath = this.jsxImportSource + (this.options.production ? "/jsx-runtime" : "/jsx-dev-runtime");
						prefix += `import {${importSpecifiers}} from "${importPath}";`;
					}
				}
			}
			return prefix;
		}
		processJSXTag() {
			const { jsxRole, start } = this.tokens.currentToken();
			const elementLocationCode = this.options.production ? null : this.getElementLocationCode(start);
			if (this.isAutomaticRuntime && jsxRole !== _tokenizer.JSXRole.KeyAfterPropSpread) this.transformTagToJSXFunc(elementLocationCode, jsxRole);
			else this.transformTagToCreateElement(elementLocationCode);
		}
		getElementLocationCode(firstTokenStart) {
			return `lineNumber: ${this.getLineNumberForIndex(firstTokenStart)}`;
		}
		getLineNumberForIndex(index) {
			const code = this.tokens.code;
			while (this.lastIndex < index && this.lastIndex < code.length) {
				if (code[this.lastIndex] === "\n") this.lastLineNumber++;
				this.lastIndex++;
			}
			return this.lastLineNumber;
		}
		transformTagToJSXFunc(elementLocationCode, jsxRole) {
			const isStatic = jsxRole === _tokenizer.JSXRole.StaticChildren;
			this.tokens.replaceToken(this.getJSXFuncInvocationCode(isStatic));
			let keyCode = null;
			if (this.tokens.matches1(_types.TokenType.jsxTagEnd)) {
				this.tokens.replaceToken(`${this.getFragmentCode()}, {`);
				this.processAutomaticChildrenAndEndProps(jsxRole);
			} else {
				this.processTagIntro();
				this.tokens.appendCode(", {");
				keyCode = this.processProps(true);
				if (this.tokens.matches2(_types.TokenType.slash, _types.TokenType.jsxTagEnd)) this.tokens.appendCode("}");
				else if (this.tokens.matches1(_types.TokenType.jsxTagEnd)) {
					this.tokens.removeToken();
					this.processAutomaticChildrenAndEndProps(jsxRole);
				} else throw new Error("Expected either /> or > at the end of the tag.");
				if (keyCode) this.tokens.appendCode(`, ${keyCode}`);
			}
			if (!this.options.production) {
				if (keyCode === null) this.tokens.appendCode(", void 0");
				this.tokens.appendCode(`, ${isStatic}, ${this.getDevSource(elementLocationCode)}, this`);
			}
			this.tokens.removeInitialToken();
			while (!this.tokens.matches1(_types.TokenType.jsxTagEnd)) this.tokens.removeToken();
			this.tokens.replaceToken(")");
		}
		transformTagToCreateElement(elementLocationCode) {
			this.tokens.replaceToken(this.getCreateElementInvocationCode());
			if (this.tokens.matches1(_types.TokenType.jsxTagEnd)) {
				this.tokens.replaceToken(`${this.getFragmentCode()}, null`);
				this.processChildren(true);
			} else {
				this.processTagIntro();
				this.processPropsObjectWithDevInfo(elementLocationCode);
				if (this.tokens.matches2(_types.TokenType.slash, _types.TokenType.jsxTagEnd)) {} else if (this.tokens.matches1(_types.TokenType.jsxTagEnd)) {
					this.tokens.removeToken();
					this.processChildren(true);
				} else throw new Error("Expected either /> or > at the end of the tag.");
			}
			this.tokens.removeInitialToken();
			while (!this.tokens.matches1(_types.TokenType.jsxTagEnd)) this.tokens.removeToken();
			this.tokens.replaceToken(")");
		}
		getJSXFuncInvocationCode(isStatic) {
			if (this.options.production) {
				if (isStatic) return this.claimAutoImportedFuncInvocation("jsxs", "/jsx-runtime");
				else return this.claimAutoImportedFuncInvocation("jsx", "/jsx-runtime");
			} else return this.claimAutoImportedFuncInvocation("jsxDEV", "/jsx-dev-runtime");
		}
		getCreateElementInvocationCode() {
			if (this.isAutomaticRuntime) return this.claimAutoImportedFuncInvocation("createElement", "");
			else {
				const { jsxPragmaInfo } = this;
				return `${this.importProcessor ? this.importProcessor.getIdentifierReplacement(jsxPragmaInfo.base) || jsxPragmaInfo.base : jsxPragmaInfo.base}${jsxPragmaInfo.suffix}(`;
			}
		}
		getFragmentCode() {
			if (this.isAutomaticRuntime) return this.claimAutoImportedName("Fragment", this.options.production ? "/jsx-runtime" : "/jsx-dev-runtime");
			else {
				const { jsxPragmaInfo } = this;
				return (this.importProcessor ? this.importProcessor.getIdentifierReplacement(jsxPragmaInfo.fragmentBase) || jsxPragmaInfo.fragmentBase : jsxPragmaInfo.fragmentBase) + jsxPragmaInfo.fragmentSuffix;
			}
		}
		claimAutoImportedFuncInvocation(funcName, importPathSuffix) {
			const funcCode = this.claimAutoImportedName(funcName, importPathSuffix);
			if (this.importProcessor) return `${funcCode}.call(void 0, `;
			else return `${funcCode}(`;
		}
		claimAutoImportedName(funcName, importPathSuffix) {
			if (this.importProcessor) {
				const path = this.jsxImportSource + importPathSuffix;
				if (!this.cjsAutomaticModuleNameResolutions[path]) this.cjsAutomaticModuleNameResolutions[path] = this.importProcessor.getFreeIdentifierForPath(path);
				return `${this.cjsAutomaticModuleNameResolutions[path]}.${funcName}`;
			} else {
				if (!this.esmAutomaticImportNameResolutions[funcName]) this.esmAutomaticImportNameResolutions[funcName] = this.nameManager.claimFreeName(`_${funcName}`);
				return this.esmAutomaticImportNameResolutions[funcName];
			}
		}
		processTagIntro() {
			let introEnd = this.tokens.currentIndex() + 1;
			while (this.tokens.tokens[introEnd].isType || !this.tokens.matches2AtIndex(introEnd - 1, _types.TokenType.jsxName, _types.TokenType.jsxName) && !this.tokens.matches2AtIndex(introEnd - 1, _types.TokenType.greaterThan, _types.TokenType.jsxName) && !this.tokens.matches1AtIndex(introEnd, _types.TokenType.braceL) && !this.tokens.matches1AtIndex(introEnd, _types.TokenType.jsxTagEnd) && !this.tokens.matches2AtIndex(introEnd, _types.TokenType.slash, _types.TokenType.jsxTagEnd)) introEnd++;
			if (introEnd === this.tokens.currentIndex() + 1) {
				const tagName = this.tokens.identifierName();
				if (startsWithLowerCase(tagName)) this.tokens.replaceToken(`'${tagName}'`);
			}
			while (this.tokens.currentIndex() < introEnd) this.rootTransformer.processToken();
		}
		processPropsObjectWithDevInfo(elementLocationCode) {
			const devProps = this.options.production ? "" : `__self: this, __source: ${this.getDevSource(elementLocationCode)}`;
			if (!this.tokens.matches1(_types.TokenType.jsxName) && !this.tokens.matches1(_types.TokenType.braceL)) {
				if (devProps) this.tokens.appendCode(`, {${devProps}}`);
				else this.tokens.appendCode(`, null`);
				return;
			}
			this.tokens.appendCode(`, {`);
			this.processProps(false);
			if (devProps) this.tokens.appendCode(` ${devProps}}`);
			else this.tokens.appendCode("}");
		}
		processProps(extractKeyCode) {
			let keyCode = null;
			while (true) {
				if (this.tokens.matches2(_types.TokenType.jsxName, _types.TokenType.eq)) {
					const propName = this.tokens.identifierName();
					if (extractKeyCode && propName === "key") {
						if (keyCode !== null) this.tokens.appendCode(keyCode.replace(/[^\n]/g, ""));
						this.tokens.removeToken();
						this.tokens.removeToken();
						const snapshot = this.tokens.snapshot();
						this.processPropValue();
						keyCode = this.tokens.dangerouslyGetAndRemoveCodeSinceSnapshot(snapshot);
						continue;
					} else {
						this.processPropName(propName);
						this.tokens.replaceToken(": ");
						this.processPropValue();
					}
				} else if (this.tokens.matches1(_types.TokenType.jsxName)) {
					const propName = this.tokens.identifierName();
					this.processPropName(propName);
					this.tokens.appendCode(": true");
				} else if (this.tokens.matches1(_types.TokenType.braceL)) {
					this.tokens.replaceToken("");
					this.rootTransformer.processBalancedCode();
					this.tokens.replaceToken("");
				} else break;
				this.tokens.appendCode(",");
			}
			return keyCode;
		}
		processPropName(propName) {
			if (propName.includes("-")) this.tokens.replaceToken(`'${propName}'`);
			else this.tokens.copyToken();
		}
		processPropValue() {
			if (this.tokens.matches1(_types.TokenType.braceL)) {
				this.tokens.replaceToken("");
				this.rootTransformer.processBalancedCode();
				this.tokens.replaceToken("");
			} else if (this.tokens.matches1(_types.TokenType.jsxTagStart)) this.processJSXTag();
			else this.processStringPropValue();
		}
		processStringPropValue() {
			const token = this.tokens.currentToken();
			const valueCode = this.tokens.code.slice(token.start + 1, token.end - 1);
			const replacementCode = formatJSXTextReplacement(valueCode);
			const literalCode = formatJSXStringValueLiteral(valueCode);
			this.tokens.replaceToken(literalCode + replacementCode);
		}
		processAutomaticChildrenAndEndProps(jsxRole) {
			if (jsxRole === _tokenizer.JSXRole.StaticChildren) {
				this.tokens.appendCode(" children: [");
				this.processChildren(false);
				this.tokens.appendCode("]}");
			} else {
				if (jsxRole === _tokenizer.JSXRole.OneChild) this.tokens.appendCode(" children: ");
				this.processChildren(false);
				this.tokens.appendCode("}");
			}
		}
		processChildren(needsInitialComma) {
			let needsComma = needsInitialComma;
			while (true) {
				if (this.tokens.matches2(_types.TokenType.jsxTagStart, _types.TokenType.slash)) return;
				let didEmitElement = false;
				if (this.tokens.matches1(_types.TokenType.braceL)) {
					if (this.tokens.matches2(_types.TokenType.braceL, _types.TokenType.braceR)) {
						this.tokens.replaceToken("");
						this.tokens.replaceToken("");
					} else {
						this.tokens.replaceToken(needsComma ? ", " : "");
						this.rootTransformer.processBalancedCode();
						this.tokens.replaceToken("");
						didEmitElement = true;
					}
				} else if (this.tokens.matches1(_types.TokenType.jsxTagStart)) {
					this.tokens.appendCode(needsComma ? ", " : "");
					this.processJSXTag();
					didEmitElement = true;
				} else if (this.tokens.matches1(_types.TokenType.jsxText) || this.tokens.matches1(_types.TokenType.jsxEmptyText)) didEmitElement = this.processChildTextElement(needsComma);
				else throw new Error("Unexpected token when processing JSX children.");
				if (didEmitElement) needsComma = true;
			}
		}
		processChildTextElement(needsComma) {
			const token = this.tokens.currentToken();
			const valueCode = this.tokens.code.slice(token.start, token.end);
			const replacementCode = formatJSXTextReplacement(valueCode);
			const literalCode = formatJSXTextLiteral(valueCode);
			if (literalCode === "\"\"") {
				this.tokens.replaceToken(replacementCode);
				return false;
			} else {
				this.tokens.replaceToken(`${needsComma ? ", " : ""}${literalCode}${replacementCode}`);
				return true;
			}
		}
		getDevSource(elementLocationCode) {
			return `{fileName: ${this.getFilenameVarName()}, ${elementLocationCode}}`;
		}
		getFilenameVarName() {
			if (!this.filenameVarName) this.filenameVarName = this.nameManager.claimFreeName("_jsxFileName");
			return this.filenameVarName;
		}
	};
	function startsWithLowerCase(s) {
		const firstChar = s.charCodeAt(0);
		return firstChar >= _charcodes.charCodes.lowercaseA && firstChar <= _charcodes.charCodes.lowercaseZ;
	}
	exports.startsWithLowerCase = startsWithLowerCase;
	function formatJSXTextLiteral(text) {
		let result = "";
		let whitespace = "";
		let isInInitialLineWhitespace = false;
		let seenNonWhitespace = false;
		for (let i = 0; i < text.length; i++) {
			const c = text[i];
			if (c === " " || c === "	" || c === "\r") {
				if (!isInInitialLineWhitespace) whitespace += c;
			} else if (c === "\n") {
				whitespace = "";
				isInInitialLineWhitespace = true;
			} else {
				if (seenNonWhitespace && isInInitialLineWhitespace) result += " ";
				result += whitespace;
				whitespace = "";
				if (c === "&") {
					const { entity, newI } = processEntity(text, i + 1);
					i = newI - 1;
					result += entity;
				} else result += c;
				seenNonWhitespace = true;
				isInInitialLineWhitespace = false;
			}
		}
		if (!isInInitialLineWhitespace) result += whitespace;
		return JSON.stringify(result);
	}
	function formatJSXTextReplacement(text) {
		let numNewlines = 0;
		let numSpaces = 0;
		for (const c of text) if (c === "\n") {
			numNewlines++;
			numSpaces = 0;
		} else if (c === " ") numSpaces++;
		return "\n".repeat(numNewlines) + " ".repeat(numSpaces);
	}
	function formatJSXStringValueLiteral(text) {
		let result = "";
		for (let i = 0; i < text.length; i++) {
			const c = text[i];
			if (c === "\n") {
				if (/\s/.test(text[i + 1])) {
					result += " ";
					while (i < text.length && /\s/.test(text[i + 1])) i++;
				} else result += "\n";
			} else if (c === "&") {
				const { entity, newI } = processEntity(text, i + 1);
				result += entity;
				i = newI - 1;
			} else result += c;
		}
		return JSON.stringify(result);
	}
	function processEntity(text, indexAfterAmpersand) {
		let str = "";
		let count = 0;
		let entity;
		let i = indexAfterAmpersand;
		if (text[i] === "#") {
			let radix = 10;
			i++;
			let numStart;
			if (text[i] === "x") {
				radix = 16;
				i++;
				numStart = i;
				while (i < text.length && isHexDigit(text.charCodeAt(i))) i++;
			} else {
				numStart = i;
				while (i < text.length && isDecimalDigit(text.charCodeAt(i))) i++;
			}
			if (text[i] === ";") {
				const numStr = text.slice(numStart, i);
				if (numStr) {
					i++;
					entity = String.fromCodePoint(parseInt(numStr, radix));
				}
			}
		} else while (i < text.length && count++ < 10) {
			const ch = text[i];
			i++;
			if (ch === ";") {
				entity = _xhtml2.default.get(str);
				break;
			}
			str += ch;
		}
		if (!entity) return {
			entity: "&",
			newI: indexAfterAmpersand
		};
		return {
			entity,
			newI: i
		};
	}
	function isDecimalDigit(code) {
		return code >= _charcodes.charCodes.digit0 && code <= _charcodes.charCodes.digit9;
	}
	function isHexDigit(code) {
		return code >= _charcodes.charCodes.digit0 && code <= _charcodes.charCodes.digit9 || code >= _charcodes.charCodes.lowercaseA && code <= _charcodes.charCodes.lowercaseF || code >= _charcodes.charCodes.uppercaseA && code <= _charcodes.charCodes.uppercaseF;
	}
}));
var require_getNonTypeIdentifiers = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	function _interopRequireDefault(obj) {
		return obj && obj.__esModule ? obj : { default: obj };
	}
	var _tokenizer = require_tokenizer();
	var _types = require_types$2();
	var _JSXTransformer = require_JSXTransformer();
	var _getJSXPragmaInfo2 = _interopRequireDefault(require_getJSXPragmaInfo());
	function getNonTypeIdentifiers(tokens, options) {
		const jsxPragmaInfo = _getJSXPragmaInfo2.default.call(void 0, options);
		const nonTypeIdentifiers = new Set();
		for (let i = 0; i < tokens.tokens.length; i++) {
			const token = tokens.tokens[i];
			if (token.type === _types.TokenType.name && !token.isType && (token.identifierRole === _tokenizer.IdentifierRole.Access || token.identifierRole === _tokenizer.IdentifierRole.ObjectShorthand || token.identifierRole === _tokenizer.IdentifierRole.ExportAccess) && !token.shadowsGlobal) nonTypeIdentifiers.add(tokens.identifierNameForToken(token));
			if (token.type === _types.TokenType.jsxTagStart) nonTypeIdentifiers.add(jsxPragmaInfo.base);
			if (token.type === _types.TokenType.jsxTagStart && i + 1 < tokens.tokens.length && tokens.tokens[i + 1].type === _types.TokenType.jsxTagEnd) {
				nonTypeIdentifiers.add(jsxPragmaInfo.base);
				nonTypeIdentifiers.add(jsxPragmaInfo.fragmentBase);
			}
			if (token.type === _types.TokenType.jsxName && token.identifierRole === _tokenizer.IdentifierRole.Access) {
				const identifierName = tokens.identifierNameForToken(token);
				if (!_JSXTransformer.startsWithLowerCase.call(void 0, identifierName) || tokens.tokens[i + 1].type === _types.TokenType.dot) nonTypeIdentifiers.add(tokens.identifierNameForToken(token));
			}
		}
		return nonTypeIdentifiers;
	}
	exports.getNonTypeIdentifiers = getNonTypeIdentifiers;
}));
var require_CJSImportProcessor = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	function _interopRequireDefault(obj) {
		return obj && obj.__esModule ? obj : { default: obj };
	}
	var _tokenizer = require_tokenizer();
	var _keywords = require_keywords();
	var _types = require_types$2();
	var _getImportExportSpecifierInfo2 = _interopRequireDefault(require_getImportExportSpecifierInfo());
	var _getNonTypeIdentifiers = require_getNonTypeIdentifiers();
	exports.default = class CJSImportProcessor {
		__init() {
			this.nonTypeIdentifiers = new Set();
		}
		__init2() {
			this.importInfoByPath = new Map();
		}
		__init3() {
			this.importsToReplace = new Map();
		}
		__init4() {
			this.identifierReplacements = new Map();
		}
		__init5() {
			this.exportBindingsByLocalName = new Map();
		}
		constructor(nameManager, tokens, enableLegacyTypeScriptModuleInterop, options, isTypeScriptTransformEnabled, keepUnusedImports, helperManager) {
			this.nameManager = nameManager;
			this.tokens = tokens;
			this.enableLegacyTypeScriptModuleInterop = enableLegacyTypeScriptModuleInterop;
			this.options = options;
			this.isTypeScriptTransformEnabled = isTypeScriptTransformEnabled;
			this.keepUnusedImports = keepUnusedImports;
			this.helperManager = helperManager;
			CJSImportProcessor.prototype.__init.call(this);
			CJSImportProcessor.prototype.__init2.call(this);
			CJSImportProcessor.prototype.__init3.call(this);
			CJSImportProcessor.prototype.__init4.call(this);
			CJSImportProcessor.prototype.__init5.call(this);
		}
		preprocessTokens() {
			for (let i = 0; i < this.tokens.tokens.length; i++) {
				if (this.tokens.matches1AtIndex(i, _types.TokenType._import) && !this.tokens.matches3AtIndex(i, _types.TokenType._import, _types.TokenType.name, _types.TokenType.eq)) this.preprocessImportAtIndex(i);
				if (this.tokens.matches1AtIndex(i, _types.TokenType._export) && !this.tokens.matches2AtIndex(i, _types.TokenType._export, _types.TokenType.eq)) this.preprocessExportAtIndex(i);
			}
			this.generateImportReplacements();
		}
		pruneTypeOnlyImports() {
			this.nonTypeIdentifiers = _getNonTypeIdentifiers.getNonTypeIdentifiers.call(void 0, this.tokens, this.options);
			for (const [path, importInfo] of this.importInfoByPath.entries()) {
				if (importInfo.hasBareImport || importInfo.hasStarExport || importInfo.exportStarNames.length > 0 || importInfo.namedExports.length > 0) continue;
				if ([
					...importInfo.defaultNames,
					...importInfo.wildcardNames,
					...importInfo.namedImports.map(({ localName }) => localName)
				].every((name) => this.shouldAutomaticallyElideImportedName(name))) this.importsToReplace.set(path, "");
			}
		}
		shouldAutomaticallyElideImportedName(name) {
			return this.isTypeScriptTransformEnabled && !this.keepUnusedImports && !this.nonTypeIdentifiers.has(name);
		}
		generateImportReplacements() {
			for (const [path, importInfo] of this.importInfoByPath.entries()) {
				const { defaultNames, wildcardNames, namedImports, namedExports, exportStarNames, hasStarExport } = importInfo;
				if (defaultNames.length === 0 && wildcardNames.length === 0 && namedImports.length === 0 && namedExports.length === 0 && exportStarNames.length === 0 && !hasStarExport) {
					this.importsToReplace.set(path, `require('${path}');`);
					continue;
				}
				const primaryImportName = this.getFreeIdentifierForPath(path);
				let secondaryImportName;
				if (this.enableLegacyTypeScriptModuleInterop) secondaryImportName = primaryImportName;
				else secondaryImportName = wildcardNames.length > 0 ? wildcardNames[0] : this.getFreeIdentifierForPath(path);
				let requireCode = `var ${primaryImportName} = require('${path}');`;
				if (wildcardNames.length > 0) for (const wildcardName of wildcardNames) {
					const moduleExpr = this.enableLegacyTypeScriptModuleInterop ? primaryImportName : `${this.helperManager.getHelperName("interopRequireWildcard")}(${primaryImportName})`;
					requireCode += ` var ${wildcardName} = ${moduleExpr};`;
				}
				else if (exportStarNames.length > 0 && secondaryImportName !== primaryImportName) requireCode += ` var ${secondaryImportName} = ${this.helperManager.getHelperName("interopRequireWildcard")}(${primaryImportName});`;
				else if (defaultNames.length > 0 && secondaryImportName !== primaryImportName) requireCode += ` var ${secondaryImportName} = ${this.helperManager.getHelperName("interopRequireDefault")}(${primaryImportName});`;
				for (const { importedName, localName } of namedExports) requireCode += ` ${this.helperManager.getHelperName("createNamedExportFrom")}(${primaryImportName}, '${localName}', '${importedName}');`;
				for (const exportStarName of exportStarNames) requireCode += ` exports.${exportStarName} = ${secondaryImportName};`;
				if (hasStarExport) requireCode += ` ${this.helperManager.getHelperName("createStarExport")}(${primaryImportName});`;
				this.importsToReplace.set(path, requireCode);
				for (const defaultName of defaultNames) this.identifierReplacements.set(defaultName, `${secondaryImportName}.default`);
				for (const { importedName, localName } of namedImports) this.identifierReplacements.set(localName, `${primaryImportName}.${importedName}`);
			}
		}
		getFreeIdentifierForPath(path) {
			const components = path.split("/");
			const baseName = components[components.length - 1].replace(/\W/g, "");
			return this.nameManager.claimFreeName(`_${baseName}`);
		}
		preprocessImportAtIndex(index) {
			const defaultNames = [];
			const wildcardNames = [];
			const namedImports = [];
			index++;
			if ((this.tokens.matchesContextualAtIndex(index, _keywords.ContextualKeyword._type) || this.tokens.matches1AtIndex(index, _types.TokenType._typeof)) && !this.tokens.matches1AtIndex(index + 1, _types.TokenType.comma) && !this.tokens.matchesContextualAtIndex(index + 1, _keywords.ContextualKeyword._from)) return;
			if (this.tokens.matches1AtIndex(index, _types.TokenType.parenL)) return;
			if (this.tokens.matches1AtIndex(index, _types.TokenType.name)) {
				defaultNames.push(this.tokens.identifierNameAtIndex(index));
				index++;
				if (this.tokens.matches1AtIndex(index, _types.TokenType.comma)) index++;
			}
			if (this.tokens.matches1AtIndex(index, _types.TokenType.star)) {
				index += 2;
				wildcardNames.push(this.tokens.identifierNameAtIndex(index));
				index++;
			}
			if (this.tokens.matches1AtIndex(index, _types.TokenType.braceL)) {
				const result = this.getNamedImports(index + 1);
				index = result.newIndex;
				for (const namedImport of result.namedImports) if (namedImport.importedName === "default") defaultNames.push(namedImport.localName);
				else namedImports.push(namedImport);
			}
			if (this.tokens.matchesContextualAtIndex(index, _keywords.ContextualKeyword._from)) index++;
			if (!this.tokens.matches1AtIndex(index, _types.TokenType.string)) throw new Error("Expected string token at the end of import statement.");
			const path = this.tokens.stringValueAtIndex(index);
			const importInfo = this.getImportInfo(path);
			importInfo.defaultNames.push(...defaultNames);
			importInfo.wildcardNames.push(...wildcardNames);
			importInfo.namedImports.push(...namedImports);
			if (defaultNames.length === 0 && wildcardNames.length === 0 && namedImports.length === 0) importInfo.hasBareImport = true;
		}
		preprocessExportAtIndex(index) {
			if (this.tokens.matches2AtIndex(index, _types.TokenType._export, _types.TokenType._var) || this.tokens.matches2AtIndex(index, _types.TokenType._export, _types.TokenType._let) || this.tokens.matches2AtIndex(index, _types.TokenType._export, _types.TokenType._const)) this.preprocessVarExportAtIndex(index);
			else if (this.tokens.matches2AtIndex(index, _types.TokenType._export, _types.TokenType._function) || this.tokens.matches2AtIndex(index, _types.TokenType._export, _types.TokenType._class)) {
				const exportName = this.tokens.identifierNameAtIndex(index + 2);
				this.addExportBinding(exportName, exportName);
			} else if (this.tokens.matches3AtIndex(index, _types.TokenType._export, _types.TokenType.name, _types.TokenType._function)) {
				const exportName = this.tokens.identifierNameAtIndex(index + 3);
				this.addExportBinding(exportName, exportName);
			} else if (this.tokens.matches2AtIndex(index, _types.TokenType._export, _types.TokenType.braceL)) this.preprocessNamedExportAtIndex(index);
			else if (this.tokens.matches2AtIndex(index, _types.TokenType._export, _types.TokenType.star)) this.preprocessExportStarAtIndex(index);
		}
		preprocessVarExportAtIndex(index) {
			let depth = 0;
			for (let i = index + 2;; i++) if (this.tokens.matches1AtIndex(i, _types.TokenType.braceL) || this.tokens.matches1AtIndex(i, _types.TokenType.dollarBraceL) || this.tokens.matches1AtIndex(i, _types.TokenType.bracketL)) depth++;
			else if (this.tokens.matches1AtIndex(i, _types.TokenType.braceR) || this.tokens.matches1AtIndex(i, _types.TokenType.bracketR)) depth--;
			else if (depth === 0 && !this.tokens.matches1AtIndex(i, _types.TokenType.name)) break;
			else if (this.tokens.matches1AtIndex(1, _types.TokenType.eq)) {
				const endIndex = this.tokens.currentToken().rhsEndIndex;
				if (endIndex == null) throw new Error("Expected = token with an end index.");
				i = endIndex - 1;
			} else {
				const token = this.tokens.tokens[i];
				if (_tokenizer.isDeclaration.call(void 0, token)) {
					const exportName = this.tokens.identifierNameAtIndex(i);
					this.identifierReplacements.set(exportName, `exports.${exportName}`);
				}
			}
		}
		preprocessNamedExportAtIndex(index) {
			index += 2;
			const { newIndex, namedImports } = this.getNamedImports(index);
			index = newIndex;
			if (this.tokens.matchesContextualAtIndex(index, _keywords.ContextualKeyword._from)) index++;
			else {
				for (const { importedName: localName, localName: exportedName } of namedImports) this.addExportBinding(localName, exportedName);
				return;
			}
			if (!this.tokens.matches1AtIndex(index, _types.TokenType.string)) throw new Error("Expected string token at the end of import statement.");
			const path = this.tokens.stringValueAtIndex(index);
			this.getImportInfo(path).namedExports.push(...namedImports);
		}
		preprocessExportStarAtIndex(index) {
			let exportedName = null;
			if (this.tokens.matches3AtIndex(index, _types.TokenType._export, _types.TokenType.star, _types.TokenType._as)) {
				index += 3;
				exportedName = this.tokens.identifierNameAtIndex(index);
				index += 2;
			} else index += 3;
			if (!this.tokens.matches1AtIndex(index, _types.TokenType.string)) throw new Error("Expected string token at the end of star export statement.");
			const path = this.tokens.stringValueAtIndex(index);
			const importInfo = this.getImportInfo(path);
			if (exportedName !== null) importInfo.exportStarNames.push(exportedName);
			else importInfo.hasStarExport = true;
		}
		getNamedImports(index) {
			const namedImports = [];
			while (true) {
				if (this.tokens.matches1AtIndex(index, _types.TokenType.braceR)) {
					index++;
					break;
				}
				const specifierInfo = _getImportExportSpecifierInfo2.default.call(void 0, this.tokens, index);
				index = specifierInfo.endIndex;
				if (!specifierInfo.isType) namedImports.push({
					importedName: specifierInfo.leftName,
					localName: specifierInfo.rightName
				});
				if (this.tokens.matches2AtIndex(index, _types.TokenType.comma, _types.TokenType.braceR)) {
					index += 2;
					break;
				} else if (this.tokens.matches1AtIndex(index, _types.TokenType.braceR)) {
					index++;
					break;
				} else if (this.tokens.matches1AtIndex(index, _types.TokenType.comma)) index++;
				else throw new Error(`Unexpected token: ${JSON.stringify(this.tokens.tokens[index])}`);
			}
			return {
				newIndex: index,
				namedImports
			};
		}
		getImportInfo(path) {
			const existingInfo = this.importInfoByPath.get(path);
			if (existingInfo) return existingInfo;
			const newInfo = {
				defaultNames: [],
				wildcardNames: [],
				namedImports: [],
				namedExports: [],
				hasBareImport: false,
				exportStarNames: [],
				hasStarExport: false
			};
			this.importInfoByPath.set(path, newInfo);
			return newInfo;
		}
		addExportBinding(localName, exportedName) {
			if (!this.exportBindingsByLocalName.has(localName)) this.exportBindingsByLocalName.set(localName, []);
			this.exportBindingsByLocalName.get(localName).push(exportedName);
		}
		claimImportCode(importPath) {
			const result = this.importsToReplace.get(importPath);
			this.importsToReplace.set(importPath, "");
			return result || "";
		}
		getIdentifierReplacement(identifierName) {
			return this.identifierReplacements.get(identifierName) || null;
		}
		resolveExportBinding(assignedName) {
			const exportedNames = this.exportBindingsByLocalName.get(assignedName);
			if (!exportedNames || exportedNames.length === 0) return null;
			return exportedNames.map((exportedName) => `exports.${exportedName}`).join(" = ");
		}
		getGlobalNames() {
			return new Set([...this.identifierReplacements.keys(), ...this.exportBindingsByLocalName.keys()]);
		}
	};
}));
var require_sourcemap_codec_umd = __commonJSMin(((exports, module, this$7) => {
	var define;
	(function(global, factory) {
		if (typeof exports === "object" && typeof module !== "undefined") {
			factory(module);
			module.exports = def(module);
		} else if (typeof define === "function" && define.amd) define(["module"], function(mod) {
			factory.apply(this, arguments);
			mod.exports = def(mod);
		});
		else {
			const mod = { exports: {} };
			factory(mod);
			global = typeof globalThis !== "undefined" ? globalThis : global || self;
			global.sourcemapCodec = def(mod);
		}
		function def(m) {
			return "default" in m.exports ? m.exports.default : m.exports;
		}
	})(this$7, (function(module) {
		"use strict";
		var __defProp = Object.defineProperty;
		var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
		var __getOwnPropNames = Object.getOwnPropertyNames;
		var __hasOwnProp = Object.prototype.hasOwnProperty;
		var __export = (target, all) => {
			for (var name in all) __defProp(target, name, {
				get: all[name],
				enumerable: true
			});
		};
		var __copyProps = (to, from, except, desc) => {
			if (from && typeof from === "object" || typeof from === "function") {
				for (let key of __getOwnPropNames(from)) if (!__hasOwnProp.call(to, key) && key !== except) __defProp(to, key, {
					get: () => from[key],
					enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable
				});
			}
			return to;
		};
		var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
		var sourcemap_codec_exports = {};
		__export(sourcemap_codec_exports, {
			decode: () => decode,
			decodeGeneratedRanges: () => decodeGeneratedRanges,
			decodeOriginalScopes: () => decodeOriginalScopes,
			decodeRangeMappings: () => decodeRangeMappings,
			encode: () => encode,
			encodeGeneratedRanges: () => encodeGeneratedRanges,
			encodeOriginalScopes: () => encodeOriginalScopes,
			encodeRangeMappings: () => encodeRangeMappings
		});
		module.exports = __toCommonJS(sourcemap_codec_exports);
		var comma = ",".charCodeAt(0);
		var semicolon = ";".charCodeAt(0);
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
		function encodeInteger(builder, num) {
			do {
				let clamped = num & 31;
				num >>>= 5;
				if (num > 0) clamped |= 32;
				builder.write(intToChar[clamped]);
			} while (num > 0);
		}
		function encodeSign(num) {
			return num < 0 ? -num << 1 | 1 : num << 1;
		}
		function hasMoreVlq(reader, max) {
			if (reader.pos >= max) return false;
			return reader.peek() !== comma;
		}
		var bufLength = 16384;
		var td = typeof TextDecoder !== "undefined" ? new TextDecoder() : typeof Buffer !== "undefined" ? { decode(buf) {
			return Buffer.from(buf.buffer, buf.byteOffset, buf.byteLength).toString();
		} } : { decode(buf) {
			let out = "";
			for (let i = 0; i < buf.length; i++) out += String.fromCharCode(buf[i]);
			return out;
		} };
		var StringWriter = class {
			constructor() {
				this.pos = 0;
				this.out = "";
				this.buffer = new Uint8Array(bufLength);
			}
			write(v) {
				const { buffer } = this;
				buffer[this.pos++] = v;
				if (this.pos === bufLength) {
					this.out += td.decode(buffer);
					this.pos = 0;
				}
			}
			flush() {
				const { buffer, out, pos } = this;
				return pos > 0 ? out + td.decode(buffer.subarray(0, pos)) : out;
			}
		};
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
		var EMPTY = [];
		function decodeOriginalScopes(input) {
			const { length } = input;
			const reader = new StringReader(input);
			const scopes = [];
			const stack = [];
			let line = 0;
			for (; reader.pos < length; reader.pos++) {
				line += decodeSign(decodeInteger(reader));
				const column = decodeSign(decodeInteger(reader));
				if (!hasMoreVlq(reader, length)) {
					const last = stack.pop();
					last[2] = line;
					last[3] = column;
					continue;
				}
				const kind = decodeSign(decodeInteger(reader));
				const scope = decodeSign(decodeInteger(reader)) & 1 ? [
					line,
					column,
					0,
					0,
					kind,
					decodeSign(decodeInteger(reader))
				] : [
					line,
					column,
					0,
					0,
					kind
				];
				let vars = EMPTY;
				if (hasMoreVlq(reader, length)) {
					vars = [];
					do {
						const varsIndex = decodeSign(decodeInteger(reader));
						vars.push(varsIndex);
					} while (hasMoreVlq(reader, length));
				}
				scope.vars = vars;
				scopes.push(scope);
				stack.push(scope);
			}
			return scopes;
		}
		function encodeOriginalScopes(scopes) {
			const writer = new StringWriter();
			for (let i = 0; i < scopes.length;) i = _encodeOriginalScopes(scopes, i, writer, [0]);
			return writer.flush();
		}
		function _encodeOriginalScopes(scopes, index, writer, state) {
			const scope = scopes[index];
			const { 0: startLine, 1: startColumn, 2: endLine, 3: endColumn, 4: kind, vars } = scope;
			if (index > 0) writer.write(comma);
			encodeInteger(writer, encodeSign(startLine - state[0]));
			state[0] = startLine;
			encodeInteger(writer, encodeSign(startColumn));
			encodeInteger(writer, encodeSign(kind));
			encodeInteger(writer, encodeSign(scope.length === 6 ? 1 : 0));
			if (scope.length === 6) encodeInteger(writer, encodeSign(scope[5]));
			for (const v of vars) encodeInteger(writer, encodeSign(v));
			for (index++; index < scopes.length;) {
				const { 0: l, 1: c } = scopes[index];
				if (l > endLine || l === endLine && c >= endColumn) break;
				index = _encodeOriginalScopes(scopes, index, writer, state);
			}
			writer.write(comma);
			encodeInteger(writer, encodeSign(endLine - state[0]));
			state[0] = endLine;
			encodeInteger(writer, encodeSign(endColumn));
			return index;
		}
		function decodeGeneratedRanges(input) {
			const { length } = input;
			const reader = new StringReader(input);
			const ranges = [];
			const stack = [];
			let genLine = 0;
			let definitionSourcesIndex = 0;
			let definitionScopeIndex = 0;
			let callsiteSourcesIndex = 0;
			let callsiteLine = 0;
			let callsiteColumn = 0;
			let bindingLine = 0;
			let bindingColumn = 0;
			do {
				const semi = reader.indexOf(";");
				let genColumn = 0;
				for (; reader.pos < semi; reader.pos++) {
					genColumn += decodeSign(decodeInteger(reader));
					if (!hasMoreVlq(reader, semi)) {
						const last = stack.pop();
						last[2] = genLine;
						last[3] = genColumn;
						continue;
					}
					const fields = decodeSign(decodeInteger(reader));
					const hasDefinition = fields & 1;
					const hasCallsite = fields & 2;
					const hasScope = fields & 4;
					let callsite = null;
					let bindings = EMPTY;
					let range;
					if (hasDefinition) {
						const defSourcesIndex = definitionSourcesIndex + decodeSign(decodeInteger(reader));
						definitionScopeIndex = decodeSign(decodeInteger(reader)) + (definitionSourcesIndex === defSourcesIndex ? definitionScopeIndex : 0);
						definitionSourcesIndex = defSourcesIndex;
						range = [
							genLine,
							genColumn,
							0,
							0,
							defSourcesIndex,
							definitionScopeIndex
						];
					} else range = [
						genLine,
						genColumn,
						0,
						0
					];
					range.isScope = !!hasScope;
					if (hasCallsite) {
						const prevCsi = callsiteSourcesIndex;
						const prevLine = callsiteLine;
						callsiteSourcesIndex += decodeSign(decodeInteger(reader));
						const sameSource = prevCsi === callsiteSourcesIndex;
						callsiteLine = (sameSource ? callsiteLine : 0) + decodeSign(decodeInteger(reader));
						callsiteColumn = (sameSource && prevLine === callsiteLine ? callsiteColumn : 0) + decodeSign(decodeInteger(reader));
						callsite = [
							callsiteSourcesIndex,
							callsiteLine,
							callsiteColumn
						];
					}
					range.callsite = callsite;
					if (hasMoreVlq(reader, semi)) {
						bindings = [];
						do {
							bindingLine = genLine;
							bindingColumn = genColumn;
							const expressionsCount = decodeSign(decodeInteger(reader));
							let expressionRanges;
							if (expressionsCount < -1) {
								expressionRanges = [[decodeSign(decodeInteger(reader))]];
								for (let i = -1; i > expressionsCount; i--) {
									const prevBl = bindingLine;
									bindingLine += decodeSign(decodeInteger(reader));
									bindingColumn = (bindingLine === prevBl ? bindingColumn : 0) + decodeSign(decodeInteger(reader));
									const expression = decodeSign(decodeInteger(reader));
									expressionRanges.push([
										expression,
										bindingLine,
										bindingColumn
									]);
								}
							} else expressionRanges = [[expressionsCount]];
							bindings.push(expressionRanges);
						} while (hasMoreVlq(reader, semi));
					}
					range.bindings = bindings;
					ranges.push(range);
					stack.push(range);
				}
				genLine++;
				reader.pos = semi + 1;
			} while (reader.pos < length);
			return ranges;
		}
		function encodeGeneratedRanges(ranges) {
			if (ranges.length === 0) return "";
			const writer = new StringWriter();
			for (let i = 0; i < ranges.length;) i = _encodeGeneratedRanges(ranges, i, writer, [
				0,
				0,
				0,
				0,
				0,
				0,
				0
			]);
			return writer.flush();
		}
		function _encodeGeneratedRanges(ranges, index, writer, state) {
			const range = ranges[index];
			const { 0: startLine, 1: startColumn, 2: endLine, 3: endColumn, isScope, callsite, bindings } = range;
			if (state[0] < startLine) {
				catchupLine(writer, state[0], startLine);
				state[0] = startLine;
				state[1] = 0;
			} else if (index > 0) writer.write(comma);
			encodeInteger(writer, encodeSign(range[1] - state[1]));
			state[1] = range[1];
			encodeInteger(writer, encodeSign((range.length === 6 ? 1 : 0) | (callsite ? 2 : 0) | (isScope ? 4 : 0)));
			if (range.length === 6) {
				const { 4: sourcesIndex, 5: scopesIndex } = range;
				if (sourcesIndex !== state[2]) state[3] = 0;
				encodeInteger(writer, encodeSign(sourcesIndex - state[2]));
				state[2] = sourcesIndex;
				encodeInteger(writer, encodeSign(scopesIndex - state[3]));
				state[3] = scopesIndex;
			}
			if (callsite) {
				const { 0: sourcesIndex, 1: callLine, 2: callColumn } = range.callsite;
				if (sourcesIndex !== state[4]) {
					state[5] = 0;
					state[6] = 0;
				} else if (callLine !== state[5]) state[6] = 0;
				encodeInteger(writer, encodeSign(sourcesIndex - state[4]));
				state[4] = sourcesIndex;
				encodeInteger(writer, encodeSign(callLine - state[5]));
				state[5] = callLine;
				encodeInteger(writer, encodeSign(callColumn - state[6]));
				state[6] = callColumn;
			}
			if (bindings) for (const binding of bindings) {
				if (binding.length > 1) encodeInteger(writer, encodeSign(-binding.length));
				encodeInteger(writer, encodeSign(binding[0][0]));
				let bindingStartLine = startLine;
				let bindingStartColumn = startColumn;
				for (let i = 1; i < binding.length; i++) {
					const expRange = binding[i];
					encodeInteger(writer, encodeSign(expRange[1] - bindingStartLine));
					bindingStartLine = expRange[1];
					encodeInteger(writer, encodeSign(expRange[2] - bindingStartColumn));
					bindingStartColumn = expRange[2];
					encodeInteger(writer, encodeSign(expRange[0]));
				}
			}
			for (index++; index < ranges.length;) {
				const { 0: l, 1: c } = ranges[index];
				if (l > endLine || l === endLine && c >= endColumn) break;
				index = _encodeGeneratedRanges(ranges, index, writer, state);
			}
			if (state[0] < endLine) {
				catchupLine(writer, state[0], endLine);
				state[0] = endLine;
				state[1] = 0;
			} else writer.write(comma);
			encodeInteger(writer, encodeSign(endColumn - state[1]));
			state[1] = endColumn;
			return index;
		}
		function catchupLine(writer, lastLine, line) {
			do
				writer.write(semicolon);
			while (++lastLine < line);
		}
		function decodeRangeMappings(input) {
			const { length } = input;
			const reader = new StringReader(input);
			const rangeMappings = [];
			do {
				const semi = reader.indexOf(";");
				const indices = [];
				let index = 0;
				while (reader.pos < semi) {
					index += decodeInteger(reader);
					indices.push(index);
				}
				rangeMappings.push(indices);
				reader.pos = semi + 1;
			} while (reader.pos <= length);
			return rangeMappings;
		}
		function encodeRangeMappings(decoded) {
			if (decoded.length === 0) return "";
			const writer = new StringWriter();
			for (let i = 0; i < decoded.length; i++) {
				const indices = decoded[i];
				if (i > 0) writer.write(semicolon);
				let index = 0;
				for (let j = 0; j < indices.length; j++) {
					const offset = indices[j];
					encodeInteger(writer, offset - index);
					index = offset;
				}
			}
			return writer.flush();
		}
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
			line.sort(sortComparator);
		}
		function sortComparator(a, b) {
			return a[0] - b[0];
		}
		function encode(decoded) {
			const writer = new StringWriter();
			let sourcesIndex = 0;
			let sourceLine = 0;
			let sourceColumn = 0;
			let namesIndex = 0;
			for (let i = 0; i < decoded.length; i++) {
				const line = decoded[i];
				if (i > 0) writer.write(semicolon);
				if (line.length === 0) continue;
				let genColumn = 0;
				for (let j = 0; j < line.length; j++) {
					const segment = line[j];
					if (j > 0) writer.write(comma);
					encodeInteger(writer, encodeSign(segment[0] - genColumn));
					genColumn = segment[0];
					if (segment.length === 1) continue;
					encodeInteger(writer, encodeSign(segment[1] - sourcesIndex));
					encodeInteger(writer, encodeSign(segment[2] - sourceLine));
					encodeInteger(writer, encodeSign(segment[3] - sourceColumn));
					sourcesIndex = segment[1];
					sourceLine = segment[2];
					sourceColumn = segment[3];
					if (segment.length === 4) continue;
					encodeInteger(writer, encodeSign(segment[4] - namesIndex));
					namesIndex = segment[4];
				}
			}
			return writer.flush();
		}
	}));
}));
var require_resolve_uri_umd = __commonJSMin(((exports, module, this$6) => {
	var define;
	(function(global, factory) {
		typeof exports === "object" && typeof module !== "undefined" ? module.exports = factory() : typeof define === "function" && define.amd ? define(factory) : (global = typeof globalThis !== "undefined" ? globalThis : global || self, global.resolveURI = factory());
	})(this$6, (function() {
		"use strict";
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
		return resolve;
	}));
}));
var require_trace_mapping_umd = __commonJSMin(((exports, module, this$5) => {
	var define;
	(function(global, factory) {
		if (typeof exports === "object" && typeof module !== "undefined") {
			factory(module, require_resolve_uri_umd(), require_sourcemap_codec_umd());
			module.exports = def(module);
		} else if (typeof define === "function" && define.amd) define([
			"module",
			"@jridgewell/resolve-uri",
			"@jridgewell/sourcemap-codec"
		], function(mod) {
			factory.apply(this, arguments);
			mod.exports = def(mod);
		});
		else {
			const mod = { exports: {} };
			factory(mod, global.resolveURI, global.sourcemapCodec);
			global = typeof globalThis !== "undefined" ? globalThis : global || self;
			global.traceMapping = def(mod);
		}
		function def(m) {
			return "default" in m.exports ? m.exports.default : m.exports;
		}
	})(this$5, (function(module, require_resolveURI, require_sourcemapCodec) {
		"use strict";
		var __create = Object.create;
		var __defProp = Object.defineProperty;
		var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
		var __getOwnPropNames = Object.getOwnPropertyNames;
		var __getProtoOf = Object.getPrototypeOf;
		var __hasOwnProp = Object.prototype.hasOwnProperty;
		var __commonJS = (cb, mod) => function __require() {
			return mod || (0, cb[__getOwnPropNames(cb)[0]])((mod = { exports: {} }).exports, mod), mod.exports;
		};
		var __export = (target, all) => {
			for (var name in all) __defProp(target, name, {
				get: all[name],
				enumerable: true
			});
		};
		var __copyProps = (to, from, except, desc) => {
			if (from && typeof from === "object" || typeof from === "function") {
				for (let key of __getOwnPropNames(from)) if (!__hasOwnProp.call(to, key) && key !== except) __defProp(to, key, {
					get: () => from[key],
					enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable
				});
			}
			return to;
		};
		var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", {
			value: mod,
			enumerable: true
		}) : target, mod));
		var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
		var require_sourcemap_codec = __commonJS({ "umd:@jridgewell/sourcemap-codec"(exports, module2) {
			module2.exports = require_sourcemapCodec;
		} });
		var require_resolve_uri = __commonJS({ "umd:@jridgewell/resolve-uri"(exports, module2) {
			module2.exports = require_resolveURI;
		} });
		var trace_mapping_exports = {};
		__export(trace_mapping_exports, {
			AnyMap: () => FlattenMap,
			FlattenMap: () => FlattenMap,
			GREATEST_LOWER_BOUND: () => GREATEST_LOWER_BOUND,
			LEAST_UPPER_BOUND: () => LEAST_UPPER_BOUND,
			TraceMap: () => TraceMap,
			allGeneratedPositionsFor: () => allGeneratedPositionsFor,
			decodedMap: () => decodedMap,
			decodedMappings: () => decodedMappings,
			eachMapping: () => eachMapping,
			encodedMap: () => encodedMap,
			encodedMappings: () => encodedMappings,
			generatedPositionFor: () => generatedPositionFor,
			isIgnored: () => isIgnored,
			originalPositionFor: () => originalPositionFor,
			presortedDecodedMap: () => presortedDecodedMap,
			sourceContentFor: () => sourceContentFor,
			traceSegment: () => traceSegment
		});
		module.exports = __toCommonJS(trace_mapping_exports);
		var import_sourcemap_codec = __toESM(require_sourcemap_codec());
		var import_resolve_uri = __toESM(require_resolve_uri());
		function stripFilename(path) {
			if (!path) return "";
			const index = path.lastIndexOf("/");
			return path.slice(0, index + 1);
		}
		function resolver(mapUrl, sourceRoot) {
			const from = stripFilename(mapUrl);
			const prefix = sourceRoot ? sourceRoot + "/" : "";
			return (source) => (0, import_resolve_uri.default)(prefix + (source || ""), from);
		}
		var COLUMN = 0;
		var SOURCES_INDEX = 1;
		var SOURCE_LINE = 2;
		var SOURCE_COLUMN = 3;
		var NAMES_INDEX = 4;
		var REV_GENERATED_LINE = 1;
		var REV_GENERATED_COLUMN = 2;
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
		function buildBySources(decoded, memos) {
			const sources = memos.map(() => []);
			for (let i = 0; i < decoded.length; i++) {
				const line = decoded[i];
				for (let j = 0; j < line.length; j++) {
					const seg = line[j];
					if (seg.length === 1) continue;
					const sourceIndex2 = seg[SOURCES_INDEX];
					const sourceLine = seg[SOURCE_LINE];
					const sourceColumn = seg[SOURCE_COLUMN];
					const source = sources[sourceIndex2];
					(source[sourceLine] || (source[sourceLine] = [])).push([
						sourceColumn,
						i,
						seg[COLUMN]
					]);
				}
			}
			for (let i = 0; i < sources.length; i++) {
				const source = sources[i];
				for (let j = 0; j < source.length; j++) {
					const line = source[j];
					if (line) line.sort(sortComparator);
				}
			}
			return sources;
		}
		var found = false;
		function binarySearch(haystack, needle, low, high) {
			while (low <= high) {
				const mid = low + (high - low >> 1);
				const cmp = haystack[mid][COLUMN] - needle;
				if (cmp === 0) {
					found = true;
					return mid;
				}
				if (cmp < 0) low = mid + 1;
				else high = mid - 1;
			}
			found = false;
			return low - 1;
		}
		function upperBound(haystack, needle, index) {
			for (let i = index + 1; i < haystack.length; index = i++) if (haystack[i][COLUMN] !== needle) break;
			return index;
		}
		function lowerBound(haystack, needle, index) {
			for (let i = index - 1; i >= 0; index = i--) if (haystack[i][COLUMN] !== needle) break;
			return index;
		}
		function memoizedState() {
			return {
				lastKey: -1,
				lastNeedle: -1,
				lastIndex: -1
			};
		}
		function memoizedBinarySearch(haystack, needle, state, key) {
			const { lastKey, lastNeedle, lastIndex } = state;
			let low = 0;
			let high = haystack.length - 1;
			if (key === lastKey) {
				if (needle === lastNeedle) {
					found = lastIndex !== -1 && haystack[lastIndex][COLUMN] === needle;
					return lastIndex;
				}
				if (needle >= lastNeedle) low = lastIndex === -1 ? 0 : lastIndex;
				else high = lastIndex;
			}
			state.lastKey = key;
			state.lastNeedle = needle;
			return state.lastIndex = binarySearch(haystack, needle, low, high);
		}
		function parse(map) {
			return typeof map === "string" ? JSON.parse(map) : map;
		}
		var FlattenMap = function(map, mapUrl) {
			const parsed = parse(map);
			if (!("sections" in parsed)) return new TraceMap(parsed, mapUrl);
			const mappings = [];
			const sources = [];
			const sourcesContent = [];
			const names = [];
			const ignoreList = [];
			recurse(parsed, mapUrl, mappings, sources, sourcesContent, names, ignoreList, 0, 0, 1e400, 1e400);
			return presortedDecodedMap({
				version: 3,
				file: parsed.file,
				names,
				sources,
				sourcesContent,
				mappings,
				ignoreList
			});
		};
		function recurse(input, mapUrl, mappings, sources, sourcesContent, names, ignoreList, lineOffset, columnOffset, stopLine, stopColumn) {
			const { sections } = input;
			for (let i = 0; i < sections.length; i++) {
				const { map, offset } = sections[i];
				let sl = stopLine;
				let sc = stopColumn;
				if (i + 1 < sections.length) {
					const nextOffset = sections[i + 1].offset;
					sl = Math.min(stopLine, lineOffset + nextOffset.line);
					if (sl === stopLine) sc = Math.min(stopColumn, columnOffset + nextOffset.column);
					else if (sl < stopLine) sc = columnOffset + nextOffset.column;
				}
				addSection(map, mapUrl, mappings, sources, sourcesContent, names, ignoreList, lineOffset + offset.line, columnOffset + offset.column, sl, sc);
			}
		}
		function addSection(input, mapUrl, mappings, sources, sourcesContent, names, ignoreList, lineOffset, columnOffset, stopLine, stopColumn) {
			const parsed = parse(input);
			if ("sections" in parsed) return recurse(...arguments);
			const map = new TraceMap(parsed, mapUrl);
			const sourcesOffset = sources.length;
			const namesOffset = names.length;
			const decoded = decodedMappings(map);
			const { resolvedSources, sourcesContent: contents, ignoreList: ignores } = map;
			append(sources, resolvedSources);
			append(names, map.names);
			if (contents) append(sourcesContent, contents);
			else for (let i = 0; i < resolvedSources.length; i++) sourcesContent.push(null);
			if (ignores) for (let i = 0; i < ignores.length; i++) ignoreList.push(ignores[i] + sourcesOffset);
			for (let i = 0; i < decoded.length; i++) {
				const lineI = lineOffset + i;
				if (lineI > stopLine) return;
				const out = getLine(mappings, lineI);
				const cOffset = i === 0 ? columnOffset : 0;
				const line = decoded[i];
				for (let j = 0; j < line.length; j++) {
					const seg = line[j];
					const column = cOffset + seg[COLUMN];
					if (lineI === stopLine && column >= stopColumn) return;
					if (seg.length === 1) {
						out.push([column]);
						continue;
					}
					const sourcesIndex = sourcesOffset + seg[SOURCES_INDEX];
					const sourceLine = seg[SOURCE_LINE];
					const sourceColumn = seg[SOURCE_COLUMN];
					out.push(seg.length === 4 ? [
						column,
						sourcesIndex,
						sourceLine,
						sourceColumn
					] : [
						column,
						sourcesIndex,
						sourceLine,
						sourceColumn,
						namesOffset + seg[NAMES_INDEX]
					]);
				}
			}
		}
		function append(arr, other) {
			for (let i = 0; i < other.length; i++) arr.push(other[i]);
		}
		function getLine(arr, index) {
			for (let i = arr.length; i <= index; i++) arr[i] = [];
			return arr[index];
		}
		var LINE_GTR_ZERO = "`line` must be greater than 0 (lines start at line 1)";
		var COL_GTR_EQ_ZERO = "`column` must be greater than or equal to 0 (columns start at column 0)";
		var LEAST_UPPER_BOUND = -1;
		var GREATEST_LOWER_BOUND = 1;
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
		function encodedMappings(map) {
			var _a, _b;
			return (_b = (_a = cast(map))._encoded) != null ? _b : _a._encoded = (0, import_sourcemap_codec.encode)(cast(map)._decoded);
		}
		function decodedMappings(map) {
			var _a;
			return (_a = cast(map))._decoded || (_a._decoded = (0, import_sourcemap_codec.decode)(cast(map)._encoded));
		}
		function traceSegment(map, line, column) {
			const decoded = decodedMappings(map);
			if (line >= decoded.length) return null;
			const segments = decoded[line];
			const index = traceSegmentInternal(segments, cast(map)._decodedMemo, line, column, GREATEST_LOWER_BOUND);
			return index === -1 ? null : segments[index];
		}
		function originalPositionFor(map, needle) {
			let { line, column, bias } = needle;
			line--;
			if (line < 0) throw new Error(LINE_GTR_ZERO);
			if (column < 0) throw new Error(COL_GTR_EQ_ZERO);
			const decoded = decodedMappings(map);
			if (line >= decoded.length) return OMapping(null, null, null, null);
			const segments = decoded[line];
			const index = traceSegmentInternal(segments, cast(map)._decodedMemo, line, column, bias || GREATEST_LOWER_BOUND);
			if (index === -1) return OMapping(null, null, null, null);
			const segment = segments[index];
			if (segment.length === 1) return OMapping(null, null, null, null);
			const { names, resolvedSources } = map;
			return OMapping(resolvedSources[segment[SOURCES_INDEX]], segment[SOURCE_LINE] + 1, segment[SOURCE_COLUMN], segment.length === 5 ? names[segment[NAMES_INDEX]] : null);
		}
		function generatedPositionFor(map, needle) {
			const { source, line, column, bias } = needle;
			return generatedPosition(map, source, line, column, bias || GREATEST_LOWER_BOUND, false);
		}
		function allGeneratedPositionsFor(map, needle) {
			const { source, line, column, bias } = needle;
			return generatedPosition(map, source, line, column, bias || LEAST_UPPER_BOUND, true);
		}
		function eachMapping(map, cb) {
			const decoded = decodedMappings(map);
			const { names, resolvedSources } = map;
			for (let i = 0; i < decoded.length; i++) {
				const line = decoded[i];
				for (let j = 0; j < line.length; j++) {
					const seg = line[j];
					const generatedLine = i + 1;
					const generatedColumn = seg[0];
					let source = null;
					let originalLine = null;
					let originalColumn = null;
					let name = null;
					if (seg.length !== 1) {
						source = resolvedSources[seg[1]];
						originalLine = seg[2] + 1;
						originalColumn = seg[3];
					}
					if (seg.length === 5) name = names[seg[4]];
					cb({
						generatedLine,
						generatedColumn,
						source,
						originalLine,
						originalColumn,
						name
					});
				}
			}
		}
		function sourceIndex(map, source) {
			const { sources, resolvedSources } = map;
			let index = sources.indexOf(source);
			if (index === -1) index = resolvedSources.indexOf(source);
			return index;
		}
		function sourceContentFor(map, source) {
			const { sourcesContent } = map;
			if (sourcesContent == null) return null;
			const index = sourceIndex(map, source);
			return index === -1 ? null : sourcesContent[index];
		}
		function isIgnored(map, source) {
			const { ignoreList } = map;
			if (ignoreList == null) return false;
			const index = sourceIndex(map, source);
			return index === -1 ? false : ignoreList.includes(index);
		}
		function presortedDecodedMap(map, mapUrl) {
			const tracer = new TraceMap(clone(map, []), mapUrl);
			cast(tracer)._decoded = map.mappings;
			return tracer;
		}
		function decodedMap(map) {
			return clone(map, decodedMappings(map));
		}
		function encodedMap(map) {
			return clone(map, encodedMappings(map));
		}
		function clone(map, mappings) {
			return {
				version: map.version,
				file: map.file,
				names: map.names,
				sourceRoot: map.sourceRoot,
				sources: map.sources,
				sourcesContent: map.sourcesContent,
				mappings,
				ignoreList: map.ignoreList || map.x_google_ignoreList
			};
		}
		function OMapping(source, line, column, name) {
			return {
				source,
				line,
				column,
				name
			};
		}
		function GMapping(line, column) {
			return {
				line,
				column
			};
		}
		function traceSegmentInternal(segments, memo, line, column, bias) {
			let index = memoizedBinarySearch(segments, column, memo, line);
			if (found) index = (bias === LEAST_UPPER_BOUND ? upperBound : lowerBound)(segments, column, index);
			else if (bias === LEAST_UPPER_BOUND) index++;
			if (index === -1 || index === segments.length) return -1;
			return index;
		}
		function sliceGeneratedPositions(segments, memo, line, column, bias) {
			let min = traceSegmentInternal(segments, memo, line, column, GREATEST_LOWER_BOUND);
			if (!found && bias === LEAST_UPPER_BOUND) min++;
			if (min === -1 || min === segments.length) return [];
			const matchedColumn = found ? column : segments[min][COLUMN];
			if (!found) min = lowerBound(segments, matchedColumn, min);
			const max = upperBound(segments, matchedColumn, min);
			const result = [];
			for (; min <= max; min++) {
				const segment = segments[min];
				result.push(GMapping(segment[REV_GENERATED_LINE] + 1, segment[REV_GENERATED_COLUMN]));
			}
			return result;
		}
		function generatedPosition(map, source, line, column, bias, all) {
			var _a, _b;
			line--;
			if (line < 0) throw new Error(LINE_GTR_ZERO);
			if (column < 0) throw new Error(COL_GTR_EQ_ZERO);
			const { sources, resolvedSources } = map;
			let sourceIndex2 = sources.indexOf(source);
			if (sourceIndex2 === -1) sourceIndex2 = resolvedSources.indexOf(source);
			if (sourceIndex2 === -1) return all ? [] : GMapping(null, null);
			const bySourceMemos = (_a = cast(map))._bySourceMemos || (_a._bySourceMemos = sources.map(memoizedState));
			const segments = ((_b = cast(map))._bySources || (_b._bySources = buildBySources(decodedMappings(map), bySourceMemos)))[sourceIndex2][line];
			if (segments == null) return all ? [] : GMapping(null, null);
			const memo = bySourceMemos[sourceIndex2];
			if (all) return sliceGeneratedPositions(segments, memo, line, column, bias);
			const index = traceSegmentInternal(segments, memo, line, column, bias);
			if (index === -1) return GMapping(null, null);
			const segment = segments[index];
			return GMapping(segment[REV_GENERATED_LINE] + 1, segment[REV_GENERATED_COLUMN]);
		}
	}));
}));
var require_gen_mapping_umd = __commonJSMin(((exports, module, this$4) => {
	var define;
	(function(global, factory) {
		if (typeof exports === "object" && typeof module !== "undefined") {
			factory(module, require_sourcemap_codec_umd(), require_trace_mapping_umd());
			module.exports = def(module);
		} else if (typeof define === "function" && define.amd) define([
			"module",
			"@jridgewell/sourcemap-codec",
			"@jridgewell/trace-mapping"
		], function(mod) {
			factory.apply(this, arguments);
			mod.exports = def(mod);
		});
		else {
			const mod = { exports: {} };
			factory(mod, global.sourcemapCodec, global.traceMapping);
			global = typeof globalThis !== "undefined" ? globalThis : global || self;
			global.genMapping = def(mod);
		}
		function def(m) {
			return "default" in m.exports ? m.exports.default : m.exports;
		}
	})(this$4, (function(module, require_sourcemapCodec, require_traceMapping) {
		"use strict";
		var __create = Object.create;
		var __defProp = Object.defineProperty;
		var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
		var __getOwnPropNames = Object.getOwnPropertyNames;
		var __getProtoOf = Object.getPrototypeOf;
		var __hasOwnProp = Object.prototype.hasOwnProperty;
		var __commonJS = (cb, mod) => function __require() {
			return mod || (0, cb[__getOwnPropNames(cb)[0]])((mod = { exports: {} }).exports, mod), mod.exports;
		};
		var __export = (target, all) => {
			for (var name in all) __defProp(target, name, {
				get: all[name],
				enumerable: true
			});
		};
		var __copyProps = (to, from, except, desc) => {
			if (from && typeof from === "object" || typeof from === "function") {
				for (let key of __getOwnPropNames(from)) if (!__hasOwnProp.call(to, key) && key !== except) __defProp(to, key, {
					get: () => from[key],
					enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable
				});
			}
			return to;
		};
		var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", {
			value: mod,
			enumerable: true
		}) : target, mod));
		var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
		var require_sourcemap_codec = __commonJS({ "umd:@jridgewell/sourcemap-codec"(exports, module2) {
			module2.exports = require_sourcemapCodec;
		} });
		var require_trace_mapping = __commonJS({ "umd:@jridgewell/trace-mapping"(exports, module2) {
			module2.exports = require_traceMapping;
		} });
		var gen_mapping_exports = {};
		__export(gen_mapping_exports, {
			GenMapping: () => GenMapping,
			addMapping: () => addMapping,
			addSegment: () => addSegment,
			allMappings: () => allMappings,
			fromMap: () => fromMap,
			maybeAddMapping: () => maybeAddMapping,
			maybeAddSegment: () => maybeAddSegment,
			setIgnore: () => setIgnore,
			setSourceContent: () => setSourceContent,
			toDecodedMap: () => toDecodedMap,
			toEncodedMap: () => toEncodedMap
		});
		module.exports = __toCommonJS(gen_mapping_exports);
		var SetArray = class {
			constructor() {
				this._indexes = { __proto__: null };
				this.array = [];
			}
		};
		function cast(set) {
			return set;
		}
		function get(setarr, key) {
			return cast(setarr)._indexes[key];
		}
		function put(setarr, key) {
			const index = get(setarr, key);
			if (index !== void 0) return index;
			const { array, _indexes: indexes } = cast(setarr);
			return indexes[key] = array.push(key) - 1;
		}
		function remove(setarr, key) {
			const index = get(setarr, key);
			if (index === void 0) return;
			const { array, _indexes: indexes } = cast(setarr);
			for (let i = index + 1; i < array.length; i++) {
				const k = array[i];
				array[i - 1] = k;
				indexes[k]--;
			}
			indexes[key] = void 0;
			array.pop();
		}
		var import_sourcemap_codec = __toESM(require_sourcemap_codec());
		var import_trace_mapping = __toESM(require_trace_mapping());
		var COLUMN = 0;
		var SOURCES_INDEX = 1;
		var SOURCE_LINE = 2;
		var SOURCE_COLUMN = 3;
		var NAMES_INDEX = 4;
		var NO_NAME = -1;
		var GenMapping = class {
			constructor({ file, sourceRoot } = {}) {
				this._names = new SetArray();
				this._sources = new SetArray();
				this._sourcesContent = [];
				this._mappings = [];
				this.file = file;
				this.sourceRoot = sourceRoot;
				this._ignoreList = new SetArray();
			}
		};
		function cast2(map) {
			return map;
		}
		function addSegment(map, genLine, genColumn, source, sourceLine, sourceColumn, name, content) {
			return addSegmentInternal(false, map, genLine, genColumn, source, sourceLine, sourceColumn, name, content);
		}
		function addMapping(map, mapping) {
			return addMappingInternal(false, map, mapping);
		}
		var maybeAddSegment = (map, genLine, genColumn, source, sourceLine, sourceColumn, name, content) => {
			return addSegmentInternal(true, map, genLine, genColumn, source, sourceLine, sourceColumn, name, content);
		};
		var maybeAddMapping = (map, mapping) => {
			return addMappingInternal(true, map, mapping);
		};
		function setSourceContent(map, source, content) {
			const { _sources: sources, _sourcesContent: sourcesContent } = cast2(map);
			const index = put(sources, source);
			sourcesContent[index] = content;
		}
		function setIgnore(map, source, ignore = true) {
			const { _sources: sources, _sourcesContent: sourcesContent, _ignoreList: ignoreList } = cast2(map);
			const index = put(sources, source);
			if (index === sourcesContent.length) sourcesContent[index] = null;
			if (ignore) put(ignoreList, index);
			else remove(ignoreList, index);
		}
		function toDecodedMap(map) {
			const { _mappings: mappings, _sources: sources, _sourcesContent: sourcesContent, _names: names, _ignoreList: ignoreList } = cast2(map);
			removeEmptyFinalLines(mappings);
			return {
				version: 3,
				file: map.file || void 0,
				names: names.array,
				sourceRoot: map.sourceRoot || void 0,
				sources: sources.array,
				sourcesContent,
				mappings,
				ignoreList: ignoreList.array
			};
		}
		function toEncodedMap(map) {
			const decoded = toDecodedMap(map);
			return Object.assign({}, decoded, { mappings: (0, import_sourcemap_codec.encode)(decoded.mappings) });
		}
		function fromMap(input) {
			const map = new import_trace_mapping.TraceMap(input);
			const gen = new GenMapping({
				file: map.file,
				sourceRoot: map.sourceRoot
			});
			putAll(cast2(gen)._names, map.names);
			putAll(cast2(gen)._sources, map.sources);
			cast2(gen)._sourcesContent = map.sourcesContent || map.sources.map(() => null);
			cast2(gen)._mappings = (0, import_trace_mapping.decodedMappings)(map);
			if (map.ignoreList) putAll(cast2(gen)._ignoreList, map.ignoreList);
			return gen;
		}
		function allMappings(map) {
			const out = [];
			const { _mappings: mappings, _sources: sources, _names: names } = cast2(map);
			for (let i = 0; i < mappings.length; i++) {
				const line = mappings[i];
				for (let j = 0; j < line.length; j++) {
					const seg = line[j];
					const generated = {
						line: i + 1,
						column: seg[COLUMN]
					};
					let source = void 0;
					let original = void 0;
					let name = void 0;
					if (seg.length !== 1) {
						source = sources.array[seg[SOURCES_INDEX]];
						original = {
							line: seg[SOURCE_LINE] + 1,
							column: seg[SOURCE_COLUMN]
						};
						if (seg.length === 5) name = names.array[seg[NAMES_INDEX]];
					}
					out.push({
						generated,
						source,
						original,
						name
					});
				}
			}
			return out;
		}
		function addSegmentInternal(skipable, map, genLine, genColumn, source, sourceLine, sourceColumn, name, content) {
			const { _mappings: mappings, _sources: sources, _sourcesContent: sourcesContent, _names: names } = cast2(map);
			const line = getIndex(mappings, genLine);
			const index = getColumnIndex(line, genColumn);
			if (!source) {
				if (skipable && skipSourceless(line, index)) return;
				return insert(line, index, [genColumn]);
			}
			const sourcesIndex = put(sources, source);
			const namesIndex = name ? put(names, name) : NO_NAME;
			if (sourcesIndex === sourcesContent.length) sourcesContent[sourcesIndex] = content != null ? content : null;
			if (skipable && skipSource(line, index, sourcesIndex, sourceLine, sourceColumn, namesIndex)) return;
			return insert(line, index, name ? [
				genColumn,
				sourcesIndex,
				sourceLine,
				sourceColumn,
				namesIndex
			] : [
				genColumn,
				sourcesIndex,
				sourceLine,
				sourceColumn
			]);
		}
		function getIndex(arr, index) {
			for (let i = arr.length; i <= index; i++) arr[i] = [];
			return arr[index];
		}
		function getColumnIndex(line, genColumn) {
			let index = line.length;
			for (let i = index - 1; i >= 0; index = i--) if (genColumn >= line[i][COLUMN]) break;
			return index;
		}
		function insert(array, index, value) {
			for (let i = array.length; i > index; i--) array[i] = array[i - 1];
			array[index] = value;
		}
		function removeEmptyFinalLines(mappings) {
			const { length } = mappings;
			let len = length;
			for (let i = len - 1; i >= 0; len = i, i--) if (mappings[i].length > 0) break;
			if (len < length) mappings.length = len;
		}
		function putAll(setarr, array) {
			for (let i = 0; i < array.length; i++) put(setarr, array[i]);
		}
		function skipSourceless(line, index) {
			if (index === 0) return true;
			return line[index - 1].length === 1;
		}
		function skipSource(line, index, sourcesIndex, sourceLine, sourceColumn, namesIndex) {
			if (index === 0) return false;
			const prev = line[index - 1];
			if (prev.length === 1) return false;
			return sourcesIndex === prev[SOURCES_INDEX] && sourceLine === prev[SOURCE_LINE] && sourceColumn === prev[SOURCE_COLUMN] && namesIndex === (prev.length === 5 ? prev[NAMES_INDEX] : NO_NAME);
		}
		function addMappingInternal(skipable, map, mapping) {
			const { generated, source, original, name, content } = mapping;
			if (!source) return addSegmentInternal(skipable, map, generated.line - 1, generated.column, null, null, null, null, null);
			return addSegmentInternal(skipable, map, generated.line - 1, generated.column, source, original.line - 1, original.column, name, content);
		}
	}));
}));
var require_computeSourceMap = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var _genmapping = require_gen_mapping_umd();
	var _charcodes = require_charcodes();
	function computeSourceMap({ code: generatedCode, mappings: rawMappings }, filePath, options, source, tokens) {
		const sourceColumns = computeSourceColumns(source, tokens);
		const map = new _genmapping.GenMapping({ file: options.compiledFilename });
		let tokenIndex = 0;
		let currentMapping = rawMappings[0];
		while (currentMapping === void 0 && tokenIndex < rawMappings.length - 1) {
			tokenIndex++;
			currentMapping = rawMappings[tokenIndex];
		}
		let line = 0;
		let lineStart = 0;
		if (currentMapping !== lineStart) _genmapping.maybeAddSegment.call(void 0, map, line, 0, filePath, line, 0);
		for (let i = 0; i < generatedCode.length; i++) {
			if (i === currentMapping) {
				const genColumn = currentMapping - lineStart;
				const sourceColumn = sourceColumns[tokenIndex];
				_genmapping.maybeAddSegment.call(void 0, map, line, genColumn, filePath, line, sourceColumn);
				while ((currentMapping === i || currentMapping === void 0) && tokenIndex < rawMappings.length - 1) {
					tokenIndex++;
					currentMapping = rawMappings[tokenIndex];
				}
			}
			if (generatedCode.charCodeAt(i) === _charcodes.charCodes.lineFeed) {
				line++;
				lineStart = i + 1;
				if (currentMapping !== lineStart) _genmapping.maybeAddSegment.call(void 0, map, line, 0, filePath, line, 0);
			}
		}
		const { sourceRoot, sourcesContent, ...sourceMap } = _genmapping.toEncodedMap.call(void 0, map);
		return sourceMap;
	}
	exports.default = computeSourceMap;
	function computeSourceColumns(code, tokens) {
		const sourceColumns = new Array(tokens.length);
		let tokenIndex = 0;
		let currentMapping = tokens[tokenIndex].start;
		let lineStart = 0;
		for (let i = 0; i < code.length; i++) {
			if (i === currentMapping) {
				sourceColumns[tokenIndex] = currentMapping - lineStart;
				tokenIndex++;
				currentMapping = tokens[tokenIndex].start;
			}
			if (code.charCodeAt(i) === _charcodes.charCodes.lineFeed) lineStart = i + 1;
		}
		return sourceColumns;
	}
}));
var require_HelperManager = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	const HELPERS = {
		require: `
    import {createRequire as CREATE_REQUIRE_NAME} from "module";
    const require = CREATE_REQUIRE_NAME(import.meta.url);
  `,
		interopRequireWildcard: `
    function interopRequireWildcard(obj) {
      if (obj && obj.__esModule) {
        return obj;
      } else {
        var newObj = {};
        if (obj != null) {
          for (var key in obj) {
            if (Object.prototype.hasOwnProperty.call(obj, key)) {
              newObj[key] = obj[key];
            }
          }
        }
        newObj.default = obj;
        return newObj;
      }
    }
  `,
		interopRequireDefault: `
    function interopRequireDefault(obj) {
      return obj && obj.__esModule ? obj : { default: obj };
    }
  `,
		createNamedExportFrom: `
    function createNamedExportFrom(obj, localName, importedName) {
      Object.defineProperty(exports, localName, {enumerable: true, configurable: true, get: () => obj[importedName]});
    }
  `,
		createStarExport: `
    function createStarExport(obj) {
      Object.keys(obj)
        .filter((key) => key !== "default" && key !== "__esModule")
        .forEach((key) => {
          if (exports.hasOwnProperty(key)) {
            return;
          }
          Object.defineProperty(exports, key, {enumerable: true, configurable: true, get: () => obj[key]});
        });
    }
  `,
		nullishCoalesce: `
    function nullishCoalesce(lhs, rhsFn) {
      if (lhs != null) {
        return lhs;
      } else {
        return rhsFn();
      }
    }
  `,
		asyncNullishCoalesce: `
    async function asyncNullishCoalesce(lhs, rhsFn) {
      if (lhs != null) {
        return lhs;
      } else {
        return await rhsFn();
      }
    }
  `,
		optionalChain: `
    function optionalChain(ops) {
      let lastAccessLHS = undefined;
      let value = ops[0];
      let i = 1;
      while (i < ops.length) {
        const op = ops[i];
        const fn = ops[i + 1];
        i += 2;
        if ((op === 'optionalAccess' || op === 'optionalCall') && value == null) {
          return undefined;
        }
        if (op === 'access' || op === 'optionalAccess') {
          lastAccessLHS = value;
          value = fn(value);
        } else if (op === 'call' || op === 'optionalCall') {
          value = fn((...args) => value.call(lastAccessLHS, ...args));
          lastAccessLHS = undefined;
        }
      }
      return value;
    }
  `,
		asyncOptionalChain: `
    async function asyncOptionalChain(ops) {
      let lastAccessLHS = undefined;
      let value = ops[0];
      let i = 1;
      while (i < ops.length) {
        const op = ops[i];
        const fn = ops[i + 1];
        i += 2;
        if ((op === 'optionalAccess' || op === 'optionalCall') && value == null) {
          return undefined;
        }
        if (op === 'access' || op === 'optionalAccess') {
          lastAccessLHS = value;
          value = await fn(value);
        } else if (op === 'call' || op === 'optionalCall') {
          value = await fn((...args) => value.call(lastAccessLHS, ...args));
          lastAccessLHS = undefined;
        }
      }
      return value;
    }
  `,
		optionalChainDelete: `
    function optionalChainDelete(ops) {
      const result = OPTIONAL_CHAIN_NAME(ops);
      return result == null ? true : result;
    }
  `,
		asyncOptionalChainDelete: `
    async function asyncOptionalChainDelete(ops) {
      const result = await ASYNC_OPTIONAL_CHAIN_NAME(ops);
      return result == null ? true : result;
    }
  `
	};
	exports.HelperManager = class HelperManager {
		__init() {
			this.helperNames = {};
		}
		__init2() {
			this.createRequireName = null;
		}
		constructor(nameManager) {
			this.nameManager = nameManager;
			HelperManager.prototype.__init.call(this);
			HelperManager.prototype.__init2.call(this);
		}
		getHelperName(baseName) {
			let helperName = this.helperNames[baseName];
			if (helperName) return helperName;
			helperName = this.nameManager.claimFreeName(`_${baseName}`);
			this.helperNames[baseName] = helperName;
			return helperName;
		}
		emitHelpers() {
			let resultCode = "";
			if (this.helperNames.optionalChainDelete) this.getHelperName("optionalChain");
			if (this.helperNames.asyncOptionalChainDelete) this.getHelperName("asyncOptionalChain");
			for (const [baseName, helperCodeTemplate] of Object.entries(HELPERS)) {
				const helperName = this.helperNames[baseName];
				let helperCode = helperCodeTemplate;
				if (baseName === "optionalChainDelete") helperCode = helperCode.replace("OPTIONAL_CHAIN_NAME", this.helperNames.optionalChain);
				else if (baseName === "asyncOptionalChainDelete") helperCode = helperCode.replace("ASYNC_OPTIONAL_CHAIN_NAME", this.helperNames.asyncOptionalChain);
				else if (baseName === "require") {
					if (this.createRequireName === null) this.createRequireName = this.nameManager.claimFreeName("_createRequire");
					helperCode = helperCode.replace(/CREATE_REQUIRE_NAME/g, this.createRequireName);
				}
				if (helperName) {
					resultCode += " ";
					resultCode += helperCode.replace(baseName, helperName).replace(/\s+/g, " ").trim();
				}
			}
			return resultCode;
		}
	};
}));
var require_identifyShadowedGlobals = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var _tokenizer = require_tokenizer();
	var _types = require_types$2();
	function identifyShadowedGlobals(tokens, scopes, globalNames) {
		if (!hasShadowedGlobals(tokens, globalNames)) return;
		markShadowedGlobals(tokens, scopes, globalNames);
	}
	exports.default = identifyShadowedGlobals;
	function hasShadowedGlobals(tokens, globalNames) {
		for (const token of tokens.tokens) if (token.type === _types.TokenType.name && !token.isType && _tokenizer.isNonTopLevelDeclaration.call(void 0, token) && globalNames.has(tokens.identifierNameForToken(token))) return true;
		return false;
	}
	exports.hasShadowedGlobals = hasShadowedGlobals;
	function markShadowedGlobals(tokens, scopes, globalNames) {
		const scopeStack = [];
		let scopeIndex = scopes.length - 1;
		for (let i = tokens.tokens.length - 1;; i--) {
			while (scopeStack.length > 0 && scopeStack[scopeStack.length - 1].startTokenIndex === i + 1) scopeStack.pop();
			while (scopeIndex >= 0 && scopes[scopeIndex].endTokenIndex === i + 1) {
				scopeStack.push(scopes[scopeIndex]);
				scopeIndex--;
			}
			if (i < 0) break;
			const token = tokens.tokens[i];
			const name = tokens.identifierNameForToken(token);
			if (scopeStack.length > 1 && !token.isType && token.type === _types.TokenType.name && globalNames.has(name)) {
				if (_tokenizer.isBlockScopedDeclaration.call(void 0, token)) markShadowedForScope(scopeStack[scopeStack.length - 1], tokens, name);
				else if (_tokenizer.isFunctionScopedDeclaration.call(void 0, token)) {
					let stackIndex = scopeStack.length - 1;
					while (stackIndex > 0 && !scopeStack[stackIndex].isFunctionScope) stackIndex--;
					if (stackIndex < 0) throw new Error("Did not find parent function scope.");
					markShadowedForScope(scopeStack[stackIndex], tokens, name);
				}
			}
		}
		if (scopeStack.length > 0) throw new Error("Expected empty scope stack after processing file.");
	}
	function markShadowedForScope(scope, tokens, name) {
		for (let i = scope.startTokenIndex; i < scope.endTokenIndex; i++) {
			const token = tokens.tokens[i];
			if ((token.type === _types.TokenType.name || token.type === _types.TokenType.jsxName) && tokens.identifierNameForToken(token) === name) token.shadowsGlobal = true;
		}
	}
}));
var require_getIdentifierNames = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var _types = require_types$2();
	function getIdentifierNames(code, tokens) {
		const names = [];
		for (const token of tokens) if (token.type === _types.TokenType.name) names.push(code.slice(token.start, token.end));
		return names;
	}
	exports.default = getIdentifierNames;
}));
var require_NameManager = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	function _interopRequireDefault(obj) {
		return obj && obj.__esModule ? obj : { default: obj };
	}
	var _getIdentifierNames2 = _interopRequireDefault(require_getIdentifierNames());
	exports.default = class NameManager {
		__init() {
			this.usedNames = new Set();
		}
		constructor(code, tokens) {
			NameManager.prototype.__init.call(this);
			this.usedNames = new Set(_getIdentifierNames2.default.call(void 0, code, tokens));
		}
		claimFreeName(name) {
			const newName = this.findFreeName(name);
			this.usedNames.add(newName);
			return newName;
		}
		findFreeName(name) {
			if (!this.usedNames.has(name)) return name;
			let suffixNum = 2;
			while (this.usedNames.has(name + String(suffixNum))) suffixNum++;
			return name + String(suffixNum);
		}
	};
}));
var require_util = __commonJSMin(((exports, module, this$3) => {
	var __extends = this$3 && this$3.__extends || (function() {
		var extendStatics = function(d, b) {
			extendStatics = Object.setPrototypeOf || { __proto__: [] } instanceof Array && function(d, b) {
				d.__proto__ = b;
			} || function(d, b) {
				for (var p in b) if (b.hasOwnProperty(p)) d[p] = b[p];
			};
			return extendStatics(d, b);
		};
		return function(d, b) {
			extendStatics(d, b);
			function __() {
				this.constructor = d;
			}
			d.prototype = b === null ? Object.create(b) : (__.prototype = b.prototype, new __());
		};
	})();
	Object.defineProperty(exports, "__esModule", { value: true });
	exports.DetailContext = exports.NoopContext = exports.VError = void 0;
	var VError = function(_super) {
		__extends(VError, _super);
		function VError(path, message) {
			var _this = _super.call(this, message) || this;
			_this.path = path;
			Object.setPrototypeOf(_this, VError.prototype);
			return _this;
		}
		return VError;
	}(Error);
	exports.VError = VError;
	exports.NoopContext = function() {
		function NoopContext() {}
		NoopContext.prototype.fail = function(relPath, message, score) {
			return false;
		};
		NoopContext.prototype.unionResolver = function() {
			return this;
		};
		NoopContext.prototype.createContext = function() {
			return this;
		};
		NoopContext.prototype.resolveUnion = function(ur) {};
		return NoopContext;
	}();
	var DetailContext = function() {
		function DetailContext() {
			this._propNames = [""];
			this._messages = [null];
			this._score = 0;
		}
		DetailContext.prototype.fail = function(relPath, message, score) {
			this._propNames.push(relPath);
			this._messages.push(message);
			this._score += score;
			return false;
		};
		DetailContext.prototype.unionResolver = function() {
			return new DetailUnionResolver();
		};
		DetailContext.prototype.resolveUnion = function(unionResolver) {
			var _a, _b;
			var u = unionResolver;
			var best = null;
			for (var _i = 0, _c = u.contexts; _i < _c.length; _i++) {
				var ctx = _c[_i];
				if (!best || ctx._score >= best._score) best = ctx;
			}
			if (best && best._score > 0) {
				(_a = this._propNames).push.apply(_a, best._propNames);
				(_b = this._messages).push.apply(_b, best._messages);
			}
		};
		DetailContext.prototype.getError = function(path) {
			var msgParts = [];
			for (var i = this._propNames.length - 1; i >= 0; i--) {
				var p = this._propNames[i];
				path += typeof p === "number" ? "[" + p + "]" : p ? "." + p : "";
				var m = this._messages[i];
				if (m) msgParts.push(path + " " + m);
			}
			return new VError(path, msgParts.join("; "));
		};
		DetailContext.prototype.getErrorDetail = function(path) {
			var details = [];
			for (var i = this._propNames.length - 1; i >= 0; i--) {
				var p = this._propNames[i];
				path += typeof p === "number" ? "[" + p + "]" : p ? "." + p : "";
				var message = this._messages[i];
				if (message) details.push({
					path,
					message
				});
			}
			var detail = null;
			for (var i = details.length - 1; i >= 0; i--) {
				if (detail) details[i].nested = [detail];
				detail = details[i];
			}
			return detail;
		};
		return DetailContext;
	}();
	exports.DetailContext = DetailContext;
	var DetailUnionResolver = function() {
		function DetailUnionResolver() {
			this.contexts = [];
		}
		DetailUnionResolver.prototype.createContext = function() {
			var ctx = new DetailContext();
			this.contexts.push(ctx);
			return ctx;
		};
		return DetailUnionResolver;
	}();
}));
var require_types$1 = __commonJSMin(((exports, module, this$2) => {
	var __extends = this$2 && this$2.__extends || (function() {
		var extendStatics = function(d, b) {
			extendStatics = Object.setPrototypeOf || { __proto__: [] } instanceof Array && function(d, b) {
				d.__proto__ = b;
			} || function(d, b) {
				for (var p in b) if (b.hasOwnProperty(p)) d[p] = b[p];
			};
			return extendStatics(d, b);
		};
		return function(d, b) {
			extendStatics(d, b);
			function __() {
				this.constructor = d;
			}
			d.prototype = b === null ? Object.create(b) : (__.prototype = b.prototype, new __());
		};
	})();
	Object.defineProperty(exports, "__esModule", { value: true });
	exports.basicTypes = exports.BasicType = exports.TParamList = exports.TParam = exports.param = exports.TFunc = exports.func = exports.TProp = exports.TOptional = exports.opt = exports.TIface = exports.iface = exports.TEnumLiteral = exports.enumlit = exports.TEnumType = exports.enumtype = exports.TIntersection = exports.intersection = exports.TUnion = exports.union = exports.TTuple = exports.tuple = exports.TArray = exports.array = exports.TLiteral = exports.lit = exports.TName = exports.name = exports.TType = void 0;
	var util_1 = require_util();
	var TType = function() {
		function TType() {}
		return TType;
	}();
	exports.TType = TType;
	function parseSpec(typeSpec) {
		return typeof typeSpec === "string" ? name(typeSpec) : typeSpec;
	}
	function getNamedType(suite, name) {
		var ttype = suite[name];
		if (!ttype) throw new Error("Unknown type " + name);
		return ttype;
	}
	function name(value) {
		return new TName(value);
	}
	exports.name = name;
	var TName = function(_super) {
		__extends(TName, _super);
		function TName(name) {
			var _this = _super.call(this) || this;
			_this.name = name;
			_this._failMsg = "is not a " + name;
			return _this;
		}
		TName.prototype.getChecker = function(suite, strict, allowedProps) {
			var _this = this;
			var ttype = getNamedType(suite, this.name);
			var checker = ttype.getChecker(suite, strict, allowedProps);
			if (ttype instanceof BasicType || ttype instanceof TName) return checker;
			return function(value, ctx) {
				return checker(value, ctx) ? true : ctx.fail(null, _this._failMsg, 0);
			};
		};
		return TName;
	}(TType);
	exports.TName = TName;
	function lit(value) {
		return new TLiteral(value);
	}
	exports.lit = lit;
	var TLiteral = function(_super) {
		__extends(TLiteral, _super);
		function TLiteral(value) {
			var _this = _super.call(this) || this;
			_this.value = value;
			_this.name = JSON.stringify(value);
			_this._failMsg = "is not " + _this.name;
			return _this;
		}
		TLiteral.prototype.getChecker = function(suite, strict) {
			var _this = this;
			return function(value, ctx) {
				return value === _this.value ? true : ctx.fail(null, _this._failMsg, -1);
			};
		};
		return TLiteral;
	}(TType);
	exports.TLiteral = TLiteral;
	function array(typeSpec) {
		return new TArray(parseSpec(typeSpec));
	}
	exports.array = array;
	var TArray = function(_super) {
		__extends(TArray, _super);
		function TArray(ttype) {
			var _this = _super.call(this) || this;
			_this.ttype = ttype;
			return _this;
		}
		TArray.prototype.getChecker = function(suite, strict) {
			var itemChecker = this.ttype.getChecker(suite, strict);
			return function(value, ctx) {
				if (!Array.isArray(value)) return ctx.fail(null, "is not an array", 0);
				for (var i = 0; i < value.length; i++) if (!itemChecker(value[i], ctx)) return ctx.fail(i, null, 1);
				return true;
			};
		};
		return TArray;
	}(TType);
	exports.TArray = TArray;
	function tuple() {
		var typeSpec = [];
		for (var _i = 0; _i < arguments.length; _i++) typeSpec[_i] = arguments[_i];
		return new TTuple(typeSpec.map(function(t) {
			return parseSpec(t);
		}));
	}
	exports.tuple = tuple;
	var TTuple = function(_super) {
		__extends(TTuple, _super);
		function TTuple(ttypes) {
			var _this = _super.call(this) || this;
			_this.ttypes = ttypes;
			return _this;
		}
		TTuple.prototype.getChecker = function(suite, strict) {
			var itemCheckers = this.ttypes.map(function(t) {
				return t.getChecker(suite, strict);
			});
			var checker = function(value, ctx) {
				if (!Array.isArray(value)) return ctx.fail(null, "is not an array", 0);
				for (var i = 0; i < itemCheckers.length; i++) if (!itemCheckers[i](value[i], ctx)) return ctx.fail(i, null, 1);
				return true;
			};
			if (!strict) return checker;
			return function(value, ctx) {
				if (!checker(value, ctx)) return false;
				return value.length <= itemCheckers.length ? true : ctx.fail(itemCheckers.length, "is extraneous", 2);
			};
		};
		return TTuple;
	}(TType);
	exports.TTuple = TTuple;
	function union() {
		var typeSpec = [];
		for (var _i = 0; _i < arguments.length; _i++) typeSpec[_i] = arguments[_i];
		return new TUnion(typeSpec.map(function(t) {
			return parseSpec(t);
		}));
	}
	exports.union = union;
	var TUnion = function(_super) {
		__extends(TUnion, _super);
		function TUnion(ttypes) {
			var _this = _super.call(this) || this;
			_this.ttypes = ttypes;
			var names = ttypes.map(function(t) {
				return t instanceof TName || t instanceof TLiteral ? t.name : null;
			}).filter(function(n) {
				return n;
			});
			var otherTypes = ttypes.length - names.length;
			if (names.length) {
				if (otherTypes > 0) names.push(otherTypes + " more");
				_this._failMsg = "is none of " + names.join(", ");
			} else _this._failMsg = "is none of " + otherTypes + " types";
			return _this;
		}
		TUnion.prototype.getChecker = function(suite, strict) {
			var _this = this;
			var itemCheckers = this.ttypes.map(function(t) {
				return t.getChecker(suite, strict);
			});
			return function(value, ctx) {
				var ur = ctx.unionResolver();
				for (var i = 0; i < itemCheckers.length; i++) if (itemCheckers[i](value, ur.createContext())) return true;
				ctx.resolveUnion(ur);
				return ctx.fail(null, _this._failMsg, 0);
			};
		};
		return TUnion;
	}(TType);
	exports.TUnion = TUnion;
	function intersection() {
		var typeSpec = [];
		for (var _i = 0; _i < arguments.length; _i++) typeSpec[_i] = arguments[_i];
		return new TIntersection(typeSpec.map(function(t) {
			return parseSpec(t);
		}));
	}
	exports.intersection = intersection;
	var TIntersection = function(_super) {
		__extends(TIntersection, _super);
		function TIntersection(ttypes) {
			var _this = _super.call(this) || this;
			_this.ttypes = ttypes;
			return _this;
		}
		TIntersection.prototype.getChecker = function(suite, strict) {
			var allowedProps = new Set();
			var itemCheckers = this.ttypes.map(function(t) {
				return t.getChecker(suite, strict, allowedProps);
			});
			return function(value, ctx) {
				if (itemCheckers.every(function(checker) {
					return checker(value, ctx);
				})) return true;
				return ctx.fail(null, null, 0);
			};
		};
		return TIntersection;
	}(TType);
	exports.TIntersection = TIntersection;
	function enumtype(values) {
		return new TEnumType(values);
	}
	exports.enumtype = enumtype;
	var TEnumType = function(_super) {
		__extends(TEnumType, _super);
		function TEnumType(members) {
			var _this = _super.call(this) || this;
			_this.members = members;
			_this.validValues = new Set();
			_this._failMsg = "is not a valid enum value";
			_this.validValues = new Set(Object.keys(members).map(function(name) {
				return members[name];
			}));
			return _this;
		}
		TEnumType.prototype.getChecker = function(suite, strict) {
			var _this = this;
			return function(value, ctx) {
				return _this.validValues.has(value) ? true : ctx.fail(null, _this._failMsg, 0);
			};
		};
		return TEnumType;
	}(TType);
	exports.TEnumType = TEnumType;
	function enumlit(name, prop) {
		return new TEnumLiteral(name, prop);
	}
	exports.enumlit = enumlit;
	var TEnumLiteral = function(_super) {
		__extends(TEnumLiteral, _super);
		function TEnumLiteral(enumName, prop) {
			var _this = _super.call(this) || this;
			_this.enumName = enumName;
			_this.prop = prop;
			_this._failMsg = "is not " + enumName + "." + prop;
			return _this;
		}
		TEnumLiteral.prototype.getChecker = function(suite, strict) {
			var _this = this;
			var ttype = getNamedType(suite, this.enumName);
			if (!(ttype instanceof TEnumType)) throw new Error("Type " + this.enumName + " used in enumlit is not an enum type");
			var val = ttype.members[this.prop];
			if (!ttype.members.hasOwnProperty(this.prop)) throw new Error("Unknown value " + this.enumName + "." + this.prop + " used in enumlit");
			return function(value, ctx) {
				return value === val ? true : ctx.fail(null, _this._failMsg, -1);
			};
		};
		return TEnumLiteral;
	}(TType);
	exports.TEnumLiteral = TEnumLiteral;
	function makeIfaceProps(props) {
		return Object.keys(props).map(function(name) {
			return makeIfaceProp(name, props[name]);
		});
	}
	function makeIfaceProp(name, prop) {
		return prop instanceof TOptional ? new TProp(name, prop.ttype, true) : new TProp(name, parseSpec(prop), false);
	}
	function iface(bases, props) {
		return new TIface(bases, makeIfaceProps(props));
	}
	exports.iface = iface;
	var TIface = function(_super) {
		__extends(TIface, _super);
		function TIface(bases, props) {
			var _this = _super.call(this) || this;
			_this.bases = bases;
			_this.props = props;
			_this.propSet = new Set(props.map(function(p) {
				return p.name;
			}));
			return _this;
		}
		TIface.prototype.getChecker = function(suite, strict, allowedProps) {
			var _this = this;
			var baseCheckers = this.bases.map(function(b) {
				return getNamedType(suite, b).getChecker(suite, strict);
			});
			var propCheckers = this.props.map(function(prop) {
				return prop.ttype.getChecker(suite, strict);
			});
			var testCtx = new util_1.NoopContext();
			var isPropRequired = this.props.map(function(prop, i) {
				return !prop.isOpt && !propCheckers[i](void 0, testCtx);
			});
			var checker = function(value, ctx) {
				if (typeof value !== "object" || value === null) return ctx.fail(null, "is not an object", 0);
				for (var i = 0; i < baseCheckers.length; i++) if (!baseCheckers[i](value, ctx)) return false;
				for (var i = 0; i < propCheckers.length; i++) {
					var name_1 = _this.props[i].name;
					var v = value[name_1];
					if (v === void 0) {
						if (isPropRequired[i]) return ctx.fail(name_1, "is missing", 1);
					} else if (!propCheckers[i](v, ctx)) return ctx.fail(name_1, null, 1);
				}
				return true;
			};
			if (!strict) return checker;
			var propSet = this.propSet;
			if (allowedProps) {
				this.propSet.forEach(function(prop) {
					return allowedProps.add(prop);
				});
				propSet = allowedProps;
			}
			return function(value, ctx) {
				if (!checker(value, ctx)) return false;
				for (var prop in value) if (!propSet.has(prop)) return ctx.fail(prop, "is extraneous", 2);
				return true;
			};
		};
		return TIface;
	}(TType);
	exports.TIface = TIface;
	function opt(typeSpec) {
		return new TOptional(parseSpec(typeSpec));
	}
	exports.opt = opt;
	var TOptional = function(_super) {
		__extends(TOptional, _super);
		function TOptional(ttype) {
			var _this = _super.call(this) || this;
			_this.ttype = ttype;
			return _this;
		}
		TOptional.prototype.getChecker = function(suite, strict) {
			var itemChecker = this.ttype.getChecker(suite, strict);
			return function(value, ctx) {
				return value === void 0 || itemChecker(value, ctx);
			};
		};
		return TOptional;
	}(TType);
	exports.TOptional = TOptional;
	var TProp = function() {
		function TProp(name, ttype, isOpt) {
			this.name = name;
			this.ttype = ttype;
			this.isOpt = isOpt;
		}
		return TProp;
	}();
	exports.TProp = TProp;
	function func(resultSpec) {
		var params = [];
		for (var _i = 1; _i < arguments.length; _i++) params[_i - 1] = arguments[_i];
		return new TFunc(new TParamList(params), parseSpec(resultSpec));
	}
	exports.func = func;
	var TFunc = function(_super) {
		__extends(TFunc, _super);
		function TFunc(paramList, result) {
			var _this = _super.call(this) || this;
			_this.paramList = paramList;
			_this.result = result;
			return _this;
		}
		TFunc.prototype.getChecker = function(suite, strict) {
			return function(value, ctx) {
				return typeof value === "function" ? true : ctx.fail(null, "is not a function", 0);
			};
		};
		return TFunc;
	}(TType);
	exports.TFunc = TFunc;
	function param(name, typeSpec, isOpt) {
		return new TParam(name, parseSpec(typeSpec), Boolean(isOpt));
	}
	exports.param = param;
	var TParam = function() {
		function TParam(name, ttype, isOpt) {
			this.name = name;
			this.ttype = ttype;
			this.isOpt = isOpt;
		}
		return TParam;
	}();
	exports.TParam = TParam;
	var TParamList = function(_super) {
		__extends(TParamList, _super);
		function TParamList(params) {
			var _this = _super.call(this) || this;
			_this.params = params;
			return _this;
		}
		TParamList.prototype.getChecker = function(suite, strict) {
			var _this = this;
			var itemCheckers = this.params.map(function(t) {
				return t.ttype.getChecker(suite, strict);
			});
			var testCtx = new util_1.NoopContext();
			var isParamRequired = this.params.map(function(param, i) {
				return !param.isOpt && !itemCheckers[i](void 0, testCtx);
			});
			var checker = function(value, ctx) {
				if (!Array.isArray(value)) return ctx.fail(null, "is not an array", 0);
				for (var i = 0; i < itemCheckers.length; i++) {
					var p = _this.params[i];
					if (value[i] === void 0) {
						if (isParamRequired[i]) return ctx.fail(p.name, "is missing", 1);
					} else if (!itemCheckers[i](value[i], ctx)) return ctx.fail(p.name, null, 1);
				}
				return true;
			};
			if (!strict) return checker;
			return function(value, ctx) {
				if (!checker(value, ctx)) return false;
				return value.length <= itemCheckers.length ? true : ctx.fail(itemCheckers.length, "is extraneous", 2);
			};
		};
		return TParamList;
	}(TType);
	exports.TParamList = TParamList;
	var BasicType = function(_super) {
		__extends(BasicType, _super);
		function BasicType(validator, message) {
			var _this = _super.call(this) || this;
			_this.validator = validator;
			_this.message = message;
			return _this;
		}
		BasicType.prototype.getChecker = function(suite, strict) {
			var _this = this;
			return function(value, ctx) {
				return _this.validator(value) ? true : ctx.fail(null, _this.message, 0);
			};
		};
		return BasicType;
	}(TType);
	exports.BasicType = BasicType;
	exports.basicTypes = {
		any: new BasicType(function(v) {
			return true;
		}, "is invalid"),
		number: new BasicType(function(v) {
			return typeof v === "number";
		}, "is not a number"),
		object: new BasicType(function(v) {
			return typeof v === "object" && v;
		}, "is not an object"),
		boolean: new BasicType(function(v) {
			return typeof v === "boolean";
		}, "is not a boolean"),
		string: new BasicType(function(v) {
			return typeof v === "string";
		}, "is not a string"),
		symbol: new BasicType(function(v) {
			return typeof v === "symbol";
		}, "is not a symbol"),
		void: new BasicType(function(v) {
			return v == null;
		}, "is not void"),
		undefined: new BasicType(function(v) {
			return v === void 0;
		}, "is not undefined"),
		null: new BasicType(function(v) {
			return v === null;
		}, "is not null"),
		never: new BasicType(function(v) {
			return false;
		}, "is unexpected"),
		Date: new BasicType(getIsNativeChecker("[object Date]"), "is not a Date"),
		RegExp: new BasicType(getIsNativeChecker("[object RegExp]"), "is not a RegExp")
	};
	var nativeToString = Object.prototype.toString;
	function getIsNativeChecker(tag) {
		return function(v) {
			return typeof v === "object" && v && nativeToString.call(v) === tag;
		};
	}
	if (typeof Buffer !== "undefined") exports.basicTypes.Buffer = new BasicType(function(v) {
		return Buffer.isBuffer(v);
	}, "is not a Buffer");
	var _loop_1 = function(array_1) {
		exports.basicTypes[array_1.name] = new BasicType(function(v) {
			return v instanceof array_1;
		}, "is not a " + array_1.name);
	};
	for (var _i = 0, _a = [
		Int8Array,
		Uint8Array,
		Uint8ClampedArray,
		Int16Array,
		Uint16Array,
		Int32Array,
		Uint32Array,
		Float32Array,
		Float64Array,
		ArrayBuffer
	]; _i < _a.length; _i++) _loop_1(_a[_i]);
}));
var require_dist$1 = __commonJSMin(((exports, module, this$1) => {
	var __spreadArrays = this$1 && this$1.__spreadArrays || function() {
		for (var s = 0, i = 0, il = arguments.length; i < il; i++) s += arguments[i].length;
		for (var r = Array(s), k = 0, i = 0; i < il; i++) for (var a = arguments[i], j = 0, jl = a.length; j < jl; j++, k++) r[k] = a[j];
		return r;
	};
	Object.defineProperty(exports, "__esModule", { value: true });
	exports.Checker = exports.createCheckers = void 0;
	var types_1 = require_types$1();
	var util_1 = require_util();
	var types_2 = require_types$1();
	Object.defineProperty(exports, "TArray", {
		enumerable: true,
		get: function() {
			return types_2.TArray;
		}
	});
	Object.defineProperty(exports, "TEnumType", {
		enumerable: true,
		get: function() {
			return types_2.TEnumType;
		}
	});
	Object.defineProperty(exports, "TEnumLiteral", {
		enumerable: true,
		get: function() {
			return types_2.TEnumLiteral;
		}
	});
	Object.defineProperty(exports, "TFunc", {
		enumerable: true,
		get: function() {
			return types_2.TFunc;
		}
	});
	Object.defineProperty(exports, "TIface", {
		enumerable: true,
		get: function() {
			return types_2.TIface;
		}
	});
	Object.defineProperty(exports, "TLiteral", {
		enumerable: true,
		get: function() {
			return types_2.TLiteral;
		}
	});
	Object.defineProperty(exports, "TName", {
		enumerable: true,
		get: function() {
			return types_2.TName;
		}
	});
	Object.defineProperty(exports, "TOptional", {
		enumerable: true,
		get: function() {
			return types_2.TOptional;
		}
	});
	Object.defineProperty(exports, "TParam", {
		enumerable: true,
		get: function() {
			return types_2.TParam;
		}
	});
	Object.defineProperty(exports, "TParamList", {
		enumerable: true,
		get: function() {
			return types_2.TParamList;
		}
	});
	Object.defineProperty(exports, "TProp", {
		enumerable: true,
		get: function() {
			return types_2.TProp;
		}
	});
	Object.defineProperty(exports, "TTuple", {
		enumerable: true,
		get: function() {
			return types_2.TTuple;
		}
	});
	Object.defineProperty(exports, "TType", {
		enumerable: true,
		get: function() {
			return types_2.TType;
		}
	});
	Object.defineProperty(exports, "TUnion", {
		enumerable: true,
		get: function() {
			return types_2.TUnion;
		}
	});
	Object.defineProperty(exports, "TIntersection", {
		enumerable: true,
		get: function() {
			return types_2.TIntersection;
		}
	});
	Object.defineProperty(exports, "array", {
		enumerable: true,
		get: function() {
			return types_2.array;
		}
	});
	Object.defineProperty(exports, "enumlit", {
		enumerable: true,
		get: function() {
			return types_2.enumlit;
		}
	});
	Object.defineProperty(exports, "enumtype", {
		enumerable: true,
		get: function() {
			return types_2.enumtype;
		}
	});
	Object.defineProperty(exports, "func", {
		enumerable: true,
		get: function() {
			return types_2.func;
		}
	});
	Object.defineProperty(exports, "iface", {
		enumerable: true,
		get: function() {
			return types_2.iface;
		}
	});
	Object.defineProperty(exports, "lit", {
		enumerable: true,
		get: function() {
			return types_2.lit;
		}
	});
	Object.defineProperty(exports, "name", {
		enumerable: true,
		get: function() {
			return types_2.name;
		}
	});
	Object.defineProperty(exports, "opt", {
		enumerable: true,
		get: function() {
			return types_2.opt;
		}
	});
	Object.defineProperty(exports, "param", {
		enumerable: true,
		get: function() {
			return types_2.param;
		}
	});
	Object.defineProperty(exports, "tuple", {
		enumerable: true,
		get: function() {
			return types_2.tuple;
		}
	});
	Object.defineProperty(exports, "union", {
		enumerable: true,
		get: function() {
			return types_2.union;
		}
	});
	Object.defineProperty(exports, "intersection", {
		enumerable: true,
		get: function() {
			return types_2.intersection;
		}
	});
	Object.defineProperty(exports, "BasicType", {
		enumerable: true,
		get: function() {
			return types_2.BasicType;
		}
	});
	var util_2 = require_util();
	Object.defineProperty(exports, "VError", {
		enumerable: true,
		get: function() {
			return util_2.VError;
		}
	});
	function createCheckers() {
		var typeSuite = [];
		for (var _i = 0; _i < arguments.length; _i++) typeSuite[_i] = arguments[_i];
		var fullSuite = Object.assign.apply(Object, __spreadArrays([{}, types_1.basicTypes], typeSuite));
		var checkers = {};
		for (var _a = 0, typeSuite_1 = typeSuite; _a < typeSuite_1.length; _a++) {
			var suite_1 = typeSuite_1[_a];
			for (var _b = 0, _c = Object.keys(suite_1); _b < _c.length; _b++) {
				var name = _c[_b];
				checkers[name] = new Checker(fullSuite, suite_1[name]);
			}
		}
		return checkers;
	}
	exports.createCheckers = createCheckers;
	var Checker = function() {
		function Checker(suite, ttype, _path) {
			if (_path === void 0) _path = "value";
			this.suite = suite;
			this.ttype = ttype;
			this._path = _path;
			this.props = new Map();
			if (ttype instanceof types_1.TIface) for (var _i = 0, _a = ttype.props; _i < _a.length; _i++) {
				var p = _a[_i];
				this.props.set(p.name, p.ttype);
			}
			this.checkerPlain = this.ttype.getChecker(suite, false);
			this.checkerStrict = this.ttype.getChecker(suite, true);
		}
		Checker.prototype.setReportedPath = function(path) {
			this._path = path;
		};
		Checker.prototype.check = function(value) {
			return this._doCheck(this.checkerPlain, value);
		};
		Checker.prototype.test = function(value) {
			return this.checkerPlain(value, new util_1.NoopContext());
		};
		Checker.prototype.validate = function(value) {
			return this._doValidate(this.checkerPlain, value);
		};
		Checker.prototype.strictCheck = function(value) {
			return this._doCheck(this.checkerStrict, value);
		};
		Checker.prototype.strictTest = function(value) {
			return this.checkerStrict(value, new util_1.NoopContext());
		};
		Checker.prototype.strictValidate = function(value) {
			return this._doValidate(this.checkerStrict, value);
		};
		Checker.prototype.getProp = function(prop) {
			var ttype = this.props.get(prop);
			if (!ttype) throw new Error("Type has no property " + prop);
			return new Checker(this.suite, ttype, this._path + "." + prop);
		};
		Checker.prototype.methodArgs = function(methodName) {
			var tfunc = this._getMethod(methodName);
			return new Checker(this.suite, tfunc.paramList);
		};
		Checker.prototype.methodResult = function(methodName) {
			var tfunc = this._getMethod(methodName);
			return new Checker(this.suite, tfunc.result);
		};
		Checker.prototype.getArgs = function() {
			if (!(this.ttype instanceof types_1.TFunc)) throw new Error("getArgs() applied to non-function");
			return new Checker(this.suite, this.ttype.paramList);
		};
		Checker.prototype.getResult = function() {
			if (!(this.ttype instanceof types_1.TFunc)) throw new Error("getResult() applied to non-function");
			return new Checker(this.suite, this.ttype.result);
		};
		Checker.prototype.getType = function() {
			return this.ttype;
		};
		Checker.prototype._doCheck = function(checkerFunc, value) {
			if (!checkerFunc(value, new util_1.NoopContext())) {
				var detailCtx = new util_1.DetailContext();
				checkerFunc(value, detailCtx);
				throw detailCtx.getError(this._path);
			}
		};
		Checker.prototype._doValidate = function(checkerFunc, value) {
			if (checkerFunc(value, new util_1.NoopContext())) return null;
			var detailCtx = new util_1.DetailContext();
			checkerFunc(value, detailCtx);
			return detailCtx.getErrorDetail(this._path);
		};
		Checker.prototype._getMethod = function(methodName) {
			var ttype = this.props.get(methodName);
			if (!ttype) throw new Error("Type has no property " + methodName);
			if (!(ttype instanceof types_1.TFunc)) throw new Error("Property " + methodName + " is not a method");
			return ttype;
		};
		return Checker;
	}();
	exports.Checker = Checker;
}));
var require_Options_gen_types = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	function _interopRequireWildcard(obj) {
		if (obj && obj.__esModule) return obj;
		else {
			var newObj = {};
			if (obj != null) {
				for (var key in obj) if (Object.prototype.hasOwnProperty.call(obj, key)) newObj[key] = obj[key];
			}
			newObj.default = obj;
			return newObj;
		}
	}
	var t = _interopRequireWildcard(require_dist$1());
	exports.Transform = t.union(t.lit("jsx"), t.lit("typescript"), t.lit("flow"), t.lit("imports"), t.lit("react-hot-loader"), t.lit("jest"));
	exports.SourceMapOptions = t.iface([], { compiledFilename: "string" });
	exports.Options = t.iface([], {
		transforms: t.array("Transform"),
		disableESTransforms: t.opt("boolean"),
		jsxRuntime: t.opt(t.union(t.lit("classic"), t.lit("automatic"), t.lit("preserve"))),
		production: t.opt("boolean"),
		jsxImportSource: t.opt("string"),
		jsxPragma: t.opt("string"),
		jsxFragmentPragma: t.opt("string"),
		keepUnusedImports: t.opt("boolean"),
		preserveDynamicImport: t.opt("boolean"),
		injectCreateRequireForImportRequire: t.opt("boolean"),
		enableLegacyTypeScriptModuleInterop: t.opt("boolean"),
		enableLegacyBabel5ModuleInterop: t.opt("boolean"),
		sourceMapOptions: t.opt("SourceMapOptions"),
		filePath: t.opt("string")
	});
	exports.default = {
		Transform: exports.Transform,
		SourceMapOptions: exports.SourceMapOptions,
		Options: exports.Options
	};
}));
var require_Options = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	function _interopRequireDefault(obj) {
		return obj && obj.__esModule ? obj : { default: obj };
	}
	var _tsinterfacechecker = require_dist$1();
	var _Optionsgentypes2 = _interopRequireDefault(require_Options_gen_types());
	const { Options: OptionsChecker } = _tsinterfacechecker.createCheckers.call(void 0, _Optionsgentypes2.default);
	function validateOptions(options) {
		OptionsChecker.strictCheck(options);
	}
	exports.validateOptions = validateOptions;
}));
var require_lval = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var _flow = require_flow();
	var _typescript = require_typescript();
	var _index = require_tokenizer();
	var _keywords = require_keywords();
	var _types = require_types$2();
	var _base = require_base();
	var _expression = require_expression();
	var _util = require_util$1();
	function parseSpread() {
		_index.next.call(void 0);
		_expression.parseMaybeAssign.call(void 0, false);
	}
	exports.parseSpread = parseSpread;
	function parseRest(isBlockScope) {
		_index.next.call(void 0);
		parseBindingAtom(isBlockScope);
	}
	exports.parseRest = parseRest;
	function parseBindingIdentifier(isBlockScope) {
		_expression.parseIdentifier.call(void 0);
		markPriorBindingIdentifier(isBlockScope);
	}
	exports.parseBindingIdentifier = parseBindingIdentifier;
	function parseImportedIdentifier() {
		_expression.parseIdentifier.call(void 0);
		_base.state.tokens[_base.state.tokens.length - 1].identifierRole = _index.IdentifierRole.ImportDeclaration;
	}
	exports.parseImportedIdentifier = parseImportedIdentifier;
	function markPriorBindingIdentifier(isBlockScope) {
		let identifierRole;
		if (_base.state.scopeDepth === 0) identifierRole = _index.IdentifierRole.TopLevelDeclaration;
		else if (isBlockScope) identifierRole = _index.IdentifierRole.BlockScopedDeclaration;
		else identifierRole = _index.IdentifierRole.FunctionScopedDeclaration;
		_base.state.tokens[_base.state.tokens.length - 1].identifierRole = identifierRole;
	}
	exports.markPriorBindingIdentifier = markPriorBindingIdentifier;
	function parseBindingAtom(isBlockScope) {
		switch (_base.state.type) {
			case _types.TokenType._this: {
				const oldIsType = _index.pushTypeContext.call(void 0, 0);
				_index.next.call(void 0);
				_index.popTypeContext.call(void 0, oldIsType);
				return;
			}
			case _types.TokenType._yield:
			case _types.TokenType.name:
				_base.state.type = _types.TokenType.name;
				parseBindingIdentifier(isBlockScope);
				return;
			case _types.TokenType.bracketL:
				_index.next.call(void 0);
				parseBindingList(_types.TokenType.bracketR, isBlockScope, true);
				return;
			case _types.TokenType.braceL:
				_expression.parseObj.call(void 0, true, isBlockScope);
				return;
			default: _util.unexpected.call(void 0);
		}
	}
	exports.parseBindingAtom = parseBindingAtom;
	function parseBindingList(close, isBlockScope, allowEmpty = false, allowModifiers = false, contextId = 0) {
		let first = true;
		let hasRemovedComma = false;
		const firstItemTokenIndex = _base.state.tokens.length;
		while (!_index.eat.call(void 0, close) && !_base.state.error) {
			if (first) first = false;
			else {
				_util.expect.call(void 0, _types.TokenType.comma);
				_base.state.tokens[_base.state.tokens.length - 1].contextId = contextId;
				if (!hasRemovedComma && _base.state.tokens[firstItemTokenIndex].isType) {
					_base.state.tokens[_base.state.tokens.length - 1].isType = true;
					hasRemovedComma = true;
				}
			}
			if (allowEmpty && _index.match.call(void 0, _types.TokenType.comma)) {} else if (_index.eat.call(void 0, close)) break;
			else if (_index.match.call(void 0, _types.TokenType.ellipsis)) {
				parseRest(isBlockScope);
				parseAssignableListItemTypes();
				_index.eat.call(void 0, _types.TokenType.comma);
				_util.expect.call(void 0, close);
				break;
			} else parseAssignableListItem(allowModifiers, isBlockScope);
		}
	}
	exports.parseBindingList = parseBindingList;
	function parseAssignableListItem(allowModifiers, isBlockScope) {
		if (allowModifiers) _typescript.tsParseModifiers.call(void 0, [
			_keywords.ContextualKeyword._public,
			_keywords.ContextualKeyword._protected,
			_keywords.ContextualKeyword._private,
			_keywords.ContextualKeyword._readonly,
			_keywords.ContextualKeyword._override
		]);
		parseMaybeDefault(isBlockScope);
		parseAssignableListItemTypes();
		parseMaybeDefault(isBlockScope, true);
	}
	function parseAssignableListItemTypes() {
		if (_base.isFlowEnabled) _flow.flowParseAssignableListItemTypes.call(void 0);
		else if (_base.isTypeScriptEnabled) _typescript.tsParseAssignableListItemTypes.call(void 0);
	}
	function parseMaybeDefault(isBlockScope, leftAlreadyParsed = false) {
		if (!leftAlreadyParsed) parseBindingAtom(isBlockScope);
		if (!_index.eat.call(void 0, _types.TokenType.eq)) return;
		const eqIndex = _base.state.tokens.length - 1;
		_expression.parseMaybeAssign.call(void 0);
		_base.state.tokens[eqIndex].rhsEndIndex = _base.state.tokens.length;
	}
	exports.parseMaybeDefault = parseMaybeDefault;
}));
var require_typescript = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var _index = require_tokenizer();
	var _keywords = require_keywords();
	var _types = require_types$2();
	var _base = require_base();
	var _expression = require_expression();
	var _lval = require_lval();
	var _statement = require_statement();
	var _util = require_util$1();
	var _jsx = require_jsx();
	function tsIsIdentifier() {
		return _index.match.call(void 0, _types.TokenType.name);
	}
	function isLiteralPropertyName() {
		return _index.match.call(void 0, _types.TokenType.name) || Boolean(_base.state.type & _types.TokenType.IS_KEYWORD) || _index.match.call(void 0, _types.TokenType.string) || _index.match.call(void 0, _types.TokenType.num) || _index.match.call(void 0, _types.TokenType.bigint) || _index.match.call(void 0, _types.TokenType.decimal);
	}
	function tsNextTokenCanFollowModifier() {
		const snapshot = _base.state.snapshot();
		_index.next.call(void 0);
		if ((_index.match.call(void 0, _types.TokenType.bracketL) || _index.match.call(void 0, _types.TokenType.braceL) || _index.match.call(void 0, _types.TokenType.star) || _index.match.call(void 0, _types.TokenType.ellipsis) || _index.match.call(void 0, _types.TokenType.hash) || isLiteralPropertyName()) && !_util.hasPrecedingLineBreak.call(void 0)) return true;
		else {
			_base.state.restoreFromSnapshot(snapshot);
			return false;
		}
	}
	function tsParseModifiers(allowedModifiers) {
		while (true) if (tsParseModifier(allowedModifiers) === null) break;
	}
	exports.tsParseModifiers = tsParseModifiers;
	function tsParseModifier(allowedModifiers) {
		if (!_index.match.call(void 0, _types.TokenType.name)) return null;
		const modifier = _base.state.contextualKeyword;
		if (allowedModifiers.indexOf(modifier) !== -1 && tsNextTokenCanFollowModifier()) {
			switch (modifier) {
				case _keywords.ContextualKeyword._readonly:
					_base.state.tokens[_base.state.tokens.length - 1].type = _types.TokenType._readonly;
					break;
				case _keywords.ContextualKeyword._abstract:
					_base.state.tokens[_base.state.tokens.length - 1].type = _types.TokenType._abstract;
					break;
				case _keywords.ContextualKeyword._static:
					_base.state.tokens[_base.state.tokens.length - 1].type = _types.TokenType._static;
					break;
				case _keywords.ContextualKeyword._public:
					_base.state.tokens[_base.state.tokens.length - 1].type = _types.TokenType._public;
					break;
				case _keywords.ContextualKeyword._private:
					_base.state.tokens[_base.state.tokens.length - 1].type = _types.TokenType._private;
					break;
				case _keywords.ContextualKeyword._protected:
					_base.state.tokens[_base.state.tokens.length - 1].type = _types.TokenType._protected;
					break;
				case _keywords.ContextualKeyword._override:
					_base.state.tokens[_base.state.tokens.length - 1].type = _types.TokenType._override;
					break;
				case _keywords.ContextualKeyword._declare: _base.state.tokens[_base.state.tokens.length - 1].type = _types.TokenType._declare;
			}
			return modifier;
		}
		return null;
	}
	exports.tsParseModifier = tsParseModifier;
	function tsParseEntityName() {
		_expression.parseIdentifier.call(void 0);
		while (_index.eat.call(void 0, _types.TokenType.dot)) _expression.parseIdentifier.call(void 0);
	}
	function tsParseTypeReference() {
		tsParseEntityName();
		if (!_util.hasPrecedingLineBreak.call(void 0) && _index.match.call(void 0, _types.TokenType.lessThan)) tsParseTypeArguments();
	}
	function tsParseThisTypePredicate() {
		_index.next.call(void 0);
		tsParseTypeAnnotation();
	}
	function tsParseThisTypeNode() {
		_index.next.call(void 0);
	}
	function tsParseTypeQuery() {
		_util.expect.call(void 0, _types.TokenType._typeof);
		if (_index.match.call(void 0, _types.TokenType._import)) tsParseImportType();
		else tsParseEntityName();
		if (!_util.hasPrecedingLineBreak.call(void 0) && _index.match.call(void 0, _types.TokenType.lessThan)) tsParseTypeArguments();
	}
	function tsParseImportType() {
		_util.expect.call(void 0, _types.TokenType._import);
		_util.expect.call(void 0, _types.TokenType.parenL);
		_util.expect.call(void 0, _types.TokenType.string);
		_util.expect.call(void 0, _types.TokenType.parenR);
		if (_index.eat.call(void 0, _types.TokenType.dot)) tsParseEntityName();
		if (_index.match.call(void 0, _types.TokenType.lessThan)) tsParseTypeArguments();
	}
	function tsParseTypeParameter() {
		_index.eat.call(void 0, _types.TokenType._const);
		const hadIn = _index.eat.call(void 0, _types.TokenType._in);
		const hadOut = _util.eatContextual.call(void 0, _keywords.ContextualKeyword._out);
		_index.eat.call(void 0, _types.TokenType._const);
		if ((hadIn || hadOut) && !_index.match.call(void 0, _types.TokenType.name)) _base.state.tokens[_base.state.tokens.length - 1].type = _types.TokenType.name;
		else _expression.parseIdentifier.call(void 0);
		if (_index.eat.call(void 0, _types.TokenType._extends)) tsParseType();
		if (_index.eat.call(void 0, _types.TokenType.eq)) tsParseType();
	}
	function tsTryParseTypeParameters() {
		if (_index.match.call(void 0, _types.TokenType.lessThan)) tsParseTypeParameters();
	}
	exports.tsTryParseTypeParameters = tsTryParseTypeParameters;
	function tsParseTypeParameters() {
		const oldIsType = _index.pushTypeContext.call(void 0, 0);
		if (_index.match.call(void 0, _types.TokenType.lessThan) || _index.match.call(void 0, _types.TokenType.typeParameterStart)) _index.next.call(void 0);
		else _util.unexpected.call(void 0);
		while (!_index.eat.call(void 0, _types.TokenType.greaterThan) && !_base.state.error) {
			tsParseTypeParameter();
			_index.eat.call(void 0, _types.TokenType.comma);
		}
		_index.popTypeContext.call(void 0, oldIsType);
	}
	function tsFillSignature(returnToken) {
		const returnTokenRequired = returnToken === _types.TokenType.arrow;
		tsTryParseTypeParameters();
		_util.expect.call(void 0, _types.TokenType.parenL);
		_base.state.scopeDepth++;
		tsParseBindingListForSignature(false);
		_base.state.scopeDepth--;
		if (returnTokenRequired) tsParseTypeOrTypePredicateAnnotation(returnToken);
		else if (_index.match.call(void 0, returnToken)) tsParseTypeOrTypePredicateAnnotation(returnToken);
	}
	function tsParseBindingListForSignature(isBlockScope) {
		_lval.parseBindingList.call(void 0, _types.TokenType.parenR, isBlockScope);
	}
	function tsParseTypeMemberSemicolon() {
		if (!_index.eat.call(void 0, _types.TokenType.comma)) _util.semicolon.call(void 0);
	}
	function tsParseSignatureMember() {
		tsFillSignature(_types.TokenType.colon);
		tsParseTypeMemberSemicolon();
	}
	function tsIsUnambiguouslyIndexSignature() {
		const snapshot = _base.state.snapshot();
		_index.next.call(void 0);
		const isIndexSignature = _index.eat.call(void 0, _types.TokenType.name) && _index.match.call(void 0, _types.TokenType.colon);
		_base.state.restoreFromSnapshot(snapshot);
		return isIndexSignature;
	}
	function tsTryParseIndexSignature() {
		if (!(_index.match.call(void 0, _types.TokenType.bracketL) && tsIsUnambiguouslyIndexSignature())) return false;
		const oldIsType = _index.pushTypeContext.call(void 0, 0);
		_util.expect.call(void 0, _types.TokenType.bracketL);
		_expression.parseIdentifier.call(void 0);
		tsParseTypeAnnotation();
		_util.expect.call(void 0, _types.TokenType.bracketR);
		tsTryParseTypeAnnotation();
		tsParseTypeMemberSemicolon();
		_index.popTypeContext.call(void 0, oldIsType);
		return true;
	}
	function tsParsePropertyOrMethodSignature(isReadonly) {
		_index.eat.call(void 0, _types.TokenType.question);
		if (!isReadonly && (_index.match.call(void 0, _types.TokenType.parenL) || _index.match.call(void 0, _types.TokenType.lessThan))) {
			tsFillSignature(_types.TokenType.colon);
			tsParseTypeMemberSemicolon();
		} else {
			tsTryParseTypeAnnotation();
			tsParseTypeMemberSemicolon();
		}
	}
	function tsParseTypeMember() {
		if (_index.match.call(void 0, _types.TokenType.parenL) || _index.match.call(void 0, _types.TokenType.lessThan)) {
			tsParseSignatureMember();
			return;
		}
		if (_index.match.call(void 0, _types.TokenType._new)) {
			_index.next.call(void 0);
			if (_index.match.call(void 0, _types.TokenType.parenL) || _index.match.call(void 0, _types.TokenType.lessThan)) tsParseSignatureMember();
			else tsParsePropertyOrMethodSignature(false);
			return;
		}
		const readonly = !!tsParseModifier([_keywords.ContextualKeyword._readonly]);
		if (tsTryParseIndexSignature()) return;
		(_util.isContextual.call(void 0, _keywords.ContextualKeyword._get) || _util.isContextual.call(void 0, _keywords.ContextualKeyword._set)) && tsNextTokenCanFollowModifier();
		_expression.parsePropertyName.call(void 0, -1);
		tsParsePropertyOrMethodSignature(readonly);
	}
	function tsParseTypeLiteral() {
		tsParseObjectTypeMembers();
	}
	function tsParseObjectTypeMembers() {
		_util.expect.call(void 0, _types.TokenType.braceL);
		while (!_index.eat.call(void 0, _types.TokenType.braceR) && !_base.state.error) tsParseTypeMember();
	}
	function tsLookaheadIsStartOfMappedType() {
		const snapshot = _base.state.snapshot();
		const isStartOfMappedType = tsIsStartOfMappedType();
		_base.state.restoreFromSnapshot(snapshot);
		return isStartOfMappedType;
	}
	function tsIsStartOfMappedType() {
		_index.next.call(void 0);
		if (_index.eat.call(void 0, _types.TokenType.plus) || _index.eat.call(void 0, _types.TokenType.minus)) return _util.isContextual.call(void 0, _keywords.ContextualKeyword._readonly);
		if (_util.isContextual.call(void 0, _keywords.ContextualKeyword._readonly)) _index.next.call(void 0);
		if (!_index.match.call(void 0, _types.TokenType.bracketL)) return false;
		_index.next.call(void 0);
		if (!tsIsIdentifier()) return false;
		_index.next.call(void 0);
		return _index.match.call(void 0, _types.TokenType._in);
	}
	function tsParseMappedTypeParameter() {
		_expression.parseIdentifier.call(void 0);
		_util.expect.call(void 0, _types.TokenType._in);
		tsParseType();
	}
	function tsParseMappedType() {
		_util.expect.call(void 0, _types.TokenType.braceL);
		if (_index.match.call(void 0, _types.TokenType.plus) || _index.match.call(void 0, _types.TokenType.minus)) {
			_index.next.call(void 0);
			_util.expectContextual.call(void 0, _keywords.ContextualKeyword._readonly);
		} else _util.eatContextual.call(void 0, _keywords.ContextualKeyword._readonly);
		_util.expect.call(void 0, _types.TokenType.bracketL);
		tsParseMappedTypeParameter();
		if (_util.eatContextual.call(void 0, _keywords.ContextualKeyword._as)) tsParseType();
		_util.expect.call(void 0, _types.TokenType.bracketR);
		if (_index.match.call(void 0, _types.TokenType.plus) || _index.match.call(void 0, _types.TokenType.minus)) {
			_index.next.call(void 0);
			_util.expect.call(void 0, _types.TokenType.question);
		} else _index.eat.call(void 0, _types.TokenType.question);
		tsTryParseType();
		_util.semicolon.call(void 0);
		_util.expect.call(void 0, _types.TokenType.braceR);
	}
	function tsParseTupleType() {
		_util.expect.call(void 0, _types.TokenType.bracketL);
		while (!_index.eat.call(void 0, _types.TokenType.bracketR) && !_base.state.error) {
			tsParseTupleElementType();
			_index.eat.call(void 0, _types.TokenType.comma);
		}
	}
	function tsParseTupleElementType() {
		if (_index.eat.call(void 0, _types.TokenType.ellipsis)) tsParseType();
		else {
			tsParseType();
			_index.eat.call(void 0, _types.TokenType.question);
		}
		if (_index.eat.call(void 0, _types.TokenType.colon)) tsParseType();
	}
	function tsParseParenthesizedType() {
		_util.expect.call(void 0, _types.TokenType.parenL);
		tsParseType();
		_util.expect.call(void 0, _types.TokenType.parenR);
	}
	function tsParseTemplateLiteralType() {
		_index.nextTemplateToken.call(void 0);
		_index.nextTemplateToken.call(void 0);
		while (!_index.match.call(void 0, _types.TokenType.backQuote) && !_base.state.error) {
			_util.expect.call(void 0, _types.TokenType.dollarBraceL);
			tsParseType();
			_index.nextTemplateToken.call(void 0);
			_index.nextTemplateToken.call(void 0);
		}
		_index.next.call(void 0);
	}
	var FunctionType;
	(function(FunctionType) {
		const TSFunctionType = 0;
		FunctionType[FunctionType["TSFunctionType"] = TSFunctionType] = "TSFunctionType";
		const TSConstructorType = 1;
		FunctionType[FunctionType["TSConstructorType"] = TSConstructorType] = "TSConstructorType";
		const TSAbstractConstructorType = 2;
		FunctionType[FunctionType["TSAbstractConstructorType"] = TSAbstractConstructorType] = "TSAbstractConstructorType";
	})(FunctionType || (FunctionType = {}));
	function tsParseFunctionOrConstructorType(type) {
		if (type === FunctionType.TSAbstractConstructorType) _util.expectContextual.call(void 0, _keywords.ContextualKeyword._abstract);
		if (type === FunctionType.TSConstructorType || type === FunctionType.TSAbstractConstructorType) _util.expect.call(void 0, _types.TokenType._new);
		const oldInDisallowConditionalTypesContext = _base.state.inDisallowConditionalTypesContext;
		_base.state.inDisallowConditionalTypesContext = false;
		tsFillSignature(_types.TokenType.arrow);
		_base.state.inDisallowConditionalTypesContext = oldInDisallowConditionalTypesContext;
	}
	function tsParseNonArrayType() {
		switch (_base.state.type) {
			case _types.TokenType.name:
				tsParseTypeReference();
				return;
			case _types.TokenType._void:
			case _types.TokenType._null:
				_index.next.call(void 0);
				return;
			case _types.TokenType.string:
			case _types.TokenType.num:
			case _types.TokenType.bigint:
			case _types.TokenType.decimal:
			case _types.TokenType._true:
			case _types.TokenType._false:
				_expression.parseLiteral.call(void 0);
				return;
			case _types.TokenType.minus:
				_index.next.call(void 0);
				_expression.parseLiteral.call(void 0);
				return;
			case _types.TokenType._this:
				tsParseThisTypeNode();
				if (_util.isContextual.call(void 0, _keywords.ContextualKeyword._is) && !_util.hasPrecedingLineBreak.call(void 0)) tsParseThisTypePredicate();
				return;
			case _types.TokenType._typeof:
				tsParseTypeQuery();
				return;
			case _types.TokenType._import:
				tsParseImportType();
				return;
			case _types.TokenType.braceL:
				if (tsLookaheadIsStartOfMappedType()) tsParseMappedType();
				else tsParseTypeLiteral();
				return;
			case _types.TokenType.bracketL:
				tsParseTupleType();
				return;
			case _types.TokenType.parenL:
				tsParseParenthesizedType();
				return;
			case _types.TokenType.backQuote:
				tsParseTemplateLiteralType();
				return;
			default: if (_base.state.type & _types.TokenType.IS_KEYWORD) {
				_index.next.call(void 0);
				_base.state.tokens[_base.state.tokens.length - 1].type = _types.TokenType.name;
				return;
			}
		}
		_util.unexpected.call(void 0);
	}
	function tsParseArrayTypeOrHigher() {
		tsParseNonArrayType();
		while (!_util.hasPrecedingLineBreak.call(void 0) && _index.eat.call(void 0, _types.TokenType.bracketL)) if (!_index.eat.call(void 0, _types.TokenType.bracketR)) {
			tsParseType();
			_util.expect.call(void 0, _types.TokenType.bracketR);
		}
	}
	function tsParseInferType() {
		_util.expectContextual.call(void 0, _keywords.ContextualKeyword._infer);
		_expression.parseIdentifier.call(void 0);
		if (_index.match.call(void 0, _types.TokenType._extends)) {
			const snapshot = _base.state.snapshot();
			_util.expect.call(void 0, _types.TokenType._extends);
			const oldInDisallowConditionalTypesContext = _base.state.inDisallowConditionalTypesContext;
			_base.state.inDisallowConditionalTypesContext = true;
			tsParseType();
			_base.state.inDisallowConditionalTypesContext = oldInDisallowConditionalTypesContext;
			if (_base.state.error || !_base.state.inDisallowConditionalTypesContext && _index.match.call(void 0, _types.TokenType.question)) _base.state.restoreFromSnapshot(snapshot);
		}
	}
	function tsParseTypeOperatorOrHigher() {
		if (_util.isContextual.call(void 0, _keywords.ContextualKeyword._keyof) || _util.isContextual.call(void 0, _keywords.ContextualKeyword._unique) || _util.isContextual.call(void 0, _keywords.ContextualKeyword._readonly)) {
			_index.next.call(void 0);
			tsParseTypeOperatorOrHigher();
		} else if (_util.isContextual.call(void 0, _keywords.ContextualKeyword._infer)) tsParseInferType();
		else {
			const oldInDisallowConditionalTypesContext = _base.state.inDisallowConditionalTypesContext;
			_base.state.inDisallowConditionalTypesContext = false;
			tsParseArrayTypeOrHigher();
			_base.state.inDisallowConditionalTypesContext = oldInDisallowConditionalTypesContext;
		}
	}
	function tsParseIntersectionTypeOrHigher() {
		_index.eat.call(void 0, _types.TokenType.bitwiseAND);
		tsParseTypeOperatorOrHigher();
		if (_index.match.call(void 0, _types.TokenType.bitwiseAND)) while (_index.eat.call(void 0, _types.TokenType.bitwiseAND)) tsParseTypeOperatorOrHigher();
	}
	function tsParseUnionTypeOrHigher() {
		_index.eat.call(void 0, _types.TokenType.bitwiseOR);
		tsParseIntersectionTypeOrHigher();
		if (_index.match.call(void 0, _types.TokenType.bitwiseOR)) while (_index.eat.call(void 0, _types.TokenType.bitwiseOR)) tsParseIntersectionTypeOrHigher();
	}
	function tsIsStartOfFunctionType() {
		if (_index.match.call(void 0, _types.TokenType.lessThan)) return true;
		return _index.match.call(void 0, _types.TokenType.parenL) && tsLookaheadIsUnambiguouslyStartOfFunctionType();
	}
	function tsSkipParameterStart() {
		if (_index.match.call(void 0, _types.TokenType.name) || _index.match.call(void 0, _types.TokenType._this)) {
			_index.next.call(void 0);
			return true;
		}
		if (_index.match.call(void 0, _types.TokenType.braceL) || _index.match.call(void 0, _types.TokenType.bracketL)) {
			let depth = 1;
			_index.next.call(void 0);
			while (depth > 0 && !_base.state.error) {
				if (_index.match.call(void 0, _types.TokenType.braceL) || _index.match.call(void 0, _types.TokenType.bracketL)) depth++;
				else if (_index.match.call(void 0, _types.TokenType.braceR) || _index.match.call(void 0, _types.TokenType.bracketR)) depth--;
				_index.next.call(void 0);
			}
			return true;
		}
		return false;
	}
	function tsLookaheadIsUnambiguouslyStartOfFunctionType() {
		const snapshot = _base.state.snapshot();
		const isUnambiguouslyStartOfFunctionType = tsIsUnambiguouslyStartOfFunctionType();
		_base.state.restoreFromSnapshot(snapshot);
		return isUnambiguouslyStartOfFunctionType;
	}
	function tsIsUnambiguouslyStartOfFunctionType() {
		_index.next.call(void 0);
		if (_index.match.call(void 0, _types.TokenType.parenR) || _index.match.call(void 0, _types.TokenType.ellipsis)) return true;
		if (tsSkipParameterStart()) {
			if (_index.match.call(void 0, _types.TokenType.colon) || _index.match.call(void 0, _types.TokenType.comma) || _index.match.call(void 0, _types.TokenType.question) || _index.match.call(void 0, _types.TokenType.eq)) return true;
			if (_index.match.call(void 0, _types.TokenType.parenR)) {
				_index.next.call(void 0);
				if (_index.match.call(void 0, _types.TokenType.arrow)) return true;
			}
		}
		return false;
	}
	function tsParseTypeOrTypePredicateAnnotation(returnToken) {
		const oldIsType = _index.pushTypeContext.call(void 0, 0);
		_util.expect.call(void 0, returnToken);
		if (!tsParseTypePredicateOrAssertsPrefix()) tsParseType();
		_index.popTypeContext.call(void 0, oldIsType);
	}
	function tsTryParseTypeOrTypePredicateAnnotation() {
		if (_index.match.call(void 0, _types.TokenType.colon)) tsParseTypeOrTypePredicateAnnotation(_types.TokenType.colon);
	}
	function tsTryParseTypeAnnotation() {
		if (_index.match.call(void 0, _types.TokenType.colon)) tsParseTypeAnnotation();
	}
	exports.tsTryParseTypeAnnotation = tsTryParseTypeAnnotation;
	function tsTryParseType() {
		if (_index.eat.call(void 0, _types.TokenType.colon)) tsParseType();
	}
	function tsParseTypePredicateOrAssertsPrefix() {
		const snapshot = _base.state.snapshot();
		if (_util.isContextual.call(void 0, _keywords.ContextualKeyword._asserts)) {
			_index.next.call(void 0);
			if (_util.eatContextual.call(void 0, _keywords.ContextualKeyword._is)) {
				tsParseType();
				return true;
			} else if (tsIsIdentifier() || _index.match.call(void 0, _types.TokenType._this)) {
				_index.next.call(void 0);
				if (_util.eatContextual.call(void 0, _keywords.ContextualKeyword._is)) tsParseType();
				return true;
			} else {
				_base.state.restoreFromSnapshot(snapshot);
				return false;
			}
		} else if (tsIsIdentifier() || _index.match.call(void 0, _types.TokenType._this)) {
			_index.next.call(void 0);
			if (_util.isContextual.call(void 0, _keywords.ContextualKeyword._is) && !_util.hasPrecedingLineBreak.call(void 0)) {
				_index.next.call(void 0);
				tsParseType();
				return true;
			} else {
				_base.state.restoreFromSnapshot(snapshot);
				return false;
			}
		}
		return false;
	}
	function tsParseTypeAnnotation() {
		const oldIsType = _index.pushTypeContext.call(void 0, 0);
		_util.expect.call(void 0, _types.TokenType.colon);
		tsParseType();
		_index.popTypeContext.call(void 0, oldIsType);
	}
	exports.tsParseTypeAnnotation = tsParseTypeAnnotation;
	function tsParseType() {
		tsParseNonConditionalType();
		if (_base.state.inDisallowConditionalTypesContext || _util.hasPrecedingLineBreak.call(void 0) || !_index.eat.call(void 0, _types.TokenType._extends)) return;
		const oldInDisallowConditionalTypesContext = _base.state.inDisallowConditionalTypesContext;
		_base.state.inDisallowConditionalTypesContext = true;
		tsParseNonConditionalType();
		_base.state.inDisallowConditionalTypesContext = oldInDisallowConditionalTypesContext;
		_util.expect.call(void 0, _types.TokenType.question);
		tsParseType();
		_util.expect.call(void 0, _types.TokenType.colon);
		tsParseType();
	}
	exports.tsParseType = tsParseType;
	function isAbstractConstructorSignature() {
		return _util.isContextual.call(void 0, _keywords.ContextualKeyword._abstract) && _index.lookaheadType.call(void 0) === _types.TokenType._new;
	}
	function tsParseNonConditionalType() {
		if (tsIsStartOfFunctionType()) {
			tsParseFunctionOrConstructorType(FunctionType.TSFunctionType);
			return;
		}
		if (_index.match.call(void 0, _types.TokenType._new)) {
			tsParseFunctionOrConstructorType(FunctionType.TSConstructorType);
			return;
		} else if (isAbstractConstructorSignature()) {
			tsParseFunctionOrConstructorType(FunctionType.TSAbstractConstructorType);
			return;
		}
		tsParseUnionTypeOrHigher();
	}
	exports.tsParseNonConditionalType = tsParseNonConditionalType;
	function tsParseTypeAssertion() {
		const oldIsType = _index.pushTypeContext.call(void 0, 1);
		tsParseType();
		_util.expect.call(void 0, _types.TokenType.greaterThan);
		_index.popTypeContext.call(void 0, oldIsType);
		_expression.parseMaybeUnary.call(void 0);
	}
	exports.tsParseTypeAssertion = tsParseTypeAssertion;
	function tsTryParseJSXTypeArgument() {
		if (_index.eat.call(void 0, _types.TokenType.jsxTagStart)) {
			_base.state.tokens[_base.state.tokens.length - 1].type = _types.TokenType.typeParameterStart;
			const oldIsType = _index.pushTypeContext.call(void 0, 1);
			while (!_index.match.call(void 0, _types.TokenType.greaterThan) && !_base.state.error) {
				tsParseType();
				_index.eat.call(void 0, _types.TokenType.comma);
			}
			_jsx.nextJSXTagToken.call(void 0);
			_index.popTypeContext.call(void 0, oldIsType);
		}
	}
	exports.tsTryParseJSXTypeArgument = tsTryParseJSXTypeArgument;
	function tsParseHeritageClause() {
		while (!_index.match.call(void 0, _types.TokenType.braceL) && !_base.state.error) {
			tsParseExpressionWithTypeArguments();
			_index.eat.call(void 0, _types.TokenType.comma);
		}
	}
	function tsParseExpressionWithTypeArguments() {
		tsParseEntityName();
		if (_index.match.call(void 0, _types.TokenType.lessThan)) tsParseTypeArguments();
	}
	function tsParseInterfaceDeclaration() {
		_lval.parseBindingIdentifier.call(void 0, false);
		tsTryParseTypeParameters();
		if (_index.eat.call(void 0, _types.TokenType._extends)) tsParseHeritageClause();
		tsParseObjectTypeMembers();
	}
	function tsParseTypeAliasDeclaration() {
		_lval.parseBindingIdentifier.call(void 0, false);
		tsTryParseTypeParameters();
		_util.expect.call(void 0, _types.TokenType.eq);
		tsParseType();
		_util.semicolon.call(void 0);
	}
	function tsParseEnumMember() {
		if (_index.match.call(void 0, _types.TokenType.string)) _expression.parseLiteral.call(void 0);
		else _expression.parseIdentifier.call(void 0);
		if (_index.eat.call(void 0, _types.TokenType.eq)) {
			const eqIndex = _base.state.tokens.length - 1;
			_expression.parseMaybeAssign.call(void 0);
			_base.state.tokens[eqIndex].rhsEndIndex = _base.state.tokens.length;
		}
	}
	function tsParseEnumDeclaration() {
		_lval.parseBindingIdentifier.call(void 0, false);
		_util.expect.call(void 0, _types.TokenType.braceL);
		while (!_index.eat.call(void 0, _types.TokenType.braceR) && !_base.state.error) {
			tsParseEnumMember();
			_index.eat.call(void 0, _types.TokenType.comma);
		}
	}
	function tsParseModuleBlock() {
		_util.expect.call(void 0, _types.TokenType.braceL);
		_statement.parseBlockBody.call(void 0, _types.TokenType.braceR);
	}
	function tsParseModuleOrNamespaceDeclaration() {
		_lval.parseBindingIdentifier.call(void 0, false);
		if (_index.eat.call(void 0, _types.TokenType.dot)) tsParseModuleOrNamespaceDeclaration();
		else tsParseModuleBlock();
	}
	function tsParseAmbientExternalModuleDeclaration() {
		if (_util.isContextual.call(void 0, _keywords.ContextualKeyword._global)) _expression.parseIdentifier.call(void 0);
		else if (_index.match.call(void 0, _types.TokenType.string)) _expression.parseExprAtom.call(void 0);
		else _util.unexpected.call(void 0);
		if (_index.match.call(void 0, _types.TokenType.braceL)) tsParseModuleBlock();
		else _util.semicolon.call(void 0);
	}
	function tsParseImportEqualsDeclaration() {
		_lval.parseImportedIdentifier.call(void 0);
		_util.expect.call(void 0, _types.TokenType.eq);
		tsParseModuleReference();
		_util.semicolon.call(void 0);
	}
	exports.tsParseImportEqualsDeclaration = tsParseImportEqualsDeclaration;
	function tsIsExternalModuleReference() {
		return _util.isContextual.call(void 0, _keywords.ContextualKeyword._require) && _index.lookaheadType.call(void 0) === _types.TokenType.parenL;
	}
	function tsParseModuleReference() {
		if (tsIsExternalModuleReference()) tsParseExternalModuleReference();
		else tsParseEntityName();
	}
	function tsParseExternalModuleReference() {
		_util.expectContextual.call(void 0, _keywords.ContextualKeyword._require);
		_util.expect.call(void 0, _types.TokenType.parenL);
		if (!_index.match.call(void 0, _types.TokenType.string)) _util.unexpected.call(void 0);
		_expression.parseLiteral.call(void 0);
		_util.expect.call(void 0, _types.TokenType.parenR);
	}
	function tsTryParseDeclare() {
		if (_util.isLineTerminator.call(void 0)) return false;
		switch (_base.state.type) {
			case _types.TokenType._function: {
				const oldIsType = _index.pushTypeContext.call(void 0, 1);
				_index.next.call(void 0);
				const functionStart = _base.state.start;
				_statement.parseFunction.call(void 0, functionStart, true);
				_index.popTypeContext.call(void 0, oldIsType);
				return true;
			}
			case _types.TokenType._class: {
				const oldIsType = _index.pushTypeContext.call(void 0, 1);
				_statement.parseClass.call(void 0, true, false);
				_index.popTypeContext.call(void 0, oldIsType);
				return true;
			}
			case _types.TokenType._const: if (_index.match.call(void 0, _types.TokenType._const) && _util.isLookaheadContextual.call(void 0, _keywords.ContextualKeyword._enum)) {
				const oldIsType = _index.pushTypeContext.call(void 0, 1);
				_util.expect.call(void 0, _types.TokenType._const);
				_util.expectContextual.call(void 0, _keywords.ContextualKeyword._enum);
				_base.state.tokens[_base.state.tokens.length - 1].type = _types.TokenType._enum;
				tsParseEnumDeclaration();
				_index.popTypeContext.call(void 0, oldIsType);
				return true;
			}
			case _types.TokenType._var:
			case _types.TokenType._let: {
				const oldIsType = _index.pushTypeContext.call(void 0, 1);
				_statement.parseVarStatement.call(void 0, _base.state.type !== _types.TokenType._var);
				_index.popTypeContext.call(void 0, oldIsType);
				return true;
			}
			case _types.TokenType.name: {
				const oldIsType = _index.pushTypeContext.call(void 0, 1);
				const contextualKeyword = _base.state.contextualKeyword;
				let matched = false;
				if (contextualKeyword === _keywords.ContextualKeyword._global) {
					tsParseAmbientExternalModuleDeclaration();
					matched = true;
				} else matched = tsParseDeclaration(contextualKeyword, true);
				_index.popTypeContext.call(void 0, oldIsType);
				return matched;
			}
			default: return false;
		}
	}
	function tsTryParseExportDeclaration() {
		return tsParseDeclaration(_base.state.contextualKeyword, true);
	}
	function tsParseExpressionStatement(contextualKeyword) {
		switch (contextualKeyword) {
			case _keywords.ContextualKeyword._declare: {
				const declareTokenIndex = _base.state.tokens.length - 1;
				if (tsTryParseDeclare()) {
					_base.state.tokens[declareTokenIndex].type = _types.TokenType._declare;
					return true;
				}
				break;
			}
			case _keywords.ContextualKeyword._global:
				if (_index.match.call(void 0, _types.TokenType.braceL)) {
					tsParseModuleBlock();
					return true;
				}
				break;
			default: return tsParseDeclaration(contextualKeyword, false);
		}
		return false;
	}
	function tsParseDeclaration(contextualKeyword, isBeforeToken) {
		switch (contextualKeyword) {
			case _keywords.ContextualKeyword._abstract:
				if (tsCheckLineTerminator(isBeforeToken) && _index.match.call(void 0, _types.TokenType._class)) {
					_base.state.tokens[_base.state.tokens.length - 1].type = _types.TokenType._abstract;
					_statement.parseClass.call(void 0, true, false);
					return true;
				}
				break;
			case _keywords.ContextualKeyword._enum:
				if (tsCheckLineTerminator(isBeforeToken) && _index.match.call(void 0, _types.TokenType.name)) {
					_base.state.tokens[_base.state.tokens.length - 1].type = _types.TokenType._enum;
					tsParseEnumDeclaration();
					return true;
				}
				break;
			case _keywords.ContextualKeyword._interface:
				if (tsCheckLineTerminator(isBeforeToken) && _index.match.call(void 0, _types.TokenType.name)) {
					const oldIsType = _index.pushTypeContext.call(void 0, isBeforeToken ? 2 : 1);
					tsParseInterfaceDeclaration();
					_index.popTypeContext.call(void 0, oldIsType);
					return true;
				}
				break;
			case _keywords.ContextualKeyword._module:
				if (tsCheckLineTerminator(isBeforeToken)) {
					if (_index.match.call(void 0, _types.TokenType.string)) {
						const oldIsType = _index.pushTypeContext.call(void 0, isBeforeToken ? 2 : 1);
						tsParseAmbientExternalModuleDeclaration();
						_index.popTypeContext.call(void 0, oldIsType);
						return true;
					} else if (_index.match.call(void 0, _types.TokenType.name)) {
						const oldIsType = _index.pushTypeContext.call(void 0, isBeforeToken ? 2 : 1);
						tsParseModuleOrNamespaceDeclaration();
						_index.popTypeContext.call(void 0, oldIsType);
						return true;
					}
				}
				break;
			case _keywords.ContextualKeyword._namespace:
				if (tsCheckLineTerminator(isBeforeToken) && _index.match.call(void 0, _types.TokenType.name)) {
					const oldIsType = _index.pushTypeContext.call(void 0, isBeforeToken ? 2 : 1);
					tsParseModuleOrNamespaceDeclaration();
					_index.popTypeContext.call(void 0, oldIsType);
					return true;
				}
				break;
			case _keywords.ContextualKeyword._type: if (tsCheckLineTerminator(isBeforeToken) && _index.match.call(void 0, _types.TokenType.name)) {
				const oldIsType = _index.pushTypeContext.call(void 0, isBeforeToken ? 2 : 1);
				tsParseTypeAliasDeclaration();
				_index.popTypeContext.call(void 0, oldIsType);
				return true;
			}
		}
		return false;
	}
	function tsCheckLineTerminator(isBeforeToken) {
		if (isBeforeToken) {
			_index.next.call(void 0);
			return true;
		} else return !_util.isLineTerminator.call(void 0);
	}
	function tsTryParseGenericAsyncArrowFunction() {
		const snapshot = _base.state.snapshot();
		tsParseTypeParameters();
		_statement.parseFunctionParams.call(void 0);
		tsTryParseTypeOrTypePredicateAnnotation();
		_util.expect.call(void 0, _types.TokenType.arrow);
		if (_base.state.error) {
			_base.state.restoreFromSnapshot(snapshot);
			return false;
		}
		_expression.parseFunctionBody.call(void 0, true);
		return true;
	}
	function tsParseTypeArgumentsWithPossibleBitshift() {
		if (_base.state.type === _types.TokenType.bitShiftL) {
			_base.state.pos -= 1;
			_index.finishToken.call(void 0, _types.TokenType.lessThan);
		}
		tsParseTypeArguments();
	}
	function tsParseTypeArguments() {
		const oldIsType = _index.pushTypeContext.call(void 0, 0);
		_util.expect.call(void 0, _types.TokenType.lessThan);
		while (!_index.match.call(void 0, _types.TokenType.greaterThan) && !_base.state.error) {
			tsParseType();
			_index.eat.call(void 0, _types.TokenType.comma);
		}
		if (!oldIsType) {
			_index.popTypeContext.call(void 0, oldIsType);
			_index.rescan_gt.call(void 0);
			_util.expect.call(void 0, _types.TokenType.greaterThan);
			_base.state.tokens[_base.state.tokens.length - 1].isType = true;
		} else {
			_util.expect.call(void 0, _types.TokenType.greaterThan);
			_index.popTypeContext.call(void 0, oldIsType);
		}
	}
	function tsIsDeclarationStart() {
		if (_index.match.call(void 0, _types.TokenType.name)) switch (_base.state.contextualKeyword) {
			case _keywords.ContextualKeyword._abstract:
			case _keywords.ContextualKeyword._declare:
			case _keywords.ContextualKeyword._enum:
			case _keywords.ContextualKeyword._interface:
			case _keywords.ContextualKeyword._module:
			case _keywords.ContextualKeyword._namespace:
			case _keywords.ContextualKeyword._type: return true;
		}
		return false;
	}
	exports.tsIsDeclarationStart = tsIsDeclarationStart;
	function tsParseFunctionBodyAndFinish(functionStart, funcContextId) {
		if (_index.match.call(void 0, _types.TokenType.colon)) tsParseTypeOrTypePredicateAnnotation(_types.TokenType.colon);
		if (!_index.match.call(void 0, _types.TokenType.braceL) && _util.isLineTerminator.call(void 0)) {
			let i = _base.state.tokens.length - 1;
			while (i >= 0 && (_base.state.tokens[i].start >= functionStart || _base.state.tokens[i].type === _types.TokenType._default || _base.state.tokens[i].type === _types.TokenType._export)) {
				_base.state.tokens[i].isType = true;
				i--;
			}
			return;
		}
		_expression.parseFunctionBody.call(void 0, false, funcContextId);
	}
	exports.tsParseFunctionBodyAndFinish = tsParseFunctionBodyAndFinish;
	function tsParseSubscript(startTokenIndex, noCalls, stopState) {
		if (!_util.hasPrecedingLineBreak.call(void 0) && _index.eat.call(void 0, _types.TokenType.bang)) {
			_base.state.tokens[_base.state.tokens.length - 1].type = _types.TokenType.nonNullAssertion;
			return;
		}
		if (_index.match.call(void 0, _types.TokenType.lessThan) || _index.match.call(void 0, _types.TokenType.bitShiftL)) {
			const snapshot = _base.state.snapshot();
			if (!noCalls && _expression.atPossibleAsync.call(void 0)) {
				if (tsTryParseGenericAsyncArrowFunction()) return;
			}
			tsParseTypeArgumentsWithPossibleBitshift();
			if (!noCalls && _index.eat.call(void 0, _types.TokenType.parenL)) {
				_base.state.tokens[_base.state.tokens.length - 1].subscriptStartIndex = startTokenIndex;
				_expression.parseCallExpressionArguments.call(void 0);
			} else if (_index.match.call(void 0, _types.TokenType.backQuote)) _expression.parseTemplate.call(void 0);
			else if (_base.state.type === _types.TokenType.greaterThan || _base.state.type !== _types.TokenType.parenL && Boolean(_base.state.type & _types.TokenType.IS_EXPRESSION_START) && !_util.hasPrecedingLineBreak.call(void 0)) _util.unexpected.call(void 0);
			if (_base.state.error) _base.state.restoreFromSnapshot(snapshot);
			else return;
		} else if (!noCalls && _index.match.call(void 0, _types.TokenType.questionDot) && _index.lookaheadType.call(void 0) === _types.TokenType.lessThan) {
			_index.next.call(void 0);
			_base.state.tokens[startTokenIndex].isOptionalChainStart = true;
			_base.state.tokens[_base.state.tokens.length - 1].subscriptStartIndex = startTokenIndex;
			tsParseTypeArguments();
			_util.expect.call(void 0, _types.TokenType.parenL);
			_expression.parseCallExpressionArguments.call(void 0);
		}
		_expression.baseParseSubscript.call(void 0, startTokenIndex, noCalls, stopState);
	}
	exports.tsParseSubscript = tsParseSubscript;
	function tsTryParseExport() {
		if (_index.eat.call(void 0, _types.TokenType._import)) {
			if (_util.isContextual.call(void 0, _keywords.ContextualKeyword._type) && _index.lookaheadType.call(void 0) !== _types.TokenType.eq) _util.expectContextual.call(void 0, _keywords.ContextualKeyword._type);
			tsParseImportEqualsDeclaration();
			return true;
		} else if (_index.eat.call(void 0, _types.TokenType.eq)) {
			_expression.parseExpression.call(void 0);
			_util.semicolon.call(void 0);
			return true;
		} else if (_util.eatContextual.call(void 0, _keywords.ContextualKeyword._as)) {
			_util.expectContextual.call(void 0, _keywords.ContextualKeyword._namespace);
			_expression.parseIdentifier.call(void 0);
			_util.semicolon.call(void 0);
			return true;
		} else {
			if (_util.isContextual.call(void 0, _keywords.ContextualKeyword._type)) {
				const nextType = _index.lookaheadType.call(void 0);
				if (nextType === _types.TokenType.braceL || nextType === _types.TokenType.star) _index.next.call(void 0);
			}
			return false;
		}
	}
	exports.tsTryParseExport = tsTryParseExport;
	function tsParseImportSpecifier() {
		_expression.parseIdentifier.call(void 0);
		if (_index.match.call(void 0, _types.TokenType.comma) || _index.match.call(void 0, _types.TokenType.braceR)) {
			_base.state.tokens[_base.state.tokens.length - 1].identifierRole = _index.IdentifierRole.ImportDeclaration;
			return;
		}
		_expression.parseIdentifier.call(void 0);
		if (_index.match.call(void 0, _types.TokenType.comma) || _index.match.call(void 0, _types.TokenType.braceR)) {
			_base.state.tokens[_base.state.tokens.length - 1].identifierRole = _index.IdentifierRole.ImportDeclaration;
			_base.state.tokens[_base.state.tokens.length - 2].isType = true;
			_base.state.tokens[_base.state.tokens.length - 1].isType = true;
			return;
		}
		_expression.parseIdentifier.call(void 0);
		if (_index.match.call(void 0, _types.TokenType.comma) || _index.match.call(void 0, _types.TokenType.braceR)) {
			_base.state.tokens[_base.state.tokens.length - 3].identifierRole = _index.IdentifierRole.ImportAccess;
			_base.state.tokens[_base.state.tokens.length - 1].identifierRole = _index.IdentifierRole.ImportDeclaration;
			return;
		}
		_expression.parseIdentifier.call(void 0);
		_base.state.tokens[_base.state.tokens.length - 3].identifierRole = _index.IdentifierRole.ImportAccess;
		_base.state.tokens[_base.state.tokens.length - 1].identifierRole = _index.IdentifierRole.ImportDeclaration;
		_base.state.tokens[_base.state.tokens.length - 4].isType = true;
		_base.state.tokens[_base.state.tokens.length - 3].isType = true;
		_base.state.tokens[_base.state.tokens.length - 2].isType = true;
		_base.state.tokens[_base.state.tokens.length - 1].isType = true;
	}
	exports.tsParseImportSpecifier = tsParseImportSpecifier;
	function tsParseExportSpecifier() {
		_expression.parseIdentifier.call(void 0);
		if (_index.match.call(void 0, _types.TokenType.comma) || _index.match.call(void 0, _types.TokenType.braceR)) {
			_base.state.tokens[_base.state.tokens.length - 1].identifierRole = _index.IdentifierRole.ExportAccess;
			return;
		}
		_expression.parseIdentifier.call(void 0);
		if (_index.match.call(void 0, _types.TokenType.comma) || _index.match.call(void 0, _types.TokenType.braceR)) {
			_base.state.tokens[_base.state.tokens.length - 1].identifierRole = _index.IdentifierRole.ExportAccess;
			_base.state.tokens[_base.state.tokens.length - 2].isType = true;
			_base.state.tokens[_base.state.tokens.length - 1].isType = true;
			return;
		}
		_expression.parseIdentifier.call(void 0);
		if (_index.match.call(void 0, _types.TokenType.comma) || _index.match.call(void 0, _types.TokenType.braceR)) {
			_base.state.tokens[_base.state.tokens.length - 3].identifierRole = _index.IdentifierRole.ExportAccess;
			return;
		}
		_expression.parseIdentifier.call(void 0);
		_base.state.tokens[_base.state.tokens.length - 3].identifierRole = _index.IdentifierRole.ExportAccess;
		_base.state.tokens[_base.state.tokens.length - 4].isType = true;
		_base.state.tokens[_base.state.tokens.length - 3].isType = true;
		_base.state.tokens[_base.state.tokens.length - 2].isType = true;
		_base.state.tokens[_base.state.tokens.length - 1].isType = true;
	}
	exports.tsParseExportSpecifier = tsParseExportSpecifier;
	function tsTryParseExportDefaultExpression() {
		if (_util.isContextual.call(void 0, _keywords.ContextualKeyword._abstract) && _index.lookaheadType.call(void 0) === _types.TokenType._class) {
			_base.state.type = _types.TokenType._abstract;
			_index.next.call(void 0);
			_statement.parseClass.call(void 0, true, true);
			return true;
		}
		if (_util.isContextual.call(void 0, _keywords.ContextualKeyword._interface)) {
			const oldIsType = _index.pushTypeContext.call(void 0, 2);
			tsParseDeclaration(_keywords.ContextualKeyword._interface, true);
			_index.popTypeContext.call(void 0, oldIsType);
			return true;
		}
		return false;
	}
	exports.tsTryParseExportDefaultExpression = tsTryParseExportDefaultExpression;
	function tsTryParseStatementContent() {
		if (_base.state.type === _types.TokenType._const) {
			const ahead = _index.lookaheadTypeAndKeyword.call(void 0);
			if (ahead.type === _types.TokenType.name && ahead.contextualKeyword === _keywords.ContextualKeyword._enum) {
				_util.expect.call(void 0, _types.TokenType._const);
				_util.expectContextual.call(void 0, _keywords.ContextualKeyword._enum);
				_base.state.tokens[_base.state.tokens.length - 1].type = _types.TokenType._enum;
				tsParseEnumDeclaration();
				return true;
			}
		}
		return false;
	}
	exports.tsTryParseStatementContent = tsTryParseStatementContent;
	function tsTryParseClassMemberWithIsStatic(isStatic) {
		const memberStartIndexAfterStatic = _base.state.tokens.length;
		tsParseModifiers([
			_keywords.ContextualKeyword._abstract,
			_keywords.ContextualKeyword._readonly,
			_keywords.ContextualKeyword._declare,
			_keywords.ContextualKeyword._static,
			_keywords.ContextualKeyword._override
		]);
		const modifiersEndIndex = _base.state.tokens.length;
		if (tsTryParseIndexSignature()) {
			const memberStartIndex = isStatic ? memberStartIndexAfterStatic - 1 : memberStartIndexAfterStatic;
			for (let i = memberStartIndex; i < modifiersEndIndex; i++) _base.state.tokens[i].isType = true;
			return true;
		}
		return false;
	}
	exports.tsTryParseClassMemberWithIsStatic = tsTryParseClassMemberWithIsStatic;
	function tsParseIdentifierStatement(contextualKeyword) {
		if (!tsParseExpressionStatement(contextualKeyword)) _util.semicolon.call(void 0);
	}
	exports.tsParseIdentifierStatement = tsParseIdentifierStatement;
	function tsParseExportDeclaration() {
		const isDeclare = _util.eatContextual.call(void 0, _keywords.ContextualKeyword._declare);
		if (isDeclare) _base.state.tokens[_base.state.tokens.length - 1].type = _types.TokenType._declare;
		let matchedDeclaration = false;
		if (_index.match.call(void 0, _types.TokenType.name)) {
			if (isDeclare) {
				const oldIsType = _index.pushTypeContext.call(void 0, 2);
				matchedDeclaration = tsTryParseExportDeclaration();
				_index.popTypeContext.call(void 0, oldIsType);
			} else matchedDeclaration = tsTryParseExportDeclaration();
		}
		if (!matchedDeclaration) {
			if (isDeclare) {
				const oldIsType = _index.pushTypeContext.call(void 0, 2);
				_statement.parseStatement.call(void 0, true);
				_index.popTypeContext.call(void 0, oldIsType);
			} else _statement.parseStatement.call(void 0, true);
		}
	}
	exports.tsParseExportDeclaration = tsParseExportDeclaration;
	function tsAfterParseClassSuper(hasSuper) {
		if (hasSuper && (_index.match.call(void 0, _types.TokenType.lessThan) || _index.match.call(void 0, _types.TokenType.bitShiftL))) tsParseTypeArgumentsWithPossibleBitshift();
		if (_util.eatContextual.call(void 0, _keywords.ContextualKeyword._implements)) {
			_base.state.tokens[_base.state.tokens.length - 1].type = _types.TokenType._implements;
			const oldIsType = _index.pushTypeContext.call(void 0, 1);
			tsParseHeritageClause();
			_index.popTypeContext.call(void 0, oldIsType);
		}
	}
	exports.tsAfterParseClassSuper = tsAfterParseClassSuper;
	function tsStartParseObjPropValue() {
		tsTryParseTypeParameters();
	}
	exports.tsStartParseObjPropValue = tsStartParseObjPropValue;
	function tsStartParseFunctionParams() {
		tsTryParseTypeParameters();
	}
	exports.tsStartParseFunctionParams = tsStartParseFunctionParams;
	function tsAfterParseVarHead() {
		const oldIsType = _index.pushTypeContext.call(void 0, 0);
		if (!_util.hasPrecedingLineBreak.call(void 0)) _index.eat.call(void 0, _types.TokenType.bang);
		tsTryParseTypeAnnotation();
		_index.popTypeContext.call(void 0, oldIsType);
	}
	exports.tsAfterParseVarHead = tsAfterParseVarHead;
	function tsStartParseAsyncArrowFromCallExpression() {
		if (_index.match.call(void 0, _types.TokenType.colon)) tsParseTypeAnnotation();
	}
	exports.tsStartParseAsyncArrowFromCallExpression = tsStartParseAsyncArrowFromCallExpression;
	function tsParseMaybeAssign(noIn, isWithinParens) {
		if (_base.isJSXEnabled) return tsParseMaybeAssignWithJSX(noIn, isWithinParens);
		else return tsParseMaybeAssignWithoutJSX(noIn, isWithinParens);
	}
	exports.tsParseMaybeAssign = tsParseMaybeAssign;
	function tsParseMaybeAssignWithJSX(noIn, isWithinParens) {
		if (!_index.match.call(void 0, _types.TokenType.lessThan)) return _expression.baseParseMaybeAssign.call(void 0, noIn, isWithinParens);
		const snapshot = _base.state.snapshot();
		let wasArrow = _expression.baseParseMaybeAssign.call(void 0, noIn, isWithinParens);
		if (_base.state.error) _base.state.restoreFromSnapshot(snapshot);
		else return wasArrow;
		_base.state.type = _types.TokenType.typeParameterStart;
		tsParseTypeParameters();
		wasArrow = _expression.baseParseMaybeAssign.call(void 0, noIn, isWithinParens);
		if (!wasArrow) _util.unexpected.call(void 0);
		return wasArrow;
	}
	exports.tsParseMaybeAssignWithJSX = tsParseMaybeAssignWithJSX;
	function tsParseMaybeAssignWithoutJSX(noIn, isWithinParens) {
		if (!_index.match.call(void 0, _types.TokenType.lessThan)) return _expression.baseParseMaybeAssign.call(void 0, noIn, isWithinParens);
		const snapshot = _base.state.snapshot();
		tsParseTypeParameters();
		const wasArrow = _expression.baseParseMaybeAssign.call(void 0, noIn, isWithinParens);
		if (!wasArrow) _util.unexpected.call(void 0);
		if (_base.state.error) _base.state.restoreFromSnapshot(snapshot);
		else return wasArrow;
		return _expression.baseParseMaybeAssign.call(void 0, noIn, isWithinParens);
	}
	exports.tsParseMaybeAssignWithoutJSX = tsParseMaybeAssignWithoutJSX;
	function tsParseArrow() {
		if (_index.match.call(void 0, _types.TokenType.colon)) {
			const snapshot = _base.state.snapshot();
			tsParseTypeOrTypePredicateAnnotation(_types.TokenType.colon);
			if (_util.canInsertSemicolon.call(void 0)) _util.unexpected.call(void 0);
			if (!_index.match.call(void 0, _types.TokenType.arrow)) _util.unexpected.call(void 0);
			if (_base.state.error) _base.state.restoreFromSnapshot(snapshot);
		}
		return _index.eat.call(void 0, _types.TokenType.arrow);
	}
	exports.tsParseArrow = tsParseArrow;
	function tsParseAssignableListItemTypes() {
		const oldIsType = _index.pushTypeContext.call(void 0, 0);
		_index.eat.call(void 0, _types.TokenType.question);
		tsTryParseTypeAnnotation();
		_index.popTypeContext.call(void 0, oldIsType);
	}
	exports.tsParseAssignableListItemTypes = tsParseAssignableListItemTypes;
	function tsParseMaybeDecoratorArguments() {
		if (_index.match.call(void 0, _types.TokenType.lessThan) || _index.match.call(void 0, _types.TokenType.bitShiftL)) tsParseTypeArgumentsWithPossibleBitshift();
		_statement.baseParseMaybeDecoratorArguments.call(void 0);
	}
	exports.tsParseMaybeDecoratorArguments = tsParseMaybeDecoratorArguments;
}));
var require_jsx = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var _index = require_tokenizer();
	var _types = require_types$2();
	var _base = require_base();
	var _expression = require_expression();
	var _util = require_util$1();
	var _charcodes = require_charcodes();
	var _identifier = require_identifier();
	var _typescript = require_typescript();
	function jsxReadToken() {
		let sawNewline = false;
		let sawNonWhitespace = false;
		while (true) {
			if (_base.state.pos >= _base.input.length) {
				_util.unexpected.call(void 0, "Unterminated JSX contents");
				return;
			}
			const ch = _base.input.charCodeAt(_base.state.pos);
			if (ch === _charcodes.charCodes.lessThan || ch === _charcodes.charCodes.leftCurlyBrace) {
				if (_base.state.pos === _base.state.start) {
					if (ch === _charcodes.charCodes.lessThan) {
						_base.state.pos++;
						_index.finishToken.call(void 0, _types.TokenType.jsxTagStart);
						return;
					}
					_index.getTokenFromCode.call(void 0, ch);
					return;
				}
				if (sawNewline && !sawNonWhitespace) _index.finishToken.call(void 0, _types.TokenType.jsxEmptyText);
				else _index.finishToken.call(void 0, _types.TokenType.jsxText);
				return;
			}
			if (ch === _charcodes.charCodes.lineFeed) sawNewline = true;
			else if (ch !== _charcodes.charCodes.space && ch !== _charcodes.charCodes.carriageReturn && ch !== _charcodes.charCodes.tab) sawNonWhitespace = true;
			_base.state.pos++;
		}
	}
	function jsxReadString(quote) {
		_base.state.pos++;
		for (;;) {
			if (_base.state.pos >= _base.input.length) {
				_util.unexpected.call(void 0, "Unterminated string constant");
				return;
			}
			if (_base.input.charCodeAt(_base.state.pos) === quote) {
				_base.state.pos++;
				break;
			}
			_base.state.pos++;
		}
		_index.finishToken.call(void 0, _types.TokenType.string);
	}
	function jsxReadWord() {
		let ch;
		do {
			if (_base.state.pos > _base.input.length) {
				_util.unexpected.call(void 0, "Unexpectedly reached the end of input.");
				return;
			}
			ch = _base.input.charCodeAt(++_base.state.pos);
		} while (_identifier.IS_IDENTIFIER_CHAR[ch] || ch === _charcodes.charCodes.dash);
		_index.finishToken.call(void 0, _types.TokenType.jsxName);
	}
	function jsxParseIdentifier() {
		nextJSXTagToken();
	}
	function jsxParseNamespacedName(identifierRole) {
		jsxParseIdentifier();
		if (!_index.eat.call(void 0, _types.TokenType.colon)) {
			_base.state.tokens[_base.state.tokens.length - 1].identifierRole = identifierRole;
			return;
		}
		jsxParseIdentifier();
	}
	function jsxParseElementName() {
		const firstTokenIndex = _base.state.tokens.length;
		jsxParseNamespacedName(_index.IdentifierRole.Access);
		let hadDot = false;
		while (_index.match.call(void 0, _types.TokenType.dot)) {
			hadDot = true;
			nextJSXTagToken();
			jsxParseIdentifier();
		}
		if (!hadDot) {
			const firstToken = _base.state.tokens[firstTokenIndex];
			const firstChar = _base.input.charCodeAt(firstToken.start);
			if (firstChar >= _charcodes.charCodes.lowercaseA && firstChar <= _charcodes.charCodes.lowercaseZ) firstToken.identifierRole = null;
		}
	}
	function jsxParseAttributeValue() {
		switch (_base.state.type) {
			case _types.TokenType.braceL:
				_index.next.call(void 0);
				_expression.parseExpression.call(void 0);
				nextJSXTagToken();
				return;
			case _types.TokenType.jsxTagStart:
				jsxParseElement();
				nextJSXTagToken();
				return;
			case _types.TokenType.string:
				nextJSXTagToken();
				return;
			default: _util.unexpected.call(void 0, "JSX value should be either an expression or a quoted JSX text");
		}
	}
	function jsxParseSpreadChild() {
		_util.expect.call(void 0, _types.TokenType.ellipsis);
		_expression.parseExpression.call(void 0);
	}
	function jsxParseOpeningElement(initialTokenIndex) {
		if (_index.match.call(void 0, _types.TokenType.jsxTagEnd)) return false;
		jsxParseElementName();
		if (_base.isTypeScriptEnabled) _typescript.tsTryParseJSXTypeArgument.call(void 0);
		let hasSeenPropSpread = false;
		while (!_index.match.call(void 0, _types.TokenType.slash) && !_index.match.call(void 0, _types.TokenType.jsxTagEnd) && !_base.state.error) {
			if (_index.eat.call(void 0, _types.TokenType.braceL)) {
				hasSeenPropSpread = true;
				_util.expect.call(void 0, _types.TokenType.ellipsis);
				_expression.parseMaybeAssign.call(void 0);
				nextJSXTagToken();
				continue;
			}
			if (hasSeenPropSpread && _base.state.end - _base.state.start === 3 && _base.input.charCodeAt(_base.state.start) === _charcodes.charCodes.lowercaseK && _base.input.charCodeAt(_base.state.start + 1) === _charcodes.charCodes.lowercaseE && _base.input.charCodeAt(_base.state.start + 2) === _charcodes.charCodes.lowercaseY) _base.state.tokens[initialTokenIndex].jsxRole = _index.JSXRole.KeyAfterPropSpread;
			jsxParseNamespacedName(_index.IdentifierRole.ObjectKey);
			if (_index.match.call(void 0, _types.TokenType.eq)) {
				nextJSXTagToken();
				jsxParseAttributeValue();
			}
		}
		const isSelfClosing = _index.match.call(void 0, _types.TokenType.slash);
		if (isSelfClosing) nextJSXTagToken();
		return isSelfClosing;
	}
	function jsxParseClosingElement() {
		if (_index.match.call(void 0, _types.TokenType.jsxTagEnd)) return;
		jsxParseElementName();
	}
	function jsxParseElementAt() {
		const initialTokenIndex = _base.state.tokens.length - 1;
		_base.state.tokens[initialTokenIndex].jsxRole = _index.JSXRole.NoChildren;
		let numExplicitChildren = 0;
		if (!jsxParseOpeningElement(initialTokenIndex)) {
			nextJSXExprToken();
			while (true) switch (_base.state.type) {
				case _types.TokenType.jsxTagStart:
					nextJSXTagToken();
					if (_index.match.call(void 0, _types.TokenType.slash)) {
						nextJSXTagToken();
						jsxParseClosingElement();
						if (_base.state.tokens[initialTokenIndex].jsxRole !== _index.JSXRole.KeyAfterPropSpread) {
							if (numExplicitChildren === 1) _base.state.tokens[initialTokenIndex].jsxRole = _index.JSXRole.OneChild;
							else if (numExplicitChildren > 1) _base.state.tokens[initialTokenIndex].jsxRole = _index.JSXRole.StaticChildren;
						}
						return;
					}
					numExplicitChildren++;
					jsxParseElementAt();
					nextJSXExprToken();
					break;
				case _types.TokenType.jsxText:
					numExplicitChildren++;
					nextJSXExprToken();
					break;
				case _types.TokenType.jsxEmptyText:
					nextJSXExprToken();
					break;
				case _types.TokenType.braceL:
					_index.next.call(void 0);
					if (_index.match.call(void 0, _types.TokenType.ellipsis)) {
						jsxParseSpreadChild();
						nextJSXExprToken();
						numExplicitChildren += 2;
					} else {
						if (!_index.match.call(void 0, _types.TokenType.braceR)) {
							numExplicitChildren++;
							_expression.parseExpression.call(void 0);
						}
						nextJSXExprToken();
					}
					break;
				default:
					_util.unexpected.call(void 0);
					return;
			}
		}
	}
	function jsxParseElement() {
		nextJSXTagToken();
		jsxParseElementAt();
	}
	exports.jsxParseElement = jsxParseElement;
	function nextJSXTagToken() {
		_base.state.tokens.push(new _index.Token());
		_index.skipSpace.call(void 0);
		_base.state.start = _base.state.pos;
		const code = _base.input.charCodeAt(_base.state.pos);
		if (_identifier.IS_IDENTIFIER_START[code]) jsxReadWord();
		else if (code === _charcodes.charCodes.quotationMark || code === _charcodes.charCodes.apostrophe) jsxReadString(code);
		else {
			++_base.state.pos;
			switch (code) {
				case _charcodes.charCodes.greaterThan:
					_index.finishToken.call(void 0, _types.TokenType.jsxTagEnd);
					break;
				case _charcodes.charCodes.lessThan:
					_index.finishToken.call(void 0, _types.TokenType.jsxTagStart);
					break;
				case _charcodes.charCodes.slash:
					_index.finishToken.call(void 0, _types.TokenType.slash);
					break;
				case _charcodes.charCodes.equalsTo:
					_index.finishToken.call(void 0, _types.TokenType.eq);
					break;
				case _charcodes.charCodes.leftCurlyBrace:
					_index.finishToken.call(void 0, _types.TokenType.braceL);
					break;
				case _charcodes.charCodes.dot:
					_index.finishToken.call(void 0, _types.TokenType.dot);
					break;
				case _charcodes.charCodes.colon:
					_index.finishToken.call(void 0, _types.TokenType.colon);
					break;
				default: _util.unexpected.call(void 0);
			}
		}
	}
	exports.nextJSXTagToken = nextJSXTagToken;
	function nextJSXExprToken() {
		_base.state.tokens.push(new _index.Token());
		_base.state.start = _base.state.pos;
		jsxReadToken();
	}
}));
var require_types = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var _index = require_tokenizer();
	var _types = require_types$2();
	var _base = require_base();
	var _expression = require_expression();
	var _flow = require_flow();
	var _typescript = require_typescript();
	function typedParseConditional(noIn) {
		if (_index.match.call(void 0, _types.TokenType.question)) {
			const nextType = _index.lookaheadType.call(void 0);
			if (nextType === _types.TokenType.colon || nextType === _types.TokenType.comma || nextType === _types.TokenType.parenR) return;
		}
		_expression.baseParseConditional.call(void 0, noIn);
	}
	exports.typedParseConditional = typedParseConditional;
	function typedParseParenItem() {
		_index.eatTypeToken.call(void 0, _types.TokenType.question);
		if (_index.match.call(void 0, _types.TokenType.colon)) {
			if (_base.isTypeScriptEnabled) _typescript.tsParseTypeAnnotation.call(void 0);
			else if (_base.isFlowEnabled) _flow.flowParseTypeAnnotation.call(void 0);
		}
	}
	exports.typedParseParenItem = typedParseParenItem;
}));
var require_expression = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var _flow = require_flow();
	var _index = require_jsx();
	var _types = require_types();
	var _typescript = require_typescript();
	var _index3 = require_tokenizer();
	var _keywords = require_keywords();
	var _state = require_state();
	var _types3 = require_types$2();
	var _charcodes = require_charcodes();
	var _identifier = require_identifier();
	var _base = require_base();
	var _lval = require_lval();
	var _statement = require_statement();
	var _util = require_util$1();
	var StopState = class {
		constructor(stop) {
			this.stop = stop;
		}
	};
	exports.StopState = StopState;
	function parseExpression(noIn = false) {
		parseMaybeAssign(noIn);
		if (_index3.match.call(void 0, _types3.TokenType.comma)) while (_index3.eat.call(void 0, _types3.TokenType.comma)) parseMaybeAssign(noIn);
	}
	exports.parseExpression = parseExpression;
	function parseMaybeAssign(noIn = false, isWithinParens = false) {
		if (_base.isTypeScriptEnabled) return _typescript.tsParseMaybeAssign.call(void 0, noIn, isWithinParens);
		else if (_base.isFlowEnabled) return _flow.flowParseMaybeAssign.call(void 0, noIn, isWithinParens);
		else return baseParseMaybeAssign(noIn, isWithinParens);
	}
	exports.parseMaybeAssign = parseMaybeAssign;
	function baseParseMaybeAssign(noIn, isWithinParens) {
		if (_index3.match.call(void 0, _types3.TokenType._yield)) {
			parseYield();
			return false;
		}
		if (_index3.match.call(void 0, _types3.TokenType.parenL) || _index3.match.call(void 0, _types3.TokenType.name) || _index3.match.call(void 0, _types3.TokenType._yield)) _base.state.potentialArrowAt = _base.state.start;
		const wasArrow = parseMaybeConditional(noIn);
		if (isWithinParens) parseParenItem();
		if (_base.state.type & _types3.TokenType.IS_ASSIGN) {
			_index3.next.call(void 0);
			parseMaybeAssign(noIn);
			return false;
		}
		return wasArrow;
	}
	exports.baseParseMaybeAssign = baseParseMaybeAssign;
	function parseMaybeConditional(noIn) {
		if (parseExprOps(noIn)) return true;
		parseConditional(noIn);
		return false;
	}
	function parseConditional(noIn) {
		if (_base.isTypeScriptEnabled || _base.isFlowEnabled) _types.typedParseConditional.call(void 0, noIn);
		else baseParseConditional(noIn);
	}
	function baseParseConditional(noIn) {
		if (_index3.eat.call(void 0, _types3.TokenType.question)) {
			parseMaybeAssign();
			_util.expect.call(void 0, _types3.TokenType.colon);
			parseMaybeAssign(noIn);
		}
	}
	exports.baseParseConditional = baseParseConditional;
	function parseExprOps(noIn) {
		const startTokenIndex = _base.state.tokens.length;
		if (parseMaybeUnary()) return true;
		parseExprOp(startTokenIndex, -1, noIn);
		return false;
	}
	function parseExprOp(startTokenIndex, minPrec, noIn) {
		if (_base.isTypeScriptEnabled && (_types3.TokenType._in & _types3.TokenType.PRECEDENCE_MASK) > minPrec && !_util.hasPrecedingLineBreak.call(void 0) && (_util.eatContextual.call(void 0, _keywords.ContextualKeyword._as) || _util.eatContextual.call(void 0, _keywords.ContextualKeyword._satisfies))) {
			const oldIsType = _index3.pushTypeContext.call(void 0, 1);
			_typescript.tsParseType.call(void 0);
			_index3.popTypeContext.call(void 0, oldIsType);
			_index3.rescan_gt.call(void 0);
			parseExprOp(startTokenIndex, minPrec, noIn);
			return;
		}
		const prec = _base.state.type & _types3.TokenType.PRECEDENCE_MASK;
		if (prec > 0 && (!noIn || !_index3.match.call(void 0, _types3.TokenType._in))) {
			if (prec > minPrec) {
				const op = _base.state.type;
				_index3.next.call(void 0);
				if (op === _types3.TokenType.nullishCoalescing) _base.state.tokens[_base.state.tokens.length - 1].nullishStartIndex = startTokenIndex;
				const rhsStartTokenIndex = _base.state.tokens.length;
				parseMaybeUnary();
				parseExprOp(rhsStartTokenIndex, op & _types3.TokenType.IS_RIGHT_ASSOCIATIVE ? prec - 1 : prec, noIn);
				if (op === _types3.TokenType.nullishCoalescing) {
					_base.state.tokens[startTokenIndex].numNullishCoalesceStarts++;
					_base.state.tokens[_base.state.tokens.length - 1].numNullishCoalesceEnds++;
				}
				parseExprOp(startTokenIndex, minPrec, noIn);
			}
		}
	}
	function parseMaybeUnary() {
		if (_base.isTypeScriptEnabled && !_base.isJSXEnabled && _index3.eat.call(void 0, _types3.TokenType.lessThan)) {
			_typescript.tsParseTypeAssertion.call(void 0);
			return false;
		}
		if (_util.isContextual.call(void 0, _keywords.ContextualKeyword._module) && _index3.lookaheadCharCode.call(void 0) === _charcodes.charCodes.leftCurlyBrace && !_util.hasFollowingLineBreak.call(void 0)) {
			parseModuleExpression();
			return false;
		}
		if (_base.state.type & _types3.TokenType.IS_PREFIX) {
			_index3.next.call(void 0);
			parseMaybeUnary();
			return false;
		}
		if (parseExprSubscripts()) return true;
		while (_base.state.type & _types3.TokenType.IS_POSTFIX && !_util.canInsertSemicolon.call(void 0)) {
			if (_base.state.type === _types3.TokenType.preIncDec) _base.state.type = _types3.TokenType.postIncDec;
			_index3.next.call(void 0);
		}
		return false;
	}
	exports.parseMaybeUnary = parseMaybeUnary;
	function parseExprSubscripts() {
		const startTokenIndex = _base.state.tokens.length;
		if (parseExprAtom()) return true;
		parseSubscripts(startTokenIndex);
		if (_base.state.tokens.length > startTokenIndex && _base.state.tokens[startTokenIndex].isOptionalChainStart) _base.state.tokens[_base.state.tokens.length - 1].isOptionalChainEnd = true;
		return false;
	}
	exports.parseExprSubscripts = parseExprSubscripts;
	function parseSubscripts(startTokenIndex, noCalls = false) {
		if (_base.isFlowEnabled) _flow.flowParseSubscripts.call(void 0, startTokenIndex, noCalls);
		else baseParseSubscripts(startTokenIndex, noCalls);
	}
	function baseParseSubscripts(startTokenIndex, noCalls = false) {
		const stopState = new StopState(false);
		do
			parseSubscript(startTokenIndex, noCalls, stopState);
		while (!stopState.stop && !_base.state.error);
	}
	exports.baseParseSubscripts = baseParseSubscripts;
	function parseSubscript(startTokenIndex, noCalls, stopState) {
		if (_base.isTypeScriptEnabled) _typescript.tsParseSubscript.call(void 0, startTokenIndex, noCalls, stopState);
		else if (_base.isFlowEnabled) _flow.flowParseSubscript.call(void 0, startTokenIndex, noCalls, stopState);
		else baseParseSubscript(startTokenIndex, noCalls, stopState);
	}
	function baseParseSubscript(startTokenIndex, noCalls, stopState) {
		if (!noCalls && _index3.eat.call(void 0, _types3.TokenType.doubleColon)) {
			parseNoCallExpr();
			stopState.stop = true;
			parseSubscripts(startTokenIndex, noCalls);
		} else if (_index3.match.call(void 0, _types3.TokenType.questionDot)) {
			_base.state.tokens[startTokenIndex].isOptionalChainStart = true;
			if (noCalls && _index3.lookaheadType.call(void 0) === _types3.TokenType.parenL) {
				stopState.stop = true;
				return;
			}
			_index3.next.call(void 0);
			_base.state.tokens[_base.state.tokens.length - 1].subscriptStartIndex = startTokenIndex;
			if (_index3.eat.call(void 0, _types3.TokenType.bracketL)) {
				parseExpression();
				_util.expect.call(void 0, _types3.TokenType.bracketR);
			} else if (_index3.eat.call(void 0, _types3.TokenType.parenL)) parseCallExpressionArguments();
			else parseMaybePrivateName();
		} else if (_index3.eat.call(void 0, _types3.TokenType.dot)) {
			_base.state.tokens[_base.state.tokens.length - 1].subscriptStartIndex = startTokenIndex;
			parseMaybePrivateName();
		} else if (_index3.eat.call(void 0, _types3.TokenType.bracketL)) {
			_base.state.tokens[_base.state.tokens.length - 1].subscriptStartIndex = startTokenIndex;
			parseExpression();
			_util.expect.call(void 0, _types3.TokenType.bracketR);
		} else if (!noCalls && _index3.match.call(void 0, _types3.TokenType.parenL)) {
			if (atPossibleAsync()) {
				const snapshot = _base.state.snapshot();
				const asyncStartTokenIndex = _base.state.tokens.length;
				_index3.next.call(void 0);
				_base.state.tokens[_base.state.tokens.length - 1].subscriptStartIndex = startTokenIndex;
				const callContextId = _base.getNextContextId.call(void 0);
				_base.state.tokens[_base.state.tokens.length - 1].contextId = callContextId;
				parseCallExpressionArguments();
				_base.state.tokens[_base.state.tokens.length - 1].contextId = callContextId;
				if (shouldParseAsyncArrow()) {
					_base.state.restoreFromSnapshot(snapshot);
					stopState.stop = true;
					_base.state.scopeDepth++;
					_statement.parseFunctionParams.call(void 0);
					parseAsyncArrowFromCallExpression(asyncStartTokenIndex);
				}
			} else {
				_index3.next.call(void 0);
				_base.state.tokens[_base.state.tokens.length - 1].subscriptStartIndex = startTokenIndex;
				const callContextId = _base.getNextContextId.call(void 0);
				_base.state.tokens[_base.state.tokens.length - 1].contextId = callContextId;
				parseCallExpressionArguments();
				_base.state.tokens[_base.state.tokens.length - 1].contextId = callContextId;
			}
		} else if (_index3.match.call(void 0, _types3.TokenType.backQuote)) parseTemplate();
		else stopState.stop = true;
	}
	exports.baseParseSubscript = baseParseSubscript;
	function atPossibleAsync() {
		return _base.state.tokens[_base.state.tokens.length - 1].contextualKeyword === _keywords.ContextualKeyword._async && !_util.canInsertSemicolon.call(void 0);
	}
	exports.atPossibleAsync = atPossibleAsync;
	function parseCallExpressionArguments() {
		let first = true;
		while (!_index3.eat.call(void 0, _types3.TokenType.parenR) && !_base.state.error) {
			if (first) first = false;
			else {
				_util.expect.call(void 0, _types3.TokenType.comma);
				if (_index3.eat.call(void 0, _types3.TokenType.parenR)) break;
			}
			parseExprListItem(false);
		}
	}
	exports.parseCallExpressionArguments = parseCallExpressionArguments;
	function shouldParseAsyncArrow() {
		return _index3.match.call(void 0, _types3.TokenType.colon) || _index3.match.call(void 0, _types3.TokenType.arrow);
	}
	function parseAsyncArrowFromCallExpression(startTokenIndex) {
		if (_base.isTypeScriptEnabled) _typescript.tsStartParseAsyncArrowFromCallExpression.call(void 0);
		else if (_base.isFlowEnabled) _flow.flowStartParseAsyncArrowFromCallExpression.call(void 0);
		_util.expect.call(void 0, _types3.TokenType.arrow);
		parseArrowExpression(startTokenIndex);
	}
	function parseNoCallExpr() {
		const startTokenIndex = _base.state.tokens.length;
		parseExprAtom();
		parseSubscripts(startTokenIndex, true);
	}
	function parseExprAtom() {
		if (_index3.eat.call(void 0, _types3.TokenType.modulo)) {
			parseIdentifier();
			return false;
		}
		if (_index3.match.call(void 0, _types3.TokenType.jsxText) || _index3.match.call(void 0, _types3.TokenType.jsxEmptyText)) {
			parseLiteral();
			return false;
		} else if (_index3.match.call(void 0, _types3.TokenType.lessThan) && _base.isJSXEnabled) {
			_base.state.type = _types3.TokenType.jsxTagStart;
			_index.jsxParseElement.call(void 0);
			_index3.next.call(void 0);
			return false;
		}
		const canBeArrow = _base.state.potentialArrowAt === _base.state.start;
		switch (_base.state.type) {
			case _types3.TokenType.slash:
			case _types3.TokenType.assign: _index3.retokenizeSlashAsRegex.call(void 0);
			case _types3.TokenType._super:
			case _types3.TokenType._this:
			case _types3.TokenType.regexp:
			case _types3.TokenType.num:
			case _types3.TokenType.bigint:
			case _types3.TokenType.decimal:
			case _types3.TokenType.string:
			case _types3.TokenType._null:
			case _types3.TokenType._true:
			case _types3.TokenType._false:
				_index3.next.call(void 0);
				return false;
			case _types3.TokenType._import:
				_index3.next.call(void 0);
				if (_index3.match.call(void 0, _types3.TokenType.dot)) {
					_base.state.tokens[_base.state.tokens.length - 1].type = _types3.TokenType.name;
					_index3.next.call(void 0);
					parseIdentifier();
				}
				return false;
			case _types3.TokenType.name: {
				const startTokenIndex = _base.state.tokens.length;
				const functionStart = _base.state.start;
				const contextualKeyword = _base.state.contextualKeyword;
				parseIdentifier();
				if (contextualKeyword === _keywords.ContextualKeyword._await) {
					parseAwait();
					return false;
				} else if (contextualKeyword === _keywords.ContextualKeyword._async && _index3.match.call(void 0, _types3.TokenType._function) && !_util.canInsertSemicolon.call(void 0)) {
					_index3.next.call(void 0);
					_statement.parseFunction.call(void 0, functionStart, false);
					return false;
				} else if (canBeArrow && contextualKeyword === _keywords.ContextualKeyword._async && !_util.canInsertSemicolon.call(void 0) && _index3.match.call(void 0, _types3.TokenType.name)) {
					_base.state.scopeDepth++;
					_lval.parseBindingIdentifier.call(void 0, false);
					_util.expect.call(void 0, _types3.TokenType.arrow);
					parseArrowExpression(startTokenIndex);
					return true;
				} else if (_index3.match.call(void 0, _types3.TokenType._do) && !_util.canInsertSemicolon.call(void 0)) {
					_index3.next.call(void 0);
					_statement.parseBlock.call(void 0);
					return false;
				}
				if (canBeArrow && !_util.canInsertSemicolon.call(void 0) && _index3.match.call(void 0, _types3.TokenType.arrow)) {
					_base.state.scopeDepth++;
					_lval.markPriorBindingIdentifier.call(void 0, false);
					_util.expect.call(void 0, _types3.TokenType.arrow);
					parseArrowExpression(startTokenIndex);
					return true;
				}
				_base.state.tokens[_base.state.tokens.length - 1].identifierRole = _index3.IdentifierRole.Access;
				return false;
			}
			case _types3.TokenType._do:
				_index3.next.call(void 0);
				_statement.parseBlock.call(void 0);
				return false;
			case _types3.TokenType.parenL: return parseParenAndDistinguishExpression(canBeArrow);
			case _types3.TokenType.bracketL:
				_index3.next.call(void 0);
				parseExprList(_types3.TokenType.bracketR, true);
				return false;
			case _types3.TokenType.braceL:
				parseObj(false, false);
				return false;
			case _types3.TokenType._function:
				parseFunctionExpression();
				return false;
			case _types3.TokenType.at: _statement.parseDecorators.call(void 0);
			case _types3.TokenType._class:
				_statement.parseClass.call(void 0, false);
				return false;
			case _types3.TokenType._new:
				parseNew();
				return false;
			case _types3.TokenType.backQuote:
				parseTemplate();
				return false;
			case _types3.TokenType.doubleColon:
				_index3.next.call(void 0);
				parseNoCallExpr();
				return false;
			case _types3.TokenType.hash: {
				const code = _index3.lookaheadCharCode.call(void 0);
				if (_identifier.IS_IDENTIFIER_START[code] || code === _charcodes.charCodes.backslash) parseMaybePrivateName();
				else _index3.next.call(void 0);
				return false;
			}
			default:
				_util.unexpected.call(void 0);
				return false;
		}
	}
	exports.parseExprAtom = parseExprAtom;
	function parseMaybePrivateName() {
		_index3.eat.call(void 0, _types3.TokenType.hash);
		parseIdentifier();
	}
	function parseFunctionExpression() {
		const functionStart = _base.state.start;
		parseIdentifier();
		if (_index3.eat.call(void 0, _types3.TokenType.dot)) parseIdentifier();
		_statement.parseFunction.call(void 0, functionStart, false);
	}
	function parseLiteral() {
		_index3.next.call(void 0);
	}
	exports.parseLiteral = parseLiteral;
	function parseParenExpression() {
		_util.expect.call(void 0, _types3.TokenType.parenL);
		parseExpression();
		_util.expect.call(void 0, _types3.TokenType.parenR);
	}
	exports.parseParenExpression = parseParenExpression;
	function parseParenAndDistinguishExpression(canBeArrow) {
		const snapshot = _base.state.snapshot();
		const startTokenIndex = _base.state.tokens.length;
		_util.expect.call(void 0, _types3.TokenType.parenL);
		let first = true;
		while (!_index3.match.call(void 0, _types3.TokenType.parenR) && !_base.state.error) {
			if (first) first = false;
			else {
				_util.expect.call(void 0, _types3.TokenType.comma);
				if (_index3.match.call(void 0, _types3.TokenType.parenR)) break;
			}
			if (_index3.match.call(void 0, _types3.TokenType.ellipsis)) {
				_lval.parseRest.call(void 0, false);
				parseParenItem();
				break;
			} else parseMaybeAssign(false, true);
		}
		_util.expect.call(void 0, _types3.TokenType.parenR);
		if (canBeArrow && shouldParseArrow()) {
			if (parseArrow()) {
				_base.state.restoreFromSnapshot(snapshot);
				_base.state.scopeDepth++;
				_statement.parseFunctionParams.call(void 0);
				parseArrow();
				parseArrowExpression(startTokenIndex);
				if (_base.state.error) {
					_base.state.restoreFromSnapshot(snapshot);
					parseParenAndDistinguishExpression(false);
					return false;
				}
				return true;
			}
		}
		return false;
	}
	function shouldParseArrow() {
		return _index3.match.call(void 0, _types3.TokenType.colon) || !_util.canInsertSemicolon.call(void 0);
	}
	function parseArrow() {
		if (_base.isTypeScriptEnabled) return _typescript.tsParseArrow.call(void 0);
		else if (_base.isFlowEnabled) return _flow.flowParseArrow.call(void 0);
		else return _index3.eat.call(void 0, _types3.TokenType.arrow);
	}
	exports.parseArrow = parseArrow;
	function parseParenItem() {
		if (_base.isTypeScriptEnabled || _base.isFlowEnabled) _types.typedParseParenItem.call(void 0);
	}
	function parseNew() {
		_util.expect.call(void 0, _types3.TokenType._new);
		if (_index3.eat.call(void 0, _types3.TokenType.dot)) {
			parseIdentifier();
			return;
		}
		parseNewCallee();
		if (_base.isFlowEnabled) _flow.flowStartParseNewArguments.call(void 0);
		if (_index3.eat.call(void 0, _types3.TokenType.parenL)) parseExprList(_types3.TokenType.parenR);
	}
	function parseNewCallee() {
		parseNoCallExpr();
		_index3.eat.call(void 0, _types3.TokenType.questionDot);
	}
	function parseTemplate() {
		_index3.nextTemplateToken.call(void 0);
		_index3.nextTemplateToken.call(void 0);
		while (!_index3.match.call(void 0, _types3.TokenType.backQuote) && !_base.state.error) {
			_util.expect.call(void 0, _types3.TokenType.dollarBraceL);
			parseExpression();
			_index3.nextTemplateToken.call(void 0);
			_index3.nextTemplateToken.call(void 0);
		}
		_index3.next.call(void 0);
	}
	exports.parseTemplate = parseTemplate;
	function parseObj(isPattern, isBlockScope) {
		const contextId = _base.getNextContextId.call(void 0);
		let first = true;
		_index3.next.call(void 0);
		_base.state.tokens[_base.state.tokens.length - 1].contextId = contextId;
		while (!_index3.eat.call(void 0, _types3.TokenType.braceR) && !_base.state.error) {
			if (first) first = false;
			else {
				_util.expect.call(void 0, _types3.TokenType.comma);
				if (_index3.eat.call(void 0, _types3.TokenType.braceR)) break;
			}
			let isGenerator = false;
			if (_index3.match.call(void 0, _types3.TokenType.ellipsis)) {
				const previousIndex = _base.state.tokens.length;
				_lval.parseSpread.call(void 0);
				if (isPattern) {
					if (_base.state.tokens.length === previousIndex + 2) _lval.markPriorBindingIdentifier.call(void 0, isBlockScope);
					if (_index3.eat.call(void 0, _types3.TokenType.braceR)) break;
				}
				continue;
			}
			if (!isPattern) isGenerator = _index3.eat.call(void 0, _types3.TokenType.star);
			if (!isPattern && _util.isContextual.call(void 0, _keywords.ContextualKeyword._async)) {
				if (isGenerator) _util.unexpected.call(void 0);
				parseIdentifier();
				if (_index3.match.call(void 0, _types3.TokenType.colon) || _index3.match.call(void 0, _types3.TokenType.parenL) || _index3.match.call(void 0, _types3.TokenType.braceR) || _index3.match.call(void 0, _types3.TokenType.eq) || _index3.match.call(void 0, _types3.TokenType.comma)) {} else {
					if (_index3.match.call(void 0, _types3.TokenType.star)) {
						_index3.next.call(void 0);
						isGenerator = true;
					}
					parsePropertyName(contextId);
				}
			} else parsePropertyName(contextId);
			parseObjPropValue(isPattern, isBlockScope, contextId);
		}
		_base.state.tokens[_base.state.tokens.length - 1].contextId = contextId;
	}
	exports.parseObj = parseObj;
	function isGetterOrSetterMethod(isPattern) {
		return !isPattern && (_index3.match.call(void 0, _types3.TokenType.string) || _index3.match.call(void 0, _types3.TokenType.num) || _index3.match.call(void 0, _types3.TokenType.bracketL) || _index3.match.call(void 0, _types3.TokenType.name) || !!(_base.state.type & _types3.TokenType.IS_KEYWORD));
	}
	function parseObjectMethod(isPattern, objectContextId) {
		const functionStart = _base.state.start;
		if (_index3.match.call(void 0, _types3.TokenType.parenL)) {
			if (isPattern) _util.unexpected.call(void 0);
			parseMethod(functionStart, false);
			return true;
		}
		if (isGetterOrSetterMethod(isPattern)) {
			parsePropertyName(objectContextId);
			parseMethod(functionStart, false);
			return true;
		}
		return false;
	}
	function parseObjectProperty(isPattern, isBlockScope) {
		if (_index3.eat.call(void 0, _types3.TokenType.colon)) {
			if (isPattern) _lval.parseMaybeDefault.call(void 0, isBlockScope);
			else parseMaybeAssign(false);
			return;
		}
		let identifierRole;
		if (isPattern) {
			if (_base.state.scopeDepth === 0) identifierRole = _index3.IdentifierRole.ObjectShorthandTopLevelDeclaration;
			else if (isBlockScope) identifierRole = _index3.IdentifierRole.ObjectShorthandBlockScopedDeclaration;
			else identifierRole = _index3.IdentifierRole.ObjectShorthandFunctionScopedDeclaration;
		} else identifierRole = _index3.IdentifierRole.ObjectShorthand;
		_base.state.tokens[_base.state.tokens.length - 1].identifierRole = identifierRole;
		_lval.parseMaybeDefault.call(void 0, isBlockScope, true);
	}
	function parseObjPropValue(isPattern, isBlockScope, objectContextId) {
		if (_base.isTypeScriptEnabled) _typescript.tsStartParseObjPropValue.call(void 0);
		else if (_base.isFlowEnabled) _flow.flowStartParseObjPropValue.call(void 0);
		if (!parseObjectMethod(isPattern, objectContextId)) parseObjectProperty(isPattern, isBlockScope);
	}
	function parsePropertyName(objectContextId) {
		if (_base.isFlowEnabled) _flow.flowParseVariance.call(void 0);
		if (_index3.eat.call(void 0, _types3.TokenType.bracketL)) {
			_base.state.tokens[_base.state.tokens.length - 1].contextId = objectContextId;
			parseMaybeAssign();
			_util.expect.call(void 0, _types3.TokenType.bracketR);
			_base.state.tokens[_base.state.tokens.length - 1].contextId = objectContextId;
		} else {
			if (_index3.match.call(void 0, _types3.TokenType.num) || _index3.match.call(void 0, _types3.TokenType.string) || _index3.match.call(void 0, _types3.TokenType.bigint) || _index3.match.call(void 0, _types3.TokenType.decimal)) parseExprAtom();
			else parseMaybePrivateName();
			_base.state.tokens[_base.state.tokens.length - 1].identifierRole = _index3.IdentifierRole.ObjectKey;
			_base.state.tokens[_base.state.tokens.length - 1].contextId = objectContextId;
		}
	}
	exports.parsePropertyName = parsePropertyName;
	function parseMethod(functionStart, isConstructor) {
		const funcContextId = _base.getNextContextId.call(void 0);
		_base.state.scopeDepth++;
		const startTokenIndex = _base.state.tokens.length;
		const allowModifiers = isConstructor;
		_statement.parseFunctionParams.call(void 0, allowModifiers, funcContextId);
		parseFunctionBodyAndFinish(functionStart, funcContextId);
		const endTokenIndex = _base.state.tokens.length;
		_base.state.scopes.push(new _state.Scope(startTokenIndex, endTokenIndex, true));
		_base.state.scopeDepth--;
	}
	exports.parseMethod = parseMethod;
	function parseArrowExpression(startTokenIndex) {
		parseFunctionBody(true);
		const endTokenIndex = _base.state.tokens.length;
		_base.state.scopes.push(new _state.Scope(startTokenIndex, endTokenIndex, true));
		_base.state.scopeDepth--;
	}
	exports.parseArrowExpression = parseArrowExpression;
	function parseFunctionBodyAndFinish(functionStart, funcContextId = 0) {
		if (_base.isTypeScriptEnabled) _typescript.tsParseFunctionBodyAndFinish.call(void 0, functionStart, funcContextId);
		else if (_base.isFlowEnabled) _flow.flowParseFunctionBodyAndFinish.call(void 0, funcContextId);
		else parseFunctionBody(false, funcContextId);
	}
	exports.parseFunctionBodyAndFinish = parseFunctionBodyAndFinish;
	function parseFunctionBody(allowExpression, funcContextId = 0) {
		if (allowExpression && !_index3.match.call(void 0, _types3.TokenType.braceL)) parseMaybeAssign();
		else _statement.parseBlock.call(void 0, true, funcContextId);
	}
	exports.parseFunctionBody = parseFunctionBody;
	function parseExprList(close, allowEmpty = false) {
		let first = true;
		while (!_index3.eat.call(void 0, close) && !_base.state.error) {
			if (first) first = false;
			else {
				_util.expect.call(void 0, _types3.TokenType.comma);
				if (_index3.eat.call(void 0, close)) break;
			}
			parseExprListItem(allowEmpty);
		}
	}
	function parseExprListItem(allowEmpty) {
		if (allowEmpty && _index3.match.call(void 0, _types3.TokenType.comma)) {} else if (_index3.match.call(void 0, _types3.TokenType.ellipsis)) {
			_lval.parseSpread.call(void 0);
			parseParenItem();
		} else if (_index3.match.call(void 0, _types3.TokenType.question)) _index3.next.call(void 0);
		else parseMaybeAssign(false, true);
	}
	function parseIdentifier() {
		_index3.next.call(void 0);
		_base.state.tokens[_base.state.tokens.length - 1].type = _types3.TokenType.name;
	}
	exports.parseIdentifier = parseIdentifier;
	function parseAwait() {
		parseMaybeUnary();
	}
	function parseYield() {
		_index3.next.call(void 0);
		if (!_index3.match.call(void 0, _types3.TokenType.semi) && !_util.canInsertSemicolon.call(void 0)) {
			_index3.eat.call(void 0, _types3.TokenType.star);
			parseMaybeAssign();
		}
	}
	function parseModuleExpression() {
		_util.expectContextual.call(void 0, _keywords.ContextualKeyword._module);
		_util.expect.call(void 0, _types3.TokenType.braceL);
		_statement.parseBlockBody.call(void 0, _types3.TokenType.braceR);
	}
}));
var require_flow = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var _index = require_tokenizer();
	var _keywords = require_keywords();
	var _types = require_types$2();
	var _base = require_base();
	var _expression = require_expression();
	var _statement = require_statement();
	var _util = require_util$1();
	function isMaybeDefaultImport(lookahead) {
		return (lookahead.type === _types.TokenType.name || !!(lookahead.type & _types.TokenType.IS_KEYWORD)) && lookahead.contextualKeyword !== _keywords.ContextualKeyword._from;
	}
	function flowParseTypeInitialiser(tok) {
		const oldIsType = _index.pushTypeContext.call(void 0, 0);
		_util.expect.call(void 0, tok || _types.TokenType.colon);
		flowParseType();
		_index.popTypeContext.call(void 0, oldIsType);
	}
	function flowParsePredicate() {
		_util.expect.call(void 0, _types.TokenType.modulo);
		_util.expectContextual.call(void 0, _keywords.ContextualKeyword._checks);
		if (_index.eat.call(void 0, _types.TokenType.parenL)) {
			_expression.parseExpression.call(void 0);
			_util.expect.call(void 0, _types.TokenType.parenR);
		}
	}
	function flowParseTypeAndPredicateInitialiser() {
		const oldIsType = _index.pushTypeContext.call(void 0, 0);
		_util.expect.call(void 0, _types.TokenType.colon);
		if (_index.match.call(void 0, _types.TokenType.modulo)) flowParsePredicate();
		else {
			flowParseType();
			if (_index.match.call(void 0, _types.TokenType.modulo)) flowParsePredicate();
		}
		_index.popTypeContext.call(void 0, oldIsType);
	}
	function flowParseDeclareClass() {
		_index.next.call(void 0);
		flowParseInterfaceish(true);
	}
	function flowParseDeclareFunction() {
		_index.next.call(void 0);
		_expression.parseIdentifier.call(void 0);
		if (_index.match.call(void 0, _types.TokenType.lessThan)) flowParseTypeParameterDeclaration();
		_util.expect.call(void 0, _types.TokenType.parenL);
		flowParseFunctionTypeParams();
		_util.expect.call(void 0, _types.TokenType.parenR);
		flowParseTypeAndPredicateInitialiser();
		_util.semicolon.call(void 0);
	}
	function flowParseDeclare() {
		if (_index.match.call(void 0, _types.TokenType._class)) flowParseDeclareClass();
		else if (_index.match.call(void 0, _types.TokenType._function)) flowParseDeclareFunction();
		else if (_index.match.call(void 0, _types.TokenType._var)) flowParseDeclareVariable();
		else if (_util.eatContextual.call(void 0, _keywords.ContextualKeyword._module)) {
			if (_index.eat.call(void 0, _types.TokenType.dot)) flowParseDeclareModuleExports();
			else flowParseDeclareModule();
		} else if (_util.isContextual.call(void 0, _keywords.ContextualKeyword._type)) flowParseDeclareTypeAlias();
		else if (_util.isContextual.call(void 0, _keywords.ContextualKeyword._opaque)) flowParseDeclareOpaqueType();
		else if (_util.isContextual.call(void 0, _keywords.ContextualKeyword._interface)) flowParseDeclareInterface();
		else if (_index.match.call(void 0, _types.TokenType._export)) flowParseDeclareExportDeclaration();
		else _util.unexpected.call(void 0);
	}
	function flowParseDeclareVariable() {
		_index.next.call(void 0);
		flowParseTypeAnnotatableIdentifier();
		_util.semicolon.call(void 0);
	}
	function flowParseDeclareModule() {
		if (_index.match.call(void 0, _types.TokenType.string)) _expression.parseExprAtom.call(void 0);
		else _expression.parseIdentifier.call(void 0);
		_util.expect.call(void 0, _types.TokenType.braceL);
		while (!_index.match.call(void 0, _types.TokenType.braceR) && !_base.state.error) if (_index.match.call(void 0, _types.TokenType._import)) {
			_index.next.call(void 0);
			_statement.parseImport.call(void 0);
		} else _util.unexpected.call(void 0);
		_util.expect.call(void 0, _types.TokenType.braceR);
	}
	function flowParseDeclareExportDeclaration() {
		_util.expect.call(void 0, _types.TokenType._export);
		if (_index.eat.call(void 0, _types.TokenType._default)) {
			if (_index.match.call(void 0, _types.TokenType._function) || _index.match.call(void 0, _types.TokenType._class)) flowParseDeclare();
			else {
				flowParseType();
				_util.semicolon.call(void 0);
			}
		} else if (_index.match.call(void 0, _types.TokenType._var) || _index.match.call(void 0, _types.TokenType._function) || _index.match.call(void 0, _types.TokenType._class) || _util.isContextual.call(void 0, _keywords.ContextualKeyword._opaque)) flowParseDeclare();
		else if (_index.match.call(void 0, _types.TokenType.star) || _index.match.call(void 0, _types.TokenType.braceL) || _util.isContextual.call(void 0, _keywords.ContextualKeyword._interface) || _util.isContextual.call(void 0, _keywords.ContextualKeyword._type) || _util.isContextual.call(void 0, _keywords.ContextualKeyword._opaque)) _statement.parseExport.call(void 0);
		else _util.unexpected.call(void 0);
	}
	function flowParseDeclareModuleExports() {
		_util.expectContextual.call(void 0, _keywords.ContextualKeyword._exports);
		flowParseTypeAnnotation();
		_util.semicolon.call(void 0);
	}
	function flowParseDeclareTypeAlias() {
		_index.next.call(void 0);
		flowParseTypeAlias();
	}
	function flowParseDeclareOpaqueType() {
		_index.next.call(void 0);
		flowParseOpaqueType(true);
	}
	function flowParseDeclareInterface() {
		_index.next.call(void 0);
		flowParseInterfaceish();
	}
	function flowParseInterfaceish(isClass = false) {
		flowParseRestrictedIdentifier();
		if (_index.match.call(void 0, _types.TokenType.lessThan)) flowParseTypeParameterDeclaration();
		if (_index.eat.call(void 0, _types.TokenType._extends)) do
			flowParseInterfaceExtends();
		while (!isClass && _index.eat.call(void 0, _types.TokenType.comma));
		if (_util.isContextual.call(void 0, _keywords.ContextualKeyword._mixins)) {
			_index.next.call(void 0);
			do
				flowParseInterfaceExtends();
			while (_index.eat.call(void 0, _types.TokenType.comma));
		}
		if (_util.isContextual.call(void 0, _keywords.ContextualKeyword._implements)) {
			_index.next.call(void 0);
			do
				flowParseInterfaceExtends();
			while (_index.eat.call(void 0, _types.TokenType.comma));
		}
		flowParseObjectType(isClass, false, isClass);
	}
	function flowParseInterfaceExtends() {
		flowParseQualifiedTypeIdentifier(false);
		if (_index.match.call(void 0, _types.TokenType.lessThan)) flowParseTypeParameterInstantiation();
	}
	function flowParseInterface() {
		flowParseInterfaceish();
	}
	function flowParseRestrictedIdentifier() {
		_expression.parseIdentifier.call(void 0);
	}
	function flowParseTypeAlias() {
		flowParseRestrictedIdentifier();
		if (_index.match.call(void 0, _types.TokenType.lessThan)) flowParseTypeParameterDeclaration();
		flowParseTypeInitialiser(_types.TokenType.eq);
		_util.semicolon.call(void 0);
	}
	function flowParseOpaqueType(declare) {
		_util.expectContextual.call(void 0, _keywords.ContextualKeyword._type);
		flowParseRestrictedIdentifier();
		if (_index.match.call(void 0, _types.TokenType.lessThan)) flowParseTypeParameterDeclaration();
		if (_index.match.call(void 0, _types.TokenType.colon)) flowParseTypeInitialiser(_types.TokenType.colon);
		if (!declare) flowParseTypeInitialiser(_types.TokenType.eq);
		_util.semicolon.call(void 0);
	}
	function flowParseTypeParameter() {
		flowParseVariance();
		flowParseTypeAnnotatableIdentifier();
		if (_index.eat.call(void 0, _types.TokenType.eq)) flowParseType();
	}
	function flowParseTypeParameterDeclaration() {
		const oldIsType = _index.pushTypeContext.call(void 0, 0);
		if (_index.match.call(void 0, _types.TokenType.lessThan) || _index.match.call(void 0, _types.TokenType.typeParameterStart)) _index.next.call(void 0);
		else _util.unexpected.call(void 0);
		do {
			flowParseTypeParameter();
			if (!_index.match.call(void 0, _types.TokenType.greaterThan)) _util.expect.call(void 0, _types.TokenType.comma);
		} while (!_index.match.call(void 0, _types.TokenType.greaterThan) && !_base.state.error);
		_util.expect.call(void 0, _types.TokenType.greaterThan);
		_index.popTypeContext.call(void 0, oldIsType);
	}
	exports.flowParseTypeParameterDeclaration = flowParseTypeParameterDeclaration;
	function flowParseTypeParameterInstantiation() {
		const oldIsType = _index.pushTypeContext.call(void 0, 0);
		_util.expect.call(void 0, _types.TokenType.lessThan);
		while (!_index.match.call(void 0, _types.TokenType.greaterThan) && !_base.state.error) {
			flowParseType();
			if (!_index.match.call(void 0, _types.TokenType.greaterThan)) _util.expect.call(void 0, _types.TokenType.comma);
		}
		_util.expect.call(void 0, _types.TokenType.greaterThan);
		_index.popTypeContext.call(void 0, oldIsType);
	}
	function flowParseInterfaceType() {
		_util.expectContextual.call(void 0, _keywords.ContextualKeyword._interface);
		if (_index.eat.call(void 0, _types.TokenType._extends)) do
			flowParseInterfaceExtends();
		while (_index.eat.call(void 0, _types.TokenType.comma));
		flowParseObjectType(false, false, false);
	}
	function flowParseObjectPropertyKey() {
		if (_index.match.call(void 0, _types.TokenType.num) || _index.match.call(void 0, _types.TokenType.string)) _expression.parseExprAtom.call(void 0);
		else _expression.parseIdentifier.call(void 0);
	}
	function flowParseObjectTypeIndexer() {
		if (_index.lookaheadType.call(void 0) === _types.TokenType.colon) {
			flowParseObjectPropertyKey();
			flowParseTypeInitialiser();
		} else flowParseType();
		_util.expect.call(void 0, _types.TokenType.bracketR);
		flowParseTypeInitialiser();
	}
	function flowParseObjectTypeInternalSlot() {
		flowParseObjectPropertyKey();
		_util.expect.call(void 0, _types.TokenType.bracketR);
		_util.expect.call(void 0, _types.TokenType.bracketR);
		if (_index.match.call(void 0, _types.TokenType.lessThan) || _index.match.call(void 0, _types.TokenType.parenL)) flowParseObjectTypeMethodish();
		else {
			_index.eat.call(void 0, _types.TokenType.question);
			flowParseTypeInitialiser();
		}
	}
	function flowParseObjectTypeMethodish() {
		if (_index.match.call(void 0, _types.TokenType.lessThan)) flowParseTypeParameterDeclaration();
		_util.expect.call(void 0, _types.TokenType.parenL);
		while (!_index.match.call(void 0, _types.TokenType.parenR) && !_index.match.call(void 0, _types.TokenType.ellipsis) && !_base.state.error) {
			flowParseFunctionTypeParam();
			if (!_index.match.call(void 0, _types.TokenType.parenR)) _util.expect.call(void 0, _types.TokenType.comma);
		}
		if (_index.eat.call(void 0, _types.TokenType.ellipsis)) flowParseFunctionTypeParam();
		_util.expect.call(void 0, _types.TokenType.parenR);
		flowParseTypeInitialiser();
	}
	function flowParseObjectTypeCallProperty() {
		flowParseObjectTypeMethodish();
	}
	function flowParseObjectType(allowStatic, allowExact, allowProto) {
		let endDelim;
		if (allowExact && _index.match.call(void 0, _types.TokenType.braceBarL)) {
			_util.expect.call(void 0, _types.TokenType.braceBarL);
			endDelim = _types.TokenType.braceBarR;
		} else {
			_util.expect.call(void 0, _types.TokenType.braceL);
			endDelim = _types.TokenType.braceR;
		}
		while (!_index.match.call(void 0, endDelim) && !_base.state.error) {
			if (allowProto && _util.isContextual.call(void 0, _keywords.ContextualKeyword._proto)) {
				const lookahead = _index.lookaheadType.call(void 0);
				if (lookahead !== _types.TokenType.colon && lookahead !== _types.TokenType.question) {
					_index.next.call(void 0);
					allowStatic = false;
				}
			}
			if (allowStatic && _util.isContextual.call(void 0, _keywords.ContextualKeyword._static)) {
				const lookahead = _index.lookaheadType.call(void 0);
				if (lookahead !== _types.TokenType.colon && lookahead !== _types.TokenType.question) _index.next.call(void 0);
			}
			flowParseVariance();
			if (_index.eat.call(void 0, _types.TokenType.bracketL)) {
				if (_index.eat.call(void 0, _types.TokenType.bracketL)) flowParseObjectTypeInternalSlot();
				else flowParseObjectTypeIndexer();
			} else if (_index.match.call(void 0, _types.TokenType.parenL) || _index.match.call(void 0, _types.TokenType.lessThan)) flowParseObjectTypeCallProperty();
			else {
				if (_util.isContextual.call(void 0, _keywords.ContextualKeyword._get) || _util.isContextual.call(void 0, _keywords.ContextualKeyword._set)) {
					const lookahead = _index.lookaheadType.call(void 0);
					if (lookahead === _types.TokenType.name || lookahead === _types.TokenType.string || lookahead === _types.TokenType.num) _index.next.call(void 0);
				}
				flowParseObjectTypeProperty();
			}
			flowObjectTypeSemicolon();
		}
		_util.expect.call(void 0, endDelim);
	}
	function flowParseObjectTypeProperty() {
		if (_index.match.call(void 0, _types.TokenType.ellipsis)) {
			_util.expect.call(void 0, _types.TokenType.ellipsis);
			if (!_index.eat.call(void 0, _types.TokenType.comma)) _index.eat.call(void 0, _types.TokenType.semi);
			if (_index.match.call(void 0, _types.TokenType.braceR)) return;
			flowParseType();
		} else {
			flowParseObjectPropertyKey();
			if (_index.match.call(void 0, _types.TokenType.lessThan) || _index.match.call(void 0, _types.TokenType.parenL)) flowParseObjectTypeMethodish();
			else {
				_index.eat.call(void 0, _types.TokenType.question);
				flowParseTypeInitialiser();
			}
		}
	}
	function flowObjectTypeSemicolon() {
		if (!_index.eat.call(void 0, _types.TokenType.semi) && !_index.eat.call(void 0, _types.TokenType.comma) && !_index.match.call(void 0, _types.TokenType.braceR) && !_index.match.call(void 0, _types.TokenType.braceBarR)) _util.unexpected.call(void 0);
	}
	function flowParseQualifiedTypeIdentifier(initialIdAlreadyParsed) {
		if (!initialIdAlreadyParsed) _expression.parseIdentifier.call(void 0);
		while (_index.eat.call(void 0, _types.TokenType.dot)) _expression.parseIdentifier.call(void 0);
	}
	function flowParseGenericType() {
		flowParseQualifiedTypeIdentifier(true);
		if (_index.match.call(void 0, _types.TokenType.lessThan)) flowParseTypeParameterInstantiation();
	}
	function flowParseTypeofType() {
		_util.expect.call(void 0, _types.TokenType._typeof);
		flowParsePrimaryType();
	}
	function flowParseTupleType() {
		_util.expect.call(void 0, _types.TokenType.bracketL);
		while (_base.state.pos < _base.input.length && !_index.match.call(void 0, _types.TokenType.bracketR)) {
			flowParseType();
			if (_index.match.call(void 0, _types.TokenType.bracketR)) break;
			_util.expect.call(void 0, _types.TokenType.comma);
		}
		_util.expect.call(void 0, _types.TokenType.bracketR);
	}
	function flowParseFunctionTypeParam() {
		const lookahead = _index.lookaheadType.call(void 0);
		if (lookahead === _types.TokenType.colon || lookahead === _types.TokenType.question) {
			_expression.parseIdentifier.call(void 0);
			_index.eat.call(void 0, _types.TokenType.question);
			flowParseTypeInitialiser();
		} else flowParseType();
	}
	function flowParseFunctionTypeParams() {
		while (!_index.match.call(void 0, _types.TokenType.parenR) && !_index.match.call(void 0, _types.TokenType.ellipsis) && !_base.state.error) {
			flowParseFunctionTypeParam();
			if (!_index.match.call(void 0, _types.TokenType.parenR)) _util.expect.call(void 0, _types.TokenType.comma);
		}
		if (_index.eat.call(void 0, _types.TokenType.ellipsis)) flowParseFunctionTypeParam();
	}
	function flowParsePrimaryType() {
		let isGroupedType = false;
		const oldNoAnonFunctionType = _base.state.noAnonFunctionType;
		switch (_base.state.type) {
			case _types.TokenType.name:
				if (_util.isContextual.call(void 0, _keywords.ContextualKeyword._interface)) {
					flowParseInterfaceType();
					return;
				}
				_expression.parseIdentifier.call(void 0);
				flowParseGenericType();
				return;
			case _types.TokenType.braceL:
				flowParseObjectType(false, false, false);
				return;
			case _types.TokenType.braceBarL:
				flowParseObjectType(false, true, false);
				return;
			case _types.TokenType.bracketL:
				flowParseTupleType();
				return;
			case _types.TokenType.lessThan:
				flowParseTypeParameterDeclaration();
				_util.expect.call(void 0, _types.TokenType.parenL);
				flowParseFunctionTypeParams();
				_util.expect.call(void 0, _types.TokenType.parenR);
				_util.expect.call(void 0, _types.TokenType.arrow);
				flowParseType();
				return;
			case _types.TokenType.parenL:
				_index.next.call(void 0);
				if (!_index.match.call(void 0, _types.TokenType.parenR) && !_index.match.call(void 0, _types.TokenType.ellipsis)) {
					if (_index.match.call(void 0, _types.TokenType.name)) {
						const token = _index.lookaheadType.call(void 0);
						isGroupedType = token !== _types.TokenType.question && token !== _types.TokenType.colon;
					} else isGroupedType = true;
				}
				if (isGroupedType) {
					_base.state.noAnonFunctionType = false;
					flowParseType();
					_base.state.noAnonFunctionType = oldNoAnonFunctionType;
					if (_base.state.noAnonFunctionType || !(_index.match.call(void 0, _types.TokenType.comma) || _index.match.call(void 0, _types.TokenType.parenR) && _index.lookaheadType.call(void 0) === _types.TokenType.arrow)) {
						_util.expect.call(void 0, _types.TokenType.parenR);
						return;
					} else _index.eat.call(void 0, _types.TokenType.comma);
				}
				flowParseFunctionTypeParams();
				_util.expect.call(void 0, _types.TokenType.parenR);
				_util.expect.call(void 0, _types.TokenType.arrow);
				flowParseType();
				return;
			case _types.TokenType.minus:
				_index.next.call(void 0);
				_expression.parseLiteral.call(void 0);
				return;
			case _types.TokenType.string:
			case _types.TokenType.num:
			case _types.TokenType._true:
			case _types.TokenType._false:
			case _types.TokenType._null:
			case _types.TokenType._this:
			case _types.TokenType._void:
			case _types.TokenType.star:
				_index.next.call(void 0);
				return;
			default: if (_base.state.type === _types.TokenType._typeof) {
				flowParseTypeofType();
				return;
			} else if (_base.state.type & _types.TokenType.IS_KEYWORD) {
				_index.next.call(void 0);
				_base.state.tokens[_base.state.tokens.length - 1].type = _types.TokenType.name;
				return;
			}
		}
		_util.unexpected.call(void 0);
	}
	function flowParsePostfixType() {
		flowParsePrimaryType();
		while (!_util.canInsertSemicolon.call(void 0) && (_index.match.call(void 0, _types.TokenType.bracketL) || _index.match.call(void 0, _types.TokenType.questionDot))) {
			_index.eat.call(void 0, _types.TokenType.questionDot);
			_util.expect.call(void 0, _types.TokenType.bracketL);
			if (_index.eat.call(void 0, _types.TokenType.bracketR)) {} else {
				flowParseType();
				_util.expect.call(void 0, _types.TokenType.bracketR);
			}
		}
	}
	function flowParsePrefixType() {
		if (_index.eat.call(void 0, _types.TokenType.question)) flowParsePrefixType();
		else flowParsePostfixType();
	}
	function flowParseAnonFunctionWithoutParens() {
		flowParsePrefixType();
		if (!_base.state.noAnonFunctionType && _index.eat.call(void 0, _types.TokenType.arrow)) flowParseType();
	}
	function flowParseIntersectionType() {
		_index.eat.call(void 0, _types.TokenType.bitwiseAND);
		flowParseAnonFunctionWithoutParens();
		while (_index.eat.call(void 0, _types.TokenType.bitwiseAND)) flowParseAnonFunctionWithoutParens();
	}
	function flowParseUnionType() {
		_index.eat.call(void 0, _types.TokenType.bitwiseOR);
		flowParseIntersectionType();
		while (_index.eat.call(void 0, _types.TokenType.bitwiseOR)) flowParseIntersectionType();
	}
	function flowParseType() {
		flowParseUnionType();
	}
	function flowParseTypeAnnotation() {
		flowParseTypeInitialiser();
	}
	exports.flowParseTypeAnnotation = flowParseTypeAnnotation;
	function flowParseTypeAnnotatableIdentifier() {
		_expression.parseIdentifier.call(void 0);
		if (_index.match.call(void 0, _types.TokenType.colon)) flowParseTypeAnnotation();
	}
	function flowParseVariance() {
		if (_index.match.call(void 0, _types.TokenType.plus) || _index.match.call(void 0, _types.TokenType.minus)) {
			_index.next.call(void 0);
			_base.state.tokens[_base.state.tokens.length - 1].isType = true;
		}
	}
	exports.flowParseVariance = flowParseVariance;
	function flowParseFunctionBodyAndFinish(funcContextId) {
		if (_index.match.call(void 0, _types.TokenType.colon)) flowParseTypeAndPredicateInitialiser();
		_expression.parseFunctionBody.call(void 0, false, funcContextId);
	}
	exports.flowParseFunctionBodyAndFinish = flowParseFunctionBodyAndFinish;
	function flowParseSubscript(startTokenIndex, noCalls, stopState) {
		if (_index.match.call(void 0, _types.TokenType.questionDot) && _index.lookaheadType.call(void 0) === _types.TokenType.lessThan) {
			if (noCalls) {
				stopState.stop = true;
				return;
			}
			_index.next.call(void 0);
			flowParseTypeParameterInstantiation();
			_util.expect.call(void 0, _types.TokenType.parenL);
			_expression.parseCallExpressionArguments.call(void 0);
			return;
		} else if (!noCalls && _index.match.call(void 0, _types.TokenType.lessThan)) {
			const snapshot = _base.state.snapshot();
			flowParseTypeParameterInstantiation();
			_util.expect.call(void 0, _types.TokenType.parenL);
			_expression.parseCallExpressionArguments.call(void 0);
			if (_base.state.error) _base.state.restoreFromSnapshot(snapshot);
			else return;
		}
		_expression.baseParseSubscript.call(void 0, startTokenIndex, noCalls, stopState);
	}
	exports.flowParseSubscript = flowParseSubscript;
	function flowStartParseNewArguments() {
		if (_index.match.call(void 0, _types.TokenType.lessThan)) {
			const snapshot = _base.state.snapshot();
			flowParseTypeParameterInstantiation();
			if (_base.state.error) _base.state.restoreFromSnapshot(snapshot);
		}
	}
	exports.flowStartParseNewArguments = flowStartParseNewArguments;
	function flowTryParseStatement() {
		if (_index.match.call(void 0, _types.TokenType.name) && _base.state.contextualKeyword === _keywords.ContextualKeyword._interface) {
			const oldIsType = _index.pushTypeContext.call(void 0, 0);
			_index.next.call(void 0);
			flowParseInterface();
			_index.popTypeContext.call(void 0, oldIsType);
			return true;
		} else if (_util.isContextual.call(void 0, _keywords.ContextualKeyword._enum)) {
			flowParseEnumDeclaration();
			return true;
		}
		return false;
	}
	exports.flowTryParseStatement = flowTryParseStatement;
	function flowTryParseExportDefaultExpression() {
		if (_util.isContextual.call(void 0, _keywords.ContextualKeyword._enum)) {
			flowParseEnumDeclaration();
			return true;
		}
		return false;
	}
	exports.flowTryParseExportDefaultExpression = flowTryParseExportDefaultExpression;
	function flowParseIdentifierStatement(contextualKeyword) {
		if (contextualKeyword === _keywords.ContextualKeyword._declare) {
			if (_index.match.call(void 0, _types.TokenType._class) || _index.match.call(void 0, _types.TokenType.name) || _index.match.call(void 0, _types.TokenType._function) || _index.match.call(void 0, _types.TokenType._var) || _index.match.call(void 0, _types.TokenType._export)) {
				const oldIsType = _index.pushTypeContext.call(void 0, 1);
				flowParseDeclare();
				_index.popTypeContext.call(void 0, oldIsType);
			}
		} else if (_index.match.call(void 0, _types.TokenType.name)) {
			if (contextualKeyword === _keywords.ContextualKeyword._interface) {
				const oldIsType = _index.pushTypeContext.call(void 0, 1);
				flowParseInterface();
				_index.popTypeContext.call(void 0, oldIsType);
			} else if (contextualKeyword === _keywords.ContextualKeyword._type) {
				const oldIsType = _index.pushTypeContext.call(void 0, 1);
				flowParseTypeAlias();
				_index.popTypeContext.call(void 0, oldIsType);
			} else if (contextualKeyword === _keywords.ContextualKeyword._opaque) {
				const oldIsType = _index.pushTypeContext.call(void 0, 1);
				flowParseOpaqueType(false);
				_index.popTypeContext.call(void 0, oldIsType);
			}
		}
		_util.semicolon.call(void 0);
	}
	exports.flowParseIdentifierStatement = flowParseIdentifierStatement;
	function flowShouldParseExportDeclaration() {
		return _util.isContextual.call(void 0, _keywords.ContextualKeyword._type) || _util.isContextual.call(void 0, _keywords.ContextualKeyword._interface) || _util.isContextual.call(void 0, _keywords.ContextualKeyword._opaque) || _util.isContextual.call(void 0, _keywords.ContextualKeyword._enum);
	}
	exports.flowShouldParseExportDeclaration = flowShouldParseExportDeclaration;
	function flowShouldDisallowExportDefaultSpecifier() {
		return _index.match.call(void 0, _types.TokenType.name) && (_base.state.contextualKeyword === _keywords.ContextualKeyword._type || _base.state.contextualKeyword === _keywords.ContextualKeyword._interface || _base.state.contextualKeyword === _keywords.ContextualKeyword._opaque || _base.state.contextualKeyword === _keywords.ContextualKeyword._enum);
	}
	exports.flowShouldDisallowExportDefaultSpecifier = flowShouldDisallowExportDefaultSpecifier;
	function flowParseExportDeclaration() {
		if (_util.isContextual.call(void 0, _keywords.ContextualKeyword._type)) {
			const oldIsType = _index.pushTypeContext.call(void 0, 1);
			_index.next.call(void 0);
			if (_index.match.call(void 0, _types.TokenType.braceL)) {
				_statement.parseExportSpecifiers.call(void 0);
				_statement.parseExportFrom.call(void 0);
			} else flowParseTypeAlias();
			_index.popTypeContext.call(void 0, oldIsType);
		} else if (_util.isContextual.call(void 0, _keywords.ContextualKeyword._opaque)) {
			const oldIsType = _index.pushTypeContext.call(void 0, 1);
			_index.next.call(void 0);
			flowParseOpaqueType(false);
			_index.popTypeContext.call(void 0, oldIsType);
		} else if (_util.isContextual.call(void 0, _keywords.ContextualKeyword._interface)) {
			const oldIsType = _index.pushTypeContext.call(void 0, 1);
			_index.next.call(void 0);
			flowParseInterface();
			_index.popTypeContext.call(void 0, oldIsType);
		} else _statement.parseStatement.call(void 0, true);
	}
	exports.flowParseExportDeclaration = flowParseExportDeclaration;
	function flowShouldParseExportStar() {
		return _index.match.call(void 0, _types.TokenType.star) || _util.isContextual.call(void 0, _keywords.ContextualKeyword._type) && _index.lookaheadType.call(void 0) === _types.TokenType.star;
	}
	exports.flowShouldParseExportStar = flowShouldParseExportStar;
	function flowParseExportStar() {
		if (_util.eatContextual.call(void 0, _keywords.ContextualKeyword._type)) {
			const oldIsType = _index.pushTypeContext.call(void 0, 2);
			_statement.baseParseExportStar.call(void 0);
			_index.popTypeContext.call(void 0, oldIsType);
		} else _statement.baseParseExportStar.call(void 0);
	}
	exports.flowParseExportStar = flowParseExportStar;
	function flowAfterParseClassSuper(hasSuper) {
		if (hasSuper && _index.match.call(void 0, _types.TokenType.lessThan)) flowParseTypeParameterInstantiation();
		if (_util.isContextual.call(void 0, _keywords.ContextualKeyword._implements)) {
			const oldIsType = _index.pushTypeContext.call(void 0, 0);
			_index.next.call(void 0);
			_base.state.tokens[_base.state.tokens.length - 1].type = _types.TokenType._implements;
			do {
				flowParseRestrictedIdentifier();
				if (_index.match.call(void 0, _types.TokenType.lessThan)) flowParseTypeParameterInstantiation();
			} while (_index.eat.call(void 0, _types.TokenType.comma));
			_index.popTypeContext.call(void 0, oldIsType);
		}
	}
	exports.flowAfterParseClassSuper = flowAfterParseClassSuper;
	function flowStartParseObjPropValue() {
		if (_index.match.call(void 0, _types.TokenType.lessThan)) {
			flowParseTypeParameterDeclaration();
			if (!_index.match.call(void 0, _types.TokenType.parenL)) _util.unexpected.call(void 0);
		}
	}
	exports.flowStartParseObjPropValue = flowStartParseObjPropValue;
	function flowParseAssignableListItemTypes() {
		const oldIsType = _index.pushTypeContext.call(void 0, 0);
		_index.eat.call(void 0, _types.TokenType.question);
		if (_index.match.call(void 0, _types.TokenType.colon)) flowParseTypeAnnotation();
		_index.popTypeContext.call(void 0, oldIsType);
	}
	exports.flowParseAssignableListItemTypes = flowParseAssignableListItemTypes;
	function flowStartParseImportSpecifiers() {
		if (_index.match.call(void 0, _types.TokenType._typeof) || _util.isContextual.call(void 0, _keywords.ContextualKeyword._type)) {
			const lh = _index.lookaheadTypeAndKeyword.call(void 0);
			if (isMaybeDefaultImport(lh) || lh.type === _types.TokenType.braceL || lh.type === _types.TokenType.star) _index.next.call(void 0);
		}
	}
	exports.flowStartParseImportSpecifiers = flowStartParseImportSpecifiers;
	function flowParseImportSpecifier() {
		const isTypeKeyword = _base.state.contextualKeyword === _keywords.ContextualKeyword._type || _base.state.type === _types.TokenType._typeof;
		if (isTypeKeyword) _index.next.call(void 0);
		else _expression.parseIdentifier.call(void 0);
		if (_util.isContextual.call(void 0, _keywords.ContextualKeyword._as) && !_util.isLookaheadContextual.call(void 0, _keywords.ContextualKeyword._as)) {
			_expression.parseIdentifier.call(void 0);
			if (isTypeKeyword && !_index.match.call(void 0, _types.TokenType.name) && !(_base.state.type & _types.TokenType.IS_KEYWORD)) {} else _expression.parseIdentifier.call(void 0);
		} else {
			if (isTypeKeyword && (_index.match.call(void 0, _types.TokenType.name) || !!(_base.state.type & _types.TokenType.IS_KEYWORD))) _expression.parseIdentifier.call(void 0);
			if (_util.eatContextual.call(void 0, _keywords.ContextualKeyword._as)) _expression.parseIdentifier.call(void 0);
		}
	}
	exports.flowParseImportSpecifier = flowParseImportSpecifier;
	function flowStartParseFunctionParams() {
		if (_index.match.call(void 0, _types.TokenType.lessThan)) {
			const oldIsType = _index.pushTypeContext.call(void 0, 0);
			flowParseTypeParameterDeclaration();
			_index.popTypeContext.call(void 0, oldIsType);
		}
	}
	exports.flowStartParseFunctionParams = flowStartParseFunctionParams;
	function flowAfterParseVarHead() {
		if (_index.match.call(void 0, _types.TokenType.colon)) flowParseTypeAnnotation();
	}
	exports.flowAfterParseVarHead = flowAfterParseVarHead;
	function flowStartParseAsyncArrowFromCallExpression() {
		if (_index.match.call(void 0, _types.TokenType.colon)) {
			const oldNoAnonFunctionType = _base.state.noAnonFunctionType;
			_base.state.noAnonFunctionType = true;
			flowParseTypeAnnotation();
			_base.state.noAnonFunctionType = oldNoAnonFunctionType;
		}
	}
	exports.flowStartParseAsyncArrowFromCallExpression = flowStartParseAsyncArrowFromCallExpression;
	function flowParseMaybeAssign(noIn, isWithinParens) {
		if (_index.match.call(void 0, _types.TokenType.lessThan)) {
			const snapshot = _base.state.snapshot();
			let wasArrow = _expression.baseParseMaybeAssign.call(void 0, noIn, isWithinParens);
			if (_base.state.error) {
				_base.state.restoreFromSnapshot(snapshot);
				_base.state.type = _types.TokenType.typeParameterStart;
			} else return wasArrow;
			const oldIsType = _index.pushTypeContext.call(void 0, 0);
			flowParseTypeParameterDeclaration();
			_index.popTypeContext.call(void 0, oldIsType);
			wasArrow = _expression.baseParseMaybeAssign.call(void 0, noIn, isWithinParens);
			if (wasArrow) return true;
			_util.unexpected.call(void 0);
		}
		return _expression.baseParseMaybeAssign.call(void 0, noIn, isWithinParens);
	}
	exports.flowParseMaybeAssign = flowParseMaybeAssign;
	function flowParseArrow() {
		if (_index.match.call(void 0, _types.TokenType.colon)) {
			const oldIsType = _index.pushTypeContext.call(void 0, 0);
			const snapshot = _base.state.snapshot();
			const oldNoAnonFunctionType = _base.state.noAnonFunctionType;
			_base.state.noAnonFunctionType = true;
			flowParseTypeAndPredicateInitialiser();
			_base.state.noAnonFunctionType = oldNoAnonFunctionType;
			if (_util.canInsertSemicolon.call(void 0)) _util.unexpected.call(void 0);
			if (!_index.match.call(void 0, _types.TokenType.arrow)) _util.unexpected.call(void 0);
			if (_base.state.error) _base.state.restoreFromSnapshot(snapshot);
			_index.popTypeContext.call(void 0, oldIsType);
		}
		return _index.eat.call(void 0, _types.TokenType.arrow);
	}
	exports.flowParseArrow = flowParseArrow;
	function flowParseSubscripts(startTokenIndex, noCalls = false) {
		if (_base.state.tokens[_base.state.tokens.length - 1].contextualKeyword === _keywords.ContextualKeyword._async && _index.match.call(void 0, _types.TokenType.lessThan)) {
			const snapshot = _base.state.snapshot();
			if (parseAsyncArrowWithTypeParameters() && !_base.state.error) return;
			_base.state.restoreFromSnapshot(snapshot);
		}
		_expression.baseParseSubscripts.call(void 0, startTokenIndex, noCalls);
	}
	exports.flowParseSubscripts = flowParseSubscripts;
	function parseAsyncArrowWithTypeParameters() {
		_base.state.scopeDepth++;
		const startTokenIndex = _base.state.tokens.length;
		_statement.parseFunctionParams.call(void 0);
		if (!_expression.parseArrow.call(void 0)) return false;
		_expression.parseArrowExpression.call(void 0, startTokenIndex);
		return true;
	}
	function flowParseEnumDeclaration() {
		_util.expectContextual.call(void 0, _keywords.ContextualKeyword._enum);
		_base.state.tokens[_base.state.tokens.length - 1].type = _types.TokenType._enum;
		_expression.parseIdentifier.call(void 0);
		flowParseEnumBody();
	}
	function flowParseEnumBody() {
		if (_util.eatContextual.call(void 0, _keywords.ContextualKeyword._of)) _index.next.call(void 0);
		_util.expect.call(void 0, _types.TokenType.braceL);
		flowParseEnumMembers();
		_util.expect.call(void 0, _types.TokenType.braceR);
	}
	function flowParseEnumMembers() {
		while (!_index.match.call(void 0, _types.TokenType.braceR) && !_base.state.error) {
			if (_index.eat.call(void 0, _types.TokenType.ellipsis)) break;
			flowParseEnumMember();
			if (!_index.match.call(void 0, _types.TokenType.braceR)) _util.expect.call(void 0, _types.TokenType.comma);
		}
	}
	function flowParseEnumMember() {
		_expression.parseIdentifier.call(void 0);
		if (_index.eat.call(void 0, _types.TokenType.eq)) _index.next.call(void 0);
	}
}));
var require_statement = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var _index = require_parser();
	var _flow = require_flow();
	var _typescript = require_typescript();
	var _tokenizer = require_tokenizer();
	var _keywords = require_keywords();
	var _state = require_state();
	var _types = require_types$2();
	var _charcodes = require_charcodes();
	var _base = require_base();
	var _expression = require_expression();
	var _lval = require_lval();
	var _util = require_util$1();
	function parseTopLevel() {
		parseBlockBody(_types.TokenType.eof);
		_base.state.scopes.push(new _state.Scope(0, _base.state.tokens.length, true));
		if (_base.state.scopeDepth !== 0) throw new Error(`Invalid scope depth at end of file: ${_base.state.scopeDepth}`);
		return new _index.File(_base.state.tokens, _base.state.scopes);
	}
	exports.parseTopLevel = parseTopLevel;
	function parseStatement(declaration) {
		if (_base.isFlowEnabled) {
			if (_flow.flowTryParseStatement.call(void 0)) return;
		}
		if (_tokenizer.match.call(void 0, _types.TokenType.at)) parseDecorators();
		parseStatementContent(declaration);
	}
	exports.parseStatement = parseStatement;
	function parseStatementContent(declaration) {
		if (_base.isTypeScriptEnabled) {
			if (_typescript.tsTryParseStatementContent.call(void 0)) return;
		}
		const starttype = _base.state.type;
		switch (starttype) {
			case _types.TokenType._break:
			case _types.TokenType._continue:
				parseBreakContinueStatement();
				return;
			case _types.TokenType._debugger:
				parseDebuggerStatement();
				return;
			case _types.TokenType._do:
				parseDoStatement();
				return;
			case _types.TokenType._for:
				parseForStatement();
				return;
			case _types.TokenType._function:
				if (_tokenizer.lookaheadType.call(void 0) === _types.TokenType.dot) break;
				if (!declaration) _util.unexpected.call(void 0);
				parseFunctionStatement();
				return;
			case _types.TokenType._class:
				if (!declaration) _util.unexpected.call(void 0);
				parseClass(true);
				return;
			case _types.TokenType._if:
				parseIfStatement();
				return;
			case _types.TokenType._return:
				parseReturnStatement();
				return;
			case _types.TokenType._switch:
				parseSwitchStatement();
				return;
			case _types.TokenType._throw:
				parseThrowStatement();
				return;
			case _types.TokenType._try:
				parseTryStatement();
				return;
			case _types.TokenType._let:
			case _types.TokenType._const: if (!declaration) _util.unexpected.call(void 0);
			case _types.TokenType._var:
				parseVarStatement(starttype !== _types.TokenType._var);
				return;
			case _types.TokenType._while:
				parseWhileStatement();
				return;
			case _types.TokenType.braceL:
				parseBlock();
				return;
			case _types.TokenType.semi:
				parseEmptyStatement();
				return;
			case _types.TokenType._export:
			case _types.TokenType._import: {
				const nextType = _tokenizer.lookaheadType.call(void 0);
				if (nextType === _types.TokenType.parenL || nextType === _types.TokenType.dot) break;
				_tokenizer.next.call(void 0);
				if (starttype === _types.TokenType._import) parseImport();
				else parseExport();
				return;
			}
			case _types.TokenType.name: if (_base.state.contextualKeyword === _keywords.ContextualKeyword._async) {
				const functionStart = _base.state.start;
				const snapshot = _base.state.snapshot();
				_tokenizer.next.call(void 0);
				if (_tokenizer.match.call(void 0, _types.TokenType._function) && !_util.canInsertSemicolon.call(void 0)) {
					_util.expect.call(void 0, _types.TokenType._function);
					parseFunction(functionStart, true);
					return;
				} else _base.state.restoreFromSnapshot(snapshot);
			} else if (_base.state.contextualKeyword === _keywords.ContextualKeyword._using && !_util.hasFollowingLineBreak.call(void 0) && _tokenizer.lookaheadType.call(void 0) === _types.TokenType.name) {
				parseVarStatement(true);
				return;
			} else if (startsAwaitUsing()) {
				_util.expectContextual.call(void 0, _keywords.ContextualKeyword._await);
				parseVarStatement(true);
				return;
			}
		}
		const initialTokensLength = _base.state.tokens.length;
		_expression.parseExpression.call(void 0);
		let simpleName = null;
		if (_base.state.tokens.length === initialTokensLength + 1) {
			const token = _base.state.tokens[_base.state.tokens.length - 1];
			if (token.type === _types.TokenType.name) simpleName = token.contextualKeyword;
		}
		if (simpleName == null) {
			_util.semicolon.call(void 0);
			return;
		}
		if (_tokenizer.eat.call(void 0, _types.TokenType.colon)) parseLabeledStatement();
		else parseIdentifierStatement(simpleName);
	}
	function startsAwaitUsing() {
		if (!_util.isContextual.call(void 0, _keywords.ContextualKeyword._await)) return false;
		const snapshot = _base.state.snapshot();
		_tokenizer.next.call(void 0);
		if (!_util.isContextual.call(void 0, _keywords.ContextualKeyword._using) || _util.hasPrecedingLineBreak.call(void 0)) {
			_base.state.restoreFromSnapshot(snapshot);
			return false;
		}
		_tokenizer.next.call(void 0);
		if (!_tokenizer.match.call(void 0, _types.TokenType.name) || _util.hasPrecedingLineBreak.call(void 0)) {
			_base.state.restoreFromSnapshot(snapshot);
			return false;
		}
		_base.state.restoreFromSnapshot(snapshot);
		return true;
	}
	function parseDecorators() {
		while (_tokenizer.match.call(void 0, _types.TokenType.at)) parseDecorator();
	}
	exports.parseDecorators = parseDecorators;
	function parseDecorator() {
		_tokenizer.next.call(void 0);
		if (_tokenizer.eat.call(void 0, _types.TokenType.parenL)) {
			_expression.parseExpression.call(void 0);
			_util.expect.call(void 0, _types.TokenType.parenR);
		} else {
			_expression.parseIdentifier.call(void 0);
			while (_tokenizer.eat.call(void 0, _types.TokenType.dot)) _expression.parseIdentifier.call(void 0);
			parseMaybeDecoratorArguments();
		}
	}
	function parseMaybeDecoratorArguments() {
		if (_base.isTypeScriptEnabled) _typescript.tsParseMaybeDecoratorArguments.call(void 0);
		else baseParseMaybeDecoratorArguments();
	}
	function baseParseMaybeDecoratorArguments() {
		if (_tokenizer.eat.call(void 0, _types.TokenType.parenL)) _expression.parseCallExpressionArguments.call(void 0);
	}
	exports.baseParseMaybeDecoratorArguments = baseParseMaybeDecoratorArguments;
	function parseBreakContinueStatement() {
		_tokenizer.next.call(void 0);
		if (!_util.isLineTerminator.call(void 0)) {
			_expression.parseIdentifier.call(void 0);
			_util.semicolon.call(void 0);
		}
	}
	function parseDebuggerStatement() {
		_tokenizer.next.call(void 0);
		_util.semicolon.call(void 0);
	}
	function parseDoStatement() {
		_tokenizer.next.call(void 0);
		parseStatement(false);
		_util.expect.call(void 0, _types.TokenType._while);
		_expression.parseParenExpression.call(void 0);
		_tokenizer.eat.call(void 0, _types.TokenType.semi);
	}
	function parseForStatement() {
		_base.state.scopeDepth++;
		const startTokenIndex = _base.state.tokens.length;
		parseAmbiguousForStatement();
		const endTokenIndex = _base.state.tokens.length;
		_base.state.scopes.push(new _state.Scope(startTokenIndex, endTokenIndex, false));
		_base.state.scopeDepth--;
	}
	function isUsingInLoop() {
		if (!_util.isContextual.call(void 0, _keywords.ContextualKeyword._using)) return false;
		if (_util.isLookaheadContextual.call(void 0, _keywords.ContextualKeyword._of)) return false;
		return true;
	}
	function parseAmbiguousForStatement() {
		_tokenizer.next.call(void 0);
		let forAwait = false;
		if (_util.isContextual.call(void 0, _keywords.ContextualKeyword._await)) {
			forAwait = true;
			_tokenizer.next.call(void 0);
		}
		_util.expect.call(void 0, _types.TokenType.parenL);
		if (_tokenizer.match.call(void 0, _types.TokenType.semi)) {
			if (forAwait) _util.unexpected.call(void 0);
			parseFor();
			return;
		}
		const isAwaitUsing = startsAwaitUsing();
		if (isAwaitUsing || _tokenizer.match.call(void 0, _types.TokenType._var) || _tokenizer.match.call(void 0, _types.TokenType._let) || _tokenizer.match.call(void 0, _types.TokenType._const) || isUsingInLoop()) {
			if (isAwaitUsing) _util.expectContextual.call(void 0, _keywords.ContextualKeyword._await);
			_tokenizer.next.call(void 0);
			parseVar(true, _base.state.type !== _types.TokenType._var);
			if (_tokenizer.match.call(void 0, _types.TokenType._in) || _util.isContextual.call(void 0, _keywords.ContextualKeyword._of)) {
				parseForIn(forAwait);
				return;
			}
			parseFor();
			return;
		}
		_expression.parseExpression.call(void 0, true);
		if (_tokenizer.match.call(void 0, _types.TokenType._in) || _util.isContextual.call(void 0, _keywords.ContextualKeyword._of)) {
			parseForIn(forAwait);
			return;
		}
		if (forAwait) _util.unexpected.call(void 0);
		parseFor();
	}
	function parseFunctionStatement() {
		const functionStart = _base.state.start;
		_tokenizer.next.call(void 0);
		parseFunction(functionStart, true);
	}
	function parseIfStatement() {
		_tokenizer.next.call(void 0);
		_expression.parseParenExpression.call(void 0);
		parseStatement(false);
		if (_tokenizer.eat.call(void 0, _types.TokenType._else)) parseStatement(false);
	}
	function parseReturnStatement() {
		_tokenizer.next.call(void 0);
		if (!_util.isLineTerminator.call(void 0)) {
			_expression.parseExpression.call(void 0);
			_util.semicolon.call(void 0);
		}
	}
	function parseSwitchStatement() {
		_tokenizer.next.call(void 0);
		_expression.parseParenExpression.call(void 0);
		_base.state.scopeDepth++;
		const startTokenIndex = _base.state.tokens.length;
		_util.expect.call(void 0, _types.TokenType.braceL);
		while (!_tokenizer.match.call(void 0, _types.TokenType.braceR) && !_base.state.error) if (_tokenizer.match.call(void 0, _types.TokenType._case) || _tokenizer.match.call(void 0, _types.TokenType._default)) {
			const isCase = _tokenizer.match.call(void 0, _types.TokenType._case);
			_tokenizer.next.call(void 0);
			if (isCase) _expression.parseExpression.call(void 0);
			_util.expect.call(void 0, _types.TokenType.colon);
		} else parseStatement(true);
		_tokenizer.next.call(void 0);
		const endTokenIndex = _base.state.tokens.length;
		_base.state.scopes.push(new _state.Scope(startTokenIndex, endTokenIndex, false));
		_base.state.scopeDepth--;
	}
	function parseThrowStatement() {
		_tokenizer.next.call(void 0);
		_expression.parseExpression.call(void 0);
		_util.semicolon.call(void 0);
	}
	function parseCatchClauseParam() {
		_lval.parseBindingAtom.call(void 0, true);
		if (_base.isTypeScriptEnabled) _typescript.tsTryParseTypeAnnotation.call(void 0);
	}
	function parseTryStatement() {
		_tokenizer.next.call(void 0);
		parseBlock();
		if (_tokenizer.match.call(void 0, _types.TokenType._catch)) {
			_tokenizer.next.call(void 0);
			let catchBindingStartTokenIndex = null;
			if (_tokenizer.match.call(void 0, _types.TokenType.parenL)) {
				_base.state.scopeDepth++;
				catchBindingStartTokenIndex = _base.state.tokens.length;
				_util.expect.call(void 0, _types.TokenType.parenL);
				parseCatchClauseParam();
				_util.expect.call(void 0, _types.TokenType.parenR);
			}
			parseBlock();
			if (catchBindingStartTokenIndex != null) {
				const endTokenIndex = _base.state.tokens.length;
				_base.state.scopes.push(new _state.Scope(catchBindingStartTokenIndex, endTokenIndex, false));
				_base.state.scopeDepth--;
			}
		}
		if (_tokenizer.eat.call(void 0, _types.TokenType._finally)) parseBlock();
	}
	function parseVarStatement(isBlockScope) {
		_tokenizer.next.call(void 0);
		parseVar(false, isBlockScope);
		_util.semicolon.call(void 0);
	}
	exports.parseVarStatement = parseVarStatement;
	function parseWhileStatement() {
		_tokenizer.next.call(void 0);
		_expression.parseParenExpression.call(void 0);
		parseStatement(false);
	}
	function parseEmptyStatement() {
		_tokenizer.next.call(void 0);
	}
	function parseLabeledStatement() {
		parseStatement(true);
	}
	function parseIdentifierStatement(contextualKeyword) {
		if (_base.isTypeScriptEnabled) _typescript.tsParseIdentifierStatement.call(void 0, contextualKeyword);
		else if (_base.isFlowEnabled) _flow.flowParseIdentifierStatement.call(void 0, contextualKeyword);
		else _util.semicolon.call(void 0);
	}
	function parseBlock(isFunctionScope = false, contextId = 0) {
		const startTokenIndex = _base.state.tokens.length;
		_base.state.scopeDepth++;
		_util.expect.call(void 0, _types.TokenType.braceL);
		if (contextId) _base.state.tokens[_base.state.tokens.length - 1].contextId = contextId;
		parseBlockBody(_types.TokenType.braceR);
		if (contextId) _base.state.tokens[_base.state.tokens.length - 1].contextId = contextId;
		const endTokenIndex = _base.state.tokens.length;
		_base.state.scopes.push(new _state.Scope(startTokenIndex, endTokenIndex, isFunctionScope));
		_base.state.scopeDepth--;
	}
	exports.parseBlock = parseBlock;
	function parseBlockBody(end) {
		while (!_tokenizer.eat.call(void 0, end) && !_base.state.error) parseStatement(true);
	}
	exports.parseBlockBody = parseBlockBody;
	function parseFor() {
		_util.expect.call(void 0, _types.TokenType.semi);
		if (!_tokenizer.match.call(void 0, _types.TokenType.semi)) _expression.parseExpression.call(void 0);
		_util.expect.call(void 0, _types.TokenType.semi);
		if (!_tokenizer.match.call(void 0, _types.TokenType.parenR)) _expression.parseExpression.call(void 0);
		_util.expect.call(void 0, _types.TokenType.parenR);
		parseStatement(false);
	}
	function parseForIn(forAwait) {
		if (forAwait) _util.eatContextual.call(void 0, _keywords.ContextualKeyword._of);
		else _tokenizer.next.call(void 0);
		_expression.parseExpression.call(void 0);
		_util.expect.call(void 0, _types.TokenType.parenR);
		parseStatement(false);
	}
	function parseVar(isFor, isBlockScope) {
		while (true) {
			parseVarHead(isBlockScope);
			if (_tokenizer.eat.call(void 0, _types.TokenType.eq)) {
				const eqIndex = _base.state.tokens.length - 1;
				_expression.parseMaybeAssign.call(void 0, isFor);
				_base.state.tokens[eqIndex].rhsEndIndex = _base.state.tokens.length;
			}
			if (!_tokenizer.eat.call(void 0, _types.TokenType.comma)) break;
		}
	}
	function parseVarHead(isBlockScope) {
		_lval.parseBindingAtom.call(void 0, isBlockScope);
		if (_base.isTypeScriptEnabled) _typescript.tsAfterParseVarHead.call(void 0);
		else if (_base.isFlowEnabled) _flow.flowAfterParseVarHead.call(void 0);
	}
	function parseFunction(functionStart, isStatement, optionalId = false) {
		if (_tokenizer.match.call(void 0, _types.TokenType.star)) _tokenizer.next.call(void 0);
		if (isStatement && !optionalId && !_tokenizer.match.call(void 0, _types.TokenType.name) && !_tokenizer.match.call(void 0, _types.TokenType._yield)) _util.unexpected.call(void 0);
		let nameScopeStartTokenIndex = null;
		if (_tokenizer.match.call(void 0, _types.TokenType.name)) {
			if (!isStatement) {
				nameScopeStartTokenIndex = _base.state.tokens.length;
				_base.state.scopeDepth++;
			}
			_lval.parseBindingIdentifier.call(void 0, false);
		}
		const startTokenIndex = _base.state.tokens.length;
		_base.state.scopeDepth++;
		parseFunctionParams();
		_expression.parseFunctionBodyAndFinish.call(void 0, functionStart);
		const endTokenIndex = _base.state.tokens.length;
		_base.state.scopes.push(new _state.Scope(startTokenIndex, endTokenIndex, true));
		_base.state.scopeDepth--;
		if (nameScopeStartTokenIndex !== null) {
			_base.state.scopes.push(new _state.Scope(nameScopeStartTokenIndex, endTokenIndex, true));
			_base.state.scopeDepth--;
		}
	}
	exports.parseFunction = parseFunction;
	function parseFunctionParams(allowModifiers = false, funcContextId = 0) {
		if (_base.isTypeScriptEnabled) _typescript.tsStartParseFunctionParams.call(void 0);
		else if (_base.isFlowEnabled) _flow.flowStartParseFunctionParams.call(void 0);
		_util.expect.call(void 0, _types.TokenType.parenL);
		if (funcContextId) _base.state.tokens[_base.state.tokens.length - 1].contextId = funcContextId;
		_lval.parseBindingList.call(void 0, _types.TokenType.parenR, false, false, allowModifiers, funcContextId);
		if (funcContextId) _base.state.tokens[_base.state.tokens.length - 1].contextId = funcContextId;
	}
	exports.parseFunctionParams = parseFunctionParams;
	function parseClass(isStatement, optionalId = false) {
		const contextId = _base.getNextContextId.call(void 0);
		_tokenizer.next.call(void 0);
		_base.state.tokens[_base.state.tokens.length - 1].contextId = contextId;
		_base.state.tokens[_base.state.tokens.length - 1].isExpression = !isStatement;
		let nameScopeStartTokenIndex = null;
		if (!isStatement) {
			nameScopeStartTokenIndex = _base.state.tokens.length;
			_base.state.scopeDepth++;
		}
		parseClassId(isStatement, optionalId);
		parseClassSuper();
		const openBraceIndex = _base.state.tokens.length;
		parseClassBody(contextId);
		if (_base.state.error) return;
		_base.state.tokens[openBraceIndex].contextId = contextId;
		_base.state.tokens[_base.state.tokens.length - 1].contextId = contextId;
		if (nameScopeStartTokenIndex !== null) {
			const endTokenIndex = _base.state.tokens.length;
			_base.state.scopes.push(new _state.Scope(nameScopeStartTokenIndex, endTokenIndex, false));
			_base.state.scopeDepth--;
		}
	}
	exports.parseClass = parseClass;
	function isClassProperty() {
		return _tokenizer.match.call(void 0, _types.TokenType.eq) || _tokenizer.match.call(void 0, _types.TokenType.semi) || _tokenizer.match.call(void 0, _types.TokenType.braceR) || _tokenizer.match.call(void 0, _types.TokenType.bang) || _tokenizer.match.call(void 0, _types.TokenType.colon);
	}
	function isClassMethod() {
		return _tokenizer.match.call(void 0, _types.TokenType.parenL) || _tokenizer.match.call(void 0, _types.TokenType.lessThan);
	}
	function parseClassBody(classContextId) {
		_util.expect.call(void 0, _types.TokenType.braceL);
		while (!_tokenizer.eat.call(void 0, _types.TokenType.braceR) && !_base.state.error) {
			if (_tokenizer.eat.call(void 0, _types.TokenType.semi)) continue;
			if (_tokenizer.match.call(void 0, _types.TokenType.at)) {
				parseDecorator();
				continue;
			}
			parseClassMember(_base.state.start, classContextId);
		}
	}
	function parseClassMember(memberStart, classContextId) {
		if (_base.isTypeScriptEnabled) _typescript.tsParseModifiers.call(void 0, [
			_keywords.ContextualKeyword._declare,
			_keywords.ContextualKeyword._public,
			_keywords.ContextualKeyword._protected,
			_keywords.ContextualKeyword._private,
			_keywords.ContextualKeyword._override
		]);
		let isStatic = false;
		if (_tokenizer.match.call(void 0, _types.TokenType.name) && _base.state.contextualKeyword === _keywords.ContextualKeyword._static) {
			_expression.parseIdentifier.call(void 0);
			if (isClassMethod()) {
				parseClassMethod(memberStart, false);
				return;
			} else if (isClassProperty()) {
				parseClassProperty();
				return;
			}
			_base.state.tokens[_base.state.tokens.length - 1].type = _types.TokenType._static;
			isStatic = true;
			if (_tokenizer.match.call(void 0, _types.TokenType.braceL)) {
				_base.state.tokens[_base.state.tokens.length - 1].contextId = classContextId;
				parseBlock();
				return;
			}
		}
		parseClassMemberWithIsStatic(memberStart, isStatic, classContextId);
	}
	function parseClassMemberWithIsStatic(memberStart, isStatic, classContextId) {
		if (_base.isTypeScriptEnabled) {
			if (_typescript.tsTryParseClassMemberWithIsStatic.call(void 0, isStatic)) return;
		}
		if (_tokenizer.eat.call(void 0, _types.TokenType.star)) {
			parseClassPropertyName(classContextId);
			parseClassMethod(memberStart, false);
			return;
		}
		parseClassPropertyName(classContextId);
		let isConstructor = false;
		const token = _base.state.tokens[_base.state.tokens.length - 1];
		if (token.contextualKeyword === _keywords.ContextualKeyword._constructor) isConstructor = true;
		parsePostMemberNameModifiers();
		if (isClassMethod()) parseClassMethod(memberStart, isConstructor);
		else if (isClassProperty()) parseClassProperty();
		else if (token.contextualKeyword === _keywords.ContextualKeyword._async && !_util.isLineTerminator.call(void 0)) {
			_base.state.tokens[_base.state.tokens.length - 1].type = _types.TokenType._async;
			if (_tokenizer.match.call(void 0, _types.TokenType.star)) _tokenizer.next.call(void 0);
			parseClassPropertyName(classContextId);
			parsePostMemberNameModifiers();
			parseClassMethod(memberStart, false);
		} else if ((token.contextualKeyword === _keywords.ContextualKeyword._get || token.contextualKeyword === _keywords.ContextualKeyword._set) && !(_util.isLineTerminator.call(void 0) && _tokenizer.match.call(void 0, _types.TokenType.star))) {
			if (token.contextualKeyword === _keywords.ContextualKeyword._get) _base.state.tokens[_base.state.tokens.length - 1].type = _types.TokenType._get;
			else _base.state.tokens[_base.state.tokens.length - 1].type = _types.TokenType._set;
			parseClassPropertyName(classContextId);
			parseClassMethod(memberStart, false);
		} else if (token.contextualKeyword === _keywords.ContextualKeyword._accessor && !_util.isLineTerminator.call(void 0)) {
			parseClassPropertyName(classContextId);
			parseClassProperty();
		} else if (_util.isLineTerminator.call(void 0)) parseClassProperty();
		else _util.unexpected.call(void 0);
	}
	function parseClassMethod(functionStart, isConstructor) {
		if (_base.isTypeScriptEnabled) _typescript.tsTryParseTypeParameters.call(void 0);
		else if (_base.isFlowEnabled) {
			if (_tokenizer.match.call(void 0, _types.TokenType.lessThan)) _flow.flowParseTypeParameterDeclaration.call(void 0);
		}
		_expression.parseMethod.call(void 0, functionStart, isConstructor);
	}
	function parseClassPropertyName(classContextId) {
		_expression.parsePropertyName.call(void 0, classContextId);
	}
	exports.parseClassPropertyName = parseClassPropertyName;
	function parsePostMemberNameModifiers() {
		if (_base.isTypeScriptEnabled) {
			const oldIsType = _tokenizer.pushTypeContext.call(void 0, 0);
			_tokenizer.eat.call(void 0, _types.TokenType.question);
			_tokenizer.popTypeContext.call(void 0, oldIsType);
		}
	}
	exports.parsePostMemberNameModifiers = parsePostMemberNameModifiers;
	function parseClassProperty() {
		if (_base.isTypeScriptEnabled) {
			_tokenizer.eatTypeToken.call(void 0, _types.TokenType.bang);
			_typescript.tsTryParseTypeAnnotation.call(void 0);
		} else if (_base.isFlowEnabled) {
			if (_tokenizer.match.call(void 0, _types.TokenType.colon)) _flow.flowParseTypeAnnotation.call(void 0);
		}
		if (_tokenizer.match.call(void 0, _types.TokenType.eq)) {
			const equalsTokenIndex = _base.state.tokens.length;
			_tokenizer.next.call(void 0);
			_expression.parseMaybeAssign.call(void 0);
			_base.state.tokens[equalsTokenIndex].rhsEndIndex = _base.state.tokens.length;
		}
		_util.semicolon.call(void 0);
	}
	exports.parseClassProperty = parseClassProperty;
	function parseClassId(isStatement, optionalId = false) {
		if (_base.isTypeScriptEnabled && (!isStatement || optionalId) && _util.isContextual.call(void 0, _keywords.ContextualKeyword._implements)) return;
		if (_tokenizer.match.call(void 0, _types.TokenType.name)) _lval.parseBindingIdentifier.call(void 0, true);
		if (_base.isTypeScriptEnabled) _typescript.tsTryParseTypeParameters.call(void 0);
		else if (_base.isFlowEnabled) {
			if (_tokenizer.match.call(void 0, _types.TokenType.lessThan)) _flow.flowParseTypeParameterDeclaration.call(void 0);
		}
	}
	function parseClassSuper() {
		let hasSuper = false;
		if (_tokenizer.eat.call(void 0, _types.TokenType._extends)) {
			_expression.parseExprSubscripts.call(void 0);
			hasSuper = true;
		} else hasSuper = false;
		if (_base.isTypeScriptEnabled) _typescript.tsAfterParseClassSuper.call(void 0, hasSuper);
		else if (_base.isFlowEnabled) _flow.flowAfterParseClassSuper.call(void 0, hasSuper);
	}
	function parseExport() {
		const exportIndex = _base.state.tokens.length - 1;
		if (_base.isTypeScriptEnabled) {
			if (_typescript.tsTryParseExport.call(void 0)) return;
		}
		if (shouldParseExportStar()) parseExportStar();
		else if (isExportDefaultSpecifier()) {
			_expression.parseIdentifier.call(void 0);
			if (_tokenizer.match.call(void 0, _types.TokenType.comma) && _tokenizer.lookaheadType.call(void 0) === _types.TokenType.star) {
				_util.expect.call(void 0, _types.TokenType.comma);
				_util.expect.call(void 0, _types.TokenType.star);
				_util.expectContextual.call(void 0, _keywords.ContextualKeyword._as);
				_expression.parseIdentifier.call(void 0);
			} else parseExportSpecifiersMaybe();
			parseExportFrom();
		} else if (_tokenizer.eat.call(void 0, _types.TokenType._default)) parseExportDefaultExpression();
		else if (shouldParseExportDeclaration()) parseExportDeclaration();
		else {
			parseExportSpecifiers();
			parseExportFrom();
		}
		_base.state.tokens[exportIndex].rhsEndIndex = _base.state.tokens.length;
	}
	exports.parseExport = parseExport;
	function parseExportDefaultExpression() {
		if (_base.isTypeScriptEnabled) {
			if (_typescript.tsTryParseExportDefaultExpression.call(void 0)) return;
		}
		if (_base.isFlowEnabled) {
			if (_flow.flowTryParseExportDefaultExpression.call(void 0)) return;
		}
		const functionStart = _base.state.start;
		if (_tokenizer.eat.call(void 0, _types.TokenType._function)) parseFunction(functionStart, true, true);
		else if (_util.isContextual.call(void 0, _keywords.ContextualKeyword._async) && _tokenizer.lookaheadType.call(void 0) === _types.TokenType._function) {
			_util.eatContextual.call(void 0, _keywords.ContextualKeyword._async);
			_tokenizer.eat.call(void 0, _types.TokenType._function);
			parseFunction(functionStart, true, true);
		} else if (_tokenizer.match.call(void 0, _types.TokenType._class)) parseClass(true, true);
		else if (_tokenizer.match.call(void 0, _types.TokenType.at)) {
			parseDecorators();
			parseClass(true, true);
		} else {
			_expression.parseMaybeAssign.call(void 0);
			_util.semicolon.call(void 0);
		}
	}
	function parseExportDeclaration() {
		if (_base.isTypeScriptEnabled) _typescript.tsParseExportDeclaration.call(void 0);
		else if (_base.isFlowEnabled) _flow.flowParseExportDeclaration.call(void 0);
		else parseStatement(true);
	}
	function isExportDefaultSpecifier() {
		if (_base.isTypeScriptEnabled && _typescript.tsIsDeclarationStart.call(void 0)) return false;
		else if (_base.isFlowEnabled && _flow.flowShouldDisallowExportDefaultSpecifier.call(void 0)) return false;
		if (_tokenizer.match.call(void 0, _types.TokenType.name)) return _base.state.contextualKeyword !== _keywords.ContextualKeyword._async;
		if (!_tokenizer.match.call(void 0, _types.TokenType._default)) return false;
		const _next = _tokenizer.nextTokenStart.call(void 0);
		const lookahead = _tokenizer.lookaheadTypeAndKeyword.call(void 0);
		const hasFrom = lookahead.type === _types.TokenType.name && lookahead.contextualKeyword === _keywords.ContextualKeyword._from;
		if (lookahead.type === _types.TokenType.comma) return true;
		if (hasFrom) {
			const nextAfterFrom = _base.input.charCodeAt(_tokenizer.nextTokenStartSince.call(void 0, _next + 4));
			return nextAfterFrom === _charcodes.charCodes.quotationMark || nextAfterFrom === _charcodes.charCodes.apostrophe;
		}
		return false;
	}
	function parseExportSpecifiersMaybe() {
		if (_tokenizer.eat.call(void 0, _types.TokenType.comma)) parseExportSpecifiers();
	}
	function parseExportFrom() {
		if (_util.eatContextual.call(void 0, _keywords.ContextualKeyword._from)) {
			_expression.parseExprAtom.call(void 0);
			maybeParseImportAttributes();
		}
		_util.semicolon.call(void 0);
	}
	exports.parseExportFrom = parseExportFrom;
	function shouldParseExportStar() {
		if (_base.isFlowEnabled) return _flow.flowShouldParseExportStar.call(void 0);
		else return _tokenizer.match.call(void 0, _types.TokenType.star);
	}
	function parseExportStar() {
		if (_base.isFlowEnabled) _flow.flowParseExportStar.call(void 0);
		else baseParseExportStar();
	}
	function baseParseExportStar() {
		_util.expect.call(void 0, _types.TokenType.star);
		if (_util.isContextual.call(void 0, _keywords.ContextualKeyword._as)) parseExportNamespace();
		else parseExportFrom();
	}
	exports.baseParseExportStar = baseParseExportStar;
	function parseExportNamespace() {
		_tokenizer.next.call(void 0);
		_base.state.tokens[_base.state.tokens.length - 1].type = _types.TokenType._as;
		_expression.parseIdentifier.call(void 0);
		parseExportSpecifiersMaybe();
		parseExportFrom();
	}
	function shouldParseExportDeclaration() {
		return _base.isTypeScriptEnabled && _typescript.tsIsDeclarationStart.call(void 0) || _base.isFlowEnabled && _flow.flowShouldParseExportDeclaration.call(void 0) || _base.state.type === _types.TokenType._var || _base.state.type === _types.TokenType._const || _base.state.type === _types.TokenType._let || _base.state.type === _types.TokenType._function || _base.state.type === _types.TokenType._class || _util.isContextual.call(void 0, _keywords.ContextualKeyword._async) || _tokenizer.match.call(void 0, _types.TokenType.at);
	}
	function parseExportSpecifiers() {
		let first = true;
		_util.expect.call(void 0, _types.TokenType.braceL);
		while (!_tokenizer.eat.call(void 0, _types.TokenType.braceR) && !_base.state.error) {
			if (first) first = false;
			else {
				_util.expect.call(void 0, _types.TokenType.comma);
				if (_tokenizer.eat.call(void 0, _types.TokenType.braceR)) break;
			}
			parseExportSpecifier();
		}
	}
	exports.parseExportSpecifiers = parseExportSpecifiers;
	function parseExportSpecifier() {
		if (_base.isTypeScriptEnabled) {
			_typescript.tsParseExportSpecifier.call(void 0);
			return;
		}
		_expression.parseIdentifier.call(void 0);
		_base.state.tokens[_base.state.tokens.length - 1].identifierRole = _tokenizer.IdentifierRole.ExportAccess;
		if (_util.eatContextual.call(void 0, _keywords.ContextualKeyword._as)) _expression.parseIdentifier.call(void 0);
	}
	function isImportReflection() {
		const snapshot = _base.state.snapshot();
		_util.expectContextual.call(void 0, _keywords.ContextualKeyword._module);
		if (_util.eatContextual.call(void 0, _keywords.ContextualKeyword._from)) {
			if (_util.isContextual.call(void 0, _keywords.ContextualKeyword._from)) {
				_base.state.restoreFromSnapshot(snapshot);
				return true;
			} else {
				_base.state.restoreFromSnapshot(snapshot);
				return false;
			}
		} else if (_tokenizer.match.call(void 0, _types.TokenType.comma)) {
			_base.state.restoreFromSnapshot(snapshot);
			return false;
		} else {
			_base.state.restoreFromSnapshot(snapshot);
			return true;
		}
	}
	function parseMaybeImportReflection() {
		if (_util.isContextual.call(void 0, _keywords.ContextualKeyword._module) && isImportReflection()) _tokenizer.next.call(void 0);
	}
	function parseImport() {
		if (_base.isTypeScriptEnabled && _tokenizer.match.call(void 0, _types.TokenType.name) && _tokenizer.lookaheadType.call(void 0) === _types.TokenType.eq) {
			_typescript.tsParseImportEqualsDeclaration.call(void 0);
			return;
		}
		if (_base.isTypeScriptEnabled && _util.isContextual.call(void 0, _keywords.ContextualKeyword._type)) {
			const lookahead = _tokenizer.lookaheadTypeAndKeyword.call(void 0);
			if (lookahead.type === _types.TokenType.name && lookahead.contextualKeyword !== _keywords.ContextualKeyword._from) {
				_util.expectContextual.call(void 0, _keywords.ContextualKeyword._type);
				if (_tokenizer.lookaheadType.call(void 0) === _types.TokenType.eq) {
					_typescript.tsParseImportEqualsDeclaration.call(void 0);
					return;
				}
			} else if (lookahead.type === _types.TokenType.star || lookahead.type === _types.TokenType.braceL) _util.expectContextual.call(void 0, _keywords.ContextualKeyword._type);
		}
		if (_tokenizer.match.call(void 0, _types.TokenType.string)) _expression.parseExprAtom.call(void 0);
		else {
			parseMaybeImportReflection();
			parseImportSpecifiers();
			_util.expectContextual.call(void 0, _keywords.ContextualKeyword._from);
			_expression.parseExprAtom.call(void 0);
		}
		maybeParseImportAttributes();
		_util.semicolon.call(void 0);
	}
	exports.parseImport = parseImport;
	function shouldParseDefaultImport() {
		return _tokenizer.match.call(void 0, _types.TokenType.name);
	}
	function parseImportSpecifierLocal() {
		_lval.parseImportedIdentifier.call(void 0);
	}
	function parseImportSpecifiers() {
		if (_base.isFlowEnabled) _flow.flowStartParseImportSpecifiers.call(void 0);
		let first = true;
		if (shouldParseDefaultImport()) {
			parseImportSpecifierLocal();
			if (!_tokenizer.eat.call(void 0, _types.TokenType.comma)) return;
		}
		if (_tokenizer.match.call(void 0, _types.TokenType.star)) {
			_tokenizer.next.call(void 0);
			_util.expectContextual.call(void 0, _keywords.ContextualKeyword._as);
			parseImportSpecifierLocal();
			return;
		}
		_util.expect.call(void 0, _types.TokenType.braceL);
		while (!_tokenizer.eat.call(void 0, _types.TokenType.braceR) && !_base.state.error) {
			if (first) first = false;
			else {
				if (_tokenizer.eat.call(void 0, _types.TokenType.colon)) _util.unexpected.call(void 0, "ES2015 named imports do not destructure. Use another statement for destructuring after the import.");
				_util.expect.call(void 0, _types.TokenType.comma);
				if (_tokenizer.eat.call(void 0, _types.TokenType.braceR)) break;
			}
			parseImportSpecifier();
		}
	}
	function parseImportSpecifier() {
		if (_base.isTypeScriptEnabled) {
			_typescript.tsParseImportSpecifier.call(void 0);
			return;
		}
		if (_base.isFlowEnabled) {
			_flow.flowParseImportSpecifier.call(void 0);
			return;
		}
		_lval.parseImportedIdentifier.call(void 0);
		if (_util.isContextual.call(void 0, _keywords.ContextualKeyword._as)) {
			_base.state.tokens[_base.state.tokens.length - 1].identifierRole = _tokenizer.IdentifierRole.ImportAccess;
			_tokenizer.next.call(void 0);
			_lval.parseImportedIdentifier.call(void 0);
		}
	}
	function maybeParseImportAttributes() {
		if (_tokenizer.match.call(void 0, _types.TokenType._with) || _util.isContextual.call(void 0, _keywords.ContextualKeyword._assert) && !_util.hasPrecedingLineBreak.call(void 0)) {
			_tokenizer.next.call(void 0);
			_expression.parseObj.call(void 0, false, false);
		}
	}
}));
var require_traverser = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var _index = require_tokenizer();
	var _charcodes = require_charcodes();
	var _base = require_base();
	var _statement = require_statement();
	function parseFile() {
		if (_base.state.pos === 0 && _base.input.charCodeAt(0) === _charcodes.charCodes.numberSign && _base.input.charCodeAt(1) === _charcodes.charCodes.exclamationMark) _index.skipLineComment.call(void 0, 2);
		_index.nextToken.call(void 0);
		return _statement.parseTopLevel.call(void 0);
	}
	exports.parseFile = parseFile;
}));
var require_parser = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var _base = require_base();
	var _index = require_traverser();
	var File = class {
		constructor(tokens, scopes) {
			this.tokens = tokens;
			this.scopes = scopes;
		}
	};
	exports.File = File;
	function parse(input, isJSXEnabled, isTypeScriptEnabled, isFlowEnabled) {
		if (isFlowEnabled && isTypeScriptEnabled) throw new Error("Cannot combine flow and typescript plugins.");
		_base.initParser.call(void 0, input, isJSXEnabled, isTypeScriptEnabled, isFlowEnabled);
		const result = _index.parseFile.call(void 0);
		if (_base.state.error) throw _base.augmentError.call(void 0, _base.state.error);
		return result;
	}
	exports.parse = parse;
}));
var require_isAsyncOperation = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var _keywords = require_keywords();
	function isAsyncOperation(tokens) {
		let index = tokens.currentIndex();
		let depth = 0;
		const startToken = tokens.currentToken();
		do {
			const token = tokens.tokens[index];
			if (token.isOptionalChainStart) depth++;
			if (token.isOptionalChainEnd) depth--;
			depth += token.numNullishCoalesceStarts;
			depth -= token.numNullishCoalesceEnds;
			if (token.contextualKeyword === _keywords.ContextualKeyword._await && token.identifierRole == null && token.scopeDepth === startToken.scopeDepth) return true;
			index += 1;
		} while (depth > 0 && index < tokens.tokens.length);
		return false;
	}
	exports.default = isAsyncOperation;
}));
var require_TokenProcessor = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	function _interopRequireDefault(obj) {
		return obj && obj.__esModule ? obj : { default: obj };
	}
	var _types = require_types$2();
	var _isAsyncOperation2 = _interopRequireDefault(require_isAsyncOperation());
	exports.default = class TokenProcessor {
		__init() {
			this.resultCode = "";
		}
		__init2() {
			this.resultMappings = new Array(this.tokens.length);
		}
		__init3() {
			this.tokenIndex = 0;
		}
		constructor(code, tokens, isFlowEnabled, disableESTransforms, helperManager) {
			this.code = code;
			this.tokens = tokens;
			this.isFlowEnabled = isFlowEnabled;
			this.disableESTransforms = disableESTransforms;
			this.helperManager = helperManager;
			TokenProcessor.prototype.__init.call(this);
			TokenProcessor.prototype.__init2.call(this);
			TokenProcessor.prototype.__init3.call(this);
		}
		snapshot() {
			return {
				resultCode: this.resultCode,
				tokenIndex: this.tokenIndex
			};
		}
		restoreToSnapshot(snapshot) {
			this.resultCode = snapshot.resultCode;
			this.tokenIndex = snapshot.tokenIndex;
		}
		dangerouslyGetAndRemoveCodeSinceSnapshot(snapshot) {
			const result = this.resultCode.slice(snapshot.resultCode.length);
			this.resultCode = snapshot.resultCode;
			return result;
		}
		reset() {
			this.resultCode = "";
			this.resultMappings = new Array(this.tokens.length);
			this.tokenIndex = 0;
		}
		matchesContextualAtIndex(index, contextualKeyword) {
			return this.matches1AtIndex(index, _types.TokenType.name) && this.tokens[index].contextualKeyword === contextualKeyword;
		}
		identifierNameAtIndex(index) {
			return this.identifierNameForToken(this.tokens[index]);
		}
		identifierNameAtRelativeIndex(relativeIndex) {
			return this.identifierNameForToken(this.tokenAtRelativeIndex(relativeIndex));
		}
		identifierName() {
			return this.identifierNameForToken(this.currentToken());
		}
		identifierNameForToken(token) {
			return this.code.slice(token.start, token.end);
		}
		rawCodeForToken(token) {
			return this.code.slice(token.start, token.end);
		}
		stringValueAtIndex(index) {
			return this.stringValueForToken(this.tokens[index]);
		}
		stringValue() {
			return this.stringValueForToken(this.currentToken());
		}
		stringValueForToken(token) {
			return this.code.slice(token.start + 1, token.end - 1);
		}
		matches1AtIndex(index, t1) {
			return this.tokens[index].type === t1;
		}
		matches2AtIndex(index, t1, t2) {
			return this.tokens[index].type === t1 && this.tokens[index + 1].type === t2;
		}
		matches3AtIndex(index, t1, t2, t3) {
			return this.tokens[index].type === t1 && this.tokens[index + 1].type === t2 && this.tokens[index + 2].type === t3;
		}
		matches1(t1) {
			return this.tokens[this.tokenIndex].type === t1;
		}
		matches2(t1, t2) {
			return this.tokens[this.tokenIndex].type === t1 && this.tokens[this.tokenIndex + 1].type === t2;
		}
		matches3(t1, t2, t3) {
			return this.tokens[this.tokenIndex].type === t1 && this.tokens[this.tokenIndex + 1].type === t2 && this.tokens[this.tokenIndex + 2].type === t3;
		}
		matches4(t1, t2, t3, t4) {
			return this.tokens[this.tokenIndex].type === t1 && this.tokens[this.tokenIndex + 1].type === t2 && this.tokens[this.tokenIndex + 2].type === t3 && this.tokens[this.tokenIndex + 3].type === t4;
		}
		matches5(t1, t2, t3, t4, t5) {
			return this.tokens[this.tokenIndex].type === t1 && this.tokens[this.tokenIndex + 1].type === t2 && this.tokens[this.tokenIndex + 2].type === t3 && this.tokens[this.tokenIndex + 3].type === t4 && this.tokens[this.tokenIndex + 4].type === t5;
		}
		matchesContextual(contextualKeyword) {
			return this.matchesContextualAtIndex(this.tokenIndex, contextualKeyword);
		}
		matchesContextIdAndLabel(type, contextId) {
			return this.matches1(type) && this.currentToken().contextId === contextId;
		}
		previousWhitespaceAndComments() {
			let whitespaceAndComments = this.code.slice(this.tokenIndex > 0 ? this.tokens[this.tokenIndex - 1].end : 0, this.tokenIndex < this.tokens.length ? this.tokens[this.tokenIndex].start : this.code.length);
			if (this.isFlowEnabled) whitespaceAndComments = whitespaceAndComments.replace(/@flow/g, "");
			return whitespaceAndComments;
		}
		replaceToken(newCode) {
			this.resultCode += this.previousWhitespaceAndComments();
			this.appendTokenPrefix();
			this.resultMappings[this.tokenIndex] = this.resultCode.length;
			this.resultCode += newCode;
			this.appendTokenSuffix();
			this.tokenIndex++;
		}
		replaceTokenTrimmingLeftWhitespace(newCode) {
			this.resultCode += this.previousWhitespaceAndComments().replace(/[^\r\n]/g, "");
			this.appendTokenPrefix();
			this.resultMappings[this.tokenIndex] = this.resultCode.length;
			this.resultCode += newCode;
			this.appendTokenSuffix();
			this.tokenIndex++;
		}
		removeInitialToken() {
			this.replaceToken("");
		}
		removeToken() {
			this.replaceTokenTrimmingLeftWhitespace("");
		}
		removeBalancedCode() {
			let braceDepth = 0;
			while (!this.isAtEnd()) {
				if (this.matches1(_types.TokenType.braceL)) braceDepth++;
				else if (this.matches1(_types.TokenType.braceR)) {
					if (braceDepth === 0) return;
					braceDepth--;
				}
				this.removeToken();
			}
		}
		copyExpectedToken(tokenType) {
			if (this.tokens[this.tokenIndex].type !== tokenType) throw new Error(`Expected token ${tokenType}`);
			this.copyToken();
		}
		copyToken() {
			this.resultCode += this.previousWhitespaceAndComments();
			this.appendTokenPrefix();
			this.resultMappings[this.tokenIndex] = this.resultCode.length;
			this.resultCode += this.code.slice(this.tokens[this.tokenIndex].start, this.tokens[this.tokenIndex].end);
			this.appendTokenSuffix();
			this.tokenIndex++;
		}
		copyTokenWithPrefix(prefix) {
			this.resultCode += this.previousWhitespaceAndComments();
			this.appendTokenPrefix();
			this.resultCode += prefix;
			this.resultMappings[this.tokenIndex] = this.resultCode.length;
			this.resultCode += this.code.slice(this.tokens[this.tokenIndex].start, this.tokens[this.tokenIndex].end);
			this.appendTokenSuffix();
			this.tokenIndex++;
		}
		appendTokenPrefix() {
			const token = this.currentToken();
			if (token.numNullishCoalesceStarts || token.isOptionalChainStart) token.isAsyncOperation = _isAsyncOperation2.default.call(void 0, this);
			if (this.disableESTransforms) return;
			if (token.numNullishCoalesceStarts) for (let i = 0; i < token.numNullishCoalesceStarts; i++) {
				if (token.isAsyncOperation) {
					this.resultCode += "await ";
					this.resultCode += this.helperManager.getHelperName("asyncNullishCoalesce");
				} else this.resultCode += this.helperManager.getHelperName("nullishCoalesce");
				this.resultCode += "(";
			}
			if (token.isOptionalChainStart) {
				if (token.isAsyncOperation) this.resultCode += "await ";
				if (this.tokenIndex > 0 && this.tokenAtRelativeIndex(-1).type === _types.TokenType._delete) {
					if (token.isAsyncOperation) this.resultCode += this.helperManager.getHelperName("asyncOptionalChainDelete");
					else this.resultCode += this.helperManager.getHelperName("optionalChainDelete");
				} else if (token.isAsyncOperation) this.resultCode += this.helperManager.getHelperName("asyncOptionalChain");
				else this.resultCode += this.helperManager.getHelperName("optionalChain");
				this.resultCode += "([";
			}
		}
		appendTokenSuffix() {
			const token = this.currentToken();
			if (token.isOptionalChainEnd && !this.disableESTransforms) this.resultCode += "])";
			if (token.numNullishCoalesceEnds && !this.disableESTransforms) for (let i = 0; i < token.numNullishCoalesceEnds; i++) this.resultCode += "))";
		}
		appendCode(code) {
			this.resultCode += code;
		}
		currentToken() {
			return this.tokens[this.tokenIndex];
		}
		currentTokenCode() {
			const token = this.currentToken();
			return this.code.slice(token.start, token.end);
		}
		tokenAtRelativeIndex(relativeIndex) {
			return this.tokens[this.tokenIndex + relativeIndex];
		}
		currentIndex() {
			return this.tokenIndex;
		}
		nextToken() {
			if (this.tokenIndex === this.tokens.length) throw new Error("Unexpectedly reached end of input.");
			this.tokenIndex++;
		}
		previousToken() {
			this.tokenIndex--;
		}
		finish() {
			if (this.tokenIndex !== this.tokens.length) throw new Error("Tried to finish processing tokens before reaching the end.");
			this.resultCode += this.previousWhitespaceAndComments();
			return {
				code: this.resultCode,
				mappings: this.resultMappings
			};
		}
		isAtEnd() {
			return this.tokenIndex === this.tokens.length;
		}
	};
}));
var require_getClassInfo = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var _keywords = require_keywords();
	var _types = require_types$2();
	function getClassInfo(rootTransformer, tokens, nameManager, disableESTransforms) {
		const snapshot = tokens.snapshot();
		const headerInfo = processClassHeader(tokens);
		let constructorInitializerStatements = [];
		const instanceInitializerNames = [];
		const staticInitializerNames = [];
		let constructorInsertPos = null;
		const fields = [];
		const rangesToRemove = [];
		const classContextId = tokens.currentToken().contextId;
		if (classContextId == null) throw new Error("Expected non-null class context ID on class open-brace.");
		tokens.nextToken();
		while (!tokens.matchesContextIdAndLabel(_types.TokenType.braceR, classContextId)) if (tokens.matchesContextual(_keywords.ContextualKeyword._constructor) && !tokens.currentToken().isType) ({constructorInitializerStatements, constructorInsertPos} = processConstructor(tokens));
		else if (tokens.matches1(_types.TokenType.semi)) {
			if (!disableESTransforms) rangesToRemove.push({
				start: tokens.currentIndex(),
				end: tokens.currentIndex() + 1
			});
			tokens.nextToken();
		} else if (tokens.currentToken().isType) tokens.nextToken();
		else {
			const statementStartIndex = tokens.currentIndex();
			let isStatic = false;
			let isESPrivate = false;
			let isDeclareOrAbstract = false;
			while (isAccessModifier(tokens.currentToken())) {
				if (tokens.matches1(_types.TokenType._static)) isStatic = true;
				if (tokens.matches1(_types.TokenType.hash)) isESPrivate = true;
				if (tokens.matches1(_types.TokenType._declare) || tokens.matches1(_types.TokenType._abstract)) isDeclareOrAbstract = true;
				tokens.nextToken();
			}
			if (isStatic && tokens.matches1(_types.TokenType.braceL)) {
				skipToNextClassElement(tokens, classContextId);
				continue;
			}
			if (isESPrivate) {
				skipToNextClassElement(tokens, classContextId);
				continue;
			}
			if (tokens.matchesContextual(_keywords.ContextualKeyword._constructor) && !tokens.currentToken().isType) {
				({constructorInitializerStatements, constructorInsertPos} = processConstructor(tokens));
				continue;
			}
			const nameStartIndex = tokens.currentIndex();
			skipFieldName(tokens);
			if (tokens.matches1(_types.TokenType.lessThan) || tokens.matches1(_types.TokenType.parenL)) {
				skipToNextClassElement(tokens, classContextId);
				continue;
			}
			while (tokens.currentToken().isType) tokens.nextToken();
			if (tokens.matches1(_types.TokenType.eq)) {
				const equalsIndex = tokens.currentIndex();
				const valueEnd = tokens.currentToken().rhsEndIndex;
				if (valueEnd == null) throw new Error("Expected rhsEndIndex on class field assignment.");
				tokens.nextToken();
				while (tokens.currentIndex() < valueEnd) rootTransformer.processToken();
				let initializerName;
				if (isStatic) {
					initializerName = nameManager.claimFreeName("__initStatic");
					staticInitializerNames.push(initializerName);
				} else {
					initializerName = nameManager.claimFreeName("__init");
					instanceInitializerNames.push(initializerName);
				}
				fields.push({
					initializerName,
					equalsIndex,
					start: nameStartIndex,
					end: tokens.currentIndex()
				});
			} else if (!disableESTransforms || isDeclareOrAbstract) rangesToRemove.push({
				start: statementStartIndex,
				end: tokens.currentIndex()
			});
		}
		tokens.restoreToSnapshot(snapshot);
		if (disableESTransforms) return {
			headerInfo,
			constructorInitializerStatements,
			instanceInitializerNames: [],
			staticInitializerNames: [],
			constructorInsertPos,
			fields: [],
			rangesToRemove
		};
		else return {
			headerInfo,
			constructorInitializerStatements,
			instanceInitializerNames,
			staticInitializerNames,
			constructorInsertPos,
			fields,
			rangesToRemove
		};
	}
	exports.default = getClassInfo;
	function skipToNextClassElement(tokens, classContextId) {
		tokens.nextToken();
		while (tokens.currentToken().contextId !== classContextId) tokens.nextToken();
		while (isAccessModifier(tokens.tokenAtRelativeIndex(-1))) tokens.previousToken();
	}
	function processClassHeader(tokens) {
		const classToken = tokens.currentToken();
		const contextId = classToken.contextId;
		if (contextId == null) throw new Error("Expected context ID on class token.");
		const isExpression = classToken.isExpression;
		if (isExpression == null) throw new Error("Expected isExpression on class token.");
		let className = null;
		let hasSuperclass = false;
		tokens.nextToken();
		if (tokens.matches1(_types.TokenType.name)) className = tokens.identifierName();
		while (!tokens.matchesContextIdAndLabel(_types.TokenType.braceL, contextId)) {
			if (tokens.matches1(_types.TokenType._extends) && !tokens.currentToken().isType) hasSuperclass = true;
			tokens.nextToken();
		}
		return {
			isExpression,
			className,
			hasSuperclass
		};
	}
	function processConstructor(tokens) {
		const constructorInitializerStatements = [];
		tokens.nextToken();
		const constructorContextId = tokens.currentToken().contextId;
		if (constructorContextId == null) throw new Error("Expected context ID on open-paren starting constructor params.");
		while (!tokens.matchesContextIdAndLabel(_types.TokenType.parenR, constructorContextId)) if (tokens.currentToken().contextId === constructorContextId) {
			tokens.nextToken();
			if (isAccessModifier(tokens.currentToken())) {
				tokens.nextToken();
				while (isAccessModifier(tokens.currentToken())) tokens.nextToken();
				const token = tokens.currentToken();
				if (token.type !== _types.TokenType.name) throw new Error("Expected identifier after access modifiers in constructor arg.");
				const name = tokens.identifierNameForToken(token);
				constructorInitializerStatements.push(`this.${name} = ${name}`);
			}
		} else tokens.nextToken();
		tokens.nextToken();
		while (tokens.currentToken().isType) tokens.nextToken();
		let constructorInsertPos = tokens.currentIndex();
		let foundSuperCall = false;
		while (!tokens.matchesContextIdAndLabel(_types.TokenType.braceR, constructorContextId)) {
			if (!foundSuperCall && tokens.matches2(_types.TokenType._super, _types.TokenType.parenL)) {
				tokens.nextToken();
				const superCallContextId = tokens.currentToken().contextId;
				if (superCallContextId == null) throw new Error("Expected a context ID on the super call");
				while (!tokens.matchesContextIdAndLabel(_types.TokenType.parenR, superCallContextId)) tokens.nextToken();
				constructorInsertPos = tokens.currentIndex();
				foundSuperCall = true;
			}
			tokens.nextToken();
		}
		tokens.nextToken();
		return {
			constructorInitializerStatements,
			constructorInsertPos
		};
	}
	function isAccessModifier(token) {
		return [
			_types.TokenType._async,
			_types.TokenType._get,
			_types.TokenType._set,
			_types.TokenType.plus,
			_types.TokenType.minus,
			_types.TokenType._readonly,
			_types.TokenType._static,
			_types.TokenType._public,
			_types.TokenType._private,
			_types.TokenType._protected,
			_types.TokenType._override,
			_types.TokenType._abstract,
			_types.TokenType.star,
			_types.TokenType._declare,
			_types.TokenType.hash
		].includes(token.type);
	}
	function skipFieldName(tokens) {
		if (tokens.matches1(_types.TokenType.bracketL)) {
			const classContextId = tokens.currentToken().contextId;
			if (classContextId == null) throw new Error("Expected class context ID on computed name open bracket.");
			while (!tokens.matchesContextIdAndLabel(_types.TokenType.bracketR, classContextId)) tokens.nextToken();
			tokens.nextToken();
		} else tokens.nextToken();
	}
}));
var require_elideImportEquals = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var _types = require_types$2();
	function elideImportEquals(tokens) {
		tokens.removeInitialToken();
		tokens.removeToken();
		tokens.removeToken();
		tokens.removeToken();
		if (tokens.matches1(_types.TokenType.parenL)) {
			tokens.removeToken();
			tokens.removeToken();
			tokens.removeToken();
		} else while (tokens.matches1(_types.TokenType.dot)) {
			tokens.removeToken();
			tokens.removeToken();
		}
	}
	exports.default = elideImportEquals;
}));
var require_getDeclarationInfo = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var _tokenizer = require_tokenizer();
	var _types = require_types$2();
	exports.EMPTY_DECLARATION_INFO = {
		typeDeclarations: new Set(),
		valueDeclarations: new Set()
	};
	function getDeclarationInfo(tokens) {
		const typeDeclarations = new Set();
		const valueDeclarations = new Set();
		for (let i = 0; i < tokens.tokens.length; i++) {
			const token = tokens.tokens[i];
			if (token.type === _types.TokenType.name && _tokenizer.isTopLevelDeclaration.call(void 0, token)) {
				if (token.isType) typeDeclarations.add(tokens.identifierNameForToken(token));
				else valueDeclarations.add(tokens.identifierNameForToken(token));
			}
		}
		return {
			typeDeclarations,
			valueDeclarations
		};
	}
	exports.default = getDeclarationInfo;
}));
var require_isExportFrom = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var _keywords = require_keywords();
	var _types = require_types$2();
	function isExportFrom(tokens) {
		let closeBraceIndex = tokens.currentIndex();
		while (!tokens.matches1AtIndex(closeBraceIndex, _types.TokenType.braceR)) closeBraceIndex++;
		return tokens.matchesContextualAtIndex(closeBraceIndex + 1, _keywords.ContextualKeyword._from) && tokens.matches1AtIndex(closeBraceIndex + 2, _types.TokenType.string);
	}
	exports.default = isExportFrom;
}));
var require_removeMaybeImportAttributes = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var _keywords = require_keywords();
	var _types = require_types$2();
	function removeMaybeImportAttributes(tokens) {
		if (tokens.matches2(_types.TokenType._with, _types.TokenType.braceL) || tokens.matches2(_types.TokenType.name, _types.TokenType.braceL) && tokens.matchesContextual(_keywords.ContextualKeyword._assert)) {
			tokens.removeToken();
			tokens.removeToken();
			tokens.removeBalancedCode();
			tokens.removeToken();
		}
	}
	exports.removeMaybeImportAttributes = removeMaybeImportAttributes;
}));
var require_shouldElideDefaultExport = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var _types = require_types$2();
	function shouldElideDefaultExport(isTypeScriptTransformEnabled, keepUnusedImports, tokens, declarationInfo) {
		if (!isTypeScriptTransformEnabled || keepUnusedImports) return false;
		const exportToken = tokens.currentToken();
		if (exportToken.rhsEndIndex == null) throw new Error("Expected non-null rhsEndIndex on export token.");
		const numTokens = exportToken.rhsEndIndex - tokens.currentIndex();
		if (numTokens !== 3 && !(numTokens === 4 && tokens.matches1AtIndex(exportToken.rhsEndIndex - 1, _types.TokenType.semi))) return false;
		const identifierToken = tokens.tokenAtRelativeIndex(2);
		if (identifierToken.type !== _types.TokenType.name) return false;
		const exportedName = tokens.identifierNameForToken(identifierToken);
		return declarationInfo.typeDeclarations.has(exportedName) && !declarationInfo.valueDeclarations.has(exportedName);
	}
	exports.default = shouldElideDefaultExport;
}));
var require_CJSImportTransformer = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	function _interopRequireDefault(obj) {
		return obj && obj.__esModule ? obj : { default: obj };
	}
	var _tokenizer = require_tokenizer();
	var _keywords = require_keywords();
	var _types = require_types$2();
	var _elideImportEquals2 = _interopRequireDefault(require_elideImportEquals());
	var _getDeclarationInfo = require_getDeclarationInfo();
	var _getDeclarationInfo2 = _interopRequireDefault(_getDeclarationInfo);
	var _getImportExportSpecifierInfo2 = _interopRequireDefault(require_getImportExportSpecifierInfo());
	var _isExportFrom2 = _interopRequireDefault(require_isExportFrom());
	var _removeMaybeImportAttributes = require_removeMaybeImportAttributes();
	var _shouldElideDefaultExport2 = _interopRequireDefault(require_shouldElideDefaultExport());
	var _Transformer2 = _interopRequireDefault(require_Transformer());
	exports.default = class CJSImportTransformer extends _Transformer2.default {
		__init() {
			this.hadExport = false;
		}
		__init2() {
			this.hadNamedExport = false;
		}
		__init3() {
			this.hadDefaultExport = false;
		}
		constructor(rootTransformer, tokens, importProcessor, nameManager, helperManager, reactHotLoaderTransformer, enableLegacyBabel5ModuleInterop, enableLegacyTypeScriptModuleInterop, isTypeScriptTransformEnabled, isFlowTransformEnabled, preserveDynamicImport, keepUnusedImports) {
			super();
			this.rootTransformer = rootTransformer;
			this.tokens = tokens;
			this.importProcessor = importProcessor;
			this.nameManager = nameManager;
			this.helperManager = helperManager;
			this.reactHotLoaderTransformer = reactHotLoaderTransformer;
			this.enableLegacyBabel5ModuleInterop = enableLegacyBabel5ModuleInterop;
			this.enableLegacyTypeScriptModuleInterop = enableLegacyTypeScriptModuleInterop;
			this.isTypeScriptTransformEnabled = isTypeScriptTransformEnabled;
			this.isFlowTransformEnabled = isFlowTransformEnabled;
			this.preserveDynamicImport = preserveDynamicImport;
			this.keepUnusedImports = keepUnusedImports;
			CJSImportTransformer.prototype.__init.call(this);
			CJSImportTransformer.prototype.__init2.call(this);
			CJSImportTransformer.prototype.__init3.call(this);
			this.declarationInfo = isTypeScriptTransformEnabled ? _getDeclarationInfo2.default.call(void 0, tokens) : _getDeclarationInfo.EMPTY_DECLARATION_INFO;
		}
		getPrefixCode() {
			let prefix = "";
			if (this.hadExport) prefix += "Object.defineProperty(exports, \"__esModule\", {value: true});";
			return prefix;
		}
		getSuffixCode() {
			if (this.enableLegacyBabel5ModuleInterop && this.hadDefaultExport && !this.hadNamedExport) return "\nmodule.exports = exports.default;\n";
			return "";
		}
		process() {
			if (this.tokens.matches3(_types.TokenType._import, _types.TokenType.name, _types.TokenType.eq)) return this.processImportEquals();
			if (this.tokens.matches1(_types.TokenType._import)) {
				this.processImport();
				return true;
			}
			if (this.tokens.matches2(_types.TokenType._export, _types.TokenType.eq)) {
				this.tokens.replaceToken("module.exports");
				return true;
			}
			if (this.tokens.matches1(_types.TokenType._export) && !this.tokens.currentToken().isType) {
				this.hadExport = true;
				return this.processExport();
			}
			if (this.tokens.matches2(_types.TokenType.name, _types.TokenType.postIncDec)) {
				if (this.processPostIncDec()) return true;
			}
			if (this.tokens.matches1(_types.TokenType.name) || this.tokens.matches1(_types.TokenType.jsxName)) return this.processIdentifier();
			if (this.tokens.matches1(_types.TokenType.eq)) return this.processAssignment();
			if (this.tokens.matches1(_types.TokenType.assign)) return this.processComplexAssignment();
			if (this.tokens.matches1(_types.TokenType.preIncDec)) return this.processPreIncDec();
			return false;
		}
		processImportEquals() {
			const importName = this.tokens.identifierNameAtIndex(this.tokens.currentIndex() + 1);
			if (this.importProcessor.shouldAutomaticallyElideImportedName(importName)) _elideImportEquals2.default.call(void 0, this.tokens);
			else this.tokens.replaceToken("const");
			return true;
		}
		processImport() {
			if (this.tokens.matches2(_types.TokenType._import, _types.TokenType.parenL)) {
				if (this.preserveDynamicImport) {
					this.tokens.copyToken();
					return;
				}
				const requireWrapper = this.enableLegacyTypeScriptModuleInterop ? "" : `${this.helperManager.getHelperName("interopRequireWildcard")}(`;
				this.tokens.replaceToken(`Promise.resolve().then(() => ${requireWrapper}require`);
				const contextId = this.tokens.currentToken().contextId;
				if (contextId == null) throw new Error("Expected context ID on dynamic import invocation.");
				this.tokens.copyToken();
				while (!this.tokens.matchesContextIdAndLabel(_types.TokenType.parenR, contextId)) this.rootTransformer.processToken();
				this.tokens.replaceToken(requireWrapper ? ")))" : "))");
				return;
			}
			if (this.removeImportAndDetectIfShouldElide()) this.tokens.removeToken();
			else {
				const path = this.tokens.stringValue();
				this.tokens.replaceTokenTrimmingLeftWhitespace(this.importProcessor.claimImportCode(path));
				this.tokens.appendCode(this.importProcessor.claimImportCode(path));
			}
			_removeMaybeImportAttributes.removeMaybeImportAttributes.call(void 0, this.tokens);
			if (this.tokens.matches1(_types.TokenType.semi)) this.tokens.removeToken();
		}
		removeImportAndDetectIfShouldElide() {
			this.tokens.removeInitialToken();
			if (this.tokens.matchesContextual(_keywords.ContextualKeyword._type) && !this.tokens.matches1AtIndex(this.tokens.currentIndex() + 1, _types.TokenType.comma) && !this.tokens.matchesContextualAtIndex(this.tokens.currentIndex() + 1, _keywords.ContextualKeyword._from)) {
				this.removeRemainingImport();
				return true;
			}
			if (this.tokens.matches1(_types.TokenType.name) || this.tokens.matches1(_types.TokenType.star)) {
				this.removeRemainingImport();
				return false;
			}
			if (this.tokens.matches1(_types.TokenType.string)) return false;
			let foundNonTypeImport = false;
			let foundAnyNamedImport = false;
			while (!this.tokens.matches1(_types.TokenType.string)) {
				if (!foundNonTypeImport && this.tokens.matches1(_types.TokenType.braceL) || this.tokens.matches1(_types.TokenType.comma)) {
					this.tokens.removeToken();
					if (!this.tokens.matches1(_types.TokenType.braceR)) foundAnyNamedImport = true;
					if (this.tokens.matches2(_types.TokenType.name, _types.TokenType.comma) || this.tokens.matches2(_types.TokenType.name, _types.TokenType.braceR) || this.tokens.matches4(_types.TokenType.name, _types.TokenType.name, _types.TokenType.name, _types.TokenType.comma) || this.tokens.matches4(_types.TokenType.name, _types.TokenType.name, _types.TokenType.name, _types.TokenType.braceR)) foundNonTypeImport = true;
				}
				this.tokens.removeToken();
			}
			if (this.keepUnusedImports) return false;
			if (this.isTypeScriptTransformEnabled) return !foundNonTypeImport;
			else if (this.isFlowTransformEnabled) return foundAnyNamedImport && !foundNonTypeImport;
			else return false;
		}
		removeRemainingImport() {
			while (!this.tokens.matches1(_types.TokenType.string)) this.tokens.removeToken();
		}
		processIdentifier() {
			const token = this.tokens.currentToken();
			if (token.shadowsGlobal) return false;
			if (token.identifierRole === _tokenizer.IdentifierRole.ObjectShorthand) return this.processObjectShorthand();
			if (token.identifierRole !== _tokenizer.IdentifierRole.Access) return false;
			const replacement = this.importProcessor.getIdentifierReplacement(this.tokens.identifierNameForToken(token));
			if (!replacement) return false;
			let possibleOpenParenIndex = this.tokens.currentIndex() + 1;
			while (possibleOpenParenIndex < this.tokens.tokens.length && this.tokens.tokens[possibleOpenParenIndex].type === _types.TokenType.parenR) possibleOpenParenIndex++;
			if (this.tokens.tokens[possibleOpenParenIndex].type === _types.TokenType.parenL) {
				if (this.tokens.tokenAtRelativeIndex(1).type === _types.TokenType.parenL && this.tokens.tokenAtRelativeIndex(-1).type !== _types.TokenType._new) {
					this.tokens.replaceToken(`${replacement}.call(void 0, `);
					this.tokens.removeToken();
					this.rootTransformer.processBalancedCode();
					this.tokens.copyExpectedToken(_types.TokenType.parenR);
				} else this.tokens.replaceToken(`(0, ${replacement})`);
			} else this.tokens.replaceToken(replacement);
			return true;
		}
		processObjectShorthand() {
			const identifier = this.tokens.identifierName();
			const replacement = this.importProcessor.getIdentifierReplacement(identifier);
			if (!replacement) return false;
			this.tokens.replaceToken(`${identifier}: ${replacement}`);
			return true;
		}
		processExport() {
			if (this.tokens.matches2(_types.TokenType._export, _types.TokenType._enum) || this.tokens.matches3(_types.TokenType._export, _types.TokenType._const, _types.TokenType._enum)) {
				this.hadNamedExport = true;
				return false;
			}
			if (this.tokens.matches2(_types.TokenType._export, _types.TokenType._default)) {
				if (this.tokens.matches3(_types.TokenType._export, _types.TokenType._default, _types.TokenType._enum)) {
					this.hadDefaultExport = true;
					return false;
				}
				this.processExportDefault();
				return true;
			} else if (this.tokens.matches2(_types.TokenType._export, _types.TokenType.braceL)) {
				this.processExportBindings();
				return true;
			} else if (this.tokens.matches2(_types.TokenType._export, _types.TokenType.name) && this.tokens.matchesContextualAtIndex(this.tokens.currentIndex() + 1, _keywords.ContextualKeyword._type)) {
				this.tokens.removeInitialToken();
				this.tokens.removeToken();
				if (this.tokens.matches1(_types.TokenType.braceL)) {
					while (!this.tokens.matches1(_types.TokenType.braceR)) this.tokens.removeToken();
					this.tokens.removeToken();
				} else {
					this.tokens.removeToken();
					if (this.tokens.matches1(_types.TokenType._as)) {
						this.tokens.removeToken();
						this.tokens.removeToken();
					}
				}
				if (this.tokens.matchesContextual(_keywords.ContextualKeyword._from) && this.tokens.matches1AtIndex(this.tokens.currentIndex() + 1, _types.TokenType.string)) {
					this.tokens.removeToken();
					this.tokens.removeToken();
					_removeMaybeImportAttributes.removeMaybeImportAttributes.call(void 0, this.tokens);
				}
				return true;
			}
			this.hadNamedExport = true;
			if (this.tokens.matches2(_types.TokenType._export, _types.TokenType._var) || this.tokens.matches2(_types.TokenType._export, _types.TokenType._let) || this.tokens.matches2(_types.TokenType._export, _types.TokenType._const)) {
				this.processExportVar();
				return true;
			} else if (this.tokens.matches2(_types.TokenType._export, _types.TokenType._function) || this.tokens.matches3(_types.TokenType._export, _types.TokenType.name, _types.TokenType._function)) {
				this.processExportFunction();
				return true;
			} else if (this.tokens.matches2(_types.TokenType._export, _types.TokenType._class) || this.tokens.matches3(_types.TokenType._export, _types.TokenType._abstract, _types.TokenType._class) || this.tokens.matches2(_types.TokenType._export, _types.TokenType.at)) {
				this.processExportClass();
				return true;
			} else if (this.tokens.matches2(_types.TokenType._export, _types.TokenType.star)) {
				this.processExportStar();
				return true;
			} else throw new Error("Unrecognized export syntax.");
		}
		processAssignment() {
			const index = this.tokens.currentIndex();
			const identifierToken = this.tokens.tokens[index - 1];
			if (identifierToken.isType || identifierToken.type !== _types.TokenType.name) return false;
			if (identifierToken.shadowsGlobal) return false;
			if (index >= 2 && this.tokens.matches1AtIndex(index - 2, _types.TokenType.dot)) return false;
			if (index >= 2 && [
				_types.TokenType._var,
				_types.TokenType._let,
				_types.TokenType._const
			].includes(this.tokens.tokens[index - 2].type)) return false;
			const assignmentSnippet = this.importProcessor.resolveExportBinding(this.tokens.identifierNameForToken(identifierToken));
			if (!assignmentSnippet) return false;
			this.tokens.copyToken();
			this.tokens.appendCode(` ${assignmentSnippet} =`);
			return true;
		}
		processComplexAssignment() {
			const index = this.tokens.currentIndex();
			const identifierToken = this.tokens.tokens[index - 1];
			if (identifierToken.type !== _types.TokenType.name) return false;
			if (identifierToken.shadowsGlobal) return false;
			if (index >= 2 && this.tokens.matches1AtIndex(index - 2, _types.TokenType.dot)) return false;
			const assignmentSnippet = this.importProcessor.resolveExportBinding(this.tokens.identifierNameForToken(identifierToken));
			if (!assignmentSnippet) return false;
			this.tokens.appendCode(` = ${assignmentSnippet}`);
			this.tokens.copyToken();
			return true;
		}
		processPreIncDec() {
			const index = this.tokens.currentIndex();
			const identifierToken = this.tokens.tokens[index + 1];
			if (identifierToken.type !== _types.TokenType.name) return false;
			if (identifierToken.shadowsGlobal) return false;
			if (index + 2 < this.tokens.tokens.length && (this.tokens.matches1AtIndex(index + 2, _types.TokenType.dot) || this.tokens.matches1AtIndex(index + 2, _types.TokenType.bracketL) || this.tokens.matches1AtIndex(index + 2, _types.TokenType.parenL))) return false;
			const identifierName = this.tokens.identifierNameForToken(identifierToken);
			const assignmentSnippet = this.importProcessor.resolveExportBinding(identifierName);
			if (!assignmentSnippet) return false;
			this.tokens.appendCode(`${assignmentSnippet} = `);
			this.tokens.copyToken();
			return true;
		}
		processPostIncDec() {
			const index = this.tokens.currentIndex();
			const identifierToken = this.tokens.tokens[index];
			const operatorToken = this.tokens.tokens[index + 1];
			if (identifierToken.type !== _types.TokenType.name) return false;
			if (identifierToken.shadowsGlobal) return false;
			if (index >= 1 && this.tokens.matches1AtIndex(index - 1, _types.TokenType.dot)) return false;
			const identifierName = this.tokens.identifierNameForToken(identifierToken);
			const assignmentSnippet = this.importProcessor.resolveExportBinding(identifierName);
			if (!assignmentSnippet) return false;
			const operatorCode = this.tokens.rawCodeForToken(operatorToken);
			const base = this.importProcessor.getIdentifierReplacement(identifierName) || identifierName;
			if (operatorCode === "++") this.tokens.replaceToken(`(${base} = ${assignmentSnippet} = ${base} + 1, ${base} - 1)`);
			else if (operatorCode === "--") this.tokens.replaceToken(`(${base} = ${assignmentSnippet} = ${base} - 1, ${base} + 1)`);
			else throw new Error(`Unexpected operator: ${operatorCode}`);
			this.tokens.removeToken();
			return true;
		}
		processExportDefault() {
			let exportedRuntimeValue = true;
			if (this.tokens.matches4(_types.TokenType._export, _types.TokenType._default, _types.TokenType._function, _types.TokenType.name) || this.tokens.matches5(_types.TokenType._export, _types.TokenType._default, _types.TokenType.name, _types.TokenType._function, _types.TokenType.name) && this.tokens.matchesContextualAtIndex(this.tokens.currentIndex() + 2, _keywords.ContextualKeyword._async)) {
				this.tokens.removeInitialToken();
				this.tokens.removeToken();
				const name = this.processNamedFunction();
				this.tokens.appendCode(` exports.default = ${name};`);
			} else if (this.tokens.matches4(_types.TokenType._export, _types.TokenType._default, _types.TokenType._class, _types.TokenType.name) || this.tokens.matches5(_types.TokenType._export, _types.TokenType._default, _types.TokenType._abstract, _types.TokenType._class, _types.TokenType.name) || this.tokens.matches3(_types.TokenType._export, _types.TokenType._default, _types.TokenType.at)) {
				this.tokens.removeInitialToken();
				this.tokens.removeToken();
				this.copyDecorators();
				if (this.tokens.matches1(_types.TokenType._abstract)) this.tokens.removeToken();
				const name = this.rootTransformer.processNamedClass();
				this.tokens.appendCode(` exports.default = ${name};`);
			} else if (_shouldElideDefaultExport2.default.call(void 0, this.isTypeScriptTransformEnabled, this.keepUnusedImports, this.tokens, this.declarationInfo)) {
				exportedRuntimeValue = false;
				this.tokens.removeInitialToken();
				this.tokens.removeToken();
				this.tokens.removeToken();
			} else if (this.reactHotLoaderTransformer) {
				const defaultVarName = this.nameManager.claimFreeName("_default");
				this.tokens.replaceToken(`let ${defaultVarName}; exports.`);
				this.tokens.copyToken();
				this.tokens.appendCode(` = ${defaultVarName} =`);
				this.reactHotLoaderTransformer.setExtractedDefaultExportName(defaultVarName);
			} else {
				this.tokens.replaceToken("exports.");
				this.tokens.copyToken();
				this.tokens.appendCode(" =");
			}
			if (exportedRuntimeValue) this.hadDefaultExport = true;
		}
		copyDecorators() {
			while (this.tokens.matches1(_types.TokenType.at)) {
				this.tokens.copyToken();
				if (this.tokens.matches1(_types.TokenType.parenL)) {
					this.tokens.copyExpectedToken(_types.TokenType.parenL);
					this.rootTransformer.processBalancedCode();
					this.tokens.copyExpectedToken(_types.TokenType.parenR);
				} else {
					this.tokens.copyExpectedToken(_types.TokenType.name);
					while (this.tokens.matches1(_types.TokenType.dot)) {
						this.tokens.copyExpectedToken(_types.TokenType.dot);
						this.tokens.copyExpectedToken(_types.TokenType.name);
					}
					if (this.tokens.matches1(_types.TokenType.parenL)) {
						this.tokens.copyExpectedToken(_types.TokenType.parenL);
						this.rootTransformer.processBalancedCode();
						this.tokens.copyExpectedToken(_types.TokenType.parenR);
					}
				}
			}
		}
		processExportVar() {
			if (this.isSimpleExportVar()) this.processSimpleExportVar();
			else this.processComplexExportVar();
		}
		isSimpleExportVar() {
			let tokenIndex = this.tokens.currentIndex();
			tokenIndex++;
			tokenIndex++;
			if (!this.tokens.matches1AtIndex(tokenIndex, _types.TokenType.name)) return false;
			tokenIndex++;
			while (tokenIndex < this.tokens.tokens.length && this.tokens.tokens[tokenIndex].isType) tokenIndex++;
			if (!this.tokens.matches1AtIndex(tokenIndex, _types.TokenType.eq)) return false;
			return true;
		}
		processSimpleExportVar() {
			this.tokens.removeInitialToken();
			this.tokens.copyToken();
			const varName = this.tokens.identifierName();
			while (!this.tokens.matches1(_types.TokenType.eq)) this.rootTransformer.processToken();
			const endIndex = this.tokens.currentToken().rhsEndIndex;
			if (endIndex == null) throw new Error("Expected = token with an end index.");
			while (this.tokens.currentIndex() < endIndex) this.rootTransformer.processToken();
			this.tokens.appendCode(`; exports.${varName} = ${varName}`);
		}
		processComplexExportVar() {
			this.tokens.removeInitialToken();
			this.tokens.removeToken();
			const needsParens = this.tokens.matches1(_types.TokenType.braceL);
			if (needsParens) this.tokens.appendCode("(");
			let depth = 0;
			while (true) if (this.tokens.matches1(_types.TokenType.braceL) || this.tokens.matches1(_types.TokenType.dollarBraceL) || this.tokens.matches1(_types.TokenType.bracketL)) {
				depth++;
				this.tokens.copyToken();
			} else if (this.tokens.matches1(_types.TokenType.braceR) || this.tokens.matches1(_types.TokenType.bracketR)) {
				depth--;
				this.tokens.copyToken();
			} else if (depth === 0 && !this.tokens.matches1(_types.TokenType.name) && !this.tokens.currentToken().isType) break;
			else if (this.tokens.matches1(_types.TokenType.eq)) {
				const endIndex = this.tokens.currentToken().rhsEndIndex;
				if (endIndex == null) throw new Error("Expected = token with an end index.");
				while (this.tokens.currentIndex() < endIndex) this.rootTransformer.processToken();
			} else {
				const token = this.tokens.currentToken();
				if (_tokenizer.isDeclaration.call(void 0, token)) {
					const name = this.tokens.identifierName();
					let replacement = this.importProcessor.getIdentifierReplacement(name);
					if (replacement === null) throw new Error(`Expected a replacement for ${name} in \`export var\` syntax.`);
					if (_tokenizer.isObjectShorthandDeclaration.call(void 0, token)) replacement = `${name}: ${replacement}`;
					this.tokens.replaceToken(replacement);
				} else this.rootTransformer.processToken();
			}
			if (needsParens) {
				const endIndex = this.tokens.currentToken().rhsEndIndex;
				if (endIndex == null) throw new Error("Expected = token with an end index.");
				while (this.tokens.currentIndex() < endIndex) this.rootTransformer.processToken();
				this.tokens.appendCode(")");
			}
		}
		processExportFunction() {
			this.tokens.replaceToken("");
			const name = this.processNamedFunction();
			this.tokens.appendCode(` exports.${name} = ${name};`);
		}
		processNamedFunction() {
			if (this.tokens.matches1(_types.TokenType._function)) this.tokens.copyToken();
			else if (this.tokens.matches2(_types.TokenType.name, _types.TokenType._function)) {
				if (!this.tokens.matchesContextual(_keywords.ContextualKeyword._async)) throw new Error("Expected async keyword in function export.");
				this.tokens.copyToken();
				this.tokens.copyToken();
			}
			if (this.tokens.matches1(_types.TokenType.star)) this.tokens.copyToken();
			if (!this.tokens.matches1(_types.TokenType.name)) throw new Error("Expected identifier for exported function name.");
			const name = this.tokens.identifierName();
			this.tokens.copyToken();
			if (this.tokens.currentToken().isType) {
				this.tokens.removeInitialToken();
				while (this.tokens.currentToken().isType) this.tokens.removeToken();
			}
			this.tokens.copyExpectedToken(_types.TokenType.parenL);
			this.rootTransformer.processBalancedCode();
			this.tokens.copyExpectedToken(_types.TokenType.parenR);
			this.rootTransformer.processPossibleTypeRange();
			this.tokens.copyExpectedToken(_types.TokenType.braceL);
			this.rootTransformer.processBalancedCode();
			this.tokens.copyExpectedToken(_types.TokenType.braceR);
			return name;
		}
		processExportClass() {
			this.tokens.removeInitialToken();
			this.copyDecorators();
			if (this.tokens.matches1(_types.TokenType._abstract)) this.tokens.removeToken();
			const name = this.rootTransformer.processNamedClass();
			this.tokens.appendCode(` exports.${name} = ${name};`);
		}
		processExportBindings() {
			this.tokens.removeInitialToken();
			this.tokens.removeToken();
			const isReExport = _isExportFrom2.default.call(void 0, this.tokens);
			const exportStatements = [];
			while (true) {
				if (this.tokens.matches1(_types.TokenType.braceR)) {
					this.tokens.removeToken();
					break;
				}
				const specifierInfo = _getImportExportSpecifierInfo2.default.call(void 0, this.tokens);
				while (this.tokens.currentIndex() < specifierInfo.endIndex) this.tokens.removeToken();
				if (!(specifierInfo.isType || !isReExport && this.shouldElideExportedIdentifier(specifierInfo.leftName))) {
					const exportedName = specifierInfo.rightName;
					if (exportedName === "default") this.hadDefaultExport = true;
					else this.hadNamedExport = true;
					const localName = specifierInfo.leftName;
					const newLocalName = this.importProcessor.getIdentifierReplacement(localName);
					exportStatements.push(`exports.${exportedName} = ${newLocalName || localName};`);
				}
				if (this.tokens.matches1(_types.TokenType.braceR)) {
					this.tokens.removeToken();
					break;
				}
				if (this.tokens.matches2(_types.TokenType.comma, _types.TokenType.braceR)) {
					this.tokens.removeToken();
					this.tokens.removeToken();
					break;
				} else if (this.tokens.matches1(_types.TokenType.comma)) this.tokens.removeToken();
				else throw new Error(`Unexpected token: ${JSON.stringify(this.tokens.currentToken())}`);
			}
			if (this.tokens.matchesContextual(_keywords.ContextualKeyword._from)) {
				this.tokens.removeToken();
				const path = this.tokens.stringValue();
				this.tokens.replaceTokenTrimmingLeftWhitespace(this.importProcessor.claimImportCode(path));
				_removeMaybeImportAttributes.removeMaybeImportAttributes.call(void 0, this.tokens);
			} else this.tokens.appendCode(exportStatements.join(" "));
			if (this.tokens.matches1(_types.TokenType.semi)) this.tokens.removeToken();
		}
		processExportStar() {
			this.tokens.removeInitialToken();
			while (!this.tokens.matches1(_types.TokenType.string)) this.tokens.removeToken();
			const path = this.tokens.stringValue();
			this.tokens.replaceTokenTrimmingLeftWhitespace(this.importProcessor.claimImportCode(path));
			_removeMaybeImportAttributes.removeMaybeImportAttributes.call(void 0, this.tokens);
			if (this.tokens.matches1(_types.TokenType.semi)) this.tokens.removeToken();
		}
		shouldElideExportedIdentifier(name) {
			return this.isTypeScriptTransformEnabled && !this.keepUnusedImports && !this.declarationInfo.valueDeclarations.has(name);
		}
	};
}));
var require_ESMImportTransformer = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	function _interopRequireDefault(obj) {
		return obj && obj.__esModule ? obj : { default: obj };
	}
	var _keywords = require_keywords();
	var _types = require_types$2();
	var _elideImportEquals2 = _interopRequireDefault(require_elideImportEquals());
	var _getDeclarationInfo = require_getDeclarationInfo();
	var _getDeclarationInfo2 = _interopRequireDefault(_getDeclarationInfo);
	var _getImportExportSpecifierInfo2 = _interopRequireDefault(require_getImportExportSpecifierInfo());
	var _getNonTypeIdentifiers = require_getNonTypeIdentifiers();
	var _isExportFrom2 = _interopRequireDefault(require_isExportFrom());
	var _removeMaybeImportAttributes = require_removeMaybeImportAttributes();
	var _shouldElideDefaultExport2 = _interopRequireDefault(require_shouldElideDefaultExport());
	var _Transformer2 = _interopRequireDefault(require_Transformer());
	var ESMImportTransformer = class extends _Transformer2.default {
		constructor(tokens, nameManager, helperManager, reactHotLoaderTransformer, isTypeScriptTransformEnabled, isFlowTransformEnabled, keepUnusedImports, options) {
			super();
			this.tokens = tokens;
			this.nameManager = nameManager;
			this.helperManager = helperManager;
			this.reactHotLoaderTransformer = reactHotLoaderTransformer;
			this.isTypeScriptTransformEnabled = isTypeScriptTransformEnabled;
			this.isFlowTransformEnabled = isFlowTransformEnabled;
			this.keepUnusedImports = keepUnusedImports;
			this.nonTypeIdentifiers = isTypeScriptTransformEnabled && !keepUnusedImports ? _getNonTypeIdentifiers.getNonTypeIdentifiers.call(void 0, tokens, options) : new Set();
			this.declarationInfo = isTypeScriptTransformEnabled && !keepUnusedImports ? _getDeclarationInfo2.default.call(void 0, tokens) : _getDeclarationInfo.EMPTY_DECLARATION_INFO;
			this.injectCreateRequireForImportRequire = Boolean(options.injectCreateRequireForImportRequire);
		}
		process() {
			if (this.tokens.matches3(_types.TokenType._import, _types.TokenType.name, _types.TokenType.eq)) return this.processImportEquals();
			if (this.tokens.matches4(_types.TokenType._import, _types.TokenType.name, _types.TokenType.name, _types.TokenType.eq) && this.tokens.matchesContextualAtIndex(this.tokens.currentIndex() + 1, _keywords.ContextualKeyword._type)) {
				this.tokens.removeInitialToken();
				for (let i = 0; i < 7; i++) this.tokens.removeToken();
				return true;
			}
			if (this.tokens.matches2(_types.TokenType._export, _types.TokenType.eq)) {
				this.tokens.replaceToken("module.exports");
				return true;
			}
			if (this.tokens.matches5(_types.TokenType._export, _types.TokenType._import, _types.TokenType.name, _types.TokenType.name, _types.TokenType.eq) && this.tokens.matchesContextualAtIndex(this.tokens.currentIndex() + 2, _keywords.ContextualKeyword._type)) {
				this.tokens.removeInitialToken();
				for (let i = 0; i < 8; i++) this.tokens.removeToken();
				return true;
			}
			if (this.tokens.matches1(_types.TokenType._import)) return this.processImport();
			if (this.tokens.matches2(_types.TokenType._export, _types.TokenType._default)) return this.processExportDefault();
			if (this.tokens.matches2(_types.TokenType._export, _types.TokenType.braceL)) return this.processNamedExports();
			if (this.tokens.matches2(_types.TokenType._export, _types.TokenType.name) && this.tokens.matchesContextualAtIndex(this.tokens.currentIndex() + 1, _keywords.ContextualKeyword._type)) {
				this.tokens.removeInitialToken();
				this.tokens.removeToken();
				if (this.tokens.matches1(_types.TokenType.braceL)) {
					while (!this.tokens.matches1(_types.TokenType.braceR)) this.tokens.removeToken();
					this.tokens.removeToken();
				} else {
					this.tokens.removeToken();
					if (this.tokens.matches1(_types.TokenType._as)) {
						this.tokens.removeToken();
						this.tokens.removeToken();
					}
				}
				if (this.tokens.matchesContextual(_keywords.ContextualKeyword._from) && this.tokens.matches1AtIndex(this.tokens.currentIndex() + 1, _types.TokenType.string)) {
					this.tokens.removeToken();
					this.tokens.removeToken();
					_removeMaybeImportAttributes.removeMaybeImportAttributes.call(void 0, this.tokens);
				}
				return true;
			}
			return false;
		}
		processImportEquals() {
			const importName = this.tokens.identifierNameAtIndex(this.tokens.currentIndex() + 1);
			if (this.shouldAutomaticallyElideImportedName(importName)) _elideImportEquals2.default.call(void 0, this.tokens);
			else if (this.injectCreateRequireForImportRequire) {
				this.tokens.replaceToken("const");
				this.tokens.copyToken();
				this.tokens.copyToken();
				this.tokens.replaceToken(this.helperManager.getHelperName("require"));
			} else this.tokens.replaceToken("const");
			return true;
		}
		processImport() {
			if (this.tokens.matches2(_types.TokenType._import, _types.TokenType.parenL)) return false;
			const snapshot = this.tokens.snapshot();
			if (this.removeImportTypeBindings()) {
				this.tokens.restoreToSnapshot(snapshot);
				while (!this.tokens.matches1(_types.TokenType.string)) this.tokens.removeToken();
				this.tokens.removeToken();
				_removeMaybeImportAttributes.removeMaybeImportAttributes.call(void 0, this.tokens);
				if (this.tokens.matches1(_types.TokenType.semi)) this.tokens.removeToken();
			}
			return true;
		}
		removeImportTypeBindings() {
			this.tokens.copyExpectedToken(_types.TokenType._import);
			if (this.tokens.matchesContextual(_keywords.ContextualKeyword._type) && !this.tokens.matches1AtIndex(this.tokens.currentIndex() + 1, _types.TokenType.comma) && !this.tokens.matchesContextualAtIndex(this.tokens.currentIndex() + 1, _keywords.ContextualKeyword._from)) return true;
			if (this.tokens.matches1(_types.TokenType.string)) {
				this.tokens.copyToken();
				return false;
			}
			if (this.tokens.matchesContextual(_keywords.ContextualKeyword._module) && this.tokens.matchesContextualAtIndex(this.tokens.currentIndex() + 2, _keywords.ContextualKeyword._from)) this.tokens.copyToken();
			let foundNonTypeImport = false;
			let foundAnyNamedImport = false;
			let needsComma = false;
			if (this.tokens.matches1(_types.TokenType.name)) {
				if (this.shouldAutomaticallyElideImportedName(this.tokens.identifierName())) {
					this.tokens.removeToken();
					if (this.tokens.matches1(_types.TokenType.comma)) this.tokens.removeToken();
				} else {
					foundNonTypeImport = true;
					this.tokens.copyToken();
					if (this.tokens.matches1(_types.TokenType.comma)) {
						needsComma = true;
						this.tokens.removeToken();
					}
				}
			}
			if (this.tokens.matches1(_types.TokenType.star)) {
				if (this.shouldAutomaticallyElideImportedName(this.tokens.identifierNameAtRelativeIndex(2))) {
					this.tokens.removeToken();
					this.tokens.removeToken();
					this.tokens.removeToken();
				} else {
					if (needsComma) this.tokens.appendCode(",");
					foundNonTypeImport = true;
					this.tokens.copyExpectedToken(_types.TokenType.star);
					this.tokens.copyExpectedToken(_types.TokenType.name);
					this.tokens.copyExpectedToken(_types.TokenType.name);
				}
			} else if (this.tokens.matches1(_types.TokenType.braceL)) {
				if (needsComma) this.tokens.appendCode(",");
				this.tokens.copyToken();
				while (!this.tokens.matches1(_types.TokenType.braceR)) {
					foundAnyNamedImport = true;
					const specifierInfo = _getImportExportSpecifierInfo2.default.call(void 0, this.tokens);
					if (specifierInfo.isType || this.shouldAutomaticallyElideImportedName(specifierInfo.rightName)) {
						while (this.tokens.currentIndex() < specifierInfo.endIndex) this.tokens.removeToken();
						if (this.tokens.matches1(_types.TokenType.comma)) this.tokens.removeToken();
					} else {
						foundNonTypeImport = true;
						while (this.tokens.currentIndex() < specifierInfo.endIndex) this.tokens.copyToken();
						if (this.tokens.matches1(_types.TokenType.comma)) this.tokens.copyToken();
					}
				}
				this.tokens.copyExpectedToken(_types.TokenType.braceR);
			}
			if (this.keepUnusedImports) return false;
			if (this.isTypeScriptTransformEnabled) return !foundNonTypeImport;
			else if (this.isFlowTransformEnabled) return foundAnyNamedImport && !foundNonTypeImport;
			else return false;
		}
		shouldAutomaticallyElideImportedName(name) {
			return this.isTypeScriptTransformEnabled && !this.keepUnusedImports && !this.nonTypeIdentifiers.has(name);
		}
		processExportDefault() {
			if (_shouldElideDefaultExport2.default.call(void 0, this.isTypeScriptTransformEnabled, this.keepUnusedImports, this.tokens, this.declarationInfo)) {
				this.tokens.removeInitialToken();
				this.tokens.removeToken();
				this.tokens.removeToken();
				return true;
			}
			if (!(this.tokens.matches4(_types.TokenType._export, _types.TokenType._default, _types.TokenType._function, _types.TokenType.name) || this.tokens.matches5(_types.TokenType._export, _types.TokenType._default, _types.TokenType.name, _types.TokenType._function, _types.TokenType.name) && this.tokens.matchesContextualAtIndex(this.tokens.currentIndex() + 2, _keywords.ContextualKeyword._async) || this.tokens.matches4(_types.TokenType._export, _types.TokenType._default, _types.TokenType._class, _types.TokenType.name) || this.tokens.matches5(_types.TokenType._export, _types.TokenType._default, _types.TokenType._abstract, _types.TokenType._class, _types.TokenType.name)) && this.reactHotLoaderTransformer) {
				const defaultVarName = this.nameManager.claimFreeName("_default");
				this.tokens.replaceToken(`let ${defaultVarName}; export`);
				this.tokens.copyToken();
				this.tokens.appendCode(` ${defaultVarName} =`);
				this.reactHotLoaderTransformer.setExtractedDefaultExportName(defaultVarName);
				return true;
			}
			return false;
		}
		processNamedExports() {
			if (!this.isTypeScriptTransformEnabled) return false;
			this.tokens.copyExpectedToken(_types.TokenType._export);
			this.tokens.copyExpectedToken(_types.TokenType.braceL);
			const isReExport = _isExportFrom2.default.call(void 0, this.tokens);
			let foundNonTypeExport = false;
			while (!this.tokens.matches1(_types.TokenType.braceR)) {
				const specifierInfo = _getImportExportSpecifierInfo2.default.call(void 0, this.tokens);
				if (specifierInfo.isType || !isReExport && this.shouldElideExportedName(specifierInfo.leftName)) {
					while (this.tokens.currentIndex() < specifierInfo.endIndex) this.tokens.removeToken();
					if (this.tokens.matches1(_types.TokenType.comma)) this.tokens.removeToken();
				} else {
					foundNonTypeExport = true;
					while (this.tokens.currentIndex() < specifierInfo.endIndex) this.tokens.copyToken();
					if (this.tokens.matches1(_types.TokenType.comma)) this.tokens.copyToken();
				}
			}
			this.tokens.copyExpectedToken(_types.TokenType.braceR);
			if (!this.keepUnusedImports && isReExport && !foundNonTypeExport) {
				this.tokens.removeToken();
				this.tokens.removeToken();
				_removeMaybeImportAttributes.removeMaybeImportAttributes.call(void 0, this.tokens);
			}
			return true;
		}
		shouldElideExportedName(name) {
			return this.isTypeScriptTransformEnabled && !this.keepUnusedImports && this.declarationInfo.typeDeclarations.has(name) && !this.declarationInfo.valueDeclarations.has(name);
		}
	};
	exports.default = ESMImportTransformer;
}));
var require_FlowTransformer = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	function _interopRequireDefault(obj) {
		return obj && obj.__esModule ? obj : { default: obj };
	}
	var _keywords = require_keywords();
	var _types = require_types$2();
	var _Transformer2 = _interopRequireDefault(require_Transformer());
	var FlowTransformer = class extends _Transformer2.default {
		constructor(rootTransformer, tokens, isImportsTransformEnabled) {
			super();
			this.rootTransformer = rootTransformer;
			this.tokens = tokens;
			this.isImportsTransformEnabled = isImportsTransformEnabled;
		}
		process() {
			if (this.rootTransformer.processPossibleArrowParamEnd() || this.rootTransformer.processPossibleAsyncArrowWithTypeParams() || this.rootTransformer.processPossibleTypeRange()) return true;
			if (this.tokens.matches1(_types.TokenType._enum)) {
				this.processEnum();
				return true;
			}
			if (this.tokens.matches2(_types.TokenType._export, _types.TokenType._enum)) {
				this.processNamedExportEnum();
				return true;
			}
			if (this.tokens.matches3(_types.TokenType._export, _types.TokenType._default, _types.TokenType._enum)) {
				this.processDefaultExportEnum();
				return true;
			}
			return false;
		}
		processNamedExportEnum() {
			if (this.isImportsTransformEnabled) {
				this.tokens.removeInitialToken();
				const enumName = this.tokens.identifierNameAtRelativeIndex(1);
				this.processEnum();
				this.tokens.appendCode(` exports.${enumName} = ${enumName};`);
			} else {
				this.tokens.copyToken();
				this.processEnum();
			}
		}
		processDefaultExportEnum() {
			this.tokens.removeInitialToken();
			this.tokens.removeToken();
			const enumName = this.tokens.identifierNameAtRelativeIndex(1);
			this.processEnum();
			if (this.isImportsTransformEnabled) this.tokens.appendCode(` exports.default = ${enumName};`);
			else this.tokens.appendCode(` export default ${enumName};`);
		}
		processEnum() {
			this.tokens.replaceToken("const");
			this.tokens.copyExpectedToken(_types.TokenType.name);
			let isSymbolEnum = false;
			if (this.tokens.matchesContextual(_keywords.ContextualKeyword._of)) {
				this.tokens.removeToken();
				isSymbolEnum = this.tokens.matchesContextual(_keywords.ContextualKeyword._symbol);
				this.tokens.removeToken();
			}
			const hasInitializers = this.tokens.matches3(_types.TokenType.braceL, _types.TokenType.name, _types.TokenType.eq);
			this.tokens.appendCode(" = require(\"flow-enums-runtime\")");
			const isMirrored = !isSymbolEnum && !hasInitializers;
			this.tokens.replaceTokenTrimmingLeftWhitespace(isMirrored ? ".Mirrored([" : "({");
			while (!this.tokens.matches1(_types.TokenType.braceR)) {
				if (this.tokens.matches1(_types.TokenType.ellipsis)) {
					this.tokens.removeToken();
					break;
				}
				this.processEnumElement(isSymbolEnum, hasInitializers);
				if (this.tokens.matches1(_types.TokenType.comma)) this.tokens.copyToken();
			}
			this.tokens.replaceToken(isMirrored ? "]);" : "});");
		}
		processEnumElement(isSymbolEnum, hasInitializers) {
			if (isSymbolEnum) {
				const elementName = this.tokens.identifierName();
				this.tokens.copyToken();
				this.tokens.appendCode(`: Symbol("${elementName}")`);
			} else if (hasInitializers) {
				this.tokens.copyToken();
				this.tokens.replaceTokenTrimmingLeftWhitespace(":");
				this.tokens.copyToken();
			} else this.tokens.replaceToken(`"${this.tokens.identifierName()}"`);
		}
	};
	exports.default = FlowTransformer;
}));
var require_JestHoistTransformer = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	function _interopRequireDefault(obj) {
		return obj && obj.__esModule ? obj : { default: obj };
	}
	function _optionalChain(ops) {
		let lastAccessLHS = void 0;
		let value = ops[0];
		let i = 1;
		while (i < ops.length) {
			const op = ops[i];
			const fn = ops[i + 1];
			i += 2;
			if ((op === "optionalAccess" || op === "optionalCall") && value == null) return;
			if (op === "access" || op === "optionalAccess") {
				lastAccessLHS = value;
				value = fn(value);
			} else if (op === "call" || op === "optionalCall") {
				value = fn((...args) => value.call(lastAccessLHS, ...args));
				lastAccessLHS = void 0;
			}
		}
		return value;
	}
	var _types = require_types$2();
	var _Transformer2 = _interopRequireDefault(require_Transformer());
	const JEST_GLOBAL_NAME = "jest";
	const HOISTED_METHODS = [
		"mock",
		"unmock",
		"enableAutomock",
		"disableAutomock"
	];
	exports.default = class JestHoistTransformer extends _Transformer2.default {
		__init() {
			this.hoistedFunctionNames = [];
		}
		constructor(rootTransformer, tokens, nameManager, importProcessor) {
			super();
			this.rootTransformer = rootTransformer;
			this.tokens = tokens;
			this.nameManager = nameManager;
			this.importProcessor = importProcessor;
			JestHoistTransformer.prototype.__init.call(this);
		}
		process() {
			if (this.tokens.currentToken().scopeDepth === 0 && this.tokens.matches4(_types.TokenType.name, _types.TokenType.dot, _types.TokenType.name, _types.TokenType.parenL) && this.tokens.identifierName() === JEST_GLOBAL_NAME) {
				if (_optionalChain([
					this,
					"access",
					(_) => _.importProcessor,
					"optionalAccess",
					(_2) => _2.getGlobalNames,
					"call",
					(_3) => _3(),
					"optionalAccess",
					(_4) => _4.has,
					"call",
					(_5) => _5(JEST_GLOBAL_NAME)
				])) return false;
				return this.extractHoistedCalls();
			}
			return false;
		}
		getHoistedCode() {
			if (this.hoistedFunctionNames.length > 0) return this.hoistedFunctionNames.map((name) => `${name}();`).join("");
			return "";
		}
		extractHoistedCalls() {
			this.tokens.removeToken();
			let followsNonHoistedJestCall = false;
			while (this.tokens.matches3(_types.TokenType.dot, _types.TokenType.name, _types.TokenType.parenL)) {
				const methodName = this.tokens.identifierNameAtIndex(this.tokens.currentIndex() + 1);
				if (HOISTED_METHODS.includes(methodName)) {
					const hoistedFunctionName = this.nameManager.claimFreeName("__jestHoist");
					this.hoistedFunctionNames.push(hoistedFunctionName);
					this.tokens.replaceToken(`function ${hoistedFunctionName}(){${JEST_GLOBAL_NAME}.`);
					this.tokens.copyToken();
					this.tokens.copyToken();
					this.rootTransformer.processBalancedCode();
					this.tokens.copyExpectedToken(_types.TokenType.parenR);
					this.tokens.appendCode(";}");
					followsNonHoistedJestCall = false;
				} else {
					if (followsNonHoistedJestCall) this.tokens.copyToken();
					else this.tokens.replaceToken(`${JEST_GLOBAL_NAME}.`);
					this.tokens.copyToken();
					this.tokens.copyToken();
					this.rootTransformer.processBalancedCode();
					this.tokens.copyExpectedToken(_types.TokenType.parenR);
					followsNonHoistedJestCall = true;
				}
			}
			return true;
		}
	};
}));
var require_NumericSeparatorTransformer = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	function _interopRequireDefault(obj) {
		return obj && obj.__esModule ? obj : { default: obj };
	}
	var _types = require_types$2();
	var _Transformer2 = _interopRequireDefault(require_Transformer());
	var NumericSeparatorTransformer = class extends _Transformer2.default {
		constructor(tokens) {
			super();
			this.tokens = tokens;
		}
		process() {
			if (this.tokens.matches1(_types.TokenType.num)) {
				const code = this.tokens.currentTokenCode();
				if (code.includes("_")) {
					this.tokens.replaceToken(code.replace(/_/g, ""));
					return true;
				}
			}
			return false;
		}
	};
	exports.default = NumericSeparatorTransformer;
}));
var require_OptionalCatchBindingTransformer = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	function _interopRequireDefault(obj) {
		return obj && obj.__esModule ? obj : { default: obj };
	}
	var _types = require_types$2();
	var _Transformer2 = _interopRequireDefault(require_Transformer());
	var OptionalCatchBindingTransformer = class extends _Transformer2.default {
		constructor(tokens, nameManager) {
			super();
			this.tokens = tokens;
			this.nameManager = nameManager;
		}
		process() {
			if (this.tokens.matches2(_types.TokenType._catch, _types.TokenType.braceL)) {
				this.tokens.copyToken();
				this.tokens.appendCode(` (${this.nameManager.claimFreeName("e")})`);
				return true;
			}
			return false;
		}
	};
	exports.default = OptionalCatchBindingTransformer;
}));
var require_OptionalChainingNullishTransformer = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	function _interopRequireDefault(obj) {
		return obj && obj.__esModule ? obj : { default: obj };
	}
	var _types = require_types$2();
	var _Transformer2 = _interopRequireDefault(require_Transformer());
	var OptionalChainingNullishTransformer = class extends _Transformer2.default {
		constructor(tokens, nameManager) {
			super();
			this.tokens = tokens;
			this.nameManager = nameManager;
		}
		process() {
			if (this.tokens.matches1(_types.TokenType.nullishCoalescing)) {
				const token = this.tokens.currentToken();
				if (this.tokens.tokens[token.nullishStartIndex].isAsyncOperation) this.tokens.replaceTokenTrimmingLeftWhitespace(", async () => (");
				else this.tokens.replaceTokenTrimmingLeftWhitespace(", () => (");
				return true;
			}
			if (this.tokens.matches1(_types.TokenType._delete)) {
				if (this.tokens.tokenAtRelativeIndex(1).isOptionalChainStart) {
					this.tokens.removeInitialToken();
					return true;
				}
			}
			const chainStart = this.tokens.currentToken().subscriptStartIndex;
			if (chainStart != null && this.tokens.tokens[chainStart].isOptionalChainStart && this.tokens.tokenAtRelativeIndex(-1).type !== _types.TokenType._super) {
				const param = this.nameManager.claimFreeName("_");
				let arrowStartSnippet;
				if (chainStart > 0 && this.tokens.matches1AtIndex(chainStart - 1, _types.TokenType._delete) && this.isLastSubscriptInChain()) arrowStartSnippet = `${param} => delete ${param}`;
				else arrowStartSnippet = `${param} => ${param}`;
				if (this.tokens.tokens[chainStart].isAsyncOperation) arrowStartSnippet = `async ${arrowStartSnippet}`;
				if (this.tokens.matches2(_types.TokenType.questionDot, _types.TokenType.parenL) || this.tokens.matches2(_types.TokenType.questionDot, _types.TokenType.lessThan)) {
					if (this.justSkippedSuper()) this.tokens.appendCode(".bind(this)");
					this.tokens.replaceTokenTrimmingLeftWhitespace(`, 'optionalCall', ${arrowStartSnippet}`);
				} else if (this.tokens.matches2(_types.TokenType.questionDot, _types.TokenType.bracketL)) this.tokens.replaceTokenTrimmingLeftWhitespace(`, 'optionalAccess', ${arrowStartSnippet}`);
				else if (this.tokens.matches1(_types.TokenType.questionDot)) this.tokens.replaceTokenTrimmingLeftWhitespace(`, 'optionalAccess', ${arrowStartSnippet}.`);
				else if (this.tokens.matches1(_types.TokenType.dot)) this.tokens.replaceTokenTrimmingLeftWhitespace(`, 'access', ${arrowStartSnippet}.`);
				else if (this.tokens.matches1(_types.TokenType.bracketL)) this.tokens.replaceTokenTrimmingLeftWhitespace(`, 'access', ${arrowStartSnippet}[`);
				else if (this.tokens.matches1(_types.TokenType.parenL)) {
					if (this.justSkippedSuper()) this.tokens.appendCode(".bind(this)");
					this.tokens.replaceTokenTrimmingLeftWhitespace(`, 'call', ${arrowStartSnippet}(`);
				} else throw new Error("Unexpected subscript operator in optional chain.");
				return true;
			}
			return false;
		}
		isLastSubscriptInChain() {
			let depth = 0;
			for (let i = this.tokens.currentIndex() + 1;; i++) {
				if (i >= this.tokens.tokens.length) throw new Error("Reached the end of the code while finding the end of the access chain.");
				if (this.tokens.tokens[i].isOptionalChainStart) depth++;
				else if (this.tokens.tokens[i].isOptionalChainEnd) depth--;
				if (depth < 0) return true;
				if (depth === 0 && this.tokens.tokens[i].subscriptStartIndex != null) return false;
			}
		}
		justSkippedSuper() {
			let depth = 0;
			let index = this.tokens.currentIndex() - 1;
			while (true) {
				if (index < 0) throw new Error("Reached the start of the code while finding the start of the access chain.");
				if (this.tokens.tokens[index].isOptionalChainStart) depth--;
				else if (this.tokens.tokens[index].isOptionalChainEnd) depth++;
				if (depth < 0) return false;
				if (depth === 0 && this.tokens.tokens[index].subscriptStartIndex != null) return this.tokens.tokens[index - 1].type === _types.TokenType._super;
				index--;
			}
		}
	};
	exports.default = OptionalChainingNullishTransformer;
}));
var require_ReactDisplayNameTransformer = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	function _interopRequireDefault(obj) {
		return obj && obj.__esModule ? obj : { default: obj };
	}
	var _tokenizer = require_tokenizer();
	var _types = require_types$2();
	var _Transformer2 = _interopRequireDefault(require_Transformer());
	var ReactDisplayNameTransformer = class extends _Transformer2.default {
		constructor(rootTransformer, tokens, importProcessor, options) {
			super();
			this.rootTransformer = rootTransformer;
			this.tokens = tokens;
			this.importProcessor = importProcessor;
			this.options = options;
		}
		process() {
			const startIndex = this.tokens.currentIndex();
			if (this.tokens.identifierName() === "createReactClass") {
				const newName = this.importProcessor && this.importProcessor.getIdentifierReplacement("createReactClass");
				if (newName) this.tokens.replaceToken(`(0, ${newName})`);
				else this.tokens.copyToken();
				this.tryProcessCreateClassCall(startIndex);
				return true;
			}
			if (this.tokens.matches3(_types.TokenType.name, _types.TokenType.dot, _types.TokenType.name) && this.tokens.identifierName() === "React" && this.tokens.identifierNameAtIndex(this.tokens.currentIndex() + 2) === "createClass") {
				const newName = this.importProcessor ? this.importProcessor.getIdentifierReplacement("React") || "React" : "React";
				if (newName) {
					this.tokens.replaceToken(newName);
					this.tokens.copyToken();
					this.tokens.copyToken();
				} else {
					this.tokens.copyToken();
					this.tokens.copyToken();
					this.tokens.copyToken();
				}
				this.tryProcessCreateClassCall(startIndex);
				return true;
			}
			return false;
		}
		tryProcessCreateClassCall(startIndex) {
			const displayName = this.findDisplayName(startIndex);
			if (!displayName) return;
			if (this.classNeedsDisplayName()) {
				this.tokens.copyExpectedToken(_types.TokenType.parenL);
				this.tokens.copyExpectedToken(_types.TokenType.braceL);
				this.tokens.appendCode(`displayName: '${displayName}',`);
				this.rootTransformer.processBalancedCode();
				this.tokens.copyExpectedToken(_types.TokenType.braceR);
				this.tokens.copyExpectedToken(_types.TokenType.parenR);
			}
		}
		findDisplayName(startIndex) {
			if (startIndex < 2) return null;
			if (this.tokens.matches2AtIndex(startIndex - 2, _types.TokenType.name, _types.TokenType.eq)) return this.tokens.identifierNameAtIndex(startIndex - 2);
			if (startIndex >= 2 && this.tokens.tokens[startIndex - 2].identifierRole === _tokenizer.IdentifierRole.ObjectKey) return this.tokens.identifierNameAtIndex(startIndex - 2);
			if (this.tokens.matches2AtIndex(startIndex - 2, _types.TokenType._export, _types.TokenType._default)) return this.getDisplayNameFromFilename();
			return null;
		}
		getDisplayNameFromFilename() {
			const pathSegments = (this.options.filePath || "unknown").split("/");
			const filename = pathSegments[pathSegments.length - 1];
			const dotIndex = filename.lastIndexOf(".");
			const baseFilename = dotIndex === -1 ? filename : filename.slice(0, dotIndex);
			if (baseFilename === "index" && pathSegments[pathSegments.length - 2]) return pathSegments[pathSegments.length - 2];
			else return baseFilename;
		}
		classNeedsDisplayName() {
			let index = this.tokens.currentIndex();
			if (!this.tokens.matches2(_types.TokenType.parenL, _types.TokenType.braceL)) return false;
			const objectStartIndex = index + 1;
			const objectContextId = this.tokens.tokens[objectStartIndex].contextId;
			if (objectContextId == null) throw new Error("Expected non-null context ID on object open-brace.");
			for (; index < this.tokens.tokens.length; index++) {
				const token = this.tokens.tokens[index];
				if (token.type === _types.TokenType.braceR && token.contextId === objectContextId) {
					index++;
					break;
				}
				if (this.tokens.identifierNameAtIndex(index) === "displayName" && this.tokens.tokens[index].identifierRole === _tokenizer.IdentifierRole.ObjectKey && token.contextId === objectContextId) return false;
			}
			if (index === this.tokens.tokens.length) throw new Error("Unexpected end of input when processing React class.");
			return this.tokens.matches1AtIndex(index, _types.TokenType.parenR) || this.tokens.matches2AtIndex(index, _types.TokenType.comma, _types.TokenType.parenR);
		}
	};
	exports.default = ReactDisplayNameTransformer;
}));
var require_ReactHotLoaderTransformer = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	function _interopRequireDefault(obj) {
		return obj && obj.__esModule ? obj : { default: obj };
	}
	var _tokenizer = require_tokenizer();
	var _Transformer2 = _interopRequireDefault(require_Transformer());
	exports.default = class ReactHotLoaderTransformer extends _Transformer2.default {
		__init() {
			this.extractedDefaultExportName = null;
		}
		constructor(tokens, filePath) {
			super();
			this.tokens = tokens;
			this.filePath = filePath;
			ReactHotLoaderTransformer.prototype.__init.call(this);
		}
		setExtractedDefaultExportName(extractedDefaultExportName) {
			this.extractedDefaultExportName = extractedDefaultExportName;
		}
		getPrefixCode() {
			return `
      (function () {
        var enterModule = require('react-hot-loader').enterModule;
        enterModule && enterModule(module);
      })();`.replace(/\s+/g, " ").trim();
		}
		getSuffixCode() {
			const topLevelNames = new Set();
			for (const token of this.tokens.tokens) if (!token.isType && _tokenizer.isTopLevelDeclaration.call(void 0, token) && token.identifierRole !== _tokenizer.IdentifierRole.ImportDeclaration) topLevelNames.add(this.tokens.identifierNameForToken(token));
			const namesToRegister = Array.from(topLevelNames).map((name) => ({
				variableName: name,
				uniqueLocalName: name
			}));
			if (this.extractedDefaultExportName) namesToRegister.push({
				variableName: this.extractedDefaultExportName,
				uniqueLocalName: "default"
			});
			return `
;(function () {
  var reactHotLoader = require('react-hot-loader').default;
  var leaveModule = require('react-hot-loader').leaveModule;
  if (!reactHotLoader) {
    return;
  }
${namesToRegister.map(({ variableName, uniqueLocalName }) => `  reactHotLoader.register(${variableName}, "${uniqueLocalName}", ${JSON.stringify(this.filePath || "")});`).join("\n")}
  leaveModule(module);
})();`;
		}
		process() {
			return false;
		}
	};
}));
var require_isIdentifier = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	var _identifier = require_identifier();
	const RESERVED_WORDS = new Set([
		"break",
		"case",
		"catch",
		"class",
		"const",
		"continue",
		"debugger",
		"default",
		"delete",
		"do",
		"else",
		"export",
		"extends",
		"finally",
		"for",
		"function",
		"if",
		"import",
		"in",
		"instanceof",
		"new",
		"return",
		"super",
		"switch",
		"this",
		"throw",
		"try",
		"typeof",
		"var",
		"void",
		"while",
		"with",
		"yield",
		"enum",
		"implements",
		"interface",
		"let",
		"package",
		"private",
		"protected",
		"public",
		"static",
		"await",
		"false",
		"null",
		"true"
	]);
	function isIdentifier(name) {
		if (name.length === 0) return false;
		if (!_identifier.IS_IDENTIFIER_START[name.charCodeAt(0)]) return false;
		for (let i = 1; i < name.length; i++) if (!_identifier.IS_IDENTIFIER_CHAR[name.charCodeAt(i)]) return false;
		return !RESERVED_WORDS.has(name);
	}
	exports.default = isIdentifier;
}));
var require_TypeScriptTransformer = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	function _interopRequireDefault(obj) {
		return obj && obj.__esModule ? obj : { default: obj };
	}
	var _types = require_types$2();
	var _isIdentifier2 = _interopRequireDefault(require_isIdentifier());
	var _Transformer2 = _interopRequireDefault(require_Transformer());
	var TypeScriptTransformer = class extends _Transformer2.default {
		constructor(rootTransformer, tokens, isImportsTransformEnabled) {
			super();
			this.rootTransformer = rootTransformer;
			this.tokens = tokens;
			this.isImportsTransformEnabled = isImportsTransformEnabled;
		}
		process() {
			if (this.rootTransformer.processPossibleArrowParamEnd() || this.rootTransformer.processPossibleAsyncArrowWithTypeParams() || this.rootTransformer.processPossibleTypeRange()) return true;
			if (this.tokens.matches1(_types.TokenType._public) || this.tokens.matches1(_types.TokenType._protected) || this.tokens.matches1(_types.TokenType._private) || this.tokens.matches1(_types.TokenType._abstract) || this.tokens.matches1(_types.TokenType._readonly) || this.tokens.matches1(_types.TokenType._override) || this.tokens.matches1(_types.TokenType.nonNullAssertion)) {
				this.tokens.removeInitialToken();
				return true;
			}
			if (this.tokens.matches1(_types.TokenType._enum) || this.tokens.matches2(_types.TokenType._const, _types.TokenType._enum)) {
				this.processEnum();
				return true;
			}
			if (this.tokens.matches2(_types.TokenType._export, _types.TokenType._enum) || this.tokens.matches3(_types.TokenType._export, _types.TokenType._const, _types.TokenType._enum)) {
				this.processEnum(true);
				return true;
			}
			return false;
		}
		processEnum(isExport = false) {
			this.tokens.removeInitialToken();
			while (this.tokens.matches1(_types.TokenType._const) || this.tokens.matches1(_types.TokenType._enum)) this.tokens.removeToken();
			const enumName = this.tokens.identifierName();
			this.tokens.removeToken();
			if (isExport && !this.isImportsTransformEnabled) this.tokens.appendCode("export ");
			this.tokens.appendCode(`var ${enumName}; (function (${enumName})`);
			this.tokens.copyExpectedToken(_types.TokenType.braceL);
			this.processEnumBody(enumName);
			this.tokens.copyExpectedToken(_types.TokenType.braceR);
			if (isExport && this.isImportsTransformEnabled) this.tokens.appendCode(`)(${enumName} || (exports.${enumName} = ${enumName} = {}));`);
			else this.tokens.appendCode(`)(${enumName} || (${enumName} = {}));`);
		}
		processEnumBody(enumName) {
			let previousValueCode = null;
			while (true) {
				if (this.tokens.matches1(_types.TokenType.braceR)) break;
				const { nameStringCode, variableName } = this.extractEnumKeyInfo(this.tokens.currentToken());
				this.tokens.removeInitialToken();
				if (this.tokens.matches3(_types.TokenType.eq, _types.TokenType.string, _types.TokenType.comma) || this.tokens.matches3(_types.TokenType.eq, _types.TokenType.string, _types.TokenType.braceR)) this.processStringLiteralEnumMember(enumName, nameStringCode, variableName);
				else if (this.tokens.matches1(_types.TokenType.eq)) this.processExplicitValueEnumMember(enumName, nameStringCode, variableName);
				else this.processImplicitValueEnumMember(enumName, nameStringCode, variableName, previousValueCode);
				if (this.tokens.matches1(_types.TokenType.comma)) this.tokens.removeToken();
				if (variableName != null) previousValueCode = variableName;
				else previousValueCode = `${enumName}[${nameStringCode}]`;
			}
		}
		extractEnumKeyInfo(nameToken) {
			if (nameToken.type === _types.TokenType.name) {
				const name = this.tokens.identifierNameForToken(nameToken);
				return {
					nameStringCode: `"${name}"`,
					variableName: _isIdentifier2.default.call(void 0, name) ? name : null
				};
			} else if (nameToken.type === _types.TokenType.string) {
				const name = this.tokens.stringValueForToken(nameToken);
				return {
					nameStringCode: this.tokens.code.slice(nameToken.start, nameToken.end),
					variableName: _isIdentifier2.default.call(void 0, name) ? name : null
				};
			} else throw new Error("Expected name or string at beginning of enum element.");
		}
		processStringLiteralEnumMember(enumName, nameStringCode, variableName) {
			if (variableName != null) {
				this.tokens.appendCode(`const ${variableName}`);
				this.tokens.copyToken();
				this.tokens.copyToken();
				this.tokens.appendCode(`; ${enumName}[${nameStringCode}] = ${variableName};`);
			} else {
				this.tokens.appendCode(`${enumName}[${nameStringCode}]`);
				this.tokens.copyToken();
				this.tokens.copyToken();
				this.tokens.appendCode(";");
			}
		}
		processExplicitValueEnumMember(enumName, nameStringCode, variableName) {
			const rhsEndIndex = this.tokens.currentToken().rhsEndIndex;
			if (rhsEndIndex == null) throw new Error("Expected rhsEndIndex on enum assign.");
			if (variableName != null) {
				this.tokens.appendCode(`const ${variableName}`);
				this.tokens.copyToken();
				while (this.tokens.currentIndex() < rhsEndIndex) this.rootTransformer.processToken();
				this.tokens.appendCode(`; ${enumName}[${enumName}[${nameStringCode}] = ${variableName}] = ${nameStringCode};`);
			} else {
				this.tokens.appendCode(`${enumName}[${enumName}[${nameStringCode}]`);
				this.tokens.copyToken();
				while (this.tokens.currentIndex() < rhsEndIndex) this.rootTransformer.processToken();
				this.tokens.appendCode(`] = ${nameStringCode};`);
			}
		}
		processImplicitValueEnumMember(enumName, nameStringCode, variableName, previousValueCode) {
			let valueCode = previousValueCode != null ? `${previousValueCode} + 1` : "0";
			if (variableName != null) {
				this.tokens.appendCode(`const ${variableName} = ${valueCode}; `);
				valueCode = variableName;
			}
			this.tokens.appendCode(`${enumName}[${enumName}[${nameStringCode}] = ${valueCode}] = ${nameStringCode};`);
		}
	};
	exports.default = TypeScriptTransformer;
}));
var require_RootTransformer = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	function _interopRequireDefault(obj) {
		return obj && obj.__esModule ? obj : { default: obj };
	}
	var _keywords = require_keywords();
	var _types = require_types$2();
	var _getClassInfo2 = _interopRequireDefault(require_getClassInfo());
	var _CJSImportTransformer2 = _interopRequireDefault(require_CJSImportTransformer());
	var _ESMImportTransformer2 = _interopRequireDefault(require_ESMImportTransformer());
	var _FlowTransformer2 = _interopRequireDefault(require_FlowTransformer());
	var _JestHoistTransformer2 = _interopRequireDefault(require_JestHoistTransformer());
	var _JSXTransformer2 = _interopRequireDefault(require_JSXTransformer());
	var _NumericSeparatorTransformer2 = _interopRequireDefault(require_NumericSeparatorTransformer());
	var _OptionalCatchBindingTransformer2 = _interopRequireDefault(require_OptionalCatchBindingTransformer());
	var _OptionalChainingNullishTransformer2 = _interopRequireDefault(require_OptionalChainingNullishTransformer());
	var _ReactDisplayNameTransformer2 = _interopRequireDefault(require_ReactDisplayNameTransformer());
	var _ReactHotLoaderTransformer2 = _interopRequireDefault(require_ReactHotLoaderTransformer());
	var _TypeScriptTransformer2 = _interopRequireDefault(require_TypeScriptTransformer());
	exports.default = class RootTransformer {
		__init() {
			this.transformers = [];
		}
		__init2() {
			this.generatedVariables = [];
		}
		constructor(sucraseContext, transforms, enableLegacyBabel5ModuleInterop, options) {
			RootTransformer.prototype.__init.call(this);
			RootTransformer.prototype.__init2.call(this);
			this.nameManager = sucraseContext.nameManager;
			this.helperManager = sucraseContext.helperManager;
			const { tokenProcessor, importProcessor } = sucraseContext;
			this.tokens = tokenProcessor;
			this.isImportsTransformEnabled = transforms.includes("imports");
			this.isReactHotLoaderTransformEnabled = transforms.includes("react-hot-loader");
			this.disableESTransforms = Boolean(options.disableESTransforms);
			if (!options.disableESTransforms) {
				this.transformers.push(new _OptionalChainingNullishTransformer2.default(tokenProcessor, this.nameManager));
				this.transformers.push(new _NumericSeparatorTransformer2.default(tokenProcessor));
				this.transformers.push(new _OptionalCatchBindingTransformer2.default(tokenProcessor, this.nameManager));
			}
			if (transforms.includes("jsx")) {
				if (options.jsxRuntime !== "preserve") this.transformers.push(new _JSXTransformer2.default(this, tokenProcessor, importProcessor, this.nameManager, options));
				this.transformers.push(new _ReactDisplayNameTransformer2.default(this, tokenProcessor, importProcessor, options));
			}
			let reactHotLoaderTransformer = null;
			if (transforms.includes("react-hot-loader")) {
				if (!options.filePath) throw new Error("filePath is required when using the react-hot-loader transform.");
				reactHotLoaderTransformer = new _ReactHotLoaderTransformer2.default(tokenProcessor, options.filePath);
				this.transformers.push(reactHotLoaderTransformer);
			}
			if (transforms.includes("imports")) {
				if (importProcessor === null) throw new Error("Expected non-null importProcessor with imports transform enabled.");
				this.transformers.push(new _CJSImportTransformer2.default(this, tokenProcessor, importProcessor, this.nameManager, this.helperManager, reactHotLoaderTransformer, enableLegacyBabel5ModuleInterop, Boolean(options.enableLegacyTypeScriptModuleInterop), transforms.includes("typescript"), transforms.includes("flow"), Boolean(options.preserveDynamicImport), Boolean(options.keepUnusedImports)));
			} else this.transformers.push(new _ESMImportTransformer2.default(tokenProcessor, this.nameManager, this.helperManager, reactHotLoaderTransformer, transforms.includes("typescript"), transforms.includes("flow"), Boolean(options.keepUnusedImports), options));
			if (transforms.includes("flow")) this.transformers.push(new _FlowTransformer2.default(this, tokenProcessor, transforms.includes("imports")));
			if (transforms.includes("typescript")) this.transformers.push(new _TypeScriptTransformer2.default(this, tokenProcessor, transforms.includes("imports")));
			if (transforms.includes("jest")) this.transformers.push(new _JestHoistTransformer2.default(this, tokenProcessor, this.nameManager, importProcessor));
		}
		transform() {
			this.tokens.reset();
			this.processBalancedCode();
			let prefix = this.isImportsTransformEnabled ? "\"use strict\";" : "";
			for (const transformer of this.transformers) prefix += transformer.getPrefixCode();
			prefix += this.helperManager.emitHelpers();
			prefix += this.generatedVariables.map((v) => ` var ${v};`).join("");
			for (const transformer of this.transformers) prefix += transformer.getHoistedCode();
			let suffix = "";
			for (const transformer of this.transformers) suffix += transformer.getSuffixCode();
			const result = this.tokens.finish();
			let { code } = result;
			if (code.startsWith("#!")) {
				let newlineIndex = code.indexOf("\n");
				if (newlineIndex === -1) {
					newlineIndex = code.length;
					code += "\n";
				}
				return {
					code: code.slice(0, newlineIndex + 1) + prefix + code.slice(newlineIndex + 1) + suffix,
					mappings: this.shiftMappings(result.mappings, prefix.length)
				};
			} else return {
				code: prefix + code + suffix,
				mappings: this.shiftMappings(result.mappings, prefix.length)
			};
		}
		processBalancedCode() {
			let braceDepth = 0;
			let parenDepth = 0;
			while (!this.tokens.isAtEnd()) {
				if (this.tokens.matches1(_types.TokenType.braceL) || this.tokens.matches1(_types.TokenType.dollarBraceL)) braceDepth++;
				else if (this.tokens.matches1(_types.TokenType.braceR)) {
					if (braceDepth === 0) return;
					braceDepth--;
				}
				if (this.tokens.matches1(_types.TokenType.parenL)) parenDepth++;
				else if (this.tokens.matches1(_types.TokenType.parenR)) {
					if (parenDepth === 0) return;
					parenDepth--;
				}
				this.processToken();
			}
		}
		processToken() {
			if (this.tokens.matches1(_types.TokenType._class)) {
				this.processClass();
				return;
			}
			for (const transformer of this.transformers) if (transformer.process()) return;
			this.tokens.copyToken();
		}
		processNamedClass() {
			if (!this.tokens.matches2(_types.TokenType._class, _types.TokenType.name)) throw new Error("Expected identifier for exported class name.");
			const name = this.tokens.identifierNameAtIndex(this.tokens.currentIndex() + 1);
			this.processClass();
			return name;
		}
		processClass() {
			const classInfo = _getClassInfo2.default.call(void 0, this, this.tokens, this.nameManager, this.disableESTransforms);
			const needsCommaExpression = (classInfo.headerInfo.isExpression || !classInfo.headerInfo.className) && classInfo.staticInitializerNames.length + classInfo.instanceInitializerNames.length > 0;
			let className = classInfo.headerInfo.className;
			if (needsCommaExpression) {
				className = this.nameManager.claimFreeName("_class");
				this.generatedVariables.push(className);
				this.tokens.appendCode(` (${className} =`);
			}
			const contextId = this.tokens.currentToken().contextId;
			if (contextId == null) throw new Error("Expected class to have a context ID.");
			this.tokens.copyExpectedToken(_types.TokenType._class);
			while (!this.tokens.matchesContextIdAndLabel(_types.TokenType.braceL, contextId)) this.processToken();
			this.processClassBody(classInfo, className);
			const staticInitializerStatements = classInfo.staticInitializerNames.map((name) => `${className}.${name}()`);
			if (needsCommaExpression) this.tokens.appendCode(`, ${staticInitializerStatements.map((s) => `${s}, `).join("")}${className})`);
			else if (classInfo.staticInitializerNames.length > 0) this.tokens.appendCode(` ${staticInitializerStatements.map((s) => `${s};`).join(" ")}`);
		}
		processClassBody(classInfo, className) {
			const { headerInfo, constructorInsertPos, constructorInitializerStatements, fields, instanceInitializerNames, rangesToRemove } = classInfo;
			let fieldIndex = 0;
			let rangeToRemoveIndex = 0;
			const classContextId = this.tokens.currentToken().contextId;
			if (classContextId == null) throw new Error("Expected non-null context ID on class.");
			this.tokens.copyExpectedToken(_types.TokenType.braceL);
			if (this.isReactHotLoaderTransformEnabled) this.tokens.appendCode("__reactstandin__regenerateByEval(key, code) {this[key] = eval(code);}");
			const needsConstructorInit = constructorInitializerStatements.length + instanceInitializerNames.length > 0;
			if (constructorInsertPos === null && needsConstructorInit) {
				const constructorInitializersCode = this.makeConstructorInitCode(constructorInitializerStatements, instanceInitializerNames, className);
				if (headerInfo.hasSuperclass) {
					const argsName = this.nameManager.claimFreeName("args");
					this.tokens.appendCode(`constructor(...${argsName}) { super(...${argsName}); ${constructorInitializersCode}; }`);
				} else this.tokens.appendCode(`constructor() { ${constructorInitializersCode}; }`);
			}
			while (!this.tokens.matchesContextIdAndLabel(_types.TokenType.braceR, classContextId)) if (fieldIndex < fields.length && this.tokens.currentIndex() === fields[fieldIndex].start) {
				let needsCloseBrace = false;
				if (this.tokens.matches1(_types.TokenType.bracketL)) this.tokens.copyTokenWithPrefix(`${fields[fieldIndex].initializerName}() {this`);
				else if (this.tokens.matches1(_types.TokenType.string) || this.tokens.matches1(_types.TokenType.num)) {
					this.tokens.copyTokenWithPrefix(`${fields[fieldIndex].initializerName}() {this[`);
					needsCloseBrace = true;
				} else this.tokens.copyTokenWithPrefix(`${fields[fieldIndex].initializerName}() {this.`);
				while (this.tokens.currentIndex() < fields[fieldIndex].end) {
					if (needsCloseBrace && this.tokens.currentIndex() === fields[fieldIndex].equalsIndex) this.tokens.appendCode("]");
					this.processToken();
				}
				this.tokens.appendCode("}");
				fieldIndex++;
			} else if (rangeToRemoveIndex < rangesToRemove.length && this.tokens.currentIndex() >= rangesToRemove[rangeToRemoveIndex].start) {
				if (this.tokens.currentIndex() < rangesToRemove[rangeToRemoveIndex].end) this.tokens.removeInitialToken();
				while (this.tokens.currentIndex() < rangesToRemove[rangeToRemoveIndex].end) this.tokens.removeToken();
				rangeToRemoveIndex++;
			} else if (this.tokens.currentIndex() === constructorInsertPos) {
				this.tokens.copyToken();
				if (needsConstructorInit) this.tokens.appendCode(`;${this.makeConstructorInitCode(constructorInitializerStatements, instanceInitializerNames, className)};`);
				this.processToken();
			} else this.processToken();
			this.tokens.copyExpectedToken(_types.TokenType.braceR);
		}
		makeConstructorInitCode(constructorInitializerStatements, instanceInitializerNames, className) {
			return [...constructorInitializerStatements, ...instanceInitializerNames.map((name) => `${className}.prototype.${name}.call(this)`)].join(";");
		}
		processPossibleArrowParamEnd() {
			if (this.tokens.matches2(_types.TokenType.parenR, _types.TokenType.colon) && this.tokens.tokenAtRelativeIndex(1).isType) {
				let nextNonTypeIndex = this.tokens.currentIndex() + 1;
				while (this.tokens.tokens[nextNonTypeIndex].isType) nextNonTypeIndex++;
				if (this.tokens.matches1AtIndex(nextNonTypeIndex, _types.TokenType.arrow)) {
					this.tokens.removeInitialToken();
					while (this.tokens.currentIndex() < nextNonTypeIndex) this.tokens.removeToken();
					this.tokens.replaceTokenTrimmingLeftWhitespace(") =>");
					return true;
				}
			}
			return false;
		}
		processPossibleAsyncArrowWithTypeParams() {
			if (!this.tokens.matchesContextual(_keywords.ContextualKeyword._async) && !this.tokens.matches1(_types.TokenType._async)) return false;
			const nextToken = this.tokens.tokenAtRelativeIndex(1);
			if (nextToken.type !== _types.TokenType.lessThan || !nextToken.isType) return false;
			let nextNonTypeIndex = this.tokens.currentIndex() + 1;
			while (this.tokens.tokens[nextNonTypeIndex].isType) nextNonTypeIndex++;
			if (this.tokens.matches1AtIndex(nextNonTypeIndex, _types.TokenType.parenL)) {
				this.tokens.replaceToken("async (");
				this.tokens.removeInitialToken();
				while (this.tokens.currentIndex() < nextNonTypeIndex) this.tokens.removeToken();
				this.tokens.removeToken();
				this.processBalancedCode();
				this.processToken();
				return true;
			}
			return false;
		}
		processPossibleTypeRange() {
			if (this.tokens.currentToken().isType) {
				this.tokens.removeInitialToken();
				while (this.tokens.currentToken().isType) this.tokens.removeToken();
				return true;
			}
			return false;
		}
		shiftMappings(mappings, prefixLength) {
			for (let i = 0; i < mappings.length; i++) {
				const mapping = mappings[i];
				if (mapping !== void 0) mappings[i] = mapping + prefixLength;
			}
			return mappings;
		}
	};
}));
var require_build = __commonJSMin(((exports) => {
	exports.__esModule = true;
	exports.LinesAndColumns = void 0;
	var LF = "\n";
	var CR = "\r";
	var LinesAndColumns = function() {
		function LinesAndColumns(string) {
			this.string = string;
			var offsets = [0];
			for (var offset = 0; offset < string.length;) switch (string[offset]) {
				case LF:
					offset += LF.length;
					offsets.push(offset);
					break;
				case CR:
					offset += CR.length;
					if (string[offset] === LF) offset += LF.length;
					offsets.push(offset);
					break;
				default: offset++;
			}
			this.offsets = offsets;
		}
		LinesAndColumns.prototype.locationForIndex = function(index) {
			if (index < 0 || index > this.string.length) return null;
			var line = 0;
			var offsets = this.offsets;
			while (offsets[line + 1] <= index) line++;
			var column = index - offsets[line];
			return {
				line,
				column
			};
		};
		LinesAndColumns.prototype.indexForLocation = function(location) {
			var line = location.line, column = location.column;
			if (line < 0 || line >= this.offsets.length) return null;
			if (column < 0 || column > this.lengthOfLine(line)) return null;
			return this.offsets[line] + column;
		};
		LinesAndColumns.prototype.lengthOfLine = function(line) {
			var offset = this.offsets[line];
			return (line === this.offsets.length - 1 ? this.string.length : this.offsets[line + 1]) - offset;
		};
		return LinesAndColumns;
	}();
	exports.LinesAndColumns = LinesAndColumns;
	exports["default"] = LinesAndColumns;
}));
var require_formatTokens = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	function _interopRequireDefault(obj) {
		return obj && obj.__esModule ? obj : { default: obj };
	}
	var _linesandcolumns2 = _interopRequireDefault(require_build());
	var _types = require_types$2();
	function formatTokens(code, tokens) {
		if (tokens.length === 0) return "";
		const tokenKeys = Object.keys(tokens[0]).filter((k) => k !== "type" && k !== "value" && k !== "start" && k !== "end" && k !== "loc");
		const typeKeys = Object.keys(tokens[0].type).filter((k) => k !== "label" && k !== "keyword");
		const headings = [
			"Location",
			"Label",
			"Raw",
			...tokenKeys,
			...typeKeys
		];
		const lines = new _linesandcolumns2.default(code);
		const rows = [headings, ...tokens.map(getTokenComponents)];
		const padding = headings.map(() => 0);
		for (const components of rows) for (let i = 0; i < components.length; i++) padding[i] = Math.max(padding[i], components[i].length);
		return rows.map((components) => components.map((component, i) => component.padEnd(padding[i])).join(" ")).join("\n");
		function getTokenComponents(token) {
			const raw = code.slice(token.start, token.end);
			return [
				formatRange(token.start, token.end),
				_types.formatTokenType.call(void 0, token.type),
				truncate(String(raw), 14),
				...tokenKeys.map((key) => formatValue(token[key], key)),
				...typeKeys.map((key) => formatValue(token.type[key], key))
			];
		}
		function formatValue(value, key) {
			if (value === true) return key;
			else if (value === false || value === null) return "";
			else return String(value);
		}
		function formatRange(start, end) {
			return `${formatPos(start)}-${formatPos(end)}`;
		}
		function formatPos(pos) {
			const location = lines.locationForIndex(pos);
			if (!location) return "Unknown";
			else return `${location.line + 1}:${location.column + 1}`;
		}
	}
	exports.default = formatTokens;
	function truncate(s, length) {
		if (s.length > length) return `${s.slice(0, length - 3)}...`;
		else return s;
	}
}));
var require_getTSImportedNames = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	function _interopRequireDefault(obj) {
		return obj && obj.__esModule ? obj : { default: obj };
	}
	var _types = require_types$2();
	var _getImportExportSpecifierInfo2 = _interopRequireDefault(require_getImportExportSpecifierInfo());
	function getTSImportedNames(tokens) {
		const importedNames = new Set();
		for (let i = 0; i < tokens.tokens.length; i++) if (tokens.matches1AtIndex(i, _types.TokenType._import) && !tokens.matches3AtIndex(i, _types.TokenType._import, _types.TokenType.name, _types.TokenType.eq)) collectNamesForImport(tokens, i, importedNames);
		return importedNames;
	}
	exports.default = getTSImportedNames;
	function collectNamesForImport(tokens, index, importedNames) {
		index++;
		if (tokens.matches1AtIndex(index, _types.TokenType.parenL)) return;
		if (tokens.matches1AtIndex(index, _types.TokenType.name)) {
			importedNames.add(tokens.identifierNameAtIndex(index));
			index++;
			if (tokens.matches1AtIndex(index, _types.TokenType.comma)) index++;
		}
		if (tokens.matches1AtIndex(index, _types.TokenType.star)) {
			index += 2;
			importedNames.add(tokens.identifierNameAtIndex(index));
			index++;
		}
		if (tokens.matches1AtIndex(index, _types.TokenType.braceL)) {
			index++;
			collectNamesForNamedImport(tokens, index, importedNames);
		}
	}
	function collectNamesForNamedImport(tokens, index, importedNames) {
		while (true) {
			if (tokens.matches1AtIndex(index, _types.TokenType.braceR)) return;
			const specifierInfo = _getImportExportSpecifierInfo2.default.call(void 0, tokens, index);
			index = specifierInfo.endIndex;
			if (!specifierInfo.isType) importedNames.add(specifierInfo.rightName);
			if (tokens.matches2AtIndex(index, _types.TokenType.comma, _types.TokenType.braceR)) return;
			else if (tokens.matches1AtIndex(index, _types.TokenType.braceR)) return;
			else if (tokens.matches1AtIndex(index, _types.TokenType.comma)) index++;
			else throw new Error(`Unexpected token: ${JSON.stringify(tokens.tokens[index])}`);
		}
	}
}));
var import_dist = __commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	function _interopRequireDefault(obj) {
		return obj && obj.__esModule ? obj : { default: obj };
	}
	var _CJSImportProcessor2 = _interopRequireDefault(require_CJSImportProcessor());
	var _computeSourceMap2 = _interopRequireDefault(require_computeSourceMap());
	var _HelperManager = require_HelperManager();
	var _identifyShadowedGlobals2 = _interopRequireDefault(require_identifyShadowedGlobals());
	var _NameManager2 = _interopRequireDefault(require_NameManager());
	var _Options = require_Options();
	var _parser = require_parser();
	var _TokenProcessor2 = _interopRequireDefault(require_TokenProcessor());
	var _RootTransformer2 = _interopRequireDefault(require_RootTransformer());
	_interopRequireDefault(require_formatTokens());
	var _getTSImportedNames2 = _interopRequireDefault(require_getTSImportedNames());
	function transform(code, options) {
		_Options.validateOptions.call(void 0, options);
		try {
			const sucraseContext = getSucraseContext(code, options);
			const transformerResult = new _RootTransformer2.default(sucraseContext, options.transforms, Boolean(options.enableLegacyBabel5ModuleInterop), options).transform();
			let result = { code: transformerResult.code };
			if (options.sourceMapOptions) {
				if (!options.filePath) throw new Error("filePath must be specified when generating a source map.");
				result = {
					...result,
					sourceMap: _computeSourceMap2.default.call(void 0, transformerResult, options.filePath, options.sourceMapOptions, code, sucraseContext.tokenProcessor.tokens)
				};
			}
			return result;
		} catch (e) {
			if (options.filePath) e.message = `Error transforming ${options.filePath}: ${e.message}`;
			throw e;
		}
	}
	exports.transform = transform;
	function getSucraseContext(code, options) {
		const isJSXEnabled = options.transforms.includes("jsx");
		const isTypeScriptEnabled = options.transforms.includes("typescript");
		const isFlowEnabled = options.transforms.includes("flow");
		const disableESTransforms = options.disableESTransforms === true;
		const file = _parser.parse.call(void 0, code, isJSXEnabled, isTypeScriptEnabled, isFlowEnabled);
		const tokens = file.tokens;
		const scopes = file.scopes;
		const nameManager = new _NameManager2.default(code, tokens);
		const helperManager = new _HelperManager.HelperManager(nameManager);
		const tokenProcessor = new _TokenProcessor2.default(code, tokens, isFlowEnabled, disableESTransforms, helperManager);
		const enableLegacyTypeScriptModuleInterop = Boolean(options.enableLegacyTypeScriptModuleInterop);
		let importProcessor = null;
		if (options.transforms.includes("imports")) {
			importProcessor = new _CJSImportProcessor2.default(nameManager, tokenProcessor, enableLegacyTypeScriptModuleInterop, options, options.transforms.includes("typescript"), Boolean(options.keepUnusedImports), helperManager);
			importProcessor.preprocessTokens();
			_identifyShadowedGlobals2.default.call(void 0, tokenProcessor, scopes, importProcessor.getGlobalNames());
			if (options.transforms.includes("typescript") && !options.keepUnusedImports) importProcessor.pruneTypeOnlyImports();
		} else if (options.transforms.includes("typescript") && !options.keepUnusedImports) _identifyShadowedGlobals2.default.call(void 0, tokenProcessor, scopes, _getTSImportedNames2.default.call(void 0, tokenProcessor));
		return {
			tokenProcessor,
			scopes,
			nameManager,
			importProcessor,
			helperManager
		};
	}
}))();
new RegExp(`(?:${/\bfrom|\bimport|(?:\b(?:import|require\w*|resolve|importActual)|[mM]ock)\s*(?:<[^()]*>)?\(/.source})\\s*(['"\`])([^'"\`\\n]+)\\1`, "g");
const TYPESCRIPT = /\.[cm]?ts$/;
function spellings(path) {
	return [
		path,
		path.replace(/js$/, "ts"),
		...[
			".ts",
			".mts",
			".js",
			".mjs",
			".cjs",
			".json",
			"/index.ts",
			"/index.js"
		].map((ending) => path + ending)
	];
}
function isFile(path) {
	return existsSync(path) && statSync(path).isFile();
}
const resolve = (specifier, context, next) => {
	if (!specifier.startsWith(".") || !context.parentURL?.startsWith("file:")) return next(specifier, context);
	const file = spellings(fileURLToPath(new URL(specifier, context.parentURL))).find(isFile);
	return next(file ? pathToFileURL(file).href : specifier, context);
};
const load = (url, context, next) => {
	if (!url.startsWith("file:") || !TYPESCRIPT.test(url)) return next(url, context);
	const filePath = fileURLToPath(url);
	const commonjs = url.endsWith(".cts");
	const { code } = import_dist.transform(readFileSync(filePath, "utf8"), {
		transforms: commonjs ? ["typescript", "imports"] : ["typescript"],
		disableESTransforms: true,
		filePath
	});
	return {
		format: commonjs ? "commonjs" : "module",
		source: code,
		shortCircuit: true
	};
};
export { load, resolve };
