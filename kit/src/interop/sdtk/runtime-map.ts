// The runtime map: which one goes with a workflow, and what its Hermes roles say about a board.
import { existsSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, resolve } from 'node:path';
import glob from 'fast-glob';
import type { Flow } from '../../flow/model.ts';
import { peek } from '../../formats/translation/peek.ts';
import { jsonSource, readShape, readSource, refuse, type Source } from '../../formats/translation/source.ts';
import type { Surroundings } from '../../formats/translation/translation.ts';
import { relativePosix } from '../../system/files.ts';
import { type Role, type RuntimeMap, runtimeMapSchema } from './shape.ts';

export type Runtime = RuntimeMap & Pick<Source, 'at'>;

export function readRuntimeMap(workflow: string, { runtimeMap, notes }: Surroundings): Runtime | undefined {
  const file = runtimeMap ?? findBeside(workflow);
  if (!file) return undefined;
  const source = jsonSource(file, readSource(file));
  return { ...readShape(source, runtimeMapSchema, notes), at: source.at };
}

function findBeside(workflow: string): string | undefined {
  const folder = dirname(workflow);
  const twin = join(folder, basename(workflow).replace('workflow', 'runtime-map'));
  if (twin !== workflow && existsSync(twin)) return twin;
  const maps = glob
    .sync('*.json', { cwd: folder })
    .filter((name) => peek(join(folder, name)).includes('"sdtk.agent-runtime-map'))
    .sort();
  const [only, rival] = maps;
  if (rival) {
    refuse({ file: workflow, line: 1 }, `Its folder has the maps ${maps.join(', ')}. Choose one with --runtime-map.`);
  }
  return only && join(folder, only);
}

export function isHermes({ adapter }: Role): boolean {
  return adapter.startsWith('hermes');
}

export function kanbanOf(runtime: Runtime | undefined, { root, sopDir }: Surroundings): Flow['kanban'] {
  const roles = Object.entries(runtime?.roles ?? {}).filter(([, role]) => isHermes(role));
  if (roles.length === 0) return undefined;
  const board = roles.map(([, { config }]) => config?.board).find((each) => each && typeof each === 'string');
  const profiles = roles.map(([name, { config }]) => [
    name,
    (typeof config?.profile === 'string' && config.profile) || name,
  ]);
  const source = runtime?.hermes?.profiles_source;
  return {
    ...(board ? { board: String(board) } : {}),
    profiles: Object.fromEntries(profiles),
    ...(source && { profiles_source: isAbsolute(source) ? source : relativePosix(sopDir, resolve(root, source)) }),
  };
}
