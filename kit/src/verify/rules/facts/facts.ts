// What the rules are given. `establish.ts` works it out.
import type { Config } from '../../../config/schema.ts';
import type { Evidence, Red, Suite, SuiteEvidence, SuiteReport } from '../../evidence/evidence.ts';
import type { Outputs } from '../../evidence/outputs.ts';
import type { NotRun } from '../../evidence/questions.ts';
import type { Planting } from '../../mutation/planting.ts';
import type { UnitResult } from '../../runners/runner.ts';
import type { Tree } from '../../tree/tree.ts';
import type { Contents, Edits } from '../edits/edits.ts';
import type { KnownTest } from '../edits/inventory.ts';
import type { Lineage } from '../edits/lineage.ts';
import type { Overlay } from '../edits/overlay.ts';
import type { Finding } from '../finding.ts';

/** Stored results that a turn is compared with. The user may have changed the project since their tree. */
export interface Reference {
  evidence: Evidence;
  tree: Tree;
}

/** What a change is measured from. */
export interface Origin {
  /** The project as the turn found it. */
  tree: Tree;
  reference: Reference | undefined;
  at: number;
  /** What the gate has blocked this turn for, and the tree each time. Oldest first. */
  blocks?: { tree: Tree; findings: Finding[] }[];
  /** A branch in CI, where the file of accepted findings is a reviewer's to judge. */
  isBranch?: boolean;
}

/** The project as it is now, and the results on it. */
export interface Present {
  config: Config;
  suites: readonly Suite[];
  contents: Contents;
  tree: Tree;
  /** What is on disk but not in the tree. Folders end in a slash. */
  ignored: readonly string[];
  evidence: Evidence;
}

/** All that is put before the judge. */
export interface Brief extends Present {
  origin: Origin;
  reports: SuiteReport[];
  outputs: Outputs;
  /** What earlier turns have left unverified. */
  unverified: readonly { finding: Finding }[];
  /** Files that a person has accepted with no tests. */
  prototypes?: readonly string[] | undefined;
  /** Changed files that a submodule fetched. */
  fetched?: readonly string[];
  /** The files outside the tree that tests load or read, such as an ignored `dist/`. */
  untracked?: readonly string[];
  /** Any finding will block the turn, so a long replay need go no further than the first. */
  stopsAtFinding?: boolean | undefined;
}

export interface Facts extends Brief {
  edits: Edits;
  results: SuiteFacts[];
  lineage: Lineage;
  /** For each file that makes the gate or a command check less, what completes "The file …". */
  loosenings: Map<string, string>;
  overlay: Overlay;
  replays: Replay[];
  /** Only for a turn that adds functions or tests, and breaks nothing. */
  planted: Planting | undefined;
  sinceBlocks: SinceBlock[];
}

/** What the agent has done since one of this turn's blocks. */
export interface SinceBlock {
  findings: Finding[];
  edits: Edits;
  /** Of the tests in the files that it has edited, by their source alone. */
  lineage: Lineage;
  /** The turn's own new tests that were red then and are not now, as they were written then. */
  quieted: QuietedTest[];
}

export interface QuietedTest extends KnownTest {
  /** The runner's name for it. */
  reportedAs: string;
}

/** One suite on both sides of the turn. */
export interface SuiteSides {
  suite: Suite;
  before: ResultsBefore;
  after: SuiteEvidence;
}

export interface SuiteFacts extends SuiteSides {
  reds: (Red & { history: RedHistory })[];
  /** It crashed, and only because a service is down. */
  isCutOff?: boolean;
}

/** How a test that is red now stood when the turn began, under whatever name it had then, and why it is red. */
export type RedHistory =
  | 'was-red'
  | 'was-green'
  | 'is-new'
  /** It was green, and as it was written then, it still is. */
  | 'is-edited'
  /** Its service has gone down, or was down already. */
  | 'is-cut-off'
  | 'was-cut-off'
  /** Its service was down, and now it fails in another way. */
  | 'was-unknown';

/** How a suite stood when the turn began. */
export interface ResultsBefore {
  units: Record<string, UnitResult>;
  crashed: boolean;
  /** Units with no stored result that did not load in a scratch copy. They excuse nothing, but their tests were there. */
  unloaded?: Record<string, UnitResult>;
  /** Units that really ran on the very tree that the turn found, with no failure. */
  provenGreen: ReadonlySet<string>;
}

/** What running one suite's earlier tests on the present code has shown. */
export interface Replay {
  suite: Suite;
  /** Earlier tests that fail on the new code, although their edited versions pass. */
  hidden: ReplayFailure[];
  /** Where the replay proves nothing either way, so that only the source is left to go by. */
  doubt?: ReplayDoubt | undefined;
  /** How the earlier tests fared. A failure here may be the scratch copy's doing. */
  units: Record<string, UnitResult>;
  /** Some were not replayed, since the turn is blocked in any case. */
  isCutShort?: boolean;
}

export interface ReplayFailure {
  red: Red;
  /** The earlier tests that it stands for. None for a suite that gives only an exit code. */
  tests: KnownTest[];
}

export interface ReplayDoubt {
  why: NotRun | 'denied' | 'fails-in-any-copy';
  tests: KnownTest[];
  /** The edited files that those tests pass through. */
  files: string[];
}
