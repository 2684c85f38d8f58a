type Attributes = Record<string, string | number | boolean | undefined>
type Child = Node | string

/** The element with this id, which the page's HTML must hold. */
export function byId<T extends Element>(id: string, type: abstract new () => T): T {
  const element = document.getElementById(id)
  if (!(element instanceof type)) throw new Error(`The page has no ${type.name} #${id}`)
  return element
}

/** Runs `action` at each click on a button, unless `setEnabled` has turned the button off. */
export function onClick(id: string, action: (button: HTMLButtonElement) => void): void {
  const button = byId(id, HTMLButtonElement)
  button.addEventListener('click', () => {
    if (button.ariaDisabled !== 'true') action(button)
  })
}

/**
 * Runs `action` at each choice in a menu. Arrow keys choose every entry that they pass, so a run of
 * keys shares one gesture.
 */
export function onChoice(
  menu: HTMLSelectElement,
  action: (value: string, gesture: symbol) => void,
): void {
  let keys: symbol | undefined
  menu.addEventListener('keydown', () => {
    keys ??= Symbol()
  })
  for (const end of ['blur', 'pointerdown']) {
    menu.addEventListener(end, () => {
      keys = undefined
    })
  }
  menu.addEventListener('change', () => action(menu.value, keys ?? Symbol()))
}

/**
 * Runs `action` at each key in a text field. The keys share one gesture until the field is left.
 * The returned function ends the gesture earlier, and returns it.
 */
export function onTyping(
  field: HTMLInputElement,
  action: (value: string, gesture: symbol) => void,
): () => symbol {
  let keys = Symbol()
  const endGesture = (): symbol => {
    const ended = keys
    keys = Symbol()
    return ended
  }
  field.addEventListener('input', () => action(field.value, keys))
  field.addEventListener('blur', endGesture)
  return endGesture
}

/** Turns a button on or off. Unlike `disabled`, this lets it keep the keyboard focus. */
export function setEnabled(id: string, isEnabled: boolean): void {
  byId(id, HTMLButtonElement).ariaDisabled = String(!isEnabled)
}

/** Strings become text nodes, so nothing from a link or an input is ever read as markup. */
export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return fill(document.createElement(tag), attributes, children)
}

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): SVGElementTagNameMap[Tag] {
  return fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children)
}

/** An icon from the outline of a shape drawn on a 24 by 24 grid. */
export function icon(outline: string): SVGSVGElement {
  const attributes = { class: 'icon', viewBox: '0 0 24 24', 'aria-hidden': true }
  return svg('svg', attributes, svg('path', { d: outline }))
}

/** A term and its value, for a description list. */
export function fact(term: string, value: string | number): HTMLElement {
  return html('div', {}, html('dt', {}, term), html('dd', {}, value.toLocaleString('en')))
}

/**
 * Replaces the children. Keyboard focus stays on the new element with the same `data-key`, and goes
 * to `fallback` if there is none.
 */
export function refill(parent: Element, children: readonly Node[], fallback?: HTMLElement): void {
  const focused = parent.contains(document.activeElement) ? document.activeElement : null
  const key = focused?.getAttribute('data-key')
  parent.replaceChildren(...children)
  if (!key) return
  const successor = parent.querySelector<HTMLElement>(`[data-key="${CSS.escape(key)}"]`) ?? fallback
  successor?.focus({ preventScroll: true })
}

function fill<T extends Element>(element: T, attributes: Attributes, children: Child[]): T {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) element.setAttribute(name, String(value))
  }
  element.append(...children)
  return element
}
