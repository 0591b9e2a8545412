
// Editing a traced board

let editedRegion = null; // A point inside it, since regions are numbered anew when the picture changes.
let awaitedClick = null; // The action that the next click on the board completes.
let isSaving = false;

const editedPath = () => editedRegion && all(".region").findLast((path) => path.isPointInFill(editedRegion));

function showEditor(message = "") {
  const path = editedPath();
  for (const each of all(".region")) each.classList.toggle("edited", each === path);
  byId("editor").hidden = !path;
  if (!path) return;
  const { label, territory, kind } = path.dataset;
  const title = territory ? `Part of ${territory}` : kind === "scenery" ? "Scenery" : "No name yet";
  byId("editor-title").textContent = label || title;
  if (document.activeElement !== byId("region-name")) byId("region-name").value = label;
  for (const button of all("#editor [data-action]")) {
    const { action } = button.dataset;
    button.disabled = isSaving || (!territory && action !== "scenery");
    button.setAttribute("aria-pressed", action === awaitedClick || action === kind);
  }
  const prompts = {
    join: `Click the island or region that is to be part of ${territory}.`,
    border: `Click a territory to add its border with ${territory}, or to remove the one that it has.`,
  };
  byId("editor-message").textContent = message || (isSaving ? "Saving…" : prompts[awaitedClick] ?? "");
}

async function edit(action, details = {}) {
  if (isSaving) return;
  const { revision, token } = document.body.dataset;
  const body = JSON.stringify({ action, revision, region: +editedPath().dataset.region, ...details });
  [awaitedClick, isSaving] = [null, true];
  showEditor();
  let message = "";
  try {
    const response = await fetch("/edit", { method: "POST", headers: { "X-Preview-Token": token }, body });
    if (response.ok) show(new DOMParser().parseFromString(await response.text(), "text/html"));
    else message = await response.text();
  } catch {
    message = "The preview has stopped, so nothing was written.";
  }
  isSaving = false;
  chosenTerritory = editedPath()?.dataset.territory || null;
  refresh();
  showEditor(message);
}

// True if the click was on a region, and has been dealt with.
function clickedForEdit(event) {
  const path = event.target.closest(".region");
  if (!byId("regions")) return false;
  if (awaitedClick && path) {
    edit(awaitedClick, { other: +path.dataset.region });
    return true;
  }
  const point = path && new DOMPoint(event.clientX, event.clientY).matrixTransform(path.getScreenCTM().inverse());
  [editedRegion, awaitedClick] = [path === editedPath() ? null : point, null];
  byId("region-name").blur();
  showEditor();
  if (path) choose({ territory: (editedRegion && path.dataset.territory) || null });
  return Boolean(path);
}

if (byId("editor")) {
  byId("editor").onsubmit = (event) => {
    event.preventDefault();
    edit("name", { name: byId("region-name").value });
  };
  for (const button of all("#editor [data-action]")) {
    button.onclick = () => {
      const { action } = button.dataset;
      if (action !== "join" && action !== "border") return edit(action);
      awaitedClick = awaitedClick === action ? null : action;
      showEditor();
    };
  }
  document.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    [editedRegion, awaitedClick] = [null, null];
    showEditor();
  });
}
