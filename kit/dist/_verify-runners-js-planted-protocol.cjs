// Generated from kit/src by `npm run bundle`. Do not edit.
let node_path = require("node:path");
const PLANTED_VARIABLE = "SOPKIT_PLANTED";
const activeFile = (folder) => (0, node_path.join)(folder, "active");
const ordersFile = (folder) => (0, node_path.join)(folder, "orders.json");
Object.defineProperty(exports, "PLANTED_VARIABLE", {
	enumerable: true,
	get: function() {
		return PLANTED_VARIABLE;
	}
});
Object.defineProperty(exports, "activeFile", {
	enumerable: true,
	get: function() {
		return activeFile;
	}
});
Object.defineProperty(exports, "ordersFile", {
	enumerable: true,
	get: function() {
		return ordersFile;
	}
});
