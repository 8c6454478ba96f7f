// Which SOPs and tools a change can affect. Pure.

import { CONFIG_FILE, SOP_SUFFIX } from '../../../config/names.ts';
import { SOPS_FOLDER } from '../../../config/paths.ts';
import { CASES_SUFFIX, stemOf } from '../../../config/sop-files.ts';
import type { Change, Selection, SuiteContext } from '../runner.ts';
import type { FlowsMemory } from './memory.ts';

const SKILL_CASES = /(^|\/)skills\/[^/]+\/tool\.cases\.\w+$/;

export function selectFlows({ earlier, files }: SuiteContext, changes: readonly Change[]): Selection {
  const memory = earlier?.memory as FlowsMemory | undefined;
  if (!earlier || !memory) return { all: 'nothing is known of what each SOP uses' };
  const known = Object.keys(memory);
  const toolStems = new Set(Object.values(memory).flatMap(({ tools }) => tools.map(({ file }) => stemOf(file))));
  const isSubject = (path: string): boolean =>
    (path.endsWith(SOP_SUFFIX) && isUnderSops(path)) ||
    (CASES_SUFFIX.test(path) && (isUnderSops(path) || SKILL_CASES.test(path) || toolStems.has(stemOf(path))));
  const subjects = [...new Set([...known, ...files.filter(isSubject)])];

  const units = new Map<string, string>();
  for (const { path, kind } of changes) {
    if (path === CONFIG_FILE) return { all: `${CONFIG_FILE} changed` };
    const users = known.filter((unit) => memory[unit]?.uses.some((use) => isOrHolds(use, path)));
    // An SOP, a tool and their cases find each other by name.
    const namesakes =
      kind === 'edited' && users.length > 0 ? [] : subjects.filter((unit) => stemOf(unit) === stemOf(path));
    // A tool may work out the name of a file that it reads.
    const isUnclaimed = users.length + namesakes.length === 0 && isUnderSops(path);
    const readers = isUnclaimed ? known.filter((unit) => earlier.units[unit]?.tests.length) : [];
    const mendable = kind === 'added' ? known.filter((unit) => earlier.units[unit]?.error) : [];
    for (const unit of [...mendable, ...readers]) units.set(unit, `it may use ${path}`);
    for (const unit of [...namesakes, ...users]) units.set(unit, `it uses ${path}`);
  }
  return { units };
}

function isUnderSops(path: string): boolean {
  return path.startsWith(`${SOPS_FOLDER}/`);
}

function isOrHolds(use: string, path: string): boolean {
  return use.endsWith('/') ? path.startsWith(use) : use === path;
}
