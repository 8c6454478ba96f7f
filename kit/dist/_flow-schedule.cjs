// Generated from kit/src by `npm run bundle`. Do not edit.
function p(n, e, t, r = 0, s = 0, i = 0, a = 0) {
	let u = n >= 0 && n < 100, o = Date.UTC(u ? n + 400 : n, e, t, r, s, i, a);
	return u ? o - 126227808e5 : o;
}
function I(n) {
	return p(n.y, n.m - 1, n.d, n.h, n.i, n.s);
}
function $(n, e) {
	return n.y === e.y && n.m === e.m && n.d === e.d && n.h === e.h && n.i === e.i && n.s === e.s;
}
function B(n) {
	let e = /^\s*(?:[+-]\d{6}|\d{4})-\d{2}-\d{2}/.exec(n), t = e ? n.slice(e[0].length) : n.substring(9);
	return /z/i.test(t) || t.includes("+") || t.includes("-");
}
function ce(n, e) {
	let t = new Date(Date.parse(n));
	if (isNaN(t)) throw new Error("Invalid ISO8601 passed to timezone parser.");
	let r = /^\s*([+-]\d{6}|\d{4})-(\d{2})-(\d{2})/.exec(n);
	if (r && Number(r[3]) > new Date(p(Number(r[1]), Number(r[2]), 0)).getUTCDate()) throw new Error("Invalid ISO8601 passed to timezone parser.");
	if (B(n)) return {
		tp: C(t.getUTCFullYear(), t.getUTCMonth() + 1, t.getUTCDate(), t.getUTCHours(), t.getUTCMinutes(), t.getUTCSeconds(), "Etc/UTC"),
		ms: t.getUTCMilliseconds()
	};
	let s = /^((?:[+-]\d{6}|\d{4})-\d{2}-\d{2})(?:[Tt ](\d{2}:\d{2}(?::\d{2}(?:\.\d+)?)?))?$/.exec(n), i = s ? new Date(Date.parse(`${s[1]}T${s[2] ?? "00:00:00"}Z`)) : void 0;
	return i && !isNaN(i.getTime()) ? {
		tp: C(i.getUTCFullYear(), i.getUTCMonth() + 1, i.getUTCDate(), i.getUTCHours(), i.getUTCMinutes(), i.getUTCSeconds(), e),
		ms: i.getUTCMilliseconds()
	} : {
		tp: C(t.getFullYear(), t.getMonth() + 1, t.getDate(), t.getHours(), t.getMinutes(), t.getSeconds(), e),
		ms: t.getMilliseconds()
	};
}
function F(n, e, t) {
	let { tp: r, ms: s } = ce(n, e);
	return new Date(V(r, t).getTime() + s);
}
function V(n, e) {
	let t = k(n);
	if (t.kind === "single") return t.date;
	if (t.kind === "ambiguous") return t.earlier;
	if (e) throw new Error("Invalid date passed to fromTZ()");
	return t.after;
}
function k(n) {
	let e = I(n), t = (a) => P(new Date(a), n.tz), r = e - t(e), s = b(new Date(r), n.tz);
	if ($(s, n)) {
		let a = I(s) - r, u = r - (t(r - te) - a);
		if (u < r && $(b(new Date(u), n.tz), n)) return {
			kind: "ambiguous",
			earlier: new Date(u),
			later: new Date(r)
		};
		let o = r + (a - t(r + te));
		return o > r && $(b(new Date(o), n.tz), n) ? {
			kind: "ambiguous",
			earlier: new Date(r),
			later: new Date(o)
		} : {
			kind: "single",
			date: new Date(r)
		};
	}
	let i = e - (I(s) - r);
	return $(b(new Date(i), n.tz), n) ? {
		kind: "single",
		date: new Date(i)
	} : {
		kind: "gap",
		before: new Date(Math.min(r, i)),
		after: new Date(Math.max(r, i))
	};
}
var te = 108e5;
function P(n, e) {
	return I(b(n, e)) - (n.getTime() - n.getUTCMilliseconds());
}
function A(n, e, t) {
	let r = P(new Date(n), t);
	for (; e - n > 1e3;) {
		let s = n + Math.floor((e - n) / 2e3) * 1e3;
		P(new Date(s), t) === r ? n = s : e = s;
	}
	return e;
}
function se(n, e) {
	let t = k(b(new Date(n), e));
	if (t.kind === "ambiguous") return n < t.later.getTime() ? "earlier" : "later";
}
var me = p(1, 0, 1), ne = 864e5, re = new Map();
function b(n, e) {
	if (e === void 0) return C(n.getFullYear(), n.getMonth() + 1, n.getDate(), n.getHours(), n.getMinutes(), n.getSeconds());
	let t = re.get(e), r;
	try {
		t || (t = new Intl.DateTimeFormat("en-US", {
			timeZone: e,
			year: "numeric",
			month: "numeric",
			day: "numeric",
			hour: "numeric",
			minute: "numeric",
			second: "numeric",
			hour12: !1
		}), re.set(e, t)), r = t.formatToParts(n);
	} catch (a) {
		let u = a instanceof Error ? a.message : String(a);
		throw new RangeError(`toTZ: Invalid timezone '${e}' or date. Please provide a valid IANA timezone (e.g., 'America/New_York', 'Europe/Stockholm'). Original error: ${u}`);
	}
	let s = {
		year: 0,
		month: 0,
		day: 0,
		hour: 0,
		minute: 0,
		second: 0
	};
	for (let a of r) (a.type === "year" || a.type === "month" || a.type === "day" || a.type === "hour" || a.type === "minute" || a.type === "second") && (s[a.type] = parseInt(a.value, 10));
	if (isNaN(s.year) || isNaN(s.month) || isNaN(s.day) || isNaN(s.hour) || isNaN(s.minute) || isNaN(s.second)) throw new Error(`toTZ: Failed to parse all date components from timezone '${e}'. This may indicate an invalid date or timezone configuration. Parsed components: ${JSON.stringify(s)}`);
	let i = n.getTime() - me;
	return (i < -ne || i < ne && s.month === 12) && (s.year = 1 - s.year), s.hour === 24 && (s.hour = 0), {
		y: s.year,
		m: s.month,
		d: s.day,
		h: s.hour,
		i: s.minute,
		s: s.second,
		tz: e
	};
}
function C(n, e, t, r, s, i, a) {
	return {
		y: n,
		m: e,
		d: t,
		h: r,
		i: s,
		s: i,
		tz: a
	};
}
var ye = [
	"second",
	"minute",
	"hour",
	"day",
	"month",
	"dayOfWeek",
	"year"
];
function U(n, e, t) {
	return Object.assign(n, {
		field: ye[e],
		value: t[e]
	});
}
var O = 32, T = 31 | O, R = [
	1,
	2,
	4,
	8,
	16
], ie = {
	"5-part": [5],
	"6-part": [6],
	"7-part": [7],
	"5-or-6-parts": [5, 6],
	"6-or-7-parts": [6, 7]
}, ge = {
	second: [0, 59],
	minute: [0, 59],
	hour: [0, 23],
	day: [0, 30],
	nearestWeekdays: [0, 30],
	month: [0, 11],
	dayOfWeek: [0, 6],
	year: [1, 9999]
}, w = class n {
	pattern;
	timezone;
	mode;
	alternativeWeekdays;
	sloppyRanges;
	fixedTimeRule;
	second;
	minute;
	hour;
	day;
	month;
	dayOfWeek;
	year;
	lastDayOfMonth;
	lastWeekday;
	nearestWeekdays;
	starDOM;
	starDOW;
	starYear;
	useAndLogic;
	isFixedTime;
	constructor(e, t, r) {
		this.pattern = e, this.timezone = t, this.mode = r?.mode ?? "auto", this.alternativeWeekdays = r?.alternativeWeekdays ?? !1, this.sloppyRanges = r?.sloppyRanges ?? !1, this.fixedTimeRule = r?.fixedTimeRule ?? "single-value", this.second = Array(60).fill(0), this.minute = Array(60).fill(0), this.hour = Array(24).fill(0), this.day = Array(31).fill(0), this.month = Array(12).fill(0), this.dayOfWeek = Array(7).fill(0), this.year = [], this.lastDayOfMonth = !1, this.lastWeekday = !1, this.nearestWeekdays = Array(31).fill(0), this.starDOM = !1, this.starDOW = !1, this.starYear = !1, this.useAndLogic = !1, this.isFixedTime = !1, this.parse();
	}
	parse() {
		if (!(typeof this.pattern == "string" || this.pattern instanceof String)) throw new TypeError("CronPattern: Pattern has to be of type string.");
		this.pattern.indexOf("@") >= 0 && (this.pattern = this.handleNicknames(this.pattern).trim());
		let e = this.pattern.match(/\S+/g) || [""], t = e.length;
		if (e.length < 5 || e.length > 7) throw new TypeError("CronPattern: invalid configuration format ('" + this.pattern + "'), exactly five, six, or seven space separated parts are required.");
		if (this.mode !== "auto") {
			let o = Object.prototype.hasOwnProperty.call(ie, this.mode) ? ie[this.mode] : [0];
			if (!o.includes(t)) throw new TypeError(`CronPattern: mode '${this.mode}' requires exactly ${o.join(" or ")} parts, but pattern '${this.pattern}' has ${t} parts.`);
		}
		e.length === 5 && e.unshift("0"), e.length === 6 && e.push("*");
		let r = e.slice(), s = (o, h) => {
			try {
				h();
			} catch (l) {
				throw U(l, o, r);
			}
		};
		if (this.pattern.indexOf("?") >= 0) for (let o = 0; o < e.length; o++) e[o] = e[o].replace(/\?/g, "*");
		if (this.starDOM = e[3].split(",")[0] === "*", e[3].toUpperCase().indexOf("L") >= 0) {
			let o = e[3].split(",");
			if (o.some((h) => h === "" || h.toUpperCase() !== "L" && h.toUpperCase() !== "LW" && /l/i.test(h))) throw U(new TypeError("CronPattern: Syntax error, L and LW have to be values of their own in day-of-month ('" + e[3] + "')."), 3, r);
			o.some((h) => h.toUpperCase() === "L") && (this.lastDayOfMonth = !0), o.some((h) => h.toUpperCase() === "LW") && (this.lastWeekday = !0), e[3] = o.filter((h) => !/^LW?$/i.test(h)).join(",");
		}
		if (e[6] == "*" && (this.starYear = !0), e[4].length >= 3 && s(4, () => {
			e[4] = this.replaceAlpha(e[4], n.MONTH_NAMES);
		}), e[5].length >= 3) {
			let o = this.alternativeWeekdays ? n.DAY_NAMES_QUARTZ : n.DAY_NAMES;
			s(5, () => {
				e[5] = this.replaceAlpha(e[5], o);
			});
		}
		if (e[5].startsWith("+") && (this.useAndLogic = !0, e[5] = e[5].substring(1), e[5] === "")) throw U(new TypeError("CronPattern: Day-of-week field cannot be empty after '+' modifier."), 5, r);
		this.starDOW = e[5].split(",")[0] === "*", this.throwAtIllegalCharacters(e, r), s(0, () => this.partToArray("second", e[0], 0, 1)), s(1, () => this.partToArray("minute", e[1], 0, 1)), s(2, () => this.partToArray("hour", e[2], 0, 1)), s(3, () => this.partToArray("day", e[3], -1, 1)), s(4, () => this.partToArray("month", e[4], -1, 1));
		let i = this.alternativeWeekdays ? -1 : 0;
		s(5, () => this.partToArray("dayOfWeek", e[5], i, T)), e[6] === "*" ? this.year = Array(1e4).fill(1) : (this.year = Array(1e4).fill(0), s(6, () => this.partToArray("year", e[6], 0, 1))), !this.alternativeWeekdays && this.dayOfWeek[7] && (this.dayOfWeek[0] = this.dayOfWeek[7]);
		let a = this.fixedTimeRule === "single-value", u = (o, h) => !o.includes("*") && !o.includes("/") && (!a || h.filter((l) => l).length === 1);
		this.isFixedTime = u(e[0], this.second) && u(e[1], this.minute) && u(e[2], this.hour);
	}
	partToArray(e, t, r, s) {
		let i = this[e];
		if (t === "" && !(e === "day" && (this.lastDayOfMonth || this.lastWeekday))) throw new TypeError("CronPattern: configuration entry " + e + " (" + t + ") is empty, check for trailing spaces.");
		if (t === "*") return i.fill(s);
		let a = t.split(",");
		if (a.length > 1) for (let u of a) this.partToArray(e, u, r, s);
		else t.includes("-") && t.includes("/") ? this.handleRangeWithStepping(t, e, r, s) : t.includes("-") ? this.handleRange(t, e, r, s) : t.includes("/") ? this.handleStepping(t, e, r, s) : t !== "" && this.handleNumber(t, e, r, s);
	}
	throwAtIllegalCharacters(e, t) {
		for (let r = 0; r < e.length; r++) if ((r === 3 ? /[^/*0-9,\-WwLl]+/ : r === 5 ? /[^/*0-9,\-#Ll]+/ : /[^/*0-9,\-]+/).test(e[r])) throw U(new TypeError("CronPattern: configuration entry " + r + " (" + e[r] + ") contains illegal characters."), r, t);
	}
	handleNumber(e, t, r, s) {
		let i = this.extractNth(e, t), a = e.toUpperCase().includes("W");
		if (t !== "day" && a) throw new TypeError("CronPattern: Nearest weekday modifier (W) only allowed in day-of-month.");
		a && (t = "nearestWeekdays");
		let u = a ? i[0].replace(/W$/i, "") : i[0], o = n.toNumber(u) + r;
		if (isNaN(o)) throw new TypeError("CronPattern: " + (t === "nearestWeekdays" ? "day" : t) + " is not a number: '" + e + "'");
		this.setPart(t, o, i[1] || s);
	}
	validatePartIndex(e, t) {
		e === "dayOfWeek" && t === 7 && !this.alternativeWeekdays && (t = 0);
		let [r, s] = ge[e];
		if (t < r || t > s) throw new RangeError("CronPattern: Invalid value for " + this.writtenValue(e, t) + (e === "year" ? " (supported range: 1-9999)" : ""));
		return t;
	}
	writtenValue(e, t) {
		switch (e) {
			case "day":
			case "month": return e + ": " + (t + 1);
			case "nearestWeekdays": return "day: " + (t + 1) + "W";
			case "dayOfWeek": return e + ": " + (this.alternativeWeekdays ? t + 1 : t);
			default: return e + ": " + t;
		}
	}
	setPart(e, t, r) {
		if (!Object.prototype.hasOwnProperty.call(this, e)) throw new TypeError("CronPattern: Invalid part specified: " + e);
		let s = this.validatePartIndex(e, t);
		if (e === "dayOfWeek") {
			this.setNthWeekdayOfMonth(s, r);
			return;
		}
		this[e][s] = r;
	}
	static toNumber(e) {
		return /^\d+$/.test(e) ? parseInt(e, 10) : NaN;
	}
	validateNotNaN(e, t) {
		if (isNaN(e)) throw new TypeError(t);
	}
	validateRange(e, t, r, s, i) {
		if (e > t) throw new TypeError("CronPattern: From value is larger than to value: '" + i + "'");
		if (r !== void 0) {
			if (r === 0) throw new TypeError("CronPattern: Syntax error, illegal stepping: 0");
			let a = s === "year" ? this[s].length - 1 : this[s].length;
			if (r > a) throw new TypeError("CronPattern: Syntax error, steps cannot be greater than maximum value of part (" + a + ")");
		}
	}
	rangeEnd(e, t, r) {
		return r === "dayOfWeek" && this.alternativeWeekdays && e > t && e >= 0 && e <= 6 && t >= 0 && t <= 6 ? t + 7 : t;
	}
	handleRangeWithStepping(e, t, r, s) {
		if (e.toUpperCase().includes("W")) throw new TypeError("CronPattern: Syntax error, W is not allowed in ranges with stepping.");
		let i = this.extractNth(e, t), a = i[0].match(/^(\d+)-(\d+)\/(\d+)$/);
		if (a === null) throw new TypeError("CronPattern: Syntax error, illegal range with stepping: '" + e + "'");
		let [, u, o, h] = a, l = parseInt(u, 10) + r, d = parseInt(o, 10) + r, c = parseInt(h, 10), f = this.rangeEnd(l, d, t);
		this.validateRange(l, f, c, t, e), this.validatePartIndex(t, l), this.validatePartIndex(t, d);
		for (let g = l; g <= f; g += c) this.setPart(t, f > d ? g % 7 : g, i[1] || s);
	}
	extractNth(e, t) {
		let r = e, s;
		if (r.includes("#")) {
			if (t !== "dayOfWeek") throw new Error("CronPattern: nth (#) only allowed in day-of-week field");
			let i = r.split("#");
			if (i.length !== 2 || i[1] === "") throw new TypeError("CronPattern: Syntax error, illegal nth weekday: '" + e + "'");
			r = i[0], s = i[1];
		} else if (r.toUpperCase().endsWith("L")) {
			if (t !== "dayOfWeek") throw new Error("CronPattern: L modifier only allowed in day-of-week field (use L alone for day-of-month)");
			s = "L", r = r.slice(0, -1);
		}
		return [r, s];
	}
	handleRange(e, t, r, s) {
		if (e.toUpperCase().includes("W")) throw new TypeError("CronPattern: Syntax error, W is not allowed in a range.");
		let i = this.extractNth(e, t), a = i[0].split("-");
		if (a.length !== 2) throw new TypeError("CronPattern: Syntax error, illegal range: '" + e + "'");
		let u = n.toNumber(a[0]) + r, o = n.toNumber(a[1]) + r;
		this.validateNotNaN(u, "CronPattern: Syntax error, illegal lower range (NaN)"), this.validateNotNaN(o, "CronPattern: Syntax error, illegal upper range (NaN)");
		let h = this.rangeEnd(u, o, t);
		this.validateRange(u, h, void 0, t, e);
		for (let l = u; l <= h; l++) this.setPart(t, h > o ? l % 7 : l, i[1] || s);
	}
	handleStepping(e, t, r, s) {
		if (e.toUpperCase().includes("W")) throw new TypeError("CronPattern: Syntax error, W is not allowed in parts with stepping.");
		let i = this.extractNth(e, t), a = i[0].split("/");
		if (a.length !== 2) throw new TypeError("CronPattern: Syntax error, illegal stepping: '" + e + "'");
		if (this.sloppyRanges) a[0] === "" && (a[0] = "*");
		else {
			if (a[0] === "") throw new TypeError("CronPattern: Syntax error, stepping with missing prefix ('" + e + "') is not allowed. Use wildcard (*/step) or range (min-max/step) instead.");
			if (a[0] !== "*") throw new TypeError("CronPattern: Syntax error, stepping with numeric prefix ('" + e + "') is not allowed. Use wildcard (*/step) or range (min-max/step) instead.");
		}
		let u = a[0] === "*", o = 0;
		u || (o = n.toNumber(a[0]) + r, this.validateNotNaN(o, "CronPattern: Syntax error, illegal stepping start (NaN)"));
		let h = n.toNumber(a[1]);
		if (this.validateNotNaN(h, "CronPattern: Syntax error, illegal stepping: (NaN)"), this.validateRange(0, this[t].length - 1, h, t, e), u) t === "year" && (o = h);
		else {
			if (t === "dayOfWeek" && !this.alternativeWeekdays && o === 7) {
				this.setPart(t, 7, i[1] || s);
				return;
			}
			o = this.validatePartIndex(t, o);
		}
		for (let l = o; l < this[t].length; l += h) this.setPart(t, l, i[1] || s);
	}
	replaceAlpha(e, t) {
		let r = e;
		for (let [s, i] of Object.entries(t)) r = r.replace(new RegExp(s, "gi"), (a, u, o) => {
			let h = u + a.length - 3, l = o.charAt(h - 1), d = o.charAt(h + 3);
			if (/[a-z\d/#]/i.test(l) || /[a-km-z\d]/i.test(d)) throw new TypeError(`CronPattern: Syntax error, a month or day name has to stand alone ('${e}').`);
			return a.charAt(0) === "-" && /(^|[^a-z\d])sun$/i.test(o.slice(0, u)) ? "-0" : i;
		});
		return r;
	}
	static DAY_NAMES = {
		"-sun": "-7",
		sun: "0",
		mon: "1",
		tue: "2",
		wed: "3",
		thu: "4",
		fri: "5",
		sat: "6"
	};
	static DAY_NAMES_QUARTZ = {
		sun: "1",
		mon: "2",
		tue: "3",
		wed: "4",
		thu: "5",
		fri: "6",
		sat: "7"
	};
	static MONTH_NAMES = {
		jan: "1",
		feb: "2",
		mar: "3",
		apr: "4",
		may: "5",
		jun: "6",
		jul: "7",
		aug: "8",
		sep: "9",
		oct: "10",
		nov: "11",
		dec: "12"
	};
	static NICKNAME_MAP = {
		"@yearly": "0 0 1 1 *",
		"@annually": "0 0 1 1 *",
		"@monthly": "0 0 1 * *",
		"@weekly": "0 0 * * SUN",
		"@daily": "0 0 * * *",
		"@midnight": "0 0 * * *",
		"@hourly": "0 * * * *"
	};
	handleNicknames(e) {
		let t = e.trim().toLowerCase();
		if (t === "@reboot") throw new TypeError("CronPattern: @reboot is not supported in this environment. This is an event-based trigger that requires system startup detection.");
		return n.NICKNAME_MAP[t] || e;
	}
	setNthWeekdayOfMonth(e, t) {
		if (typeof t != "number" && t.toUpperCase() === "L") this.dayOfWeek[e] = this.dayOfWeek[e] | O;
		else if (t === T) this.dayOfWeek[e] = T;
		else if (t < 6 && t > 0) this.dayOfWeek[e] = this.dayOfWeek[e] | R[t - 1];
		else throw new TypeError(`CronPattern: nth weekday out of range, should be 1-5 or L. Value: ${t}, Type: ${typeof t}`);
	}
};
var pe = [
	31,
	28,
	31,
	30,
	31,
	30,
	31,
	31,
	30,
	31,
	30,
	31
], m = [
	[
		"month",
		"year",
		0
	],
	[
		"day",
		"month",
		-1
	],
	[
		"hour",
		"day",
		0
	],
	[
		"minute",
		"hour",
		0
	],
	[
		"second",
		"minute",
		0
	]
], y = class n {
	tz;
	instantMs;
	instantFields;
	ms;
	second;
	minute;
	hour;
	day;
	month;
	year;
	constructor(e, t) {
		if (this.tz = t, e && e instanceof Date) if (!isNaN(e)) this.fromDate(e);
		else throw new TypeError("CronDate: Invalid date passed to CronDate constructor");
		else if (e == null) this.fromDate(new Date());
		else if (e && typeof e == "string") this.fromString(e);
		else if (e instanceof n) this.fromCronDate(e);
		else throw new TypeError("CronDate: Invalid type (" + typeof e + ") passed to CronDate constructor");
	}
	getLastDayOfMonth(e, t) {
		return t !== 1 ? pe[t] : new Date(p(e, t + 1, 0)).getUTCDate();
	}
	getLastWeekday(e, t) {
		let r = this.getLastDayOfMonth(e, t), i = new Date(p(e, t, r)).getUTCDay();
		return i === 0 ? r - 2 : i === 6 ? r - 1 : r;
	}
	getNearestWeekday(e, t, r) {
		let s = this.getLastDayOfMonth(e, t);
		if (r > s) return -1;
		let a = new Date(p(e, t, r)).getUTCDay();
		return a === 0 ? r === s ? r - 2 : r + 1 : a === 6 ? r === 1 ? r + 2 : r - 1 : r;
	}
	isNthWeekdayOfMonth(e, t, r, s) {
		return R[Math.floor((r - 1) / 7)] & s ? !0 : !!(s & O) && r + 7 > this.getLastDayOfMonth(e, t);
	}
	fromDate(e) {
		if (this.tz !== void 0) if (typeof this.tz == "number") this.fromUTCFields(e), this.minute += this.tz, this.apply();
		else try {
			let t = b(e, this.tz);
			this.ms = e.getMilliseconds(), this.second = t.s, this.minute = t.i, this.hour = t.h, this.day = t.d, this.month = t.m - 1, this.year = t.y, this.cacheInstant(e.getTime() - this.ms);
		} catch (t) {
			let r = t instanceof Error ? t.message : String(t);
			throw new TypeError(`CronDate: Failed to convert date to timezone '${this.tz}'. This may happen with invalid timezone names or dates. Original error: ${r}`);
		}
		else this.ms = e.getMilliseconds(), this.second = e.getSeconds(), this.minute = e.getMinutes(), this.hour = e.getHours(), this.day = e.getDate(), this.month = e.getMonth(), this.year = e.getFullYear(), this.cacheInstant(e.getTime() - this.ms);
	}
	fromUTCFields(e) {
		this.ms = e.getUTCMilliseconds(), this.second = e.getUTCSeconds(), this.minute = e.getUTCMinutes(), this.hour = e.getUTCHours(), this.day = e.getUTCDate(), this.month = e.getUTCMonth(), this.year = e.getUTCFullYear();
	}
	cacheInstant(e) {
		this.instantMs = e;
		let { year: t, month: r, day: s, hour: i, minute: a, second: u } = this;
		this.instantFields = [
			t,
			r,
			s,
			i,
			a,
			u,
			this.tz
		];
	}
	cachedInstant() {
		let e = this.instantFields;
		if (!(e === void 0 || e[6] !== this.tz) && !(e[5] !== this.second || e[4] !== this.minute || e[3] !== this.hour) && !(e[2] !== this.day || e[1] !== this.month || e[0] !== this.year)) return this.instantMs;
	}
	fromCronDate(e) {
		this.tz = e.tz, this.year = e.year, this.month = e.month, this.day = e.day, this.hour = e.hour, this.minute = e.minute, this.second = e.second, this.ms = e.ms, this.instantMs = e.instantMs, this.instantFields = e.instantFields;
	}
	apply() {
		if (this.month > 11 || this.month < 0 || this.day > this.getLastDayOfMonth(this.year, this.month) || this.day < 1 || this.hour > 23 || this.minute > 59 || this.second > 59 || this.hour < 0 || this.minute < 0 || this.second < 0) {
			let e = new Date(0);
			return e.setUTCFullYear(this.year, this.month, this.day), e.setUTCHours(this.hour, this.minute, this.second, this.ms), this.fromUTCFields(e), !0;
		} else return !1;
	}
	fromString(e) {
		if (typeof this.tz == "number") {
			if (B(e)) return this.fromDate(F(e));
			this.fromUTCFields(F(e, "Etc/UTC")), this.apply();
		} else return this.fromDate(F(e, this.tz));
	}
	_matchDayValue(e, t, r, s) {
		let i = e;
		if (!i) {
			for (let a = 0; a < r.nearestWeekdays.length; a++) if (r.nearestWeekdays[a]) {
				let u = this.getNearestWeekday(this.year, this.month, a + 1);
				if (u !== -1 && u === t) {
					i = 1;
					break;
				}
			}
		}
		if (r.lastWeekday) t === this.getLastWeekday(this.year, this.month) && (i = 1);
		if (r.lastDayOfMonth) t === this.getLastDayOfMonth(this.year, this.month) && (i = 1);
		if (!r.starDOW) {
			let a = new Date(p(this.year, this.month, 1, 0, 0, 0, 0)).getUTCDay(), u = r.dayOfWeek[(a + (t - 1)) % 7];
			u && u & T && (u = this.isNthWeekdayOfMonth(this.year, this.month, t, u) ? 1 : 0), r.useAndLogic ? i = i && u : !s.domAndDow && !r.starDOM ? i = i || u : i = i && u;
		}
		return i;
	}
	_findMatch(e, t, r, s, i) {
		let a = this[t], u = t === "day" ? this.getLastDayOfMonth(this.year, this.month) : 0, o = this[t] + s, h = i === 1 ? (l) => l < r[t].length : (l) => l >= 0;
		for (let l = o; h(l); l += i) {
			let d = r[t][l];
			if (t === "day") {
				if (l - s > u) continue;
				d = this._matchDayValue(d, l - s, r, e);
			}
			if (d) return this[t] = l - s, a !== this[t] ? 2 : 1;
		}
		return 3;
	}
	recurse(e, t, r) {
		let s = this.year, i = r;
		for (; typeof i == "number";) {
			if (e.starYear && Math.abs(this.year - s) > 400) return null;
			i = this.recurseStep(e, t, i);
		}
		return i;
	}
	recurseStep(e, t, r) {
		if (r === 0 && !e.starYear) {
			if (this.year >= 0 && this.year < e.year.length && e.year[this.year] === 0) {
				let i = -1;
				for (let a = this.year + 1; a < e.year.length && a < 1e4; a++) if (e.year[a] === 1) {
					i = a;
					break;
				}
				if (i === -1) return null;
				this.year = i, this.month = 0, this.day = 1, this.hour = 0, this.minute = 0, this.second = 0, this.ms = 0;
			}
			if (this.year >= 1e4) return null;
		}
		let s = this._findMatch(t, m[r][0], e, m[r][2], 1);
		if (s > 1) {
			let i = r + 1;
			for (; i < m.length;) this[m[i][0]] = -m[i][2], i++;
			if (s === 3) {
				if (this[m[r][1]]++, this[m[r][0]] = -m[r][2], this.apply(), r === 0 && !e.starYear) {
					for (; this.year >= 0 && this.year < e.year.length && e.year[this.year] === 0 && this.year < 1e4;) this.year++;
					if (this.year >= 1e4 || this.year >= e.year.length) return null;
				}
				return 0;
			} else if (this.apply()) return r - 1;
		}
		return r += 1, r >= m.length ? this : this.year >= 1e4 ? null : r;
	}
	increment(e, t, r) {
		return this.instantMs = void 0, this.instantFields = void 0, this.second += t.interval !== void 0 && t.interval > 1 && r ? t.interval : 1, this.ms = 0, this.apply(), this.recurse(e, t, 0);
	}
	decrement(e, t, r = !0) {
		this.instantMs = void 0, this.instantFields = void 0;
		let s = t.interval !== void 0 && t.interval >= 1;
		return (this.ms === 0 || s) && (this.second -= s && r ? t.interval : 1), this.ms = 0, this.apply(), this.year < 1 ? null : this.recurseBackward(e, t, 0);
	}
	recurseBackward(e, t, r) {
		let s = this.year, i = r;
		for (; typeof i == "number";) {
			if (e.starYear && Math.abs(this.year - s) > 400) return null;
			i = this.recurseBackwardStep(e, t, i);
		}
		return i;
	}
	recurseBackwardStep(e, t, r) {
		if (r === 0 && !e.starYear) {
			if (this.year >= 0 && this.year < e.year.length && e.year[this.year] === 0) {
				let i = -1;
				for (let a = this.year - 1; a >= 0; a--) if (e.year[a] === 1) {
					i = a;
					break;
				}
				if (i === -1) return null;
				this.year = i, this.month = 11, this.day = 31, this.hour = 23, this.minute = 59, this.second = 59, this.ms = 0;
			}
			if (this.year < 1) return null;
		}
		let s = this._findMatch(t, m[r][0], e, m[r][2], -1);
		if (s > 1) {
			let i = r + 1;
			for (; i < m.length;) {
				let a = m[i][0], u = m[i][2], o = this.getMaxPatternValue(a, e, u);
				this[a] = o, i++;
			}
			if (s === 3) {
				if (this[m[r][1]]--, r === 0) {
					let o = this.getLastDayOfMonth(this.year, this.month);
					this.day > o && (this.day = o);
				}
				if (r === 1) if (this.day <= 0) this.day = 1;
				else {
					let o = this.year, h = this.month;
					for (; h < 0;) h += 12, o--;
					for (; h > 11;) h -= 12, o++;
					let l = this.getLastDayOfMonth(o, h);
					this.day > l && (this.day = l);
				}
				this.apply();
				let a = m[r][0], u = m[r][2];
				if (this[a] = this.getMaxPatternValue(a, e, u), this.apply(), r === 0) {
					let o = m[1][2], h = this.getMaxPatternValue("day", e, o);
					h !== this.day && (this.day = h, this.hour = this.getMaxPatternValue("hour", e, m[2][2]), this.minute = this.getMaxPatternValue("minute", e, m[3][2]), this.second = this.getMaxPatternValue("second", e, m[4][2]));
				}
				if (r === 0 && !e.starYear) {
					for (; this.year >= 0 && this.year < e.year.length && e.year[this.year] === 0;) this.year--;
					if (this.year < 1) return null;
				}
				return 0;
			} else if (this.apply()) return r - 1;
		}
		return r += 1, r >= m.length ? this : this.year < 1 ? null : r;
	}
	getMaxPatternValue(e, t, r) {
		let s = t[e].length - 1 - r;
		for (let i = t[e].length - 1; i >= 0; i--) if (t[e][i]) {
			s = i - r;
			break;
		}
		if (e === "day") {
			let i = this.getLastDayOfMonth(this.year, this.month);
			return t.lastWeekday || t.nearestWeekdays.some((a) => a) || t.lastDayOfMonth || !t.starDOW ? i : Math.min(s, i);
		}
		return s;
	}
	getDate(e) {
		if (!e && typeof this.tz != "number") {
			let t = this.cachedInstant();
			if (t !== void 0) return new Date(t + (this.tz === void 0 ? this.ms : 0));
		}
		if (e || this.tz === void 0) {
			if (this.year >= 0 && this.year < 100) {
				let t = new Date(0);
				return t.setFullYear(this.year, this.month, this.day), t.setHours(this.hour, this.minute, this.second, this.ms), t;
			}
			return new Date(this.year, this.month, this.day, this.hour, this.minute, this.second, this.ms);
		} else return typeof this.tz == "number" ? new Date(p(this.year, this.month, this.day, this.hour, this.minute - this.tz, this.second, this.ms)) : V(C(this.year, this.month + 1, this.day, this.hour, this.minute, this.second, this.tz), !1);
	}
	getTime() {
		return this.getDate(!1).getTime();
	}
	match(e, t) {
		if (!e.starYear && (this.year < 0 || this.year >= e.year.length || e.year[this.year] === 0)) return !1;
		for (let r = 0; r < m.length; r++) {
			let s = m[r][0], i = m[r][2], a = this[s];
			if (a + i < 0 || a + i >= e[s].length) return !1;
			let u = e[s][a + i];
			if (s === "day" && (u = this._matchDayValue(u, a, e, t)), !u) return !1;
		}
		return !0;
	}
};
function Z(n) {
	n = { ...n }, delete n.name, n.domAndDow === void 0 && (n.domAndDow = n.legacyMode !== void 0 ? !n.legacyMode : !1), n.legacyMode = !n.domAndDow;
	let e = (r, s) => r === void 0 ? s : r;
	if (n.paused = e(n.paused, !1), n.maxRuns = e(n.maxRuns, 1 / 0), n.catch = e(n.catch, !1), n.unref = e(n.unref, !1), n.mode = e(n.mode, "auto"), n.alternativeWeekdays = e(n.alternativeWeekdays, !1), n.sloppyRanges = e(n.sloppyRanges, !1), n.fixedTimeRule = e(n.fixedTimeRule, "single-value"), n.allowPast = e(n.allowPast, !1), n.interval = n.interval === void 0 ? 0 : parseInt(n.interval.toString(), 10), n.utcOffset = n.utcOffset === void 0 ? void 0 : parseInt(n.utcOffset.toString(), 10), n.dayOffset = n.dayOffset === void 0 ? 0 : parseInt(n.dayOffset.toString(), 10), ![
		"auto",
		"5-part",
		"6-part",
		"7-part",
		"5-or-6-parts",
		"6-or-7-parts"
	].includes(n.mode)) throw new Error("CronOptions: mode must be one of 'auto', '5-part', '6-part', '7-part', '5-or-6-parts', or '6-or-7-parts'.");
	if (!["single-value", "no-wildcard"].includes(n.fixedTimeRule)) throw new Error("CronOptions: fixedTimeRule must be one of 'single-value' or 'no-wildcard'.");
	n.timezone === "" && (n.timezone = void 0);
	let t = n.timezone ?? n.utcOffset;
	if (n.startAt && (n.startAt = ae(new y(n.startAt, t))), n.stopAt && (n.stopAt = ae(new y(n.stopAt, t))), isNaN(n.interval)) throw new Error("CronOptions: Supplied value for interval is not a number");
	if (n.interval < 0) throw new Error("CronOptions: Supplied value for interval can not be negative");
	if (n.utcOffset !== void 0) {
		if (isNaN(n.utcOffset)) throw new Error("CronOptions: Invalid value passed for utcOffset, should be number representing minutes offset from UTC.");
		if (n.utcOffset < -870 || n.utcOffset > 870) throw new Error("CronOptions: utcOffset out of bounds.");
		if (n.timezone) throw new Error("CronOptions: Combining 'utcOffset' with 'timezone' is not allowed.");
	}
	if (n.unref !== !0 && n.unref !== !1) throw new Error("CronOptions: Unref should be either true, false or undefined(false).");
	if (isNaN(n.dayOffset)) throw new Error("CronOptions: Invalid value passed for dayOffset, should be a number representing days to offset.");
	return n;
}
function ae(n) {
	return n.ms ? (n.ms = 0, new y(new Date(n.getTime() + 1e3), n.tz)) : n;
}
function _(n) {
	return typeof n == "function";
}
function oe(n) {
	typeof Deno < "u" && typeof Deno.unrefTimer < "u" ? Deno.unrefTimer(n) : n && typeof n.unref < "u" && n.unref();
}
var J = (n) => (n < 10 ? "0" : "") + n, L = {
	everyMinute: "Every minute",
	everySecond: "Every second",
	everyXMinutes: (n) => `every ${n} minutes`,
	everyXSeconds: (n) => `every ${n} seconds`,
	everyXHours: (n) => `of every ${n} hours`,
	everyXMonths: (n) => `every ${n} months`,
	everyXYears: (n) => `every ${n} years`,
	timeOfDay: (n, e, t) => `${J(n)}:${J(e)}` + (t === void 0 ? "" : `:${J(t)}`),
	atTime: (n) => `At ${n}`,
	atTimeAndEveryXSeconds: (n, e) => `At ${n}, every ${e} seconds`,
	atTimeAtSecond: (n, e) => `At ${n}, at second ${e}`,
	atPhrase: (n) => `At ${n}`,
	onPhrase: (n) => `on ${n}`,
	inPhrase: (n) => `in ${n}`,
	secondPhrase: (n) => `second ${n}`,
	minutePhrase: (n) => `minute ${n}`,
	minutePastEveryHourPhrase: (n) => `${n} past every hour`,
	hourPhrase: (n) => `of hour ${n}`,
	everyPastPhrase: (n, e) => `${n} past ${e}`,
	pastHourPhrase: (n) => `hour ${n}`,
	yearPhrase: (n) => `year ${n}`,
	dayPhrase: (n) => `day ${n}`,
	lastDayOfMonth: "the last day of the month",
	lastWeekdayOfMonth: "the last weekday of the month",
	weekdayNearestDay: (n) => `the weekday nearest day ${n}`,
	lastDayOfWeekOfMonth: (n) => `the last ${n} of the month`,
	nthDayOfWeekOfMonth: (n, e) => `the ${n}${[
		"st",
		"nd",
		"rd"
	][n - 1] ?? "th"} ${e} of the month`,
	ifAlso: (n) => `(if it is also ${n})`,
	ifAlsoOneOf: (n) => `(if it is also one of: ${n})`,
	and: "and",
	serialAnd: ", and",
	or: "or",
	dayNames: [
		"Sunday",
		"Monday",
		"Tuesday",
		"Wednesday",
		"Thursday",
		"Friday",
		"Saturday"
	],
	monthNames: [
		"January",
		"February",
		"March",
		"April",
		"May",
		"June",
		"July",
		"August",
		"September",
		"October",
		"November",
		"December"
	]
};
L.timeOfDay;
function v(n, e = 0, t = 0) {
	let r = [];
	for (let s = t; s < n.length; s++) n[s] && r.push(s + e);
	return r;
}
function x(n, e, t, r, s = !0) {
	if (n.length < 3) return 0;
	let i = n[1] - n[0];
	if (i < 2) return 0;
	let a = e;
	for (; a < t;) a += i;
	for (let u of n) {
		if (u !== a) return 0;
		a += i;
	}
	return s ? a === r + 1 ? i : 0 : a > r ? i : 0;
}
function N(n, e) {
	return n.length < 2 ? n[0] ?? "" : n.length === 2 ? `${n[0]} ${e.and} ${n[1]}` : `${n.slice(0, -1).join(", ")}${e.serialAnd} ${n[n.length - 1]}`;
}
function D(n, e) {
	let t = [], r = 0;
	for (; r < n.length;) {
		let s = r;
		for (; s + 1 < n.length && n[s + 1] === n[s] + 1;) s++;
		if (s > r + 1) t.push(`${n[r]}-${n[s]}`);
		else for (let i = r; i <= s; i++) t.push(String(n[i]));
		r = s + 1;
	}
	return N(t, e);
}
function be(n, e) {
	let t = v(n.second), r = v(n.minute), s = v(n.hour), i = t.length === 60, a = r.length === 60, u = s.length === 24, o = t.length === 1 && t[0] === 0, h = x(t, 0, 0, 59), l = x(r, 0, 0, 59), d = x(s, 0, 0, 23);
	if (i && a && u) return e.everySecond;
	if (o && a && u) return e.everyMinute;
	if (o && l && u) return e.atPhrase(e.everyXMinutes(l));
	if (!i && s.length === 1 && r.length === 1) {
		let f = e.timeOfDay(s[0], r[0]);
		return o ? e.atTime(f) : h ? e.atTimeAndEveryXSeconds(f, h) : t.length === 1 ? e.atTime(e.timeOfDay(s[0], r[0], t[0])) : e.atTimeAtSecond(f, D(t, e));
	}
	if ((o || i) && a && !u) {
		let f = i ? e.everySecond : e.everyMinute;
		return d ? `${f}, ${e.everyXHours(d)}` : e.everyPastPhrase(f, e.pastHourPhrase(D(s, e)));
	}
	let c = [];
	if (i ? c.push(e.everySecond) : o || c.push(h ? e.everyXSeconds(h) : e.secondPhrase(D(t, e))), l) c.push(e.everyXMinutes(l));
	else if (!a) {
		let f = e.minutePhrase(D(r, e));
		c.push(u ? e.minutePastEveryHourPhrase(f) : f);
	}
	return u || c.push(d ? e.everyXHours(d) : e.hourPhrase(D(s, e))), c.length === 0 ? e.everyMinute : c.length > 1 && c[0] === e.everySecond ? c.join(", ") : e.atPhrase(c.join(", "));
}
function K(n, e) {
	let t = [], r = v(n.day, 1);
	r.length && t.push(e.dayPhrase(D(r, e))), n.lastDayOfMonth && t.push(e.lastDayOfMonth);
	let s = v(n.nearestWeekdays, 1);
	return s.length && t.push(e.weekdayNearestDay(D(s, e))), n.lastWeekday && t.push(e.lastWeekdayOfMonth), N(t, e);
}
function Ce(n, e) {
	let t = [], r = n.dayOfWeek.slice(0, 7), s = (u) => N(e.dayNames.filter((o, h) => u(r[h])), e), i = s((u) => u !== T && (u & O) !== 0);
	i && t.push(e.lastDayOfWeekOfMonth(i)), R.forEach((u, o) => {
		let h = s((l) => l !== T && (l & u) !== 0);
		h && t.push(e.nthDayOfWeekOfMonth(o + 1, h));
	});
	let a = s((u) => u === T);
	return a && t.push(a), t;
}
function De(n, e, t) {
	let r = n.day.every((d) => d !== 0), s = n.dayOfWeek.slice(0, 7).every((d) => d === T);
	if (n.starDOW) return r ? "" : t.onPhrase(K(n, t));
	let i = Ce(n, t), a = N(i, t);
	if (n.starDOM) return s ? "" : t.onPhrase(a);
	let u = e || n.useAndLogic;
	if (r || s) return !u || r && s ? "" : t.onPhrase(r ? a : K(n, t));
	let o = t.onPhrase(K(n, t)), h = i.length > 1 || n.dayOfWeek.slice(0, 7).filter(Boolean).length > 1;
	return u ? `${o} ${h ? t.ifAlsoOneOf(a) : t.ifAlso(a)}` : n.day.filter(Boolean).length + n.nearestWeekdays.filter(Boolean).length + Number(n.lastDayOfMonth) + Number(n.lastWeekday) > 1 || h ? `${o}, ${t.and} ${t.onPhrase(a)}` : `${o} ${t.or} ${a}`;
}
function ve(n, e) {
	let t = v(n.month, 1);
	if (t.length === 12) return "";
	let r = x(t, 1, 1, 12);
	return r ? e.inPhrase(e.everyXMonths(r)) : e.inPhrase(N(t.map((s) => e.monthNames[s - 1]), e));
}
function we(n, e) {
	if (n.starYear) return "";
	let t = v(n.year, 0, 1);
	if (t.length === 9999) return "";
	let r = x(t, 0, 1, 9999, !1);
	return r ? e.inPhrase(e.everyXYears(r)) : e.inPhrase(e.yearPhrase(D(t, e)));
}
function ue(n, e, t = L) {
	let r = [
		be(n, t),
		De(n, e, t),
		ve(n, t),
		we(n, t)
	].filter((s) => s).join(", ");
	return r ? r.charAt(0).toUpperCase() + r.slice(1) + "." : "";
}
var j = 864e5, he = 36e5, le = 3e4, z = [], fe = class {
	name;
	options;
	_states;
	fn;
	_startAtRoundingMs = 0;
	_stopAtRoundingMs = 0;
	_lastIntervalRun;
	_lastIntervalRunFromDate;
	getTz() {
		return this.options.timezone ?? this.options.utcOffset;
	}
	get _startAt() {
		return this.options.startAt;
	}
	get _stopAt() {
		return this.options.stopAt;
	}
	_nextTarget(e, t, r = !1) {
		let s = this._next(e, t, void 0, r);
		return s ? s.getDate(!1) : null;
	}
	_previousTarget(e, t) {
		let r = this._previous(new Date(this._toMs(e ?? t)), {
			startAt: this._startAt,
			stopAt: this._stopAt
		});
		return r ? r.getDate(!1) : null;
	}
	_patternDate(e) {
		return G(new y(new Date(e), this.getTz()), -(this.options.dayOffset ?? 0));
	}
	_onceRun() {
		let e = this._states.once, t = this.options.dayOffset ?? 0;
		if (!e || !t) return e;
		let r = G(e, t), s = r.tz;
		if (typeof s == "number") return new y(r.getDate(), s);
		let i = k(C(r.year, r.month + 1, r.day, r.hour, r.minute, r.second, s)), a = i.kind === "single" ? i.date : i.kind === "ambiguous" ? i.earlier : new Date(A(i.before.getTime(), i.after.getTime(), s));
		return new y(new Date(a.getTime() + r.ms), s);
	}
	_isBeforeStartAt(e, t) {
		return !!t && e < t.getTime() - this._startAtRoundingMs;
	}
	_isAtOrAfterStopAt(e, t) {
		return !!t && e >= t.getTime() - this._stopAtRoundingMs;
	}
	static validate(e, t) {
		try {
			if (t !== void 0 && typeof t != "object" && !_(t)) throw new Error("Cron: Invalid argument passed for optionsIn. Should be one of function, or object (options).");
			let r = Z(t);
			return de(e) ? new y(e, r.timezone ?? r.utcOffset) : new w(e, r.timezone, r), r.timezone && new y(new Date(), r.timezone), { valid: !0 };
		} catch (r) {
			let { message: s, field: i, value: a } = r ?? {}, u = typeof s == "string" ? s : String(r);
			return i === void 0 ? {
				valid: !1,
				message: u
			} : {
				valid: !1,
				message: u,
				field: i,
				value: a
			};
		}
	}
	constructor(e, t, r) {
		let s, i;
		if (_(t)) i = t;
		else if (typeof t == "object") s = t;
		else if (t !== void 0) throw new Error("Cron: Invalid argument passed for optionsIn. Should be one of function, or object (options).");
		if (_(r)) i = r;
		else if (typeof r == "object") s = r;
		else if (r !== void 0) throw new Error("Cron: Invalid argument passed for funcIn. Should be one of function, or object (options).");
		this.name = s?.name;
		let a = s?.startAt, u = s?.stopAt;
		this.options = Z(s), a && this._startAt && (this._startAtRoundingMs = this._startAt.getTime() - this._toMs(a)), u && this._stopAt && (this._stopAtRoundingMs = this._stopAt.getTime() - this._toMs(u));
		let o = de(e);
		if (this._states = {
			kill: !1,
			running: 0,
			previousRun: void 0,
			currentRun: void 0,
			once: void 0,
			currentTimeout: void 0,
			maxRuns: s ? this.options.maxRuns : void 0,
			paused: this.options.paused,
			pattern: o ? new w("* * * * *", void 0, { mode: "auto" }) : new w(e, this.options.timezone, this.options)
		}, o && (this._states.once = new y(e, this.getTz())), this.name) {
			if (z.find((l) => l.name === this.name)) throw new Error("Cron: Tried to initialize new named job '" + this.name + "', but name already taken.");
			z.push(this);
		}
		if (i !== void 0) {
			this.fn = i;
			try {
				this.schedule();
			} catch (h) {
				throw this.stop(), h;
			}
		}
		return this;
	}
	nextRun(e) {
		return this._nextTarget(e, new Date(), !!e);
	}
	nextRuns(e, t) {
		return this._states.maxRuns !== void 0 && e > this._states.maxRuns && (e = this._states.maxRuns), this._enumerateRuns(e, t || void 0, "next", !!t);
	}
	previousRuns(e, t) {
		return this._startAt && this.options.interval && !this._states.once ? this._previousIntervalRuns(e, this._toMs(t || new Date()), this._startAt) : this._enumerateRuns(e, t || void 0, "previous");
	}
	enumerate(e) {
		return new q(this, e);
	}
	_enumerateRuns(e, t, r, s = !1) {
		let i = [], a = new Date(), u = t;
		for (; e-- > 0;) {
			let o = r === "next" ? this._nextTarget(u, a, s) : this._previousTarget(u, a);
			if (!o) break;
			i.push(o), u = o, s = !1;
		}
		return i;
	}
	match(e) {
		let t = new y(e, this.getTz());
		if (t.ms = 0, this._states.once) {
			let r = new y(this._states.once);
			return r.ms = 0, t.getTime() === r.getTime();
		}
		return t.match(this._states.pattern, this.options);
	}
	getPattern() {
		return this._states.once ? void 0 : this._states.pattern.pattern;
	}
	describe(e = L) {
		if (!this._states.once) return ue(this._states.pattern, !!this.options.domAndDow, e);
	}
	getOnce() {
		return this._states.once ? this._states.once.getDate() : null;
	}
	isRunning() {
		return !this._states.paused && !this._states.kill && this.fn !== void 0 && this._nextTarget(this._states.currentRun, new Date()) !== null;
	}
	isStopped() {
		return this._states.kill;
	}
	isBusy() {
		return this._states.running > 0;
	}
	currentRun() {
		return this._states.currentRun ? this._states.currentRun.getDate() : null;
	}
	previousRun() {
		return this._states.previousRun ? this._states.previousRun.getDate() : null;
	}
	msToNext(e) {
		let t = new Date(), r = this._nextTarget(e, t, !!e);
		return r ? r.getTime() - this._toMs(e ?? t) : null;
	}
	_clearTimeout() {
		this._states.currentTimeout !== void 0 && (clearTimeout(this._states.currentTimeout), this._states.currentTimeout = void 0);
	}
	stop() {
		this._states.kill = !0, this._clearTimeout();
		let e = z.indexOf(this);
		e >= 0 && z.splice(e, 1);
	}
	pause() {
		return this._states.paused = !0, !this._states.kill;
	}
	resume() {
		return this._states.paused = !1, !this._states.kill;
	}
	schedule(e) {
		return this._schedule(e);
	}
	_schedule(e, t, r) {
		if (e && this.fn) throw new Error("Cron: It is not allowed to schedule two functions using the same Croner instance.");
		e && (this.fn = e), this._clearTimeout();
		let s = t ?? new Date(), i = this._states.currentRun;
		i && i.getTime() > s.getTime() && (i = void 0);
		let a = this._nextTarget(i, s);
		a && a <= s && r && r > s && (a = r);
		let u = a && !this._startAt && a.getTime() > s.getTime() ? a : this._nextTarget(void 0, s);
		if (a === null || u === null || isNaN(u.getTime())) return this.fn !== void 0 && this.stop(), this;
		let o = u.getTime() - s.getTime();
		o > le && (o = le), o < 0 && (o = this._states.paused ? 1e3 : 0);
		let h = a > u ? a : u;
		return this._states.currentTimeout = setTimeout(() => this._checkTrigger(h), o), this._states.currentTimeout && this.options.unref && oe(this._states.currentTimeout), this;
	}
	async _trigger(e = new Date()) {
		this._states.running++, this._states.currentRun = new y(e, this.getTz());
		let t = this.options.catch;
		try {
			this.fn !== void 0 && await this.fn(this, this.options.context);
		} catch (r) {
			if (!t) throw r;
			if (_(this.options.catch)) try {
				Promise.resolve(this.options.catch(r, this)).catch(() => {});
			} catch {}
		} finally {
			this._states.previousRun = new y(e, this.getTz()), this._states.running--;
		}
	}
	async trigger() {
		let e = this._trigger();
		this.options.interval && this._states.currentTimeout !== void 0 && this._schedule(), await e;
	}
	runsLeft() {
		return this._states.maxRuns;
	}
	_checkTrigger(e) {
		if (this._states.currentTimeout = void 0, this._states.kill) return;
		let t = new Date(), r = !this._states.paused && t.getTime() >= e.getTime(), s = this._states.running > 0 && this.options.protect;
		r && !s ? (this._states.maxRuns !== void 0 && this._states.maxRuns--, this._trigger(t)) : r && s && _(this.options.protect) && setTimeout(() => this.options.protect(this), 0), this._schedule(void 0, r ? void 0 : t, e);
	}
	_next(e, t, r, s = !1) {
		let i = r ? r.startAt : this._startAt, a = r ? r.stopAt : this._stopAt, u = !!e, o = !!(e || this._states.currentRun);
		if (!e && i && this.options.interval) e = this._calculatePreviousRun(i, t), o = !!e;
		else if (s && e && i && this.options.interval && !this._states.once) {
			let c = this._toMs(e);
			if (c >= i.getTime()) {
				let f = this._calculatePreviousRun(i, new Date(c), !0);
				f ? (e = f, o = !0) : o = !1;
			}
		} else if (!e && this.options.interval && this._states.currentRun && !this._states.once) {
			let c = this._states.currentRun, f = (t ?? new Date()).getTime(), g = c.getTime() <= f ? this._findOccurrence(c.getTime(), 1, !0) : null;
			g && g.getTime() > f && (e = c);
		}
		let h = this._toMs(e ?? t ?? new Date());
		i && !this._states.once && h < i.getTime() && (h = i.getTime() - 1e3, o = !1);
		let l = this._onceRun(), d = l ?? this._findOccurrence(h, 1, o);
		if (l) {
			let c = l.getTime(), f = h - c;
			if (this._isBeforeStartAt(c, i) || this._isAtOrAfterStopAt(c, a) || this._states.currentRun && c <= this._states.currentRun.getTime() || (u ? f >= 0 : f > 1e3 && !this.options.allowPast)) return null;
		}
		return d === null || this._states.maxRuns !== void 0 && this._states.maxRuns <= 0 || this._states.kill || a && d.getTime() >= a.getTime() ? null : d;
	}
	_previous(e, t) {
		let r = this._toMs(e ?? new Date());
		t.stopAt && r > t.stopAt.getTime() && (r = t.stopAt.getTime());
		let s = this._onceRun();
		if (s) {
			let a = s.getTime();
			return !this._isBeforeStartAt(a, t.startAt) && !this._isAtOrAfterStopAt(a, t.stopAt) && a < r ? s : null;
		}
		let i = this._findOccurrence(r, -1);
		return i === null || t.startAt && i.getTime() < t.startAt.getTime() ? null : i;
	}
	_toMs(e) {
		if (e instanceof Date) return e.getTime();
		let t = new y(e, this.getTz());
		return t.getTime() + (typeof t.tz == "string" ? t.ms : 0);
	}
	_findOccurrence(e, t, r = !1) {
		let s = this.options.interval ?? 0;
		if (s > 1 && (t === -1 || r)) {
			e += (s - 1) * 1e3 * t;
			let l = new Date(e);
			if (isNaN(l.getTime())) return null;
			let d = new y(l, this.getTz()).year;
			if (!(d >= 1 && d <= 9999)) return null;
			r = !1;
		}
		let i = this._walk(this._patternDate(e), e, t, r), a = this.getTz();
		if (this._states.pattern.isFixedTime && t === 1 || typeof a == "number" || se(e, a) !== (t === 1 ? "earlier" : "later")) return i;
		let u = Math.floor(e / 1e3) * 1e3, o = t === 1 ? A(u, u + j, a) : A(u - j, u, a) - 1e3;
		if (i && (o - i.getTime()) * t > 0) return i;
		let h = this._walk(this._patternDate(o), o - t, t, !1, !0);
		return !i || !h ? i ?? h : (i.getTime() - h.getTime()) * t > 0 ? h : i;
	}
	_walk(e, t, r, s, i = !1) {
		let a = this._states.pattern, u = (l, d) => r === 1 ? l.increment(a, this.options, d) : l.decrement(a, this.options, d), o = new y(e, this.getTz());
		(!i || !o.match(a, this.options)) && (o = u(o, s));
		let h = e.year;
		for (; o;) {
			if (r === 1 && a.starYear && o.year - h > 400) return null;
			let l = this._runAt(o, t, r);
			if (l) return new y(l, this.getTz());
			o = u(o, !1);
		}
		return null;
	}
	_runAt(e, t, r) {
		let s = (f) => (f.getTime() - t) * r > 0, i = G(e, this.options.dayOffset ?? 0), a = i.tz;
		if (typeof a == "number") {
			let f = i.getDate();
			return s(f) ? f : null;
		}
		let u = C(i.year, i.month + 1, i.day, i.hour, i.minute, i.second, a), o = k(u), h = this._states.pattern.isFixedTime;
		if (o.kind === "single") return s(o.date) ? o.date : null;
		if (o.kind === "ambiguous") {
			let { earlier: f, later: g } = o;
			return (h ? [f] : r === 1 ? [f, g] : [g, f]).find(s) ?? null;
		}
		if (!h) return null;
		let l = new Date(A(o.before.getTime(), o.after.getTime(), a)), d = b(l, a);
		return d.y === u.y && d.m === u.m && d.d === u.d && s(l) ? l : null;
	}
	_calculatePreviousRun(e, t, r = !1) {
		let s = new y(t, this.getTz()).getTime();
		if (e.getTime() > s) return;
		let i = null, a = r ? [this._lastIntervalRunFromDate, this._lastIntervalRun] : [this._lastIntervalRun];
		for (let o of a) o && o.startAtMs === e.getTime() && o.run.getTime() <= s && (!i || o.run.getTime() > i.getTime()) && (i = o.run);
		if (!i && (i = this._findOccurrence(e.getTime() - 1e3, 1), i === null || i.getTime() > s)) return;
		i = this._intervalRunsBefore(i, s + 1, 1)[0];
		let u = {
			startAtMs: e.getTime(),
			run: i
		};
		return r ? this._lastIntervalRunFromDate = u : this._lastIntervalRun = u, i;
	}
	_previousIntervalRuns(e, t, r) {
		if (!(e > 0)) return [];
		let s = r.getTime(), i = Math.min(t, this._stopAt?.getTime() ?? 1 / 0), a = (h) => this._intervalRunsBefore(h, i, e), u = this._lastIntervalRunFromDate, o = u && u.startAtMs === s ? a(u.run) : [];
		return o.length < e && (o = a(this._findOccurrence(s - 1e3, 1))), o.length && (this._lastIntervalRunFromDate = {
			startAtMs: s,
			run: o[0]
		}), o.reverse().map((h) => h.getDate(!1));
	}
	_intervalRunsBefore(e, t, r, s = !0) {
		let i = [], a = this.options.interval * 1e3, u = (s ? this._repeatDays() ?? 0 : 0) * j, o = this.getTz(), h = u ? new Map() : void 0, l = -1 / 0, d = !1, c = 0, f = e;
		for (; f && f.getTime() < t;) {
			let g = f.getTime();
			if (i.push(f), i.length > r && i.shift(), h && g >= l) {
				let X = p(f.year, f.month, f.day, f.hour, f.minute, f.second), Q = (X - g) / 1e3 * 1e9 + (X % u + u) % u, E = h.get(Q);
				if (!E) h.size < Oe ? h.set(Q, {
					ms: g,
					index: c
				}) : h = void 0;
				else {
					let H = g - E.ms, S = t - (Math.ceil(r / (c - E.index)) + 1) * H, W = _e(E.ms - Y, S + Y, o);
					W !== void 0 && (S = Math.min(S, W - Y));
					let ee = Math.floor((S - g) / H);
					if (h.clear(), ee > 0) {
						f = new y(new Date(g + ee * H), o), i.length = 0, d = !0;
						continue;
					}
					W === void 0 ? h = void 0 : l = W + Y;
				}
			}
			if (g + a >= t) break;
			f = this._findOccurrence(g, 1, !0), c++;
		}
		return d && i.length < r ? this._intervalRunsBefore(e, t, r, !1) : i;
	}
	_repeatDays() {
		let e = this._states.pattern, t = (s) => s.every((i) => i === 1);
		if (!e.starYear || e.lastDayOfMonth || e.lastWeekday || e.nearestWeekdays.some((s) => s) || !t(e.day) || !t(e.month)) return;
		let r = e.dayOfWeek.slice(0, 7);
		if (e.starDOW || r.every((s) => s === T)) return 1;
		if (r.every((s) => s === 0 || s === T)) return 7;
	}
}, Oe = 1e5, Y = 2 * j;
function _e(n, e, t) {
	if (typeof t == "number" || !(e > n)) return;
	let r = (i) => P(new Date(i), t), s = r(n);
	for (let i = n + he;; i += he) {
		let a = Math.min(i, e);
		if (r(a) !== s) return a;
		if (a === e) return;
	}
}
function de(n) {
	return n instanceof Date || typeof n == "string" && n.indexOf(":") > 0;
}
function G(n, e) {
	let t = new y(n, n.tz);
	if (e === 0) return t;
	let r = new Date(p(n.year, n.month, n.day + e));
	return t.year = r.getUTCFullYear(), t.month = r.getUTCMonth(), t.day = r.getUTCDate(), t;
}
var q = class {
	cron;
	cursor;
	cursorIsStartDate;
	now;
	done;
	initialMaxRuns;
	remainingRuns;
	constructor(e, t) {
		this.cron = e, this.initialMaxRuns = e.runsLeft() ?? 1 / 0, this.reset(t);
	}
	next() {
		if (this.done || this.remainingRuns <= 0) return this.done = !0, {
			value: void 0,
			done: !0
		};
		let e = this.cron._nextTarget(this.cursor, this.now, this.cursorIsStartDate);
		return e === null ? (this.done = !0, {
			value: void 0,
			done: !0
		}) : (this.cursor = new Date(e.getTime()), this.cursorIsStartDate = !1, this.remainingRuns--, {
			value: e,
			done: !1
		});
	}
	peek() {
		return this.done || this.remainingRuns <= 0 ? null : this.cron._nextTarget(this.cursor, this.now, this.cursorIsStartDate);
	}
	reset(e) {
		this.cursor = e instanceof Date ? new Date(e.getTime()) : e ?? void 0, this.cursorIsStartDate = !!e, this.now = new Date(), this.done = !1, this.remainingRuns = this.initialMaxRuns;
	}
	[Symbol.iterator]() {
		return this;
	}
};
function scheduleOf({ expression, timezone }) {
	return new fe(expression, {
		sloppyRanges: true,
		...timezone && { timezone }
	});
}
Object.defineProperty(exports, "scheduleOf", {
	enumerable: true,
	get: function() {
		return scheduleOf;
	}
});
