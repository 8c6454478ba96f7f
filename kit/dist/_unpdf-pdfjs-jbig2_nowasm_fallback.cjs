// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
function A(e) {
	for (var t, n = new Uint8Array(123), r = 25; r >= 0; --r) n[48 + r] = 52 + r, n[65 + r] = r, n[97 + r] = 26 + r;
	function i(e, t, r) {
		for (var o, s, c = 0, l = t, u = r.length, d = t + (3 * u >> 2) - (r[u - 2] == `=`) - (r[u - 1] == `=`); c < u; c += 4) o = n[r.charCodeAt(c + 1)], s = n[r.charCodeAt(c + 2)], e[l++] = n[r.charCodeAt(c)] << 2 | o >> 4, l < d && (e[l++] = o << 4 | s >> 2), l < d && (e[l++] = s << 6 | n[r.charCodeAt(c + 3)]);
		return e;
	}
	function a() {
		throw Error(`abort`);
	}
	function k(e, n, r) {
		t.copyWithin(e, n, n + r);
	}
	function b(e, n, r) {
		if ((e >>>= 0) + (r >>>= 0) > t.length) throw `trap: invalid memory.fill`;
		t.fill(n, e, e + r);
	}
	return n[43] = 62, n[47] = 63, function(e) {
		var n = new ArrayBuffer(16777216), r = new Int8Array(n), o = new Int16Array(n), s = new Int32Array(n), c = new Uint8Array(n), l = new Uint16Array(n), u = new Uint32Array(n), d = (new Float32Array(n), new Float64Array(n)), f = Math.imul, h = Math.abs, g = Math.clz32, v = Math.min, C = Math.max, w = Math.floor, T = Math.ceil, E = e.a, D = E.a, M = E.b, F = E.c, I = E.d, B = E.e, U = E.f, G = E.g, te = E.h, Y = 71984, ne = 0;
		function R(e, t, n, r) {
			A: {
				if (!r | (0 | t) < 0 | (0 | e) <= (0 | t)) e = 0;
				else {
					if ((e = t >>> 3 | 0) >>> 0 >= r >>> 0) break A;
					e = c[e + n | 0] >>> (7 & ~t) & 1;
				}
				return e;
			}
			a();
		}
		function X(e, t, n) {
			var r, o = 0, l = 0;
			Y = r = Y - 16 | 0, Dr(r + 8 | 0, t, n);
			A: {
				if (c[r + 12 | 0]) {
					if ((o = s[t + 16 >> 2]) >>> 0 < (n = s[r + 8 >> 2]) >>> 0 || (l = s[t + 28 >> 2]) >>> 0 > o - n >>> 0) break A;
					t = s[t + 12 >> 2], s[e + 4 >> 2] = l, s[e >> 2] = t + n;
				} else s[e >> 2] = 0, s[e + 4 >> 2] = 0;
				Y = r + 16 | 0;
				return;
			}
			a();
		}
		function H(e, t) {
			var n = 0, o = 0, u = 0, d = 0;
			if ((n = c[t + 1 | 0]) >>> 0 < 47) {
				n = f(n, 6), u = l[n + 1808 >> 1], o = s[e + 8 >> 2] - u | 0, s[e + 8 >> 2] = o, n = n + 1808 | 0;
				A: if (o >>> 0 > (d = s[e + 4 >> 2]) >>> 16 >>> 0) {
					if (32768 & o) return c[0 | t];
					if (o >>> 0 < u >>> 0) {
						o = 1 ^ c[0 | t], u = c[n + 3 | 0], c[n + 4 | 0] == 1 && (r[0 | t] = 1 & o), r[t + 1 | 0] = u, t = 1 & o;
						break A;
					}
					r[t + 1 | 0] = c[n + 2 | 0], t = c[0 | t];
				} else s[e + 4 >> 2] = d - (o << 16), o >>> 0 < u >>> 0 ? (r[t + 1 | 0] = c[n + 2 | 0], t = c[0 | t]) : (o = 1 ^ c[0 | t], d = c[n + 3 | 0], c[n + 4 | 0] == 1 && (r[0 | t] = 1 & o), r[t + 1 | 0] = d, t = 1 & o), s[e + 8 >> 2] = u;
				for (n = s[e + 12 >> 2]; n ||= (qr(e), s[e + 12 >> 2]), n = n - 1 | 0, s[e + 12 >> 2] = n, o = s[e + 8 >> 2], s[e + 8 >> 2] = o << 1, s[e + 4 >> 2] = s[e + 4 >> 2] << 1, !(16384 & o););
				return t;
			}
			a();
		}
		function N(e) {
			return y(e, 0), e;
		}
		function Z(e) {
			var t = 0, n = 0, r = 0, o = 0, c = 0;
			(e |= 0) && (n = c = s[(t = e - 4 | 0) >> 2], r = t, (0 | (e = -2 & (o = s[e - 8 >> 2]))) != (0 | o) && (n = s[(r = t - e | 0) + 4 >> 2], o = s[r + 8 >> 2], s[n + 8 >> 2] = o, s[o + 4 >> 2] = n, n = e + c | 0), (0 | (t = s[(e = t + c | 0) >> 2])) != s[(e + t | 0) - 4 >> 2] && (c = s[e + 4 >> 2], e = s[e + 8 >> 2], s[c + 8 >> 2] = e, s[e + 4 >> 2] = c, n = t + n | 0), s[r >> 2] = n, s[((-4 & n) + r | 0) - 4 >> 2] = 1 | n, (t = s[r >> 2] - 8 | 0) >>> 0 <= 127 ? e = (t >>> 3 | 0) - 1 | 0 : (e = 110 + ((t >>> 29 - (n = g(t)) ^ 4) - (n << 2) | 0) | 0, t >>> 0 <= 4095 || (e = (e = 71 + ((t >>> 30 - n ^ 2) - (n << 1) | 0) | 0) >>> 0 >= 63 ? 63 : e)), t = e << 4, s[r + 4 >> 2] = t + 5328, t = t + 5336 | 0, s[r + 8 >> 2] = s[t >> 2], s[t >> 2] = r, s[s[r + 8 >> 2] + 4 >> 2] = r, t = s[1590], n = s[1591], r = 31 & e, (63 & e) >>> 0 >= 32 ? (e = 1 << r, o = 0) : e = (o = 1 << r) - 1 & 1 >>> 32 - r, s[1590] = o | t, s[1591] = e | n);
		}
		function J(e) {
			return (e = WA(e >>> 0 <= 1 ? 1 : e)) || (m(), a()), e;
		}
		function y(e, t) {
			var n = s[e >> 2];
			s[e >> 2] = t, n && Z(V(n));
		}
		function V(e) {
			var t;
			return (t = s[e >> 2]) && (s[e + 4 >> 2] = t, Z(t)), e;
		}
		function m() {
			yr(), a();
		}
		function K(e) {
			return VA(e, 0), e;
		}
		function j(e, t) {
			var n = 0, r = 0, o = 0, l = 0;
			A: {
				if ((n = s[e + 4 >> 2]) >>> 0 > (r = s[e + 8 >> 2]) + 3 >>> 0) {
					if (r >>> 0 >= n >>> 0 | r + 1 >>> 0 >= n >>> 0 | r + 2 >>> 0 >= n >>> 0) break A;
					n = t, t = s[e >> 2] + r | 0, o = n, l = (-0xff0100 & (ie(t = c[0 | t] | c[t + 1 | 0] << 8 | c[t + 2 | 0] << 16 | c[t + 3 | 0] << 24, 16) ^ t)) >>> 8 ^ ie(t, 8), s[o >> 2] = l, s[e + 8 >> 2] = s[e + 8 >> 2] + 4, e = 0;
				} else e = -1;
				return e;
			}
			a();
		}
		function P(e, t) {
			var n, r, o = 0;
			return Y = n = Y - 16 | 0, (o = s[(r = t << 2) + s[e + 36 >> 2] >> 2]) || (t = Jf(J(96), t), o = s[e + 36 >> 2], s[n + 12 >> 2] = 0, VA(o + r | 0, t), K(n + 12 | 0), o = s[s[e + 36 >> 2] + r >> 2]), Y = n + 16 | 0, o;
		}
		function W(e) {
			var t = 0, n = 0;
			s[e + 12 >> 2] && ((t = s[e + 8 >> 2] + 1 | 0) && (n = s[e + 4 >> 2], s[e + 8 >> 2] = t >>> 0 < n >>> 0 ? t : n), s[e + 12 >> 2] = 0);
		}
		function x(e) {
			cA(e, 0);
		}
		function z(e, t) {
			return yf(J(32), s[e >> 2], s[t >> 2]);
		}
		function L(e, t) {
			var n, o = s[e >> 2];
			return (n = s[e + 8 >> 2]) >>> 0 < u[e + 4 >> 2] ? (r[0 | t] = c[o + n | 0], s[e + 8 >> 2] = s[e + 8 >> 2] + 1, e = 0) : e = -1, e;
		}
		function S(e) {
			return Jf(J(96), e);
		}
		function O(e, t, n) {
			var r, o, l = 0, d = 0, f = 0, h = 0, g = 0, v = 0;
			for (Y = r = Y - 16 | 0, o = s[t + 44 >> 2], f = 1;;) {
				A: {
					if (f >>> 0 > o >>> 0) d = -1;
					else if (d = -1, h = s[e >> 2], v = s[h + 8 >> 2], l = s[h >> 2], !(u[h + 4 >> 2] <= v >>> 0 || (l = c[l + v | 0] >>> 7 - s[h + 12 >> 2] & 1, s[r + 12 >> 2] = l, ur(h), (0 | g) < 0))) {
						if (g = l | g << 1, u[t + 44 >> 2] < f >>> 0 || (d = s[(l = f << 2) + s[t + 48 >> 2] >> 2]) >>> 0 > g >>> 0 || (d = g - d | 0) >>> 0 >= u[l + s[t + 60 >> 2] >> 2]) break A;
						l = s[(s[t + 84 >> 2] + (s[l + s[t + 72 >> 2] >> 2] << 2) | 0) + (d << 2) >> 2], d = 1, c[t + 1 | 0] == 1 & (0 | l) == (s[t + 4 >> 2] - 1 | 0) || (d = -1, (0 | rA(f = s[e >> 2], s[(e = l << 2) + s[t + 20 >> 2] >> 2], r + 12 | 0)) != -1 && (d = 0, f = s[e + s[t + 32 >> 2] >> 2], e = s[r + 12 >> 2], s[n >> 2] = f + ((0 | l) == (s[t + 4 >> 2] + (c[t + 1 | 0] ? -3 : -2) | 0) ? 0 - e | 0 : e)));
					}
					return Y = r + 16 | 0, d;
				}
				f = f + 1 | 0;
			}
		}
		function p(e, t, n) {
			var o, l, u, d = 0, f = 0, h = 0, g = 0, v = 0;
			for (Y = o = Y - 16 | 0, d = 2 | (l = H(t, s[e >> 2] + 2 | 0));;) {
				if ((0 | f) != 5) {
					if (d <<= 1, d |= h = H(t, d + s[e >> 2] | 0), h) {
						f = f + 1 | 0;
						continue;
					}
				} else f = 5;
				break;
			}
			for (h = 0, g = (0 | (g = s[(f <<= 3) + 2092 >> 2])) > 0 ? g : 0, u = f + 2092 | 0, f = 0; (0 | f) != (0 | g);) d <<= 1, d = (0 | (d |= v = H(t, d + s[e >> 2] | 0))) > 255 ? 255 & d | 256 : d, h = h << 1 | v, f = f + 1 | 0;
			return r[o + 8 | 0] = 1, s[o + 12 >> 2] = s[u + 4 >> 2], f = 0, d = 0, c[0 | kA(o + 8 | 0, h)] && (t = (e = s[o + 12 >> 2]) >> 31, d = !l | !!(0 | (f = l ? t - (e ^ t) | 0 : e))), s[n >> 2] = f, Y = o + 16 | 0, d;
		}
		function q(e) {
			var t = s[e >> 2];
			s[e >> 2] = 0, t && Z(V(t));
		}
		function $(e, t) {
			var n = 0, o = 0, c = 0;
			A: {
				r: if (n = s[e + 4 >> 2]) {
					if (!s[t + 4 >> 2]) for (e = s[e >> 2];;) {
						if ((0 | n) <= 0) break r;
						r[0 | e] = 0, n = n - 1 | 0, e = e + 1 | 0;
					}
					if (c = s[t >> 2], o = s[t + 4 >> 2], n = s[e >> 2], t = 0, 1 & u[e + 4 >> 2] < o >>> 0) break A;
					!(t | o) | !o || k(n, c, o);
				}
				return;
			}
			a();
		}
		function _() {
			var e = J(12);
			return s[e + 8 >> 2] = 0, s[e >> 2] = 0, s[e + 4 >> 2] = 0, hA(e, 512), e;
		}
		function AA(e, t, n, o, s) {
			var l = 0;
			A: {
				if (!(!o | (0 | t) < 0 | (0 | e) <= (0 | t))) {
					if (l = 7 & t, e = t >>> 3 | 0, s) {
						if (e >>> 0 >= o >>> 0) break A;
						r[0 | (e = e + n | 0)] = c[0 | e] | 128 >>> l;
						return;
					}
					if (e >>> 0 >= o >>> 0) break A;
					r[0 | (e = e + n | 0)] = c[0 | e] & -129 >> l;
				}
				return;
			}
			a();
		}
		function rA(e, t, n) {
			var r = 0, o = 0, l = 0, d = 0;
			o = -1, d = s[e >> 2];
			A: if (!((l = s[e + 8 >> 2]) >>> 0 >= (r = s[e + 4 >> 2]) >>> 0)) {
				r: if (!((0 | r) == 536870912 | r >>> 0 > 536870912)) {
					if ((l = s[e + 12 >> 2] + (l << 3) | 0) >>> 0 > (-8 & ((536870911 & r) << 3 | d >>> 29)) >>> 0) break A;
					if (s[n >> 2] = 0, d = s[e >> 2], !((0 | (r = s[e + 4 >> 2])) == 536870912 | r >>> 0 > 536870912)) for (o = (r = -8 & ((536870911 & r) << 3 | d >>> 29)) >>> 0 < t + l >>> 0 ? r - l | 0 : t;;) {
						if (!o) {
							o = 0;
							break A;
						}
						if ((t = s[e + 8 >> 2]) >>> 0 >= u[e + 4 >> 2]) break r;
						s[n >> 2] = c[t + s[e >> 2] | 0] >>> 7 - s[e + 12 >> 2] & 1 | s[n >> 2] << 1, ur(e), o = o - 1 | 0;
					}
				}
				a();
			}
			return o;
		}
		function fA(e, t, n) {
			var r, o = 0, l = 0, u = 0;
			for (r = (0 | (o = s[t + 8 >> 2])) > 0 ? o : 0, o = 0;;) {
				A: {
					if ((0 | o) != (0 | r)) {
						if (!(!(l = aA(e, s[s[t + 12 >> 2] + (o << 2) >> 2])) | (63 & c[l + 4 | 0]) != 53)) {
							if ((0 | n) == (0 | u)) break A;
							u = u + 1 | 0;
						}
						o = o + 1 | 0;
						continue;
					}
					l = 0;
				}
				break;
			}
			return l;
		}
		function eA(e, t, n) {
			var r = 0;
			return r = n, n = s[n >> 2], s[r >> 2] = n + 1, (r = t) >>> 0 <= (t = n >>> 3 | 0) >>> 0 && a(), (c[e + t | 0] << (7 & n) & 128) >>> 7 | 0;
		}
		function iA(e) {
			_f(e, 0);
		}
		function aA(e, t) {
			var n = 0, r = 0;
			if (!(n = s[e >> 2]) || !(n = aA(n, t))) for (r = s[e + 12 >> 2], e = s[e + 8 >> 2];;) {
				if ((0 | e) == (0 | r)) return 0;
				if (n = s[e >> 2], e = e + 4 | 0, s[n >> 2] == (0 | t)) break;
			}
			return n;
		}
		function kA(e, t) {
			var n = 0, r = 0;
			return c[0 | e] == 1 ? t = (n = (((r = (n = s[e + 4 >> 2]) + t | 0) ^ n) & (t ^ r)) >= 0) ? r : 0 : (t = 0, n = 0), s[e >> 2] = n, s[e + 4 >> 2] = t, e;
		}
		function bA(e, t, n, r) {
			return (LA(e, t, n) ^ n) & r ^ n;
		}
		function nA(e) {
			var t, n, o = 0;
			return t = J(20), s[t + 16 >> 2] = e, r[0 | t] = 0, o = 255, n = s[e >> 2], s[e + 4 >> 2] >>> 0 > (e = s[e + 8 >> 2]) >>> 0 && (o = c[e + n | 0]), r[t + 1 | 0] = o, s[t + 4 >> 2] = (255 & ~o) << 16, qr(t), s[t + 8 >> 2] = 32768, s[t + 4 >> 2] = s[t + 4 >> 2] << 7, s[t + 12 >> 2] = s[t + 12 >> 2] - 7, t;
		}
		function oA(e) {
			var t;
			return V(e + 84 | 0), V(e + 72 | 0), V(e + 60 | 0), V(e + 48 | 0), V(e + 32 | 0), V(e + 20 | 0), (t = s[e + 8 >> 2]) && (s[e + 12 >> 2] = t, Z(t)), e;
		}
		function tA(e, t, n) {
			var r = 0;
			if (!n) return s[e + 4 >> 2] == s[t + 4 >> 2];
			if ((0 | e) == (0 | t)) return 1;
			n = s[e + 4 >> 2], e = c[0 | n], t = s[t + 4 >> 2];
			A: if (!(!e | (0 | (r = c[0 | t])) != (0 | e))) for (;;) {
				if (r = c[t + 1 | 0], !(e = c[n + 1 | 0])) break A;
				if (t = t + 1 | 0, n = n + 1 | 0, (0 | e) != (0 | r)) break;
			}
			return (0 | e) == (0 | r);
		}
		function uA(e) {
			var t = s[e >> 2];
			s[e >> 2] = 0, t && Z(t);
		}
		function cA(e, t) {
			var n = s[e >> 2];
			s[e >> 2] = t, n && Z(n);
		}
		function sA(e, t) {
			var n = 0, r = 0, l = 0;
			A: {
				if ((l = (n = s[e + 8 >> 2]) + 1 | 0) >>> 0 < (r = s[e + 4 >> 2]) >>> 0) {
					if (n >>> 0 >= r >>> 0) break A;
					r = t, t = s[e >> 2], o[r >> 1] = c[t + n | 0] << 8 | c[t + l | 0], s[e + 8 >> 2] = n + 2, e = 0;
				} else e = -1;
				return e;
			}
			a();
		}
		function BA(e) {
			return af(e, 4512);
		}
		function vA(e) {
			var t, n = 0;
			if (t = s[e >> 2]) {
				for (n = s[e + 4 >> 2]; (0 | n) != (0 | t);) n = N(n - 4 | 0);
				s[e + 4 >> 2] = t, Z(s[e >> 2]);
			}
		}
		function wA(e) {
			er(e, 0);
		}
		function lA(e) {
			ef(e, 4504);
		}
		function EA(e) {
			var t, n;
			return (t = s[e + 4 >> 2]) || a(), n = s[e >> 2], s[e >> 2] = n + 4, s[e + 4 >> 2] = t - 1, s[n >> 2];
		}
		function QA(e, t) {
			Yr(e), s[e >> 2] = s[t >> 2], s[e + 4 >> 2] = s[t + 4 >> 2], s[e + 8 >> 2] = s[t + 8 >> 2], s[t + 8 >> 2] = 0, s[t >> 2] = 0, s[t + 4 >> 2] = 0;
		}
		function gA(e, t) {
			var n;
			(n = s[e >> 2]) && (s[e + 4 >> 2] = n, Z(n), s[e + 8 >> 2] = 0, s[e >> 2] = 0, s[e + 4 >> 2] = 0), s[e >> 2] = s[t >> 2], s[e + 4 >> 2] = s[t + 4 >> 2], s[e + 8 >> 2] = s[t + 8 >> 2], s[t + 8 >> 2] = 0, s[t >> 2] = 0, s[t + 4 >> 2] = 0;
		}
		function CA(e, t, n, o) {
			var l, d = 0, f = 0, h = 0, g = 0, v = 0, C = 0, w = 0, T = 0, E = 0, D = 0, M = 0, F = 0, I = 0, B = 0, U = 0, G = 0, te = 0, ne = 0, Q = 0, oe = 0, se = 0, ce = 0, le = 0, ue = 0, de = 0, pe = 0, me = 0, he = 0, ge = 0, _e = 0, ve = 0, ye = 0, xe = 0, Se = 0;
			Y = l = Y - 96 | 0, oe = e + 8 | 0, D = e + 4 | 0;
			A: if ((T = s[e + 4 >> 2]) - 1 >>> 0 <= 65534 && (F = s[e + 8 >> 2]) - 1 >>> 0 < 65535) r: {
				f: {
					e: {
						i: {
							a: {
								k: {
									b: {
										n: {
											o: {
												t: {
													if (!c[0 | e]) {
														if (!(c[e + 24 | 0] != 255 | c[e + 25 | 0] != 255 | c[e + 26 | 0] != 255 | c[e + 27 | 0] != 255 || s[e + 12 >> 2] || (g = s[e + 20 >> 2], (0 | T) != s[g + 20 >> 2]))) {
															if (!s[g + 16 >> 2]) break r;
															if (w = Ir(T, F), s[l + 44 >> 2] = w, !s[w + 16 >> 2]) break e;
															for (U = o, se = n, n = s[e + 20 >> 2], ce = s[n + 20 >> 2], (1 - (M = s[n + 24 >> 2]) | 0) <= (0 | (n = s[e + 16 >> 2])) & (0 | n) < (0 | M) || (s[e + 16 >> 2] = 0), he = M + 1 | 0, de = M - 1 | 0, pe = se + 32 | 0, D = 0; (0 | D) != (0 | F);) {
																if (c[e + 1 | 0] == 1) {
																	if (c[0 | t]) break e;
																	if ((0 | o) == 16 | o >>> 0 < 16) break t;
																	G = H(t, pe) ^ G;
																}
																if (X(l + 32 | 0, w, D), v = 0, D) {
																	if (X(l + 72 | 0, w, D - 1 | 0), !(B = s[l + 76 >> 2])) break t;
																	oe = s[l + 72 >> 2], g = c[0 | oe] << 4;
																} else oe = 0, B = 0, g = 0;
																if (n = s[e + 16 >> 2], s[l + 88 >> 2] = 0, s[l + 92 >> 2] = 0, s[l + 80 >> 2] = 0, s[l + 84 >> 2] = 0, s[l + 72 >> 2] = 0, s[l + 76 >> 2] = 0, s[l + 16 >> 2] = 0, s[l + 8 >> 2] = 0, s[l + 12 >> 2] = 0, !((0 | (h = D - n | 0)) <= 0 | (0 | h) > (0 | M))) {
																	if (X(l + 48 | 0, s[e + 20 >> 2], h - 1 | 0), n = s[l + 52 >> 2], s[l + 76 >> 2] = n, d = s[l + 48 >> 2], s[l + 72 >> 2] = d, !n) break t;
																	n = c[0 | d], s[l + 8 >> 2] = n, v = 192 & n;
																}
																if (C = 0, n = 0, !((0 | h) < 0 || (n = 0, (0 | h) >= (0 | M)))) {
																	if (X(l + 48 | 0, s[e + 20 >> 2], h), n = s[l + 52 >> 2], s[l + 84 >> 2] = n, d = s[l + 48 >> 2], s[l + 80 >> 2] = d, !n) break t;
																	n = c[0 | d], s[l + 12 >> 2] = n, n = n >>> 3 & 24;
																}
																if (!((0 | h) < -1 | (0 | h) >= (0 | de))) {
																	if (X(l + 48 | 0, s[e + 20 >> 2], h + 1 | 0), h = s[l + 52 >> 2], s[l + 92 >> 2] = h, d = s[l + 48 >> 2], s[l + 88 >> 2] = d, !h) break t;
																	h = c[0 | d], s[l + 16 >> 2] = h, C = h >>> 6 | 0;
																}
																u: {
																	if (!G) {
																		f = n | 3072 & g | v | C, E = 0, te = s[l + 32 >> 2], ne = s[l + 36 >> 2], C = 0;
																		c: for (;;) {
																			if ((0 | C) >= (0 | T)) break u;
																			if (D && (g <<= 8, !((0 | T) <= (C + 8 | 0)))) {
																				if ((n = 1 + (C >>> 3 | 0) | 0) >>> 0 >= B >>> 0) break t;
																				g = c[n + oe | 0] << 4 | g;
																			}
																			if ((he + s[e + 16 >> 2] | 0) < (0 | D)) h = 0, s[l + 16 >> 2] = 0, s[l + 8 >> 2] = 0, s[l + 12 >> 2] = 0, I = 0, n = 0;
																			else {
																				for (n = 1 + (C >>> 3 | 0) | 0, d = 0, v = l + 8 | 0, h = (0 | ce) <= (C + 8 | 0); (0 | d) != 24;) {
																					if ((le = s[(I = (l + 72 | 0) + d | 0) + 4 >> 2]) && (Q = s[v >> 2] << 8, s[v >> 2] = Q, !h)) {
																						if (n >>> 0 >= le >>> 0) break t;
																						s[v >> 2] = Q | c[n + s[I >> 2] | 0];
																					}
																					v = v + 4 | 0, d = d + 8 | 0;
																				}
																				h = s[l + 16 >> 2], I = s[l + 8 >> 2], n = s[l + 12 >> 2];
																			}
																			for (d = 0, le = (0 | (v = (0 | (v = E + T | 0)) > 0 ? v : 0)) >= 8 ? 8 : v, v = 0;;) {
																				if ((0 | d) == (0 | le)) {
																					if ((n = C >>> 3 | 0) >>> 0 >= ne >>> 0) break t;
																					r[n + te | 0] = v, E = E - 8 | 0, C = C + 8 | 0;
																					continue c;
																				}
																				if (f >>> 0 >= U >>> 0) break t;
																				v |= (ue = H(t, (Q = f << 1) + se | 0)) << (f = 7 ^ d), f = h >>> 13 - d & 1 | n >>> 10 - d & 8 | I >>> f & 64 | g >>> f & 1024 | 6582 & Q | ue << 9, d = d + 1 | 0;
																			}
																		}
																	}
																	for (qA(l + 48 | 0, s[e + 20 >> 2], D), v = n | 3072 & g | v | C, h = 0, ne = s[l + 32 >> 2], le = s[l + 36 >> 2], Q = s[l + 60 >> 2], ue = s[l + 56 >> 2], C = 0;;) {
																		if ((0 | h) >= (0 | T)) break u;
																		if (D) {
																			if (g <<= 8, !((0 | T) <= (0 | (n = h + 8 | 0)))) {
																				if ((d = 1 + (h >>> 3 | 0) | 0) >>> 0 >= B >>> 0) break t;
																				g = c[d + oe | 0] << 4 | g;
																			}
																		} else n = h + 8 | 0;
																		for (E = (I = h >>> 3 | 0) + 1 | 0, d = 0, f = l + 8 | 0;;) {
																			c: {
																				if ((0 | d) == 24) for (d = 0, me = (0 | (f = (0 | (f = C + T | 0)) > 0 ? f : 0)) >= 8 ? 8 : f, _e = s[l + 16 >> 2], ge = s[l + 12 >> 2], ve = s[l + 8 >> 2], E = 0;;) {
																					if ((0 | d) == (0 | me)) break c;
																					if (f = R(te = s[s[e + 20 >> 2] + 20 >> 2], ye = d + h | 0, ue, Q), c[e + 1 | 0] != 1 || !pA(te, ye, f, l + 48 | 0)) {
																						if (c[0 | t]) break e;
																						if (v >>> 0 >= U >>> 0) break t;
																						f = H(t, se + (v << 1) | 0);
																					}
																					v = _e >>> 13 - d & 1 | ge >>> 10 - d & 8 | g >>> (te = 7 ^ d) & 1024 | v << 1 & 6582 | f << 9 | ve >>> te & 64, d = d + 1 | 0, E |= f << te;
																				}
																				if ((me = s[(te = (l + 72 | 0) + d | 0) + 4 >> 2]) && (_e = s[f >> 2] << 8, s[f >> 2] = _e, !((0 | n) >= (0 | ce)))) {
																					if (E >>> 0 >= me >>> 0) break t;
																					s[f >> 2] = _e | c[E + s[te >> 2] | 0];
																				}
																				f = f + 4 | 0, d = d + 8 | 0;
																				continue;
																			}
																			break;
																		}
																		if (I >>> 0 >= le >>> 0) break t;
																		r[I + ne | 0] = E, C = C - 8 | 0, h = n;
																	}
																}
																D = D + 1 | 0;
															}
															s[l + 44 >> 2] = 0;
															break f;
														}
														if (w = z(D, oe), s[l + 44 >> 2] = w, !(d = s[w + 16 >> 2])) break a;
														for (se = n, f = s[w + 12 >> 2]; (0 | d) > 0;) r[0 | f] = 0, d = d - 1 | 0, f = f + 1 | 0;
														for (B = se + 32 | 0; u[oe >> 2] > h >>> 0;) {
															if (c[e + 1 | 0] == 1) {
																if (c[0 | t]) break a;
																if ((0 | o) == 16 | o >>> 0 < 16) break t;
																C = H(t, B) ^ C;
															}
															X(l + 32 | 0, w, h), X(g = l + 72 | 0, w, h - 1 | 0), n = s[l + 76 >> 2], U = s[l + 72 >> 2], hf(g, G = s[e + 16 >> 2], v = s[e + 20 >> 2], h), d = 0, d = !n | (0 | (g = s[w + 20 >> 2])) < 2 ? d : c[0 | U] >>> 6 & 1, !n | (0 | g) <= 0 || (d = c[0 | U] >>> 6 & 2 | d), s[l + 8 >> 2] = d, s[l + 12 >> 2] = 0, xe = l, Se = (F = R(g = s[v + 20 >> 2], f = 1 - (d = s[e + 12 >> 2]) | 0, T = s[l + 72 >> 2], M = s[l + 76 >> 2])) | R(g, E = 0 - d | 0, T, M) << 1, s[xe + 16 >> 2] = Se, xe = l, Se = (I = (F = R(g, f, T = s[l + 80 >> 2], M = s[l + 84 >> 2])) | R(g, E, T, M) << 1) | R(g, F = ~d, T, M) << 2, s[xe + 20 >> 2] = Se, xe = l, Se = (T = R(g, T = f, d = s[l + 88 >> 2], f = s[l + 92 >> 2])) | R(g, E, d, f) << 1 | R(g, F, d, f) << 2, s[xe + 24 >> 2] = Se, X(g = l + 48 | 0, v, r[e + 27 | 0] + (h - G | 0) | 0), d = s[l + 52 >> 2], f = s[l + 48 >> 2], X(g, w, r[e + 25 | 0] + h | 0), g = s[l + 52 >> 2], E = s[l + 48 >> 2];
															u: {
																if (!C) for (T = U, U = n, n = d, M = f, d = 0, v = s[l + 32 >> 2], G = s[l + 36 >> 2];;) {
																	if (u[D >> 2] <= d >>> 0) break u;
																	if (F = l + 8 | 0, f = If(e, s[w + 20 >> 2], F, d, M, n, E, g), c[0 | t]) break a;
																	if (o >>> 0 <= f >>> 0) break t;
																	Ff(e, w, F, d, H(t, se + (f << 1) | 0), l + 72 | 0, T, U, v, G), d = d + 1 | 0;
																}
																for (qA(l + 48 | 0, v, h), T = U, U = n, n = d, M = f, d = 0, v = s[l + 32 >> 2], G = s[l + 36 >> 2], F = s[l + 60 >> 2], ce = s[l + 56 >> 2];;) {
																	if (u[D >> 2] <= d >>> 0) break u;
																	if (f = R(I = s[s[e + 20 >> 2] + 20 >> 2], d, ce, F), c[e + 1 | 0] != 1 || !pA(I, d, f, l + 48 | 0)) {
																		if (f = If(e, s[w + 20 >> 2], l + 8 | 0, d, M, n, E, g), c[0 | t] == 1) break a;
																		if (o >>> 0 <= f >>> 0) break t;
																		f = H(t, se + (f << 1) | 0);
																	}
																	Ff(e, w, l + 8 | 0, d, f, l + 72 | 0, T, U, v, G), d = d + 1 | 0;
																}
															}
															h = h + 1 | 0;
														}
														s[l + 44 >> 2] = 0;
														break i;
													}
													if (!s[e + 12 >> 2] && (g = s[e + 20 >> 2], (0 | T) == s[g + 20 >> 2])) {
														if (!s[g + 16 >> 2]) break r;
														if (w = Ir(T, F), s[l + 44 >> 2] = w, !s[w + 16 >> 2]) break b;
														for (U = o, se = n, n = s[e + 20 >> 2], I = s[n + 20 >> 2], (1 - (G = s[n + 24 >> 2]) | 0) <= (0 | (n = s[e + 16 >> 2])) & (0 | n) < (0 | G) || (s[e + 16 >> 2] = 0), te = G - 1 | 0, he = se + 16 | 0, D = 0;;) {
															u: {
																c: {
																	if ((0 | D) != (0 | F)) {
																		if (c[e + 1 | 0] == 1) {
																			if (c[0 | t]) break b;
																			if ((0 | o) == 8 | o >>> 0 < 8) break t;
																			M = H(t, he) ^ M;
																		}
																		if (X(l + 32 | 0, w, D), v = 0, D) {
																			if (X(l + 72 | 0, w, D - 1 | 0), !(ce = s[l + 76 >> 2])) break t;
																			B = s[l + 72 >> 2], g = c[0 | B] << 1;
																		} else B = 0, ce = 0, g = 0;
																		if (n = s[e + 16 >> 2], s[l + 88 >> 2] = 0, s[l + 92 >> 2] = 0, s[l + 80 >> 2] = 0, s[l + 84 >> 2] = 0, s[l + 72 >> 2] = 0, s[l + 76 >> 2] = 0, s[l + 16 >> 2] = 0, s[l + 8 >> 2] = 0, s[l + 12 >> 2] = 0, !((0 | (h = D - n | 0)) <= 0 | (0 | h) > (0 | G))) {
																			if (X(l + 48 | 0, s[e + 20 >> 2], h - 1 | 0), n = s[l + 52 >> 2], s[l + 76 >> 2] = n, d = s[l + 48 >> 2], s[l + 72 >> 2] = d, !n) break t;
																			n = c[0 | d], s[l + 8 >> 2] = n, v = n >>> 2 & 32;
																		}
																		if (C = 0, n = 0, !((0 | h) < 0 || (n = 0, (0 | h) >= (0 | G)))) {
																			if (X(l + 48 | 0, s[e + 20 >> 2], h), n = s[l + 52 >> 2], s[l + 84 >> 2] = n, d = s[l + 48 >> 2], s[l + 80 >> 2] = d, !n) break t;
																			n = c[0 | d], s[l + 12 >> 2] = n, n = n >>> 4 & 12;
																		}
																		if (!((0 | h) < -1 | (0 | h) >= (0 | te))) {
																			if (X(l + 48 | 0, s[e + 20 >> 2], h + 1 | 0), h = s[l + 52 >> 2], s[l + 92 >> 2] = h, d = s[l + 48 >> 2], s[l + 88 >> 2] = d, !h) break t;
																			h = c[0 | d], s[l + 16 >> 2] = h, C = h >>> 6 | 0;
																		}
																		if (M) break c;
																		v = n | 384 & g | v | C, d = 0, oe = s[l + 32 >> 2], de = s[l + 36 >> 2], E = 0;
																		s: for (;;) {
																			if ((0 | d) >= (0 | T)) break u;
																			if (D) {
																				if (g <<= 8, !((0 | T) <= (0 | (n = d + 8 | 0)))) {
																					if ((h = 1 + (d >>> 3 | 0) | 0) >>> 0 >= ce >>> 0) break t;
																					g = c[h + B | 0] << 1 | g;
																				}
																			} else n = d + 8 | 0;
																			for (C = (h = d >>> 3 | 0) + 1 | 0, d = 0, f = l + 8 | 0;;) {
																				if ((0 | d) == 24) for (d = 0, C = (0 | (f = (0 | (f = E + T | 0)) > 0 ? f : 0)) >= 8 ? 8 : f, pe = s[l + 16 >> 2], ne = s[l + 12 >> 2], le = s[l + 8 >> 2], f = 0;;) {
																					if ((0 | d) == (0 | C)) {
																						if (h >>> 0 >= de >>> 0) break t;
																						r[h + oe | 0] = f, E = E - 8 | 0, d = n;
																						continue s;
																					}
																					if (v >>> 0 >= U >>> 0) break t;
																					f |= (Q = H(t, (v <<= 1) + se | 0)) << (ue = 7 ^ d), v = pe >>> 13 - d & 1 | ne >>> 11 - d & 4 | le >>> 9 - d & 32 | g >>> ue & 128 | 794 & v | Q << 6, d = d + 1 | 0;
																				}
																				if ((ne = s[(pe = (l + 72 | 0) + d | 0) + 4 >> 2]) && (le = s[f >> 2] << 8, s[f >> 2] = le, !((0 | n) >= (0 | I)))) {
																					if (C >>> 0 >= ne >>> 0) break t;
																					s[f >> 2] = le | c[C + s[pe >> 2] | 0];
																				}
																				f = f + 4 | 0, d = d + 8 | 0;
																			}
																		}
																	}
																	s[l + 44 >> 2] = 0;
																	break k;
																}
																for (qA(l + 48 | 0, s[e + 20 >> 2], D), v = n | 384 & g | v | C, h = 0, de = s[l + 32 >> 2], pe = s[l + 36 >> 2], ne = s[l + 60 >> 2], le = s[l + 56 >> 2], oe = 0;;) {
																	if ((0 | h) >= (0 | T)) break u;
																	if (D) {
																		if (g <<= 8, !((0 | T) <= (0 | (n = h + 8 | 0)))) {
																			if ((d = 1 + (h >>> 3 | 0) | 0) >>> 0 >= ce >>> 0) break t;
																			g = c[d + B | 0] << 1 | g;
																		}
																	} else n = h + 8 | 0;
																	for (C = (E = h >>> 3 | 0) + 1 | 0, d = 0, f = l + 8 | 0;;) {
																		c: {
																			if ((0 | d) == 24) for (d = 0, Q = (0 | (f = (0 | (f = T + oe | 0)) > 0 ? f : 0)) >= 8 ? 8 : f, ue = s[l + 16 >> 2], me = s[l + 12 >> 2], _e = s[l + 8 >> 2], C = 0;;) {
																				if ((0 | d) == (0 | Q)) break c;
																				if (f = R(ge = s[s[e + 20 >> 2] + 20 >> 2], ve = d + h | 0, le, ne), c[e + 1 | 0] != 1 || !pA(ge, ve, f, l + 48 | 0)) {
																					if (c[0 | t]) break b;
																					if (v >>> 0 >= U >>> 0) break t;
																					f = H(t, se + (v << 1) | 0);
																				}
																				v = ue >>> 13 - d & 1 | me >>> 11 - d & 4 | _e >>> 9 - d & 32 | g >>> (ge = 7 ^ d) & 128 | v << 1 & 794 | f << 6, d = d + 1 | 0, C |= f << ge;
																			}
																			if ((ue = s[(Q = (l + 72 | 0) + d | 0) + 4 >> 2]) && (me = s[f >> 2] << 8, s[f >> 2] = me, !((0 | n) >= (0 | I)))) {
																				if (C >>> 0 >= ue >>> 0) break t;
																				s[f >> 2] = me | c[C + s[Q >> 2] | 0];
																			}
																			f = f + 4 | 0, d = d + 8 | 0;
																			continue;
																		}
																		break;
																	}
																	if (E >>> 0 >= pe >>> 0) break t;
																	r[E + de | 0] = C, oe = oe - 8 | 0, h = n;
																}
															}
															D = D + 1 | 0;
														}
													}
													if (w = z(D, oe), s[l + 32 >> 2] = w, !(d = s[w + 16 >> 2])) break o;
													for (se = n, f = s[w + 12 >> 2]; (0 | d) > 0;) r[0 | f] = 0, d = d - 1 | 0, f = f + 1 | 0;
													for (pe = se + 16 | 0; u[oe >> 2] > M >>> 0;) {
														if (c[e + 1 | 0] == 1) {
															if (c[0 | t]) break o;
															if ((0 | o) == 8 | o >>> 0 < 8) break t;
															G = H(t, pe) ^ G;
														}
														X(l + 8 | 0, w, M), X(n = l + 72 | 0, w, M - 1 | 0), U = s[l + 76 >> 2], T = s[l + 72 >> 2], g = s[e + 20 >> 2], hf(n, s[e + 16 >> 2], g, M), v = 0, v = !U | (0 | (B = s[w + 20 >> 2])) < 2 ? v : c[0 | T] >>> 6 & 1, v = !U | (0 | B) <= 0 ? v : c[0 | T] >>> 6 & 2 | v, R(f = s[g + 20 >> 2], n = 0 - (d = s[e + 12 >> 2]) | 0, I = s[l + 72 >> 2], te = s[l + 76 >> 2]), h = R(f, n, I, te), C = R(f, E = 1 - d | 0, F = s[l + 80 >> 2], ce = s[l + 84 >> 2]) | R(f, n, F, ce) << 1 | R(f, ~d, F, ce) << 2, E = R(f, E, he = s[l + 88 >> 2], de = s[l + 92 >> 2]) | R(f, n, he, de) << 1;
														u: {
															if (!G) for (f = 0, g = s[l + 12 >> 2], B = s[l + 8 >> 2], d = 0;;) {
																if (u[D >> 2] <= d >>> 0) break u;
																if (c[0 | t]) break o;
																if ((n = C << 2 | h << 5 | f << 6 | v << 7 | E) >>> 0 >= o >>> 0) break t;
																f = H(t, se + (n << 1) | 0), AA(s[w + 20 >> 2], d, B, g, f), h = s[e + 12 >> 2], v = R(s[w + 20 >> 2], d + 2 | 0, T, U) | v << 1 & 6, h = R(n = s[s[e + 20 >> 2] + 20 >> 2], (ne = d - h | 0) + 1 | 0, I, te), C = R(n, ne = ne + 2 | 0, F, ce) | C << 1 & 6, E = R(n, ne, he, de) | E << 1 & 2, d = d + 1 | 0;
															}
															for (qA(l + 48 | 0, g, M), n = 0, ne = s[l + 12 >> 2], le = s[l + 8 >> 2], Q = s[l + 60 >> 2], ue = s[l + 56 >> 2], d = 0;;) {
																if (u[D >> 2] <= d >>> 0) break u;
																if (g = R(f, d, ue, Q), c[e + 1 | 0] != 1 || !pA(f, d, g, l + 48 | 0)) {
																	if (c[0 | t] == 1) break o;
																	if ((n = C << 2 | h << 5 | n << 6 | v << 7 | E) >>> 0 >= o >>> 0) break t;
																	g = H(t, se + (n << 1) | 0), B = s[w + 20 >> 2];
																}
																AA(B, d, le, ne, g), n = s[e + 12 >> 2], v = R(B = s[w + 20 >> 2], d + 2 | 0, T, U) | v << 1 & 6, h = R(f = s[s[e + 20 >> 2] + 20 >> 2], (n = d - n | 0) + 1 | 0, I, te), C = R(f, n = n + 2 | 0, F, ce) | C << 1 & 6, E = R(f, n, he, de) | E << 1 & 2, d = d + 1 | 0, n = g;
															}
														}
														M = M + 1 | 0;
													}
													s[l + 32 >> 2] = 0;
													break n;
												}
												a();
											}
											w = 0;
										}
										N(l + 32 | 0);
										break A;
									}
									w = 0;
								}
								N(l + 44 | 0);
								break A;
							}
							w = 0;
						}
						N(l + 44 | 0);
						break A;
					}
					w = 0;
				}
				N(l + 44 | 0);
			}
			else w = z(D, oe);
			return Y = l + 96 | 0, w;
		}
		function UA() {
			var e = J(28);
			return s[e + 20 >> 2] = 0, e;
		}
		function DA(e, t, n) {
			var o, l = 0, u = 0, d = 0, f = 0, h = 0, g = 0, v = 0, C = 0;
			Y = o = Y - 32 | 0;
			A: {
				if (!(!s[e + 16 >> 2] | s[e + 24 >> 2] >= (0 | t) || (0xffffffc / (0 | (u = s[e + 28 >> 2])) | 0) < (0 | t))) {
					if ((0 | t) < 0 || (u = ee(u, u >> 31, t, 0), (0 | (f = ne)) == 1 | f >>> 0 > 1)) break A;
					if (v = s[e + 12 >> 2], f = 0, g = s[e + 16 >> 2], (0 | (l = s[e >> 2])) == (0 | (h = s[e + 4 >> 2]))) {
						if (d = rr(o, u), h = s[d >> 2], s[o + 12 >> 2] = h, u = s[d + 4 >> 2], s[o + 16 >> 2] = u, s[o + 20 >> 2] = s[d + 8 >> 2], s[d + 8 >> 2] = 0, s[d >> 2] = 0, s[d + 4 >> 2] = 0, s[o + 28 >> 2] = u - h, s[o + 24 >> 2] = h, dr(e, u = o + 12 | 0), V(u), V(d), g >>> 0 > (l = s[e + 16 >> 2]) >>> 0) break A;
						f | g && (g && k(s[e + 12 >> 2], v, g), l = s[e + 16 >> 2]);
					} else {
						s[e + 12 >> 2] = 0, s[e + 16 >> 2] = 0;
						r: if ((d = h - l | 0) >>> 0 < u >>> 0) {
							if (u >>> 0 <= (f = s[e + 8 >> 2]) - l >>> 0) {
								Rf(e, u - d | 0);
								break r;
							}
							for ((h = $r(l, f, u)) && (C = qf(h)), v = u + C | 0, l = f = d + C | 0; (0 | l) != (0 | v);) r[0 | l] = 0, l = l + 1 | 0;
							for (d = f = f + ((l = s[e >> 2]) - (u = s[e + 4 >> 2]) | 0) | 0; (0 | l) != (0 | u);) r[0 | d] = c[0 | l], d = d + 1 | 0, l = l + 1 | 0;
							s[e + 4 >> 2] = v, s[e + 8 >> 2] = h + C, u = s[e >> 2], s[e >> 2] = f, Z(u);
						} else u >>> 0 >= d >>> 0 || (s[e + 4 >> 2] = l + u);
						u = s[e >> 2], s[e + 12 >> 2] = u, l = s[e + 4 >> 2] - u | 0, s[e + 16 >> 2] = l;
					}
					if (l >>> 0 < g >>> 0) break A;
					for (n = 0 - n | 0, l = l - g | 0, d = s[e + 12 >> 2] + g | 0; (0 | l) > 0;) r[0 | d] = n, l = l - 1 | 0, d = d + 1 | 0;
					s[e + 24 >> 2] = t;
				}
				Y = o + 32 | 0;
				return;
			}
			a();
		}
		function dA(e, t, n, r, o, c, l) {
			s[e + 16 >> 2] && OA(c, e, t, n, r, o, l);
		}
		function FA(e, t) {
			var n = 0;
			s[e + 8 >> 2] = 0, s[e >> 2] = 0, s[e + 4 >> 2] = 0;
			A: {
				if (t) {
					if (t >>> 0 >= 0x40000000) break A;
					for (n = _A(t), s[e >> 2] = n, t = (t << 2) + n | 0, s[e + 8 >> 2] = t; (0 | t) != (0 | n);) s[n >> 2] = 0, n = n + 4 | 0;
					s[e + 4 >> 2] = t;
				}
				return e;
			}
			m(), a();
		}
		function IA(e, t, n) {
			var o, l, u = 0, d = 0, f = 0, h = 0, g = 0, v = 0, C = 0, w = 0, T = 0, E = 0, D = 0, M = 0, F = 0;
			Y = o = Y - 32 | 0, l = z(e + 4 | 0, e + 8 | 0), s[o + 12 >> 2] = l, f = s[l + 12 >> 2], h = d = s[l + 16 >> 2];
			A: if (d) {
				r: if (!((0 | (d = s[l + 28 >> 2])) < 0 | !d)) {
					for (g = s[n + 12 >> 2] + (s[n + 8 >> 2] << 3) | 0, C = h, h = s[e + 8 >> 2], E = s[e + 4 >> 2], D = s[n >> 2], M = s[n + 4 >> 2], s[o + 28 >> 2] = 0, s[o + 20 >> 2] = 0, s[o + 24 >> 2] = 0, Ar(o + 20 | 0, d), v = d + (u = s[o + 24 >> 2]) | 0; (0 | u) != (0 | v);) r[0 | u] = 255, u = u + 1 | 0;
					for (s[o + 24 >> 2] = v, w = s[o + 20 >> 2], s[o + 16 >> 2] = g, F = (0 | h) > 0 ? h : 0, h = v - w | 0, v = (u = 0) | w; (0 | T) != (0 | F);) {
						if (g = f, u = d, C >>> 0 < d >>> 0) break r;
						for (; (0 | u) > 0;) r[0 | g] = 255, u = u - 1 | 0, g = g + 1 | 0;
						if (Er(D, M, o + 16 | 0, 0 | f, d, v, h, E), d >>> 0 > h >>> 0) break r;
						d && k(w, f, d), T = T + 1 | 0, C = C - d | 0, f = d + f | 0;
					}
					for (f = s[o + 16 >> 2], V(o + 20 | 0), s[n + 12 >> 2] = 7 & f, s[n + 8 >> 2] = f >>> 3, n = (u = s[l + 12 >> 2]) + s[l + 16 >> 2] | 0;;) {
						if ((0 | n) == (0 | u)) {
							s[e + 64 >> 2] = 0, s[e + 52 >> 2] = 4, n = s[l + 20 >> 2], s[e + 68 >> 2] = 0, s[e + 72 >> 2] = n, s[e + 76 >> 2] = s[l + 24 >> 2], s[o + 12 >> 2] = 0, y(t, l);
							break A;
						}
						r[0 | u] = ~c[0 | u], u = u + 1 | 0;
					}
				}
				a();
			} else y(t, 0), s[e + 52 >> 2] = -1;
			N(o + 12 | 0), Y = o + 32 | 0;
		}
		function MA(e, t) {
			var n = s[e >> 2];
			s[e >> 2] = t, n && (K(n + 68 | 0), N(n - -64 | 0), tr(n + 60 | 0), wA(n + 56 | 0), V(n + 12 | 0), Z(n));
		}
		function hA(e, t) {
			var n = 0, o = 0, c = 0, l = 0, u = 0, d = 0;
			A: {
				if ((l = (c = (n = s[e + 4 >> 2]) - (o = s[e >> 2]) | 0) >> 1) >>> 0 < t >>> 0) {
					if ((u = s[e + 8 >> 2]) - o >> 1 >>> 0 >= t >>> 0) {
						for (t = (t - l << 1) + n | 0; (0 | t) != (0 | n);) r[0 | n] = 0, r[n + 1 | 0] = 0, n = n + 2 | 0;
						s[e + 4 >> 2] = t;
						return;
					}
					for ((o = Or(o, u, t)) && (d = Sr(o)), l = (n = t - l << 1) + (t = c + d | 0) | 0, n = t; (0 | n) != (0 | l);) r[0 | n] = 0, r[n + 1 | 0] = 0, n = n + 2 | 0;
					if (c = t, t = s[e >> 2], c = c - (n = s[e + 4 >> 2] - t | 0) | 0, n && k(c, t, n), s[e + 4 >> 2] = l, s[e >> 2] = c, s[e + 8 >> 2] = (o << 1) + d, !t) break A;
					Z(t);
					return;
				}
				t >>> 0 >= l >>> 0 || (s[e + 4 >> 2] = o + (t << 1));
			}
		}
		function YA(e, t, n, o, s) {
			var l = 0, u = 0, d = 0;
			A: if (!((0 | (o = (0 | o) > 0 ? o : 0)) >= (0 | (l = (0 | s) >= 0 ? (0 | n) < (0 | s) ? n : s : 0)))) {
				r: if (!((d = o >>> 3 | 0) >>> 0 >= t >>> 0)) {
					if (s = 7 & o, n = e + d | 0, (0 | (l = (u = l - 1 | 0) >>> 3 | 0)) == (0 | d)) for (e = 7 & u;;) {
						if (e >>> 0 < s >>> 0) break A;
						r[0 | n] = c[0 | n] + (-128 >> s), s = s + 1 | 0;
					}
					for (o = c[0 | n];;) if ((0 | s) != 8) o = (-128 >> s) + o | 0, s = s + 1 | 0;
					else {
						if (r[0 | n] = o, t >>> 0 <= l >>> 0) break r;
						for (o = 1 + (7 & u) | 0, n = c[0 | (u = e + l | 0)], s = 0;;) if ((0 | o) != (0 | s)) n = (-128 >> s) + n | 0, s = s + 1 | 0;
						else {
							if (r[0 | u] = n, (n = d + 1 | 0) >>> 0 >= l >>> 0) break A;
							if ((s = l + ~d | 0) >>> 0 > t - n >>> 0) break r;
							for (n = e + n | 0;;) {
								if ((0 | s) <= 0) break A;
								r[0 | n] = 0, s = s - 1 | 0, n = n + 1 | 0;
							}
						}
					}
				}
				a();
			}
		}
		function GA(e) {
			Z(e |= 0);
		}
		function TA(e) {
			for (var t = 0, n = 0; n = (t = n) + 1 | 0, 1 << t >>> 0 < e >>> 0;);
			return 255 & t;
		}
		function RA(e, t) {
			var n = 0;
			s[e + 8 >> 2] = 0, s[e >> 2] = 0, s[e + 4 >> 2] = 0;
			A: {
				if (t) {
					if (t >>> 0 >= 0x40000000) break A;
					for (t = J(n = t << 2), s[e >> 2] = t, n = t + n | 0, s[e + 8 >> 2] = n; (0 | t) != (0 | n);) s[t >> 2] = 0, t = t + 4 | 0;
					s[e + 4 >> 2] = n;
				}
				return e;
			}
			m(), a();
		}
		function XA(e, t) {
			var n = 0;
			n = s[e + 4 >> 2], t && (n = n + 1 | 0, s[e + 4 >> 2] = n), (t = s[e + 12 >> 2] - s[e + 8 >> 2] >> 3) >>> 0 <= n >>> 0 && (Df(e + 8 | 0, t = t + 16 | 0), SA(e + 20 | 0, t), SA(e + 32 | 0, t));
		}
		function HA(e, t, n) {
			for (n = 0 - n | 0; (0 | t) > 0;) r[0 | e] = n, t = t - 1 | 0, e = e + 1 | 0;
		}
		function NA() {
			var e = J(80);
			return o[e + 56 >> 1] = 0, s[e + 12 >> 2] = 0, s[e + 24 >> 2] = 0, s[e + 28 >> 2] = 0, s[e + 32 >> 2] = 0, s[e + 36 >> 2] = 0, s[e + 40 >> 2] = 0, s[e + 44 >> 2] = 0, s[e + 48 >> 2] = 0, s[e + 60 >> 2] = 0, s[e + 64 >> 2] = 0, s[e + 68 >> 2] = 0, s[e + 72 >> 2] = 0, s[e + 76 >> 2] = 0, e;
		}
		function ZA(e, t) {
			var n;
			(n = zf(t, 2)) || (Kr(), a()), s[e + 4 >> 2] = t, s[e >> 2] = n;
		}
		function JA(e, t, n, r, o) {
			var l, d = 0, f = 0, h = 0, g = 0, v = 0, C = 0, w = 0, T = 0, E = 0, D = 0, M = 0, F = 0, I = 0, B = 0, U = 0, G = 0;
			Y = l = Y - 32 | 0;
			A: if (h = Ir(r, o), !(!s[h + 16 >> 2] | (0 | t) < 0 | !s[e + 16 >> 2] | (0 | n) < 0 | s[e + 20 >> 2] <= (0 | t) || (0 | (d = s[e + 24 >> 2])) <= (0 | n))) {
				r: {
					if (!(7 & t)) {
						if ((o = s[e + 28 >> 2]) >>> 0 <= (r = t >>> 3 | 0) >>> 0 || !(f = (t = o - r | 0) >>> 0 < (o = s[h + 28 >> 2]) >>> 0 ? t : o)) break r;
						for (o = 0, v = (0 | (t = (0 | (t = d - n | 0)) < (0 | (d = s[h + 24 >> 2])) ? t : d)) > 0 ? t : 0;;) {
							if ((0 | o) == (0 | v)) break A;
							if (Dr(l + 24 | 0, e, n + o | 0), d = 0, t = 0, c[l + 28 | 0] == 1) {
								if ((g = s[e + 16 >> 2]) >>> 0 < (t = s[l + 24 >> 2]) >>> 0 || (d = s[e + 28 >> 2]) >>> 0 > g - t >>> 0) break r;
								t = t + s[e + 12 >> 2] | 0;
							}
							if (r >>> 0 > d >>> 0 | f >>> 0 > d - r >>> 0 || (X(l + 16 | 0, h, o), f >>> 0 > u[l + 20 >> 2])) break r;
							f && k(s[l + 16 >> 2], t + r | 0, f), o = o + 1 | 0;
						}
					}
					if (!((r = s[e + 28 >> 2] / 4 | 0) >>> 0 <= (g = t >>> 5 | 0) >>> 0) && (T = r - g | 0, (C = (r = s[h + 28 >> 2] / 4 | 0) >>> 0 > T >>> 0 ? T : r) && (Ef(l + 24 | 0, e, o = n, n = (0 | (n = d - n | 0)) < (0 | (r = s[h + 24 >> 2])) ? n : r), Ur(l + 16 | 0, h, 0, n), f = s[l + 20 >> 2]))) {
						F = 31 & t, v = s[l + 28 >> 2], I = g << 2, B = ~t;
						f: for (;;) {
							if (!f) break A;
							if (v >>> 0 < g >>> 0 | v - g >>> 0 < T >>> 0 || (s[l + 12 >> 2] = T, D = s[l + 24 >> 2], s[l + 8 >> 2] = D + I, f >>> 0 < C >>> 0) || (n = s[l + 16 >> 2], o = EA(l + 8 | 0), r = s[l + 8 >> 2], (d = C >>> 0 > (E = s[l + 12 >> 2]) >>> 0 ? E : C) >>> 0 > u[l + 12 >> 2])) break r;
							for (M = n + (d << 2) | 0, d = (-0xff0100 & (ie(o, 16) ^ o)) >>> 8 ^ ie(o, 8), o = n;;) {
								if ((0 | o) == (0 | M)) {
									if (C >>> 0 > E >>> 0 && (U = M, G = (-0xff0100 & (ie(r = d << F, 16) ^ r)) >>> 8 ^ ie(r, 8), s[U >> 2] = G), (r = s[e + 28 >> 2] / 4 | 0) >>> 0 > v >>> 0 || (s[l + 24 >> 2] = (r << 2) + D, (o = s[h + 28 >> 2] / 4 | 0) >>> 0 > f >>> 0)) break r;
									s[l + 16 >> 2] = n + (o << 2), f = f - o | 0, v = v - r | 0;
									continue f;
								}
								w = d << t, U = o, G = (-0xff0100 & ((w |= (d = (-0xff0100 & (ie(d = s[r >> 2], 16) ^ d)) >>> 8 ^ ie(d, 8)) >>> 1 >>> B) ^ ie(w, 16))) >>> 8 ^ ie(w, 8), s[U >> 2] = G, r = r + 4 | 0, o = o + 4 | 0;
							}
						}
					}
				}
				a();
			}
			return Y = l + 32 | 0, h;
		}
		function yA(e, t) {
			var n = 0;
			return n = 1, j(s[e + 4 >> 2], t) || j(s[e + 4 >> 2], t + 4 | 0) || j(s[e + 4 >> 2], t + 8 | 0) || j(s[e + 4 >> 2], t + 12 | 0) || L(s[e + 4 >> 2], t + 16 | 0) | (s[t >> 2] > 4096 | s[t + 4 >> 2] > 4096) & c[e + 112 | 0] == 1 || (n = 0), n;
		}
		function VA(e, t) {
			var n = s[e >> 2];
			s[e >> 2] = t, n && Z(oA(n));
		}
		function mA(e, t) {
			var n = s[e >> 2];
			if (s[e >> 2] = t, n) {
				if (sr(n + 80 | 0), x(n + 76 | 0), x(n + 72 | 0), V(n + 60 | 0), t = s[n + 36 >> 2]) {
					for (e = s[n + 40 >> 2]; (0 | e) != (0 | t);) e = K(e - 4 | 0);
					s[n + 40 >> 2] = t, Z(s[n + 36 >> 2]);
				}
				if (N(n + 32 | 0), t = s[n + 20 >> 2]) {
					for (e = s[n + 24 >> 2]; (0 | e) != (0 | t);) e = cr(e - 4 | 0);
					s[n + 24 >> 2] = t, Z(s[n + 20 >> 2]);
				}
				if (t = s[n + 8 >> 2]) {
					for (e = s[n + 12 >> 2]; (0 | e) != (0 | t);) e = sr(e - 4 | 0);
					s[n + 12 >> 2] = t, Z(s[n + 8 >> 2]);
				}
				e = s[n + 4 >> 2], s[n + 4 >> 2] = 0, e && Z(e), Z(KA(n));
			}
		}
		function KA(e) {
			return mA(e, 0), e;
		}
		function jA(e, t) {
			var n, o = 0, c = 0;
			Y = n = Y + -64 | 0, o = s[e >> 2], c = s[o - 8 >> 2], o = s[o - 4 >> 2];
			A: if (s[o + 4 >> 2] != s[t + 4 >> 2]) {
				if (!((0 | (c = e + c | 0)) <= (0 | e) && (s[n + 16 >> 2] = 0, s[n + 20 >> 2] = 0, s[n + 12 >> 2] = t, s[n + 8 >> 2] = e, s[n + 4 >> 2] = o, s[n + 24 >> 2] = 0, s[n + 28 >> 2] = 0, s[n + 32 >> 2] = 0, s[n + 36 >> 2] = 0, s[n + 40 >> 2] = 0, s[n + 44 >> 2] = 0, s[n + 48 >> 2] = 0, s[n + 60 >> 2] = 0, s[n + 52 >> 2] = 1, s[n + 56 >> 2] = 16777216, Q[s[s[o >> 2] + 20 >> 2]](o, n + 4 | 0, c, c, 1, 0), s[n + 28 >> 2]))) {
					s[n + 16 >> 2] = 0, s[n + 20 >> 2] = 0, s[n + 12 >> 2] = 4804, s[n + 8 >> 2] = e, s[n + 4 >> 2] = t, s[n + 24 >> 2] = 0, s[n + 28 >> 2] = 0, s[n + 32 >> 2] = 0, s[n + 36 >> 2] = 0, s[n + 40 >> 2] = 0, s[n + 44 >> 2] = 0, s[n + 48 >> 2] = 0, s[n + 52 >> 2] = 0, e = 0, r[n + 55 | 0] = 0, r[n + 56 | 0] = 0, r[n + 57 | 0] = 0, r[n + 58 | 0] = 0, s[n + 60 >> 2] = 0, r[n + 59 | 0] = 1, Q[s[s[o >> 2] + 24 >> 2]](o, n + 4 | 0, c, 1, 0);
					r: switch (s[n + 40 >> 2]) {
						case 0:
							e = s[n + 44 >> 2] == 1 && s[n + 32 >> 2] == 1 && s[n + 36 >> 2] == 1 ? s[n + 24 >> 2] : 0;
							break A;
						case 1: break r;
						default: break A;
					}
					s[n + 28 >> 2] != 1 && s[n + 44 >> 2] | s[n + 32 >> 2] != 1 | s[n + 36 >> 2] != 1 || (e = s[n + 20 >> 2]);
				}
			} else e = c ? 0 : e;
			return Y = n - -64 | 0, e;
		}
		function PA(e, t) {
			return s[(t |= 0) >> 2];
		}
		function WA(e) {
			var t = 0, n = 0, r = 0, o = 0, c = 0, l = 0, u = 0, d = 0, f = 0, h = 0;
			A: {
				r: {
					for (;;) {
						if (e >>> 0 > 0xffffffc7) break r;
						if (c = t = s[1591], r = s[1590], (e = e >>> 0 <= 8 ? 8 : e + 3 & -4) >>> 0 <= 127 ? n = (e >>> 3 | 0) - 1 | 0 : (n = 110 + ((e >>> 29 - (o = g(e)) ^ 4) - (o << 2) | 0) | 0, e >>> 0 <= 4095 || (n = (o = 71 + ((e >>> 30 - o ^ 2) - (o << 1) | 0) | 0) >>> 0 >= 63 ? 63 : o)), n = 31 & (l = n), (63 & l) >>> 0 >= 32 ? (o = 0, t = t >>> n | 0) : (o = t >>> n | 0, t = ((1 << n) - 1 & t) << 32 - n | r >>> n), t | (n = o)) {
							for (;;) {
								if (t | n ? (r = (o = n - 1 | 0) + 1 | 0, c = o, r = (0 | (o = t - 1 | 0)) == -1 ? c : r, c = g(t ^ o) + 32 | 0, o = g(r ^ n), ne = 0 - ((o = (0 | o) == 32 ? c : o) >>> 0 > 63) | 0, c = r = 63 - o | 0) : (ne = 0, c = 64), r = 31 & c, (63 & c) >>> 0 >= 32 ? (o = 0, u = n >>> r | 0) : (o = n >>> r | 0, u = ((1 << r) - 1 & n) << 32 - r | t >>> r), (0 | (t = s[(n = (l = c + l | 0) << 4) + 5336 >> 2])) == (0 | (n = n + 5328 | 0))) f = s[1591], n = 31 & (t = c = 63 & l), t >>> 0 >= 32 ? (t = 0, n = -1 >>> n | 0) : n = (t = -1 >>> n | 0) | (1 << n) - 1 << 32 - n, r = -2 & n, n = 31 & c, c >>> 0 >= 32 ? (t = r << n, d = 0) : (t = (1 << n) - 1 & r >>> 32 - n | t << n, d = r << n), n = t, t = 31 & (r = c = 0 - l & 63), r >>> 0 >= 32 ? (t = -1 << t, r = 0) : t = (r = -1 << t) | (1 << t) - 1 & -1 >>> 32 - t, h = -2 & r, r = 31 & c, c >>> 0 >= 32 ? (c = 0, t = t >>> r | 0) : (c = t >>> r | 0, t = ((1 << r) - 1 & t) << 32 - r | h >>> r), t |= d, ne = n | c, s[1590] &= t, s[1591] = ne & f, t = 1 ^ u;
								else {
									if (r = wr(t, e)) break A;
									r = s[t + 4 >> 2], c = s[t + 8 >> 2], s[r + 8 >> 2] = c, s[c + 4 >> 2] = r, s[t + 8 >> 2] = n, s[t + 4 >> 2] = s[n + 4 >> 2], s[n + 4 >> 2] = t, s[s[t + 4 >> 2] + 8 >> 2] = t, l = l + 1 | 0, t = (1 & o) << 31 | u >>> 1, o = o >>> 1 | 0;
								}
								if (!((n = o) | t)) break;
							}
							c = s[1591], r = s[1590];
						}
						n = 63 - ((0 | (o = g(c))) == 32 ? g(r) + 32 | 0 : o) | 0;
						f: if (r | c) {
							if (l = s[(t = n << 4) + 5336 >> 2], !(!c & r >>> 0 < 0x40000000) && (o = 98, (0 | (c = t + 5328 | 0)) != (0 | l))) for (;;) {
								if (r = wr(l, e)) break A;
								if ((0 | c) == (0 | (l = s[l + 8 >> 2]))) break f;
								if (o = (t = o) - 1 | 0, !t) break;
							}
						} else l = 0;
						if (!fe(e + 48 | 0)) break;
					}
					if (l && (0 | (o = 5328 + (n << 4) | 0)) != (0 | l)) for (;;) {
						if (r = wr(l, e)) break A;
						if ((0 | o) == (0 | (l = s[l + 8 >> 2]))) break;
					}
				}
				r = 0;
			}
			return r;
		}
		function xA(e, t, n, o) {
			var l;
			Y = l = Y - 16 | 0, s[l + 12 >> 2] = o, o = 1, r[l + 8 | 0] = 1, c[0 | kA(l + 8 | 0, t >> n)] ? s[e >> 2] = s[l + 12 >> 2] : (o = 0, r[0 | e] = 0), r[e + 4 | 0] = o, Y = l + 16 | 0;
		}
		function zA(e, t) {
			var n = 0, r = 0;
			return c[0 | e] == 1 ? (t = ee(n = s[e + 4 >> 2], n >> 31, t, 0), n = ne, n = 0 | (r = !(t - -0x80000000 >>> 0 < 0x80000000 ? n + 1 | 0 : n)), t = r ? t : 0) : t = 0, s[e >> 2] = n, s[e + 4 >> 2] = t, e;
		}
		function LA(e, t, n) {
			A: switch (0 | e) {
				case 1: return t & n;
				case 2: return t ^ n;
				case 3: return ~(t ^ n);
				default: a();
				case 0:
					t |= n;
					break;
				case 4: break A;
			}
			return t;
		}
		function SA(e, t) {
			var n = 0, r = 0, o = 0, c = 0, l = 0;
			A: {
				r: {
					f: {
						if ((c = (o = (n = s[e + 4 >> 2]) - (r = s[e >> 2]) | 0) >> 2) >>> 0 < t >>> 0) {
							if ((r = s[e + 8 >> 2] - r | 0) >> 2 >>> 0 >= t >>> 0) {
								for (t = (t - c << 2) + n | 0; (0 | t) != (0 | n);) s[n >> 2] = 0, n = n + 4 | 0;
								s[e + 4 >> 2] = t;
								return;
							}
							if (t >>> 0 >= 0x40000000) break r;
							if (n = r >> 1, (r = r >>> 0 >= 0x7ffffffc ? 0x3fffffff : t >>> 0 < n >>> 0 ? n : t) >>> 0 >= 0x40000000) break A;
							for (c = (n = t - c << 2) + (t = (l = J(r << 2)) + o | 0) | 0, n = t; (0 | n) != (0 | c);) s[n >> 2] = 0, n = n + 4 | 0;
							if (o = t, t = s[e >> 2], o = o - (n = s[e + 4 >> 2] - t | 0) | 0, n && k(o, t, n), s[e + 4 >> 2] = c, s[e >> 2] = o, s[e + 8 >> 2] = l + (r << 2), !t) break f;
							Z(t);
							return;
						}
						t >>> 0 >= c >>> 0 || (s[e + 4 >> 2] = r + (t << 2));
					}
					return;
				}
				m(), a();
			}
			m(), a();
		}
		function OA(e, t, n, r, o, c, l) {
			var u, d = 0;
			Y = u = Y - 16 | 0, s[e + 16 >> 2] && (d = s[e + 24 >> 2], s[u + 8 >> 2] = s[e + 20 >> 2], s[u + 12 >> 2] = d, s[u >> 2] = 0, s[u + 4 >> 2] = 0, gf(e, t, n, r, o, c, l, u)), Y = u + 16 | 0;
		}
		function pA(e, t, n, r) {
			var o = 0, c = 0, l = 0, u = 0, d = 0;
			return (0 | R(e, c = t - 1 | 0, l = s[r >> 2], o = s[r + 4 >> 2])) == (0 | n) && (0 | R(e, t, l, o)) == (0 | n) && (0 | R(e, u = t + 1 | 0, l, o)) == (0 | n) && (0 | R(e, c, l = s[r + 8 >> 2], o = s[r + 12 >> 2])) == (0 | n) && (0 | R(e, u, l, o)) == (0 | n) && (0 | R(e, o = c, c = s[r + 16 >> 2], r = s[r + 20 >> 2])) == (0 | n) && (0 | R(e, t, c, r)) == (0 | n) && (d = (0 | R(e, u, c, r)) == (0 | n)), d;
		}
		function qA(e, t, n) {
			var r;
			Y = r = Y - 32 | 0, X(r + 24 | 0, t, n - 1 | 0), s[e >> 2] = s[r + 24 >> 2], s[e + 4 >> 2] = s[r + 28 >> 2], X(r + 16 | 0, t, n), s[e + 8 >> 2] = s[r + 16 >> 2], s[e + 12 >> 2] = s[r + 20 >> 2], X(r + 8 | 0, t, n + 1 | 0), s[e + 16 >> 2] = s[r + 8 >> 2], s[e + 20 >> 2] = s[r + 12 >> 2], Y = r + 32 | 0;
		}
		function $A(e, t) {
			var n = 0;
			n = s[e + 40 >> 2], s[e + 28 >> 2] = s[e + 36 >> 2], s[e + 32 >> 2] = n, (n = s[e + 48 >> 2]) >>> 0 < (t = s[t + 28 >> 2]) >>> 0 && a(), s[e + 40 >> 2] = n, s[e + 48 >> 2] = n - t, n = s[e + 44 >> 2], s[e + 36 >> 2] = n, s[e + 44 >> 2] = t + n;
		}
		function _A(e) {
			return e >>> 0 >= 0x40000000 && (m(), a()), J(e << 2);
		}
		function Ar(e, t) {
			var n;
			(0 | t) < 0 && (m(), a()), n = qf(t), s[e + 4 >> 2] = n, s[e >> 2] = n, s[e + 8 >> 2] = t + n;
		}
		function rr(e, t) {
			return s[e + 8 >> 2] = 0, s[e >> 2] = 0, s[e + 4 >> 2] = 0, t && (Ar(e, t), Rf(e, t)), e;
		}
		function fr(e) {
			return kf(e, 2);
		}
		function er(e, t) {
			var n = s[e >> 2];
			s[e >> 2] = t, n && (vA(n + 24 | 0), V(n + 12 | 0), Z(V(n)));
		}
		function ir(e, t) {
			var n = 0, r = 0, o = 0, c = 0;
			A: {
				r: {
					if ((0 | e) != (0 | t)) {
						if (t = (c = s[t + 4 >> 2]) - (r = s[t >> 2]) | 0, n = s[e >> 2], t >>> 0 <= s[e + 8 >> 2] - n >>> 0) {
							if ((o = s[e + 4 >> 2] - n | 0) >>> 0 < t >>> 0) {
								o && k(n, r, o), t = s[e + 4 >> 2], (n = c - (r = r + o | 0) | 0) && k(t, r, n);
								break A;
							}
							t && k(n, r, t);
							break A;
						}
						if (Yr(e), (0 | (o = Or(s[e >> 2], s[e + 8 >> 2], t >> 1))) < 0) break r;
						n = Sr(o), s[e + 4 >> 2] = n, s[e >> 2] = n, s[e + 8 >> 2] = n + (o << 1), t && k(n, r, t), s[e + 4 >> 2] = t + n;
					}
					return e;
				}
				m(), a();
			}
			return s[e + 4 >> 2] = t + n, e;
		}
		function ar(e, t) {
			var n = 0;
			if ((0 | (n = s[e + 52 >> 2])) == 3) {
				if (l[e + 56 >> 1] != 1) return s[e + 52 >> 2] = -1, -1;
				n = Xf(e, t);
			}
			return n;
		}
		function kr(e, t) {
			var n, c = 0, l = 0, u = 0;
			Y = n = Y - 16 | 0, c = 4;
			A: {
				if (!(s[e + 4 >> 2] - 1 >>> 0 > 65534 | s[e + 8 >> 2] - 1 >>> 0 >= 65535)) {
					if (s[e + 52 >> 2] = 2, u = s[t >> 2], (l = s[u >> 2]) || (c = z(e + 4 | 0, e + 8 | 0), s[n + 12 >> 2] = 0, y(u, c), N(n + 12 | 0), l = s[u >> 2]), c = s[l + 16 >> 2]) {
						for (l = s[l + 12 >> 2]; (0 | c) > 0;) r[0 | l] = 0, c = c - 1 | 0, l = l + 1 | 0;
						s[e + 60 >> 2] = 0, o[e + 56 >> 1] = 1, s[e + 24 >> 2] = 0, s[e + 28 >> 2] = 0, s[e + 32 >> 2] = 0, s[e + 36 >> 2] = 0, s[e + 40 >> 2] = 0, s[e + 44 >> 2] = 0, s[e + 48 >> 2] = 0, c = Xf(e, t);
						break A;
					}
					y(u, 0), c = -1;
				}
				s[e + 52 >> 2] = c;
			}
			return Y = n + 16 | 0, c;
		}
		function br(e, t) {
			var n = s[e >> 2];
			s[e >> 2] = t, n && (vA(n + 4 | 0), Z(n));
		}
		function nr() {
			var e = J(180);
			return s[e + 144 >> 2] = 0, s[e + 148 >> 2] = 0, o[e + 28 >> 1] = 0, s[e + 152 >> 2] = 0, s[e + 156 >> 2] = 0, s[e + 160 >> 2] = 0, s[e + 164 >> 2] = 0, s[e + 168 >> 2] = 0, s[e + 172 >> 2] = 0, b(e + 32 | 0, 0, 104), e;
		}
		function or(e, t) {
			var n = 0, r = 0, o = 0, c = 0, l = 0;
			A: {
				if (n = s[e >> 2], (o = (r = s[e + 4 >> 2] - n | 0) >> 2) >>> 0 < t >>> 0) {
					if ((c = s[e + 8 >> 2]) - n >> 2 >>> 0 >= t >>> 0) return void Zf(e, t - o | 0);
					for (o = (n = r + (l = _A(c = Nf(n, c, t))) | 0) + (t - o << 2) | 0, t = n; (0 | t) != (0 | o);) s[t >> 2] = 0, t = t + 4 | 0;
					if (r = n, t = s[e >> 2], r = r - (n = s[e + 4 >> 2] - t | 0) | 0, n && k(r, t, n), s[e + 4 >> 2] = o, s[e >> 2] = r, s[e + 8 >> 2] = (c << 2) + l, !t) break A;
					Z(t);
					return;
				}
				t >>> 0 >= o >>> 0 || (s[e + 4 >> 2] = n + (t << 2));
			}
		}
		function tr(e) {
			br(e, 0);
		}
		function ur(e) {
			var t = 0;
			(0 | (t = s[e + 12 >> 2])) == 7 ? (s[e + 8 >> 2] = s[e + 8 >> 2] + 1, t = 0) : t = t + 1 | 0, s[e + 12 >> 2] = t;
		}
		function cr(e) {
			var t = s[e >> 2];
			return s[e >> 2] = 0, t && Z(t), e;
		}
		function sr(e) {
			return MA(e, 0), e;
		}
		function Br(e, t, n, r, o) {
			var s = 0, l = 0, u = 0;
			A: {
				r: {
					f: if (!((0 | r) < 0)) {
						if ((0 | n) <= (0 | r)) break A;
						if (l = 0 - (1 ^ o) | 0, o = 7 & r) {
							if ((s = r >>> 3 | 0) >>> 0 >= t >>> 0) break f;
							if (o = (c[e + s | 0] ^ l) & 255 >>> o) break r;
							r = r + 7 | 0;
						}
						for (o = r >>> 3 | 0, u = n + 7 >>> 3 | 0;;) {
							if (u >>> 0 < (o = (r = o) + 4 | 0) >>> 0) for (o = 255 & l;;) {
								if (r >>> 0 >= u >>> 0) break A;
								if (t >>> 0 <= r >>> 0) break f;
								if ((0 | (s = c[e + r | 0])) != (0 | o)) return (0 | (e = g((s ^ l) << 24) | r << 3)) > (0 | n) ? n : e;
								r = r + 1 | 0;
							}
							if (t >>> 0 < r >>> 0 | t - r >>> 0 <= 3) break f;
							if ((0 | (s = (-0xff0100 & (ie(s = c[0 | (s = e + r | 0)] | c[s + 1 | 0] << 8 | c[s + 2 | 0] << 16 | c[s + 3 | 0] << 24, 16) ^ s)) >>> 8 ^ ie(s, 8))) != (0 | l)) break;
						}
						return (0 | (e = g(s ^ l) + (r << 3) | 0)) > (0 | n) ? n : e;
					}
					a();
				}
				n = g(o << 24) | 0x7ffffff8 & r;
			}
			return n;
		}
		function vr(e, t, n) {
			var o = 0;
			for (o = s[e + 4 >> 2]; (0 | t) != (0 | n);) r[0 | o] = c[0 | t], o = o + 1 | 0, t = t + 1 | 0;
			s[e + 4 >> 2] = o;
		}
		function wr(e, t) {
			var n = 0, r = 0, o = 0, c = 0, l = 0;
			return (r = (o = e + 4 | 0) + 7 & -8) + t >>> 0 <= ((n = s[e >> 2]) + e | 0) - 4 >>> 0 ? (c = s[e + 4 >> 2], l = s[e + 8 >> 2], s[c + 8 >> 2] = l, s[l + 4 >> 2] = c, (0 | r) != (0 | o) && (r = r - o | 0, c = e - (-2 & s[e - 4 >> 2]) | 0, o = r + s[c >> 2] | 0, s[c >> 2] = o, s[(c + (-4 & o) | 0) - 4 >> 2] = o, n = n - r | 0, s[(e = e + r | 0) >> 2] = n), t + 24 >>> 0 <= n >>> 0 ? (n = (n - t | 0) - 8 | 0, s[(o = e + t | 0) + 8 >> 2] = n, s[((l = o + 8 | 0) + (-4 & n) | 0) - 4 >> 2] = 1 | n, (r = s[o + 8 >> 2] - 8 | 0) >>> 0 <= 127 ? n = (r >>> 3 | 0) - 1 | 0 : (n = 110 + ((r >>> 29 - (c = g(r)) ^ 4) - (c << 2) | 0) | 0, r >>> 0 <= 4095 || (n = (n = 71 + ((r >>> 30 - c ^ 2) - (c << 1) | 0) | 0) >>> 0 >= 63 ? 63 : n)), r = n << 4, s[o + 12 >> 2] = r + 5328, r = r + 5336 | 0, s[o + 16 >> 2] = s[r >> 2], s[r >> 2] = l, s[s[o + 16 >> 2] + 4 >> 2] = l, r = s[1590], c = s[1591], o = 31 & n, (63 & n) >>> 0 >= 32 ? (n = 1 << o, l = 0) : n = (l = 1 << o) - 1 & 1 >>> 32 - o, s[1590] = l | r, s[1591] = n | c, n = t + 8 | 0, s[e >> 2] = n, t = (-4 & n) + e | 0) : t = e + n | 0, s[t - 4 >> 2] = n, e = e + 4 | 0) : e = 0, e;
		}
		function lr(e, t, n, l, u, d) {
			var h, g = 0, v = 0, C = 0, w = 0, T = 0;
			h = -8 & ((536870911 & u) << 3 | l >>> 29);
			A: {
				r: {
					f: for (;;) {
						e: if (!(n >>> 0 <= g >>> 0)) {
							if ((0 | (w = c[t + g | 0])) == 255 || (v = s[d >> 2]) >>> 0 >= h >>> 0) break r;
							if (!((C = v >>> 3 | 0) >>> 0 >= u >>> 0)) for (C = c[l + C | 0], s[d >> 2] = v + 1, T = T << 1 | (C << (7 & v) & 128) >>> 7, v = (g = g + 1 | 0) + f(w, 3) | 0;;) {
								if ((0 | g) >= (0 | v)) continue f;
								if (n >>> 0 <= g >>> 0) break e;
								if (c[t + g | 0] == (0 | T)) {
									if ((l = g + 1 | 0) >>> 0 >= n >>> 0 || (u = n) >>> 0 <= (n = g + 2 | 0) >>> 0) break e;
									o[e >> 1] = c[t + l | 0] | c[t + n | 0] << 8, t = 1;
									break A;
								}
								g = g + 3 | 0;
							}
						}
						break;
					}
					a();
				}
				r[0 | e] = 0, t = 0;
			}
			r[e + 2 | 0] = t;
		}
		function Er(e, t, n, r, o, d, f, h) {
			var g, v, C, w = 0, T = 0, E = 0, D = 0, M = 0, F = 0, I = 0, B = 0, U = 0;
			Y = g = Y - 48 | 0, v = -8 & ((536870911 & t) << 3 | e >>> 29), C = r, r = -1, M = 1;
			A: {
				r: for (;;) {
					F = (E = 1 & M) ? 326 : 325, I = E ? 1392 : 1056, B = E ? 325 : 326, U = E ? 1056 : 1392;
					f: for (;;) {
						for (w = s[n >> 2];;) {
							if (w >>> 0 >= v >>> 0) break A;
							e: {
								if (w = 0, !(T = eA(e, t, n))) {
									if (u[n >> 2] >= v >>> 0 || (T = eA(e, t, n), u[n >> 2] >= v >>> 0)) break A;
									if (w = (D = eA(e, t, n)) ? 1 : -1, !T) {
										if (D) {
											for (w = 0;;) {
												if (lr(g + 44 | 0, U, B, e, t, n), c[g + 46 | 0] != 1 || (0 | (w = (T = l[g + 44 >> 1]) + w | 0)) > (0 | h)) break A;
												if (!(T >>> 0 >= 64)) break;
											}
											for (T = ((r >>> 31 | 0) + r | 0) + w | 0, E || YA(C, o, h, r, T), w = 0;;) {
												if (lr(g + 44 | 0, I, F, e, t, n), c[g + 46 | 0] != 1 || (0 | (w = (r = l[g + 44 >> 1]) + w | 0)) > (0 | h)) break A;
												if (!(r >>> 0 >= 64)) break;
											}
											if (r = w + T | 0, E && YA(C, o, h, T, r), (0 | r) < (0 | h)) continue f;
											break A;
										}
										if (u[n >> 2] >= v >>> 0) break A;
										if (eA(e, t, n)) {
											if (s[g + 32 >> 2] = d, s[g + 36 >> 2] = f, s[g + 16 >> 2] = d, s[g + 20 >> 2] = f, _r(g + 16 | 0, h, r, E, g + 44 | 0, g + 40 | 0), w = s[g + 40 >> 2], E || YA(C, o, h, r, w), r = w, (0 | w) < (0 | h)) continue f;
											break A;
										}
										if (u[n >> 2] >= v >>> 0 || (T = eA(e, t, n), u[n >> 2] >= v >>> 0)) break A;
										if (w = (D = eA(e, t, n)) ? 2 : -2, !T) {
											if (w = s[n >> 2], !D) break e;
											if (w >>> 0 >= v >>> 0) break A;
											w = eA(e, t, n) ? 3 : -3;
										}
									}
								}
								if (s[g + 24 >> 2] = d, s[g + 28 >> 2] = f, s[g + 8 >> 2] = d, s[g + 12 >> 2] = f, _r(g + 8 | 0, h, r, E, g + 44 | 0, g + 40 | 0), w = w + s[g + 44 >> 2] | 0, E || YA(C, o, h, r, w), (0 | h) <= (0 | w)) break A;
								if (M ^= 1, E = (0 | r) < (0 | w), r = w, E) continue r;
								break A;
							}
							if (w >>> 0 >= v >>> 0) break A;
							if (T = eA(e, t, n), w = s[n >> 2], !T) break;
							w = w + 3 | 0, s[n >> 2] = w;
						}
						break;
					}
					break;
				}
				s[n >> 2] = w + 5;
			}
			Y = g + 48 | 0;
		}
		function Qr(e) {
			return af(e, 4528);
		}
		function gr(e) {
			return !!(0 | BA(e));
		}
		function Cr(e) {
			var t, n;
			return (t = s[e + 4 >> 2]) || a(), n = s[e >> 2], s[e >> 2] = n + 4, s[e + 4 >> 2] = t - 1, n;
		}
		function Ur(e, t, n, r) {
			var o;
			Y = o = Y - 16 | 0, Ef(o + 8 | 0, t, n, r), t = s[o + 12 >> 2], s[e >> 2] = s[o + 8 >> 2], s[e + 4 >> 2] = t, Y = o + 16 | 0;
		}
		function Dr(e, t, n) {
			var o = 0;
			!(!s[t + 16 >> 2] | (0 | n) < 0) & s[t + 24 >> 2] > (0 | n) ? (s[e >> 2] = f(s[t + 28 >> 2], n), o = 1) : r[0 | e] = 0, r[e + 4 | 0] = o;
		}
		function dr(e, t) {
			var n = 0, r = 0;
			(0 | e) != (0 | t) && (Yr(e), s[e >> 2] = s[t >> 2], s[e + 4 >> 2] = s[t + 4 >> 2], s[e + 8 >> 2] = s[t + 8 >> 2], s[t + 8 >> 2] = 0, s[t >> 2] = 0, s[t + 4 >> 2] = 0, (0 | (n = s[e >> 2])) == (0 | (r = s[e + 4 >> 2])) ? (n = s[t + 16 >> 2], s[e + 12 >> 2] = s[t + 12 >> 2], s[e + 16 >> 2] = n) : (s[e + 12 >> 2] = n, s[e + 16 >> 2] = r - n), s[t + 12 >> 2] = 0, s[t + 16 >> 2] = 0);
		}
		function Fr(e, t, n) {
			var r, o = 0, c = 0, l = 0;
			if (r = s[e >> 2], s[e + 8 >> 2] - r >> 2 >>> 0 >= t >>> 0) {
				for (c = t >>> 0 > (o = s[e + 4 >> 2] - r >> 2) >>> 0 ? o : t, l = r; c;) s[l >> 2] = s[n >> 2], c = c - 1 | 0, l = l + 4 | 0;
				t >>> 0 > o >>> 0 ? Cf(e, t - o | 0, n) : s[e + 4 >> 2] = (t << 2) + r;
			} else Yr(e), Uf(e, Nf(s[e >> 2], s[e + 8 >> 2], t)), Cf(e, t, n);
		}
		function Ir(e, t) {
			return yf(J(32), e, t);
		}
		function Mr(e) {}
		function hr(e, t, n, o, l) {
			var d = 0, f = 0, h = 0, g = 0, v = 0, C = 0, w = 0, T = 0;
			A: {
				r: {
					f: {
						if (c[e + 1 | 0]) {
							if (d = s[t + 4 >> 2], c[0 | d]) break A;
							if ((h = s[n >> 2]) >>> 0 >= u[t + 12 >> 2]) break f;
							f = s[e + 60 >> 2] ^ H(d, s[t + 8 >> 2] + (h << 1) | 0), s[e + 60 >> 2] = f;
						} else f = s[e + 60 >> 2];
						if (f) {
							Gf(e, s[s[t >> 2] >> 2]);
							break r;
						}
						if ((d = s[e + 24 >> 2]) >>> 0 <= 1) {
							if ((0 | d) == 1) {
								if (!s[e + 40 >> 2]) break f;
								v = c[s[e + 36 >> 2]];
							}
							for (g = s[n + 12 >> 2] & v >>> s[n + 8 >> 2], h = (0 | d) != 1; (0 | o) != (0 | C);) {
								if (!h) {
									if ((d = C + 1 | 0) >>> 0 >= u[e + 40 >> 2]) break f;
									v = c[d + s[e + 36 >> 2] | 0] | v << 8;
								}
								for (f = 7, w = 0; (0 | f) >= 0;) {
									if (d = s[t + 4 >> 2], c[0 | d]) break A;
									if (u[t + 12 >> 2] <= g >>> 0) break f;
									g = (d = H(d, s[t + 8 >> 2] + (g << 1) | 0)) | s[n + 16 >> 2] & v >>> s[n + 8 >> 2] + f | (s[n + 4 >> 2] & g) << 1, w |= d << f, f = f - 1 | 0;
								}
								if (u[e + 48 >> 2] <= C >>> 0) break f;
								r[s[e + 44 >> 2] + C | 0] = w, C = C + 1 | 0;
							}
							for (d = v << 8, f = 0, w = 0; (0 | l) != (0 | f);) {
								if (h = s[t + 4 >> 2], c[0 | h]) break A;
								if (u[t + 12 >> 2] <= g >>> 0) break f;
								w |= (h = H(h, s[t + 8 >> 2] + (g << 1) | 0)) << (v = 7 - f | 0), g = h | s[n + 16 >> 2] & d >>> v + s[n + 8 >> 2] | (s[n + 4 >> 2] & g) << 1, f = f + 1 | 0;
							}
							if (u[e + 48 >> 2] <= o >>> 0) break f;
							r[s[e + 44 >> 2] + o | 0] = w;
							break r;
						}
						if (!(!s[e + 32 >> 2] | !s[e + 40 >> 2])) for (v = c[s[e + 36 >> 2]], C = c[s[e + 28 >> 2]] << s[n + 20 >> 2], g = s[n + 12 >> 2] & v >>> s[n + 8 >> 2] | C & s[n + 24 >> 2], d = 0;;) {
							e: {
								if ((0 | o) != (0 | d)) {
									if ((h = d + 1 | 0) >>> 0 >= u[e + 32 >> 2] | h >>> 0 >= u[e + 40 >> 2]) break f;
									for (C = c[h + s[e + 28 >> 2] | 0] << s[n + 20 >> 2] | C << 8, v = c[h + s[e + 36 >> 2] | 0] | v << 8, f = 7, w = 0;;) {
										if ((0 | f) < 0) break e;
										if (T = s[t + 4 >> 2], c[0 | T]) break A;
										if (u[t + 12 >> 2] <= g >>> 0) break f;
										g = (T = H(T, s[t + 8 >> 2] + (g << 1) | 0)) | s[n + 16 >> 2] & v >>> s[n + 8 >> 2] + f | s[n + 28 >> 2] & C >>> f | (s[n + 4 >> 2] & g) << 1, w |= T << f, f = f - 1 | 0;
									}
								}
								for (w = v << 8, v = C << 8, f = 0, d = 0; (0 | l) != (0 | f);) {
									if (h = s[t + 4 >> 2], c[0 | h]) break A;
									if (u[t + 12 >> 2] <= g >>> 0) break f;
									d |= (C = H(h, s[t + 8 >> 2] + (g << 1) | 0)) << (h = 7 - f | 0), g = C | s[n + 16 >> 2] & w >>> h + s[n + 8 >> 2] | s[n + 28 >> 2] & v >>> h | (s[n + 4 >> 2] & g) << 1, f = f + 1 | 0;
								}
								if (u[e + 48 >> 2] <= o >>> 0) break f;
								r[s[e + 44 >> 2] + o | 0] = d;
								break r;
							}
							if (u[e + 48 >> 2] <= d >>> 0) break f;
							r[s[e + 44 >> 2] + d | 0] = w, d = h;
						}
					}
					a();
				}
				return 1;
			}
			return 0;
		}
		function Yr(e) {
			var t;
			(t = s[e >> 2]) && (s[e + 4 >> 2] = t, Z(t), s[e + 8 >> 2] = 0, s[e >> 2] = 0, s[e + 4 >> 2] = 0);
		}
		function Gr(e) {
			(e = s[e >> 2]) && Z(e);
		}
		function Tr(e) {
			var t, n = 0, r = 0;
			return t = J(32), s[t + 8 >> 2] = 0, s[t >> 2] = 0, s[t + 4 >> 2] = 0, (0 | (n = s[e + 4 >> 2])) == (0 | (r = s[e >> 2])) || (Ar(t, n - r | 0), vr(t, r, n), (0 | (n = s[t >> 2])) == (0 | (r = s[t + 4 >> 2]))) ? (n = s[e + 16 >> 2], s[t + 12 >> 2] = s[e + 12 >> 2], s[t + 16 >> 2] = n) : (s[t + 12 >> 2] = n, s[t + 16 >> 2] = r - n), s[t + 20 >> 2] = s[e + 20 >> 2], s[t + 24 >> 2] = s[e + 24 >> 2], s[t + 28 >> 2] = s[e + 28 >> 2], t;
		}
		function Rr() {
			var e;
			return b(e = J(36), 0, 36), e;
		}
		function Xr(e, t) {
			var n = 0;
			return n = s[e + 4 >> 2], (0 | t) >= 0 ? (t = t + n | 0, n = s[e >> 2] + (t >>> 3 & 536870908) | 0) : (t = t + n | 0, n = s[e >> 2] + ((t - 31 | 0) / 32 << 2) | 0), s[e >> 2] = n, s[e + 4 >> 2] = 31 & t, e;
		}
		function Hr(e) {
			wA(e + 24 | 0), Z(e);
		}
		function Nr(e) {
			var t = s[e >> 2];
			s[e >> 2] = 0, t && (V(t + 124 | 0), oA(t + 28 | 0), Z(t));
		}
		function Zr(e) {
			var t = s[e + 36 >> 2];
			s[e + 36 >> 2] = 0, t && Z(V(t)), q(e + 32 | 0), q(e + 28 | 0), q(e + 24 | 0), q(e + 20 | 0), q(e + 16 | 0), q(e + 12 | 0), q(e + 8 | 0), q(e + 4 | 0), q(e);
		}
		function Jr(e, t, n) {
			var l, u, d, f, h = 0, g = 0, v = 0, C = 0, w = 0;
			Y = l = Y - 16 | 0, o[e >> 1] = 0, b(e + 4 | 0, 0, 92);
			A: if (g = n + 2 | 0) {
				if (g >>> 0 < 536870912) for (C = (g = J(h = g << 3)) + h | 0, h = g;;) {
					if ((0 | h) == (0 | C)) break A;
					s[h >> 2] = 0, s[h + 4 >> 2] = 0, h = h + 8 | 0;
				}
				m(), a();
			} else g = 0;
			for (u = t + n | 0, h = 0; (0 | t) != (0 | u);) w = c[0 | t], s[(v = (h << 3) + g | 0) + 4 >> 2] = h, r[v + 1 | 0] = 0, r[0 | v] = w, t = t + 1 | 0, h = h + 1 | 0;
			return s[(t = (n << 3) + g | 0) + 4 >> 2] = 0, o[t >> 1] = 0, s[t + 12 >> 2] = 0, o[t + 8 >> 1] = 0, s[l + 12 >> 2] = C - g >> 3, s[l + 8 >> 2] = g, r[l + 4 | 0] = 0, d = e, f = df(e, l + 4 | 0), r[0 | d] = f, Z(g), Y = l + 16 | 0, e;
		}
		function yr() {
			B(), a();
		}
		function Vr(e) {
			var t, n = 0, r = 0, o = 0, c = 0, l = 0, d = 0, f = 0, h = 0;
			for (Y = t = Y - 16 | 0, s[e + 44 >> 2] = 0, c = s[e + 12 >> 2], n = s[e + 8 >> 2];;) {
				if ((0 | n) == (0 | c)) {
					A: for (s[t + 4 >> 2] = 0, Fr(e + 60 | 0, o = r + 1 | 0, t + 4 | 0), c = s[e + 12 >> 2], n = s[e + 8 >> 2];;) if ((0 | n) != (0 | c)) r = s[e + 60 >> 2] + (s[n >> 2] << 2) | 0, s[r >> 2] = s[r >> 2] + 1, n = n + 8 | 0;
					else {
						for (s[s[e + 60 >> 2] >> 2] = 0, s[t + 4 >> 2] = 0, Fr(e + 48 | 0, o, n = t + 4 | 0), s[t + 4 >> 2] = 0, Fr(e + 72 | 0, o, n), r = 0, c = 0, n = 1; !(h = u[e + 44 >> 2] < n >>> 0);) {
							if (d = (l = n << 2) + s[e + 60 >> 2] | 0, (0 | (r = (f = s[d - 4 >> 2]) + r | 0)) < 0 | r >>> 0 < f >>> 0) break A;
							r <<= 1, s[l + s[e + 48 >> 2] >> 2] = r, s[l + s[e + 72 >> 2] >> 2] = c, n = n + 1 | 0, c = s[d >> 2] + c | 0;
						}
						for (or(e + 84 | 0, c), n = 0, s[t + 12 >> 2] = 0, s[t + 4 >> 2] = 0, s[t + 8 >> 2] = 0, c = 0, o && (Uf(c = t + 4 | 0, o), Zf(c, o), c = s[t + 4 >> 2]), l = s[e + 8 >> 2], d = s[e + 12 >> 2] - l >> 3;;) {
							if ((0 | n) == (0 | d)) {
								V(t + 4 | 0);
								break A;
							}
							(o = s[(r = l + (n << 3) | 0) >> 2]) && (f = r, r = (o <<= 2) + c | 0, s[f + 4 >> 2] = s[r >> 2] + s[o + s[e + 48 >> 2] >> 2], s[(s[e + 84 >> 2] + (s[o + s[e + 72 >> 2] >> 2] << 2) | 0) + (s[r >> 2] << 2) >> 2] = n, s[r >> 2] = s[r >> 2] + 1), n = n + 1 | 0;
						}
					}
					break;
				}
				r = r >>> 0 < (o = s[n >> 2]) >>> 0 ? o : r, s[e + 44 >> 2] = r, n = n + 8 | 0;
			}
			return Y = t + 16 | 0, h;
		}
		function mr(e, t, n, r, o, c, l, u) {
			!s[e + 16 >> 2] | !s[c + 16 >> 2] || gf(c, e, t, n, r, o, u, l);
		}
		function Kr() {
			s[12 + (Y - 16 | 0) >> 2] = 5292, yr(), a();
		}
		function jr(e, t) {
			var n, r = 0, o = 0, d = 0, f = 0, h = 0, g = 0, v = 0, C = 0, w = 0, T = 0, E = 0, D = 0, M = 0, F = 0, I = 0, B = 0, U = 0;
			Y = n = Y - 16 | 0, C = z(e, e + 4 | 0), s[n + 12 >> 2] = C;
			A: if (r = s[C + 16 >> 2]) {
				HA(s[C + 12 >> 2], r, c[e + 20 | 0]);
				r: {
					f: for (;;) {
						if (!E & w >>> 0 >= u[e + 36 >> 2] | E) {
							s[n + 12 >> 2] = 0;
							break A;
						}
						e: {
							if ((0 | (o = s[t + 4 >> 2])) != (0 | (r = s[t >> 2]))) {
								if ((r = (f = o - r | 0) >> 2) >>> 0 >= 536870912) break e;
								for (d = (g = J(f << 1)) + (r << 3) | 0, o = g; (0 | o) != (0 | d);) s[o >> 2] = 0, s[o + 4 >> 2] = 0, o = o + 8 | 0;
								o = s[t >> 2], r = s[t + 4 >> 2];
							} else d = 0, g = 0, r = o;
							if ((r = r - o | 0) >> 2 >>> 0 > d - g >> 3 >>> 0) break r;
							for (f = r + o | 0, d = g;;) if ((0 | o) != (0 | f)) X(n, s[o >> 2], w), r = s[n + 4 >> 2], s[d >> 2] = s[n >> 2], s[d + 4 >> 2] = r, d = d + 8 | 0, o = o + 4 | 0;
							else for (f = (r = s[e + 44 >> 2]) >> 31, o = r, r = ee(w, E, l[e + 48 >> 1], 0), d = ne + f | 0, B = r >>> 0 > (M = o + r | 0) >>> 0 ? d + 1 | 0 : d, f = (r = s[e + 40 >> 2]) >> 31, o = r, r = ee(w, E, l[e + 50 >> 1], 0), D = ne + f | 0, D = r >>> 0 > (I = o + r | 0) >>> 0 ? D + 1 | 0 : D, f = 0, r = 0;;) {
								if (!(!r & f >>> 0 < u[e + 32 >> 2])) {
									g && Z(g), r = E, E = (w = w + 1 | 0) ? r : r + 1 | 0;
									continue f;
								}
								for (v = s[t >> 2], T = s[t + 4 >> 2] - v >> 2, d = 0, o = 0; (h = 255 & d) >>> 0 < T >>> 0;) F = o, o = (h << 3) + g | 0, o = F | R(s[s[v + (h << 2) >> 2] + 20 >> 2], f, s[o >> 2], s[o + 4 >> 2]) << h, d = d + 1 | 0;
								d = s[e + 12 >> 2] - 1 | 0, U = s[s[s[e + 16 >> 2] >> 2] + ((o >>> 0 > d >>> 0 ? d : o) << 2) >> 2], o = C, d = ee(f, r, l[e + 48 >> 1], 0), h = ne + D | 0, d = (h = d >>> 0 > (T = d + I | 0) >>> 0 ? h + 1 | 0 : h) >> 8, h = (255 & h) << 24 | T >>> 8, T = M - (v = ee(f, r, l[e + 50 >> 1], 0)) | 0, OA(U, o, F = h, d, (255 & (v = B - (ne + (v >>> 0 > M >>> 0) | 0) | 0)) << 24 | T >>> 8, h = v >> 8, s[e + 24 >> 2]), r = (f = f + 1 | 0) ? r : r + 1 | 0;
							}
						}
						break;
					}
					m();
				}
				a();
			} else C = 0;
			return N(n + 12 | 0), Y = n + 16 | 0, C;
		}
		function Pr(e) {
			var t = J(16);
			return s[t >> 2] = e, FA(t + 4 | 0, e), t;
		}
		function Wr(e) {
			var t, n = 0, o = 0;
			return (t = f(c[e + 1 | 0], s[e + 4 >> 2] + 1 | 0)) >>> 0 <= 65535 && (o = c[e + 2 | 0], n = NA(), e = c[0 | e], s[n + 8 >> 2] = o, s[n + 4 >> 2] = t, r[0 | n] = e), n;
		}
		function xr(e) {
			var t, n = 0, d = 0, h = 0, g = 0, v = 0, C = 0, w = 0, T = 0, E = 0, D = 0, M = 0, F = 0, I = 0, B = 0, U = 0, G = 0, te = 0, Q = 0, oe = 0, se = 0, ce = 0, le = 0, ue = 0, de = 0, pe = 0, me = 0, he = 0, ge = 0, _e = 0, ve = 0, ye = 0, xe = 0, Se = 0, Ce = 0, we = 0, Te = 0, Ee = 0, De = 0, Oe = 0, ke = 0, je = 0, Me = 0, Ne = 0, Pe = 0, Fe = 0, Ie = 0, Le = 0, Re = 0, ze = 0, Be = 0, Ve = 0, He = 0, Ue = 0, We = 0, Ge = 0, Ke = 0, qe = 0, Je = 0, Ye = 0, Xe = 0, Ze = 0, Qe = 0;
			Y = t = Y - 16 | 0, n = s[e + 4 >> 2], d = s[n + 8 >> 2], C = n = s[n + 4 >> 2];
			A: {
				r: {
					f: {
						e: {
							i: if (!(n >>> 0 < d >>> 0)) {
								if ((0 | n) == (0 | d)) {
									Xe = 2;
									break f;
								}
								for (Ne = e + 80 | 0;;) {
									if (d >>> 0 > C >>> 0) break i;
									if (C - d >>> 0 < 11) break f;
									a: {
										k: {
											b: {
												n: {
													if (!(I = s[Ne >> 2])) {
														n = J(72), r[n + 4 | 0] = 0, s[n >> 2] = 0, b(n + 8 | 0, 0, 64), s[t + 4 >> 2] = 0, MA(Ne, n), sr(t + 4 | 0);
														o: {
															T = s[e + 80 >> 2];
															t: if (!j(s[e + 4 >> 2], T) && !L(s[e + 4 >> 2], T + 4 | 0)) {
																C = s[e + 4 >> 2], h = s[C + 8 >> 2], n = s[C >> 2];
																u: {
																	if (u[C + 4 >> 2] <= h >>> 0) r[t + 15 | 0] = 0;
																	else if (n = c[n + h | 0], r[t + 15 | 0] = n, !(n >>> 0 < 224)) {
																		if (j(C, T + 8 | 0) || (d = 536870911 & s[T + 8 >> 2], s[T + 8 >> 2] = d, d >>> 0 > 64)) break t;
																		if (h = s[e + 4 >> 2], (n = s[h + 8 >> 2]) >>> 0 > (C = n + (d + 8 >>> 3 | 0) | 0) >>> 0) break u;
																		n = s[h + 4 >> 2], s[h + 8 >> 2] = n >>> 0 > C >>> 0 ? C : n;
																		break u;
																	}
																	if (L(C, t + 15 | 0)) break t;
																	d = c[t + 15 | 0] >>> 5 | 0, s[T + 8 >> 2] = d;
																}
																h = c[T + 4 | 0];
																u: if (d) {
																	for (n = s[T >> 2], or(T + 12 | 0, d), d = 0, n = (n >>> 0 > 65536 ? 4 : n >>> 0 > 256 ? 2 : 1) - 1 | 0;;) {
																		if (s[T + 8 >> 2] <= (0 | d)) break u;
																		c: {
																			s: switch (n - 1 | 0) {
																				default:
																					if (L(s[e + 4 >> 2], t + 15 | 0)) break t;
																					I = c[t + 15 | 0], s[s[T + 12 >> 2] + (d << 2) >> 2] = I;
																					break c;
																				case 0:
																					if (sA(s[e + 4 >> 2], t + 12 | 0)) break t;
																					I = l[t + 12 >> 1], s[s[T + 12 >> 2] + (d << 2) >> 2] = I;
																					break c;
																				case 1: break i;
																				case 2: break s;
																			}
																			if (j(s[e + 4 >> 2], t + 8 | 0)) break t;
																			I = s[t + 8 >> 2], s[s[T + 12 >> 2] + (d << 2) >> 2] = I;
																		}
																		if (d = d + 1 | 0, !(u[T >> 2] > I >>> 0)) break;
																	}
																	break t;
																}
																if (n = s[e + 4 >> 2], 64 & h) {
																	if (j(n, T + 24 | 0)) break t;
																} else {
																	if (L(n, t + 15 | 0)) break t;
																	s[T + 24 >> 2] = c[t + 15 | 0];
																}
																if (!j(s[e + 4 >> 2], T + 28 | 0)) break o;
															}
															MA(Ne, 0);
															break n;
														}
														d = s[e + 4 >> 2], n = s[d + 20 >> 2], s[T + 40 >> 2] = s[d + 16 >> 2], s[T + 44 >> 2] = n, n = s[d + 8 >> 2], s[T + 48 >> 2] = 1, s[T + 36 >> 2] = n, s[e + 84 >> 2] = n, I = s[e + 80 >> 2];
													}
													o: {
														for (;;) {
															F = 0, T = 0, Y = w = Y - 304 | 0, n = 2;
															t: {
																u: {
																	c: {
																		s: {
																			B: {
																				v: {
																					w: {
																						l: {
																							E: {
																								Q: {
																									g: {
																										C: {
																											U: {
																												D: {
																													d: {
																														F: {
																															I: {
																																M: {
																																	h: {
																																		Y: {
																																			G: {
																																				T: {
																																					R: {
																																						X: {
																																							H: {
																																								N: {
																																									Z: switch ((d = 63 & c[I + 4 | 0]) - 16 | 0) {
																																										case 0: break N;
																																										case 1:
																																										case 2:
																																										case 3:
																																										case 5:
																																										case 8:
																																										case 9:
																																										case 10:
																																										case 11:
																																										case 12:
																																										case 13:
																																										case 14:
																																										case 15:
																																										case 16:
																																										case 17:
																																										case 18:
																																										case 19:
																																										case 21:
																																										case 25:
																																										case 28:
																																										case 29:
																																										case 30:
																																										case 31: break Q;
																																										case 4:
																																										case 6:
																																										case 7: break H;
																																										case 20:
																																										case 22:
																																										case 23: break X;
																																										case 24:
																																										case 26:
																																										case 27: break R;
																																										case 32: break T;
																																										case 33: break h;
																																										case 34: break M;
																																										case 35: break c;
																																										case 36: break I;
																																										case 37: break F;
																																										default: break Z;
																																									}
																																									Z: switch (0 | d) {
																																										case 0:
																																											if (d = 0, D = 0, G = 0, Y = g = Y - 432 | 0, n = 1, !sA(s[e + 4 >> 2], g + 210 | 0)) {
																																												M = J(56), s[M + 40 >> 2] = 0, s[M + 32 >> 2] = 0, s[M + 36 >> 2] = 0, s[M + 24 >> 2] = 0, s[M + 28 >> 2] = 0, s[M + 16 >> 2] = 0, s[M + 20 >> 2] = 0, T = 1 & (Q = l[g + 210 >> 1]), r[0 | M] = T, C = Q >>> 10 & 3, r[M + 3 | 0] = C, h = 12288 & Q, r[M + 2 | 0] = !!(0 | h), n = (254 & Q) >>> 1 & 1, r[M + 1 | 0] = n, Le = M + 16 | 0;
																																												J: {
																																													y: {
																																														V: {
																																															if (!T) {
																																																for (T = C ? 2 : 8, C = M + 44 | 0;;) {
																																																	if ((0 | d) != (0 | T)) {
																																																		if (n = 1, h = d + C | 0, d = d + 1 | 0, !L(s[e + 4 >> 2], h)) continue;
																																																		break J;
																																																	}
																																																	break;
																																																}
																																																if (c[M + 1 | 0] != 1) break y;
																																																if (!c[M + 2 | 0]) break V;
																																																break y;
																																															}
																																															if (h | !n) break y;
																																														}
																																														for (C = M + 52 | 0, d = 0;;) {
																																															if ((0 | d) == 4) break y;
																																															if (n = 1, h = d + C | 0, d = d + 1 | 0, L(s[e + 4 >> 2], h)) break;
																																														}
																																														break J;
																																													}
																																													if (n = 1, !(j(s[e + 4 >> 2], M + 12 | 0) || j(s[e + 4 >> 2], M + 8 | 0) | u[M + 12 >> 2] > 1048576 | u[M + 8 >> 2] > 1048576)) for (T = (0 | (d = s[I + 8 >> 2])) > 0 ? d : 0, d = 0;;) {
																																														if ((0 | d) == (0 | T)) for (ce = 1, v = 0, d = 0;;) {
																																															if ((0 | d) == (0 | T)) {
																																																y: {
																																																	V: {
																																																		m: {
																																																			K: {
																																																				j: {
																																																					P: {
																																																						W: {
																																																							x: {
																																																								z: {
																																																									L: {
																																																										S: if (1 & ce) {
																																																											s[M + 4 >> 2] = v, Ke = RA(g + 196 | 0, v);
																																																											O: if ((0 | (T = s[Ke >> 2])) != s[Ke + 4 >> 2]) for (h = (0 | (n = s[I + 8 >> 2])) > 0 ? n : 0, ce = 1, v = 0;;) {
																																																												if ((0 | h) == (0 | D)) break O;
																																																												p: if (n = aA(e, s[s[I + 12 >> 2] + (D << 2) >> 2]), !(63 & c[n + 4 | 0])) for (n = s[n + 56 >> 2], C = s[n + 24 >> 2], F = s[n + 28 >> 2] - C >> 2, d = 0;;) {
																																																													if ((0 | d) == (0 | F)) {
																																																														E = 0, C = 0, 1 & ce && (E = d = (n = v + F | 0) >>> 0 >= F >>> 0, C = d ? n : 0), v = C, ce = E;
																																																														break p;
																																																													}
																																																													if (!((n = d + v | 0) >>> 0 >= d >>> 0 & ce)) break S;
																																																													s[T + (n << 2) >> 2] = s[C + (d << 2) >> 2], d = d + 1 | 0;
																																																												}
																																																												D = D + 1 | 0;
																																																											}
																																																											if (gA(Le, Ke), n = 1, c[0 | M] == 1) {
																																																												if ((0 | (d = Q >>> 2 & 3)) == 2 || (0 | (h = Q >>> 4 & 3)) == 2) break y;
																																																												O: {
																																																													p: switch (0 | d) {
																																																														case 0:
																																																															ce = P(e, 4), d = 0;
																																																															break O;
																																																														case 1:
																																																															ce = P(e, 5), d = 0;
																																																															break O;
																																																														default: break p;
																																																													}
																																																													if (!(d = fA(e, I, 0))) break y;
																																																													ce = s[d + 68 >> 2], d = 1;
																																																												}
																																																												s[M + 28 >> 2] = ce;
																																																												O: {
																																																													p: switch (0 | h) {
																																																														case 0:
																																																															h = P(e, 2);
																																																															break O;
																																																														case 1:
																																																															h = P(e, 3);
																																																															break O;
																																																														default: break p;
																																																													}
																																																													if (!(h = fA(e, I, d))) break y;
																																																													d = d + 1 | 0, h = s[h + 68 >> 2];
																																																												}
																																																												if (s[M + 32 >> 2] = h, 64 & Q) {
																																																													if (!(h = fA(e, I, d))) break y;
																																																													d = d + 1 | 0, h = s[h + 68 >> 2];
																																																												} else h = P(e, 1);
																																																												if (s[M + 36 >> 2] = h, c[M + 1 | 0] == 1) {
																																																													if (128 & Q) {
																																																														if (!(d = fA(e, I, d))) break y;
																																																														n = s[d + 68 >> 2];
																																																													} else n = P(e, 1);
																																																													s[M + 40 >> 2] = n;
																																																												}
																																																											}
																																																											ve = c[M + 1 | 0], qe = c[0 | M], d = c[M + 3 | 0], n = c[M + 2 | 0], s[g + 192 >> 2] = 0, s[g + 184 >> 2] = 0, s[g + 188 >> 2] = 0, s[g + 180 >> 2] = 0, s[g + 172 >> 2] = 0, s[g + 176 >> 2] = 0, C = n ? 1024 : 8192, h = d ? (0 | d) == 1 ? 8192 : 1024 : 65536;
																																																											O: {
																																																												if (!(!(256 & Q) | !G)) {
																																																													if (n = 1, !(1 & qe) && (d = ir(g + 184 | 0, s[G + 56 >> 2]), (0 | h) != s[g + 188 >> 2] - s[d >> 2] >> 1)) break V;
																																																													if (!(1 & ve) || (d = ir(g + 172 | 0, s[G + 56 >> 2] + 12 | 0), (0 | C) == s[g + 176 >> 2] - s[d >> 2] >> 1)) break O;
																																																													break V;
																																																												}
																																																												1 & qe || hA(g + 184 | 0, h), 1 & ve && hA(g + 172 | 0, C);
																																																											}
																																																											D = d = s[I + 44 >> 2], n = s[I + 40 >> 2], s[g + 152 >> 2] = n, s[g + 156 >> 2] = d, T = s[I + 36 >> 2], s[g + 160 >> 2] = T, s[I + 52 >> 2] = 2;
																																																											O: if (!(!(n | d) | c[e + 48 | 0] != 1)) {
																																																												for (d = C = s[e + 108 >> 2];;) {
																																																													if ((0 | C) == (0 | (d = s[d + 4 >> 2]))) break O;
																																																													if (!((0 | n) != s[d + 8 >> 2] | (0 | D) != s[d + 12 >> 2] | (0 | T) != s[d + 16 >> 2])) break;
																																																												}
																																																												n = Sf(s[d + 24 >> 2]), s[g + 232 >> 2] = 0, er(I + 56 | 0, n), wA(g + 232 | 0), Lf(s[e + 108 >> 2], g + 152 | 0, d + 24 | 0), C = s[e + 108 >> 2], h = s[d >> 2], n = s[d + 4 >> 2], s[h + 4 >> 2] = n, s[n >> 2] = h, s[C + 8 >> 2] = s[C + 8 >> 2] - 1, Hr(d);
																																																												break K;
																																																											}
																																																											if (!(1 & qe)) for (oe = nA(s[e + 4 >> 2]), s[g + 344 >> 2] = oe, C = s[g + 172 >> 2], d = s[g + 176 >> 2], n = s[g + 188 >> 2], xe = s[g + 184 >> 2], Je = _(), s[g + 428 >> 2] = Je, Pe = _(), s[g + 400 >> 2] = Pe, he = _(), s[g + 396 >> 2] = he, ge = _(), s[g + 392 >> 2] = ge, Me = xe + 810 | 0, Fe = xe + 79434 | 0, Re = xe + 3882 | 0, Be = xe + 458 | 0, Ve = C, ke = d - C >> 1, He = pf(g + 232 | 0, TA(s[M + 8 >> 2] + s[M + 4 >> 2] | 0)), ze = FA(g + 416 | 0, s[M + 8 >> 2]), Ue = (Se = n - xe >> 1) >>> 0 > 405, We = Se >>> 0 > 39717, Ge = Se >>> 0 > 1941, Ye = Se >>> 0 > 229, G = 0, ce = 0;;) {
																																																												O: {
																																																													p: {
																																																														q: {
																																																															if (!((n = s[M + 8 >> 2]) >>> 0 > ce >>> 0)) {
																																																																s[g + 412 >> 2] = 0, s[g + 404 >> 2] = 0, s[g + 408 >> 2] = 0, jf(g + 404 | 0, n + s[M + 4 >> 2] | 0), D = s[g + 404 >> 2], ce = 0, d = 0, U = 0;
																																																																$: {
																																																																	for (; s[M + 8 >> 2] + s[M + 4 >> 2] >>> 0 > d >>> 0;) {
																																																																		if (p(ge, oe, g + 212 | 0), !((n = (T = s[g + 212 >> 2]) + d | 0) >>> 0 <= s[M + 8 >> 2] + s[M + 4 >> 2] >>> 0 & n >>> 0 >= T >>> 0)) {
																																																																			d = 0;
																																																																			break $;
																																																																		}
																																																																		s[g + 328 >> 2] = D, s[g + 332 >> 2] = 0, C = g + 220 | 0, h = Xr(g + 328 | 0, d), Kf(C, s[h >> 2], s[h + 4 >> 2], T, ce), U = (1 & ce ? T : 0) + U | 0, ce ^= 1, d = n;
																																																																	}
																																																																	if (d = 0, !(u[M + 12 >> 2] < U >>> 0)) for (d = Rr(), T = s[ze >> 2], n = 0, ce = 0;;) {
																																																																		if ((h = s[M + 4 >> 2]) + s[M + 8 >> 2] >>> 0 <= n >>> 0) break $;
																																																																		if (!(!(s[D + (n >>> 3 & 536870908) >> 2] >>> n & 1) | u[M + 12 >> 2] <= ce >>> 0)) {
																																																																			_: if (n >>> 0 < h >>> 0) {
																																																																				if (!(h = s[s[Le >> 2] + (n << 2) >> 2])) {
																																																																					h = 0;
																																																																					break _;
																																																																				}
																																																																				h = Tr(h);
																																																																			} else h = s[(C = T + (n - h << 2) | 0) >> 2], s[C >> 2] = 0;
																																																																			mf(d, h), ce = ce + 1 | 0;
																																																																		}
																																																																		n = n + 1 | 0;
																																																																	}
																																																																}
																																																																Gr(g + 404 | 0);
																																																																break p;
																																																															}
																																																															if (s[g + 388 >> 2] = 0, p(Je, oe, g + 384 | 0), (G = s[g + 384 >> 2] + G | 0) >>> 0 <= 65535) for (Ie = 0;;) {
																																																																if (!p(Pe, oe, g + 380 | 0)) break O;
																																																																if (u[M + 8 >> 2] <= ce >>> 0 || (Ie = s[g + 380 >> 2] + Ie | 0) >>> 0 > 65535) break q;
																																																																if (!(!G | !Ie)) {
																																																																	$: {
																																																																		_: {
																																																																			AA: {
																																																																				rA: {
																																																																					fA: {
																																																																						eA: {
																																																																							iA: {
																																																																								if (!c[M + 1 | 0]) {
																																																																									se = NA(), s[g + 376 >> 2] = se, s[se + 8 >> 2] = G, s[se + 4 >> 2] = Ie, r[0 | se] = 0, n = c[M + 3 | 0], r[se + 1 | 0] = 0, r[se + 2 | 0] = 0, r[se + 3 | 0] = n, r[se + 16 | 0] = c[M + 44 | 0], r[se + 17 | 0] = c[M + 45 | 0], r[se + 18 | 0] = c[M + 46 | 0], r[se + 19 | 0] = c[M + 47 | 0], r[se + 20 | 0] = c[M + 48 | 0], r[se + 21 | 0] = c[M + 49 | 0], r[se + 22 | 0] = c[M + 50 | 0], r[se + 23 | 0] = c[M + 51 | 0], Te = se + 8 | 0, Ee = se + 4 | 0;
																																																																									aA: switch (0 | n) {
																																																																										case 0: break aA;
																																																																										case 1: break fA;
																																																																										case 2: break eA;
																																																																										default: break iA;
																																																																									}
																																																																									if (!xf(se)) break rA;
																																																																									if (te = z(Ee, Te), s[g + 212 >> 2] = te, !s[te + 16 >> 2]) break AA;
																																																																									if (!(n = s[Ee >> 2])) break S;
																																																																									for (ye = 0x7fffffff & s[Te >> 2], _e = (n = n - 1 | 0) >>> 3 | 0, De = 1 + (7 & n) | 0, d = 0, h = 0, v = 0, T = 0, Q = 0, n = 0;;) {
																																																																										F = h, ue = d;
																																																																										aA: {
																																																																											kA: {
																																																																												if ((0 | Q) != (0 | ye)) {
																																																																													if (X(g + 404 | 0, te, Q), d = s[g + 408 >> 2], h = s[g + 404 >> 2], c[se + 1 | 0] != 1) {
																																																																														C = n;
																																																																														break kA;
																																																																													}
																																																																													if (c[0 | oe]) break AA;
																																																																													if (!We) break S;
																																																																													if (C = 0, (0 | (D = H(oe, Fe))) == (0 | n)) break kA;
																																																																													s[g + 332 >> 2] = d, s[g + 328 >> 2] = h, s[g + 224 >> 2] = ue, s[g + 220 >> 2] = F, C = s[g + 332 >> 2], s[g + 40 >> 2] = s[g + 328 >> 2], s[g + 44 >> 2] = C, C = s[g + 224 >> 2], s[g + 32 >> 2] = s[g + 220 >> 2], s[g + 36 >> 2] = C, $(g + 40 | 0, g + 32 | 0), n ^= D;
																																																																													break aA;
																																																																												}
																																																																												s[g + 212 >> 2] = 0;
																																																																												break _;
																																																																											}
																																																																											kA: {
																																																																												bA: {
																																																																													nA: {
																																																																														if (Q >>> 0 <= 1) {
																																																																															if (pe = 0, B = 0, !(D = (0 | Q) != 1)) {
																																																																																if (!ue) break S;
																																																																																B = c[0 | F];
																																																																															}
																																																																															for (v = 240 & B; (0 | pe) != (0 | _e);) {
																																																																																if (!D) {
																																																																																	if ((n = pe + 1 | 0) >>> 0 >= ue >>> 0) break S;
																																																																																	B = c[n + F | 0] | B << 8;
																																																																																}
																																																																																for (n = 7, U = 0; (0 | n) >= 0;) {
																																																																																	if (c[0 | oe]) break AA;
																																																																																	if (v >>> 0 >= Se >>> 0) break S;
																																																																																	v = (E = B >>> n & 16 | 63470 & (T = v << 1)) | (T = H(oe, T + xe | 0)), U |= T << n, n = n - 1 | 0;
																																																																																}
																																																																																if ((0 | d) == (0 | pe)) break S;
																																																																																r[h + pe | 0] = U, pe = pe + 1 | 0;
																																																																															}
																																																																															for (E = B << 8, n = 0, U = 0;;) {
																																																																																if ((0 | n) == (0 | De)) break nA;
																																																																																if (c[0 | oe]) break AA;
																																																																																if (v >>> 0 >= Se >>> 0) break S;
																																																																																v = E >>> (D = 7 - n | 0) & 16 | 63470 & (T = v << 1), v |= T = H(oe, T + xe | 0), U |= T << D, n = n + 1 | 0;
																																																																															}
																																																																														}
																																																																														if (!v | !ue | d >>> 0 < _e >>> 0 | _e >>> 0 > ue - 1 >>> 0 | _e >>> 0 > v - 1 >>> 0) break S;
																																																																														for (v = 240 & (B = c[0 | F]) | 14336 & (pe = c[0 | T] << 6), le = h + _e | 0, D = F, E = h; me = pe << 8, (0 | E) != (0 | le);) {
																																																																															for (B = c[0 | (D = D + 1 | 0)] | B << 8, pe = me | c[0 | (T = T + 1 | 0)] << 6, n = 7, U = 0; (0 | n) >= 0;) {
																																																																																if (c[0 | oe]) break AA;
																																																																																if (v >>> 0 >= Se >>> 0) break S;
																																																																																v = (we = B >>> n & 16 | pe >>> n & 2048 | 63470 & (v <<= 1)) | (me = H(oe, v + xe | 0)), U |= me << n, n = n - 1 | 0;
																																																																															}
																																																																															r[0 | E] = U, E = E + 1 | 0;
																																																																														}
																																																																														for (D = B << 8, U = 0, de = 0;;) {
																																																																															if ((0 | U) == (0 | De)) break bA;
																																																																															if (c[0 | oe]) break AA;
																																																																															if (v >>> 0 >= Se >>> 0) break S;
																																																																															de |= (n = H(oe, (T = v << 1) + xe | 0)) << (E = 7 - U | 0), v = n | D >>> E & 16 | me >>> E & 2048 | 63470 & T, U = U + 1 | 0;
																																																																														}
																																																																													}
																																																																													if (d >>> 0 <= _e >>> 0) break S;
																																																																													r[h + _e | 0] = U;
																																																																													break kA;
																																																																												}
																																																																												if (d >>> 0 <= _e >>> 0) break S;
																																																																												r[0 | le] = de;
																																																																											}
																																																																											n = C;
																																																																										}
																																																																										Q = Q + 1 | 0, v = ue, T = F;
																																																																									}
																																																																								}
																																																																								if (p(he, oe, g + 328 | 0), (h = s[g + 328 >> 2]) >>> 0 >= 2) {
																																																																									if (ue = S(6), s[g + 220 >> 2] = ue, Q = S(8), s[g + 212 >> 2] = Q, F = S(11), s[g + 376 >> 2] = F, v = S(15), s[g + 372 >> 2] = v, E = S(15), s[g + 368 >> 2] = E, D = S(15), s[g + 364 >> 2] = D, T = S(15), s[g + 360 >> 2] = T, C = S(1), s[g + 356 >> 2] = C, le = nr(), s[g + 352 >> 2] = le, n = c[0 | M], s[le + 20 >> 2] = 1, s[le + 16 >> 2] = h, s[le + 12 >> 2] = G, s[le + 8 >> 2] = Ie, r[le + 1 | 0] = 1, r[0 | le] = n, n = s[M + 4 >> 2] + ce | 0, s[le + 24 >> 2] = n, ye = RA(g + 404 | 0, n), n = s[M + 4 >> 2], d = s[M + 16 >> 2], n >>> 0 > s[M + 20 >> 2] - d >> 2 >>> 0) break S;
																																																																									for (Wf(d, n, me = s[ye >> 2], s[g + 408 >> 2] - me >> 2), h = s[ze >> 2], d = 0;;) {
																																																																										if ((0 | d) == (0 | ce)) {
																																																																											if (gA(le + 124 | 0, ye), o[le + 4 >> 1] = 0, s[le + 136 >> 2] = 0, s[le + 140 >> 2] = 1, r[le + 3 | 0] = 0, s[le + 172 >> 2] = C, s[le + 168 >> 2] = T, s[le + 164 >> 2] = D, s[le + 160 >> 2] = E, s[le + 156 >> 2] = v, s[le + 152 >> 2] = F, s[le + 148 >> 2] = Q, s[le + 144 >> 2] = ue, r[le + 2 | 0] = c[M + 2 | 0], r[le + 176 | 0] = c[M + 52 | 0], r[le + 177 | 0] = c[M + 53 | 0], r[le + 178 | 0] = c[M + 54 | 0], r[le + 179 | 0] = c[M + 55 | 0], n = Of(le, oe, Ve, ke, He), s[g + 348 >> 2] = 0, y(g + 388 | 0, n), N(g + 348 | 0), d = s[g + 388 >> 2], V(ye), Nr(g + 352 | 0), K(g + 356 | 0), K(g + 360 | 0), K(g + 364 | 0), K(g + 368 | 0), K(g + 372 | 0), K(g + 376 | 0), K(g + 212 | 0), K(g + 220 | 0), !d) break q;
																																																																											break $;
																																																																										}
																																																																										s[((n = d << 2) + me | 0) + (s[M + 4 >> 2] << 2) >> 2] = s[n + h >> 2], d = d + 1 | 0;
																																																																									}
																																																																								}
																																																																								if (d = 0, (0 | h) != 1) break $;
																																																																								if (n = s[M + 4 >> 2], Lr(s[He + 36 >> 2], oe, g + 404 | 0), (h = s[g + 404 >> 2]) >>> 0 >= n + ce >>> 0) break q;
																																																																								if ((n = s[M + 4 >> 2]) >>> 0 > h >>> 0) n = s[Le >> 2] + (h << 2) | 0;
																																																																								else {
																																																																									if (n = h - n | 0, d = s[ze >> 2], n >>> 0 >= s[ze + 4 >> 2] - d >> 2 >>> 0) break S;
																																																																									n = d + (n << 2) | 0;
																																																																								}
																																																																								if (!(d = s[n >> 2]) || (p(s[He + 28 >> 2], oe, g + 220 | 0), p(s[He + 32 >> 2], oe, g + 212 | 0), h = UA(), s[g + 376 >> 2] = h, s[h + 8 >> 2] = G, s[h + 4 >> 2] = Ie, n = c[M + 2 | 0], s[h + 20 >> 2] = d, r[0 | h] = n, s[h + 12 >> 2] = s[g + 220 >> 2], n = s[g + 212 >> 2], r[h + 1 | 0] = 0, s[h + 16 >> 2] = n, r[h + 24 | 0] = c[M + 52 | 0], r[h + 25 | 0] = c[M + 53 | 0], r[h + 26 | 0] = c[M + 54 | 0], r[h + 27 | 0] = c[M + 55 | 0], n = CA(h, oe, Ve, ke), s[g + 372 >> 2] = 0, y(g + 388 | 0, n), N(g + 372 | 0), d = s[g + 388 >> 2], uA(g + 376 | 0), !d)) break q;
																																																																								break $;
																																																																							}
																																																																							iA: {
																																																																								aA: {
																																																																									if (fr(se)) {
																																																																										if (te = z(Ee, Te), s[g + 212 >> 2] = te, !s[te + 16 >> 2]) break aA;
																																																																										if (!(n = s[Ee >> 2])) break S;
																																																																										for (ye = (n = n - 1 | 0) >>> 3 | 0, me = 1 + (7 & n) | 0, v = 0, C = 0, h = 0, n = 0;;) {
																																																																											kA: {
																																																																												bA: {
																																																																													if (u[Te >> 2] > h >>> 0) {
																																																																														if (X(g + 404 | 0, te, h), E = s[g + 408 >> 2], T = s[g + 404 >> 2], c[se + 1 | 0] != 1) {
																																																																															D = n;
																																																																															break bA;
																																																																														}
																																																																														if (c[0 | oe]) break aA;
																																																																														if (!Ue) break S;
																																																																														if (D = 0, (0 | (F = H(oe, Me))) == (0 | n)) break bA;
																																																																														s[g + 332 >> 2] = E, s[g + 328 >> 2] = T, s[g + 224 >> 2] = v, s[g + 220 >> 2] = C, d = s[g + 332 >> 2], s[g + 8 >> 2] = s[g + 328 >> 2], s[g + 12 >> 2] = d, d = s[g + 224 >> 2], s[g >> 2] = s[g + 220 >> 2], s[g + 4 >> 2] = d, $(g + 8 | 0, g), n ^= F;
																																																																														break kA;
																																																																													}
																																																																													s[g + 212 >> 2] = 0;
																																																																													break iA;
																																																																												}
																																																																												n = 0, B = 0;
																																																																												bA: {
																																																																													if (!h) {
																																																																														nA: {
																																																																															for (;;) {
																																																																																if (v = 7, U = 0, (0 | B) == (0 | ye)) break nA;
																																																																																oA: {
																																																																																	for (; (0 | v) >= 0;) {
																																																																																		if (c[0 | oe]) break oA;
																																																																																		if (n >>> 0 >= Se >>> 0) break S;
																																																																																		n = (d = H(oe, (n <<= 1) + xe | 0)) | 1006 & n, U |= d << v, v = v - 1 | 0;
																																																																																	}
																																																																																	if ((0 | E) == (0 | B)) break S;
																																																																																	r[T + B | 0] = U, B = B + 1 | 0;
																																																																																	continue;
																																																																																}
																																																																																break;
																																																																															}
																																																																															if (B >>> 0 < ye >>> 0) break aA;
																																																																														}
																																																																														for (v = 0, U = 0;;) {
																																																																															if ((0 | v) == (0 | me)) break bA;
																																																																															if (c[0 | oe]) break aA;
																																																																															if (n >>> 0 >= Se >>> 0) break S;
																																																																															n = (d = H(oe, (n <<= 1) + xe | 0)) | 1006 & n, U |= d << 7 - v, v = v + 1 | 0;
																																																																														}
																																																																													}
																																																																													if (!v) break S;
																																																																													for (ue = v - 1 | 0, v = (B = c[0 | C]) >>> 1 & 112, Q = 0;;) {
																																																																														nA: {
																																																																															if ((0 | Q) != (0 | ye)) {
																																																																																if ((0 | Q) == (0 | ue)) break S;
																																																																																for (B = c[(d = Q + 1 | 0) + C | 0] | B << 8, n = 7, U = 0;;) {
																																																																																	if ((0 | n) < 0) break nA;
																																																																																	if (c[0 | oe]) break aA;
																																																																																	if (v >>> 0 >= Se >>> 0) break S;
																																																																																	v = (le = B >>> n + 1 & 16 | 1006 & (v <<= 1)) | (F = H(oe, v + xe | 0)), U |= F << n, n = n - 1 | 0;
																																																																																}
																																																																															}
																																																																															for (C = B << 8, n = 0, U = 0; (0 | n) != (0 | me);) {
																																																																																if (c[0 | oe]) break aA;
																																																																																if (v >>> 0 >= Se >>> 0) break S;
																																																																																v = C >>> 8 - n & 16 | 1006 & (d = v << 1), v |= d = H(oe, d + xe | 0), U |= d << 7 - n, n = n + 1 | 0;
																																																																															}
																																																																															break bA;
																																																																														}
																																																																														if ((0 | E) == (0 | Q)) break S;
																																																																														r[T + Q | 0] = U, Q = d;
																																																																													}
																																																																												}
																																																																												if (E >>> 0 <= ye >>> 0) break S;
																																																																												r[T + ye | 0] = U, n = D;
																																																																											}
																																																																											h = h + 1 | 0, v = E, C = T;
																																																																										}
																																																																									}
																																																																									te = z(Ee, Te), s[g + 212 >> 2] = te;
																																																																									kA: {
																																																																										bA: if (n = s[te + 16 >> 2]) {
																																																																											for (v = s[te + 12 >> 2]; (0 | n) > 0;) r[0 | v] = 0, n = n - 1 | 0, v = v + 1 | 0;
																																																																											for (d = 0, Q = 0, n = 0, Oe = 0;;) {
																																																																												nA: {
																																																																													oA: {
																																																																														if (u[Te >> 2] > Oe >>> 0) {
																																																																															if (X(g + 404 | 0, te, Oe), C = s[g + 408 >> 2], h = s[g + 404 >> 2], c[se + 1 | 0] != 1) {
																																																																																F = n;
																																																																																break oA;
																																																																															}
																																																																															if (c[0 | oe]) break bA;
																																																																															if (!Ue) break S;
																																																																															if (F = 0, (0 | (T = H(oe, Me))) == (0 | n)) break oA;
																																																																															s[g + 332 >> 2] = C, s[g + 328 >> 2] = h, s[g + 224 >> 2] = Q, s[g + 220 >> 2] = d, d = s[g + 332 >> 2], s[g + 24 >> 2] = s[g + 328 >> 2], s[g + 28 >> 2] = d, d = s[g + 224 >> 2], s[g + 16 >> 2] = s[g + 220 >> 2], s[g + 20 >> 2] = d, n ^= T, $(g + 24 | 0, g + 16 | 0);
																																																																															break nA;
																																																																														}
																																																																														s[g + 212 >> 2] = 0;
																																																																														break kA;
																																																																													}
																																																																													for (de = 0, E = 0, T = 0, c[se + 2 | 0] == 1 && (X(g + 404 | 0, s[se + 12 >> 2], Oe), E = s[g + 408 >> 2], T = s[g + 404 >> 2]), X(g + 404 | 0, te, r[se + 17 | 0] + Oe | 0), me = s[g + 408 >> 2], ue = s[g + 404 >> 2], de = !Q | (0 | (v = s[te + 20 >> 2])) < 2 ? de : c[0 | d] >>> 6 & 1, de = !Q | (0 | v) <= 0 ? de : c[0 | d] >>> 6 & 2 | de, B = 0, n = 0;;) {
																																																																														if (u[Ee >> 2] <= n >>> 0) {
																																																																															n = F;
																																																																															break nA;
																																																																														}
																																																																														oA: {
																																																																															if (c[se + 2 | 0] != 1 || !R(s[s[se + 12 >> 2] + 20 >> 2], n, T, E)) {
																																																																																if (D = R(v, r[se + 16 | 0] + n | 0, ue, me), c[0 | oe]) break bA;
																																																																																if ((D = de << 5 | D << 4 | B) >>> 0 >= Se >>> 0) break S;
																																																																																if (D = H(oe, xe + (D << 1) | 0), v = s[te + 20 >> 2], D) {
																																																																																	AA(v, n, h, C, 1), v = s[te + 20 >> 2], D = 1;
																																																																																	break oA;
																																																																																}
																																																																															}
																																																																															D = 0;
																																																																														}
																																																																														de = R(v, n + 2 | 0, d, Q) | de << 1 & 30, n = n + 1 | 0, B = B << 1 & 14 | D;
																																																																													}
																																																																												}
																																																																												Oe = Oe + 1 | 0, d = h, Q = C;
																																																																											}
																																																																										}
																																																																										te = 0;
																																																																									}
																																																																									break _;
																																																																								}
																																																																								te = 0;
																																																																							}
																																																																							break _;
																																																																						}
																																																																						eA: {
																																																																							iA: {
																																																																								if (fr(se)) {
																																																																									if (te = z(Ee, Te), s[g + 212 >> 2] = te, !s[te + 16 >> 2]) break iA;
																																																																									if (!(n = s[Ee >> 2])) break S;
																																																																									for (_e = (n = n - 1 | 0) >>> 3 | 0, De = 1 + (7 & n) | 0, ye = s[Te >> 2], d = 0, h = 0, v = 0, T = 0, Q = 0, n = 0;;) {
																																																																										F = h, ue = d;
																																																																										aA: {
																																																																											kA: {
																																																																												if ((0 | Q) != (0 | ye)) {
																																																																													if (X(g + 404 | 0, te, Q), d = s[g + 408 >> 2], h = s[g + 404 >> 2], c[se + 1 | 0] != 1) {
																																																																														C = n;
																																																																														break kA;
																																																																													}
																																																																													if (c[0 | oe]) break iA;
																																																																													if (!Ye) break S;
																																																																													if (C = 0, (0 | (D = H(oe, Be))) == (0 | n)) break kA;
																																																																													s[g + 332 >> 2] = d, s[g + 328 >> 2] = h, s[g + 224 >> 2] = ue, s[g + 220 >> 2] = F, C = s[g + 332 >> 2], s[g + 104 >> 2] = s[g + 328 >> 2], s[g + 108 >> 2] = C, C = s[g + 224 >> 2], s[g + 96 >> 2] = s[g + 220 >> 2], s[g + 100 >> 2] = C, $(g + 104 | 0, g + 96 | 0), n ^= D;
																																																																													break aA;
																																																																												}
																																																																												s[g + 212 >> 2] = 0;
																																																																												break eA;
																																																																											}
																																																																											kA: {
																																																																												bA: {
																																																																													nA: {
																																																																														if (Q >>> 0 <= 1) {
																																																																															if (pe = 0, B = 0, !(D = (0 | Q) != 1)) {
																																																																																if (!ue) break S;
																																																																																B = c[0 | F];
																																																																															}
																																																																															for (v = B >>> 3 & 28; (0 | pe) != (0 | _e);) {
																																																																																if (!D) {
																																																																																	if ((n = pe + 1 | 0) >>> 0 >= ue >>> 0) break S;
																																																																																	B = c[n + F | 0] | B << 8;
																																																																																}
																																																																																for (n = 7, U = 0; (0 | n) >= 0;) {
																																																																																	if (c[0 | oe]) break iA;
																																																																																	if (v >>> 0 >= Se >>> 0) break S;
																																																																																	v = (E = B >>> n + 3 & 4 | 890 & (T = v << 1)) | (T = H(oe, T + xe | 0)), U |= T << n, n = n - 1 | 0;
																																																																																}
																																																																																if ((0 | d) == (0 | pe)) break S;
																																																																																r[h + pe | 0] = U, pe = pe + 1 | 0;
																																																																															}
																																																																															for (D = B << 8, n = 0, U = 0;;) {
																																																																																if ((0 | n) == (0 | De)) break nA;
																																																																																if (c[0 | oe]) break iA;
																																																																																if (v >>> 0 >= Se >>> 0) break S;
																																																																																v = (E = D >>> 10 - n & 4 | 890 & (T = v << 1)) | (T = H(oe, T + xe | 0)), U |= T << 7 - n, n = n + 1 | 0;
																																																																															}
																																																																														}
																																																																														if (!v | !ue | d >>> 0 < _e >>> 0 | _e >>> 0 > ue - 1 >>> 0 | _e >>> 0 > v - 1 >>> 0) break S;
																																																																														for (v = (B = c[0 | F]) >>> 3 & 28 | 384 & (pe = c[0 | T] << 1), le = h + _e | 0, D = F, E = h; me = pe << 8, (0 | E) != (0 | le);) {
																																																																															for (B = c[0 | (D = D + 1 | 0)] | B << 8, pe = me | c[0 | (T = T + 1 | 0)] << 1, n = 7, U = 0; (0 | n) >= 0;) {
																																																																																if (c[0 | oe]) break iA;
																																																																																if (v >>> 0 >= Se >>> 0) break S;
																																																																																v = (we = B >>> n + 3 & 4 | pe >>> n & 128 | 890 & (v <<= 1)) | (me = H(oe, v + xe | 0)), U |= me << n, n = n - 1 | 0;
																																																																															}
																																																																															r[0 | E] = U, E = E + 1 | 0;
																																																																														}
																																																																														for (E = B << 8, U = 0, de = 0;;) {
																																																																															if ((0 | U) == (0 | De)) break bA;
																																																																															if (c[0 | oe]) break iA;
																																																																															if (v >>> 0 >= Se >>> 0) break S;
																																																																															de |= (T = H(oe, (D = v << 1) + xe | 0)) << (n = 7 - U | 0), v = T | E >>> 10 - U & 4 | me >>> n & 128 | 890 & D, U = U + 1 | 0;
																																																																														}
																																																																													}
																																																																													if (d >>> 0 <= _e >>> 0) break S;
																																																																													r[h + _e | 0] = U;
																																																																													break kA;
																																																																												}
																																																																												if (d >>> 0 <= _e >>> 0) break S;
																																																																												r[0 | le] = de;
																																																																											}
																																																																											n = C;
																																																																										}
																																																																										Q = Q + 1 | 0, v = ue, T = F;
																																																																									}
																																																																								}
																																																																								te = z(Ee, Te), s[g + 212 >> 2] = te;
																																																																								aA: {
																																																																									kA: if (n = s[te + 16 >> 2]) {
																																																																										for (v = s[te + 12 >> 2]; (0 | n) > 0;) r[0 | v] = 0, n = n - 1 | 0, v = v + 1 | 0;
																																																																										for (T = 0, h = 0, C = 0, d = 0, n = 0, Ce = 0;;) {
																																																																											bA: {
																																																																												nA: {
																																																																													if (u[Te >> 2] > Ce >>> 0) {
																																																																														if (X(g + 404 | 0, te, Ce), Q = s[g + 408 >> 2], E = s[g + 404 >> 2], c[se + 1 | 0] != 1) {
																																																																															D = n;
																																																																															break nA;
																																																																														}
																																																																														if (c[0 | oe]) break kA;
																																																																														if (!Ye) break S;
																																																																														if (D = 0, (0 | (v = H(oe, Be))) == (0 | n)) break nA;
																																																																														s[g + 332 >> 2] = Q, s[g + 328 >> 2] = E, s[g + 224 >> 2] = d, s[g + 220 >> 2] = C, h = s[g + 332 >> 2], s[g + 120 >> 2] = s[g + 328 >> 2], s[g + 124 >> 2] = h, h = s[g + 224 >> 2], s[g + 112 >> 2] = s[g + 220 >> 2], s[g + 116 >> 2] = h, n ^= v, $(g + 120 | 0, g + 112 | 0);
																																																																														break bA;
																																																																													}
																																																																													s[g + 212 >> 2] = 0;
																																																																													break aA;
																																																																												}
																																																																												for (de = 0, Oe = 0, F = 0, c[se + 2 | 0] == 1 && (X(g + 404 | 0, s[se + 12 >> 2], Ce), Oe = s[g + 408 >> 2], F = s[g + 404 >> 2]), X(g + 404 | 0, te, r[se + 17 | 0] + Ce | 0), ye = s[g + 408 >> 2], me = s[g + 404 >> 2], de = !h | (0 | (v = s[te + 20 >> 2])) < 2 ? de : c[0 | T] >>> 6 & 1, de = !h | (0 | v) <= 0 ? de : c[0 | T] >>> 6 & 2 | de, B = 0, B = !d | (0 | v) < 2 ? B : c[0 | C] >>> 6 & 1, B = !d | (0 | v) <= 0 ? B : c[0 | C] >>> 6 & 2 | B, pe = 0, n = 0;;) {
																																																																													if (u[Ee >> 2] <= n >>> 0) {
																																																																														n = D;
																																																																														break bA;
																																																																													}
																																																																													nA: {
																																																																														if (c[se + 2 | 0] != 1 || !R(s[s[se + 12 >> 2] + 20 >> 2], n, F, Oe)) {
																																																																															if (c[0 | oe]) break kA;
																																																																															if ((v = B << 3 | de << 7 | R(v, r[se + 16 | 0] + n | 0, me, ye) << 2 | pe) >>> 0 >= Se >>> 0) break S;
																																																																															if (ue = H(oe, xe + (v << 1) | 0), v = s[te + 20 >> 2], ue) {
																																																																																AA(v, n, E, Q, 1), v = s[te + 20 >> 2], le = 1;
																																																																																break nA;
																																																																															}
																																																																														}
																																																																														le = 0;
																																																																													}
																																																																													de = R(v, ue = n + 2 | 0, T, h) | de << 1 & 6, B = R(v, ue, C, d) | B << 1 & 14, n = n + 1 | 0, pe = pe << 1 & 2 | le;
																																																																												}
																																																																											}
																																																																											Ce = Ce + 1 | 0, T = C, h = d, C = E, d = Q;
																																																																										}
																																																																									}
																																																																									te = 0;
																																																																								}
																																																																								break _;
																																																																							}
																																																																							te = 0;
																																																																						}
																																																																						break _;
																																																																					}
																																																																					fA: {
																																																																						eA: {
																																																																							if (Pf(se)) {
																																																																								if (te = z(Ee, Te), s[g + 212 >> 2] = te, !s[te + 16 >> 2]) break eA;
																																																																								if (!(n = s[Ee >> 2])) break S;
																																																																								for (_e = (n = n - 1 | 0) >>> 3 | 0, De = 1 + (7 & n) | 0, ye = s[Te >> 2], d = 0, h = 0, v = 0, T = 0, Q = 0, n = 0;;) {
																																																																									F = h, ue = d;
																																																																									iA: {
																																																																										aA: {
																																																																											if ((0 | Q) != (0 | ye)) {
																																																																												if (X(g + 404 | 0, te, Q), d = s[g + 408 >> 2], h = s[g + 404 >> 2], c[se + 1 | 0] != 1) {
																																																																													C = n;
																																																																													break aA;
																																																																												}
																																																																												if (c[0 | oe]) break eA;
																																																																												if (!Ge) break S;
																																																																												if (C = 0, (0 | (D = H(oe, Re))) == (0 | n)) break aA;
																																																																												s[g + 332 >> 2] = d, s[g + 328 >> 2] = h, s[g + 224 >> 2] = ue, s[g + 220 >> 2] = F, C = s[g + 332 >> 2], s[g + 72 >> 2] = s[g + 328 >> 2], s[g + 76 >> 2] = C, C = s[g + 224 >> 2], s[g + 64 >> 2] = s[g + 220 >> 2], s[g + 68 >> 2] = C, $(g + 72 | 0, g - -64 | 0), n ^= D;
																																																																												break iA;
																																																																											}
																																																																											s[g + 212 >> 2] = 0;
																																																																											break fA;
																																																																										}
																																																																										aA: {
																																																																											kA: {
																																																																												bA: {
																																																																													if (Q >>> 0 <= 1) {
																																																																														if (pe = 0, B = 0, !(D = (0 | Q) != 1)) {
																																																																															if (!ue) break S;
																																																																															B = c[0 | F];
																																																																														}
																																																																														for (v = B >>> 1 & 120; (0 | pe) != (0 | _e);) {
																																																																															if (!D) {
																																																																																if ((n = pe + 1 | 0) >>> 0 >= ue >>> 0) break S;
																																																																																B = c[n + F | 0] | B << 8;
																																																																															}
																																																																															for (n = 7, U = 0; (0 | n) >= 0;) {
																																																																																if (c[0 | oe]) break eA;
																																																																																if (v >>> 0 >= Se >>> 0) break S;
																																																																																v = (E = B >>> n + 1 & 8 | 7670 & (T = v << 1)) | (T = H(oe, T + xe | 0)), U |= T << n, n = n - 1 | 0;
																																																																															}
																																																																															if ((0 | d) == (0 | pe)) break S;
																																																																															r[h + pe | 0] = U, pe = pe + 1 | 0;
																																																																														}
																																																																														for (D = B << 8, n = 0, U = 0;;) {
																																																																															if ((0 | n) == (0 | De)) break bA;
																																																																															if (c[0 | oe]) break eA;
																																																																															if (v >>> 0 >= Se >>> 0) break S;
																																																																															v = (E = D >>> 8 - n & 8 | 7670 & (T = v << 1)) | (T = H(oe, T + xe | 0)), U |= T << 7 - n, n = n + 1 | 0;
																																																																														}
																																																																													}
																																																																													if (!v | !ue | d >>> 0 < _e >>> 0 | _e >>> 0 > ue - 1 >>> 0 | _e >>> 0 > v - 1 >>> 0) break S;
																																																																													for (v = (B = c[0 | F]) >>> 1 & 120 | 3584 & (pe = c[0 | T] << 4), le = h + _e | 0, D = F, E = h; me = pe << 8, (0 | E) != (0 | le);) {
																																																																														for (B = c[0 | (D = D + 1 | 0)] | B << 8, pe = me | c[0 | (T = T + 1 | 0)] << 4, n = 7, U = 0; (0 | n) >= 0;) {
																																																																															if (c[0 | oe]) break eA;
																																																																															if (v >>> 0 >= Se >>> 0) break S;
																																																																															v = (we = B >>> n + 1 & 8 | pe >>> n & 512 | 7670 & (v <<= 1)) | (me = H(oe, v + xe | 0)), U |= me << n, n = n - 1 | 0;
																																																																														}
																																																																														r[0 | E] = U, E = E + 1 | 0;
																																																																													}
																																																																													for (E = B << 8, U = 0, de = 0;;) {
																																																																														if ((0 | U) == (0 | De)) break kA;
																																																																														if (c[0 | oe]) break eA;
																																																																														if (v >>> 0 >= Se >>> 0) break S;
																																																																														de |= (T = H(oe, (D = v << 1) + xe | 0)) << (n = 7 - U | 0), v = T | E >>> 8 - U & 8 | me >>> n & 512 | 7670 & D, U = U + 1 | 0;
																																																																													}
																																																																												}
																																																																												if (d >>> 0 <= _e >>> 0) break S;
																																																																												r[h + _e | 0] = U;
																																																																												break aA;
																																																																											}
																																																																											if (d >>> 0 <= _e >>> 0) break S;
																																																																											r[0 | le] = de;
																																																																										}
																																																																										n = C;
																																																																									}
																																																																									Q = Q + 1 | 0, v = ue, T = F;
																																																																								}
																																																																							}
																																																																							te = z(Ee, Te), s[g + 212 >> 2] = te;
																																																																							iA: {
																																																																								aA: if (n = s[te + 16 >> 2]) {
																																																																									for (v = s[te + 12 >> 2]; (0 | n) > 0;) r[0 | v] = 0, n = n - 1 | 0, v = v + 1 | 0;
																																																																									for (T = 0, C = 0, h = 0, d = 0, n = 0, Ce = 0;;) {
																																																																										kA: {
																																																																											bA: {
																																																																												if (u[Te >> 2] > Ce >>> 0) {
																																																																													if (X(g + 404 | 0, te, Ce), Q = s[g + 408 >> 2], E = s[g + 404 >> 2], c[se + 1 | 0] != 1) {
																																																																														D = n;
																																																																														break bA;
																																																																													}
																																																																													if (c[0 | oe]) break aA;
																																																																													if (!Ge) break S;
																																																																													if (D = 0, (0 | (v = H(oe, Re))) == (0 | n)) break bA;
																																																																													s[g + 332 >> 2] = Q, s[g + 328 >> 2] = E, s[g + 224 >> 2] = d, s[g + 220 >> 2] = h, C = s[g + 332 >> 2], s[g + 88 >> 2] = s[g + 328 >> 2], s[g + 92 >> 2] = C, C = s[g + 224 >> 2], s[g + 80 >> 2] = s[g + 220 >> 2], s[g + 84 >> 2] = C, n ^= v, $(g + 88 | 0, g + 80 | 0);
																																																																													break kA;
																																																																												}
																																																																												s[g + 212 >> 2] = 0;
																																																																												break iA;
																																																																											}
																																																																											for (de = 0, Oe = 0, F = 0, c[se + 2 | 0] == 1 && (X(g + 404 | 0, s[se + 12 >> 2], Ce), Oe = s[g + 408 >> 2], F = s[g + 404 >> 2]), X(g + 404 | 0, te, r[se + 17 | 0] + Ce | 0), ye = s[g + 408 >> 2], me = s[g + 404 >> 2], de = !C | (0 | (v = s[te + 20 >> 2])) < 3 ? de : c[0 | T] >>> 5 & 1, de = !C | (0 | v) < 2 ? de : c[0 | T] >>> 5 & 2 | de, de = !C | (0 | v) <= 0 ? de : c[0 | T] >>> 5 & 4 | de, B = 0, B = !d | (0 | v) < 3 ? B : c[0 | h] >>> 5 & 1, B = !d | (0 | v) < 2 ? B : c[0 | h] >>> 5 & 2 | B, B = !d | (0 | v) <= 0 ? B : c[0 | h] >>> 5 & 4 | B, pe = 0, n = 0;;) {
																																																																												if (u[Ee >> 2] <= n >>> 0) {
																																																																													n = D;
																																																																													break kA;
																																																																												}
																																																																												bA: {
																																																																													if (c[se + 2 | 0] != 1 || !R(s[s[se + 12 >> 2] + 20 >> 2], n, F, Oe)) {
																																																																														if (c[0 | oe]) break aA;
																																																																														if ((v = B << 4 | de << 9 | R(v, r[se + 16 | 0] + n | 0, me, ye) << 3 | pe) >>> 0 >= Se >>> 0) break S;
																																																																														if (ue = H(oe, xe + (v << 1) | 0), v = s[te + 20 >> 2], ue) {
																																																																															AA(v, n, E, Q, 1), v = s[te + 20 >> 2], le = 1;
																																																																															break bA;
																																																																														}
																																																																													}
																																																																													le = 0;
																																																																												}
																																																																												de = R(v, ue = n + 3 | 0, T, C) | de << 1 & 14, B = R(v, ue, h, d) | B << 1 & 30, n = n + 1 | 0, pe = pe << 1 & 6 | le;
																																																																											}
																																																																										}
																																																																										Ce = Ce + 1 | 0, T = h, C = d, h = E, d = Q;
																																																																									}
																																																																								}
																																																																								te = 0;
																																																																							}
																																																																							break _;
																																																																						}
																																																																						te = 0;
																																																																					}
																																																																					break _;
																																																																				}
																																																																				te = z(Ee, Te), s[g + 212 >> 2] = te;
																																																																				rA: {
																																																																					fA: if (n = s[te + 16 >> 2]) {
																																																																						for (v = s[te + 12 >> 2]; (0 | n) > 0;) r[0 | v] = 0, n = n - 1 | 0, v = v + 1 | 0;
																																																																						for (E = 0, C = 0, d = 0, h = 0, n = 0, Ce = 0;;) {
																																																																							eA: {
																																																																								iA: {
																																																																									if (u[Te >> 2] > Ce >>> 0) {
																																																																										if (X(g + 404 | 0, te, Ce), Q = s[g + 408 >> 2], F = s[g + 404 >> 2], c[se + 1 | 0] != 1) {
																																																																											T = n;
																																																																											break iA;
																																																																										}
																																																																										if (c[0 | oe]) break fA;
																																																																										if (!We) break S;
																																																																										if (T = 0, (0 | (D = H(oe, Fe))) == (0 | n)) break iA;
																																																																										s[g + 332 >> 2] = Q, s[g + 328 >> 2] = F, s[g + 224 >> 2] = h, s[g + 220 >> 2] = d, C = s[g + 332 >> 2], s[g + 56 >> 2] = s[g + 328 >> 2], s[g + 60 >> 2] = C, C = s[g + 224 >> 2], s[g + 48 >> 2] = s[g + 220 >> 2], s[g + 52 >> 2] = C, n ^= D, $(g + 56 | 0, g + 48 | 0);
																																																																										break eA;
																																																																									}
																																																																									s[g + 212 >> 2] = 0;
																																																																									break rA;
																																																																								}
																																																																								for (B = 0, D = 0, Oe = 0, c[se + 2 | 0] == 1 && (X(g + 404 | 0, s[se + 12 >> 2], Ce), Oe = s[g + 408 >> 2], D = s[g + 404 >> 2]), X(n = g + 404 | 0, te, r[se + 17 | 0] + Ce | 0), we = s[g + 408 >> 2], je = s[g + 404 >> 2], X(n, te, r[se + 19 | 0] + Ce | 0), U = s[g + 408 >> 2], _e = s[g + 404 >> 2], X(n, te, r[se + 21 | 0] + Ce | 0), De = s[g + 408 >> 2], le = s[g + 404 >> 2], X(n, te, r[se + 23 | 0] + Ce | 0), ye = s[g + 408 >> 2], me = s[g + 404 >> 2], B = !C | (0 | (v = s[te + 20 >> 2])) < 2 ? B : c[0 | E] >>> 6 & 1, B = !C | (0 | v) <= 0 ? B : c[0 | E] >>> 6 & 2 | B, de = 0, de = !h | (0 | v) < 3 ? de : c[0 | d] >>> 5 & 1, de = !h | (0 | v) < 2 ? de : c[0 | d] >>> 5 & 2 | de, de = !h | (0 | v) <= 0 ? de : c[0 | d] >>> 5 & 4 | de, pe = 0, n = 0;;) {
																																																																									if (u[Ee >> 2] <= n >>> 0) {
																																																																										n = T;
																																																																										break eA;
																																																																									}
																																																																									iA: {
																																																																										if (c[se + 2 | 0] != 1 || !R(s[s[se + 12 >> 2] + 20 >> 2], n, D, Oe)) {
																																																																											if (c[0 | oe]) break fA;
																																																																											if ((v = de << 5 | B << 12 | R(v, r[se + 16 | 0] + n | 0, je, we) << 4 | R(v, r[se + 18 | 0] + n | 0, _e, U) << 10 | R(v, r[se + 20 | 0] + n | 0, le, De) << 11 | R(v, r[se + 22 | 0] + n | 0, me, ye) << 15 | pe) >>> 0 >= Se >>> 0) break S;
																																																																											if (ue = H(oe, xe + (v << 1) | 0), v = s[te + 20 >> 2], ue) {
																																																																												AA(v, n, F, Q, 1), v = s[te + 20 >> 2], ue = 1;
																																																																												break iA;
																																																																											}
																																																																										}
																																																																										ue = 0;
																																																																									}
																																																																									B = R(v, n + 2 | 0, E, C) | B << 1 & 6, de = R(v, n + 3 | 0, d, h) | de << 1 & 30, n = n + 1 | 0, pe = pe << 1 & 14 | ue;
																																																																								}
																																																																							}
																																																																							Ce = Ce + 1 | 0, E = d, C = h, d = F, h = Q;
																																																																						}
																																																																					}
																																																																					te = 0;
																																																																				}
																																																																				break _;
																																																																			}
																																																																			te = 0;
																																																																		}
																																																																		if (N(g + 212 | 0), s[g + 404 >> 2] = 0, y(g + 388 | 0, te), N(g + 404 | 0), d = s[g + 388 >> 2], x(g + 376 | 0), !d) break q;
																																																																	}
																																																																	n = s[ze >> 2], s[g + 388 >> 2] = 0, y((ce << 2) + n | 0, d);
																																																																}
																																																																ce = ce + 1 | 0;
																																																															}
																																																														}
																																																														N(g + 388 | 0), d = 0;
																																																													}
																																																													if (vA(ze), Zr(He), q(g + 392 | 0), q(g + 396 | 0), q(g + 400 | 0), q(g + 428 | 0), s[g + 232 >> 2] = 0, er(I + 56 | 0, d), wA(g + 232 | 0), s[I + 56 >> 2]) {
																																																														W(s[e + 4 >> 2]), h = s[e + 4 >> 2], (n = s[h + 8 >> 2]) >>> 0 <= 0xfffffffd && (d = n + 2 | 0, n = s[h + 4 >> 2], s[h + 8 >> 2] = n >>> 0 > d >>> 0 ? d : n), x(g + 344 | 0);
																																																														break j;
																																																													}
																																																													x(g + 344 | 0);
																																																													break m;
																																																												}
																																																												N(g + 388 | 0);
																																																											}
																																																											d = s[g + 172 >> 2], n = s[g + 176 >> 2], we = Vf(ge = s[e + 4 >> 2]), s[g + 428 >> 2] = we, je = FA(g + 416 | 0, s[M + 8 >> 2]), s[g + 412 >> 2] = 0, s[g + 404 >> 2] = 0, s[g + 408 >> 2] = 0, c[M + 1 | 0] || or(g + 404 | 0, s[M + 8 >> 2]), _e = d, C = n - d >> 1, s[g + 400 >> 2] = 0, s[g + 396 >> 2] = 0, D = 0, G = 0;
																																																											O: {
																																																												for (; u[M + 8 >> 2] > G >>> 0;) {
																																																													if (O(we, s[M + 28 >> 2], g + 212 | 0) || (D = s[g + 212 >> 2] + D | 0, s[g + 400 >> 2] = D, D >>> 0 > 65535)) break W;
																																																													for (ce = 0, s[g + 392 >> 2] = 0, te = 0, n = G;;) {
																																																														p: {
																																																															d = O(we, s[M + 32 >> 2], g + 388 | 0), s[g + 384 >> 2] = d;
																																																															q: switch (0 | d) {
																																																																case 0: break q;
																																																																case 1: break p;
																																																																default: break x;
																																																															}
																																																															if (u[M + 8 >> 2] <= n >>> 0 || (ce = s[g + 388 >> 2] + ce | 0) >>> 0 > 65535) break x;
																																																															te = te + ce | 0;
																																																															q: if (!(!ce | !D)) {
																																																																if (c[M + 1 | 0] == 1) {
																																																																	if (O(we, s[M + 40 >> 2], g + 380 | 0)) break x;
																																																																	y(g + 396 | 0, 0);
																																																																	$: {
																																																																		if ((h = s[g + 380 >> 2]) >>> 0 >= 2) {
																																																																			if (De = S(6), s[g + 376 >> 2] = De, le = S(8), s[g + 372 >> 2] = le, ye = S(11), s[g + 368 >> 2] = ye, me = S(15), s[g + 364 >> 2] = me, ke = S(15), s[g + 360 >> 2] = ke, ue = S(15), s[g + 356 >> 2] = ue, Q = S(15), s[g + 352 >> 2] = Q, F = S(1), s[g + 348 >> 2] = F, he = nr(), s[g + 344 >> 2] = he, d = c[0 | M], s[he + 20 >> 2] = 1, s[he + 16 >> 2] = h, s[he + 12 >> 2] = D, s[he + 8 >> 2] = ce, r[he + 1 | 0] = 1, r[0 | he] = d, U = (d = s[M + 4 >> 2]) + n | 0, s[he + 24 >> 2] = U, d = TA(d + s[M + 8 >> 2] | 0), h = 0, s[g + 336 >> 2] = 0, s[g + 328 >> 2] = 0, s[g + 332 >> 2] = 0, v = he + 28 | 0, E = g + 232 | 0, U) {
																																																																				for (T = d >>> 0 <= 1 ? 1 : d, re(g + 328 | 0, U), h = U + (d = s[g + 332 >> 2]) | 0; (0 | d) != (0 | h);) r[0 | d] = T, d = d + 1 | 0;
																																																																				s[g + 332 >> 2] = h, d = s[g + 328 >> 2];
																																																																			} else d = 0;
																																																																			if (Ae(v, d = Jr(E, d, h - d | 0)), oA(d), E = RA(E, s[he + 24 >> 2]), d = s[M + 4 >> 2], h = s[M + 16 >> 2], d >>> 0 > s[M + 20 >> 2] - h >> 2 >>> 0) break L;
																																																																			for (Wf(h, d, T = s[E >> 2], s[g + 236 >> 2] - T >> 2), v = s[je >> 2], d = 0;;) {
																																																																				if ((0 | n) == (0 | d)) {
																																																																					if (gA(he + 124 | 0, E), o[he + 4 >> 1] = 0, s[he + 136 >> 2] = 0, s[he + 140 >> 2] = 1, r[he + 3 | 0] = 0, s[he + 172 >> 2] = F, s[he + 168 >> 2] = Q, s[he + 164 >> 2] = ue, s[he + 160 >> 2] = ke, s[he + 156 >> 2] = me, s[he + 152 >> 2] = ye, s[he + 148 >> 2] = le, s[he + 144 >> 2] = De, r[he + 2 | 0] = c[M + 2 | 0], r[he + 176 | 0] = c[M + 52 | 0], r[he + 177 | 0] = c[M + 53 | 0], r[he + 178 | 0] = c[M + 54 | 0], r[he + 179 | 0] = c[M + 55 | 0], d = $f(he, ge, _e, C), s[g + 228 >> 2] = 0, y(g + 396 | 0, d), N(g + 228 | 0), d = s[g + 396 >> 2], V(E), V(g + 328 | 0), Nr(g + 344 | 0), K(g + 348 | 0), K(g + 352 | 0), K(g + 356 | 0), K(g + 360 | 0), K(g + 364 | 0), K(g + 368 | 0), K(g + 372 | 0), K(g + 376 | 0), d) break $;
																																																																					break x;
																																																																				}
																																																																				s[((h = d << 2) + T | 0) + (s[M + 4 >> 2] << 2) >> 2] = s[h + v >> 2], d = d + 1 | 0;
																																																																			}
																																																																		}
																																																																		if ((0 | h) == 1) {
																																																																			if (h = s[M + 4 >> 2], d = s[M + 8 >> 2], s[g + 232 >> 2] = 0, rA(ge, (d = TA(d + h | 0)) >>> 0 <= 1 ? 1 : d, g + 232 | 0) || (h = s[g + 232 >> 2]) >>> 0 >= (d = s[M + 4 >> 2]) + n >>> 0) break x;
																																																																			if (v = s[je >> 2], d >>> 0 > h >>> 0) d = s[Le >> 2] + (h << 2) | 0;
																																																																			else {
																																																																				if ((d = h - d | 0) >>> 0 >= s[je + 4 >> 2] - v >> 2 >>> 0) break L;
																																																																				d = (d << 2) + v | 0;
																																																																			}
																																																																			if (!(h = s[d >> 2])) break x;
																																																																			if (T = S(15), s[g + 328 >> 2] = T, d = S(1), s[g + 376 >> 2] = d, O(we, T, g + 372 | 0) || O(we, T, g + 368 | 0) || O(we, d, g + 384 | 0)) {
																																																																				s[g + 392 >> 2] = te, K(g + 376 | 0), K(g + 328 | 0);
																																																																				break W;
																																																																			}
																																																																			if (W(ge), E = s[ge + 8 >> 2], T = UA(), s[g + 364 >> 2] = T, s[T + 8 >> 2] = D, s[T + 4 >> 2] = ce, d = c[M + 2 | 0], s[T + 20 >> 2] = h, r[0 | T] = d, s[T + 12 >> 2] = s[g + 372 >> 2], d = s[g + 368 >> 2], h = 0, r[T + 1 | 0] = 0, s[T + 16 >> 2] = d, r[T + 24 | 0] = c[M + 52 | 0], r[T + 25 | 0] = c[M + 53 | 0], r[T + 26 | 0] = c[M + 54 | 0], r[T + 27 | 0] = c[M + 55 | 0], d = nA(ge), s[g + 360 >> 2] = d, d = CA(T, d, _e, C), s[g + 356 >> 2] = 0, y(g + 396 | 0, d), N(g + 356 | 0), (d = s[g + 396 >> 2]) && (W(ge), (h = s[ge + 8 >> 2]) >>> 0 <= 0xfffffffd && (T = h + 2 | 0, h = (h = s[ge + 4 >> 2]) >>> 0 > T >>> 0 ? T : h, s[ge + 8 >> 2] = h), h = s[g + 384 >> 2] == (h - E | 0)), x(g + 360 | 0), uA(g + 364 | 0), K(g + 376 | 0), K(g + 328 | 0), !h) break x;
																																																																		} else v = s[je >> 2], d = s[g + 396 >> 2];
																																																																	}
																																																																	if (s[g + 396 >> 2] = 0, y((n << 2) + v | 0, d), c[M + 1 | 0]) break q;
																																																																}
																																																																s[s[g + 404 >> 2] + (n << 2) >> 2] = ce;
																																																															}
																																																															n = n + 1 | 0;
																																																															continue;
																																																														}
																																																														break;
																																																													}
																																																													if (s[g + 392 >> 2] = te, !c[M + 1 | 0]) {
																																																														if (O(we, s[M + 36 >> 2], g + 232 | 0)) break W;
																																																														W(ge), s[g + 328 >> 2] = 0;
																																																														p: {
																																																															if (!s[g + 232 >> 2]) {
																																																																if ((0 | te) > 65535 || (d = ee(E = te + 7 >>> 3 | 0, 0, D, 0), ne)) break O;
																																																																if ((T = s[ge + 4 >> 2]) >>> 0 < (h = s[ge + 8 >> 2]) >>> 0) break S;
																																																																if (d >>> 0 > T - h >>> 0) break O;
																																																																for (ce = 0, d = z(g + 392 | 0, g + 400 | 0), s[g + 388 >> 2] = 0, y(g + 328 | 0, d), N(g + 388 | 0), U = s[g + 328 >> 2];;) {
																																																																	if ((0 | D) == (0 | ce)) break p;
																																																																	if (X(g + 220 | 0, U, ce), (h = s[ge + 8 >> 2]) >>> 0 > (d = s[ge + 4 >> 2]) >>> 0 | E >>> 0 > d - h >>> 0 | E >>> 0 > u[g + 224 >> 2]) break S;
																																																																	E && (E && k(s[g + 220 >> 2], s[ge >> 2] + h | 0, E), h = s[ge + 8 >> 2]), (d = h) >>> 0 <= (h = h + E | 0) >>> 0 && (d = s[ge + 4 >> 2], s[ge + 8 >> 2] = d >>> 0 > h >>> 0 ? h : d), ce = ce + 1 | 0;
																																																																}
																																																															}
																																																															d = NA(), s[g + 388 >> 2] = d, s[d + 8 >> 2] = D, s[d + 4 >> 2] = te, r[0 | d] = 1, IA(d, g + 328 | 0, ge), W(ge), x(g + 388 | 0), U = s[g + 328 >> 2];
																																																														}
																																																														p: if (U) for (Q = n >>> 0 < G >>> 0 ? G : n, F = s[je >> 2], d = 0, v = s[g + 404 >> 2];;) {
																																																															if ((0 | G) == (0 | Q)) break p;
																																																															h = JA(U, d, 0, s[(T = (E = G << 2) + v | 0) >> 2], D), s[g + 388 >> 2] = 0, y(E + F | 0, h), G = G + 1 | 0, N(g + 388 | 0), d = s[T >> 2] + d | 0;
																																																														}
																																																														N(g + 328 | 0);
																																																													}
																																																													G = n;
																																																												}
																																																												for (D = S(1), s[g + 392 >> 2] = D, s[g + 240 >> 2] = 0, s[g + 232 >> 2] = 0, s[g + 236 >> 2] = 0, jf(g + 232 | 0, s[M + 8 >> 2] + s[M + 4 >> 2] | 0), E = s[g + 232 >> 2], n = 0, d = 0, v = 0; s[M + 8 >> 2] + s[M + 4 >> 2] >>> 0 > d >>> 0;) {
																																																													if (O(we, D, g + 388 | 0) || (h = (F = s[g + 388 >> 2]) + d | 0) >>> 0 < F >>> 0 || !(h >>> 0 <= s[M + 8 >> 2] + s[M + 4 >> 2] >>> 0)) {
																																																														d = 0;
																																																														break z;
																																																													}
																																																													s[g + 328 >> 2] = E, s[g + 332 >> 2] = 0, T = g + 212 | 0, C = Xr(g + 328 | 0, d), Kf(T, s[C >> 2], s[C + 4 >> 2], F, n), v = (1 & n ? F : 0) + v | 0, n ^= 1, d = h;
																																																												}
																																																												if (d = 0, u[M + 12 >> 2] < v >>> 0) break z;
																																																												for (d = Rr(), T = s[je >> 2], n = 0, ce = 0;;) {
																																																													if ((h = s[M + 4 >> 2]) + s[M + 8 >> 2] >>> 0 <= n >>> 0) break z;
																																																													if (!(!(s[E + (n >>> 3 & 536870908) >> 2] >>> n & 1) | u[M + 12 >> 2] <= ce >>> 0)) {
																																																														p: if (n >>> 0 < h >>> 0) {
																																																															if (!(h = s[s[Le >> 2] + (n << 2) >> 2])) {
																																																																h = 0;
																																																																break p;
																																																															}
																																																															h = Tr(h);
																																																														} else h = s[(C = T + (n - h << 2) | 0) >> 2], s[C >> 2] = 0;
																																																														mf(d, h), ce = ce + 1 | 0;
																																																													}
																																																													n = n + 1 | 0;
																																																												}
																																																											}
																																																											N(g + 328 | 0);
																																																											break W;
																																																										}
																																																										a();
																																																									}
																																																									s[g + 392 >> 2] = te, a();
																																																								}
																																																								Gr(g + 232 | 0), K(g + 392 | 0);
																																																								break P;
																																																							}
																																																							s[g + 392 >> 2] = te;
																																																						}
																																																						d = 0;
																																																					}
																																																					if (N(g + 396 | 0), V(g + 404 | 0), vA(je), uA(g + 428 | 0), s[g + 232 >> 2] = 0, er(I + 56 | 0, d), wA(g + 232 | 0), !s[I + 56 >> 2]) break m;
																																																					W(s[e + 4 >> 2]);
																																																				}
																																																				if (c[e + 48 | 0] == 1) {
																																																					for (Ze = g, Qe = Sf(s[I + 56 >> 2]), s[Ze + 232 >> 2] = Qe, d = s[e + 108 >> 2], n = s[d + 8 >> 2]; n >>> 0 >= 2;) T = s[d >> 2], C = s[T >> 2], h = s[T + 4 >> 2], s[C + 4 >> 2] = h, s[h >> 2] = C, s[d + 8 >> 2] = s[d + 8 >> 2] - 1, Hr(T), n = n - 1 | 0, d = s[e + 108 >> 2];
																																																					Lf(d, g + 152 | 0, n = g + 232 | 0), wA(n);
																																																				}
																																																			}
																																																			if (n = 0, !(2 & c[g + 211 | 0]) || (1 & qe || (C = s[I + 56 >> 2], s[g + 140 >> 2] = s[g + 184 >> 2], h = s[g + 188 >> 2], d = s[g + 192 >> 2], s[g + 188 >> 2] = 0, s[g + 192 >> 2] = 0, s[g + 144 >> 2] = h, s[g + 148 >> 2] = d, s[g + 184 >> 2] = 0, QA(C, d = g + 140 | 0), V(d)), !(1 & ve))) break V;
																																																			C = s[I + 56 >> 2], s[g + 128 >> 2] = s[g + 172 >> 2], h = s[g + 176 >> 2], d = s[g + 180 >> 2], s[g + 176 >> 2] = 0, s[g + 180 >> 2] = 0, s[g + 132 >> 2] = h, s[g + 136 >> 2] = d, s[g + 172 >> 2] = 0, QA(C + 12 | 0, d = g + 128 | 0), V(d);
																																																			break V;
																																																		}
																																																		n = 1;
																																																	}
																																																	V(g + 172 | 0), V(g + 184 | 0);
																																																}
																																																V(Ke);
																																																break J;
																																															}
																																															n = aA(e, s[s[I + 12 >> 2] + (d << 2) >> 2]), 63 & c[n + 4 | 0] || (E = 0, C = 0, 1 & ce ? (h = s[n + 56 >> 2], E = h = (C = s[h + 28 >> 2] - s[h + 24 >> 2] >> 2) + v | 0, C = (h = h >>> 0 >= C >>> 0) ? E : 0) : h = E, ce = h, G = n, v = C), d = d + 1 | 0;
																																														}
																																														if (h = d << 2, d = d + 1 | 0, !aA(e, s[h + s[I + 12 >> 2] >> 2])) break;
																																													}
																																												}
																																												V(Le), Z(M);
																																											}
																																											Y = g + 432 | 0;
																																											break c;
																																										case 1:
																																										case 2:
																																										case 3:
																																										case 5: break Q;
																																										case 4:
																																										case 6:
																																										case 7: break Z;
																																										default: break d;
																																									}
																																									if (n = 1, c[e + 49 | 0] != 1 || yA(e, w + 120 | 0) || (D = w + 142 | 0, sA(s[e + 4 >> 2], D)) || (d = s[w + 120 >> 2]) - 1 >>> 0 > 65534 || (M = s[w + 124 >> 2]) - 1 >>> 0 > 65534) break c;
																																									v = nr(), s[w + 116 >> 2] = v, s[v + 12 >> 2] = M, s[v + 8 >> 2] = d, C = 1 & (E = l[w + 142 >> 1]), r[0 | v] = C, r[v + 2 | 0] = E >>> 15, s[v + 140 >> 2] = E >>> 4 & 3, s[v + 136 >> 2] = E >>> 7 & 3, r[v + 3 | 0] = E >>> 6 & 1, r[v + 4 | 0] = E >>> 9 & 1, s[v + 20 >> 2] = 1 << (E >>> 2 & 3), h = (254 & E) >>> 1 & 1, r[v + 1 | 0] = h, d = E >>> 10 & 31, r[v + 5 | 0] = (d >>> 0 > 15 ? -32 : 0) | d;
																																									Z: {
																																										if (C) {
																																											if (sA(s[e + 4 >> 2], D)) break s;
																																											if (c[v + 1 | 0] != 1) break B;
																																											if (!c[v + 2 | 0]) break Z;
																																											break B;
																																										}
																																										if (!h | E << 16 >> 16 < 0) break B;
																																									}
																																									for (C = v + 176 | 0, d = 0;;) {
																																										if ((0 | d) == 4) break B;
																																										if (h = d + C | 0, d = d + 1 | 0, L(s[e + 4 >> 2], h)) break;
																																									}
																																									break s;
																																								}
																																								if (v = J(12), s[v + 8 >> 2] = 0, s[v >> 2] = 0, s[v + 4 >> 2] = 0, L(s[e + 4 >> 2], w + 300 | 0)) break w;
																																								if (n = 1, L(s[e + 4 >> 2], v + 1 | 0) || L(s[e + 4 >> 2], v + 2 | 0) || j(s[e + 4 >> 2], v + 4 | 0) || (E = s[v + 4 >> 2]) >>> 0 > 65535) break v;
																																								if (n = 1 & (d = c[w + 300 | 0]), r[0 | v] = n, D = d >>> 1 & 3, r[v + 8 | 0] = D, s[I + 52 >> 2] = 3, n) {
																																									if (n = s[e + 4 >> 2], d = Wr(v), s[w + 160 >> 2] = d, d) {
																																										s[w + 8 >> 2] = 0, IA(d, w + 8 | 0, n);
																																										N: if (C = s[w + 8 >> 2]) for (T = Pr(E + 1 | 0), n = 0;;) {
																																											if (n >>> 0 > E >>> 0) break N;
																																											d = c[v + 1 | 0], h = JA(C, f(d, n), 0, d, c[v + 2 | 0]), d = s[T + 4 >> 2], s[w + 260 >> 2] = 0, y((n << 2) + d | 0, h), n = n + 1 | 0, N(w + 260 | 0);
																																										}
																																										N(w + 8 | 0);
																																									}
																																									if (x(w + 160 | 0), s[w + 8 >> 2] = 0, br(I + 60 | 0, T), tr(w + 8 | 0), !s[I + 60 >> 2]) break w;
																																									W(s[e + 4 >> 2]), n = 0;
																																									break v;
																																								}
																																								if (ZA(w + 8 | 0, D ? (0 | D) == 1 ? 8192 : 1024 : 65536), h = nA(s[e + 4 >> 2]), s[w + 104 >> 2] = h, n = s[w + 8 >> 2], d = s[w + 12 >> 2], F = Wr(v), s[w + 260 >> 2] = F, !F) break l;
																																								for (r[F + 1 | 0] = 0, r[F + 2 | 0] = 0, r[F + 3 | 0] = D, C = c[v + 1 | 0], r[F + 17 | 0] = 0, r[F + 16 | 0] = 0 - C, D || (o[F + 22 >> 1] = 65278, o[F + 18 >> 1] = 65533, o[F + 20 >> 1] = 65026), s[w + 120 >> 2] = 0, s[w + 176 >> 2] = 0, s[w + 168 >> 2] = n, s[w + 172 >> 2] = d, s[w + 164 >> 2] = h, s[w + 160 >> 2] = w + 120, n = kr(F, w + 160 | 0), s[w + 176 >> 2] = 0; (0 | n) == 3;) n = ar(F, w + 160 | 0);
																																								if (s[F + 44 >> 2] = 0, s[F + 48 >> 2] = 0, s[F + 36 >> 2] = 0, s[F + 40 >> 2] = 0, s[F + 28 >> 2] = 0, s[F + 32 >> 2] = 0, !s[w + 120 >> 2]) break E;
																																								for (T = Pr(E + 1 | 0), n = 0;;) {
																																									if (n >>> 0 > E >>> 0) break E;
																																									h = JA(s[w + 120 >> 2], f(n, C), 0, C, c[v + 2 | 0]), d = s[T + 4 >> 2], s[w + 148 >> 2] = 0, y((n << 2) + d | 0, h), n = n + 1 | 0, N(w + 148 | 0);
																																								}
																																							}
																																							if (n = 1, c[e + 49 | 0] != 1) break c;
																																							ve = J(56), s[ve + 16 >> 2] = 0;
																																							H: if (!yA(e, w + 260 | 0) && !L(s[e + 4 >> 2], w + 144 | 0) && (G = ve + 32 | 0, !j(s[e + 4 >> 2], G) && (v = ve + 36 | 0, !j(s[e + 4 >> 2], v) && !j(s[e + 4 >> 2], ve + 40 | 0) && !j(s[e + 4 >> 2], ve + 44 | 0) && !sA(s[e + 4 >> 2], ve + 48 | 0) && !sA(s[e + 4 >> 2], ve + 50 | 0) && !((le = s[G >> 2]) - 1 >>> 0 > 65534) && !((ye = s[v >> 2]) - 1 >>> 0 > 65534) && !((D = s[w + 260 >> 2]) - 1 >>> 0 > 65534) && !((we = s[w + 264 >> 2]) - 1 >>> 0 > 65534) && (s[ve + 4 >> 2] = we, s[ve >> 2] = D, Re = 1 & (Q = c[w + 144 | 0]), r[ve + 8 | 0] = Re, r[ve + 20 | 0] = Q >>> 7, We = 1 & (E = Q >>> 3 | 0), r[ve + 28 | 0] = We, Me = Q >>> 1 & 3, r[ve + 9 | 0] = Me, d = Q >>> 4 | 0, s[ve + 24 >> 2] = (7 & d) == 4 ? 4 : 3 & d, s[I + 8 >> 2] == 1 && !(!(d = aA(e, s[s[I + 12 >> 2] >> 2])) | (63 & c[d + 4 | 0]) != 16) && (d = s[d + 60 >> 2]) && (Fe = s[d >> 2]))))) {
																																								s[ve + 12 >> 2] = Fe, s[ve + 16 >> 2] = d + 4, n = s[s[d + 4 >> 2] >> 2], C = s[n + 20 >> 2], r[ve + 52 | 0] = C, h = s[n + 24 >> 2], r[ve + 53 | 0] = h, s[I + 52 >> 2] = 1;
																																								N: {
																																									Z: {
																																										if (1 & Q) {
																																											for (E = s[e + 4 >> 2], n = 1; d = n, n = n + 1 | 0, Fe >>> 0 > 1 << d >>> 0;);
																																											o[w + 216 >> 1] = 0, s[w + 172 >> 2] = 0, s[w + 184 >> 2] = 0, s[w + 188 >> 2] = 0, s[w + 192 >> 2] = 0, s[w + 196 >> 2] = 0, s[w + 200 >> 2] = 0, s[w + 204 >> 2] = 0, s[w + 208 >> 2] = 0, s[w + 220 >> 2] = 0, s[w + 224 >> 2] = 0, s[w + 228 >> 2] = 0, s[w + 232 >> 2] = 0, s[w + 236 >> 2] = 0, s[w + 168 >> 2] = ye, s[w + 164 >> 2] = le, r[w + 160 | 0] = Re, n = w + 160 | 0, T = FA(w + 8 | 0, h = 255 & d), IA(d = n, n = ((C = s[T >> 2]) + (h << 2) | 0) - 4 | 0, E), d = 0;
																																											J: if (s[n >> 2]) {
																																												for (W(E), (n = s[E + 8 >> 2]) >>> 0 <= 0xfffffffc && (d = n + 3 | 0, n = s[E + 4 >> 2], s[E + 8 >> 2] = n >>> 0 > d >>> 0 ? d : n), n = h - 2 | 0; (0 | n) >= 0;) {
																																													if (IA(w + 160 | 0, D = C + (n << 2) | 0, E), d = 0, !s[D >> 2]) break J;
																																													W(E), (d = s[E + 8 >> 2]) >>> 0 <= 0xfffffffc && (h = d + 3 | 0, d = s[E + 4 >> 2], s[E + 8 >> 2] = d >>> 0 > h >>> 0 ? h : d), dA(s[D >> 2], 0, 0, 0, 0, s[D + 4 >> 2], 2), n = n - 1 | 0;
																																												}
																																												d = jr(ve, T);
																																											}
																																											if (vA(T), s[w + 120 >> 2] = 0, y(I - -64 | 0, d), N(w + 120 | 0), !s[I + 64 >> 2]) break N;
																																											W(s[e + 4 >> 2]);
																																										} else {
																																											ZA(w + 148 | 0, Me ? (0 | Me) == 1 ? 8192 : 1024 : 65536), Ge = nA(s[e + 4 >> 2]), s[w + 296 >> 2] = Ge, U = s[w + 148 >> 2], Ye = s[w + 152 >> 2], d = 0, s[w + 104 >> 2] = 0;
																																											J: if (1 & E) {
																																												n = z(G, v), s[w + 160 >> 2] = 0, y(w + 104 | 0, n), _e = 1 - (n = 255 & h) | 0, Be = 0 - (n >>> 0 > 1) | 0, De = 1 - (n = 255 & C) | 0, Ve = 0 - (n >>> 0 > 1) | 0, N(w + 160 | 0), v = we, d = s[w + 104 >> 2];
																																												y: for (;;) {
																																													if (!T & (0 | F) == (0 | ye)) break J;
																																													for (X(w + 160 | 0, d, F), h = n = s[ve + 44 >> 2], n >>= 31, C = h, h = ee(F, T, me = l[ve + 48 >> 1], 0), n = ne + n | 0, ke = h >>> 0 > (je = C + h | 0) >>> 0 ? n + 1 | 0 : n, h = (n = s[ve + 40 >> 2]) >> 31, C = n, n = ee(F, T, ce = l[ve + 50 >> 1], 0), h = ne + h | 0, M = n >>> 0 > (ue = C + n | 0) >>> 0 ? h + 1 | 0 : h, E = 0, C = 0, G = s[w + 164 >> 2], Q = s[w + 160 >> 2];;) {
																																														if (!C & (0 | E) == (0 | le)) {
																																															n = T, F = h = F + 1 | 0, T = n = h ? n : n + 1 | 0;
																																															continue y;
																																														}
																																														Je = s[d + 20 >> 2], h = je - (n = ee(E, C, ce, 0)) | 0, he = (0 | (n = (ge = ke - (ne + (n >>> 0 > je >>> 0) | 0) | 0) >> 8)) >= 0 & (h = Pe = (255 & ge) << 24 | h >>> 8) >>> 0 >= v >>> 0 | (0 | n) > 0, ge = ee(E, C, me, 0), h = ne + M | 0, AA(Je, E, Q, G, (Pe = (0 | (ge = (h = ge >>> 0 > (Ue = ge + ue | 0) >>> 0 ? h + 1 | 0 : h) >> 8)) <= (0 | Ve) & De >>> 0 > (h = (255 & h) << 24 | Ue >>> 8) >>> 0 | (0 | ge) < (0 | Ve) | (0 | n) <= (0 | Be) & _e >>> 0 > Pe >>> 0 | (0 | n) < (0 | Be)) | (n = (0 | (n = ge)) > 0 ? 1 : (0 | n) >= 0 & h >>> 0 >= D >>> 0) | he), C = (E = E + 1 | 0) ? C : C + 1 | 0;
																																													}
																																												}
																																											}
																																											for (n = 1; h = n, n = n + 1 | 0, Fe >>> 0 > 1 << h >>> 0;);
																																											s[w + 184 >> 2] = 0, s[w + 188 >> 2] = 0, o[w + 216 >> 1] = 0, s[w + 192 >> 2] = 0, s[w + 196 >> 2] = 0, s[w + 200 >> 2] = 0, s[w + 204 >> 2] = 0, s[w + 208 >> 2] = 0, s[w + 220 >> 2] = 0, s[w + 224 >> 2] = 0, s[w + 228 >> 2] = 0, s[w + 232 >> 2] = 0, s[w + 236 >> 2] = 0, s[w + 168 >> 2] = ye, s[w + 164 >> 2] = le, r[w + 160 | 0] = Re, s[w + 172 >> 2] = d, r[w + 162 | 0] = We, r[w + 161 | 0] = 0, r[w + 163 | 0] = Me, Me >>> 0 >= 2 ? o[w + 176 >> 1] = 65282 : (o[w + 176 >> 1] = 65283, Me || (o[w + 182 >> 1] = 65278, o[w + 178 >> 1] = 65533, o[w + 180 >> 1] = 65026)), D = FA(w + 120 | 0, n = 255 & h), C = s[D >> 2], h = d = n - 1 | 0;
																																											J: {
																																												y: {
																																													for (; (0 | h) >= 0;) {
																																														for (s[w + 300 >> 2] = 0, s[w + 24 >> 2] = 0, s[w + 16 >> 2] = U, s[w + 20 >> 2] = Ye, s[w + 12 >> 2] = Ge, s[w + 8 >> 2] = w + 300, n = kr(w + 160 | 0, w + 8 | 0), s[w + 24 >> 2] = 0; (0 | n) == 3;) n = ar(w + 160 | 0, w + 8 | 0);
																																														if (s[w + 204 >> 2] = 0, s[w + 208 >> 2] = 0, s[w + 196 >> 2] = 0, s[w + 200 >> 2] = 0, s[w + 188 >> 2] = 0, s[w + 192 >> 2] = 0, !(n = s[w + 300 >> 2])) break y;
																																														s[w + 300 >> 2] = 0, y(T = C + (h << 2) | 0, n), (0 | d) > (0 | h) && dA(s[T >> 2], 0, 0, 0, 0, s[T + 4 >> 2], 2), h = h - 1 | 0, N(w + 300 | 0);
																																													}
																																													n = jr(ve, D);
																																													break J;
																																												}
																																												N(w + 300 | 0), n = 0;
																																											}
																																											if (vA(D), N(w + 104 | 0), s[w + 160 >> 2] = 0, y(I - -64 | 0, n), N(w + 160 | 0), !s[I + 64 >> 2]) break Z;
																																											W(s[e + 4 >> 2]), h = s[e + 4 >> 2], (n = s[h + 8 >> 2]) >>> 0 <= 0xfffffffd && (d = n + 2 | 0, n = s[h + 4 >> 2], s[h + 8 >> 2] = n >>> 0 > d >>> 0 ? d : n), x(w + 296 | 0), iA(w + 148 | 0);
																																										}
																																										if ((63 & c[I + 4 | 0]) == 20) {
																																											n = 0;
																																											break H;
																																										}
																																										c[e + 50 | 0] || (h = s[s[e + 24 >> 2] - 4 >> 2], c[h + 17 | 0] == 1 && (n = we + s[w + 272 >> 2] | 0, d = s[e + 32 >> 2], (0 | n) <= s[d + 24 >> 2] || DA(d, n, c[h + 16 | 0]))), d = n = s[w + 268 >> 2], C = n >> 31, h = n = s[w + 272 >> 2], E = n >> 31, n = c[w + 276 | 0], dA(s[e + 32 >> 2], d, C, h, E, s[I + 64 >> 2], (7 & n) == 4 ? 4 : 3 & n), n = 0, y(I - -64 | 0, 0);
																																										break H;
																																									}
																																									x(w + 296 | 0), iA(w + 148 | 0);
																																								}
																																								n = 1;
																																							}
																																							Z(ve);
																																							break c;
																																						}
																																						if (n = 1, c[e + 49 | 0] != 1) break c;
																																						if (D = e + 76 | 0, !(d = s[e + 76 >> 2])) {
																																							T = NA(), s[w + 160 >> 2] = T;
																																							X: {
																																								H: if (!yA(e, e + 88 | 0) && !L(s[e + 4 >> 2], w + 8 | 0) && !((0 | (h = s[e + 92 >> 2])) < 0 || (0 | (d = s[e + 88 >> 2])) < 0)) {
																																									if (s[T + 8 >> 2] = h, s[T + 4 >> 2] = d, d = 1 & (C = c[w + 8 | 0]), r[0 | T] = d, h = C >>> 1 & 3, r[T + 3 | 0] = h, r[T + 1 | 0] = C >>> 3 & 1, d) break X;
																																									if (C = T + 16 | 0, d = 0, !h) for (;;) {
																																										if ((0 | d) == 8) break X;
																																										if (h = d + C | 0, d = d + 1 | 0, L(s[e + 4 >> 2], h)) break H;
																																									}
																																									for (;;) {
																																										if ((0 | d) == 2) break X;
																																										if (h = d + C | 0, d = d + 1 | 0, L(s[e + 4 >> 2], h)) break;
																																									}
																																								}
																																								x(w + 160 | 0);
																																								break c;
																																							}
																																							r[T + 2 | 0] = 0, s[w + 160 >> 2] = 0, cA(D, T), x(w + 160 | 0), d = s[D >> 2];
																																						}
																																						if (s[I + 52 >> 2] = 1, c[0 | d] != 1) {
																																							if (s[e + 60 >> 2] == s[e + 64 >> 2] && hA(e + 60 | 0, (n = c[d + 3 | 0]) ? (0 | n) == 1 ? 8192 : 1024 : 65536), T = e + 72 | 0, (h = s[e + 72 >> 2]) ? n = h : (d = nA(s[e + 4 >> 2]), s[w + 160 >> 2] = 0, cA(T, d), x(w + 160 | 0), n = s[e + 72 >> 2]), s[w + 164 >> 2] = n, C = I - -64 | 0, s[w + 160 >> 2] = C, n = s[e + 64 >> 2], d = s[e + 60 >> 2], s[w + 176 >> 2] = 0, s[w + 168 >> 2] = d, s[w + 172 >> 2] = n - d >> 1, n = s[e + 76 >> 2], n = h ? ar(n, w + 160 | 0) : kr(n, w + 160 | 0), s[e + 56 >> 2] = n, (0 | n) == 3) {
																																								if ((63 & c[I + 4 | 0]) == 36) break Q;
																																								c[e + 50 | 0] || (h = s[s[e + 24 >> 2] - 4 >> 2], c[h + 17 | 0] == 1 && (n = s[e + 92 >> 2] + s[e + 100 >> 2] | 0, d = s[e + 32 >> 2], (0 | n) <= s[d + 24 >> 2] || DA(d, n, c[h + 16 | 0]))), d = s[e + 76 >> 2], h = n = s[d + 64 >> 2] + s[e + 96 >> 2] | 0, v = n >> 31, E = n = s[d + 68 >> 2] + s[e + 100 >> 2] | 0, T = n >> 31, n = c[e + 104 | 0], mr(s[e + 32 >> 2], h, v, E, T, s[C >> 2], d - -64 | 0, (7 & n) == 4 ? 4 : 3 & n);
																																								break Q;
																																							}
																																							if (n = s[e + 76 >> 2], s[n + 44 >> 2] = 0, s[n + 48 >> 2] = 0, s[n + 36 >> 2] = 0, s[n + 40 >> 2] = 0, s[n + 28 >> 2] = 0, s[n + 32 >> 2] = 0, cA(T, 0), s[e + 64 >> 2] = s[e + 60 >> 2], !s[C >> 2]) {
																																								s[e + 56 >> 2] = -1, cA(D, 0);
																																								break G;
																																							}
																																							W(s[e + 4 >> 2]), h = s[e + 4 >> 2], (n = s[h + 8 >> 2]) >>> 0 > 0xfffffffd || (d = n + 2 | 0, n = s[h + 4 >> 2], s[h + 8 >> 2] = n >>> 0 > d >>> 0 ? d : n);
																																						} else {
																																							if (IA(d, I - -64 | 0, s[e + 4 >> 2]), !s[I + 64 >> 2]) {
																																								cA(D, 0);
																																								break G;
																																							}
																																							W(s[e + 4 >> 2]);
																																						}
																																						(63 & c[I + 4 | 0]) != 36 && (c[e + 50 | 0] || (h = s[s[e + 24 >> 2] - 4 >> 2], c[h + 17 | 0] == 1 && (n = s[e + 92 >> 2] + s[e + 100 >> 2] | 0, d = s[e + 32 >> 2], (0 | n) <= s[d + 24 >> 2] || DA(d, n, c[h + 16 | 0]))), d = s[e + 76 >> 2], h = n = s[d + 64 >> 2] + s[e + 96 >> 2] | 0, E = n >> 31, C = n = s[d + 68 >> 2] + s[e + 100 >> 2] | 0, v = n >> 31, n = c[e + 104 | 0], mr(s[e + 32 >> 2], h, E, C, v, s[I + 64 >> 2], d - -64 | 0, (7 & n) == 4 ? 4 : 3 & n), y(I - -64 | 0, 0)), n = 0, cA(D, 0);
																																						break c;
																																					}
																																					if (n = 1, c[e + 49 | 0] != 1 || yA(e, w + 160 | 0) || L(s[e + 4 >> 2], w + 300 | 0) || (T = s[w + 160 >> 2]) - 1 >>> 0 > 65534 || (D = s[w + 164 >> 2]) - 1 >>> 0 > 65534) break c;
																																					d = 0, s[w + 260 >> 2] = 0, E = UA(), s[w + 120 >> 2] = E, s[E + 8 >> 2] = D, s[E + 4 >> 2] = T, n = 1 & (h = c[w + 300 | 0]), r[0 | E] = n, r[E + 1 | 0] = h >>> 1 & 1;
																																					R: {
																																						X: if (!n) {
																																							for (C = E + 24 | 0;;) {
																																								if ((0 | d) == 4) break X;
																																								if (n = 1, h = d + C | 0, d = d + 1 | 0, L(s[e + 4 >> 2], h)) break;
																																							}
																																							break R;
																																						}
																																						if ((0 | (C = s[I + 8 >> 2])) > 0) {
																																							for (d = 0, n = 1;;) {
																																								if ((0 | d) == (0 | C) || !(T = aA(e, s[s[I + 12 >> 2] >> 2]))) break R;
																																								if (1 << (h = 207 & ((h = c[T + 4 | 0]) << 6 | h >>> 2)) & 1570 && h >>> 0 <= 10) break;
																																								d = d + 1 | 0;
																																							}
																																							n = T - -64 | 0;
																																						} else d = JA(s[e + 32 >> 2], s[w + 168 >> 2], s[w + 172 >> 2], T, D), s[w + 8 >> 2] = 0, y(n = w + 260 | 0, d), N(w + 8 | 0);
																																						n = s[n >> 2], s[E + 12 >> 2] = 0, s[E + 16 >> 2] = 0, s[E + 20 >> 2] = n, ZA(w + 8 | 0, c[0 | E] ? 1024 : 8192), d = nA(s[e + 4 >> 2]), s[w + 148 >> 2] = d, s[I + 52 >> 2] = 1, n = CA(E, d, s[w + 8 >> 2], s[w + 12 >> 2]), s[w + 104 >> 2] = 0, y(C = I - -64 | 0, n), N(w + 104 | 0), n = 1, s[I + 64 >> 2] && (W(s[e + 4 >> 2]), h = s[e + 4 >> 2], (n = s[h + 8 >> 2]) >>> 0 <= 0xfffffffd && (d = n + 2 | 0, n = s[h + 4 >> 2], s[h + 8 >> 2] = n >>> 0 > d >>> 0 ? d : n), n = 0, (63 & c[I + 4 | 0]) != 40 && (c[e + 50 | 0] || (h = s[s[e + 24 >> 2] - 4 >> 2], c[h + 17 | 0] == 1 && (n = D + s[w + 172 >> 2] | 0, d = s[e + 32 >> 2], (0 | n) <= s[d + 24 >> 2] || DA(d, n, c[h + 16 | 0]))), d = n = s[w + 168 >> 2], E = n >> 31, h = n = s[w + 172 >> 2], v = n >> 31, n = c[w + 176 | 0], dA(s[e + 32 >> 2], d, E, h, v, s[C >> 2], (7 & n) == 4 ? 4 : 3 & n), y(C, 0), n = 0)), x(w + 148 | 0), iA(w + 8 | 0);
																																					}
																																					uA(w + 120 | 0), N(w + 260 | 0);
																																					break c;
																																				}
																																				if (v = J(20), s[v + 16 >> 2] = 0, s[v + 8 >> 2] = 0, s[v + 12 >> 2] = 0, s[v >> 2] = 0, s[v + 4 >> 2] = 0, s[w + 160 >> 2] = v, !j(s[e + 4 >> 2], v) && !j(s[e + 4 >> 2], v + 4 | 0) && !(j(s[e + 4 >> 2], v + 8 | 0) || j(s[e + 4 >> 2], v + 12 | 0) || L(s[e + 4 >> 2], w + 148 | 0) || sA(s[e + 4 >> 2], w + 120 | 0))) {
																																					r[v + 16 | 0] = c[w + 148 | 0] >>> 2 & 1, n = 32767 & (h = l[w + 120 >> 1]), o[v + 18 >> 1] = n, r[v + 17 | 0] = h >>> 15;
																																					T: {
																																						if ((0 | (d = s[v + 4 >> 2])) != -1) {
																																							if (c[e + 50 | 0]) break T;
																																						} else {
																																							if (h << 16 >> 16 >= 0 && (r[v + 17 | 0] = 1), c[e + 50 | 0]) break T;
																																							d = n;
																																						}
																																						s[w + 8 >> 2] = d, n = z(v, w + 8 | 0), s[w + 260 >> 2] = 0, y(e + 32 | 0, n), N(w + 260 | 0);
																																					}
																																					if (d = s[e + 32 >> 2], n = s[d + 16 >> 2]) break Y;
																																					s[e + 56 >> 2] = -1;
																																				}
																																				cr(w + 160 | 0);
																																			}
																																			n = 1;
																																			break c;
																																		}
																																		if (HA(s[d + 12 >> 2], n, c[v + 16 | 0]), (n = s[e + 24 >> 2]) >>> 0 < (d = s[e + 28 >> 2]) >>> 0) s[w + 160 >> 2] = 0, s[n >> 2] = v, n = n + 4 | 0;
																																		else {
																																			if ((D = (T = (n = n - (h = s[e + 20 >> 2]) | 0) >> 2) + 1 | 0) >>> 0 >= 0x40000000) break D;
																																			if (d = (C = d - h | 0) >> 1, E = C >>> 0 >= 0x7ffffffc ? 0x3fffffff : d >>> 0 > D >>> 0 ? d : D) {
																																				if (E >>> 0 >= 0x40000000) break U;
																																				D = J(E << 2), h = s[e + 20 >> 2], T = (d = s[e + 24 >> 2] - h | 0) >> 2;
																																			} else d = n, D = 0;
																																			s[w + 160 >> 2] = 0, s[(n = n + D | 0) >> 2] = v, C = n - (T << 2) | 0, d && k(C, h, d), s[e + 28 >> 2] = (E << 2) + D, n = n + 4 | 0, s[e + 24 >> 2] = n, s[e + 20 >> 2] = C, h && Z(h);
																																		}
																																		r[e + 49 | 0] = 1, s[e + 24 >> 2] = n, cr(w + 160 | 0);
																																		break Q;
																																	}
																																	r[e + 49 | 0] = 0;
																																	break c;
																																}
																																if (d = s[e + 4 >> 2], (n = s[d + 8 >> 2]) >>> 0 > (h = n + s[I + 28 >> 2] | 0) >>> 0) break Q;
																																n = s[d + 4 >> 2], s[d + 8 >> 2] = n >>> 0 > h >>> 0 ? h : n;
																																break Q;
																															}
																															if (d = s[e + 4 >> 2], (n = s[d + 8 >> 2]) >>> 0 > (h = n + s[I + 28 >> 2] | 0) >>> 0) break Q;
																															n = s[d + 4 >> 2], s[d + 8 >> 2] = n >>> 0 > h >>> 0 ? h : n;
																															break Q;
																														}
																														if (s[I + 52 >> 2] = 4, VA(D = I + 68 | 0, 0), F = s[e + 4 >> 2], G = J(96), o[G >> 1] = 0, b(G + 4 | 0, 0, 92), (0 | L(F, w + 120 | 0)) == -1) break C;
																														n = 1, h = c[w + 120 | 0], r[G + 1 | 0] = 1 & h;
																														F: {
																															if ((0 | j(F, w + 8 | 0)) != -1 && (0 | j(F, w + 260 | 0)) != -1 && !((0 | (d = s[w + 8 >> 2])) > (0 | (E = s[w + 260 >> 2])))) {
																																for (T = 1 + (h >>> 4 & 7) | 0, v = 1 + (h >>> 1 & 7) | 0, XA(G, 0), s[w + 164 >> 2] = d, r[w + 160 | 0] = 1, n = d;;) {
																																	if ((0 | rA(F, v, s[G + 8 >> 2] + (s[G + 4 >> 2] << 3) | 0)) == -1 || (0 | rA(F, T, s[G + 20 >> 2] + (s[G + 4 >> 2] << 2) | 0)) == -1 || (C = s[G + 20 >> 2], h = s[G + 4 >> 2] << 2, u[C + h >> 2] > 63) || (s[h + s[G + 32 >> 2] >> 2] = n, (0 | (n = s[C + (s[G + 4 >> 2] << 2) >> 2])) > 31) || c[0 | kA(w + 160 | 0, 1 << n)] != 1) break F;
																																	if (XA(G, 1), !((0 | E) > (0 | (n = s[w + 164 >> 2])))) break;
																																}
																																if ((0 | rA(F, v, s[G + 8 >> 2] + (s[G + 4 >> 2] << 3) | 0)) == -1 || (s[s[G + 20 >> 2] + (s[G + 4 >> 2] << 2) >> 2] = 32, (0 | d) == -0x80000000) || (s[s[G + 32 >> 2] + (s[G + 4 >> 2] << 2) >> 2] = d - 1, XA(G, 1), (0 | rA(F, v, s[G + 8 >> 2] + (s[G + 4 >> 2] << 3) | 0)) == -1)) break F;
																																if (s[s[G + 20 >> 2] + (s[G + 4 >> 2] << 2) >> 2] = 32, s[s[G + 32 >> 2] + (s[G + 4 >> 2] << 2) >> 2] = E, XA(G, 1), c[G + 1 | 0] == 1) {
																																	if ((0 | rA(F, v, s[G + 8 >> 2] + (s[G + 4 >> 2] << 3) | 0)) == -1) break F;
																																	s[G + 4 >> 2] = s[G + 4 >> 2] + 1;
																																}
																																if (d = Vr(G), r[0 | G] = d, s[w + 160 >> 2] = G, n = 1, !d) break g;
																																n = 0, s[w + 160 >> 2] = 0, VA(D, G), W(s[e + 4 >> 2]);
																																break g;
																															}
																															r[0 | G] = 0, s[w + 160 >> 2] = G;
																															break g;
																														}
																														break C;
																													}
																													if ((0 | d) != 62 || (d = s[e + 4 >> 2], (n = s[d + 8 >> 2]) >>> 0 > (h = n + s[I + 28 >> 2] | 0) >>> 0)) break Q;
																													n = s[d + 4 >> 2], s[d + 8 >> 2] = n >>> 0 > h >>> 0 ? h : n;
																													break Q;
																												}
																												m(), a();
																											}
																											m(), a();
																										}
																										r[0 | G] = 0, s[w + 160 >> 2] = G, n = 1;
																									}
																									K(w + 160 | 0);
																									break c;
																								}
																								n = 0;
																								break c;
																							}
																							N(w + 120 | 0);
																						}
																						if (x(w + 260 | 0), s[w + 160 >> 2] = 0, br(I + 60 | 0, T), tr(w + 160 | 0), s[I + 60 >> 2]) {
																							W(s[e + 4 >> 2]), h = s[e + 4 >> 2], (n = s[h + 8 >> 2]) >>> 0 <= 0xfffffffd && (d = n + 2 | 0, n = s[h + 4 >> 2], s[h + 8 >> 2] = n >>> 0 > d >>> 0 ? d : n), x(w + 104 | 0), iA(w + 8 | 0), n = 0;
																							break v;
																						}
																						x(w + 104 | 0), iA(w + 8 | 0);
																					}
																					n = 1;
																				}
																				Z(v);
																				break c;
																			}
																			if (!j(s[e + 4 >> 2], v + 16 | 0)) {
																				if (d = s[e + 4 >> 2], h = s[d >> 2], (0 | (d = s[d + 4 >> 2])) < 0 || (h = -32 & ((0x7ffffff & d) << 5 | h >>> 27), !(d = d >>> 27 & 15) & h >>> 0 >= 0x80000000 | d)) break u;
																				if (!(!d & u[v + 16 >> 2] > h >>> 0)) for (D = (0 | (d = s[I + 8 >> 2])) > 0 ? d : 0, d = 0;;) {
																					if ((0 | d) == (0 | D)) for (h = 1, n = 0;;) {
																						if ((0 | n) == (0 | D)) {
																							if (!(1 & h)) break u;
																							s[v + 24 >> 2] = T, ue = RA(w + 104 | 0, T);
																							B: if ((0 | (F = s[ue >> 2])) != s[ue + 4 >> 2]) for (D = (0 | (n = s[I + 8 >> 2])) > 0 ? n : 0, h = 1, T = 0, d = 0;;) {
																								if ((0 | d) == (0 | D)) break B;
																								v: if (n = aA(e, s[s[I + 12 >> 2] + (d << 2) >> 2]), !(63 & c[n + 4 | 0])) for (n = s[n + 56 >> 2], E = s[n + 24 >> 2], G = s[n + 28 >> 2] - E >> 2, n = 0;;) {
																									if ((0 | n) == (0 | G)) {
																										E = 0, C = 0, 1 & h && (E = C = (n = T + G | 0) >>> 0 >= G >>> 0, C = C ? n : 0), T = C, h = E;
																										break v;
																									}
																									if (!((C = n + T | 0) >>> 0 >= n >>> 0 & h)) break u;
																									s[F + (C << 2) >> 2] = s[E + (n << 2) >> 2], n = n + 1 | 0;
																								}
																								d = d + 1 | 0;
																							}
																							gA(v + 124 | 0, ue);
																							B: {
																								v: {
																									if (c[0 | v] == 1) {
																										ke = s[v + 24 >> 2], n = 0;
																										w: {
																											l: {
																												for (;;) {
																													if ((0 | n) == 35) break l;
																													if (rA(s[e + 4 >> 2], 4, w + 160 | 0)) break;
																													r[(w + 260 | 0) + n | 0] = s[w + 160 >> 2], n = n + 1 | 0;
																												}
																												o[w + 8 >> 1] = 0, b(w + 12 | 0, 0, 92);
																												break w;
																											}
																											if (ce = Jr(w + 160 | 0, w + 260 | 0, 35), c[0 | ce]) {
																												if (s[w + 300 >> 2] = s[e + 4 >> 2], d = 0, s[w + 156 >> 2] = 0, s[w + 148 >> 2] = 0, s[w + 152 >> 2] = 0, ke) {
																													for (re(w + 148 | 0, ke), T = ke + (n = s[w + 152 >> 2]) | 0; (0 | n) != (0 | T);) r[0 | n] = 0, n = n + 1 | 0;
																													s[w + 152 >> 2] = T, C = s[w + 148 >> 2];
																												} else T = 0, C = 0;
																												D = 0;
																												l: for (;;) {
																													E: {
																														Q: {
																															if ((0 | d) < (0 | ke)) {
																																if (O(w + 300 | 0, ce, w + 296 | 0)) break Q;
																																if ((0 | (E = s[w + 296 >> 2])) <= 31) {
																																	r[d + C | 0] = E, D = 0;
																																	break E;
																																}
																																g: {
																																	C: switch (E - 32 | 0) {
																																		case 0:
																																			if (rA(s[e + 4 >> 2], 2, w + 144 | 0)) break Q;
																																			D = s[w + 144 >> 2] + 3 | 0;
																																			break g;
																																		case 1:
																																			if (rA(s[e + 4 >> 2], 3, w + 144 | 0)) break Q;
																																			D = s[w + 144 >> 2] + 3 | 0;
																																			break g;
																																		case 2: break C;
																																		default: break g;
																																	}
																																	if (rA(s[e + 4 >> 2], 7, w + 144 | 0)) break Q;
																																	D = s[w + 144 >> 2] + 11 | 0;
																																}
																																if ((0 | D) <= 0) break E;
																																if ((0 | (h = d + D | 0)) > (0 | ke)) break Q;
																																for (n = 0, G = (0 | E) == 32 & (0 | d) > 0, E = (F = d + C | 0) - 1 | 0;;) {
																																	if ((0 | n) == (0 | D)) {
																																		d = h;
																																		continue l;
																																	}
																																	r[n + F | 0] = G ? c[0 | E] : 0, n = n + 1 | 0;
																																}
																															}
																															if (d = Jr(w + 8 | 0, C, T - C | 0), n = c[0 | d], V(w + 148 | 0), oA(ce), !n) break w;
																															if (W(s[e + 4 >> 2]), Ae(v + 28 | 0, d), oA(d), n = 1, d = 0, c[0 | v] != 1) break v;
																															if ((0 | (F = (G = l[w + 142 >> 1]) >>> 12 & 3)) == 2 || (0 | (E = G >>> 10 & 3)) == 2 || (0 | (D = G >>> 8 & 3)) == 2 || (0 | (h = 3 & G)) == 2 || (0 | (T = G >>> 6 & 3)) == 2) break B;
																															g: {
																																C: switch (0 | h) {
																																	case 0:
																																		h = 0, C = P(e, 6);
																																		break g;
																																	case 1:
																																		h = 0, C = P(e, 7);
																																		break g;
																																	default: break C;
																																}
																																if (!(C = fA(e, I, 0))) break B;
																																h = 1, C = s[C + 68 >> 2];
																															}
																															s[v + 144 >> 2] = C;
																															g: {
																																C: switch ((G >>> 2 & 3) - 1 | 0) {
																																	default:
																																		C = P(e, 8);
																																		break g;
																																	case 0:
																																		C = P(e, 9);
																																		break g;
																																	case 1:
																																		C = P(e, 10);
																																		break g;
																																	case 2: break C;
																																}
																																if (!(C = fA(e, I, h))) break B;
																																h = h + 1 | 0, C = s[C + 68 >> 2];
																															}
																															s[v + 148 >> 2] = C;
																															g: {
																																C: switch ((G >>> 4 & 3) - 1 | 0) {
																																	default:
																																		C = P(e, 11);
																																		break g;
																																	case 0:
																																		C = P(e, 12);
																																		break g;
																																	case 1:
																																		C = P(e, 13);
																																		break g;
																																	case 2: break C;
																																}
																																if (!(C = fA(e, I, h))) break B;
																																h = h + 1 | 0, C = s[C + 68 >> 2];
																															}
																															s[v + 152 >> 2] = C;
																															g: {
																																C: switch (0 | T) {
																																	case 0:
																																		C = P(e, 14);
																																		break g;
																																	case 1:
																																		C = P(e, 15);
																																		break g;
																																	default: break C;
																																}
																																if (!(C = fA(e, I, h))) break B;
																																h = h + 1 | 0, C = s[C + 68 >> 2];
																															}
																															s[v + 156 >> 2] = C;
																															g: {
																																C: switch (0 | D) {
																																	case 0:
																																		C = P(e, 14);
																																		break g;
																																	case 1:
																																		C = P(e, 15);
																																		break g;
																																	default: break C;
																																}
																																if (!(C = fA(e, I, h))) break B;
																																h = h + 1 | 0, C = s[C + 68 >> 2];
																															}
																															s[v + 160 >> 2] = C;
																															g: {
																																C: switch (0 | E) {
																																	case 0:
																																		C = P(e, 14);
																																		break g;
																																	case 1:
																																		C = P(e, 15);
																																		break g;
																																	default: break C;
																																}
																																if (!(C = fA(e, I, h))) break B;
																																h = h + 1 | 0, C = s[C + 68 >> 2];
																															}
																															s[v + 164 >> 2] = C;
																															g: {
																																C: switch (0 | F) {
																																	case 0:
																																		C = P(e, 14);
																																		break g;
																																	case 1:
																																		C = P(e, 15);
																																		break g;
																																	default: break C;
																																}
																																if (!(C = fA(e, I, h))) break B;
																																h = h + 1 | 0, C = s[C + 68 >> 2];
																															}
																															if (s[v + 168 >> 2] = C, 16384 & G) {
																																if (!(h = fA(e, I, h))) break B;
																																n = s[h + 68 >> 2];
																															} else n = P(e, 1);
																															s[v + 172 >> 2] = n;
																															break v;
																														}
																														o[w + 8 >> 1] = 0, b(w + 12 | 0, 0, 92), V(w + 148 | 0), oA(ce);
																														break w;
																													}
																													d = d + 1 | 0;
																												}
																											} else o[w + 8 >> 1] = 0, b(w + 12 | 0, 0, 92), oA(ce);
																										}
																										oA(w + 8 | 0), n = 1;
																										break B;
																									}
																									d = TA(s[v + 24 >> 2]);
																								}
																								E = 0, C = 0, s[w + 8 >> 2] = 0, s[w + 12 >> 2] = 0, c[v + 1 | 0] == 1 && (ZA(C = w + 160 | 0, c[v + 2 | 0] ? 1024 : 8192), n = s[w + 160 >> 2], s[w + 160 >> 2] = 0, _f(w + 8 | 0, n), h = s[w + 164 >> 2], s[w + 12 >> 2] = h, s[w + 164 >> 2] = 0, iA(C), C = h), s[I + 52 >> 2] = 1;
																								v: {
																									w: {
																										l: {
																											if (c[0 | v] != 1) {
																												if (n = nA(s[e + 4 >> 2]), s[w + 260 >> 2] = n, T = pf(w + 160 | 0, d), n = Of(v, n, s[w + 8 >> 2] | E, C, T), s[w + 148 >> 2] = 0, y(I - -64 | 0, n), N(w + 148 | 0), !s[I + 64 >> 2]) break l;
																												W(s[e + 4 >> 2]), h = s[e + 4 >> 2], (n = s[h + 8 >> 2]) >>> 0 <= 0xfffffffd && (d = n + 2 | 0, n = s[h + 4 >> 2], s[h + 8 >> 2] = n >>> 0 > d >>> 0 ? d : n), Zr(T), x(w + 260 | 0);
																											} else {
																												if (n = $f(v, s[e + 4 >> 2], s[w + 8 >> 2] | E, C), s[w + 160 >> 2] = 0, y(I - -64 | 0, n), N(w + 160 | 0), !s[I + 64 >> 2]) break w;
																												W(s[e + 4 >> 2]);
																											}
																											if (n = 0, (63 & c[I + 4 | 0]) == 4) break v;
																											c[e + 50 | 0] || (h = s[s[e + 24 >> 2] - 4 >> 2], c[h + 17 | 0] == 1 && (n = M + s[w + 132 >> 2] | 0, d = s[e + 32 >> 2], (0 | n) <= s[d + 24 >> 2] || DA(d, n, c[h + 16 | 0]))), d = n = s[w + 128 >> 2], C = n >> 31, h = n = s[w + 132 >> 2], E = n >> 31, n = c[w + 136 | 0], dA(s[e + 32 >> 2], d, C, h, E, s[I + 64 >> 2], (7 & n) == 4 ? 4 : 3 & n), y(I - -64 | 0, 0), n = 0;
																											break v;
																										}
																										Zr(T), x(w + 260 | 0);
																									}
																									n = 1;
																								}
																								iA(w + 8 | 0);
																							}
																							V(ue);
																							break s;
																						}
																						d = aA(e, s[s[I + 12 >> 2] + (n << 2) >> 2]), 63 & c[d + 4 | 0] || (E = 0, C = 0, 1 & h ? (d = s[d + 56 >> 2], C = d = (h = s[d + 28 >> 2] - s[d + 24 >> 2] >> 2) + T | 0, h = (d = d >>> 0 >= h >>> 0) ? C : 0, E = d) : h = C, T = h, h = E), n = n + 1 | 0;
																					}
																					if (h = d << 2, d = d + 1 | 0, !aA(e, s[h + s[I + 12 >> 2] >> 2])) break;
																				}
																			}
																		}
																		Nr(w + 116 | 0);
																	}
																	Y = w + 304 | 0;
																	break t;
																}
																a();
															}
															if (s[e + 56 >> 2] != 3) break o;
															if (n = s[e + 4 >> 2], (d = s[n + 8 >> 2]) >>> 0 > (n = s[n + 4 >> 2]) >>> 0) break i;
															if ((0 | n) == (0 | d)) break;
														}
														s[e + 52 >> 2] = 2;
														break f;
													}
													o: switch (0 | n) {
														default:
															MA(Ne, 0);
															break n;
														case 0: break o;
														case 2: break e;
													}
													if (I = s[Ne >> 2], (0 | (n = s[I + 28 >> 2])) == -1) break k;
													if (d = n, (n = s[e + 84 >> 2]) >>> 0 <= (d = d + n | 0) >>> 0) break b;
												}
												Xe = 1;
												break f;
											}
											s[e + 84 >> 2] = d, h = s[e + 4 >> 2], n = s[h + 4 >> 2], s[h + 8 >> 2] = n >>> 0 > d >>> 0 ? d : n;
											break a;
										}
										h = s[e + 4 >> 2], (n = s[h + 8 >> 2]) >>> 0 > 0xfffffffb || (d = n + 4 | 0, n = s[h + 4 >> 2], s[h + 8 >> 2] = n >>> 0 > d >>> 0 ? d : n);
									}
									if ((n = s[e + 12 >> 2]) >>> 0 < (d = s[e + 16 >> 2]) >>> 0) s[Ne >> 2] = 0, s[n >> 2] = I, d = n + 4 | 0;
									else {
										if ((T = (D = (n = n - (h = s[e + 8 >> 2]) | 0) >> 2) + 1 | 0) >>> 0 >= 0x40000000) break r;
										if (d = (C = d - h | 0) >> 1, E = C >>> 0 >= 0x7ffffffc ? 0x3fffffff : d >>> 0 > T >>> 0 ? d : T) {
											if (E >>> 0 >= 0x40000000) break A;
											T = J(E << 2), h = s[e + 8 >> 2], D = (d = s[e + 12 >> 2] - h | 0) >> 2, I = s[e + 80 >> 2];
										} else T = 0, d = n;
										s[e + 80 >> 2] = 0, s[(C = n + T | 0) >> 2] = I, n = C - (D << 2) | 0, d && k(n, h, d), s[e + 16 >> 2] = (E << 2) + T, d = C + 4 | 0, s[e + 12 >> 2] = d, s[e + 8 >> 2] = n, h && Z(h), h = s[e + 4 >> 2];
									}
									if (s[e + 12 >> 2] = d, C = n = s[h + 4 >> 2], !(n >>> 0 >= (d = s[h + 8 >> 2]) >>> 0)) break;
								}
							}
							a();
						}
						MA(Ne, 0);
					}
					return Y = t + 16 | 0, Xe;
				}
				m(), a();
			}
			m(), a();
		}
		function zr(e, t, n, o, c) {
			var l, u = 0;
			for (s[e >> 2] = 0, u = J(24), s[u + 8 >> 2] = 0, s[u + 12 >> 2] = 0, l = t, t = (0 | n) == 268435456 | n >>> 0 < 268435456, s[u >> 2] = t ? l : 0, s[u + 4 >> 2] = t ? n : 0, s[u + 16 >> 2] = 0, s[u + 20 >> 2] = 0, s[e + 8 >> 2] = 0, s[e + 12 >> 2] = 0, s[e + 4 >> 2] = u, s[e + 16 >> 2] = 0, s[e + 20 >> 2] = 0, s[e + 24 >> 2] = 0, s[e + 28 >> 2] = 0, s[e + 32 >> 2] = 0, n = J(64), s[e + 36 >> 2] = n, t = n - -64 | 0, s[e + 44 >> 2] = t, u = 0; (0 | u) != 64;) s[n + u >> 2] = 0, u = u + 4 | 0;
			return s[e + 52 >> 2] = 10, r[e + 49 | 0] = 0, r[e + 50 | 0] = 0, r[e + 48 | 0] = c, s[e + 40 >> 2] = t, b(e + 56 | 0, 0, 49), r[e + 112 | 0] = 0, s[e + 108 >> 2] = o, e;
		}
		function Lr(e, t, n) {
			var r = 0, o = 0, l = 0;
			for (r = 1;;) {
				if ((o = c[e + 12 | 0]) >>> 0 <= (255 & l) >>> 0) {
					s[n >> 2] = (-1 << o) + r;
					break;
				}
				r = H(t, (r <<= 1) + s[e >> 2] | 0) | r, l = l + 1 | 0;
			}
		}
		function Sr(e) {
			return (0 | e) < 0 && (m(), a()), J(e << 1);
		}
		function Or(e, t, n) {
			return (0 | n) < 0 && (m(), a()), (e = t - e | 0) >>> 0 >= 0x7ffffffe ? 0x7fffffff : e >>> 0 > n >>> 0 ? e : n;
		}
		function pr(e) {
			var t, n = 0;
			(t = s[e + 8 >> 2] + 1 | 0) && (n = e, e = s[e + 4 >> 2], s[n + 8 >> 2] = e >>> 0 > t >>> 0 ? t : e);
		}
		function qr(e) {
			var t = 0, n = 0, o = 0, l = 0, d = 0;
			l = 255, t = s[e + 16 >> 2];
			A: if (c[e + 1 | 0] != 255) pr(t), d = 8, t = s[e + 16 >> 2], o = s[t + 8 >> 2], n = s[t >> 2], l = u[t + 4 >> 2] > o >>> 0 ? c[n + o | 0] : l, r[e + 1 | 0] = l, s[e + 4 >> 2] = 65280 + (s[e + 4 >> 2] - (l << 8) | 0);
			else {
				if (d = 8, (n = (o = s[t + 8 >> 2]) + 1 | 0) >>> 0 >= u[t + 4 >> 2] || (n = c[n + s[t >> 2] | 0]) >>> 0 > 143) break A;
				pr(t), r[e + 1 | 0] = n, s[e + 4 >> 2] = 65024 + (s[e + 4 >> 2] - (n << 9) | 0), t = s[e + 16 >> 2], o = s[t + 8 >> 2], d = 7;
			}
			s[e + 12 >> 2] = d, u[t + 4 >> 2] <= o >>> 0 && (r[0 | e] = 1);
		}
		function $r(e, t, n) {
			return (0 | n) < 0 && (m(), a()), t = (e = t - e | 0) << 1, e >>> 0 >= 0x3fffffff ? 0x7fffffff : t >>> 0 > n >>> 0 ? t : n;
		}
		function _r(e, t, n, r, o, l) {
			var u, d = 0, f = 0, h = 0, g = 0;
			u = s[e + 4 >> 2];
			A: {
				r: {
					if ((0 | n) < 0) f = s[e >> 2], e = 1;
					else {
						if ((d = n >>> 3 | 0) >>> 0 >= u >>> 0) break r;
						f = s[e >> 2], e = (c[d + f | 0] << (7 & n) & 128) >>> 7 | 0;
					}
					if (n = Br(f, u, t, n + 1 | 0, d = 1 ^ e), s[o >> 2] = n, (0 | t) <= (0 | n) || ((0 | e) == (0 | r) ? d = e : (n = Br(f, u, t, n + 1 | 0, e), s[o >> 2] = n), (0 | t) <= (0 | n))) break A;
					h = l, g = Br(f, u, t, n + 1 | 0, d), s[h >> 2] = g;
					return;
				}
				a();
			}
			s[l >> 2] = t, s[o >> 2] = t;
		}
		function Af(e, t, n, r, o, s) {
			var d, f, h = 0, g = 0, v = 0, C = 0, w = 0, T = 0, E = 0;
			for (Y = d = Y - 16 | 0, f = -8 & ((536870911 & t) << 3 | e >>> 29), v = 1;;) {
				A: if (!(u[n >> 2] >= f >>> 0)) {
					for (T = (C = 1 & v) ? 325 : 326, E = C ? 1056 : 1392, g = 0;;) {
						if (lr(d + 12 | 0, E, T, e, t, n), !c[d + 14 | 0]) {
							for (;;) {
								if (u[n >> 2] >= f >>> 0) break A;
								if (eA(e, t, n)) break;
							}
							break A;
						}
						if ((0 | (g = (h = l[d + 12 >> 1]) + g | 0)) > (0 | s)) break A;
						if (!(h >>> 0 >= 64)) break;
					}
					if (h = g + w | 0, C || YA(r, o, s, w, h), v ^= 1, w = h, (0 | s) > (0 | h)) continue;
				}
				break;
			}
			Y = d + 16 | 0;
		}
		function rf(e, t) {
			var n = 0, r = 0, o = 0, c = 0;
			if ((0 | e) != (0 | t)) {
				if (t = (c = s[t + 4 >> 2]) - (n = s[t >> 2]) | 0, r = s[e >> 2], t >>> 0 <= s[e + 8 >> 2] - r >>> 0) return t >>> 0 > (o = s[e + 4 >> 2] - r | 0) >>> 0 ? (o && k(r, n, o), void vr(e, n + o | 0, c)) : (t && k(r, n, t), void (s[e + 4 >> 2] = t + r));
				Yr(e), Ar(e, $r(s[e >> 2], s[e + 8 >> 2], t)), vr(e, n, c);
			}
		}
		function ff(e, t, n) {
			var r, o = -8 & ((536870911 & t) << 3 | e >>> 29);
			r = s[n >> 2];
			A: {
				for (;;) {
					if (u[n >> 2] >= o >>> 0) break A;
					if (eA(e, t, n)) break;
				}
				s[n >> 2] - r >>> 0 > 11 || (s[n >> 2] = r);
			}
		}
		function ef(e, t) {
			var n, o, l = 0;
			Y = n = Y - 16 | 0, (0 | (o = c[e + 4 | 0])) != 255 && (l = s[t + 4 >> 2], s[n + 8 >> 2] = s[t >> 2], s[n + 12 >> 2] = l, Q[s[(n + 8 | 0) + (o << 2) >> 2]](n + 7 | 0, e)), r[e + 4 | 0] = 255, Y = n + 16 | 0;
		}
		function af(e, t) {
			var n, r, o;
			return Y = n = Y - 16 | 0, (0 | (r = c[e + 4 | 0])) == 255 && (m(), a()), s[n + 4 >> 2] = n + 3, o = s[t + 4 >> 2], s[n + 8 >> 2] = s[t >> 2], s[n + 12 >> 2] = o, e = 0 | Q[s[(n + 8 | 0) + (r << 2) >> 2]](n + 4 | 0, e), Y = n + 16 | 0, e;
		}
		function kf(e, t) {
			return 1 & (c[e + 16 | 0] != (0 | t) | c[e + 17 | 0] != 255 ? 0 : 1 ^ c[e + 2 | 0]);
		}
		function bf(e, t) {
			for (t = t - e | 0; (0 | t) > 0;) r[0 | e] = 255, t = t - 1 | 0, e = e + 1 | 0;
		}
		function nf(e, t, n) {
			var o;
			if (!(o = s[e + 36 >> 2])) return s[e + 24 >> 2] = n, s[e + 16 >> 2] = t, s[e + 36 >> 2] = 1, void (s[e + 20 >> 2] = s[e + 56 >> 2]);
			A: {
				if (!(s[e + 20 >> 2] != s[e + 56 >> 2] | s[e + 16 >> 2] != (0 | t))) {
					if (s[e + 24 >> 2] != 2) break A;
					s[e + 24 >> 2] = n;
					return;
				}
				r[e + 54 | 0] = 1, s[e + 24 >> 2] = 2, s[e + 36 >> 2] = o + 1;
			}
		}
		function of(e, t, n, o) {
			r[e + 53 | 0] = 1;
			A: if (s[e + 4 >> 2] == (0 | n)) {
				r[e + 52 | 0] = 1;
				r: {
					if (!(n = s[e + 16 >> 2])) {
						if (s[e + 36 >> 2] = 1, s[e + 24 >> 2] = o, s[e + 16 >> 2] = t, (0 | o) != 1) break A;
						if (s[e + 48 >> 2] == 1) break r;
						break A;
					}
					if ((0 | t) == (0 | n)) {
						if ((0 | (n = s[e + 24 >> 2])) == 2 && (s[e + 24 >> 2] = o, n = o), s[e + 48 >> 2] != 1) break A;
						if ((0 | n) == 1) break r;
						break A;
					}
					s[e + 36 >> 2] = s[e + 36 >> 2] + 1;
				}
				r[e + 54 | 0] = 1;
			}
		}
		function tf(e) {
			ef(e, 4520);
		}
		function uf(e, t) {}
		function cf(e, t, n, r, o, c, l) {
			s[e + 8 >> 2] = 0;
			A: {
				r: {
					if (!(255 & t)) {
						f: switch (0 | n) {
							case 1:
								s[e + 4 >> 2] = o, s[e >> 2] = r, s[e + 8 >> 2] = c - 1;
								return;
							case 3:
								s[e + 4 >> 2] = o;
								break A;
							case 0:
								s[e >> 2] = r, s[e + 8 >> 2] = c - 1, s[e + 4 >> 2] = 1 + (o - l | 0);
								return;
							case 2: break f;
							default: break r;
						}
						s[e + 4 >> 2] = 1 + (o - l | 0);
						break A;
					}
					f: switch (0 | n) {
						case 1:
							s[e + 4 >> 2] = r, s[e >> 2] = o, s[e + 8 >> 2] = l - 1;
							return;
						case 3:
							s[e + 4 >> 2] = r, s[e + 8 >> 2] = l - 1, s[e >> 2] = 1 + (o - c | 0);
							return;
						case 0:
							s[e >> 2] = o, s[e + 4 >> 2] = 1 + (r - l | 0);
							return;
						case 2: break f;
						default: break r;
					}
					s[e + 4 >> 2] = 1 + (r - l | 0), s[e >> 2] = 1 + (o - c | 0);
				}
				return;
			}
			s[e >> 2] = 1 + (r - c | 0);
		}
		function sf(e, t) {
			var n;
			return Y = n = Y - 16 | 0, s[n + 8 >> 2] = 0, c[e + 4 | 0] == 1 ? y(e, t) : (lA(e), r[e + 4 | 0] = 1, s[e >> 2] = t), s[n + 12 >> 2] = 0, N(n + 12 | 0), N(n + 8 | 0), Y = n + 16 | 0, e;
		}
		function Bf(e, t) {
			A: {
				r: {
					if (!c[e + 4 | 0]) {
						if (s[e >> 2] != (0 | t)) break r;
						break A;
					}
					lA(e), r[e + 4 | 0] = 0;
				}
				s[e >> 2] = t;
			}
		}
		function vf(e, t, n) {
			return !(1 & t) | c[0 | e] != 1 ? (t = 0, n = 0) : t = (n = (((t = s[e + 4 >> 2]) ^ (t = t + n | 0)) & (t ^ n)) >= 0) ? t : 0, s[e >> 2] = n, s[e + 4 >> 2] = t, e;
		}
		function wf(e, t) {
			var n = 0, r = 0, o = 0, c = 0, l = 0, u = 0, d = 0;
			A: {
				if ((n = s[e + 4 >> 2]) >>> 0 < (r = s[e + 8 >> 2]) >>> 0) o = s[t >> 2], s[t >> 2] = 0, s[n >> 2] = o, t = n + 4 | 0;
				else {
					if ((n = (u = (o = n - (c = s[e >> 2]) | 0) >> 2) + 1 | 0) >>> 0 >= 0x40000000) break A;
					l = (r = r - c | 0) >> 1, (l = r >>> 0 >= 0x7ffffffc ? 0x3fffffff : n >>> 0 < l >>> 0 ? l : n) ? (r = _A(l), c = s[e >> 2], u = (n = s[e + 4 >> 2] - c | 0) >> 2) : (n = o, r = 0), d = s[t >> 2], s[t >> 2] = 0, s[(t = r + o | 0) >> 2] = d, o = t - (u << 2) | 0, n && k(o, c, n), s[e + 8 >> 2] = (l << 2) + r, t = t + 4 | 0, s[e + 4 >> 2] = t, s[e >> 2] = o, c && Z(c);
				}
				s[e + 4 >> 2] = t;
				return;
			}
			m(), a();
		}
		function lf(e, t, n) {
			var r = 0, o = 0;
			for (t && (o = n >>> 0 < (r = 32 - t | 0) >>> 0 ? n : r, s[e >> 2] = s[e >> 2] & ~(-1 << t & -1 >>> r - o), n = n - o | 0, e = e + 4 | 0), t = o = n >>> 5 | 0, r = e; t;) s[r >> 2] = 0, t = t - 1 | 0, r = r + 4 | 0;
			(t = 31 & n) && (s[(e = (o << 2) + e | 0) >> 2] = s[e >> 2] & ~(-1 >>> 32 - t));
		}
		function Ef(e, t, n, r) {
			var o, l = 0;
			Y = o = Y - 16 | 0, Dr(o + 8 | 0, t, n);
			A: {
				if (c[o + 12 | 0]) {
					if ((0 | r) > 0 & (s[t + 24 >> 2] - n | 0) >= (0 | r)) {
						if ((l = s[t + 16 >> 2]) >>> 0 < (n = s[o + 8 >> 2]) >>> 0 || (r = f(s[t + 28 >> 2], r)) >>> 0 > l - n >>> 0 || 3 & (t = n + s[t + 12 >> 2] | 0)) break A;
						s[e >> 2] = t, s[e + 4 >> 2] = r >>> 2;
					} else s[e >> 2] = 0, s[e + 4 >> 2] = 0;
				} else s[e >> 2] = 0, s[e + 4 >> 2] = 0;
				Y = o + 16 | 0;
				return;
			}
			a();
		}
		function Qf(e, t) {
			var n = 0, r = 0;
			return c[0 | e] == 1 ? t = (n = (((n = s[e + 4 >> 2]) ^ (r = n - t | 0)) & (t ^ n)) >= 0) ? r : 0 : (t = 0, n = 0), s[e >> 2] = n, s[e + 4 >> 2] = t, e;
		}
		function gf(e, t, n, o, l, d, f, h) {
			var g, v = 0, C = 0, w = 0, T = 0, E = 0, D = 0, M = 0, F = 0, I = 0, B = 0, U = 0, G = 0, te = 0, ne = 0, Q = 0, oe = 0, se = 0, ce = 0, le = 0, ue = 0, de = 0, pe = 0, me = 0;
			Y = g = Y - 32 | 0;
			A: {
				r: if (!((C = (0 | (o = o - (n >>> 0 < 1048577) | 0)) == -1 & n - 1048577 >>> 0 < 0xffdfffff | (0 | o) != -1) | (0 | (o = d - (l >>> 0 < 1048577) | 0)) == -1 & l - 1048577 >>> 0 < 0xffdfffff | (0 | o) != -1) && (C = s[h + 4 >> 2], w = s[h + 12 >> 2], v = s[h >> 2], D = s[h + 8 >> 2], s[g + 28 >> 2] = s[t + 20 >> 2], r[g + 24 | 0] = 1, o = n, d = Qf(g + 24 | 0, n), M = c[0 | d], h = s[g + 28 >> 2], T = s[t + 24 >> 2], s[d >> 2] = 1, s[d + 4 >> 2] = T, T = Qf(d, l), d = w - C | 0, w = s[g + 28 >> 2], T = c[0 | T] ? (0 | d) < (0 | w) ? d : w : d, d = D - v | 0, (0 | T) > (0 - (w = l & l >> 31) | 0) & (0 | (ne = M ? (0 | d) < (0 | h) ? d : h : d)) > (0 | (F = 0 - (n &= n >> 31) | 0)))) {
					if ((0 | (d = v - n | 0)) < 0 || (te = (0 | (n = s[e + 28 >> 2])) / 4 | 0) >>> 0 <= (D = d >>> 5 | 0) >>> 0 || (I = (0 | (h = s[t + 28 >> 2])) / 4 | 0) >>> 0 <= (M = (d = (0 | o) > 0 ? o : 0) >>> 5 | 0) >>> 0 || (Ur(v = g + 16 | 0, e, E = C - w | 0, C = w + T | 0), w = s[g + 20 >> 2], T = s[g + 16 >> 2], Ur(v, t, (0 | l) > 0 ? l : 0, C), !(v = s[g + 20 >> 2]))) break A;
					if (ce = -1 >>> d | 0, le = -1 << 0 - (C = o + ne | 0), l = 31 & F, E = 31 & d, B = te - D | 0, (d ^ C - 1) >>> 0 <= 31) {
						if (o = ce & le, (F ^ ne - 1) >>> 0 >= 32) for (E = 32 - (C = l - E | 0) | 0, F = D << 2;;) {
							if (!v) break r;
							if (w >>> 0 < D >>> 0 | B >>> 0 > w - D >>> 0 || (s[g + 12 >> 2] = B, s[g + 8 >> 2] = T + F, (l = (0 | h) / 4 | 0) >>> 0 > v >>> 0) || (d = s[g + 16 >> 2], n = EA(g + 8 | 0), !s[g + 12 >> 2] | l >>> 0 < M >>> 0 | (0 | l) == (0 | M)) || (l = d + (M << 2) | 0, h = ((-0xff0100 & (ie(n, 16) ^ n)) >>> 8 ^ ie(n, 8)) << C, n = bA(f, h |= ((-0xff0100 & (ie(n = s[s[g + 8 >> 2] >> 2], 16) ^ n)) >>> 8 ^ ie(n, 8)) >>> E, (-0xff0100 & (ie(n = s[l >> 2], 16) ^ n)) >>> 8 ^ ie(n, 8), o), pe = l, me = (-0xff0100 & (ie(n, 16) ^ n)) >>> 8 ^ ie(n, 8), s[pe >> 2] = me, (n = s[e + 28 >> 2] / 4 | 0) >>> 0 > w >>> 0) || (l = (0 | (h = s[t + 28 >> 2])) / 4 | 0) >>> 0 > v >>> 0) break A;
							s[g + 16 >> 2] = d + (l << 2), v = v - l | 0, w = w - n | 0, T = (n << 2) + T | 0;
						}
						if (l >>> 0 > E >>> 0) for (C = l - E | 0, E = D << 2;;) {
							if (!v) break r;
							if ((n = (0 | n) / 4 | 0) >>> 0 > w >>> 0 || n >>> 0 < D >>> 0 | (l = (0 | h) / 4 | 0) >>> 0 > v >>> 0 | (0 | n) == (0 | D) | l >>> 0 < M >>> 0 | (0 | l) == (0 | M) || (l = (B = s[g + 16 >> 2]) + (M << 2) | 0, n = bA(f, d = ((-0xff0100 & (ie(n = s[T + E >> 2], 16) ^ n)) >>> 8 ^ ie(n, 8)) << C, (-0xff0100 & (ie(n = s[l >> 2], 16) ^ n)) >>> 8 ^ ie(n, 8), o), pe = l, me = (-0xff0100 & (ie(n, 16) ^ n)) >>> 8 ^ ie(n, 8), s[pe >> 2] = me, (l = (0 | (n = s[e + 28 >> 2])) / 4 | 0) >>> 0 > w >>> 0) || (d = (0 | (h = s[t + 28 >> 2])) / 4 | 0) >>> 0 > v >>> 0) break A;
							s[g + 16 >> 2] = B + (d << 2), v = v - d | 0, w = w - l | 0, T = (l << 2) + T | 0;
						}
						for (C = E - l | 0, E = D << 2;;) {
							if (!v) break r;
							if ((n = (0 | n) / 4 | 0) >>> 0 > w >>> 0 || n >>> 0 < D >>> 0 | (l = (0 | h) / 4 | 0) >>> 0 > v >>> 0 | (0 | n) == (0 | D) | l >>> 0 < M >>> 0 | (0 | l) == (0 | M) || (l = (B = s[g + 16 >> 2]) + (M << 2) | 0, n = bA(f, d = ((-0xff0100 & (ie(n = s[T + E >> 2], 16) ^ n)) >>> 8 ^ ie(n, 8)) >>> C | 0, (-0xff0100 & (ie(n = s[l >> 2], 16) ^ n)) >>> 8 ^ ie(n, 8), o), pe = l, me = (-0xff0100 & (ie(n, 16) ^ n)) >>> 8 ^ ie(n, 8), s[pe >> 2] = me, (l = (0 | (n = s[e + 28 >> 2])) / 4 | 0) >>> 0 > w >>> 0) || (d = (0 | (h = s[t + 28 >> 2])) / 4 | 0) >>> 0 > v >>> 0) break A;
							s[g + 16 >> 2] = B + (d << 2), v = v - d | 0, w = w - l | 0, T = (l << 2) + T | 0;
						}
					}
					if (ne = 31 & C, o = I - M | 0, te = te - (F >>> 5 | 0) | 0, l >>> 0 <= E >>> 0) {
						if ((0 | l) == (0 | E)) {
							if ((0 | (C = ((0 | C) / 32 | 0) - (d + 31 >>> 5 | 0) | 0)) < 0) break A;
							Q = D << 2;
							f: for (;;) {
								if (!v) break r;
								if (w >>> 0 < D >>> 0 | B >>> 0 > w - D >>> 0 || (s[g + 12 >> 2] = B, s[g + 8 >> 2] = T + Q, v >>> 0 < M >>> 0 | o >>> 0 > v - M >>> 0) || (s[g + 4 >> 2] = o, U = s[g + 16 >> 2], s[g >> 2] = U + (M << 2), d = o, E && (n = EA(g + 8 | 0), l = Cr(g), n = bA(f, d = (-0xff0100 & (ie(n, 16) ^ n)) >>> 8 ^ ie(n, 8), (-0xff0100 & (ie(n = s[l >> 2], 16) ^ n)) >>> 8 ^ ie(n, 8), ce), pe = l, me = (-0xff0100 & (ie(n, 16) ^ n)) >>> 8 ^ ie(n, 8), s[pe >> 2] = me, d = s[g + 4 >> 2]), d >>> 0 < C >>> 0) || (n = s[g + 8 >> 2], u[g + 12 >> 2] < C >>> 0)) break A;
								for (F = (h = s[g >> 2]) + (oe = C << 2) | 0, te = s[g + 12 >> 2], l = n;;) {
									if ((0 | h) == (0 | F)) {
										if (ne) {
											if ((0 | C) == (0 | te) | C >>> 0 > te >>> 0 | (0 | d) == (0 | C)) break A;
											n = bA(f, l = (-0xff0100 & (ie(n = s[l + oe >> 2], 16) ^ n)) >>> 8 ^ ie(n, 8), (-0xff0100 & (ie(n = s[F >> 2], 16) ^ n)) >>> 8 ^ ie(n, 8), le), pe = F, me = (-0xff0100 & (ie(n, 16) ^ n)) >>> 8 ^ ie(n, 8), s[pe >> 2] = me;
										}
										if ((n = s[e + 28 >> 2] / 4 | 0) >>> 0 > w >>> 0 || (l = s[t + 28 >> 2] / 4 | 0) >>> 0 > v >>> 0) break A;
										s[g + 16 >> 2] = U + (l << 2), v = v - l | 0, w = w - n | 0, T = (n << 2) + T | 0;
										continue f;
									}
									I = LA(f, G = (-0xff0100 & (ie(I = s[n >> 2], 16) ^ I)) >>> 8 ^ ie(I, 8), (-0xff0100 & (ie(I = s[h >> 2], 16) ^ I)) >>> 8 ^ ie(I, 8)), pe = h, me = (-0xff0100 & (ie(I, 16) ^ I)) >>> 8 ^ ie(I, 8), s[pe >> 2] = me, n = n + 4 | 0, h = h + 4 | 0;
								}
							}
						}
						if ((0 | (C = ((0 | C) / 32 | 0) - (d + 31 >>> 5 | 0) | 0)) < 0) break A;
						I = 32 - (E = E - l | 0) | 0, oe = D << 2;
						f: for (;;) {
							if (!v) break r;
							if (w >>> 0 < D >>> 0 | B >>> 0 > w - D >>> 0 || (s[g + 12 >> 2] = B, n = T + oe | 0, s[g + 8 >> 2] = n, v >>> 0 < M >>> 0 | o >>> 0 > v - M >>> 0)) break A;
							if (s[g + 4 >> 2] = o, G = s[g + 16 >> 2], s[g >> 2] = G + (M << 2), ne) {
								if (B >>> 0 < te >>> 0) break A;
								s[g + 12 >> 2] = te, s[g + 8 >> 2] = n;
							}
							if (n = EA(g + 8 | 0), l = Cr(g), n = bA(f, (d = (-0xff0100 & (ie(n, 16) ^ n)) >>> 8 ^ ie(n, 8)) >>> E | 0, (-0xff0100 & (ie(n = s[l >> 2], 16) ^ n)) >>> 8 ^ ie(n, 8), ce), pe = l, me = (-0xff0100 & (ie(n, 16) ^ n)) >>> 8 ^ ie(n, 8), s[pe >> 2] = me, (ue = s[g + 4 >> 2]) >>> 0 < C >>> 0 || (n = s[g + 8 >> 2], u[g + 12 >> 2] < C >>> 0)) break A;
							for (F = (h = s[g >> 2]) + (se = C << 2) | 0, Q = s[g + 12 >> 2], l = n;;) {
								if ((0 | h) == (0 | F)) {
									if (ne) {
										if (C >>> 0 > Q >>> 0 || (h = d << I, (0 | C) != (0 | Q) && (h = ((-0xff0100 & (ie(n = s[l + se >> 2], 16) ^ n)) >>> 8 ^ ie(n, 8)) >>> E | h), (0 | C) == (0 | ue))) break A;
										n = bA(f, h, (-0xff0100 & (ie(n = s[F >> 2], 16) ^ n)) >>> 8 ^ ie(n, 8), le), pe = F, me = (-0xff0100 & (ie(n, 16) ^ n)) >>> 8 ^ ie(n, 8), s[pe >> 2] = me;
									}
									if ((n = s[e + 28 >> 2] / 4 | 0) >>> 0 > w >>> 0 || (l = s[t + 28 >> 2] / 4 | 0) >>> 0 > v >>> 0) break A;
									s[g + 16 >> 2] = G + (l << 2), v = v - l | 0, w = w - n | 0, T = (n << 2) + T | 0;
									continue f;
								}
								U = LA(f, (de = d << I) | (d = (-0xff0100 & (ie(d = s[n >> 2], 16) ^ d)) >>> 8 ^ ie(d, 8)) >>> E, (-0xff0100 & (ie(U = s[h >> 2], 16) ^ U)) >>> 8 ^ ie(U, 8)), pe = h, me = (-0xff0100 & (ie(U, 16) ^ U)) >>> 8 ^ ie(U, 8), s[pe >> 2] = me, n = n + 4 | 0, h = h + 4 | 0;
							}
						}
					}
					if ((0 | (F = ((0 | C) / 32 | 0) - (d + 31 >>> 5 | 0) | 0)) < 0) break A;
					Q = 32 - (I = l - E | 0) | 0, ue = D << 2;
					f: for (;;) {
						if (!v) break r;
						if (w >>> 0 < D >>> 0 | B >>> 0 > w - D >>> 0 || (s[g + 12 >> 2] = B, n = T + ue | 0, s[g + 8 >> 2] = n, v >>> 0 < M >>> 0 | o >>> 0 > v - M >>> 0)) break A;
						if (s[g + 4 >> 2] = o, se = s[g + 16 >> 2], s[g >> 2] = se + (M << 2), ne) {
							if (B >>> 0 < te >>> 0) break A;
							s[g + 12 >> 2] = te, s[g + 8 >> 2] = n;
						}
						if (d = (-0xff0100 & (ie(n = EA(l = g + 8 | 0), 16) ^ n)) >>> 8 ^ ie(n, 8), E ? (n = EA(l), l = Cr(g), n = bA(f, (h = d << I) | (d = (-0xff0100 & (ie(n, 16) ^ n)) >>> 8 ^ ie(n, 8)) >>> Q, (-0xff0100 & (ie(n = s[l >> 2], 16) ^ n)) >>> 8 ^ ie(n, 8), ce), pe = l, me = (-0xff0100 & (ie(n, 16) ^ n)) >>> 8 ^ ie(n, 8), s[pe >> 2] = me, l = s[g + 4 >> 2]) : l = o, l >>> 0 < F >>> 0 || (n = s[g + 8 >> 2], u[g + 12 >> 2] < F >>> 0)) break A;
						for (U = (h = s[g >> 2]) + (de = F << 2) | 0, oe = s[g + 12 >> 2], C = n;;) {
							if ((0 | h) == (0 | U)) {
								if (ne) {
									if (F >>> 0 > oe >>> 0 || (h = d << I, (0 | F) != (0 | oe) && (h = ((-0xff0100 & (ie(n = s[C + de >> 2], 16) ^ n)) >>> 8 ^ ie(n, 8)) >>> Q | h), (0 | l) == (0 | F))) break A;
									n = bA(f, h, (-0xff0100 & (ie(n = s[U >> 2], 16) ^ n)) >>> 8 ^ ie(n, 8), le), pe = U, me = (-0xff0100 & (ie(n, 16) ^ n)) >>> 8 ^ ie(n, 8), s[pe >> 2] = me;
								}
								if ((n = s[e + 28 >> 2] / 4 | 0) >>> 0 > w >>> 0 || (l = s[t + 28 >> 2] / 4 | 0) >>> 0 > v >>> 0) break A;
								s[g + 16 >> 2] = se + (l << 2), v = v - l | 0, w = w - n | 0, T = (n << 2) + T | 0;
								continue f;
							}
							G = LA(f, d << I | (d = (-0xff0100 & (ie(d = s[n >> 2], 16) ^ d)) >>> 8 ^ ie(d, 8)) >>> Q, (-0xff0100 & (ie(G = s[h >> 2], 16) ^ G)) >>> 8 ^ ie(G, 8)), pe = h, me = (-0xff0100 & (ie(G, 16) ^ G)) >>> 8 ^ ie(G, 8), s[pe >> 2] = me, n = n + 4 | 0, h = h + 4 | 0;
						}
					}
				}
				Y = g + 32 | 0;
				return;
			}
			a();
		}
		function Cf(e, t, n) {
			var r = 0;
			for (t = (r = s[e + 4 >> 2]) + (t << 2) | 0;;) {
				if ((0 | t) == (0 | r)) {
					s[e + 4 >> 2] = t;
					break;
				}
				s[r >> 2] = s[n >> 2], r = r + 4 | 0;
			}
		}
		function Uf(e, t) {
			var n;
			t >>> 0 >= 0x40000000 && (m(), a()), n = _A(t), s[e + 4 >> 2] = n, s[e >> 2] = n, s[e + 8 >> 2] = (t << 2) + n;
		}
		function Df(e, t) {
			var n = 0, r = 0, o = 0, c = 0, l = 0;
			A: {
				r: {
					f: {
						if ((c = (o = (n = s[e + 4 >> 2]) - (r = s[e >> 2]) | 0) >> 3) >>> 0 < t >>> 0) {
							if ((r = s[e + 8 >> 2] - r | 0) >> 3 >>> 0 >= t >>> 0) {
								for (t = (t - c << 3) + n | 0; (0 | t) != (0 | n);) s[n >> 2] = 0, s[n + 4 >> 2] = 0, n = n + 8 | 0;
								s[e + 4 >> 2] = t;
								return;
							}
							if (t >>> 0 >= 536870912) break r;
							if (n = r >> 2, (r = r >>> 0 >= 0x7ffffff8 ? 536870911 : t >>> 0 < n >>> 0 ? n : t) >>> 0 >= 536870912) break A;
							for (c = (n = t - c << 3) + (t = (l = J(r << 3)) + o | 0) | 0, n = t; (0 | n) != (0 | c);) s[n >> 2] = 0, s[n + 4 >> 2] = 0, n = n + 8 | 0;
							if (o = t, t = s[e >> 2], o = o - (n = s[e + 4 >> 2] - t | 0) | 0, n && k(o, t, n), s[e + 4 >> 2] = c, s[e >> 2] = o, s[e + 8 >> 2] = l + (r << 3), !t) break f;
							Z(t);
							return;
						}
						t >>> 0 >= c >>> 0 || (s[e + 4 >> 2] = r + (t << 3));
					}
					return;
				}
				m(), a();
			}
			m(), a();
		}
		function df(e, t) {
			var n, o = 0, l = 0;
			for (r[e + 1 | 0] = c[0 | t], o = s[t + 8 >> 2], s[e + 4 >> 2] = o, t = s[t + 4 >> 2], Df(e + 8 | 0, o), SA(e + 20 | 0, o), SA(e + 32 | 0, o), n = (o << 3) + t | 0, o = 0;;) {
				if ((0 | t) == (0 | n)) {
					e = Vr(e);
					break;
				}
				s[s[e + 8 >> 2] + (o << 3) >> 2] = c[0 | t], s[(l = o << 2) + s[e + 20 >> 2] >> 2] = c[t + 1 | 0], s[s[e + 32 >> 2] + l >> 2] = s[t + 4 >> 2], t = t + 8 | 0, o = o + 1 | 0;
			}
			return e;
		}
		function Ff(e, t, n, r, o, c, l, u, d, f) {
			var h = 0, g = 0;
			AA(s[t + 20 >> 2], r, d, f, o), d = s[e + 12 >> 2], f = s[n >> 2], t = R(s[t + 20 >> 2], r + 2 | 0, l, u), s[n + 4 >> 2] = o, s[n >> 2] = t | f << 1 & 2, o = s[n + 8 >> 2], e = s[e + 20 >> 2], t = 2 + (r - d | 0) | 0, h = n, g = R(s[e + 20 >> 2], t, s[c >> 2], s[c + 4 >> 2]) | o << 1 & 2, s[h + 8 >> 2] = g, r = s[n + 12 >> 2], h = n, g = R(s[e + 20 >> 2], t, s[c + 8 >> 2], s[c + 12 >> 2]) | r << 1 & 6, s[h + 12 >> 2] = g, r = s[n + 16 >> 2], h = n, g = R(s[e + 20 >> 2], t, s[c + 16 >> 2], s[c + 20 >> 2]) | r << 1 & 6, s[h + 16 >> 2] = g;
		}
		function If(e, t, n, o, c, l, u, d) {
			return s[n + 16 >> 2] | s[n + 12 >> 2] << 3 | s[n + 8 >> 2] << 6 | R(s[s[e + 20 >> 2] + 20 >> 2], r[e + 26 | 0] + (o - s[e + 12 >> 2] | 0) | 0, c, l) << 8 | s[n + 4 >> 2] << 9 | s[n >> 2] << 10 | R(t, r[e + 24 | 0] + o | 0, u, d) << 12;
		}
		function Mf(e) {
			return s[(e |= 0) + 40 >> 2] = 0, s[e + 44 >> 2] = 0, V(e + 80 | 0), V(e + 68 | 0), 0 | e;
		}
		function hf(e, t, n, r) {
			var o;
			Y = o = Y - 32 | 0, X(o + 24 | 0, n, ~t + r | 0), s[e >> 2] = s[o + 24 >> 2], s[e + 4 >> 2] = s[o + 28 >> 2], X(o + 16 | 0, n, t = r - t | 0), s[e + 8 >> 2] = s[o + 16 >> 2], s[e + 12 >> 2] = s[o + 20 >> 2], X(o + 8 | 0, n, t + 1 | 0), s[e + 16 >> 2] = s[o + 8 >> 2], s[e + 20 >> 2] = s[o + 12 >> 2], Y = o + 32 | 0;
		}
		function Yf(e) {
			return 0 | (e |= 0);
		}
		function Gf(e, t) {
			var n, r = 0, o = 0;
			Y = n = Y - 32 | 0;
			A: {
				if (r = s[e + 40 >> 2]) {
					if (o = s[e + 48 >> 2], s[n + 24 >> 2] = s[e + 44 >> 2], s[n + 28 >> 2] = o, (t = s[t + 28 >> 2]) >>> 0 > r >>> 0) break A;
					e = s[e + 36 >> 2], s[n + 20 >> 2] = t, s[n + 16 >> 2] = e, e = s[n + 28 >> 2], s[n + 8 >> 2] = s[n + 24 >> 2], s[n + 12 >> 2] = e, e = s[n + 20 >> 2], s[n >> 2] = s[n + 16 >> 2], s[n + 4 >> 2] = e, $(n + 8 | 0, n);
				}
				Y = n + 32 | 0;
				return;
			}
			a();
		}
		function Tf(e) {
			var t = 0;
			A: {
				if ((0 | (t = e)) == (0 | (e = s[e + 16 >> 2]))) t = 16;
				else {
					if (!e) break A;
					t = 20;
				}
				Q[s[t + s[e >> 2] >> 2]](e);
			}
		}
		function Rf(e, t) {
			var n = 0;
			for (n = (n = t) + (t = s[e + 4 >> 2]) | 0;;) {
				if ((0 | t) == (0 | n)) {
					s[e + 4 >> 2] = n;
					break;
				}
				r[0 | t] = 0, t = t + 1 | 0;
			}
		}
		function Xf(e, t) {
			var n, r, o, l = 0, u = 0, d = 0;
			Y = n = Y - 32 | 0, o = s[e + 24 >> 2], s[n + 16 >> 2] = 0;
			A: {
				r: switch (c[e + 3 | 0]) {
					case 0:
						l = xf(e) ? 1 : 2;
						break A;
					case 1:
						l = Pf(e) ? 3 : 4;
						break A;
					case 2:
						l = fr(e) ? 5 : 6;
						break A;
					default: break r;
				}
				l = fr(e) ? 7 : 8;
			}
			Y = r = Y - 48 | 0, s[r + 24 >> 2] = 0;
			A: if (l) {
				if (s[r + 16 >> 2] = 0, s[r + 12 >> 2] = l, s[r + 8 >> 2] = 2244, d = r + 8 | 0, s[r + 24 >> 2] = d, s[n + 16 >> 2] == (0 | n)) {
					u = r + 32 | 0, Q[s[s[r + 8 >> 2] + 12 >> 2]](d, u), l = s[r + 24 >> 2], Q[s[s[l >> 2] + 16 >> 2]](l), s[r + 24 >> 2] = 0, l = s[n + 16 >> 2], Q[s[s[l >> 2] + 12 >> 2]](l, d), l = s[n + 16 >> 2], Q[s[s[l >> 2] + 16 >> 2]](l), s[n + 16 >> 2] = 0, s[r + 24 >> 2] = d, Q[s[s[r + 32 >> 2] + 12 >> 2]](u, n), Q[s[s[r + 32 >> 2] + 16 >> 2]](u), s[n + 16 >> 2] = n;
					break A;
				}
				Q[s[s[r + 8 >> 2] + 12 >> 2]](r + 8 | 0, n), l = s[r + 24 >> 2], Q[s[s[l >> 2] + 16 >> 2]](l), s[r + 24 >> 2] = s[n + 16 >> 2], s[n + 16 >> 2] = n;
			} else (0 | (l = s[n + 16 >> 2])) == (0 | n) ? (u = r + 8 | 0, Q[s[s[l >> 2] + 12 >> 2]](l, u), l = s[n + 16 >> 2], Q[s[s[l >> 2] + 16 >> 2]](l), s[n + 16 >> 2] = s[r + 24 >> 2], s[r + 24 >> 2] = u) : (s[r + 24 >> 2] = l, s[n + 16 >> 2] = 0);
			if (Tf(r + 8 | 0), Y = r + 48 | 0, l = s[s[t >> 2] >> 2], u = s[n + 16 >> 2], s[n + 28 >> 2] = t, u) return u = 0 | Q[s[s[u >> 2] + 24 >> 2]](u, e, n + 28 | 0), s[e + 64 >> 2] = 0, s[e + 52 >> 2] = u, t = s[l + 20 >> 2], s[e + 68 >> 2] = o, s[e + 72 >> 2] = t, s[e + 76 >> 2] = s[e + 24 >> 2], (0 | u) == 4 && (s[e + 24 >> 2] = 0), Tf(n), Y = n + 32 | 0, u;
			m(), a();
		}
		function Hf(e) {
			var t, n = 0, r = 0;
			s[e + 56 >> 2] = 2, r = 1, n = 4;
			A: {
				if ((0 | (t = s[e + 52 >> 2])) != 5) {
					if ((0 | t) >= 3) s[e + 52 >> 2] = 5;
					else {
						if (r = !(n = xr(e)), s[e + 56 >> 2] == 3) break A;
						s[e + 52 >> 2] = 5, n = n ? -1 : 4;
					}
				}
				s[e + 56 >> 2] = n;
			}
			return r;
		}
		function Nf(e, t, n) {
			return n >>> 0 >= 0x40000000 && (m(), a()), t = (e = t - e | 0) >> 1, e >>> 0 >= 0x7ffffffc ? 0x3fffffff : t >>> 0 > n >>> 0 ? t : n;
		}
		function Zf(e, t) {
			var n = 0;
			for (t = (n = s[e + 4 >> 2]) + (t << 2) | 0;;) {
				if ((0 | t) == (0 | n)) {
					s[e + 4 >> 2] = t;
					break;
				}
				s[n >> 2] = 0, n = n + 4 | 0;
			}
		}
		function Jf(e, t) {
			var n, s;
			return o[e >> 1] = 0, b(e + 4 | 0, 0, 92), n = e, s = df(e, f(t, 12) + 2708 | 0), r[0 | n] = s, e;
		}
		function yf(e, t, n) {
			var r, o = 0;
			Y = r = Y - 32 | 0, s[e + 24 >> 2] = 0, s[e + 28 >> 2] = 0, s[e + 16 >> 2] = 0, s[e + 20 >> 2] = 0, s[e + 8 >> 2] = 0, s[e + 12 >> 2] = 0, s[e >> 2] = 0, s[e + 4 >> 2] = 0;
			A: {
				if (!(t - 0x7fffffe1 >>> 0 < 0x80000020 | (0 | n) <= 0 || 0x7fffffe0 / ((o = t + 31 & 0x7fffffe0) >>> 0) >>> 0 < n >>> 0)) {
					if (s[e + 24 >> 2] = n, s[e + 20 >> 2] = t, t = o >>> 3 | 0, s[e + 28 >> 2] = t, t = ee(n, 0, t, 0), ne) break A;
					t = rr(r, t), n = s[t >> 2], s[r + 12 >> 2] = n, o = s[t + 4 >> 2], s[r + 16 >> 2] = o, s[r + 20 >> 2] = s[t + 8 >> 2], s[t + 8 >> 2] = 0, s[t >> 2] = 0, s[t + 4 >> 2] = 0, s[r + 28 >> 2] = o - n, s[r + 24 >> 2] = n, dr(e, n = r + 12 | 0), V(n), V(t);
				}
				return Y = r + 32 | 0, e;
			}
			a();
		}
		function Vf(e) {
			var t = J(4);
			return s[t >> 2] = e, t;
		}
		function mf(e, t) {
			var n;
			Y = n = Y - 16 | 0, s[n + 12 >> 2] = t, wf(t = e + 24 | 0, e = n + 12 | 0), N(e), Y = n + 16 | 0;
		}
		function Kf(e, t, n, r, o) {
			var c = 0, l = 0, u = 0, d = 0;
			A: if (r) {
				if (l = n, u = t, 1 & o) {
					for (c | l ? (o = r >>> 0 < (c = 32 - l | 0) >>> 0 ? r : c, s[u >> 2] = s[u >> 2] | -1 << l & -1 >>> c - o, u = u + 4 | 0, o = r - o | 0) : o = r, o = d = (c = o) >>> 5 | 0, l = u; o;) s[l >> 2] = -1, o = o - 1 | 0, l = l + 4 | 0;
					if (!(c &= 31)) break A;
					s[(o = (d << 2) + u | 0) >> 2] = s[o >> 2] | -1 >>> 32 - c;
				} else lf(u, l, r);
			}
			s[e >> 2] = t, s[e + 4 >> 2] = n, Xr(e, r);
		}
		function jf(e, t) {
			var n, r = 0, o = 0, c = 0, l = 0, u = 0, d = 0;
			Y = n = Y - 16 | 0;
			A: {
				if (!((o = s[e + 4 >> 2]) >>> 0 > t >>> 0)) {
					if (r = o, s[e + 8 >> 2] << 5 >>> 0 < t >>> 0) {
						if ((0 | t) < 0) break A;
						l = J((c = 1 + (t - 1 >>> 5 | 0) | 0) << 2), u = s[e >> 2], (d = (r = s[e + 4 >> 2]) ? 4 + (r - 1 >>> 3 & 536870908) | 0 : 0) && k(l, u, d), s[e >> 2] = l, s[n + 4 >> 2] = u, s[e + 4 >> 2] = r, s[n + 8 >> 2] = r, r = s[e + 8 >> 2], s[e + 8 >> 2] = c, s[n + 12 >> 2] = r, Gr(n + 4 | 0), r = s[e + 4 >> 2];
					}
					(0 | t) != (0 | o) && lf(s[e >> 2] + (r >>> 3 & 536870908) | 0, 31 & r, t - o | 0);
				}
				s[e + 4 >> 2] = t, Y = n + 16 | 0;
				return;
			}
			m(), a();
		}
		function Pf(e) {
			return kf(e, 3);
		}
		function Wf(e, t, n, r) {
			if (t >>> 0 <= r >>> 0) for (t = (t << 2) + e | 0; (0 | e) != (0 | t);) s[n >> 2] = s[e >> 2], n = n + 4 | 0, e = e + 4 | 0;
			else a();
		}
		function xf(e) {
			var t = 0;
			return c[e + 16 | 0] != 3 | c[e + 17 | 0] != 255 | c[e + 18 | 0] != 253 | c[e + 19 | 0] != 255 || c[e + 20 | 0] != 2 | c[e + 21 | 0] != 254 | c[e + 22 | 0] != 254 | c[e + 23 | 0] != 254 || (t = 1 ^ c[e + 2 | 0]), 1 & t;
		}
		function zf(e, t) {
			var n = ee(t, 0, e, 0);
			return ne | n >>> 0 > 0x7fffeffe ? e = 0 : (e = WA(t = f(e, t)), t && e && b(e, 0, t)), e;
		}
		function Lf(e, t, n) {
			var r, o = 0;
			r = J(32), o = s[t + 12 >> 2], s[r + 16 >> 2] = s[t + 8 >> 2], s[r + 20 >> 2] = o, o = s[t + 4 >> 2], s[r + 8 >> 2] = s[t >> 2], s[r + 12 >> 2] = o, t = s[n >> 2], s[n >> 2] = 0, s[r >> 2] = e, s[r + 24 >> 2] = t, t = s[e + 4 >> 2], s[r + 4 >> 2] = t, s[t >> 2] = r, s[e + 4 >> 2] = r, s[e + 8 >> 2] = s[e + 8 >> 2] + 1;
		}
		function Sf(e) {
			var t, n, r, o, c = 0, l = 0;
			for (Y = t = Y - 16 | 0, r = (n = Rr()) + 24 | 0, o = s[e + 28 >> 2], l = s[e + 24 >> 2]; (0 | l) != (0 | o);) c = (c = s[l >> 2]) ? Tr(c) : 0, s[t + 12 >> 2] = c, wf(r, c = t + 12 | 0), l = l + 4 | 0, N(c);
			return l = ir(n, e), ir(l + 12 | 0, e + 12 | 0), Y = t + 16 | 0, l;
		}
		function Of(e, t, n, o, l) {
			var d, f, h = 0, g = 0, v = 0, C = 0, w = 0, T = 0, E = 0, D = 0, M = 0, F = 0, I = 0, B = 0, U = 0, G = 0, te = 0, ne = 0, Q = 0, oe = 0, se = 0, ce = 0, le = 0, ue = 0;
			Y = d = Y - 112 | 0, f = z(e + 8 | 0, e + 12 | 0), s[d + 108 >> 2] = f;
			A: {
				r: if (s[f + 16 >> 2]) {
					if (g = 0, h = !p(F = s[l >> 2], t, d + 104 | 0)) break A;
					U = s[l + 36 >> 2], G = s[l + 32 >> 2], te = s[l + 28 >> 2], ne = s[l + 24 >> 2], Q = s[l + 20 >> 2], oe = s[l + 16 >> 2], se = s[l + 12 >> 2], ce = s[l + 8 >> 2], le = s[l + 4 >> 2], HA(s[f + 12 >> 2], s[f + 16 >> 2], c[e + 4 | 0]), s[d + 100 >> 2] = s[d + 104 >> 2], r[d + 96 | 0] = 1, g = I = zA(d + 96 | 0, s[e + 20 >> 2]), l = 0 - (h = s[d + 100 >> 2]) | 0, s[g >> 2] = c[0 | g] & (0 | h) != -0x80000000, s[g + 4 >> 2] = l, s[d + 92 >> 2] = 0, r[d + 88 | 0] = 1;
					f: {
						e: for (;;) {
							if (u[e + 16 >> 2] > E >>> 0) {
								if (s[d + 84 >> 2] = 0, r[d + 80 | 0] = 1, !p(F, t, d + 76 | 0)) break r;
								for (s[d + 68 >> 2] = s[d + 76 >> 2], l = 1, r[d + 64 | 0] = 1, h = zA(d - -64 | 0, s[e + 20 >> 2]), g = vf(I, s[h >> 2], s[h + 4 >> 2]), h = s[g >> 2], B = s[g + 4 >> 2], ue = 1 & h;;) {
									if (1 & l) p(le, t, d + 4 | 0), g = kA(d + 88 | 0, s[d + 4 >> 2]), l = s[g + 4 >> 2], s[d + 80 >> 2] = s[g >> 2], s[d + 84 >> 2] = l;
									else {
										if (!p(ce, t, d + 4 | 0)) continue e;
										kA(kA(d + 80 | 0, s[d + 4 >> 2]), r[e + 5 | 0]);
									}
									if (u[e + 16 >> 2] <= E >>> 0) continue e;
									if (s[d + 60 >> 2] = 0, s[e + 20 >> 2] != 1 && p(se, t, d + 60 | 0), !ue || (((D = (l = s[d + 60 >> 2]) + B | 0) ^ B) & (l ^ D)) < 0 || (Lr(U, t, d + 56 | 0), (g = s[d + 56 >> 2]) >>> 0 >= u[e + 24 >> 2])) break r;
									i: {
										a: {
											if (c[e + 1 | 0]) {
												if (p(oe, t, d + 52 | 0), l = s[d + 52 >> 2], r[d + 48 | 0] = 0, s[d + 44 >> 2] = 0, l) break a;
											} else s[d + 52 >> 2] = 0, r[d + 48 | 0] = 0, s[d + 44 >> 2] = 0;
											Bf(d + 44 | 0, s[s[e + 124 >> 2] + (g << 2) >> 2]);
											break i;
										}
										if (p(Q, t, d + 40 | 0), p(ne, t, d + 36 | 0), p(te, t, d + 32 | 0), p(G, t, d + 28 | 0), !(v = s[s[e + 124 >> 2] + (g << 2) >> 2]) || (g = (C = s[d + 40 >> 2]) >> 31, (l = s[v + 20 >> 2] + C | 0) >>> 0 < C >>> 0 ? g + 1 | 0 : g) || (h = (w = s[d + 36 >> 2]) >> 31, (g = w + s[v + 24 >> 2] | 0) >>> 0 < w >>> 0 ? h + 1 | 0 : h) || (xA(d + 4 | 0, C, 1, s[d + 32 >> 2]), xA(d + 20 | 0, w, 1, s[d + 28 >> 2]), !(1 & r[d + 24 | 0]) | c[d + 8 | 0] != 1)) break f;
										h = UA(), s[d + 16 >> 2] = h, s[h + 8 >> 2] = g, s[h + 4 >> 2] = l, l = c[e + 2 | 0], s[h + 20 >> 2] = v, r[0 | h] = l, s[h + 12 >> 2] = s[d + 4 >> 2], l = s[d + 20 >> 2], r[h + 1 | 0] = 0, s[h + 16 >> 2] = l, r[h + 24 | 0] = c[e + 176 | 0], r[h + 25 | 0] = c[e + 177 | 0], r[h + 26 | 0] = c[e + 178 | 0], r[h + 27 | 0] = c[e + 179 | 0], sf(d + 44 | 0, CA(h, t, n, o)), uA(d + 16 | 0);
									}
									if (!gr(l = d + 44 | 0)) break f;
									C = s[BA(l) + 20 >> 2], l = BA(l), M = s[e + 140 >> 2], v = s[l + 24 >> 2];
									i: {
										a: {
											if (!(w = c[e + 3 | 0])) {
												if (l = c[d + 80 | 0], (-2 & M) != 2) break a;
												if (!(1 & l) || (l = (h = s[d + 84 >> 2]) >> 31, T = g = C - 1 | 0, h = (g = h + g | 0) >>> 0 < 0x80000000 & (0 | (l = T >>> 0 > g >>> 0 ? l + 1 | 0 : l)) <= 0 | (0 | l) < 0, s[d + 80 >> 2] = 0 | h, s[d + 84 >> 2] = h ? g : 0, !h)) break f;
												break i;
											}
											l = c[d + 80 | 0];
											k: switch (0 | M) {
												default:
													if (!(1 & l)) break f;
													break i;
												case 0:
												case 2: break k;
											}
											if (!(1 & l)) break f;
											if (g = (h = s[d + 84 >> 2]) >> 31, T = l = v - 1 | 0, h = (l = l + h | 0) >>> 0 < 0x80000000 & (0 | (g = T >>> 0 > l >>> 0 ? g + 1 | 0 : g)) <= 0 | (0 | g) < 0, s[d + 80 >> 2] = 0 | h, s[d + 84 >> 2] = h ? l : 0, h) break i;
											break f;
										}
										if (!(1 & l)) break f;
									}
									cf(d + 4 | 0, w, M, h = s[d + 84 >> 2], D, C, v), OA(T = BA(d + 44 | 0), f, g = l = s[d + 4 >> 2], v = l >> 31, l = s[d + 8 >> 2], l >> 31, s[e + 136 >> 2]), (l = s[d + 12 >> 2]) && (g = h >> 31, T = l, h = (l = l + h | 0) >>> 0 < 0x80000000 & (0 | (g = T >>> 0 > l >>> 0 ? g + 1 | 0 : g)) <= 0 | (0 | g) < 0, g = 0, s[d + 80 >> 2] = h | g, s[d + 84 >> 2] = h ? l : 0), E = E + 1 | 0, lA(d + 44 | 0), l = 0;
								}
							}
							break;
						}
						s[d + 108 >> 2] = 0, g = f;
						break A;
					}
					lA(d + 44 | 0);
				}
				g = 0;
			}
			return N(d + 108 | 0), Y = d + 112 | 0, g;
		}
		function pf(e, t) {
			var n, o = 0, c = 0;
			return o = e, c = _(), s[o >> 2] = c, o = e, c = _(), s[o + 4 >> 2] = c, o = e, c = _(), s[o + 8 >> 2] = c, o = e, c = _(), s[o + 12 >> 2] = c, o = e, c = _(), s[o + 16 >> 2] = c, o = e, c = _(), s[o + 20 >> 2] = c, o = e, c = _(), s[o + 24 >> 2] = c, o = e, c = _(), s[o + 28 >> 2] = c, o = e, c = _(), s[o + 32 >> 2] = c, n = J(16), r[n + 12 | 0] = t, s[n + 8 >> 2] = 0, s[n >> 2] = 0, s[n + 4 >> 2] = 0, hA(n, 1 << t), s[e + 36 >> 2] = n, e;
		}
		function qf(e) {
			return e >>> 0 <= 0x7fffeffe && (e = WA(e)) || (Kr(), a()), e;
		}
		function $f(e, t, n, o) {
			var l, d, f = 0, h = 0, g = 0, v = 0, C = 0, w = 0, T = 0, E = 0, D = 0, M = 0, F = 0, I = 0, B = 0, U = 0;
			if (Y = l = Y - 128 | 0, d = z(e + 8 | 0, e + 12 | 0), s[l + 124 >> 2] = d, f = s[d + 16 >> 2]) {
				HA(s[d + 12 >> 2], f, c[e + 4 | 0]), C = Vf(t), s[l + 116 >> 2] = C, f = 0;
				A: if (!(h = O(C, s[e + 152 >> 2], l + 120 | 0))) {
					s[l + 108 >> 2] = s[l + 120 >> 2], r[l + 104 | 0] = 1, h = F = zA(l + 104 | 0, s[e + 20 >> 2]), f = 0 - (g = s[l + 108 >> 2]) | 0, s[h >> 2] = c[0 | h] & (0 | g) != -0x80000000, s[h + 4 >> 2] = f, s[l + 100 >> 2] = 0, r[l + 96 | 0] = 1, U = e + 28 | 0;
					r: {
						f: {
							e: for (;;) {
								if (u[e + 16 >> 2] > I >>> 0) {
									if (O(C, s[e + 152 >> 2], l + 92 | 0)) break r;
									for (s[l + 84 >> 2] = s[l + 92 >> 2], h = 1, r[l + 80 | 0] = 1, g = zA(l + 80 | 0, s[e + 20 >> 2]), B = vf(F, s[g >> 2], s[g + 4 >> 2]), s[l + 76 >> 2] = 0, r[l + 72 | 0] = 1;;) {
										if (1 & h) {
											if (O(C, s[e + 144 >> 2], l + 12 | 0)) break r;
											h = kA(l + 96 | 0, s[l + 12 >> 2]), f = s[h + 4 >> 2], s[l + 72 >> 2] = s[h >> 2], s[l + 76 >> 2] = f;
										} else {
											i: switch (0 | O(C, s[e + 148 >> 2], l + 12 | 0)) {
												case 0: break i;
												case 1: continue e;
												default: break r;
											}
											kA(kA(l + 72 | 0, s[l + 12 >> 2]), r[e + 5 | 0]);
										}
										if (h = 0, (0 | (f = s[e + 20 >> 2])) != 1) {
											if (rA(t, (f = TA(f)) >>> 0 <= 1 ? 1 : f, l + 12 | 0)) break r;
											h = c[l + 12 | 0];
										}
										if (f = s[B + 4 >> 2], !(1 & s[B >> 2]) || ((M = f + h | 0) & ~f) < 0 || O(C, U, l + 68 | 0)) break r;
										i: {
											a: {
												if (c[e + 1 | 0]) {
													if (f = s[t >> 2], (h = s[t + 8 >> 2]) >>> 0 >= u[t + 4 >> 2]) break r;
													if (h = c[f + h | 0], f = s[t + 12 >> 2], ur(t), r[l + 64 | 0] = 0, s[l + 60 >> 2] = 0, h >>> 7 - f & 1) break a;
												} else r[l + 64 | 0] = 0, s[l + 60 >> 2] = 0;
												Bf(l + 60 | 0, s[s[e + 124 >> 2] + (s[l + 68 >> 2] << 2) >> 2]);
												break i;
											}
											if (O(C, s[e + 156 >> 2], l + 56 | 0) || O(C, s[e + 160 >> 2], l + 52 | 0) || O(C, s[e + 164 >> 2], l + 48 | 0) || O(C, s[e + 168 >> 2], l + 44 | 0) || O(C, s[e + 172 >> 2], l + 40 | 0) || (W(t), !(w = s[s[e + 124 >> 2] + (s[l + 68 >> 2] << 2) >> 2])) || (h = (T = s[l + 56 >> 2]) >> 31, (f = s[w + 20 >> 2] + T | 0) >>> 0 < T >>> 0 ? h + 1 | 0 : h) || (g = (v = s[l + 52 >> 2]) >> 31, (h = v + s[w + 24 >> 2] | 0) >>> 0 < v >>> 0 ? g + 1 | 0 : g) || (g = s[t + 8 >> 2], xA(l + 12 | 0, T, 2, s[l + 48 >> 2]), xA(l + 32 | 0, v, 2, s[l + 44 >> 2]), !(1 & r[l + 36 | 0]) | c[l + 16 | 0] != 1) || (v = UA(), s[l + 28 >> 2] = v, s[v + 8 >> 2] = h, s[v + 4 >> 2] = f, f = c[e + 2 | 0], s[v + 20 >> 2] = w, r[0 | v] = f, s[v + 12 >> 2] = s[l + 12 >> 2], f = s[l + 32 >> 2], h = 0, r[v + 1 | 0] = 0, s[v + 16 >> 2] = f, r[v + 24 | 0] = c[e + 176 | 0], r[v + 25 | 0] = c[e + 177 | 0], r[v + 26 | 0] = c[e + 178 | 0], r[v + 27 | 0] = c[e + 179 | 0], f = nA(t), s[l + 24 >> 2] = f, gr(sf(l + 60 | 0, CA(v, f, n, o))) && (W(t), (h = s[t + 8 >> 2]) >>> 0 <= 0xfffffffd && (h = h + 2 | 0, h = (f = s[t + 4 >> 2]) >>> 0 > h >>> 0 ? h : f, s[t + 8 >> 2] = h), h = s[l + 40 >> 2] == (h - g | 0)), x(l + 24 | 0), uA(l + 28 | 0), !h)) break f;
										}
										if (gr(f = l + 60 | 0)) {
											w = s[BA(f) + 20 >> 2], f = BA(f), E = s[e + 140 >> 2], T = s[f + 24 >> 2];
											i: {
												a: {
													if (!(v = c[e + 3 | 0])) {
														if (f = c[l + 72 | 0], (-2 & E) != 2) break a;
														if (!(1 & f) || (h = (g = s[l + 76 >> 2]) >> 31, D = f = w - 1 | 0, g = (f = f + g | 0) >>> 0 < 0x80000000 & (0 | (h = D >>> 0 > f >>> 0 ? h + 1 | 0 : h)) <= 0 | (0 | h) < 0, s[l + 72 >> 2] = 0 | g, s[l + 76 >> 2] = g ? f : 0, !g)) break f;
														break i;
													}
													f = c[l + 72 | 0];
													k: switch (0 | E) {
														default:
															if (!(1 & f)) break f;
															break i;
														case 0:
														case 2: break k;
													}
													if (!(1 & f)) break f;
													if (h = (g = s[l + 76 >> 2]) >> 31, D = f = T - 1 | 0, g = (f = f + g | 0) >>> 0 < 0x80000000 & (0 | (h = D >>> 0 > f >>> 0 ? h + 1 | 0 : h)) <= 0 | (0 | h) < 0, s[l + 72 >> 2] = 0 | g, s[l + 76 >> 2] = g ? f : 0, g) break i;
													break f;
												}
												if (!(1 & f)) break f;
											}
											cf(l + 12 | 0, v, E, f = s[l + 76 >> 2], M, w, T), OA(E = BA(l + 60 | 0), d, D = h = s[l + 12 >> 2], M = h >> 31, h = s[l + 16 >> 2], h >> 31, s[e + 136 >> 2]), (g = s[l + 20 >> 2]) && (h = f, f >>= 31, g = (h = h + g | 0) >>> 0 < 0x80000000 & (0 | (f = h >>> 0 < g >>> 0 ? f + 1 | 0 : f)) <= 0 | (0 | f) < 0, f = 0, s[l + 72 >> 2] = f | g, s[l + 76 >> 2] = g ? h : 0), I = I + 1 | 0;
										}
										lA(l + 60 | 0), h = 0;
									}
								}
								break;
							}
							s[l + 124 >> 2] = 0, f = d;
							break A;
						}
						lA(l + 60 | 0);
					}
					f = 0;
				}
				h = f, uA(l + 116 | 0);
			}
			return N(l + 124 | 0), Y = l + 128 | 0, h;
		}
		function _f(e, t) {
			var n = s[e >> 2];
			s[e >> 2] = t, Z(n);
		}
		function Ae(e, t) {
			var n = 0;
			n = s[t + 4 >> 2], s[e >> 2] = s[t >> 2], s[e + 4 >> 2] = n, (n = s[e + 8 >> 2]) && (s[e + 12 >> 2] = n, Z(n), s[e + 16 >> 2] = 0, s[e + 8 >> 2] = 0, s[e + 12 >> 2] = 0), s[e + 8 >> 2] = s[t + 8 >> 2], s[e + 12 >> 2] = s[t + 12 >> 2], s[e + 16 >> 2] = s[t + 16 >> 2], s[t + 16 >> 2] = 0, s[t + 8 >> 2] = 0, s[t + 12 >> 2] = 0, gA(e + 20 | 0, t + 20 | 0), gA(e + 32 | 0, t + 32 | 0), s[e + 44 >> 2] = s[t + 44 >> 2], QA(e + 48 | 0, t + 48 | 0), QA(e + 60 | 0, t + 60 | 0), QA(e + 72 | 0, t + 72 | 0), QA(e + 84 | 0, t + 84 | 0);
		}
		function re(e, t) {
			var n;
			(0 | t) < 0 && (m(), a()), n = J(t), s[e + 4 >> 2] = n, s[e >> 2] = n, s[e + 8 >> 2] = t + n;
		}
		function fe(e) {
			var t = 0, n = 0, r = 0, o = 0, c = 0, l = 0, u = 0;
			r = (e = (n = e + 7 & -8) + 7 | 0) >>> 0 < 7 ? 1 : r;
			A: {
				r: {
					if (!((e = (o = -8 & e) + (t = s[1322]) | 0) >>> 0 < o >>> 0 ? r + 1 | 0 : r) && (e >>> 0 <= be() << 16 >>> 0 || 0 | M(0 | e))) break r;
					s[1328] = 48, t = -1;
					break A;
				}
				s[1322] = e;
			}
			if ((0 | (r = t)) != -1) {
				s[(e = r + n | 0) - 4 >> 2] = 16, s[(c = e - 16 | 0) >> 2] = 16;
				A: {
					if ((0 | (o = (t = s[1588]) ? s[t + 8 >> 2] : 0)) != (0 | r)) s[r >> 2] = 16, s[r + 8 >> 2] = e, s[r + 4 >> 2] = t, s[r + 12 >> 2] = 16, s[1588] = r, e = r + 16 | 0;
					else {
						if (o = -2 & s[r - 4 >> 2], u = s[(l = r - o | 0) - 4 >> 2], s[t + 8 >> 2] = e, 1 & s[((e = l - (t = -2 & u) | 0) + s[e >> 2] | 0) - 4 >> 2]) {
							c = s[e + 4 >> 2], l = s[e + 8 >> 2], s[c + 8 >> 2] = l, s[l + 4 >> 2] = c, t = (t + (n + o | 0) | 0) - 16 | 0, s[e >> 2] = t;
							break A;
						}
						e = r - 16 | 0;
					}
					t = c - e | 0, s[e >> 2] = t;
				}
				s[((-4 & t) + e | 0) - 4 >> 2] = 1 | t, (n = s[e >> 2] - 8 | 0) >>> 0 <= 127 ? t = (n >>> 3 | 0) - 1 | 0 : (t = 110 + ((n >>> 29 - (o = g(n)) ^ 4) - (o << 2) | 0) | 0, n >>> 0 <= 4095 || (t = (t = 71 + ((n >>> 30 - o ^ 2) - (o << 1) | 0) | 0) >>> 0 >= 63 ? 63 : t)), n = t << 4, s[e + 4 >> 2] = n + 5328, n = n + 5336 | 0, s[e + 8 >> 2] = s[n >> 2], s[n >> 2] = e, s[s[e + 8 >> 2] + 4 >> 2] = e, n = s[1591], e = 31 & t, (63 & t) >>> 0 >= 32 ? (t = 1 << e, o = 0) : t = (o = 1 << e) - 1 & 1 >>> 32 - e, s[1590] = o | s[1590], s[1591] = t | n;
			}
			return (0 | r) != -1;
		}
		function ee(e, t, n, r) {
			var o, s, c, l, u = 0, d = 0;
			return l = f(u = n >>> 16 | 0, d = e >>> 16 | 0), u = (65535 & (d = ((c = f(o = 65535 & n, s = 65535 & e)) >>> 16 | 0) + f(d, o) | 0)) + f(u, s) | 0, ne = (f(t, n) + l | 0) + f(e, r) + (d >>> 16) + (u >>> 16) | 0, 65535 & c | u << 16;
		}
		function ie(e, t) {
			var n = 0;
			return (-1 << (n = 31 & t) & e) >>> n | 0 | ((n = e) & -1 >>> (e = 0 - t & 31)) << e;
		}
		function ae(e) {
			return e ? 31 - g(e - 1 ^ e) | 0 : 32;
		}
		i(t = c, 1024, `TjdmeGNvZGVjMTVTY2FubGluZURlY29kZXJFAAAAAAAAAAAGBwIACAMACwQADAUADgYADwcABgcKAAgLABKAABMIABQJABtAAAkDDQAHAQAIDAAXwAAYgAYqEAArEQA0DgA1DwAMAxYABBcACBQADBMAExoAFxUAGBwAJBsAJxIAKBgAKxkANwABKgIdAAMeAAQtAAUuAAovAAswABIhABMiABQjABUkABYlABcmABofABsgACQ1ACU2ACgnACkoACopACsqACwrAC0sADI9ADM+ADQ/ADUAADZAATeAAUo7AEs8AFIxAFMyAFQzAFU0AFg3AFk4AFo5AFs6AGTAAWUAAmeAAmhAAhCYwAWZAAaaQAabwAbMwALNAAPSQAPTgAPUwAPVAATWQATXgATYwATZAAXaQAXbgAUAAwgABwxABw2ABwoSwAcTAAgUQAgVgAgWwAgXAAkcQAkdgAkewAkfAAr/`), i(t, 1393, `AgIDAAMCAAICAQADBAACAgYAAwUAAQMHAAIECQAFCAADBAoABQsABwwAAgQNAAcOAAEYDwAFCBIAD0AAFxAAGBEANwAACggABwxABw2ABxcYABgZACgXADcWAGcTAGgUAGwVADYSwAcTAAgUQAgVgAgWwAgXAAkcQAkdgAkewAkfAAokNAAnNwAoOAArOwAsPAAzQAE0gAE1wAE3NQA4NgBSMgBTMwBULABVLQBWLgBXLwBYOQBZOgBaPQBbAAFkMABlMQBmPgBnPwBoHgBpHwBqIABrIQBsKABtKQDIgADJwADKGgDLGwDMHADNHQDSIgDTIwDUJADVJQDWJgDXJwDaKgDbKwAUSoACS8ACTAADTUADUgAFU0AFVIAFVcAFWgAGW0AGZIAGZcAGbAACbUACcoADc8ADdAAEdUAEdoAEd8AE/wAAAAAAANQGAAAJAAAACgAAAAsAAAAMAAAADQAAAIgUAADgBgAACAcAAE43Znhjb2RlYzEyX0dMT0JBTF9fTl8xMTBGYXhEZWNvZGVyRQAAAABgFAAAAAQAAAFWAQEBAAE0AgYAAAEYAwkAAMEKBAwAACEFBR0AACECJiEAAAFWBwYBAAFUCA4AAAFICQ4AAAE4Cg4AAAEwCxEAAAEkDBIAAAEcDRQAAAEWHRUAAAFWDw4BAAFUEA4AAAFREQ8AAAFIEhAAAAE4ExEAAAE0FBIAAAEwFRMAAAEoFhMAAAEkFxQAAAEiGBUAAAEcGRYAAAEYGhcAAAEWGxgAAAEUHBkAAAESHRoAAAERHhsAAMEKHxwAAMEJIB0AAKEIIR4AACEFIh8AAEEEIyAAAKECJCEAACECJSIAAEEBJiMAABEBJyQAAIUAKCUAAEkAKSYAACUAKicAABUAKygAAAkALCkAAAUALSoAAAEALSsAAAFWLi4AAAAAAgAAAAAAAAAEAAAABAAAAAYAAAAUAAAACAAAAFQAAAAMAAAAVAEAACAAAABUEQAAJZsAAPd7AAAAAAAA8AcAABAAAAAGAAAAAPgAAAAIAACVBwAA+w4AAAEAAAD4AQAACAAAAAQAAAAAHgAAAAIAAOUAAAC9AQAAAwAAAHwAAAAEAAAAAQAAAIADAACAAAAAAAAAAOgIAAAOAAAADwAAABAAAAARAAAAEgAAABMAAAAUAAAAFQAAABYAAACIFAAA9AgAAGQJAABOU3QzX18yMTBfX2Z1bmN0aW9uNl9fZnVuY0lNMTRDSkJpZzJfR1JEUHJvY0YxNEZYQ09ERUNfU1RBVFVTUE5TMl8yN1Byb2dyZXNzaXZlQXJpdGhEZWNvZGVTdGF0ZUVFRlMzX1JTMl9TNV9FRUUAYBQAAGwJAABOU3QzX18yMTBfX2Z1bmN0aW9uNl9fYmFzZUlGMTRGWENPREVDX1NUQVRVU1IxNENKQmlnMl9HUkRQcm9jUE5TM18yN1Byb2dyZXNzaXZlQXJpdGhEZWNvZGVTdGF0ZUVFRUUALBQAAOQJAAAAAAAALAoAAHgKAABNMTRDSkJpZzJfR1JEUHJvY0YxNEZYQ09ERUNfU1RBVFVTUE5TXzI3UHJvZ3Jlc3NpdmVBcml0aERlY29kZVN0YXRlRUUAAADcEwAANAoAAEYxNEZYQ09ERUNfU1RBVFVTUE4xNENKQmlnMl9HUkRQcm9jMjdQcm9ncmVzc2l2ZUFyaXRoRGVjb2RlU3RhdGVFRQAAYBQAAIAKAAAxNENKQmlnMl9HUkRQcm9j`), i(t, 2724, `YAsAAAUAAAABAAAAkAsAAAgAAAABAAAA0AsAAAkAAAAAAAAAIAwAAAcAAAAAAAAAYAwAAAgAAAAAAAAAoAwAAA4AAAAAAAAAEA0AAA8AAAABAAAAkA0AABUAAAABAAAAQA4AABYAAAABAAAA8A4AABUAAAAAAAAAoA8AAA4AAAAAAAAAEBAAAA4AAAAAAAAAgBAAAA4AAAAAAAAA8BAAAAcAAAAAAAAAMBEAAA0=`), i(t, 2912, `AQQAAAAAAAACCAAAEAAAAAMQAAAQAQAAACAAAP////8DIAAAEAEB`), i(t, 2960, `AQAAAAAAAAACAAAAAQAAAAMAAAACAAAABAMAAAMAAAAFBgAACwAAAAAgAAD/////BiAAAEsAAAAGAAAAAAAAAAgIAAAA////AQAAAAAAAAACAAAAAQAAAAMAAAACAAAABAMAAAMAAAAFBgAACwAAAAggAAD//v//ByAAAEsAAAAG`), i(t, 3104, `AQAAAAEAAAACAAAAAgAAAAMAAAADAAAABAMAAAQAAAAFBgAADAAAAAAgAAD/////BSAAAEw=`), i(t, 3168, `BwgAAAH///8BAAAAAQAAAAIAAAACAAAAAwAAAAMAAAAEAwAABAAAAAUGAAAMAAAAByAAAAD///8GIAAATAAAAAUKAAAA+P//BAkAAAD8//8ECAAAAP7//wQHAAAA////BQYAAID///8FBQAAwP///wQFAADg////AgcAAAAAAAADBwAAgAAAAAMIAAAAAQAABAkAAAACAAAECgAAAAQAAAYgAAD/9///BiAAAAAIAAAECQAAAPz//wMIAAAA/v//BAcAAAD///8FBgAAgP///wUFAADA////BAUAAOD///8EBQAAAAAAAAUFAAAgAAAABQYAAEAAAAAEBwAAgAAAAAMIAAAAAQAAAwkAAAACAAADCgAAAAQAAAUgAAD/+///BSAAAAAI`), i(t, 3472, `CAMAAPH///8JAQAA+f///wgBAAD7////CQAAAP3///8HAAAA/v///wQAAAD/////AgEAAAAAAAAFAAAAAgAAAAYAAAADAAAAAwQAAAQAAAAGAQAAFAAAAAQEAAAWAAAABAUAACYAAAAFBgAARgAAAAUHAACGAAAABgcAAAYBAAAHCAAAhgEAAAYKAACGAgAACSAAAPD///8JIAAAhgYAAAI=`), i(t, 3648, `CAQAAOH///8JAgAA8f///wgCAAD1////CQEAAPn///8HAQAA+////wQBAAD9////AwEAAP////8DAQAAAQAAAAUBAAADAAAABgEAAAUAAAADBQAABwAAAAYCAAAnAAAABAUAACsAAAAEBgAASwAAAAUHAACLAAAABQgAAAsBAAAGCAAACwIAAAcJAAALAwAABgsAAAsFAAAJIAAA4P///wkgAAALDQAAAgAAAAAAAAAHBAAA6////wgAAAD7////BwAAAPz///8FAAAA/f///wICAAD+////BQAAAAIAAAAGAAAAAwAAAAcAAAAEAAAACAAAAAUAAAACBgAABgAAAAUFAABGAAAABgUAAGYAAAAGBgAAhgAAAAYHAADGAAAABggAAEYBAAAGCQAARgIAAAYKAABGBAAABwsAAEYIAAAIIAAA6v///wggAABGEAAAAg==`), i(t, 4e3, `AQAAAAEAAAACAQAAAgAAAAQAAAAEAAAABAEAAAUAAAAFAQAABwAAAAUCAAAJAAAABgIAAA0AAAAHAgAAEQAAAAcDAAAVAAAABwQAAB0AAAAHBQAALQAAAAcGAABNAAAAACAAAAAAAAAHIAAAjQAAAAEAAAABAAAAAgAAAAIAAAADAQAAAwAAAAUAAAAFAAAABQEAAAYAAAAGAQAACAAAAAcAAAAKAAAABwEAAAsAAAAHAgAADQAAAAcDAAARAAAABwQAABkAAAAIBQAAKQAAAAAgAAAAAAAACCAAAEkAAAABAAAAAQAAAAMAAAACAAAABAAAAAMAAAAFAAAABAAAAAQBAAAFAAAAAwMAAAcAAAAGAQAADwAAAAYCAAARAAAABgMAABUAAAAGBAAAHQAAAAYFAAAtAAAABwYAAE0AAAAAIAAAAAAAAAcgAACNAAAAAwAAAP7///8DAAAA/////wEAAAAAAAAAAwAAAAEAAAADAAAAAgAAAAAgAAD9////ACAAAAM=`), i(t, 4400, `BwQAAOj///8GAgAA+P///wUBAAD8////BAAAAP7///8DAAAA/////wEAAAAAAAAAAwAAAAEAAAAEAAAAAgAAAAUBAAADAAAABgIAAAUAAAAHBAAACQAAAAcgAADn////ByAAABkAAAAXAAAAGAAAABkAAAAaAAAAGwAAABwAAAAdAAAAHg==`), i(t, 4548, `HwAAAB8AAAAgAAAAIAAAACAAAAAgAAAAIAAAACAAAAAfAAAAHwAAACAAAAAfAAAAHwAAAB8AAAAf`), i(t, 4640, `IAAAACAAAAAfAAAAHwAAAAAAAAAfAAAAAAAAACA=`), i(t, 4804, `iBQAANASAABAFAAATjEwX19jeHhhYml2MTE2X19zaGltX3R5cGVfaW5mb0UAAAAAiBQAAAATAADEEgAATjEwX19jeHhhYml2MTE3X19jbGFzc190eXBlX2luZm9FAAAAiBQAADATAADEEgAATjEwX19jeHhhYml2MTE3X19wYmFzZV90eXBlX2luZm9FAAAAiBQAAGATAADEEgAATjEwX19jeHhhYml2MTIwX19mdW5jdGlvbl90eXBlX2luZm9FAAAAAIgUAACUEwAAJBMAAE4xMF9fY3h4YWJpdjEyOV9fcG9pbnRlcl90b19tZW1iZXJfdHlwZV9pbmZvRQ==`), i(t, 5068, `/////0RuAAAAAAAAVBMAACEAAAAiAAAAIwAAACQAAAAlAAAAiBQAAPwTAAD0EgAATjEwX19jeHhhYml2MTIwX19zaV9jbGFzc190eXBlX2luZm9FAAAAAAAAAACIEwAAIQAAACYAAAAjAAAAJAAAACcAAABgFAAASBQAAFN0OXR5cGVfaW5mbwAAAAAAAAAA9BIAACEAAAAoAAAAIwAAACQAAAApAAAAKgAAACsAAAAsAAAAAAAAAPATAAAhAAAALQAAACMAAAAkAAAAKQAAAC4AAAAvAAAAMA==`), i(t, 5288, `MBkBAL0=`);
		var Q = [
			null,
			function(e, t) {
				e |= 0;
				var n, r = 0, o = 0, c = 0, l = 0;
				if (n = s[s[(t |= 0) >> 2] >> 2], s[e + 48 >> 2] || (r = s[n + 16 >> 2], s[e + 44 >> 2] = s[n + 12 >> 2], s[e + 48 >> 2] = r), r = s[e + 4 >> 2]) for (o = 0x7fffffff & s[e + 8 >> 2], c = (r = r - 1 | 0) >>> 3 | 0, l = 1 + (7 & r) | 0, r = s[e + 24 >> 2];;) {
					A: {
						if (r >>> 0 >= o >>> 0) t = 4;
						else {
							if (!hr(e, t, 2140, c, l)) return -1;
							if ($A(e, n), !(r = s[t + 16 >> 2]) || !(0 | Q[s[s[r >> 2] + 8 >> 2]](r))) break A;
							s[e + 24 >> 2] = s[e + 24 >> 2] + 1, t = 3;
						}
						return s[e + 52 >> 2] = t, 0 | t;
					}
					r = s[e + 24 >> 2] + 1 | 0, s[e + 24 >> 2] = r;
				}
				a();
			},
			function(e, t) {
				e |= 0;
				var n, o, l, d, f, h, g, v = 0, C = 0, w = 0, T = 0, E = 0, D = 0, M = 0, F = 0, I = 0, B = 0, U = 0, G = 0, te = 0, ne = 0, oe = 0, se = 0, ce = 0, le = 0, ue = 0, de = 0, pe = 0, me = 0, he = 0, ge = 0, _e = 0;
				Y = n = Y - 48 | 0, l = s[(t |= 0) + 4 >> 2], d = s[t + 12 >> 2], f = s[t + 8 >> 2], X(n + 40 | 0, o = s[s[t >> 2] >> 2], (v = s[e + 24 >> 2]) - 1 | 0), X(n + 32 | 0, o, v - 2 | 0), h = f + 79434 | 0, I = s[n + 36 >> 2], B = s[n + 32 >> 2], g = d >>> 0 > 39717, U = 4;
				A: {
					for (;;) {
						r: {
							f: {
								if (u[e + 8 >> 2] > v >>> 0) {
									D = s[n + 44 >> 2], M = s[n + 40 >> 2], X(n + 32 | 0, o, v), w = s[n + 36 >> 2], G = s[n + 32 >> 2], s[n + 40 >> 2] = G, s[n + 44 >> 2] = w;
									e: {
										i: {
											if (c[e + 1 | 0]) {
												if (c[0 | l]) break r;
												if (!g) break i;
												v = s[e + 60 >> 2] ^ H(l, h), s[e + 60 >> 2] = v;
											} else v = s[e + 60 >> 2];
											if (v) {
												s[n + 20 >> 2] = D, s[n + 16 >> 2] = M, s[n + 24 >> 2] = G, s[n + 28 >> 2] = w, s[n + 8 >> 2] = G, s[n + 12 >> 2] = w, w = s[n + 20 >> 2], s[n >> 2] = s[n + 16 >> 2], s[n + 4 >> 2] = w, $(n + 8 | 0, n);
												break e;
											}
											for (v = s[e + 24 >> 2], E = 0, ne = 0, oe = 0, c[e + 2 | 0] == 1 && (X(n + 32 | 0, s[e + 12 >> 2], v), oe = s[n + 32 >> 2], ne = s[n + 36 >> 2]), X(C = n + 32 | 0, o, v + r[e + 17 | 0] | 0), se = s[n + 36 >> 2], ce = s[n + 32 >> 2], X(C, o, v + r[e + 19 | 0] | 0), le = s[n + 36 >> 2], ue = s[n + 32 >> 2], X(C, o, v + r[e + 21 | 0] | 0), de = s[n + 36 >> 2], pe = s[n + 32 >> 2], X(C, o, v + r[e + 23 | 0] | 0), me = s[n + 36 >> 2], he = s[n + 32 >> 2], E = !I | (0 | (C = s[o + 20 >> 2])) < 2 ? E : c[0 | B] >>> 6 & 1, E = !I | (0 | C) <= 0 ? E : c[0 | B] >>> 6 & 2 | E, T = 0, T = !D | (0 | C) < 3 ? T : c[0 | M] >>> 5 & 1, T = !D | (0 | C) < 2 ? T : c[0 | M] >>> 5 & 2 | T, T = !D | (0 | C) <= 0 ? T : c[0 | M] >>> 5 & 4 | T, te = 0, v = 0;;) {
												if (u[e + 4 >> 2] <= v >>> 0) break e;
												a: {
													if (c[e + 2 | 0] != 1 || !R(s[s[e + 12 >> 2] + 20 >> 2], v, oe, ne)) {
														if (F = R(C, r[e + 16 | 0] + v | 0, ce, se), ge = R(C, r[e + 18 | 0] + v | 0, ue, le), _e = R(C, r[e + 20 | 0] + v | 0, pe, de), C = R(C, r[e + 22 | 0] + v | 0, he, me), c[0 | l]) break r;
														if ((C = T << 5 | E << 12 | F << 4 | ge << 10 | _e << 11 | C << 15 | te) >>> 0 >= d >>> 0) break i;
														if (F = H(l, (C << 1) + f | 0), C = s[o + 20 >> 2], F) {
															AA(C, v, G, w, 1), C = s[o + 20 >> 2], F = 1;
															break a;
														}
													}
													F = 0;
												}
												E = R(C, v + 2 | 0, B, I) | E << 1 & 6, T = R(C, v + 3 | 0, M, D) | T << 1 & 30, v = v + 1 | 0, te = te << 1 & 14 | F;
											}
										}
										a();
									}
									if (!(w = s[t + 16 >> 2])) {
										v = s[e + 24 >> 2];
										break f;
									}
									if (w = 0 | Q[s[s[w >> 2] + 8 >> 2]](w), v = s[e + 24 >> 2], !w) break f;
									s[e + 24 >> 2] = v + 1, U = 3;
								}
								s[e + 52 >> 2] = U;
								break A;
							}
							v = v + 1 | 0, s[e + 24 >> 2] = v, B = M, I = D;
							continue;
						}
						break;
					}
					U = -1;
				}
				return Y = n + 48 | 0, 0 | U;
			},
			function(e, t) {
				e |= 0;
				var n, r = 0, o = 0, c = 0;
				if (n = s[s[(t |= 0) >> 2] >> 2], s[e + 48 >> 2] || (r = s[n + 16 >> 2], s[e + 44 >> 2] = s[n + 12 >> 2], s[e + 48 >> 2] = r), r = s[e + 4 >> 2]) for (o = (r = r - 1 | 0) >>> 3 | 0, c = 1 + (7 & r) | 0, r = s[e + 24 >> 2];;) {
					A: {
						if (u[e + 8 >> 2] <= r >>> 0) t = 4;
						else {
							if (!hr(e, t, 2172, o, c)) return -1;
							if ($A(e, n), !(r = s[t + 16 >> 2]) || !(0 | Q[s[s[r >> 2] + 8 >> 2]](r))) break A;
							s[e + 24 >> 2] = s[e + 24 >> 2] + 1, t = 3;
						}
						return s[e + 52 >> 2] = t, 0 | t;
					}
					r = s[e + 24 >> 2] + 1 | 0, s[e + 24 >> 2] = r;
				}
				a();
			},
			function(e, t) {
				e |= 0;
				var n, o, l, d, f, h, g, v = 0, C = 0, w = 0, T = 0, E = 0, D = 0, M = 0, F = 0, I = 0, B = 0, U = 0, G = 0, te = 0, ne = 0, oe = 0, se = 0, ce = 0, le = 0;
				Y = n = Y - 48 | 0, l = s[(t |= 0) + 4 >> 2], d = s[t + 12 >> 2], f = s[t + 8 >> 2], X(n + 40 | 0, o = s[s[t >> 2] >> 2], (v = s[e + 24 >> 2]) - 1 | 0), X(n + 32 | 0, o, v - 2 | 0), h = f + 3882 | 0, F = s[n + 36 >> 2], I = s[n + 32 >> 2], g = d >>> 0 > 1941, B = 4;
				A: {
					for (;;) {
						r: {
							f: {
								if (u[e + 8 >> 2] > v >>> 0) {
									D = s[n + 44 >> 2], M = s[n + 40 >> 2], X(n + 32 | 0, o, v), w = s[n + 36 >> 2], U = s[n + 32 >> 2], s[n + 40 >> 2] = U, s[n + 44 >> 2] = w;
									e: {
										i: {
											if (c[e + 1 | 0]) {
												if (c[0 | l]) break r;
												if (!g) break i;
												v = s[e + 60 >> 2] ^ H(l, h), s[e + 60 >> 2] = v;
											} else v = s[e + 60 >> 2];
											if (v) {
												s[n + 20 >> 2] = D, s[n + 16 >> 2] = M, s[n + 24 >> 2] = U, s[n + 28 >> 2] = w, s[n + 8 >> 2] = U, s[n + 12 >> 2] = w, w = s[n + 20 >> 2], s[n >> 2] = s[n + 16 >> 2], s[n + 4 >> 2] = w, $(n + 8 | 0, n);
												break e;
											}
											for (v = s[e + 24 >> 2], T = 0, ne = 0, oe = 0, c[e + 2 | 0] == 1 && (X(n + 32 | 0, s[e + 12 >> 2], v), oe = s[n + 32 >> 2], ne = s[n + 36 >> 2]), X(n + 32 | 0, o, v + r[e + 17 | 0] | 0), ce = s[n + 36 >> 2], le = s[n + 32 >> 2], T = !F | (0 | (C = s[o + 20 >> 2])) < 3 ? T : c[0 | I] >>> 5 & 1, T = !F | (0 | C) < 2 ? T : c[0 | I] >>> 5 & 2 | T, T = !F | (0 | C) <= 0 ? T : c[0 | I] >>> 5 & 4 | T, E = 0, E = !D | (0 | C) < 3 ? E : c[0 | M] >>> 5 & 1, E = !D | (0 | C) < 2 ? E : c[0 | M] >>> 5 & 2 | E, E = !D | (0 | C) <= 0 ? E : c[0 | M] >>> 5 & 4 | E, te = 0, v = 0;;) {
												if (u[e + 4 >> 2] <= v >>> 0) break e;
												a: {
													if (c[e + 2 | 0] != 1 || !R(s[s[e + 12 >> 2] + 20 >> 2], v, oe, ne)) {
														if (C = R(C, r[e + 16 | 0] + v | 0, le, ce), c[0 | l]) break r;
														if ((C = E << 4 | T << 9 | C << 3 | te) >>> 0 >= d >>> 0) break i;
														if (G = H(l, (C << 1) + f | 0), C = s[o + 20 >> 2], G) {
															AA(C, v, U, w, 1), C = s[o + 20 >> 2], G = 1;
															break a;
														}
													}
													G = 0;
												}
												T = R(C, se = v + 3 | 0, I, F) | T << 1 & 14, E = R(C, se, M, D) | E << 1 & 30, v = v + 1 | 0, te = te << 1 & 6 | G;
											}
										}
										a();
									}
									if (!(w = s[t + 16 >> 2])) {
										v = s[e + 24 >> 2];
										break f;
									}
									if (w = 0 | Q[s[s[w >> 2] + 8 >> 2]](w), v = s[e + 24 >> 2], !w) break f;
									s[e + 24 >> 2] = v + 1, B = 3;
								}
								s[e + 52 >> 2] = B;
								break A;
							}
							v = v + 1 | 0, s[e + 24 >> 2] = v, I = M, F = D;
							continue;
						}
						break;
					}
					B = -1;
				}
				return Y = n + 48 | 0, 0 | B;
			},
			function(e, t) {
				e |= 0;
				var n, r = 0, o = 0, c = 0, l = 0;
				if (n = s[s[(t |= 0) >> 2] >> 2], s[e + 48 >> 2] || (r = s[n + 16 >> 2], s[e + 44 >> 2] = s[n + 12 >> 2], s[e + 48 >> 2] = r), r = s[e + 4 >> 2]) for (c = (r = r - 1 | 0) >>> 3 | 0, l = 1 + (7 & r) | 0, r = s[e + 24 >> 2];;) {
					A: {
						if (u[e + 8 >> 2] <= r >>> 0) t = 4;
						else {
							if (!hr(e, t, 2204, c, l)) return -1;
							if ($A(e, n), !(o = s[t + 16 >> 2]) | ((r = s[e + 24 >> 2]) >>> 0) % 50 || (o = 0 | Q[s[s[o >> 2] + 8 >> 2]](o), r = s[e + 24 >> 2], !o)) break A;
							s[e + 24 >> 2] = r + 1, t = 3;
						}
						return s[e + 52 >> 2] = t, 0 | t;
					}
					r = r + 1 | 0, s[e + 24 >> 2] = r;
				}
				a();
			},
			function(e, t) {
				e |= 0;
				var n, o, l, d, f, h, g, v = 0, C = 0, w = 0, T = 0, E = 0, D = 0, M = 0, F = 0, I = 0, B = 0, U = 0, G = 0, te = 0, ne = 0, oe = 0, se = 0, ce = 0;
				Y = n = Y - 48 | 0, l = s[(t |= 0) + 4 >> 2], d = s[t + 12 >> 2], f = s[t + 8 >> 2], X(n + 40 | 0, o = s[s[t >> 2] >> 2], (v = s[e + 24 >> 2]) - 1 | 0), X(n + 32 | 0, o, v - 2 | 0), h = f + 458 | 0, F = s[n + 36 >> 2], I = s[n + 32 >> 2], g = d >>> 0 > 229;
				A: {
					for (;;) {
						r: {
							f: {
								if (u[e + 8 >> 2] <= v >>> 0) v = 4;
								else {
									D = s[n + 44 >> 2], M = s[n + 40 >> 2], X(n + 32 | 0, o, v), w = s[n + 36 >> 2], B = s[n + 32 >> 2], s[n + 40 >> 2] = B, s[n + 44 >> 2] = w;
									e: {
										i: {
											if (c[e + 1 | 0]) {
												if (c[0 | l]) break r;
												if (!g) break i;
												v = s[e + 60 >> 2] ^ H(l, h), s[e + 60 >> 2] = v;
											} else v = s[e + 60 >> 2];
											if (v) {
												s[n + 20 >> 2] = D, s[n + 16 >> 2] = M, s[n + 24 >> 2] = B, s[n + 28 >> 2] = w, s[n + 8 >> 2] = B, s[n + 12 >> 2] = w, w = s[n + 20 >> 2], s[n >> 2] = s[n + 16 >> 2], s[n + 4 >> 2] = w, $(n + 8 | 0, n);
												break e;
											}
											for (v = s[e + 24 >> 2], T = 0, te = 0, ne = 0, c[e + 2 | 0] == 1 && (X(n + 32 | 0, s[e + 12 >> 2], v), ne = s[n + 32 >> 2], te = s[n + 36 >> 2]), X(n + 32 | 0, o, v + r[e + 17 | 0] | 0), se = s[n + 36 >> 2], ce = s[n + 32 >> 2], T = !F | (0 | (C = s[o + 20 >> 2])) < 2 ? T : c[0 | I] >>> 6 & 1, T = !F | (0 | C) <= 0 ? T : c[0 | I] >>> 6 & 2 | T, E = 0, E = !D | (0 | C) < 2 ? E : c[0 | M] >>> 6 & 1, E = !D | (0 | C) <= 0 ? E : c[0 | M] >>> 6 & 2 | E, G = 0, v = 0;;) {
												if (u[e + 4 >> 2] <= v >>> 0) break e;
												a: {
													if (c[e + 2 | 0] != 1 || !R(s[s[e + 12 >> 2] + 20 >> 2], v, ne, te)) {
														if (C = R(C, r[e + 16 | 0] + v | 0, ce, se), c[0 | l]) break r;
														if ((C = E << 3 | T << 7 | C << 2 | G) >>> 0 >= d >>> 0) break i;
														if (U = H(l, (C << 1) + f | 0), C = s[o + 20 >> 2], U) {
															AA(C, v, B, w, 1), C = s[o + 20 >> 2], U = 1;
															break a;
														}
													}
													U = 0;
												}
												T = R(C, oe = v + 2 | 0, I, F) | T << 1 & 6, E = R(C, oe, M, D) | E << 1 & 14, v = v + 1 | 0, G = G << 1 & 2 | U;
											}
										}
										a();
									}
									if (!(w = s[t + 16 >> 2])) {
										v = s[e + 24 >> 2];
										break f;
									}
									if (w = 0 | Q[s[s[w >> 2] + 8 >> 2]](w), v = s[e + 24 >> 2], !w) break f;
									s[e + 24 >> 2] = v + 1, v = 3;
								}
								s[e + 52 >> 2] = v;
								break A;
							}
							v = v + 1 | 0, s[e + 24 >> 2] = v, I = M, F = D;
							continue;
						}
						break;
					}
					v = -1;
				}
				return Y = n + 48 | 0, 0 | v;
			},
			function(e, t) {
				e |= 0;
				var n, o, l, d, f = 0, h = 0, g = 0, v = 0, C = 0, w = 0, T = 0, E = 0, D = 0, M = 0, F = 0;
				n = s[(t |= 0) + 4 >> 2], o = s[t + 12 >> 2], l = s[t + 8 >> 2], d = s[s[t >> 2] >> 2], s[e + 48 >> 2] || (f = s[d + 16 >> 2], s[e + 44 >> 2] = s[d + 12 >> 2], s[e + 48 >> 2] = f);
				A: {
					r: if (f = s[e + 4 >> 2]) for (M = l + 810 | 0, T = (f = f - 1 | 0) >>> 3 | 0, D = 1 + (7 & f) | 0, h = s[e + 24 >> 2], F = o >>> 0 > 405;;) {
						f: {
							if (u[e + 8 >> 2] <= h >>> 0) t = 4;
							else {
								if (c[e + 1 | 0]) {
									if (c[0 | n]) break A;
									if (!F) break r;
									h = s[e + 60 >> 2] ^ H(n, M), s[e + 60 >> 2] = h;
								} else h = s[e + 60 >> 2];
								e: if (h) Gf(e, d);
								else {
									h = 0, w = 0;
									i: {
										if (!s[e + 24 >> 2]) {
											a: {
												for (;;) {
													if (g = 7, v = 0, (0 | w) == (0 | T)) break a;
													k: {
														for (; (0 | g) >= 0;) {
															if (c[0 | n]) break k;
															if (h >>> 0 >= o >>> 0) break r;
															h = (C = H(n, (f = h << 1) + l | 0)) | 1006 & f, v |= C << g, g = g - 1 | 0;
														}
														if (u[e + 48 >> 2] <= w >>> 0) break r;
														r[s[e + 44 >> 2] + w | 0] = v, w = w + 1 | 0;
														continue;
													}
													break;
												}
												if (w >>> 0 < T >>> 0) break A;
											}
											for (g = 0, v = 0;;) {
												if ((0 | g) == (0 | D)) break i;
												if (c[0 | n]) break A;
												if (h >>> 0 >= o >>> 0) break r;
												h = (C = H(n, (f = h << 1) + l | 0)) | 1006 & f, v |= C << 7 - g, g = g + 1 | 0;
											}
										}
										if (!s[e + 40 >> 2]) break r;
										for (g = (w = c[s[e + 36 >> 2]]) >>> 1 & 112, C = 0;;) {
											a: {
												if ((0 | C) != (0 | T)) {
													if ((f = C + 1 | 0) >>> 0 >= u[e + 40 >> 2]) break r;
													for (w = c[f + s[e + 36 >> 2] | 0] | w << 8, h = 7, v = 0;;) {
														if ((0 | h) < 0) break a;
														if (c[0 | n]) break A;
														if (g >>> 0 >= o >>> 0) break r;
														g = w >>> h + 1 & 16 | 1006 & (E = g << 1), g |= E = H(n, l + E | 0), v |= E << h, h = h - 1 | 0;
													}
												}
												for (C = w << 8, h = 0, v = 0; (0 | h) != (0 | D);) {
													if (c[0 | n]) break A;
													if (g >>> 0 >= o >>> 0) break r;
													g = (E = C >>> 8 - h & 16 | 1006 & (f = g << 1)) | (f = H(n, f + l | 0)), v |= f << 7 - h, h = h + 1 | 0;
												}
												if (u[e + 48 >> 2] <= T >>> 0) break r;
												r[s[e + 44 >> 2] + T | 0] = v;
												break e;
											}
											if (u[e + 48 >> 2] <= C >>> 0) break r;
											r[s[e + 44 >> 2] + C | 0] = v, C = f;
										}
									}
									if (u[e + 48 >> 2] <= T >>> 0) break r;
									r[s[e + 44 >> 2] + T | 0] = v;
								}
								if ($A(e, d), !(f = s[t + 16 >> 2]) || !(0 | Q[s[s[f >> 2] + 8 >> 2]](f))) break f;
								s[e + 24 >> 2] = s[e + 24 >> 2] + 1, t = 3;
							}
							return s[e + 52 >> 2] = t, 0 | t;
						}
						h = s[e + 24 >> 2] + 1 | 0, s[e + 24 >> 2] = h;
					}
					a();
				}
				return -1;
			},
			function(e, t) {
				e |= 0;
				var n, o, l, d, f, h, g, v = 0, C = 0, w = 0, T = 0, E = 0, D = 0, M = 0, F = 0, I = 0, B = 0, U = 0, G = 0, te = 0, ne = 0;
				Y = n = Y - 48 | 0, l = s[(t |= 0) + 4 >> 2], d = s[t + 12 >> 2], f = s[t + 8 >> 2], X(n + 40 | 0, o = s[s[t >> 2] >> 2], (v = s[e + 24 >> 2]) - 1 | 0), h = f + 810 | 0, g = d >>> 0 > 405, E = 4;
				A: {
					for (;;) {
						r: {
							f: {
								if (u[e + 8 >> 2] > v >>> 0) {
									D = s[n + 44 >> 2], M = s[n + 40 >> 2], X(n + 32 | 0, o, v), C = s[n + 36 >> 2], F = s[n + 32 >> 2], s[n + 40 >> 2] = F, s[n + 44 >> 2] = C;
									e: {
										i: {
											if (c[e + 1 | 0]) {
												if (c[0 | l]) break r;
												if (!g) break i;
												v = s[e + 60 >> 2] ^ H(l, h), s[e + 60 >> 2] = v;
											} else v = s[e + 60 >> 2];
											if (v) {
												s[n + 20 >> 2] = D, s[n + 16 >> 2] = M, s[n + 24 >> 2] = F, s[n + 28 >> 2] = C, s[n + 8 >> 2] = F, s[n + 12 >> 2] = C, C = s[n + 20 >> 2], s[n >> 2] = s[n + 16 >> 2], s[n + 4 >> 2] = C, $(n + 8 | 0, n);
												break e;
											}
											for (v = s[e + 24 >> 2], T = 0, U = 0, G = 0, c[e + 2 | 0] == 1 && (X(n + 32 | 0, s[e + 12 >> 2], v), G = s[n + 32 >> 2], U = s[n + 36 >> 2]), X(n + 32 | 0, o, v + r[e + 17 | 0] | 0), te = s[n + 36 >> 2], ne = s[n + 32 >> 2], T = !D | (0 | (w = s[o + 20 >> 2])) < 2 ? T : c[0 | M] >>> 6 & 1, T = !D | (0 | w) <= 0 ? T : c[0 | M] >>> 6 & 2 | T, B = 0, v = 0;;) {
												if (u[e + 4 >> 2] <= v >>> 0) break e;
												a: {
													if (c[e + 2 | 0] != 1 || !R(s[s[e + 12 >> 2] + 20 >> 2], v, G, U)) {
														if (w = R(w, r[e + 16 | 0] + v | 0, ne, te), c[0 | l]) break r;
														if ((w = T << 5 | w << 4 | B) >>> 0 >= d >>> 0) break i;
														if (I = H(l, (w << 1) + f | 0), w = s[o + 20 >> 2], I) {
															AA(w, v, F, C, 1), w = s[o + 20 >> 2], I = 1;
															break a;
														}
													}
													I = 0;
												}
												T = R(w, v + 2 | 0, M, D) | T << 1 & 30, v = v + 1 | 0, B = B << 1 & 14 | I;
											}
										}
										a();
									}
									if (!(C = s[t + 16 >> 2])) {
										v = s[e + 24 >> 2];
										break f;
									}
									if (C = 0 | Q[s[s[C >> 2] + 8 >> 2]](C), v = s[e + 24 >> 2], !C) break f;
									s[e + 24 >> 2] = v + 1, E = 3;
								}
								s[e + 52 >> 2] = E;
								break A;
							}
							v = v + 1 | 0, s[e + 24 >> 2] = v;
							continue;
						}
						break;
					}
					E = -1;
				}
				return Y = n + 48 | 0, 0 | E;
			},
			Mf,
			function(e) {
				Z(Mf(e |= 0));
			},
			function(e) {
				var t = s[(e |= 0) + 64 >> 2];
				return 0 | ((e = s[e + 52 >> 2] + 7 >>> 3 | 0) >>> 0 > t >>> 0 ? t : e);
			},
			function(e) {
				return bf(s[(e |= 0) + 80 >> 2], s[e + 84 >> 2]), s[e + 52 >> 2] = 0, 1;
			},
			function(e, t) {
				e |= 0;
				var n, o, l = 0, d = 0, f = 0, h = 0, g = 0, v = 0, C = 0;
				if (ff(l = s[(t |= 0) + 60 >> 2], d = s[t + 64 >> 2], n = t + 52 | 0), (o = -8 & ((536870911 & d) << 3 | l >>> 29)) >>> 0 <= u[t + 52 >> 2]) return s[e >> 2] = 0, void (s[e + 4 >> 2] = 0);
				bf(s[t + 68 >> 2], s[t + 72 >> 2]), g = t + 68 | 0, (0 | (l = s[t + 48 >> 2])) < 0 ? (f = s[t + 68 >> 2], d = 0, v = l = s[t + 72 >> 2] - f | 0, h = s[t + 80 >> 2], l = s[t + 84 >> 2] - h | 0, Er(s[t + 60 >> 2], s[t + 64 >> 2], n, f | d, v, d | h, l, s[t + 4 >> 2]), rf(t + 80 | 0, g)) : l ? (f = eA(s[t + 60 >> 2], s[t + 64 >> 2], n), h = s[t + 68 >> 2], l = s[t + 72 >> 2] - h | 0, d = s[t + 60 >> 2], C = s[t + 64 >> 2], f ? Af(d, C, n, h, l, s[t + 4 >> 2]) : Er(v = d, C, n, (d = 0) | h, l, d | (f = s[t + 80 >> 2]), l = s[t + 84 >> 2] - f | 0, s[t + 4 >> 2]), rf(t + 80 | 0, g)) : (d = s[t + 68 >> 2], l = s[t + 72 >> 2] - d | 0, Af(s[t + 60 >> 2], s[t + 64 >> 2], n, d, l, s[t + 4 >> 2])), c[t + 57 | 0] == 1 && ff(s[t + 60 >> 2], s[t + 64 >> 2], n);
				A: {
					r: {
						if (c[t + 56 | 0] == 1 && !(o >>> 0 <= (d = s[n >> 2]) >>> 0)) {
							for (f = d + 7 & -8;;) {
								g = d >>> 3 | 0, h = 128 >>> (7 & d) | 0, l = 1;
								f: {
									for (;;) {
										if (!l | d >>> 0 >= f >>> 0) break f;
										if (g >>> 0 >= u[t + 64 >> 2]) break r;
										if (!(h & c[g + s[t + 60 >> 2] | 0])) break;
										l = 0, r[t + 56 | 0] = 0;
									}
									d = d + 1 | 0;
									continue;
								}
								break;
							}
							l && (s[n >> 2] = f);
						}
						if (l = s[t + 68 >> 2], !c[t + 58 | 0]) {
							d = s[t + 72 >> 2] - l | 0;
							break A;
						}
						if (!(3 & l)) for (f = l + (-4 & (d = s[t + 72 >> 2] - l | 0)) | 0, t = l;;) {
							if ((0 | t) == (0 | f)) break A;
							s[t >> 2] = ~s[t >> 2], t = t + 4 | 0;
						}
					}
					a();
				}
				s[e + 4 >> 2] = d, s[e >> 2] = l;
			},
			Yf,
			GA,
			function(e) {
				var t, n;
				return e |= 0, t = J(12), s[t >> 2] = 2244, n = s[e + 8 >> 2], s[t + 4 >> 2] = s[e + 4 >> 2], s[t + 8 >> 2] = n, 0 | t;
			},
			function(e, t) {
				var n;
				e |= 0, s[(t |= 0) >> 2] = 2244, n = s[e + 8 >> 2], s[t + 4 >> 2] = s[e + 4 >> 2], s[t + 8 >> 2] = n;
			},
			Mr,
			function(e) {
				Q[s[s[(e |= 0) >> 2] + 4 >> 2]](e);
			},
			function(e, t, n) {
				t |= 0, n |= 0;
				var r = 0;
				return r = s[(e |= 0) + 4 >> 2], t = ((e = s[e + 8 >> 2]) >> 1) + t | 0, n = s[n >> 2], 1 & e && (r = s[r + s[t >> 2] >> 2]), 0 | Q[0 | r](t, n);
			},
			function(e, t) {
				return e |= 0, 0 | (s[(t |= 0) + 4 >> 2] == 2532 ? e + 4 : 0);
			},
			function(e) {
				return 2512;
			},
			uf,
			function(e, t) {
				N(t |= 0);
			},
			PA,
			PA,
			uf,
			function(e, t) {
				iA(t |= 0);
			},
			PA,
			PA,
			function(e) {
				e |= 0, I(), F(e + 128 | 0), a();
			},
			function(e) {
				yr(), a();
			},
			Yf,
			GA,
			Mr,
			Mr,
			function(e, t, n) {
				return 0;
			},
			GA,
			function(e, t, n) {
				e |= 0, n |= 0;
				var r, o = 0;
				if (s[(t |= 0) + 4 >> 2] == 5072) return (e = s[e + 12 >> 2]) && (t = jA(e, 4948), e = 5060, t) || (e = 5068), s[n >> 2] = e, 1;
				A: {
					r: {
						if (!(24 & (r = s[e + 8 >> 2]))) {
							if (!(o = jA(t, 4900)) || (n = 1, !tA(e, t, !!(24 & s[o + 8 >> 2])))) break r;
							break A;
						}
						if (n = 1, tA(e, t, 1)) break A;
					}
					n = 0, (t = jA(t, 5e3)) && ((o = s[t + 8 >> 2]) & ~r & 7 | ~o & r & 96 | s[s[e + 12 >> 2] + 4 >> 2] != s[s[t + 12 >> 2] + 4 >> 2] || (n = s[s[e + 16 >> 2] + 4 >> 2] == s[s[t + 16 >> 2] + 4 >> 2]));
				}
				return 0 | n;
			},
			GA,
			function(e, t, n) {
				t |= 0, n |= 0;
				var o, c = 0;
				Y = o = Y + -64 | 0;
				A: {
					if (c = 1, s[(e |= 0) + 4 >> 2] != s[t + 4 >> 2] && (c = 0, t = jA(t, 4852))) {
						if (!(c = s[n >> 2])) break A;
						b(o + 8 | 0, 0, 56), r[o + 59 | 0] = 1, s[o + 16 >> 2] = -1, s[o + 12 >> 2] = e, s[o + 4 >> 2] = t, s[o + 52 >> 2] = 1, Q[s[s[t >> 2] + 28 >> 2]](t, o + 4 | 0, c, 1), (0 | (e = s[o + 28 >> 2])) == 1 && (s[n >> 2] = s[o + 20 >> 2]), c = (0 | e) == 1;
					}
					return Y = o - -64 | 0, 0 | c;
				}
				m(), a();
			},
			function(e, t, n, r, o, c) {
				n |= 0, r |= 0, o |= 0, c |= 0, tA(e |= 0, s[(t |= 0) + 8 >> 2], c) && of(t, n, r, o);
			},
			function(e, t, n, o, c) {
				n |= 0, o |= 0, c |= 0;
				A: {
					if (tA(e |= 0, s[(t |= 0) + 8 >> 2], c)) {
						if (s[t + 28 >> 2] == 1 | s[t + 4 >> 2] != (0 | n)) break A;
						s[t + 28 >> 2] = o;
						return;
					}
					if (tA(e, s[t >> 2], c)) {
						if (!(s[t + 16 >> 2] != (0 | n) & s[t + 20 >> 2] != (0 | n))) {
							if ((0 | o) != 1) break A;
							s[t + 32 >> 2] = 1;
							return;
						}
						s[t + 20 >> 2] = n, s[t + 32 >> 2] = o, s[t + 40 >> 2] = s[t + 40 >> 2] + 1, s[t + 36 >> 2] != 1 | s[t + 24 >> 2] != 2 || (r[t + 54 | 0] = 1), s[t + 44 >> 2] = 4;
					}
				}
			},
			function(e, t, n, r) {
				t |= 0, n |= 0, r |= 0, s[(e |= 0) + 4 >> 2] == s[s[t + 8 >> 2] + 4 >> 2] && nf(t, n, r);
			},
			GA,
			function(e, t, n, r, o, c) {
				n |= 0, r |= 0, o |= 0, c |= 0, tA(e |= 0, s[(t |= 0) + 8 >> 2], c) ? of(t, n, r, o) : (e = s[e + 8 >> 2], Q[s[s[e >> 2] + 20 >> 2]](e, t, n, r, o, c));
			},
			function(e, t, n, l, u) {
				n |= 0, l |= 0, u |= 0;
				A: {
					if (tA(e |= 0, s[(t |= 0) + 8 >> 2], u)) {
						if (s[t + 28 >> 2] == 1 | s[t + 4 >> 2] != (0 | n)) break A;
						s[t + 28 >> 2] = l;
						return;
					}
					if (tA(e, s[t >> 2], u)) {
						if (!(s[t + 16 >> 2] != (0 | n) & s[t + 20 >> 2] != (0 | n))) {
							if ((0 | l) != 1) break A;
							s[t + 32 >> 2] = 1;
							return;
						}
						s[t + 32 >> 2] = l;
						r: if (s[t + 44 >> 2] != 4) {
							if (o[t + 52 >> 1] = 0, e = s[e + 8 >> 2], Q[s[s[e >> 2] + 20 >> 2]](e, t, n, n, 1, u), c[t + 53 | 0] == 1) {
								if (s[t + 44 >> 2] = 3, !c[t + 52 | 0]) break r;
								break A;
							}
							s[t + 44 >> 2] = 4;
						}
						if (s[t + 20 >> 2] = n, s[t + 40 >> 2] = s[t + 40 >> 2] + 1, s[t + 36 >> 2] != 1 | s[t + 24 >> 2] != 2) break A;
						r[t + 54 | 0] = 1;
						return;
					}
					e = s[e + 8 >> 2], Q[s[s[e >> 2] + 24 >> 2]](e, t, n, l, u);
				}
			},
			function(e, t, n, r) {
				t |= 0, n |= 0, r |= 0, s[(e |= 0) + 4 >> 2] == s[s[t + 8 >> 2] + 4 >> 2] ? nf(t, n, r) : (e = s[e + 8 >> 2], Q[s[s[e >> 2] + 28 >> 2]](e, t, n, r));
			}
		];
		function be() {
			return n.byteLength >> 16;
		}
		return {
			i: Object.create(Object.prototype, {
				grow: { value: function(e) {
					e |= 0;
					var f = 0 | be(), h = f + e | 0;
					if (f < h && h < 65536 && h <= 32768) {
						var g = new ArrayBuffer(h << 16);
						new Int8Array(g).set(r), r = new Int8Array(g), o = new Int16Array(g), s = new Int32Array(g), c = new Uint8Array(g), l = new Uint16Array(g), u = new Uint32Array(g), new Float32Array(g), d = new Float64Array(g), n = g, t = c;
					}
					return f;
				} },
				buffer: { get: function() {
					return n;
				} }
			}),
			j: function() {
				for (var e = 0, t = 0, n = 0; n = (t = e << 4) + 5328 | 0, s[t + 5332 >> 2] = n, s[t + 5336 >> 2] = n, (0 | (e = e + 1 | 0)) != 64;);
				fe(48);
			},
			k: function(e) {
				return 0 | WA(e |= 0);
			},
			l: Z,
			m: function(e, t, n, o, c, l) {
				e |= 0, t |= 0, n |= 0, o |= 0, c |= 0, l |= 0;
				var d, h, g, v = 0, C = 0, w = 0;
				Y = d = Y - 96 | 0, r[d + 72 | 0] = 0, s[d + 68 >> 2] = 0, C = zf(g = f(h = n + 31 >>> 3 & 536870908, o), 1), s[d + 76 >> 2] = 0, s[d >> 2] = C, tf(v = d + 68 | 0), r[d + 72 | 0] = 1, s[d + 68 >> 2] = C, s[d >> 2] = 0, iA(d), iA(d + 76 | 0);
				A: {
					r: if (Qr(v)) {
						if (C = Qr(v), v = d + 56 | 0, s[d + 60 >> 2] = v, s[d + 56 >> 2] = v, s[d + 64 >> 2] = 0, s[d + 48 >> 2] = 0, s[d + 52 >> 2] = 0, v = e, v |= e = 0, s[d + 32 >> 2] = v, s[d + 36 >> 2] = t, s[d >> 2] = n, w = e | c, s[d + 24 >> 2] = w, s[d + 28 >> 2] = l, s[d + 16 >> 2] = 0, s[d + 20 >> 2] = 0, s[d + 40 >> 2] = e | C, s[d + 44 >> 2] = g, s[d + 8 >> 2] = 0, s[d + 12 >> 2] = 0, s[d + 4 >> 2] = o, s[d + 48 >> 2] = h, e = ee(h, 0, o, 0), ne | e >>> 0 > g >>> 0) break A;
						for (c = C; (0 | e) > 0;) r[0 | c] = 0, e = e - 1 | 0, c = c + 1 | 0;
						if (e = zr(c = J(116), v, e = t, t = d + 56 | 0, 0), l && (t = zr(J(116), w, l, t, 1), s[d + 76 >> 2] = 0, mA(e, t), KA(d + 76 | 0)), l = n + 7 >>> 3 | 0, s[d + 76 >> 2] = 0, mA(v = d + 52 | 0, e), KA(d + 76 | 0), t = s[d + 52 >> 2], (e = s[t >> 2]) && xr(e)) s[t + 56 >> 2] = -1, e = 0;
						else {
							if (s[t + 52 >> 2] = 0, c = J(32), s[(e = c) + 24 >> 2] = 0, s[e + 28 >> 2] = 0, s[e + 16 >> 2] = 0, s[e + 20 >> 2] = 0, s[e + 8 >> 2] = 0, s[e + 12 >> 2] = 0, s[e >> 2] = 0, s[e + 4 >> 2] = 0, !((n | o) < 0 | h >>> 0 > 0xffffffc || (0 | (w = h << 3)) < (0 | n) | !(!h | (0 | o) <= 0 | g) | (0x7fffffe0 / (w >>> 0) | 0) < (0 | o))) {
								if (s[e + 28 >> 2] = h, s[e + 24 >> 2] = o, s[e + 20 >> 2] = n, e = ee(h, 0, o, o >> 31), (0 | (n = ne)) == 1 | n >>> 0 > 1 | e >>> 0 > g >>> 0) break A;
								s[d + 92 >> 2] = e, s[d + 88 >> 2] = C, s[d + 84 >> 2] = 0, s[d + 76 >> 2] = 0, s[d + 80 >> 2] = 0, dr(c, e = d + 76 | 0), V(e);
							}
							s[d + 76 >> 2] = 0, y(t + 32 | 0, c), N(d + 76 | 0), r[t + 50 | 0] = 1, e = Hf(t);
						}
						f: {
							for (;;) {
								e: {
									e &= 1;
									i: if ((0 | (t = s[s[d + 52 >> 2] + 56 >> 2])) == 4 && (mA(d + 52 | 0, 0), t = -1, e)) {
										if (!((t = f(s[d + 48 >> 2], s[d + 4 >> 2])) >>> 0 > u[d + 44 >> 2] || 3 & (e = s[d + 40 >> 2]))) for (n = (-4 & t) + e | 0, t = 4;;) {
											if ((0 | e) == (0 | n)) break i;
											s[e >> 2] = ~s[e >> 2], e = e + 4 | 0;
										}
										a();
									}
									i: switch (t - 3 | 0) {
										case 0: break i;
										case 1: break e;
										default: break f;
									}
									e = Hf(s[d + 52 >> 2]);
									continue;
								}
								break;
							}
							te(0 | Qr(d + 68 | 0), 0 | l, 0 | h, 0 | o);
						}
						if (KA(v), s[d + 64 >> 2]) for (e = s[d + 60 >> 2], t = s[e >> 2], n = s[s[d + 56 >> 2] + 4 >> 2], s[t + 4 >> 2] = n, s[n >> 2] = t, s[d + 64 >> 2] = 0;;) {
							if ((d + 56 | 0) == (0 | e)) break r;
							t = s[e + 4 >> 2], Hr(e), e = t;
						}
					}
					tf(d + 68 | 0), Y = d + 96 | 0;
					return;
				}
				a();
			},
			n: function(e, t, n, o, c, l, u, d, h, g) {
				var v, C;
				if (e |= 0, t |= 0, n |= 0, o |= 0, c |= 0, l |= 0, u |= 0, d |= 0, g |= 0, Y = v = Y - 16 | 0, !((0 | (C = (h |= 0) || n)) <= 0 || (0 | (g ||= o)) <= 0 | (g | C) >>> 0 > 65535)) {
					for (h = J(92), s[h + 44 >> 2] = 0, s[h + 36 >> 2] = -1, s[h + 40 >> 2] = 0, r[h + 32 | 0] = 0, s[h + 20 >> 2] = 1, s[h + 24 >> 2] = 1, s[h + 16 >> 2] = g, s[h + 12 >> 2] = C, s[h + 8 >> 2] = g, s[h + 4 >> 2] = C, s[h + 60 >> 2] = e, s[h + 64 >> 2] = t, r[h + 58 | 0] = !!(0 | d), r[h + 57 | 0] = !!(0 | l), r[h + 56 | 0] = !!(0 | u), s[h + 52 >> 2] = 0, s[h + 48 >> 2] = c, s[h >> 2] = 1728, e = 3 + (C >>> 3 | 0) | 0, e = 16380 & ((C << 29) - 536870912 >>> 0 < 0xe0000000 ? e + 1 : e), s[h + 28 >> 2] = e, rr(h + 68 | 0, e), rr(h + 80 | 0, s[h + 28 >> 2]), G(0 | f(c = n + 7 >>> 3 | 0, o)), n = 0;;) {
						A: if ((0 | n) != (0 | o)) {
							r: if ((0 | (g = s[h + 36 >> 2])) != (0 | (e = n + 1 | 0))) {
								if ((0 | g) >= 0 & (0 | n) >= (0 | g)) t = 1;
								else {
									if (g = 0, !(0 | Q[s[s[h >> 2] + 12 >> 2]](h))) break A;
									t = 0;
								}
								for (;;) if (t) {
									if (!((0 | n) > (0 | g))) {
										Q[s[s[h >> 2] + 16 >> 2]](v + 8 | 0, h), t = s[v + 12 >> 2], g = s[v + 8 >> 2], s[h + 40 >> 2] = g, s[h + 44 >> 2] = t, s[h + 36 >> 2] = s[h + 36 >> 2] + 1;
										break r;
									}
									Q[s[s[h >> 2] + 16 >> 2]](v + 8 | 0, h), g = s[h + 36 >> 2] + 1 | 0, t = 0;
								} else s[h + 36 >> 2] = g, t = 1;
							} else t = s[h + 44 >> 2], g = s[h + 40 >> 2];
							if (t) {
								U(0 | g, 0 | c, 0 | f(n, c)), n = e;
								continue;
							}
						}
						break;
					}
					Q[s[s[h >> 2] + 4 >> 2]](h);
				}
				Y = v + 16 | 0;
			},
			o: function(e, t) {
				t = +t;
				var n, r, o = 0, c = 0, l = 0, u = 0, f = 0, E = 0, M = 0, F = 0, I = 0, B = 0, U = 0, G = 0, te = 0, Y = 0, oe = 0;
				if (r = (o = (e |= 0) << 3) + 6384 | 0, (n = d[o + 6416 >> 3]) != 0) {
					I = d[r >> 3], c = ~~(t = (B = C(I, t)) - I) >>> 0, o = h(t) >= 1 ? ~~(t > 0 ? v(w(23283064365386963e-26 * t), 0xffffffff) : T(23283064365386963e-26 * (t - +(~~t >>> 0 >>> 0)))) >>> 0 : 0, E = ~~n >>> 0, u = h(n) >= 1 ? ~~(n > 0 ? v(w(23283064365386963e-26 * n), 0xffffffff) : T(23283064365386963e-26 * (n - +(~~n >>> 0 >>> 0)))) >>> 0 : 0;
					A: {
						r: {
							f: {
								e: {
									i: {
										a: {
											k: {
												b: {
													n: {
														o: {
															t: {
																if (o) {
																	if (!E) break t;
																	if (!u) break o;
																	if ((l = g(u) - g(o) | 0) >>> 0 <= 31) break n;
																	break f;
																}
																if ((0 | u) == 1 | u >>> 0 > 1) break f;
																ne = 0, o = (c >>> 0) / (E >>> 0) | 0;
																break A;
															}
															if (!c) break b;
															if (!u | u - 1 & u) break k;
															o = o >>> ae(u) | 0, ne = 0;
															break A;
														}
														if (!(E - 1 & E)) break a;
														M = 0 - (F = (g(E) + 33 | 0) - g(o) | 0) | 0;
														break e;
													}
													F = l + 1 | 0, M = 63 - l | 0;
													break e;
												}
												ne = 0, o = (o >>> 0) / (u >>> 0) | 0;
												break A;
											}
											if ((l = g(u) - g(o) | 0) >>> 0 < 31) break i;
											break f;
										}
										if ((0 | E) == 1) break r;
										u = 31 & (E = ae(E)), (63 & E) >>> 0 >= 32 ? o = o >>> u | 0 : (l = o >>> u | 0, o = ((1 << u) - 1 & o) << 32 - u | c >>> u), ne = l;
										break A;
									}
									F = l + 1 | 0, M = 63 - l | 0;
								}
								if (f = 31 & (l = 63 & F), l >>> 0 >= 32 ? (l = 0, U = o >>> f | 0) : (l = o >>> f | 0, U = ((1 << f) - 1 & o) << 32 - f | c >>> f), f = 31 & (M &= 63), M >>> 0 >= 32 ? (o = c << f, c = 0) : (o = (1 << f) - 1 & c >>> 32 - f | o << f, c <<= f), F) for (f = u - 1 | 0, oe = (0 | (M = E - 1 | 0)) == -1 ? f : f + 1 | 0; G = l << 1 | U >>> 31, U = (l = U << 1 | o >>> 31) - (te = (f = oe - (G + (l >>> 0 > M >>> 0) | 0) >> 31) & E) | 0, l = G - ((u & f) + (l >>> 0 < te >>> 0) | 0) | 0, o = o << 1 | c >>> 31, c = Y | c << 1, Y = 1 & f, F = F - 1 | 0;);
								ne = o << 1 | c >>> 31, o = Y | c << 1;
								break A;
							}
							c = 0, o = 0;
						}
						ne = o, o = c;
					}
					c = ne, B = (I = (+((o = o + 1 | 0) >>> 0) + 4294967296 * ((c = o ? c : c + 1 | 0) >>> 0)) * n + I) - B;
				}
				d[r >> 3] = I, D(0 | e, +B), o = (e = (0 | e) == 2 ? 27 : (0 | e) == 1 ? 26 : 14) - 1 | 0, s[1592] >>> o & 1 ? s[1594] |= 1 << o : (o = s[4544 + (e << 2) >> 2]) && Q[0 | o](e);
			}
		};
	}(e);
}
exports.default = A;
