// What the tests of the tile-map page share.
import { DIRECTIONS, TileMap } from 'rulesmith/tilemap'
import { expect } from 'vitest'
import { Camera } from '../../examples/playground/src/tilemap/view/camera'
import { project } from '../../examples/playground/src/tilemap/view/projection'
import { frameOf } from '../../examples/playground/src/tilemap/view/sides'
import { download } from './pages'

export const START = { seed: 'tiles', moves: 'neswnesw' }

export function mapOf({ seed, moves }, options?) {
  const map = new TileMap(seed, options)
  for (const letter of moves) map.expand(DIRECTIONS['nesw'.indexOf(letter)])
  return map
}

/** Compares the whole state of the page's map, as the file that it saves. */
export async function expectSaved(page, map) {
  expect(JSON.parse((await download(page, '#save')).text)).toEqual(map.toJSON())
}

export const tool = (name) => `#tools [data-key="${name}"]`

/** Where a place is in the window while the camera frames `map`, or a point so far above it. */
export async function spotOf(page, map, { x, y }, above = 0) {
  await page.evaluate(() => scrollTo(0, 0))
  const box = await page.locator('#land').boundingBox()
  const camera = new Camera()
  camera.resize(Math.round(box.width), Math.round(box.height))
  camera.fit(frameOf(map))
  const foot = project(x, y, map.tileAt(x, y)?.elevation)
  const pixel = camera.toScreen({ x: foot.x, y: foot.y - above })
  return [box.x + pixel.x, box.y + pixel.y]
}

/** What a canvas shows in the next frame. */
export const pictureOf = (page, selector = '#land') =>
  page.$eval(selector, async (canvas) => {
    await new Promise(requestAnimationFrame)
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height)
    return new Uint8Array(await crypto.subtle.digest('SHA-1', data)).join()
  })

/** Whether nothing that stands on the tiles in front of a place can hide its middle. */
export const isInSight = (map, { x, y }) =>
  [1, 2, 3].every((step) => {
    const front = map.tileAt(x + step, y + step)
    const isPortal = map.portals.some((portal) => portal.x === x + step && portal.y === y + step)
    return !isPortal && !front?.feature && !front?.occupied && front?.type !== 'base'
  })
