// Which suites a project's own test command comes down to.
import { describe, expect, test } from 'vitest';
import { surveyProject } from '../../kit/src/verify/detection/survey.ts';
import { Project } from '../rig/project.ts';

const survey = (files) => surveyProject(new Project(files, { git: false }).root, Object.keys(files));
const suitesOf = async (files) => (await survey(files)).suites;
const scripted = (scripts) => ({
  'package.json': { scripts: typeof scripts === 'string' ? { test: scripts } : scripts },
});

test.for([
  ['vitest --coverage --reporter dot -u', [{ runner: 'vitest' }]],
  [{ test: 'npm run unit -- --dir src', unit: 'vitest run' }, [{ runner: 'vitest', args: ['--dir', 'src'] }]],
  [
    'cross-env TZ=UTC vitest watch --project a 2>&1',
    [{ runner: 'vitest', args: ['--project', 'a'], env: { TZ: 'UTC' } }],
  ],
  ['dotenv -e .env.test -- vitest', [{ runner: 'vitest', command: 'dotenv -e .env.test -- vitest' }]],
  [{ test: 'run-s test:*', 'test:unit': 'npx jest --ci --watchAll -i || true' }, [{ runner: 'jest', args: ['-i'] }]],
  [
    'node --experimental-vm-modules node_modules/jest/bin/jest.js',
    [{ runner: 'jest', command: 'node --experimental-vm-modules node_modules/jest/bin/jest.js' }],
  ],
  [
    'NODE_OPTIONS="$NODE_OPTIONS --no-warnings" jest $JEST_ARGS',
    [{ runner: 'jest', env: { NODE_OPTIONS: '--no-warnings' } }],
  ],
  ['c8 node --test --test-reporter spec test/*.js', [{ runner: 'node', args: ['test/*.js'] }]],
  [
    'tsc --noEmit && tsx --test "src/**/*.test.ts"',
    [{ runner: 'node', args: ['--import', 'tsx', 'src/**/*.test.ts'] }],
  ],
  ['nyc --reporter html mocha -R dot --bail test/', [{ runner: 'mocha', args: ['test/'] }]],
  ['bun test --coverage src', [{ runner: 'bun', args: ['src'] }]],
  ['bun vitest', [{ runner: 'vitest' }]],
  ['bun run jest -i', [{ runner: 'jest', args: ['-i'] }]],
  ['bun --bun vitest', [{ command: 'npm test' }]],
  ['cd server && yarn jest', [{ runner: 'jest', cwd: 'server' }]],
  [{ 'test:unit': 'vitest', 'test:e2e': 'playwright test' }, [{ runner: 'vitest' }]],
  ['echo "Error: no test specified" && exit 1', []],
  ['eslint .', []],
])('the scripts %j are the suites %j', async ([scripts, suites]) => {
  expect(await suitesOf(scripted(scripts))).toEqual(suites);
});

test('a runner that bunfig.toml has run in Bun stays a plain command', async () => {
  const files = { ...scripted('bun vitest'), 'bunfig.toml': '[run]\nbun = true\n' };
  expect(await suitesOf(files)).toEqual([{ command: 'npm test' }]);
});

describe('no part of a test script is dropped in silence', () => {
  test.for([
    [
      { test: 'npm run a && npm run b', a: 'node --test a.js', b: 'node --test b.js' },
      [
        { name: 'node a.js', runner: 'node', args: ['a.js'] },
        { name: 'node b.js', runner: 'node', args: ['b.js'] },
      ],
    ],
    ['vitest run; jest', [{ runner: 'vitest' }, { runner: 'jest' }]],
    [{ test: 'jest', posttest: 'mocha' }, [{ runner: 'jest' }, { runner: 'mocha' }]],
    ['jest && node test/smoke.js > log', [{ runner: 'jest' }, { command: 'node test/smoke.js > log' }]],
    [
      { test: 'concurrently -n a,b "npm:test:*"', 'test:a': 'jest', 'test:b': 'mine' },
      [{ runner: 'jest' }, { command: 'npm run test:b' }],
    ],
    ['jest && npm run test:gone', [{ runner: 'jest' }, { command: 'npm run test:gone' }]],
    [
      { pretest: 'npm run build', build: 'tsc', test: 'jest' },
      [{ runner: 'jest', builds: [{ command: 'npm run pretest' }] }],
    ],
    ['prisma generate && jest', [{ runner: 'jest', builds: [{ command: 'prisma generate' }] }]],
  ])('%j is split', async ([scripts, suites]) => {
    expect(await suitesOf(scripted(scripts))).toEqual(suites);
  });

  test.for([
    'xo && ava',
    'tsc && node --test out',
    'node server.js & jest',
    'mocha $(find test -name "*.js")',
    'docker compose run app jest',
  ])('%s runs as it stands', async (script) => {
    const files = { ...scripted(script), 'jest.config.js': '', 'yarn.lock': '' };
    expect((await suitesOf(files)).map(({ command }) => command)).toEqual([
      expect.stringMatching(/^yarn (run )?test$/),
    ]);
  });

  test('a script of the project that follows the tests is a suite', async () => {
    const scripts = { test: 'jest && node tools/smoke.js && codecov', posttest: 'node tools/totals.mjs' };
    expect(await survey({ ...scripted(scripts), 'tools/smoke.js': '', 'tools/totals.mjs': '' })).toMatchObject({
      suites: [
        { runner: 'jest' },
        { command: 'node tools/smoke.js' },
        { command: expect.stringMatching(/totals|posttest/) },
      ],
    });
  });

  test('a linter and what follows the tests are named as left out', async () => {
    const scripts = { pretest: 'npm run lint && tsc', lint: 'eslint .', test: 'jest && codecov' };
    expect(await survey(scripted(scripts))).toMatchObject({
      suites: [{ runner: 'jest', builds: [{ command: 'tsc' }] }],
      leftOut: [{ command: 'npm run lint' }, { command: 'codecov' }],
    });
  });
});

describe('a workspace', () => {
  const members = {
    'libs/deep/core/package.json': { name: '@a/core', scripts: { test: 'vitest run', generate: 'gen' } },
    'apps/web/package.json': { name: '@a/web', scripts: { test: 'jest' }, dependencies: { '@a/core': '*' } },
    'apps/docs/package.json': { name: 'docs' },
    'examples/one/package.json': { scripts: { test: 'jest' } },
  };
  const workspace = (script, more = {}) => ({
    'package.json': { workspaces: ['libs/**', 'apps/*'], scripts: { test: script }, devDependencies: { vitest: '*' } },
    ...members,
    ...more,
  });
  const [core, web] = [
    { runner: 'vitest', cwd: 'libs/deep/core' },
    { runner: 'jest', cwd: 'apps/web' },
  ];

  test.for([
    [undefined, [core, web]],
    ['npm test --workspaces --if-present', [core, web]],
    ['npm run test -w apps/web', [web]],
    ['pnpm -r --workspace-concurrency 1 run test', [core, web]],
    ['pnpm --parallel run test', [core, web]],
    ['pnpm recursive test', [core, web]],
    ['pnpm --filter "./libs/**" test', [core]],
    ['pnpm -F web... test', [core, web]],
    ['pnpm -F "!@a/web" test', [core]],
    ['pnpm -F core exec vitest run', [core]],
    ['yarn workspaces foreach -Apt --exclude @a/core run test', [web]],
    ['yarn workspace @a/web test', [web]],
    ['yarn workspaces run test', [core, web]],
    ["bun run --filter '*' test", [core, web]],
    ['lerna run test --stream --scope @a/core', [core]],
    ['turbo run test --concurrency 2 --filter=...[origin/main]', [core, web]],
    ['nx run-many -t test lint --exclude @a/core', [web]],
    ['nx affected --target=test', [core, web]],
    ['vitest run', [{ runner: 'vitest' }]],
  ])('whose test script is %s', async ([script, suites]) => {
    expect(await suitesOf(workspace(script))).toEqual(suites);
  });

  test('may be declared by pnpm, below the root', async () => {
    const files = {
      'package.json': { scripts: { test: 'pnpm -r test' } },
      'pnpm-workspace.yaml': "packages:\n  - 'libs/**'\n  - apps/*\n  - '!apps/web'\n",
      ...members,
    };
    const nested = Object.entries(files).map(([path, text]) => [`js/${path}`, text]);
    expect(await suitesOf(Object.fromEntries(nested))).toEqual([{ ...core, cwd: 'js/libs/deep/core' }]);
  });

  test('gives a package the tasks that Turborepo runs first, but for builds, which the gate does itself', async () => {
    const turbo = '{ // tasks\n"tasks": { "test": { "dependsOn": ["^build", "^generate"] } } }';
    expect(await suitesOf(workspace('turbo test', { 'turbo.json': turbo }))).toEqual([
      core,
      { ...web, builds: [{ command: 'npm run generate', cwd: 'libs/deep/core' }] },
    ]);
  });

  test('of Nx may have a project at its root', async () => {
    const targets = { test: { executor: '@nx/jest:jest' } };
    const files = {
      ...scripted('nx test'),
      'nx.json': {},
      'project.json': { targets },
      'e2e/project.json': { targets },
    };
    expect(await suitesOf(files)).toEqual([{ runner: 'jest' }]);
  });

  test('of Nx needs no scripts', async () => {
    const target = (test) => ({ targets: { test } });
    const files = {
      'package.json': {},
      'nx.json': { plugins: [{ plugin: '@nx/vite/plugin' }] },
      'a/project.json': target({ executor: '@nx/jest:jest', options: { jestConfig: 'a/jest.config.ts' } }),
      'b/project.json': {},
      'b/vite.config.ts': '',
      'c/project.json': target({ command: 'mocha', options: { cwd: '{projectRoot}' } }),
      'd/project.json': target({ executor: '@angular/build:karma' }),
    };
    expect(await suitesOf(files)).toEqual([
      { runner: 'jest', args: ['--config', 'jest.config.ts'], cwd: 'a' },
      { runner: 'vitest', cwd: 'b' },
      { runner: 'mocha', cwd: 'c' },
      { command: 'npx nx run d:test' },
    ]);
  });
});

test.for([
  [{ 'test_a.py': '' }, [{ runner: 'pytest' }]],
  [{ 'tox.ini': '[pytest]\n' }, [{ runner: 'pytest' }]],
  [{ 'package.json': { devDependencies: { jest: '*' } } }, [{ runner: 'jest' }]],
  [
    { 'go.mod': '', Makefile: 'test: fmt\n\tgo test -v -tags db ./...\nfmt:\n\tgo fmt' },
    [{ runner: 'go', args: ['-tags', 'db'] }],
  ],
  [{ 'go.mod': '', Makefile: 'test:\n\tgo test $$(go list ./... | grep -v x)' }, [{ runner: 'go' }]],
  [{ 'go.mod': '', 'a/b/c/go.mod': '' }, [{ runner: 'go' }, { runner: 'go', cwd: 'a/b/c' }]],
  [
    { 'Cargo.toml': '[workspace]\nexclude = ["b"]\n', 'a/Cargo.toml': '', 'b/Cargo.toml': '' },
    [
      { runner: 'cargo', args: ['--workspace'] },
      { runner: 'cargo', cwd: 'b' },
    ],
  ],
  [{ 'api/go.mod': '', 'examples/a/Cargo.toml': '' }, [{ runner: 'go', cwd: 'api' }]],
  [{ 'pom.xml': '' }, [{ runner: 'maven' }]],
  [{ 'api/settings.gradle': '', 'api/a/build.gradle': '' }, [{ runner: 'gradle', cwd: 'api' }]],
  [
    { 'pom.xml': '', Makefile: 'test:\n\t./mvnw -q clean verify -Pci' },
    [{ runner: 'maven', args: ['verify', '-Pci'] }],
  ],
  [{ 'spec/a_spec.rb': '' }, [{ runner: 'rspec' }]],
  [{ 'phpunit.xml.dist': '' }, [{ runner: 'phpunit' }]],
  [{ 'manage.py': 'import django', 'shop/tests.py': '' }, [{ runner: 'django' }]],
  [
    { 'manage.py': 'import django', 'requirements.txt': 'pytest-django', 'tests/test_a.py': '' },
    [{ runner: 'pytest' }],
  ],
  [{ 'setup.py': '', 'site/manage.py': 'import django', 'site/a/test_a.py': '' }, [{ runner: 'django', cwd: 'site' }]],
  [{ 'tests/test_a.py': 'import unittest' }, [{ runner: 'unittest', args: ['discover', '-s', 'tests'] }]],
  [{ 'tests/__init__.py': '', 'tests/test_a.py': 'import unittest' }, [{ runner: 'unittest' }]],
  [{ 'tests/test_a.py': 'import unittest', 'tests/test_b.py': 'def test_b(): pass' }, [{ runner: 'pytest' }]],
  [{ 'tests/test_a.py': 'import unittest', 'tests/more/test_b.py': 'import unittest' }, [{ runner: 'pytest' }]],
  [
    {
      Makefile:
        'test:\n\tpip install pytest\n\tcoverage run --source shop manage.py test --parallel 4 shop\n\tcoverage report',
    },
    [{ runner: 'django', args: ['shop'] }],
  ],
  [
    { justfile: 'test *args:\n    @uv run --group dev pytest --cov shop {{ args }}\n' },
    [{ runner: 'pytest', command: 'uv run --group dev pytest' }],
  ],
  [
    {
      'tox.ini':
        '[testenv]\nsetenv =\n  A = b\ncommands =\n  py38: old\n  pytest --basetemp={envtmpdir} \\\n    --doctest-modules {posargs:src tests}\n',
    },
    [{ runner: 'pytest', args: ['--doctest-modules', 'src', 'tests'], env: { A: 'b' } }],
  ],
  [
    { 'pyproject.toml': '[tool.uv.workspace]', 'packages/a/pyproject.toml': '', 'packages/a/tests/test_a.py': '' },
    [{ runner: 'pytest', cwd: 'packages/a' }],
  ],
  [
    {
      'pyproject.toml': '[tool.pytest.ini_options]\ntestpaths = ["tests"]',
      'libs/a/pyproject.toml': '',
      'libs/a/tests/test_a.py': '',
    },
    [{ runner: 'pytest' }, { runner: 'pytest', cwd: 'libs/a' }],
  ],
  [{ Makefile: 'test: all\n\t./check' }, [{ command: 'make test' }]],
])('the files %j have the suites %j', async ([files, suites]) => {
  expect(await suitesOf(files)).toEqual(suites);
});

describe('node:test with no test script', () => {
  const TEST = "const { test } = require('node:test');\n";
  const ci = (run) => ({ '.github/workflows/test.yml': `jobs: { a: { steps: [{ run: "${run}" }] } }` });

  test.for([
    [{ 'tests/a.test.js': TEST, 'tests/helpers.js': '' }, [{ runner: 'node' }]],
    [{ 'package.json': {}, 'a.test.mjs': "import test from 'node:test';\n" }, [{ runner: 'node' }]],
    [{ 'spec/a.spec.js': TEST, 'spec/b.spec.js': TEST }, [{ runner: 'node', args: ['spec/*.spec.js'] }]],
    [{ 'test/a.test.js': TEST, 'test-deploy.js': '' }, [{ runner: 'node', args: ['test/*.test.js'] }]],
    [{ 'a.test.js': TEST, 'browser.test.js': '' }, [{ runner: 'node', args: ['a.test.js'] }]],
    [
      { 'tests/a.test.js': TEST, ...ci('node -r ./env.js --test tests/*.test.js') },
      [{ runner: 'node', args: ['-r', './env.js', 'tests/*.test.js'] }],
    ],
    [{ 'examples/a.test.js': TEST, 'b.test.js': '' }, []],
    [{ 'a.test.js': TEST, ...scripted('jest') }, [{ runner: 'jest' }]],
  ])('is found by its tests, and no other script is started (%#)', async ([files, suites]) => {
    expect(await suitesOf(files)).toEqual(suites);
  });
});
