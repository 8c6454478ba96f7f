import type { VNode } from 'preact';
import type { RunSummary } from '../../run/list.ts';
import { Badge } from '../parts/basics.tsx';
import type { Tone } from '../protocol.ts';

export const RUN_STATES: Record<RunSummary['state'], [name: string, tone: Tone]> = {
  RUNNING: ['Not finished', 'busy'],
  WAITING_AGENT: ['Waiting for an answer', 'busy'],
  WAITING_APPROVAL: ['Waiting for approval', 'wait'],
  OK_FOR_REVIEW: ['DRAFT', 'wait'],
  APPROVED: ['Approved', 'good'],
  REJECTED: ['Rejected', 'bad'],
  FAILED: ['Failed', 'bad'],
  CANCELLED: ['Cancelled', 'plain'],
  UNREADABLE: ['Unreadable', 'doubt'],
};

export function RunState({ state, tampered }: Pick<RunSummary, 'state' | 'tampered'>): VNode {
  const [name, tone] = tampered.length > 0 ? (['Tampered with', 'bad'] as const) : RUN_STATES[state];
  return <Badge tone={tone}>{name}</Badge>;
}
