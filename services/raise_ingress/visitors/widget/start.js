// Puts the widget on the page, in a shadow tree that the page's styles cannot reach, and gives the page `RaiseWidget`.

function install(script) {
  const { pack, user, title, greeting, language, color, privacy, entities, preview } = script.dataset;
  const server = new URL(".", script.src).href;
  const previewToken = preview === undefined ? undefined : location.hash.slice(1);
  const options = { server, pack, user, title, greeting, language, privacy, previewToken };
  const host = document.createElement("raise-widget");
  const root = host.attachShadow({ mode: "open" });
  const sheet = new CSSStyleSheet(); // unlike a <style>, a page's Content-Security-Policy allows it
  sheet.replaceSync(STYLE);
  root.adoptedStyleSheets = [sheet];
  // To the page these come from no text box, so its shortcuts would take them.
  for (const name of ["keydown", "keypress", "keyup"]) host.addEventListener(name, (event) => event.stopPropagation());
  document.body.append(host);

  let identity;
  let panel;
  let subject = subjectOf(entities);
  function begin() {
    panel?.stop();
    identity = new Identity(options);
    panel = new Panel(options, identity);
    panel.chat.subject = subject;
    root.append(panel.element);
    if (color) paint(panel.element, color);
    panel.start();
  }
  begin();

  window.RaiseWidget = {
    open: () => panel.open(),
    close: () => panel.close(),
    setEntities(given) {
      panel.chat.subject = subject = subjectOf(given);
    },
    setUser(signed) {
      options.user = signed || undefined;
      begin();
    },
    forget() {
      identity.browser.clear();
      identity.tab.clear();
      options.user = undefined;
      begin();
    },
  };
  dispatchEvent(new Event("raise-widget-ready"));
}

/** Of an object such as { order_id: 17 }, or its JSON. */
function subjectOf(given) {
  try {
    const named = Object.entries((typeof given === "string" ? JSON.parse(given) : given) ?? {});
    return Object.fromEntries(named.filter(([, id]) => id || id === 0).map(([slot, id]) => [slot, String(id)]));
  } catch (error) {
    console.warn(`RAISE widget: data-entities must be a JSON object: ${error.message}`);
    return {};
  }
}

/** With black or white text, whichever stands out more from it. */
function paint(widget, color) {
  if (!/^#([0-9a-f]{3}){1,2}$/i.test(color)) return console.warn("RAISE widget: data-color must be like #1d4ed8");
  const digits = color.length === 4 ? color.replace(/\w/g, "$&$&") : color;
  const [red, green, blue] = digits.match(/\w\w/g).map((each) => (parseInt(each, 16) / 255) ** 2.2);
  widget.style.setProperty("--accent", color);
  widget.style.setProperty("--on-accent", 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.18 ? "#000" : "#fff");
}

const ownTag = document.currentScript;
const installOnce = () => window.RaiseWidget || install(ownTag);
if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", installOnce);
else installOnce();
