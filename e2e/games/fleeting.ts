import { expect } from "../fixtures";

/**
 * Notes what `look` returns after every change to the page. A verdict is on screen for a second or
 * so, which a test on a busy machine can miss. Resolves with a function that gives the notes so far.
 */
export async function record(page, look = () => document.body.textContent) {
  const notes = await page.evaluateHandle(`(() => {
    const notes = [];
    const note = () => notes.push((${look})());
    const changes = { subtree: true, childList: true, characterData: true, attributes: true };
    new MutationObserver(note).observe(document.body, changes);
    note();
    return notes;
  })()`);
  return () => notes.jsonValue();
}

export const expectShown = (notes, text, timeout?) =>
  expect
    .poll(async () => (await notes()).some((note) => note.includes(text)), {
      message: text,
      timeout,
    })
    .toBe(true);

/** Keeps requests from the server until the function that it resolves with is called. */
export async function hold(page, url) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(url, (route) => released.then(() => route.continue()));
  return release;
}

/** Keeps a finished game on screen, by holding back the request for Thank You. */
export const holdEnding = (page) => hold(page, ({ pathname }) => pathname.startsWith("/play/"));
