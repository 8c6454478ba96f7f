// Which of a project's scripts are built from others. Pure.
import { posix } from 'node:path';
import ignore from 'ignore';
import { foldersUp, scriptsIn } from '../../scripts/step.ts';
import { resolveImport } from '../../source/modules.ts';
import type { Tree } from '../../tree/tree.ts';
import type { Edits } from './edits.ts';

const OUTPUT = /^(?<home>.*?\/)??(?<folder>dist|build|out|lib)\/((esm?|[cm]js|commonjs|src)\/)?(?<stem>.+)\.[cm]?js$/;
/** Many a `lib/index.js` is written by hand beside an `index.js`, so only `dist/` is taken to mirror more than `src/`. */
const SOURCE_FOLDERS = { usual: ['src/', 'source/'], ofDist: ['lib/', ''] };
const BUILD_SCRIPT = /^(build|bundle|compile|prepare|prepack|postinstall)\b/;

/** The file of `tree` that has the same name in the folder of sources beside `path`'s folder of output. */
export function sourceOf(path: string, tree: Tree): string | undefined {
  const { home = '', folder, stem } = OUTPUT.exec(path)?.groups ?? {};
  if (!stem || home.includes('node_modules/')) return undefined;
  return [...SOURCE_FOLDERS.usual, ...(folder === 'dist' ? SOURCE_FOLDERS.ofDist : [])]
    .map((sources) => resolveImport(`${home}package.json`, `./${sources}${stem}.js`, tree))
    .find((source) => source && !source.endsWith('.d.ts'));
}

/** Whether a script that has left the tree is one that git now ignores, and that its package builds from a source. */
export function isLeftToBuild(path: string, edits: Edits): boolean {
  if (!sourceOf(path, edits.trees.after)) return false;
  const read = (folder: string, name: string): string | undefined => edits.text('after', posix.join(folder, name));
  const folders = foldersUp(posix.dirname(path));
  const isIgnored = folders.some((folder) =>
    ignore({ ignorecase: false })
      .add(read(folder, '.gitignore') ?? '')
      .ignores(posix.relative(folder, path)),
  );
  const scripts = folders.flatMap((folder) => Object.keys(scriptsIn(read(folder, 'package.json'))));
  return isIgnored && scripts.some((name) => BUILD_SCRIPT.test(name));
}
