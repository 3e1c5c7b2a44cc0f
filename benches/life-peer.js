// The native peers of the Life benchmark: the algorithms of Golly's bgolly, and lifelib.
import { execFileSync, spawnSync } from "node:child_process";
import { basename, join } from "node:path";
import { median } from "./measure.js";

const LIFELIB_PYTHON = "target/peers/lifelib/bin/python";
/** Prints the milliseconds of a run without its loading, then the population. */
const LIFELIB_PROGRAM = `
import lifelib, sys, time
pattern = lifelib.load_rules("b3s23").lifetree(memory=2000, n_layers=1).load(sys.argv[1])
start = time.perf_counter()
population = pattern[int(sys.argv[2])].population
print((time.perf_counter() - start) * 1000, population)`;
/** An algorithm that takes longer is not the fastest on any workload here. */
const TIMEOUT_MS = 8000;
/** The time that Python takes to start and to load a pattern, at most. */
const LIFELIB_START_MS = 4000;

/** @typedef {{ milliseconds: number, population: string }} PeerRun */
/** @typedef {(timeout: number) => PeerRun | undefined} Runner Returns nothing past `timeout`, or if it cannot run the file. */

/** @param {string} text */
const splitLastLine = (text) => text.trim().split("\n").at(-1)?.split(" ") ?? [];

/**
 * @param {string} algorithm @param {string} file @param {number} generation @param {number} timeout
 * @returns {PeerRun | undefined}
 */
function runGolly(algorithm, file, generation, timeout) {
  const options = ["-a", algorithm, "-M", "2000", "-m", `${generation}`, file];
  const start = performance.now();
  const { status, stdout } = spawnSync("bgolly", options, { encoding: "utf8", timeout: Math.ceil(timeout) });
  const milliseconds = performance.now() - start;
  return status === 0 ? { milliseconds, population: splitLastLine(stdout)[1].replaceAll(",", "") } : undefined;
}

/** @param {string} algorithm @param {string} file @param {number} generation @returns {Runner} */
function createGollyRunner(algorithm, file, generation) {
  const loadTime = median([1, 2, 3].map(() => runGolly(algorithm, file, 0, TIMEOUT_MS)?.milliseconds ?? NaN));
  return (timeout) => {
    const run = Number.isNaN(loadTime) ? undefined : runGolly(algorithm, file, generation, timeout + loadTime);
    // Less its loading, a very short run can seem to take no time.
    return run && { ...run, milliseconds: Math.max(1, run.milliseconds - loadTime) };
  };
}

/** @param {string} directory @param {string} file @param {number} generation @returns {Runner} */
function createLifelibRunner(directory, file, generation) {
  const macrocell = join(directory, `${basename(file)}.lifelib.mc`);
  execFileSync("bgolly", ["-a", "HashLife", "-m", "0", "-o", macrocell, file], { stdio: "ignore" });
  return (timeout) => {
    const options = ["-c", LIFELIB_PROGRAM, macrocell, `${generation}`];
    const { status, stdout } = spawnSync(LIFELIB_PYTHON, options, { encoding: "utf8", timeout: Math.ceil(timeout + LIFELIB_START_MS) });
    if (status !== 0) return undefined;
    const [milliseconds, population] = splitLastLine(stdout);
    return { milliseconds: Number(milliseconds), population };
  };
}

/**
 * Tries each of `algorithms` once, and returns the fastest. Its `time` gives one run's milliseconds, without loading.
 * @param {string} directory For temporary files.
 * @param {string[]} algorithms "lifelib", which runs B3/S23 on the plane, or names of bgolly's.
 * @param {string} file @param {number} generation
 */
export function findFastestPeer(directory, algorithms, file, generation) {
  let timeout = TIMEOUT_MS;
  const trials = algorithms.flatMap((algorithm) => {
    const runner = algorithm === "lifelib" ? createLifelibRunner(directory, file, generation) : createGollyRunner(algorithm, file, generation);
    const run = runner(timeout);
    if (!run && algorithm === "lifelib") throw new Error(`lifelib cannot run ${file}; scripts/bench installs it`);
    // The next algorithm matters only if it comes close.
    if (run) timeout = Math.min(timeout, 1.5 * run.milliseconds + 50);
    return run ? [{ algorithm, runner, ...run }] : [];
  });
  const [best] = trials.toSorted((a, b) => a.milliseconds - b.milliseconds);
  if (!best) throw new Error(`No peer runs ${file}`);
  return { algorithm: best.algorithm, population: best.population, time: () => best.runner(TIMEOUT_MS)?.milliseconds ?? NaN };
}
