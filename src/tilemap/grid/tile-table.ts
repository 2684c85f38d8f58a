// Values by tile, as an immutable PATRICIA tree. A change copies only the nodes above one leaf, so the
// states of an undo history share the rest. The leaves lie in the order of their keys: row by row.

import { keyAt } from '../geometry'
import type { Point } from '../types'

interface Leaf<T> {
  readonly key: number
  readonly bit: 0
  readonly size: 1
  readonly value: T
}

interface Branch<T> {
  /** Any key below it. They all agree in the bits above `bit`. */
  readonly key: number
  /** The highest bit in which the keys below it differ. Those that have it are in `high`. */
  readonly bit: number
  readonly size: number
  readonly low: Tree<T>
  readonly high: Tree<T>
}

type Tree<T> = Leaf<T> | Branch<T>

/** An empty table is `undefined`. */
export type TileTable<T> = Tree<T> | undefined

/** Makes the key of every tile positive, and keeps it a small integer. */
const KEY_OFFSET = 0x2000_0000

function isLeaf<T>(tree: Tree<T>): tree is Leaf<T> {
  return tree.bit === 0
}

function branchOf<T>(bit: number, low: TileTable<T>, high: TileTable<T>): TileTable<T> {
  return low && high ? { key: low.key, bit, size: low.size + high.size, low, high } : (low ?? high)
}

/** The tree with `leaf` under `key`, or with nothing there. */
function replaced<T>(tree: TileTable<T>, key: number, leaf: Leaf<T> | undefined): TileTable<T> {
  if (!tree || (isLeaf(tree) && tree.key === key)) return leaf
  const differing = tree.key ^ key
  if (isLeaf(tree) || differing >= 2 * tree.bit) {
    const bit = 1 << (31 - Math.clz32(differing))
    return key & bit ? branchOf(bit, tree, leaf) : branchOf(bit, leaf, tree)
  }
  const { bit, low, high } = tree
  return key & bit
    ? branchOf(bit, low, replaced(high, key, leaf))
    : branchOf(bit, replaced(low, key, leaf), high)
}

/** The table with a value at a tile. `undefined` removes what was there. */
export function withValueAt<T>(
  table: TileTable<T>,
  { x, y }: Point,
  value: T | undefined,
): TileTable<T> {
  const key = keyAt(x, y) + KEY_OFFSET
  return replaced(table, key, value === undefined ? undefined : { key, bit: 0, size: 1, value })
}

export function valueAt<T>(table: TileTable<T>, x: number, y: number): T | undefined {
  const key = keyAt(x, y) + KEY_OFFSET
  let tree = table
  while (tree && !isLeaf(tree)) tree = key & tree.bit ? tree.high : tree.low
  return tree?.key === key ? tree.value : undefined
}

export function countIn(table: TileTable<unknown>): number {
  return table?.size ?? 0
}

/** The values, row by row. */
export function valuesIn<T>(table: TileTable<T>, values: T[] = []): T[] {
  if (!table) return values
  if (!isLeaf(table)) return valuesIn(table.high, valuesIn(table.low, values))
  values.push(table.value)
  return values
}
