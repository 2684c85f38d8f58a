import { expect } from 'vitest'
import { attributesOf, expectText } from './pages'

/** Waits for the run-map page to show this map, ready to be walked. */
export async function expectMap(page, { locations }) {
  await expect
    .poll(() => attributesOf(page, '#map:not([inert]) .place', 'title'))
    .toEqual(locations.map(({ type, row, col }) => `${type}, row ${row}, column ${col}`))
  expect(await page.locator('.sheet line').count()).toBe(
    locations.flatMap(({ next }) => next).length,
  )
}

/** Waits until the charts are whole, and so the page has its full length. */
export const expectCharts = (page) => expectText(page, '#sampled').toContain('Done')

/** A link's route that takes the first exit of each location. */
export function routeOf({ locations }, steps) {
  const ids = [0]
  while (ids.length < steps) ids.push(locations[ids.at(-1)].next[0])
  return ids.join('.')
}
