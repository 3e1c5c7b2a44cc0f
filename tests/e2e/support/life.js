import { button, expect } from "./fixtures.js";

export const GLIDER = "#/life?rle=bo$2bo$3o!";
export const EMPTY = "#/life?rle=!";
/** The side in CSS pixels of a cell of a small pattern, once fitted. */
const CELL = 26;

export const counters = (page) => page.getByTestId("life");

export async function open(page, link) {
  await page.goto(link);
  await expect(counters(page)).toHaveAttribute("data-population", /\d/);
}

export function expectCounters(page, generation, population) {
  const read = () => counters(page).evaluate(({ dataset }) => [dataset.generation, dataset.population]);
  return expect.poll(read).toEqual([`${generation}`, `${population}`]);
}

export const linkValue = (page, key) => new URLSearchParams(page.url().split("?")[1]).get(key);
export const expectLink = (page, key, value) => expect.poll(() => linkValue(page, key)).toEqual(value);

/** The point of the page that is so many cells from the middle of the board. */
export async function point(page, columns, rows) {
  const { x, y, width, height } = await page.getByRole("application").boundingBox();
  return [x + width / 2 + columns * CELL, y + height / 2 + rows * CELL];
}

export async function drag(page, from, to) {
  await page.mouse.move(...(await point(page, ...from)));
  await page.mouse.down();
  await page.mouse.move(...(await point(page, ...to)), { steps: 3 });
  await page.mouse.up();
}

export async function goTo(page, generation) {
  const field = page.getByLabel("Aller à la génération");
  await field.fill(`${generation}`);
  await field.press("Enter");
}

export const openFile = (page, content) =>
  page.setInputFiles("input[type=file]", { name: "motif", mimeType: "text/plain", buffer: Buffer.from(content) });

export const unfold = (page, title) => page.locator("summary", { hasText: title }).click();

/** The attributes of the answer to « Identifier ». */
export async function identify(page) {
  await button(page, "Identifier").click();
  return page.getByTestId("identity").evaluate(({ dataset }) => ({ ...dataset }));
}
