// Puts one turn before the rules, with no disk, git or process. This is the place to test a rule.
import { parseConfig } from '../../../kit/src/config/schema.ts';
import { shortHash } from '../../../kit/src/system/hash.ts';
import { answerAll } from '../../../kit/src/verify/evidence/questions.ts';
import { judge } from '../../../kit/src/verify/rules/judge.ts';
import { changedPaths } from '../../../kit/src/verify/tree/tree.ts';
import { asExitCode, runUnits, selectUnits } from './runner.ts';

export const SUITE = { name: 'puppet', config: { args: [], cwd: '.' }, runner: { rerunCommand: () => 'rerun' } };

/** In these trees, an entry is its file's very text. */
export const contents = {
  text: (tree, path) => tree.get(path)?.slice(1),
  changes: (from, to) =>
    changedPaths(from, to).map((path) => ({
      path,
      kind: !from.has(path) ? 'added' : to.has(path) ? 'edited' : 'deleted',
      before: () => contents.text(from, path),
      after: () => contents.text(to, path),
    })),
};

/** `files` after `work`, which is more files, or a function of something that writes, edits and reads as a `Project` does. */
export function treeOf(files, work = {}) {
  const tree = new Map();
  const project = {
    read: (path) => contents.text(tree, path),
    write(more) {
      for (const [path, text] of Object.entries(more)) {
        if (text === null) tree.delete(path);
        else tree.set(path, `f${typeof text === 'string' ? text : JSON.stringify(text)}`);
      }
    },
    edit(path, from, to) {
      const edited = project.read(path).replace(from, () => to);
      if (edited === project.read(path)) throw new Error(`${path} does not hold ${from}`);
      project.write({ [path]: edited });
    },
  };
  project.write(files);
  if (typeof work === 'function') work(project);
  else project.write(work);
  return tree;
}

/**
 * The judgement on a turn that does `work` to `files`, with the questions that were `asked`.
 * `answers` take the place of the puppet's, by kind of question. With `blockedAt`, the turn first did that
 * to `files`, and was blocked for it. Other options are laid over the case.
 */
export async function judged(files, work, { isBare = false, answers = {}, blockedAt = undefined, ...more } = {}) {
  const [before, after] = [treeOf(files), treeOf(files, work)];
  const run = async (tree, units) =>
    isBare ? asExitCode(await runUnits(diskOf(tree), 'all')) : runUnits(diskOf(tree), units);
  const evidenceOn = async (tree) => ({
    tree: shortHash(JSON.stringify([...tree])),
    suites: { [SUITE.name]: { key: '', pending: [], ...(await run(tree, 'all')) } },
  });
  const evidence = await evidenceOn(after);
  const puppetAnswers = {
    run: async ({ on, units }) => ({ kind: 'ran', run: await run(patched(on), units) }),
    unaffected({ on }) {
      const affected = selectUnits(diskOf(after), changedPaths(after, patched(on)));
      return isBare ? [] : Object.keys(evidence.suites[SUITE.name].units).filter((unit) => !affected.has(unit));
    },
    hidden: () => ({}),
    pythonSyntax: () => [],
    planted: () => ({ bugs: [], failingInCopy: [] }),
  };
  const blocks = blockedAt && [{ tree: treeOf(files, blockedAt), findings: (await judged(files, blockedAt)).findings }];
  const origin = { blocks, tree: before, reference: { tree: before, evidence: await evidenceOn(before) }, at: 0 };
  const present = { config: parseConfig('{}'), suites: [SUITE], contents, tree: after, ignored: [], evidence };
  const asked = [];
  const judgement = await answerAll(
    judge({ ...present, origin, reports: [], outputs: {}, unverified: [], ...more }),
    (question) => {
      asked.push(question);
      return (answers[question.kind] ?? puppetAnswers[question.kind])(question.asks);
    },
  );
  return { ...judgement, asked, kinds: judgement.findings.map(({ kind }) => kind) };
}

function patched({ tree, patches = [] }) {
  const result = new Map(tree);
  for (const [path, { text, isLink }] of patches) {
    // The puppet has no links, so a module that hands on another's exports stands for one.
    result.set(path, `f${isLink ? `export * from './${text}';` : text}`);
  }
  return result;
}

function diskOf(tree) {
  return { paths: [...tree.keys()], read: (path) => contents.text(tree, path), write() {} };
}
