#!/usr/bin/env node
// Generated from kit/src by `npm run bundle`. Do not edit.
const require_versions = require("./_system-versions.cjs");
const COULD_NOT_CHECK = 5;
const oldNode = require_versions.nodeProblem(process.versions.node);
if (oldNode) {
	process.stderr.write(`sopkit: ${oldNode}\n`);
	process.exitCode = COULD_NOT_CHECK;
} else Promise.resolve().then(() => require("./_cli-main.cjs"));
