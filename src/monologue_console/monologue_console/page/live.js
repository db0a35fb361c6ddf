// The live view: the camera, the goal, the monologue, and what a person can say and do.

import { button, byId, count, element, icon, isTyping, say, sentence } from "./dom.js";
import { rows } from "./monologue.js";
import { Picture } from "./picture.js";
import { command } from "./server.js";

const BARE_STOP = /^[^\p{L}\p{N}]*stop[^\p{L}\p{N}]*$/iu;

const picture = new Picture(byId("camera-picture"), "The live camera");
const words = byId("words");
const scroller = byId("scroller");

let entries = [];
let openQuestion = "";
let draftQuestion = ""; // open while the draft was typed: an answer must not become an instruction
let sending = null;
let following = true;

export function start(stop) {
  byId("composer").onsubmit = (event) => {
    event.preventDefault();
    if (!BARE_STOP.test(words.value)) return send();
    words.value = "";
    stop(); // by the route that has no limits
  };
  words.oninput = () => (draftQuestion = words.value && (draftQuestion || openQuestion));
  byId("resetting").onsubmit = (event) => {
    event.preventDefault();
    command("reset", { seed: byId("seed").valueAsNumber });
  };
  for (const one of byId("disturbances").children) {
    one.onclick = () => command("disturb", { name: one.value });
  }
  addEventListener("keydown", (event) => {
    if (event.key === "/" && !isTyping(event) && !byId("live").hidden) {
      event.preventDefault();
      words.focus();
    }
  });
  // Keep the newest line in view, unless the person has scrolled up to read.
  let scrolledTo = 0;
  scroller.onscroll = () => {
    const atEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 24;
    following = atEnd || (following && scroller.scrollTop >= scrolledTo);
    scrolledTo = scroller.scrollTop;
  };
  new ResizeObserver(keepUp).observe(scroller);
}

function keepUp() {
  if (following) scroller.scrollTop = scroller.scrollHeight;
}

async function send() {
  const text = words.value;
  if (text === sending) return; // Enter, pressed twice
  sending = text;
  const heard = await command("tell", { text, question: draftQuestion || openQuestion });
  sending = null;
  draftQuestion = "";
  if (heard && words.value === text) words.value = "";
}

export function show(state, news) {
  if (news.monologue) showMonologue(news.monologue);
  if (news.look) picture.mark(state.look);
  if (news.objects) showObjects(state.objects);
  if (news.nodes) showNodes(state.nodes);
  if ("question" in news) showQuestion(state.question);
  if (state.simulator && byId("simulation").hidden) byId("seed").value = state.simulator.seed;
  byId("simulation").hidden = !state.simulator;
  byId("reset").disabled = state.busy;
  byId("camera").classList.toggle("stale", Boolean(state.cameraProblem));
  const boxed = state.look.boxes.length ? "Live · boxes from the last look" : "Live";
  say(byId("camera-note"), sentence(state.cameraProblem) || boxed);
  const unasked = state.busy ? "Interrupt or correct the robot" : "Tell the robot what to do";
  words.placeholder = state.question ? "Answer in your own words" : unasked;
}

/** Resolves once the camera is on view, so that a page nobody looks at asks for no frames. */
export async function showFrame(blob) {
  await picture.draw(blob);
  do await new Promise(requestAnimationFrame);
  while (byId("live").hidden);
}

function showMonologue({ start, entries: added }) {
  entries = [...entries.slice(0, start), ...added];
  if (start === 0) {
    byId("monologue").replaceChildren();
    following = true;
  }
  byId("monologue").append(...rows(added));
  const steps = entries.filter(({ kind }) => kind === "action").length;
  say(byId("steps"), steps ? count(steps, "action") : "");
  showGoal(entries.findLast(({ kind }) => kind === "goal" || kind === "progress") ?? {});
  keepUp();
}

function showGoal({ facts = [], stage = 0 }) {
  const items = facts.map(({ fact, holds }) => {
    const [word, symbol] = holds ? ["done", "check"] : ["can't tell", "query"];
    const box = element("span", "tick", holds === false ? "" : icon(symbol));
    Object.assign(box, { role: "img", ariaLabel: holds === false ? "to do" : word });
    return element("li", holds ? "good" : holds === null ? "unsure" : "", box, fact);
  });
  byId("facts").replaceChildren(...items);
  const done = `${facts.filter(({ holds }) => holds).length} of ${facts.length}`;
  say(byId("goal-count"), facts.length ? `${stage ? `stage ${stage + 1} · ` : ""}${done}` : "");
}

function showObjects(objects) {
  const chips = objects.map(({ name, sight }) =>
    sight === "visible" ? element("li", "", name) : element("li", "unseen", `${name} · ${sight}`),
  );
  byId("objects").replaceChildren(...chips);
}

function showNodes(nodes) {
  const tones = { ok: "good", warning: "unsure", error: "bad" };
  const items = nodes.map(({ name, level, message }) => {
    const item = element("li", tones[level], level === "ok" ? name : `${name}: ${message}`);
    return Object.assign(item, { title: message });
  });
  byId("nodes").replaceChildren(...items);
}

function showQuestion(question) {
  openQuestion = question?.id ?? "";
  if (byId("options").contains(document.activeElement)) scroller.focus({ preventScroll: true });
  byId("question").hidden = !question;
  byId("question-text").textContent = question?.text ?? "";
  const answer = (text) => button(text, () => command("tell", { text, question: question.id }));
  byId("options").replaceChildren(...(question?.options ?? []).map(answer));
}
