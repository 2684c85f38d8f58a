// Puts the pieces of a save back on its land. Only a piece that cannot be put there at all is
// reported here. The validator checks the rules afterwards.

import type { Key } from '../../rng/key'
import { placesUnder } from '../checks/site'
import { boundsOf, isAt, keyAt, pointOf, stepFrom } from '../geometry'
import { BUILT, type Cell, FEATURE, NO_TILE, PLOT, withElevation } from '../grid/cell'
import { countIn, withValueAt } from '../grid/tile-table'
import { checkPieces } from '../limits'
import { unknownName } from '../messages'
import { readChunks } from '../model/chunks'
import { clearAround, type Lay, markLane, markTrail, pave } from '../model/paving'
import { addFeature, indexOfKind, setBuilding, setGround } from '../model/pieces'
import { offMap, refusalAt } from '../model/plan'
import type {
  SavedEdit,
  SavedFeature,
  SavedPath,
  SavedTrail,
  TileMapSave,
} from '../model/save-format'
import { emptyDraft, setTrack, write } from '../model/state'
import { type Step, stepsOf, trackOf } from '../model/tracks'
import type { Draft, Ruleset } from '../model/types'
import { buildingOf } from '../moves/build'
import { groundNames, isGround, ruleFor, whyAbsent } from '../options/names'
import type { TileMapRule } from '../rules'
import { type Building, DIRECTIONS, type Point } from '../types'
import { type ReportField, STEP_LETTERS } from './shape'

/** Whether there is a tile at a place, with none of the bits of `unless`. */
function hasTile({ grid }: Draft, { x, y }: Point, unless: Cell = 0): boolean {
  const cell = grid.get(x, y)
  return cell !== NO_TILE && !(cell & unless)
}

/** Lays saved steps. Returns the last step, or the index of the first one that cannot be laid. */
function laySteps(draft: Draft, start: Step, steps: string, lay: Lay): Step | number {
  let head = start
  for (let i = 0; i < steps.length; i++) {
    const heading = STEP_LETTERS.indexOf(steps[i])
    if (heading < 0 || !hasTile(draft, stepFrom(head, heading))) return i
    head = lay(draft, head, heading)
  }
  return steps === '' ? 0 : head
}

function firstStepOf({ tracks, start }: Draft, saved: SavedPath): Step | undefined {
  if (saved.parent === undefined) return isAt(saved, start.base) ? start.base : undefined
  const parent = tracks[saved.parent]
  return parent && stepsOf(parent).find((step) => isAt(step, saved))
}

/** Why a piece cannot be put on the map. */
type Fault = [rule: TileMapRule, cause: string] | undefined

function badStep(index: number): string {
  return `step ${index} must be n, e, s or w, and stay on the map`
}

function putPath(draft: Draft, saved: SavedPath, index: number): Fault {
  const { parent, steps, spawnWave, lane, isComplete } = saved
  const start = firstStepOf(draft, saved)
  if (!start) return ['path-chain', 'must start at the base, or on its parent']
  const head = laySteps(draft, start, steps, pave)
  if (typeof head === 'number') return ['path-chain', badStep(head)]
  // Adding 0 turns -0 into 0.
  const root = { index, parent: parent === undefined ? parent : parent + 0, spawnWave, start }
  const claim = isComplete ? undefined : draft.growth.claimBeyond?.(draft.options, head)
  const edge = lane && DIRECTIONS.indexOf(lane)
  setTrack(draft, trackOf(root, head, STEP_LETTERS.indexOf(steps[0]), edge, isComplete, claim))
  return undefined
}

function putTrail(draft: Draft, { steps }: SavedTrail): Fault {
  if (!draft.growth.hasTrails) return ['trail', 'trails work only with growth "fronts"']
  const head = laySteps(draft, draft.start.base, steps, markTrail)
  if (typeof head === 'number') return ['trail', badStep(head)]
  const trail = { heading: STEP_LETTERS.indexOf(steps[0]), head }
  draft.trails = [...draft.trails, trail].sort((a, b) => a.heading - b.heading)
  return undefined
}

function putFeature(draft: Draft, feature: SavedFeature): Fault {
  const index = indexOfKind(draft, feature.kind)
  const side = feature.plot && DIRECTIONS.indexOf(feature.plot)
  const plot = draft.kinds[index]?.keepsPlot ? side : undefined
  const hasPlot = plot === undefined || hasTile(draft, stepFrom(feature, plot), PLOT)
  if (index < 0 || !hasTile(draft, feature, FEATURE) || !hasPlot) {
    return [
      'feature-tile',
      `${feature.kind} must be a known feature, on a free tile, with a free tile for its plot`,
    ]
  }
  addFeature(draft, index, feature, plot)
  return undefined
}

function putEdit(draft: Draft, edit: SavedEdit): Fault {
  const { x, y, ground, elevation } = edit
  if (!hasTile(draft, edit)) return ['off-map', offMap(edit).message]
  if (ground !== undefined) {
    if (!isGround(draft.options, ground)) {
      return ['ground', unknownName('ground', ground, groundNames(draft.options))]
    }
    setGround(draft, edit, ground)
  }
  if (elevation !== undefined) {
    write(draft, x, y, withElevation(draft.grid.get(x, y), elevation))
    // The validator checks each slope from its eastern or southern tile.
    draft.written.push(keyAt(x + 1, y), keyAt(x, y + 1))
  }
  draft.edited = withValueAt(draft.edited, edit, pointOf(edit))
  return undefined
}

function putBuilding(draft: Draft, saved: Building): Fault {
  const { buildings } = draft.options
  const rule = ruleFor(buildings, saved.kind)
  if (!rule) return ['building', whyAbsent('building', saved.kind, buildings)]
  const taken = placesUnder(rule, saved).find((place) => !hasTile(draft, place, BUILT))
  const building = taken
    ? refusalAt('building', taken, 'this tile is off the map, or has another building')
    : buildingOf(saved.kind, saved, saved.data)
  if ('ok' in building) return ['building', building.message]
  checkPieces(countIn(draft.buildings) + 1, 'tiles under buildings')
  setBuilding(draft, building, true)
  return undefined
}

/** A draft of the run in a save. Its `written` has every tile that is more than road or untouched land. */
export function draftOfSave(save: TileMapSave, ruleset: Ruleset, report: ReportField): Draft {
  const { paths, trails = [], edits = [], features, buildings } = save
  const { minX, minY, maxX, maxY } = save.bounds
  for (const ways of [paths, trails]) {
    checkPieces(
      ways.reduce((sum, { steps }) => sum + steps.length, 0),
      'path steps',
    )
  }
  // Adding 0 turns -0 into 0.
  const key = save.key.map((word) => word + 0) as unknown as Key
  const draft = emptyDraft(key, ruleset, boundsOf(minX + 0, minY + 0, maxX + 0, maxY + 0))
  draft.wave = save.wave
  draft.pendingSplits = (save.pendingSplits ?? 0) + 0
  draft.chunks = readChunks(ruleset, save, 'invalid-save', 'chunks')
  draft.growth.restoreLand(draft, save)

  function putEach<T>(
    field: string,
    pieces: readonly T[],
    put: (draft: Draft, piece: T, index: number) => Fault,
  ): void {
    pieces.forEach((piece, index) => {
      const fault = put(draft, piece, index)
      if (fault) report(fault[0], `${field}[${index}]`, fault[1])
    })
  }
  // A level's base may stand on its edge, and clears the land beyond as a road does.
  clearAround(draft, draft.start.base)
  putEach('paths', paths, putPath)
  putEach('trails', trails, putTrail)
  draft.written = [keyAt(draft.start.base.x, draft.start.base.y)]
  putEach('features', features, putFeature)
  putEach('edits', edits, putEdit)
  putEach('buildings', buildings, putBuilding)
  // A path that could not be laid leaves a gap in the list.
  for (const track of draft.tracks) if (track) markLane(draft, track, true)
  return draft
}
