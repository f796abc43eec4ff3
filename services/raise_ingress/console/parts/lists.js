// Searching and paging, both kept in the address, and a list with one of its items open beside it.

import { count, number } from "../core/format.js";
import { go, here, route } from "../core/route.js";
import { bound, html, useEffect } from "../core/view.js";
import { Button, Empty, Loaded, Time } from "./controls.js";
import { Icon } from "./icons.js";

const PAGE = 25;
const pageNumber = () => Math.min(Math.max(Number.parseInt(route.get().p) || 1, 1), 1e6);

/** For a request. */
export const paging = () => ({ limit: PAGE, offset: (pageNumber() - 1) * PAGE });

/** For a list that is all there. */
export const pageOf = (items) => items.slice(paging().offset, paging().offset + PAGE);

export function Pager({ total, noun, isCurrent = true }) {
  const { offset } = paging();
  const turn = (page, how) => go(here({ p: page > 1 && page }), how);
  useEffect(() => {
    if (isCurrent && offset > 0 && offset >= total) turn(Math.ceil(total / PAGE), { replace: true });
  });
  const isLast = offset + PAGE >= total;
  const range = total > PAGE ? `${number(offset + 1)}–${number(Math.min(offset + PAGE, total))} of ` : "";
  return html`<div class="pager">
    <span role="status">${range}${count(total, noun)}</span>
    ${
      total > PAGE &&
      html`
        <${Button} aria-label="Previous page" disabled=${!offset} onClick=${() => turn(pageNumber() - 1)}>‹<//>
        <${Button} aria-label="Next page" disabled=${isLast} onClick=${() => turn(pageNumber() + 1)}>›<//>
      `
    }
  </div>`;
}

export function Search({ hint }) {
  const words = bound(route.get().q ?? "", (q) => go(here({ q, p: undefined }), { replace: true }));
  return html`<input type="search" aria-label="Search" placeholder=${hint} ...${words} />`;
}

/** A row of a list, which opens what has this id. */
export function Item({ id, name, at, text, children }) {
  return html`<a class="item" href=${here({ id })} data-id=${id} aria-current=${route.get().id === id ? "true" : null}>
    <span class="line"><b>${name}</b><${Time} at=${at} since /></span>
    ${text && html`<span class="excerpt">${text}</span>`}
    <span class="tags">${children}</span>
  </a>`;
}

/** `rows` makes the items of what was read. On a narrow screen it shows the list, or else what is open. */
export function Split({ from, rows, noun, none, above, below, children }) {
  const list = (data) => html`
    <div class="items">${data.total > 0 ? rows(data) : html`<${Empty}>${none}<//>`}</div>
    <${Pager} total=${data.total} noun=${noun} isCurrent=${from.isCurrent} />
  `;
  return html`<div class="split ${children ? "opened" : ""}">
    <section class="list" aria-label="List">
      ${above && html`<div class="toolbar">${above}</div>`}
      <${Loaded} from=${from}>${list}<//>
      ${below}
    </section>
    ${children || html`<div class="unopened"><${Empty}>${from.data?.total ? `Choose a ${noun}.` : ""}<//></div>`}
  </div>`;
}

export const Back = () =>
  html`<a class="back" href=${here({ id: undefined })} aria-label="Back to the list"><${Icon} name="back" /></a>`;
