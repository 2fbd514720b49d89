// Keeps the screen on. Browsers grant that only over https or on the laptop's own address, and end it with each glance away.
export function keepAwake() {
  let lock = null;
  const ask = async () => {
    if (!("wakeLock" in navigator) || document.hidden || lock?.released === false) return;
    // eslint-disable-next-line compat/compat -- asked for above
    lock = await navigator.wakeLock.request("screen").catch(() => null);
  };
  // Safari wants a tap first.
  for (const type of ["visibilitychange", "click"]) document.addEventListener(type, ask);
  ask();
}
