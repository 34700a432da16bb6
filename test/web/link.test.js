import { randomBytes } from "node:crypto";
import {
  choose,
  command,
  expect,
  expectToAgree,
  open,
  read,
  reportedError,
  settled,
  tableOf,
  test,
} from "./fixtures.js";

// Links that people may have kept, each with the command that it stands for. Add to them; never change one.
for (const { about, link, card, line, input, columns } of JSON.parse(
  read("test/web/links-1.json"),
)) {
  test(`a link of format 1 keeps its meaning: ${about}`, async ({ page }) => {
    await page.goto(`./${link}`);
    const margins = Object.entries(columns).map(([name, margin]) => [
      name,
      margin === "error" ? reportedError : margin,
    ]);
    expectToAgree(await tableOf(page, card), command(line, input), Object.fromEntries(margins));
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}

test("the copied link, and the address, show the same picture again", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "weapon=squeezer:held");
  await choose(page, { "私の.ブキ.json": read("examples/WeaponExample.json") });
  await expect(page.getByRole("heading", { name: "私の.ブキ.json" })).toBeVisible();
  await page.getByRole("radio", { name: "Average" }).check();
  await page.getByRole("radio", { name: "Game units" }).check();
  await page.getByRole("button", { name: "日本語" }).click();
  await page.getByRole("button", { name: "リンクをコピー" }).click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await expect(page).toHaveURL(link);

  const picture = async (tab) => {
    await settled(tab);
    return tab.evaluate(() => [
      document.querySelector("main").innerText,
      ...[...document.querySelectorAll("[aria-label=line] path")].map((path) =>
        path.getAttribute("d"),
      ),
    ]);
  };
  const later = await context.newPage();
  await later.goto(link);
  expect(await picture(later)).toEqual(await picture(page));
});

test("a newer or broken link is refused with the reason, and stays in the address", async ({
  page,
}) => {
  await page.goto("./#v=2&screen=scene");
  await expect(page.getByRole("alert")).toContainText("format 2, which is newer than this page");
  await settled(page);
  await expect(page.getByRole("radio", { name: "Weapons" })).toBeChecked();
  expect(page.url()).toContain("#v=2&screen=scene");

  await page.goto("./#screen=scene");
  await expect(page.getByRole("alert")).toContainText("does not give its format");
  await page.goto("./#v=1&screen=scene&scene=q1YqyUzOTixK");
  await expect(page.getByRole("alert")).toContainText("was left out: scene.");

  await page.goto("./#v=1&weapon=52-gal&aim-error=1e9&jump=1.5&elevation=2&<i>=1");
  await expect(page.getByRole("alert")).toContainText("was left out: aim-error, jump, <i>.");
  await expect(page.getByRole("slider", { name: "Height above" })).toHaveValue("2");

  await page.goto("./#v=1&weapon=<b>pea</b>&weapon=52-gal");
  await expect(page.getByRole("listitem").getByRole("alert")).toContainText("<b>pea</b>");
  await page.goto("./#v=1&weapon=52-gal&game-version=99");
  await expect(page.getByText("version '99' is not built in")).toBeVisible();
});

test("the files that fit a link open without the one that does not", async ({ page }) => {
  await open(page, "weapon=52-gal");
  await choose(page, {
    "small.json": read("examples/WeaponExample.json"),
    "large.json": read("examples/WeaponExample.json") + " ".repeat(500_000),
  });
  await expect(page).toHaveURL(/large\.json/);
  await page.reload();
  await expect(page.getByRole("heading", { name: "small.json" })).toBeVisible();
  await expect(page.getByRole("alert")).toContainText("was left out: file.");
});

test("a file that is too large for a link is said to be so, at both ends", async ({ page }) => {
  await open(page, "screen=motion");
  await choose(page, {
    "long.csv": `frame,x,note\n0,1,${randomBytes(60_000).toString("hex")}\n1,2,\n`,
  });
  await expect(page.getByText("too large for a link")).toBeVisible();
  await expect(page).toHaveURL(/long\.csv/);
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("was left out: trace.");
});
