// Puts the page together: first all that needs no Python, then the game.

import { Builder, showBoard } from "./build.js";
import { connectControls } from "./controls.js";
import { find } from "./dom.js";
import { buttons, showColours, showDevice } from "./face.js";
import facts from "./facts.js";
import * as form from "./form.js";
import { Game } from "./game.js";
import { notify } from "./notices.js";
import { Puzzles } from "./puzzles.js";
import { startPython } from "./python.js";
import { pauseOtherTabs, Saves } from "./saves.js";
import { phrase, speak } from "./words.js";

/** The choices under the game, and the fields of the form that they stand for. */
const twins = new Map([
  [find("play-language", HTMLSelectElement), form.language],
  [find("play-panel", HTMLSelectElement), form.panel],
]);

function showView() {
  for (const view of ["play", "build"]) {
    const shown = (location.hash === "#build") === (view === "build");
    find(`${view}-view`).hidden = !shown;
    find(`to-${view}`).ariaCurrent = shown ? "page" : null;
  }
  if (location.hash === "#today") find("today").scrollIntoView(); // it may have been hidden until now
}

function followForm() {
  twins.forEach((field, twin) => (twin.value = field.value));
  speak(form.language.value);
  form.noteForm();
  showBoard();
}

function showPage() {
  find("buttons").append(...buttons);
  showColours({ ...facts, colours: facts.pegs.length });
  showView();
  addEventListener("hashchange", showView);
  find("to-play").onclick = () => setTimeout(showDevice);

  const formChanged = () => find("form").dispatchEvent(new Event("change"));
  twins.forEach((field, twin) => {
    twin.append(...[...field.options].map((option) => option.cloneNode(true)));
    twin.onchange = () => {
      field.value = twin.value;
      formChanged();
    };
  });
  find("defaults").onclick = () => {
    form.resetForm();
    formChanged();
  };
  find("form").addEventListener("change", followForm);
  form.recallForm();
  followForm();
}

/** @param {number} share */
function showProgress(share) {
  const bar = find("progress", HTMLProgressElement);
  if (share < 1) bar.value = share;
  else bar.removeAttribute("value"); // Python is starting, which tells of no progress
}

async function startGame() {
  pauseOtherTabs(); // while Python starts, this tab would not hear of what they save
  const ask = await startPython(showProgress, (save) => saves.keep(save));
  const game = new Game(ask);
  const saves = new Saves(game, form.settings);
  const puzzles = new Puzzles(game, () => saves.open());
  const builder = new Builder(ask);
  game.watchers.push(({ language }) => {
    if (language === form.language.value) return;
    form.language.value = language; // the player has chosen it on the panel
    followForm();
  });
  saves.open();
  puzzles.openAddress();
  connectControls(game);
  builder.check();
  find("form").addEventListener("change", () => {
    const language = form.language.value;
    saves.restart();
    game.send("choose_language", language);
    builder.check();
  });
  find("extras").inert = false;
}

/** @param {string} words @param {Error} error */
function fail(words, error) {
  notify("failure", [phrase(words, error.message.trim().split("\n").at(-1) ?? "")], {
    reload: () => location.reload(),
  });
}

showPage();
try {
  await startGame();
  addEventListener("error", (event) => event.error && fail("crashed", event.error));
} catch (error) {
  fail("no-start", /** @type {Error} */ (error));
  console.error(error);
} finally {
  find("loading").hidden = true;
}
