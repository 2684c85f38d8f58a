// What the game tells the player.
import type { Expansion, Tile } from 'rulesmith/tilemap'
import { armyOf, TAX, WAVES } from './rules'
import type { Run } from './run'

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`

export function adviceFor(run: Run): string {
  const { phase, wave, map } = run
  if (phase === 'won')
    return `You survived all ${WAVES} waves, with ${run.lives} of your lives left!`
  if (phase === 'lost') return `The castle fell in wave ${wave}.`
  if (phase === 'fight') return 'Here they come. You can still build.'
  if (phase === 'grow') {
    return 'Press + at the end of a road to see its next land. Then steer the road, and reveal the land.'
  }
  const ogres = armyOf(wave).filter((breed) => breed === 'ogre').length
  const army = `${armyOf(wave).length} enemies${ogres ? `, with ${counted(ogres, 'ogre')},` : ''}`
  return `${army} will come by ${counted(map.paths.length, 'road')}. Tap the land to build, or a building to upgrade it.`
}

/** What a chunk would bring. */
export function describeGrowth({ direction, added, paths }: Expansion<string>): string {
  const count = (test: (tile: Tile<string>) => boolean): number => added.filter(test).length
  const houses = count(({ feature }) => feature === 'house')
  const gifts = [
    `${counted(
      count(({ type }) => type === 'path'),
      'more tile',
    )} of road`,
    houses > 0 && `${counted(houses, 'house')} (+${houses * TAX} gold a wave)`,
    count(({ feature }) => feature === 'mana_crystal') > 0 && 'a crystal',
  ]
  const fork = paths.length > 1 ? ' Warning: the road forks!' : ''
  const end = paths[0]?.isComplete ? ' The road cannot grow after this.' : ''
  return `To the ${direction}: ${gifts.filter(Boolean).join(', ')}.${fork}${end}`
}
