// Keeps the page current while it is in view, and sends what the user asks for.
import { NeedsToken, ask, hasToken, setToken } from "./host.js";
import { showMap, startMap } from "./map.js";
import { $, log, logEntry, notify, showPanels } from "./panels.js";

const POLL_MS = 300, RETRY_MS = 1500;
let cursor = null;

function noticeOf({ connected, message, paused, agent }) {
  if (!connected) return [`No game: ${message}`];
  if (paused) return ["The game is paused."];
  if (!agent) return ["There is no agent yet.", "spawn"];
  return [agent.state === "unloaded" ? "The agent is in a chunk that is not loaded." : ""];
}

async function update() {
  const live = await ask("/ui/live");
  if (!live.ok) return notify(live.message);
  notify(...noticeOf(live));
  showPanels(live);
  if (live.next !== cursor) {
    const page = await ask(`/events?limit=100&since=${cursor ?? ""}`);
    if (page.missed) log("Some events were dropped from the host's log.", "bad");
    page.events.forEach(logEntry);
    cursor = page.next;
  }
  await showMap(live);
}

async function poll() {
  try {
    if (!document.hidden) await update();
    setTimeout(poll, POLL_MS);
  } catch (error) {
    if (error instanceof NeedsToken) {
      notify(hasToken() ? "That is not this host's token." : "This host needs the token in its token file.", "login");
      return $("token").focus();
    }
    notify("The host is not answering. Trying again…");
    setTimeout(poll, RETRY_MS);
  }
}

async function send(path, body) {
  try {
    const answer = await ask(path, body), text = answer.output || answer.message;
    if (text) log(text, answer.ok ? "" : "bad");
    return answer.ok;
  } catch (error) {
    log(`No answer from the host: ${error.message}`, "bad");
    return false;
  }
}

$("stop").onclick = () => send("/agent", { type: "stop" });
$("spawn").onclick = () => send("/agent", { type: "spawn" });
$("chat").onsubmit = async (event) => {
  event.preventDefault();
  const message = $("line").value;
  $("line").value = "";
  if (!await send("/chat", { message })) $("line").value ||= message;
};
$("login").onsubmit = (event) => {
  event.preventDefault();
  setToken($("token").value.trim());
  $("token").value = "";
  notify("Connecting…");
  poll();
};
startMap((goal) => send("/agent", { type: "goto", ...goal, dig: $("dig").checked }));
poll();
