// Prints the characters that the web build's Chinese font must have: those of the messages, and level 1 of GB 2312.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const LOCALES = join(import.meta.dirname, "../assets/locales");

const messages = readdirSync(LOCALES, { recursive: true, encoding: "utf8" })
  .filter((path) => path.endsWith("zh-CN.ftl"))
  .map((path) => readFileSync(join(LOCALES, path), "utf8"));
const levels = ["../levels", "../packs"].flatMap((folder) =>
  readdirSync(join(LOCALES, folder), { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".toml"))
    .map((path) => readFileSync(join(LOCALES, folder, path), "utf8")),
);

/** @type {number[]} */
const encoded = [];
for (let row = 0xb0; row <= 0xd7; row++) {
  for (let column = 0xa1; column <= 0xfe; column++) {
    encoded.push(row, column);
  }
}
const commonest = new TextDecoder("gbk").decode(new Uint8Array(encoded));

console.log([...new Set([...messages, ...levels, commonest].join("").replace(/\s/g, ""))].join(""));
