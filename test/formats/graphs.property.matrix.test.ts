// Sources with random jumps and data. Whatever is sound in its own system imports as an SOP that passes every check.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { importProcedures } from '../../kit/src/setup/import.ts';
import { ImportProject } from './rig.ts';

const RUNS = { seed: 8, numRuns: Number(process.env.SOPKIT_TEST_FUZZ ?? 60) };
const SIZE = 4;
const target = fc.nat(SIZE - 1);
const maybe = (arbitrary) => fc.option(arbitrary, { freq: 2, nil: undefined });
const few = (arbitrary) => fc.array(arbitrary, { maxLength: 2 });
const graphOf = (node) => fc.array(fc.record(node), { minLength: SIZE, maxLength: SIZE });

async function expectSound(graphs, filesOf) {
  const project = new ImportProject({ 'tool.mjs': '' });
  const property = fc.asyncProperty(graphs, async (graph) => {
    project.write({ out: null, ...filesOf(graph) });
    const [{ problems }] = await importProcedures(project.root, project.path('in'), { out: project.path('out') });
    // A step that nothing leads to, a `when` that guards nothing, or an endless loop is the source's fault, and the SOP is
    // right to show it.
    expect(
      problems.filter(({ message }) => !/is unreachable|guards only a jump|No way leads out/.test(message)),
    ).toEqual([]);
  });
  await fc.assert(property, RUNS);
}

test('ZeroClaw', async () => {
  const step = {
    isCheckpoint: fc.boolean(),
    confirm: fc.boolean(),
    next: maybe(target),
    reads: target,
    rule: maybe(target),
    failure: maybe(target),
    needs: maybe(target),
  };
  await expectSound(graphOf(step), (steps) => {
    const lines = steps.flatMap(({ isCheckpoint, confirm, next, reads, rule, failure, needs }, at) => [
      `${at + 1}. **Step**`,
      isCheckpoint && '- kind: checkpoint',
      confirm && '- requires_confirmation: true',
      next >= 0 && `- next: ${next + 1}\n- when: $.steps.${reads + 1}.n > 1`,
      rule >= 0 && `- switch: a>$.steps.${reads + 1}.n == 1>${rule + 1}; b>>${Math.min(at + 2, SIZE)}`,
      failure >= 0 && `- on_failure: goto:${failure + 1}`,
      needs < at && `- depends_on: ${needs + 1}\n- call: {"tool":"t","args":{"n":"{{steps.${needs + 1}.n}}"}}`,
    ]);
    return {
      'in/SOP.toml': '[sop]\nname = "z"\ndescription = ""\n',
      'in/SOP.md': ['## Steps', ...lines.filter(Boolean)].join('\n'),
    };
  });
});

test('agentic-sop-kit', async () => {
  await expectSound(
    graphOf({ file: fc.nat(1), isMap: fc.boolean(), reads: fc.nat(1), jump: maybe(target) }),
    (nodes) => {
      const steps = nodes.flatMap(({ file, isMap, reads, jump }, at) => {
        const isFirst = !nodes.slice(0, at).some((other) => other.file === reads);
        const input = isFirst ? '$INPUT' : `$RUN/${reads}.json`;
        const work = {
          id: `s${at}`,
          tool: '../tool.mjs',
          in: input,
          out: `$RUN/${file}.json`,
          ...(isMap && { map_over: 'items' }),
        };
        const cases = [
          { when: { path: 'count', op: '>', value: 1 }, goto: `s${jump}` },
          { default: true, goto: `s${Math.min(at + 1, SIZE - 1)}` },
        ];
        return jump === undefined ? [work] : [work, { branch: `$RUN/${reads}.json`, cases }];
      });
      return { 'in/flow.json': { name: 'k', steps } };
    },
  );
});

const variable = fc.constantFrom('a', 'b');
const to = fc.oneof({ weight: 4, arbitrary: target.map((at) => `n${at}`) }, fc.constant('END'));
const intent = fc.record({
  intent: fc.constantFrom('Yes', 'No'),
  target_node: to,
  set_variables: fc.subarray(['a', 'b']),
});
const action = fc.record({
  tool_name: fc.constant('t'),
  tool_params: fc.record({ x: variable }),
  store_result_variable: variable,
  mock_responses: fc.nat(3).map((n) => ({ default: { n } })),
});
const nodes = graphOf({
  agent_instructions: fc.constantFrom('', 'Say a.'),
  actions: few(action),
  condition_routes: few(
    fc.record({ condition: fc.constantFrom('a.n > 1', 'b.n = 1', 'b IS NULL', 'true'), target_node: to }),
  ),
  intent_routes: few(intent),
});
const journeys = fc.array(fc.array(to, { minLength: 1, maxLength: 4 }), { minLength: 6, maxLength: 6 });
const projects = fc.tuple(nodes, few(intent), journeys).map(([unnamed, globals, visits]) =>
  stringify({
    flow: {
      id: 'main',
      root_node_id: 'n0',
      input_variables: [{ name: 'a' }],
      global_intent_routes: globals,
      nodes: unnamed.map((node, at) => ({ id: `n${at}`, ...node })),
    },
    example_journeys: visits.map((ids, at) => ({
      name: `j${at}`,
      steps: ['n0', ...ids].map((id) => ({ current_node: id })),
    })),
  }),
);

test('ASOP Studio', async () => {
  await expectSound(projects, (text) => ({ 'in/main.yml': text }));
});

// Import finds a journey's path by ASOP Studio's rules, with plain variables. The engine must take the same one.
test('ASOP Studio’s journeys pass as cases', async () => {
  const sample = fc.sample(projects, { ...RUNS, numRuns: RUNS.numRuns / 3 });
  const project = new ImportProject(Object.fromEntries(sample.map((text, at) => [`in/p${at}/main.yml`, text])));
  await project.sopkit(['import', 'in']);
  const { code, stdout } = await project.sopkit(['test']);
  expect(code, stdout.replace(/^ +(ok|No case|Covers).*\n/gm, '')).toBe(0);
  expect(stdout.match(/^ +ok /gm).length).toBeGreaterThan(10);
});
