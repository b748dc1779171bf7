// The page's words, from the game's words files. An element's data-say names its text, and its data-name
// the name that a screen reader gives it. Both are ids of `web.` lines, unless they have a dot of their own.

import { make, write } from "./dom.js";
import facts from "./facts.js";

let language = "en";

/** @param {string} id @param {...(string | number)} details */
export function say(id, ...details) {
  const line = facts.words[language][id.includes(".") ? id : `web.${id}`];
  if (line === undefined) throw new Error(`there are no words for ${id}`);
  return line.replace(/%(\d)/g, (_, place) => String(details[place - 1]));
}

/**
 * Gives an element words that follow the language.
 * @template {HTMLElement} T
 * @param {T} element
 * @param {string} id
 * @param {...(string | number)} details
 */
export function saying(element, id, ...details) {
  element.dataset.say = id;
  element.dataset.details = JSON.stringify(details);
  write(element, say(id, ...details));
  return element;
}

/** @param {string} id @param {...(string | number)} details */
export function phrase(id, ...details) {
  return saying(make("span"), id, ...details);
}

/** The first of the browser's languages that the game has. */
export function browserLanguage() {
  const codes = navigator.languages.map((tag) => tag.toLowerCase().split("-")[0]);
  return codes.find((code) => code in facts.words) ?? "en";
}

/** @param {string} code */
export function speak(code) {
  document.documentElement.lang = language = code;
  for (const element of document.querySelectorAll("[data-say], [data-name]")) {
    if (!(element instanceof HTMLElement)) continue;
    const { say: text, name, details } = element.dataset;
    if (text) write(element, say(text, ...JSON.parse(details ?? "[]")));
    if (name) element.ariaLabel = say(name);
  }
}
