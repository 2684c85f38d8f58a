import Phaser from 'phaser'
import type { Direction, Expansion, Point } from 'rulesmith/tilemap'
import { canvasOf, drawTileset } from './art/draw'
import { ENEMIES } from './art/things'
import { adviceFor, describeGrowth } from './game/advice'
import { STEP } from './game/battle'
import { levelOf, SHOP, wareOf } from './game/rules'
import type { Run } from './game/run'
import { isOutdated, keep, newRun, openRun } from './game/storage'
import { CameraRig } from './view/camera'
import { ClaimButtons } from './view/claims'
import { Fighters } from './view/fighters'
import { type Choice, connectHud, say, showHud } from './view/hud'
import { Land, placeAt } from './view/land'
import { isIn, markBuilding, markClaims, markLevels, markNewLand, markSpots } from './view/marks'

const HURRY = 3
/** A frame that comes later than this, as after a spell in another tab, counts as this long. */
const LONGEST_FRAME_MS = 250
const DOUBLE_TAP = { ms: 400, pixels: 12 }

/** Turns the player's taps into moves of a run, and the run into a picture. */
export class GameScene extends Phaser.Scene {
  run!: Run
  land!: Land
  fighters!: Fighters
  #rig!: CameraRig
  #claims!: ClaimButtons
  #marks!: Phaser.GameObjects.Graphics
  #choice!: Choice
  #preview: Expansion<string> | undefined
  #hovered: Point | undefined
  /** The seconds of battle that are due, and not yet played. */
  #due = 0
  #lastGrowTap: (Point & { upTime: number }) | undefined

  preload(): void {
    if (this.textures.exists('tiles')) return
    this.textures.addCanvas('tiles', drawTileset())
    for (const [breed, art] of Object.entries(ENEMIES))
      this.textures.addCanvas(breed, canvasOf(art))
  }

  create(given: { run?: Run }): void {
    const { run, fault } = given.run ? { run: given.run, fault: undefined } : openRun()
    this.run = run
    this.land = new Land(this, run.map)
    this.fighters = new Fighters(this)
    this.#rig = new CameraRig(this)
    this.#claims = new ClaimButtons((pathId) => this.#previewMove('any', pathId))
    this.#marks = this.add.graphics().setDepth(1)
    this.#choice = {
      move: undefined,
      kind: 'tower',
      building: undefined,
      isHurried: false,
      isOutdated: false,
    }
    this.#preview = undefined
    this.#listen()
    this.#beginPhase()
    this.#frame()
    this.#rig.update(Infinity)
    if (fault) say(fault, true)
  }

  override update(): void {
    const ms = Math.min(this.game.loop.rawDelta, LONGEST_FRAME_MS)
    this.#rig.update(ms)
    this.#claims.follow(this.cameras.main)
    if (this.run.phase !== 'fight' || this.#choice.isOutdated) return
    const { gold, lives } = this.run
    this.#due += (ms / 1000) * (this.#choice.isHurried ? HURRY : 1)
    for (; this.#due >= STEP; this.#due -= STEP) {
      for (const incident of this.run.step()) this.fighters.flash(incident)
    }
    this.fighters.show(this.run.battle?.enemies ?? [])
    if (!this.run.battle) this.#commitPhase()
    // Each gain and loss is saved at once, so that a reload cannot take it back.
    else if (this.run.gold !== gold || this.run.lives !== lives) this.#save()
  }

  #listen(): void {
    const placeOf = (pointer: Phaser.Input.Pointer): Point =>
      placeAt(this.cameras.main.getWorldPoint(pointer.x, pointer.y))
    const hover = (place: Point | undefined): void => {
      if (place?.x === this.#hovered?.x && place?.y === this.#hovered?.y) return
      this.#hovered = place
      this.#refresh()
    }
    this.input.on('pointermove', (pointer: Phaser.Input.Pointer) => {
      hover(pointer.wasTouch ? undefined : placeOf(pointer))
    })
    this.input.on('gameout', () => hover(undefined))
    this.input.on('pointerup', (pointer: Phaser.Input.Pointer) => {
      const isOnMap = pointer.downElement === this.game.canvas && !this.#choice.isOutdated
      if (!isOnMap || pointer.button !== 0 || this.#rig.hasDragged || this.#isRepeat(pointer))
        return
      const { x, y, upTime } = pointer
      this.#lastGrowTap = this.run.phase === 'grow' ? { x, y, upTime } : undefined
      this.#tap(placeOf(pointer))
    })
    window.onstorage = () => this.#refresh()
    this.scale.on('resize', this.#frame, this)
    this.events.once('shutdown', () => this.scale.off('resize', this.#frame, this))
    connectHud({
      pickSide: (side) => this.#previewMove(side, this.#choice.move?.pathId),
      pickKind: (kind) => {
        this.#choice.kind = kind
        say(SHOP[kind].about)
        this.#refresh()
      },
      go: () => this.#go(),
      upgrade: () => this.#changeBuilding('upgrade'),
      sell: () => this.#changeBuilding('sell'),
      back: () => this.#select(undefined),
      restart: () => {
        if (this.run.isOver || confirm('End this game and start a new one?')) this.#restart()
      },
    })
  }

  /** Whether a tap is the second of a pair whose first previewed or revealed land. It must not go on to the next step. */
  #isRepeat({ x, y, downTime, event }: Phaser.Input.Pointer): boolean {
    // A claim's button hides when it is clicked, so the second click lands on the map.
    if (this.run.phase === 'grow' && event.detail > 1) return true
    const last = this.#lastGrowTap
    const isSoon = last && downTime - last.upTime < DOUBLE_TAP.ms
    return Boolean(isSoon && Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP.pixels)
  }

  #tap(place: Point): void {
    const { run } = this
    const { x, y } = place
    if (run.phase === 'grow') {
      const path = run.map.paths.find(({ claim }) => claim && isIn(claim, place))
      if (path && path.id === this.#choice.move?.pathId) this.#go()
      else if (path) this.#previewMove('any', path.id)
    } else if (run.isOver) return
    else if (this.#choice.building || run.map.tileAt(x, y)?.occupied) this.#select(place)
    else {
      const objection = run.objectionTo(this.#choice.kind, x, y)
      say(objection ?? adviceFor(run), objection !== undefined)
      const building = run.build(this.#choice.kind, x, y)
      if (building) this.#fadeIn(this.land.patch(building))
      this.#save()
    }
  }

  /** Picks out the building at a place, or none. */
  #select(place: Point | undefined): void {
    const building = place && this.run.map.tileAt(place.x, place.y)?.occupied
    const ware = building && wareOf(building)
    this.#choice.building = building
    say(ware ? `${ware.name}, level ${levelOf(building)}. ${ware.about}` : adviceFor(this.run))
    this.#refresh()
  }

  #changeBuilding(deed: 'upgrade' | 'sell'): void {
    const { building } = this.#choice
    if (!building) return
    this.run[deed](building)
    this.land.patch(building)
    keep(this.run)
    this.#select(building)
  }

  /** Grows a clone of the map, and shows that in place of the last preview. */
  #previewMove(side: Direction | 'any', pathId: string | undefined): void {
    if (this.#preview) this.land.patch(this.#preview)
    const grown = this.run.map.clone()
    const preview = grown.expand(side, { pathId })
    this.#preview = preview
    this.#choice.move = { type: 'expand', direction: preview.direction, pathId: preview.pathId }
    this.#fadeIn(this.land.patch(preview, grown))
    say(describeGrowth(preview), preview.paths.length > 1)
    this.#refresh()
  }

  #go(): void {
    const { run } = this
    const { move } = this.#choice
    if (this.#choice.isOutdated) this.scene.restart({})
    else if (run.isOver) this.#restart()
    else if (run.phase === 'fight') {
      this.#choice.isHurried = !this.#choice.isHurried
      this.#refresh()
    } else {
      if (run.phase === 'build') run.fight()
      else if (move) this.land.patch(run.grow(move))
      this.#commitPhase()
    }
  }

  #restart(): void {
    const run = newRun()
    keep(run)
    this.scene.restart({ run })
  }

  #save(): void {
    keep(this.run)
    this.#refresh()
  }

  #commitPhase(): void {
    keep(this.run)
    this.#beginPhase()
  }

  #beginPhase(): void {
    this.#preview = this.#choice.move = undefined
    this.#select(undefined)
    if (this.run.phase !== 'fight') this.#frame()
  }

  #frame(): void {
    const { map, phase } = this.run
    const claims = phase === 'grow' ? map.paths.flatMap(({ claim }) => claim ?? []) : []
    this.#rig.frame([map.bounds, ...claims], 0.5)
  }

  #fadeIn(tiles: Phaser.Tilemaps.Tile[]): void {
    this.tweens.add({ targets: tiles, alpha: { from: 0.3, to: 1 }, duration: 200 })
  }

  #refresh(): void {
    if (isOutdated()) {
      Object.assign(this.#choice, { isOutdated: true, building: undefined })
      say('This game was continued in another tab.', true)
    }
    const { run } = this
    const { move, kind, building } = this.#choice
    const canPick = run.phase === 'grow' && !this.#choice.isOutdated
    const others = canPick ? run.map.paths.filter(({ id }) => id !== move?.pathId) : []
    this.#claims.show(others)
    const pen = this.#marks.clear()
    showHud(run, this.#choice)
    markLevels(pen, run.map)
    if (run.phase === 'grow') {
      markClaims(pen, others)
      markNewLand(pen, this.#preview?.added ?? [])
    } else if (building) markBuilding(pen, building, true)
    else if (!run.isOver) {
      if (run.phase === 'build' && run.gold >= SHOP[kind].cost) markSpots(pen, run.map, kind)
      const tile = this.#hovered && run.map.tileAt(this.#hovered.x, this.#hovered.y)
      if (tile?.occupied) markBuilding(pen, tile.occupied, true)
      else if (tile) markBuilding(pen, { ...tile, kind }, !run.objectionTo(kind, tile.x, tile.y))
    }
  }
}
