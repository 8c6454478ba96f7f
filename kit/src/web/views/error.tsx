import { NEEDS_LINK } from '../access.ts';
import type { Page } from '../document.tsx';
import { Heading, shown } from '../parts/basics.tsx';

export function errorPage(message: string): Page {
  const title = 'This cannot be shown';
  return {
    title,
    body: (
      <Heading title={title}>
        <p>{shown(message)}</p>
      </Heading>
    ),
  };
}

/** All that a request with no token gets. It says nothing of the project. */
export function lockedPage(): Page {
  const title = 'Locked';
  return {
    title,
    body: (
      <Heading title={title}>
        <p id="locked">{NEEDS_LINK}</p>
      </Heading>
    ),
  };
}
