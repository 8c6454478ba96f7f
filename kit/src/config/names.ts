// The names of the files that users keep in a project. They stand apart so that pure code can use them.

export const CONFIG_FILE = 'sopkit.json';
/** Carries accepted findings to CI. */
export const ACCEPTED_FILE = 'sopkit.accepted.json';
export const SOP_SUFFIX = '.sop.md';
