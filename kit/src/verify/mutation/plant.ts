// Plants bugs in a scratch copy, all at once and each behind a switch, and finds out which of them the tests notice.
import { distFile } from '../../system/kit.ts';
import { PLANTED_VARIABLE } from '../runners/js/planted/protocol.ts';
import { Field, type Plot } from './field.ts';
import { canPlant } from './languages/index.ts';
import { Pass, type Units } from './pass.ts';
import { isCaught, type Planting, type Request, type Status } from './planting.ts';
import { type Project, type Tested, unitsInOrder } from './reach.ts';
import { type OpenExecution, Trials } from './trials.ts';

/** One suite, and the way to run it on planted files. */
export interface Ground extends Tested {
  env: Record<string, string>;
  executionOn(files: Record<string, string>, variables: Record<string, string>): OpenExecution;
}

export interface Setting extends Project {
  grounds: Ground[];
  /** An empty folder that the executions may write to. */
  folder: string;
  budgetMs: number;
}

/** Of the answers that passes give for one bug, the one that comes first here stands. */
const PRECEDENCE: Status[] = ['untried', 'survived', 'unreached'];

export async function plantBugs(request: Request, setting: Setting): Promise<Planting> {
  const field = await Field.of(request, setting.read);
  const trials = new Trials(setting.folder, setting.budgetMs);
  const wiring = { folder: setting.folder, dist: distFile('.') };
  const rounds: { plots: Plot[]; pass?: Pass }[] = [];
  try {
    for (const ground of setting.grounds) {
      const plots = field.plots.filter(({ bug }) => canPlant(bug.path, ground.runner) && !isCaught(bug));
      if (plots.length === 0) continue;
      const own = (await unitsInOrder(plots, request.likely, ground, setting)).map((units) => ({ units, plots }));
      rounds.push(...own);
      const { files, variables } = field.plant(plots, wiring, { ...process.env, ...ground.env });
      const open = ground.executionOn(files, { ...variables, [PLANTED_VARIABLE]: setting.folder });
      await trials.take(passesOf(own, field, request), open);
    }
  } finally {
    trials.close();
  }

  for (const plot of field.plots.filter(({ bug }) => !isCaught(bug))) {
    const passes = rounds.filter(({ plots }) => plots.includes(plot)).map(({ pass }) => pass);
    const answers = passes.map((pass) => pass?.statusOf(plot) ?? 'untried');
    plot.bug.isConfirmed = passes.every((pass, at) => answers[at] === 'unreached' || pass?.hasSurvivedOwnRun(plot));
    const hasRunner = setting.grounds.some(({ runner }) => canPlant(plot.bug.path, runner));
    plot.bug.status = PRECEDENCE.find((status) => answers.includes(status)) ?? (hasRunner ? 'unreached' : 'untried');
  }
  const failingInCopy = [...new Set(rounds.flatMap(({ pass }) => [...(pass?.failing ?? [])]))];
  return { bugs: field.plots.map(({ bug }) => bug), failingInCopy, obstacle: trials.obstacle };
}

function* passesOf(
  rounds: { units: Units; plots: Plot[]; pass?: Pass }[],
  field: Field,
  request: Request,
): Generator<Pass, void> {
  let last: Pass | undefined;
  for (const round of rounds) {
    const open = round.plots.filter(
      (plot) => !isCaught(plot.bug) && (!request.isBrief || (last?.isUnnoticed(plot) ?? true)),
    );
    // The watched tests are among the likely ones, which have run by now.
    last = new Pass(round.units, field.plots, open, last ? { ...request, watched: [] } : request);
    round.pass = last;
    yield last;
  }
}
