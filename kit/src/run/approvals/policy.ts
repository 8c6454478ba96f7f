// Who may settle an approval step.

import type { Config } from '../../config/schema.ts';
import { member } from '../../data/json.ts';
import type { ApprovalPolicy } from '../../flow/approval-policy.ts';
import type { Step } from '../../flow/model.ts';
import { UserError } from '../../system/errors.ts';
import { suggest } from '../../system/suggest.ts';

/** A policy that has left `sopkit.json` since the run began keeps the step shut. */
export function policyOf({ approval }: Step, { policies }: Config): ApprovalPolicy {
  if (typeof approval !== 'string') return typeof approval === 'object' ? approval : {};
  const policy = member(policies, approval);
  if (policy) return policy;
  const hint = suggest(approval, Object.keys(policies)) || 'Add it there, or write "approval: true".';
  throw new UserError(`"policies" in sopkit.json has no "${approval}". ${hint}`);
}

export function needsSignatures({ approvers, quorum }: ApprovalPolicy): boolean {
  return approvers !== undefined || quorum !== undefined;
}

/** The names of those who may sign. A quorum alone is of all the approvers. */
export function signersOf(policy: ApprovalPolicy, config: Config, escalated: boolean): string[] {
  const named = [...(policy.approvers ?? Object.keys(config.approvers)), ...((escalated && policy.escalate_to) || [])];
  return [...new Set(named.flatMap((name) => (member(config.groups, name) as string[] | undefined) ?? [name]))];
}

/** Each as its type and its base64, with no comment. */
export function keysOf(name: string, { approvers }: Config): string[] {
  const keys = (member(approvers, name) as string | string[] | undefined) ?? [];
  return [keys].flat().map((key) => key.trim().split(/\s+/, 2).join(' '));
}

export function checkPolicy(step: Step, config: Config): string[] {
  let policy: ApprovalPolicy;
  try {
    policy = policyOf(step, config);
  } catch (error) {
    if (error instanceof UserError) return [error.message];
    throw error;
  }
  const problems: string[] = [];
  if (policy.on_timeout && step.timeout === undefined && typeof step.approval === 'object') {
    problems.push('on_timeout needs a timeout, in seconds, on the step.');
  }
  if (policy.escalate_to && (policy.on_timeout !== 'escalate' || !needsSignatures(policy))) {
    problems.push('escalate_to goes with approvers and "on_timeout: escalate". Add them, or remove it.');
  }
  if (!needsSignatures(policy)) return problems;

  const known = [...Object.keys(config.approvers), ...Object.keys(config.groups)];
  for (const name of signersOf(policy, config, true).filter((each) => keysOf(each, config).length === 0)) {
    problems.push(
      `"approvers" in sopkit.json has no key for "${name}". ${suggest(name, known) || 'Add their SSH public key.'}`,
    );
  }
  const { length } = signersOf(policy, config, false);
  if ((policy.quorum ?? 1) > length) {
    problems.push(
      `A quorum of ${policy.quorum ?? 1} cannot be met by ${length}. Lower it, or add approvers in sopkit.json.`,
    );
  }
  return problems;
}
