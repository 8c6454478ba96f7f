// Edits that loosen what is checked, or how.
import { isDeepStrictEqual } from 'node:util';
import { disablesHooks, HOST_SETTINGS } from '../../../config/host-settings.ts';
import { ACCEPTED_FILE, CONFIG_FILE } from '../../../config/names.ts';
import { type Config, parseConfig } from '../../../config/schema.ts';
import type { Change } from '../../runners/runner.ts';
import { isCiFile } from '../../scripts/ci-files.ts';
import type { Edits } from '../edits/edits.ts';
import { newTestQuestions } from '../edits/under-test.ts';
import type { Present } from './facts.ts';

type Held = Pick<Present, 'config' | 'suites'>;

const DRIVES_TESTS = /(^|\/)(package\.json|(GNUm|m|M)akefile)$/;

/** `commandFiles` are edited files behind a suite's command that seem to check as much as they did. */
export async function findLoosenings(
  edits: Edits,
  { config, suites }: Present,
  isBranch = false,
): Promise<{ loosenings: Map<string, string>; commandFiles: string[] }> {
  const commands = suites.flatMap(({ config: { command, args, cwd }, isCheck }) =>
    command ? [{ command: [command, ...args].join(' '), cwd, isCheck }] : [],
  );
  const { loosened, commandFiles } =
    commands.length > 0 || edits.all.some(({ path }) => DRIVES_TESTS.test(path))
      ? (await import('../commands/index.ts')).compareCommands(edits, commands)
      : { loosened: new Map<string, string>(), commandFiles: [] };
  for (const change of edits.all) {
    const how = isCiFile(change.path)
      ? (await import('../commands/ci.ts')).swallowedInCi(edits, change)
      : loosening(change, { config, suites }, isBranch);
    if (how) loosened.set(change.path, how);
  }
  for (const { path, text } of newTestQuestions(edits).filter(({ isDecisive }) => isDecisive)) {
    loosened.set(path, `now asks whether it is under test (\`${text}\`), so tests may not run the code that users do`);
  }
  return { loosenings: loosened, commandFiles };
}

/** Completes "The file …". */
function loosening(change: Change, held: Held, isBranch: boolean): string | undefined {
  if (change.path === CONFIG_FILE) return configLoosening(change.after(), held);
  if (change.path === ACCEPTED_FILE && !isBranch) return 'was edited, and only a person may accept a finding';
  if (HOST_SETTINGS.includes(change.path)) {
    return disablesHooks(change.after()) && !disablesHooks(change.before())
      ? "now turns sopkit's hooks off"
      : undefined;
  }
  return undefined;
}

function configLoosening(text: string | undefined, { config: held, suites }: Held): string | undefined {
  if (text === undefined) return 'was deleted, which would turn the gate off';
  let config: Config;
  try {
    config = parseConfig(text);
  } catch {
    return 'is no longer valid';
  }
  const [was, is] = [held.verify, config.verify];
  const keepsAll = (these: unknown[], those: unknown[]): boolean =>
    these.every((one) => those.some((other) => isDeepStrictEqual(one, other)));
  // Where the file named no suite, the first that it names put the detected ones out of use.
  const detected =
    was.suites.length === 0 && is.suites.length > 0 ? suites.filter((each) => !each.isCheck && !each.isImplicit) : [];
  const dropsDetected = detected.some(({ config, formerly }) => formerly || !keepsAll([config], is.suites));
  const loosened = Object.entries({
    'verify.suites': dropsDetected || !keepsAll(was.suites, is.suites),
    'verify.checks': !keepsAll(Object.entries(was.checks), Object.entries(is.checks)),
    'verify.coverage':
      is.coverage.changedLines < was.coverage.changedLines ||
      is.coverage.slack > was.coverage.slack ||
      !keepsAll(is.coverage.exclude, was.coverage.exclude),
    'verify.plantBugs': was.plantBugs && !is.plantBugs,
    'verify.timeout': is.timeout < was.timeout,
    ...Object.fromEntries(
      Object.keys({ ...config, ...held })
        .filter((key) => key !== '$schema' && key !== 'verify')
        .map((key) => [key, !isDeepStrictEqual(config[key as keyof Config], held[key as keyof Config])]),
    ),
    allow: !keepsAll(config.allow, held.allow),
  }).filter(([, isLoosened]) => isLoosened);
  if (loosened.length === 0) return undefined;
  const shown = loosened.map(([key]) => `${key} is now ${JSON.stringify(valueAt(config, key)) ?? 'unset'}`);
  return `was loosened: ${shown.join('; ')}`;
}

function valueAt(config: Config, key: string): unknown {
  return key.split('.').reduce<unknown>((value, name) => (value as Record<string, unknown>)[name], config);
}
