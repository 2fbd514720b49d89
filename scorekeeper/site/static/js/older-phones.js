// What phones of 2020 lack: Array.at, replaceChildren and event.submitter.
export const lastOf = (items) => items[items.length - 1];

export function setChildren(parent, ...children) {
  parent.textContent = "";
  parent.append(...children);
}

// Safari ends the composing of kana before it reports the Enter that confirms them. Only the key's code tells.
export const isComposing = (event) => event.isComposing || event.keyCode === 229;

// Enter in a box counts as a click on the form's first button, so every sending follows a click.
let pressed = null;
document.addEventListener("click", ({ target }) => (pressed = target.closest("button")), true);

export const buttonThatSent = (form) => (pressed?.form === form ? pressed : null);
