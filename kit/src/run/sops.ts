import { realpathSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { DEFAULT_FLOW, projectKit } from '../config/kit-root.ts';
import { SOP_SUFFIX } from '../config/names.ts';
import { SOPS_FOLDER } from '../config/paths.ts';
import { listSops } from '../config/sop-files.ts';
import { UserError } from '../system/errors.ts';
import { relativePosix } from '../system/files.ts';
import { suggest } from '../system/suggest.ts';
import { isFile } from './tools/imports.ts';

export { listSops };

export function sopName(file: string): string {
  return basename(file, SOP_SUFFIX);
}

/**
 * `flow` is a file's path, or the name of an SOP under `sops/`. Without it, the project must have just one,
 * or only agentic-sop-kit's flow.
 */
export function findSop(root: string, flow?: string, cwd: string = process.cwd()): string {
  const path =
    flow &&
    [resolve(cwd, flow), resolve(root, SOPS_FOLDER, flow), resolve(root, SOPS_FOLDER, flow + SOP_SUFFIX)].find(isFile);
  // The root has its links resolved, so the folder must too.
  if (path) return join(realpathSync.native(dirname(path)), basename(path));
  const sops = listSops(root);
  const [only, ...others] = sops.filter(
    (file) => flow === undefined || (sopName(file) === sopName(flow) && basename(flow) === flow),
  );
  if (only && others.length === 0) return only;
  if (only) {
    const paths = [only, ...others].map((file) => relativePosix(root, file));
    throw new UserError(`Say which SOP to run: ${paths.join(', ')}.`);
  }
  const kitFlow = join(projectKit(root), DEFAULT_FLOW);
  if (flow === undefined && isFile(kitFlow)) return kitFlow;
  const hint =
    suggest(sopName(flow ?? ''), sops.map(sopName)) ||
    `Write one as ${SOPS_FOLDER}/NAME${SOP_SUFFIX}, or try \`sopkit demo\`.`;
  throw new UserError(`${flow ? `There is no SOP "${flow}".` : 'This project has no SOP.'} ${hint}`);
}
