// SVG neither wraps nor clips text, and the server has no fonts, so widths are estimated, on the generous side.

const WIDE =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Extended_Pictographic}\u3000-\u303f\uff00-\uff60]/u;

/** In pixels, at a font size of `size`. */
export function widthOf(text: string, size: number): number {
  let ems = 0;
  for (const character of text) {
    if (WIDE.test(character) || /[MWmw@%]/.test(character)) ems += 1;
    else if (/[=<>+&#~×÷−→]/.test(character)) ems += 0.84;
    else ems += /[ .,:;'|!()[\]fijlrt]/.test(character) ? 0.34 : /\p{Lu}/u.test(character) ? 0.72 : 0.59;
  }
  return ems * size;
}

export function fit(text: string, size: number, width: number): string {
  const line = text.replace(/\s+/g, ' ');
  if (widthOf(line, size) <= width) return line;
  return `${line.slice(0, lengthThatFits(line, size, width - size)).trimEnd()}…`;
}

/** At most `most` lines, broken after a comma, a space or a dot where that leaves half a line. */
export function wrap(text: string, size: number, width: number, most: number): string[] {
  const line = text.replace(/\s+/g, ' ').trim();
  if (most === 1 || widthOf(line, size) <= width) return [fit(line, size, width)];
  const length = lengthThatFits(line, size, width);
  const cut =
    [', ', ' ', '.'].map((gap) => line.lastIndexOf(gap, length) + gap.length).find((at) => at > length / 2) ?? length;
  return [line.slice(0, cut).trimEnd(), ...wrap(line.slice(cut), size, width, most - 1)];
}

function lengthThatFits(text: string, size: number, width: number): number {
  let [length, used] = [0, 0];
  for (const character of text) {
    used += widthOf(character, size);
    if (used > width) break;
    length += character.length;
  }
  return length;
}
