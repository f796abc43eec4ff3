// The header and the navigation, around the page of the address.

import { isStaff, pack, reachable, who } from "./core/api.js";
import { useCall } from "./core/data.js";
import { title } from "./core/format.js";
import { go, route, to } from "./core/route.js";
import { html, useEffect, useErrorBoundary, useKeys, useLayoutEffect, useState } from "./core/view.js";
import { openPages } from "./pages.js";
import { Empty, Refusal } from "./parts/controls.js";
import { Icon } from "./parts/icons.js";

function signOut() {
  sessionStorage.clear();
  location.reload();
}

/** What waits for staff. It is read in a tab that is in the background too, for the title. */
function useDesk() {
  const ask = (method, body, options) => useCall(isStaff() && pack() && method, body, options).data;
  const often = { every: 3, inBackground: true };
  return {
    counts: {
      handoffs: ask("operator/list_handoffs", { limit: 1 }, often)?.waiting,
      drafts: ask("operator/list_drafts", { limit: 1 }, { every: 3 })?.total,
      runs: ask("run/list_runs", { limit: 1 }, { every: 10 })?.waiting,
    },
    mode: ask("operator/get_mode", {}, { every: 10 })?.mode,
    kinds: ask("record/list_kinds", {}, { once: true })?.kinds ?? [],
  };
}

const Badge = ({ count }) =>
  count > 0 && html` <span class="badge">${count}<span class="unseen"> waiting</span></span>`;

function Navigation({ current, kind, counts, kinds, isOpen, close }) {
  const link = (page, name, values) => html`<a
    href=${to(page, values)} onClick=${close} aria-current=${page === current && values?.kind === kind ? "page" : null}
  >
    <${Icon} name=${page} />${title(name)}<${Badge} count=${counts[page]} />
  </a>`;
  const links = ({ name }) =>
    name === "records" ? kinds.map((each) => link(name, each.name, { kind: each.name })) : link(name, name);
  const groups = [...new Set(openPages().map((each) => each.group))];
  const choose = (event) => go(to(current, { pack: event.target.value }));
  return html`<nav id="pages" class=${isOpen ? "open" : ""} aria-label="Pages">
    ${
      (who().packs.length > 1 || !pack()) &&
      html`<select aria-label="Pack" value=${pack()?.name ?? ""} onChange=${choose}>
        ${who().packs.map(({ name }) => html`<option>${name}</option>`)}
      </select>`
    }
    ${groups.map(
      (group) => html`<div role="group" aria-label=${group}>
        <p aria-hidden="true">${group}</p>
        ${openPages()
          .filter((each) => each.group === group)
          .map(links)}
      </div>`,
    )}
    ${
      sessionStorage.getItem("key") &&
      html`<div class="account">
        <span><b>${who().name}</b><small>${who().role}</small></span>
        <button class="quiet" onClick=${signOut}>Sign out</button>
      </div>`
    }
  </nav>`;
}

function Page({ view, ...given }) {
  const [error] = useErrorBoundary(reportError);
  if (error) return html`<div class="page"><${Refusal} error=${error} /></div>`;
  return pack() ? html`<${view} ...${given} />` : html`<${Empty}>This key is not for that pack.<//>`;
}

export function Shell() {
  const address = route.use();
  const isReachable = reachable.use();
  const [isOpen, setOpen] = useState(false);
  const { counts, mode, kinds } = useDesk();
  const { name, view } = openPages().find((each) => each.name === address.page) ?? openPages()[0];
  const kind = name === "records" ? (address.kind ?? kinds[0]?.name) : undefined;
  const heading = title(kind ?? name);
  useLayoutEffect(() => {
    if (address.page !== name) go(to(name), { replace: true });
  });
  useEffect(() => {
    document.title = `${counts.handoffs ? `(${counts.handoffs}) ` : ""}${heading} · RAISE`;
  }, [heading, counts.handoffs]);
  useKeys((event) => event.key === "Escape" && setOpen(false));
  return html`<div class="shell">
    <header>
      <button class="menu quiet" aria-expanded=${isOpen} aria-controls="pages" onClick=${() => setOpen(!isOpen)}>
        <${Icon} name="menu" /><span class="unseen">Menu</span><${Badge} count=${counts.handoffs} />
      </button>
      <span class="brand"><img src="console/icon.svg" alt="" width="26" height="26" />RAISE</span>
      <h1>${heading}</h1>
      <span class="dim pack">${pack()?.name}</span>
      ${
        mode &&
        html`<a class="mode ${mode.name}" href=${to("settings")}>
          <span class="unseen">Mode: </span>${title(mode.name)}${mode.percent < 100 && `, ${mode.percent}%`}
        </a>`
      }
    </header>
    <${Navigation} current=${name} ...${{ kind, counts, kinds, isOpen }} close=${() => setOpen(false)} />
    <main onClick=${() => setOpen(false)}>
      ${!isReachable && html`<p class="outage" role="alert">The server cannot be reached. Trying again…</p>`}
      ${address.page === name && html`<${Page} key=${heading} view=${view} ...${{ address, kind, kinds, mode }} />`}
    </main>
  </div>`;
}
