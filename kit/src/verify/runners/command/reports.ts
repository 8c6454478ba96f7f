// Streams JUnit, LCOV, Cobertura and JaCoCo reports.
import { createReadStream } from 'node:fs';
import { join, posix } from 'node:path';
import { SaxesParser } from 'saxes';
import type { TestResult } from '../runner.ts';
import type { LineTally } from '../toolchain/line-tally.ts';
import { detached, failure } from '../toolchain/output.ts';
import type { Locator } from './locate.ts';

type Attributes = Record<string, string | undefined>;

interface XmlHandlers {
  open(tag: string, attributes: Attributes): void;
  close(tag: string): void;
  /** The tags whose text is wanted. Captured output, which can be huge, is then never held. */
  textOf: readonly string[];
  text(text: string): void;
}

const LONGEST_TRACE = 8000;

/** Throws where the report is not well-formed, as one cut short is not. */
export async function readJunit(report: string, locator: Locator): Promise<TestResult[]> {
  const tests: TestResult[] = [];
  const suites: Attributes[] = [];
  let test: TestResult | undefined;
  let problem = { message: '', trace: '' };
  await readXml(report, {
    open(tag, attributes) {
      if (tag === 'testsuite') suites.push(attributes);
      if (tag === 'testcase') test = testOf(attributes, suites, locator);
      if (test?.status === 'passed' && tag === 'skipped') test.status = 'skipped';
      if (tag === 'failure' || tag === 'error') problem = { message: attributes.message ?? '', trace: '' };
    },
    textOf: ['failure', 'error'],
    text(text) {
      problem.trace = (problem.trace + text).slice(0, LONGEST_TRACE);
    },
    close(tag) {
      if (tag === 'testsuite') suites.pop();
      if (test && !test.failure && (tag === 'failure' || tag === 'error')) {
        const { message, trace } = problem;
        const text = trace.includes(message) ? trace : `${message}\n${trace}`;
        test.status = 'failed';
        test.failure = failure(
          detached(text.trim().slice(0, LONGEST_TRACE)) || 'Failed.',
          locator.place(trace, test.file),
        );
      }
      if (tag !== 'testcase' || !test) return;
      tests.push(test);
      test = undefined;
    },
  });
  return tests;
}

function testOf(attributes: Attributes, suites: Attributes[], locator: Locator): TestResult {
  const { name = '', classname = '', status = '', line, assertions } = attributes;
  // A file that does not load is reported as a case, under its path.
  const itself = /[/\\]/.test(name) && locator.file(name);
  if (itself) return { name: itself, status: 'passed', file: itself };
  const owner = locator.file(classname) ? undefined : locator.class(classname);
  const named = [attributes.file, classname, ...suites.flatMap((suite) => [suite.file, suite.name])];
  const file = named.map((path) => locator.file(path)).find(Boolean) ?? owner?.file;
  // node:test gives every case the class "test", and jest-junit repeats the name there.
  const labels = classname === 'test' ? suites.map((suite) => suite.name ?? '') : [classname];
  const groups = owner?.groups ?? labels.filter((label) => label && label !== name && !locator.file(label));
  return {
    name: detached([...groups, name].join(' > ')),
    status: /^(skipped|disabled|notrun)$/.test(status) ? 'skipped' : 'passed',
    ...(file && { file }),
    ...(file && Number(line) > 0 && { line: Number(line) }),
    ...(assertions && { assertions: Number(assertions) }),
  };
}

/** LCOV, or Cobertura or JaCoCo where the file's name ends in `.xml`. */
export async function readCoverage(report: string, locator: Locator, tally: LineTally): Promise<void> {
  if (!report.endsWith('.xml')) return tally.addLcov(report, (path) => locator.file(path));
  const sources: string[] = [];
  let file: string | undefined;
  let javaPackage = '';
  await readXml(report, {
    open(tag, { name = '', filename = '', number, hits, nr: line = number, ci: count = hits }) {
      if (tag === 'line' && file) tally.add(file, Number(line), Number(count) > 0);
      if (tag === 'package') javaPackage = name;
      if (tag === 'sourcefile') file = locator.file(posix.join(javaPackage, name));
      if (tag !== 'class') return;
      file = [...sources.map((source) => join(source, filename)), filename]
        .map((path) => locator.file(path))
        .find(Boolean);
    },
    textOf: ['source'],
    text: (text) => sources.push(text.trim()),
    close() {},
  });
}

async function readXml(file: string, handlers: XmlHandlers): Promise<void> {
  const parser = new SaxesParser();
  parser.on('opentag', ({ name, attributes }) => {
    handlers.open(name, attributes);
    if (!handlers.textOf.includes(name)) return;
    parser.on('text', handlers.text);
    parser.on('cdata', handlers.text);
  });
  parser.on('closetag', ({ name }) => {
    parser.off('text');
    parser.off('cdata');
    handlers.close(name);
  });
  parser.on('error', (error) => {
    // Runners copy colour codes into their reports, which XML forbids.
    if (!/disallowed character|malformed character entity/.test(error.message)) throw error;
  });
  for await (const chunk of createReadStream(file, 'utf8')) parser.write(chunk);
  parser.close();
}
