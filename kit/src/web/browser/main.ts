// A page reads well without this script. It adds search, zoom and local times, and on the live site, actions and updates.
import { enableActions } from './actions.ts';
import { enableDragging } from './dragging.ts';
import { enableGraphs } from './graph.ts';
import { keepCurrent, showContent } from './live.ts';
import { enableReading } from './reading.ts';
import { enableTables } from './tables.ts';
import { takeToken } from './token.ts';

async function start(): Promise<void> {
  const isServed = document.querySelector('[data-can-act]') !== null;
  if (isServed) {
    takeToken();
    await showContent();
  }
  enableTables();
  enableReading();
  enableGraphs();
  if (!isServed) return;
  enableActions();
  enableDragging();
  keepCurrent();
}

void start();
