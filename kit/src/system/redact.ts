// Each rule hides one secret and no more, so that no data can hide the rest of what a person is asked to sign.
export const MARK = '[REDACTED]';

const SECRET_WORD =
  /(?:(?:api|access|private|secret|signing)[ _-]?keys?|secrets?|token|pass(?:w(?:or)?d|wort|phrase)s?|_pwd|credentials?|密[碼码])$/i;
/** In data, `issue_key` is no secret. As the name of a variable, `STRIPE_KEY` is. */
const SECRET_VARIABLE = /_(?:KEY|AUTH)$/;

/** It ends at a quote, so that it never reaches from one field of JSON into the next. */
const KEY_BLOCK =
  /-----BEGIN [A-Z ]{0,30}(?:PRIVATE|SECRET) KEY[A-Z ]{0,10}-----[^"]*?(?:-----END [A-Z ]{1,50}-----|(?=")|$)/g;
/** A full line of a key's Base64, or the short one that ends it. */
const KEY_LINE = /[A-Za-z0-9+/=]{40,}|[A-Za-z0-9+/=]{1,39}(?=(?:\s|\\[rn]){1,8}-----END)/g;

/** Secrets that are known by their own shape. There is no rule for long strings, so digests and paths survive. */
const TOKENS = new RegExp(
  [
    /\b(?:sk|pk|rk|ak)[-_](?=[\w-]{0,60}\d)(?=[\w-]{0,100}[A-Za-z\d]{16})[\w-]{20,}/,
    /\b(?:gh[pousr]_\w{30,}|github_pat_\w{22,}|glpat-[\w-]{20,}|npm_[A-Za-z0-9]{36}|dop_v1_\w{64})/,
    /\b(?:xox[abprs]-[\w-]{10,}|(?:AKIA|ASIA)[A-Z0-9]{16}|AIza[\w-]{35})/,
    /(?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]{8,}/,
  ]
    .map((pattern) => pattern.source)
    .join('|'),
  'g',
);

/** Secrets that are known by what stands before them, which is the first group. */
const LABELLED = [
  /(\bBearer )(?=[\w.~+/-]{0,60}[\d=])[\w.~+/=-]{16,}/g,
  /(\bBasic )(?=[A-Za-z+/]{0,60}[\d=])[A-Za-z\d+/=]{16,}/g,
  // A field of JSON that a tool has printed. What starts with a bracket is a gap, or is hidden already.
  /((?:api[_-]?key|secret|passw(?:or)?d|passphrase)" ?: ?")(?![[【])(?:[^"\\\n]|\\.){1,500}/gi,
  /(:\/\/[^\s:/@]{1,100}:)[^\s@/]{3,200}(?=@)/g,
  /((?:api[_-]?key|access[_-]?key|secret|token|passw(?:or)?d|credentials?)\\?["']?\s{0,3}[=:]\s{0,3}\\?["']?)[^\s"'\\,;&]{8,}/gi,
  /([A-Z\d]_(?:KEY|AUTH)=["']?)[^\s"'\\]{8,}/g,
];

let ownSecrets: string[] | undefined;
let hideKnown: Hide | undefined;

/** Redacts with what is known of one run. `byShape` applies the rules that need no such knowledge. */
export type Hide = (text: string, byShape: (text: string) => string) => string;

export function isSecretName(name: string): boolean {
  return SECRET_WORD.test(name) || SECRET_VARIABLE.test(name);
}

/** While `work` runs, which must be synchronous, `redact` also hides the secrets that `hide` knows. */
export function whileHiding<T>(hide: Hide | undefined, work: () => T): T {
  const outer = hideKnown;
  hideKnown = hide;
  try {
    return work();
  } finally {
    hideKnown = outer;
  }
}

/** For text that is logged or shown. Data that passes between steps is never redacted. */
export function redact(text: string): string {
  return hideKnown ? hideKnown(text, redactByShape) : redactByShape(text);
}

function redactByShape(text: string): string {
  ownSecrets ??= Object.entries(process.env).flatMap(([name, value]) =>
    value && value.length >= 8 && isSecretName(name.toUpperCase()) ? [value] : [],
  );
  let clean = text.replace(KEY_BLOCK, (block) => block.replace(KEY_LINE, MARK)).replace(TOKENS, MARK);
  for (const secret of ownSecrets) clean = clean.replaceAll(secret, MARK);
  for (const pattern of LABELLED) clean = clean.replace(pattern, `$1${MARK}`);
  return clean;
}
