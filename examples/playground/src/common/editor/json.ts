import type { Violation } from 'rulesmith/rng'
import {
  type ASTNode,
  CompletionItemKind,
  ErrorCode,
  getLanguageService,
  type JSONDocument,
  type LanguageService,
  TextDocument,
} from 'vscode-json-languageservice'
import type { Problem } from './editor'

/** A key or a plain value that the schema allows at some place. */
export interface Suggestion {
  json: string
  help: string | undefined
}

/** The language service for options with this schema. It fetches nothing, whatever `$schema` says. */
export function serviceFor(schema: object): LanguageService {
  const text = JSON.stringify(schema)
  const service = getLanguageService({ schemaRequestService: async () => text })
  service.configure({ schemas: [{ uri: 'rulesmith:options', fileMatch: ['*'] }] })
  return service
}

/** A JSON text as it is being typed, and what its schema has to say about each place in it. */
export class JsonText {
  readonly #service: LanguageService
  readonly #document: TextDocument
  readonly #tree: JSONDocument

  constructor(service: LanguageService, text: string) {
    this.#service = service
    this.#document = TextDocument.create('file:///options.json', 'json', 0, text)
    try {
      this.#tree = service.parseJSONDocument(this.#document)
    } catch {
      // Brackets thousands deep overflow the parser's stack. The engine refuses them in its turn.
      this.#tree = service.newJSONDocument(undefined, [], [])
    }
  }

  /** Where the text is not JSON, or gives a key twice. The values are for the engine to judge. */
  async typos(): Promise<Problem[]> {
    const settings = { comments: 'ignore', trailingCommas: 'ignore' } as const
    const found = await this.#service.doValidation(this.#document, this.#tree, settings, {})
    return found.map(({ range, code, message }) => {
      const offset = this.#document.offsetAt(range.start)
      const given = this.#document.getText(range)
      const advice = adviceOn(code, given) ?? `Line ${range.start.line + 1}: ${message}`
      return { message: advice, offset, length: given.length }
    })
  }

  /** Places a violation on the key or item that its path names, or the nearest one that is there. */
  locate(violation: Violation): Problem {
    const path = violation.path ?? (violation.type && `types[${JSON.stringify(violation.type)}]`)
    let node = this.#tree.root
    let marked: ASTNode | undefined
    for (const step of stepsOf(path ?? '')) {
      const child = node && childOf(node, step)
      if (!child) break
      marked = child.type === 'property' ? child.keyNode : child
      node = child.type === 'property' ? child.valueNode : child
    }
    return marked ? { ...violation, offset: marked.offset, length: marked.length } : violation
  }

  /** The description of the option whose key or plain value stands at an offset. */
  async helpAt(offset: number): Promise<Required<Problem> | undefined> {
    const node = this.#tree.getNodeFromOffset(offset, true)
    if (node?.parent?.type !== 'property' || node.type === 'object') return undefined
    const { valueNode } = node.parent
    const matches = await this.#service.getMatchingSchemas(this.#document, this.#tree)
    const described = matches.find((match) => match.node === valueNode && match.schema.description)
    const message = described?.schema.description
    return message ? { message, offset: node.offset, length: node.length } : undefined
  }

  async suggestAt(offset: number): Promise<Suggestion[]> {
    const position = this.#document.positionAt(offset)
    const list = await this.#service.doComplete(this.#document, position, this.#tree)
    return (list?.items ?? []).flatMap(({ kind, label, documentation }) => {
      const json = kind === CompletionItemKind.Property ? JSON.stringify(label) : label
      const help = typeof documentation === 'object' ? documentation.value : documentation
      // A number or a bracket is quicker to type than to pick.
      return /^["a-z]/.test(json) ? { json, help: help || undefined } : []
    })
  }
}

/** Plainer words than the parser's for the commonest slips. */
function adviceOn(code: string | number | undefined, given: string): string | undefined {
  if (code === ErrorCode.DuplicateKey) return `${given} is given twice: keep one.`
  if (code !== ErrorCode.ValueExpected) return undefined
  if (/^(true|false|null)$/i.test(given)) return `Write ${given} as ${given.toLowerCase()}.`
  if (/^\.\d+$/.test(given)) return `Write ${given} as 0${given}.`
  if (/^['“‘]?\p{L}/u.test(given)) return `${given} is not a value: put a name in "double quotes".`
  return undefined
}

/** The keys of a path such as `types["old shop"].count` or `routes[0].min`. */
function stepsOf(path: string): string[] {
  const steps = path.match(/"(?:[^"\\]|\\["\\bfnrt]|\\u[\da-f]{4})*"|[^.[\]"]+/g) ?? []
  return steps.map((step) => (step.startsWith('"') ? JSON.parse(step) : step))
}

function childOf(node: ASTNode, step: string): ASTNode | undefined {
  if (node.type === 'array') return node.items[Number(step)]
  if (node.type !== 'object') return undefined
  // Of a key given twice, the last is the one that counts.
  return node.properties.filter(({ keyNode }) => keyNode.value === step).at(-1)
}
