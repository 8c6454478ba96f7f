// Stands in for node:test. It really runs a small project's tests, but inside this process, so a run takes a millisecond.
// It knows plain ES modules, `test`, `describe`, `node:assert` and a little of `node:fs`. Every line of a loaded file counts as run.
import assert from 'node:assert/strict';
import { posix } from 'node:path';
import { compileFunction } from 'node:vm';
import { transform } from 'sucrase';

const isTestFile = (path) => path.endsWith('.test.js');
const IMPORT = /(?:from |import\(?\s*)['"](\.[^'"]+)['"]/g;
const resolve = (from, name) => (posix.isAbsolute(name) ? name : posix.join(posix.dirname(from), name));

const lineIn = (file, { stack }) => Number(stack.split(`${file}:`)[1]?.match(/^\d+/)) || undefined;

/** `disk` has `paths`, `read(path)` and `write(path, text)`, which takes null to delete. */
export async function runUnits(disk, units) {
  const run = { end: { kind: 'finished' }, units: {}, lines: {} };
  for (const unit of disk.paths.filter((path) => isTestFile(path) && (units === 'all' || units.includes(path)))) {
    run.units[unit] = await runUnit(disk, unit, run);
  }
  return run;
}

/** The test files, present or deleted, that import or name one of `changed`. */
export function selectUnits(disk, changed) {
  const units = new Map(changed.filter(isTestFile).map((path) => [path, 'it changed']));
  for (const unit of disk.paths.filter(isTestFile)) {
    const loaded = new Set([unit]);
    for (const file of loaded) {
      for (const [, name] of disk.read(file)?.matchAll(IMPORT) ?? []) loaded.add(resolve(file, name));
    }
    const used = changed.find(
      (path) => loaded.has(path) || [...loaded].some((file) => disk.read(file)?.includes(path)),
    );
    if (used) units.set(unit, `it uses ${used}`);
  }
  return units;
}

async function runUnit(disk, unit, run) {
  const { declared, api } = testApi(unit);
  let assertions = 0;
  const counted =
    (check) =>
    (...args) => {
      assertions += 1;
      return check(...args);
    };
  const builtins = {
    'node:test': api,
    'node:assert/strict': Object.fromEntries(
      ['ok', 'equal', 'deepEqual', 'fail'].map((name) => [name, counted(assert[name])]),
    ),
    'node:fs': {
      existsSync: (path) => disk.read(path) !== undefined,
      readFileSync: (path) => disk.read(path) ?? assert.fail(`ENOENT: ${path}`),
      writeFileSync: disk.write,
      appendFileSync: (path, text) => disk.write(path, (disk.read(path) ?? '') + text),
      rmSync: (path) => disk.write(path, null),
    },
  };
  const modules = new Map(Object.entries(builtins));
  const load = (path) => {
    if (modules.has(path)) return modules.get(path);
    const text = disk.read(path) ?? assert.fail(`Cannot find module '${path}'`);
    if (posix.isAbsolute(path)) run.readLiveSource = true;
    else run.lines[path] = { covered: text.split('\n').map((_, index) => index + 1), missed: [] };
    modules.set(path, {});
    const body = compileFunction(transform(text, { transforms: ['imports'] }).code, ['exports', 'require'], {
      filename: path,
    });
    body(modules.get(path), (name) => load(name in builtins ? name : resolve(path, name)));
    return modules.get(path);
  };
  const failureOf = (error) => ({
    message: error.message,
    at: lineIn(unit, error) && `${unit}:${lineIn(unit, error)}`,
  });

  try {
    load(unit);
  } catch (error) {
    return { tests: [], error: failureOf(error), ms: 1 };
  }
  const tests = [];
  const hasOnly = declared.some(({ mode }) => mode === 'only');
  for (const { name, body, mode, line } of declared) {
    assertions = 0;
    try {
      const isSkipped = hasOnly ? mode !== 'only' : mode !== undefined;
      if (!isSkipped) await body();
      tests.push({ name, line, status: isSkipped ? 'skipped' : 'passed', assertions });
    } catch (error) {
      tests.push({ name, line, status: 'failed', failure: failureOf(error) });
    }
  }
  return { tests, ms: 1 };
}

function testApi(unit) {
  const [declared, groups] = [[], []];
  const declare = (mode) => (title, body) =>
    declared.push({ name: [...groups, title].join(' > '), body, mode, line: lineIn(unit, new Error()) });
  const test = Object.assign(declare(), { skip: declare('skip'), todo: declare('todo'), only: declare('only') });
  const describe = (title, body) => [groups.push(title), body(), groups.pop()];
  return { declared, api: { test, describe } };
}

/** The same run as a suite that gives only an exit code reports it. */
export function asExitCode({ end, units }) {
  const [failure] = Object.values(units).flatMap(({ error, tests }) =>
    [error, ...tests.map((test) => test.failure)].filter(Boolean),
  );
  return { end, units: { '*': { tests: [], ms: 1, error: failure } } };
}
