// Starts the project's vitest with its own config, less whatever would write, watch or stop early.
import { writeFileSync } from 'node:fs';
import Module, { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { distFile } from '../../../system/kit.ts';
import { moduleCacheOf, type Plan, type ServerOptions } from '../js/protocol.ts';
import { readManifest } from '../toolchain/manifest.ts';
import type { Config, Project, Vitest, VitestNode } from './api.ts';
import { skipOwnBundles, viteOf } from './module-graph.ts';

/** From Node 22. */
interface CompileCache {
  enableCompileCache?(folder: string): void;
  flushCompileCache?(): void;
}

/** Reads nothing of the project. */
export async function loadVitest({ home, cacheFolder }: ServerOptions): Promise<VitestNode> {
  Object.assign(process.env, { TEST: 'true', VITEST: 'true', NODE_ENV: process.env.NODE_ENV ?? 'test' });
  const { resolve } = createRequire(join(home, 'package.json'));
  // Only what has loaded by the flush is kept, since this process never exits by itself.
  const { enableCompileCache, flushCompileCache } = Module as CompileCache;
  enableCompileCache?.(join(cacheFolder, 'compiled'));
  const loaded: VitestNode = await import(pathToFileURL(resolve('vitest/node')).href);
  flushCompileCache?.();
  return loaded;
}

export async function startVitest(
  { parseCLI, createVitest }: VitestNode,
  plan: Plan,
  { home, args }: ServerOptions,
  reporter: object,
): Promise<{ vitest: Vitest; filters: string[] }> {
  const { version = '' } = readManifest(home);
  const { filter, options } = parseCLI(['vitest', 'run', ...args], { allowUnknownOptions: true });
  const { exclude, ...given } = options;
  const overrides = {
    ...given,
    ...(exclude ? { cliExclude: [exclude].flat() } : {}),
    run: true,
    watch: false,
    ui: false,
    api: false,
    update: false,
    cache: false,
    // As on the command line, this replaces the project's own reporters, which may write files.
    reporter: ['default'],
    coverage: { enabled: false },
  };
  const cache = { fsModuleCache: true, fsModuleCachePath: moduleCacheOf(plan) };
  const [major = 0, minor = 0] = version.split('.').map(Number);
  Object.assign(
    overrides,
    major > 4 ? cache : major === 4 ? { experimental: { ...(given.experimental as object), ...cache } } : {},
  );
  const plugin = { name: 'sopkit', ...(plan.liveRoot && { configResolved: skipOwnBundles }) };
  const vitest = await createVitest('test', overrides, { plugins: [plugin] });
  vitest.reporters.push(reporter);
  // Vitest would put what failed first, and a failure that depends on the order would then seem flaky.
  Object.assign(vitest.cache, { getFileTestResults() {}, getTestSpecificationResult() {} });
  for (const { config } of [vitest, ...vitest.projects]) {
    Object.assign(config, { includeTaskLocation: true, allowOnly: true, bail: 0 });
    config.snapshotOptions.updateSnapshot = 'none';
    config.coverage.enabled = false;
  }
  for (const [index, project] of vitest.projects.entries()) {
    if (!project.config.browser?.enabled)
      installRunner(project, home, major > 4 || (major === 4 && minor > 0), join(plan.folder, `runner-${index}`));
  }
  await vitest.report('onInit', vitest);
  return { vitest, filters: filter };
}

export function sharesModules({ isolate, pool, poolOptions }: Config): boolean {
  const options = poolOptions?.[pool];
  // One worker for all files resets the project's modules between them, but not globals or packages.
  const single = options?.singleFork || options?.singleThread;
  return !pool.startsWith('vm') && (single || (options?.isolate ?? isolate) === false);
}

/** The module goes through vitest's own loader, which knows where `vitest` and a project's custom runner are. */
function installRunner(project: Project, home: string, exportsRunner: boolean, stem: string): void {
  const { runner, experimental } = project.config;
  // Without vite's module runner it is Node that loads the module, and it would find no package from there.
  const isNative = experimental?.viteModuleRunner === false;
  const locate = (file: string, name = file): string => JSON.stringify(isNative ? pathToFileURL(file).href : name);
  const vitest = locate(join(home, 'dist', 'index.js'), 'vitest');
  const builtIn = exportsRunner
    ? `{ TestRunner as Base } from ${vitest}`
    : `{ VitestTestRunner as Base } from 'vitest/runners'`;
  const worker = JSON.stringify(distFile('vitest-worker.cjs'));
  const file = `${stem}.${isNative ? 'mjs' : 'js'}`;
  writeFileSync(
    file,
    `import ${runner ? `Base from ${locate(runner)}` : builtIn};
import { expect } from ${vitest};
import { createRequire } from 'node:module';
export default createRequire(${worker})(${worker}).extendRunner(Base, expect, ${!!sharesModules(project.config)});
`,
  );
  viteOf(project).config.server.fs.allow.push(file);
  project.config.runner = file;
}
