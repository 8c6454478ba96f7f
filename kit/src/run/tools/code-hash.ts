// The hash of the code that a step runs. Where the text does not say which file is imported, every candidate counts.
import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { delimiter, dirname, extname, join, resolve, sep } from 'node:path';
import { computesImports, specifiersIn } from '../../data/imports.ts';
import { includedFile, type Procedure, type Step } from '../../flow/model.ts';
import { attempt } from '../../system/errors.ts';
import { relativePosix } from '../../system/files.ts';
import { sha256 } from '../../system/hash.ts';
import {
  isFile,
  languageOf,
  MODULE,
  pythonImportsIn,
  RELATIVE,
  scriptsNamedIn,
  spellings,
  withImports,
} from './imports.ts';
import { resolveTool, type Tool } from './resolve.ts';

const PYTHON_CHANGES_PATH = /\bsys\.path\b|\bsite\.addsitedir\b/;
const PYTHON_COMPUTES_IMPORTS = /\b(?:import_module|__import__|spec_from_file_location|run_path|run_module)\s*\(/;
const SCRIPT = /\.(?:[cm]?[jt]s|py|sh|rb|pl|php|ps1|r)$/i;
const PACKAGE_NAME = /^(?:@[^/]+\/)?[^/]+/;
const NOT_SOURCE = /^(?:\.|node_modules$|site-packages$|__pycache__$)/;

/** Changes when the tool or anything that it imports does, and not when the project moves. */
export function toolHash(tool: Tool, root: string): string {
  return tool.kind === 'builtin' ? sha256(`builtin ${tool.name}`) : scriptHash(tool.file, root);
}

/** Of a step's tool, of the scripts that its command names, or of all those of its sub-flow. `file` is the step's SOP. */
export function stepHash(root: string, procedure: Procedure, file: string, step: Step): string | undefined {
  if (step.tool !== undefined) {
    const tool = resolveTool(step.tool, { root, sopDir: resolve(root, file, '..') });
    return tool.ok ? toolHash(tool.value, root) : undefined;
  }
  const inner = step.flow ? includedFile(file, step.flow) : '';
  const scripts = (step.cmd ?? []).filter((word) => SCRIPT.test(word)).map((word) => resolve(root, word));
  const hashes = [
    ...scripts.filter(isFile).map((script) => scriptHash(script, root)),
    ...(procedure.flows[inner]?.steps ?? []).flatMap((each) => stepHash(root, procedure, inner, each) ?? []),
  ];
  return hashes.length > 0 ? sha256(hashes.join()) : undefined;
}

function scriptHash(start: string, root: string): string {
  let projectFiles: string[] | undefined;
  const inProject = (isWanted: (file: string) => boolean): string[] => {
    projectFiles ??= sourcesUnder(root);
    return projectFiles.filter(isWanted);
  };
  // Once one file has changed the search path, any import may be found anywhere.
  let searchesAnywhere = false;

  const findMore = (file: string, text: string): string[] => {
    const language = languageOf(file, text);
    if (language === 'javascript') {
      const all = specifiersIn(text);
      const specifiers = all.filter((each) => !RELATIVE.test(each) && !isBuiltin(each));
      // `./rules` may be rules.ts or rules.js, by who loads it.
      const local = all.filter((each) => RELATIVE.test(each)).flatMap((each) => spellings(resolve(file, '..', each)));
      const isOpen = computesImports(text) || specifiers.some((each) => each.startsWith('#'));
      const anyModule = isOpen ? inProject(isModule) : [];
      const packages = specifiers.flatMap((specifier) => filesOfPackage(specifier, dirname(file)));
      return [...packages, ...anyModule, ...local.filter(isFile)];
    }
    if (language !== 'python') return scriptsNamedIn(file, text, root);
    if (PYTHON_COMPUTES_IMPORTS.test(text)) return inProject((each) => extname(each) === '.py');
    searchesAnywhere ||= PYTHON_CHANGES_PATH.test(text);
    const paths = pythonImportsIn(text).flatMap((found) => (found.level === 0 ? found.paths : []));
    // A project that is installed in its own environment is imported from its root or from src/.
    const bases = ['.', 'src', ...(process.env.PYTHONPATH?.split(delimiter) ?? [])];
    const onPath = bases.flatMap((base) => paths.map((path) => resolve(root, base, path))).filter(isFile);
    const isNamed = (each: string): boolean => paths.some((path) => each.endsWith(join(sep, path)));
    return [...onPath, ...(searchesAnywhere ? inProject(isNamed) : [])];
  };
  const line = (file: string): string => `${relativePosix(dirname(start), file)} ${sha256(readFileSync(file))}`;
  return sha256(withImports(start, findMore).map(line).join('\n'));
}

function isModule(file: string): boolean {
  return MODULE.test(file);
}

/** An installed package is known by its manifest, which holds its version. A linked one is the user's own code. */
function filesOfPackage(specifier: string, from: string): string[] {
  if (specifier.startsWith('/')) return isFile(specifier) ? [specifier] : [];
  const manifest = join(from, 'node_modules', PACKAGE_NAME.exec(specifier)?.[0] ?? '', 'package.json');
  if (!existsSync(manifest)) return dirname(from) === from ? [] : filesOfPackage(specifier, dirname(from));
  const folder = realpathSync(dirname(manifest));
  const isInstalled = folder.split(sep).includes('node_modules');
  return [manifest, ...(isInstalled ? [] : sourcesUnder(folder).filter(isModule))];
}

function sourcesUnder(folder: string): string[] {
  const entries = attempt(() => readdirSync(folder, { withFileTypes: true })) ?? [];
  return entries
    .filter(({ name }) => !NOT_SOURCE.test(name))
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() ? sourcesUnder(path) : entry.isFile() ? [path] : [];
    });
}
