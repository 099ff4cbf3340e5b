import { byId, make } from "../shared/dom.js";

// The clipboard needs HTTPS or loopback. Elsewhere the link is shown, ready to be copied.
async function copy(button) {
  try {
    await navigator.clipboard.writeText(button.dataset.link);
    for (const each of byId("links").querySelectorAll("[data-link]"))
      each.textContent = each === button ? "Copied" : "Copy link";
    byId("announcer").textContent = `Copied the link of ${button.closest("li").dataset.name}`;
  } catch {
    const field = make("input", {
      value: button.dataset.link,
      readOnly: true,
      ariaLabel: button.ariaLabel,
    });
    button.replaceWith(field);
    field.focus();
    field.select();
  }
}

byId("links").onclick = (event) => {
  const { target } = event;
  if (target.dataset.link) copy(target);
  if (
    target.name === "student" &&
    !confirm(`Renew the link of ${target.closest("li").dataset.name}? The old one stops working.`)
  ) {
    event.preventDefault();
  }
};
