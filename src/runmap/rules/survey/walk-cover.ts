// Whether a few walks can cover every path is a question of least flow. Greedy walks give a cover
// that is at most a logarithmic factor too large, and rerouting then saves one walk at a time.
import { type IntArray, zeros } from '../../model/row-mask'
import type { Graph } from './graph'

/** The paths, numbered so that those of one location lie together, and the walks laid on them. */
interface Cover {
  /** By id: the number of its first path. One more entry ends the last location's. */
  first: IntArray
  /** By path: its two ends, and how many walks take it. */
  from: number[]
  to: number[]
  walks: IntArray
  /** By id: how many paths lead to it. */
  entries: IntArray
}

const NO_PATH = -1

export function emptyCover({ next }: Graph): Cover {
  const first = zeros(next.length + 1)
  const entries = zeros(next.length)
  const from: number[] = []
  const to: number[] = []
  for (let id = 0; id < next.length; id++) {
    for (const end of next[id]) {
      from.push(id)
      to.push(end)
      entries[end]++
    }
    first[id + 1] = to.length
  }
  return { first, from, to, walks: zeros(to.length), entries }
}

/** Adds the walk that takes the most paths not yet covered, and returns how many those are. */
function addBestWalk(
  { first, to, walks, entries }: Cover,
  gains: IntArray,
  choices: IntArray,
): number {
  let start = -1
  for (let id = entries.length - 1; id >= 0; id--) {
    gains[id] = 0
    choices[id] = NO_PATH
    for (let path = first[id]; path < first[id + 1]; path++) {
      const gain = gains[to[path]] + (walks[path] === 0 ? 1 : 0)
      if (gain < gains[id]) continue
      gains[id] = gain
      choices[id] = path
    }
    if (entries[id] === 0 && (start < 0 || gains[id] > gains[start])) start = id
  }
  for (let path = choices[start]; path !== NO_PATH; path = choices[to[path]]) walks[path]++
  return gains[start]
}

/**
 * Saves one walk if that can be done. It takes a trail from an end to a start which goes backwards
 * only along paths that have a walk to spare. Those lose one, and any that it goes forwards on gain
 * one.
 */
function saveWalk({ first, from, to, walks, entries }: Cover, pathsInto: number[][]): boolean {
  const isEnd = (id: number): boolean => first[id] === first[id + 1]
  const queue = [...entries.keys()].filter((id) => isEnd(id) && entries[id] > 0)
  const cameBy = new Int32Array(entries.length).fill(NO_PATH)
  const visit = (id: number, path: number): void => {
    if (cameBy[id] !== NO_PATH || isEnd(id)) return
    cameBy[id] = path
    queue.push(id)
  }
  for (let i = 0; i < queue.length; i++) {
    let id = queue[i]
    if (entries[id] === 0) {
      while (!isEnd(id)) {
        const path = cameBy[id]
        const wasBackwards = from[path] === id
        walks[path] += wasBackwards ? -1 : 1
        id = wasBackwards ? to[path] : from[path]
      }
      return true
    }
    for (const path of pathsInto[id]) if (walks[path] > 1) visit(from[path], path)
    for (let path = first[id]; path < first[id + 1]; path++) visit(to[path], path)
  }
  return false
}

export function canCover(cover: Cover, most: number): boolean {
  const gains = zeros(cover.entries.length)
  const choices = zeros(cover.entries.length)
  let used = 0
  for (let uncovered = cover.to.length; uncovered > 0; used++) {
    const gain = addBestWalk(cover, gains, choices)
    // No walk covers more of the rest than the best one does.
    if (gain * most < uncovered) return false
    uncovered -= gain
  }
  if (used <= most) return true
  const pathsInto = Array.from(cover.entries, (): number[] => [])
  for (const [path, id] of cover.to.entries()) pathsInto[id].push(path)
  while (used > most && saveWalk(cover, pathsInto)) used--
  return used <= most
}
