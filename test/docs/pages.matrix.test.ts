// Runs what the manual, the skills and the slash commands say to run. A new page is found by itself.
import { cpSync, existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { sop } from '../flow/rig.ts';
import { Project, REPO } from '../rig/project.ts';
import { blocksOf, commandsOf, mentionsIn, PAGES, read } from './pages.ts';

const SKILLS = PAGES.filter((page) => basename(page) === 'SKILL.md');
/** These listen on a port or call on a host's own programs. Their options are checked here, and they have their own tests. */
const NOT_RUN = ['serve', 'install', 'update'];
const MISUSE = /Usage: sopkit|Unknown command|needs one of these subcommands|goes? with --/;

/** A skill is read with its references, in the order in which it links to them. */
function withReferences(page) {
  const links = SKILLS.includes(page) ? [...read(page).matchAll(/\]\((references\/[^)#]+)/g)] : [];
  return [...new Set([page, ...links.map(([, path]) => join(dirname(page), path))])];
}

const readings = PAGES.filter((page) => !page.includes('/references/')).map((page) => {
  const blocks = withReferences(page).flatMap(blocksOf);
  return { page, blocks, givesFiles: blocks.some(({ file }) => file) };
});

describe('a page that gives its files works as written', () => {
  test.each(readings.filter(({ givesFiles }) => givesFiles))('$page', async ({ blocks }) => {
    const project = new Project();
    for (const block of blocks) {
      if (block.file) project.write({ [block.file]: `${block.text}\n` });
      for (const { line, args, exit = 0 } of commandsOf(block)) {
        const { code, text } = await project.asAgent(args);
        expect(code, `${line}\n${text}`).toBe(exit);
      }
    }
  });
});

describe('on any other page, each command runs, with stand-ins for its placeholders', () => {
  const others = readings.filter(({ blocks, givesFiles }) => !givesFiles && blocks.flatMap(commandsOf).length > 0);
  test.each(others)('$page', async ({ blocks }) => {
    const project = new Project({ 'sops/FLOW.sop.md': sop({ STEP: { agent: true } }, { inputs: { NAME: {} } }) });
    const commands = blocks.flatMap(commandsOf).filter(({ args }) => !NOT_RUN.includes(args[0]));
    const env = { HOME: project.home, USERPROFILE: project.home };
    if (commands.some(({ args }) => args.includes('RUN')))
      await project.sopkit(['run', '--input', 'NAME=VALUE', '--run-id', 'RUN']);
    for (const { line, args } of commands) {
      for (const name of args.flatMap((arg) => /^([\w-]+)\.sop\.md$/.exec(arg)?.[1] ?? []))
        if (existsSync(join(REPO, 'kit/examples', name)))
          cpSync(join(REPO, 'kit/examples', name), project.root, { recursive: true });
      expect((await project.sopkit(args, { env })).stderr, line).not.toMatch(MISUSE);
    }
  });
});

test('every command and option that a page names exists', async () => {
  const project = new Project({}, { git: false });
  const names = [...(await project.sopkit(['--help'])).stdout.matchAll(/^ {2}(\S+(?: \S+)?) {2}/gm)].map(
    ([, name]) => name,
  );
  const help = {};
  const faults = [];
  for (const page of PAGES) {
    for (const { line, args } of [...mentionsIn(page), ...blocksOf(page).flatMap(commandsOf)]) {
      // A placeholder, an option of sopkit itself, or a group of commands.
      if (!/^[a-z]/.test(args[0] ?? '') || names.some((each) => each.startsWith(`${args.join(' ')} `))) continue;
      const name = [...names, 'help'].find((each) => `${args.join(' ')} `.startsWith(`${each} `));
      const flags = args.flatMap((arg) => /^\[?(--[a-z-]+)/.exec(arg)?.[1] ?? []);
      if (name && flags.length > 0) help[name] ??= (await project.sopkit([...name.split(' '), '--help'])).stdout;
      if (!name || flags.some((flag) => !help[name].includes(`\n  ${flag} `))) faults.push(`${page}: ${line}`);
    }
  }
  expect(faults).toEqual([]);
});

test('every whole SOP passes --plan', async () => {
  for (const page of PAGES) {
    for (const { text } of blocksOf(page).filter(({ file, text }) => !file && /^```yaml step$/m.test(text))) {
      const tools = [...text.matchAll(/tool: \.\/(\S+)/g)].map(([, file]) => [`sops/${file}`, '']);
      const project = new Project({ 'sops/page.sop.md': text, ...Object.fromEntries(tools) }, { git: false });
      const { problems } = (await project.sopkit(['run', '--plan', '--json'])).json;
      expect(
        problems.filter(({ lacking }) => !lacking),
        page,
      ).toEqual([]);
    }
  }
});

test('every skill keeps to the rules of agentskills.io, is short, and links to each of its references', () => {
  expect(SKILLS.length).toBeGreaterThanOrEqual(3);
  for (const page of SKILLS) {
    const { name, description, ...rest } = parse(/^---\n(.*?)\n---\n/s.exec(read(page))[1]);
    expect(name).toMatch(/^(?=.{1,64}$)[a-z0-9]+(-[a-z0-9]+)*$/);
    expect(name).toBe(basename(dirname(page)));
    expect(description).toMatch(/^.{1,1024}$/s);
    expect(['license', 'compatibility', 'metadata', 'allowed-tools']).toEqual(
      expect.arrayContaining(Object.keys(rest)),
    );
    expect(read(page).split('\n').length, page).toBeLessThan(120);
    // A command of the same name would hide the skill.
    expect(PAGES).not.toContain(`commands/${name}.md`);
    const references = PAGES.filter((each) => each.startsWith(`${dirname(page)}/references/`));
    expect(withReferences(page).slice(1).sort()).toEqual(references.sort());
  }
});
