// Each game, played from its title, and what outlasts the visit.
import assert from "node:assert/strict";
import { browserTest, CHEAP, choose, moveTo, until } from "./harness.js";
import { atTitle, downloadBy, downloadProgress, drop, explanation, pressUntil, settle, stepRow } from "./player.js";
import { scratchFile } from "./scratch.js";

/** @typedef {import("playwright-core").Page} Page */

/** So small that a flag is captured within seconds. */
const YARD = `name = Yard
[grid]
.W .. .. .. .. .. .W
.W .. .. .. .. .. .W
.W :X :: .. __ _F .W
.W .W .W .W .W .W .W
`;

/**
 * The titles of the replays, under their headings. The list is left open.
 * @param {Page} page
 * @returns {Promise<string[]>}
 */
async function listReplays(page) {
    await choose(page, "Replays");
    const { menu } = await until(page, (now) => now.menu?.heading === "Replays");
    return menu.entries.filter((/** @type {string} */ label) => !/^(Back|Delete|Save|Download)$/.test(label));
}

/**
 * @param {Page} page
 * @param {RegExp} pattern
 */
const warned = (page, pattern) =>
    until(page, (now) => now.warnings.some((/** @type {string} */ warning) => pattern.test(warning)));

browserTest("Deserter keeps a setting, progress and a replay through a lost context", async (visit, t) => {
    const page = await visit.open(`deserter/?${CHEAP}&seed=271828&set=field_of_view=77`);
    assert.ok(!(await atTitle(page)).menu.entries.includes("Quit"));
    assert.ok(await page.locator("#cover").isHidden());
    await page.setViewportSize({ width: 400, height: 240 });
    assert.deepEqual(await page.locator("canvas").boundingBox(), { x: 0, y: 0, width: 400, height: 240 });

    await page.evaluate(() =>
        addEventListener("contextmenu", (event) => (document.title = event.defaultPrevented ? "no menu" : "menu")));
    await page.mouse.click(390, 10, { button: "right" });
    assert.equal(await page.title(), "no menu");

    await settle(page);
    await choose(page, "Arcade");
    await settle(page);
    await stepRow(page, "Difficulty");
    const hasFineRocks = () => visit.server.log.some(({ path }) => path.includes("/rock_arch."));
    assert.ok(!hasFineRocks(), "the title makes do with drafts");
    await choose(page, "Play");
    await until(page, (now) => now.screen === "briefing");
    assert.ok(hasFineRocks(), "a round does not");
    await pressUntil(page, "Enter", (now) => now.screen === "playing");
    await page.mouse.move(200, 120);
    await page.mouse.down();
    await page.mouse.down({ button: "right" });
    const { ticks } = await until(page, (now) => now.deserter?.shots > 0);
    await until(page, (now) => now.ticks > ticks + 100);
    await page.mouse.up();
    await page.mouse.up({ button: "right" });

    const picture = await downloadBy(page, () => page.keyboard.press("F12"));
    assert.match(picture.name, /\.png$/);
    assert.deepEqual([picture.bytes.readUInt32BE(16), picture.bytes.readUInt32BE(20)], [400, 240]);

    await page.evaluate(() =>
        document.querySelector("canvas")?.getContext("webgl2")?.getExtension("WEBGL_lose_context")?.loseContext());
    await explanation(page, "The graphics were reset");
    const stored = await page.evaluate(() => Object.values(localStorage).join("\n"));
    assert.doesNotMatch(stored, /271828|^field_of_view|^shadows/m, "what the address said is not saved");
    await page.evaluate((query) => history.replaceState(null, "", `?${query}`), CHEAP);
    await page.getByRole("button", { name: "Restart" }).click();

    const { settings } = await atTitle(page);
    assert.deepEqual([settings.difficulty, settings.field_of_view], ["hard", "60"]);
    await settle(page);
    const progress = await downloadProgress(page);
    assert.equal(progress.name, "deserter-progress.txt");
    assert.match(progress.bytes.toString(), /^most learnt\.zoom 1$/m);
    assert.match((await listReplays(page))[1], /Level 1/);
    const replay = await downloadBy(page, () => page.keyboard.press("l"));
    assert.match(replay.name, /^deserter-.*\.replay$/);

    await drop(page, scratchFile(t, "cut.replay", replay.bytes.subarray(0, 10)));
    await warned(page, /^cut\.replay: /);
    await drop(page, scratchFile(t, "huge.replay", new Uint8Array(65 << 20)));
    await page.getByText("huge.replay: is over the limit of 64 MiB").waitFor();
    await drop(page, scratchFile(t, "my run (1).replay", replay.bytes));
    assert.match((await until(page, (now) => now.replay)).replay.title, /Level 1/);
});

browserTest("two tabs of Flagcap keep each other's settings, progress and replays", async (visit, t) => {
    const address = `flagcap/?${CHEAP}&set=captures_to_win=1&set=team_size=1&seed=1`;
    const first = await visit.open(address);
    assert.equal((await atTitle(first)).menu.focus, "Learn to play");
    const second = await visit.open(address);
    await atTitle(second);

    await settle(second);
    await choose(second, "The ladder"); // whose page begins a climb, which is progress
    await until(second, (now) => now.menu?.heading === "The Ladder");
    await pressUntil(second, "Escape", (now) => now.menu?.entries.includes("Settings"));
    await choose(second, "Settings");
    await stepRow(second, "Allies");
    await second.keyboard.press("Escape");
    await choose(second, "Quick match");
    await until(second, (now) => now.screen === "briefing");
    const start = (await pressUntil(second, "Enter", (now) => now.screen === "playing")).flagcap.position;
    await second.mouse.click(240, 60, { button: "right" });
    await until(second, (now) => now.ticks > 60 && Math.abs(now.flagcap.position[2] - start[2]) > 1);
    await pressUntil(second, "Escape", (now) => now.screen === "paused");

    await listReplays(first); // which has the match that the other tab is still recording
    await pressUntil(first, "k", (now) => now.menu.entries.includes("Saved"));
    await first.keyboard.press("Escape");
    await choose(second, "Main menu");
    await atTitle(second);
    await choose(first, "Settings");
    await stepRow(first, "Enemies");
    await drop(first, scratchFile(t, "yard.map", YARD));
    await until(first, (now) => now.screen === "briefing");
    await second.close();
    await pressUntil(first, "Enter", (now) => now.screen === "playing");
    await until(first, (now) => now.screen === "result");
    await first.close();

    const third = await visit.open(`flagcap/?${CHEAP}`);
    const { settings, menu } = await atTitle(third);
    assert.equal(menu.focus, "Quick match", "a player who has finished a match is no longer new");
    assert.deepEqual([settings.ally_skill, settings.enemy_skill, settings.map], ["6", "6", "courtyard"]);
    await settle(third);
    const progress = (await downloadProgress(third)).bytes.toString();
    assert.match(progress, /ladder\.seed[^]*match\.played 1/);
    assert.doesNotMatch(progress, /ladder\.seed 3119036373970289394/, "only the address asked for seed 1");
    assert.match((await listReplays(third)).join("\n"), /^Recent.*\n.*Yard.*\nSaved\n.*Courtyard.*$/);
    await moveTo(third, (await settle(third)).menu.entries[3]);
    assert.match((await settle(third)).menu.value, /^Unfinished/, "its end was written after it was saved");
});

browserTest("where storage is refused the game says so, and plays on", async ({ context, open }) => {
    await context.addInitScript(() => {
        for (const name of ["localStorage", "indexedDB"])
            Object.defineProperty(window, name, {
                get() {
                    throw new DOMException("Access is denied for this document.", "SecurityError");
                },
            });
    });
    const page = await open(`deserter/?${CHEAP}&set=level=0`);
    assert.match(await explanation(page, "This link has a mistake"), /level takes/);

    await page.goto(`${page.url()}1&play&autopilot&seed=7`);
    await page.getByText("This browser is not storing the game's files").waitFor();
    const { seed, unranked, warnings } = await until(page, (now) => now.ticks > 0);
    assert.deepEqual({ seed, unranked, warnings }, { seed: "7", unranked: "autopilot", warnings: [] });
    await pressUntil(page, "Escape", (now) => now.menu);
    await choose(page, "Settings");
    assert.equal((await downloadBy(page, () => choose(page, "Download progress"))).name, "deserter-progress.txt");
});
