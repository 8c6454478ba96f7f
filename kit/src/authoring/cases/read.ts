// Reads a subject's cases, from YAML and from tables.
import { readSourceText } from '../../data/source-file.ts';
import type { InputSpec } from '../../flow/model.ts';
import { type Case, type CaseFile, caseFileSchema } from '../../formats/cases-schema.ts';
import { lineInYaml, parseYaml } from '../../formats/yaml.ts';
import { type PlanProblem, pathFrom } from '../../run/plan.ts';
import { UserError } from '../../system/errors.ts';
import { checkShape, describeProblem } from '../../system/shape.ts';
import { readCaseTable } from './table.ts';

export interface SavedCase extends Case {
  /** Absolute. */
  file: string;
  line: number;
}

export type Defaults = NonNullable<CaseFile['defaults']>;

export const isYaml = (file: string): boolean => /\.ya?ml$/.test(file);

/** `inputs` types a table's columns. A tool declares none. */
export async function readCases(
  root: string,
  files: string[],
  inputs: Record<string, InputSpec> | undefined,
): Promise<{ cases: SavedCase[]; defaults: Defaults; sandboxed: boolean; problems: PlanProblem[] }> {
  const cases: SavedCase[] = [];
  const problems: PlanProblem[] = [];
  let defaults: Defaults = {};
  let sandboxed = false;
  const report = (file: string, line: number, message: string): void =>
    void problems.push({ file: pathFrom(root, file), line, step: null, message });

  for (const file of [...files.filter(isYaml), ...files.filter((each) => !isYaml(each))]) {
    try {
      if (isYaml(file)) {
        const read = readYaml(file, (line, message) => report(file, line, message));
        defaults = read.defaults ?? defaults;
        sandboxed ||= read.sandboxed === true;
        cases.push(...read.cases.map((saved) => withDefaults(saved, read.defaults)));
      } else cases.push(...(await readCaseTable(file, inputs, defaults)));
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      report(file, 1, error.message);
    }
  }
  const names = new Set<string>();
  for (const { name, file, line } of cases) {
    if (names.has(name)) report(file, line, `Two cases are named "${name}". Rename this one.`);
    names.add(name);
  }
  return { cases, defaults, sandboxed, problems };
}

export function withDefaults(saved: SavedCase, { inputs, pins }: Defaults = {}): SavedCase {
  // A step that the script speaks for keeps its pin for the visits after that.
  return { ...saved, inputs: { ...inputs, ...saved.inputs }, pins: { ...pins, ...saved.pins } };
}

function readYaml(
  file: string,
  report: (line: number, message: string) => void,
): Omit<CaseFile, 'cases'> & { cases: SavedCase[] } {
  const source = { text: readSourceText(file).replace(/\r\n?/g, '\n'), line: 1 };
  const parsed = parseYaml(source);
  const shaped = parsed.ok ? checkShape(caseFileSchema, parsed.value) : undefined;
  if (!parsed.ok) report(parsed.problem.line, parsed.problem.message);
  for (const problem of shaped?.ok === false ? shaped.problems : []) {
    report(lineInYaml(source, problem.path), describeProblem(problem));
  }
  if (!shaped?.ok) return { cases: [] };
  const cases = shaped.value.cases.map((each, index) => ({
    ...each,
    file,
    line: lineInYaml(source, ['cases', index]),
  }));
  return { ...shaped.value, cases };
}
