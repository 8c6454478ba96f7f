// A page reads well without this script. It adds search, zoom and local times, and on the live site, actions and updates.
import { enableActions } from './actions.ts';
import { enableDragging } from './dragging.ts';
import { showHeldEdits } from './editing.ts';
import { enableGraphs } from './graph.ts';
import { keepCurrent, showContent } from './live.ts';
import { enableReading } from './reading.ts';
import { enableRows } from './rows.ts';
import { enableTables } from './tables.ts';
import { enableDownloads, takeToken } from './token.ts';
import { keepTyping } from './typed.ts';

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
  addEventListener('hashchange', () => takeToken() && location.reload());
  enableRows();
  keepTyping();
  enableActions();
  showHeldEdits();
  enableDownloads();
  enableDragging();
  keepCurrent();
}

void start();
