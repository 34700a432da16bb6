import { gzipSync } from "node:zlib";
import {
  card,
  choose,
  command,
  download,
  expect,
  expectToAgree,
  open,
  read,
  reportedError,
  settled,
  tableOf,
  test,
} from "./fixtures.js";

const slider = (page, name) => page.getByRole("slider", { name });
const chances = { weapon: 0, distance: 0, probability: reportedError };

test("a first visit shows the command's answers without a click", async ({ page }) => {
  await open(page);
  const [expected] = command("hit splattershot --distance 10");
  const tile = card(page, "At one distance").getByRole("listitem").first();
  await expect(tile).toContainText(`${(100 * expected.probability).toFixed(1)}%`);
  await expect(tile).toContainText("Model confidence: high");
  await expect(card(page, "Hit chance").locator("[aria-label=line] path")).toHaveCount(4);
  expectToAgree(
    await tableOf(page, "Hit chance"),
    command("hit splattershot splattershot-pro jet-squelcher heavy-splatling"),
    chances,
  );
});

test("a first visit loads under a megabyte, gzipped", async ({ page, context }) => {
  const urls = new Set();
  context.on("request", (request) => urls.add(request.url()));
  await open(page, "weapon=splattershot&view=sheet");
  expect([...urls].filter((url) => url.endsWith(".wasm"))).toHaveLength(1);
  let bytes = 0;
  for (const url of urls) bytes += gzipSync(await (await context.request.get(url)).body()).length;
  expect(bytes).toBeLessThan(1e6);
});

test("each setting reaches the library as the command's option does", async ({ page }) => {
  await open(page, "weapon=52-gal");
  await slider(page, "Game version").fill("4");
  await slider(page, "Aim error").fill("1.5");
  await slider(page, "Into a jump").fill("8");
  await slider(page, "Intensify Action").fill("20");
  await slider(page, "Height above").fill("0.5");
  await page.getByLabel("Movement").selectOption("Runs across");
  await slider(page, "Speed Up").fill("30");
  await page.getByLabel("Starts from").selectOption("Swimming");
  const options =
    "52-gal --game-version 8.0.0 --aim-error 1.5 --jump 8 --intensify-action 20 --elevation 0.5 --strafe running --speed-up 30";
  const hits = await tableOf(page, "Hit chance");
  expectToAgree(hits, command(`hit ${options}`), {
    ...chances,
    version: 0,
    mean_damage: 520 * 0.004,
  });
  expect(hits[0].scene).toContain("intensify action 20");
  expectToAgree(
    await tableOf(page, "Time to splat"),
    command(`splat ${options} --start swimming --by distance --tolerance 0.002`),
    {
      scene: 0,
      no_splat: 0.004,
      trigger_frame: 0.1,
    },
  );
});

test("a skill, another class and a mode agree with the command", async ({ page }) => {
  await open(page, "weapon=blaster&jump=3&intensify-action=10&strafe=firing&distance=9");
  await page.getByLabel("Add a weapon").selectOption("Splat Charger");
  await page.getByLabel("Mode of Splat Charger").selectOption("tap");
  await page.getByRole("radio", { name: "Expert" }).check();
  const expected = command(
    "hit blaster splat-charger:tap --jump 3 --intensify-action 10 --strafe firing --skill expert --distance 9",
  );
  expectToAgree(await tableOf(page, "At one distance"), expected, { ...chances, mode: 0 });
});

test("the matchups, the sheet and a history are the command's", async ({ page }) => {
  await open(page, "weapon=splattershot-pro&weapon=96-gal&aim-error=1&reaction=2&view=matchup");
  expectToAgree(
    await tableOf(page, "Who wins at which distance"),
    command("matchup splattershot-pro 96-gal --aim-error 1 --reaction 2"),
    { first: 0, distance: 0, win: 0.01, lose: 0.01 },
  );
  await expect(
    card(page, "Who wins at which distance").locator("[aria-label='y-axis tick label'] text"),
  ).toContainText([".96 Gal"]);

  await page.getByRole("radio", { name: "History" }).check();
  expectToAgree(
    await tableOf(page, "What changed"),
    command("history splattershot-pro --aim-error 1 --tolerance 0.002"),
    { version: 0, reach: 1e-3, gain: 0.002, changed_values: 0 },
  );
  await expect(card(page, "What changed")).toContainText("DamageParam.ValueMax 420 -> 450");
  const damage = card(page, "Splattershot Pro: Most damage");
  await damage.locator("circle").last().hover({ force: true });
  await expect(damage).toContainText("Most damage: 45");

  await page.getByRole("radio", { name: "Sheet" }).check();
  await page.getByRole("radio", { name: "All weapons" }).check();
  const sheet = command("sheet --all");
  expectToAgree(await tableOf(page, "Reach, damage and timing"), sheet, {
    weapon: 0,
    mode: 0,
    startup: 0,
    most_damage: 0,
    reach: 0.01,
  });
  await page.getByRole("button", { name: /^Reach/ }).click();
  const longest = Math.max(...sheet.map((row) => row.reach_lines));
  await expect(page.getByRole("row").nth(1)).toContainText(longest.toFixed(2));
});

test("a parameter file is a weapon, and its name stays text", async ({ page }) => {
  const name = "=<img src=x>&.json";
  await open(page, "weapon=splattershot");
  await page.getByRole("button", { name: "Remove Splattershot" }).click();
  await choose(page, { [name]: read("examples/WeaponExample.json") });
  await expect(page.getByRole("heading", { name })).toBeVisible();
  const hits = await tableOf(page, "Hit chance");
  expectToAgree(hits, command("hit examples/WeaponExample.json"), {
    distance: 0,
    probability: reportedError,
  });
  expect(hits[0].weapon).toMatch(/^'=<img/);

  const svg = String(await download(page, "Hit chance", "SVG"));
  const texts = await page.evaluate(
    (xml) =>
      [...new DOMParser().parseFromString(xml, "image/svg+xml").querySelectorAll("text")].map(
        (each) => each.textContent,
      ),
    svg,
  );
  expect(texts).toEqual(expect.arrayContaining(["Hit chance", name, "100%"]));
  const png = await download(page, "Hit chance", "PNG");
  expect([png.toString("ascii", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 1600]);
});

test("a file or a version is not shown as the built-in weapon", async ({ page }) => {
  await open(page, "view=sheet&weapon=52-gal&weapon=splattershot@7.0.0");
  await expect(page.getByRole("alert")).toContainText("of the chosen version");
  await choose(page, { "splattershot.json": read("examples/WeaponExample.json") });
  await expect(page.getByRole("row", { name: /^splattershot\.json/ })).toBeVisible();
});

test("a centre that is out of reach is said to be, in the page's unit", async ({ page }) => {
  await open(page, "aim=center&distance=20&weapon=splattershot");
  await expect(page.getByText(/centre out of reach by 1\.48 lines/)).toBeVisible();
  await open(page, "view=matchup&aim=center&distance=18&weapon=splattershot&weapon=jet-squelcher");
  await expect(page.getByText("splattershot: centre out of reach")).toBeVisible();
});

test("a bad file gets a message beside it, and the rest still shows", async ({ page }) => {
  await open(page, "weapon=splattershot");
  await choose(page, { "broken.json": '{"GameParameters": {' });
  await expect(
    page.getByRole("listitem").filter({ hasText: "broken.json" }).getByRole("alert"),
  ).toContainText("broken.json");
  expect(new Set((await tableOf(page, "Hit chance")).map((row) => row.weapon))).toEqual(
    new Set(["splattershot"]),
  );
  await choose(page, { "huge.json": Buffer.alloc(17 << 20) });
  await expect(page.getByText("huge.json is over 16 MiB")).toBeVisible();
});

test("a coarse answer comes first, and work that is no longer wanted is ended", async ({
  page,
}) => {
  // In full, this takes a minute or more.
  await page.goto("./#v=1&weapon=dynamo-roller&aim-error=2&strafe=running&lead-delay=18");
  const chart = card(page, "Hit chance");
  await expect(chart.locator("[aria-label=line] path").first()).toBeAttached();
  await expect(chart).toHaveAttribute("aria-busy", "true");

  const ended = Promise.any(page.workers().map((worker) => worker.waitForEvent("close")));
  await page.getByRole("button", { name: "Remove Dynamo Roller" }).click();
  await ended;
  await page.getByLabel("Movement").selectOption("Stands still");
  await page.getByLabel("Add a weapon").selectOption("Splattershot");
  for (let step = 0; step < 10; ++step) await slider(page, "Aim error").press("ArrowRight");
  await settled(page);
  expectToAgree(
    await tableOf(page, "Hit chance"),
    command("hit splattershot --aim-error 3"),
    chances,
  );
});
