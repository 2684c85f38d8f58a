/** How many letters of `known` come in `word` in the same order (longest common subsequence). */
function sharedLetters(word: string, known: string): number {
  let above: number[] = []
  for (const letter of word.toLowerCase()) {
    const row = [0]
    for (const [i, other] of [...known.toLowerCase()].entries()) {
      row.push(letter === other ? (above[i] ?? 0) + 1 : Math.max(row[i], above[i + 1] ?? 0))
    }
    above = row
  }
  return above.at(-1) ?? 0
}

/** Below this share of common letters, a name is another word and not a slip. */
const LEAST_LIKENESS = 0.65

/** ` (did you mean "cols"?)` for the known name that is most like `word`, or `''` if none is. */
export function suggest(word: string, names: Iterable<string>): string {
  let hint = ''
  let best = LEAST_LIKENESS
  for (const name of names) {
    const shared = sharedLetters(word.slice(0, 2 * name.length), name)
    const likeness = (2 * shared) / (word.length + name.length)
    if (likeness > best) {
      best = likeness
      hint = ` (did you mean "${name}"?)`
    }
  }
  return hint
}
