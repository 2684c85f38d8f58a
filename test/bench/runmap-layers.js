// Layers as a designer might lay them over the defaults or a preset: one to four changes each.
import { createRng } from 'rulesmith/rng'
import { mergeRunMapOptions, PRESETS } from 'rulesmith/runmap'

const BASES = [{}, ...Object.values(PRESETS)]
const FIGHTS = ['combat', 'elite']

function rangeFrom(rng, least, most) {
  const first = rng.int(least, most)
  return [first, first + rng.int(0, 3)]
}

function routeRule(rng, rows) {
  const types = [rng.pick(['elite', 'tavern', 'shop'])]
  const danger = Math.round((rows - 2) * 0.65)
  return rng.pick([
    { types, min: rng.int(1, 2) },
    { types, max: rng.int(1, 2) },
    { types, gap: rng.int(1, 4) },
    { types, min: 1, rows: [1, rng.int(6, rows - 3)] },
    { types, min: rng.int(1, 3), some: true },
    { types: ['event'], min: rng.int(1, Math.floor(rows / 3)) },
    { types: ['tavern'], after: ['elite'], within: rng.int(2, 4) },
    { types: FIGHTS, maxStreak: rng.int(2, 5) },
    { types: FIGHTS, max: danger + rng.int(-1, 2) },
    {
      weights: { combat: 1, elite: 3, tavern: -1 },
      min: danger - rng.int(1, 4),
      max: danger + rng.int(1, 4),
    },
  ])
}

/** Options with a `shop`, whose rule and other changes are drawn from the seed. */
export function randomLayer(seed) {
  const rng = createRng(['layer', seed])
  const base = rng.pick(BASES)
  const rows = rng.chance(0.3) ? rng.int(12, 25) : (base.rows ?? 15)
  const shop = rng.chance(0.7) ? { count: rangeFrom(rng, 1, 4) } : { share: rng.int(4, 12) / 100 }
  const addedRoute = () => ({ routes: [...(base.routes ?? []), routeRule(rng, rows)] })
  const changes = [
    addedRoute(),
    addedRoute(),
    addedRoute(),
    { forks: rng.pick(['mixed', 'distinct']) },
    { maxCorridor: rng.int(2, 5) },
    { cols: rng.int(4, 9) },
    base.walks ? { walks: rng.int(3, 8) } : { perRow: [rng.int(2, 3), rng.int(4, 6)] },
    { types: { elite: { count: rangeFrom(rng, 1, 3) } } },
    { types: { tavern: { count: rangeFrom(rng, 2, 5) } } },
    { types: { shop: { notAfter: [rng.pick(['shop', 'elite', 'combat'])] } } },
    { rowPlan: { [rng.int(4, 7)]: { size: rng.int(1, 2) } } },
  ]
  const chosen = Array.from({ length: rng.int(1, 4) }, () => rng.pick(changes))
  return mergeRunMapOptions(base, { rows, types: { shop } }, ...chosen)
}
