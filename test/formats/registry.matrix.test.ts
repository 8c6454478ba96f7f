import { expect, test } from 'vitest';
import { Project } from '../rig/project.ts';
import { fixture } from './rig.ts';

const KIT = 'agentic-sop-kit';
const REGISTRY = `${KIT}/tests/registry.json`;
const SKILLS = ['weigh', 'label', 'waybill'];

/** It notes its start in the log that `$CALLS` names. */
const unitTest = (skill) => `import os
import unittest

open(os.environ["CALLS"], "a").write("${skill} ")


class Tool(unittest.TestCase):
    def test_calls_the_kit(self):
        self.assertIn("kit.main", open("skills/${skill}/tool.py").read())

    def test_has_a_folder(self):
        self.assertTrue(os.path.isdir("skills/${skill}"))


unittest.main()
`;

async function adopted() {
  const project = new Project({
    ...fixture(KIT),
    ...Object.fromEntries(SKILLS.map((skill) => [`${KIT}/tests/test_${skill}.py`, unitTest(skill)])),
    [`${KIT}/tests/whole.py`]:
      'import os\nopen(os.environ["CALLS"], "a").write("whole ")\nassert os.path.exists("workflow/flow.json")\n',
    [REGISTRY]: {
      version: 1,
      skills: Object.fromEntries(
        SKILLS.map((skill) => [skill, { dir: `skills/${skill}`, tests: [`tests/test_${skill}.py`] }]),
      ),
      integration: { tests: ['tests/whole.py'], watch: ['lib'] },
    },
  });
  project.env.CALLS = project.path('../calls');
  const { text } = await project.sopkit(['bootstrap']);
  const verify = async () => {
    project.write({ '../calls': '' });
    return {
      ...(await project.sopkit(['verify']).then(({ code, text }) => ({ code, text }))),
      ran: project.read('../calls').trim(),
    };
  };
  return { project, text, verify };
}

test('bootstrap adopts a registry, and a change runs its skill’s tests or, where it is watched, all', async () => {
  const { project, text, verify } = await adopted();
  expect(text).toContain('11 tests');
  expect(JSON.parse(project.read('sopkit.json')).verify.suites).toEqual([{ runner: 'registry', cwd: KIT }]);
  project.edit(`${KIT}/skills/label/tool.py`, ' kg"', ' kilos"');
  expect(await verify()).toMatchObject({ code: 0, ran: 'label whole' });
  project.edit(`${KIT}/lib/kit.py`, 'What the', 'All that the');
  expect(await verify()).toMatchObject({ code: 0, ran: 'weigh label waybill whole' });
});

test('a failing test is named, and so is a skill that leaves the registry', async () => {
  const { project, verify } = await adopted();
  project.edit(`${KIT}/skills/label/tool.py`, 'kit.main', 'kit.mian');
  expect(await verify()).toMatchObject({ code: 2, text: expect.stringContaining('Tool > test_calls_the_kit') });
  project.edit(`${KIT}/skills/label/tool.py`, 'kit.mian', 'kit.main');
  const registry = JSON.parse(project.read(REGISTRY));
  project.write({ [REGISTRY]: { ...registry, skills: { ...registry.skills, label: undefined } } });
  expect(await verify()).toMatchObject({
    code: 2,
    text: expect.stringContaining('every skill of the flow is registered'),
  });
});
