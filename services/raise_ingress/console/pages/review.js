// The review queue. The open case is named by the address, so no change of the list can put another in its place.

import { useCall } from "../core/data.js";
import { label, title } from "../core/format.js";
import { go, here, route } from "../core/route.js";
import { html, useEffect, useRef } from "../core/view.js";
import { Case } from "../parts/case.js";
import { Tag } from "../parts/controls.js";
import { Item, paging, Split } from "../parts/lists.js";

const STATES = ["open", "approved", "rejected"];

const row = ({ id, scene, created_at, reply, reasons }) =>
  html`<${Item} key=${id} id=${id} name=${scene.memory?.query[0]?.text || "(no text)"} at=${created_at} text=${reply}>
    ${reasons.map((each) => html`<${Tag}>${label(each)}<//>`)}
  <//>`;

function open(id, withFocus) {
  go(here({ id }));
  if (withFocus) [...document.querySelectorAll(".item")].find((item) => item.dataset.id === id)?.focus();
}

export function Review({ address: { id, state = "open" } }) {
  const queue = useCall("review/list_cases", { state, ...paging() }, { every: 10 });
  const ids = queue.isCurrent ? (queue.data?.cases.map((each) => each.id) ?? []) : [];
  const beside = (step) => ids[ids.indexOf(id) + step];

  const begunWith = useRef();
  useEffect(() => {
    if (!ids.length || begunWith.current === state) return;
    begunWith.current = state;
    if (!id && matchMedia("(width >= 760px)").matches) go(here({ id: ids[0] }), { replace: true });
  });

  function onKeyDown(event) {
    const step = { j: 1, k: -1 }[event.key];
    if (step && !event.ctrlKey && !event.metaKey && event.target.closest(".items") && beside(step))
      open(beside(step), true);
  }
  const onSettled = (byKeyboard) => route.get().id === id && open(beside(1) ?? beside(-1), byKeyboard);
  const rows = ({ cases }) => cases.map(row);
  const choose = (event) => go(here({ state: event.target.value, id: undefined, p: undefined }));
  const above = html`<select aria-label="State" value=${state} onChange=${choose}>
    ${STATES.map((each) => html`<option value=${each}>${title(each)}</option>`)}
  </select>`;
  const below = html`<p class="keys">
    In this list, <kbd>j</kbd> <kbd>k</kbd> move, <kbd>e</kbd> edits and <kbd>1</kbd>–<kbd>4</kbd> score.${" "}
    <kbd>Ctrl+Enter</kbd> approves, and <kbd>Ctrl+Shift+Enter</kbd> rejects.
  </p>`;
  return html`<div class="whole" onKeyDown=${onKeyDown}>
    <${Split} from=${queue} rows=${rows} noun="case" none="Nothing waits here." ...${{ above, below }}>
      ${id && html`<${Case} key=${id} id=${id} onSettled=${onSettled} />`}
    <//>
  </div>`;
}
