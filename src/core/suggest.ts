import { escapeUnit, quote } from './show'

/** The length of the longest common subsequence of two words, ignoring case. */
function sharedLetters(word: string, known: string): number {
  const letters = [...known.toLowerCase()]
  let above = new Array<number>(letters.length + 1).fill(0)
  for (const letter of word.toLowerCase()) {
    const row = [0]
    for (let i = 0; i < letters.length; i++) {
      row.push(letter === letters[i] ? above[i] + 1 : Math.max(row[i], above[i + 1]))
    }
    above = row
  }
  return above[letters.length]
}

/** Below this share of common letters, a word is not treated as a typo. */
const MIN_SIMILARITY = 0.65

/** The maximum number of code units that Unicode decomposition makes of one character. */
const MAX_DECOMPOSED_UNITS = 4

/** Whether two texts differ only in how their accents are encoded. */
export function isOtherForm(word: string, name: string): boolean {
  if (word === name || word.length > MAX_DECOMPOSED_UNITS * name.length) return false
  return word.normalize() === name.normalize()
}

/**
 * Quotes text and escapes all but ASCII, so that two spellings that look alike can be told apart.
 */
function spelling(text: string): string {
  return quote(text).replace(/[^ -~]/g, escapeUnit)
}

/** ` (did you mean "cols"?)` for the known name that is most like `word`, or `''` if none is. */
export function suggest(word: string, names: Iterable<string>): string {
  let hint = ''
  let best = MIN_SIMILARITY
  for (const name of names) {
    if (isOtherForm(word, name)) {
      const spellings = `${spelling(name)}, not ${spelling(word)}`
      return ` (did you mean ${quote(name)} in another Unicode form? Write ${spellings})`
    }
    const shared = sharedLetters(word.slice(0, 2 * name.length), name)
    const similarity = (2 * shared) / (word.length + name.length)
    if (similarity > best) {
      best = similarity
      hint = ` (did you mean ${quote(name)}?)`
    }
  }
  return hint
}
