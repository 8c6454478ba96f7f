// Finds a project's installed packages.
import { existsSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { readTextIfPresent } from '../../../system/files.ts';
import { tryParseJson } from '../../../system/json.ts';
import { ancestorsOf } from './folders.ts';

export interface Manifest {
  name?: string;
  version?: string;
  bin?: string | Record<string, string>;
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
}

export function readManifest(folder: string): Manifest {
  return tryParseJson(readTextIfPresent(join(folder, 'package.json'))) ?? {};
}

/** The real folder of a package, as seen from `folder`. */
export function findPackage(name: string, folder: string): string | undefined {
  const found = ancestorsOf(folder)
    .map((ancestor) => join(ancestor, 'node_modules', name))
    .find((candidate) => existsSync(join(candidate, 'package.json')));
  return found && realpathSync(found);
}

export function dependsOn(manifest: Manifest, name: string): boolean {
  return name in { ...manifest.dependencies, ...manifest.devDependencies };
}
