// What is open, with its details beside it. Where there is no room for both, a button swaps them.

import { html, useState } from "../core/view.js";
import { Button } from "./controls.js";

/** Its child is a function, which is given a way to bring the details forward. */
export function Workspace({ heading, details, children }) {
  const [showsDetails, show] = useState(false);
  return html`<div class="workspace ${showsDetails ? "details" : ""}">
    <div class="heading">
      ${heading}
      <${Button} look="swap" aria-pressed=${showsDetails} onClick=${() => show(!showsDetails)}>Details<//>
    </div>
    <div class="work">${children(() => show(true))}</div>
    <section class="side" aria-label="Details" tabindex="0">${details}</section>
  </div>`;
}
