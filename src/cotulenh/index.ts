/**
 * The placement rules of Cờ Tư Lệnh (Commander Chess): terrain, stacks, air defence, attacks, FEN
 * and free set-up. It generates no moves. Start with {@link Board}.
 *
 * Positions are exchanged as FEN with `@cotulenh/core`, the game's established engine. That engine
 * is not on npm. Its repository is https://github.com/mnoyd/cotulenh-monorepo.
 *
 * @module rulesmith/cotulenh
 */
export { type ErrorCode, RulesmithError } from '../core/errors'
export type { Verdict, Violation } from '../core/violation'
export type { Label, RandomSource, Seed } from '../rng/types'
export { attackers, attacks, inCheck } from './attacks/queries'
export { Board } from './board'
export { describeViolation } from './client/describe'
export { PIECE_ICONS } from './client/icons'
export { pieceName } from './client/names'
export { type PositionKeyOptions, positionKey, swapSides } from './client/sides'
export { type Arrow, type BoardSvgOptions, boardToSvg, type SquareMark } from './client/svg'
export { START_FEN } from './fen/start'
export { algebraic, canStayOnSquare, LAND_MASK, NAVY_MASK, SQUARE_MAP } from './model/numbering'
export { coordsOf, isSquare, SQUARES, squareAt } from './model/squares'
export { STACKS } from './model/stacks'
export { BRIDGES, terrainAt } from './model/terrain'
export { type RandomSetupOptions, randomSetup } from './random-setup'
export { REASONS, type Reason, type ReasonParams } from './reasons'
export { type CotulenhRule, RULES } from './rules'
export { makeFen, parseFen } from './setup/fen'
export { combinePieces, flattenPiece, haveCommander } from './setup/pieces'
export { boardToText } from './text'
export {
  AIR_FORCE,
  type AirDefense,
  ANTI_AIR,
  ARMY,
  ARTILLERY,
  type Attack,
  BLUE,
  type BoardOptions,
  COLORS,
  COMMANDER,
  type Color,
  type Combine,
  type Coords,
  ENGINEER,
  HEADQUARTER,
  INFANTRY,
  MILITIA,
  MISSILE,
  NAVY,
  PIECE_SYMBOLS,
  type Piece,
  type PieceSymbol,
  type Placement,
  type PlaceOptions,
  RED,
  type RelocateOptions,
  type Setup,
  type SetupInput,
  type Square,
  type StackOptions,
  TANK,
  type Terrain,
} from './types'
export { validateFen } from './validate/fen'
export {
  FREE_SETUP_RULES,
  type FreeSetupOptions,
  type FreeSetupRule,
  validateFreeSetup,
} from './validate/free-setup'
export { validatePlayable } from './validate/playable'
export type { Cause, CotulenhVerdict, CotulenhViolation, Placed, Rejected } from './verdicts'
export { PIECE_NAMES } from './words/english-names'
export type { Language, Locale, PieceNames, Sentences } from './words/types'
