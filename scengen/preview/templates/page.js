"use strict";
// Names reach the page only as text nodes and attribute values, never as markup.

const POLL_MILLISECONDS = 300;
const byId = (id) => document.getElementById(id);
const svg = byId("board");
let board = null;
let chosenName = null;
let view = null;
let version = "";
const listeners = { click: [], state: [] };

function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}
const html = (tag, attributes, ...children) => filled(document.createElement(tag), attributes, children);
const shape = (tag, attributes, ...children) =>
  filled(document.createElementNS(svg.namespaceURI, tag), attributes, children);
const area = (space, attributes = {}) => shape("path", { d: space.path, "data-name": space.name, ...attributes });
const caption = ([x, y], text, attributes = {}) => shape("text", { x, y, ...attributes }, text);
const loose = (name) => name.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().replace(/[\s_-]+/g, " ").trim();
const spaceNamed = (name) => board?.spaces.find((space) => space.name === name);

function fill(id, nodes) {
  const fragment = document.createDocumentFragment();
  for (const node of nodes) fragment.append(node);
  byId(id).replaceChildren(fragment);
}

function clickable(node, action) {
  node.addEventListener("click", action);
  return node;
}

/** On a board that wraps, a link across the seam leaves by one edge and returns by the other. */
function link([x1, y1], [x2, y2], attributes = {}) {
  const width = board.size[0];
  const shift = board.wraps && Math.abs(x2 - x1) > width / 2 ? Math.sign(x2 - x1) * width : 0;
  const there = shape("line", { x1, y1, x2: x2 - shift, y2, ...attributes });
  return shift ? [there, shape("line", { x1: x1 + shift, y1, x2, y2, ...attributes })] : [there];
}

// The board

function drawBoard() {
  const { spaces } = board;
  document.title = byId("title").textContent = board.title;
  const seaFirst = [...spaces].sort((a, b) => b.sea - a.sea); // a zone's outline covers its islands
  fill("spaces", seaFirst.map((space) => area(space, { fill: space.colour })));
  fill("labels", spaces.map((space) => caption(space.labelAt, space.label + (space.value ? ` (${space.value})` : ""))));
  fill("names", spaces.map((space) => html("option", { value: space.name })));
  fill("pieces", spaces.flatMap((space) => space.pieces.flatMap(drawPiece)));
  drawLayers();
  drawTotals();
  const unit = byId("unit").value;
  fill("unit", ["", ...board.units.map((each) => each.name)].map((name) => new Option(name || "no unit", name)));
  byId("unit").value = board.units.some((each) => each.name === unit) ? unit : "";
  drawArt();
  drawChoice();
}

function drawPiece({ at: [x, y], picture, count }) {
  const size = board.unitSize;
  const image = shape("image", { x, y, width: size, height: size, href: board.pictures[picture] });
  return count > 1 ? [image, caption([x + size - 6, y + size], count)] : [image];
}

/** Each base has a colour of its own, and a line to each space that it covers. A chosen base is shown alone. */
function drawCover() {
  const bases = board.spaces.filter((space) => space.covers.length);
  const chosen = bases.find((base) => base.name === chosenName);
  fill("cover", bases.flatMap((base, rank) => {
    const style = `--tone: hsl(${(rank * 137.5) % 360} 85% 38%)`;
    const covered = chosen && base !== chosen ? [] : base.covers.map((index) => board.spaces[index]);
    return [
      ...covered.map((space) => area(space, { style })),
      ...covered.flatMap((space) => link(base.centre, space.centre, { style })),
      shape("circle", { cx: base.centre[0], cy: base.centre[1], r: 22, style }),
    ];
  }));
}

function drawTotals() {
  const row = (tag, attributes, cells) => html("tr", attributes, ...cells.map((cell) => html(tag, {}, cell)));
  fill("totals", [
    row("th", {}, ["", "Income", "Units", "Attack", "Defence"]),
    ...board.totals.map((each) =>
      row("td", { class: each.isSide ? "side" : "" }, [each.name, each.income, each.value, each.attack, each.defence])),
  ]);
}

function drawLayers() {
  const { spaces, routes } = board;
  const kind = (a, b) => (a.sea === b.sea ? (a.sea ? "sea" : "land") : "coast");
  fill("graph", spaces.flatMap((space, index) => space.neighbours.filter((other) => other > index).flatMap(
    (other) => link(space.centre, spaces[other].centre, { class: kind(space, spaces[other]) }))));
  fill("launch", spaces.flatMap((space) => space.launches.flatMap(
    ([zone, port]) => [area(spaces[zone]), ...link(port ?? space.centre, spaces[zone].centre)])));
  fill("routes", routes.flatMap((route) => {
    const stops = route.spaces.map((index) => spaces[index].centre);
    return [...stops.slice(1).flatMap((stop, at) => link(stops[at], stop)), caption(stops[1], route.name)];
  }));
}

/** Plain shapes show the change at once; the painted board takes their place when it is ready. */
function drawArt() {
  const art = byId("art");
  if (art.getAttribute("href") === board.art) return;
  svg.classList.remove("painted");
  filled(art, { width: board.size[0], height: board.size[1], href: board.art }, []);
}
byId("art").addEventListener("load", () => svg.classList.add("painted"));

// The chosen space

function choose(space, { goTo = false } = {}) {
  chosenName = space?.name;
  if (space && goTo) look(space.centre, Math.min(view.width, 2200));
  drawChoice();
}

function drawChoice() {
  const space = spaceNamed(chosenName);
  drawCover();
  fill("chosen", space ? [area(space)] : []);
  fill("details", space ? details(space) : [html("p", {}, "Click a space. Drag to pan, and scroll to zoom.")]);
  const unit = board.units.find((each) => each.name === byId("unit").value);
  const reached = space && unit ? [...reach(space, unit)] : [];
  fill("reach", [...reached.map(([each]) => area(each)), ...reached.map(([each, moves]) => caption(each.centre, moves))]);
}

function details(space) {
  const kind = space.sea ? "Sea zone" : space.open ? "Territory" : "Closed territory";
  const neighbour = (other) => clickable(html("button", {}, other.name), () => choose(other, { goTo: true }));
  const piece = ({ picture, count, name, owner }) =>
    html("p", {}, html("img", { src: board.pictures[picture], alt: "" }), `${count} × ${name} (${owner ?? "neutral"})`);
  return [
    html("h2", {}, space.name),
    html("p", {}, `${kind}${space.owner ? ` of ${space.owner}` : ""}, worth ${space.value}.`),
    ...space.pieces.map(piece),
    html("p", {}, "Next to: ", ...space.neighbours.map((index) => neighbour(board.spaces[index]))),
  ];
}

/** The moves to each other space in range, with every canal open and no enemy in the way. */
function reach(start, unit) {
  const admits = (space) => space.open && (unit.domain === "air" || space.sea === (unit.domain === "sea"));
  const unusual = board.footings[unit.footing];
  const rounding = 1e-9; // a road may cost a third
  const first = board.spaces.indexOf(start);
  const moves = new Map(admits(start) ? [[first, 0]] : []);
  const waiting = [...moves.keys()];
  for (const from of waiting) {
    const used = moves.get(from);
    for (const to of used < unit.move - rounding ? board.spaces[from].neighbours : []) {
      const cost = unusual[`${from} ${to}`];
      if (cost === null || !admits(board.spaces[to])) continue;
      // On a grid, one hex is always in range. Among areas, any move that is left will do for the last step.
      const total = board.isGrid ? used + (cost ?? 1) : Math.min(used + (cost ?? 1), unit.move);
      if ((from === first || total < unit.move + rounding) && total < (moves.get(to) ?? Infinity)) {
        moves.set(to, total);
        waiting.push(to);
      }
    }
  }
  moves.delete(first);
  return new Map([...moves].map(([index, total]) => [board.spaces[index], Math.ceil(total - rounding)]));
}

// Findings

function drawFindings(findings) {
  const order = ["error", "warning", "note"];
  const sorted = [...findings].sort((a, b) => order.indexOf(a.severity) - order.indexOf(b.severity));
  const marks = [];
  const lines = new Map();
  const entries = sorted.map((finding) => {
    const places = placesOf(finding);
    for (const space of places.filter((each) => !lines.has(each))) {
      lines.set(space, finding.line);
      marks.push(area(space, { class: finding.severity }));
      marks.push(caption(space.centre, finding.line ? `line ${finding.line}` : "!", { class: finding.severity }));
    }
    const entry = html("div", { class: `finding ${finding.severity}` },
      html("p", {}, html("b", {}, `${finding.severity}: `), finding.message),
      html("code", {}, finding.line ? `${finding.file}:${finding.line}` : finding.file),
      html("code", {}, finding.quote),
      html("p", {}, finding.help));
    return clickable(entry, () => places.length && choose(places[0], { goTo: true }));
  });
  fill("marks", marks);
  fill("findings", [html("h2", {}, entries.length ? "Findings" : "No findings"), ...entries]);
}

/** The spaces that it is about or, failing those, the one whose entry holds its line. */
function placesOf(finding) {
  const named = finding.subjects.map(spaceNamed).filter(Boolean);
  return named.length ? named : [spaceNamed(finding.quote.split(":")[0])].filter(Boolean);
}

// Panning and zooming

function look([x, y], width) {
  const height = (width * svg.clientHeight) / svg.clientWidth;
  view = { x, y, width };
  svg.setAttribute("viewBox", [x - width / 2, y - height / 2, width, height].join(" "));
}

function lookAtAll() {
  const [width, height] = board.size;
  look([width / 2, height / 2], Math.max(width, (height * svg.clientWidth) / svg.clientHeight));
}

function zoom(factor, [x, y] = [view.x, view.y]) {
  const scale = Math.min(Math.max(view.width * factor, 200), 4 * Math.max(...board.size)) / view.width;
  look([x + (view.x - x) * scale, y + (view.y - y) * scale], view.width * scale);
}

const onBoard = (x, y) => new DOMPoint(x, y).matrixTransform(svg.getScreenCTM().inverse());
const fingers = new Map();
let drag = null;

/** The middle of the fingers that are down, and how far apart they are. */
function grip() {
  const [[x, y], [u, v] = [x, y]] = fingers.values();
  return { x: (x + u) / 2, y: (y + v) / 2, spread: Math.hypot(x - u, y - v) };
}

svg.addEventListener("pointerdown", (event) => {
  if (!view) return;
  fingers.set(event.pointerId, [event.clientX, event.clientY]);
  drag = { ...grip(), moved: fingers.size > 1 };
});
addEventListener("pointermove", (event) => {
  if (!fingers.has(event.pointerId)) return;
  fingers.set(event.pointerId, [event.clientX, event.clientY]);
  const now = grip();
  const [right, down, scale] = [now.x - drag.x, now.y - drag.y, view.width / svg.clientWidth];
  if (!drag.moved && Math.hypot(right, down) <= 4) return;
  look([view.x - right * scale, view.y - down * scale], view.width);
  const under = onBoard(now.x, now.y);
  if (now.spread && drag.spread) zoom(drag.spread / now.spread, [under.x, under.y]);
  drag = { ...now, moved: true };
});
function letGo(event) {
  if (!fingers.delete(event.pointerId)) return;
  if (!drag.moved && event.type === "pointerup") {
    const space = spaceNamed(event.target.dataset.name);
    choose(space);
    for (const listener of space ? listeners.click : []) listener(space);
  }
  drag = fingers.size ? { ...grip(), moved: true } : null;
}
addEventListener("pointerup", letGo);
addEventListener("pointercancel", letGo);
svg.addEventListener("wheel", (event) => {
  event.preventDefault();
  const under = onBoard(event.clientX, event.clientY);
  if (view) zoom(event.deltaY > 0 ? 1.2 : 1 / 1.2, [under.x, under.y]);
}, { passive: false });
addEventListener("resize", () => view && zoom(1));
clickable(byId("closer"), () => view && zoom(1 / 1.5));
clickable(byId("further"), () => view && zoom(1.5));
clickable(byId("whole"), () => view && lookAtAll());

// Controls, and news from the server

byId("layers").addEventListener("change", ({ target }) => byId(target.value).classList.toggle("off", !target.checked));
byId("unit").addEventListener("change", drawChoice);
byId("search").addEventListener("input", ({ target }) => {
  const wanted = loose(target.value);
  const holding = wanted && board ? board.spaces.filter((space) => loose(space.name).includes(wanted)) : [];
  const best = holding.find((space) => loose(space.name) === wanted) ?? holding[0];
  if (best) choose(best, { goTo: true });
});

function announce(text) {
  byId("banner").textContent = text;
  byId("banner").hidden = !text;
}

function show(state) {
  const isResized = String(state.board?.size) !== String(board?.size);
  ({ board, version } = state);
  if (board && isResized) lookAtAll();
  if (board) drawBoard();
  drawFindings(state.findings);
  announce(state.stale ? `The sources have errors.${board ? " This is the last good board." : ""}` : "");
  for (const listener of listeners.state) listener(state);
}

async function follow() {
  try {
    const asked = version;
    const state = await (await fetch(`state?${asked}`)).json();
    if (state && version === asked) show(state); // an edit may have brought a newer one meanwhile
  } catch {
    announce("scengen preview has stopped.");
    version = "";
  }
  setTimeout(follow, POLL_MILLISECONDS);
}

const embedded = JSON.parse(byId("state").textContent);
embedded ? show(embedded) : follow();
