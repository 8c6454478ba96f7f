import { type ParseError, type ParseResult, type ParserPlugin, parse } from '@babel/parser';
import type { File } from '@babel/types';
import { attempt } from '../../../system/errors.ts';
import type { SyntaxFault } from '../outline.ts';

/** Parses JavaScript or TypeScript in the dialect that `path` names. Undefined where the text does not parse. */
export function parseJavaScript(text: string, path: string): ParseResult<File> | undefined {
  return attempt(() => parseOrThrow(text, path));
}

export function syntaxError(text: string, path: string): SyntaxFault | undefined {
  const faultOf = ({ loc, message }: ParseError & Error): SyntaxFault => ({
    line: loc.line,
    message: message.replace(/\.? \(\d+:\d+\)$/, ''),
  });
  try {
    const error = parseOrThrow(text, path).errors?.find(isMalformed);
    return error && faultOf(error as ParseError & Error);
  } catch (error) {
    // Syntax that needs a plugin is still a proposal, which the project's own compiler may know.
    const isFault = error instanceof SyntaxError && !('missingPlugin' in error);
    return isFault ? faultOf(error as ParseError & Error) : undefined;
  }
}

/** Of the errors that the parser reads on from, the one that no engine or compiler lets by: words that make no statement. */
export function isMalformed({ reasonCode }: ParseError): boolean {
  return reasonCode === 'MissingSemicolon';
}

function parseOrThrow(text: string, path: string): ParseResult<File> {
  return parse(text, {
    sourceType: 'unambiguous',
    plugins: [...dialectOf(path), 'decorators', 'decoratorAutoAccessors', 'deprecatedImportAssert'],
    // Rules that only an engine enforces, such as a name declared twice, do not spoil the tree.
    errorRecovery: true,
    attachComment: false,
    allowReturnOutsideFunction: true,
    allowUndeclaredExports: true,
  });
}

function dialectOf(path: string): ParserPlugin[] {
  if (path.endsWith('.tsx')) return ['typescript', 'jsx'];
  // Without JSX, since `<T>value` is a cast in these files.
  if (/\.[cm]?ts$/.test(path)) return [['typescript', { dts: /\.d\.[cm]?ts$/.test(path) }]];
  return ['jsx', 'flow'];
}
