import * as z from 'zod/mini';

export const RUNNER_NAMES = [
  'vitest',
  'jest',
  'node',
  'mocha',
  'bun',
  'pytest',
  'unittest',
  'django',
  'go',
  'cargo',
  'rspec',
  'phpunit',
  'maven',
  'gradle',
  'registry',
  'flows',
  'command',
] as const;
export type RunnerName = (typeof RUNNER_NAMES)[number];

/** Below the timeout that hooks/hooks.json asks of the host. */
const LONGEST_TIMEOUT_SECONDS = 3500;

const text = z.string().check(z.minLength(1));

const variables = z.record(z.string(), z.string());

const buildSchema = z.strictObject({
  command: text,
  /** From the project root. Without it, the suite's own. */
  cwd: z.optional(text),
  env: z.optional(variables),
});

export const suiteSchema = z
  .strictObject({
    name: z.optional(text),
    runner: z._default(z.enum(RUNNER_NAMES), 'command'),
    /** For the `command` runner, the shell line. For another, how to start it, such as `uv run pytest`. */
    command: z.optional(text),
    args: z._default(z.array(z.string()), []),
    cwd: z._default(text, '.'),
    env: z._default(variables, {}),
    /** Shell lines that run before the tests, when their inputs have changed. `false` also stops packages' own builds. */
    builds: z.optional(z.union([z.array(buildSchema), z.literal(false)])),
    /** Globs of the reports that a `command` writes, from `cwd`. */
    junit: z.optional(text),
    coverage: z.optional(text),
  })
  .check(z.refine((suite) => suite.runner !== 'command' || !!suite.command, 'Give a "runner" or a "command".'));

export const verifyConfigSchema = z.strictObject({
  /** With none, the gate uses what it detects. */
  suites: z._default(z.array(suiteSchema), []),
  /** Shell lines by name, such as a type checker and a linter. A turn may give them nothing new to report. */
  checks: z._default(z.record(z.string(), text), {}),
  coverage: z.prefault(
    z.strictObject({
      changedLines: z._default(z.number().check(z.gte(0), z.lte(100)), 80),
      slack: z._default(z.int().check(z.gte(0)), 5),
      exclude: z._default(z.array(text), []),
    }),
    {},
  ),
  /** Leaves out the line that says that a turn passed. */
  quiet: z._default(z.boolean(), false),
  /** Whether a turn that adds functions or tests has bugs planted in its new code. */
  plantBugs: z._default(z.boolean(), true),
  timeout: z._default(z.number().check(z.positive(), z.lte(LONGEST_TIMEOUT_SECONDS)), 300),
});

export type BuildConfig = z.output<typeof buildSchema>;
export type SuiteConfig = z.output<typeof suiteSchema>;
/** What bootstrap writes: only what differs from the defaults. */
export type SuiteDraft = z.input<typeof suiteSchema>;
export type VerifyConfig = z.output<typeof verifyConfigSchema>;
