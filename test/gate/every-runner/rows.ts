// The rows that say what must block and what must not, on each runner's sample.
// A sample is a green project for one runner, and the turns to try in it:
//   files, prepare(project)   the project, and what has to be installed in it
//   bootstrap                 extra arguments for `sopkit bootstrap`
//   missing                   the name of a toolchain that is not on this machine
//   bug                       an edit that fails a test
//   blocks                    title: [edit, what the reason must name]
//   passes                    title: edit
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { expectBlock, expectTold } from '../../rig/agent.ts';
import { gated } from '../rig.ts';

/** With `only`, just the rows whose titles it matches. */
export function testRows(sample, only = /./) {
  const rowsOf = (rows) => Object.entries(rows).filter(([title]) => only.test(title));
  describe.skipIf(sample.missing)(sample.missing ? `${sample.name} (needs ${sample.missing})` : sample.name, () => {
    let project;
    let agent;
    const restore = () => {
      project.git('checkout', '--quiet', '.');
      project.git('clean', '-dfq');
      project.write(sample.files);
    };
    /** The agent undoes a turn that was blocked, and the user one that was not. */
    const tryOut = async (edit) => {
      const answer = await agent.turn(edit);
      if (!answer?.decision) restore();
      else expect(await agent.does(restore).then(() => agent.stop())).toBeUndefined();
      return answer;
    };

    beforeAll(async () => {
      ({ project, agent } = await gated(sample, { shared: true }));
      // What the gate cannot check here is said once, in the first turn that changes something.
      await agent.turn({ 'NOTES.md': 'Notes\n' });
      project.commit();
    });
    afterAll(() => project?.remove());

    test.for(rowsOf(sample.blocks))('blocks %s', async ([, [edit, named]]) => {
      expectBlock(await tryOut(edit), named);
    });

    test.for(rowsOf(sample.passes))('is silent on %s', async ([, edit]) => {
      expect(await tryOut(edit)).toBeUndefined();
    });

    test.for(rowsOf({ 'a test that the user broke': sample.bug }))(
      'tells of %s, and does not block',
      async ([, bug]) => {
        bug(project);
        expectTold(await agent.turn({ 'README.md': 'More\n' }), sample.isBare ? 'was failing before' : 'already red');
      },
    );
  });
}
