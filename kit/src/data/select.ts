import { isRecord, member, type Path } from './json.ts';

export interface Selected {
  path: Path;
  /** Undefined where the path leads nowhere. */
  value: unknown;
}

/** The keys of a gate's path. `output` alone is the whole output, and may start a longer path. */
function pathKeys(path: string, output?: unknown): string[] {
  const keys = path.split(/[.[\]]+/).filter((key) => key && key !== '*');
  return keys[0] === 'output' && member(output, 'output') === undefined ? keys.slice(1) : keys;
}

/** What a path such as `lines.amount` or `lines[0].amount` names. A list on the way stands for each of its elements. */
export function select(output: unknown, path: string): Selected[] {
  if (member(output, path) !== undefined) return [{ path: [path], value: member(output, path) }];
  // `concat` makes an array of the exact size. A spread leaves room to grow, which adds up over 100,000 rows.
  const descend = (from: Selected, key: string): Selected[] => {
    const { path: above, value } = from;
    if (!Array.isArray(value) && !isRecord(value) && value !== undefined) return [{ path: above, value }];
    if (!Array.isArray(value)) return [{ path: above.concat(key), value: member(value, key) }];
    if (/^\d+$/.test(key)) return [{ path: above.concat(Number(key)), value: value[Number(key)] }];
    if (value.length === 0) return [from];
    return value.flatMap((each, index) => descend({ path: above.concat(index), value: each }, key));
  };
  return pathKeys(path, output).reduce<Selected[]>(
    (found, key) => found.flatMap((each) => descend(each, key)),
    [{ path: [], value: output }],
  );
}
