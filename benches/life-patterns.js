// The patterns that the Life benchmark runs: Golly's files, and soups.
import { createHash } from "node:crypto";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const GOLLY_PATTERNS = process.env.GOLLY_PATTERNS ?? "/usr/share/golly/Patterns";

/** @param {string} path */
export const getGollyPattern = (path) => join(GOLLY_PATTERNS, path);

/** Golly's Life patterns that are in RLE, except those on bounded grids, in a fixed order. */
export const listGollyPatterns = () =>
  readdirSync(getGollyPattern("Life"), { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".rle") && !path.startsWith("Bounded-Grids"))
    .toSorted()
    .map((path) => getGollyPattern(join("Life", path)));

/**
 * Writes a random soup in which half the cells are alive, always the same for a size, and returns its path.
 * @param {string} directory @param {number} width @param {number} height @param {string} rule
 */
export function writeSoup(directory, width, height, rule) {
  const bits = createHash("shake128", { outputLength: Math.ceil((width * height) / 8) }).update("soup").digest();
  const rows = Array.from({ length: height }, (_, y) => {
    const cells = Array.from({ length: width }, (_, x) => "bo"[(bits[(y * width + x) >> 3] >> ((y * width + x) & 7)) & 1]);
    return cells.join("").replace(/b{3,}|o{3,}/g, (run) => run.length + run[0]).replace(/.{0,68}[bo]/g, "$&\n");
  });
  const path = join(directory, `soup-${width}x${height}-${rule.replace(/[^\w-]/g, "")}.rle`);
  writeFileSync(path, `x = ${width}, y = ${height}, rule = ${rule}\n${rows.join("$")}!\n`);
  return path;
}
