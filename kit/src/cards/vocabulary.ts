// The names that a card uses, and the ways that people spell them. The first of each list is the one that sopkit writes.

export const SECTIONS = {
  state: ['State', '狀態', '状态'],
  goal: ['Goal', '目標', '目标'],
  current: ['Current state', '目前狀態', '現況', '当前状态'],
  blocked: ['Blocked', '受阻', '阻塞'],
  verification: ['Verification', '驗證', '验证'],
  next: ['Next action', 'Next actions', '下一步'],
  resume: ['Resume command', '接續指令', '恢复命令'],
  outcome: ['Outcome and non-goals'],
  authority: ['Authority and action boundary'],
  position: ['Current state and next action'],
  acceptance: ['Acceptance evidence'],
  bounds: ['Bounds, stopping, and handoff', 'Bounds, stopping and hand-off'],
} as const;
export type SectionName = keyof typeof SECTIONS;

const FIELDS = {
  state: ['state', '狀態', '状态'],
  previous_state: ['previous_state'],
  mode: ['mode', '模式'],
  reason: ['reason', '原因'],
  owner: ['owner', '負責人', '负责人'],
  decision_needed: ['decision_needed', 'decision'],
  command: ['command', '指令', '命令'],
  result: ['result', '結果', '结果'],
  structural: ['Structural'],
  semantic: ['Semantic'],
  operational: ['Operational'],
  success: ['Success'],
} as const;
export type FieldName = keyof typeof FIELDS;

/** Each state, and those that may follow it. Any state may also follow itself. */
export const TRANSITIONS = {
  planned: ['in_progress', 'blocked', 'handed_off'],
  in_progress: ['planned', 'blocked', 'ready_for_review', 'verified', 'handed_off'],
  blocked: ['planned', 'in_progress', 'handed_off'],
  ready_for_review: ['in_progress', 'blocked', 'verified', 'handed_off'],
  verified: ['in_progress', 'blocked', 'ready_for_review', 'handed_off', 'closed'],
  handed_off: ['planned', 'in_progress', 'blocked', 'ready_for_review', 'verified', 'closed'],
  closed: [],
} as const;
export type CardState = keyof typeof TRANSITIONS;
export const STATES = Object.keys(TRANSITIONS) as CardState[];

export const MODES = ['micro', 'durable', 'orchestrated'] as const;
export type Mode = (typeof MODES)[number];

/** Letters and digits of any script. `\p{L}` would be exact, but compiling it costs a tenth of a whole check. */
export const LETTERS = 'a-zA-Z\\d\u00c0-\u1fff\u3040-\ud7af';
const NOT_LETTERS = new RegExp(`[^${LETTERS}]`, 'g');

/** A name less its case, spacing, punctuation and pictures. */
export function fold(name: string): string {
  return name.normalize('NFKC').toLowerCase().replaceAll('&', 'and').replace(NOT_LETTERS, '');
}

function byFoldedName<Name extends string>(spellings: Record<Name, readonly string[]>): Map<string, Name> {
  const names = Object.keys(spellings) as Name[];
  return new Map(names.flatMap((name) => spellings[name].map((each) => [fold(each), name] as const)));
}

const SECTION_BY_TITLE = byFoldedName(SECTIONS);
const FIELD_BY_LABEL = byFoldedName(FIELDS);

/** By the whole of a heading less its number, or else by a part of one such as "Ziel (Goal)" or "Goal 目標". */
export function sectionTitled(heading: string): { name: SectionName; isExact: boolean } | undefined {
  const title = heading.normalize('NFKC').replace(/^\W*\d+/, '');
  const spellings = [title, ...title.split(/[()/|:—–]| - /), title.replace(/[^ -~]/g, '')];
  const names = spellings.map((spelling) => SECTION_BY_TITLE.get(fold(spelling)));
  const name = names.find(Boolean);
  return name && { name, isExact: names[0] === name };
}

export function fieldNamed(label: string | undefined): FieldName | undefined {
  return label === undefined ? undefined : FIELD_BY_LABEL.get(fold(label));
}

/** The state that a value begins with: "`In progress` (since Monday)" is `in_progress`. */
export function stateIn(value: string): CardState | undefined {
  const [head = ''] = value.normalize('NFKC').split(/[(,;:#。—–]| -+ |\. /);
  return STATES.find((state) => fold(state) === fold(head));
}

export function isFinal(state: CardState | undefined): boolean {
  return state === 'verified' || state === 'closed';
}
