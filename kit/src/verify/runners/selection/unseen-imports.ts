// Finds the imports whose meaning can change with a file that no trace shows: one that appears, or is imported as data.
import { computesImports } from '../../../data/imports.ts';
import { isJavaScript } from '../../source/index.ts';
import type { Change } from '../runner.ts';
import type { Scene } from './language.ts';
import { loadedFilesOf } from './loaded-files.ts';
import { mayName, stemOf } from './specifiers.ts';

/** The loaded files that may import a changed file although no trace shows it, or that a new file may displace. */
export function unseenImports(scene: Scene, numbers: Map<string, number>): Generator<[number, string]> {
  const unseen = scene.changes.filter(
    ({ path, kind }) => kind !== 'edited' || !isJavaScript(path) || !numbers.has(`code:${path}`),
  );
  return importsOf(unseen, scene);
}

/** Whether the files that have come or gone may change what some loaded file's import means. */
export function mayRedirectImports(scene: Scene): boolean {
  const moved = scene.changes.filter(({ kind }) => kind !== 'edited');
  return !importsOf(moved, scene).next().done;
}

export function isImportable(path: string): boolean {
  return isJavaScript(path) || /\.(json|node|vue|svelte)$/.test(path);
}

function* importsOf(unseen: Change[], scene: Scene): Generator<[number, string]> {
  if (unseen.length === 0) return;
  const added = new Map(unseen.filter(({ kind }) => kind === 'added').map(({ path }) => [stemOf(path), path]));
  const computable = unseen.find(({ path, kind }) => kind !== 'edited' || /\.(json|wasm)$/.test(path));
  for (const { input, path, source } of loadedFilesOf(scene)) {
    const rival = added.get(stemOf(path));
    if (rival && isImportable(rival)) yield [input, `loaded ${path}, which ${rival} may displace`];
    const named = unseen.find((change) => mayName(path, source.text, change.path));
    const imported = named ?? (computable && computesImports(source.text) ? computable : undefined);
    if (imported) yield [input, `loaded ${path}, which may import ${imported.path}`];
  }
}
