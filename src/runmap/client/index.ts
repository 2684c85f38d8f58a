export { editRunMap } from './edit'
export { LAYOUT_DIRECTIONS, layoutRunMap } from './layout'
export { maskRunMap } from './mask'
export { bestRoute, routeStats } from './stats'
export { runMapToSvg } from './svg/svg'
export type {
  CheckRouteOptions,
  DealOptions,
  DrawOptions,
  HeldAfter,
  LocationState,
  LocationView,
  MaskOptions,
  PathState,
  PathView,
  RouteOptions,
  RouteWeights,
  RunMapEdit,
  RunMapSvgOptions,
  RunMapView,
  ScoredRouteStats,
  Variant,
  VariantPool,
  VariantPools,
  ViewOptions,
  WalkOptions,
} from './types'
export { dealVariants } from './variants/deal'
export { drawVariant } from './variants/draw'
export { viewRunMap } from './view'
export { checkRoute, nextLocations, reachableFrom } from './walk'
