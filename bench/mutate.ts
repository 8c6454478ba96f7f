// Times `sopkit mutate` against StrykerJS, whole process and file by file, and compares what each leaves alive.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const USAGE = `Usage: npx tsx bench/mutate.ts DIR FILE...

DIR is a vitest project in which @stryker-mutator/core and @stryker-mutator/vitest-runner are installed. Each FILE is a
source file, from DIR. Neither side has a record of earlier runs. Run \`npm run bundle\` first.`;

interface Mutant {
  replacement: string;
  status: string;
  location: Record<'start' | 'end', { line: number; column: number }>;
}

interface Timed {
  seconds: number;
  mutants: Mutant[];
}

const [project, ...files] = process.argv.slice(2);
if (!project || files.length === 0) {
  console.error(USAGE);
  process.exit(2);
}
const CLI = fileURLToPath(new URL('../kit/dist/sopkit.cjs', import.meta.url));
const work = mkdtempSync(join(tmpdir(), 'sopkit-bench-'));
process.on('exit', () => rmSync(work, { recursive: true, force: true }));

function timed(args: string[], readReport: (stdout: string) => string): Timed {
  const startedAt = performance.now();
  const env = { ...process.env, SOPKIT_STATE_DIR: join(work, 'state') };
  const { stdout } = spawnSync(process.execPath, args, { cwd: project, env, encoding: 'utf8', maxBuffer: 2 ** 28 });
  const seconds = (performance.now() - startedAt) / 1000;
  const report: { files: Record<string, { mutants: Mutant[] }> } = JSON.parse(readReport(stdout));
  return { seconds, mutants: Object.values(report.files).flatMap(({ mutants }) => mutants) };
}

function stryker(file: string): Timed {
  const [config, fileName] = [join(work, 'stryker.json'), join(work, 'report.json')];
  const options = { testRunner: 'vitest', mutate: [file], reporters: ['json'], jsonReporter: { fileName } };
  writeFileSync(config, JSON.stringify(options));
  const program = 'node_modules/@stryker-mutator/core/bin/stryker.js';
  return timed([program, 'run', config], () => readFileSync(fileName, 'utf8'));
}

/** The two spell a change differently, in brackets and in the text that they put into an empty string. */
function keyOf({ location: { start, end }, replacement }: Mutant): string {
  const change = replacement.replace(/Stryker was here!?/, 'planted').replace(/[\s()]/g, '');
  return `${start.line}:${start.column}-${end.line}:${end.column} ${change}`;
}

const isAlive = ({ status }: Mutant): boolean => status === 'Survived' || status === 'NoCoverage';

console.log(
  '| File | Stryker: mutants, s | sopkit: mutants, s | Per mutant | Alive in Stryker | Of those, in sopkit | Verdicts that differ |',
);
console.log('|---|--:|--:|--:|--:|--:|---|');
for (const file of files) {
  const [theirs, ours] = [stryker(file), timed([CLI, 'mutate', file, '--json'], (stdout) => stdout)];
  const byKey = new Map(ours.mutants.map((mutant) => [keyOf(mutant), mutant]));
  const shared = theirs.mutants.filter((mutant) => byKey.has(keyOf(mutant)));
  const differing = shared.filter((mutant) => isAlive(mutant) !== isAlive(byKey.get(keyOf(mutant)) ?? mutant));
  const ratio = theirs.seconds / theirs.mutants.length / (ours.seconds / ours.mutants.length);
  const cells = [
    file,
    ...[theirs, ours].map(({ mutants, seconds }) => `${mutants.length}, ${seconds.toFixed(1)}`),
    `${ratio.toFixed(1)}x`,
    theirs.mutants.filter(isAlive).length,
    shared.filter((mutant) => isAlive(mutant) && !differing.includes(mutant)).length,
    differing.map(keyOf).join(', ') || `none of ${shared.length}`,
  ];
  console.log(`| ${cells.join(' | ')} |`);
}
