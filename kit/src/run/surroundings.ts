// Checks a flow against its project and this machine: tools, programs, servers and approvers.

import { expandVariables, unsetVariables } from '../config/mcp-config.ts';
import type { Config } from '../config/schema.ts';
import type { Problem } from '../flow/checks/problem.ts';
import type { ToolShapes } from '../flow/checks/shapes.ts';
import { gateUses } from '../flow/gates.ts';
import { type Flow, mcpTargetOf, type Step } from '../flow/model.ts';
import { whyNotAllowed } from '../system/command.ts';
import { findProgram } from '../system/programs.ts';
import { suggest } from '../system/suggest.ts';
import { checkPolicy, needsSignatures, policyOf } from './approvals/policy.ts';
import { BUILTINS, checkBuiltinArguments } from './builtins/index.ts';
import { checkInlineTemplate } from './builtins/inline-template.ts';
import { roleOf } from './steps/agent.ts';
import { missingNeeds } from './tools/needs.ts';
import { findSkills, resolveTool } from './tools/resolve.ts';

type Finding = [path: PropertyKey[], message: string | undefined];

/** A project's skill takes the place of a built-in of the same name. */
export function builtinShapes(root: string): ToolShapes {
  let skills: Map<string, string> | undefined;
  return ({ tool = '' }, input) => {
    if (!Object.hasOwn(BUILTINS, tool)) return undefined;
    skills ??= findSkills(root);
    return skills.has(tool) ? undefined : BUILTINS[tool]?.gives(input);
  };
}

export function checkSurroundings(flow: Flow, sopDir: string, root: string, config: Config): Problem[] {
  const tools = new Map<string, ReturnType<typeof resolveTool>>();
  const lacks = new Set<string>();
  const lack = (message: string | undefined): string | undefined => {
    if (message) lacks.add(message);
    return message;
  };

  const checkTool = (name: string, step: Step): Finding[] => {
    const known = tools.get(name);
    const tool = known ?? resolveTool(name, { sopDir, root });
    tools.set(name, tool);
    if (!tool.ok) return [[['tool'], tool.error]];
    if (tool.value.kind !== 'builtin')
      return known ? [] : missingNeeds(tool.value, root).map((message) => [['tool'], lack(message)]);
    if (step.map_over && !step.with) return [];
    const keys = Object.keys(step.with ?? {});
    const ofTemplate = name === 'render' ? checkInlineTemplate(step.instruction, keys) : [];
    return [...checkBuiltinArguments(name, keys), ...ofTemplate].map((message) => [['with'], message]);
  };
  const whyMissing = ([program = '']: string[]): string | undefined =>
    findProgram(program, root)
      ? undefined
      : lack(`The program ${program} was not found. Install it, or put it on the PATH.`);
  const whyNotRunnable = (command: string[]): string | undefined =>
    command[0]?.includes('{{')
      ? 'Data cannot choose the program. Write its name out, and use bindings for its arguments.'
      : (lack(whyNotAllowed(command, config.allow)) ?? whyMissing(command));
  const checkServer = (target: { server: string; tool: string }): (string | undefined)[] => {
    const fault = whyNoServer(target, config);
    const server = config.mcp[target.server];
    if (fault || !server) return [lack(fault)];
    const unset = unsetVariables(server);
    if (unset.length === 0) return 'command' in server ? [whyMissing([expandVariables(server.command)])] : [];
    return unset.map((name) => lack(`The MCP server "${target.server}" needs the variable ${name}, which is not set.`));
  };
  const checkApproval = (step: Step): (string | undefined)[] => {
    const faults = checkPolicy(step, config);
    return faults.length === 0 && needsSignatures(policyOf(step, config)) ? [whyMissing(['ssh-keygen'])] : faults;
  };

  return flow.steps.flatMap((step, index) => {
    const command = step.agent && roleOf(config, step).command;
    const findings: Finding[] = [
      ...(step.tool ? checkTool(step.tool, step) : []),
      [['cmd'], step.cmd && whyNotRunnable(step.cmd)],
      ...(step.mcp ? checkServer(mcpTargetOf(step.mcp)) : []).map((message): Finding => [['mcp'], message]),
      [['agent'], command && whyMissing(command)],
      ...(step.approval ? checkApproval(step) : []).map((message): Finding => [['approval'], message]),
      ...(step.gates ?? []).flatMap((gate, at) =>
        gateUses(gate).commands.map((each): Finding => [['gates', at], whyNotRunnable(each)]),
      ),
    ];
    return findings.flatMap(([path, message]) =>
      message ? [{ step: index, path, message, ...(lacks.has(message) && { lacking: true as const }) }] : [],
    );
  });
}

function whyNoServer({ server, tool }: { server: string; tool: string }, { mcp }: Config): string | undefined {
  if (!tool) return `Name the server and its tool, as in "mcp: ${server}.search".`;
  if (Object.hasOwn(mcp, server)) return undefined;
  return `"mcp" in sopkit.json has no server "${server}". ${suggest(server, Object.keys(mcp)) || 'Add it there.'}`;
}
