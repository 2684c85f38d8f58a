import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { posix } from 'node:path'
import { transformSync } from 'esbuild'
import { cotulenh, runmap, tilemap } from 'rulesmith'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { blocks, pages } from './pages'
import { runNode, typeErrors } from './programs'

// Inside the project, where 'rulesmith' resolves to the built package.
const FOLDER = '.scratch/manual'
const written = (language) => blocks.filter((block) => block.language === language)
const fileOf = ({ place }) => `${FOLDER}/${place.replace(/\W/g, '-')}`
const trimmed = (text) => text.replace(/ +$/gm, '').trimEnd()

beforeAll(() => {
  mkdirSync(FOLDER, { recursive: true })
  for (const block of written('ts')) {
    writeFileSync(`${fileOf(block)}.ts`, block.code)
    writeFileSync(`${fileOf(block)}.js`, transformSync(block.code, { loader: 'ts' }).code)
  }
})
afterAll(() => rmSync(FOLDER, { recursive: true }))

test('every block is in a language that is checked here', () => {
  expect(blocks.filter(({ language }) => !/^(ts|json|sh|text)$/.test(language))).toEqual([])
})

test('every program compiles in strict mode', () => {
  expect(typeErrors(written('ts').map((block) => `${fileOf(block)}.ts`))).toEqual([])
})

test.for(written('ts'))('the program at $place runs, and prints what is shown', async (block) => {
  const printed = await runNode([`${fileOf(block)}.js`])
  expect(trimmed(printed)).toEqual(block.prints ? trimmed(block.prints) : expect.any(String))
})

const STATED = /console\.log\((.*)\) \/\/ => (.*)$/gm

/** The program as a function of its seed, in which each `// =>` comment is an assertion. */
function withAssertions(code) {
  const asserting = code
    .replace(/^const seed = .*$/m, '')
    .replace(STATED, (_, shown, stated) => `check([${shown}], ${JSON.stringify(stated)})`)
  const [imports] = asserting.match(/^(import [^']+'[^']+'\n)*/)
  const seeds = /^const seed = /m.test(code) ? 100 : 1
  return `${imports}
    import { strictEqual } from 'node:assert'
    import { format } from 'node:util'
    let checked = 0
    for (let seed = 0; seed < ${seeds}; seed++) {
      const check = (values, stated) => {
        strictEqual(format(...values), stated, \`seed \${seed} printed \${format(...values)}\`)
        checked++
      }
      const console = { log() {} }
      ${asserting.slice(imports.length)}
    }
    console.log(checked / ${seeds})`
}

test.for(written('ts').filter(({ code }) => code.includes('// =>')))(
  'the results that $place states are true for every seed',
  async (block) => {
    const file = `${fileOf(block)}-seeds.js`
    writeFileSync(file, transformSync(withAssertions(block.code), { loader: 'ts' }).code)
    expect(Number(await runNode([file]))).toBe(block.code.split('// =>').length - 1)
  },
)

test.for(written('json'))('the options at $place are read by their engine', ({ code }) => {
  const engine = JSON.parse(code).$schema?.match(/(\w+)\.schema\.json$/)?.[1]
  const read = { runmap: runmap.resolveRunMapOptions, tilemap: tilemap.resolveTileMapOptions }
  expect(read[engine]?.(code), 'a JSON block names its $schema').toBeTypeOf('object')
})

test.for(pages)('$path names only scripts and files that exist', ({ path, text }) => {
  const { scripts } = JSON.parse(readFileSync('package.json', 'utf8'))
  const commands = [...text.matchAll(/npm run ([\w:-]+)/g)].map((match) => match[1])
  expect(commands.filter((command) => !(command in scripts))).toEqual([])

  const links = [...text.matchAll(/(?:\]\(|<img src=")(?!https?:)([^)#"]*)(?:#([^)]+))?[)"]/g)]
  const broken = links.filter(([, link, anchor]) => {
    const target = link ? posix.join(path, '..', link) : path
    if (!existsSync(target)) return true
    return anchor !== undefined && !anchorsOf(readFileSync(target, 'utf8')).includes(anchor)
  })
  expect(broken.map(([link]) => link)).toEqual([])
})

function anchorsOf(text) {
  return [...text.matchAll(/^#+ (.*)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d -]/gu, '')
      .replaceAll(' ', '-'),
  )
}

test.for(Object.entries({ runmap, tilemap, cotulenh }))(
  'the manual names every export and rule of %s',
  ([name, engine]) => {
    const manual = pages
      .filter(({ path }) => path.startsWith(`docs/${name}`))
      .map(({ text }) => text)
      .join('\n')
    const code = manual.match(/```ts.*?```|`[^`\n]+`/gs).join(' ')
    const named = new Set([...code.match(/\w+/g), ...code.match(/[\w-]+/g)])
    const exported = Object.keys(engine).filter((key) => key !== 'RulesmithError')
    expect([...exported, ...Object.keys(engine.RULES)].filter((word) => !named.has(word))).toEqual(
      [],
    )
  },
)
