import fc from 'fast-check'

/** Cases for each fuzz test. Set FUZZ_RUNS=100000 for a long run. */
export const FUZZ_RUNS = Number(process.env.FUZZ_RUNS ?? 300)

const NAMES = ['__proto__', 'constructor', 'prototype', 'toString', '', 'length']
const NUMBERS = [0, -0, -1, 1, 2, 0.5, 1e9, -1e9, 2 ** 53, 1e308, NaN, Infinity, -Infinity]

/** Any value that a caller might pass by mistake. */
export function anyJunk() {
  return fc.oneof(
    fc.constantFrom(
      ...NUMBERS,
      ...NAMES,
      null,
      undefined,
      true,
      false,
      1n,
      Symbol('junk'),
      () => 0,
    ),
    fc.integer({ min: -3, max: 40 }),
    fc.anything({ maxDepth: 2, withMap: true, withDate: true, withNullPrototype: true }),
  )
}

function slotsOf(holder) {
  return Object.entries(holder).flatMap(([key, child]) => [
    [holder, key],
    ...(typeof child === 'object' && child !== null ? slotsOf(child) : []),
  ])
}

function define(holder, key, value) {
  if (Array.isArray(holder) && NAMES.includes(key)) return
  Object.defineProperty(holder, key, {
    value,
    enumerable: true,
    writable: true,
    configurable: true,
  })
}

const EDITS = {
  replace: (holder, key, junk) => define(holder, key, junk),
  remove: (holder, key) => (Array.isArray(holder) ? holder.splice(key, 1) : delete holder[key]),
  rename: (holder, key, _junk, pick) => define(holder, NAMES[pick % NAMES.length], holder[key]),
  repeat: (holder, key) => Array.isArray(holder) && holder.push(holder[key]),
  nudge: (holder, key, _junk, pick) => {
    const value = holder[key]
    const at = pick % (value?.length || 1)
    if (typeof value === 'number') holder[key] += pick % 2 ? 1 : -1
    if (typeof value === 'string') {
      holder[key] =
        value.slice(0, at) + value.charAt((pick >> 8) % value.length) + value.slice(at + 1)
    }
  },
}

/** A copy of sound JSON data from `sound`, with one to three values changed, dropped or added. */
export function anyDamaged(sound) {
  const edit = fc.tuple(fc.constantFrom(...Object.keys(EDITS)), fc.nat(), anyJunk(), fc.nat())
  return fc.tuple(sound, fc.array(edit, { minLength: 1, maxLength: 3 })).map(([data, edits]) => {
    const root = { data: JSON.parse(JSON.stringify(data)) }
    const slots = slotsOf(root)
    for (const [kind, at, junk, pick] of edits) EDITS[kind](...slots[at % slots.length], junk, pick)
    return root.data
  })
}

/** The ways in which editors write the same JSON, by name. */
export function asEditorsWrite(data) {
  const reversed = (_key, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value
  return {
    'a byte-order mark': `\uFEFF${JSON.stringify(data)}`,
    'CRLF line ends': `${JSON.stringify(data, null, 2)}\n`.replaceAll('\n', '\r\n'),
    tabs: JSON.stringify(data, null, '\t'),
    'another key order': JSON.stringify(data, reversed),
  }
}
