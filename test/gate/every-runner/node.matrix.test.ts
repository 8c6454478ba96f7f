import { node } from '../samples/javascript.ts';
import { testRows } from './rows.ts';

testRows(node);
