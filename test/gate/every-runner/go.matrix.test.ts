import { go } from '../samples/go.ts';
import { testRows } from './rows.ts';

testRows(go);
