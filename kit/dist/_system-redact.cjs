// Generated from kit/src by `npm run bundle`. Do not edit.
const MARK = "[REDACTED]";
const SECRET_NAME = /(api[_-]?key|access[_-]?key|private[_-]?key|secret|token|passw(or)?d|credentials?|_key|_auth)$/i;
const TOKENS = new RegExp([
	/-----BEGIN [A-Z ]{0,30}(?:PRIVATE|SECRET) KEY[A-Z ]{0,10}-----[\s\S]*?(?:-----END [A-Z ]{1,50}-----|$)/,
	/<private>[\s\S]*?(?:<\/private>|$)/,
	/\b(?:sk|pk|rk|ak)[-_](?=[\w-]{0,60}\d)[\w-]{20,}/,
	/\b(?:gh[pousr]_\w{30,}|github_pat_\w{22,}|glpat-[\w-]{20,}|npm_[A-Za-z0-9]{36}|dop_v1_\w{64})/,
	/\b(?:xox[abprs]-[\w-]{10,}|(?:AKIA|ASIA)[A-Z0-9]{16}|AIza[\w-]{35})/,
	/(?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]{8,}/
].map((pattern) => pattern.source).join("|"), "g");
const LABELLED = [
	/(\b(?:Bearer|Basic) )(?=[\w.~+/-]{0,60}[\d=])[\w.~+/=-]{16,}/g,
	/(:\/\/[^\s:/@]{1,100}:)[^\s@/]{3,200}(?=@)/g,
	/((?:api[_-]?key|access[_-]?key|secret|token|passw(?:or)?d|credentials?)\\?["']?\s{0,3}[=:]\s{0,3}\\?["']?)[^\s"'\\,;&]{8,}/gi,
	/([A-Z\d]_(?:KEY|AUTH)=["']?)[^\s"'\\]{8,}/g
];
let ownSecrets;
let hideKnown;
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
	ownSecrets ??= Object.entries(process.env).flatMap(([name, value]) => value && value.length >= 8 && SECRET_NAME.test(name) ? [value] : []);
	let clean = (hideKnown?.(text) ?? text).replace(TOKENS, MARK);
	for (const secret of ownSecrets) clean = clean.replaceAll(secret, MARK);
	for (const pattern of LABELLED) clean = clean.replace(pattern, `$1${MARK}`);
	return clean;
}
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
