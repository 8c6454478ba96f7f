// Where the system confines nothing, a guard inside the runtime does. It refuses whatever it cannot watch.
import { delimiter } from 'node:path';
import { distFile } from '../../system/kit.ts';
import { environmentOf, type Way, withTempFolder, withVariables } from './bounds.ts';

export type Runtime = 'node' | 'pytest';

/** The guards read their bounds from it, as JSON. */
export const BOUNDS_VARIABLE = 'SOPKIT_BOUNDS';

export const RUNTIME_WAYS: Record<Runtime, Way> = {
  // Node's own permission model follows links out of the folders that it allows, and is blind to the network.
  node: guard(({ NODE_OPTIONS = '' }) => ({
    NODE_OPTIONS: `--require ${JSON.stringify(distFile('node-guard.cjs'))} ${NODE_OPTIONS}`,
  })),
  // pytest does not start if it cannot load a plugin that is named here.
  pytest: guard(({ PYTEST_PLUGINS, PYTHONPATH }) => ({
    PYTEST_PLUGINS: ['sopkit_guard', PYTEST_PLUGINS].filter(Boolean).join(),
    PYTHONPATH: [PYTHONPATH, distFile('.')].filter(Boolean).join(delimiter),
  })),
};

function guard(loading: (env: Record<string, string | undefined>) => Record<string, string>): Way {
  return (bounds, launch) =>
    withVariables(withTempFolder(launch, bounds.temp), {
      ...loading(environmentOf(launch)),
      [BOUNDS_VARIABLE]: JSON.stringify(bounds),
    });
}
