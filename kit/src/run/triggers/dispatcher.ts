// Takes events in and starts their runs. Any number of processes may do this in one project at once.
import { rmSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { admit, followsRunsToTheirEnd, type Limits, limitsOf, whyWait } from '../../flow/admission.ts';
import type { Trigger } from '../../flow/triggers.ts';
import { messageOf } from '../../system/errors.ts';
import { relativePosix } from '../../system/files.ts';
import { withLock } from '../../system/lock.ts';
import { carryOn } from '../advance.ts';
import { LOCK_WAIT_MS, withRun } from '../driver.ts';
import { holdsRun } from '../ledger/locations.ts';
import type { Manifest } from '../manifest.ts';
import type { Plan } from '../plan.ts';
import { sopName } from '../sops.ts';
import { startRun } from '../start.ts';
import type { TriggerEvent } from './event.ts';
import { type Inputs, inputsFor } from './inputs.ts';
import { keepFiles, keptFiles } from './kept-files.ts';
import { matches } from './match.ts';
import { type Delivery, hasOutcome, type News } from './news.ts';
import { admissionLock, lockOfTicket, Queue, type Ticket } from './queue.ts';
import { type Subscription, Subscriptions } from './subscriptions.ts';

interface DispatchOptions {
  allowMutations?: boolean | undefined;
  tell(news: News): void;
}

/** The one trigger that a listener made an event for. */
export interface Addressee {
  subscription: Subscription;
  trigger: Trigger;
}

interface Candidate {
  subscription: Subscription;
  inputs: Inputs;
}

const MOST_SPANS = 1000;

export class Dispatcher {
  readonly root: string;
  readonly subscriptions: Subscriptions;
  readonly #options: DispatchOptions;
  readonly #drives = new Set<Promise<void>>();
  readonly #toldProblems = new Map<string, string>();
  /** When this process's latest runs were under way. */
  #spans: { from: number; to: number }[] = [];
  #turn: Promise<unknown> = Promise.resolve();

  constructor(root: string, options: DispatchOptions) {
    this.root = root;
    this.subscriptions = new Subscriptions(root);
    this.#options = options;
  }

  /** Gives what became of the event, for each SOP that it matches. It does not wait for any run. */
  async offer(event: TriggerEvent, addressee?: Addressee): Promise<Delivery[]> {
    const turnedAway: Delivery[] = [];
    const candidates: Candidate[] = [];
    for (const subscription of addressee ? [addressee.subscription] : await this.subscriptions.current()) {
      const match = this.#match(subscription, event, addressee?.trigger);
      if (match && 'inputs' in match) candidates.push(match);
      else if (match) turnedAway.push(match);
    }
    return [...(candidates.length > 0 ? await this.#locked(() => this.#admit(event, candidates)) : []), ...turnedAway];
  }

  /** Says which SOPs the event is addressed to, and starts none of them. */
  async decline(event: TriggerEvent, reason: string): Promise<Delivery[]> {
    const matched = (await this.subscriptions.current()).filter((subscription) => this.#match(subscription, event));
    return matched.map(({ sop }) => ({ sop, outcome: 'skipped', reason }));
  }

  /** For a sender that cannot be told to try again: it waits while this process's runs make room, and loses nothing. */
  async insist(event: TriggerEvent): Promise<Delivery[]> {
    let deliveries = await this.offer(event);
    while (hasOutcome(deliveries, 'full') && (await this.nextStop())) deliveries = await this.offer(event);
    if (!hasOutcome(deliveries, 'full')) return deliveries;
    const keep = (delivery: Delivery): Delivery =>
      delivery.outcome === 'full'
        ? { ...delivery, file: relativePosix(this.root, new Queue(this.root, delivery.sop).keepForLater(event).file) }
        : delivery;
    return this.#locked(() => deliveries.map(keep));
  }

  /** Starts what can start, and takes over what a dead process left. Gives the SOPs as they now are. */
  async pump(recheck = false): Promise<Subscription[]> {
    const subscriptions = await this.subscriptions.current(recheck);
    for (const { sop, problems } of subscriptions) {
      if (problems.length > 0 && this.#toldProblems.get(sop) !== problems.join())
        this.#options.tell({ type: 'problems', sop, problems });
      this.#toldProblems.set(sop, problems.join());
    }
    const used = subscriptions.filter(({ sop }) => new Queue(this.root, sop).hasWork());
    if (used.length > 0) await this.#locked(() => used.map((subscription) => this.#advance(subscription)));
    return subscriptions;
  }

  /** Waits until one of this process's runs has stopped. False where it drives none. */
  async nextStop(): Promise<boolean> {
    if (this.#drives.size === 0) return false;
    await Promise.race(this.#drives);
    return true;
  }

  wasRunningAt(time: number): boolean {
    return this.#spans.some(({ from, to }) => from <= time && time <= to);
  }

  /** An event starts one run of an SOP, by the first trigger that wants it. */
  #match(subscription: Subscription, event: TriggerEvent, only?: Trigger): Candidate | Delivery | undefined {
    const { sop, flow } = subscription;
    if (!flow) return undefined;
    const owner = { root: this.root, names: [flow.name, sopName(sop), sop] };
    let refusal: Delivery | undefined;
    for (const trigger of (only ? [only] : (flow.triggers ?? [])).filter((each) => matches(each, event, owner))) {
      const inputs = inputsFor(this.root, flow, trigger, event);
      if (!inputs.ok) refusal = { sop, outcome: 'refused', reason: inputs.error };
      else if (inputs.value) return { subscription, inputs: inputs.value };
      else refusal ??= { sop, outcome: 'skipped', reason: `\`${trigger.when}\` is false.` };
    }
    return refusal;
  }

  #admit(event: TriggerEvent, candidates: Candidate[]): Delivery[] {
    const decided = candidates.map(({ subscription, inputs }) => {
      const { sop, flow } = subscription;
      const queue = new Queue(this.root, sop);
      const [run, load] = [queue.runIdOf(event), queue.survey()];
      const verdict = queue.hasSeen(run, load)
        ? { outcome: 'duplicate' as const }
        : admit(limitsOf(flow?.admission), load);
      const keep = (): Delivery => {
        keepFiles(queue.filesFolderOf(run), this.root, flow, inputs);
        queue.add(event, inputs, load.tickets.at(-1));
        const reason = this.#advance(subscription);
        return reason ? { sop, outcome: 'queued', run, reason } : { sop, outcome: 'started', run };
      };
      const delivery: Delivery = { sop, ...(verdict.outcome === 'duplicate' && { run }), ...verdict };
      return { delivery, keep };
    });
    // The sender will try again, so no SOP may have the event yet.
    const full = decided.map(({ delivery }) => delivery).filter(({ outcome }) => outcome === 'full');
    if (full.length > 0) return full;
    return decided.map(({ delivery, keep }) => (delivery.outcome === 'queued' ? keep() : delivery));
  }

  /** The caller holds the admission lock. Gives the reason why events are left waiting, if any are. */
  #advance({ sop, flow, plan }: Subscription): string | undefined {
    if (!plan) return 'The SOP has problems.';
    const [queue, limits] = [new Queue(this.root, sop), limitsOf(flow?.admission)];
    const load = queue.survey();
    for (const ticket of load.orphans) this.#launch(queue, ticket, plan, limits);
    for (const ticket of load.tickets) {
      const reason = whyWait(limits, load);
      if (reason) return reason;
      this.#launch(queue, queue.move(ticket, 'running'), plan, limits);
      load.running.push(ticket.run);
    }
    return undefined;
  }

  /** The ticket's lock is claimed before this returns, so nobody else takes it for an orphan. */
  #launch(queue: Queue, ticket: Ticket, plan: Plan, limits: Limits): void {
    const { tell } = this.#options;
    const sop = plan.procedure.main;
    const drive = withLock(lockOfTicket(ticket), 0, async () => {
      // The event is answered, and the admission lock let go, before any step runs.
      await setImmediate();
      const span = { from: Date.now(), to: Number.POSITIVE_INFINITY };
      this.#spans = [...this.#spans.slice(-MOST_SPANS), span];
      const ending = await this.#drive(queue, ticket, plan).catch(messageOf);
      span.to = Date.now();
      await this.#locked(() => {
        if (typeof ending === 'string') {
          const file = relativePosix(this.root, queue.move(ticket, 'failed').file);
          return tell({ type: 'unstarted', sop, run: ticket.run, reason: ending, file });
        }
        rmSync(queue.filesFolderOf(ticket.run), { recursive: true, force: true });
        if (followsRunsToTheirEnd(limits)) queue.move(ticket, 'parked');
        else rmSync(ticket.file);
        const { failure, state } = ending;
        tell({ type: 'run', sop, run: ticket.run, state, ...(failure && { reason: failure.message }) });
      });
    })
      .then(() => this.pump())
      .catch((error: unknown) => tell({ type: 'error', reason: messageOf(error) }))
      .then(() => void this.#drives.delete(drive));
    this.#drives.add(drive);
  }

  async #drive(queue: Queue, ticket: Ticket, plan: Plan): Promise<Manifest> {
    const { allowMutations } = this.#options;
    const dir = queue.runDirOf(ticket.run);
    // A run that was cut short goes on from its own copy of the SOP. One that failed is not tried again.
    if (holdsRun(dir))
      return withRun(dir, {}, (executor) => (executor.context.run.state.ended ? undefined : carryOn(executor, {})));
    const { source, topic, id, name, inputs } = queue.read(ticket);
    const labels = { trigger: source, topic, event: id, ...(name && { name }) };
    const standIns = keptFiles(queue.filesFolderOf(ticket.run));
    return startRun(plan, { runId: ticket.run, inputs, standIns, cwd: this.root, labels, allowMutations });
  }

  /** This process's own callers line up, which is quicker than each polling for the lock. */
  #locked<T>(work: () => T): Promise<T> {
    const result = this.#turn.then(() => withLock(admissionLock(this.root), LOCK_WAIT_MS, work));
    this.#turn = result.catch(() => {});
    return result;
  }
}
