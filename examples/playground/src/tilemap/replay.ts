import { PRESETS, RulesmithError, TileMap } from 'rulesmith/tilemap'
import { type AnyMap, decode } from './moves'

/** All that a link holds: where a run began, and each move since. */
export interface Story {
  seed: string
  preset: string
  /** The text of a loaded save, which takes the place of the seed and the preset. */
  save: string | undefined
  codes: string[]
}

export interface Run {
  map: AnyMap
  /** As much of the story as could be played. */
  story: Story
  /** Why the rest could not. */
  fault?: string
}

const SLICE_MS = 25

/**
 * Plays a story in slices, so that the page answers while a long one runs. `goOn` is told the part
 * that is done between slices, and gives the replay up by returning false.
 */
export async function replay(
  story: Story,
  goOn: (done: number) => boolean,
): Promise<Run | undefined> {
  const run = begin(story)
  if (run.fault) return run
  let pauseAt = performance.now() + SLICE_MS
  for (const [index, code] of story.codes.entries()) {
    const move = decode(run.map, code)
    const verdict = move && run.map.apply(move)
    if (!verdict?.ok) {
      const cause = verdict?.message ?? `"${code}" is not a move`
      return { ...run, fault: `The run stops before move ${index + 1}: ${cause}.` }
    }
    run.story.codes.push(code)
    if (performance.now() < pauseAt) continue
    await new Promise((resume) => setTimeout(resume))
    if (!goOn(index / story.codes.length)) return undefined
    pauseAt = performance.now() + SLICE_MS
  }
  return run
}

function begin({ seed, preset, save }: Story): Run {
  const fresh = { seed, preset, save: undefined, codes: [] }
  const map: AnyMap = new TileMap(seed, preset === 'classic' ? PRESETS.classic : {})
  try {
    if (save !== undefined) map.load(save)
    return { map, story: { ...fresh, save } }
  } catch (error) {
    if (!(error instanceof RulesmithError)) throw error
    return { map, story: fresh, fault: `The link's save cannot be read: ${error.message}` }
  }
}
