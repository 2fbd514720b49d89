// Counts down from what the server said was left, so a screen whose own time is wrong still agrees.
const toldAt = new WeakMap();

function written(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (number) => String(number).padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

function tick() {
  for (const clock of document.querySelectorAll("[data-seconds-left]")) {
    if (!toldAt.has(clock)) toldAt.set(clock, Date.now());
    const passed = "running" in clock.dataset ? Math.floor((Date.now() - toldAt.get(clock)) / 1000) : 0;
    const left = Math.max(clock.dataset.secondsLeft - passed, 0);
    clock.querySelector("b").textContent = written(left);
    clock.querySelector("[data-time-up]").hidden = left > 0;
  }
}

document.addEventListener("refreshed", tick);
setInterval(tick, 250);
tick();
