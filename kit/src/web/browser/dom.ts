const CONTENT_EVENT = 'sopkit-content';

export function all<Found extends Element = HTMLElement>(selector: string, within: ParentNode = document): Found[] {
  return [...within.querySelectorAll<Found>(selector)];
}

/** Listens on the document, so that it outlasts the replacing of the content. */
export function on<Type extends keyof DocumentEventMap, Found extends Element = HTMLElement>(
  type: Type,
  selector: string,
  handle: (element: Found, event: DocumentEventMap[Type]) => unknown,
): void {
  document.addEventListener(type, (event) => {
    const found = event.target instanceof Element && event.target.closest<Found>(selector);
    if (found) handle(found, event);
  });
}

/** Runs `prepare` now, and again whenever the content has been replaced. */
export function onContent(prepare: () => void): void {
  prepare();
  document.addEventListener(CONTENT_EVENT, prepare);
}

export function announceContent(): void {
  document.dispatchEvent(new Event(CONTENT_EVENT));
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** What this tab keeps for this address, through a reload or a visit elsewhere. */
export function kept<Value>(name: string, empty: Value): { get(): Value; set(value: Value): void } {
  const key = `sopkit-${name} ${location.pathname}`;
  return {
    get: () => JSON.parse(sessionStorage.getItem(key) ?? JSON.stringify(empty)),
    set: (value) => sessionStorage.setItem(key, JSON.stringify(value)),
  };
}
