import { createRng } from 'rulesmith/rng'
import { byId, onClick, onTyping } from './dom'

const MOODS = ['amber', 'bitter', 'hollow', 'iron', 'misty', 'quiet', 'royal', 'wild']
const PLACES = ['fen', 'forge', 'gate', 'grove', 'keep', 'marsh', 'ridge', 'vale']

/**
 * The seed field. `onSeed` runs at each key and at Roll, and the keys of one edit share a gesture.
 * `onSubmit` runs after Roll, and at Enter. Leaving the field does nothing, so the next click acts
 * on what the player sees.
 */
export function seedField(
  onSeed: (seed: string, gesture: symbol) => void,
  onSubmit?: (gesture: symbol) => void,
): HTMLInputElement {
  const field = byId('seed', HTMLInputElement)
  const endGesture = onTyping(field, onSeed)
  field.addEventListener('keydown', ({ key, isComposing }) => {
    if (key !== 'Enter' || isComposing) return
    const gesture = endGesture()
    onSubmit?.(gesture)
  })
  onClick('roll', () => {
    endGesture()
    const rng = createRng(Math.random())
    const gesture = Symbol()
    onSeed(`${rng.pick(MOODS)}-${rng.pick(PLACES)}-${rng.int(10, 999)}`, gesture)
    onSubmit?.(gesture)
  })
  return field
}
