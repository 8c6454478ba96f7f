import type { Channel, Person } from '../../flow/events.ts';
import { userName } from '../../system/actor.ts';

export function localPerson(channel: Channel): Person {
  return { name: userName(), channel };
}
