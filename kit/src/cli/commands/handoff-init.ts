import { statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { MODES } from '../../cards/vocabulary.ts';
import { CARD_NAMES } from '../../config/paths.ts';
import { initCard } from '../../handoff/init.ts';
import { UserError } from '../../system/errors.ts';
import { suggest } from '../../system/suggest.ts';
import { defineCommand } from '../command.ts';

export const command = defineCommand({
  arguments: ['[FILE]'],
  options: {
    goal: { value: 'TEXT', help: 'The result that is wanted' },
    mode: { value: 'MODE', help: 'micro, durable (the default) or orchestrated' },
    force: { help: 'Replace the file if it exists' },
  },
  async run([given = '.'], { goal, mode: wanted = 'durable', force }) {
    const mode = MODES.find((each) => each === wanted);
    if (!mode) throw new UserError(`There is no mode "${wanted}". ${suggest(wanted, MODES)}`);
    const isFolder = /[/\\]$/.test(given) || statSync(given, { throwIfNoEntry: false })?.isDirectory();
    const name = isFolder ? join(given, CARD_NAMES[0]) : given;
    const file = resolve(name);
    const { state, gate } = await initCard(file, { goal, mode, force });
    const facts = gate ? `${state}; gate: ${gate}` : state;
    return { text: `Wrote ${name} (${facts}). Fill in each <placeholder>.`, json: { file, state, gate } };
  },
});
