import { pytest } from '../samples/python.ts';
import { testRows } from './rows.ts';

testRows(pytest);
