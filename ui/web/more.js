// Everything else that a player may do.

import { app, button, run } from "./app.js";
import { offerButton, openComposer } from "./composer.js";
import { make, section } from "./dom.js";
import { openPlanner } from "./drafts.js";
import { ask } from "./host.js";

let commands = /** @type {Command[] | null} */ (null);

async function fetchCommands() {
  commands = [];
  commands = await ask("commands");
  if (commands) app.redraw();
}

/**
 * @param {Command} command
 * @returns {HTMLElement}
 */
function commandButton({ name, usage, help }) {
  const label = make("span.grow", {}, make("b", {}, name), make("small", {}, help));
  return button("row.choice.plain", label, () => openComposer(name, `${name} `, `${name} ${usage}`));
}

/**
 * @param {View} view
 * @returns {Child[]}
 */
export function drawMore(view) {
  if (!commands) fetchCommands();
  const undo = view.undo ? `Undo ${view.undo.command}` : "Undo";
  return [
    make(
      "div",
      {},
      button("wide", undo, () => run("undo"), view.undo ? null : "You can undo only your own latest move, if it rolled nothing"),
      offerButton(view.initiative, "Enter or roll initiative", "wide"),
      button("wide", "Collaborate", openPlanner),
      button("wide", "Whisper", () => openComposer("Whisper", "whisper ", "To the GM or a player. The GM reads them all.")),
      button("wide", "Write a note", () => openComposer("Note", "note ", "Everyone reads it, and it goes in the recap.")),
      button("wide", "Write a secret note", () => openComposer("Secret note", "secret note ", "Only you and the GM read it.")),
      button("wide", "Roll in secret", () => openComposer("Secret roll", "secret roll ", "Only you and the GM see it.")),
    ),
    section("Every command", [make("div.list", {}, commands?.map(commandButton))]),
  ];
}
