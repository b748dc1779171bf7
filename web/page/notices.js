// Messages above the page. Each subject has at most one, which stays until it is answered or closed.

import { find, make } from "./dom.js";
import { say, saying } from "./words.js";

/** @param {string} subject */
export function withdraw(subject) {
  document.getElementById(`notice-${subject}`)?.remove();
}

/**
 * @param {string} subject
 * @param {Node[]} message
 * @param {Record<string, () => void>} answers what each button does, by the id of its words
 */
export function notify(subject, message, answers = {}) {
  withdraw(subject);
  const buttons = Object.entries(answers).map(([id, onclick]) => saying(make("button", { onclick }), id));
  const close = make(
    "button",
    { className: "close", ariaLabel: say("close"), onclick: () => withdraw(subject) },
    "✕",
  );
  const notice = make(
    "div",
    { id: `notice-${subject}`, className: "notice" },
    make("p", {}, ...message),
    ...buttons,
    close,
  );
  find("notices").append(notice);
  return notice;
}
