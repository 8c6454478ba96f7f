// Reads a flow.json to run it as it is.
import { dirname } from 'node:path';
import { findProjectRoot } from '../../config/paths.ts';
import { member } from '../../data/json.ts';
import type { Reading } from '../reader.ts';
import { Notes } from '../translation/notes.ts';
import { jsonSource, refuse, SourceError } from '../translation/source.ts';
import { KitTranslation } from './translate.ts';

/** The source's key for each of the model's, where they differ. */
const KEYS: Record<string, string> = { next: 'cases', gates: 'gate', output: 'gate', with: 'in' };

export function read(text: string, file: string): Reading {
  const notes = new Notes();
  try {
    const source = jsonSource(file, text);
    if (member(source.value, 'stages') !== undefined) {
      refuse(source.at(), 'This is an sdtk workflow. Run `sopkit import` on it first.');
    }
    const surroundings = { root: findProjectRoot(), sopDir: dirname(file), skills: new Set<string>(), notes };
    const translation = new KitTranslation(file, source, surroundings);
    const flow = translation.flow('refuse');
    return {
      flow,
      problems: notes.all.filter(({ kind }) => kind === 'unresolved').map(({ line, message }) => ({ line, message })),
      notes: notes.all.filter(({ kind }) => kind !== 'unresolved'),
      lineOf({ step = -1, path: [key = ''] }) {
        return translation.placeOf(flow.steps[step]?.id, KEYS[String(key)] ?? String(key)).line;
      },
    };
  } catch (error) {
    if (!(error instanceof SourceError)) throw error;
    const problems = error.faults.map(({ line, message }) => ({ line, message }));
    return { flow: undefined, problems, lineOf: () => 1 };
  }
}
