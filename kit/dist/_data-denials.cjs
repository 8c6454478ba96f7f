// Generated from kit/src by `npm run bundle`. Do not edit.
const words = (list) => String.raw`(?<![\p{L}'-])(?:${list.trim().split(/,\s+/).join("|")})(?![\p{L}])`;
const DENIALS = String.raw`not, no(?![.:#]? ?[#:]? ?[\w/-]*\d), never, none, nor, neither, nothing, nobody, cannot, without,
  \p{L}+n't, unable, den(?:y|ies|ied), refus(?:e|es|ed), fail(?:s|ed)? to, nicht, kein\p{L}{0,2}, nie, niemals, ohne, weder,
  ne, pas, aucune?, jamais, sans, ni, nunca, ningun[oa]?, ningún, sin, não, nenhuma?, sem, nem, non, nessun[oa]?, senza, niet,
  geen, nooit, zonder`;
const EXCEPTIONS = `unless, except, excepting, exclud(?:e|es|ed|ing), with the exception, but not, other than, apart from,
  aside from, save (?:for|where|as|that|when), provided that, providing that,
  subject to, on condition, as long as, only, if, until, außer, ausgenommen, sofern, falls, wenn, nur, es sei denn,
  vorbehaltlich, mit Ausnahme, sauf, à l'exception, hormis, à moins, sous réserve, à condition, seulement, si, salvo, excepto, a menos que, siempre que, exceto,
  desde que, tranne, eccetto, a meno che, purché, tenzij, behalve, mits, indien`;
const DENIAL = new RegExp(String.raw`${words(DENIALS)}|(?<!\p{L})n'(?=\p{L})|不(?![過过僅仅])|未(?![來来])|[無无](?![論论])|[沒没勿]|非(?![常洲])|拒[絕绝]`, "iu");
const EXCEPTION = new RegExp(`${words(EXCEPTIONS)}|除非|除外|除了|但|惟|僅|仅|只有|如果|若|前提`, "iu");
const DENIES_NEXT = /(?:\b(?:not|no|never|cannot|nicht|keine?|pas|não|niet|geen)|n['’]t)[\s_-]+(?:(?:all|yet|be|been)\s+)?$|\bnon-$|[不未非没沒無无]$/i;
Object.defineProperty(exports, "DENIAL", {
	enumerable: true,
	get: function() {
		return DENIAL;
	}
});
Object.defineProperty(exports, "DENIES_NEXT", {
	enumerable: true,
	get: function() {
		return DENIES_NEXT;
	}
});
Object.defineProperty(exports, "EXCEPTION", {
	enumerable: true,
	get: function() {
		return EXCEPTION;
	}
});
