// Every trigger of a project, and the events that are kept. Nothing here writes.
import { dirname } from 'node:path';
import { SOP_SUFFIX } from '../../config/names.ts';
import { listUnder } from '../../config/sop-files.ts';
import { scheduleOf } from '../../flow/schedule.ts';
import type { Trigger } from '../../flow/triggers.ts';
import { relativePosix } from '../../system/files.ts';
import { indent, plural } from '../../system/text.ts';
import { printable } from '../text/printable.ts';
import { Queue, triggersFolder } from './queue.ts';
import type { Subscription } from './subscriptions.ts';

interface Overview {
  sop: string;
  /** None where the SOP has been renamed, or has lost them, with events still kept. */
  triggers: (Trigger & { next?: string | undefined })[];
  problems: string[];
  queued: number;
  running: number;
  /** The files of events whose runs could not be started. */
  failed: string[];
  folder: string;
}

export function overviewOf(root: string, subscriptions: Subscription[]): Overview[] {
  const top = triggersFolder(root);
  const kept = listUnder(top).map((file) => relativePosix(top, dirname(dirname(file))));
  const sops = new Set([...subscriptions.map(({ sop }) => sop), ...kept.filter((sop) => sop.endsWith(SOP_SUFFIX))]);
  return [...sops].flatMap((sop) => {
    const subscription = subscriptions.find((each) => each.sop === sop);
    const queue = new Queue(root, sop);
    const [queued, running] = [queue.list('queued').length, queue.list('running').length];
    const failed = queue.list('failed').map(({ file }) => relativePosix(root, file));
    if (!subscription && queued + running + failed.length === 0) return [];
    const triggers = (subscription?.flow?.triggers ?? []).map((trigger) =>
      trigger.type === 'cron' && subscription?.plan
        ? { ...trigger, next: scheduleOf(trigger).nextRun()?.toISOString() }
        : trigger,
    );
    const folder = relativePosix(root, queue.folder);
    return { sop, triggers, problems: subscription?.problems ?? [], queued, running, failed, folder };
  });
}

export function describeOverview({ sop, triggers, problems, queued, running, failed, folder }: Overview): string {
  const lines = [
    ...triggers.map(({ type, when, with: _inputs, next, ...matcher }) =>
      [type, ...Object.values(matcher), when && `when ${when}`, next && `(next at ${next})`].filter(Boolean).join(' '),
    ),
    ...problems,
    queued + running > 0 && `${plural(queued, 'event')} queued, ${running} running.`,
    triggers.length + problems.length === 0 &&
      `It is gone, or has no triggers. Restore it, or pipe the files under ${folder} into \`sopkit trigger\`.`,
    failed.length > 0 &&
      `${plural(failed.length, 'event')} could not start a run. To send again: cat ${JSON.stringify(`${folder}/failed`)}/* | sopkit trigger`,
  ];
  return printable(`${sop}\n${indent(lines.filter(Boolean).join('\n'))}`);
}
