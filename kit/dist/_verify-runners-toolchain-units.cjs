// Generated from kit/src by `npm run bundle`. Do not edit.
const DOC = " (doc)";
function docUnit(file) {
	return file + DOC;
}
function fileOfUnit(unit) {
	return unit.endsWith(DOC) ? unit.slice(0, -6) : unit;
}
Object.defineProperty(exports, "docUnit", {
	enumerable: true,
	get: function() {
		return docUnit;
	}
});
Object.defineProperty(exports, "fileOfUnit", {
	enumerable: true,
	get: function() {
		return fileOfUnit;
	}
});
