import type { Company } from '../js/probe/callers.ts';

export const JEST: Company = {
  direct: /^(jest-(runtime|runner|config|worker|message-util)|source-map-support)$/,
  loaders: /^(@jest\/transform|babel-jest|ts-node)$/,
  crawlers: /^(jest-haste-map|jest-resolve|@jest\/(core|test-sequencer|reporters)|ts-jest)$/,
};
