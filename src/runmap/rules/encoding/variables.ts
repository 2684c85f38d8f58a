import { type OptionPath, pathText } from '../../model/option-path'
import { type AddClause, type Count, Formula } from '../../sat/formula'
import { FALSE, type Literal, not } from '../../sat/literal'
import { type MapSpec, typesAllowedIn } from '../../spec/map-spec'
import { NONE } from '../../spec/type-numbers'
import type { LooserValues } from '../looser'

/** A cell that may have a location. */
export interface Cell {
  /** Its index among the cells, which are listed by row and column. */
  id: number
  row: number
  col: number
  exists: Literal
  /** By type. Exactly one is true if the cell has a location, and none if not. */
  is: Literal[]
  exits: Path[]
  entries: Path[]
}

/** A path that may be there. */
export interface Path {
  id: number
  from: Cell
  to: Cell
  exists: Literal
}

/** One option that a rule turns into clauses, with the words for a clash that it is part of. */
export interface Constraint {
  path: OptionPath
  /**
   * What the option asks for, where its value alone would not say. A clash shows the value
   * otherwise.
   */
  asks?: string
  /** Lists of looser values. A refusal advises the first value of a list that gives a map. */
  looser: () => LooserValues[]
  /** The option that takes those values, if it is another than `path`. */
  relaxedBy?: OptionPath
}

/** A constraint, with the id of its rule. */
export interface Source extends Constraint {
  rule: string
}

/** A map as the variables of a SAT formula. Anything that is known in advance is a constant. */
export class Variables {
  readonly spec: MapSpec
  readonly formula = new Formula()
  readonly cells: Cell[] = []
  readonly rows: Cell[][]
  readonly paths: Path[] = []
  /** By row: what rules leave the solver to choose, besides the map itself. */
  readonly choices: Literal[][]
  /**
   * For each limit on a route's total: literals that keep the routes into these cells ahead of an
   * even pace.
   */
  readonly paces: ((cells: Cell[]) => Literal[])[] = []
  /** If rules are traced: each by the literal that switches it on. */
  readonly switches: Map<Literal, Source> | undefined
  /**
   * True if the formula is stricter than the rules, so that an unsatisfiable formula proves
   * nothing.
   */
  isNarrowed = false
  private readonly known = new Map<string, unknown>()

  constructor(spec: MapSpec, isTraced: boolean) {
    this.spec = spec
    this.rows = spec.fixed.map(() => [])
    this.choices = spec.fixed.map(() => [])
    this.switches = isTraced ? new Map() : undefined
  }

  /** Adds a row's cells. To be traced, the rules about rows must be clauses, so any type is open. */
  addRow(row: number, cols: readonly number[], exists: () => Literal): void {
    const { spec, formula } = this
    const isEnd = spec.fixed[row] === NONE && (row === 0 || row === spec.rows - 1)
    const types = this.switches && !isEnd ? this.typesToTrace(row) : typesAllowedIn(spec, row)
    for (const col of cols) {
      const is = spec.names.map(() => FALSE)
      const cell = { id: this.cells.length, row, col, exists: exists(), is, exits: [], entries: [] }
      for (const type of types) is[type] = types.length > 1 ? formula.variable() : cell.exists
      if (types.length > 1) {
        formula.add(is, not(cell.exists))
        formula.atMost(1, is, formula.define)
        for (const type of types) formula.define(not(is[type]), cell.exists)
      }
      this.cells.push(cell)
      this.rows[row].push(cell)
    }
  }

  private typesToTrace(row: number): number[] {
    const { names, fixed, placedTypes } = this.spec
    return [...names.keys()].filter((type) => type <= placedTypes.length || fixed[row] !== NONE)
  }

  addPath(from: Cell, to: Cell, exists: Literal): void {
    const path = { id: this.paths.length, from, to, exists }
    from.exits.push(path)
    to.entries.push(path)
    this.paths.push(path)
  }

  /**
   * The function that adds the clauses of one option. If two rules write clauses for one option, a
   * clash names the later rule.
   */
  clausesFor(rule: string, constraint: Constraint): AddClause {
    const { formula, switches } = this
    if (!switches) return formula.define
    const on = this.once(`switch ${pathText(constraint.path)}`, () => formula.variable())
    switches.set(on, { ...constraint, rule })
    return (...literals) => formula.addClause(literals, not(on))
  }

  /** Creates a value that several rules share only once, and caches it by name. */
  once<T>(name: string, make: () => T): T {
    if (!this.known.has(name)) this.known.set(name, make())
    return this.known.get(name) as T
  }

  /** How many locations a row has. */
  size(row: number): Count {
    const sizes = this.once('sizes', (): Count[] => [])
    sizes[row] ??= this.formula.count([this.rows[row].map(({ exists }) => exists)])
    return sizes[row]
  }

  /** By cell: whether it has one of these types. */
  isAnyOf(types: readonly number[]): Literal[] {
    return this.once(`any of ${types}`, () =>
      this.cells.map(({ is }) => this.formula.any(types.map((type) => is[type]))),
    )
  }

  /** By row: whether it has a type. */
  rowsWith(type: number): Literal[] {
    return this.once(`rowsWith ${type}`, () =>
      this.rows.map((cells) => this.formula.any(cells.map(({ is }) => is[type]))),
    )
  }
}
