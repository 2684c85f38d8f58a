const BUILT_IN_SYMBOLS = [
  ['combat', 'o'],
  ['elite', 'E'],
  ['tavern', 'T'],
  ['event', '?'],
  ['unknown', '~'],
] as const
const SPARE_SYMBOLS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789abcdefghijklmnpqrstuvwxyz#@&'

/** A character for each name: the first of its letters that no other has. */
export function symbolsOf(names: readonly string[]): Map<string, string> {
  const symbols = new Map<string, string>(BUILT_IN_SYMBOLS)
  const taken = new Set(symbols.values())
  for (const name of names) {
    if (symbols.has(name)) continue
    const letters = name.replace(/[^a-z]/gi, '').toUpperCase() + SPARE_SYMBOLS
    const symbol = [...letters].find((letter) => !taken.has(letter)) ?? '*'
    symbols.set(name, symbol)
    taken.add(symbol)
  }
  return symbols
}
