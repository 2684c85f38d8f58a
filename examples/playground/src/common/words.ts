/** All that the shared code says. A page in another language gives its own to `setWords`. */
export const ENGLISH = {
  engines: 'Engines',
  runMap: 'Run map',
  tileMap: 'Tile map',
  undo: 'Undo',
  redo: 'Redo',
  undone: 'Undone.',
  redone: 'Redone.',
  draftReplaced: 'Your unfinished text was replaced. Undo brings it back.',
  copyLink: 'Copy link',
  linkCopied: 'Link copied.',
  linkCopiedWithoutDraft: 'Link copied. It has the last valid state, not the text being edited.',
  copyRefused: 'The browser did not allow copying. Copy the link from the address bar.',
  notAChoice: (field: string, given: string, choices: readonly string[]): string =>
    `The link's ${field} "${given}" is not one of: ${choices.join(', ')}.`,
  andMore: (count: number): string => `and ${count} more`,
  fileTooLarge: (name: string, kilobytes: number): string =>
    `${name} is too large. This page takes files of up to ${kilobytes} kB.`,
  fileUnreadable: (name: string): string => `The browser could not read ${name}.`,
}

export type Words = typeof ENGLISH

/** The shared wording, in the page's present language. */
export const words: Words = { ...ENGLISH }

/**
 * Puts the page into a language. An element with `data-text="key"` gets that entry of `shared` or
 * `own` as its text, and one with `data-label="key"` as its label and tooltip.
 */
export function setWords(language: string, shared: Words, own: object = {}): void {
  Object.assign(words, shared)
  document.documentElement.lang = language
  const entries = new Map<string | undefined, unknown>(Object.entries({ ...shared, ...own }))
  for (const element of document.querySelectorAll<HTMLElement>('[data-text], [data-label]')) {
    const [text, label] = [entries.get(element.dataset.text), entries.get(element.dataset.label)]
    if (typeof text === 'string') element.textContent = text
    if (typeof label !== 'string') continue
    element.ariaLabel = label
    if (element instanceof HTMLButtonElement) element.title = label
  }
}
