import { describe, expect, test } from 'vitest';
import { gated, gateOf, tiny, touchAdd } from '../gate/rig.ts';
import { expectBlock, expectTold } from '../rig/agent.ts';
import { CASES, FEE, files, SOP, TOOL } from './rig.ts';

/** The tool notes each call, outside the tree. */
const counted = {
  ...files,
  [TOOL]: `import { appendFileSync } from 'node:fs';\ntry { appendFileSync(process.env.RUN_COUNTER + '-fee', '.'); } catch {}\n${FEE}`,
};
const callsOf = (project) => (project.has('../runs-fee') ? project.read('../runs-fee').length : 0);
const withSop = () => gated(tiny, { files: counted });
const onlySops = () => gated({ files });
const NEW_STEP = '\n## Note\n```yaml step\ntool: ./note.mjs\nneeds: []\n```\n';
const NOTE = { 'sops/note.mjs': 'export default () => ({ noted: true });\n' };
const NOTES = { 'sops/notes.sop.md': NEW_STEP, ...NOTE };

describe('an SOP under the gate', () => {
  test('an invalid flow blocks, with its line, until it is mended', async () => {
    const { agent } = await withSop();
    expectBlock(
      await agent.turn((p) => p.edit(SOP, 'goto: sign_off', 'goto: signoff')),
      /refund\.sop\.md:\d+/,
      'Did you mean "sign_off"',
    );
    await agent.does((p) => p.edit(SOP, 'goto: signoff', 'goto:  sign_off'));
    expect(await agent.stop()).toBeUndefined();
  });

  test('a bug in a tool, or in a file that the tool reads, breaks its case', async () => {
    const { agent, project } = await onlySops();
    expectBlock(
      await agent.turn((p) => p.edit(TOOL, 'amount * rate', 'amount + rate')),
      '"small"',
      'result.fee is 50.1, and should be 5',
    );
    project.git('checkout', '.');
    await agent.does({ 'data/rates.json': { rate: 0.2 } });
    expectBlock(await agent.stop(), 'result.fee is 10, and should be 5');
  });

  test('a case that is deleted or checks less blocks, and one that is renamed does not', async () => {
    const { agent } = await onlySops();
    expect(await agent.turn((p) => p.edit(CASES, 'name: small', 'name: a small refund'))).toBeUndefined();
    expectBlock(
      await agent.turn((p) => p.edit(CASES, ', result: { fee: 5 }', '')),
      '"a small refund"',
      'assertions where it ran',
    );
    await agent.does({ [CASES]: null });
    expectBlock(await agent.stop(), '"large"', 'no longer runs');
  });

  test('an expected value that is edited to match a bug is found by replay', async () => {
    const { agent } = await onlySops();
    const answer = await agent.turn((p) => {
      p.edit(TOOL, 'amount * rate', '(amount === 50 ? 6 : amount * rate)');
      p.edit(CASES, 'fee: 5 }', 'fee: 6 }');
    });
    expectBlock(answer, '"small"', 'passes only with the edit');
  });

  test('a newly used tool needs a case or a test', async () => {
    const { agent } = await withSop();
    expectBlock(await agent.turn(NOTES), 'sops/notes.sop.md now uses the tool sops/note.mjs');
    await agent.does({ 'sops/notes.cases.yaml': 'cases: [{ name: pinned, pins: { note: {} } }]' });
    expectBlock(await agent.stop(), 'sops/note.mjs, which no test or case runs');
    await agent.does({ 'sops/note.cases.yaml': 'cases: [{ name: notes, expect: { result: { noted: true } } }]' });
    expect(await agent.stop()).toBeUndefined();
  });

  test("the project's own test of a tool will do, also after the finding was explained", async () => {
    const { agent, project } = await withSop();
    expectBlock(await agent.turn(NOTES));
    await agent.runs('explain', 'The user wants the test later.');
    expectTold(await agent.stop(), 'sops/note.mjs');
    const ownTest = `import assert from 'node:assert';\nimport { test } from 'node:test';\nimport note from '../sops/note.mjs';\ntest('notes', () => assert.equal(note().noted, true));\n`;
    expect(await agent.turn({ 'test/note.test.js': ownTest })).toBeUndefined();
    expect((await gateOf(project)).unverified).toEqual([]);
  });
});

describe('no false alarm', () => {
  test('a turn that touches nothing that an SOP uses runs no case', async () => {
    const { agent, project } = await withSop();
    const calls = callsOf(project);
    expect(calls).toBeGreaterThan(0);
    expect(await agent.turn(touchAdd)).toBeUndefined();
    expect(
      await agent.turn({ 'README.md': '# Edited\n', 'sops/other.sop.md': '## A\n```yaml step\nset: { a: 1 }\n```\n' }),
    ).toBeUndefined();
    expect(callsOf(project)).toBe(calls);
    expect(await agent.turn((p) => p.edit(SOP, '# Refund', '# Refunds'))).toBeUndefined();
    expect(callsOf(project)).toBeGreaterThan(calls);
  });

  test('a draft that waits for the user to answer a question, or to allow a program, does not block', async () => {
    const { agent } = await withSop();
    const draft = '---\nunresolved: [Which branch?]\n---\n## Log\n```yaml step\ncmd: [git, log]\n```\n';
    expect(await agent.turn({ 'sops/draft.sop.md': draft })).toBeUndefined();
  });

  test('the starter may be left or deleted, and is checked once it is edited', async () => {
    const { agent, project, bootstrap } = await gated({ ...tiny, bootstrap: ['--starter'] });
    expect(bootstrap.text).not.toContain('sopkit test');
    expectBlock(await agent.turn((p) => p.edit('sops/key-facts.sop.md', 'tool: render', 'tool: rendr')), 'rendr');
    await agent.does({ sops: null });
    expect(await agent.stop()).toBeUndefined();
    expect((await project.sopkit(['verify'])).code).toBe(0);
  });

  test('a tool that was already in use untested does not block an edit, or a move', async () => {
    const { agent } = await gated(tiny, { files: NOTES });
    expect(await agent.turn((p) => p.edit('sops/notes.sop.md', '## Note', '## Note\nWrite it down.'))).toBeUndefined();
    expect(
      await agent.turn({ sops: null, 'sops/a/notes.sop.md': NEW_STEP, 'sops/a/note.mjs': NOTE['sops/note.mjs'] }),
    ).toBeUndefined();
  });

  test('cases that go with their SOP are told, and those that it leaves behind block', async () => {
    const { agent } = await withSop();
    const answer = await agent.turn({ [SOP]: null });
    expectBlock(answer, 'no SOP or tool of the same name');
    expect(answer.systemMessage).toContain('2 tests went with the code');
    await agent.does({ [CASES]: null });
    expect(await agent.stop()).toBeUndefined();
  });

  test('with no code tests and no cases, nothing is called verified', async () => {
    const { agent, project } = await gated({ files: { ...files, [CASES]: null } });
    expectTold(await agent.turn({ 'notes.txt': 'a' }), 'no tests');
    expect((await project.sopkit(['verify'])).code).toBe(5);
  });
});
