// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_pdf = require("./_data-documents-pdf.cjs");
const require_layout = require("./_data-documents-layout.cjs");
const require_scan = require("./_data-documents-scan.cjs");
const LEAST_COVER = {
	scan: .25,
	figure: .03
};
const MOST_PIXELS_TO_A_POINT = 300 / 72;
const LONGEST_SIDE = 6e3;
async function scanPage(pdf, proxy, page, known) {
	const pictures = await require_pdf.extractImages(pdf, page.number);
	if (coverOf(pictures, page) < LEAST_COVER.scan) return void 0;
	const finest = Math.max(...pictures.map((each) => Math.sqrt(each.width * each.height / area(each))));
	const scale = Math.min(finest, MOST_PIXELS_TO_A_POINT, LONGEST_SIDE / Math.max(page.width, page.height));
	const read = await require_scan.recognise(paint(pictures, proxy.getViewport({ scale })));
	if (!read.ok) return read;
	const runs = read.value.flatMap((sheet) => sheet.runs).map((run) => shrink(run, scale));
	return {
		ok: true,
		value: require_layout.layOutPage(runs.filter((run) => !known.some(({ box }) => holdsMiddle(box, run.box))), page).map((line) => ({
			...line,
			scanned: true
		}))
	};
}
function hasFigure(pdf, page) {
	return require_pdf.extractImages(pdf, page.number).then((pictures) => coverOf(pictures, page) >= LEAST_COVER.figure, () => true);
}
function coverOf(pictures, { width, height }) {
	return pictures.reduce((sum, each) => sum + area(each), 0) / (width * height);
}
function area({ bounds }) {
	return bounds.width * bounds.height;
}
function paint(pictures, viewport) {
	const [width, height] = [Math.ceil(viewport.width), Math.ceil(viewport.height)];
	const grey = Buffer.alloc(width * height, 255);
	const [x0 = 0, y0 = 0] = viewport.convertToPdfPoint(.5, .5);
	const [xRight = 0, yRight = 0] = viewport.convertToPdfPoint(1.5, .5);
	const [xDown = 0, yDown = 0] = viewport.convertToPdfPoint(.5, 1.5);
	for (const { data, bounds, width: columns, height: rows } of pictures) {
		const [xa = 0, ya = 0] = viewport.convertToViewportPoint(bounds.x, bounds.y);
		const [xb = 0, yb = 0] = viewport.convertToViewportPoint(bounds.x + bounds.width, bounds.y + bounds.height);
		const [left, right] = pixelsBetween(xa, xb, width);
		const [top, bottom] = pixelsBetween(ya, yb, height);
		for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) {
			const across = (x0 + x * (xRight - x0) + y * (xDown - x0) - bounds.x) / bounds.width;
			const down = 1 - (y0 + x * (yRight - y0) + y * (yDown - y0) - bounds.y) / bounds.height;
			if (across < 0 || across >= 1 || down < 0 || down >= 1) continue;
			const pixel = 4 * (Math.floor(down * rows) * columns + Math.floor(across * columns));
			const [green = 255, opacity = 0] = [data[pixel + 1], data[pixel + 3]];
			if (opacity > 127 && green < (grey[y * width + x] ?? 0)) grey[y * width + x] = green;
		}
	}
	return Buffer.concat([Buffer.from(`P5\n${width} ${height}\n255\n`), grey]);
}
function holdsMiddle([left, top, right, bottom], inner) {
	const [x, y] = [(inner[0] + inner[2]) / 2, (inner[1] + inner[3]) / 2];
	return left <= x && x <= right && top <= y && y <= bottom;
}
function pixelsBetween(a, b, size) {
	return [Math.max(0, Math.floor(Math.min(a, b))), Math.min(size, Math.ceil(Math.max(a, b)))];
}
function shrink({ text, left, right, baseline, size, box }, scale) {
	return {
		text,
		left: left / scale,
		right: right / scale,
		baseline: baseline / scale,
		size: size / scale,
		box: box.map((edge) => edge / scale)
	};
}
exports.hasFigure = hasFigure;
exports.scanPage = scanPage;
