// What every test depends on, though no trace need show it.
import { readdirSync } from 'node:fs';
import { join, posix, resolve } from 'node:path';
import type { SuiteConfig } from '../../../config/verify-config.ts';
import { shortHash } from '../../../system/hash.ts';
import { isWithin } from '../../scripts/step.ts';
import { isConfigOfRunner } from '../files.ts';
import { type Change, INSTALL_RECORDS } from '../runner.ts';
import { ancestorsOf } from '../toolchain/folders.ts';
import { type Memory, splitInput, stampOf } from './memory.ts';

/** Tools read these natively, or once for many files, or look for them without a trace. */
const SETTINGS = [
  /^(package|package-lock|npm-shrinkwrap|deno|node\.config)\.json$/,
  /^(pnpm-(lock|workspace)\.yaml|yarn\.lock|bun\.lockb?|\.pnp\..+|\.npmrc|\.yarnrc.*|\.nvmrc|\.node-version)$/,
  /^[tj]sconfig.*\.json$/,
  /^(vite|babel|postcss|tailwind|svelte)\.config\b/,
  /^\.(babelrc|swcrc|postcssrc|browserslistrc|env)\b/,
];
/** Above the project's root, or ignored by git, these change unreported. */
const UNREPORTED_SETTINGS = ['package.json', 'tsconfig.json', 'tsconfig.base.json', '.pnp.cjs'];
const LOCAL_SETTINGS = ['.env', '.env.local', '.env.test', '.env.test.local'];
const VARIABLES = ['NODE_ENV', 'NODE_OPTIONS', 'NODE_PATH', 'TZ'];

export function isSetting({ path, kind, before, after }: Change): boolean {
  const name = posix.basename(path);
  if (isConfigOfRunner(path) || SETTINGS.some((pattern) => pattern.test(name)) || /(^|\/)node_modules\//.test(path))
    return true;
  // A manual mock can take effect with no import of it.
  if (kind !== 'edited' && /(^|\/)__mocks__\//.test(path)) return true;
  // A tsconfig may extend a file of any name.
  return name.endsWith('.json') && [before(), after()].some((text) => text?.includes('"compilerOptions"'));
}

/** Whether `path` is the manifest or runner config of a package that a suite in `cwd` has nothing to do with. */
export function isAnotherPackages(path: string, cwd: string, { inputs }: Memory): boolean {
  if (posix.basename(path) !== 'package.json' && !isConfigOfRunner(path)) return false;
  const folder = posix.dirname(path);
  const isRelated = (other: string): boolean => isWithin(folder, other) || isWithin(other, folder);
  const isUsed = ({ kind, path: input }: ReturnType<typeof splitInput>): boolean =>
    kind === 'tree' ? isRelated(input || '.') : isWithin(folder, input);
  return !isRelated(cwd) && !inputs.map(splitInput).some(isUsed);
}

/** Each key completes "… changed". */
export function surroundingsOf(root: string, suite: SuiteConfig): Record<string, string> {
  const cwd = resolve(root, suite.cwd);
  const stamps = (folders: string[], names: string[]): string[] =>
    folders.flatMap((folder) => names.map((name) => stampOf(folder, `data:${name}`)));
  const packageFolders = ancestorsOf(cwd).map((folder) => join(folder, 'node_modules'));
  const digest = (value: unknown): string => shortHash(JSON.stringify(value));
  return {
    'the version of Node': `${process.version} ${process.platform} ${process.arch}`,
    "the suite's entry in sopkit.json": digest(suite),
    'the environment': digest([VARIABLES.map((name) => process.env[name]), stamps([cwd], LOCAL_SETTINGS)]),
    'the installed packages': digest([stamps(packageFolders, INSTALL_RECORDS), packageFolders.map(packagesIn)]),
    'a setting above the project': digest(stamps(ancestorsOf(root).slice(1), UNREPORTED_SETTINGS)),
  };
}

function packagesIn(folder: string): string[] {
  try {
    return readdirSync(folder).filter((name) => !name.startsWith('.'));
  } catch {
    return [];
  }
}
