// Option sets as a designer might write them: some easy, some tight and some impossible.
import { createRng } from 'rulesmith/rng'

const OWN_TYPES = ['shop', 'chest', 'shrine', 'forge']

function ownType(rng, name, rows) {
  const least = rng.int(1, Math.ceil(rows / 5))
  const amount = rng.chance(0.7)
    ? { count: [least, least + rng.int(0, 2)] }
    : { share: rng.int(3, 12) / 100 }
  const limits = [
    { maxPerRow: 1 },
    { rowGap: rng.int(1, 2) },
    { rows: [2, -3] },
    { notAdjacentTo: [name] },
    { notAfter: [name] },
  ]
  return Object.assign(amount, ...limits.filter(() => rng.chance(0.25)))
}

function routeRule(rng, names, rows) {
  const fights = ['combat', 'elite']
  const types = [rng.pick(names)]
  const danger = Math.round((rows - 2) * 0.7)
  return rng.pick([
    { types: ['tavern'], min: rng.int(1, 2) },
    { types, min: 1 },
    { types, max: rng.int(1, 2) },
    { types: ['elite'], max: 1 },
    { types: ['event'], min: rng.int(1, Math.floor(rows / 4)) },
    { types: fights, maxStreak: rng.int(3, 5) },
    { types: fights, max: danger + rng.int(0, 2) },
    { types, min: 1, rows: [1, rng.int(5, rows - 3)] },
    { types, gap: rng.int(1, 3) },
    { types: ['tavern'], after: ['elite'], within: rng.int(2, 4) },
    {
      weights: { combat: 1, elite: 3, tavern: -1 },
      min: danger - rng.int(2, 4),
      max: danger + rng.int(1, 4),
    },
    { types: ['elite'], max: 0, some: true },
  ])
}

/** 10 to 25 rows, 3 to 7 columns, 4 to 8 types and 1 to 4 route rules. */
export function plausibleOptions(seed) {
  const rng = createRng(['plausible', seed])
  const rows = rng.int(10, 25)
  const elites = rng.int(1, Math.ceil(rows / 5))
  const taverns = rng.int(2, Math.ceil(rows / 3))
  const types = {
    elite: { count: [elites, elites + rng.int(0, 2)] },
    tavern: { count: [taverns, taverns + rng.int(1, 3)] },
  }
  for (const name of OWN_TYPES.slice(0, rng.int(0, 4))) types[name] = ownType(rng, name, rows)
  const extras = [
    { fixedRows: { '-1': 'elite' } },
    { starts: [2, 3] },
    { perRow: [3, 5] },
    { forks: rng.pick(['mixed', 'distinct']) },
    { maxCorridor: rng.int(3, 5) },
    { defaultInRow: false },
  ].filter(() => rng.chance(0.25))
  // The walks decide the sizes of rows.
  if (rng.chance(0.1)) extras.push({ walks: rng.int(3, 6), perRow: undefined, starts: undefined })
  const routes = Array.from({ length: rng.int(1, 4) }, () =>
    routeRule(rng, Object.keys(types), rows),
  )
  return Object.assign({ rows, cols: rng.int(3, 7), types, routes }, ...extras)
}
