// The cells of a tile layer: a list or base64, packed or not, whole or in chunks.
import { Gunzip, Unzlib } from 'fflate'
import { failArgument, WHOLE, wholeBetween } from '../../../../core/arguments'
import { show } from '../../../../core/show'
import {
  type Fields,
  failAt,
  type Layer,
  numberIn,
  recordsIn,
  screenToTiles,
  sizeIn,
  spendCells,
  type TiledFile,
} from './file'

/** Takes a cell in Tiled's coordinates, and the number of its tile, which a shape does not have. */
export type VisitCell = (x: number, y: number, tile: number | undefined) => void

export const GID = /* @__PURE__ */ wholeBetween(0, 0xffffffff)
/** The top four bits of a global tile id flip or turn the tile. */
const ID_BITS = 0x0fffffff
const BYTES_PER_CELL = 4
const BASE64_DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/'
/** This many packed bytes unpack to 4 MB at most. */
const PACKED_PIECE = 4096

/** The number of the tile that a global tile id stands for, or -1 for none. */
export function tileNumberOf(gid: number): number {
  return (gid & ID_BITS) - 1
}

/** Hermes has had `atob` only since React Native 0.74. */
function fromBase64(text: string, path: string): Uint8Array {
  const digits = text.replace(/[\s=]/g, '')
  const bytes = new Uint8Array(Math.floor((digits.length * 6) / 8))
  for (let i = 0, bits = 0; i < digits.length; i++) {
    const value = BASE64_DIGITS.indexOf(digits[i])
    if (value < 0) failAt(path, `the data is not base64: it has ${show(digits[i])}`)
    bits = (bits << 6) | value
    // The last three digits of every four each complete a byte.
    if (i % 4 > 0) bytes[i - 1 - (i >> 2)] = bits >> (6 - 2 * (i % 4))
  }
  return bytes
}

/** Unpacks into `size` bytes, and stops as soon as the data is seen to hold more. */
function unpack(packed: Uint8Array, compression: unknown, size: number, path: string): Uint8Array {
  if (compression !== 'zlib' && compression !== 'gzip') {
    const advice = 'in Tiled, set Map Properties > Tile Layer Format to CSV, zlib or gzip'
    failAt(path, `the compression ${show(compression)} is not supported: ${advice}`)
  }
  const bytes = new Uint8Array(size)
  let length = 0
  const stream = new (compression === 'gzip' ? Gunzip : Unzlib)((piece) => {
    if (length + piece.length <= size) bytes.set(piece, length)
    length += piece.length
  })
  try {
    for (let at = 0; at < packed.length && length <= size; at += PACKED_PIECE) {
      stream.push(packed.subarray(at, at + PACKED_PIECE), at + PACKED_PIECE >= packed.length)
    }
  } catch (error) {
    failAt(path, `the ${compression} data is damaged: ${(error as Error).message}`)
  }
  if (length > size)
    failAt(path, `the data has more cells than the expected ${size / BYTES_PER_CELL}`)
  return bytes.subarray(0, length)
}

/** Gives the global tile id of each of a block's `count` cells. */
function gidsOf(layer: Layer, data: unknown, count: number): (index: number) => number {
  const path = `${layer.path}.data`
  const checkCount = (found: number): void => {
    if (found !== count) failAt(path, `the number of cells must be ${count}, not ${found}`)
  }
  if (Array.isArray(data)) {
    checkCount(data.length)
    return (i) =>
      GID.accepts(data[i]) ? data[i] : failArgument(`${path}[${i}]`, GID.expected, data[i])
  }
  if (typeof data !== 'string')
    return failArgument(path, 'an array of tiles, or a base64 string', data)
  const { compression } = layer.fields
  const packed = fromBase64(data, path)
  const bytes = compression ? unpack(packed, compression, count * BYTES_PER_CELL, path) : packed
  checkCount(bytes.length / BYTES_PER_CELL)
  const view = new DataView(bytes.buffer)
  return (i) => view.getUint32(i * BYTES_PER_CELL, true)
}

function blockSize(
  file: TiledFile,
  layer: Layer,
  block: Fields,
): { width: number; height: number } {
  const size = sizeIn({ ...file.size, ...block }, layer.path)
  const { width, height } = file.size ?? size
  if (size.width === width && size.height === height) return size
  const cause = `the layer is ${size.width} by ${size.height} tiles, but the map is ${width} by ${height}`
  return failAt(layer.path, cause)
}

/** Visits each cell that holds a tile. A layer's offset moves it by the nearest whole tiles. */
export function eachTile(file: TiledFile, layer: Layer, visit: VisitCell): void {
  const { fields, path } = layer
  const shift = screenToTiles(file, layer.offset)
  for (const block of file.size ? [fields] : recordsIn(fields, 'chunks', path)) {
    const { width, height } = blockSize(file, layer, block)
    spendCells(file, width * height)
    const left = numberIn(block, 'x', path, WHOLE) + Math.round(shift.x)
    const top = numberIn(block, 'y', path, WHOLE) + Math.round(shift.y)
    const gidAt = gidsOf(layer, block.data, width * height)
    for (let i = 0; i < width * height; i++) {
      const tile = tileNumberOf(gidAt(i))
      if (tile >= 0) visit(left + (i % width), top + Math.floor(i / width), tile)
    }
  }
}
