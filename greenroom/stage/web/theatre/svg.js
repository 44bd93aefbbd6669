// A drawing is a tree of plain objects, so that only what has changed reaches the DOM.

const SVG = "http://www.w3.org/2000/svg";
const painted = new WeakMap();

export const lerp = (from, to, amount) => from + (to - from) * amount;
export const clamp = (value, low, high) => Math.max(low, Math.min(high, value));
const round = (value) => (typeof value === "number" ? Math.round(value * 100) / 100 : value);

/** Tags a template of path data or transforms, to round its numbers. */
export const d = (parts, ...values) => String.raw(parts, ...values.map(round));

export function node(tag, attributes, ...children) {
  return { tag, attributes, children: children.flat(Infinity).filter(Boolean) };
}

export const group = (attributes, ...children) => node("g", attributes, children);
export const moved = (transform, ...children) => group({ transform }, children);
export const mirrored = (...children) => [children, moved("scale(-1 1)", children)];
export const shape = (path, fill, more) => node("path", { d: path, fill, ...more });
export const edged = (stroke, width = 1.3) => ({ stroke, "stroke-width": width });
export const line = (path, colour, width, more) =>
  shape(path, "none", { ...edged(colour, width), ...more });
export const oval = (cx, cy, rx, ry, fill, more) =>
  node("ellipse", { cx, cy, rx, ry, fill, ...more });
export const dot = (cx, cy, radius, fill, more) => oval(cx, cy, radius, radius, fill, more);

/** Shows `children` only inside `path`. The id must be unique in the page. */
export function clipped(id, path, ...children) {
  return [
    node("clipPath", { id }, node("path", { d: path })),
    group({ "clip-path": `url(#${id})` }, children),
  ];
}

/** Blends two #rrggbb colours. */
export function mix(from, to, amount) {
  const channel = (colour, at) => parseInt(colour.slice(at, at + 2), 16);
  const blended = [1, 3, 5].map((at) => lerp(channel(from, at), channel(to, at), amount));
  return `#${blended.map((value) => Math.round(value).toString(16).padStart(2, "0")).join("")}`;
}

/** Makes the children of `parent` match `nodes`. */
export function paint(parent, nodes) {
  let element = parent.firstElementChild;
  for (const { tag, attributes, children } of nodes) {
    if (element?.localName !== tag) {
      const fresh = document.createElementNS(SVG, tag);
      if (element) element.replaceWith(fresh);
      else parent.append(fresh);
      element = fresh;
    }
    const before = painted.get(element) ?? {};
    for (const name in before) if (!(name in attributes)) element.removeAttribute(name);
    for (const name in attributes) {
      if (before[name] !== attributes[name]) element.setAttribute(name, round(attributes[name]));
    }
    painted.set(element, attributes);
    paint(element, children);
    element = element.nextElementSibling;
  }
  while (parent.childElementCount > nodes.length) parent.lastElementChild.remove();
}
