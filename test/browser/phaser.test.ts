// Plays examples/phaser, and compares what Phaser holds with what the library says.
import { buildSpots, pathTilesInRange, TileMap, toTiledJson } from 'rulesmith/tilemap'
import { describe, expect, onTestFinished, test } from 'vitest'
import { TILE, TILESET } from '../../examples/phaser/src/art/tileset'
import { armyOf } from '../../examples/phaser/src/game/rules'
import { Run } from '../../examples/phaser/src/game/run'
import { centreOf, expectText, useSite } from './pages'
import { DESKTOP, PHONE } from './site'

const openSite = useSite('examples/phaser')
const KEY = 'four-roads'
/** Without a graphics card each pixel costs, so the windows are small. */
const SMALL = { ...DESKTOP, viewport: { width: 560, height: 520 } }

const hasStarted = (page) => page.waitForSelector('#shop button', { state: 'attached' })

/** Opens the game on a save, or on the text that stands in for one. */
async function open(save, device = SMALL) {
  const page = await openSite('index.html', {}, device)
  // A game that is left open would go on drawing.
  onTestFinished(() => page.goto('about:blank'))
  await hasStarted(page)
  const text = typeof save === 'string' ? save : JSON.stringify(save)
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, text])
  await page.reload()
  await hasStarted(page)
  return page
}

const savedBy = async (page) => JSON.parse(await page.evaluate((key) => localStorage[key], KEY))

/** Phaser's layers hold the tiles of a new export of this map, and no others. */
async function expectLand(page, map) {
  const held = await page.evaluate(() =>
    phaser.scene.scenes[0].land.tilemap.layers.map(({ name, tilemapLayer, data }) => {
      const cells = data.flat().filter((tile) => tile?.index > 0)
      const centreOf = ({ pixelX, pixelY, width }) =>
        [tilemapLayer.x + pixelX, tilemapLayer.y + pixelY].map((corner) => corner / width + 0.5)
      return `${name}: ${cells.map((tile) => `${centreOf(tile)}=${tile.index}`).join(' ')}`
    }),
  )
  const { minX, minY, width } = map.bounds
  const placeOf = (i) => [minX + (i % width), minY + Math.floor(i / width)]
  const layers = toTiledJson(map, TILESET).layers.filter(({ data }) => data)
  expect(held).toEqual(
    layers.map(({ name, data }) => {
      const cells = data.flatMap((gid, i) => (gid ? `${placeOf(i)}=${gid}` : []))
      return `${name}: ${cells.join(' ')}`
    }),
  )
}

/** Where a tile is in the window, once the camera has come to rest. */
const spotOf = (page, { x, y }) =>
  page.evaluate(
    async ([worldX, worldY]) => {
      const camera = phaser.scene.scenes[0].cameras.main
      const { left, top } = phaser.canvas.getBoundingClientRect()
      const find = () => [
        left + camera.width / 2 + (worldX - camera.midPoint.x) * camera.zoom,
        top + camera.height / 2 + (worldY - camera.midPoint.y) * camera.zoom,
      ]
      for (;;) {
        const [wasX, wasY] = find()
        await new Promise((done) => phaser.events.once('postrender', done))
        const [nowX, nowY] = find()
        if (Math.hypot(nowX - wasX, nowY - wasY) < 0.05) return [nowX, nowY]
      }
    },
    [x * TILE, y * TILE],
  )

/** The free place that covers the most road. */
const bestSpot = (map, kind) =>
  buildSpots(map, kind)
    .map(({ x, y }) => ({ x, y, covers: pathTilesInRange(map, x, y, 2.5).length }))
    .sort((a, b) => b.covers - a.covers)[0]

const grow = (run, direction, pathId?) => run.grow({ type: 'expand', direction, pathId })

function fightOut(run) {
  run.fight()
  while (run.phase === 'fight') run.step()
}

describe.each([
  { name: 'mouse', device: SMALL, press: (page, at) => page.mouse.click(...at) },
  { name: 'touch', device: PHONE, press: (page, at) => page.touchscreen.tap(...at) },
])('by $name', ({ device, press }) => {
  test('the game previews, grows in place, builds, fights and resumes', async () => {
    const run = Run.start('browser')
    const page = await open(run, device)
    const tap = async (at) => press(page, Array.isArray(at) ? at : await centreOf(page, at))
    await page.evaluate(() => {
      window.firstTilemap = phaser.scene.scenes[0].land.tilemap
    })
    await expectLand(page, run.map)

    const middle = await spotOf(page, { x: 3, y: -4 })
    const button = await centreOf(page, '#main_path_0')
    expect(Math.hypot(button[0] - middle[0], button[1] - middle[1])).toBeLessThan(2)
    await tap('#main_path_0')
    await expectText(page, '#message').toContain(`To the ${run.map.preview('any').direction}`)
    for (const side of ['west', 'north']) {
      await tap(`#${side}`)
      await expectText(page, '#message').toMatch(
        new RegExp(`To the ${side}: \\d+ more tiles of road`),
      )
      const previewed = run.map.clone()
      previewed.expand(side)
      await expectLand(page, previewed)
    }
    expect([await savedBy(page), await page.isDisabled('#south')]).toEqual([run.toJSON(), true])
    await tap(middle)
    await expectText(page, '#go').toBe('Start wave 1')
    grow(run, 'north')
    await expectLand(page, run.map)

    await tap(await spotOf(page, run.map.base))
    await expectText(page, '#message').toBe('Build on open grass.')
    for (const kind of ['tower', 'spikes']) {
      const { x, y } = bestSpot(run.map, kind)
      await tap(`#${kind}`)
      await tap(await spotOf(page, { x, y }))
      run.build(kind, x, y)
      await expectText(page, '#gold').toBe(String(run.gold))
    }
    await expectLand(page, run.map)

    await tap('#go')
    const walked = await page.waitForFunction(() => {
      const [[enemy, sprite] = []] = phaser.scene.scenes[0].fighters.sprites
      return sprite && { distance: enemy.distance, x: sprite.x, y: sprite.y }
    })
    const { x, y, distance } = await walked.jsonValue()
    const near = pathTilesInRange(run.map, x / TILE, y / TILE, 0.5)
    expect(near.map((tile) => tile.distance)).toContain(Math.round(distance))
    await tap('#go')
    fightOut(run)
    await expectText(page, '#wave').toBe('2 of 25')
    expect(await page.evaluate(() => firstTilemap === phaser.scene.scenes[0].land.tilemap)).toBe(
      true,
    )

    await page.reload()
    await expectText(page, '#gold').toBe(String(run.gold))
    expect(await savedBy(page)).toEqual(run.toJSON())
    await expectLand(page, run.map)
  })
})

test('a late game forks a road in place, and upgrades and sells a large building', async () => {
  const run = Run.start('browser')
  while (run.map.preview('any').paths.length < 2) run.map.expand('any')
  run.gold = 500
  const page = await open(run)
  await page.click('#main_path_0')
  await expectText(page, '#message').toContain('Warning: the road forks')
  await page.click('#go')
  grow(run, 'any')

  const { x, y } = bestSpot(run.map, 'bombard')
  await page.click('#bombard')
  await page.mouse.click(...(await spotOf(page, { x, y })))
  run.upgrade(run.build('bombard', x, y))
  await page.mouse.click(...(await spotOf(page, { x: x + 1, y: y + 1 })))
  await page.click('#upgrade')
  await expectText(page, '#message').toContain('Bombard, level 2')
  expect(await savedBy(page)).toEqual(run.toJSON())
  await expectLand(page, run.map)
  await page.click('#sell')
  run.sell(run.map.tileAt(x, y).occupied)
  await expectText(page, '#gold').toBe(String(run.gold))
  await expectLand(page, run.map)
})

test('25 waves are played through the page, with a reload on the way, and won', async () => {
  const run = Object.assign(Run.start('browser'), { lives: 9999 })
  const page = await open(run)
  while (!run.isOver) {
    const open = run.map.paths.filter(({ claim }) => claim)
    const { id } = open[run.wave % open.length]
    await expect.poll(() => page.locator('#claims button:visible').count()).toBe(open.length)
    await page.locator(`#${id}`).press('Enter')
    grow(run, 'any', id)
    for (let presses = 0; presses < 2; presses++) await page.locator('#go').press('Enter')
    if (run.wave === 13) {
      await page.reload()
      await expectText(page, '#go').toBe('Speed up')
    }
    // The scene plays the fight by its own steps, but does not wait for the frames between them.
    await page.evaluate(() => {
      const [scene] = phaser.scene.scenes
      phaser.loop.rawDelta = 250
      while (scene.run.phase === 'fight') scene.update()
    })
    fightOut(run)
  }
  await expectText(page, '#message').toContain('You survived all 25 waves')
  expect(await savedBy(page)).toEqual(run.toJSON())
  await expectLand(page, run.map)
})

test('a lost game has no shop, and can be begun again', async () => {
  const run = Object.assign(Run.start('browser'), { lives: 1 })
  grow(run, 'any')
  const page = await open(run)
  await page.click('#go')
  await expectText(page, '#message').toBe('The castle fell in wave 1.')
  expect(await page.locator('footer button:visible').allTextContents()).toEqual(['Play again'])
  const saved = await savedBy(page)
  await page.mouse.click(...(await spotOf(page, bestSpot(run.map, 'tower'))))
  await page.reload()
  await expectText(page, '#message').toBe('The castle fell in wave 1.')
  expect([await savedBy(page), await page.isVisible('#shop')]).toEqual([saved, false])
  await page.click('#go')
  await expectText(page, '#lives').toBe('15')
  await expectLand(page, TileMap.fromJSON(await savedBy(page)))
})

test('a reload in a fight keeps what was built and lost, and the fight goes on', async () => {
  const run = Object.assign(Run.start('browser'), { lives: 500, gold: 100 })
  while (run.map.wave < 20) run.map.endWave()
  grow(run, 'any')
  const page = await open(run)
  await page.click('#go')
  const { x, y } = bestSpot(run.map, 'tower')
  await page.mouse.click(...(await spotOf(page, { x, y })))
  await page.waitForFunction(() => document.getElementById('lives').textContent < 499)
  const lives = Number(await page.textContent('#lives'))
  await page.reload()
  await expectText(page, '#go').toBe('Speed up')
  expect(Number(await page.textContent('#lives'))).toBeLessThanOrEqual(lives)
  run.build('tower', x, y)
  await expectLand(page, run.map)
  expect((await savedBy(page)).game.battle.waiting.length).toBeLessThan(armyOf(20).length - 1)
})

test('a fight that is resumed at every step ends as an unbroken one does', () => {
  const unbroken = Run.start('browser')
  grow(unbroken, 'north')
  const { x, y } = bestSpot(unbroken.map, 'tower')
  unbroken.build('tower', x, y)
  unbroken.fight()
  let resumed = unbroken
  while (unbroken.phase === 'fight') {
    resumed = Run.resume(JSON.stringify(resumed))
    expect(resumed.step()).toEqual(unbroken.step())
  }
  expect(resumed.toJSON()).toEqual(unbroken.toJSON())
})

test('an older tab stops, overwrites nothing, and can load the newer game', async () => {
  const older = await open(Run.start('browser'))
  await older.click('#west')
  const [newer] = await Promise.all([
    older.waitForEvent('popup'),
    older.evaluate(() => void window.open(location.href)),
  ])
  await newer.click('#north')
  await newer.click('#go')
  await expectText(newer, '#go').toBe('Start wave 1')
  const saved = await savedBy(newer)
  await newer.close()

  await expectText(older, '#message').toBe('This game was continued in another tab.')
  await older.mouse.click(...(await spotOf(older, { x: 3, y: -4 })))
  expect(await older.locator('button:visible:enabled').allTextContents()).toEqual(['Continue here'])
  await older.click('#go')
  await expectText(older, '#go').toBe('Start wave 1')
  expect(await savedBy(older)).toEqual(saved)
  await expectLand(older, TileMap.fromJSON(saved))
})

test('a tab that was not told of a newer save does not overwrite it', async () => {
  const page = await open(Run.start('browser'))
  const newer = Run.start('newer')
  await page.click('#west')
  await page.evaluate(
    ([key, text]) => localStorage.setItem(key, text),
    [KEY, JSON.stringify(newer)],
  )
  await page.click('#go')
  await expectText(page, '#go').toBe('Continue here')
  expect(await savedBy(page)).toEqual(newer.toJSON())
})

test('a double click or a held key does one thing, and only the left button builds', async () => {
  const run = Object.assign(Run.start('browser'), { gold: 500 })
  const page = await open(run)
  await page.dblclick('#main_path_0')
  await expectText(page, '#go').toBe('Reveal this land')
  await page.click('#north')
  await page.dblclick('#go')
  grow(run, 'north')
  expect(await savedBy(page)).toEqual(run.toJSON())

  const { x, y } = bestSpot(run.map, 'tower')
  const spot = await spotOf(page, { x, y })
  for (const button of ['right', 'middle']) await page.mouse.click(...spot, { button })
  expect(await savedBy(page)).toEqual(run.toJSON())
  await page.mouse.click(...spot)
  await page.mouse.click(...spot)
  await page.dblclick('#upgrade')
  run.upgrade(run.build('tower', x, y))
  expect(await savedBy(page)).toEqual(run.toJSON())

  await page.focus('#go')
  for (let i = 0; i < 2; i++) await page.keyboard.down('Enter')
  await page.keyboard.up('Enter')
  await expectText(page, '#go').toBe('Speed up')
})

test("Phaser's createFromObjects keeps every exported property as a sprite's data", async () => {
  const run = Object.assign(Run.start('browser'), { gold: 500 })
  for (const side of ['north', 'east', 'east', 'any']) grow(run, side)
  const { x, y } = bestSpot(run.map, 'bombard')
  run.build('bombard', x, y)
  const page = await open(run)
  const held = await page.evaluate(() =>
    phaser.scene.scenes[0].land.tilemap.createFromObjects('places', {}).map((sprite) => {
      const values = sprite.data.getAll()
      sprite.destroy()
      return values
    }),
  )
  const { objects } = toTiledJson(run.map, TILESET).layers.at(-1)
  expect(held).toEqual(
    objects.map(({ properties }) => Object.fromEntries(properties.map((p) => [p.name, p.value]))),
  )
  expect(held).toContainEqual(expect.objectContaining({ buildingData: '1', columns: 2 }))
})

test('a damaged save is reported, and stays until the player moves', async () => {
  const page = await open('{"format":')
  await expectText(page, '#message').toContain('The saved game cannot be read')
  expect(await page.evaluate((key) => localStorage[key], KEY)).toBe('{"format":')
})
