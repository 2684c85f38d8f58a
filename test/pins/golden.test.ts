import * as lib from 'rulesmith'
import { expect, test } from 'vitest'
import { CASES, hashOf, seedAt } from '../portable/results.js'

// A difference here changes the seeds that players have shared. Only a new minor version may do that.
test.each(Object.keys(CASES))('%s gives the pinned result for each seed', async (name) => {
  const results = [0, 1, 2, 3].map(seedAt).map((seed) => {
    const result = CASES[name](lib, seed)
    return `seed ${JSON.stringify(seed)}, hash ${hashOf(result)}\n${result.picture ?? result}\n`
  })
  await expect(results.join('\n')).toMatchFileSnapshot(`golden/${name}.txt`)
})
