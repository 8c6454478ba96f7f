import { member } from '../../data/json.ts';
import { type Exit, graphOf, type Vertex } from '../../flow/graph.ts';
import { END, type Flow, type Intent, plainTitle } from '../../flow/model.ts';
import { exitInWords } from '../../flow/words.ts';
import type { EdgeKind } from '../../formats/edit/edits.ts';

/** A flow, and for a sub-flow, the flows in which a run goes on when it ends. */
export interface Setting {
  flow: Flow;
  caller?: Flow | undefined;
  main?: Flow | undefined;
}

/** A line of the drawing, under the name by which `sopkit edit` knows its kind. */
export interface Edge {
  kind: EdgeKind;
  from: Vertex;
  /** Undefined ends the strand. */
  to: Vertex | undefined;
  /** The id that it names, which in a faulty SOP may be no step's. */
  target: string;
  /** Where it leads, in words. */
  destination: string;
  label: string;
  /** A dependency has none. */
  exit?: Exit;
}

/** A strand that simply ends has no line to say so. */
export function edgesFrom(from: Vertex, setting: Setting): Edge[] {
  const exits = from.exits
    .filter(({ kind }) => kind !== 'amend')
    .map((exit): Edge => {
      const kind =
        exit.kind === 'failure' ? 'failure' : (exit.intent ?? exit.jump?.when) === undefined ? 'sequence' : 'branch';
      const target = exit.to?.step.id ?? exit.jump?.goto ?? END;
      const destination = destinationOf(setting, target, exit.intent);
      return { kind, from, to: exit.to, target, destination, label: exitInWords(setting.flow, exit), exit };
    });
  const dependencies = from.neededBy.map(
    (to): Edge => ({ kind: 'dependency', from, to, target: to.step.id, destination: plainTitle(to.step), label: '' }),
  );
  return [...exits.filter(({ target, label }) => target !== END || label), ...dependencies];
}

/** The end of a sub-flow is not the end of the run. One that ends on an intent of the main flow goes where that leads. */
export function destinationOf({ flow, caller, main }: Setting, target: string, intent = ''): string {
  const step = target === END ? undefined : graphOf(flow).byId.get(target)?.step;
  if (step) return plainTitle(step);
  if (target !== END || !caller || !main) return target;
  const onward = (member(main.intents, intent) as Intent | undefined)?.goto;
  return onward ? `${destinationOf({ flow: main }, onward)}, in ${main.title}` : `back to ${caller.title}`;
}

/** It leaves by an intent that every question of the flow offers. */
export function isFlowWide({ from, exit }: Edge): boolean {
  return exit?.intent !== undefined && !member(from.step.intents, exit.intent);
}
