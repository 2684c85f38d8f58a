import ts from 'typescript'
import { expect, test } from 'vitest'
import { filesIn } from '../support/files'

const ENTRIES = ['rng', 'runmap', 'tilemap', 'cotulenh', 'arbitraries']

const program = ts.createProgram(
  ENTRIES.map((entry) => `dist/${entry}.d.ts`),
  { types: [] },
)
const checker = program.getTypeChecker()
const printer = ts.createPrinter({ removeComments: true })

/** The declarations of an entry point's exports, by name. */
function exportsOf(entry) {
  const module = checker.getSymbolAtLocation(program.getSourceFile(`dist/${entry}.d.ts`))
  return checker
    .getExportsOfModule(module)
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((alias) => checker.getAliasedSymbol(alias).declarations)
}

function reportOf(entry) {
  const declarations = exportsOf(entry)
    .map((node) => (ts.isVariableDeclaration(node) ? node.parent.parent : node))
    .map((node) => printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile()))
  return `${declarations.join('\n').replace(/^ *#?private\b.*\n/gm, '')}\n`
}

test.each(ENTRIES)('the public API of %s is the committed one', async (entry) => {
  await expect(reportOf(entry)).toMatchFileSnapshot(`api/${entry}.txt`)
})

test('no dependency but fast-check shows in the public types', () => {
  const imported = filesIn('dist', /\.d\.ts$/)
    .flatMap(({ text }) => ts.preProcessFile(text).importedFiles)
    .map(({ fileName }) => fileName)
  expect(imported.filter((name) => !/^(\.|rulesmith\/)/.test(name))).toEqual(['fast-check'])
})

// TypeDoc checks the rest. It cannot tell these fields from the keys of a table such as RULES.
test.each(ENTRIES)('every field of an interface or class of %s has a comment', (entry) => {
  const bare = exportsOf(entry)
    .flatMap((node) => node.members ?? [])
    .filter((member) => member.type && !member.jsDoc)
  expect(bare.map((member) => `${member.parent.name.text}.${member.name?.getText()}`)).toEqual([])
})
