// Planted code loads this by its path, in whichever process it finds itself.
export { openSwitchboard } from './switchboard.ts';
