// How often frames are taken on displays of each rate, on a clock that the test moves.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

const source = readFileSync(new URL("../../engine/platform/web/frames.js", import.meta.url)).toString("base64");
const { BrowserFrames } = await import(`data:text/javascript;base64,${source}`);

/**
 * @param {number} refreshRate
 * @param {number} cap
 */
function framesInASecond(refreshRate, cap) {
    let now = 0, count = 0;
    /** @type {(now: number) => void} */
    let next = () => {};
    Object.assign(globalThis, { requestAnimationFrame: (/** @type {typeof next} */ callback) => (next = callback) });
    Object.defineProperty(performance, "now", { value: () => now, configurable: true });
    const frames = new BrowserFrames(() => (frames.delay(1000 / cap), ++count), () => {});
    for (let refresh = 1; refresh <= refreshRate; refresh++) next((now = (1000 * refresh) / refreshRate));
    frames.halt();
    return count;
}

test("a cap is never missed from below, which the automatic preset would take for slowness", () => {
    for (const rate of [60, 75, 90, 100, 120, 144, 165, 240]) assert.ok(framesInASecond(rate, 60) >= 60, `${rate} Hz`);
});

test("a cap that divides the display's rate is kept exactly", () => {
    assert.deepEqual([framesInASecond(60, 30), framesInASecond(120, 60), framesInASecond(240, 60)], [30, 60, 60]);
});
