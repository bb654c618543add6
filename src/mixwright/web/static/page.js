// Conveniences only: every page works without this script.

const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const currentRow = () => document.activeElement.closest("[data-row]");

function showProblem(message) {
  const notice = Object.assign(document.createElement("p"), {
    className: "notice bad",
    textContent: message,
  });
  document.getElementById("problem").replaceChildren(notice);
  notice.scrollIntoView({ block: "nearest" });
}

// Keys. A control names its own with data-key; one inside a row acts on the row that has the focus.

function moveFocus(step) {
  const rows = all("[data-row]");
  const row = currentRow();
  const next = row ? rows[rows.indexOf(row) + step] : (document.querySelector("[data-unrated]") ?? rows[0]);
  next?.focus();
  return Boolean(next);
}

function controlFor(key) {
  const row = currentRow();
  if (key.toLowerCase() === "o") return row?.querySelector("a");
  return all("[data-key]").find(
    (control) =>
      control.dataset.key === key.toLowerCase() && [row, null].includes(control.closest("[data-row]")),
  );
}

document.addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey || event.isComposing) return;
  const { key, target } = event;
  if (key === "Escape") {
    all(".menu[open] summary").forEach((summary) => (summary.click(), summary.focus()));
  } else if (target.matches("textarea") && key === "Enter" && !event.shiftKey) {
    event.preventDefault();
    target.form.requestSubmit();
  } else if (target.matches("textarea, select, input:not([type=checkbox])")) {
    return;
  } else if (key === "ArrowDown" || key === "ArrowUp") {
    if (moveFocus(key === "ArrowDown" ? 1 : -1)) event.preventDefault();
  } else if (controlFor(key) && !event.repeat) {
    event.preventDefault();
    controlFor(key)[key === "/" ? "focus" : "click"]();
  }
});

document.addEventListener("click", (event) => {
  for (const menu of all(".menu[open]")) menu.open = menu.contains(event.target);
});

// Ratings are sent in the background and in order, so that quick keys lose none.

let sending = Promise.resolve();

async function sendRating(form, button) {
  const body = new URLSearchParams(new FormData(form, button));
  const reply = await fetch(form.action, { method: "POST", body, keepalive: true });
  const page = new DOMParser().parseFromString(await reply.text(), "text/html");
  if (!reply.ok) {
    // After a restart the reply carries the new token, with which a second try works.
    const token = page.querySelector("[name=token]")?.value;
    if (token) all("[name=token]").forEach((field) => (field.value = token));
    return showProblem((page.querySelector(".notice.bad") ?? page.body).textContent);
  }
  all("[aria-pressed]", form).forEach((each) => each.setAttribute("aria-pressed", each === button));
  document.getElementById("verdicts").replaceWith(page.getElementById("verdicts"));
}

document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (form.matches(".rating")) {
    event.preventDefault();
    sending = sending
      .then(() => sendRating(form, submitter))
      .catch(() => showProblem("That rating was not stored. Is `mixwright web` still running?"));
    form.closest("[data-row]").focus();
    if (submitter.value !== "clear") moveFocus(1);
  } else if (form.getAttribute("aria-busy")) {
    event.preventDefault();
  } else {
    form.setAttribute("aria-busy", "true");
  }
});

addEventListener("pageshow", () => all("[aria-busy]").forEach((form) => form.removeAttribute("aria-busy")));

// Files may be dropped anywhere on a page that has a drop zone.

const chooser = document.querySelector(".drop input");

function upload() {
  const bytes = [...chooser.files].reduce((sum, file) => sum + file.size, 0);
  if (bytes > Number(chooser.dataset.mostBytes)) {
    chooser.value = "";
    showProblem(chooser.dataset.tooLarge);
  } else if (chooser.files.length) {
    chooser.form.requestSubmit();
  }
}

if (chooser) {
  chooser.addEventListener("change", upload);
  for (const name of ["dragover", "dragleave", "drop"]) {
    document.addEventListener(name, (event) => {
      event.preventDefault();
      document.body.classList.toggle("dragging", name === "dragover");
      if (name !== "drop") return;
      chooser.files = event.dataTransfer.files;
      upload();
    });
  }
}

// Pointing at a track lights its dots on the charts.

for (const name of ["pointerover", "focusin"]) {
  document.addEventListener(name, (event) => {
    const track = event.target.closest("[data-track]")?.dataset.track;
    all("circle[data-track]").forEach((dot) => dot.classList.toggle("pointed", dot.dataset.track === track));
  });
}
