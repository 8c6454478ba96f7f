import { expect, test } from 'vitest';
import { read } from '../../kit/src/formats/sop-markdown.ts';
import { crosses } from '../../kit/src/web/graph/geometry.ts';
import { layOut } from '../../kit/src/web/graph/layout.ts';
import { sop } from './rig.ts';

test.each([
  ['a column', '{ a: { x: 0, y: 0 }, b: { x: 0, y: 120 }, c: { x: 0, y: 240 } }'],
  ['a row', '{ a: { x: 0, y: 0 }, b: { x: 340, y: 0 }, c: { x: 680, y: 0 } }'],
])('a branch goes round the step that it skips, where they are placed in %s', (_, positions) => {
  const steps = { a: 'next: [{ when: "true", goto: c }, { goto: b }]', b: 'next: c', c: 'set: { n: 1 }' };
  const layout = layOut(read(`---\npositions: ${positions}\n---\n${sop(steps)}`, 'f.sop.md').flow);
  const boxes = [...layout.steps.values()];
  expect(layout.edges).toHaveLength(3);
  expect(layout.edges.filter((edge) => boxes.some((box) => crosses(edge, box)))).toEqual([]);
});
