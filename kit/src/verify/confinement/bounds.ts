import type { Launch } from '../../system/process.ts';

/** What a confined program may use. It reads anything, writes only here, and reaches no server but those that it starts. */
export interface Bounds {
  /** Real paths of folders. */
  writable: string[];
  /** Its folder for temporary files, inside one of `writable`. */
  temp: string;
  /** What it is known to read. A way that hides the system's temp folder keeps these in view. */
  needed: string[];
}

/** One way to hold programs within bounds. */
export type Way = (bounds: Bounds, launch: Launch) => Launch;

/** By name, best first. */
export type Ways = Record<string, Way>;

/** `launch` as the last arguments of another program. */
export function under(prefix: string[], launch: Launch): Launch {
  const { command } = launch;
  return { ...launch, command: [...prefix, ...(typeof command === 'string' ? ['/bin/sh', '-c', command] : command)] };
}

export function withVariables(launch: Launch, variables: Record<string, string>): Launch {
  return { ...launch, env: { ...launch.env, ...variables } };
}

export function environmentOf(launch: Launch): Record<string, string | undefined> {
  return { ...process.env, ...launch.env };
}

export function withTempFolder(launch: Launch, temp: string): Launch {
  // uv refuses to start without a cache that it can write.
  return withVariables(launch, { TMPDIR: temp, TMP: temp, TEMP: temp, UV_CACHE_DIR: `${temp}/uv` });
}
