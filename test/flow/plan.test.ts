import { describe, expect, test } from 'vitest';
import { ECHO, FlowProject, SOP, sop } from './rig.ts';

const SET = { set: { n: 1 } };
const branch = (...targets) => ({
  ...SET,
  next: targets.map((goto, at) => ({ ...(at < targets.length - 1 && { when: `1 == ${at}` }), goto })),
});
const reading = (expression, more = {}) => ({ set: { x: `{{ ${expression} }}` }, ...more });
const CLOSED = { ...ECHO, output: { type: 'object', properties: { total: {} }, additionalProperties: false } };

/** Each case is a sub-flow of one SOP, so that one process checks them all, and reports them all at once. */
async function planAll(cases, files = {}) {
  const texts = cases.map(([, steps], at) => [`sops/c${at}.sop.md`, typeof steps === 'string' ? steps : sop(steps)]);
  const main = Object.fromEntries(cases.map((_, at) => [`c${at}`, { flow: `c${at}` }]));
  const project = new FlowProject(main, {
    files: { ...Object.fromEntries(texts), 'sopkit.json': { allow: ['node'] }, ...files },
  });
  const result = await project.run(['--plan']);
  const found = texts.map(([file, text]) =>
    result.json.problems
      .filter((problem) => problem.file === file)
      .map(({ line, message }) => ({ message, line, text: text.split('\n')[line - 1] })),
  );
  return { project, result, found };
}

const fenced = (tag, body = 'set: { n: 1 }') => `${sop({ a: SET })}\n## b\n\`\`\`${tag}\n${body}\n\`\`\`\n`;

// biome-ignore format: one case a line
const REFUSED = [
  ['a misspelt key', { a: 'set: { n: 1 }\nnxet: end' }, 'Did you mean "next"?', 'nxet'],
  ['a misspelt gate', { a: 'set: { n: 1 }\ngates:\n  - check: "true"\n  - recompte: {}' }, 'Did you mean "recompute"?', 'recompte'],
  ['a misspelt gate argument', { a: 'set: { n: 1 }\ngates:\n  - recompute:\n      op: sum\n      over: "[1]"\n      equals: "1"\n      equal: "1"' }, 'Did you mean "equals"?', 'equal:'],
  ['a misspelt argument of a built-in', { a: 'tool: read-text\nwith: { file: x, flie: x }' }, 'Did you mean "file"?', 'with'],
  ['a misspelt recompute operator', { a: 'set: { n: 1 }\ngates:\n  - recompute: { op: summ, over: "[1]", equals: "1" }' }, '"sum"', 'summ'],
  ['a misspelt operator', { a: 'set: { n: 1 }\nnext:\n  - when: steps.a.n => 1\n    goto: end' }, 'steps.a.n => 1', '=>'],
  ['an operator of another language', { a: 'set: { n: 1 }\nskip_when: 1 > 2 and true' }, 'Write &&', 'skip_when'],
  ['a hyphen in a path', { a: 'id: read-it\nset: { n: 1 }', b: reading('steps.read-it.n') }, 'steps["read-it"]', 'read-it.n'],
  ['a command as one line', { a: 'cmd: node -v' }, 'a list, not text. For example, cmd: [git, status].', 'cmd'],
  ['curly quotes around a binding', { a: 'set:\n  n: “{{ 1 }}”' }, 'Use straight ones', 'n:'],
  ['a tab for an indent', { a: 'set:\n\tn: 1' }, 'Indent with spaces', 'n:'],
  ['a misspelt schema keyword', { a: 'tool: ./echo.mjs\noutput:\n  type: object\n  requierd: [n]' }, 'required', 'requierd'],
  ['a misspelt input', sop({ a: reading('inputs.limt') }, { inputs: { limit: { default: '1' } } }), 'Did you mean "limit"?', 'limt'],
  ['a default of the wrong type', sop({ a: SET }, { inputs: { n: { type: 'number', default: 'x' } } }), 'must be a number', 'default'],
  ['a missing tool', { a: 'with: {}\ntool: ./ecko.mjs' }, 'Did you mean "echo.mjs"?', 'ecko'],
  ['a missing sub-flow', { a: { flow: './gone.sop.md' } }, 'does not exist', 'gone'],
  ['a missing MCP server', { a: { mcp: 'crm.find' } }, 'no server "crm"', 'crm'],
  ['a missing approval policy', { a: { approval: 'finance' } }, 'no "finance"', 'finance'],
  ['a program not in allow', { a: { cmd: ['git', 'status'] } }, 'allow', 'git'],
  ['a gate program not in allow', { a: { ...SET, gates: [{ cmd: ['git', 'status'] }] } }, 'allow', 'git'],
  ['a program chosen by data', { a: { cmd: ['{{ "node" }}'] } }, 'Data cannot choose', 'cmd'],
  ['two tools in one step', { a: 'tool: ./echo.mjs\ncmd: [node, -v]' }, 'both tool and cmd', 'cmd'],
  ['a duplicate id', { a: SET, b: 'set: { n: 1 }\nid: a' }, 'Duplicate id', 'id: a'],
  ['an id that is a path', { a: 'set: { n: 1 }\nid: ../x' }, 'cannot be an id', 'id:'],
  ['a dangling goto', { first: 'set: { n: 1 }\nnext: frist' }, 'Did you mean "first"?', 'frist'],
  ['a dangling needs', { first: SET, b: 'set: { n: 1 }\nneeds:\n  - first\n  - gone' }, '"gone", which is no step', 'gone'],
  ['an unreachable step', { a: { ...SET, next: 'end' }, b: { set: { lost: 1 } } }, 'unreachable', 'lost'],
  ['a case after the default', { a: { ...SET, next: [{ goto: 'end' }, { when: 'true', goto: 'end' }] } }, 'never reached', 'next'],
  ['a cycle with no bound', { a: SET, b: 'set: { n: 1 }\nnext: a' }, 'max_revisits: 3', 'next: a'],
  ['a failure loop with no bound', { a: { ...ECHO, on_failure: { goto: 'a' } } }, 'no bound', 'on_failure'],
  ['a cycle of needs', { a: { ...SET, needs: ['b'] }, b: { ...SET, needs: ['a'] } }, 'a waits for b waits for a', 'needs'],
  ['an arm that would fall through', { a: branch('b', 'c'), b: { set: { arm: 1 } }, c: SET }, 'fall through into "c"', 'arm'],
  ['falling into a failure handler', { a: { ...ECHO, on_failure: 'b' }, b: SET }, 'fall through into "b"', 'on_failure'],
  ['a jump between strands', { a: { ...SET, next: 'c' }, b: { ...SET, needs: [], next: 'c' }, c: SET }, 'parallel strand', 'next'],
  ['a jump back over a parallel strand', { a: SET, b: { ...SET, needs: ['a'] }, c: { ...SET, needs: ['a'], next: { goto: 'a', max_revisits: 1 } } }, 'make "c" need "b"', 'goto'],
  ['a read of one arm', { a: branch('b', 'c'), b: { ...SET, next: 'c' }, c: reading('steps.b.n') }, 'not written on every path', 'steps.b.n'],
  ['a read of a later step', { a: reading('steps.b.n'), b: SET }, 'has not run yet', 'steps.b.n'],
  ['a read of a step that may be skipped', { a: { ...SET, skip_when: 'true' }, b: reading('steps.a.n') }, 'may be skipped', 'steps.a.n'],
  ['a read of a step that failed', { a: { ...ECHO, on_failure: 'b', next: 'end' }, b: reading('steps.a.n') }, 'not written', 'steps.a.n'],
  ['a read of a parallel strand', { a: SET, b: reading('steps.a.n', { needs: [] }) }, 'Add it to needs', 'steps.a.n'],
  ['a latest() that misses an arm', { a: branch('b', 'c', 'd'), b: { ...SET, next: 'd' }, c: { ...SET, next: 'd' }, d: reading('latest(steps.b, steps.c)') }, 'none of b, c', 'latest'],
  ['item outside a map', { a: reading('item') }, 'map_over', 'item'],
  ['a field that a closed schema lacks', { a: CLOSED, b: reading('steps.a.totl') }, 'Did you mean "total"?', 'totl'],
  ['a field that set lacks', { a: SET, b: reading('steps.a.m') }, 'no field "m"', 'steps.a.m'],
  ['two writers of one field', { a: { ...SET, writes: ['total'] }, b: 'set: { n: 1 }\nwrites: [total]' }, 'two writers', 'writes: [total]'],
  ['a declared read that a path has not written', { a: { ...SET, reads: ['total'] }, b: { ...SET, writes: ['total'] } }, 'not written on every path', 'reads'],
  ['a mismatch of schema_ref', { a: { ...SET, schema_ref: 'rows@1' }, b: reading('steps.a', { schema_ref: { in: 'rows@2' } }) }, 'takes rows@2, but "a" writes rows@1', 'rows@2'],
  ['a schema_ref that is not defined', sop({ a: { ...SET, schema_ref: 'rows@2' } }, { schemas: { 'rows@1': {} } }), 'Did you mean "rows@1"?', 'rows@2'],
  ['SOPs that include each other', { a: { flow: './main.sop.md' } }, 'include each other', 'main.sop.md'],
  ['an input that a sub-flow lacks', { a: { flow: 'c0', with: { x: 1 } } }, 'no input "x"', 'flow'],
  ['a gate on a step that only routes', { a: { gates: [{ check: 'true' }] } }, 'does nothing', 'gates'],
  ['broken YAML', { a: 'set:\n  n: 1\n m: 2' }, 'Not valid YAML', 'm: 2'],
  ['a binding with no quotes', { a: SET, b: 'set:\n  x: {{ steps.a.n }}' }, 'quotes', 'steps.a.n'],
  ['a number that JSON would round', { a: 'set:\n  card: 12345678901234567890' }, 'Put it in quotes', 'card'],
  ['a block tagged yaml', fenced('yaml'), 'Tag it "yaml step"', '```yaml'],
  ['a block tagged yml step', fenced('yml step'), 'Tag it "yaml step"', '```yml'],
  ['a block tagged yaml steps', fenced('yaml steps'), 'Tag it "yaml step"', '```yaml steps'],
  ['a block tagged step', fenced('step'), 'Tag it "yaml step"', '```step'],
  ['a block with no tag', fenced('', 'approval: true'), 'not tagged', '```'],
  ['a block inside a list', `${sop({ a: SET })}\n## b\n- First\n  \`\`\`yaml step\n  approval: true\n  \`\`\`\n`, 'would be skipped', '  ```yaml step'],
  ['a block after an unclosed one', `## a\n\`\`\`sh\nls\n\n${sop({ b: SET }).split('---\n')[2]}`, 'Close the code block', '```yaml step'],
  ['two blocks under one heading', `${sop({ a: SET })}\`\`\`yaml step\napproval: true\n\`\`\`\n`, 'no heading of its own', '```yaml step'],
  ['no steps', '# Only prose\n', 'no steps', '# Only prose'],
];

// biome-ignore format: one case a line
const ACCEPTED = [
  ['arms that rejoin, read by latest()', { a: branch('b', 'c'), b: { ...SET, next: 'd' }, c: { ...SET, next: 'd' }, d: reading('latest(steps.b.n, steps.c.n)') }],
  ['arms joined by needs', { a: branch('b', 'c'), b: { ...SET, next: 'end' }, c: SET, d: reading('latest(steps.b, steps.c)', { needs: ['b', 'c'] }) }],
  ['a join that reads both strands', { a: SET, b: { ...SET, needs: [] }, c: reading('steps.a.n + steps.b.n', { needs: ['a', 'b'] }) }],
  ['a fork inside an arm', { a: branch('b', 'f'), b: SET, c: { ...SET, needs: ['b'] }, d: { ...SET, needs: ['b'] }, e: reading('steps.c.n + steps.d.n', { needs: ['c', 'd'], next: 'f' }), f: SET }],
  ['a loop around a fork and its join', { a: SET, b: { ...SET, needs: ['a'] }, c: { ...SET, needs: ['a'] }, d: reading('steps.b.n + steps.c.n', { needs: ['b', 'c'], next: [{ when: 'false', goto: 'a', max_revisits: 2 }, { goto: 'end' }] }) }],
  ['a loop inside one strand', { a: SET, b: { ...SET, next: [{ when: 'false', goto: 'a', max_revisits: 2 }, { goto: 'end' }] }, c: { ...SET, needs: [] }, d: reading('steps.a.n + steps.c.n', { needs: ['b', 'c'] }) }],
  ['a guarded read', { a: { ...SET, skip_when: 'true' }, b: reading('has(steps.a) ? steps.a.n : 0') }],
  ['an open schema', { a: { ...ECHO, output: { type: 'object', properties: { n: {} } } }, b: reading('steps.a.other') }],
  ['agreeing tags', { a: { ...SET, schema_ref: 'rows@1' }, b: reading('steps.a', { schema_ref: { in: 'rows@1' } }) }],
  ['YAML that is only an example', fenced('yaml', 'name: CI\non: push\njobs: {}')],
  ['a step that is quoted or commented out', `${sop({ a: SET })}\n\`\`\`\`md\n\`\`\`yaml step\nnext: gone\n\`\`\`\n\`\`\`\`\n\n<!--\n\`\`\`yaml step\nnext: gone\n\`\`\`\n-->\n`],
];

describe('--plan', () => {
  test('refuses each kind of fault with its file, line and fix, all at once', async () => {
    const { result, found } = await planAll(REFUSED);
    expect(result.code).toBe(2);
    for (const [at, [name, , message, text]] of REFUSED.entries()) {
      const wanted = expect.objectContaining({
        message: expect.stringContaining(message),
        text: expect.stringContaining(text),
      });
      expect.soft(found[at], name).toContainEqual(wanted);
      expect
        .soft(found[at].length, `${name}: ${JSON.stringify(found[at])}`)
        .toBeLessThanOrEqual(name === 'a jump between strands' ? 2 : 1);
    }
  });

  test('accepts sound flows that look like those', async () => {
    const { result, found } = await planAll(ACCEPTED);
    for (const [at, [name]] of ACCEPTED.entries()) expect.soft(found[at], name).toEqual([]);
    expect(result.code).toBe(0);
  });

  test('run makes the same checks first, and nothing runs', async () => {
    const project = new FlowProject({ a: ECHO, b: 'tool: ./gone.mjs\nretyr: 1\nnext: nowhere' });
    const { code, text } = await project.sopkit(['run', SOP]);
    expect(code).toBe(2);
    expect(text.match(/^sops\/main\.sop\.md:\d+/gm)).toEqual([13, 14, 15].map((line) => `${SOP}:${line}`));
    expect(project.calls()).toEqual([]);
    expect(project.has('.sopkit')).toBe(false);
  });

  test('lists every step, marks those that mutate, and needs no inputs', async () => {
    const project = new FlowProject(
      { read: ECHO, pay: { ...ECHO, mutates: true } },
      { frontMatter: { inputs: { file: { type: 'file' } } } },
    );
    const { code, stdout } = await project.sopkit(['run', 'main', '--plan']);
    expect(code).toBe(0);
    expect(stdout).toMatch(/read: tool \.\/echo\.mjs\n.*pay: tool \.\/echo\.mjs {2}\[MUTATES\]/);
  });

  test('--graph draws branches, joins and bounds, and keeps labels as text', async () => {
    const next = [{ when: '"<b>|" != ""', goto: 'a', max_revisits: 2 }, { goto: 'end' }];
    const project = new FlowProject({ a: ECHO, b: { agent: true, needs: ['a'], next } });
    expect((await project.sopkit(['run', '--graph'])).stdout.trimEnd().split('\n')).toEqual([
      'flowchart TD',
      '  s1["a<br/>tool"]',
      '  s2(["b<br/>agent"])',
      '  done(("end"))',
      '  s1 ==> s2',
      '  s2 -.->|"#34;#60;b#62;#124;#34; != #34;#34;, at most 2×"| s1',
      '  s2 -->|"otherwise"| done',
    ]);
  });
});

describe('reading an SOP', () => {
  test('---js, a YAML tag, an alias bomb and files past a limit are refused, and nothing is evaluated', async () => {
    const levels = [...'bcdefghijkl'].map(
      (name, at) => `  ${name}: &${name} [${Array(9).fill(`*${'abcdefghijk'[at]}`)}]`,
    );
    const cases = [
      [
        'js',
        `---js\n{ name: require('fs').writeFileSync('evaluated', '') }\n---\n## a\n\`\`\`yaml step\nset: {}\n\`\`\`\n`,
        'never run',
      ],
      ['tag', { a: 'set: { f: !!js/function "function () {}" }' }, 'Not valid YAML'],
      ['bomb', { a: `set:\n  a: &a [x]\n${levels.join('\n')}` }, 'expand too far'],
      ['deep', { a: `set: { a: ${'['.repeat(500)}${']'.repeat(500)} }` }, 'nests deeper than 64'],
      ['large', 'x'.repeat(9 * 2 ** 20), 'limit is 8 MB'],
    ];
    const { project, found } = await planAll(cases);
    for (const [at, [name, , message]] of cases.entries()) expect.soft(found[at][0]?.message, name).toContain(message);
    expect(project.has('evaluated')).toBe(false);
  });

  test('arguments keep their spelling, and a date stays text', async () => {
    const steps = { a: 'cmd: [node, -p, "process.argv.slice(1).join()", 0755, 1.10]', b: 'set: { day: 2027-03-04 }' };
    const project = new FlowProject(steps, { files: { 'sopkit.json': { allow: ['node'] } } });
    await project.run();
    expect([project.data('a').stdout, project.data('b').day]).toEqual(['0755,1.10\n', '2027-03-04']);
  });

  test('no-break spaces from a web page are spaces, and 007 keeps its zeros', async () => {
    const text = '## Read it\n```yaml step\nset:\n  agent: { id: 007, n: 7, dose: 0.05 }\n```\n';
    const project = new FlowProject(text.replaceAll(' ', '\u00A0'));
    await project.run();
    expect(project.data('read_it')).toEqual({ agent: { id: '007', n: 7, dose: 0.05 } });
  });

  test('a Chinese numeral before a heading is no part of the id', async () => {
    const project = new FlowProject('## 一、讀取\n```yaml step\nset: { n: 1 }\n```\n');
    expect((await project.run()).json.path_taken).toEqual(['讀取']);
  });

  test('CRLF, a byte-order mark and CJK headings give the same flow', async () => {
    const text = [
      '---\nname: 月結\ninputs:\n  n: { type: number, default: 2 }\n---\n# 月結流程\n',
      '## 1、讀取\n```yaml step\nset:\n  note: |\n    one\n    two\n  n: "{{ inputs.n }}"\n```\n',
      '## 2. Sign off (二)\nFirst.\n\n```yaml step\nagent: true\nwith: { from: "{{ steps[\'讀取\'] }}" }\n```\n### Notes\nSecond.\n## Appendix\nNot this.\n',
    ].join('\n');
    for (const saved of [text, `\uFEFF${text.replaceAll('\n', '\r\n')}`]) {
      const { json } = await new FlowProject(saved).run();
      expect(json).toMatchObject({ flow: '月結', path_taken: ['讀取'] });
      expect(json.waiting).toMatchObject([
        {
          step: 'sign_off_二',
          instruction: 'First.\n\n### Notes\nSecond.',
          input: { from: { note: 'one\ntwo\n', n: 2 } },
        },
      ]);
    }
  });
});
