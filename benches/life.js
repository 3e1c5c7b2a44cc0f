// The Life engines in the browser, beside the fastest native peer on each workload.
import { mkdtempDisposableSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { COUNTERS, goTo, openFile, workerMegabytes } from "./life-page.js";
import { getGollyPattern, listGollyPatterns, writeSoup } from "./life-patterns.js";
import { findFastestPeer } from "./life-peer.js";
import { median, onPage, printHead, printRow } from "./measure.js";

const RUN_COUNT = 3;
/** Below this time of the peer's, the page's own delay decides the ratio. */
const LONG_WORKLOAD_MS = 100;
/** The sample of Golly's collection: one file in `stride`, run to each of `generations`. */
const SAMPLE = { stride: 12, generations: [30_000, 300_000] };
const LIFE_PEERS = ["lifelib", "HashLife", "QuickLife"];
const TWO_STATE_PEERS = ["QuickLife", "HashLife"];

/** @typedef {[file: string, generation: number]} Workload */
/** @typedef {{ title: string, peers: string[], workloads: Workload[] }} Group */

/** @param {string} directory @returns {Group[]} */
function listGroups(directory) {
  /** @param {string} path @param {number} generation @returns {Workload} */
  const file = (path, generation) => [getGollyPattern(path), generation];
  /** @param {number} side @param {string} rule @param {number} generation @returns {Workload} */
  const soup = (side, rule, generation) => [writeSoup(directory, side, side, rule), generation];
  const sampledFiles = listGollyPatterns().filter((_, index) => index % SAMPLE.stride === 5);
  return [
    {
      title: "Life on the plane",
      peers: LIFE_PEERS,
      workloads: [
        file("Life/Methuselahs/lidka-predecessor.rle", 32_768),
        file("Life/Methuselahs/justyna.rle", 32_768),
        file("Life/Puffers/line-puffer-unstable.rle", 8000),
        file("Life/Puffers/puffer-train.rle", 2 ** 20),
        file("Life/Miscellaneous/twinprimes.rle", 100_000),
        file("Life/Signal-Circuitry/Turing-Machine-3-state.rle", 2 ** 16),
        file("HashLife/metapixel-galaxy.mc.gz", 2 ** 16),
        file("HashLife/metapixel-p216-gun.mc.gz", 2 ** 16),
        file("HashLife/catacryst.mc", 2 ** 24),
        soup(1024, "B3/S23", 1000),
        soup(1024, "B3/S23", 30_000),
        soup(2048, "B3/S23", 1000),
      ],
    },
    {
      title: "Sample of Golly's Life folder",
      peers: LIFE_PEERS,
      workloads: sampledFiles.flatMap((path) => SAMPLE.generations.map((generation) => /** @type {Workload} */ ([path, generation]))),
    },
    {
      title: "Hensel rules",
      peers: TWO_STATE_PEERS,
      workloads: [
        soup(1024, "B3/S2-i34q", 2000),
        soup(1024, "B2ein3cijn4cnrwy5cnq6e/S1c2-ai3acny4anqy5c6ek8", 1000),
        soup(512, "B2-a3/S12", 1000),
        soup(512, "B2ak3nr4iy/S3-nr4ent5er", 1000),
        file("Non-Totalistic/JustFriends/p8256c4dirtyrake.rle", 2 ** 18),
        file("Non-Totalistic/horiship-guns.rle", 2 ** 16),
        file("Non-Totalistic/pondpuffer-spaceship.rle", 2 ** 16),
        file("Non-Totalistic/intergalactic-cruise-ship-factory.rle", 2 ** 16),
      ],
    },
    {
      title: "Hexagonal rules",
      peers: TWO_STATE_PEERS,
      workloads: [soup(1024, "B2/S34H", 1000), soup(1024, "B245/S3H", 1000), soup(512, "B24/S35H", 5000), soup(256, "B2/S23H", 1000)],
    },
    {
      title: "Generations rules",
      peers: ["Generations"],
      workloads: [
        soup(256, "/2/3", 500),
        soup(256, "345/2/4", 1000),
        file("Generations/Lava.mcl", 300),
        file("Generations/Delta.rle", 1000),
        file("Generations/Sawfish.rle", 2048),
      ],
    },
    {
      title: "Bounded boards",
      peers: ["QuickLife"],
      workloads: [
        soup(512, "B3/S23:T512,512", 500),
        soup(500, "B3678/S34678:P500,500", 500),
        soup(500, "B3/S23:K500*,500", 500),
        soup(500, "B3/S23:C500,500", 500),
        soup(500, "B3/S23:S500", 500),
        soup(500, "B3/S23:T500+7,500", 500),
        file("Life/Bounded-Grids/pulsars-in-tube.rle", 200),
      ],
    },
  ];
}

/**
 * Times both sides in turn, so that a busy machine slows them alike.
 * @param {import("./measure.js").Site} site @param {ReturnType<typeof findFastestPeer>} peer @param {Workload} workload
 */
async function compareWorkload(site, peer, [file, generation]) {
  const runs = [];
  for (let run = 0; run < RUN_COUNT; run++) {
    const own = await onPage(site, "#/life?rle=!", async (page) => {
      await openFile(page, file);
      await page.waitForURL(/kept=|rle=[^!]/);
      const time = await goTo(page, generation);
      const population = await page.getAttribute(COUNTERS, "data-population");
      if (population !== peer.population) throw new Error(`${file}: ${population} cells, but ${peer.population} in ${peer.algorithm}`);
      return { time, megabytes: await workerMegabytes(page) };
    });
    runs.push({ ...own, peerTime: peer.time() });
  }
  const time = median(runs.map((run) => run.time));
  const peerTime = median(runs.map((run) => run.peerTime));
  const megabytes = median(runs.map((run) => run.megabytes));
  const ratio = peerTime / time;
  printRow([basename(file), generation, time.toFixed(0), `${peerTime.toFixed(0)} (${peer.algorithm})`, ratio.toFixed(2), megabytes.toFixed(0)]);
  return { peerTime, ratio };
}

/** @param {string} title @param {{ ratio: number }[]} results */
function printMean(title, results) {
  const mean = results.reduce((product, { ratio }) => product * ratio ** (1 / results.length), 1);
  printRow([`**${title}**`, "", "", "", `**${mean.toFixed(2)}**`, ""]);
}

/** @param {import("./measure.js").Site} site */
export async function run(site) {
  using directory = mkdtempDisposableSync(join(tmpdir(), "lueur-bench-"));
  const groups = listGroups(directory.path).filter(({ title }) => title.includes(process.env.LUEUR_FEATURE ?? ""));
  for (const { title, peers, workloads } of groups) {
    printHead([title, "Generation", "Lueur, ms", "Peer, ms", "Ratio", "Worker, MB"]);
    const results = [];
    for (const workload of workloads) {
      results.push(await compareWorkload(site, findFastestPeer(directory.path, peers, ...workload), workload));
    }
    const longResults = results.filter(({ peerTime }) => peerTime >= LONG_WORKLOAD_MS);
    printMean("Geometric mean", results);
    if (longResults.length < results.length) printMean(`Where the peer takes ${LONG_WORKLOAD_MS} ms or more`, longResults);
  }
}
