import type { Flow } from '../../flow/model.ts';
import type { CaseFile } from '../cases-schema.ts';
import type { Notes } from './notes.ts';

export interface Surroundings {
  /** The project. */
  root: string;
  /** Where the SOP will stand. Its paths start there. */
  sopDir: string;
  /** The names of the project's skills. */
  skills: ReadonlySet<string>;
  /** sdtk's runtime map, where the user has named one. */
  runtimeMap?: string | undefined;
  notes: Notes;
}

export interface Translation {
  flow: Flow;
  cases?: CaseFile | undefined;
  /** Templates, by their path from the SOP's folder. */
  files?: Record<string, string>;
  /** The roles that `sopkit.json` must have for the flow to behave as it did. Only a person adds them. */
  roles?: Record<string, { person: string }>;
}

/** `file` is the source's entry point or its folder, and is absolute. A source that cannot be read throws a `SourceError`. */
export type Translator = (file: string, surroundings: Surroundings) => Translation;
