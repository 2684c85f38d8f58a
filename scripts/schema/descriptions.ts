import ts from 'typescript'
import type { RunMapOptions } from '../../src/runmap'
import type { TileMapOptions } from '../../src/tilemap'
import type { JsonSchema } from './convert'
import { fieldsOf, formsOf, memberOf } from './parts'

/** The types whose comments become descriptions, with any name allowed. The compiler reads this. */
export interface Documented {
  runmap: RunMapOptions<string, string>
  tilemap: TileMapOptions<string, string, string>
}

const THIS_FILE = 'scripts/schema/descriptions.ts'
const program = ts.createProgram([THIS_FILE], { strict: true, types: [], lib: ['lib.es2022.d.ts'] })
const checker = program.getTypeChecker()

/** Walks a schema beside the types that it stands for. */
function describe(schema: JsonSchema, declared: ts.Type[]): void {
  const types = declared
    .map((type) => checker.getBaseConstraintOfType(type) ?? type)
    .flatMap((type) => (type.isUnion() ? type.types : [type]))
  const inner = types.flatMap((type) => checker.getIndexInfosOfType(type).map((info) => info.type))

  for (const form of formsOf(schema)) {
    const member = memberOf(form)
    if (member) describe(member, inner)
    for (const [key, child] of Object.entries(fieldsOf(form))) {
      const fields = types.flatMap((type) => type.getProperty(key) ?? [])
      const comment = ts.displayPartsToString(fields[0]?.getDocumentationComment(checker))
      if (comment) {
        child.description = comment.replace(/\{@link (.*?)\s*\}/g, '$1').replace(/\s+/g, ' ')
      }
      describe(child, fields.map(checker.getTypeOfSymbol))
    }
  }
}

/** Copies the TSDoc of each of an engine's options into its schema. */
export function addDescriptions(schema: JsonSchema, engine: keyof Documented): void {
  const documented = program.getSourceFile(THIS_FILE)?.statements.find(ts.isInterfaceDeclaration)
  const field = checker.getTypeAtLocation(documented as ts.Node).getProperty(engine) as ts.Symbol
  describe(schema, [checker.getTypeOfSymbol(field)])
}
