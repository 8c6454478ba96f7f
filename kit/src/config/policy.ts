// Which text of sopkit.json is obeyed. An agent's edit to it counts only once a person has had their say.
import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { sessionStartedAt, startedByAgent } from '../system/actor.ts';
import { isKnownGone } from '../system/alive.ts';
import { makePrivateFolder, readTextIfPresent, writeAtomic } from '../system/files.ts';
import { tryParseJson } from '../system/json.ts';
import { CONFIG_FILE } from './names.ts';
import { HELD_POLICY_FILE, stateFolder, TURNS_FOLDER } from './paths.ts';

export interface HeldPolicy {
  text: string;
  /** The file as it stands without the user's say, so that finding it so changes nothing. Null is no file. */
  unaccepted?: string | null;
}

export const GATE_OFF = 'Gate: off. Run `sopkit bootstrap` to turn it on.';

/** Undefined where the gate is off. */
export function policyInForce(root: string): string | undefined {
  const onDisk = readPolicyFile(root);
  const held = readHeldPolicy(root);
  // The prompt hook holds on to the file that it finds, so a newer one was written during the turn.
  if (isWrittenInThisSession(root)) return held?.text;
  return held && ((onDisk ?? null) === held.unaccepted || isTurnUnderWay(root)) ? held.text : onDisk;
}

function isWrittenInThisSession(root: string): boolean {
  const startedAt = sessionStartedAt();
  return (
    startedAt !== undefined && (statSync(join(root, CONFIG_FILE), { throwIfNoEntry: false })?.ctimeMs ?? 0) >= startedAt
  );
}

export function readPolicyFile(root: string): string | undefined {
  return readTextIfPresent(join(root, CONFIG_FILE));
}

export function readHeldPolicy(root: string): HeldPolicy | undefined {
  const held = tryParseJson(readTextIfPresent(join(stateFolder(root), HELD_POLICY_FILE))) as
    | Partial<HeldPolicy>
    | undefined;
  return typeof held?.text === 'string' ? (held as HeldPolicy) : undefined;
}

export function writeHeldPolicy(root: string, held: HeldPolicy | undefined): void {
  const file = join(stateFolder(root), HELD_POLICY_FILE);
  makePrivateFolder(stateFolder(root));
  if (held) writeAtomic(file, JSON.stringify(held));
  else rmSync(file, { force: true });
}

/** Takes the file as the user's word. No file turns the gate off. */
export function holdPolicyFile(root: string): void {
  const text = readPolicyFile(root);
  writeHeldPolicy(root, text === undefined ? undefined : { text });
}

/** Between turns: takes up what the user has done to the file, and not what an agent left in it. */
export function refreshHeldPolicy(root: string): void {
  const [onDisk, held] = [readPolicyFile(root), readHeldPolicy(root)];
  const isCurrent =
    held && (held.unaccepted === undefined ? onDisk === held.text : (onDisk ?? null) === held.unaccepted);
  if (!isCurrent) holdPolicyFile(root);
}

export function readTurnFiles(folder: string): unknown[] {
  const turns = join(folder, TURNS_FOLDER);
  const names = existsSync(turns) ? readdirSync(turns).filter((name) => name.endsWith('.json')) : [];
  return names.map((name) => tryParseJson(readTextIfPresent(join(turns, name))));
}

function isTurnUnderWay(root: string): boolean {
  const turns = readTurnFiles(stateFolder(root)) as (
    | { phase?: string; pid?: number; pidNamespace?: string; sessionEnded?: true }
    | undefined
  )[];
  return turns.some(
    (turn) =>
      turn?.phase === 'open' &&
      !turn.sessionEnded &&
      (startedByAgent() || !isKnownGone(turn.pid ?? 0, turn.pidNamespace)),
  );
}
