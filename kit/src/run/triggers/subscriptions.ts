// The project's SOPs that have triggers, as they are on disk now.
import { statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { CONFIG_FILE } from '../../config/names.ts';
import type { Flow } from '../../flow/model.ts';
import { UserError } from '../../system/errors.ts';
import { readTextIfPresent, relativePosix } from '../../system/files.ts';
import { listProblems, type Plan, planFlow } from '../plan.ts';
import { listSops } from '../sops.ts';

export interface Subscription {
  /** From the project root. */
  sop: string;
  /** While an edit leaves the file unreadable, this is the last version that was read, so its events are still kept. */
  flow: Flow | undefined;
  /** Undefined while the SOP has problems. */
  plan: Plan | undefined;
  problems: string[];
}

interface Reading {
  files: string[];
  stamp: string;
  subscription: Subscription | undefined;
}

const stampOf = (files: string[]): string =>
  files.map((file) => statSync(file, { throwIfNoEntry: false })?.ctimeMs).join();

export class Subscriptions {
  readonly #root: string;
  readonly #readings = new Map<string, Reading>();

  constructor(root: string) {
    this.#root = root;
  }

  /** `recheck` also reads again each SOP that had problems, since the cure may be a tool or a program. */
  async current(recheck = false): Promise<Subscription[]> {
    const found: Subscription[] = [];
    for (const file of listSops(this.#root)) {
      const last = this.#readings.get(file);
      const isDoubted = recheck && last?.subscription && !last.subscription.plan;
      const reading = last && !isDoubted && last.stamp === stampOf(last.files) ? last : await this.#read(file, last);
      this.#readings.set(file, reading);
      if (reading.subscription) found.push(reading.subscription);
    }
    return found;
  }

  async #read(file: string, last: Reading | undefined): Promise<Reading> {
    const root = this.#root;
    const own = [file, join(root, CONFIG_FILE)];
    // Taken first, so that an edit during the reading is seen next time.
    const stamp = stampOf(own);
    if (!readTextIfPresent(file)?.includes('triggers')) return { files: own, stamp, subscription: undefined };

    const sop = relativePosix(root, file);
    const earlier = last?.subscription?.flow;
    try {
      const plan = await planFlow(root, file);
      const included = [...plan.sources.keys()].slice(1).map((each) => resolve(root, each));
      const problems = listProblems(plan.problems);
      const read = plan.procedure.flows[plan.procedure.main];
      const flow = problems.length > 0 && !read?.triggers ? earlier : read;
      const subscription = { sop, flow, plan: problems.length > 0 ? undefined : plan, problems };
      return {
        files: [...own, ...included],
        stamp: [stamp, ...included.map((each) => stampOf([each]))].join(),
        subscription: flow && !flow.triggers?.length ? undefined : subscription,
      };
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      return { files: own, stamp, subscription: { sop, flow: earlier, plan: undefined, problems: [error.message] } };
    }
  }
}
