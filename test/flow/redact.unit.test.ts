import { generateKeyPairSync } from 'node:crypto';
import { expect, test } from 'vitest';
import { redact } from '../../kit/src/system/redact.ts';

const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
const KEY = privateKey.export({ type: 'pkcs8', format: 'pem' });

test.each([
  ['as it is', KEY],
  ['in JSON', JSON.stringify({ pem: KEY })],
  ['in a log', KEY.replace(/^(?=.)/gm, '  ')],
  ['cut short', KEY.slice(0, 140)],
])('no line of a private key shows %s', (_name, text) => {
  const shown = redact(`${text} Pay 99000.`);
  for (const line of KEY.split('\n').slice(1, -2)) expect(shown).not.toContain(line.slice(0, 12));
  expect(shown).toContain('Pay 99000.');
});

test.each([
  ['{"password": "a b&c", "n": 1}', '{"password": "[REDACTED]", "n": 1}'],
  ['{"password": "[TBD]"}', '{"password": "[TBD]"}'],
  ['Basic dXNlcjpwYXNzd29yZDEyMw==', 'Basic [REDACTED]'],
  [`key sk-proj-${'aB3'.repeat(10)}.`, 'key [REDACTED].'],
])('%s is shown as %s', (text, shown) => expect(redact(text)).toBe(shown));
