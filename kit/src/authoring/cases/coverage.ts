// Which steps, routes and table rows of an SOP its cases take. Pure.
import type { Standing } from '../../data/artifact.ts';
import { type Exit, graphOf } from '../../flow/graph.ts';
import { describeExit } from '../../flow/mermaid.ts';
import { END, type Flow, type Procedure } from '../../flow/model.ts';
import type { Trail } from './rehearse.ts';

export interface Coverage {
  steps: { taken: number; total: number; missed: string[] };
  routes: { taken: number; total: number; missed: { step: string; route: string }[] };
  /** Of decision tables. `row` counts from 1. */
  rows: { taken: number; total: number; missed: { step: string; row: number; cells: string[] }[] };
}

/** A step that chooses has routes. A flow-wide intent is one route, wherever it is taken. */
function routeOf(exit: Exit): { key: string; step: string; route: string } | undefined {
  const { from, to, kind, intent, index } = exit;
  const { id, intents = {} } = from.step;
  const choices = from.exits.filter((each) => each.kind !== 'amend' && !isPassedUp(each));
  if (!choices.includes(exit) || (choices.length < 2 && kind !== 'intent' && !exit.jump?.when)) return undefined;
  const isShared = intent !== undefined && !Object.hasOwn(intents, intent);
  const why = describeExit(exit);
  const route = `${isShared ? 'any step' : id} → ${to?.step.id ?? END}${why && ` (${why})`}`;
  return { key: isShared ? `/${intent}` : `${id}/${index}`, step: id, route };
}

function isPassedUp({ kind, from }: Exit): boolean {
  return kind === 'intent' && !from.step.intents;
}

export function describeRow({ step, row, cells }: Coverage['rows']['missed'][number]): string {
  return `row ${row} of ${step} (${cells.join(' | ')})`;
}

/** What cases have been through, by file, so that a sub-flow gets credit for the cases of every SOP that runs it. */
export class Ground {
  readonly #marks = new Set<string>();
  readonly #standings = new Map<string, Map<string, Standing>>();

  add({ flows }: Procedure, { exits, visited, refused, traced, rows }: Trail): void {
    for (const [file, flow] of Object.entries(flows)) {
      for (const { step, exits: own } of graphOf(flow).vertices) {
        if (visited.has(step)) this.#marks.add(`step ${file} ${step.id}`);
        if (refused.has(step)) this.#marks.add(`refusal ${file} ${step.id}`);
        const fields = this.standingsOf(file, step.id);
        for (const { path, standing } of traced.get(step) ?? []) {
          const field = path?.replace(/\[\d+\]/g, '');
          if (field && standing && (fields.get(field) ?? 'confirmed') === 'confirmed') fields.set(field, standing);
        }
        for (const row of rows.get(step) ?? []) this.#marks.add(`row ${file} ${step.id} ${row}`);
        for (const exit of own.filter((each) => exits.has(each))) {
          this.#marks.add(`route ${file} ${isPassedUp(exit) ? `/${exit.intent}` : routeOf(exit)?.key}`);
        }
      }
    }
  }

  /** By traced field, such as `lines.amount`. It is confirmed only if every one of its values was. */
  standingsOf(file: string, step: string): Map<string, Standing> {
    const fields = this.#standings.get(`${file} ${step}`) ?? new Map();
    this.#standings.set(`${file} ${step}`, fields);
    return fields;
  }

  hasRefusal(file: string, step: string): boolean {
    return this.#marks.has(`refusal ${file} ${step}`);
  }

  coverageOf(file: string, flow: Flow): Coverage {
    const exits = graphOf(flow).vertices.flatMap((vertex) => vertex.exits);
    const routes = [...new Map(exits.flatMap((exit) => routeOf(exit) ?? []).map((each) => [each.key, each])).values()];
    const missedSteps = flow.steps.map(({ id }) => id).filter((id) => !this.#marks.has(`step ${file} ${id}`));
    const missedRoutes = routes.filter(({ key }) => !this.#marks.has(`route ${file} ${key}`));
    const rows = flow.steps.flatMap(({ id, tables = [] }) =>
      tables.flatMap((table) => table.rows).map((cells, at) => ({ step: id, row: at + 1, cells })),
    );
    const missedRows = rows.filter(({ step, row }) => !this.#marks.has(`row ${file} ${step} ${row}`));
    return {
      rows: { taken: rows.length - missedRows.length, total: rows.length, missed: missedRows },
      steps: { taken: flow.steps.length - missedSteps.length, total: flow.steps.length, missed: missedSteps },
      routes: {
        taken: routes.length - missedRoutes.length,
        total: routes.length,
        missed: missedRoutes.map(({ step, route }) => ({ step, route })),
      },
    };
  }
}
