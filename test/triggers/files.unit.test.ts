// The watcher of files, with a clock that the test turns.
import { appendFileSync, cpSync, renameSync, utimesSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { watchFiles } from '../../kit/src/listen/files.ts';
import { Project } from '../rig/project.ts';

afterEach(() => vi.restoreAllMocks());

function watching(events, ...others) {
  const project = new Project({ 'in/a.csv': 'A,1\n', 'in/empty': '' }, { git: false });
  const trigger = { type: 'filesystem', path: 'in', events };
  const triggers = [trigger, ...others.map((each) => ({ ...trigger, events: each }))];
  const memory = { file: '', kept: undefined, read: () => memory.kept, write: (value) => (memory.kept = value) };
  let clock = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => clock);
  /** The events that a server finds when it starts in `root`. */
  const look = async (root = project.root) => {
    const watcher = watchFiles(trigger, memory, { root, triggers, wasRunningAt: () => false });
    const seen = [];
    for (let looks = 0; looks < 3; looks++) {
      clock += 5000;
      await watcher(async ({ payload }) => seen.push(`${payload.event} ${payload.path}`) > 0);
    }
    return seen;
  };
  return { project, look, memory };
}

const replace = (project, text) => {
  project.write({ next: text });
  renameSync(project.path('next'), project.path('in/a.csv'));
};

test.each([
  ['grows', 'created', (project) => appendFileSync(project.path('in/a.csv'), 'B,2\n')],
  ['is replaced', 'created', (project) => replace(project, 'C,3\n')],
  ['is edited', 'modified', (project) => project.write({ 'in/a.csv': 'A,100\n' })],
  ['is touched', 'modified', (project) => utimesSync(project.path('in/a.csv'), 1, 1)],
])('where only new files are wanted, one that %s counts as %s', async (_name, event, change) => {
  const { project, look } = watching(['created']);
  await look();
  change(project);
  expect(await look()).toEqual([`${event} in/a.csv`]);
});

test('a file that grows is left to the trigger that listens for edits', async () => {
  const { project, look } = watching(['created'], ['modified']);
  await look();
  appendFileSync(project.path('in/a.csv'), 'B,2\n');
  expect(await look()).toEqual(['modified in/a.csv']);
});

test('in a copy of the project, only what differs is an event', async () => {
  const { project, look } = watching(undefined);
  await look();
  cpSync(project.root, project.path('../copy'), { recursive: true });
  project.write({ '../copy/in/a.csv': 'A,2\n' });
  expect(await look(project.path('../copy'))).toEqual(['modified in/a.csv']);
});

test('a record with no digests is read, and gains them', async () => {
  const { project, look, memory } = watching(undefined);
  await look();
  for (const [path, { content, changed }] of Object.entries(memory.kept)) memory.kept[path] = { content, changed };
  expect(await look()).toEqual([]);
  replace(project, 'A,1\n');
  expect(await look()).toEqual([]);
});
