// Validates the largest map with a fault at every location, in several ways. It prints how many
// violations each gave and whether there are more, and is run with a small heap.
import { generateRunMap, validateRunMap } from 'rulesmith/runmap'

const LARGEST = { rows: 10_000, cols: 32, perRow: 32 }
const map = generateRunMap(1, LARGEST)

function listed(options) {
  const violations = validateRunMap(map, { ...LARGEST, ...options })
  return [violations.length, violations.at(-1).rule, violations.at(-1).more]
}

function damaged(change) {
  for (const location of map.locations) change(location)
  return listed({})
}

console.log(
  JSON.stringify([
    listed({
      forks: 'distinct',
      walks: 32,
      perRow: undefined,
      routes: [{ types: ['elite'], max: 0, some: true }],
    }),
    listed({ routes: [{ types: ['combat'], gap: 1 }] }),
    damaged((location) => Object.assign(location, { type: 'ghost' })),
    damaged((location) => location.next.push(-1)),
    damaged((location) => location.id++),
  ]),
)
