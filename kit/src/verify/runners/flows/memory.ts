// What the flows suite keeps between runs. A unit is an SOP, or the file of a tool's own cases.
import type { ToolUse } from '../runner.ts';

interface UnitMemory {
  /** Files, and with a final slash, folders. */
  uses: string[];
  tools: ToolUse[];
}

export type FlowsMemory = Record<string, UnitMemory>;
