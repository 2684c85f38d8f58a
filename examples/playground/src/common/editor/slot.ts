import { isString, isWord, type Token, tokensOf, unquoted } from './tokens'

/** A change to the text, and where the caret is after it. */
export interface Edit {
  from: number
  to: number
  insert: string
  caret: number
}

/** The rest of a string, up to a quote that does not open the next one. */
const REST_OF_STRING = /^[^"\n,:{}[\]]*"(?![\w$-])/
/** JSON has none of these, so a completion replaces them. Phones type the curly ones. */
const WRONG_QUOTE = /['‘’“”]/
const CLOSED_STRING = /^"(?:[^"\\]|\\.)*"$/

/** The key or value that the caret is in, or the gap where one can be typed. */
export class Slot {
  /** Its place in the options. */
  readonly token: Token
  /** What stands between its start and the caret. */
  readonly typed: string
  /** Every other token of the text. */
  readonly others: readonly Token[]
  readonly #text: string
  /** Where it ends in the text. */
  readonly #to: number
  readonly #previous: Token | undefined
  readonly #next: Token | undefined

  /** There is none in a comment, outside the brackets, or at the very end of a string. */
  static at(text: string, caret: number): Slot | undefined {
    const last = tokensOf(text.slice(0, caret)).at(-1)
    const typed = last?.to === caret && (isString(last) || isWord(last)) ? last.text : ''
    if (CLOSED_STRING.test(typed)) return undefined
    const after = text.slice(caret)
    const [rest = ''] =
      (typed.startsWith('"') && REST_OF_STRING.exec(after)) || /^\w*/.exec(after) || []
    let [from, to] = [caret - typed.length, caret + rest.length]
    if (WRONG_QUOTE.test(text.charAt(from - 1))) {
      from--
      if (WRONG_QUOTE.test(text.charAt(to))) to++
    }
    const tokens = tokensOf(`${text.slice(0, from)}""${text.slice(to)}`)
    const index = tokens.findIndex((token) => token.from === from)
    const token = tokens[index]
    // After a key that lacks its colon, neither a key nor a value fits.
    if (token?.parent === undefined || tokens[index - 1]?.isKey) return undefined
    return new Slot(text, typed, to, token, tokens)
  }

  private constructor(text: string, typed: string, to: number, token: Token, tokens: Token[]) {
    const index = tokens.indexOf(token)
    this.token = token
    this.typed = typed
    this.others = tokens.filter((other) => other !== token)
    this.#text = text
    this.#to = to
    this.#previous = tokens[index - 1]
    this.#next = tokens[index + 1]
  }

  /** Whether its object has this key already, or its list this item. */
  hasSibling(name: string): boolean {
    const { parent, path, isKey } = this.token
    return this.others.some(
      (other) =>
        other.parent === parent &&
        other.path === path &&
        other.isKey === isKey &&
        unquoted(other.text) === name,
    )
  }

  /** The text with an empty string here that a parser can read, and an offset inside that string. */
  probe(): { text: string; offset: number } {
    const { from, to, insert } = this.fill('""', '0')
    const text = this.#text.slice(0, from) + insert + this.#text.slice(to)
    return { text, offset: from + insert.lastIndexOf('""') + 1 }
  }

  /** Puts a key or a value here, with the colon and the commas that it lacks. */
  fill(json: string, valueOfKey = ''): Edit {
    const { from: start, isKey } = this.token
    const [previous, next] = [this.#previous, this.#next]
    const lacksComma = previous !== undefined && !'{[,:'.includes(previous.text)
    const from = lacksComma ? previous.to : start
    const lead = lacksComma ? `,${this.#text.slice(from, start)}` : ''
    const colon = isKey && next?.text !== ':' ? `: ${valueOfKey}` : ''
    const comma = next && !'}],:'.includes(next.text) ? ',' : ''
    const beforeCaret = lead + json + colon
    return { from, to: this.#to, insert: beforeCaret + comma, caret: from + beforeCaret.length }
  }
}
