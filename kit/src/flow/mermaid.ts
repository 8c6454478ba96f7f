import { type Exit, graphOf, type Vertex } from './graph.ts';
import { type Flow, flowLabel, kindOf, type Step, type StepKind } from './model.ts';

const SHAPES: Partial<Record<StepKind, [string, string]>> = {
  agent: ['([', '])'],
  approval: ['{{', '}}'],
  flow: ['[[', ']]'],
  route: ['{', '}'],
};

/** What a step does, in a few words: `tool ./memo.mjs`. */
export function describeAction(step: Step): string {
  const kind = kindOf(step);
  if (step.cmd) return `cmd ${step.cmd.join(' ')}`;
  if (step.flow) return `flow ${flowLabel(step.flow)}`;
  if (typeof step.mcp === 'object') return `mcp ${step.mcp.server}.${step.mcp.tool}`;
  const name = kind === 'route' ? undefined : step[kind];
  return typeof name === 'string' ? `${kind} ${name}` : kind;
}

/** Why an exit is taken. Empty where it always is. `words` stand in place of its intent's name or its condition. */
export function describeExit({ kind, jump, from, index, intent }: Exit, words?: string): string {
  const otherwise = kind === 'next' && index > 0 ? 'otherwise' : undefined;
  const failure = from.step.approval ? 'changes requested' : 'on failure';
  const bound = jump?.max_revisits && `at most ${jump.max_revisits}×`;
  return [kind === 'failure' ? failure : (words ?? intent ?? jump?.when ?? otherwise), bound]
    .filter(Boolean)
    .join(', ');
}

export function toMermaid(flow: Flow, labelOf = (exit: Exit): string => describeExit(exit, exit.jump?.label)): string {
  const { vertices } = graphOf(flow);
  // Ids are positions, so that no step's name can be read as Mermaid syntax.
  const name = (vertex: Vertex | undefined): string => (vertex ? `s${vertex.index + 1}` : 'done');
  const nodes = vertices.map((vertex) => {
    const { step } = vertex;
    const [open, close] = SHAPES[kindOf(step)] ?? ['[', ']'];
    const notes = [kindOf(step), step.map_over && 'for each', step.skip_when && 'may skip', step.mutates && 'MUTATES'];
    return `${name(vertex)}${open}"${asLabel(step.id)}<br/>${notes.filter(Boolean).join(', ')}"${close}`;
  });
  const edges = vertices.flatMap((vertex) => [
    ...vertex.needs.map((needed) => `${name(needed)} ==> ${name(vertex)}`),
    ...vertex.exits.filter(isDrawn).map((exit) => {
      const label = labelOf(exit);
      const arrow = exit.back || exit.kind === 'failure' ? '-.->' : '-->';
      return `${name(vertex)} ${arrow}${label && `|"${asLabel(label)}"|`} ${name(exit.to)}`;
    }),
  ]);
  const end = vertices.some(({ exits }) => exits.some((exit) => isDrawn(exit) && !exit.to)) ? ['done(("end"))'] : [];
  return ['flowchart TD', ...[...nodes, ...end, ...edges].map((line) => `  ${line}`)].join('\n');
}

function isDrawn(exit: Exit): boolean {
  return exit.kind !== 'amend' && (exit.to !== undefined || describeExit(exit) !== '');
}

function asLabel(text: string): string {
  return text.replace(/\s+/g, ' ').replace(/["#&<>`|]/g, (character) => `#${character.charCodeAt(0)};`);
}
