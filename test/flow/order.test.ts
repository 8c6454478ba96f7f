import { describe, expect, test } from 'vitest';
import { ECHO, FlowProject, sop, tool } from './rig.ts';

const number = (fallback) => ({ type: 'number', default: fallback });

describe('branches', () => {
  const release = (when) => ({
    assay: {
      set: { purity: '{{ inputs.purity }}', text: '97' },
      next: [{ when, goto: 'investigate' }, { goto: 'release' }],
    },
    investigate: { ...ECHO, next: 'end' },
    release: ECHO,
  });
  const frontMatter = { inputs: { purity: number(97) } };

  test('a batch that is out of spec takes only the investigation arm', async () => {
    const project = new FlowProject(release('steps.assay.purity < 98'), { frontMatter });
    const { code, json } = await project.run();
    expect(code).toBe(0);
    expect(json).toMatchObject({
      state: 'OK_FOR_REVIEW',
      path_taken: ['assay', 'investigate'],
      human_review_required: true,
    });
    expect(json.final_output).toBe(project.path(project.inRun('artifacts/investigate.json')));
    expect(project.calls()).toEqual(['investigate']);
    expect(JSON.parse(project.read(project.inRun('run_manifest.json')))).toEqual(json);
  });

  test.each([
    ['a missing field', 'steps.assay.purity.low < 98', 'has no "low"'],
    ['text compared with a number', 'steps.assay.text == 97', 'steps.assay.text == 97'],
  ])('a condition on %s fails the run, and takes no default', async (_name, when, message) => {
    // What a tool gives is not known before the run.
    const steps = release(when);
    const assay = { ...ECHO, with: steps.assay.set, next: steps.assay.next };
    const project = new FlowProject({ ...steps, assay }, { frontMatter });
    const { code, json } = await project.run();
    expect([code, json.state, project.calls()]).toEqual([2, 'FAILED', ['assay']]);
    expect(json.failure.message).toContain(message);
  });

  test('no matching case fails the run, and resume does not run the step again', async () => {
    const project = new FlowProject({ a: { ...ECHO, next: [{ when: 'false', goto: 'end' }] } });
    expect((await project.run()).json.failure.message).toContain('No case of next is true');
    expect((await project.on('resume')).code).toBe(2);
    expect(project.calls()).toEqual(['a']);
  });

  test('a skipped step writes nothing and passes control on', async () => {
    const project = new FlowProject({
      a: { ...ECHO, skip_when: 'true' },
      b: { set: { ran: '{{ has(steps.a) }}' } },
      c: { ...ECHO, needs: ['a'] },
    });
    expect((await project.run()).json.path_taken).toEqual(['b', 'c']);
    expect(project.data('b')).toEqual({ ran: false });
    expect(project.has(project.inRun('artifacts/a.json'))).toBe(false);
  });
});

describe('parallel strands', () => {
  test('a join reads 3,000 strands', async () => {
    const ids = Array.from({ length: 3000 }, (_, at) => `s${at}`);
    const strands = ids.map((id) => [id, { set: { n: '{{ steps.fork.n }}' }, needs: ['fork'] }]);
    const join = { set: { all: ids.map((id) => `{{ steps.${id}.n }}`) }, needs: ids };
    const project = new FlowProject({ fork: { set: { n: 1 } }, ...Object.fromEntries(strands), join });
    await project.run();
    expect(project.data('join').all).toEqual(ids.map(() => 1));
  });

  test('ready steps run together, and a join reads them all', async () => {
    const meet = tool("writeFileSync(name, ''); await until(input.other); return { n: 1 };");
    const project = new FlowProject(
      {
        a: { tool: './meet.mjs', with: { other: 'b' } },
        b: { tool: './meet.mjs', with: { other: 'a' }, needs: [] },
        join: { set: { sum: '{{ steps.a.n + steps.b.n + 1 }}' }, needs: ['a', 'b'] },
      },
      { files: { 'sops/meet.mjs': meet } },
    );
    expect((await project.run()).json.path_taken.at(-1)).toBe('join');
    expect(project.data('join')).toEqual({ sum: 3 });
  });

  test('a join does not wait for an arm that was not taken, and a step that needs only that arm never runs', async () => {
    const project = new FlowProject({
      pick: { next: [{ when: 'false', goto: 'left' }, { goto: 'right' }] },
      left: { set: { side: 'left' }, next: 'end' },
      right: { set: { side: 'right' } },
      after_left: { ...ECHO, needs: ['left'] },
      join: {
        set: { side: '{{ latest(steps.left.side, steps.right.side) }}' },
        needs: ['left', 'right', 'after_left'],
      },
    });
    expect((await project.run()).json.path_taken).toEqual(['pick', 'right', 'join']);
    expect(project.data('join')).toEqual({ side: 'right' });
  });

  test('one strand goes on while another waits', async () => {
    const project = new FlowProject({
      ask: { agent: true },
      work: { ...ECHO, needs: [] },
      more: ECHO,
      join: { ...ECHO, needs: ['ask', 'more'] },
    });
    expect((await project.run()).json).toMatchObject({ state: 'WAITING_AGENT', path_taken: ['work', 'more'] });
    expect((await project.submit('ask', {})).json.path_taken).toEqual(['work', 'more', 'ask', 'join']);
  });
});

describe('loops', () => {
  const review = {
    draft: { agent: true, with: { why: '{{ feedback }}' } },
    check: { ...ECHO, with: { text: '{{ steps.draft.text }}' }, gates: [{ check: 'output.text != ""' }] },
    review: {
      agent: 'reviewer',
      next: [{ when: '!steps.review.ok', goto: 'draft', max_revisits: 2 }, { goto: 'end' }],
    },
  };
  const sendBack = async (project, text, reason) => {
    await project.submit('draft', { text });
    return project.submit('review', { ok: false, reason });
  };

  test('a send-back gives its reason to the earlier step, keeps the old attempts, and runs later steps again', async () => {
    const project = new FlowProject(review);
    expect((await project.run()).json.waiting).toMatchObject([{ step: 'draft', input: { why: null } }]);
    const sent = await sendBack(project, 'one', 'Too short.');
    expect(sent.json.waiting).toMatchObject([{ step: 'draft', input: { why: 'Too short.' }, feedback: 'Too short.' }]);
    await project.submit('draft', { text: 'two' });
    const { json } = await project.submit('review', { ok: true });
    expect(json.path_taken).toEqual(['draft', 'check', 'review', 'draft', 'check', 'review']);
    expect(json.topology.back_edges).toEqual([{ from: 'review', to: 'draft', max_revisits: 2 }]);
    expect(['draft.visit1', 'check.visit1', 'draft', 'check'].map((name) => project.data(name).text)).toEqual([
      'one',
      'one',
      'two',
      'two',
    ]);
    expect((await project.status()).tampered).toEqual([]);
  });

  test('a revisit that changes nothing stalls before the bound', async () => {
    const project = new FlowProject(review);
    await project.run();
    await sendBack(project, 'same', 'No.');
    const { code, json } = await sendBack(project, 'same', 'No.');
    expect([code, json.state, json.stall_reason]).toEqual([2, 'FAILED', 'idle']);
  });

  const counter = (until) => ({
    count: {
      set: { n: '{{ latest(steps.count.n, 0) + 1 }}' },
      next: [{ when: `steps.count.n < ${until}`, goto: 'count', max_revisits: 3 }, { goto: 'end' }],
    },
  });

  test('a loop may use its whole bound, and fails past it', async () => {
    const within = new FlowProject(counter(4));
    expect((await within.run()).code).toBe(0);
    expect(within.data('count')).toEqual({ n: 4 });
    const { json } = await new FlowProject(counter(5)).run();
    expect(json).toMatchObject({
      state: 'FAILED',
      fix_exhausted: true,
      error: expect.stringContaining('max_revisits'),
    });
  });

  test('latest() reads a revision that the jump back has archived', async () => {
    const project = new FlowProject({
      draft: { set: { text: 'first' } },
      review: {
        set: { saw: '{{ latest(steps.draft.text, steps.revise.text) }}', again: '{{ has(steps.revise) }}' },
        next: [{ when: 'steps.review.saw == "first"', goto: 'revise' }, { goto: 'end' }],
      },
      revise: {
        set: { text: 'second' },
        next: { goto: 'review', max_revisits: 1, feedback: 'Now {{ steps.revise.text }}' },
      },
    });
    expect((await project.run()).code).toBe(0);
    expect(project.data('review')).toEqual({ saw: 'second', again: false });
  });
});

describe('failures', () => {
  const files = { 'sops/flaky.mjs': tool("if (calls <= input.failures) throw new Error('503'); return { calls };") };
  const flaky = (failures, more) => ({ tool: './flaky.mjs', with: { failures }, ...more });

  test('retry outlasts the same failure twice, and no more than it says', async () => {
    const project = new FlowProject(
      { a: flaky(2, { retry: 2, retry_delay: 0.01 }), b: flaky(9, { retry: 1 }) },
      { files },
    );
    expect((await project.run()).json).toMatchObject({ state: 'FAILED', failed_step: 'b', path_taken: ['a'] });
    expect(project.calls()).toEqual(['a', 'a', 'a', 'b', 'b']);
  });

  test('on_failure passes the reason on, and what needs the failed step does not run', async () => {
    const project = new FlowProject(
      {
        a: flaky(9, { on_failure: { goto: 'handle' }, next: 'end' }),
        handle: { set: { why: '{{ feedback }}' } },
        after: { ...ECHO, needs: ['a'] },
      },
      { files },
    );
    expect((await project.run()).json).toMatchObject({ state: 'OK_FOR_REVIEW', path_taken: ['a', 'handle'] });
    expect(project.data('handle').why).toContain('503');
  });

  test('a gate that could not check is neither a pass nor a failure to route around', async () => {
    const gates = [{ trace: { fields: ['n'], source: 'inputs.x.missing' } }];
    const project = new FlowProject(
      { a: { set: { n: 1 }, gates, on_failure: 'b', next: 'end' }, b: ECHO },
      { frontMatter: { inputs: { x: { type: 'object', default: {} } } } },
    );
    const { code, json } = await project.run();
    expect([code, json.state, json.failure.unchecked, project.calls()]).toEqual([5, 'FAILED', true, []]);
  });
});

describe('maps and sub-flows', () => {
  test('a failed item is named, finished items are kept, and the order is stable', async () => {
    const work = tool(
      "if (input === 3 && !existsSync('mended')) throw new Error('bad item'); await new Promise((wake) => setTimeout(wake, 20 - 3 * input)); return input * 10;",
    );
    const project = new FlowProject(
      { each: { tool: './work.mjs', map_over: '[0, 1, 2, 3, 4, 5]' } },
      { files: { 'sops/work.mjs': work } },
    );
    expect((await project.run()).json.failure).toMatchObject({
      step: 'each.3',
      message: expect.stringContaining('bad item'),
    });
    project.write({ mended: '' });
    expect((await project.on('resume')).code).toBe(0);
    expect(project.data('each')).toEqual({ items: [0, 10, 20, 30, 40, 50], count: 6 });
    expect(project.calls().sort()).toEqual([0, 1, 2, 3, 3, 4, 5].map((item) => `each.${item}`));
  });

  test('an empty list succeeds, and anything but a list fails', async () => {
    const project = new FlowProject({ none: { ...ECHO, map_over: '[]' }, wrong: { ...ECHO, map_over: 'dyn("abc")' } });
    expect((await project.run()).json.failure.message).toContain('map_over needs a list');
    expect(project.data('none')).toEqual({ items: [], count: 0 });
  });

  test('a map over an agent step hands out no more than its concurrency, and gates each answer', async () => {
    const project = new FlowProject({
      each: { agent: true, map_over: '[1, 2, 3]', concurrency: 2, gates: [{ check: 'output.double == item * 2' }] },
    });
    const steps = ({ json }) => json.waiting.map(({ step, input }) => [step, input]);
    expect(steps(await project.run())).toEqual([
      ['each.0', 1],
      ['each.1', 2],
    ]);
    expect((await project.submit('each.1', { double: 5 })).code).toBe(2);
    expect(steps(await project.submit('each.1', { double: 4 }))).toEqual([
      ['each.0', 1],
      ['each.2', 3],
    ]);
    await project.submit('each.2', { double: 6 });
    await project.submit('each.0', { double: 2 });
    expect(project.data('each').items).toEqual([2, 4, 6].map((double) => ({ double })));
  });

  test('a sub-flow gets its own inputs, may wait, and gives its last artifact', async () => {
    const inner = sop(
      { ask: { agent: true }, sum: { set: { n: '{{ inputs.n + inputs.more + steps.ask.n }}' } } },
      { inputs: { n: { type: 'number' }, more: number(100) } },
    );
    const project = new FlowProject(
      { each: { flow: './parts/inner.sop.md', map_over: '[1, 2]', with: { n: '{{ item }}' } } },
      { files: { 'sops/parts/inner.sop.md': inner } },
    );
    expect((await project.run()).json.waiting.map(({ step }) => step)).toEqual(['each.0/ask', 'each.1/ask']);
    await project.submit('each.1/ask', { n: 20 });
    expect((await project.submit('each.0/ask', { n: 10 })).code).toBe(0);
    expect(project.data('each')).toEqual({ items: [{ n: 111 }, { n: 122 }], count: 2 });
  });

  test('a failure inside a sub-flow meets the retry and then the on_failure of the step around it', async () => {
    const files = {
      'sops/inner.sop.md': sop({ fine: ECHO, bad: { tool: './bad.mjs' } }),
      'sops/bad.mjs': tool("throw new Error('broken');"),
    };
    const project = new FlowProject(
      {
        sub: { flow: 'inner', retry: 1, on_failure: 'handle', next: 'end' },
        handle: { set: { why: '{{ feedback }}' } },
      },
      { files },
    );
    expect((await project.run()).code).toBe(0);
    expect(project.calls()).toEqual(['sub/fine', 'sub/bad', 'sub/fine', 'sub/bad']);
    expect(project.data('handle').why).toMatch(/^sub\/bad: .*broken/);
    expect((await project.status()).tampered).toEqual([]);
  });
});
