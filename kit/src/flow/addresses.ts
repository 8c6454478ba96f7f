// The parts of an address. `check.3/lint` is the item with key `3` in the batch `check/lint`.
import type { Address } from './events.ts';

const INDEX = /\.(\d+)(?=\/|$)/g;

/** The address of the step itself, whichever item it is visited for. */
export function batchOf(address: Address): string {
  return address.replace(INDEX, '');
}

/** Empty outside a map. Inside maps within maps, it has one index for each, as in `3.0`. */
export function keyOf(address: Address): string {
  return [...address.matchAll(INDEX)].map(([, index]) => index).join('.');
}

/** Whether `name` is this address, its batch, or a step or item that it is part of. */
export function isNamedBy(address: Address, name: string): boolean {
  return [address, batchOf(address)].some((each) => each === name || each.startsWith(`${name}/`));
}
