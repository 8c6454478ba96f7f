#!/usr/bin/env node
// This file keeps to syntax that an old Node can read, so that it can say what is wrong.
import { nodeProblem } from '../system/versions.ts';

const COULD_NOT_CHECK = 5;
const oldNode = nodeProblem(process.versions.node);

if (oldNode) {
  process.stderr.write(`sopkit: ${oldNode}\n`);
  process.exitCode = COULD_NOT_CHECK;
} else void import('./main.ts');
