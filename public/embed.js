// <script src="https://games.example.com/embed.js" data-campaign="my-quiz" async></script>
(() => {
  const script = document.currentScript;
  const { origin } = new URL(script.src);
  const { campaign, lobby, token, round, lang, title = "Game" } = script.dataset;

  const address = new URL(campaign ? `/play/${campaign}` : `/lobby/${lobby}`, origin);
  for (const [name, value] of Object.entries({ token, round, lang })) {
    if (value) address.searchParams.set(name, value);
  }

  for (const [name, value] of new URLSearchParams(location.search)) {
    if (name.startsWith("utm_")) address.searchParams.set(name, value);
  }

  const frame = Object.assign(document.createElement("iframe"), {
    src: address,
    title,
    allow: "clipboard-write; web-share",
  });
  // Boards size themselves to the frame, so it must not shrink along with them.
  frame.style.cssText = "display:block;width:100%;min-height:min(85vh,640px);border:0";

  /** A guest's pass, for each campaign. Storage may be blocked, and the game then plays without it. */
  function stored(slug, pass) {
    try {
      const key = `playbooth ${origin} ${slug}`;
      return pass ? localStorage.setItem(key, pass) : localStorage.getItem(key);
    } catch {
      return undefined;
    }
  }

  addEventListener("message", ({ source, origin: from, data: hello }) => {
    if (source !== frame.contentWindow || from !== origin || hello?.type !== "playbooth:hello")
      return;
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data: { height, remember, event, detail } }) => {
      if (height) frame.style.height = `${height}px`;
      if (remember) stored(hello.campaign, remember);
      if (event)
        frame.dispatchEvent(new CustomEvent(`playbooth:${event}`, { detail, bubbles: true }));
    };
    source.postMessage({ type: "playbooth:host", pass: stored(hello.campaign) }, origin, [port2]);
  });

  if (!script.closest("head")) script.after(frame);
  else if (document.body) document.body.append(frame);
  else addEventListener("DOMContentLoaded", () => document.body.append(frame));
})();
