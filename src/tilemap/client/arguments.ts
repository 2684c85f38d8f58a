// Checks for calls that a game makes many times a frame: plain tests, with no schema to build.
import { failArgument } from '../../core/arguments'
import type { TileMap } from '../tile-map'
import type { IsometricView } from './types'

export function checkMap<F extends string, K extends string>(map: TileMap<F, K>): void {
  if (typeof map?.tileAt !== 'function') failArgument('map', 'a TileMap', map)
}

export function checkFinite(name: string, value: number): void {
  if (!Number.isFinite(value)) failArgument(name, 'a finite number', value)
}

export function checkLength(name: string, value: number): void {
  if (!Number.isFinite(value) || value < 0) failArgument(name, 'a finite number from 0 up', value)
}

export function checkTilePlace(x: number, y: number): void {
  if (!Number.isInteger(x)) failArgument('x', 'a whole number', x)
  if (!Number.isInteger(y)) failArgument('y', 'a whole number', y)
}

export function checkView(view: IsometricView): void {
  checkPositive('view.tileWidth', view?.tileWidth)
  checkPositive('view.tileHeight', view.tileHeight)
  checkLength('view.elevationHeight', view.elevationHeight)
}

function checkPositive(name: string, value: number): void {
  if (!Number.isFinite(value) || value <= 0) failArgument(name, 'a finite number above 0', value)
}
