import {
  card,
  choose,
  command,
  expect,
  expectToAgree,
  read,
  reportedError,
  settled,
  tableOf,
  test,
} from "./fixtures.js";

const odds = "The odds of one attack";
const answers = { quantity: 0, value: reportedError, pitch_deg: 1e-9, yaw_deg: 1e-9 };
const field = (page, name) => page.getByLabel(name, { exact: true });
const solved = (scene, options = "") =>
  command(`scene - --tolerance 0.001${options}`, JSON.stringify(scene));
const rifle = () => JSON.parse(read("examples/scenes/rifle.json"));

async function openRifle(page) {
  await page.goto("./#v=1&screen=scene");
  await page.getByRole("radio", { name: "Rifle" }).check();
}

async function sourceOf(page) {
  await page.getByRole("radio", { name: "JSON" }).check();
  return page.getByLabel("The scene as JSON").inputValue();
}

test("each example agrees with the command, from another seed", async ({ page }) => {
  await page.goto("./#v=1&screen=scene");
  for (const name of ["Bow", "Rifle", "Shotgun", "Mortar"]) {
    await page.getByRole("radio", { name }).check();
    const expected = command(
      `scene examples/scenes/${name.toLowerCase()}.json --tolerance 0.001 --seed 7`,
    );
    expectToAgree(await tableOf(page, odds), expected, answers);
    await expect(card(page, "From the shooter").locator("circle")).not.toHaveCount(0);
  }
});

test("the form changes values, and adds and removes parts of the scene", async ({ page }) => {
  await openRifle(page);
  await field(page, "Shot › Pitch").fill("-");
  await expect(field(page, "Shot › Pitch")).toHaveAttribute("aria-invalid", "true");
  await field(page, "Shot › Pitch").pressSequentially("0.10");
  await expect(field(page, "Shot › Pitch")).toHaveValue("-0.10");
  await field(page, "Shot › Pitch").pressSequentially(",5");
  await field(page, "Shot › Pitch").blur();
  await expect(field(page, "Shot › Pitch")).toHaveValue("-0.1");
  await page.getByRole("button", { name: "Remove Target › Parts › 3" }).click();
  await page.getByRole("button", { name: "Remove Cover", exact: true }).click();
  await page.getByLabel("Add a setting… Shot", { exact: true }).selectOption("Aim error");
  await page.getByLabel("Kind: Shot › Aim error").selectOption("Normal");
  await field(page, "Shot › Aim error › Normal").fill("0.2");

  const scene = rifle();
  Object.assign(scene.shot, { pitch: -0.1, aim_error: { normal: 0.2 } });
  scene.target.parts.pop();
  delete scene.cover;
  delete scene.$schema;
  expectToAgree(await tableOf(page, odds), solved(scene), answers);
  expect(JSON.parse(await sourceOf(page))).toEqual(scene);
});

test("removing keeps other lines' comments, and Back undoes an example", async ({ page }) => {
  const lines = [
    '{ "tickarc_scene": 1, "shot": { "speed": 9,',
    '  "muzzle": [0, 0, 1.6], // eye height',
    '  "pitch": 2 // measured',
    '}, "target": { "parts": [',
    "  // the head",
    '  { "name": "head", "sphere": { "center": [0, 9, 1.6], "radius": 0.3 } },',
    '  { "name": "foot", "sphere": { "center": [0, 9, 0.3], "radius": 0.3 } }',
    "] } }",
  ];
  await page.goto("./#v=1&screen=scene");
  await choose(page, { "own.json": lines.join("\n") });
  await page.getByLabel("Aim and map for").selectOption("part:foot");
  await page.getByRole("button", { name: "Remove Shot › Pitch" }).click();
  await page.getByRole("button", { name: "Remove Target › Parts › 2" }).click();
  const left = lines
    .with(1, '  "muzzle": [0, 0, 1.6] // eye height')
    .with(5, lines[5].slice(0, -1))
    .filter((_, i) => i !== 2 && i !== 6);
  expect(await sourceOf(page)).toBe(left.join("\n"));
  await settled(page);
  await expect(page.getByRole("alert")).toHaveCount(0);

  await expect(page).toHaveURL(/editor=json/);
  const own = page.url();
  await page.getByRole("radio", { name: "Rifle" }).check();
  await expect(page).not.toHaveURL(own);
  await page.goBack();
  await expect(page.getByLabel("The scene as JSON")).toHaveValue(left.join("\n"));
});

test("whatever the form adds, the library takes", async ({ page }) => {
  await page.goto("./#v=1&screen=scene");
  const least = {
    tickarc_scene: 1,
    shot: { speed: 1, max_frames: 20 },
    target: { parts: [{ sphere: { center: [0, 5, 0], radius: 1 } }] },
  };
  await choose(page, { "least.json": JSON.stringify(least) });
  await expect(field(page, "Shot › Max frames")).toHaveValue("20");
  for (const name of [
    "Add a setting…",
    "Add a setting… Shot",
    "Add a setting… Shot › Flight",
    "Add a setting… Shot › Blast",
    "Add a setting… Target",
  ]) {
    const menu = page.getByLabel(name, { exact: true });
    await expect(menu).toBeVisible();
    while (await menu.isVisible()) await menu.selectOption({ index: 1 });
  }
  expect(Object.keys(JSON.parse(await sourceOf(page)).shot).length).toBeGreaterThan(20);
  expect(await tableOf(page, odds)).not.toHaveLength(0);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("the best aim and the map agree with the command, and a click on the map aims there", async ({
  page,
}) => {
  await openRifle(page);
  await page.getByLabel("Aim and map for").selectOption("A hit on head");
  const map = await tableOf(page, "Where to aim");
  expectToAgree(
    map,
    command(
      "scene examples/scenes/rifle.json --by aim --aim -0.3 --maximize part:head --tolerance 0.02",
    ),
    answers,
  );

  await page.getByRole("radio", { name: "The best" }).check();
  const head = (rows) => rows.filter((row) => row.quantity === "part:head");
  expectToAgree(head(await tableOf(page, odds)), head(solved(rifle(), " --maximize part:head")), {
    value: reportedError,
  });

  // A redrawing replaces the cells, and a scroll would not find its cell again as a click does.
  const cell = (await tableOf(page, "Where to aim"))[40];
  const drawing = card(page, "Where to aim").locator("[aria-label=rect] rect").nth(40);
  await card(page, "Where to aim").scrollIntoViewIfNeeded();
  await settled(page);
  await drawing.click({ force: true });
  await expect(page.getByRole("radio", { name: "As in the scene" })).toBeChecked();
  expectToAgree((await tableOf(page, odds)).slice(0, 1), [cell], {
    pitch_deg: 1e-3,
    yaw_deg: 1e-3,
  });
});

test("the Japanese page complains in Japanese, and keeps the key", async ({ page }) => {
  await page.goto("./#v=1&lang=ja&screen=scene&editor=json");
  const alert = page.getByRole("alert");
  for (const [edit, said] of [
    [{ pitch: 100 }, "shot.pitch (度) は -90 以上 90 以下にしてください (現在: 100)"],
    [{ sped: 1 }, 'shot.sped: 不明なキーです。"speed" ではありませんか'],
    [{ aim_error: { normal: -1 } }, "shot.aim_error: 標準偏差は 0 以上 180 以下"],
  ]) {
    const scene = rifle();
    Object.assign(scene.shot, edit);
    await page.locator("textarea").fill(JSON.stringify(scene));
    await expect(alert).toContainText(said);
    await expect(alert.locator("[lang=en]")).toHaveCount(0);
  }
  await page.goto("./#v=1&lang=ja&screen=motion&noise=much");
  await expect(alert).toContainText("'much' は数値ではありません");
});

test("a bad scene gets the library's message, and what was typed is kept", async ({ page }) => {
  await page.goto("./#v=1&screen=scene&editor=json");
  const box = page.getByLabel("The scene as JSON");
  const good = `// mine\n${read("examples/scenes/rifle.json").replace('"head"', '"<b>head</b>"')}`;
  const bad = good.replace('"speed"', '"sped"');
  await box.fill(bad);
  await expect(page.getByRole("alert")).toContainText(
    'shot.sped: unknown key; did you mean "speed"?',
  );
  await expect(box).toHaveValue(bad);
  await settled(page);
  await expect(card(page, odds).getByRole("button", { name: "Download CSV" })).toBeDisabled();

  await box.fill("[".repeat(100_000));
  await expect(page.getByRole("alert")).not.toContainText("sped");
  await box.fill(good);
  await expect(card(page, odds).getByText("<b>head</b>")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);

  await page.getByRole("radio", { name: "Form" }).check();
  await field(page, "Shot › Speed").fill("400");
  const faster = good.replace('"speed": 500', '"speed": 400');
  expect(await sourceOf(page)).toBe(faster);

  await choose(page, { "wide.json": Buffer.from(`\ufeff${good}`, "utf16le") });
  await expect(page.getByRole("alert")).toContainText("wide.json is not UTF-8");
  await expect(box).toHaveValue(faster);
});
