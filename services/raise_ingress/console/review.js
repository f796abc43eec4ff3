// The review queue, worked from the keyboard.

import { call } from "./api.js";
import { button, empty, field, fill, h, label, when } from "./dom.js";
import { stepLine, workingMemory } from "./memory.js";

const ENDINGS = ["Finish", "Decline", "Unknown", "Handoff"];
const QUALITIES = ["specificity", "factuality", "coherence", "naturalness"];
const KEYS = "j k move · a approve · r reject · e edit · 1-4 score · Ctrl+Enter approve while editing · Esc leave the field";

/** A step as fields. `read` gives it back as it is now. */
function stepEditor(step, actions, remove) {
  const [thoughtField, thought] = field("Thought", step.thought, "input", { placeholder: "The usual one" });
  const action = h("select", { ariaLabel: "Action" }, actions.map((name) => h("option", { selected: name === step.action }, name)));
  const [argumentsField, args] = field("Arguments", step.arguments_json || "{}");
  const [replyField, text] = field("Reply", step.text, "textarea", { rows: 3 });
  function show() {
    argumentsField.hidden = ENDINGS.includes(action.value);
    replyField.hidden = action.value !== "Finish";
  }
  action.onchange = () => ((thought.value = ""), (args.value = "{}"), show());
  show();
  const element = h("div.step", h("div.buttons", action, button("Remove", () => remove(element))), thoughtField, argumentsField, replyField);
  element.read = () => ({ thought: thought.value, action: action.value, arguments_json: args.value, text: replyField.hidden ? "" : text.value });
  return element;
}

function signalLine({ sender, feedback = {}, comment }) {
  const said = [feedback.rating && `rated it ${feedback.rating} of 5`, feedback.outcome && `reports ${feedback.outcome}`, feedback.correction && `would say: ${feedback.correction}`, comment];
  return h("p.warning", `${label(sender)}: ${said.filter(Boolean).join("; ")}`);
}

function sheet(item, actions, settle) {
  const { history = [], query = [] } = item.scene.memory ?? {};
  const steps = h("div.editors");
  const editor = (step) => stepEditor({ thought: "", text: "", ...step }, actions, (element) => element.remove());
  fill(steps, item.proposed.map(editor));
  const scores = QUALITIES.map((name) => h("select", { name, ariaLabel: name }, ["-", 0, 1, 2].map((value) => h("option", { selected: value === item.scores[name] }, value))));
  const [general, own] = [h("input", { type: "checkbox" }), h("input", { type: "checkbox" })];
  const refusal = h("p.warning", { role: "alert" }, item.note || item.scene.held);
  async function send(verdict) {
    if (element.ariaBusy === "true") return;
    element.ariaBusy = "true";
    try {
      const given = scores.filter((each) => each.value !== "-").map((each) => [each.name, Number(each.value)]);
      if (verdict === "approve" && !steps.children.length) throw new Error("There is no step to approve.");
      await call("review/review", { id: item.id, verdict, general: general.checked, own_details: own.checked, scores: Object.fromEntries(given), steps: [...steps.children].map((each) => each.read()) });
      await settle();
    } catch (error) {
      fill(refusal, error.message);
    } finally {
      element.ariaBusy = "false";
    }
  }
  const element = h(
    "div.sheet",
    h(
      "div.entries",
      [...history.slice(-4), ...query].map((line) => h(`div.bubble.${line.speaker === "customer" ? "customer" : "agent"}`, line.text)),
      h("div.steps", item.scene.steps.filter((step) => step.origin).map(stepLine)),
      item.reply && h("div.bubble.agent", item.reply),
    ),
    item.signals.map(signalLine),
    h("h2", "What the agent should learn"),
    steps,
    h("div.buttons", h("label.inline", general, "The reply holds whatever is in focus"), h("label.inline", own, "Its names and contacts are ours"), button("Add a call", () => steps.prepend(editor({ action: actions[0] })))),
    h("div.buttons", scores.map((each, at) => h("label.inline", `${at + 1} ${each.name}`, each))),
    refusal,
    h("div.buttons", button("Reject", () => send("reject")), button("Approve", () => send("approve"), ".primary")),
  );
  const score = (at) => (scores[at].selectedIndex = (scores[at].selectedIndex + 3) % 4);
  const edit = () => (steps.querySelector("label:not([hidden]) textarea") ?? steps.querySelector("select"))?.focus();
  return { element, keys: { a: () => send("approve"), r: () => send("reject"), e: edit, ...Object.fromEntries(QUALITIES.map((_, at) => [at + 1, () => score(at)])) } };
}

export function review() {
  const [items, middle, side] = [h("div.items"), h("section.thread"), h("aside")];
  const state = h("select", { ariaLabel: "State", onchange: () => (state.blur(), list()) }, ["open", "approved", "rejected"].map((name) => h("option", name)));
  const page = h("div.three", h("section.list", h("div.composer", state), items, h("p.dim.keys", KEYS)), middle, h("div.side", side));
  let [cases, actions, at, keys] = [[], [], 0, {}];

  function open(index) {
    const item = cases[(at = Math.max(0, Math.min(index, cases.length - 1)))];
    const opened = item && sheet(item, actions, list);
    keys = { j: () => open(at + 1), k: () => open(at - 1), ...opened?.keys };
    [...items.children].forEach((each, place) => (each.ariaPressed = String(place === at)));
    items.children[at]?.scrollIntoView({ block: "nearest" });
    fill(middle, opened?.element ?? empty("Nothing waits here."));
    fill(side, item?.scene.memory && workingMemory({ focus: [], wants: [], notes: [], ...item.scene.memory.scratchpad }));
  }
  async function list() {
    const id = sessionStorage.getItem("case") ?? "";
    sessionStorage.removeItem("case");
    ({ cases, actions } = await call("review/list_cases", { state: state.value, id }));
    const entry = (item) => [h("b", item.scene.memory?.query[0]?.text), h("div", item.reasons.map((each) => h("span.tag", label(each)))), h("span.dim", when(item.created_at))];
    fill(items, cases.map((item, index) => button(entry(item), () => open(index), ".item")));
    open(at);
  }
  function onkeydown(event) {
    if (!page.isConnected) return removeEventListener("keydown", onkeydown);
    const typing = event.target.matches("input:not([type=checkbox]), textarea, select");
    const held = event.ctrlKey || event.metaKey;
    const act = held ? event.key === "Enter" && keys.a : typing ? event.key === "Escape" && (() => event.target.blur()) : keys[event.key];
    if (!act || event.repeat) return;
    event.preventDefault();
    act();
  }
  addEventListener("keydown", onkeydown);
  list();
  return page;
}
