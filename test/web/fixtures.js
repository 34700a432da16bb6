import { test as base, expect } from "@playwright/test";
import { csvParse } from "d3-dsv";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { preview } from "vite";

export { expect };
export const root = resolve(import.meta.dirname, "../..");
export const read = (path) => readFileSync(resolve(root, path), "utf8");

/** The built page, from a folder deep in a host. Any error, or request elsewhere, fails a test. */
export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern
    async ({}, use) => {
      const server = await preview({
        root: resolve(root, "frontends/web"),
        base: "/some/folder/",
        appType: "mpa",
        preview: { port: 0 },
      });
      await use(server.resolvedUrls.local[0]);
      await server.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site),
  page: async ({ page, site }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => {
      if (!/^(blob|data):/.test(request.url()) && !request.url().startsWith(site))
        faults.push(request.url());
    });
    await use(page);
    expect(faults).toEqual([]);
  },
});

/** Waits until nothing is being computed, drawn or faded. One answer may lead to another question. */
export async function settled(page) {
  await page.evaluate(async () => {
    const busy = () =>
      !document.querySelector("main") ||
      document.querySelector('[aria-busy="true"], .drawing:empty') ||
      document.getAnimations().length > 0;
    for (let quiet = 0; quiet < 4; quiet = busy() ? 0 : quiet + 1) {
      await new Promise((go) => (quiet > 0 ? requestAnimationFrame(go) : setTimeout(go, 100)));
    }
  });
}

export async function open(page, keys) {
  await page.goto(keys === undefined ? "./" : `./#v=1&${keys}`);
  await settled(page);
}

export const card = (page, title) => page.getByRole("region", { name: title, exact: true });

export async function download(page, title, kind) {
  // The button waits for its own card. The others may take far longer.
  await expect(page.locator(".results")).not.toHaveAttribute("aria-busy", "true");
  const saved = page.waitForEvent("download");
  await card(page, title)
    .getByRole("button", { name: `Download ${kind}` })
    .click();
  return readFileSync(await (await saved).path());
}

export const tableOf = async (page, title) => csvParse(String(await download(page, title, "CSV")));

export async function choose(page, files) {
  const given = Object.entries(files).map(([name, content]) => ({
    name,
    mimeType: "text/plain",
    buffer: Buffer.from(content),
  }));
  await page.locator("input[type=file]").setInputFiles(given);
}

/** The command's table. */
export function command(line, input) {
  const options = { cwd: root, input, encoding: "utf8", stdio: "pipe" };
  return csvParse(
    execFileSync(process.env.TICKARC_COMMAND, [...line.split(" "), "--format", "csv"], options),
  );
}

/** `allowed` has, for each column to compare, a margin or a function that gives it from the two rows. */
export function expectToAgree(shown, expected, allowed) {
  expect(expected.length).toBeGreaterThan(0);
  expect(shown.length).toBe(expected.length);
  const differences = expected.flatMap((row, i) =>
    Object.entries(allowed).flatMap(([column, margin]) => {
      const [ours, theirs] = [shown[i][column], row[column]];
      const most = typeof margin === "function" ? margin(shown[i], row) : margin;
      const agree =
        ours === theirs
          ? ours !== undefined
          : ours !== "" && theirs !== "" && Math.abs(ours - theirs) <= most;
      return agree ? [] : `row ${i}, ${column}: ${ours} is not within ${most} of ${theirs}`;
    }),
  );
  expect(differences).toEqual([]);
}

/** An error is of the chance at the aim found, and two searches for it stop a hair apart. */
export const reportedError = (ours, theirs) => Number(ours.error) + Number(theirs.error) + 1e-6;
