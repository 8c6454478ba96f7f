// Asks vitest which files are its tests.
import { existsSync, readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { attempt } from '../../../system/errors.ts';
import type { Request } from '../js/protocol.ts';
import { ownFilesOf } from '../toolchain/folders.ts';
import type { Specification, Vitest } from './api.ts';

/** A name that means only itself in a glob. */
const PLAIN_NAME = /^[\w.-]+$/;

export function fileOf(specification: Specification): string {
  return specification.moduleId ?? specification[1] ?? '';
}

export async function collect(
  vitest: Vitest,
  root: string,
  filters: string[],
  { units, known }: Request,
): Promise<Specification[]> {
  const glob = (): Promise<Specification[]> =>
    (vitest.globTestSpecifications ?? vitest.globTestFiles).call(vitest, filters);
  const isOwn = ownFilesOf(root);
  if (units === 'all') return (await glob()).filter((found) => isOwn(resolve(fileOf(found))));
  const files = new Set(units.map((unit) => resolve(root, unit).replaceAll('\\', '/')));
  const [project, ...others] = vitest.projects;
  const plain = others.length === 0 && !project?.config.typecheck?.enabled && !project?.config.includeSource?.length;
  const create = project?.createSpecification?.bind(project);
  // Walking a large tree takes as long as a test file does.
  if (known && plain && create) return [...files].filter(existsSync).map((file) => create(file));
  if (!plain || !create || !project?.globFiles || filters.length > 0)
    return (await glob()).filter((found) => files.has(fileOf(found)));
  const { include, exclude, dir, root: home } = project.config;
  const found = await project.globFiles(include, [...exclude, ...foldersBeside([...files], dir || home)], dir || home);
  return found.filter((file) => files.has(file)).map((file) => create(file));
}

/** Globs for the folders below `folder` that hold none of `files`. */
function foldersBeside(files: string[], folder: string, prefix = ''): string[] {
  const entries = attempt(() => readdirSync(folder, { withFileTypes: true })) ?? [];
  const names = entries.flatMap((entry) => (entry.isDirectory() && PLAIN_NAME.test(entry.name) ? entry.name : []));
  return names.flatMap((name) => {
    const inner = resolve(folder, name).replaceAll('\\', '/');
    const held = files.filter((file) => file.startsWith(`${inner}/`));
    return held.length > 0 ? foldersBeside(held, inner, `${prefix}${name}/`) : `${prefix}${name}/**`;
  });
}
