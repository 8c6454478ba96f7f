// The forms that edit an SOP. Each sends one edit, which the page's script binds to the file as this page shows it.
import type { VNode } from 'preact';
import type { Vertex } from '../../flow/graph.ts';
import { END, type Flow } from '../../flow/model.ts';
import type { Trigger } from '../../flow/triggers.ts';
import { type Edge, edgesFrom, type Setting } from '../graph/edges.ts';
import { ActionForm, Fold, LockedHint, shown } from '../parts/basics.tsx';

const STEP_LIST = 'known-steps';
const TRIAL = 'try-condition';

export function EditingHelp({ flow }: { flow: Flow }): VNode {
  return (
    <div class="editor help">
      <LockedHint to="edit" />
      <p class="if-unlocked quiet">
        Drag a step to move it, or from its lower edge to another step to connect them. Shift and an arrow key moves it
        too.
      </p>
      {flow.positions && (
        <ActionForm id="reset-positions" action="edit" fixed={{ op: 'reset-positions' }}>
          <button type="submit">Reset the layout</button>
        </ActionForm>
      )}
      <datalist id={STEP_LIST}>
        {flow.steps.map(({ id, title }) => (
          <option value={id}>{shown(title)}</option>
        ))}
        <option value={END} />
      </datalist>
    </div>
  );
}

export function StepEditor({ vertex, setting }: { vertex: Vertex; setting: Setting }): VNode {
  const { id } = vertex.step;
  const removable = edgesFrom(vertex, setting).filter(
    ({ exit, kind, target }) => exit?.kind !== 'intent' && (target !== END || kind !== 'sequence'),
  );
  return (
    <div class="editor if-unlocked">
      <Fold id={`edit-${id}`} summary="Edit">
        {removable.map((edge, at) => (
          <Disconnect edge={edge} id={`disconnect-${id}-${at}`} />
        ))}
        <ActionForm id={`connect-${id}`} action="edit" fixed={{ op: 'connect', from: id }}>
          <div class="fields">
            <label>
              New edge
              <select name="edge">
                <option value="sequence">Then go to</option>
                <option value="branch">Branch to</option>
                <option value="failure">On failure go to</option>
                <option value="dependency">Is needed by</option>
              </select>
            </label>
            <label>
              Step
              <input name="to" list={STEP_LIST} required />
            </label>
            <label class="if-branch wide">
              When
              <input name="when" spellcheck={false} placeholder={`A test of steps.${id}.FIELD`} />
            </label>
            <label class="if-branch wide">
              Label
              <input name="label" placeholder="The same, in words" />
            </label>
            <label class="if-jump">
              Max revisits
              <input name="max_revisits" type="number" min="1" placeholder="for a jump back" />
            </label>
            <button type="submit">Connect</button>
          </div>
        </ActionForm>
        <ActionForm id={`rename-${id}`} action="edit" fixed={{ op: 'rename', from: id }}>
          <div class="fields">
            <label class="wide">
              Id, here and wherever it is used
              <input name="to" value={id} spellcheck={false} required />
            </label>
            <button type="submit">Rename</button>
          </div>
        </ActionForm>
      </Fold>
    </div>
  );
}

function Disconnect({ edge: { kind, from, target, destination, label, exit }, id }: { edge: Edge; id: string }): VNode {
  return (
    <ActionForm
      id={id}
      action="edit"
      fixed={{ op: 'disconnect', edge: kind, from: from.step.id, to: target, when: exit?.jump?.when }}
    >
      <div class="fields">
        <span class="wide">
          <b>{kind}</b> to {shown(destination)} <span class="quiet">{shown(label)}</span>
        </span>
        <button type="submit" class="danger" aria-label={`Disconnect the ${kind} to ${target}`}>
          Disconnect
        </button>
      </div>
    </ActionForm>
  );
}

/** `number` counts from 1. */
export function ConditionEditor({ sop, trigger, number }: { sop: string; trigger: Trigger; number: number }): VNode {
  return (
    <div class="editor if-unlocked">
      <Fold id={`edit-trigger-${number}`} summary="Edit the condition">
        <ActionForm id={`condition-${number}`} action="edit" fixed={{ op: 'condition', trigger: number }}>
          <label>
            Condition
            <textarea rows={1} name="when" spellcheck={false} placeholder="Empty starts a run at every event">
              {trigger.when}
            </textarea>
          </label>
          <label>
            Sample payload
            <textarea
              rows={3}
              name="sample"
              data-for={TRIAL}
              spellcheck={false}
              placeholder={'{ "temperature": 91 }'}
            />
          </label>
          <label>
            Sample topic
            <input
              name="topic"
              data-for={TRIAL}
              spellcheck={false}
              placeholder="For a condition that reads event.topic"
            />
          </label>
          <div class="choices">
            <button type="submit" data-action={TRIAL} data-fixed={JSON.stringify({ sop, trigger: number })}>
              Try it on the sample
            </button>
            <button type="submit" class="primary">
              Save
            </button>
          </div>
        </ActionForm>
      </Fold>
    </div>
  );
}
