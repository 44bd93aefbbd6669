/** An HTML element. Strings among the children become text, never markup. */
export function element(tag, className, ...children) {
  const created = document.createElement(tag);
  created.className = className;
  created.append(...children);
  return created;
}

/** Sets lengths in pixels, through the style object: the page's policy bans the attribute. */
export function setPixels(target, lengths) {
  for (const [name, value] of Object.entries(lengths)) target.style.setProperty(name, `${value}px`);
}
