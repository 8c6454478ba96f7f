// A flow as inline SVG, with its legend.
import type { VNode } from 'preact';
import type { Vertex } from '../../flow/graph.ts';
import { describeAction } from '../../flow/mermaid.ts';
import { kindOf } from '../../flow/model.ts';
import { asCaption } from '../../flow/words.ts';
import { redact } from '../../system/redact.ts';
import { figure } from '../parts/basics.tsx';
import { destinationOf, type Edge, type Setting } from './edges.ts';
import { type Box, centreOf, curveThrough } from './geometry.ts';
import { type Caption, LETTERING, layOut, type PlacedEdge } from './layout.ts';
import { fit, widthOf } from './lettering.ts';
import { type Progress, STEP_STATES, type StepState } from './progress.ts';

interface DrawingProps {
  setting: Setting;
  /** What stands before a step's id in the id of its part of the page. */
  anchor: string;
  progress?: Progress;
  isEditable?: boolean;
}

const MOST_DRAWN_STEPS = 1000;
/** A taller drawing is printed over several sheets, since it could not be read if shrunk to one. */
const TALLEST_ON_ONE_SHEET = 1100;
/** A broader one gets half the page. */
const BROADEST_ASIDE = 520;
const EDGE_NAMES: Record<Edge['kind'], string> = {
  sequence: 'Then',
  branch: 'Branch',
  dependency: 'Dependency',
  failure: 'On failure',
};

export function Drawing({ setting, anchor, progress, isEditable = false }: DrawingProps): VNode {
  const { flow } = setting;
  if (flow.steps.length === 0 || flow.steps.length > MOST_DRAWN_STEPS) {
    return (
      <p class="card quiet">{`A drawing has from 1 to ${figure(MOST_DRAWN_STEPS)} steps, and this flow has ${figure(flow.steps.length)}.`}</p>
    );
  }
  const { bounds, steps, edges } = layOut(setting, progress?.isTaken);
  const states = new Set([...steps.keys()].map((vertex) => progress?.stateOf(vertex)));
  const classes = [
    'graph',
    progress && 'of-run',
    isEditable && 'editable',
    bounds.height > TALLEST_ON_ONE_SHEET && 'tall',
    bounds.width > BROADEST_ASIDE && 'broad',
  ];
  const kinds = new Set(edges.map(({ kind }) => kind));
  return (
    <figure class={classes.filter(Boolean).join(' ')} id={`graph-${anchor}`}>
      <figcaption>
        <div class="legend">
          {(Object.keys(STEP_STATES) as StepState[]).map(
            (state) =>
              states.has(state) && (
                <span>
                  <StateIcon state={state} />
                  {STEP_STATES[state].name}
                </span>
              ),
          )}
          {edges.some((edge) => progress?.isTaken(edge)) && <Sample kind="taken" name="Path taken" />}
          {progress && edges.some((edge) => !progress.isTaken(edge)) && <Sample kind="" name="Not taken" />}
          {Object.entries(EDGE_NAMES).map(
            ([kind, name]) =>
              kinds.has(kind as Edge['kind']) &&
              !(progress && ['sequence', 'branch'].includes(kind)) && <Sample kind={kind} name={name} />,
          )}
        </div>
        <div class="zoom">
          <button type="button" data-zoom="0.8" aria-label="Zoom out">
            −
          </button>
          <button type="button" data-zoom="1.25" aria-label="Zoom in">
            +
          </button>
          <button type="button" data-widen aria-label="Widen the drawing" aria-pressed="false">
            ↔
          </button>
        </div>
      </figcaption>
      <div class="canvas">
        <svg
          viewBox={`${bounds.x} ${bounds.y} ${bounds.width} ${bounds.height}`}
          width={bounds.width}
          aria-label={`The steps of ${redact(flow.title)}`}
        >
          <marker
            id={`arrow-${anchor}`}
            viewBox="0 0 10 10"
            refX="9"
            refY="5"
            markerWidth="9"
            markerHeight="9"
            markerUnits="userSpaceOnUse"
            orient="auto"
          >
            <path d="M0 .5 10 5 0 9.5z" />
          </marker>
          {edges.map((edge) => (
            <Line edge={edge} anchor={anchor} isTaken={progress?.isTaken(edge)} />
          ))}
          {[...steps].map(([vertex, box]) => (
            <StepBox vertex={vertex} box={box} anchor={anchor} progress={progress} hasPort={isEditable} />
          ))}
        </svg>
      </div>
      {flow.intents && (
        <footer>
          <b>At any question</b>
          {Object.entries(flow.intents).map(([name, { description, goto }]) => (
            <div>{redact(`${asCaption(description)} → ${destinationOf(setting, goto, name)}`)}</div>
          ))}
        </footer>
      )}
    </figure>
  );
}

export function StateIcon({ state }: { state: StepState }): VNode {
  return (
    <svg class="icon" viewBox="-9 -9 18 18" aria-hidden="true">
      <Sign state={state} />
    </svg>
  );
}

function Sign({ state, at }: { state: StepState; at?: string }): VNode {
  const { tone, sign } = STEP_STATES[state];
  return (
    <g class={`sign ${tone} ${state}`} transform={at}>
      <circle r="8" />
      <path d={sign} />
    </g>
  );
}

function Sample({ kind, name }: { kind: string; name: string }): VNode {
  return (
    <span>
      <svg class={`sample edge ${kind}`} viewBox="0 0 24 8" aria-hidden="true">
        <path d="M0 4h24" />
      </svg>
      {name}
    </span>
  );
}

function StepBox({
  vertex,
  box,
  anchor,
  progress,
  hasPort,
}: Pick<DrawingProps, 'anchor' | 'progress'> & { vertex: Vertex; box: Box; hasPort: boolean }): VNode {
  const { step, index } = vertex;
  const { x, y, width, height } = box;
  const state = progress?.stateOf(vertex);
  const marks = [step.mutates && 'mutates', progress ? progress.noteOf(vertex) : step.map_over && 'for each'];
  const note = marks.filter(Boolean).join(' · ');
  const [title, action] = [redact(step.title), redact(describeAction(step))];
  const left = state ? 36 : 14;
  const room = width - left - 10;
  const label = [title, action, note, state && STEP_STATES[state].name].filter(Boolean).join(', ');
  return (
    <a
      href={`#${anchor}${encodeURIComponent(step.id)}`}
      class={`step is-${kindOf(step)} ${state ? `${state} ${STEP_STATES[state].tone}` : ''}`}
      data-step={step.id}
      tabindex={index === 0 ? 0 : -1}
      aria-label={label}
    >
      <g transform={`translate(${x} ${y})`}>
        <title>{label}</title>
        <rect width={width} height={height} rx={step.approval ? height / 2 : 8} />
        {state && <Sign state={state} at={`translate(20 ${height / 2})`} />}
        <text class="name" x={left} y="22">
          {fit(title, 13, room)}
        </text>
        <text class="action" x={left} y="39">
          {fit(action, 11, room - widthOf(note, 11.5))}
          {note && <tspan dx="6">{note}</tspan>}
        </text>
        {hasPort && <circle class="port" cx={width / 2} cy={height} r="6" />}
      </g>
    </a>
  );
}

function Line({ edge, anchor, isTaken }: { edge: PlacedEdge; anchor: string; isTaken: boolean | undefined }): VNode {
  const { kind, from, target, destination, exit, label, points, caption, tag } = edge;
  return (
    <g
      class={`edge ${kind}${isTaken ? ' taken' : ''}`}
      data-from={from.step.id}
      data-to={tag ? undefined : target}
      data-back={exit?.back ? '' : undefined}
    >
      <title>{redact(`${from.step.title} → ${destination}: ${label || EDGE_NAMES[kind].toLowerCase()}`)}</title>
      <path d={curveThrough(points)} marker-end={`url(#arrow-${anchor})`} />
      {caption && <Words {...caption} kind="caption" />}
      {tag && <Words {...tag} kind="tag" />}
    </g>
  );
}

/** Drawn about its centre, which is what the page's script moves. */
function Words({ kind, lines, ...box }: Caption & { kind: string }): VNode {
  const { x, y } = centreOf(box);
  const { width, height } = box;
  return (
    <g class={kind} transform={`translate(${x} ${y})`}>
      <rect x={-width / 2} y={-height / 2} width={width} height={height} rx="6" />
      {lines.map((line, at) => (
        <text y={(at - lines.length / 2) * LETTERING.lineHeight + LETTERING.size}>{line}</text>
      ))}
    </g>
  );
}
