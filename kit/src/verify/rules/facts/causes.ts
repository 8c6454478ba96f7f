// A test that is red now may be so through no fault in the code: its service is down, or it was edited to ask for more.
import { escapeRegExp } from '../../../system/text.ts';
import { isRedIn, type Red, redsOf } from '../../evidence/evidence.ts';
import { addressIn, couldNotConnect } from '../../evidence/outage.ts';
import { type Asking, ask, finished } from '../../evidence/questions.ts';
import { type Failure, WHOLE_SUITE } from '../../runners/runner.ts';
import type { Edits } from '../edits/edits.ts';
import type { Lineage } from '../edits/lineage.ts';
import { type Overlay, variantOf } from '../edits/overlay.ts';
import type { RedHistory, SuiteFacts } from './facts.ts';

type KnownRed = SuiteFacts['reds'][number];

interface Turn {
  edits: Edits;
  overlay: Overlay;
  lineage: Lineage;
}

export async function* withCauses(results: SuiteFacts, turn: Turn): Asking<SuiteFacts> {
  const cutOff = new Set(yield* cutOffFromService(results, turn.edits));
  const broken = results.reds.filter((red) => red.history === 'was-green' && !cutOff.has(red));
  const edited = new Set(results.suite.isCheck ? [] : yield* redByTheirEdit(results, broken, turn));
  const historyOf = (red: KnownRed): RedHistory => {
    if (cutOff.has(red)) return red.history === 'was-red' ? 'was-cut-off' : 'is-cut-off';
    if (edited.has(red)) return 'is-edited';
    return red.history === 'was-red' && couldNotConnect(failureBefore(results, red)) ? 'was-unknown' : red.history;
  };
  const reds = results.reds.map((red) => ({ ...red, history: historyOf(red) }));
  return { ...results, reds, isCutOff: yield* crashedForWantOfService(results, turn.edits) };
}

function failureBefore({ before }: SuiteFacts, { unit, test }: Red): Failure | undefined {
  const result = before.units[unit];
  return result?.tests.find(({ name }) => name === test?.name)?.failure ?? result?.error;
}

/** A scratch copy reaches no service. So a test that passes there on the earlier code needs none, and the turn broke it. */
async function* cutOffFromService(results: SuiteFacts, edits: Edits): Asking<KnownRed[]> {
  const suspects = results.reds.filter(({ failure }) => looksCutOff(failure, edits));
  const having = (history: RedHistory): KnownRed[] => suspects.filter((red) => red.history === history);
  const units = [...new Set(having('was-green').map(({ unit }) => unit))];
  const on = { tree: edits.trees.before };
  const control = units.length > 0 ? finished(yield* ask('run', { suite: results.suite.name, on, units })) : undefined;
  const old = [
    ...having('was-green').filter((red) => !control || isRedIn(control.units, red)),
    ...having('was-red').filter((red) => couldNotConnect(failureBefore(results, red))),
  ];
  // By itself, a new test may only have forgotten to start its server.
  return old.length > 0 ? [...old, ...having('is-new')] : [];
}

async function* crashedForWantOfService({ suite, before, after: { end } }: SuiteFacts, edits: Edits): Asking<boolean> {
  if (end.kind !== 'crashed' || before.crashed || !looksCutOff(end, edits)) return false;
  return !finished(yield* ask('run', { suite: suite.name, on: { tree: edits.trees.before }, units: 'all' }));
}

/** Not where the turn itself wrote the address that does not answer. */
function looksCutOff(failure: Failure, edits: Edits): boolean {
  if (!couldNotConnect(failure)) return false;
  const address = addressIn(failure);
  if (!address) return true;
  return edits.once(`leaves alone ${address}`, () => {
    const naming = new RegExp(`\\b${escapeRegExp(address)}\\b`);
    const changes = [...edits.productSide, ...edits.testSide.filter(({ kind }) => kind === 'edited')];
    return !changes.some(({ before, after }) => naming.test(after() ?? '') && !naming.test(before() ?? ''));
  });
}

/** The red step of test-driven work: the tests as they were still pass on the code as it is. */
async function* redByTheirEdit({ suite, before }: SuiteFacts, reds: KnownRed[], turn: Turn): Asking<KnownRed[]> {
  const { edits, overlay, lineage } = turn;
  const keepsCode = edits.productSide.length === 0;
  const hasEditedSupport = edits.testSide.some(({ path }) => !edits.outline('after', path)?.tests.length);
  const isEdited = ({ unit, test }: Red): boolean =>
    edits.touches(test?.file ?? unit) ||
    edits.testSide.some(({ path }) => unit === WHOLE_SUITE || path.startsWith(`${unit}/`));
  const suspects = reds.filter((red) => isEdited(red) || (keepsCode && hasEditedSupport));
  if (keepsCode || suspects.length === 0) return suspects;

  // A broken test that has moved takes its failure along, so every unit that lost a test must pass too.
  const movedFrom = [...lineage.heirs].flatMap(([test, heir]) => (test.unit === heir.unit ? [] : test));
  const losers = [...movedFrom, ...lineage.gone, ...lineage.dispersed].filter((test) => test.suite === suite.name);
  const units = [...new Set([...suspects, ...losers].map(({ unit }) => unit))].filter((unit) => unit in before.units);
  if (units.length === 0) return [];
  const run = finished(yield* ask('run', { suite: suite.name, on: variantOf(overlay), units }));
  const stillPass =
    run && units.every((unit) => unit in run.units) && redsOf(run.units).every((red) => isRedIn(before.units, red));
  return stillPass ? suspects : [];
}
