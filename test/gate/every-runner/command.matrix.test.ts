import { bareCommand, cobertura, junit } from '../samples/command.ts';
import { testRows } from './rows.ts';

testRows(junit);
testRows(cobertura);
testRows(bareCommand);
