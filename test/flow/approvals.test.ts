import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { AS_AGENT } from '../rig/project.ts';
import { ECHO, FlowProject, tool } from './rig.ts';

const DRAFT = { set: { total: 10, due: '【待補】' } };
const SIGN = { approval: true };

/** A slash command, as the host reports it to the hook. */
function slash(project, command, args, attended = '1') {
  const payload = {
    expansion_type: 'slash_command',
    command_name: `sopkit:${command}`,
    command_args: args,
    command_source: 'plugin',
  };
  return project
    .hook('UserPromptExpansion', payload, { env: { CLAUDE_CODE_SESSION_ATTENDED: attended } })
    .then(JSON.stringify);
}

describe('who decides', () => {
  test('a person at a terminal sees the draft, its sources and its gaps first, and may decline', async () => {
    const project = new FlowProject({
      draft: DRAFT,
      sign: SIGN,
      send: { ...ECHO, with: { by: '{{ steps.sign.by }}' } },
    });
    expect((await project.run()).code).toBe(4);
    const declined = await project.asPerson(['approve', 'r'], { input: 'n\n' });
    expect(declined.text).toMatch(
      /"total": 10.*Sources: sops\/main\.sop\.md.*Gaps: 1.*draft, due.*Approve this\?.*Nothing was decided/s,
    );
    expect((await project.person('approve')).code).toBe(0);
    expect(await project.status()).toMatchObject({
      state: 'OK_FOR_REVIEW',
      approvals: [{ at: 'sign', by: { channel: 'terminal' } }],
    });
    await project.person('approve');
    expect(await project.status()).toMatchObject({ state: 'APPROVED', human_review_required: false });
    expect(project.has(project.inRun('approvals/2.json'))).toBe(true);
  });

  test('an agent, a script and an unattended slash command are all refused', async () => {
    const project = new FlowProject({ draft: DRAFT, sign: SIGN }, { files: { signature: 'x' } });
    await project.run();
    const attempts = [
      project.asAgent(['approve', 'r', '--yes']),
      project.asAgent(['reject', 'r']),
      project.asPerson(['approve', 'r', '--yes'], { env: AS_AGENT }),
      project.sopkit(['approve', 'r', '--yes']),
      project.sopkit(['approve', 'r', '--signature', 'signature']),
      project.submit('sign', { approved: true }),
    ];
    expect((await Promise.all(attempts)).map(({ code }) => code)).toEqual([2, 2, 2, 2, 2, 2]);
    expect(await slash(project, 'sop-approve', 'r', '0')).toContain('block');
    await project.hook('UserPromptSubmit', { prompt: '/sop-approve r' });
    expect(await project.status()).toMatchObject({ state: 'WAITING_APPROVAL', approvals: [] });
  });

  test('the line that is printed for a run in an odd folder can be typed as it is', async () => {
    const project = new FlowProject({ draft: DRAFT });
    const { stdout } = await project.sopkit(['run', '--out-base', "the lab's $(runs)", '--run-id', 'r']);
    const [, handle] = /\/sop-approve (.*), or /.exec(stdout);
    const folder = execFileSync('sh', ['-c', `printf %s ${handle}`], { encoding: 'utf8' });
    expect(folder).toBe(project.path("the lab's $(runs)/r"));
    expect(await slash(project, 'sop-approve', `${handle} it's fine`)).toContain('APPROVED');
  });

  test('one /sop-approve settles one step, and leaves tools for resume', async () => {
    const project = new FlowProject({ draft: DRAFT, first: SIGN, second: SIGN, send: ECHO });
    await project.run();
    expect(await slash(project, 'sop-approve', '')).toContain('Name the run');
    await slash(project, 'sop-approve', "r it's fine");
    expect(await project.status()).toMatchObject({
      waiting: [{ step: 'second' }],
      approvals: [{ note: "it's fine", by: { channel: 'slash-command' } }],
    });
    expect(await slash(project, 'sop-approve', 'r')).toContain('sopkit resume r');
    expect(project.calls()).toEqual([]);
    expect((await project.on('resume')).json.state).toBe('OK_FOR_REVIEW');
  });

  test('of two steps that wait together, a decision must name one', async () => {
    const project = new FlowProject({ legal: SIGN, finance: { ...SIGN, needs: [] } });
    await project.run();
    expect(await slash(project, 'sop-approve', 'r')).toContain('legal, finance');
    await slash(project, 'sop-approve', 'r --step finance');
    expect((await project.status()).waiting).toMatchObject([{ step: 'legal' }]);
  });

  test.each([0, 1, 2])('a rejection after %i approvals never ends as success', async (approvals) => {
    const project = new FlowProject({
      draft: DRAFT,
      first: { ...SIGN, on_failure: { goto: 'draft', max_revisits: 1 } },
      last: SIGN,
      file: { set: { filed: true } },
    });
    await project.run();
    for (let count = 0; count < approvals; count++) await slash(project, 'sop-approve', 'r');
    await slash(project, 'sop-reject', 'r Wrong month');
    await slash(project, 'sop-approve', 'r');
    const { code, json } = await project.on('resume');
    expect([code, json.state, json.reason]).toEqual([2, 'REJECTED', expect.stringContaining('Wrong month')]);
  });

  test('requested changes reach the earlier step, and every approval is asked again', async () => {
    const project = new FlowProject({
      draft: { agent: true },
      first: SIGN,
      second: { ...SIGN, on_failure: { goto: 'draft', max_revisits: 2 } },
    });
    await project.run();
    await project.submit('draft', { n: 1 });
    expect(await slash(project, 'sop-reject', 'r --changes More')).toContain('nowhere to send');
    await slash(project, 'sop-approve', 'r');
    await slash(project, 'sop-reject', "r --changes Don't round the total");
    expect((await project.status()).waiting).toMatchObject([{ step: 'draft', feedback: "Don't round the total" }]);
    expect((await project.submit('draft', { n: 2 })).json.waiting).toMatchObject([{ step: 'first' }]);
  });
});

describe('amending', () => {
  const draft = { set: { total: 10, id: '001' }, gates: [{ check: 'output.total < 100' }] };
  const sign = { approval: { amend: ['draft.total', 'draft.id'] } };

  test('only a declared field, through its gates; the old result stays', async () => {
    const project = new FlowProject({ draft, sign, send: { set: { sent: '{{ steps.draft }}' } } });
    await project.run();
    expect(await slash(project, 'sop-approve', 'r --amend other=1')).toContain('cannot be amended');
    expect(await slash(project, 'sop-approve', 'r --amend total=500')).toContain('did not pass');
    expect((await project.person('approve', '--amend', 'draft.total=20', '--amend', 'id=007')).code).toBe(0);
    expect([project.data('send').sent, project.data('draft.visit1').total]).toEqual([{ total: 20, id: '007' }, 10]);
    expect((await project.status()).tampered).toEqual([]);
  });

  test('an amendment that JSON would round is refused', async () => {
    const project = new FlowProject({ draft, sign });
    await project.run();
    const { text } = await project.person('approve', '--amend', 'total=12345678901234567891');
    expect(text).toContain('has more digits than a JSON number keeps');
  });

  test('what follows from an amendment is worked out again, and shown before it is approved', async () => {
    const project = new FlowProject({ draft, memo: { set: { text: 'Pay {{ steps.draft.total }}' } }, sign });
    await project.run();
    await slash(project, 'sop-approve', 'r --amend total=20');
    expect(await project.status()).toMatchObject({ state: 'WAITING_APPROVAL', draft: { text: 'Pay 20' } });
  });
});

describe('mutations', () => {
  const files = {
    'sopkit.json': { allow: ['node'], mcp: { crm: { command: 'node' } } },
    'sops/inner.sop.md': '## a\n```yaml step\ntool: ./echo.mjs\n```',
  };

  test('a mutating step of any kind waits for a person, and the flag counts for nothing from an agent', async () => {
    const kinds = {
      tool: ECHO,
      cmd: { cmd: ['node', '-v'] },
      mcp: { mcp: 'crm.pay' },
      agent: { agent: true },
      flow: { flow: 'inner' },
      map: { ...ECHO, map_over: '[1]' },
    };
    const steps = Object.entries(kinds).map(([kind, step]) => [`by_${kind}`, { ...step, mutates: true, needs: [] }]);
    const project = new FlowProject(Object.fromEntries(steps), { files });
    const { code, json } = await project.run(['--allow-mutations'], { env: AS_AGENT });
    expect([code, json.state]).toEqual([4, 'WAITING_APPROVAL']);
    expect(json.waiting.map((wait) => wait.for)).toEqual(steps.map(() => 'mutation'));
    expect((await project.asAgent(['resume', 'r', '--allow-mutations'])).text).toContain('was ignored');
    expect(project.calls()).toEqual([]);
    await project.person('approve', '--step', 'by_flow');
    expect(project.calls()).toEqual(['by_flow/a']);
  });

  test('--allow-mutations from anyone else lets it run, at the start or once it waits', async () => {
    const steps = { pay: { ...ECHO, mutates: true } };
    expect((await new FlowProject(steps).run(['--allow-mutations'])).code).toBe(0);
    const later = new FlowProject(steps);
    expect((await later.run()).code).toBe(4);
    expect((await later.on('resume', ['--allow-mutations'])).code).toBe(0);
  });

  test('a mutation that was killed is not repeated without a person', async () => {
    const pay = tool("if (calls === 1) await until('never'); return {};");
    const project = new FlowProject({ pay: { tool: './pay.mjs', mutates: true } }, { files: { 'sops/pay.mjs': pay } });
    await project.killAt('pay', ['--allow-mutations']);
    const { code, json } = await project.on('resume', ['--allow-mutations']);
    expect([code, json.waiting[0].for, project.calls()]).toEqual([4, 'repeat', ['pay']]);
    expect((await project.person('approve')).text).toContain('may have had its effect');
    expect([(await project.status()).state, project.calls()]).toEqual(['OK_FOR_REVIEW', ['pay', 'pay']]);
  });

  test('a person, and nobody else, may hand in the result of a killed mutation that took effect', async () => {
    const files = { 'sops/pay.mjs': tool("await until('never');"), 'receipt.json': { receipt: 7 } };
    const project = new FlowProject({ pay: { tool: './pay.mjs', mutates: true } }, { files });
    await project.killAt('pay', ['--allow-mutations']);
    await project.on('resume');
    expect((await project.on('submit', ['pay', 'receipt.json'])).stderr).toContain('Only a person');
    expect((await project.person('submit', 'pay', 'receipt.json')).code).toBe(0);
    expect([project.data('pay'), project.calls()]).toEqual([{ receipt: 7 }, ['pay']]);
  });

  test('permission for a mutation does not cover a tool that is edited afterwards', async () => {
    const project = new FlowProject({ pay: { ...ECHO, mutates: true } });
    await project.run();
    await slash(project, 'sop-approve', 'r');
    project.write({ 'sops/echo.mjs': tool('return { changed: true };') });
    expect([(await project.on('resume')).json.waiting[0].for, project.calls()]).toEqual(['mutation', []]);
  });

  test('a mutation that failed is retried by neither retry, on_failure nor resume', async () => {
    const files = { 'sops/pay.mjs': tool("throw new Error('declined');") };
    const pay = { tool: './pay.mjs', mutates: true, retry: 3 };
    const looping = new FlowProject({ pay: { ...pay, on_failure: { goto: 'pay', max_revisits: 2 } } }, { files });
    expect((await looping.run(['--allow-mutations'])).json.waiting).toMatchObject([{ for: 'repeat' }]);
    const plain = new FlowProject({ pay }, { files });
    expect((await plain.run(['--allow-mutations'])).code).toBe(2);
    expect((await plain.on('resume')).json.waiting).toMatchObject([{ for: 'repeat' }]);
    expect([looping.calls(), plain.calls()]).toEqual([['pay'], ['pay']]);
  });
});

describe('signatures and timeouts', () => {
  function withApprovers(approval, more = {}) {
    const project = new FlowProject({ draft: DRAFT, sign: { approval, ...more } });
    const key = (name) => join(project.home, name);
    const approvers = ['clerk', 'controller', 'director'].map((name) => {
      execFileSync('ssh-keygen', ['-q', '-t', 'ed25519', '-N', '', '-f', key(name)]);
      return [name, readFileSync(`${key(name)}.pub`, 'utf8')];
    });
    const policies = { pair: { approvers: ['finance'], quorum: 2 } };
    project.write({
      'sopkit.json': {
        approvers: Object.fromEntries(approvers),
        groups: { finance: ['clerk', 'controller'] },
        policies,
      },
    });
    return { project, key, signAs: (name) => project.person('approve', '--key', key(name)) };
  }

  test('a quorum counts distinct members of its group, signing here or elsewhere', async () => {
    const { project, key, signAs } = withApprovers('pair');
    await project.run();
    expect(await slash(project, 'sop-approve', 'r')).toContain('needs an SSH signature');
    expect((await signAs('director')).text).toContain('not by one of clerk, controller');
    expect((await signAs('clerk')).code).toBe(4);
    expect((await signAs('clerk')).text).toContain('already signed');

    const [subject] = /\w{64}/.exec((await project.sopkit(['approve', 'r', '--statement'])).stdout);
    expect((await project.sopkit(['report', 'r'])).stdout).toContain(`subject: ${subject}`);

    const signElsewhere = async (command) => {
      const { stdout: input } = await project.sopkit([command, 'r', '--statement']);
      project.write({
        signature: execFileSync('ssh-keygen', ['-Y', 'sign', '-q', '-n', 'sopkit', '-f', key('controller')], { input }),
      });
      return project.on('approve', ['--signature', 'signature']);
    };
    expect((await signElsewhere('reject')).code).toBe(2);
    expect((await signElsewhere('approve')).json).toMatchObject({
      state: 'APPROVED',
      decided_by: ['clerk, controller'],
      tampered: [],
    });
    expect(project.data('sign').by).toEqual(['clerk', 'controller']);
  });

  test('--plan refuses an approver with no key and a quorum that cannot be met', async () => {
    const { project } = withApprovers({ approvers: ['clerk', 'controler'], quorum: 3 });
    expect((await project.run(['--plan'])).json.problems.map(({ message }) => message)).toEqual([
      expect.stringContaining('Did you mean "controller"?'),
      expect.stringContaining('quorum of 3'),
    ]);
  });

  test('a timeout cancels, even if an approval comes later', async () => {
    const project = new FlowProject({ sign: { ...SIGN, timeout: 0.05 }, send: ECHO });
    await project.run();
    await sleep(60);
    expect((await project.person('approve')).code).toBe(2);
    expect([(await project.status()).state, project.calls()]).toEqual(['CANCELLED', []]);
  });

  test('a timeout that escalates widens who may sign, and approves nothing', async () => {
    const { project, signAs } = withApprovers(
      { approvers: ['clerk'], on_timeout: 'escalate', escalate_to: ['director'] },
      { timeout: 0.05 },
    );
    await project.run();
    await sleep(60);
    expect((await project.on('resume')).json).toMatchObject({
      state: 'WAITING_APPROVAL',
      waiting: [{ escalated: true }],
    });
    expect((await signAs('director')).code).toBe(0);
  });
});
