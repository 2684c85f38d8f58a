// A roguelike run of three acts, played by a bot: maps from the JSON files beside this one, a key and
// a vault, fog of war, a relic that changes the map, and encounters that do not repeat across acts.
// The run is saved half way, and played again from the save.
// Usage: npm run example -- examples/three-acts/main.ts [seed] [normal|hard] [folder for pictures]
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { runMapToSvg, runMapToText, viewRunMap } from 'rulesmith/runmap'
import { BOOTS, choose, nextAct, type Run, resume, startRun, step, visibleMap } from './run.js'

const [seed = 'three acts', difficulty = 'hard', folder] = process.argv.slice(2)
const SAVE_AT = { act: 2, steps: 7 }

/** Plays to the end of the run, and shows each state to `watch`. */
function play(start: Run, watch: (run: Run, news?: string) => void): Run {
  let run = start
  for (;;) {
    const id = run.health > 0 ? choose(run) : undefined
    const [next, news] = id === undefined ? [nextAct(run)] : step(run, id)
    if (!next) return run
    run = next
    watch(run, news)
  }
}

function report(run: Run): void {
  const { act, map, walked, fights, health } = run
  for (const { from, to } of viewRunMap(map, walked, BOOTS).jumps) {
    console.log(`The boots jump from ${from.id} to ${to.id}.`)
  }
  console.log(walked.map((id) => map.locations[id].type).join(' > '))
  console.log(health > 0 ? `Act ${act} is won with ${health} health.` : `Fell in act ${act}.`)
  if (!folder) return
  const svg = runMapToSvg(map, { ...BOOTS, walked, labels: fights, title: `Act ${act}` })
  writeFileSync(join(folder, `act-${act}.svg`), svg)
}

let save: string | undefined

function tell(run: Run, news?: string): void {
  const { act, map, walked, health } = run
  if (walked.length === 0) console.log(`\nAct ${act}\n\n${runMapToText(visibleMap(run))}\n`)
  if (news) console.log(news)
  if (act === SAVE_AT.act && walked.length === SAVE_AT.steps) save = JSON.stringify(run)
  if (walked.length === map.rows || health <= 0) report(run)
}

if (!['normal', 'hard'].includes(difficulty)) throw new Error('the difficulty is normal or hard')
const start = startRun(seed, difficulty === 'hard')
tell(start)
const end = play(start, tell)
console.log(`\nMet: ${end.met.join(', ')}`)

if (save) {
  const resumed = play(resume(save), () => {})
  if (JSON.stringify(resumed) !== JSON.stringify(end)) throw new Error('the save ended otherwise')
  console.log(`The save from act ${SAVE_AT.act} came to the same end.`)
}
