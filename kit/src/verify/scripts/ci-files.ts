const CI_FILE = /^(\.(github|gitea|forgejo)\/workflows\/[^/]+|\.gitlab-ci)\.ya?ml$/;

/** GitHub's workflows and their look-alikes, and GitLab's pipeline. */
export function isCiFile(path: string): boolean {
  return CI_FILE.test(path);
}
