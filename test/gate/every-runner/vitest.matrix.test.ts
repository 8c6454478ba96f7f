import { vitest } from '../samples/javascript.ts';
import { typescript } from '../samples/typescript.ts';
import { testRows } from './rows.ts';

testRows(vitest);
testRows(typescript);
