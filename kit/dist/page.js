// Generated from kit/src by `npm run bundle`. Do not edit.
(function() {
	const CONTENT_EVENT = "sopkit-content";
	function all(selector, within = document) {
		return [...within.querySelectorAll(selector)];
	}
	function on(type, selector, handle) {
		document.addEventListener(type, (event) => {
			const element = event.target instanceof Element && event.target.closest(selector);
			if (element) handle(element, event);
		});
	}
	function onContent(prepare) {
		prepare();
		document.addEventListener(CONTENT_EVENT, prepare);
	}
	function announceContent() {
		document.dispatchEvent(new Event(CONTENT_EVENT));
	}
	const TOAST_MS = {
		least: 5e3,
		aCharacter: 60
	};
	let toastTimer;
	function toast(message = "", button) {
		const box = document.getElementById("toast");
		box?.replaceChildren(...message ? [message] : []);
		clearTimeout(toastTimer);
		if (button) box?.append(Object.assign(document.createElement("button"), {
			textContent: button.label,
			onclick: button.act
		}));
		else if (message) toastTimer = setTimeout(toast, TOAST_MS.least + TOAST_MS.aCharacter * message.length);
	}
	const TOKEN_KEY = "sopkit-token";
	function takeToken() {
		const given = /^#token=(.+)/.exec(location.hash)?.[1];
		if (!given) return false;
		localStorage.setItem(TOKEN_KEY, given);
		history.replaceState(null, "", location.pathname);
		return true;
	}
	function fetchWithToken(path, headers, more = {}) {
		return fetch(path, {
			...more,
			headers: {
				...headers,
				authorization: `Bearer ${localStorage.getItem(TOKEN_KEY)}`
			}
		});
	}
	const POLL_MS = 1e3;
	const [firstLoad] = performance.getEntriesByType("navigation");
	let version = `"${firstLoad?.serverTiming[0]?.description}"`;
	let newest = 0;
	let isHeldBack = false;
	function keepCurrent() {
		const poll = async () => {
			const began = performance.now();
			if (!document.hidden && !isHeldBack && !isInUse()) await refresh(false);
			setTimeout(poll, POLL_MS + 3 * (performance.now() - began));
		};
		setTimeout(poll, POLL_MS);
	}
	async function showContent() {
		const locked = document.getElementById("locked")?.closest("main");
		if (!locked) return;
		locked.hidden = true;
		await refresh(true);
		locked.hidden = false;
		if (location.hash) location.replace(location.hash);
	}
	async function refresh(isAsked) {
		const turn = ++newest;
		const answer = await fetchWithToken(location.pathname, { "if-none-match": version }).then(async (response) => ({
			etag: response.headers.get("etag") ?? "",
			html: await response.text()
		})).catch(() => void 0);
		document.body.classList.toggle("offline", !answer);
		if (!answer?.html || turn !== newest) return;
		const next = new DOMParser().parseFromString(answer.html, "text/html");
		const asked = subjectsOf(document);
		if (!isAsked && isInUse()) return;
		if (!isAsked && asked && asked !== subjectsOf(next)) {
			isHeldBack = true;
			toast("This has changed since you opened it.", {
				label: "Show the latest",
				act: () => refresh(true)
			});
			return;
		}
		if (isHeldBack) toast();
		isHeldBack = false;
		version = answer.etag;
		replaceContent(next);
	}
	function subjectsOf(page) {
		return all("[data-subject]", page).map(({ dataset }) => dataset.subject).join();
	}
	function isInUse() {
		return all("main input, main textarea").some(({ value, defaultValue }) => value !== defaultValue) || document.querySelector("[aria-busy]") !== null || getSelection()?.isCollapsed === false;
	}
	function replaceContent(next) {
		const [main, fresh] = [document.querySelector("main"), next.querySelector("main")];
		if (!main || !fresh) return;
		const folds = all("details[id]").map(({ id, open }) => ({
			id,
			open
		}));
		const scrolls = all(".canvas").map(({ scrollLeft, scrollTop }) => ({
			left: scrollLeft,
			top: scrollTop
		}));
		const focused = document.activeElement;
		const step = focused instanceof SVGElement ? focused.dataset.step : void 0;
		const place = focused?.closest("main [id]")?.id;
		main.replaceWith(fresh);
		document.title = next.title;
		document.querySelector(".brand")?.replaceWith(...all(".brand", next));
		for (const { id, open } of folds) document.getElementById(id)?.toggleAttribute("open", open);
		announceContent();
		for (const [at, canvas] of all(".canvas").entries()) canvas.scrollTo(scrolls[at] ?? {});
		if (place === void 0) return;
		const home = document.getElementById(place) ?? fresh;
		const target = home.querySelector(step ? `[data-step="${CSS.escape(step)}"]` : "summary, button, a");
		(home === fresh ? fresh : target)?.focus({ preventScroll: true });
	}
	let isUnlocked = false;
	let heldEdits = [];
	function enableActions() {
		unlock();
		addEventListener("hashchange", () => takeToken() && location.reload());
		onContent(enableForms);
		on("submit", "form[data-action]", (form, event) => {
			event.preventDefault();
			const question = event.submitter?.dataset.confirm;
			if (!form.hasAttribute("aria-busy") && (!question || confirm(question))) submit(form, event.submitter);
		});
	}
	function canAct() {
		return isUnlocked;
	}
	async function unlock() {
		isUnlocked = document.querySelector("[data-can-act=true]") !== null && !(await post("token", {})).error;
		document.body.classList.toggle("unlocked", isUnlocked);
		enableForms();
	}
	function enableForms() {
		for (const fieldset of all("form[data-action] > fieldset")) fieldset.disabled = !isUnlocked;
	}
	async function post(action, body) {
		const headers = { "content-type": "application/json" };
		try {
			return await (await fetchWithToken(`/api/${action}`, headers, {
				method: "POST",
				body: JSON.stringify(body)
			})).json();
		} catch {
			return {
				message: "",
				error: "The server did not answer. Start `sopkit serve` again, and see what became of this."
			};
		}
	}
	async function submit(form, submitter) {
		const { action = "", fixed = "{}" } = (submitter?.dataset.action ? submitter : form).dataset;
		const fields = {
			...JSON.parse(fixed),
			...fieldsOf(form, submitter, action)
		};
		const output = form.querySelector(":scope > output");
		const tell = (text, tone = "bad") => void Object.assign(output ?? {}, {
			textContent: text,
			className: tone
		});
		tell("");
		form.setAttribute("aria-busy", "true");
		const reply = await (action === "edit" ? sendEdit(form, fields) : post(action, fields));
		if (reply.error || reply.problems) tell(reply.error ?? [reply.message, ...reply.problems ?? []].join("\n"));
		else if (reply.tone) tell(reply.message, reply.tone);
		else await succeed(reply);
		form.removeAttribute("aria-busy");
		if (reply.error && form.closest("[data-subject], [data-sop]") && /moved on|has changed/.test(reply.error)) toast("This has changed since you opened it.", {
			label: "Show the latest",
			act: () => refresh(true)
		});
	}
	async function succeed({ message }) {
		await refresh(true);
		toast(message);
	}
	function fieldsOf(form, submitter, action) {
		const fields = {};
		for (const control of [...all("input, textarea, select", form), submitter]) {
			if (!control?.name || !control.value.trim() || isRuledOut(control)) continue;
			const { name, type, value, dataset } = control;
			if (dataset.for && dataset.for !== action) continue;
			if (dataset.under) fields[dataset.under] = {
				...fields[dataset.under],
				[name]: value
			};
			else fields[name] = type === "number" ? Number(value) : value.trim();
		}
		return fields;
	}
	function isRuledOut(control) {
		return getComputedStyle(control.closest("label") ?? control).display === "none";
	}
	async function sendEdit(within, edit) {
		const { sop, base } = within.closest("[data-sop]")?.dataset ?? {};
		const edits = [...heldEdits, edit];
		const reply = await post("edit", {
			sop,
			base,
			edits
		});
		if (reply.problems) offerToHold(edits);
		else if (!reply.error) heldEdits = [];
		return reply;
	}
	function offerToHold(edits) {
		const discard = () => {
			heldEdits = [];
			toast();
		};
		const hold = () => {
			heldEdits = edits;
			toast(`Not saved yet: ${edits.map(({ op, from, to }) => [
				op,
				from,
				to && `→ ${to}`
			].join(" ").trim()).join("; ")}. Make the next edit.`, {
				label: "Discard",
				act: discard
			});
		};
		toast("That edit would break the SOP by itself.", {
			label: "Keep it, and add another",
			act: hold
		});
	}
	const STEP_SIZE = {
		width: 208,
		height: 52
	};
	const LANE = 12;
	const LOOP_WIDTH = 120;
	const ORIGIN = {
		x: 0,
		y: 0
	};
	function curveThrough(points) {
		const spell = ({ x, y }) => `${Math.round(x)} ${Math.round(y)}`;
		const bends = points.slice(1, -1).map((point, at) => {
			const next = points[at + 2] ?? point;
			return `Q${spell(point)} ${spell(at + 3 === points.length ? next : between(point, next))}`;
		});
		const [first = ORIGIN, second = first] = points;
		return `M${spell(first)}${bends.join("") || `L${spell(second)}`}`;
	}
	function wayBetween(from, to, isDetour, others = []) {
		const [a, b] = [centreOf(from), centreOf(to)];
		const isStacked = Math.abs(b.y - a.y) > STEP_SIZE.height + LANE;
		if (isDetour && (isStacked || a.x === b.x)) return wayRound(from, to, others, LOOP_WIDTH);
		if (isDetour) {
			const y = Math.max(from.y, to.y) + STEP_SIZE.height + 36;
			return cornered({
				x: a.x,
				y: from.y + from.height
			}, {
				x: a.x,
				y
			}, {
				x: b.x,
				y
			}, {
				x: b.x,
				y: to.y + to.height
			});
		}
		const [right, down] = isStacked ? [0, Math.sign(b.y - a.y) / 2] : [Math.sign(b.x - a.x) / 2, 0];
		const start = {
			x: a.x + right * from.width,
			y: a.y + down * from.height
		};
		const end = {
			x: b.x - right * to.width,
			y: b.y - down * to.height
		};
		const middle = between(start, end);
		const level = (point) => isStacked ? {
			x: point.x,
			y: middle.y
		} : {
			x: middle.x,
			y: point.y
		};
		return {
			points: [
				start,
				level(start),
				level(end),
				end
			],
			middle
		};
	}
	function wayRound(from, to, others, width) {
		const [top, bottom] = [Math.min(from.y, to.y), Math.max(from.y, to.y) + STEP_SIZE.height];
		const passed = others.filter(({ y, height }) => y <= bottom && y + height >= top);
		const x = passed.reduce((least, box) => Math.min(least, box.x), Math.min(from.x, to.x)) - width / 2 - LANE;
		const endAt = (box, side) => {
			const { y } = centreOf(box);
			const isBlocked = passed.some((other) => other.x < box.x && other.y === box.y && other.width > 0);
			const port = isBlocked ? {
				x: box.x + 28,
				y: y + side * box.height / 2
			} : {
				x: box.x,
				y: y + (from.y === to.y ? side * 18 : 0)
			};
			const clear = {
				...port,
				y: port.y + (isBlocked ? side * LANE : 0)
			};
			return [
				port,
				...isBlocked ? [clear] : [],
				{
					x,
					y: clear.y
				}
			];
		};
		const { points } = cornered(...endAt(from, 1), ...endAt(to, -1).reverse());
		return {
			points,
			middle: {
				x,
				y: (top + bottom) / 2
			}
		};
	}
	function wayToTag(step, tag) {
		const [{ y }, end] = [centreOf(step), {
			x: tag.x,
			y: centreOf(tag).y
		}];
		return {
			points: [{
				x: step.x + step.width,
				y: y + clamp(end.y - y, 10)
			}, end],
			middle: end
		};
	}
	function cornered(...corners) {
		const nearTo = (corner, other) => ({
			x: corner.x + clamp((other.x - corner.x) / 2, 24),
			y: corner.y + clamp((other.y - corner.y) / 2, 24)
		});
		const points = corners.flatMap((corner, at) => {
			const [before, after] = [corners[at - 1], corners[at + 1]];
			return before && after ? [
				nearTo(corner, before),
				corner,
				nearTo(corner, after)
			] : [corner];
		});
		const [first = ORIGIN, second = first, third = second] = corners;
		return {
			points,
			middle: between(second, third)
		};
	}
	function clamp(value, most) {
		return Math.max(-most, Math.min(most, value));
	}
	function centreOf({ x, y, width, height }) {
		return {
			x: x + width / 2,
			y: y + height / 2
		};
	}
	function between(a, b) {
		return {
			x: (a.x + b.x) / 2,
			y: (a.y + b.y) / 2
		};
	}
	const EDITABLE_STEP = ".graph.editable .step";
	const LEAST_DRAG = 4;
	const GRID = 8;
	const NUDGES = {
		ArrowLeft: {
			x: -1,
			y: 0
		},
		ArrowRight: {
			x: 1,
			y: 0
		},
		ArrowUp: {
			x: 0,
			y: -1
		},
		ArrowDown: {
			x: 0,
			y: 1
		}
	};
	const SAVE_AFTER_MS = 500;
	function enableDragging() {
		on("pointerdown", EDITABLE_STEP, (step, event) => {
			if (!canAct() || event.button !== 0 || event.pointerType === "touch") return;
			event.preventDefault();
			if (event.target.matches(".port")) drawEdge(step, event);
			else drag(step, event);
		});
		let timer;
		on("keydown", EDITABLE_STEP, (step, event) => {
			const nudge = NUDGES[event.key];
			if (!canAct() || !nudge || !event.shiftKey) return;
			event.preventDefault();
			const { x, y } = boxOf(step);
			place(step, {
				x: x + nudge.x * GRID * 2,
				y: y + nudge.y * GRID * 2
			});
			clearTimeout(timer);
			timer = setTimeout(save, SAVE_AFTER_MS, step);
		});
	}
	function follow(step, start, move, drop) {
		const pointOf = ({ clientX, clientY }) => new DOMPoint(clientX, clientY).matrixTransform(step.ownerSVGElement?.getScreenCTM()?.inverse());
		const from = pointOf(start);
		const tracking = new AbortController();
		const { signal } = tracking;
		let hasMoved = false;
		const onMove = (event) => {
			hasMoved ||= Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) >= LEAST_DRAG;
			if (hasMoved) move(pointOf(event), from);
		};
		const onUp = (event) => {
			setTimeout(() => tracking.abort());
			if (hasMoved) drop(event);
		};
		addEventListener("pointermove", onMove, { signal });
		addEventListener("pointerup", onUp, { signal });
		addEventListener("pointercancel", onUp, { signal });
		addEventListener("click", (event) => hasMoved && event.preventDefault(), {
			signal,
			capture: true
		});
	}
	function drag(step, event) {
		const { x, y } = boxOf(step);
		const snap = (distance) => Math.round(distance / GRID) * GRID;
		follow(step, event, (at, from) => place(step, {
			x: x + snap(at.x - from.x),
			y: y + snap(at.y - from.y)
		}), () => save(step));
	}
	function drawEdge(step, event) {
		const line = document.createElementNS("http://www.w3.org/2000/svg", "path");
		line.classList.add("sketch");
		const move = (at, from) => {
			line.setAttribute("d", curveThrough([from, at]));
			step.ownerSVGElement?.append(line);
		};
		follow(step, event, move, ({ clientX, clientY }) => {
			line.remove();
			const to = document.elementFromPoint(clientX, clientY)?.closest(".step")?.dataset.step;
			const form = document.getElementById(`connect-${step.dataset.step}`);
			const target = form?.querySelector("[name=to]");
			if (!to || !form || !target) return;
			form.closest("details")?.setAttribute("open", "");
			target.value = to;
			form.scrollIntoView({ block: "center" });
			form.querySelector("select")?.focus();
		});
	}
	function boxOf(shape) {
		const rect = shape.querySelector("rect");
		const { e = 0, f = 0 } = (rect?.parentNode)?.transform.baseVal.getItem(0).matrix ?? {};
		const { x = 0, y = 0, width = 0, height = 0 } = rect?.getBBox() ?? {};
		return {
			x: x + e,
			y: y + f,
			width,
			height
		};
	}
	function place(step, to) {
		const svg = step.ownerSVGElement ?? step;
		const translate = (group, { x, y }) => group?.setAttribute("transform", `translate(${x} ${y})`);
		const boxNamed = (id = "") => boxOf(svg.querySelector(`[data-step="${CSS.escape(id)}"]`) ?? step);
		const before = boxOf(step);
		const id = CSS.escape(step.dataset.step ?? "");
		step.setAttribute("aria-busy", "true");
		translate(step.querySelector("g"), to);
		for (const edge of all(`.edge:is([data-from="${id}"], [data-to="${id}"])`, svg)) {
			const tag = edge.querySelector(".tag");
			if (tag) {
				const { x, y } = centreOf(boxOf(tag));
				translate(tag, {
					x: x + to.x - before.x,
					y: y + to.y - before.y
				});
			}
			const from = boxNamed(edge.dataset.from);
			const way = tag ? wayToTag(from, boxOf(tag)) : wayBetween(from, boxNamed(edge.dataset.to), "back" in edge.dataset);
			edge.querySelector("path")?.setAttribute("d", curveThrough(way.points));
			translate(edge.querySelector(".caption"), way.middle);
		}
	}
	async function save(step) {
		const { x, y } = boxOf(step);
		const reply = await sendEdit(step, {
			op: "move",
			step: step.dataset.step,
			x,
			y
		});
		if (!reply.error && !reply.problems) return succeed(reply);
		toast(reply.error ?? reply.problems?.join("\n"), {
			label: "Put it back",
			act: () => location.reload()
		});
	}
	const ZOOM = {
		least: .1,
		most: 3,
		leastAtFirst: .7
	};
	const STRIDES = {
		ArrowDown: 1,
		ArrowRight: 1,
		ArrowUp: -1,
		ArrowLeft: -1,
		PageDown: 10,
		PageUp: -10,
		End: 1e400,
		Home: -1e400
	};
	const scales = new Map();
	function enableGraphs() {
		onContent(fitAll);
		for (const graph of all(".graph")) centre(graph, graph.querySelector(".step.bad, .step.doubt, .step.wait, .step.busy") ?? graph.querySelector(".step"));
		on("click", "[data-zoom]", (button) => {
			const graph = button.closest(".graph");
			if (graph) zoom(graph, Number(button.dataset.zoom));
		});
		on("click", "[data-widen]", () => {
			document.body.classList.toggle("widened");
			fitAll();
		});
		on("click", ".content a[href^=\"#\"]:not(.step)", (link) => {
			const step = document.querySelector(`.step[href="${CSS.escape(link.getAttribute("href") ?? "")}"]`);
			const graph = step?.closest(".graph");
			if (graph) centre(graph, step);
		});
		addEventListener("resize", fitAll);
		document.addEventListener("toggle", ({ target }) => target.querySelector(".graph") && fitAll(), true);
		on("keydown", ".graph .step", (step, event) => {
			const stride = STRIDES[event.key];
			if (stride === void 0 || event.shiftKey || event.altKey || event.metaKey) return;
			event.preventDefault();
			const steps = all(".step", step.ownerSVGElement ?? step);
			steps[Math.max(0, Math.min(steps.length - 1, steps.indexOf(step) + stride))]?.focus();
		});
		on("focusin", ".graph .step", (step) => {
			for (const other of all(".step[tabindex=\"0\"]", step.ownerSVGElement ?? step)) other.tabIndex = -1;
			step.tabIndex = 0;
		});
	}
	function fitAll() {
		const isWidened = document.body.classList.contains("widened");
		for (const button of all("[data-widen]")) button.ariaPressed = String(isWidened);
		for (const graph of all(".graph")) zoom(graph, 1);
	}
	function zoom(graph, factor) {
		const [canvas, svg] = [graph.querySelector(".canvas"), graph.querySelector(".canvas > svg")];
		if (!canvas?.clientWidth || !svg) return;
		const { width } = svg.viewBox.baseVal;
		const before = scales.get(graph.id) ?? Math.max(ZOOM.leastAtFirst, Math.min(1, canvas.clientWidth / width));
		const scale = Math.max(ZOOM.least, Math.min(ZOOM.most, before * factor));
		const [x, y] = [canvas.scrollLeft + canvas.clientWidth / 2, canvas.scrollTop + canvas.clientHeight / 2];
		svg.style.setProperty("--width", `${Math.floor(width * scale)}px`);
		if (factor === 1) return;
		scales.set(graph.id, scale);
		canvas.scrollTo(x * scale / before - canvas.clientWidth / 2, y * scale / before - canvas.clientHeight / 2);
	}
	function centre(graph, step) {
		const canvas = graph.querySelector(".canvas");
		if (!canvas || !step) return;
		const [outer, inner] = [canvas.getBoundingClientRect(), step.getBoundingClientRect()];
		canvas.scrollBy(inner.x + inner.width / 2 - outer.x - outer.width / 2, inner.y + inner.height / 2 - outer.y - outer.height / 2);
	}
	const FORMAT = new Intl.DateTimeFormat(void 0, {
		dateStyle: "medium",
		timeStyle: "medium"
	});
	function enableReading() {
		onContent(() => localiseTimes(document));
		on("click", "a[href^=\"#\"]", (link, { defaultPrevented }) => defaultPrevented || unfold(link.getAttribute("href") ?? ""));
		unfold(location.hash);
		let folded = [];
		addEventListener("beforeprint", () => {
			folded = all("details:not([open])");
			for (const details of folded) details.open = true;
			for (const time of all("time[title]")) time.textContent = time.title;
		});
		addEventListener("afterprint", () => {
			for (const details of folded) details.open = false;
			localiseTimes(document);
		});
	}
	function localiseTimes(within) {
		for (const time of all("time:not(:empty)", within)) {
			time.title ||= time.textContent ?? "";
			if (Date.parse(time.dateTime)) time.textContent = FORMAT.format(new Date(time.dateTime));
		}
	}
	function targetOf(hash) {
		const [id = ""] = new URLSearchParams(hash.slice(1)).keys();
		return document.getElementById(id);
	}
	function unfold(hash) {
		const target = targetOf(hash);
		if (target instanceof HTMLDetailsElement) target.open = true;
	}
	const PRINTED_ROWS = 2e3;
	const listings = new WeakMap();
	function enableTables() {
		on("input", ".long > input", ({ parentElement: table }) => table && show(table, () => 50));
		on("click", ".long > footer button", (button) => {
			const table = button.closest(".long");
			if (table) show(table, (limit) => limit + Math.min(limit * 3, 1e3));
		});
		let limits = [];
		addEventListener("beforeprint", () => {
			limits = all(".long").map((table) => [table, listingOf(table).limit]);
			for (const [table] of limits) show(table, (limit) => Math.max(limit, PRINTED_ROWS));
		});
		addEventListener("afterprint", () => {
			for (const [table, limit] of limits) show(table, () => limit);
		});
	}
	function listingOf(table) {
		const [body, later] = all(":scope > .scroll > table > :is(tbody, template)", table);
		const listing = listings.get(table) ?? {
			rows: [...body?.children ?? [], ...later.content.children],
			limit: 50
		};
		listings.set(table, listing);
		return listing;
	}
	function show(table, nextLimit) {
		const listing = listingOf(table);
		const words = fold(table.querySelector("input")?.value ?? "").split(/\s+/).filter(Boolean);
		if (words.length > 0) listing.texts ??= listing.rows.map((row) => fold([...row.children].map((cell) => cell.textContent).join(" ")));
		const found = listing.rows.filter((_, at) => words.every((word) => listing.texts?.[at]?.includes(word)));
		listing.limit = nextLimit(listing.limit);
		const shown = found.slice(0, listing.limit);
		table.querySelector("tbody")?.replaceChildren(...shown);
		localiseTimes(table);
		const [count, more] = all(":scope > footer > *", table);
		const matching = words.length > 0 ? " that match" : "";
		if (count) count.textContent = `Showing ${shown.length.toLocaleString("en")} of ${found.length.toLocaleString("en")}${matching}`;
		if (more) more.hidden = shown.length === found.length;
	}
	function fold(text) {
		return text.normalize("NFKC").toLowerCase();
	}
	async function start() {
		const isServed = document.querySelector("[data-can-act]") !== null;
		if (isServed) {
			takeToken();
			await showContent();
		}
		enableTables();
		enableReading();
		enableGraphs();
		if (!isServed) return;
		enableActions();
		enableDragging();
		keepCurrent();
	}
	start();
})();
