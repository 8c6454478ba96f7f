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
  const layout = layOut({ flow: read(`---\npositions: ${positions}\n---\n${sop(steps)}`, 'f.sop.md').flow });
  const boxes = [...layout.steps.values()];
  expect(layout.edges).toHaveLength(3);
  expect(layout.edges.filter((edge) => boxes.some((box) => crosses(edge, box)))).toEqual([]);
});

test.each([
  ['by the layout', '{}'],
  ['by hand', '{ a: { x: 0, y: 0 }, b: { x: 0, y: 160 } }'],
])('no edge hides another between two steps that are placed %s', (_, positions) => {
  const cases = (goto, bound = '') => [1, 2].map((n) => `{ when: "feedback == '${n}'", goto: ${goto}${bound} }`);
  const steps = {
    a: `set: { n: 1 }\nnext: [${cases('b')}, { goto: b }]\non_failure: b`,
    b: `next: [${cases('a', ', max_revisits: 1')}, { goto: end }]`,
  };
  const { edges } = layOut({ flow: read(`---\npositions: ${positions}\n---\n${sop(steps)}`, 'f.sop.md').flow });
  expect(new Set(edges.map(({ points }) => JSON.stringify(points))).size).toBe(7);
  const labels = edges.map(({ caption, tag }) => caption ?? tag);
  const overlaps = (a, b) => a !== b && crosses({ points: [a, { x: a.x + a.width, y: a.y + a.height }], middle: a }, b);
  expect(labels.filter((a) => labels.some((b) => overlaps(a, b)))).toEqual([]);
});
