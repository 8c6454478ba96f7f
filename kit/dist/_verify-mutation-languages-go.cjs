// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_path = require("node:path");
const require_translate = require("./_verify-source-go-translate.cjs");
const require_lezer = require("./_verify-source-lezer.cjs");
const require_sites = require("./_verify-mutation-sites.cjs");
const VALUES = [
	[
		/^(u?int\d*|float\d+|byte|rune)$/,
		"0",
		"1"
	],
	[
		/^string$/,
		"\"\"",
		"\"planted\""
	],
	[
		/^bool$/,
		"false",
		"true"
	],
	[
		/^error$/,
		"nil",
		"errPlanted"
	],
	[/^(\*|\[\]|map\[|func\b|chan\b|any$)/, "nil"]
];
const planter = {
	survey(text) {
		const survey = {
			routines: [],
			sites: []
		};
		for (const node of require_translate.parseGo(text).children.filter(({ name }) => name === "FunctionDecl" || name === "MethodDecl")) {
			const [name, body] = [require_lezer.childNamed(node, "DefName", "FieldName"), require_lezer.childNamed(node, "Block")];
			if (!name || !body?.children.length || node.children.some((child) => child.name === "⚠")) continue;
			const types = resultTypesOf(node, name);
			survey.routines.push({
				from: node.from,
				to: node.to,
				name: name.text,
				givesValue: types.length > 0
			});
			const values = types.map(valuesOf);
			const results = [values.map(([zero]) => zero), values.map(([zero, other]) => other ?? zero)];
			for (const statement of new Set(results.map((each) => `return ${each.join(", ")}`.trim()))) {
				const site = require_sites.emptying(body, {
					from: body.from + 1,
					to: body.to
				}, statement, (isOn) => `if ${isOn} { ${statement} };`);
				survey.sites.push({
					...site,
					replacement: `{ ${statement} }`
				});
			}
		}
		return survey;
	},
	isOn: (id) => `sopkitIsOn(${id})`,
	finish: (text, path, { folder }) => ({
		[path]: text,
		[node_path.posix.join(node_path.posix.dirname(path), "sopkit_switchboard.go")]: `${/^package \w+/m.exec(text)?.[0]}

import (sopkitFmt "fmt"; sopkitOs "os"; sopkitSync "sync")

var errPlanted = sopkitFmt.Errorf("planted")
var sopkitReached sopkitSync.Map
var sopkitActive, _ = sopkitOs.ReadFile(${JSON.stringify(`${folder}/active`)})

func sopkitIsOn(id int) bool {
	if isOn, isKnown := sopkitReached.Load(id); isKnown { return isOn.(bool) }
	isOn := string(sopkitActive) == sopkitFmt.Sprint(id)
	sopkitReached.Store(id, isOn)
	if file, err := sopkitOs.OpenFile(${JSON.stringify(`${folder}/events.jsonl`)}, sopkitOs.O_APPEND|sopkitOs.O_WRONLY, 0); err == nil {
		sopkitFmt.Fprintf(file, "{\\"type\\":\\"reached\\",\\"id\\":%d}\\n", id)
		file.Close()
	}
	return isOn
}
`
	})
};
function resultTypesOf({ children }, name) {
	const [, result] = children.filter(({ from, name: kind }) => from >= name.to && kind !== "TypeParams" && kind !== "Block");
	if (result?.name !== "Parameters") return result ? [result.text] : [];
	return result.children.flatMap((parameter) => {
		const names = parameter.children.filter((child) => child.name === "DefName");
		return Array.from({ length: names.length || 1 }, () => parameter.children.at(-1)?.text ?? "");
	});
}
function valuesOf(type) {
	const [, ...values] = VALUES.find(([pattern]) => pattern.test(type)) ?? [void 0, `*new(${type})`];
	return values;
}
exports.planter = planter;
