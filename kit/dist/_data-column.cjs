// Generated from kit/src by `npm run bundle`. Do not edit.
const require_expression = require("./_flow-expression.cjs");
const PLAIN$1 = /^[ -~]*$/;
function normalise(text) {
	if (PLAIN$1.test(text)) return (text.includes("  ") ? text.replace(/ +/g, " ") : text).trim();
	return text.replace(/(?<=\d)[\u00A0\u2009\u202F](?=\d{3}(?!\d))/g, "'").replace(/(?<=[\d０-９])，(?![\d０-９]{3}(?![\d０-９]))/g, ", ").replace(/\P{No}+/gu, (run) => run.normalize("NFKC")).replace(/[\u00AD\u200B-\u200F\u2060\uFEFF]/g, "").replace(/[\u0660-\u0669\u06F0-\u06F9\u0E50-\u0E59]/g, (digit) => String(digit.charCodeAt(0) % 16)).replaceAll("٫", ".").replace(/[‘’ʼ\u066C]/g, "'").replace(/[“”„]/g, "\"").replace(/[‐‑‒–−]/g, "-").replace(/\s+/g, " ").trim();
}
function foldName(name) {
	const lower = normalise(name).toLowerCase();
	return lower.replace(/[^\p{L}\p{N}]/gu, "") || lower;
}
var Poll = class {
	#votes = new Map();
	add(readings) {
		let only;
		for (const way in readings) {
			if (readings[way] === void 0) continue;
			if (only) return;
			only = way;
		}
		if (only) this.vote(only);
	}
	vote(way) {
		this.#votes.set(way, (this.#votes.get(way) ?? 0) + 1);
	}
	get empty() {
		return this.#votes.size === 0;
	}
	get unanimous() {
		return this.#votes.size === 1 ? [...this.#votes.keys()][0] : void 0;
	}
	get clearMajority() {
		const [first, second] = [...this.#votes].sort((a, b) => b[1] - a[1]);
		return first && first[1] >= 2 * (second?.[1] ?? 0) ? first[0] : void 0;
	}
};
function possibleValues(readings, way) {
	const settled = way && readings[way];
	return settled ? [settled] : [...new Set(Object.values(readings))].filter((each) => each !== void 0);
}
function describeAmbiguity(text, values, where) {
	const settings = /^\d{4}-/.test(values[0] ?? "") ? "dates: dmy or dates: mdy" : "decimal: \".\" or decimal: \",\"";
	return `"${text}" is ambiguous: it can be read as ${values.join(" or as ")}. Add ${settings} to ${where}.`;
}
const MONTHS = [
	"january jan januar janvier enero janeiro gennaio januari",
	"february feb februar février febrero fevereiro febbraio februari",
	"march mar märz mars marzo março maart",
	"april apr avril abril aprile",
	"may mai mayo maio maggio mei",
	"june jun juni juin junio junho giugno",
	"july jul juli juillet julio julho luglio",
	"august aug août agosto augustus",
	"september sept sep septembre septiembre setembro settembre",
	"october oct oktober octobre octubre okt outubro ottobre",
	"november nov novembre noviembre novembro",
	"december dec dezember décembre diciembre dez dezembro dicembre"
].map((names) => names.split(" "));
const MONTH = String.raw`(${MONTHS.flat().join("|")})\.?`;
const DAY = String.raw`(\d\d?)(?:st|nd|rd|th|er|\.)?`;
const FORMS = [
	[String.raw`(\d{4})(?:[-/]|\. ?)(\d\d?)(?:[-/]|\. ?)(\d\d?)`, plain],
	[String.raw`(\d{4})-${MONTH}-(\d\d?)`, plain],
	...Object.entries({
		"民[國国]": 1911,
		平成: 1988,
		令和: 2018
	}).map(([era, offset]) => [String.raw`${era} ?(\d{1,3}) ?年 ?(\d\d?) ?月 ?(\d\d?) ?[日號号]`, (y, m, d) => plain(`${+y + offset}`, m, d)]),
	[String.raw`(\d{4}) ?[年년] ?(\d\d?) ?[月월] ?(\d\d?) ?[日號号일]`, plain],
	[String.raw`(\d\d?)\. ?(\d\d?)\. ?(\d{4})`, (d, m, y) => plain(y, m, d) ?? plain(y, d, m)],
	[String.raw`(\d\d)\.(\d\d)\.(\d\d)`, (d, m, y) => plain(y, m, d)],
	[String.raw`(\d\d?)/(\d\d?)/(\d{4}|\d\d)`, eitherOrder],
	[String.raw`(\d\d?)-(\d\d?)-(\d{4})`, eitherOrder],
	[String.raw`${DAY}\s(?:day\s)?(?:of\s|de\s)?${MONTH},?\s(?:de\s)?(\d{4})`, (d, m, y) => plain(y, m, d)],
	[String.raw`(\d\d?)[-/]?${MONTH}[-/]?(\d{4}|\d\d)`, (d, m, y) => plain(y, m, d)],
	[String.raw`${MONTH}[\s-]${DAY},?[\s-](\d{4})`, (m, d, y) => plain(y, m, d)],
	[String.raw`${MONTH}[\s-](\d{4})()`, (m, y) => monthOnly(y, m)],
	[String.raw`(\d\d)/(20\d\d)()`, (m, y) => monthOnly(y, m)],
	[String.raw`(\d{4}) ?年 ?(\d\d?) ?月()`, monthOnly],
	[String.raw`(20\d\d)-(\d\d)(?!-)()`, monthOnly]
];
const ANY_FORM = FORMS.map(([pattern]) => pattern).join("|");
const WHOLE = new RegExp(String.raw`^(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? )?(?:${ANY_FORM})(?:[ T](?:0?0:00(?::00(?:\.0+)?)?Z?|12:00(?::00)? AM))?$`, "i");
const ANYWHERE = new RegExp(String.raw`(?<![a-z\d]|\d[./])(?:${ANY_FORM})(?!\d|[./]\d)`, "gi");
const RANGE_START = /(?<=^|[\s(])(\d\d?)(?:st|nd|rd|th|\.)?-$/;
function readDate(text) {
	const match = text.length >= 6 && text.length < 60 ? WHOLE.exec(text) : null;
	return match ? fromMatch(match) : void 0;
}
function* findDates(text) {
	for (const match of text.matchAll(ANYWHERE)) {
		const date = fromMatch(match);
		if (!date) continue;
		const [start, end] = [match.index, match.index + match[0].length];
		yield {
			readings: date,
			start,
			end
		};
		const [range, firstDay] = RANGE_START.exec(text.slice(Math.max(0, start - 12), start)) ?? [];
		const first = firstDay && /^\d.*\p{L}{3}/u.test(match[0]) && readDate(match[0].replace(/^\d+/, firstDay));
		if (range && first && `${first.dmy}` < `${date.dmy}`) yield {
			readings: first,
			start: start - range.length,
			end
		};
	}
}
const TIME = String.raw`(\d\d?):(\d\d(?::\d\d)?)(?: ?([ap])\.?m\b\.?)?`;
const WHOLE_TIME = new RegExp(`^${TIME}$`, "i");
const ANY_TIME = new RegExp(String.raw`(?<![\d.,])${TIME}(?![\d.,]?\d)`, "gi");
function readTime(text) {
	const [, hour, rest, half] = WHOLE_TIME.exec(text) ?? [];
	const hours = half ? Number(hour) % 12 + (half.toLowerCase() === "p" ? 12 : 0) : hour;
	return hour && `${String(hours).padStart(2, "0")}:${rest}`;
}
function* findTimes(text) {
	for (const { 0: time, index } of text.matchAll(ANY_TIME)) yield {
		value: readTime(time) ?? time,
		start: index,
		end: index + time.length
	};
}
function fromMatch(match) {
	const first = match.findIndex((group, index) => index > 0 && group !== void 0);
	return FORMS[(first - 1) / 3]?.[1](...match.slice(first, first + 3));
}
function plain(year, month, day) {
	const date = iso(year, month, day);
	return date ? {
		dmy: date,
		mdy: date
	} : void 0;
}
function monthOnly(year, month) {
	const value = iso(year, month, "1")?.slice(0, 7);
	return value ? {
		dmy: value,
		mdy: value
	} : void 0;
}
function eitherOrder(first, second, year) {
	const readings = {
		dmy: iso(year, second, first),
		mdy: iso(year, first, second)
	};
	return readings.dmy ?? readings.mdy ? readings : void 0;
}
function iso(yearText, monthText, day) {
	const year = Number(yearText) + (yearText.length > 2 ? 0 : Number(yearText) < 69 ? 2e3 : 1900);
	const month = Number(monthText) || MONTHS.findIndex((names) => names.includes(monthText.toLowerCase())) + 1;
	const date = year < 1e3 ? void 0 : require_expression.calendarDay(year, month, Number(day));
	return date && require_expression.isoDate(date);
}
const CURRENCY = String.raw`(?:[A-Z]{0,3}\p{Sc}|${"USD EUR GBP JPY CNY RMB TWD NTD HKD SGD CHF CAD AUD NZD INR KRW SEK NOK DKK PLN CZK BRL MXN ZAR MYR RM THB".replaceAll(" ", "|")})`;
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
	if (text.includes("e")) return new require_expression.Big(value).toFixed();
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
		return canonical(exponent || scale ? new require_expression.Big(value + exponent).times(10 ** (scale ?? 0)) : value);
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
	return unit === "%" ? [value, canonical(new require_expression.Big(value).times("0.01"))] : [value];
}
function settle(cells, declared) {
	const marks = new Poll();
	const orders = new Poll();
	for (const cell of cells) {
		if (typeof cell !== "string" || !/[.,/．，／-]/.test(cell)) continue;
		const text = normalise(cell);
		const quantity = readQuantity(text);
		if (quantity) marks.add(quantity.readings);
		else orders.add(readDate(text));
	}
	return {
		decimal: declared.decimal ?? marks.unanimous,
		dates: declared.dates ?? orders.unanimous
	};
}
function settleColumn(table, column, declared) {
	const cells = table.rows.map((row) => row[column]);
	const own = settle(cells, declared);
	if (own.decimal || !cells.some((cell) => typeof cell === "string" && /\d\.\d{3}/.test(cell))) return own;
	if (cells.some((cell) => typeof cell === "string" && /\d,\d/.test(cell))) return own;
	const { decimal } = settle(table.rows.slice(0, 1e3).flat(), {});
	return {
		...own,
		decimal: decimal ?? ([";", "	"].includes(table.delimiter ?? "") ? void 0 : ".")
	};
}
function meaningOf(cell, { decimal, dates }) {
	if (typeof cell === "number" && Number.isFinite(cell)) {
		const text = canonical(cell);
		return {
			kind: "number",
			text,
			values: [text],
			unit: ""
		};
	}
	const text = typeof cell === "string" ? normalise(cell) : cell === null || cell === void 0 ? "" : JSON.stringify(cell);
	const quantity = readQuantity(text);
	if (quantity) return {
		kind: "number",
		text,
		values: possibleValues(quantity.readings, decimal),
		unit: quantity.unit
	};
	const date = readDate(text);
	if (date) return {
		kind: "date",
		text,
		values: possibleValues(date, dates),
		unit: ""
	};
	return {
		kind: text ? "text" : "empty",
		text,
		values: [text],
		unit: ""
	};
}
function isPlaceholder(text) {
	return /^(?:-+|—|#?n\/a|null)$/i.test(text);
}
function readTruth(text) {
	if (/^(?:true|yes|y)$/i.test(text)) return true;
	return /^(?:false|no|n)$/i.test(text) ? false : void 0;
}
Object.defineProperty(exports, "CURRENCY", {
	enumerable: true,
	get: function() {
		return CURRENCY;
	}
});
Object.defineProperty(exports, "Poll", {
	enumerable: true,
	get: function() {
		return Poll;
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
Object.defineProperty(exports, "describeAmbiguity", {
	enumerable: true,
	get: function() {
		return describeAmbiguity;
	}
});
Object.defineProperty(exports, "findDates", {
	enumerable: true,
	get: function() {
		return findDates;
	}
});
Object.defineProperty(exports, "findTimes", {
	enumerable: true,
	get: function() {
		return findTimes;
	}
});
Object.defineProperty(exports, "foldName", {
	enumerable: true,
	get: function() {
		return foldName;
	}
});
Object.defineProperty(exports, "isPlaceholder", {
	enumerable: true,
	get: function() {
		return isPlaceholder;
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
Object.defineProperty(exports, "meaningOf", {
	enumerable: true,
	get: function() {
		return meaningOf;
	}
});
Object.defineProperty(exports, "normalise", {
	enumerable: true,
	get: function() {
		return normalise;
	}
});
Object.defineProperty(exports, "possibleValues", {
	enumerable: true,
	get: function() {
		return possibleValues;
	}
});
Object.defineProperty(exports, "readDate", {
	enumerable: true,
	get: function() {
		return readDate;
	}
});
Object.defineProperty(exports, "readQuantity", {
	enumerable: true,
	get: function() {
		return readQuantity;
	}
});
Object.defineProperty(exports, "readTime", {
	enumerable: true,
	get: function() {
		return readTime;
	}
});
Object.defineProperty(exports, "readTruth", {
	enumerable: true,
	get: function() {
		return readTruth;
	}
});
Object.defineProperty(exports, "settle", {
	enumerable: true,
	get: function() {
		return settle;
	}
});
Object.defineProperty(exports, "settleColumn", {
	enumerable: true,
	get: function() {
		return settleColumn;
	}
});
Object.defineProperty(exports, "valuesWithUnit", {
	enumerable: true,
	get: function() {
		return valuesWithUnit;
	}
});
