// data-show-if="game=skat" and data-show-unless="contract=null,ramsch" follow a field of the same form.
export function watchChoices(form) {
  const parts = form.querySelectorAll("[data-show-if], [data-show-unless]");
  const update = () => {
    const values = new FormData(form);
    for (const part of parts) {
      const [name, wanted] = (part.dataset.showIf ?? part.dataset.showUnless).split("=");
      const matches = wanted.split(",").includes(values.get(name) ?? "");
      part.hidden = matches === (part.dataset.showIf === undefined);
    }
  };
  form.addEventListener("change", update);
  update();
}
