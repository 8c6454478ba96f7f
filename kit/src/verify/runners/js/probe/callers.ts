// Tells a test's own use of files and processes from the runner's, by who is calling.
import { sep } from 'node:path';

/** The packages of the runner whose own code shares the process. Any other package acts for the tests. */
export interface Company {
  /** Packages that count only as the direct caller, since they also call on plugins and modules. */
  direct?: RegExp;
  /** Packages that count through any other package. */
  loaders: RegExp;
  crawlers?: RegExp;
  /** Set for a process that runs no test, and whose native code is the runner's. */
  onlyCompiles?: boolean;
  /** Set where Node itself loads the modules, and so may read one through a link in `node_modules`. */
  loadsNatively?: boolean;
}

/** A `loader` reads a file to make a module of it. A `crawler` looks at files that no test may need. */
export type Caller = 'test' | 'loader' | 'crawler';

export const NODE_LOADERS: Company = {
  loadsNatively: true,
  loaders: /^(tsx|ts-node|@swc-node\/register|@babel\/register|esbuild-register)$/,
};

/** These only pass a call on. */
const GO_BETWEEN = /^(graceful-fs|esbuild|pirates|tinyexec)$/;
const PACKAGE = /.*[\\/]node_modules[\\/]((?:@[^\\/]+[\\/])?[^\\/]+)/;
const OWN_FOLDER = __dirname + sep;
const RealError = Error;

export function callerIn({ direct, loaders, crawlers }: Company): Caller {
  const files = callingFiles();
  // Whatever formats a stack looks for the source map of each frame.
  if (!files) return 'crawler';
  let first = true;
  for (const file of files) {
    if (first && /^node:internal\/(modules|source_map)\//.test(file)) return 'loader';
    if (file === '' || file.startsWith('node:') || file.startsWith(OWN_FOLDER)) continue;
    const name = PACKAGE.exec(file)?.[1]?.replace('\\', '/');
    if (name === undefined) return 'test';
    if (crawlers?.test(name)) return 'crawler';
    if (loaders.test(name) || (first && direct?.test(name))) return 'loader';
    first &&= GO_BETWEEN.test(name);
  }
  return 'test';
}

/** Undefined while Node is formatting another stack. */
function callingFiles(): string[] | undefined {
  const { prepareStackTrace, stackTraceLimit } = RealError;
  try {
    RealError.stackTraceLimit = Number.POSITIVE_INFINITY;
    RealError.prepareStackTrace = (_error, sites) => sites.map((site) => site.getFileName() ?? '');
    const { stack } = new RealError();
    return Array.isArray(stack) ? stack : undefined;
  } finally {
    Object.assign(RealError, { prepareStackTrace, stackTraceLimit });
  }
}
