import { findProjectRoot } from '../../config/paths.ts';
import { type Diagnosis, diagnose } from '../../setup/doctor.ts';
import { Exit } from '../../system/errors.ts';
import { defineCommand } from '../command.ts';

const MARKS: Record<Diagnosis['level'], string> = { ok: 'ok     ', note: 'note   ', problem: 'PROBLEM' };

export const command = defineCommand({
  async run() {
    const root = findProjectRoot();
    const checks = await diagnose(root);
    const text = [root, ...checks.map(({ subject, level, text }) => `${MARKS[level]} ${subject}: ${text}`)].join('\n');
    const exitCode = checks.some(({ level }) => level === 'problem') ? Exit.unchecked : Exit.done;
    return { text, json: { root, checks }, exitCode };
  },
});
