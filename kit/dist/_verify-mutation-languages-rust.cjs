// Generated from kit/src by `npm run bundle`. Do not edit.
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_lezer = require("./_verify-source-lezer.cjs");
const require_translate = require("./_verify-source-rust-translate.cjs");
const require_sites = require("./_verify-mutation-sites.cjs");
const VALUES = [
	[/^\(\)$/, ["()"]],
	[/^[iu](\d+|size)$/, ["0", "1"]],
	[/^f\d+$/, ["0.0", "1.0"]],
	[/^bool$/, ["false", "true"]],
	[/^String$/, ["String::new()", "\"planted\".into()"]],
	[/^&('\w+ )?str$/, ["\"\"", "\"planted\""]],
	[/^(Vec|VecDeque|(Hash|BTree)(Map|Set))</, ["Default::default()"]]
];
const WRAPPED = /^(?:\w+::)*(Option|Result)<(.*)>$/s;
const FOR_TESTS = /^#?\s*\[\s*(cfg\((all\()?test\b|(\w+::)*test\b)/;
const planter = {
	survey(text) {
		const survey = {
			routines: [],
			sites: []
		};
		const visit = (node) => {
			if (node.children.some((child) => child.name === "Attribute" && FOR_TESTS.test(child.text))) return;
			if (node.name === "FunctionItem") surveyFunction(node, text, survey);
			else node.children.forEach(visit);
		};
		visit(require_translate.parseRust(text));
		return survey;
	},
	isOn: (id, { folder }) => `({ use ::std::{fs, io::Write, sync::atomic::{AtomicU8, Ordering::Relaxed}};
      static STATE: AtomicU8 = AtomicU8::new(0);
      if STATE.load(Relaxed) == 0 {
        let is_on = fs::read(${JSON.stringify(`${folder}/active`)}).map_or(false, |active| active == b"${id}");
        STATE.store(if is_on { 2 } else { 1 }, Relaxed);
        let events = fs::OpenOptions::new().append(true).open(${JSON.stringify(`${folder}/events.jsonl`)});
        let _ = events.map(|mut file| file.write_all(b"{\\"type\\":\\"reached\\",\\"id\\":${id}}\\n"));
      }
      STATE.load(Relaxed) == 2 })`.replace(/\n */g, " "),
	finish: (text, path) => ({ [path]: text })
};
function surveyFunction(node, text, { routines, sites }) {
	const [name, parameters, body] = [
		"BoundIdentifier",
		"ParamList",
		"Block"
	].map((part) => require_lezer.childNamed(node, part));
	if (!name || !parameters || !body?.children.length || require_lezer.childNamed(node, "const", "⚠")) return;
	const type = text.slice(parameters.to, require_lezer.childNamed(node, "WhereClause")?.from ?? body.from).replace("->", "").trim() || "()";
	routines.push({
		from: node.from,
		to: node.to,
		name: name.text,
		givesValue: type !== "()"
	});
	for (const value of valuesOf(type)) {
		const statement = value === "()" ? "return" : `return ${value}`;
		const guarded = (isOn) => `#[allow(unused_parens)] let sopkit_is_on = ${isOn}; if sopkit_is_on { ${statement}; }`;
		sites.push({
			...require_sites.emptying(body, {
				from: body.from + 1,
				to: body.to
			}, statement, guarded),
			replacement: `{ ${statement}; }`
		});
	}
}
function valuesOf(type) {
	const [, wrapper, inside = ""] = WRAPPED.exec(type) ?? [];
	if (wrapper === "Option") return ["None", ...valuesOf(inside).slice(-1).map((value) => `Some(${value})`)];
	if (wrapper === "Result") return valuesOf(inside.split(",")[0]?.trim() ?? "").map((value) => `Ok(${value})`);
	return VALUES.find(([pattern]) => pattern.test(type))?.[1] ?? [];
}
exports.planter = planter;
