// Generated from kit/src by `npm run bundle`. Do not edit.
function toolCall(name, place, { skills, notes }) {
	const skill = [name, name.replaceAll("_", "-")].find((each) => skills.has(each));
	if (skill) return {
		tool: skill,
		instruction: ""
	};
	const [, server, tool] = /^(?:mcp__)?([\w-]+?)__(.+)$/.exec(name) ?? [];
	if (server && tool) return {
		mcp: {
			server,
			tool
		},
		instruction: ""
	};
	notes.changed(place, `The project has no tool "${name}", so the agent is asked to call its own. To have code call it, replace "agent" with "tool" or "mcp".`);
	return {
		agent: true,
		instruction: `Call the tool \`${name}\` with the input as its arguments, and answer with its result, unchanged.`
	};
}
Object.defineProperty(exports, "toolCall", {
	enumerable: true,
	get: function() {
		return toolCall;
	}
});
