// Guards a page that could not be opened again, or holds something that would go with it.
// iOS never fires beforeunload, so each way out has a guard of its own.
const NOTE_MS = 8000;

function guardAgainstPulling(isHeld) {
  let start;
  document.addEventListener("touchstart", ({ touches }) => (start = touches[0]), { passive: true });
  const hold = (event) => {
    const [down, across] = [event.touches[0].screenY - start.screenY, event.touches[0].screenX - start.screenX];
    const pulls = event.touches.length === 1 && down > Math.abs(across) && scrollY <= 0;
    if (pulls && event.cancelable && (window.visualViewport?.scale ?? 1) === 1 && isHeld()) event.preventDefault();
  };
  document.addEventListener("touchmove", hold, { passive: false });
}

// Back first leads to the same page, one step earlier. Browsers honour such a step only if a tap has made it.
function guardAgainstGoingBack(isAtRisk, warn) {
  let isGuarded = Boolean(history.state?.isGuard);
  const guard = () => {
    if (isGuarded || !isAtRisk()) return;
    history.pushState({ isGuard: true }, "");
    history.scrollRestoration = "manual";
    isGuarded = true;
  };
  document.addEventListener("click", () => setTimeout(guard));
  let hash = location.hash;
  addEventListener("popstate", ({ state }) => {
    const wentBack = isGuarded && !state?.isGuard && location.hash === hash;
    hash = location.hash;
    if (state?.isGuard) isGuarded = true;
    if (!wentBack) return;
    isGuarded = false;
    if (isAtRisk()) warn(() => history.back());
    else history.back();
  });
}

// `isAtRisk` is asked at each way out. `isFragile` says whether a reload could ever do harm.
export function guardAgainstLeaving({ isAtRisk, isFragile = isAtRisk, cannotSend = isAtRisk }) {
  const note = document.getElementById("leaving");
  let [leave, timer, isLeaving] = [null, null, false];
  const warn = (way) => {
    leave = way;
    note.hidden = false;
    clearTimeout(timer);
    timer = setTimeout(() => (note.hidden = true), NOTE_MS);
  };
  note.addEventListener("click", ({ target }) => {
    note.hidden = true;
    isLeaving = target.matches("[data-leave]");
    if (isLeaving) leave();
    setTimeout(() => (isLeaving = false), NOTE_MS);
  });

  // On the window, so that whatever the page does by itself has been done.
  addEventListener("click", (event) => {
    const link = event.target.closest("a[href]:not([href^='#'])");
    if (!link || event.defaultPrevented || !isAtRisk()) return;
    event.preventDefault();
    warn(() => location.assign(link.href));
  });
  addEventListener("submit", (event) => {
    if (event.defaultPrevented || !cannotSend()) return;
    event.preventDefault();
    document.querySelector("#offline:not([hidden])")?.scrollIntoView();
  });
  addEventListener("beforeunload", (event) => {
    if (isLeaving || !isAtRisk()) return;
    event.preventDefault();
    event.returnValue = "unsent";
  });
  guardAgainstGoingBack(isAtRisk, warn);
  guardAgainstPulling(isFragile);
}
