// A branch's result as GitHub Actions workflow commands, which put each finding on its line of the pull request.
import type { Finding } from '../rules/finding.ts';
import { describeShift } from './listing.ts';
import type { Outcome } from './outcome.ts';

/** `prefix` is the project's folder in the repository, with its last slash. */
export function annotationsOf({ findings, already_red: red, unchecked }: Outcome, prefix: string): string[] {
  return [
    ...findings.map((finding) =>
      annotation(
        [finding.summary, ...describeShift(finding), finding.detail].filter(Boolean).join('\n'),
        placeOf(finding, prefix),
      ),
    ),
    ...red.map((test) => annotation(`Already red: ${test}`)),
    ...unchecked.map((text) => annotation(text)),
  ];
}

function placeOf({ at, file }: Finding, prefix: string): Record<string, string> {
  const [, path, line] = /^(.*?)(?::(\d+))?$/s.exec(at ?? file ?? '') ?? [];
  return path ? { file: prefix + path, line: line ?? '1' } : {};
}

function annotation(message: string, place: Record<string, string> = {}): string {
  const properties = Object.entries({ ...place, title: 'sopkit' }).map(
    ([name, value]) => `${name}=${value.replace(/[%\r\n:,]/g, encodeURIComponent)}`,
  );
  return `::error ${properties.join(',')}::${message.replace(/[%\r\n]/g, encodeURIComponent)}`;
}

/** Test names and output come from the branch, and the runner must not take a line of them for a command. */
export function asPlainLog(text: string): string {
  const token = crypto.randomUUID();
  return `::stop-commands::${token}\n${text}\n::${token}::`;
}
