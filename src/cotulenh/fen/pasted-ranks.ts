// Finds what may be the ranks of a FEN in a longer text.
import { Grid } from '../model/squares'

/**
 * A word ends at white space, at a quote, and at punctuation that ranks do not use, including that
 * of Chinese and Japanese. Any other character may be a mistyped part of a rank, so it does not end
 * a word: `十` and `＋` look like a hero's plus, and `（` looks like the start of a stack.
 */
const WORD =
  /[^\s!-'*,-.:-@[-`{-~«»\u2018-\u2026\u3001\u3002\u3008-\u3011\uff01\uff0c\uff1a-\uff1f]+/g
const PART_OF_RANKS = /\/|^[\d\s()+citmeagsfnh]+$/i
/** No rank is this long. Reading no further keeps the time linear. */
const LONGEST_RANK = 99

/** The number of squares in a rank. An incomplete stack counts as none. */
function squaresIn(rank: string): number {
  const whole = rank.slice(0, LONGEST_RANK).replace(/\s|^[^(]*\)|\([^)]*$/g, '')
  const parts: string[] = whole.match(/\d+|\([^)]*\)|[a-z]/gi) ?? []
  return parts.reduce((sum, part) => sum + (Number(part) || 1), 0)
}

export const isFull = (rank: string): boolean =>
  PART_OF_RANKS.test(rank) && squaresIn(rank) === Grid.Files
export const countFull = (ranks: string[]): number => ranks.filter(isFull).length

/** A piece of text that could be the ranks of a FEN, split at its slashes, and its offset. */
export type Run = { start: number; ranks: string[] }

/**
 * Finds the runs, from the end of the text backwards. It joins a word to the next run if the gap
 * between them splits one rank, or splits a board that may have lost a slash.
 */
export function runsIn(text: string): Run[] {
  const runs: Run[] = []
  for (const { 0: word, index: start } of [...text.matchAll(WORD)].reverse()) {
    if (!PART_OF_RANKS.test(word)) continue
    const ranks = word.split('/')
    const next = runs[runs.length - 1] ?? { start, ranks }
    const gap = text.slice(start + word.length, next.start)
    const fitsRank = squaresIn(ranks[ranks.length - 1]) + squaresIn(next.ranks[0]) <= Grid.Files
    const missing = Grid.Ranks - (ranks.length + next.ranks.length - 1)
    const fitsBoard = ranks.length > 1 && next.ranks.length > 1 && (missing === 0 || missing === 1)
    if (fitsBoard ? /^[\W_]+$/.test(gap) : fitsRank && /^(\s+|.)$/.test(gap)) {
      next.ranks.splice(0, 1, ...ranks.slice(0, -1), ranks.pop() + gap + next.ranks[0])
      next.start = start
    } else if (word !== '+') runs.push({ start, ranks })
  }
  return runs
}
