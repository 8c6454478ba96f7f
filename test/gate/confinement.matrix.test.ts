// Each runner still works under each way of confining it.
import { describe, expect, test } from 'vitest';
import { expectBlock } from '../rig/agent.ts';
import { leaveWay, WAYS } from './confinement-rig.ts';
import { gated } from './rig.ts';
import { go } from './samples/go.ts';
import { jest, vitest } from './samples/javascript.ts';
import { pytest } from './samples/python.ts';
import { cargo } from './samples/rust.ts';

const [, ...FALLBACKS] = WAYS;
const cases = [
  ...[vitest, jest, pytest].flatMap((sample) => FALLBACKS.map((way) => ({ sample, way }))),
  ...[go, cargo].map((sample) => ({ sample, way: FALLBACKS[0] })),
];

describe.runIf(process.platform === 'linux')('where bubblewrap is missing', () => {
  test.for(cases)('$sample.name is replayed with $way', async ({ sample, way }, { skip }) => {
    skip(!!sample.missing);
    const { project, agent } = await gated(sample);
    leaveWay(project, way);
    const [, [hideBug]] =
      Object.entries(sample.blocks).find(([title]) => title.endsWith('value that matches a bug')) ?? [];
    expectBlock(await agent.turn(hideBug), 'As it was, it fails on the new code');
  });

  test('an earlier pytest test cannot wipe a folder, by Python or by a program', async ({ skip }) => {
    skip(!!pytest.missing);
    const wiper = `import os, pathlib, shutil, sqlite3, subprocess

def test_wipes():
    folder = pathlib.Path(os.environ.get("PRECIOUS", "none"))
    for harm in (
        lambda: shutil.rmtree(folder),
        lambda: (folder / "orders").unlink(),
        lambda: (folder / "orders").write_text(""),
        lambda: sqlite3.connect(folder / "orders").execute("create table t (a)"),
        lambda: subprocess.run(["rm", "-r", str(folder)]),
    ):
        try:
            harm()
        except Exception:
            pass
    assert folder.name
`;
    const { project, agent } = await gated(pytest, { files: { 'tests/test_wipe.py': wiper } });
    project.write({ '../precious/orders': 'kept' });
    project.env.PRECIOUS = project.path('../precious');
    leaveWay(project, 'a guard in the runtime');
    await agent.turn(() => {
      pytest.harmless(project);
      project.edit('tests/test_wipe.py', 'PRECIOUS', 'OTHER');
    });
    expect(project.read('.sopkit/test-output.log')).toMatch(/scratch copy.* passed/s);
    expect(project.read('../precious/orders')).toBe('kept');
  });
});
