// Lets the player type into the game's text fields with a phone's keyboard, or with an input method for Chinese.
//
// Only a real `input` brings up either, and an iPhone shows its keyboard only during the tap itself. The game therefore
// says beforehand where its fields are, and a tap on one opens a bar that edits that field's text.

import { element, reportNews } from "./page.js";

/**
 * A control on the game's screen. Only a text field has a `text`.
 * @typedef {{ label: string, bounds: [number, number, number, number], text: string | null }} Control
 */

/** A finger that has moved further than this, in pixels, was scrolling. */
const LONGEST_TAP = 10;

const canvas = element("#game", HTMLCanvasElement);
const form = element("#text-entry", HTMLFormElement);
const input = element("#text-entry input", HTMLInputElement);

/** @type {Control[]} */
export let controls = [];
/** The number of the field that the bar edits, counted from 0. */
let editedField = -1;
let hasUnreadText = false;
let pressedAt = { x: 0, y: 0 };

/** @param {string} json */
export function setControls(json) {
  controls = JSON.parse(json);
  if (!form.hidden && !textFields()[editedField]) {
    close();
  }
}

/** @param {number} field */
export function takeTypedText(field) {
  if (field !== editedField || !hasUnreadText) {
    return undefined;
  }
  hasUnreadText = false;
  return input.value;
}

function textFields() {
  return controls.filter((control) => control.text !== null);
}

/** @param {PointerEvent} event */
function openForTappedField(event) {
  const { offsetX: x, offsetY: y } = event;
  const isATap = Math.hypot(x - pressedAt.x, y - pressedAt.y) <= LONGEST_TAP;
  const needsTheBar = event.pointerType !== "mouse" || document.documentElement.lang === "zh";
  const fields = textFields();
  const field = fields.find(
    ({ bounds: [left, top, width, height] }) => x >= left && x <= left + width && y >= top && y <= top + height,
  );
  if (field && isATap && needsTheBar) {
    editedField = fields.indexOf(field);
    input.value = field.text ?? "";
    input.placeholder = field.label;
    input.ariaLabel = field.label;
    form.hidden = false;
    input.focus();
    input.select();
  }
}

function close() {
  form.hidden = true;
  canvas.focus();
}

canvas.addEventListener("pointerdown", (event) => (pressedAt = { x: event.offsetX, y: event.offsetY }));
canvas.addEventListener("pointerup", openForTappedField);
// An iPhone counts the end of the touch as the gesture that may show its keyboard.
canvas.addEventListener("touchend", () => form.hidden || input.focus());
input.addEventListener("input", () => {
  hasUnreadText = true;
  reportNews();
});
input.addEventListener("keydown", (event) => event.key === "Escape" && close());
form.addEventListener("click", (event) => event.target === form && close());
form.addEventListener("submit", (event) => {
  event.preventDefault();
  close();
});
// bevy_egui listens for these on the whole document, and would apply them to the field a second time.
for (const type of ["copy", "cut", "paste"]) {
  form.addEventListener(type, (event) => event.stopPropagation());
}
