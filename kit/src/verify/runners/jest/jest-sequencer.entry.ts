// Jest shows its sequencer every test file that it collects, and runs those that come back.
import { relativePosix } from '../../../system/files.ts';
import { distFile } from '../../../system/kit.ts';
import { emit } from '../js/protocol.ts';
import { ownFilesOf } from '../toolchain/folders.ts';
import type { ProjectConfig, SequencerClass, Test } from './api.ts';
import { currentRun, plan, probe } from './current-run.ts';

export default class extends (currentRun.Sequencer as SequencerClass) {
  override async sort(collected: Test[]): Promise<Test[]> {
    probe.files.paused = false;
    const { request } = currentRun;
    const wanted = request.units === 'all' ? undefined : new Set(request.units);
    const isOwn = ownFilesOf(plan.root);
    const tests = collected.filter(({ path }) => wanted?.has(relativePosix(plan.root, path)) ?? isOwn(path));
    const expected = new Map<string, number>();
    for (const { path } of tests) expected.set(path, (expected.get(path) ?? 0) + 1);
    currentRun.expected = expected;
    const units = [...expected.keys()].map((path) => relativePosix(plan.root, path));
    emit(plan, { type: 'planned', units, typed: collected.some(({ context }) => checksTypes(context.config)) });
    if (request.kind === 'list') return [];
    for (const context of new Set(tests.map((test) => test.context))) {
      const { config } = context;
      context.config = { ...config, testRunner: distFile('jest-framework.cjs'), sopkitFramework: config.testRunner };
    }
    return super.sort(tests);
  }
}

function checksTypes({ transform }: ProjectConfig): boolean {
  return transform.some(
    ([, transformer, options]) =>
      /ts-jest|preset-angular/.test(transformer) && options.diagnostics !== false && !options.isolatedModules,
  );
}
