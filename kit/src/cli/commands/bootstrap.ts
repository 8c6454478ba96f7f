import { type Bootstrapped, bootstrap } from '../../setup/bootstrap.ts';
import { repeatOutsideSandbox } from '../../setup/requests.ts';
import { listSome, plural } from '../../system/text.ts';
import type { Outcome } from '../../verify/report/outcome.ts';
import { defineCommand } from '../command.ts';
import { withProgress } from '../progress.ts';

export const command = defineCommand({
  options: {
    project: { value: 'DIR', help: 'The project to set up (default: this folder)' },
    'test-command': { value: 'COMMAND', help: 'Use this command in place of a detected runner' },
    junit: { value: 'GLOB', help: 'Where that command writes JUnit XML' },
  },
  async run(_, { project = '.', 'test-command': testCommand, junit }) {
    const result = await withProgress((onProgress) => bootstrap(project, { testCommand, junit, onProgress }));
    repeatOutsideSandbox(result.root, { command: 'bootstrap' });
    return { text: describe(result), json: result };
  },
});

function describe({ root, created, kept, baseline }: Bootstrapped): string {
  return [
    `sopkit is set up in ${root}.`,
    created.length > 0 && `Created ${created.join(' and ')}.`,
    kept.length > 0 && `Kept ${kept.join(' and ')}.`,
    ...(baseline ? describeBaseline(baseline) : ['Kept the baseline.']),
    'With the plugin installed, the gate now checks every turn. `sopkit verify` is the same check by hand.',
  ]
    .filter(Boolean)
    .join('\n');
}

function describeBaseline({ tests, suites, already_red: red, unchecked, notices }: Outcome): string[] {
  if (suites.length === 0) return ['No tests were found. The gate will look again whenever the project changes.'];
  const count = tests.passed + tests.failed + tests.skipped;
  const names = suites.map(({ name }) => name).join(', ');
  const counted = count > 0 ? plural(count, 'test') : 'no tests by name';
  return [
    unchecked.length > 0 ? 'No baseline could be recorded yet.' : `Recorded the baseline with ${names}: ${counted}.`,
    ...(red.length > 0 ? [`Already red, so they will not block: ${listSome(red, 10)}.`] : []),
    ...unchecked,
    ...notices,
  ];
}
