// Kills runs at random moments, and resumes them. SOPKIT_TEST_KILLS raises the number of runs.
import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ECHO, FlowProject, sop, tool } from './rig.ts';

const RUNS = Number(process.env.SOPKIT_TEST_KILLS ?? 8);

const WORK = { tool: './work.mjs' };
const STEPS = {
  count: { ...WORK, with: { n: '{{ latest(steps.count.n, 0) + 1 }}' } },
  left: {
    ...WORK,
    needs: ['count'],
    map_over: '[1, 2, 3, 4, 5, 6]',
    concurrency: 2,
    with: { n: '{{ item * steps.count.n }}' },
  },
  right: { flow: 'inner', needs: ['count'], map_over: '[1, 2]', with: { n: '{{ item + steps.count.n }}' } },
  join: {
    set: { left: '{{ steps.left.items.map(i, i.n) }}', right: '{{ steps.right.items.map(i, i.n) }}' },
    needs: ['left', 'right'],
    next: [{ when: 'steps.count.n < 3', goto: 'count', max_revisits: 2 }, { goto: 'last' }],
  },
  last: { ...ECHO, with: { result: '{{ steps.join }}' } },
};
const FILES = {
  'sops/work.mjs': tool('await new Promise((wake) => setTimeout(wake, 2)); return input;'),
  'sops/inner.sop.md': sop(
    { a: { ...WORK, with: { n: '{{ inputs.n }}' } }, b: { set: { n: '{{ steps.a.n * 10 }}' } } },
    { inputs: { n: { type: 'number' } } },
  ),
};

/** Each kill comes a while after the log has reached a length, so that the moments spread evenly on any machine. */
const kills = fc.array(fc.record({ bytes: fc.nat(24_000), ms: fc.nat(4) }), { minLength: 1, maxLength: 2 });

test.each(fc.sample(fc.noBias(kills), { seed: 7, numRuns: RUNS }).map((moments) => [moments]))(
  'a run killed at %j resumes to the same result',
  async (moments) => {
    const project = new FlowProject(STEPS, { files: FILES });
    const log = project.inRun('events.jsonl');
    const logged = () => (project.has(log) ? project.read(log).length : existsSync(project.path('.sopkit')) - 1);
    for (const { bytes, ms } of moments.toSorted((a, b) => a.bytes - b.bytes)) {
      const children = [];
      const running = project.run([], { onStart: (child) => children.push(child) });
      while (children[0].exitCode === null && logged() < bytes - 500) await sleep(1);
      await sleep(ms);
      children[0].kill('SIGKILL');
      await running;
    }

    // A run that died before its first event has not begun, and is started again by its id.
    const { code, json } = await (logged() > 0 ? project.on('resume') : project.run());
    expect([code, json.state]).toEqual([0, 'OK_FOR_REVIEW']);
    expect(project.data('last').result).toEqual({ left: [3, 6, 9, 12, 15, 18], right: [40, 50] });
    expect((await project.status()).tampered).toEqual([]);

    // A call is repeated only if it had begun and not finished when the process died.
    const events = project.events();
    for (const at of new Set(project.calls())) {
      const own = events.filter((event) => event.at === at);
      expect(
        own.filter(({ type }) => type === 'wrote'),
        at,
      ).toHaveLength(at === 'last' ? 1 : 3);
      expect(project.calls().filter((call) => call === at).length, at).toBeLessThanOrEqual(
        own.filter(({ type }) => type === 'began').length,
      );
    }
  },
);
