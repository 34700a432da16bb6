import {
  card,
  choose,
  command,
  expect,
  expectToAgree,
  open,
  read,
  settled,
  tableOf,
  test,
} from "./fixtures.js";

/** A slide with a friction of 0.85 and a throw, as a European spreadsheet saves them. */
function spreadsheet() {
  const rows = Array.from({ length: 40 }, (_, n) => [
    n,
    (10 * (1 - 0.85 ** n)) / 0.15,
    9 * n - 0.22 * n * n,
  ]);
  return `\ufeffMy recording\r\nFrame;X;Y\r\n${rows.map((row) => row.join(";").replaceAll(".", ",")).join("\r\n")}\r\n`;
}

test("the sample's predictions agree with the command, well within their margins", async ({
  page,
}) => {
  await open(page, "screen=motion");
  await page.getByRole("slider", { name: "How far ahead" }).fill("8");
  const within = (margin) => (_, row) => 0.01 * row[margin] + 1e-9;
  expectToAgree(
    await tableOf(page, "Predictions"),
    command("predict frontends/web/samples/ball.csv --horizon 8 --interval 0.9"),
    {
      frame: 0,
      x: within("x_margin"),
      y: within("y_margin"),
    },
  );
});

test("a dropped spreadsheet is predicted exactly", async ({ page }) => {
  await open(page, "screen=motion");
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "slide.csv"));
    return transfer;
  }, spreadsheet());
  await page.getByText("Drop or choose a CSV file").dispatchEvent("drop", { dataTransfer });
  await expect(page.getByRole("button", { name: "Remove slide.csv" })).toBeVisible();
  const rows = await tableOf(page, "Predictions");
  expect(Number(rows[10].x)).toBeCloseTo((10 * (1 - 0.85 ** 15)) / 0.15, 6);
  expect(Number(rows[10].y)).toBeCloseTo(9 * 15 - 0.22 * 15 ** 2, 6);
  expectToAgree(rows, command("predict - --horizon 5", spreadsheet()), {
    frame: 0,
    x: 1e-6,
    y: 1e-6,
    law: 0,
  });
});

test("a bad row or number gets a message, and what was typed is kept", async ({ page }) => {
  await open(page, "screen=motion");
  await page.getByLabel("Noise").fill("much");
  await expect(page.getByRole("alert")).toContainText("'much' is not a number");
  await expect(page.getByLabel("Noise")).toHaveValue("much");
  await page.getByLabel("Noise").clear();
  await choose(page, { "run.csv": "frame,x\n0,1\n1,\xff\xfe?\n" });
  await expect(page.getByRole("alert")).toContainText("run.csv:3");
  await page.getByRole("button", { name: "Remove run.csv" }).click();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a character's jumps are the command's, and its helper can be copied", async ({
  page,
  context,
}) => {
  await open(page, "screen=motion&view=character");
  const constants = read("frontends/web/samples/fighter.cns").replace("0, -9", "0, -11.3");
  await choose(page, {
    "HERO.CNS": constants,
    "ending.def": "[SceneDef]\nspr = ending.sff\n",
    "hero.def": "[Info]\nlocalcoord = 640, 480\n[Files]\ncns = .\\hero.cns\n",
  });
  await expect(page.getByText("hero.def", { exact: true })).toBeVisible();
  expectToAgree(await tableOf(page, "Jumps"), command("mugen jump - --localcoord 640", constants), {
    jump: 0,
    vel_y: 0,
    apex_y: 0,
    landing_tick: 0,
    distance: 0,
  });
  await expect(card(page, "Constants").getByRole("row", { name: "localcoord_w" })).toContainText(
    "640",
  );

  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.getByRole("slider", { name: "Ticks ahead" }).fill("9");
  await page.getByLabel("Helper's ID").fill("8100");
  await settled(page);
  await page.getByRole("button", { name: "Copy the helper" }).click();
  const lines = (text) =>
    text
      .split("\n")
      .map((line) => line.replace(/^'/, ""))
      .filter(Boolean);
  const expected = command("mugen export --ticks 9 --id 8100")
    .map(({ line }) => line)
    .join("\n");
  expect(lines(await page.evaluate(() => navigator.clipboard.readText()))).toEqual(lines(expected));

  await choose(page, {
    "hero.def": "[Info]\nlocalcoord = 1280, 720\n[Files]\ncns = data\\hero.cns\n",
  });
  await expect(page.getByRole("alert")).toContainText("hero.cns: no such file");
  await choose(page, { "HERO.CNS": constants });
  await expect(card(page, "Constants").getByRole("row", { name: "localcoord_w" })).toContainText(
    "1280",
  );
  await expect(page.getByRole("alert")).toHaveCount(0);
});
