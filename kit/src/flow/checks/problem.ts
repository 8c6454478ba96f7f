/** Something wrong with a flow. The reader of its file turns `step` and `path` into a line. */
export interface Problem {
  /** The step's place in the flow. Without it, `path` starts at the front matter. */
  step?: number;
  path: PropertyKey[];
  message: string;
  /** The flow is sound, and a run lacks something from this machine or a person: a program, a permission, an answer. */
  lacking?: true;
  /** It is an entry of `unresolved`. */
  unresolved?: true;
}
