// A few rows through the bundle, on real runners. every-runner/ has them all.
import { testRows } from './every-runner/rows.ts';
import { jest, node, vitest } from './samples/javascript.ts';
import { pytest } from './samples/python.ts';

for (const sample of [node, vitest, jest, pytest])
  testRows(sample, /^(an expected value that matches a bug|a refactor)$/);
