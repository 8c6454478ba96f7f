// Generated from kit/src by `npm run bundle`. Do not edit.
const require_big = require("./_big-js-big.cjs");
const CURRENCY = String.raw`(?:[A-Z]{0,3}\p{Sc}|${"USD EUR GBP JPY CNY RMB TWD NTD HKD SGD CHF CAD AUD NZD INR KRW SEK NOK DKK PLN CZK BRL MXN ZAR MYR RM THB".replaceAll(" ", "|")})`;
const IS_CURRENCY = new RegExp(`^(?:${CURRENCY}|[元円])$`, "u");
const POINT_CURRENCY = /^(?:(?:US|NT|HK|S|A|AU)?\$|[£¥₹₩元円]|USD|GBP|JPY|CNY|RMB|TWD|NTD|HKD)$/;
const UNIT = String.raw`(?:\p{Sc}|[%‰]|°?[a-zA-Zμ]{1,12}(?:/[a-zA-Zμ]{1,6})?[²³]?|[元円])`;
const SCALES = {
	thousand: 3,
	million: 6,
	billion: 9,
	trillion: 12,
	lakh: 5,
	lakhs: 5,
	crore: 7,
	crores: 7,
	tsd: 3,
	mio: 6,
	millionen: 6,
	millions: 6,
	millones: 6,
	mrd: 9,
	milliarden: 9,
	milliard: 9,
	milliards: 9,
	千: 3,
	萬: 4,
	万: 4,
	億: 8,
	亿: 8
};
const MONEY_SCALES = {
	k: 3,
	m: 6,
	mm: 6,
	b: 9,
	bn: 9
};
const LOOSE_SCALES = {
	hundred: 2,
	grand: 3,
	mn: 6,
	mln: 6,
	mil: 6,
	bln: 9,
	tn: 12,
	trn: 12
};
const PLAIN = /^-?(?:0|[1-9]\d*)(?:\.(?:\d{1,2}|\d{4,}))?$/;
const WRITTEN = new RegExp(String.raw`^(?<before>[-+(]?) ?(?<currency>${CURRENCY})? ?(?<sign>[-+(]?)(?<digits>[.,]?\d(?:[\d.,' ]*\d)?)` + String.raw`(?<exponent>[eE][-+]?\d{1,3})?(?<close>\)?) ?(?<unit>${UNIT}|[千萬万億亿][元円]?)?(?<after>[-)]?)$`, "u");
const GROUPED = {
	".": /^(0|[1-9]\d*|[1-9]\d{0,2}(?:[,' ]\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3}|)(?:\.(\d+))?$/,
	",": /^(0|[1-9]\d*|[1-9]\d{0,2}(?:[.' ]\d{3})+)(?:,(\d+))?$/
};
const NO_CENTS = /(?<=\d)[.,]--?(?= |$)/;
const LONGEST = 80;
function canonical(value) {
	const text = String(value);
	if (text.includes("e")) return new require_big.Big(value).toFixed();
	if (!text.endsWith("0")) return text;
	return (text.includes(".") ? text.replace(/\.?0+$/, "") : text).replace(/^-0$/, "0");
}
function readQuantity(text) {
	if (text.length > LONGEST) return void 0;
	if (PLAIN.test(text)) {
		const value = canonical(text);
		return {
			readings: {
				".": value,
				",": text.includes(".") ? void 0 : value
			},
			unit: ""
		};
	}
	const parts = WRITTEN.exec(text.replace(NO_CENTS, ""))?.groups;
	if (!parts) return void 0;
	const { before, currency = "", sign, digits = "", exponent = "", close, unit: suffix = "", after } = parts;
	const signs = `${before}${sign}${close}${after}`;
	if (![
		"",
		"+",
		"-",
		"()"
	].includes(signs) || /^(CR|DR)$/i.test(suffix)) return void 0;
	const word = suffix.toLowerCase().replace(/(?<=.)[元円]$/, "");
	const scale = ownValue(SCALES, word) ?? (currency ? ownValue(MONEY_SCALES, word) : void 0);
	const unit = currency || (scale ? "" : suffix);
	const read = (mark) => {
		const [, whole, fraction = "0"] = GROUPED[mark].exec(digits) ?? [];
		if (whole === void 0) return void 0;
		const value = `${signs === "-" || signs === "()" ? "-" : ""}${whole.replace(/\D/g, "") || 0}.${fraction}`;
		return canonical(exponent || scale ? new require_big.Big(value + exponent).times(10 ** (scale ?? 0)) : value);
	};
	const point = read(".");
	const comma = point && POINT_CURRENCY.test(unit) && /[.,]/.test(digits) ? void 0 : read(",");
	return point ?? comma ? {
		readings: {
			".": point,
			",": comma
		},
		unit
	} : void 0;
}
function powerOf(unit) {
	return ownValue(MONEY_SCALES, unit.toLowerCase()) ?? ownValue(LOOSE_SCALES, unit.toLowerCase());
}
function scaled(value, power) {
	return canonical(new require_big.Big(value).times(10 ** power));
}
function ownValue(table, key) {
	return Object.hasOwn(table, key) ? table[key] : void 0;
}
const CODE_OF_SIGN = {
	"£": "GBP",
	"€": "EUR",
	"₹": "INR",
	"₩": "KRW",
	US$: "USD",
	NT$: "TWD",
	HK$: "HKD"
};
function isSameUnit(a, b = "") {
	return (ownValue(CODE_OF_SIGN, a) ?? a) === (ownValue(CODE_OF_SIGN, b) ?? b);
}
const SHARED_SIGNS = [[/^\$$/, /\$$|^(?:[A-Z]{2}D|MXN)$/], [/^[¥元円]$/, /^(?:[¥元円]|JPY|CNY|RMB|TWD|NTD|NT\$)$/]];
function mayBeSameUnit(a, b) {
	const covers = (sign, unit) => SHARED_SIGNS.some(([shared, currencies]) => shared.test(sign) && currencies.test(unit));
	return isSameUnit(a, b) || covers(a, b) || covers(b, a);
}
function valuesWithUnit(value, unit) {
	return unit === "%" ? [value, canonical(new require_big.Big(value).times("0.01"))] : [value];
}
Object.defineProperty(exports, "CURRENCY", {
	enumerable: true,
	get: function() {
		return CURRENCY;
	}
});
Object.defineProperty(exports, "IS_CURRENCY", {
	enumerable: true,
	get: function() {
		return IS_CURRENCY;
	}
});
Object.defineProperty(exports, "UNIT", {
	enumerable: true,
	get: function() {
		return UNIT;
	}
});
Object.defineProperty(exports, "canonical", {
	enumerable: true,
	get: function() {
		return canonical;
	}
});
Object.defineProperty(exports, "isSameUnit", {
	enumerable: true,
	get: function() {
		return isSameUnit;
	}
});
Object.defineProperty(exports, "mayBeSameUnit", {
	enumerable: true,
	get: function() {
		return mayBeSameUnit;
	}
});
Object.defineProperty(exports, "powerOf", {
	enumerable: true,
	get: function() {
		return powerOf;
	}
});
Object.defineProperty(exports, "readQuantity", {
	enumerable: true,
	get: function() {
		return readQuantity;
	}
});
Object.defineProperty(exports, "scaled", {
	enumerable: true,
	get: function() {
		return scaled;
	}
});
Object.defineProperty(exports, "valuesWithUnit", {
	enumerable: true,
	get: function() {
		return valuesWithUnit;
	}
});
