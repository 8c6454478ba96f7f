import { link } from '../../setup/link.ts';
import { defineCommand } from '../command.ts';

export const command = defineCommand({
  options: {
    dir: { value: 'DIR', help: 'Where to put it (default: ~/.local/bin)' },
    undo: { help: 'Take it out again' },
  },
  run(_args, { dir, undo }) {
    const { text, files } = link({ folder: dir, undo });
    return { text, json: { files } };
  },
});
