// The second view: lists the past episodes, and steps through one.

import { button, byId, count, element, icon, isTyping, notify, say, sentence } from "./dom.js";
import { ended, judged, rows } from "./monologue.js";
import { Picture } from "./picture.js";
import { get } from "./server.js";

let listing = [];
let chosen = null;
let episode = null;
let position = 0;
let loading = new AbortController();

/** Abandon what is on its way: a browser has few connections, and Stop needs one of them. */
function afresh() {
  loading.abort();
  loading = new AbortController();
  return loading.signal;
}

/** Show the list, and the episode of this name if one is given. */
export async function show(name) {
  const signal = afresh();
  [chosen, episode] = [name, null];
  byId("past").classList.toggle("reading", Boolean(name));
  byId("episode").hidden = true;
  say(byId("no-episode"), name ? "Reading the bag…" : "Choose an episode to step through it.");
  if (name && listing.length) markChosen();
  else refresh();
  if (!name) return;
  try {
    episode = await (await get("episode", { name }, signal)).json();
    showEpisode();
  } catch (error) {
    if (!signal.aborted) say(byId("no-episode"), sentence(error.message));
  }
}

export async function refresh() {
  try {
    listing = await (await get("episodes", {})).json();
    showListing();
  } catch (error) {
    notify(error.message, "bad");
  }
}

function showListing() {
  const wanted = byId("filter").value.toLowerCase();
  const matching = listing.filter((one) =>
    `${one.name} ${one.instruction} ${about(one)}`.toLowerCase().includes(wanted),
  );
  const items = matching.map((one) => {
    const [tone, symbol] = ended(one.outcome);
    const link = element(
      "a",
      tone,
      element("span", "badge", icon(symbol)),
      element("b", "", one.instruction ?? one.name),
      element("small", "", about(one)),
    );
    link.href = `#/episodes?${new URLSearchParams({ name: one.name })}`;
    link.dataset.name = one.name;
    return element("li", "", link);
  });
  byId("episodes").replaceChildren(...items);
  say(byId("episode-count"), String(matching.length));
  markChosen();
}

function markChosen() {
  for (const link of byId("episodes").querySelectorAll("a")) {
    link.ariaCurrent = link.dataset.name === chosen ? "page" : null;
  }
}

function about({ outcome, complete, started }) {
  const date = new Date(started);
  const when = +date && date.toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  return [outcome, !complete && "incomplete", when].filter(Boolean).join(" · ");
}

function showEpisode() {
  const { name, instruction, problems, steps } = episode;
  say(byId("no-episode"), "");
  byId("episode").hidden = false;
  byId("episode-title").textContent = instruction ?? name;
  const details = [about(episode), count(steps.length - 1, "action"), name, ...problems];
  byId("episode-about").textContent = details.join(" · ");
  const buttons = steps.map(({ action, entries }, index) => {
    const step = button(index ? `Step ${index}` : "Start", () => showStep(index));
    const verdict = entries.find(({ kind }) => kind === "verdict");
    if (index) {
      const [tone, symbol] = judged(verdict?.succeeded);
      step.append(element("span", tone, icon(symbol)));
      step.title = action;
    }
    return step;
  });
  byId("step-buttons").replaceChildren(...buttons);
  showStep(0);
}

function showStep(index) {
  const step = episode.steps[index];
  if (!step) return;
  position = index;
  for (const [at, one] of [...byId("step-buttons").children].entries()) {
    one.ariaCurrent = at === index ? "step" : null;
  }
  byId("previous").ariaDisabled = index === 0;
  byId("next").ariaDisabled = index === episode.steps.length - 1;
  const signal = afresh();
  const looks = index ? { Before: step.before, After: step.after } : { "First look": step.before };
  const figures = Object.entries(looks).map(([title, look]) => figure(title, look, signal));
  byId("frames").replaceChildren(...figures);
  const prompts = step.entries.filter(({ messages }) => messages);
  byId("step").replaceChildren(...rows(step.entries.filter(({ messages }) => !messages)));
  byId("prompts").replaceChildren(...rows(prompts, { open: true }));
}

function figure(title, look, signal) {
  const host = element("div", "picture");
  const caption = element("figcaption", "tag", look ? title : `${title}: no frame was recorded`);
  if (!look) return element("figure", "absent", caption);
  const picture = new Picture(host, title);
  get("frame", { name: episode.name, index: look.frame }, signal)
    .then(async (response) => picture.draw(await response.blob()))
    .then(() => picture.mark(look))
    .catch((error) => (caption.textContent = `${title}: ${error.message}`));
  return element("figure", "", host, caption);
}

byId("filter").oninput = showListing;
byId("previous").onclick = () => showStep(position - 1);
byId("next").onclick = () => showStep(position + 1);
addEventListener("keydown", (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const elsewhere = isTyping(event) || event.altKey || event.metaKey || byId("past").hidden;
  if (by && episode && !elsewhere) showStep(position + by);
});
