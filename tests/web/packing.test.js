// What the packer made, against the data that it was made from. It needs no browser.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { unpack } from "../../web/site/script/unpack.js";
import { ROOT, SITE } from "./harness.js";
import { scratchFile } from "./scratch.js";
import { downloadsOf } from "./site_index.js";

/** @param {string} path */
const read = (path) => new Uint8Array(readFileSync(join(SITE, path)));

for (const game of ["deserter", "flagcap"])
    test(`${game}'s files unpack to what was shipped, or so near that it does not show`, async (t) => {
        const folder = dirname(scratchFile(t, "unpacked", ""));
        for (const { name, when, serves } of downloadsOf(SITE, game).filter(({ when }) => when !== "draft"))
            for (const [path, bytes] of await unpack(read(`${game}/data/${name}`))) {
                const awaited = /\.(glb|png|jpg|ogg)$/.test(path);
                assert.ok(awaited ? serves.includes(path) : when === "start", `${path} may be missing when it is read`);
                mkdirSync(dirname(join(folder, path)), { recursive: true });
                writeFileSync(join(folder, path), bytes);
            }
        for (const [shipped, name] of [[`games/${game}/data`, game], ["engine/data", "engine"]]) {
            const folders = [join(ROOT, shipped), join(folder, "ochre/share/ochre", name)];
            const { status, stderr } = spawnSync(`${ROOT}tests/web/compare_data.py`, folders, { encoding: "utf8" });
            assert.equal(status, 0, stderr);
        }
    });

test("a model brings the pictures that it or its .meta mentions, wherever they travel", () => {
    /** @param {string} model */
    const groupsFor = (model) =>
        downloadsOf(SITE, "deserter")
            .filter(({ serves }) => serves.includes(`/ochre/share/ochre/deserter/models/${model}.glb`))
            .map(({ name }) => name.split(".")[0]);
    assert.ok(groupsFor("cliff_wall").includes("strata") && groupsFor("cliff_wall").includes("cliff_wall"));
    assert.deepEqual(groupsFor("gun"), ["gun"]);
});

test("a download that is cut short, or has one bit wrong, is refused", async () => {
    const whole = read(`flagcap/data/${downloadsOf(SITE, "flagcap").find(({ name }) => /^text\./.test(name))?.name}`);
    assert.ok((await unpack(whole)).size > 100);
    await assert.rejects(unpack(whole.slice(0, -1)));
    await assert.rejects(unpack(whole.map((byte, at) => (at === whole.length >> 1 ? byte ^ 1 : byte))));
});
