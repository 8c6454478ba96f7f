// The project's SOPs as a suite: each must be valid, and its saved cases must pass.
import { sopkitCommand } from '../../../system/kit.ts';
import { shellLine } from '../../../system/shell.ts';
import { type Runner, WHOLE_SUITE } from '../runner.ts';
import { selectFlows } from './select.ts';

export const runner: Runner = {
  // It needs no entry in sopkit.json.
  recognise: () => undefined,
  detect: () => undefined,
  inspect: () => ({ tests: true, coverage: false, selection: 'by the files that each SOP uses' }),
  open: (context) => ({
    select: (changes) => selectFlows(context, changes),
    run: async (units) => (await import('./execution.ts')).runFlows(context, units),
    close: () => {},
  }),
  rerunCommand: (_suite, unit, test) =>
    shellLine(`${sopkitCommand()} test`, unit === WHOLE_SUITE ? [] : [unit, ...(test ? ['--case', test] : [])]),
};
