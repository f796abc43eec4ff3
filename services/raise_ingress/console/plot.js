// Line plots, as SVG.

import { h } from "./dom.js";

const [WIDTH, HEIGHT, LEFT, BOTTOM] = [420, 170, 52, 22];
const COLOURS = ["#3b5bdb", "#e8590c", "#2b8a3e", "#ae3ec9", "#0c8599", "#c2255c"];

function svg(name, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  element.append(...children.flat());
  return element;
}

/** `lines` maps each name to its [x, y] points. The y axis starts at zero. */
export function plot(title, lines, { x: showX = String, y: showY = (value) => value.toFixed(2), top } = {}) {
  const points = Object.values(lines).flat();
  if (!points.length) return null;
  const [first, last] = [Math.min, Math.max].map((end) => end(...points.map(([x]) => x)));
  top ??= Math.max(...points.map(([, y]) => y)) || 1;
  const across = (x) => LEFT + (last > first ? (x - first) / (last - first) : 0.5) * (WIDTH - LEFT - 10);
  const up = (y) => HEIGHT - BOTTOM - (y / top) * (HEIGHT - BOTTOM - 8);
  const rules = [0, top / 2, top].flatMap((y) => [
    svg("line", { x1: LEFT, x2: WIDTH, y1: up(y), y2: up(y), class: "rule" }),
    svg("text", { x: LEFT - 6, y: up(y) + 4, "text-anchor": "end" }, showY(y)),
  ]);
  const ends = [...new Set([first, last])].map((x, at) => svg("text", { x: across(x), y: HEIGHT - 4, "text-anchor": at ? "end" : "start" }, showX(x)));
  const names = Object.keys(lines).filter((name) => lines[name].length);
  const colour = (name) => COLOURS[Object.keys(lines).indexOf(name) % COLOURS.length];
  const drawn = names.flatMap((name) => [
    svg("polyline", { points: lines[name].map(([x, y]) => `${across(x)},${up(y)}`).join(" "), stroke: colour(name) }),
    ...lines[name].map(([x, y]) => svg("circle", { cx: across(x), cy: up(y), r: 2.5, fill: colour(name) }, svg("title", {}, `${name}, ${showX(x)}: ${showY(y)}`))),
  ]);
  const key = names.map((name) => h("span", svg("svg", { width: 12, height: 10 }, svg("circle", { cx: 5, cy: 5, r: 4, fill: colour(name) })), name));
  return h("figure", h("figcaption", h("b", title), key), svg("svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": title }, rules, ends, drawn));
}
