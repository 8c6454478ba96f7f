// The reader of sopkit's own format: the steps, and the tables of those that `decide`.
import type { Reading } from './reader.ts';
import { read as readSteps } from './sop-markdown.ts';

export async function read(text: string, file: string): Promise<Reading> {
  const { sections, ...reading } = readSteps(text, file);
  const { flow, problems, damaged } = reading;
  if (!flow.steps.some(({ decide }) => decide)) return reading;
  // Tables need more of Markdown than steps do, which other SOPs need not load.
  const { readTables } = await import('./sop-tables.ts');
  const lines = flow.steps.map((step, index) => {
    const found = step.decide && sections[index] ? readTables(sections[index]) : undefined;
    if (!found) return undefined;
    step.tables = found.tables;
    problems.push(...found.problems);
    if (found.problems.length > 0) damaged.add(step.id);
    return found.lines;
  });
  return {
    ...reading,
    lineOf(place) {
      const [key, row] = place.path;
      const inTable = key === 'tables' ? lines[place.step ?? -1] : undefined;
      return inTable?.rows[Number(row)] ?? inTable?.headings ?? reading.lineOf(place);
    },
  };
}
