// Generated from kit/src by `npm run bundle`. Do not edit.
const MARK = "[REDACTED]";
const SECRET_WORD = /(?:(?:api|access|private|secret|signing)[ _-]?keys?|secrets?|token|pass(?:w(?:or)?d|wort|phrase)s?|_pwd|credentials?|密[碼码])$/i;
const SECRET_VARIABLE = /_(?:KEY|AUTH)$/;
const KEY_BLOCK = /-----BEGIN [A-Z ]{0,30}(?:PRIVATE|SECRET) KEY[A-Z ]{0,10}-----[^"]*?(?:-----END [A-Z ]{1,50}-----|(?=")|$)/g;
const KEY_LINE = /[A-Za-z0-9+/=]{40,}|[A-Za-z0-9+/=]{1,39}(?=(?:\s|\\[rn]){1,8}-----END)/g;
const TOKENS = new RegExp([
	/\b(?:sk|pk|rk|ak)[-_](?=[\w-]{0,60}\d)(?=[\w-]{0,100}[A-Za-z\d]{16})[\w-]{20,}/,
	/\b(?:gh[pousr]_\w{30,}|github_pat_\w{22,}|glpat-[\w-]{20,}|npm_[A-Za-z0-9]{36}|dop_v1_\w{64})/,
	/\b(?:xox[abprs]-[\w-]{10,}|(?:AKIA|ASIA)[A-Z0-9]{16}|AIza[\w-]{35})/,
	/(?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]{8,}/
].map((pattern) => pattern.source).join("|"), "g");
const LABELLED = [
	/(\bBearer )(?=[\w.~+/-]{0,60}[\d=])[\w.~+/=-]{16,}/g,
	/(\bBasic )(?=[A-Za-z+/]{0,60}[\d=])[A-Za-z\d+/=]{16,}/g,
	/((?:api[_-]?key|secret|passw(?:or)?d|passphrase)" ?: ?")(?![[【])(?:[^"\\\n]|\\.){1,500}/gi,
	/(:\/\/[^\s:/@]{1,100}:)[^\s@/]{3,200}(?=@)/g,
	/((?:api[_-]?key|access[_-]?key|secret|token|passw(?:or)?d|credentials?)\\?["']?\s{0,3}[=:]\s{0,3}\\?["']?)[^\s"'\\,;&]{8,}/gi,
	/([A-Z\d]_(?:KEY|AUTH)=["']?)[^\s"'\\]{8,}/g
];
let ownSecrets;
let hideKnown;
function isSecretName(name) {
	return SECRET_WORD.test(name) || SECRET_VARIABLE.test(name);
}
function whileHiding(hide, work) {
	const outer = hideKnown;
	hideKnown = hide;
	try {
		return work();
	} finally {
		hideKnown = outer;
	}
}
function redact(text) {
	return hideKnown ? hideKnown(text, redactByShape) : redactByShape(text);
}
function redactByShape(text) {
	ownSecrets ??= Object.entries(process.env).flatMap(([name, value]) => value && value.length >= 8 && isSecretName(name.toUpperCase()) ? [value] : []);
	let clean = text.replace(KEY_BLOCK, (block) => block.replace(KEY_LINE, MARK)).replace(TOKENS, MARK);
	for (const secret of ownSecrets) clean = clean.replaceAll(secret, MARK);
	for (const pattern of LABELLED) clean = clean.replace(pattern, `$1${MARK}`);
	return clean;
}
Object.defineProperty(exports, "MARK", {
	enumerable: true,
	get: function() {
		return MARK;
	}
});
Object.defineProperty(exports, "isSecretName", {
	enumerable: true,
	get: function() {
		return isSecretName;
	}
});
Object.defineProperty(exports, "redact", {
	enumerable: true,
	get: function() {
		return redact;
	}
});
Object.defineProperty(exports, "whileHiding", {
	enumerable: true,
	get: function() {
		return whileHiding;
	}
});
