// Which of a project's files an import names.
import { posix } from 'node:path';

const EXTENSIONS = ['.ts', '.tsx', '.d.ts', '.js', '.jsx', '.mts', '.mjs', '.cts', '.cjs', '.json', '.vue', '.svelte'];
const WRITTEN_EXTENSION = /\.[cm]?jsx?$/;
/** By custom these stand for the nearest `src/`, or for the package's root. */
const ALIAS = /^[@~]\//;

interface Files {
  has(path: string): boolean;
}

/** Undefined for an installed package, and wherever it takes a build's configuration to tell. */
export function resolveImport(importer: string, specifier: string, files: Files): string | undefined {
  const candidates = importer.endsWith('.py')
    ? pythonFiles(importer, specifier, files)
    : scriptFiles(importer, specifier);
  return candidates.find((path) => files.has(path));
}

/** The paths that a JavaScript import may mean, likeliest first. */
export function scriptFiles(importer: string, specifier: string): string[] {
  const aliased = (folder: string): string[] =>
    ['src', '.'].map((root) => posix.join(folder, root, specifier.slice(2)));
  const relative = specifier.startsWith('.') ? [posix.join(importer, '..', specifier)] : [];
  const paths = ALIAS.test(specifier) ? foldersAbove(importer).flatMap(aliased) : relative;
  return paths.flatMap((path) => {
    // TypeScript names a module by the file that it will become.
    const stems = [path.replace(WRITTEN_EXTENSION, ''), posix.join(path, 'index')];
    return [path, ...stems.flatMap((stem) => EXTENSIONS.map((extension) => stem + extension))];
  });
}

function pythonFiles(importer: string, specifier: string, files: Files): string[] {
  const name = specifier.replace(/^\.+/, '');
  const dots = specifier.length - name.length;
  const isPackage = (folder: string): boolean => files.has(posix.join(folder, '__init__.py'));
  const roots =
    dots > 0
      ? foldersAbove(importer).slice(dots - 1, dots)
      : foldersAbove(importer).flatMap((folder) => (isPackage(folder) ? [] : [folder, posix.join(folder, 'src')]));
  return roots
    .map((root) => posix.join(root, ...name.split('.')))
    .flatMap((path) => [posix.join(path, '__init__.py'), `${path}.py`]);
}

function foldersAbove(path: string): string[] {
  const folder = posix.dirname(path);
  return folder === path ? [] : [folder, ...foldersAbove(folder)];
}
