// Finds the loaded files that take something from a module, by whatever specifier.
import { isBuiltin } from 'node:module';
import { join, posix, resolve } from 'node:path';
import { statOf } from '../../../system/files.ts';
import { ancestorsOf } from '../toolchain/folders.ts';
import { findPackage, readManifest } from '../toolchain/manifest.ts';
import type { LoadedFile } from './loaded-files.ts';
import { specifierTest } from './specifiers.ts';
import type { Taking } from './takings.ts';

export interface Taker {
  file: LoadedFile;
  names: ReturnType<Taking['names']>;
}

type Test = (importer: string, specifier: string) => boolean;

/** A path that ends in the name of its file: from the importer, or by custom from the root of the source. */
const PATH = /^(\.|[@~]\/(?!index\b)[\w-])/;
const ENTRY = /^(index|mod|main)\./;
const ONLY_DOTS = /^[./]+$/;

/** Those whose specifier points to `path`, or to its package. */
export function takersOf(path: string, files: LoadedFile[], root: string): Taker[] {
  const home = ancestorsOf(resolve(root, path)).find((folder) => statOf(join(folder, 'package.json'))) ?? root;
  const packageName = ENTRY.test(posix.basename(path)) && readManifest(home).name;
  const mayMean = specifierTest(path);
  const isHome: Test = (importer, specifier) =>
    specifier === packageName || (ONLY_DOTS.test(specifier) && resolve(root, importer, '..', specifier) === home);
  return takersBy(files, (importer, specifier) => mayMean(importer, specifier) || isHome(importer, specifier));
}

/** Those whose specifier may lead to any file of the project, since it is no path, and names no installed package. */
export function takersByAlias(files: LoadedFile[], root: string): Taker[] {
  const answers = new Map<string, boolean>();
  return takersBy(files, (importer, specifier) => {
    if (PATH.test(specifier)) return false;
    if (!answers.has(specifier)) {
      const home = findPackage(/^(@[^/]*\/)?[^/]*/.exec(specifier)?.[0] ?? '', resolve(root, importer, '..'));
      answers.set(specifier, !isBuiltin(specifier) && !home?.includes('node_modules'));
    }
    return answers.get(specifier) === true;
  });
}

function takersBy(files: LoadedFile[], isWanted: Test): Taker[] {
  return files
    .filter(({ path, source }) => source.mentions().some((specifier) => isWanted(path, specifier)))
    .flatMap((file) =>
      file.source
        .takings()
        .filter(({ specifier }) => isWanted(file.path, specifier))
        .map(({ names }) => ({ file, names: names() })),
    );
}
