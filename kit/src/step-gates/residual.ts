import { basename, isAbsolute } from 'node:path';
import { findGaps, type Gap } from '../data/gaps.ts';
import { eachLeaf, formatPath, type Path, show } from '../data/json.ts';
import { SchemaView } from '../data/schema-walk.ts';
import { select } from '../data/select.ts';
import type { ResidualSpec } from '../flow/gate-specs.ts';
import { isInside } from '../system/files.ts';
import { clip } from '../system/text.ts';
import type { GateInput, GateReport } from './gate.ts';

const DOCUMENT = /\.(md|markdown|txt|html?|csv|tsv|json|xml|ya?ml|docx|xlsx|pdf)$/i;

export default async function residualGate(
  spec: ResidualSpec,
  { output, outputSchema, runDir }: GateInput,
): Promise<GateReport> {
  const problems = new Set<string>();
  const view = new SchemaView(outputSchema ?? {});
  const named = spec?.required?.flatMap((path) => select(output, path));
  for (const { path, value } of named ?? [{ path: [], value: output }]) {
    if (value === undefined || value === null || (typeof value === 'string' && !value.trim())) {
      problems.add(`${formatPath(path) || 'The output'} is required, and is ${show(value)}.`);
    }
    const counts = (keys: Path): boolean => named !== undefined || isRequired(keys, view);
    const documents: string[] = [];
    const files: string[] = [];
    eachLeaf(value, (leaf, keys) => isDocument(leaf, runDir) && counts(keys) && files.push(leaf));
    for (const file of files) {
      const { readDocument } = await import('../data/documents/index.ts');
      // A gap in a page's markup counts as much as one in its text.
      const { text } = await readDocument(file, { raw: /\.html?$/i.test(file), runDir });
      documents.push(text);
      for (const gap of findGaps(text)) problems.add(describe(basename(file), gap));
    }
    for (const gap of findGaps(value)) {
      // A tool that writes a document often returns its text too.
      if (!counts(gap.keys) || (gap.line && documents.some((text) => text.includes(gap.text)))) continue;
      problems.add(describe(formatPath([...path, ...gap.keys]) || 'The output', gap));
    }
  }
  return { problems: [...problems] };
}

/** A document that the step wrote. The copies of the run's inputs are elsewhere, and may well hold gaps. */
function isDocument(value: unknown, runDir: string): value is string {
  return typeof value === 'string' && isAbsolute(value) && DOCUMENT.test(value) && isInside(`${runDir}/files`, value);
}

/** Below a required field, everything is required until the schema tells required from optional again. */
function isRequired(keys: Path, top: SchemaView): boolean {
  let view = top;
  for (const key of keys) {
    const discriminates = view.required.size > 0 || view.values('properties').length > 0;
    if (typeof key === 'string' && discriminates && !view.required.has(key)) return false;
    view = view.child(key);
  }
  return true;
}

function describe(place: string, { line, text }: Gap): string {
  const where = line ? `${place}, line ${line},` : place;
  return `${where} still has a gap: "${clip(text.trim(), 120)}". The fact must come from a source or a person.`;
}
