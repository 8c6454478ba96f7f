import { expect, test } from 'vitest';
import { FlowProject } from '../flow/rig.ts';
import { tableSop } from './rig.ts';

const RISK = tableSop('first', { revenue: 'number', tier: 'string' }, [
  'revenue | tier | risk',
  '> 5000 | - | critical',
  '1000..5000 | new, trial | high',
  '- | - | low',
]);

test('the table in the prose is the rule that runs, and the page highlights its row', async () => {
  const project = new FlowProject(RISK);
  await project.run(['--input', 'revenue=5000', '--input', 'tier=trial']);
  expect(project.data('rate')).toEqual({ risk: 'high' });
  await project.sopkit(['report', 'r', '--out', 'report.html']);
  expect(project.read('report.html').match(/<tr aria-current.*?<\/tr>/g)).toEqual([
    expect.stringContaining('new, trial'),
  ]);
});

test('test and audit name the rows that no case takes', async () => {
  const files = { 'sops/main.cases.csv': 'revenue,tier,result.risk\n6000,old,critical\n10,old,low\n' };
  const project = new FlowProject(RISK, { files });
  const missed = 'row 2 of rate (1000..5000 | new, trial | high)';
  expect((await project.sopkit(['test'])).stdout).toContain(`2 of 3 table rows.\n  No case takes: ${missed}`);
  expect(await project.sopkit(['audit'])).toMatchObject({ code: 3, stdout: expect.stringContaining(missed) });
});

test('--plan knows the fields of a built-in, unless a skill of the project takes its place', async () => {
  const project = new FlowProject({
    pair: { tool: 'match', with: { left: [{ id: 1 }], right: [{ id: 1 }], by: ['id'] } },
    show: { set: { n: '{{ steps.pair.cuont }}' } },
  });
  expect((await project.sopkit(['run', 'main', '--plan'])).text).toContain('writes no field "cuont"');
  project.write({ 'sops/tools/match/tool.mjs': 'export default () => ({ cuont: 1 });' });
  expect((await project.run()).code).toBe(0);
});
