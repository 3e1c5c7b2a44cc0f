// Times the built site as a user reaches it. Times are taken inside the page.

const FEATURE_RUNS = Number(process.env.LUEUR_RUNS ?? 3);
/** A school tablet is about four times slower than the machine that runs this. */
const SLOWDOWNS = [1, 4];
/** The app has started once a page shows one of these. */
const READY = "main :is([data-testid=board], [data-population], table, h2, button:not(.projector-leave))";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {{ browser: import("@playwright/test").Browser, url: string }} Site */
/**
 * @typedef {object} Feature
 * @property {string} name With the unit of what `measure` gives.
 * @property {string} link
 * @property {(page: Page) => Promise<unknown>} [prepare] Not timed, and never slowed.
 * @property {(page: Page) => Promise<number>} measure
 */

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** @param {(string | number)[]} cells */
export const printRow = (cells) => console.log(`| ${cells.join(" | ")} |`);

/**
 * Starts a Markdown table whose columns, after the first, hold figures.
 * @param {string[]} titles
 */
export function printHead(titles) {
  console.log();
  printRow(titles);
  console.log(`|---${"|---:".repeat(titles.length - 1)}|`);
}

/**
 * Does something on a fresh page, and so with a fresh worker.
 * @template T
 * @param {Site} site @param {string} link @param {(page: Page) => Promise<T>} act
 */
export async function onPage({ browser, url }, link, act) {
  await using context = await browser.newContext({ viewport: { width: 1280, height: 720 }, serviceWorkers: "block" });
  const page = await context.newPage();
  page.setDefaultTimeout(120_000);
  await page.goto(url + link);
  await page.waitForSelector(READY, { state: "attached" });
  return await act(page);
}

/**
 * The milliseconds from the first event of a kind to the moment when a selector matches.
 * An alert on the page is an error.
 * @param {Page} page @param {string} event @param {string} selector @param {() => Promise<unknown>} act
 */
export async function timeUntil(page, event, selector, act) {
  const watch = await page.evaluateHandle(
    ([event, selector]) => {
      let start = NaN;
      addEventListener(event, () => (start = performance.now()), { capture: true, once: true });
      /** @type {Promise<number>} */
      const elapsed = new Promise((resolve) => {
        const observer = new MutationObserver(() => {
          if (Number.isNaN(start) || !document.querySelector(`${selector}, [role=alert]`)) return;
          resolve(performance.now() - start);
          observer.disconnect();
        });
        observer.observe(document.documentElement, { subtree: true, childList: true, attributes: true, characterData: true });
      });
      return { elapsed };
    },
    [event, selector],
  );
  await act();
  const elapsed = await watch.evaluate(({ elapsed }) => elapsed);
  const [alert] = await page.getByRole("alert").allTextContents();
  if (alert) throw new Error(alert);
  return elapsed;
}

/** Lets the page finish loading, which is timed elsewhere. @param {Page} page */
export const settle = (page) => page.waitForTimeout(2000);

/** @param {Page} page @param {string} name The button's exact accessible name. */
export const click = (page, name) => page.getByRole("button", { name, exact: true }).click();

/**
 * The milliseconds from a click on a button to the moment when a selector matches.
 * @param {Page} page @param {string} name @param {string} selector
 */
export const timeClick = (page, name, selector) => timeUntil(page, "click", selector, () => click(page, name));

/** The milliseconds that the page takes to enter full screen, and to leave it. @param {Page} page */
export async function visitFullScreen(page) {
  const entering = await timeClick(page, "Plein écran", ".projector");
  await page.waitForTimeout(500);
  return entering + (await timeClick(page, "Quitter le plein écran", ":root:not(.projector)"));
}

/**
 * The milliseconds from a click on a button to the moment when its file is handed to the browser.
 * @param {Page} page @param {string} name
 */
export async function timeSave(page, name) {
  await page.evaluate(() => {
    URL.createObjectURL = new Proxy(URL.createObjectURL, { apply: (...call) => (document.body.classList.add("saved"), Reflect.apply(...call)) });
  });
  return timeClick(page, name, ".saved");
}

/**
 * For how many milliseconds a second the page is busy when left alone.
 * @param {Page} page
 */
export async function measureBusyTime(page) {
  const seconds = 2;
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  const busy = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN;
  };
  const before = await busy();
  await page.waitForTimeout(seconds * 1000);
  return (((await busy()) - before) * 1000) / seconds;
}

/**
 * The figure of a feature, and the longest task that it gave the page.
 * @param {Page} page @param {Feature} feature @param {number} rate
 */
async function timeOnce(page, { prepare, measure }, rate) {
  await prepare?.(page);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate });
  const blocks = [0];
  await page.exposeFunction("reportBlock", (/** @type {number} */ duration) => blocks.push(duration));
  const watch = () => {
    const report = Reflect.get(window, "reportBlock");
    new PerformanceObserver((tasks) => tasks.getEntries().forEach((task) => report(task.duration))).observe({ type: "longtask" });
  };
  // A feature may load the page again.
  await Promise.all([page.evaluate(watch), page.addInitScript(watch)]);
  const figure = await measure(page);
  await page.waitForTimeout(300);
  return { figure, block: Math.max(...blocks) };
}

/**
 * Prints a table of features, at full speed and slowed. Chromium slows the page, not its worker.
 * @param {Site} site @param {string} title @param {Feature[]} features
 */
export async function timeFeatures(site, title, features) {
  printHead([title, "Full speed", "Longest block, ms", "Page slowed 4×", "Longest block, ms"]);
  for (const feature of features.filter(({ name }) => name.includes(process.env.LUEUR_FEATURE ?? ""))) {
    const cells = [feature.name];
    for (const rate of SLOWDOWNS) {
      const runs = [];
      for (let run = 0; run < FEATURE_RUNS; run++) {
        runs.push(await onPage(site, feature.link, (page) => timeOnce(page, feature, rate)));
      }
      // The browser reports no task shorter than 50 ms.
      const block = median(runs.map((run) => run.block));
      cells.push(median(runs.map((run) => run.figure)).toFixed(1), block ? block.toFixed(0) : "< 50");
    }
    printRow(cells);
  }
}
