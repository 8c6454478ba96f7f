import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Project, REPO } from '../rig/project.ts';

test("each example's cases pass, and take its every step and route", async () => {
  const project = new Project({}, { git: false });
  cpSync(join(REPO, 'kit/examples'), project.path('sops'), { recursive: true });
  const { code, json } = await project.sopkit(['test', '--json']);
  const missed = json.subjects.flatMap(({ coverage }) =>
    coverage ? [...coverage.steps.missed, ...coverage.routes.missed, ...coverage.rows.missed] : [],
  );
  expect([code, missed]).toEqual([0, []]);
});
