// The formats that `sopkit import` reads, and how each is told from its files.
import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import glob from 'fast-glob';
import { peek } from '../formats/translation/peek.ts';
import type { Translator } from '../formats/translation/translation.ts';

interface Importer {
  name: string;
  /** Matched against the file's name. */
  pattern: RegExp;
  /** It looks at text and parses nothing, so that a broken file is reported and not passed over. */
  claims(text: string): boolean;
  /** The one file that stands for a source of several. */
  entryOf?(file: string): string;
  load(): Promise<{ translate: Translator }>;
}

export interface Found {
  importer: Importer;
  file: string;
}

const asop = (): ReturnType<Importer['load']> => import('./asop/translate.ts');

export const IMPORTERS: Importer[] = [
  {
    name: 'sdtk',
    pattern: /\.json$/i,
    claims: (text) => /"schema_version"\s*:\s*"sdtk\.agent-workflow/.test(text),
    load: () => import('./sdtk/translate.ts'),
  },
  {
    name: 'ASOP Studio',
    pattern: /\.(json|ya?ml)$/i,
    claims: (text) => text.includes('root_node_id') && /\bsop["']?\s*:/.test(text) && /\bflows["']?\s*:/.test(text),
    load: asop,
  },
  {
    name: 'agentic-sop-kit',
    pattern: /\.json$/i,
    claims: (text) =>
      /"steps"\s*:/.test(text) &&
      /"(tool|cmd|branch)"\s*:\s*"/.test(text) &&
      /"(out|cases|input_default)"\s*:/.test(text),
    load: () => import('../formats/agentic-sop-kit/translate.ts'),
  },
  {
    name: 'ZeroClaw',
    pattern: /^SOP\.(toml|md)$/,
    claims: () => true,
    entryOf: (file) => join(dirname(file), 'SOP.toml'),
    load: () => import('./zeroclaw/translate.ts'),
  },
  {
    name: 'ASOP Studio',
    pattern: /\.ya?ml$/i,
    claims: (text) => /^["']?flow["']? *:/m.test(text) && /root_node_id|nodes *:/.test(text),
    entryOf: dirname,
    load: asop,
  },
  { name: 'ASOP Studio', pattern: /\.zip$/i, claims: () => true, load: asop },
  {
    name: 'Strands',
    pattern: /\.md$/i,
    claims: (text) =>
      /^## +(Steps|Parameters)\b|Constraints for parameter acquisition/im.test(text) &&
      !/^(```|~~~)+ *yaml step\s*$/m.test(text),
    load: () => import('./strands/translate.ts'),
  },
];

const SEARCHED = '**/{*.json,*.yml,*.yaml,*.sop.md,SOP.toml}';
const PASSED_OVER = '**/{node_modules,_snapshots,runs}/**';

/** Every source in a folder and below it, or the one that a file belongs to. */
export function findSources(path: string): Found[] {
  const isFolder = statSync(path).isDirectory();
  const options = { cwd: path, absolute: true, deep: 5, ignore: [PASSED_OVER], followSymbolicLinks: false };
  const found = (isFolder ? glob.sync(SEARCHED, options).sort() : [path]).flatMap((file) => identify(file) ?? []);
  return [...new Map(found.map((each) => [each.file, each])).values()];
}

function identify(file: string): Found | undefined {
  const candidates = IMPORTERS.filter(({ pattern }) => pattern.test(basename(file)));
  const text = candidates.length > 0 ? peek(file) : '';
  return candidates
    .filter(({ claims }) => claims(text))
    .map((importer) => ({ importer, file: importer.entryOf?.(file) ?? file }))
    .find((found) => existsSync(found.file));
}
