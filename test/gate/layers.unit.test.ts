import { readdirSync, readFileSync } from 'node:fs';
import { join, posix, sep } from 'node:path';
import { expect, test } from 'vitest';
import { REPO } from '../rig/project.ts';

const VERIFY = join(REPO, 'kit/src/verify');
const FILES = readdirSync(VERIFY, { recursive: true }).flatMap((path) =>
  /\.m?ts$/.test(path) ? path.replaceAll(sep, '/') : [],
);
const IMPORT = /^(?:import|export)( type)? [^;]*?from '([^']+)';|import\('([^']+)'\)/gms;

function importsOf(file) {
  return [...readFileSync(join(VERIFY, file), 'utf8').matchAll(IMPORT)].map(([, isType, name, lazyName]) => {
    const target = name ?? lazyName;
    return { isType, target: target.startsWith('.') ? posix.join(posix.dirname(file), target) : target };
  });
}

test.for(['rules/judge.ts', 'rules/standing.ts', 'turn/transition.ts', 'state/changes.ts'])(
  'nothing of the gate that %s loads can touch the disk or start a process',
  (entry) => {
    const loaded = new Set([entry]);
    for (const file of loaded) {
      for (const { isType, target } of FILES.includes(file) ? importsOf(file) : []) if (!isType) loaded.add(target);
    }
    expect(
      [...loaded].filter((name) => /^node:(fs|child_process)|system\/(process|git|command)\.ts$/.test(name)),
    ).toEqual([]);
  },
);

test('no folder of the gate imports one that leads back to it', () => {
  const folderOf = (file) => (file.includes('/') ? file.split('/')[0] : '.');
  const edges = new Set(
    FILES.flatMap((file) =>
      importsOf(file).flatMap(({ target }) => (FILES.includes(target) ? `${folderOf(file)} ${folderOf(target)}` : [])),
    ),
  );
  let left = [...edges].map((edge) => edge.split(' ')).filter(([from, to]) => from !== to);
  for (const _ of edges)
    left = left.filter(([from, to]) => left.some(([next]) => next === to) && left.some(([, last]) => last === from));
  expect(left).toEqual([]);
});
