// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
function createDecoderLoader(e) {
	return async (t) => {
		if (!Object.hasOwn(e, t)) throw Error(`No bundled decoder for ${t}`);
		let { default: n } = await e[t]();
		return n;
	};
}
const t = createDecoderLoader({
	"jbig2.wasm": () => Promise.resolve().then(() => require("./_unpdf-pdfjs-jbig2.cjs")),
	"jbig2_nowasm_fallback.js": () => Promise.resolve().then(() => require("./_unpdf-pdfjs-jbig2_nowasm_fallback.cjs")),
	"openjpeg.wasm": () => Promise.resolve().then(() => require("./_unpdf-pdfjs-openjpeg.cjs")),
	"openjpeg_nowasm_fallback.js": () => Promise.resolve().then(() => require("./_unpdf-pdfjs-openjpeg_nowasm_fallback.cjs"))
});
exports.loadDecoder = t;
