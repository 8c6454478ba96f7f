import { hasOwnSops } from '../config/sop-files.ts';
import { UserError } from '../system/errors.ts';
import type { Answer } from '../verify/turn/events.ts';

const MOST_TOLD = 5;

/** Says what would keep an SOP from running here. A fault in an SOP or the config is told when one is run. */
export async function tellFlowNeeds(root: string): Promise<Answer> {
  if (!hasOwnSops(root)) return {};
  const { readinessOfSops } = await import('../run/readiness.ts');
  const sops = await readinessOfSops(root).catch((error: unknown) => {
    if (error instanceof UserError) return [];
    throw error;
  });
  const lacks = sops.flatMap(({ sop, lacks }) => lacks.map((lack) => `${sop}: ${lack}`));
  const more = lacks.length > MOST_TOLD ? [`\`sopkit doctor\` lists ${lacks.length - MOST_TOLD} more.`] : [];
  const told = [...lacks.slice(0, MOST_TOLD), ...more].map((line) => `sopkit: ${line}`).join('\n') || undefined;
  return { context: told, message: told };
}
