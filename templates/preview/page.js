"use strict";
const byId = (id) => document.getElementById(id);
const all = (selector) => [...document.querySelectorAll(selector)];
const view = byId("view");
const search = byId("search");

let camera = null; // The middle of the view on the board, and screen pixels to a board pixel. Null shows it all.
let chosenKey = null;
let chosenTerritory = null;

// Moving about

function cameraOn({ x, y, width, height }) {
  const scale = Math.min(view.clientWidth / width, view.clientHeight / height);
  return { x: x + width / 2, y: y + height / 2, scale };
}

function wholeBoard() {
  const { width, height } = byId("board").dataset;
  return cameraOn({ x: 0, y: 0, width: +width, height: +height });
}

function look(next) {
  camera = next;
  if (!byId("board") || !view.clientWidth || !view.clientHeight) return;
  const { x, y, scale } = camera ?? wholeBoard();
  const [width, height] = [view.clientWidth / scale, view.clientHeight / scale];
  byId("board").setAttribute("viewBox", [x - width / 2, y - height / 2, width, height].join(" "));
}

// `across` and `down` are screen pixels from the middle of the view to the point that stays still.
function zoom(factor, across = 0, down = 0) {
  if (!byId("board")) return;
  const { x, y, scale } = camera ?? wholeBoard();
  const next = Math.max(wholeBoard().scale / 2, Math.min(Math.max(4, wholeBoard().scale * 2), scale * factor));
  const shift = 1 / scale - 1 / next;
  look({ x: x + across * shift, y: y + down * shift, scale: next });
}

function pan(across, down) {
  if (!byId("board")) return;
  const whole = wholeBoard();
  const { x, y, scale } = camera ?? whole;
  const within = (value, middle) => Math.max(0, Math.min(2 * middle, value));
  look({ x: within(x - across / scale, whole.x), y: within(y - down / scale, whole.y), scale });
}

function frame(paths) {
  if (!paths.length) return;
  const boxes = paths.map((path) => path.getBBox());
  const margin = 120;
  const x = Math.min(...boxes.map((box) => box.x)) - margin;
  const y = Math.min(...boxes.map((box) => box.y)) - margin;
  const width = Math.max(...boxes.map((box) => box.x + box.width)) + margin - x;
  const height = Math.max(...boxes.map((box) => box.y + box.height)) + margin - y;
  const next = cameraOn({ x, y, width, height });
  look(next.scale > wholeBoard().scale ? { ...next, scale: Math.min(next.scale, Math.max(1.2, wholeBoard().scale)) } : null);
}

// Lighting territories up

const territoriesWhere = (test) => all(".territory").filter((path) => test(path.dataset));
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replace(/[\s_-]+/g, " ").trim();

function territoriesOf(entry) {
  const [names, owners] = [entry.dataset.territories, entry.dataset.owners].map((list) => JSON.parse(list ?? "[]"));
  return territoriesWhere(({ name, owner }) => names.includes(name) || owners.includes(owner));
}

function singular(word) {
  if (word.endsWith("ies") && word.length > 4) return `${word.slice(0, -3)}y`;
  if (/(x|ss|ch|sh)es$/.test(word)) return word.slice(0, -2);
  return /..s$/.test(word) && !word.endsWith("ss") ? word.slice(0, -1) : word;
}

// The spellings that count as one name, as `loose_forms` makes them for the YAML. "SZ 37" finds "37 Sea Zone".
function looseForms(text) {
  const letters = text.normalize("NFKD").replace(/[\u0300-\u036f\u2019']/g, "").toLowerCase().replaceAll("ß", "ss");
  const words = (letters.match(/\p{Nd}+|\p{L}+/gu) ?? []).flatMap((word) => (/^(sz|seazone)$/.test(word) ? ["sea", "zone"] : word));
  const together = (parts) => parts.join(" ").replace(/(?<!\d) | (?!\d)/g, "");
  return [together(words), together(words.map(singular)), words.map(singular).sort().join(" ")];
}

// The territories that a whole name stands for: a place or region, a player or team, or a unit or group of units.
function named(text) {
  if (!byId("board")?.dataset.names) return [];
  const index = (byId("board").names ??= new Map(Object.entries(JSON.parse(byId("board").dataset.names))));
  const { territories = [], owners = [], units = [] } = looseForms(text).map((form) => index.get(form)).find(Boolean) ?? {};
  if (territories.length) return territoriesWhere(({ name }) => territories.includes(name));
  const holding = all(".stack").filter((stack) => units.includes(stack.dataset.unit)).map((stack) => stack.dataset.territory);
  return territoriesWhere(({ name, owner }) => owners.includes(owner) || holding.includes(name));
}

function searched() {
  const wanted = plain(search.value);
  if (!wanted) return [];
  const exact = named(search.value);
  const stacks = all(".stack").filter((stack) => plain(stack.dataset.unit).includes(wanted));
  const holding = new Set(stacks.map((stack) => stack.dataset.territory));
  const fits = ({ name, owner, facts }) => holding.has(name) || plain(`${name} ${owner} ${facts}`).includes(wanted);
  return exact.length ? exact : territoriesWhere(fits);
}

function light(paths) {
  if (!byId("board")) return;
  const lit = new Set(paths);
  for (const path of all(".territory")) path.classList.toggle("lit", lit.has(path));
  byId("board").classList.toggle("lighting", lit.size > 0);
  const outline = (path) => {
    const copy = document.createElementNS(path.namespaceURI, "path");
    copy.setAttribute("d", path.getAttribute("d"));
    return copy;
  };
  byId("glow").replaceChildren(...paths.map(outline));
}

function element(tag, text) {
  return Object.assign(document.createElement(tag), { textContent: text });
}

function describe(path) {
  byId("details").hidden = !path;
  if (!path) return [];
  const { name, owner, facts } = path.dataset;
  const neighbours = JSON.parse(path.dataset.neighbours);
  const forces = new Map();
  for (const { dataset: stack } of all(".stack")) {
    if (stack.territory === name) forces.set(stack.owner, [...(forces.get(stack.owner) ?? []), `${stack.size} ${stack.unit}`]);
  }
  const lines = [
    [owner, facts].filter(Boolean).join(" · "),
    ...[...forces].map(([player, units]) => `${player}: ${units.join(", ")}`),
    `Borders: ${neighbours.join(", ") || "none"}`,
  ];
  byId("details").replaceChildren(element("h2", name), ...lines.filter(Boolean).map((line) => element("p", line)));
  return [path, ...territoriesWhere((other) => neighbours.includes(other.name))];
}

// Shows whatever is chosen now, and returns its territories.
function refresh() {
  const entry = all("[data-key]").find((each) => each.dataset.key === chosenKey);
  for (const each of all("[data-key]")) each.classList.toggle("chosen", each === entry);
  const matches = searched();
  byId("matches").textContent = search.value.trim() ? `${matches.length} found` : "";
  const [clicked] = territoriesWhere(({ name }) => name === chosenTerritory);
  const around = describe(clicked ?? (matches.length === 1 ? matches[0] : null));
  const paths = entry ? territoriesOf(entry) : clicked ? around : matches;
  light(paths);
  return paths;
}

function choose({ key = null, territory = null, text = "" }) {
  [chosenKey, chosenTerritory, search.value] = [key, territory, text];
  return refresh();
}

// Input

byId("zoom-in").onclick = () => zoom(1.5);
byId("zoom-out").onclick = () => zoom(1 / 1.5);
byId("fit").onclick = () => look(null);
new ResizeObserver(() => look(camera)).observe(view);

search.oninput = () => {
  const matches = choose({ text: search.value });
  if (matches.length === 1) frame(matches);
};
byId("find").onsubmit = (event) => {
  event.preventDefault();
  frame(refresh());
};

const entryOf = (event) => event.target.closest?.("[data-key]");
document.addEventListener("change", async (event) => {
  if (event.target.id !== "game") return;
  const body = JSON.stringify({ action: "show game", game: event.target.value });
  event.target.disabled = true; // `follow` brings that game's page.
  await fetch("/edit", { method: "POST", headers: { "X-Preview-Token": document.body.dataset.token }, body }).catch(() => {});
  event.target.disabled = false;
});
document.addEventListener("click", (event) => {
  if (event.target.id === "close-error") byId("error").hidden = true;
  if (event.target.id === "tiles") document.body.classList.toggle("no-tiles");
  const key = entryOf(event)?.dataset.key;
  if (key) frame(choose(key === chosenKey ? {} : { key }));
});
document.addEventListener("mouseover", (event) => entryOf(event) && light(territoriesOf(entryOf(event))));
document.addEventListener("mouseout", (event) => entryOf(event) && refresh());
document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") {
    byId("error").hidden = true;
    choose({});
  }
  if (event.key === "Enter" && entryOf(event)?.matches("li, tr")) entryOf(event).click();
  if (event.target !== view || event.ctrlKey || event.metaKey) return;
  const step = { ArrowLeft: [80, 0], ArrowRight: [-80, 0], ArrowUp: [0, 80], ArrowDown: [0, -80] }[event.key];
  const factor = { "+": 1.5, "=": 1.5, "-": 1 / 1.5 }[event.key];
  if (step) pan(...step);
  if (factor) zoom(factor);
});

function fromMiddle({ clientX, clientY }) {
  const box = view.getBoundingClientRect();
  return [clientX - box.x - box.width / 2, clientY - box.y - box.height / 2];
}

view.addEventListener("wheel", (event) => {
  if (!event.target.closest("#board")) return;
  event.preventDefault();
  zoom(Math.exp(-event.deltaY * (event.deltaMode ? 0.05 : 0.002)), ...fromMiddle(event));
}, { passive: false });

const pointers = new Map();
let dragged = 0;
view.addEventListener("pointerdown", (event) => {
  if (!event.target.closest("#board")) return;
  pointers.set(event.pointerId, event);
  dragged = 0;
});
addEventListener("pointermove", (event) => {
  const last = pointers.get(event.pointerId);
  if (!last) return;
  const other = [...pointers.values()].find((each) => each !== last);
  const apart = (one, two) => Math.hypot(one.clientX - two.clientX, one.clientY - two.clientY);
  if (other) zoom(apart(event, other) / (apart(last, other) || 1), ...fromMiddle(other));
  else pan(event.clientX - last.clientX, event.clientY - last.clientY);
  dragged += apart(event, last);
  pointers.set(event.pointerId, event);
});
for (const end of ["pointerup", "pointercancel"]) addEventListener(end, (event) => pointers.delete(event.pointerId));
view.addEventListener("click", (event) => {
  if (dragged > 5 || !event.target.closest("#board") || clickedForEdit(event)) return;
  const territory = event.target.closest(".territory")?.dataset.name ?? null;
  choose(territory === chosenTerritory ? {} : { territory });
});

// Following saves

function show(page) {
  if (page.body.dataset.revision === document.body.dataset.revision) return;
  const scrolled = byId("panel").scrollTop;
  for (const part of all("details")) page.getElementById(part.id)?.toggleAttribute("open", part.open);
  for (const part of all("[data-live]")) part.replaceWith(page.getElementById(part.id));
  byId("panel").scrollTop = scrolled;
  document.title = page.title;
  Object.assign(document.body.dataset, page.body.dataset);
  look(camera);
  refresh();
  showEditor(byId("editor-message").textContent);
}

async function follow() {
  for (;;) {
    try {
      const response = await fetch(`/next?after=${document.body.dataset.revision}`);
      if (!response.ok) throw new Error(response.statusText);
      if (response.status === 200) show(new DOMParser().parseFromString(await response.text(), "text/html"));
      byId("offline").hidden = true;
    } catch {
      byId("offline").hidden = false;
      await new Promise((resume) => setTimeout(resume, 2000));
    }
  }
}

if (document.body.dataset.revision) follow();
