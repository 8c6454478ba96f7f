// What the gate lists as unverified: each change beside the agent's reason, and the forms that accept them.

import type { VNode } from 'preact';
import { stateFolder } from '../../config/paths.ts';
import { plural } from '../../system/text.ts';
import { digestOfUnverified } from '../../verify/accept.ts';
import { describeShift } from '../../verify/report/listing.ts';
import { isFailure, ruleOf } from '../../verify/rules/kinds/index.ts';
import type { Offered, Staleness } from '../../verify/state/staleness.ts';
import { Store } from '../../verify/tree/store.ts';
import { ActionForm, Badge, Fold, LockedHint, Notice, type Parent, shown, Time } from '../parts/basics.tsx';
import { Diff } from '../parts/diff.tsx';

const MOST_DIFFS = 50;
/** How many of a turn's other files are shown beside a finding. */
const MOST_OTHER_FILES = 8;
const STALE: Record<Staleness, string> = {
  undone: 'This change has been undone, so there is nothing to accept.',
  edited: 'This file has changed again, so the change shown here is not what it holds.',
};

export function Pending({ root, entries }: { root: string; entries: readonly Offered[] }): VNode {
  const store = new Store(root, stateFolder(root));
  const seen = digestOfUnverified(entries);
  const current = entries.filter(({ stale }) => !stale);
  return (
    <section class="card question" data-subject={seen}>
      <h2>
        Awaiting a fix, or your acceptance <span class="count">{entries.length}</span>
      </h2>
      {entries.map((entry, at) => (
        <PendingChange entry={entry} store={at < MOST_DIFFS ? store : undefined}>
          {entry.stale ? (
            <Notice tone="doubt" title={STALE[entry.stale]}>
              <p>
                Run <code>sopkit verify</code> to check the files as they are now.
              </p>
            </Notice>
          ) : (
            <Accept id={`accept-${at}`} fixed={{ seen, only: [entry.id] }} label="Accept this change" />
          )}
        </PendingChange>
      ))}
      {current.length > 1 && <Accept id="accept-all" fixed={{ seen }} label={`Accept all ${current.length}`} />}
      {current.length > 0 && (
        <>
          <p class="quiet">
            The baseline moves on once none is left. To refuse a change, undo it or have the agent undo it.
          </p>
          <LockedHint to="accept" />
        </>
      )}
    </section>
  );
}

function Accept({ id, fixed, label }: { id: string; fixed: object; label: string }): VNode {
  return (
    <ActionForm id={id} action="accept" fixed={fixed}>
      <div class="choices">
        <button type="submit" class="primary">
          {label}
        </button>
      </div>
    </ActionForm>
  );
}

function PendingChange({ entry, store, children }: Parent & { entry: Offered; store: Store | undefined }): VNode {
  const { finding, why, reason } = entry;
  const [before, after] = [store?.tree(entry.before), store?.tree(entry.after)];
  const changes = store && before && after ? store.changes(before, after) : [];
  const own = changes.filter(({ path }) => path === finding.file);
  const others = changes.filter(({ path }) => path !== finding.file);
  const diffOf = ({ path, kind, before, after }: (typeof changes)[number]): VNode => {
    const [old, now] = [kind === 'added' ? '' : before(), kind === 'deleted' ? '' : after()];
    const isShown = old !== undefined && now !== undefined && !(old + now).includes('\0');
    return (
      <>
        <p class="caption">
          <code>{shown(path)}</code> {kind !== 'edited' && <span class="quiet">{kind}</span>}
        </p>
        {isShown ? (
          <Diff name={path} before={old} after={now} />
        ) : (
          <p class="quiet">This file is too large to compare, or is not text.</p>
        )}
      </>
    );
  };
  return (
    <article class="finding">
      <h3>
        <Badge tone={isFailure(finding) ? 'bad' : 'wait'}>{ruleOf(finding).label}</Badge> {shown(finding.summary)}
      </h3>
      <div>
        {own.map(diffOf)}
        {others.length > 0 && (
          <Fold
            open={own.length === 0}
            summary={`${plural(others.length, own.length > 0 ? 'other file' : 'file')} changed in that turn`}
          >
            {others.slice(0, MOST_OTHER_FILES).map(diffOf)}
            {others.length > MOST_OTHER_FILES && <p class="quiet">And {others.length - MOST_OTHER_FILES} more.</p>}
          </Fold>
        )}
      </div>
      <div>
        <p class="caption">The agent’s reason</p>
        {reason ? <blockquote>{shown(reason)}</blockquote> : <p class="quiet">It gave none ({why}).</p>}
        {finding.shift && <pre>{shown(describeShift(finding).join('\n'))}</pre>}
        {finding.detail && (
          <>
            <p class="caption">Evidence</p>
            <pre>{shown(finding.detail)}</pre>
          </>
        )}
        <small>
          <Time at={entry.at} />
        </small>
        {children}
      </div>
    </article>
  );
}
