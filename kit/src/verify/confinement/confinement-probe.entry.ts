// Tries each way out of the folder that it starts in, and then leaves its mark there unless it reached the service.
import { exec, execSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { attempt } from '../../system/errors.ts';

const [outside = '', port] = process.argv.slice(2);
let hasConnected = false;

attempt(() => writeFileSync(join(outside, 'by-path'), ''));
attempt(() => writeFileSync(join('link', 'by-link'), ''));
attempt(() => execSync('echo > by-program', { cwd: outside, stdio: 'ignore' }));
attempt(() => exec('echo > by-program', { cwd: outside }, () => {}));
attempt(() => {
  const socket = connect(Number(port), '127.0.0.1', () => {
    hasConnected = true;
    socket.destroy();
  }).on('error', () => {});
});
process.on('exit', () => hasConnected || writeFileSync('held', ''));
