// The readers, in process, on fixtures that are damaged in every small way.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import * as toml from 'smol-toml';
import { describe, expect, test } from 'vitest';
import * as yaml from 'yaml';
import { read } from '../../kit/src/formats/sop-markdown.ts';
import { importProcedures } from '../../kit/src/setup/import.ts';
import { UserError } from '../../kit/src/system/errors.ts';
import { fixture, ImportProject } from './rig.ts';

const RUNS = { seed: 8, numRuns: Number(process.env.SOPKIT_TEST_FUZZ ?? 40) };
const FILES = fixture('.');
const STRUCTURED = [
  ['agentic-sop-kit/workflow/flow.json', JSON],
  ['sdtk/workflow.json', JSON],
  ['sdtk/runtime-map.json', JSON],
  ['zeroclaw/frost-watch/SOP.toml', toml],
  ['asop/bike-hire/main.yml', yaml],
];
const MARKDOWN = ['zeroclaw/frost-watch/SOP.md', 'strands/press-cider.sop.md'];
const MARK = 'quokka';

/** All that the user gets to see. A crash throws, and so does an SOP that its own reader refuses. */
async function importWith(project, file, text) {
  project.write({ [file]: text, out: null });
  try {
    const imported = await importProcedures(project.root, project.path(file.split('/')[0]), {
      out: project.path('out'),
    });
    for (const { sop } of imported) expect(read(project.read(sop), sop).problems).toEqual([]);
    const written = imported.flatMap(({ files }) => files.map((each) => readFileSync(project.path(each), 'utf8')));
    return { isRefused: false, shown: [JSON.stringify(imported), ...written].join('\n') };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { isRefused: true, shown: error.message };
  }
}

function pathsIn(value, path = []) {
  const inner = typeof value === 'object' ? Object.entries(value ?? {}) : [];
  return [[path, value], ...inner.flatMap(([key, each]) => pathsIn(each, [...path, key]))];
}

function withValue(root, [key, ...rest], value) {
  if (key === undefined) return value;
  const copy = Array.isArray(root) ? [...root] : { ...root };
  return Object.assign(copy, { [key]: withValue(root[key], rest, value) });
}

describe.each(STRUCTURED)('%s', (file, { parse, stringify }) => {
  const root = parse(FILES[file]);
  const paths = pathsIn(root);

  test('no text and no added key is lost in silence', async () => {
    const project = new ImportProject(FILES);
    const marked = paths.flatMap(([path, value]) => {
      if (typeof value === 'string') return [[path, `${value}${MARK}`]];
      return typeof value === 'object' && !Array.isArray(value) ? [[[...path, MARK], 1]] : [];
    });
    const lost = [];
    for (const [path, value] of marked) {
      const { isRefused, shown } = await importWith(project, file, stringify(withValue(root, path, value)));
      if (!isRefused && !shown.includes(MARK)) lost.push(path.join('.'));
    }
    expect(lost).toEqual([]);
  });

  test('a value of any kind in any place is read or refused', async () => {
    const project = new ImportProject(FILES);
    const odd = fc.constantFrom(
      0,
      -1,
      1.5,
      1e15,
      true,
      '',
      ' ',
      'end',
      'END',
      '__proto__',
      'constructor',
      '../..',
      '{{',
      '\n## x',
      [],
      [[]],
      {},
      [{}],
    );
    const values = fc.oneof(
      odd,
      fc.constantFrom(...paths.map(([, value]) => value)),
      ...(parse === toml.parse ? [] : [fc.constant(null)]),
    );
    const property = fc.asyncProperty(fc.constantFrom(...paths.slice(1)), values, async ([path], value) => {
      const { shown } = await importWith(project, file, stringify(withValue(root, path, value)));
      expect(shown).not.toMatch(/\[object Object\]|NaN/);
    });
    await fc.assert(property, RUNS);
  });
});

test.each(MARKDOWN)('no line that is added to %s is lost in silence', async (file) => {
  const project = new ImportProject(FILES);
  const lines = FILES[file].split('\n');
  for (const at of lines.keys()) {
    const { isRefused, shown } = await importWith(
      project,
      file,
      lines.toSpliced(at, 0, `Mind the ${MARK}.`).join('\n'),
    );
    expect([at, isRefused || shown.includes(MARK)]).toEqual([at, true]);
  }
});

test.each([...STRUCTURED.map(([file]) => file), ...MARKDOWN])(
  '%s is read or refused, however it is cut',
  async (file) => {
    const project = new ImportProject(FILES);
    const text = FILES[file];
    const piece = fc.tuple(fc.nat(text.length), fc.nat(60)).map(([at, length]) => text.slice(at, at + length));
    const filler = fc.oneof(
      piece,
      fc.constantFrom('', '\n', '"', '```\n', '\n# ', '{{', '>', '99999999999999999999', '\t'),
    );
    const property = fc.asyncProperty(fc.nat(text.length), fc.nat(30), filler, async (at, length, inserted) => {
      const { isRefused, shown } = await importWith(
        project,
        file,
        text.slice(0, at) + inserted + text.slice(at + length),
      );
      if (isRefused) expect(shown).toMatch(/:\d+: |holds no procedure/);
    });
    await fc.assert(property, RUNS);
  },
);
