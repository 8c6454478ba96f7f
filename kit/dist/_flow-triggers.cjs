// Generated from kit/src by `npm run bundle`. Do not edit.
const require_schemas = require("./_zod-v4-mini-schemas.cjs");
const text = require_schemas.string().check(require_schemas._minLength(1));
const FILE_EVENTS = [
	"created",
	"modified",
	"deleted",
	"renamed"
];
const shared = {
	when: require_schemas.optional(require_schemas.pipe(require_schemas.union([text, require_schemas.boolean()]), require_schemas.transform(String))),
	with: require_schemas.optional(require_schemas.record(require_schemas.string(), require_schemas.unknown()))
};
const triggerSchema = require_schemas.discriminatedUnion("type", [
	require_schemas.strictObject({
		type: require_schemas.literal("manual"),
		...shared
	}),
	require_schemas.strictObject({
		type: require_schemas.literal("cron"),
		expression: text,
		timezone: require_schemas.optional(text),
		...shared
	}),
	require_schemas.strictObject({
		type: require_schemas.literal("filesystem"),
		path: text,
		events: require_schemas.optional(require_schemas.array(require_schemas._enum(FILE_EVENTS))),
		...shared
	}),
	require_schemas.strictObject({
		type: require_schemas.literal("webhook"),
		path: text,
		...shared
	}),
	require_schemas.strictObject({
		type: require_schemas.literal("mqtt"),
		topic: text,
		...shared
	}),
	require_schemas.strictObject({
		type: require_schemas.literal("amqp"),
		routing_key: text,
		...shared
	}),
	require_schemas.strictObject({
		type: require_schemas.literal("channel"),
		channel: text,
		alias: require_schemas.optional(text),
		...shared
	}),
	require_schemas.strictObject({
		type: require_schemas.literal("calendar"),
		calendar_source: text,
		calendar_ids: require_schemas.optional(require_schemas.array(text)),
		...shared
	}),
	require_schemas.strictObject({
		type: require_schemas.literal("peripheral"),
		board: text,
		signal: text,
		...shared
	})
]);
const admissionSchema = require_schemas.strictObject({
	policy: require_schemas.optional(require_schemas._enum([
		"parallel",
		"hold",
		"coalesce",
		"drop"
	])),
	cooldown: require_schemas.optional(require_schemas.number().check(require_schemas._gte(0))),
	max_concurrent: require_schemas.optional(require_schemas.int().check(require_schemas._gte(1), require_schemas._lte(256))),
	max_pending_approvals: require_schemas.optional(require_schemas.int().check(require_schemas._gte(0))),
	max_queued: require_schemas.optional(require_schemas.int().check(require_schemas._gte(1), require_schemas._lte(1e4)))
});
function bindingsOf(trigger, inputs) {
	if (Object.hasOwn(inputs, "payload")) return {
		payload: "{{ payload }}",
		...trigger.with
	};
	return trigger.with ?? (trigger.type === "manual" ? "{{ payload == null ? {} : payload }}" : {});
}
Object.defineProperty(exports, "FILE_EVENTS", {
	enumerable: true,
	get: function() {
		return FILE_EVENTS;
	}
});
Object.defineProperty(exports, "admissionSchema", {
	enumerable: true,
	get: function() {
		return admissionSchema;
	}
});
Object.defineProperty(exports, "bindingsOf", {
	enumerable: true,
	get: function() {
		return bindingsOf;
	}
});
Object.defineProperty(exports, "triggerSchema", {
	enumerable: true,
	get: function() {
		return triggerSchema;
	}
});
