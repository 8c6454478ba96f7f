// What vite knows of the files that it transformed.

import { createRequire } from 'node:module';
import { posix, resolve } from 'node:path';
import { attempt } from '../../../system/errors.ts';
import { isInside } from '../../../system/files.ts';
import type { ModuleNode, Project, Vite, ViteConfig, Vitest } from './api.ts';

export function viteOf(project: Project): Vite {
  return (project.vite ?? project.server) as Vite;
}

/** False for a file that vite also builds into another module, as it does a style sheet's imports. */
export function isOnlyAModule(vitest: Vitest, file: string): boolean {
  const nodes = nodesOf(vitest, file);
  return nodes.length > 0 && nodes.every(({ id }) => id !== null);
}

/** The configs, global set-ups and custom environments, with all that they import. No worker's probe sees them load. */
export function suiteWideModules(vitest: Vitest): string[] {
  const projects = [vitest, ...vitest.projects];
  const entries = projects.flatMap(({ config }) => [
    ...config.globalSetup,
    posix.resolve(config.root, config.environment),
  ]);
  const reached = new Set(entries.flatMap((file) => nodesOf(vitest, file)));
  for (const node of reached) for (const imported of node.importedModules) reached.add(imported);
  return [
    ...projects.flatMap((project) => viteOf(project).config.configFileDependencies),
    ...[...reached].flatMap(({ file }) => file ?? []),
  ];
}

/**
 * Vite keeps a pre-bundled package until the lockfile changes. Where that package is the project's own source, its tests
 * would run a stale copy, so they are given the source itself.
 */
export async function unbundleOwnSource(vitest: Vitest, isOwn: (file: string) => boolean): Promise<void> {
  const environments = vitest.projects.flatMap((project) => Object.values(viteOf(project).environments ?? {}));
  for (const { depsOptimizer } of environments) {
    if (!depsOptimizer) continue;
    await depsOptimizer.init();
    const { metadata } = depsOptimizer;
    const isBundled = ({ src }: { src?: string }): boolean => !src || !isOwn(resolve(src));
    metadata.optimized = Object.fromEntries(Object.entries(metadata.optimized).filter(([, info]) => isBundled(info)));
    metadata.depInfoList = metadata.depInfoList.filter(isBundled);
  }
}

/** A copy has no bundles yet, and would make those too that `unbundleOwnSource` throws away. */
export function skipOwnBundles({ root, environments = {} }: ViteConfig): void {
  const locate = createRequire(resolve(root, 'package.json')).resolve;
  const isOwn = (name: string): boolean => {
    const file = attempt(() => locate(name));
    return !!file && isInside(root, file) && !file.includes('node_modules');
  };
  for (const { optimizeDeps } of Object.values(environments))
    optimizeDeps.include = optimizeDeps.include?.filter((name) => !isOwn(name)) ?? [];
}

function nodesOf(vitest: Vitest, file: string): ModuleNode[] {
  return [...new Set([vitest, ...vitest.projects].map(viteOf))]
    .flatMap((vite) => Object.values(vite.environments ?? { vite }))
    .flatMap(({ moduleGraph }) => [...(moduleGraph.getModulesByFile(file.replaceAll('\\', '/')) ?? [])]);
}
