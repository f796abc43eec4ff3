// Elements are made of nodes and text, never of markup, so nothing that anyone writes can become code.

/** element("p", { class: "note", onclick }, "text", child). Whatever is false, null or undefined is left out. */
function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") made[name] = value;
    else if ((value ?? false) !== false) made.setAttribute(name, value);
  }
  made.append(...children.flat(Infinity).filter(Boolean));
  return made;
}

const ICONS = {
  chat: "M4 4h16v12H10l-6 5z",
  close: "M6 6l12 12M18 6L6 18",
  send: "M12 19V5M6 11l6-6 6 6",
  good: "M3 11h4v9H3zM7 11l4-7h2v6h7l-2 10H7",
  bad: "M21 13h-4V4h4zM17 13l-4 7h-2v-6H4L6 4h11",
};

function icon(name) {
  const [svg, path] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", ICONS[name]);
  svg.append(path);
  return svg;
}

function button(look, content, onclick, attributes = {}) {
  return element("button", { type: "button", class: look, onclick, ...attributes }, content);
}

function iconButton(look, name, label, onclick) {
  return button(look, icon(name), onclick, { "aria-label": label, title: label });
}

function isWeb(address) {
  return typeof address === "string" && /^https?:\/\/\S+$/i.test(address);
}

function link(address, content) {
  return isWeb(address)
    ? element("a", { href: address, target: "_blank", rel: "noopener noreferrer" }, content)
    : content;
}

/** Text in which addresses can be followed, and a model's **bold** is bold. */
function prose(text) {
  const parts = text.split(/(https?:\/\/[^\s<>"*，。；！？（）]*[^\s<>"*，。；！？（）.,;:!?)\]']|\*\*[^*\n]+\*\*)/);
  return parts.map((part, at) => {
    if (at % 2 === 0) return part;
    return isWeb(part) ? link(part, part) : element("strong", {}, prose(part.slice(2, -2)));
  });
}

/** Setting the same text again would have a screen reader repeat it. */
function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}
