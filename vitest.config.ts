// A test's name says when it runs. docs/architecture.md lists the commands.
import { defineConfig } from 'vitest/config';

const UNIT = 'test/**/*.unit.test.ts';
const MATRIX = 'test/**/*.matrix.test.ts';
/** These need the pinned Claude Code CLI and a network namespace: see test/host/run.sh. */
const ELSEWHERE = ['test/host/**', '**/node_modules/**'];

const project = (name, include, exclude = []) => ({
  test: {
    name,
    include: [include],
    exclude: [...ELSEWHERE, ...exclude],
    // The test files keep no state, so one worker can serve many, and load vitest and the source once.
    isolate: false,
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});

export default defineConfig({
  test: {
    // A test mostly waits for the programs that it starts.
    maxWorkers: '100%',
    projects: [project('unit', UNIT), project('seams', 'test/**/*.test.ts', [UNIT, MATRIX]), project('matrix', MATRIX)],
  },
});
