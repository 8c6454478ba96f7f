import type { Progress } from '../verify/evidence/harness.ts';

const CLEAR_LINE = '\r\u001b[K';

/** Shows how far the tests are, on one line of a terminal, for as long as `work` takes. */
export async function withProgress<T>(work: (onProgress: Progress | undefined) => Promise<T>): Promise<T> {
  if (!process.stderr.isTTY) return work(undefined);
  const startedAt = Date.now();
  let state = 'Running the tests';
  const show = (): boolean =>
    process.stderr.write(`${CLEAR_LINE}${state} (${Math.round((Date.now() - startedAt) / 1000)} s)`);
  const timer = setInterval(show, 250);
  try {
    return await work((suite, finished, total) => {
      state = `${suite.slice(0, 40)}: ${finished}${total ? ` of ${total}` : ''} done`;
    });
  } finally {
    clearInterval(timer);
    process.stderr.write(CLEAR_LINE);
  }
}
