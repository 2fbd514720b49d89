// Fetches a list's chart while it is unfolded, and again whenever the list has changed.
async function draw() {
  const place = document.querySelector("details[open] > [data-chart]");
  if (!place) return;
  const response = await fetch(place.dataset.chart).catch(() => null);
  // With no connection the last chart stays; the page says so itself.
  if (response?.ok) place.innerHTML = await response.text();
}

document.addEventListener("toggle", (event) => event.target.querySelector(":scope > [data-chart]") && draw(), true);
document.addEventListener("refreshed", draw);
