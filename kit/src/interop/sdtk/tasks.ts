// A task, as the step that its role's adapter makes of it.
import { member } from '../../data/json.ts';
import type { Step } from '../../flow/model.ts';
import { verbatim } from '../../formats/translation/cel.ts';
import { wordsOf } from '../../formats/translation/command-line.ts';
import type { Notes, Place } from '../../formats/translation/notes.ts';
import { noteUnknownKey, quoted } from '../../formats/translation/source.ts';
import { isHermes, type Runtime } from './runtime-map.ts';
import type { Role, Stage } from './shape.ts';

export const EVIDENCE_TAG = 'sdtk.agent-evidence.v1';

const list = { type: 'array' };
export const EVIDENCE_SCHEMA = {
  type: 'object',
  required: ['summary'],
  properties: {
    summary: { type: 'string' },
    verification_evidence: { type: 'string' },
    commands_run: list,
    files_touched: list,
    artifacts: list,
    warnings: list,
    errors: list,
    blockers: list,
    fields: { type: 'object' },
  },
};

const NOT_BLOCKED = {
  that: '(!has(output.blockers) || size(output.blockers) == 0) && (!has(output.stop_condition_hit) || output.stop_condition_hit == null)',
  message: 'The evidence names a blocker or a stop condition, so the task is not done.',
};

const SDTK_PROGRAMS = ['sdtk-wiki', 'sdtk-spec', 'sdtk-code', 'sdtk-ops'];
const PROGRAM_KEYS = ['argv', 'command', 'cmd', 'program', 'bin', 'cli', 'tool'];
const COMMAND_KEYS = [...PROGRAM_KEYS, 'subcommand', 'args', 'instruction', 'timeout_ms'];

export interface Task {
  stage: Stage;
  place: Place;
  runtime: Runtime | undefined;
  /** The goal, and the results of the stages that it depends on. */
  context: Record<string, unknown>;
}

export function translateTask(task: Task, notes: Notes): Partial<Step> {
  const { stage, place, runtime, context } = task;
  const { role: name } = stage;
  const role = member(runtime?.roles, name ?? '') as Role | undefined;
  const rolePlace = runtime?.at('roles', name ?? '') ?? place;
  if (role?.mode && role.mode !== 'live') {
    const message = `The role "${name}" has the mode ${quoted(role.mode)}, which may be meant to hold it back. Here its tasks are really done.`;
    notes.unresolved(rolePlace, message);
  }
  if (role?.adapter === 'shell' || role?.adapter === 'sdtk-cli') return commandTask(task, role, notes);

  if (!role) notes.changed(place, `No runtime map names the role of "${stage.id}", so the current agent does it.`);
  else if (role.adapter !== 'manual') {
    const settings =
      role.config || role.module ? ` Its settings were ${quoted({ module: role.module, ...role.config })}.` : '';
    const board = isHermes(role) ? ' `sopkit run --plan --kanban` prints its cards.' : '';
    const message = `sopkit has no adapter "${role.adapter}", so the current agent does the role "${name}" until sopkit.json gives it a command.${board}${settings}`;
    notes.changed(rolePlace, message);
  } else if (role.config) notes.dropped(rolePlace, `The settings ${quoted(role.config)} have no equivalent.`);

  const { instruction, ...params } = stage.params ?? {};
  const isText = typeof instruction === 'string';
  const given = {
    ...context,
    ...verbatim(isText ? params : stage.params),
    ...(stage.output && verbatim({ output_path: stage.output.path })),
  };
  return {
    agent: name ?? true,
    ...(isText && { instruction }),
    with: given,
    schema_ref: EVIDENCE_TAG,
    gates: [{ check: NOT_BLOCKED }],
  };
}

/** These adapters' keys are not published, so the usual spellings are read, and anything else is left to a person. */
function commandTask({ stage, place }: Task, { adapter, config }: Role, notes: Notes): Partial<Step> {
  const settings = { ...config, ...stage.params };
  const cmd = argumentsOf(settings);
  for (const key of Object.keys(settings).filter((each) => !COMMAND_KEYS.includes(each))) {
    const value = quoted(settings[key]);
    if (/^allow/.test(key)) notes.changed(place, `"allow" in sopkit.json takes the place of "${key}" (${value}).`);
    else if (/^(cwd|env|workdir|working_dir\w*)$/.test(key)) {
      notes.unresolved(
        place,
        `A cmd runs in the project's root and environment, and "${stage.id}" sets "${key}" to ${value}.`,
      );
    } else noteUnknownKey(notes, place, key, settings[key], COMMAND_KEYS);
  }
  const allowed = Object.entries(config ?? {}).flatMap(([key, value]) =>
    /^allow/.test(key) && Array.isArray(value) ? value : [],
  );
  const programs = adapter === 'sdtk-cli' ? SDTK_PROGRAMS : allowed.map((entry) => String(entry).split(' ')[0]);
  if (!cmd) {
    notes.unresolved(
      place,
      `No plain command was found for "${stage.id}" in ${quoted(settings)}. Give the step its cmd.`,
    );
    return { agent: true, schema_ref: EVIDENCE_TAG };
  }
  if (programs.length > 0 && !programs.includes(cmd[0])) {
    notes.unresolved(place, `The ${adapter} adapter would not have run "${cmd[0]}" for "${stage.id}".`);
  }
  if (stage.output)
    notes.dropped(place, `Nothing is written to ${quoted(stage.output.path)}. The step's artifact holds its output.`);
  const { instruction, timeout_ms: ms } = settings;
  return {
    cmd: verbatim(cmd),
    ...(typeof instruction === 'string' && { instruction }),
    ...(typeof ms === 'number' && ms > 0 && { timeout: ms / 1000 }),
  };
}

function argumentsOf(settings: Record<string, unknown>): string[] | undefined {
  const words = (value: unknown): string[] | undefined => {
    if (value === undefined) return [];
    if (Array.isArray(value)) return value.some((each) => typeof each === 'object') ? undefined : value.map(String);
    return typeof value === 'string' ? wordsOf(value) : undefined;
  };
  // Beside a named program, `command` is its subcommand.
  const parts = [...PROGRAM_KEYS.toReversed(), 'subcommand', 'args'].map((key) => words(settings[key]));
  const isNamed = PROGRAM_KEYS.some((key) => settings[key] !== undefined);
  const all = parts.flatMap((part) => part ?? []);
  return isNamed && parts.every(Boolean) && all.length > 0 ? all : undefined;
}
