import { mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { Project } from '../rig/project.ts';

export const HOST_NAMES = ['claude', 'codex', 'gemini', 'cursor', 'hermes'];

/** Points every host's folder into `home`. */
export function useHome(project, home) {
  mkdirSync(home, { recursive: true });
  Object.assign(project.env, { HOME: home, USERPROFILE: home, HERMES_HOME: '' });
  return project;
}

/** A project whose root is the user's home folder. */
export function homeWith(files = {}) {
  const project = new Project(files, { git: false, folder: 'home' });
  return useHome(project, project.root);
}

export const install = (home, hostName, ...flags) => home.sopkit(['install', '--host', hostName, ...flags]);

/** Every file's text, and null for every folder. */
export const contentsOf = (folder) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true }).map((name) => {
      const path = join(folder, name);
      return [name, statSync(path).isDirectory() ? null : readFileSync(path, 'utf8')];
    }),
  );

/** A program that `.ci/run` installs beside the system's own. */
export const toolFromCi = (tool, program) =>
  join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'sopkit-ci', tool, 'bin', program);
