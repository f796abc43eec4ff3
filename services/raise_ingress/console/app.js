// Signing in and out.

import { account, get } from "./core/api.js";
import { useRead } from "./core/data.js";
import { go, here, route } from "./core/route.js";
import { bound, html, render, useLayoutEffect, useState } from "./core/view.js";
import { Field, Form, Refusal } from "./parts/controls.js";
import { Shell } from "./shell.js";

function SignIn({ refusal }) {
  const [key, setKey] = useState("");
  useLayoutEffect(() => {
    document.title = "Sign in · RAISE";
  }, []);
  async function submit() {
    if (!/^[!-~]+$/.test(key.trim())) throw new Error("A key has only letters, digits, - and _. Copy it again.");
    const who = await get("console/session", key.trim());
    sessionStorage.setItem("key", key.trim());
    account.set({ who });
  }
  return html`<main class="sign-in">
    <${Form} look="panel" submit=${submit} buttons=${html`<button class="primary">Sign in</button>`}>
      <img src="console/icon.svg" alt="" width="40" height="40" />
      <h1>Sign in to RAISE</h1>
      ${refusal && html`<p class="notice" role="status">${refusal}</p>`}
      <${Field}
        name="API key" type="password" required autofocus autocomplete="off"
        ...${bound(key, setKey)}
      />
      <p class="dim"><code>raise keys create NAME --role reviewer</code> makes one.</p>
    <//>
  </main>`;
}

function App() {
  const session = account.use();
  const { pack } = route.use();
  const first = useRead(!session && "session", async () => account.set({ who: await get("console/session") }));
  const own = session?.who?.packs[0]?.name;
  useLayoutEffect(() => {
    if (own && !pack) go(here({ pack: own }), { replace: true });
  }, [own, pack]);
  if (!session) return html`<main class="sign-in"><${Refusal} error=${first.error} /></main>`;
  if (!session.who) return html`<${SignIn} refusal=${session.refusal} />`;
  return (pack || !own) && html`<${Shell} key=${pack} />`;
}

render(html`<${App} />`, document.querySelector("#app"));
