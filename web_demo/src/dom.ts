// Text reaches the page only as text nodes and properties, never as markup.

type Child = Node | string;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

export function button(label: string, onclick: () => void, properties: Partial<HTMLButtonElement> = {}) {
  return element('button', { type: 'button', onclick, ...properties }, label);
}

const ICONS = { up: 'M4 10l4-4 4 4', down: 'M4 6l4 4 4-4', remove: 'M4 4l8 8M12 4l-8 8' };

export function iconButton(icon: keyof typeof ICONS, label: string, onclick: () => void): HTMLButtonElement {
  const namespace = 'http://www.w3.org/2000/svg';
  const svg = document.createElementNS(namespace, 'svg');
  svg.setAttribute('viewBox', '0 0 16 16');
  svg.appendChild(document.createElementNS(namespace, 'path')).setAttribute('d', ICONS[icon]);
  return element('button', { type: 'button', className: 'icon', ariaLabel: label, title: label, onclick }, svg);
}

/** Leaves equal text alone, since a screen reader announces every write to a live region. */
export function setText(node: HTMLElement, text: string): void {
  if (node.textContent !== text) node.textContent = text;
}

/** Replaces `parent`'s children, and hands the focus to the new control with the same label. */
export function replaceKeepingFocus(parent: HTMLElement, children: Child[]): void {
  const label = parent.contains(document.activeElement) && document.activeElement?.ariaLabel;
  parent.replaceChildren(...children);
  if (label)
    [...parent.querySelectorAll<HTMLElement>('[aria-label]')].find((node) => node.ariaLabel === label)?.focus();
}
