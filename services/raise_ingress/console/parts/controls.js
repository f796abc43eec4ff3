// Fields, forms, dialogs, and what stands in for data that is not there.

import { reachable } from "../core/api.js";
import { useAction } from "../core/data.js";
import { ago, fullTime, shortTime } from "../core/format.js";
import { html, useLayoutEffect, useRef, useState } from "../core/view.js";

export const Button = ({ look, children, ...rest }) =>
  html`<button type="button" class=${look} ...${rest}>${children}</button>`;
export const Tag = ({ look = "", children }) => html`<span class="tag ${look}">${children}</span>`;
export const Empty = ({ children }) => html`<p class="empty">${children}</p>`;
export const Time = ({ at, since }) =>
  html`<time datetime=${at} title=${fullTime(at)}>${since ? ago(at) : shortTime(at)}</time>`;

/** A labelled input. With `rows` it is a text area, and with `options`, which are names by value, a choice. */
export function Field({ name, options, ...rest }) {
  const tag = options ? "select" : rest.rows ? "textarea" : "input";
  const choices =
    options && Object.entries(options).map(([value, text]) => html`<option value=${value}>${text}</option>`);
  return html`<label class="field"><span>${name}</span><${tag} aria-label=${name} ...${rest}>${choices}<//></label>`;
}

export const Check = ({ name, ...rest }) =>
  html`<label class="check"><input type="checkbox" ...${rest} />${name}</label>`;

/** Why something was refused. It brings itself into view. */
export function Refusal({ error }) {
  const element = useRef();
  useLayoutEffect(() => {
    element.current?.scrollIntoView({ block: "nearest" });
  }, [error?.message]);
  return error && html`<p class="refusal" role="alert" ref=${element}>${error.message}</p>`;
}

/** Draws its child, a function, with what was read. The shell tells of an outage, once for the whole page. */
export function Loaded({ from: { data, error }, children }) {
  const isReachable = reachable.use();
  return html`
    <${Refusal} error=${isReachable ? error : undefined} />
    ${data ? children(data) : !error && html`<p class="empty loading">Loading…</p>`}
  `;
}

/** It cannot be sent twice at once. A refusal stands beside its buttons, until a field is changed. */
export function Form({ submit, look = "", buttons, children }) {
  const action = useAction();
  function onSubmit(event) {
    event.preventDefault();
    action.run(submit);
  }
  const isBusy = Boolean(action.busy);
  return html`<form class="stack ${look}" aria-busy=${isBusy} onSubmit=${onSubmit} onInput=${action.clear}>
    ${children}
    <${Refusal} error=${action.error} />
    <div class="buttons">${buttons}</div>
  </form>`;
}

export function Dialog({ name, close, children }) {
  const element = useRef();
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog.showModal();
    return () => dialog.close(); // which gives the focus back
  }, []);
  return html`<dialog ref=${element} aria-label=${name} onClose=${(event) => event.target.isConnected && close()}>
    <div class="stack"><h2>${name}</h2>${children}</div>
  </dialog>`;
}

/** A button that asks first. Its children say what will happen. */
export function Confirm({ name, question, act, look, disabled, isSafe, children }) {
  const [isAsking, setAsking] = useState(false);
  const close = () => setAsking(false);
  const buttons = html`
    <${Button} onClick=${close}>Cancel<//>
    <button class=${isSafe ? "primary" : "primary danger"}>${name}</button>
  `;
  return html`
    <${Button} look=${look} disabled=${disabled} onClick=${() => setAsking(true)}>${name}<//>
    ${
      isAsking &&
      html`<${Dialog} name=${question} close=${close}>
        <${Form} submit=${() => act().then(close)} buttons=${buttons}>${children && html`<p>${children}</p>`}<//>
      <//>`
    }
  `;
}

/** A button that acts at once. */
export function Act({ act, children, ...rest }) {
  const action = useAction();
  return html`
    <${Button} aria-busy=${Boolean(action.busy)} onClick=${() => action.run(act)} ...${rest}>${children}<//>
    <${Refusal} error=${action.error} />
  `;
}
