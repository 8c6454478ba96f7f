// The events that `sopkit serve` listens for by itself: schedules, files and webhooks.
import { type Addressee, Dispatcher } from '../run/triggers/dispatcher.ts';
import type { TriggerEvent } from '../run/triggers/event.ts';
import { describeNews, hasOutcome, type News, newsOf } from '../run/triggers/news.ts';
import { describeOverview, overviewOf } from '../run/triggers/overview.ts';
import { messageOf } from '../system/errors.ts';
import type { Handler } from '../web/server.ts';
import { watchSchedule } from './cron.ts';
import { watchFiles } from './files.ts';
import { WebhookSecret } from './secret.ts';
import { memoryOf, type Watcher } from './watcher.ts';
import { WEBHOOK_PREFIX, webhookHandler } from './webhooks.ts';

const TICK_MS = 500;

interface Listeners {
  webhooks: Handler;
  /** Call this once the server is up at `url`. */
  start(url: string): Promise<void>;
}

export function createListeners(root: string, allowMutations: boolean | undefined): Listeners {
  const say = (text: string): void => void process.stderr.write(`${text}\n`);
  let lastError = '';
  const tell = (news: News): void => {
    // A full disk would otherwise be told at every tick.
    if (news.type === 'error' && news.reason === lastError) return;
    if (news.type === 'error') lastError = news.reason;
    say(`${new Date().toISOString()} ${describeNews(news)}`);
  };
  const fail = (error: unknown): void => tell({ type: 'error', reason: messageOf(error) });
  const dispatcher = new Dispatcher(root, { allowMutations, tell });
  const secret = new WebhookSecret(root);
  const watchers = new Map<string, Watcher>();
  let hasToldAddress = false;

  async function deliver(event: TriggerEvent, addressee: Addressee): Promise<boolean> {
    const deliveries = await dispatcher.offer(event, addressee);
    if (hasOutcome(deliveries, 'full')) return false;
    if (deliveries.length > 0) tell(newsOf(event, deliveries));
    return true;
  }

  async function look(addressee: Addressee): Promise<void> {
    const { subscription, trigger } = addressee;
    if (trigger.type !== 'cron' && trigger.type !== 'filesystem') return;
    const memory = memoryOf(root, addressee);
    // Its schedule or its path may be the problem. What comes due meanwhile is found once it is mended.
    if (!subscription.plan) return;
    const triggers = subscription.flow?.triggers ?? [];
    const key = `${memory.file} ${JSON.stringify(triggers)}`;
    const watcher =
      watchers.get(key) ??
      (trigger.type === 'cron'
        ? watchSchedule(trigger, memory)
        : watchFiles(trigger, memory, { root, triggers, wasRunningAt: (time) => dispatcher.wasRunningAt(time) }));
    watchers.set(key, watcher);
    await watcher((event) => deliver(event, addressee));
  }

  async function tick(url: string): Promise<void> {
    for (const subscription of await dispatcher.pump(true)) {
      for (const trigger of subscription.flow?.triggers ?? []) {
        if (trigger.type === 'webhook' && !hasToldAddress) {
          say(`Webhooks: POST to ${new URL(WEBHOOK_PREFIX, url)}PATH, with the secret in ${secret.place()}.`);
          hasToldAddress = true;
        }
        await look({ subscription, trigger }).catch(fail);
      }
    }
  }

  return {
    webhooks: webhookHandler(dispatcher, secret, tell),
    async start(url) {
      const repeat = async (): Promise<void> => {
        await tick(url).catch(fail);
        setTimeout(repeat, TICK_MS);
      };
      for (const overview of overviewOf(root, await dispatcher.subscriptions.current()))
        say(describeOverview({ ...overview, problems: overview.problems.length > 0 ? ['It has problems.'] : [] }));
      await repeat();
    },
  };
}
