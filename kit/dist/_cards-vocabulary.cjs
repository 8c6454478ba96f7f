// Generated from kit/src by `npm run bundle`. Do not edit.
const SECTIONS = {
	state: [
		"State",
		"狀態",
		"状态"
	],
	goal: [
		"Goal",
		"目標",
		"目标"
	],
	current: [
		"Current state",
		"目前狀態",
		"現況",
		"当前状态"
	],
	blocked: [
		"Blocked",
		"受阻",
		"阻塞"
	],
	verification: [
		"Verification",
		"驗證",
		"验证"
	],
	next: [
		"Next action",
		"Next actions",
		"下一步"
	],
	resume: [
		"Resume command",
		"接續指令",
		"恢复命令"
	],
	outcome: ["Outcome and non-goals"],
	authority: ["Authority and action boundary"],
	position: ["Current state and next action"],
	acceptance: ["Acceptance evidence"],
	bounds: ["Bounds, stopping, and handoff", "Bounds, stopping and hand-off"]
};
const FIELDS = {
	state: [
		"state",
		"狀態",
		"状态"
	],
	previous_state: ["previous_state"],
	mode: ["mode", "模式"],
	reason: ["reason", "原因"],
	owner: [
		"owner",
		"負責人",
		"负责人"
	],
	decision_needed: ["decision_needed", "decision"],
	command: [
		"command",
		"指令",
		"命令"
	],
	result: [
		"result",
		"結果",
		"结果"
	],
	structural: ["Structural"],
	semantic: ["Semantic"],
	operational: ["Operational"],
	success: ["Success"]
};
const TRANSITIONS = {
	planned: [
		"in_progress",
		"blocked",
		"handed_off"
	],
	in_progress: [
		"planned",
		"blocked",
		"ready_for_review",
		"verified",
		"handed_off"
	],
	blocked: [
		"planned",
		"in_progress",
		"handed_off"
	],
	ready_for_review: [
		"in_progress",
		"blocked",
		"verified",
		"handed_off"
	],
	verified: [
		"in_progress",
		"blocked",
		"ready_for_review",
		"handed_off",
		"closed"
	],
	handed_off: [
		"planned",
		"in_progress",
		"blocked",
		"ready_for_review",
		"verified",
		"closed"
	],
	closed: []
};
const STATES = Object.keys(TRANSITIONS);
const MODES = [
	"micro",
	"durable",
	"orchestrated"
];
const LETTERS = "a-zA-Z\\dÀ-῿぀-힯";
const NOT_LETTERS = new RegExp(`[^${LETTERS}]`, "g");
function fold(name) {
	return name.normalize("NFKC").toLowerCase().replaceAll("&", "and").replace(NOT_LETTERS, "");
}
function byFoldedName(spellings) {
	const names = Object.keys(spellings);
	return new Map(names.flatMap((name) => spellings[name].map((each) => [fold(each), name])));
}
const SECTION_BY_TITLE = byFoldedName(SECTIONS);
const FIELD_BY_LABEL = byFoldedName(FIELDS);
function sectionTitled(heading) {
	const title = heading.normalize("NFKC").replace(/^\W*\d+/, "");
	const names = [
		title,
		...title.split(/[()/|:—–]| - /),
		title.replace(/[^ -~]/g, "")
	].map((spelling) => SECTION_BY_TITLE.get(fold(spelling)));
	const name = names.find(Boolean);
	return name && {
		name,
		isExact: names[0] === name
	};
}
function fieldNamed(label) {
	return label === void 0 ? void 0 : FIELD_BY_LABEL.get(fold(label));
}
function stateIn(value) {
	const [head = ""] = value.normalize("NFKC").split(/[(,;:#。—–]| -+ |\. /);
	return STATES.find((state) => fold(state) === fold(head));
}
function isFinal(state) {
	return state === "verified" || state === "closed";
}
Object.defineProperty(exports, "LETTERS", {
	enumerable: true,
	get: function() {
		return LETTERS;
	}
});
Object.defineProperty(exports, "MODES", {
	enumerable: true,
	get: function() {
		return MODES;
	}
});
Object.defineProperty(exports, "SECTIONS", {
	enumerable: true,
	get: function() {
		return SECTIONS;
	}
});
Object.defineProperty(exports, "STATES", {
	enumerable: true,
	get: function() {
		return STATES;
	}
});
Object.defineProperty(exports, "TRANSITIONS", {
	enumerable: true,
	get: function() {
		return TRANSITIONS;
	}
});
Object.defineProperty(exports, "fieldNamed", {
	enumerable: true,
	get: function() {
		return fieldNamed;
	}
});
Object.defineProperty(exports, "fold", {
	enumerable: true,
	get: function() {
		return fold;
	}
});
Object.defineProperty(exports, "isFinal", {
	enumerable: true,
	get: function() {
		return isFinal;
	}
});
Object.defineProperty(exports, "sectionTitled", {
	enumerable: true,
	get: function() {
		return sectionTitled;
	}
});
Object.defineProperty(exports, "stateIn", {
	enumerable: true,
	get: function() {
		return stateIn;
	}
});
