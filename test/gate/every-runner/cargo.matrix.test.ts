import { cargo } from '../samples/rust.ts';
import { testRows } from './rows.ts';

testRows(cargo);
