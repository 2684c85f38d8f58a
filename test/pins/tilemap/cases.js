// The option sets and ways of playing behind release.txt. They are drawn without the library, and
// must never change: a new option gets cases and a file of its own.

export const SIDES = ['north', 'east', 'south', 'west']
const FEATURES = ['mana_crystal', 'house', 'iron_vein', 'grave', 'occult_shrine']

/** A small generator of choices (Park and Miller's). */
export function chooser(seed) {
  let state = (seed * 7919 + 104_729) % 2_147_483_647
  const below = (count) => {
    state = (state * 48_271) % 2_147_483_647
    return Math.floor((state / 2_147_483_647) * count)
  }
  below(1)
  const int = (min, max) => min + below(max - min + 1)
  return {
    int,
    pick: (items) => items[below(items.length)],
    oneIn: (count) => below(count) === 0,
    range: (min, max) => [int(min, max), int(min, max)].sort((a, b) => a - b),
    /** Up to `most` rising waves. */
    waves: (most, gap) => {
      let wave = 0
      return Array.from({ length: int(0, most) }, () => (wave += int(1, gap)))
    },
  }
}

function drawFeatures({ int, oneIn, range, waves }) {
  const features = {}
  for (const name of [...FEATURES, 'well', 'altar', 'Zinc']) {
    if (oneIn(2)) continue
    const rule = {}
    if (oneIn(2)) rule.elevation = range(0, 6)
    if (oneIn(2)) rule.initial = range(0, 2)
    if (oneIn(2)) rule.milestones = waves(3, 15).map((wave) => ({ wave, count: range(0, 14) }))
    features[name] = FEATURES.includes(name) && int(0, 4) === 0 ? false : rule
  }
  return features
}

export function drawOptions(choose) {
  const { int, pick, oneIn, range, waves } = choose
  const options = {}
  if (oneIn(2)) options.depth = Array.from({ length: int(1, 4) }, () => int(1, pick([2, 4, 9])))
  if (oneIn(2)) options.pathGrowth = oneIn(3) ? int(1, 12) : range(1, pick([5, 9, 24]))
  if (oneIn(4)) options.pathLength = oneIn(3) ? int(4, 30) : range(4, 50)
  if (!oneIn(3)) {
    options.splits = waves(3, 6).map((fromWave) => ({
      fromWave,
      chance: int(0, 10) / 10,
      maxPaths: int(1, 9),
    }))
  }
  if (oneIn(2)) options.features = drawFeatures(choose)
  const names = [...new Set([...FEATURES, ...Object.keys(options.features ?? {})])]
  if (oneIn(2)) {
    options.phases = waves(4, 10).map((fromWave) => {
      const spawning = names.filter(() => !oneIn(3))
      const rule = () => ({ spawnChance: pick([0, 0.02, 0.1, 0.4, 1]), maxTotal: int(0, 25) })
      return { fromWave, spawns: Object.fromEntries(spawning.map((name) => [name, rule()])) }
    })
  }
  if (oneIn(2)) options.slots = { tower: pick([0, 3, 40, 500]), support: int(0, 20) }
  if (oneIn(3)) {
    options.slots = { ...options.slots, farm: int(1, 9) }
    options.buildings = { mill: { slot: 'farm', needs: pick(names) }, wall: { slot: 'tower' } }
    if (oneIn(2)) options.buildings.mainframe = oneIn(2) ? false : { needs: 'house' }
  }
  if (oneIn(2)) options.blockedShare = int(0, 20) / 20
  for (const flag of ['pacing', 'reserveLanes', 'crossings']) if (oneIn(4)) options[flag] = false
  return options
}

/** Drawn options without the settings that could have no effect, which the library refuses. */
export function withEffect(drawn) {
  const options = structuredClone(drawn)
  const isFronts = options.growth === 'fronts'
  if (options.blockedShare)
    options.blockedShare = Math.min(options.blockedShare, isFronts ? 0.8 : 0.7)
  if (isFronts) Object.assign(options, { reserveLanes: undefined, crossings: undefined })
  for (const split of options.splits ?? []) if (split.maxPaths === 1) split.chance = 0
  for (const [name, rule] of Object.entries(options.features ?? {})) {
    if (!rule.milestones) continue
    const phases = rule.spawn
      ? [{ fromWave: rule.spawn.fromWave, spawns: { [name]: rule.spawn } }]
      : (options.phases ?? []).filter(({ spawns }) => spawns[name])
    const isInReach = ({ wave, count }) =>
      phases.length === 0 ||
      phases.some(
        ({ fromWave, spawns }) =>
          fromWave <= wave && spawns[name].spawnChance && spawns[name].maxTotal >= count[0],
      )
    let standing = rule.initial?.[0] ?? 0
    const isRising = ({ count }) => {
      const isKept = count[1] >= standing
      if (isKept) standing = Math.max(standing, count[0])
      return isKept
    }
    rule.milestones =
      options.pacing === false ? [] : rule.milestones.filter(isInReach).filter(isRising)
  }
  return options
}

const SIDE_CHOICES = ['random', 'turns', 'one', 'two', 'nearest', 'farthest']
const BUILDERS = ['none', 'scatter', 'wall', 'churn']
const CLASSIC = { pacing: false, depth: [1, 2, 3], pathGrowth: [2, 3], pathLength: [20, 30] }
const CROWDED = { splits: [{ fromWave: 1, chance: 1, maxPaths: 64 }], slots: { tower: 900 } }

/** Sets that chance would hardly draw, each with its number of waves. */
const CHOSEN = [
  [undefined, 45],
  [{}, 130],
  [CLASSIC, 45],
  [{ reserveLanes: false, slots: { tower: 900 } }, 45],
  [CROWDED, 50],
  [{ ...CROWDED, reserveLanes: false }, 30],
  [{ ...CROWDED, pathLength: [4, 9], depth: [1] }, 40],
  [{ depth: [1], pathGrowth: 64 }, 40],
  [{ depth: [40, 3], pathGrowth: [30, 64] }, 7],
  [{ features: { house: { initial: [7, 7] }, well: { initial: [13, 13] } } }, 12],
]

function caseOf(index, options, waves, choose) {
  return {
    seed: [index, `run ${index}`, ['season', index, 0.5]][index % 3],
    options,
    waves,
    sides: SIDE_CHOICES[index % SIDE_CHOICES.length],
    builder: choose.pick(BUILDERS),
    previews: choose.oneIn(4),
    /** Every so many waves the run goes on from a save or a clone. */
    resumeEvery: choose.pick([7, 19, 1000]),
  }
}

/** Each chosen set under each way of choosing sides, and then 300 drawn ones. */
const VARIED = Array.from({ length: CHOSEN.length * SIDE_CHOICES.length + 300 }, (_, i) => {
  const choose = chooser(i)
  const chosen = CHOSEN[Math.floor(i / SIDE_CHOICES.length)]
  return caseOf(i, ...(chosen ?? [withEffect(drawOptions(choose)), choose.int(8, 48)]), choose)
})

const TIGHT = { splits: CROWDED.splits, reserveLanes: false, depth: [1], blockedShare: 0.6 }
const ROUNDS = Array.from({ length: 30 }, (_, i) => SIDES[i % 4])

/** Runs that were searched for, because a rare choice of the generator decides them. */
const RARE = [
  // A branch leaves the base southwards.
  [140, { ...TIGHT, pathGrowth: [1, 3] }, ['south', ...ROUNDS]],
  // A path would cross another at its portal.
  [21, { ...TIGHT, pathLength: [4, 9] }, ROUNDS],
  // A walk that ends shut in is nearly the best.
  [1087, { ...TIGHT, pathGrowth: [5, 12], pathLength: [4, 9] }, ROUNDS],
  // A walk over a crossing is nearly the best.
  [
    5,
    {
      splits: [{ fromWave: 1, chance: 1, maxPaths: 16 }],
      reserveLanes: false,
      depth: [3],
      pathGrowth: [10, 24],
    },
    ROUNDS,
  ],
].map(([seed, options, sides]) => ({ seed, options, sides, waves: sides.length, builder: 'none' }))

export const RUNS = [...VARIED, ...RARE]
