// Writes a pupil's code, from the description in docs/assignments.md.
import { crc32, deflateRawSync } from "node:zlib";

/** @param {number | string} number @returns {number[]} */
function encodeVarint(number) {
  const value = BigInt(number);
  return value < 128n ? [Number(value)] : [Number(value & 127n) | 128, ...encodeVarint(`${value >> 7n}`)];
}

/** @type {<T>(items: T[], encodeItem: (item: T) => number | number[]) => number[]} */
const encodeList = (items, encodeItem) => [...encodeVarint(items.length), ...items.flatMap(encodeItem)];
/** @param {string} text */
const encodeText = (text) => encodeList([...Buffer.from(text)], (byte) => byte);

/** @param {Uint8Array} bytes */
function encodeBase32(bytes) {
  const bits = [...bytes].map((byte) => byte.toString(2).padStart(8, "0")).join("");
  return bits.replace(/.{1,5}/g, (group) => "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"[parseInt(group.padEnd(5, "0"), 2)]);
}

/** @param {string} assignmentId @param {string} name @param {string[][]} answers By step, then by question. */
export function createCode(assignmentId, name, answers, seed = 7) {
  const encodedAnswers = encodeList(answers, (step) => encodeList(step, encodeText));
  const content = [...encodeVarint(`0x${assignmentId}`), ...encodeText(name), ...encodeVarint(seed), ...encodedAnswers];
  const compressed = deflateRawSync(Buffer.from(content));
  const checksum = Buffer.alloc(4);
  checksum.writeUInt32LE(crc32(compressed));
  return `LUEUR1-${encodeBase32(Buffer.concat([compressed, checksum]))}9`;
}
