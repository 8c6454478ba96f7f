// The test files of a pytest run, and those of a Go package, share one process. So one can change what another sees.
import { posix } from 'node:path';
import type { Change } from '../../runners/runner.ts';

interface Signs {
  /** An assignment that may outlast its test. The first group is the name that it goes through. */
  assignment: RegExp;
  /** Matches the source of a file in which that name is only a local variable. */
  localNamed(name: string): RegExp;
  /** Any other way to change the whole process. */
  effect: RegExp;
}

const SIGNS: Record<string, Signs> = {
  '.py': {
    assignment: /^\s*(?!self\.|cls\.)(\w+)(\.\w+)+(\[.*\])? = /,
    localNamed: (name) => new RegExp(`^\\s*${name} = `, 'm'),
    effect: /sys\.modules|(?<![.\w])setattr\(|\.start\(\)/,
  },
  '.go': {
    assignment: /^\s*(?!_)(\w+)(\.\w+)* = /,
    localNamed: (name) => new RegExp(`\\b${name}\\b[\\w, ]*:=|var ${name}\\b`),
    effect: /^func (init|TestMain)\(|os\.Setenv/,
  },
};

export function changesSharedState({ path, before, after }: Change): boolean {
  const signs = SIGNS[posix.extname(path)];
  if (!signs) return false;
  const [oldLines, text] = [new Set(before()?.split('\n')), after() ?? ''];
  const newLines = text.split('\n').filter((line) => !oldLines.has(line));
  return newLines.some((line) => {
    const target = signs.assignment.exec(line)?.[1];
    return target === undefined ? signs.effect.test(line) : !signs.localNamed(target).test(text);
  });
}
