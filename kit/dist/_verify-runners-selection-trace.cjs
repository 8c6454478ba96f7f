// Generated from kit/src by `npm run bundle`. Do not edit.
const WRAPPER = /^('use strict';async \([^)]*\)=>\{\{|\(\{"Object\.<anonymous>":function\([^)]*\)\{)/;
Object.defineProperty(exports, "WRAPPER", {
	enumerable: true,
	get: function() {
		return WRAPPER;
	}
});
