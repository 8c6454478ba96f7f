// One driver to a run, wherever the other process is and whatever its clock says.
import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { isKnownGone, pidNamespace } from '../../kit/src/system/alive.ts';
import { isLocked, withLock } from '../../kit/src/system/lock.ts';
import { CLI, Project } from '../rig/project.ts';
import { FlowProject, tool } from './rig.ts';

/** As Claude Code's Linux sandbox starts each command. */
const SANDBOX = ['unshare', '--user', '--map-root-user', '--pid', '--net', '--kill-child'];
const hasNamespaces = spawnSync(SANDBOX[0], [...SANDBOX.slice(1), 'true']).status === 0;
const IN_A_MONTH = 'data:text/javascript,const now = Date.now; Date.now = () => now() + 2.6e9';

const heldRun = () =>
  new FlowProject(
    { pay: { tool: './held.mjs' } },
    { files: { 'sops/held.mjs': tool('await until("go"); return {};') } },
  );
const isActive = async (project, prefix) =>
  (await project.exec([...prefix, CLI, 'status', '--json'])).json.runs[0].active;

test('a lock has one holder at a time, and leaves nothing behind', async () => {
  const project = new Project({}, { git: false });
  const lock = project.path('lock');
  // Another spelling of the path, so that the system has to refuse it and not this process's own list.
  const alias = `${project.root}/./lock`;
  await withLock(lock, 0, async () => {
    expect([isLocked(lock), isLocked(alias)]).toEqual([true, true]);
    await expect(withLock(alias, 0, () => {})).rejects.toThrow('still working');
  });
  await expect(withLock(alias, 0, () => Promise.reject(new Error('failed')))).rejects.toThrow('failed');
  expect([isLocked(lock), project.has('lock')]).toEqual([false, false]);
});

test('a run is held for a process whose clock is a month ahead', async () => {
  const project = heldRun();
  const running = project.run();
  await project.untilCalled('pay');
  expect(await isActive(project, [process.execPath, '--import', IN_A_MONTH])).toBe(true);
  project.write({ go: '' });
  await running;
});

test.skipIf(!hasNamespaces)('a sandboxed driver holds its run for other sandboxes, until it is killed', async () => {
  const project = heldRun();
  const sandboxed = [...SANDBOX, process.execPath];
  const children = [];
  const onStart = (child) => children.push(child);
  const running = project.exec([...sandboxed, CLI, 'run', '--run-id', 'r'], { onStart });
  await project.untilCalled('pay');
  expect([await isActive(project, sandboxed), await isActive(project, [process.execPath])]).toEqual([true, true]);
  expect(await project.hook('Stop')).toBeUndefined();

  children[0].kill('SIGKILL');
  await running;
  project.write({ go: '' });
  expect((await project.hook('Stop')).systemMessage).toContain('left half done');
  const resumed = await Promise.all([1, 2, 3].map(() => project.exec([...sandboxed, CLI, 'resume', 'r', '--json'])));
  expect(resumed.map(({ json }) => json.state)).toEqual(Array(3).fill('OK_FOR_REVIEW'));
  expect(project.calls()).toEqual(['pay', 'pay']);
});

test('a process id from another namespace is never taken for one that has gone', () => {
  const { pid } = spawnSync(process.execPath, ['-v']);
  expect([isKnownGone(pid, pidNamespace()), isKnownGone(pid, 'pid:[1]')]).toEqual([true, false]);
});
