// The frame around both views: Stop, the robot's status, and which view is shown.

import { byId, notify, say, sentence } from "./dom.js";
import * as episodes from "./episodes.js";
import * as live from "./live.js";
import { adoptToken, command, follow, post } from "./server.js";

const STOP_MS = 8000;

const state = {};

async function stop() {
  try {
    notify(await post("stop", {}, STOP_MS));
    say(byId("stop-failed"), "");
  } catch (error) {
    const warning = `The stop was not confirmed: ${error.message}. The robot may still be moving.`;
    say(byId("stop-failed"), warning);
  }
}

function status({ lost, guard, question, busy }) {
  if (lost) return ["Disconnected", "unsure"];
  if (!guard) return ["No guard", "bad"];
  if (guard.stopped) return ["Stopped", "bad"];
  if (question) return ["Asking", "asking"];
  return busy ? ["Working", "working"] : ["Ready", "good"];
}

function showStatus() {
  const [word, tone] = status(state);
  const stopped = !state.lost && state.guard?.stopped;
  say(byId("status"), word);
  byId("status").className = tone;
  document.title = `${word} · Inner Monologue`;
  document.body.classList.toggle("lost", Boolean(state.lost));
  say(byId("offline"), state.lost && `${sentence(state.lost)}. What you see may be out of date.`);
  byId("stopped").hidden = !stopped;
  if (stopped) {
    const reason = sentence(state.guard.reason || "stopped");
    say(byId("stopped-reason"), `${reason}. Nothing moves until you resume.`);
    say(byId("stop-failed"), "");
  }
}

function route() {
  adoptToken();
  const [view, query] = location.hash.split("?");
  const past = view === "#/episodes";
  byId("live").hidden = past;
  byId("past").hidden = !past;
  byId("to-live").ariaCurrent = past ? null : "page";
  byId("to-episodes").ariaCurrent = past ? "page" : null;
  if (past) episodes.show(new URLSearchParams(query).get("name"));
}

byId("stop").onclick = stop;
byId("resume").onclick = () => command("resume");
addEventListener("keydown", (event) => {
  if (event.key === "Escape" && !event.repeat && !event.isComposing) stop();
});
addEventListener("hashchange", route);

route();
live.start(stop);
follow({
  onNews(news) {
    Object.assign(state, news, { lost: "" });
    showStatus();
    live.show(state, news);
    if ("recorded" in news && !byId("past").hidden) episodes.refresh();
  },
  onFrame: live.showFrame,
  onLost(reason) {
    state.lost = reason;
    showStatus();
  },
});
