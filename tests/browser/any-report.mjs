// What must hold of every report.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { PHONE, reportTest, settle, unfold } from "./session.mjs";

/** @typedef {import("./session.mjs").Page} Page */
/** @typedef {import("./session.mjs").Engine} Engine */

/** @param {string} folder */
function chartNames(folder) {
    const scripts = readdirSync(join(folder, "charts")).filter((name) => name.endsWith(".gp"));
    assert.ok(scripts.length > 0, "the run has no charts");
    return scripts.map((name) => name.slice(0, -".gp".length)).sort();
}

/** @param {Page} page */
async function assertLabelsApart(page) {
    const collisions = await page.locator(".plot").evaluateAll((plots) =>
        plots.flatMap((plot) => {
            const frame = plot.getBoundingClientRect();
            const labels = [...plot.querySelectorAll("text")]
                .map((text) => ({
                    text: text.textContent,
                    box: text.getBoundingClientRect(),
                    // A text's box is taller than its letters, by more in Firefox than in Chromium.
                    letters: 0.95 * parseFloat(getComputedStyle(text).fontSize) * (text.getScreenCTM()?.a ?? 1),
                }))
                .filter(({ text }) => text.trim() !== "")
                .filter(({ box }) => box.bottom - 2 > frame.top && box.top + 2 < frame.bottom);
            return labels.flatMap(({ text, box, letters }, index) => [
                ...(box.left < frame.left || box.right > frame.right ? [`${text} is cut off`] : []),
                ...(text.includes("…") && labels.slice(0, index).some((other) => other.text === text)
                    ? [`${plot.ariaLabel}: two names are shortened to ${text}`]
                    : []),
                ...labels
                    .slice(0, index)
                    .filter((other) => other.box.left < box.right && box.left < other.box.right)
                    .filter((other) => Math.abs(other.box.top - box.top) < letters)
                    .map((other) => `${plot.ariaLabel}: ${text} overlaps ${other.text}`),
            ]);
        }),
    );
    assert.deepEqual(collisions, []);
}

/**
 * Nothing reaches past the page, and no text is behind an ellipsis or a box's edge.
 * @param {Page} page
 * @param {string} [mayScroll] a selector of the boxes that may scroll sideways
 */
async function assertNothingCutOff(page, mayScroll = ":not(*)") {
    const excess = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
    assert.ok(excess <= 0, `the page is ${excess} pixels too wide`);
    const cut = await page.evaluate(
        (allowed) =>
            [...document.querySelectorAll("body :not(svg, svg *)")]
                .filter((box) => box.clientWidth > 0 && box.scrollWidth > box.clientWidth + 1 && !box.matches(allowed))
                .map((box) => `${box.tagName}.${box.className}: ${box.textContent.slice(0, 60)}`),
        mayScroll,
    );
    assert.deepEqual(cut.slice(0, 10), []);
}

/**
 * @param {Engine} engine
 * @param {string} report
 */
export function checkPhone(engine, report) {
    const name = `${basename(dirname(report))} fits a phone, with labels that differ`;
    reportTest(engine, report, name, { viewport: PHONE }, async (page) => {
        await unfold(page);
        await assertNothingCutOff(page);
        await assertLabelsApart(page);
    });
}

/** @param {string} report */
export function checkPaperWidth(report) {
    const name = `${basename(dirname(report))} fits a printed page`;
    reportTest("Chromium", report, name, { viewport: { width: 690, height: 1000 } }, async (page) => {
        await unfold(page);
        await page.emulateMedia({ media: "print" });
        assert.ok(await page.locator("nav").isHidden());
        await assertNothingCutOff(page);
    });
}

/** @param {string} report */
export function checkAnyReport(report) {
    const folder = dirname(report);
    const pageTest = reportTest.bind(null, "Chromium", report);

    pageTest("every chart and picture is drawn", {}, async (page) => {
        const charts = await page.locator(".chart").evaluateAll((figures) =>
            figures.map((figure) => ({
                name: figure.dataset.chart,
                width: figure.querySelector(".plot")?.getBoundingClientRect().width ?? 0,
                marks: [...figure.querySelectorAll(".plot [data-solver] :is(use, path, polygon)")].filter(
                    (mark) => mark.getBoundingClientRect().width > 0,
                ).length,
            })),
        );
        assert.deepEqual(charts.map(({ name }) => name).sort(), chartNames(folder));
        assert.deepEqual(charts.filter(({ width, marks }) => width < 300 || marks === 0), []);
        assert.ok(await page.evaluate(() => [...document.images].every((image) => image.naturalWidth > 0)));
        const ids = await page.locator("[id]").evaluateAll((elements) => elements.map(({ id }) => id));
        assert.equal(new Set(ids).size, ids.length, "an id is used twice");
        await assertLabelsApart(page);
        await assertNothingCutOff(page, ".scroll");
    });

    pageTest("the SVG files are well-formed", {}, async (page) => {
        for (const name of chartNames(folder)) {
            const fault = await page.evaluate(
                (svg) => new DOMParser().parseFromString(svg, "image/svg+xml").querySelector("parsererror")?.textContent,
                readFileSync(join(folder, "charts", `${name}.svg`), "utf8"),
            );
            assert.equal(fault, undefined, name);
        }
    });

    pageTest("a table sorts by value both ways, with the gaps last", {}, async (page) => {
        const details = page.locator("details:has(table.full)").first();
        await details.locator("summary").click();
        const heading = details.getByRole("button", { name: /^Time/ });
        for (const direction of [1, -1]) {
            await heading.click();
            const times = await heading.evaluate((button) => {
                const column = button.closest("th")?.cellIndex ?? 0;
                const rows = button.closest("table")?.tBodies[0].rows ?? [];
                return [...rows].map((row) => Number(row.cells[column].dataset.value));
            });
            const known = times.filter(Number.isFinite).sort((left, right) => direction * (left - right));
            assert.ok(new Set(known).size > 1, "there is nothing to sort");
            assert.deepEqual(times.slice(0, known.length), known);
        }
    });

    pageTest("a solver is hidden and shown, in charts and tables", {}, async (page) => {
        const button = page.locator(".chart [data-toggle]").first();
        const solver = await button.getAttribute("data-toggle");
        const visibleParts = () =>
            Promise.all(
                [`.plot [data-solver="${solver}"]`, `table [data-solver="${solver}"]`, `[data-solver]:not([data-solver="${solver}"])`].map(
                    (selector) => page.locator(selector).evaluateAll((parts) => parts.filter((part) => part.getClientRects().length > 0).length),
                ),
            );
        const before = await visibleParts();
        assert.ok(before[0] > 0 && before[1] > 0);
        await button.click();
        assert.deepEqual(await visibleParts(), [0, 0, before[2]]);
        await button.click();
        assert.deepEqual(await visibleParts(), before);
    });

    pageTest("hovering over one of gnuplot's markers shows its value", {}, async (page) => {
        const strays = await page.locator(".targets circle").evaluateAll((targets) =>
            targets.filter((target) => {
                const solver = target.parentElement?.dataset.solver;
                const markers = target.closest(".plot")?.querySelectorAll(`[data-solver="${solver}"] use`);
                const [x, y] = ["cx", "cy"].map((name) => Number(target.getAttribute(name)));
                return ![...(markers ?? [])].some((marker) => {
                    const [, left, top] = /translate\((.*?),(.*?)\)/.exec(marker.getAttribute("transform") ?? "") ?? [];
                    return Math.hypot(Number(left) - x, Number(top) - y) < 1;
                });
            }).length,
        );
        assert.equal(strays, 0, "some hover targets lie on no marker");

        const tooltip = page.getByRole("tooltip");
        const target = page.locator(".targets circle").first();
        await target.evaluate((circle) => circle.scrollIntoView({ block: "center" }));
        await settle(page);
        await target.hover({ force: true });
        assert.match(await tooltip.innerText(), /\n.*(\d (ns|µs|ms|s)|timeout|memory|wrong|crash)/);
        await page.mouse.move(0, 0);
        assert.ok(await tooltip.isHidden());
    });

    pageTest("without JavaScript it reads and gives results.csv", { javaScriptEnabled: false }, async (page) => {
        for (const selector of [".tile", ".ranking td", ".plot", ".chart .key button", ".grid td"]) {
            assert.ok(await page.locator(selector).first().isVisible(), selector);
        }
        const [download] = await Promise.all([
            page.waitForEvent("download"),
            page.getByRole("link", { name: "Download CSV" }).click(),
        ]);
        assert.equal(download.suggestedFilename(), "results.csv");
        assert.deepEqual(readFileSync(await download.path()), readFileSync(join(folder, "results.csv")));
    });

    checkPhone("Chromium", report);
    checkPaperWidth(report);
}
