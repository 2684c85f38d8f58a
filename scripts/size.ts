// Prints the size of each main export beside its limit. `npm run size -- tilemap` prints one.
import { BUDGETS, bundle } from './bundle'

const chosen = process.argv.slice(2)
for (const { entry, name, limit } of BUDGETS) {
  if (chosen.length > 0 && !chosen.includes(entry)) continue
  const { gzipped } = bundle(`export { ${name} } from 'rulesmith/${entry}'`)
  const line = `${name.padEnd(16)}${String(gzipped).padStart(6)} bytes, of at most ${limit}`
  console.log(gzipped > limit ? `${line}  MISSED` : line)
  if (gzipped > limit) process.exitCode = 1
}
