// The text of each file that a suite has loaded, as it was when the records were made.
import { join } from 'node:path';
import { readTextIfPresent } from '../../../system/files.ts';
import { isJavaScript } from '../../source/index.ts';
import type { Scene } from './language.ts';
import { splitInput } from './memory.ts';

export interface LoadedFile {
  /** Its number in `Memory`. */
  input: number;
  path: string;
  /** Empty for data that is no JavaScript. */
  text: string;
}

const filesByScene = new WeakMap<Scene, LoadedFile[]>();

/** What an edit has brought to one of them is run only by the units that this edit selects. */
export function loadedFilesOf(scene: Scene): LoadedFile[] {
  const files = filesByScene.get(scene) ?? read(scene);
  filesByScene.set(scene, files);
  return files;
}

function read({ root, memory, changes }: Scene): LoadedFile[] {
  const changed = new Map(changes.map((change) => [change.path, change]));
  return memory.inputs.map(splitInput).flatMap(({ kind, path }, input) => {
    if (kind !== 'code' && kind !== 'data') return [];
    const isCode = kind === 'code' || isJavaScript(path);
    const text = isCode ? (changed.get(path)?.before() ?? readTextIfPresent(join(root, path))) : undefined;
    return { input, path, text: text ?? '' };
  });
}
