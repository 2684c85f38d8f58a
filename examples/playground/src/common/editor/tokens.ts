// JSON as it is being typed. A parser gives up or guesses at a missing comma, and this does not.

export interface Token {
  text: string
  from: number
  to: number
  /** The option that it is a value of, or that holds it if it is a key: `routes[].types[]`. */
  path: string
  isKey: boolean
  /** The offset of the bracket that it stands in. */
  parent: number | undefined
}

interface Bracket {
  from: number
  path: string
  isObject: boolean
  lastKey: string
}

/** A comment, a string that may lack its last quote, a word or number, or one sign. */
const TOKEN = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"(?:[^"\\\n]|\\.)*"?|[\w$.+-]+|\S/g

export const isString = ({ text }: Token): boolean => text.startsWith('"')
export const isWord = ({ text }: Token): boolean => /^[\w$]/.test(text)
export const unquoted = (text: string): string => text.replace(/^"|"$/g, '')

/** The tokens of a text, without its comments. */
export function tokensOf(json: string): Token[] {
  const tokens: Token[] = []
  const open: Bracket[] = []
  for (const { 0: text, index: from } of json.matchAll(TOKEN)) {
    if (/^\/[/*]/.test(text)) continue
    const bracket = open.at(-1)
    const isKey = !!bracket?.isObject && tokens.at(-1)?.text !== ':' && /^["\w$]/.test(text)
    const path = isKey || !bracket ? (bracket?.path ?? '') : pathInside(bracket)
    tokens.push({ text, from, to: from + text.length, path, isKey, parent: bracket?.from })
    if (isKey && bracket) bracket.lastKey = unquoted(text)
    else if (text === '{' || text === '[')
      open.push({ from, path, isObject: text === '{', lastKey: '' })
    else if (text === '}' || text === ']') open.pop()
  }
  return tokens
}

function pathInside({ path, isObject, lastKey }: Bracket): string {
  if (!isObject) return `${path}[]`
  return path ? `${path}.${lastKey}` : lastKey
}
