import * as z from 'zod/mini';
import { approvalPolicySchema } from '../flow/approval-policy.ts';
import { mcpServerSchema } from './mcp-config.ts';

/** Who answers an agent step: the current agent, a command that reads the prompt on standard input, or a person. */
const roleSchema = z.union([
  z.literal('agent'),
  z
    .strictObject({ command: z.optional(z.array(z.string()).check(z.minLength(1))), person: z.optional(z.string()) })
    .check(z.refine((role) => Object.keys(role).length === 1, 'Give either "command" or "person".')),
]);

const publicKey = z
  .string()
  .check(z.regex(/^(?:ssh|ecdsa|sk)-\S+ [\w+/=]+(?: .*)?\s*$/, 'Paste an SSH public key: the line in a .pub file.'));

/** The keys of `sopkit.json` that flows read. */
export const flowConfigShape = {
  allow: z._default(z.array(z.string()), []),
  mcp: z._default(z.record(z.string(), mcpServerSchema), {}),
  /** The role `default` answers `agent: true`. */
  roles: z._default(z.record(z.string(), roleSchema), {}),
  approvers: z._default(z.record(z.string(), z.union([publicKey, z.array(publicKey)])), {}),
  groups: z._default(z.record(z.string(), z.array(z.string())), {}),
  /** Is told when a run starts to wait or ends. A string is a line for the shell. */
  notify: z.optional(z.union([z.string().check(z.minLength(1)), z.array(z.string()).check(z.minLength(1))])),
  /** What `approval: NAME` stands for. */
  policies: z._default(z.record(z.string(), z.omit(approvalPolicySchema, { amend: true })), {}),
};
