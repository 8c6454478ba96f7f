import { existsSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { findUp } from './paths.ts';

/** Where agentic-sop-kit's own bootstrap puts it in a project. */
export const KIT_FOLDER = 'agentic-sop-kit';
export const DEFAULT_FLOW = 'workflow/flow.json';

/** The kit of a project, which need not exist. */
export function projectKit(root: string): string {
  if (process.env.SOPKIT_ROOT) return resolve(process.env.SOPKIT_ROOT);
  return existsSync(join(root, DEFAULT_FLOW)) ? root : join(root, KIT_FOLDER);
}

/** Where a flow's tools and default input start: the kit that holds it, else the project's, else its own folder. */
export function kitRootOf(file: string, root: string): string {
  const folder = dirname(file);
  const isKit = (each: string): boolean => existsSync(join(each, 'lib/kit.py')) || existsSync(join(each, DEFAULT_FLOW));
  const around = process.env.SOPKIT_ROOT ? undefined : findUp(folder, isKit);
  const beside = basename(folder) === 'workflow' ? dirname(folder) : folder;
  return around ?? [projectKit(root)].find(existsSync) ?? beside;
}
