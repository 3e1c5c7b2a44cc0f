import { readFileSync } from "node:fs";
import { button, expect } from "./fixtures.js";

/** Step 1 is solved by `AE`; step 2 has the answer `no` and a written question; step 3 is random. */
export const ACTIVITY_FILE = readFileSync("tests/data/results-assignment.toml", "utf8");

export async function pasteCodes(page, text) {
  await page.getByLabel("Codes des élèves").fill(text);
  await button(page, "Ajouter").click();
}

/** Opens the empty table of an activity file, and returns the id of its assignment. */
export async function openTable(page, activityFile = ACTIVITY_FILE) {
  await page.goto("#/results");
  await page.locator("input[type=file]").setInputFiles({ name: "devoir.toml", mimeType: "text/plain", buffer: Buffer.from(activityFile) });
  await expect(page).toHaveURL(/table=/);
  return /table=(\w+)/.exec(page.url())[1];
}

/** `expected` has a `name:score` for each row. */
export function expectScores(page, expected) {
  const listScores = (rows) => rows.map(({ dataset }) => `${dataset.name}:${dataset.score}`);
  return expect.poll(() => page.getByTestId("result-row").evaluateAll(listScores)).toEqual(expected);
}
