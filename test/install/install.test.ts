// Installs the package as users do. It needs the npm registry, so `npm test` leaves it out.
import { execFileSync } from 'node:child_process'
import { copyFileSync, existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { typeErrors } from '../docs/programs'
import { filesIn } from '../support/files'

const scratch = mkdtempSync(join(tmpdir(), 'rulesmith-'))
const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, encoding: 'utf8' })

let tarball
beforeAll(() => {
  const printed = run('.', 'npm', 'pack', '--silent', '--pack-destination', scratch)
  tarball = join(scratch, printed.trim())
})
afterAll(() => rmSync(scratch, { recursive: true }))

test('publint has nothing to say', () => {
  expect(run('.', 'npx', 'publint', 'run', '--strict', tarball)).toContain('All good')
})

test('the types resolve in every module mode', () => {
  const schemas = ['runmap.schema.json', 'runmap-layer.schema.json', 'tilemap.schema.json']
  const printed = run('.', 'npx', 'attw', tarball, '--exclude-entrypoints', ...schemas)
  expect(printed).toContain('No problems found')
})

const USE = `
const tiles = new tilemap.TileMap(1)
tiles.expand('north')
console.log(JSON.stringify([
  runmap.validateRunMap(runmap.generateRunMap(1)),
  tiles.wave,
  new cotulenh.Board().put({ type: 'n', color: 'r' }, 'a1'),
  root.runmap.generateRunMap === runmap.generateRunMap,
  root.RulesmithError === cotulenh.RulesmithError,
]))`
const ENTRIES = {
  root: 'rulesmith',
  runmap: 'rulesmith/runmap',
  tilemap: 'rulesmith/tilemap',
  cotulenh: 'rulesmith/cotulenh',
}
const program = (load) => Object.entries(ENTRIES).map(load).join('\n') + USE
const IMPORTING = program(([name, entry]) => `import * as ${name} from '${entry}'`)
const REQUIRING = program(([name, entry]) => `const ${name} = require('${entry}')`)

describe.each([
  ['a tarball', () => tarball],
  [
    'a git URL',
    () => `git+${pathToFileURL(resolve('.'))}#${run('.', 'git', 'rev-parse', 'HEAD').trim()}`,
  ],
])('installed from %s', (_how, source) => {
  const project = mkdtempSync(join(scratch, 'game-'))
  const node = (file, code) => {
    writeFileSync(join(project, file), code)
    return run(project, process.execPath, file).trim()
  }

  beforeAll(() => {
    writeFileSync(join(project, 'package.json'), '{ "private": true }')
    run(project, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', source())
  })

  test.each([
    ['import', 'game.mjs', IMPORTING],
    ['require', 'game.cjs', REQUIRING],
  ])('all three engines run by %s, without fast-check', (_way, file, code) => {
    expect(JSON.parse(node(file, code))).toEqual([[], 2, true, true, true])
  })

  test("an error from one build is an instance of the other's class", () => {
    const code = `import('rulesmith').then(({ RulesmithError }) => {
      try { require('rulesmith').createRng(NaN) } catch (e) { console.log(e instanceof RulesmithError) }
    })`
    expect(node('both.cjs', code)).toBe('true')
  })

  test('the manual is there, and none of its links is dead', () => {
    const pages = filesIn(join(project, 'node_modules/rulesmith'), /\.md$/)
    const links = pages.flatMap(({ path, text }) =>
      [...text.matchAll(/\]\((?!https?:)([^)#]+)/g)].map(([, link]) => join(path, '..', link)),
    )
    expect(links).toContain(join(project, 'node_modules/rulesmith/docs/runmap.md'))
    expect(links.filter((link) => !existsSync(link))).toEqual([])
  })

  test.each(['runmap', 'runmap-layer', 'tilemap'])('the schema of %s is there', (engine) => {
    const code = `console.log(require('rulesmith/${engine}.schema.json').type)`
    expect(node('schema.cjs', code)).toBe('object')
  })
})

test.each([4, 5])('it installs beside fast-check %i, whose types fit the example', (major) => {
  const project = mkdtempSync(join(scratch, 'game-'))
  writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }')
  const packages = [tarball, `fast-check@${major}`]
  run(project, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', ...packages)
  const example = join(project, 'property-test.ts')
  copyFileSync('examples/property-test.ts', example)
  expect(typeErrors([example], { typeRoots: [resolve('node_modules/@types')] })).toEqual([])
})
