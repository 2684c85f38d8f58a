// What it costs to play a run map, over JSON.parse of a default map.
import {
  dealVariants,
  generateRunMap,
  maskRunMap,
  resolveRunMapOptions,
  retypeRunMap,
} from 'rulesmith/runmap'
import { ratio, report } from './ratio.js'

const namesOf = (length) => Array.from({ length }, (_, i) => `variant ${i}`)
const maps = Array.from({ length: 64 }, (_, seed) => generateRunMap(seed))
const texts = maps.map((map) => JSON.stringify(map))
const overParsing = (job) =>
  ratio(
    () => maps.map(job),
    () => texts.map((text) => JSON.parse(text)),
  )

const fog = { sight: 3, hidden: ['event'] }
report(
  'a masked map, over JSON.parse of a default map',
  overParsing((map) => maskRunMap(map, [0, 1], fog)),
  { atMost: 2 },
)
const pools = { combat: namesOf(14), event: namesOf(8), elite: namesOf(3) }
report(
  'a deal from three pools, over the same',
  overParsing((map, seed) => dealVariants(map, seed, pools)),
)

const elitesOn = ({ locations }) => locations.filter(({ type }) => type === 'elite').length
const curses = maps.map((map) =>
  resolveRunMapOptions({ types: { elite: { count: elitesOn(map) + 2 } } }),
)
const curse = (map, seed) => retypeRunMap(map, seed, curses[seed], { change: 'least' })
// 150 is the target of PRESETS.choices.
report('the least change for two more elites, over the same', overParsing(curse), { atMost: 150 })
const changes = maps.flatMap((map, seed) =>
  curse(map, seed).locations.filter(({ id, type }) => type !== map.locations[id].type),
)
report('changes for each added elite', changes.length / (2 * maps.length), { atMost: 3 })
