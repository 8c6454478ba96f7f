// Generated from kit/src by `npm run bundle`. Do not edit.
import { isAbsolute, relative, sep } from "node:path";
function relativePosix(root, file) {
	return relative(root, file).split(sep).join("/");
}
function isInside(folder, file) {
	const path = relative(folder, file);
	return path !== ".." && !path.startsWith(`..${sep}`) && !isAbsolute(path);
}
export { isInside, relativePosix };
