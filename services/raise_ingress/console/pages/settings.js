// How far the agent is trusted, and erasure.

import { call, isAdmin } from "../core/api.js";
import { refresh } from "../core/data.js";
import { title } from "../core/format.js";
import { bound, html, useState } from "../core/view.js";
import { Field, Form } from "../parts/controls.js";
import { Erase } from "../parts/erasure.js";

const MODES = {
  live: "The agent answers customers.",
  draft: "Each reply waits under Drafts, for a person to send it.",
  shadow: "Replies are kept for staff to read. Customers get none, and nothing is booked.",
  paused: "Messages wait, and are answered after the pause.",
};

function Mode({ mode }) {
  const [changes, setChanges] = useState({});
  const { name, percent } = { ...mode, ...changes };
  const change = (more) => setChanges({ ...changes, ...more });
  async function save() {
    await call("operator/set_mode", { mode: { name, percent: name === "live" ? Number(percent) : 100 } });
    await refresh();
    setChanges({});
  }
  const isChanged = name !== mode.name || (name === "live" && Number(percent) !== mode.percent);
  const choice = ([value, text]) => html`<label class="check option">
    <input type="radio" name="mode" checked=${value === name} onInput=${() => change({ name: value })} />
    <span><b>${title(value)}</b> <span class="dim">${text}</span></span>
  </label>`;
  const buttons = isAdmin()
    ? html`<button class="primary" disabled=${!isChanged}>Change the mode</button>`
    : html`<p class="dim">Only an admin can change the mode, or erase.</p>`;
  return html`<${Form} look="panel" submit=${save} buttons=${buttons}>
    <h2>Mode</h2>
    <fieldset class="stack" aria-label="Mode" disabled=${!isAdmin()}>
      ${Object.entries(MODES).map(choice)}
      ${
        name === "live" &&
        html`<${Field}
          name="Percentage of conversations; the others run in shadow" type="number" min="0" max="100" required
          ...${bound(percent, (percent) => change({ percent }))}
        />`
      }
    </fieldset>
  <//>`;
}

function Erasure() {
  const [by, setBy] = useState("conversation_id");
  const [id, setId] = useState("");
  const options = { conversation_id: "One conversation", user_id: "Every conversation of a user" };
  return html`<section class="panel stack">
    <h2>Erasure</h2>
    <p class="dim">For a customer who asks to be forgotten. A conversation can also be erased from its details.</p>
    <div class="fields">
      <${Field} name="What to erase" options=${options} ...${bound(by, setBy)} />
      <${Field} name="Its id" ...${bound(id, setId)} />
    </div>
    <${Erase} by=${by} id=${id.trim()} />
  </section>`;
}

export const Settings = ({ mode }) =>
  html`<div class="page narrow">${mode && html`<${Mode} mode=${mode} />`}${isAdmin() && html`<${Erasure} />`}</div>`;
