// agentic-sop-kit's tests/registry.json: which scripts test which skill. Paths here are from the project root.
import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import * as z from 'zod/mini';
import { member } from '../../../data/json.ts';
import { readTextIfPresent } from '../../../system/files.ts';
import { tryParseJson } from '../../../system/json.ts';
import { checkShape, describeProblem } from '../../../system/shape.ts';
import type { Change, Selection, SuiteContext, TestResult } from '../runner.ts';

export const REGISTRY_FILE = 'tests/registry.json';
const FLOW_FILE = 'workflow/flow.json';
/** What the kit's own runner and verifier write. */
const OWN_STATE = /(^|\/)(runs|__pycache__)\/|(^|\/)\.[^/]*$|\.pyc$|regression_log\.jsonl$/;

const paths = z._default(z.array(z.string()), []);
const registrySchema = z.object({
  skills: z.record(z.string(), z.object({ dir: z.optional(z.string()), tests: paths })),
  integration: z.prefault(z.object({ tests: paths, watch: paths }), {}),
});

export interface Registry {
  /** The registry is a unit too, whose tests are its own rules. */
  file: string;
  skills: { name: string; dir: string | undefined; tests: string[] }[];
  integration: string[];
  watch: string[];
}

type Where = Pick<SuiteContext, 'root' | 'suite'>;

/** Gives what is wrong with it, where it cannot be read. */
export function readRegistry({ root, suite }: Where): Registry | string {
  const inKit = (path: string): string => posix.join(suite.cwd, path).replace(/\/$/, '');
  const file = inKit(REGISTRY_FILE);
  const value = tryParseJson(readTextIfPresent(join(root, file)));
  if (value === undefined) return `${file} is missing, or is not JSON.`;
  const shaped = checkShape(registrySchema, value);
  if (!shaped.ok) return `${file}: ${shaped.problems.map(describeProblem).join(' ')}`;
  const { skills, integration } = shaped.value;
  return {
    file,
    skills: Object.entries(skills).map(([name, { dir, tests }]) => ({
      name,
      dir: dir && inKit(dir),
      tests: tests.map(inKit),
    })),
    integration: integration.tests.map(inKit),
    watch: integration.watch.map(inKit),
  };
}

export function scriptsOf({ skills, integration }: Registry): string[] {
  return [...new Set([...skills.flatMap(({ tests }) => tests), ...integration])];
}

export function checkRules(registry: Registry, { root, suite }: Where): TestResult[] {
  const { file, skills, integration } = registry;
  const steps = member(tryParseJson(readTextIfPresent(join(root, suite.cwd, FLOW_FILE))), 'steps');
  const used = new Set((Array.isArray(steps) ? steps : []).flatMap((step) => member(step, 'skill') ?? []).map(String));
  const breaches: Record<string, string[]> = {
    'every skill of the flow is registered': [...used].filter((name) => !skills.some((skill) => skill.name === name)),
    'every skill has a test': skills.flatMap(({ name, tests }) => (tests.length === 0 ? [name] : [])),
    'there is an integration test': integration.length === 0 ? ['integration.tests'] : [],
    'every listed test exists': scriptsOf(registry).filter((script) => !existsSync(join(root, script))),
  };
  return Object.entries(breaches).map(([name, culprits]) =>
    culprits.length === 0
      ? { name, status: 'passed' }
      : {
          name,
          status: 'failed',
          failure: { message: `That does not hold for ${culprits.join(', ')}. Put it right in ${file}.` },
        },
  );
}

/** A skill's change selects its own tests and the integration tests. Any other change in the kit selects them all. */
export function select(registry: Registry, kit: string, changes: readonly Change[]): Selection {
  const units = new Map<string, string>();
  for (const { path } of changes.filter((change) => !OWN_STATE.test(change.path))) {
    const isIn = (folder: string | undefined): boolean =>
      folder === '.' || path === folder || path.startsWith(`${folder}/`);
    if (registry.watch.some(isIn)) return { all: `${path} changed, and the registry watches it` };
    const skills = registry.skills.filter(({ dir, tests }) => isIn(dir) || tests.includes(path));
    if (skills.length === 0 && !registry.integration.includes(path)) {
      if (isIn(posix.normalize(kit).replace(/\/$/, ''))) return { all: `${path} changed, and belongs to no one skill` };
      continue;
    }
    for (const { name, tests } of skills)
      for (const test of tests) units.set(test, `tests the skill ${name}, and ${path} changed`);
    for (const unit of [registry.file, ...registry.integration])
      if (!units.has(unit)) units.set(unit, `covers the whole kit, and ${path} changed`);
  }
  return { units };
}
