import { jest } from '../samples/javascript.ts';
import { testRows } from './rows.ts';

testRows(jest);
