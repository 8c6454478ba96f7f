// The pages that `sopkit report` writes: one file each, with no server behind them.
import type { Plan } from '../run/plan.ts';
import type { Inspection } from '../run/status.ts';
import { renderDocument } from './document.tsx';
import { runPage } from './views/run.tsx';
import { sopPage } from './views/sop.tsx';

export async function runReport(inspection: Inspection): Promise<string> {
  return renderDocument(await runPage(inspection, false));
}

export function sopReport(plan: Plan): string {
  return renderDocument(sopPage(plan, false));
}
