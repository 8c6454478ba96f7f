// A page of a PDF that is a picture of text, or has one on it.
import { extractImages } from 'unpdf';
import type { PDFDocumentProxy, PDFPageProxy } from 'unpdf/pdfjs';
import type { Outcome } from '../json.ts';
import type { Box, Line, Page } from './document.ts';
import { layOutPage, type Run } from './layout.ts';
import { recognise } from './scan.ts';

type Picture = Awaited<ReturnType<typeof extractImages>>[number];

/** How much of a page pictures must cover to be a scan, and to be more than a logo. */
const LEAST_COVER = { scan: 0.25, figure: 0.03 };
/** Tesseract reads best at about 300 dots to the inch. */
const MOST_PIXELS_TO_A_POINT = 300 / 72;
const LONGEST_SIDE = 6000;

/** Undefined for a page that is no scan. Words that are `known` as text are left out. An error completes "The page …". */
export async function scanPage(
  pdf: PDFDocumentProxy,
  proxy: PDFPageProxy,
  page: Page,
  known: Run[],
): Promise<Outcome<Line[]> | undefined> {
  const pictures = await extractImages(pdf, page.number);
  if (coverOf(pictures, page) < LEAST_COVER.scan) return undefined;
  const finest = Math.max(...pictures.map((each) => Math.sqrt((each.width * each.height) / area(each))));
  const scale = Math.min(finest, MOST_PIXELS_TO_A_POINT, LONGEST_SIDE / Math.max(page.width, page.height));
  const read = await recognise(paint(pictures, proxy.getViewport({ scale })));
  if (!read.ok) return read;
  const runs = read.value.flatMap((sheet) => sheet.runs).map((run) => shrink(run, scale));
  return {
    ok: true,
    value: layOutPage(
      runs.filter((run) => !known.some(({ box }) => holdsMiddle(box, run.box))),
      page,
    ).map((line) => ({ ...line, scanned: true })),
  };
}

/** A picture that cannot be unpacked may be of any size. It does not keep the page's text from being read. */
export function hasFigure(pdf: PDFDocumentProxy, page: Page): Promise<boolean> {
  return extractImages(pdf, page.number).then(
    (pictures) => coverOf(pictures, page) >= LEAST_COVER.figure,
    () => true,
  );
}

function coverOf(pictures: Picture[], { width, height }: Page): number {
  return pictures.reduce((sum, each) => sum + area(each), 0) / (width * height);
}

function area({ bounds }: Picture): number {
  return bounds.width * bounds.height;
}

/** The page as it is displayed, as a grey PGM. A scanner may cut it into strips or layers, so the darkest one wins. */
function paint(pictures: Picture[], viewport: ReturnType<PDFPageProxy['getViewport']>): Buffer {
  const [width, height] = [Math.ceil(viewport.width), Math.ceil(viewport.height)];
  const grey = Buffer.alloc(width * height, 255);
  const [x0 = 0, y0 = 0] = viewport.convertToPdfPoint(0.5, 0.5);
  const [xRight = 0, yRight = 0] = viewport.convertToPdfPoint(1.5, 0.5);
  const [xDown = 0, yDown = 0] = viewport.convertToPdfPoint(0.5, 1.5);
  for (const { data, bounds, width: columns, height: rows } of pictures) {
    const [xa = 0, ya = 0] = viewport.convertToViewportPoint(bounds.x, bounds.y);
    const [xb = 0, yb = 0] = viewport.convertToViewportPoint(bounds.x + bounds.width, bounds.y + bounds.height);
    const [left, right] = pixelsBetween(xa, xb, width);
    const [top, bottom] = pixelsBetween(ya, yb, height);
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const across = (x0 + x * (xRight - x0) + y * (xDown - x0) - bounds.x) / bounds.width;
        const down = 1 - (y0 + x * (yRight - y0) + y * (yDown - y0) - bounds.y) / bounds.height;
        if (across < 0 || across >= 1 || down < 0 || down >= 1) continue;
        const pixel = 4 * (Math.floor(down * rows) * columns + Math.floor(across * columns));
        const [green = 255, opacity = 0] = [data[pixel + 1], data[pixel + 3]];
        if (opacity > 127 && green < (grey[y * width + x] ?? 0)) grey[y * width + x] = green;
      }
    }
  }
  return Buffer.concat([Buffer.from(`P5\n${width} ${height}\n255\n`), grey]);
}

function holdsMiddle([left, top, right, bottom]: Box, inner: Box): boolean {
  const [x, y] = [(inner[0] + inner[2]) / 2, (inner[1] + inner[3]) / 2];
  return left <= x && x <= right && top <= y && y <= bottom;
}

function pixelsBetween(a: number, b: number, size: number): [from: number, to: number] {
  return [Math.max(0, Math.floor(Math.min(a, b))), Math.min(size, Math.ceil(Math.max(a, b)))];
}

function shrink({ text, left, right, baseline, size, box }: Run, scale: number): Run {
  const measures = { left: left / scale, right: right / scale, baseline: baseline / scale, size: size / scale };
  return { text, ...measures, box: box.map((edge) => edge / scale) as Box };
}
