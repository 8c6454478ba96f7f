// Generated from kit/src by `npm run bundle`. Do not edit.
(function() {
	const CONTENT_EVENT = "sopkit-content";
	function all(selector, within = document) {
		return [...within.querySelectorAll(selector)];
	}
	function on(type, selector, handle) {
		document.addEventListener(type, (event) => {
			const found = event.target instanceof Element && event.target.closest(selector);
			if (found) handle(found, event);
		});
	}
	function onContent(prepare) {
		prepare();
		document.addEventListener(CONTENT_EVENT, prepare);
	}
	function announceContent() {
		document.dispatchEvent(new Event(CONTENT_EVENT));
	}
	function element(tag, properties, ...children) {
		const made = Object.assign(document.createElement(tag), properties);
		made.append(...children);
		return made;
	}
	function kept(name, empty) {
		const key = `sopkit-${name} ${location.pathname}`;
		return {
			get: () => JSON.parse(sessionStorage.getItem(key) ?? JSON.stringify(empty)),
			set: (value) => sessionStorage.setItem(key, JSON.stringify(value))
		};
	}
	const OUTCOME_MS = {
		least: 5e3,
		aCharacter: 60
	};
	let timer$1;
	function say(topic, message = "", button) {
		document.querySelector(`#toast > .${topic}`)?.remove();
		if (topic === "outcome") clearTimeout(timer$1);
		if (!message) return;
		const buttons = button ? [element("button", { onclick: button.act }, button.label)] : [];
		document.getElementById("toast")?.append(element("div", { className: topic }, message, ...buttons));
		if (topic === "outcome" && !button) timer$1 = setTimeout(say, OUTCOME_MS.least + OUTCOME_MS.aCharacter * message.length, topic);
	}
	const NO_ANSWER = "The server did not answer. Start `sopkit serve` again, and see what became of this.";
	const TOKEN_KEY = "sopkit-token";
	function takeToken() {
		const given = /^#token=(.+)/.exec(location.hash)?.[1];
		if (!given) return false;
		localStorage.setItem(TOKEN_KEY, given);
		history.replaceState(null, "", location.pathname + location.search);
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
	async function post(action, body) {
		const request = {
			method: "POST",
			body: JSON.stringify(body)
		};
		try {
			return await (await fetchWithToken(`/api/${action}`, { "content-type": "application/json" }, request)).json();
		} catch {
			return {
				message: "",
				error: NO_ANSWER
			};
		}
	}
	function enableDownloads() {
		on("click", "a[download][href^=\"/\"]", async ({ href, download }, event) => {
			event.preventDefault();
			const response = await fetchWithToken(href, {}).catch(() => void 0);
			if (!response?.ok) return say("outcome", (await response?.json().catch(() => void 0))?.error ?? "That could not be downloaded. Load this page again.");
			const address = URL.createObjectURL(await response.blob());
			element("a", {
				href: address,
				download
			}).click();
			setTimeout(URL.revokeObjectURL, 6e4, address);
		});
	}
	const held = kept("held-edits", []);
	let lastSent = Promise.resolve();
	function sendEdits(edits) {
		const sending = lastSent.then(async () => {
			const { dataset } = document.querySelector("[data-sop]") ?? document.body;
			const request = {
				sop: dataset.sop,
				base: dataset.base,
				edits
			};
			let reply = await post("edit", request);
			if (reply.needsConsent) {
				if (!confirm(`${reply.message} Go on?`)) return {
					...reply,
					error: `Nothing was saved. ${reply.message}`
				};
				reply = await post("edit", {
					...request,
					replace: true
				});
			}
			if (reply.base) dataset.base = reply.base;
			return reply;
		});
		lastSent = sending;
		return sending;
	}
	async function sendEdit(edit) {
		const earlier = held.get();
		const together = await sendEdits([...earlier, edit]);
		if (together.base) hold([]);
		if (together.base || together.needsConsent || earlier.length === 0) return together;
		const alone = await sendEdits([edit]);
		if (!alone.base) return alone.mayBeMended && !together.error ? together : alone;
		return {
			...alone,
			message: `${alone.message} The edits that you kept still fail the checks, and were not saved.`
		};
	}
	function offerToHold(edit, onHeld) {
		const act = () => {
			hold([...held.get(), edit]);
			say("outcome");
			onHeld();
		};
		say("outcome", "That edit would break the SOP by itself.", {
			label: "Keep it, and add another",
			act
		});
	}
	function hold(edits) {
		held.set(edits);
		showHeldEdits();
	}
	function showHeldEdits() {
		const list = held.get().map(({ op, from, to, when }) => [
			op,
			from,
			to && `→ ${to}`,
			when && `when ${when}`
		].filter(Boolean).join(" "));
		say("held", list.length > 0 ? `Not saved yet: ${list.join("; ")}. Make the next edit.` : "", {
			label: "Discard",
			act: () => hold([])
		});
	}
	function enableRows() {
		on("click", "[data-add-row]", ({ parentElement: list }) => {
			if (list) addRow(list)?.querySelector("[name]")?.focus();
		});
	}
	function addRowsFor(within, name) {
		const list = all("[data-list]", within).find(({ dataset }) => name.startsWith(dataset.list ?? ""));
		if (!list) return;
		const number = Number.parseInt(name.slice(list.dataset.list?.length), 10);
		for (let count = rowsOf(list).length; count <= number; count++) addRow(list);
		const row = rowsOf(list)[number];
		if (row) addRowsFor(row, name);
	}
	function rowsOf(list) {
		return all(":scope > .row", list);
	}
	function addRow(list) {
		const template = list.querySelector(":scope > template");
		const row = template?.innerHTML.replaceAll(list.dataset.mark ?? "", String(rowsOf(list).length));
		template?.insertAdjacentHTML("beforebegin", row ?? "");
		return rowsOf(list).at(-1);
	}
	const store = kept("typed", {});
	function keepTyping() {
		on("input", "form[data-action] [name]", (control) => {
			const typed = store.get();
			const key = `${keyOf(control)} ${initialOf(control)}`;
			if (isChanged(control)) typed[key] = describe(control);
			else delete typed[key];
			store.set(typed);
		});
		onContent(putBack);
	}
	function hasUnsentText() {
		return Object.keys(store.get()).length > 0;
	}
	function forget(controls) {
		drop((typed) => controls.some((control) => isOf(control, typed)));
		for (const control of controls) control.value = initialOf(control);
	}
	function isChanged(control) {
		return control.value !== initialOf(control);
	}
	function keyOf(control) {
		return `${control.closest("[id]")?.id} ${control.name || control.ariaLabel}`;
	}
	function initialOf(control) {
		if (!(control instanceof HTMLSelectElement)) return control.defaultValue;
		return ([...control.options].find(({ defaultSelected }) => defaultSelected) ?? control.options[0])?.value ?? "";
	}
	function describe(control) {
		const { form, name, value, ariaLabel } = control;
		const label = ariaLabel ?? control.closest("label")?.firstChild?.textContent ?? name;
		return {
			form: form?.id ?? "",
			name,
			label,
			value,
			initial: initialOf(control),
			isText: control.tagName !== "SELECT"
		};
	}
	function isOf(control, { form, name, initial }) {
		return control.form?.id === form && control.name === name && initialOf(control) === initial;
	}
	function drop(isDropped) {
		store.set(Object.fromEntries(Object.entries(store.get()).filter(([, typed]) => !isDropped(typed))));
	}
	function controlOf(typed) {
		const form = document.getElementById(typed.form);
		if (!form) return void 0;
		addRowsFor(form, typed.name);
		return all("[name]", form).find((control) => isOf(control, typed));
	}
	function putBack() {
		const homeless = Object.values(store.get()).filter((typed) => {
			const control = controlOf(typed);
			if (!control) return typed.isText && typed.value !== "";
			control.value = typed.value;
			control.closest("details")?.setAttribute("open", "");
			return false;
		});
		if (homeless.length === 0) return;
		const discard = () => {
			drop((typed) => !controlOf(typed));
			card.remove();
		};
		const card = element("section", { className: "card unsent" }, element("h2", {}, "You typed this, and it was not sent"), ...homeless.flatMap(({ label, value }) => [element("small", {}, label), element("blockquote", {}, value)]), element("button", { onclick: discard }, "Discard this text"));
		document.querySelector(".heading")?.after(card);
	}
	const CONTROLS = "main :is(input, textarea, select)";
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
		const searches = all(CONTROLS).filter((control) => isChanged(control) && !control.form?.dataset.action);
		const replies = all("form[id] > output:not(:empty)").map((output) => ({
			form: output.parentElement?.id ?? "",
			output
		}));
		const refocus = noteFocus();
		main.replaceWith(fresh);
		document.title = next.title;
		const [bar, newBar] = [document, next].map((page) => page.querySelector(".top"));
		if (newBar && !bar?.isEqualNode(newBar)) bar?.replaceWith(newBar);
		for (const { id, open } of folds) document.getElementById(id)?.toggleAttribute("open", open);
		for (const { form, output } of replies) document.getElementById(form)?.querySelector("output")?.replaceWith(output);
		announceContent();
		for (const search of searches) {
			const successor = successorOf(search);
			if (successor) Object.assign(successor, { value: search.value }).dispatchEvent(new Event("input", { bubbles: true }));
		}
		for (const [at, canvas] of all(".canvas").entries()) canvas.scrollTo(scrolls[at] ?? {});
		refocus();
	}
	function successorOf(control) {
		return all(CONTROLS).find((each) => keyOf(each) === keyOf(control));
	}
	function noteFocus() {
		const focused = document.activeElement;
		const place = focused?.closest("main [id]")?.id;
		if (!focused || place === void 0) return () => {};
		const control = focused.matches(CONTROLS) ? focused : void 0;
		const { selectionStart = null, selectionEnd = null } = control ?? {};
		const step = focused instanceof SVGElement ? focused.dataset.step : void 0;
		return () => {
			const selector = step ? `[data-step="${CSS.escape(step)}"]` : "summary, a";
			const successor = control && successorOf(control);
			(successor ?? document.getElementById(place)?.querySelector(selector) ?? document.querySelector("main"))?.focus({ preventScroll: true });
			if (selectionStart !== null) successor?.setSelectionRange(selectionStart, selectionEnd);
		};
	}
	const POLL_MS = 1e3;
	const STANDING_EVENT = "sopkit-standing";
	const WARNINGS = {
		current: "",
		behind: "This has changed since you opened it.",
		offline: "Server stopped. This page is no longer kept current. Run `sopkit serve` again, and open its new link.",
		"shut-out": "This page’s link is from an earlier server, so it is no longer kept current. Open the link that `sopkit serve` shows now."
	};
	let standing = "current";
	let version = "";
	let unshown;
	let lastLook = Promise.resolve();
	const holds = {
		taken: 0,
		released: 0
	};
	function isCurrent() {
		return standing === "current";
	}
	function keepCurrent() {
		const poll = async () => {
			const began = performance.now();
			if (!document.hidden) await refresh(false);
			setTimeout(poll, POLL_MS + 3 * (performance.now() - began));
		};
		setTimeout(poll, POLL_MS);
		document.addEventListener("visibilitychange", () => document.hidden || refresh(false));
		document.addEventListener("compositionstart", () => addEventListener("compositionend", holdStill(), { once: true }));
	}
	function holdStill() {
		holds.taken++;
		return () => void holds.released++;
	}
	async function showContent() {
		const locked = document.getElementById("locked")?.closest("main");
		if (!locked) return;
		locked.hidden = true;
		await refresh(true);
		locked.hidden = false;
		if (location.hash) location.replace(location.hash);
	}
	function refresh(isAsked) {
		lastLook = lastLook.then(() => look(isAsked)).catch(reportError);
		return lastLook;
	}
	async function look(isAsked) {
		const { released } = holds;
		for (const question of all("[data-until]").filter(({ dataset }) => Date.parse(dataset.until ?? "") <= Date.now())) {
			delete question.dataset.until;
			version = "";
		}
		const answer = await fetchWithToken(location.pathname + location.search, { "if-none-match": version }).then(async (response) => ({
			response,
			html: await response.text()
		})).catch(() => void 0);
		if (!answer) return stand("offline");
		const { response, html } = answer;
		if (response.status === 401) return stand(document.getElementById("locked") ? "current" : "shut-out");
		if (html) {
			version = response.headers.get("etag") ?? "";
			unshown = new DOMParser().parseFromString(html, "text/html");
		}
		if (holds.taken > released) return;
		if (unshown && !isAsked && wouldDisturb(unshown)) return stand("behind");
		if (unshown) replaceContent(unshown);
		unshown = void 0;
		stand("current");
	}
	function stand(now) {
		if (now === standing) return;
		standing = now;
		say("standing", WARNINGS[now], now === "behind" ? {
			label: "Show the latest",
			act: () => refresh(true)
		} : void 0);
		document.dispatchEvent(new Event(STANDING_EVENT));
	}
	function wouldDisturb(next) {
		const differs = (key) => {
			const shown = marksOf(document, key);
			return shown !== "" && shown !== marksOf(next, key);
		};
		return differs("subject") || differs("base") && hasUnsentText() || getSelection()?.isCollapsed === false;
	}
	function marksOf(page, key) {
		return all(`[data-${key}]`, page).map(({ dataset }) => dataset[key]).join();
	}
	const BUTTONS = "form[data-action] [type=submit]";
	const SETTLING_MS = 1e3;
	let settling;
	function enableActions() {
		let subjects = marksOf(document, "subject");
		onContent(() => {
			const earlier = subjects;
			subjects = marksOf(document, "subject");
			if (subjects !== earlier) settle();
			enableForms();
		});
		document.addEventListener(STANDING_EVENT, enableForms);
		on("click", BUTTONS, (_button, event) => event.detail > 1 && event.preventDefault());
		on("keydown", BUTTONS, (_button, event) => event.repeat && event.key === "Enter" && event.preventDefault());
		on("submit", "form[data-action]", (form, event) => {
			event.preventDefault();
			const question = event.submitter?.dataset.confirm;
			if (!(form.dataset.action === "edit" ? form.ariaBusy : document.querySelector("form[aria-busy]")) && canAct() && (!question || confirm(question))) submit(form, event.submitter);
		});
	}
	function canAct() {
		return isUnlocked() && isCurrent();
	}
	function isUnlocked() {
		return document.querySelector("[data-can-act=true]") !== null && !document.getElementById("locked");
	}
	function settle() {
		clearTimeout(settling);
		settling = setTimeout(() => {
			settling = void 0;
			enableForms();
		}, SETTLING_MS);
	}
	function enableForms() {
		document.body.classList.toggle("unlocked", isUnlocked());
		for (const fieldset of all("form[data-action] > fieldset")) fieldset.disabled = !isUnlocked();
		for (const button of all(BUTTONS)) button.disabled = !isCurrent() || settling !== void 0;
	}
	async function submit(form, submitter) {
		const { action = "", fixed = "{}" } = (submitter?.dataset.action ? submitter : form).dataset;
		const controls = all("input, textarea, select", form).filter(({ dataset }) => (dataset.for ?? action) === action);
		const fields = {
			...JSON.parse(fixed),
			...fieldsOf([...controls, submitter])
		};
		const output = form.querySelector(":scope > output");
		const tell = (text, tone = "bad") => void Object.assign(output ?? {}, {
			textContent: text,
			className: tone
		});
		tell("");
		say("outcome");
		const release = holdStill();
		form.setAttribute("aria-busy", "true");
		const reply = await (action === "edit" ? sendEdit(fields) : post(action, fields));
		const refusal = refusalOf(reply);
		if (refusal) tell(refusal);
		else if (reply.tone) tell(reply.message, reply.tone);
		else forget(controls);
		if (reply.mayBeMended) offerToHold(fields, () => {
			forget(controls);
			tell("");
		});
		release();
		const hasSucceeded = !refusal && !reply.tone;
		await refresh(hasSucceeded);
		form.removeAttribute("aria-busy");
		if (hasSucceeded) say("outcome", reply.message);
		else if (reply.error && !output?.isConnected) say("outcome", reply.error);
	}
	function refusalOf({ error, message, problems }) {
		return error ?? (problems && [message, ...problems].join("\n"));
	}
	function fieldsOf(controls) {
		const fields = {};
		for (const control of controls) {
			if (!control?.name || isRuledOut(control)) continue;
			const { name, type, value, dataset } = control;
			if (dataset.under) {
				if (isChanged(control)) fields[dataset.under] = {
					...fields[dataset.under],
					[name]: value
				};
			} else if (value.trim()) fields[name] = type === "number" ? Number(value) : value.trim();
		}
		return fields;
	}
	function isRuledOut(control) {
		return getComputedStyle(control.closest("label") ?? control).display === "none";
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
	const unsaved = new Map();
	let timer;
	function enableDragging() {
		on("pointerdown", EDITABLE_STEP, (step, event) => {
			if (!canAct() || event.button !== 0 || event.pointerType === "touch") return;
			event.preventDefault();
			if (event.target.matches(".port")) drawEdge(step, event);
			else drag(step, event);
		});
		on("keydown", EDITABLE_STEP, (step, event) => {
			const nudge = NUDGES[event.key];
			if (!canAct() || !nudge || !event.shiftKey) return;
			event.preventDefault();
			const { x, y } = boxOf(step);
			place(step, {
				x: x + nudge.x * GRID * 2,
				y: y + nudge.y * GRID * 2
			});
			saveSoon(step, SAVE_AFTER_MS);
		});
	}
	function follow(step, start, move, drop) {
		const pointOf = ({ clientX, clientY }) => new DOMPoint(clientX, clientY).matrixTransform(step.ownerSVGElement?.getScreenCTM()?.inverse());
		const from = pointOf(start);
		const tracking = new AbortController();
		const { signal } = tracking;
		signal.addEventListener("abort", holdStill());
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
		}), () => saveSoon(step, 0));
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
			target.dispatchEvent(new Event("input", { bubbles: true }));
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
	function saveSoon(step, delay) {
		if (!unsaved.has(step)) unsaved.set(step, holdStill());
		clearTimeout(timer);
		timer = setTimeout(saveMoves, delay);
	}
	async function saveMoves() {
		const moves = [...unsaved];
		unsaved.clear();
		const reply = await sendEdits(moves.map(([step]) => {
			const { x, y } = boxOf(step);
			return {
				op: "move",
				step: step.dataset.step,
				x,
				y
			};
		}));
		for (const [, release] of moves) release();
		const refusal = refusalOf(reply);
		if (refusal) return say("outcome", refusal, {
			label: "Put it back",
			act: () => location.reload()
		});
		await refresh(true);
		say("outcome", reply.message);
	}
	const ZOOM = {
		least: .1,
		legible: .75,
		easy: .85,
		most: 3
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
		on("click", ".columns a[href^=\"#\"]:not(.step)", (link) => {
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
		for (const graph of all(".columns > .graph")) makeRoom(graph);
		for (const graph of all(".graph")) zoom(graph, 1);
	}
	function makeRoom(graph) {
		const width = graph.querySelector(".canvas > svg")?.viewBox.baseVal.width ?? 0;
		graph.parentElement?.classList.remove("stacked");
		graph.parentElement?.classList.toggle("stacked", width * ZOOM.easy > graph.clientWidth);
	}
	function zoom(graph, factor) {
		const [canvas, svg] = [graph.querySelector(".canvas"), graph.querySelector(".canvas > svg")];
		if (!canvas?.clientWidth || !svg) return;
		const { width } = svg.viewBox.baseVal;
		const whole = Math.min(1, canvas.clientWidth / width);
		const before = scales.get(graph.id) ?? (whole >= ZOOM.legible ? whole : ZOOM.easy);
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
		for (let part = targetOf(hash); part; part = part.parentElement) if (part instanceof HTMLDetailsElement) part.open = true;
	}
	const PRINTED_ROWS = 2e3;
	const ROWS_AFTER_TARGET = 10;
	const listings = new WeakMap();
	function enableTables() {
		on("input", ".long > input", ({ parentElement: table }) => table && show(table, () => 50));
		on("click", ".long > footer button", (button) => {
			const table = button.closest(".long");
			if (table) show(table, (limit) => limit + Math.min(limit * 3, 1e3));
		});
		on("click", "a[href^=\"#line-\"]", (link) => showRow(link.getAttribute("href") ?? ""));
		let limits = [];
		addEventListener("beforeprint", () => {
			limits = all(".long").map((table) => [table, listingOf(table).limit]);
			for (const [table] of limits) show(table, (limit) => Math.max(limit, PRINTED_ROWS));
		});
		addEventListener("afterprint", () => {
			for (const [table, limit] of limits) show(table, () => limit);
		});
	}
	function showRow(hash) {
		if (document.getElementById(hash.slice(1))) return;
		for (const table of all(".long")) {
			const at = listingOf(table).rows.findIndex(({ id }) => id === hash.slice(1));
			if (at < 0) continue;
			for (const search of all(":scope > input", table)) search.value = "";
			show(table, (limit) => Math.max(limit, at + ROWS_AFTER_TARGET));
			unfold(hash);
		}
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
		addEventListener("hashchange", () => takeToken() && location.reload());
		enableRows();
		keepTyping();
		enableActions();
		showHeldEdits();
		enableDownloads();
		enableDragging();
		keepCurrent();
	}
	start();
})();
