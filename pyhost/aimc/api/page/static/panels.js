// Everything beside the map. Text from the game only ever becomes text nodes.
const MOST_LINES = 300;
const shown = new Map();

export const $ = (id) => document.getElementById(id);
export const plain = (id) => id.replace("minecraft:", "").replaceAll("_", " ");

function make(tag, className, ...children) {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children.filter(Boolean));
  return element;
}

// Left alone while its data is the same, so that text can be selected.
function fill(id, data, build) {
  const key = JSON.stringify(data);
  if (shown.get(id) !== key) $(id).replaceChildren(...build());
  shown.set(id, key);
}

function branch({ label, state, done, total, detail, earlier, later, children = [] }) {
  if (total === undefined && children.length) {
    total = (earlier ?? 0) + children.length + (later ?? 0);
    done = (earlier ?? 0) + children.filter((child) => child.state === "done").length;
  }
  const counted = total > 0 && state === "running";
  const bar = counted && Object.assign(make("progress", ""), { max: total, value: done ?? 0, ariaLabel: label });
  const count = counted ? `${done ?? 0}/${total}` : state === "running" && done && `${done}`;
  const more = (number, word) => number && make("li", "dim", `${number} ${word}`);
  return make(
    "li", "", make("div", `step ${state}`, make("span", "", label), bar, count), detail && make("p", "", detail),
    make("ul", "", more(earlier, "earlier"), ...children.map(branch), more(later, "later")),
  );
}

export function showPanels({ agent, tree }) {
  $("name").textContent = agent?.name ?? "AIMC";
  $("vitals").hidden = $("stop").disabled = !agent;
  $("hearts").value = agent?.health ?? 0;
  $("health").textContent = `♥ ${Math.ceil(agent?.health ?? 0)}`;
  const place = agent ? [agent.x, agent.y, agent.z].map(Math.floor).join(" ") : "";
  $("place").textContent = agent?.reflex ? `${place}, ${agent.reflex}` : place;
  $("queue").textContent = agent?.queue.length ? `Then: ${agent.queue.map((task) => task.label).join(", ")}` : "";
  const orders = (agent?.standingOrders ?? []).map((order) => order.name + (order.failures ? " (failing)" : ""));
  $("standing").textContent = orders.length ? `Standing orders: ${orders.join(", ")}` : "";
  fill("tree", tree, () => [tree ? branch(tree) : make("li", "dim", "Idle")]);
  const current = $("tree").querySelector("p"), panel = $("task");
  if (current && !panel.matches(":hover, :focus")) {
    panel.scrollTop += current.getBoundingClientRect().bottom + 40 - panel.getBoundingClientRect().bottom;
  }
  const stacks = (agent?.inventory ?? []).map(({ item, name, count }) => `${count} ${name ?? plain(item)}`);
  fill("inventory", stacks, () => stacks.length ? stacks.map((text) => make("li", "", text)) : ["Empty"]);
}

export function log(text, className = "") {
  const events = $("events"), atEnd = events.scrollHeight - events.scrollTop - events.clientHeight < 30;
  events.append(make("p", className, text));
  if (events.children.length > MOST_LINES) events.firstChild.remove();
  if (atEnd) events.scrollTop = events.scrollHeight;
}

export function logEntry({ type, event, name, message, cause, amount }) {
  if (type === "chat") return log(name ? `<${name}> ${message}` : message);
  const facts = message ?? [name, amount, cause].filter(Boolean).join(", ");
  const bad = type === "error" || ["task_failed", "damaged", "died", "owner_died"].includes(event);
  log([plain(event ?? type), facts].filter(Boolean).join(": "), bad ? "bad" : "dim");
}

export function notify(text, action) {
  $("notice").hidden = !text;
  if ($("why").textContent !== text) $("why").textContent = text;
  for (const id of ["spawn", "login"]) $(id).hidden = id !== action;
}
