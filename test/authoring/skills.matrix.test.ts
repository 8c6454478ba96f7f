import { symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { sop } from '../flow/rig.ts';
import { Project } from '../rig/project.ts';
import { refunds, SOP } from './rig.ts';

describe('new-skill', () => {
  test.each(['js', 'ts', 'py'])('in %s, its case passes, catches a bug, and its step runs', async (language) => {
    const project = new Project({}, { git: false });
    const { files, step } = (await project.sopkit(['new-skill', 'count', '--language', language, '--json'])).json;
    project.write({ 'sops/a.sop.md': sop({ a: step }, { inputs: { text: {} } }) });
    expect((await project.sopkit(['run', '--input', 'text=a b 字'])).stdout).toContain('"words": 3');
    expect((await project.sopkit(['test', 'count'])).code).toBe(0);
    project.edit(files[0], /(?<=return \{ ?"?words"?: )/, '1 + ');
    expect((await project.sopkit(['test', 'count'])).stdout).toContain('result.words is');
  });

  test('it overwrites nothing, and refuses a name that a skill cannot have', async () => {
    const project = new Project({ 'sops/tools/mine/notes.txt': 'mine' }, { git: false });
    for (const [args, words] of [
      [['mine'], 'nothing is overwritten'],
      [['Late_Fee'], 'Try late-fee'],
      [['../up'], 'Try up'],
      [['render'], 'built-in'],
      [['a', '--language', 'rb'], 'no template'],
      [['a', '--input', 'n=1'], '--expect'],
    ]) {
      expect(await project.sopkit(['new-skill', ...args])).toMatchObject({
        code: 2,
        stderr: expect.stringContaining(words),
      });
    }
  });
});

describe('export-skill', () => {
  const SKILL = '.claude/skills/refund/SKILL.md';
  const statuses = async (project, ...args) =>
    (await project.sopkit(['export-skill', '--json', ...args])).json.skills.map(({ status }) => status);

  test('an SOP and a tool become skills whose commands work, and --remove takes only those away', async () => {
    const project = refunds({ '.claude/skills/mine/SKILL.md': 'mine' });
    await project.sopkit(['new-skill', 'count', '--description', 'Counts: "words".']);
    expect(await statuses(project, '--all')).toEqual(['written', 'written']);
    const [ofSop, ofTool] = [SKILL, '.claude/skills/count/SKILL.md'].map((file) => project.read(file));
    expect(parse(ofSop.split('---')[1])).toEqual({
      name: 'refund',
      description: expect.stringMatching(/^Work out the fee/),
    });
    expect(parse(ofTool.split('---')[1]).description).toBe('Counts: "words".');
    expect(ofSop + ofTool).not.toContain(project.home);
    const follow = (text, pair) => project.asAgent(/`sopkit (.*) NAME=VALUE`/.exec(text)[1].split(' ').concat(pair));
    expect((await follow(ofSop, 'amount=50')).stdout).toContain('"fee": 5');
    expect((await follow(ofTool, 'text=a b c')).stdout).toContain('"words": 3');

    project.write({ [SKILL]: ofSop.replaceAll('\n', '\r\n') });
    expect(await statuses(project, 'refund')).toEqual(['unchanged']);
    project.edit(SOP, 'Work out', 'Find');
    expect(await statuses(project, 'refund')).toEqual(['written']);
    project.write({ [SOP]: null });
    expect(await statuses(project, 'refund', '--remove')).toEqual(['removed']);
    expect(await statuses(project, '--all', '--remove')).toEqual(['removed']);
    expect([project.has('.claude/skills/count'), project.read('.claude/skills/mine/SKILL.md')]).toEqual([
      false,
      'mine',
    ]);
  });

  test.each([
    ["the user's own", (project) => project.write({ [SKILL]: 'mine' })],
    ['one that was edited', (project) => project.edit(SKILL, '# Refund', '# Mine')],
    ['one with a note at its end', (project) => project.write({ [SKILL]: `${project.read(SKILL)}Mine.\n` })],
    [
      'a link',
      (project) => {
        project.write({ 'real.md': project.read(SKILL), [SKILL]: null });
        symlinkSync(project.path('real.md'), project.path(SKILL));
      },
    ],
  ])('it neither overwrites nor removes %s', async (_name, change) => {
    const project = refunds();
    await statuses(project, 'refund');
    change(project);
    const before = project.read(SKILL);
    expect((await project.sopkit(['export-skill', 'refund'])).code).toBe(2);
    expect(await statuses(project, 'refund', '--remove')).toEqual(['refused']);
    expect(project.read(SKILL)).toBe(before);
  });

  test('two SOPs of one name and an invalid one are refused, and --all passes over a tool that mutates', async () => {
    const project = refunds({
      'sops/z/refund.sop.md': sop({ a: { tool: 'count', mutates: true } }),
      'sops/bad.sop.md': sop({ a: { tool: 'none' } }),
    });
    await project.sopkit(['new-skill', 'count']);
    expect(await statuses(project, '--all', '--dest', 'out')).toEqual(['refused', 'written', 'refused']);
    expect(await statuses(project, 'count')).toEqual(['refused']);
    expect(project.read('out/refund/SKILL.md')).toContain('from sops/refund.sop.md');
  });
});
