// Generated from kit/src by `npm run bundle`. Do not edit.
var e = (() => {
	for (var e = new Uint8Array(128), t = 0; t < 64; t++) e[t < 26 ? t + 65 : t < 52 ? t + 71 : t < 62 ? t - 4 : t * 4 - 205] = t;
	return (t) => {
		for (var n = t.length, r = new Uint8Array((n - (t[n - 1] == `=`) - (t[n - 2] == `=`)) * 3 / 4 | 0), i = 0, a = 0; i < n;) {
			var o = e[t.charCodeAt(i++)], s = e[t.charCodeAt(i++)], c = e[t.charCodeAt(i++)], l = e[t.charCodeAt(i++)];
			r[a++] = o << 2 | s >> 4, r[a++] = s << 4 | c >> 2, r[a++] = c << 6 | l;
		}
		return r;
	};
})();
Object.defineProperty(exports, "e", {
	enumerable: true,
	get: function() {
		return e;
	}
});
