"""What every page with a panel must hold to, whatever it shows."""

from tests.browser.needs import npm_package

_AXE = """async () => (await axe.run({ resultTypes: ["violations"] })).violations.flatMap(
    (rule) => rule.nodes.map((node) => `${rule.id}: ${node.html} ${node.failureSummary}`))"""
_SIZES = """() => {
    const faults = [];
    const panel = document.querySelector(".st-panel");
    const atTable = panel.dataset.kind === "table";
    for (const each of [panel, ...panel.querySelectorAll("*")]) {
        const box = each.getBoundingClientRect();
        const fault = (what) => faults.push(`${what}: ${each.className} ${each.textContent}`);
        if (box.width <= 1 || each.closest(".st-unseen")) continue;
        if (parseFloat(getComputedStyle(each).fontSize) < 16) fault("small text");
        if (box.left < 0 || box.right > innerWidth + 0.5) fault("off the side");
        const side = Math.min(box.width, box.height);
        if (each.matches("button, input") && side < 43.99) fault("small");
        if (atTable && each.matches("bdi") && each.nextElementSibling) {
            const row = each.parentElement;
            if (row.clientWidth > 1 && row.scrollWidth > row.clientWidth + 1) fault("spills");
        }
        if (atTable && each.matches(".st-bar button") && box.left > 1) {
            const scores = panel.querySelector(".st-standings").getBoundingClientRect();
            if (scores.top < box.bottom && scores.right > box.left) fault("covered");
        }
        const scrolls = getComputedStyle(each).overflowY !== "visible";
        // A full table's account of the round may go on below, but never its latest sentence.
        const words = each.matches(".st-reading") && each.querySelector(".st-sentence");
        if (atTable && words && words.offsetHeight > each.clientHeight) fault("sentence cut off");
        if (words && panel.querySelector(".st-tag-role") && panel.querySelector("li + li + li")) {
            continue;
        }
        if (atTable && scrolls && each.scrollHeight > each.clientHeight + 1) fault("cut off");
        if (atTable && box.bottom > innerHeight + 0.5) fault("off the bottom");
    }
    return faults;
}"""


def size_faults(page):
    """Controls under 44 px, text under 16 px, and whatever does not fit at a table."""
    return page.evaluate(_SIZES)


def axe_faults(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate((npm_package("axe-core") / "axe.min.js").read_text(encoding="utf-8"))
    return page.evaluate(_AXE)


def faults_of(page):
    return size_faults(page) + axe_faults(page)
