// Edits the text of a .sop.md. It decides the patches from the model, and splices each into its own YAML block.
import { formatPath, member } from '../../data/json.ts';
import { graphOf } from '../../flow/graph.ts';
import type { Flow } from '../../flow/model.ts';
import { UserError, unreachable } from '../../system/errors.ts';
import { plural } from '../../system/text.ts';
import { read } from '../sop-markdown.ts';
import { outline } from '../sop-outline.ts';
import type { Edit, EditOf, PlacedPatch } from './edits.ts';
import { rename } from './rename.ts';
import { connect, disconnect, edgeReplacedBy, stepNamed, tidyAround } from './wiring.ts';
import { patchYaml } from './yaml-patch.ts';

const BYTE_ORDER_MARK = '\uFEFF';

export interface Applied {
  text: string;
  /** The edge whose place a new one took. */
  replaced?: string | undefined;
}

/** Makes none of the static checks, since several edits may be sound only together. */
export function applyEdit(source: string, file: string, edit: Edit): Applied {
  const mark = source.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : '';
  const before = source.slice(mark.length);
  const flow = flowOf(before, file);
  const after = splice(before, file, patchesOf(flow, edit));
  if (edit.op === 'connect') return { text: mark + after, replaced: edgeReplacedBy(graphOf(flow), edit) };
  if (edit.op !== 'disconnect') return { text: mark + after };
  return { text: mark + splice(after, file, tidyAround(graphOf(flowOf(after, file)), edit)) };
}

function flowOf(text: string, file: string): Flow {
  const { flow, problems } = read(text, file);
  const [problem] = problems;
  if (problem || !flow) throw new UserError(`${file}:${problem?.line}: ${problem?.message} Mend that by hand first.`);
  return flow;
}

function patchesOf(flow: Flow, edit: Edit): PlacedPatch[] {
  switch (edit.op) {
    case 'connect':
      return connect(graphOf(flow), edit);
    case 'disconnect':
      return disconnect(graphOf(flow), edit);
    case 'rename':
      return rename(flow, edit);
    case 'move':
      return move(flow, edit);
    case 'reset-positions':
      return flow.positions ? [{ op: 'remove', path: ['positions'] }] : [];
    case 'condition':
      return setCondition(flow, edit);
    default:
      return unreachable(edit);
  }
}

function move(flow: Flow, { step, x, y }: EditOf<'move'>): PlacedPatch[] {
  stepNamed(graphOf(flow), step);
  const value = { x: Math.round(x) || 0, y: Math.round(y) || 0 };
  if (!flow.positions) return [{ op: 'set', path: ['positions'], value: { [step]: value } }];
  if (!member(flow.positions, step)) return [{ op: 'set', path: ['positions', step], value }];
  return Object.entries(value).map(([axis, distance]) => ({
    op: 'set',
    path: ['positions', step, axis],
    value: distance,
  }));
}

function setCondition({ triggers = [] }: Flow, { trigger, when }: EditOf<'condition'>): PlacedPatch[] {
  const old = triggers[trigger - 1];
  if (!old)
    throw new UserError(
      `There is no trigger ${trigger}. This SOP has ${plural(triggers.length, 'trigger')}, counted from 1.`,
    );
  if (old.when === when) return [];
  const path = ['triggers', trigger - 1, 'when'];
  return [when === undefined ? { op: 'remove', path } : { op: 'set', path, value: when }];
}

function splice(text: string, file: string, patches: PlacedPatch[]): string {
  const { frontMatter, sections } = outline(text);
  const eol = /\r\n?|\n/.exec(text)?.[0] ?? '\n';
  const lines = text.split(/(?<=\n|\r(?!\n))/);
  const blocks = [
    { step: undefined, line: frontMatter.line, count: frontMatter.text.split('\n').length - 1 },
    ...sections.map(({ block }, step) => ({
      step,
      line: block.line,
      count: block.text ? block.text.split('\n').length : 0,
    })),
  ];
  // From the bottom up, so that each block's line is still where the outline found it.
  for (const { step, line, count } of blocks.reverse()) {
    const own = patches.filter((patch) => patch.step === step);
    if (own.length === 0) continue;
    let yaml = lines.slice(line - 1, line - 1 + count).join('');
    for (const patch of own) {
      const patched = patchYaml(yaml, patch, eol);
      if (patch.isTidying && patched?.split('#').length !== yaml.split('#').length) continue;
      if (patched === undefined) {
        throw new UserError(
          `${file}:${line}: ${formatPath(patch.path)} cannot be changed by itself here. If it is shared by a YAML anchor, write it out, or make this edit by hand.`,
        );
      }
      yaml = patched;
    }
    const isNewFrontMatter = line === 1;
    lines.splice(line - 1, count, isNewFrontMatter ? `---${eol}${yaml}---${eol}` : yaml);
  }
  return lines.join('');
}
