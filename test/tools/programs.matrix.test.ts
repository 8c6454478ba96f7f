import { expect, test, vi } from 'vitest';
import { whyNotAllowed } from '../../kit/src/system/command.ts';
import { Project } from '../rig/project.ts';
import { expectGone, runSteps, sop } from './rig.ts';

const python = (body) => `import json, os, sys\nsource, out = sys.argv[2], sys.argv[4]\n${body}\n`;

test('a program reads an artifact from --in, and may write bare data', async () => {
  const { data } = await runSteps(
    { work: { tool: './t.py', with: { name: '台北' } } },
    { 'sops/t.py': python('json.dump({"hello": json.load(open(source))["data"]["name"]}, open(out, "w"))') },
  );
  expect(data).toEqual({ hello: '台北' });
});

test('programs can be chained by files, from a raw input to a document', async () => {
  const { data, manifest } = await runSteps(
    {
      read: { tool: './read.py', with: { '--in': '{{ inputs.file }}', '--out': 'a.json' }, schema_ref: 'lines@1' },
      write: { tool: './write.py', with: { '--in': 'a.json', '--out': 'report.md' } },
    },
    {
      'sops/in.txt': 'alpha',
      'sops/read.py': python(`text = open(source).read()
trace = [{"value": text, "source": os.path.basename(source), "locator": "line 1"}]
json.dump({"schema": "lines@1", "produced_by": "read", "data": [text], "trace": trace}, open(out, "w"))`),
      'sops/write.py': python(
        'open(out, "w").write("%(value)s from %(source)s" % json.load(open(source))["trace"][0])',
      ),
    },
    { frontMatter: { inputs: { file: { type: 'file', default: './in.txt' } } } },
  );
  expect(data).toEqual({ file: `${manifest.run_dir}/files/report.md`, text: 'alpha from in.txt' });
});

test.each([
  ['exits', 'echo "no such account" >&2; exit 3', /exited with code 3[\s\S]*no such account/],
  ['writes nothing', 'echo done', 'wrote nothing'],
  ['writes no JSON', 'echo "{" > "$4"', 'is not JSON'],
  ['is killed', 'kill -9 $$', 'killed by SIGKILL'],
])('a program that %s fails its step clearly', async (_name, script, words) => {
  const { code, error } = await runSteps({ work: { tool: './t.sh' } }, { 'sops/t.sh': script });
  expect(code).toBe(2);
  expect(error).toMatch(words);
});

test('each call of a Python tool is a script of its own, with nothing left from the last', async () => {
  const source = python(`import atexit, helper, threading
helper.calls += 1
facts = [__name__, helper.calls, os.environ.get("LEFT"), os.path.exists("sops"), sys.stdin.read(), os.path.basename(__file__)]
os.environ["LEFT"] = "over"
os.chdir("/")
threading.Timer(0.01, facts.append, ["thread"]).start()
atexit.register(lambda: open(out, "w").write(json.dumps(facts)))`);
  const { data } = await runSteps(
    { work: { tool: './t.py', map_over: '[1, 2, 3]', concurrency: 1 } },
    { 'sops/t.py': source, 'sops/helper.py': 'calls = 0' },
  );
  expect(data.items).toEqual(Array(3).fill(['__main__', 1, null, true, '', 't.py', 'thread']));
});

test.each([
  ['raises', '1 / 0', /exited with code 1.*\nTraceback.*\n +File ".*t\.py", line 3[\s\S]*ZeroDivisionError/],
  ['does not compile', 'def', /exited with code 1[\s\S]*t\.py", line 3[\s\S]*SyntaxError/],
  ['exits', 'print("no such account"); sys.exit(3)', /exited with code 3[\s\S]*no such account/],
  ['writes nothing', 'print("done")', 'wrote nothing'],
  ['is killed', 'os.kill(os.getpid(), 9)', 'killed by SIGKILL'],
  ['spins', 'while True: pass', 'did not finish in 2 s'],
])('a Python tool that %s fails its step clearly', async (name, body, words) => {
  const work = { tool: './t.py', timeout: name === 'spins' ? 2 : 120 };
  const { code, error } = await runSteps({ work }, { 'sops/t.py': python(body) });
  expect(code).toBe(2);
  expect(error).toMatch(words);
});

test.each([{ tool: './t.py' }, { tool: './t.sh' }, { cmd: ['sh', 't.sh'] }])(
  '%j does not outlive a killed sopkit',
  async (work) => {
    const files = {
      't.py': python('with open("pid", "w") as file: file.write(str(os.getpid()))\nwhile True: pass'),
      // More than a pipe holds, so sopkit has gone on from starting it by the time that the id is written.
      't.sh': 'seq 200000; sleep 600 & echo $! > pid; wait',
      'sopkit.json': { allow: ['sh'] },
    };
    const project = new Project({ 'a.sop.md': sop({ work }), ...files }, { git: false });
    const engines = [];
    const run = project.sopkit(['run', 'a.sop.md'], { onStart: (child) => engines.push(child) });
    await vi.waitFor(() => expect(project.read('pid')).not.toBe(''), { timeout: 60_000 });
    engines[0].kill('SIGKILL');
    await run;
    await expectGone(project.path('pid'));
  },
);

test('an old output does not pass for a new one', async () => {
  const step = (tool) => ({ tool, with: { '--out': 'same.json' } });
  const files = { 'sops/a.sh': 'echo {} > "$4"', 'sops/b.sh': 'true' };
  expect((await runSteps({ a: step('./a.sh'), b: step('./b.sh') }, files)).error).toContain('wrote nothing');
});

test('a program that hangs is stopped with its children', async () => {
  const files = { 'sops/t.sh': 'sleep 600 & echo $! > pid; wait' };
  const { error, project } = await runSteps({ work: { tool: './t.sh', timeout: 1 } }, files);
  expect(error).toContain('did not finish in 1 s');
  await expectGone(project.path('pid'));
});

test.each([
  [['git', 'status', '--short'], ['git status'], true],
  [['git', 'push'], ['git status'], false],
  [['git', '-c', 'x=y', 'status'], ['git status'], false],
  [['git'], ['git status'], false],
  [['git', 'push'], ['git'], true],
  [['./git', 'status'], ['git'], false],
  [['gitk'], ['git'], false],
  [['git', 'status'], [''], false],
  [['/opt/my tools/x', 'go'], ['/opt/my tools/x'], true],
])('%j under allow %j: %s', (command, allow, allowed) =>
  expect(whyNotAllowed(command, allow) === undefined).toBe(allowed),
);

test('data cannot choose the subcommand that "allow" names', async () => {
  const { code, text } = await runSteps(
    { verb: { set: { name: 'gc' } }, work: { cmd: ['git', '{{ steps.verb.name }}'] } },
    { 'sopkit.json': { allow: ['git status'] } },
  );
  expect(code).toBe(2);
  expect(text).toContain('is not in');
});

test('data reaches a command as one argument, with no shell', async () => {
  const text = '$(touch made); `touch made` "a b" * {{ 1 + 1 }}';
  const { data, project } = await runSteps(
    { work: { cmd: ['printf', '%s', '{{ inputs.text }}'] } },
    { 'sopkit.json': { allow: ['printf'] } },
    { frontMatter: { inputs: { text: {} } }, args: ['--input', `text=${text}`] },
  );
  expect(data).toMatchObject({ exit: 0, stdout: text });
  expect(project.has('made')).toBe(false);
});
