// Views describe their elements with `h`, and `render` changes only what differs. Elements
// outlive a redraw, and so do their focus, their scroll position and what was typed into them.

const SVG_TAGS = new Set(["svg", "path"]);
const childrenOf = new WeakMap();
const sketchOf = new WeakMap();

class Sketch {
  constructor(selector, props, children) {
    Object.assign(this, { selector, props, children });
  }
}

/**
 * Describe an element: `h("button.primary", { onclick }, "Start")`.
 *
 * Props are attributes, except `on…` handlers, `.name` properties, and the `key` that identifies
 * an item of a list. Children are sketches, nodes, arrays of them, or strings, which stay text.
 */
export function h(selector, ...children) {
  const props = children[0]?.constructor === Object ? children.shift() : {};
  return new Sketch(selector, props, children);
}

/** Make the children of `parent` match the description. */
export function render(parent, ...children) {
  const before = childrenOf.get(parent) ?? new Map();
  const after = new Map();
  for (const [key, child] of keyed(children, "")) after.set(key, update(before.get(key), child));
  for (const [key, node] of before) {
    if (after.get(key) !== node && node.parentNode === parent) node.remove();
  }
  let next = parent.firstChild;
  for (const node of after.values()) {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
  childrenOf.set(parent, after);
}

/** Build one element, for code that needs to keep hold of it. */
export function build(sketch) {
  return update(undefined, sketch);
}

// A child that is left out keeps its place in the count, so its siblings keep their keys.
function* keyed(children, path) {
  for (const [place, child] of children.entries()) {
    if (Array.isArray(child)) yield* keyed(child, `${path}${place}/`);
    else if (child instanceof Sketch) {
      yield [`${path}${child.props.key ?? place} ${child.selector}`, child];
    } else if (child instanceof Node) yield [`${path}${place} node`, child];
    else if (child || child === 0) yield [`${path}${place}`, String(child)];
  }
}

function update(node, child) {
  if (child instanceof Node) return child;
  if (typeof child === "string") {
    node ??= document.createTextNode(child);
    if (node.data !== child) node.data = child;
    return node;
  }
  node ??= create(child.selector);
  const old = sketchOf.get(node);
  if (old === child) return node;
  sketchOf.set(node, child);
  // An element described without children may be a custom one that draws its own.
  if (child.children.length || old?.children.length) render(node, ...child.children);
  for (const name of Object.keys({ ...old?.props, ...child.props })) {
    if (name !== "key") setProp(node, name, child.props[name], old?.props[name]);
  }
  return node;
}

function create(selector) {
  const [tag, ...classes] = selector.split(".");
  const element = SVG_TAGS.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  if (classes.length) element.classList.add(...classes);
  return element;
}

function setProp(element, name, value, old) {
  if (value === old) return;
  if (name.startsWith("on")) element[name] = value;
  else if (name.startsWith(".")) {
    if (JSON.stringify(value) !== JSON.stringify(old)) element[name.slice(1)] = value;
  } else if (name.startsWith("aria-") && typeof value === "boolean") {
    element.setAttribute(name, String(value));
  } else if (value === false || value == null) element.removeAttribute(name);
  else element.setAttribute(name, value === true ? "" : value);
}
