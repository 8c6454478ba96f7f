import { graphOf } from '../graph.ts';
import { type Flow, MOST } from '../model.ts';
import { checkContracts } from './contracts.ts';
import { checkIntents } from './intents.ts';
import { checkFrontMatter, checkKeys } from './keys.ts';
import { checkOrder } from './order.ts';
import type { Problem } from './problem.ts';
import { checkReads } from './reads.ts';
import { Shapes, type ToolShapes } from './shapes.ts';
import { checkTables } from './tables.ts';
import { checkTypes } from './types.ts';
import { WriteAnalysis } from './written.ts';

/** Every check that needs nothing but the flow. One that passes them ends, and never reads an unwritten step. */
export function checkFlow(
  flow: Flow,
  damaged: ReadonlySet<string> = new Set(),
  ofTool: ToolShapes = () => undefined,
): Problem[] {
  if (flow.steps.length > MOST.steps) {
    const message = `The limit is ${MOST.steps} steps, and this has ${flow.steps.length}. Use map_over or sub-flows.`;
    return [{ path: [], message }];
  }
  const graph = graphOf(flow);
  const subject = { flow, graph, damaged, analysis: new WriteAnalysis(graph), shapes: new Shapes(flow, ofTool) };
  return [
    ...checkFrontMatter(flow),
    ...checkKeys(graph, damaged),
    ...checkIntents(flow),
    // A fault of a flow-wide intent is found at every step that offers it.
    ...new Map(checkOrder(graph, damaged).map((problem) => [JSON.stringify(problem), problem])).values(),
    ...checkReads(subject),
    ...checkTypes(subject),
    ...checkTables(subject),
    ...checkContracts(subject),
  ];
}
