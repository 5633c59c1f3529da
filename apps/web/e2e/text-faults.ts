// These functions run in the page, so each holds all that it uses.

/** Every text of the page, whether it is seen, read out or hidden for now. */
export function readTexts(): string[] {
  const named = ['aria-label', 'aria-valuetext', 'aria-description', 'title', 'placeholder', 'alt'];
  const texts = [document.title];
  for (const element of document.body.querySelectorAll(':not(script, style, noscript, textarea)')) {
    // A deck's words are in no catalogue.
    if (element.closest('[translate=no]')) continue;
    const own = [...element.childNodes].filter((node) => node instanceof Text);
    texts.push(own.map(({ data }) => data).join(''));
    texts.push(...[...named, 'label'].map((name) => element.getAttribute(name) ?? ''));
    for (const part of ['::before', '::after']) {
      texts.push(/^"(.*?)"/.exec(getComputedStyle(element, part).content)?.[1] ?? '');
    }
  }
  return texts;
}

/** What scrolls sideways, and each text that is cut off by a box around it or spills out of one. */
export function findMisfits(): string[] {
  const misfits: string[] = [];
  for (const sheet of document.querySelectorAll('html, dialog[open]')) {
    if (sheet.scrollWidth > sheet.clientWidth) misfits.push(`${sheet.localName} scrolls sideways`);
  }

  function boxThatFails(text: Text): Element | undefined {
    const range = new Range();
    range.selectNodeContents(text);
    const { left, right, top, bottom, width } = range.getBoundingClientRect();
    if (width === 0) return;
    // A line is taller than its letters.
    const slack = range.getClientRects()[0]!.height / 3;
    const boxes: [Element, CSSStyleDeclaration][] = [];
    for (let box = text.parentElement!; box !== document.body; box = box.parentElement!) {
      boxes.push([box, getComputedStyle(box)]);
    }
    const isOnlySpoken = boxes.some(
      ([box, { clipPath }]) =>
        clipPath === 'inset(50%)' || box.localName === 'next-route-announcer',
    );
    if (isOnlySpoken) return;
    for (const [box, style] of boxes) {
      if (/auto|scroll/.test(style.overflow)) return;
      if (['inline', 'contents'].includes(style.display)) continue;
      const edge = box.getBoundingClientRect();
      const isTooWide = left < edge.left - 1 || right > edge.right + 1;
      const isTooTall = top < edge.top - slack || bottom > edge.bottom + slack;
      if (isTooWide || isTooTall) return box;
      // These are placed where their parents are not.
      if (['absolute', 'fixed', 'sticky'].includes(style.position)) return;
    }
  }

  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const text = walker.currentNode as Text;
    // A name that someone typed may be cut short. A message may not.
    const isTyped = /[a-z]{2}/i.test(text.data) && !/(?![a-z])\p{L}/iu.test(text.data);
    if (isTyped || !text.data.trim() || !text.parentElement!.checkVisibility()) continue;
    const box = boxThatFails(text);
    if (box) misfits.push(`"${text.data}" does not fit <${box.localName} ${box.classList}>`);
  }
  return misfits;
}
