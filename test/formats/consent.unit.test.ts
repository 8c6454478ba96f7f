import { expect, test } from 'vitest';
import { asksAPerson } from '../../kit/src/interop/strands/consent.ts';

test.each([
  ['You MUST NOT issue the refund until the manager says yes', true],
  ['You MUST check with the user before issuing the refund', true],
  ['You MUST get the OK from finance first', true],
  ['You MUST NOT proceed unless it has been approved', true],
  ['Finance MUST approve the refund first', true],
  ['You MUST approve the request if every rule is met', false],
  ['You MUST ask the user for the file name before reading it', false],
  ['You MUST get a 200 OK from the server', false],
])('whether %j waits for a person’s word is %s', (line, waits) => expect(asksAPerson(line)).toBe(waits));
