// Every hook starts here. This file keeps to syntax that an old Node can read, so that it can say what is wrong.
const name = process.argv[2];

// Only a Node that will do has this feature, which spares most hooks the loading of one more file.
if ('require_module' in process.features && name !== 'Preflight') void import('./main.ts');
else void checkVersionsFirst();

async function checkVersionsFirst(): Promise<void> {
  const { claudeCodeProblem, nodeProblem, runningClaudeCode } = await import('../system/versions.ts');
  const oldNode = nodeProblem(process.versions.node);
  // hooks.json starts `Preflight` through a shell, which works in a host too old to start the other hooks.
  if (name === 'Preflight') {
    const host = runningClaudeCode();
    // A wrapper may have put its own name there, which says nothing of the host's age.
    if (host || !process.env.AI_AGENT) warn(claudeCodeProblem(host));
  } else if (!oldNode) await import('./main.ts');
  else if (name === 'SessionStart') warn(oldNode);
}

function warn(problem: string | undefined): void {
  if (!problem) return;
  const systemMessage = `sopkit is off, and checks nothing in this session. ${problem} Then start a new session.`;
  process.stdout.write(`${JSON.stringify({ systemMessage })}\n`);
}

export {};
