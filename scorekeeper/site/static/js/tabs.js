// On a phone a row of tabs scrolls, and the current one may lie beyond its end.
export function showCurrentTabs(within) {
  for (const tab of within.querySelectorAll(".tabs [aria-current]")) {
    const [own, row] = [tab, tab.parentElement].map((each) => each.getBoundingClientRect());
    tab.parentElement.scrollLeft += own.left - row.left - (row.width - own.width) / 2;
  }
}
