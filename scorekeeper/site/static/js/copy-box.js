// The hall is plain http, where there is no navigator.clipboard. If copying fails, the text stays selected.
for (const button of document.querySelectorAll("[data-copy]")) {
  button.addEventListener("click", () => {
    document.getElementById(button.dataset.copy).select();
    if (document.execCommand("copy")) button.nextElementSibling.textContent = button.dataset.done;
  });
}
