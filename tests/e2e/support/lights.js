import { expect } from "./fixtures.js";

export const cells = (page) => page.getByTestId("board").locator("[data-state]");

/** An attribute of every cell, as one string of digits. */
export const digits = (page, name = "state") =>
  cells(page).evaluateAll((all, name) => all.map((cell) => cell.dataset[name] ?? "?").join(""), name);

/** Takes the link notation. */
export const expectBoard = (page, board, name) => expect.poll(() => digits(page, name)).toBe(board.replaceAll(".", ""));

export const expectVerdict = (page, verdict) => expect(page.getByTestId("verdict")).toHaveAttribute("data-verdict", verdict);

export async function press(page, word) {
  for (const letter of word) await cells(page).nth(letter.charCodeAt(0) - 65).click();
}

/** Presses what the overlay marks, as many times as it says. */
export async function followOverlay(page) {
  for (const [cell, count] of [...(await digits(page, "presses"))].entries()) {
    for (let time = 0; time < Number(count); time++) await cells(page).nth(cell).click();
  }
}

export const filled = (rows, columns, state = "1") => Array(rows).fill(state.repeat(columns)).join(".");
