import { validateRunMap } from 'rulesmith/runmap'
import { expect, test } from 'vitest'
import { choose, nextAct, optionsOf, startRun, step } from '../../../examples/three-acts/run'
import { runNode } from '../../docs/programs'

test('the example opens a vault, changes its map, and resumes to the same end', async () => {
  const printed = await runNode(['--import', 'tsx', 'examples/three-acts/main.ts'])
  expect(printed).toMatch(/~ unknown/)
  expect(printed).toMatch(/The key opens the vault. Its idol changes \d+ of the rooms/)
  expect(printed).toMatch(/Act 3 is won/)
  expect(printed).toMatch(/The save from act 2 came to the same end/)
})

test.each([
  ['one', false],
  ['two', true],
  ['three', true],
])(
  'the run of seed %s meets no fight or event twice, on maps that keep their rules',
  (seed, isHard) => {
    let end
    for (let run = startRun(seed, isHard); run; run = nextAct(run)) {
      expect(validateRunMap(run.map, optionsOf(run))).toEqual([])
      for (let id = choose(run); id !== undefined; id = choose(run)) [run] = step(run, id)
      end = run
    }
    const met = end.met.filter((name) => !['purse', 'trap', 'mimic'].includes(name))
    expect([end.act, new Set(met).size]).toEqual([3, met.length])
  },
)
