import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import jsQR from "jsqr";
import { readFileSync } from "node:fs";
import { PNG } from "pngjs";
import { serve } from "./server.js";

export { expect };

/** Every journey runs on the built site, and fails on a panic, a missing message or a foreign request. */
export const test = base.extend({
  site: [
    async ({ browserName }, use) => {
      const site = await serve(undefined, `/${browserName}/lueur`);
      await use(site.url);
      await site.stop();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site),
  page: async ({ page }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
    page.on("request", (request) => /^https?:\/\/(?!127\.0\.0\.1:)/.test(request.url()) && faults.push(request.url()));
    await use(page);
    expect(faults).toEqual([]);
    if (!page.isClosed()) expect((await page.content()).match(/⟦.*?⟧/g)).toBeNull();
  },
});

/** The button of exactly this accessible name. */
export const button = (page, name) => page.getByRole("button", { name, exact: true });

/** The name and the bytes of the file that a button or a link saves. */
export async function download(page, name) {
  const control = button(page, name).or(page.getByRole("link", { name }));
  const [saved] = await Promise.all([page.waitForEvent("download"), control.click()]);
  return { name: saved.suggestedFilename(), bytes: readFileSync(await saved.path()) };
}

/** Scans a QR code as it is on screen. */
export async function readQrCode(locator) {
  const { data, width, height } = PNG.sync.read(await locator.screenshot());
  return jsQR(new Uint8ClampedArray(data), width, height)?.data;
}

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).options({ resultTypes: ["violations"] }).setLegacyMode().analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 200)}`))).toEqual([]);
}
