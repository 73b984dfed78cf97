// The tools that edit. Only a page that a server sent has them.

const TOOLS = {
  look: { title: "Look", hint: "Choose a tool to change the game by clicking." },
  owner: { title: "Paint owners", power: "nobody", hint: "Click the territories." },
  value: { title: "Set values", number: true, hint: "Click the territories." },
  add: { title: "Add units", tool: "unit", sign: 1, power: "the owner", hint: "Each click adds one." },
  remove: { title: "Remove units", tool: "unit", sign: -1, power: "the owner", hint: "Each click removes one." },
  terrain: { title: "Paint terrain", none: "clear", hint: "Click the spaces." },
  factory: { title: "Factories", none: "none", hint: "Click the territories." },
  air_base: { title: "Air bases", none: "none", hint: "Click the territories." },
  naval_base: { title: "Naval bases", hint: "Click a territory and then its sea zone, to add a base or remove one." },
  border: { title: "Borders", hint: "Click two spaces, to add their border or to cut it." },
  route: { title: "Convoy routes", hint: "Click a port, each sea zone and the other port. Do it again to remove it." },
  move: { title: "Move labels and slots", hint: "Click a space. Then drag the circle for its name, or a square." },
};
const currentTool = () => TOOLS[byId("tool").value];
let picked = [];
let sending = Promise.resolve();

function offer(id, options) {
  const select = byId(id);
  const old = select.value;
  if (String([...select.options].map((each) => [each.text, each.value])) !== String(options)) {
    fill(id, options.map(([text, value]) => new Option(text, value)));
    if (options.some(([, value]) => value === old)) select.value = old;
  }
  select.parentElement.hidden = !options.length;
}

function drawTools() {
  const isOffered = ([key]) => board?.choices[key]?.length !== 0;
  offer("tool", Object.entries(TOOLS).filter(isOffered).map(([key, tool]) => [tool.title, key]));
  const tool = currentTool();
  const kinds = board?.choices[tool.tool ?? byId("tool").value] ?? [];
  const powers = (board?.powers ?? []).map((name) => [name, name]);
  offer("power", tool.power ? (tool.sign ? [[tool.power, ""], ...powers] : [...powers, [tool.power, ""]]) : []);
  offer("kind", [...kinds.map((name) => [name, name]), ...(tool.none ? [[tool.none, ""]] : [])]);
  byId("number").parentElement.hidden = !tool.number;
  byId("hint").textContent = picked.length ? `So far: ${picked.join(", ")}.` : tool.hint;
  drawHandles();
}

/** One at a time, so that each builds on the last. */
function send(action, stroke) {
  sending = sending.then(async () => {
    const headers = { "X-Token": byId("tools").dataset.token };
    const reply = await fetch(`${action}?${version}`, { method: "POST", headers, body: JSON.stringify(stroke ?? {}) });
    if (reply.ok) show(await reply.json());
    else tell(`Not changed: ${await reply.text()}.`, true);
  }).catch(() => tell("Not changed: scengen preview has stopped.", true));
}

function tell(text, isRefused = false) {
  byId("outcome").textContent = text;
  byId("outcome").classList.toggle("refused", isRefused);
}

listeners.click.push((space) => {
  const [key, tool] = [byId("tool").value, currentTool()];
  picked.push(space.name);
  const isPair = key === "border" || key === "naval_base";
  const goesOn = isPair ? picked.length < 2 : key === "route" && (picked.length < 2 || space.sea);
  if (!goesOn && key !== "look" && key !== "move") {
    const number = tool.sign ?? Math.round(Number(byId("number").value));
    send("edit", { tool: tool.tool ?? key, spaces: picked, name: byId("kind").value, power: byId("power").value, number });
  }
  if (!goesOn) picked = [];
  drawTools();
});

function drawHandles() {
  const space = byId("tool").value === "move" && spaceNamed(chosenName);
  if (!space) return fill("handles", []);
  const half = board.unitSize / 2;
  const middles = space.slots.map(([x, y]) => [x + half, y + half]);
  const square = () => shape("rect", { x: -half, y: -half, width: 2 * half, height: 2 * half });
  fill("handles", [
    ...middles.map((middle, index) =>
      handle(square(), middle, (point) => ({ tool: "slots", spaces: [space.name], points: middles.with(index, point) }))),
    handle(shape("circle", { r: half * 0.7 }), space.labelAt, (point) => ({ tool: "label", spaces: [space.name], points: [point] })),
  ]);
}

function handle(node, start, strokeTo) {
  const pointOf = (event) => {
    const { x, y } = onBoard(event.clientX, event.clientY);
    return [x, y].map((each) => Math.max(0, Math.round(each)));
  };
  const moveTo = (point) => node.setAttribute("transform", `translate(${point})`);
  moveTo(start);
  node.addEventListener("pointerdown", (event) => {
    event.stopPropagation();
    node.setPointerCapture(event.pointerId);
  });
  node.addEventListener("pointermove", (event) => node.hasPointerCapture(event.pointerId) && moveTo(pointOf(event)));
  node.addEventListener("pointerup", (event) => send("edit", strokeTo(pointOf(event))));
  return node;
}

listeners.state.push((state) => {
  byId("undo").disabled = !state.undo;
  byId("redo").disabled = !state.redo;
  tell(state.written.length ? `Saved in ${state.written.join(" and ")}.` : "");
  drawTools();
});
byId("tool").addEventListener("change", () => {
  picked = [];
  drawTools();
});
for (const action of ["undo", "redo"]) clickable(byId(action), () => send(action));
addEventListener("keydown", (event) => {
  if ((event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z" && !event.target.matches("input")) {
    send(event.shiftKey ? "redo" : "undo");
  }
});
drawTools();
