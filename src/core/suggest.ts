import { escapeUnit, quote } from './show'

/** How many letters of `known` come in `word` in the same order (longest common subsequence). */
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

/** Below this share of common letters, a name is another word and not a slip. */
const LEAST_LIKENESS = 0.65

/** No character falls into more units than this when its accents are written apart. */
const MOST_PARTS = 4

/** Whether two texts differ only in how their accents are encoded. */
export function isOtherForm(word: string, name: string): boolean {
  if (word === name || word.length > MOST_PARTS * name.length) return false
  return word.normalize() === name.normalize()
}

/** Text in quotes and in ASCII, so that two spellings which look alike can be told apart. */
function spelling(text: string): string {
  return quote(text).replace(/[^ -~]/g, escapeUnit)
}

/** ` (did you mean "cols"?)` for the known name that is most like `word`, or `''` if none is. */
export function suggest(word: string, names: Iterable<string>): string {
  let hint = ''
  let best = LEAST_LIKENESS
  for (const name of names) {
    if (isOtherForm(word, name)) {
      const spellings = `${spelling(name)}, not ${spelling(word)}`
      return ` (did you mean ${quote(name)} in another Unicode form? Write ${spellings})`
    }
    const shared = sharedLetters(word.slice(0, 2 * name.length), name)
    const likeness = (2 * shared) / (word.length + name.length)
    if (likeness > best) {
      best = likeness
      hint = ` (did you mean ${quote(name)}?)`
    }
  }
  return hint
}
