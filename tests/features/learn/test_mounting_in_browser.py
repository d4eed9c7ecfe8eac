"""One document plays several steps, against a judge that is not the server."""

from playwright.sync_api import expect

MOUNT = """async ([step, id]) => {
    const { mountStep } = await import("/static/any/learn/mount.js");
    const page = new DOMParser().parseFromString(await (await fetch(`/lessons/${step}`)).text(), "text/html");
    const root = Object.assign(document.createElement("div"), { id });
    root.append(...page.body.children);
    document.body.append(root);
    const judge = {
        async attempt({ answer }) {
            (window.heard ??= []).push([id, ...answer]);
            return { outcome: "solved", message: `said to ${id}` };
        },
        hint: async () => ({ message: `hint for ${id}` }),
    };
    const data = JSON.parse(root.querySelector("#page-data").textContent);
    window[`mounted ${id}`] = mountStep(root, data, judge);
    await window[`mounted ${id}`].started;
}"""


def test_two_steps_are_played_side_by_side_and_one_is_unmounted(learner):
    page, posts = learner.page, []
    page.on("request", lambda request: request.method == "POST" and posts.append(request.url))
    page.goto("/certificate")
    page.evaluate(MOUNT, ["every-kind/either-rook-mates", "first"])
    page.evaluate(MOUNT, ["every-kind/knight-reach", "second"])
    learner.click("#second [data-square=c2]", "#first [data-square=e1]", "#first [data-square=e8]")
    learner.click("#second #hint")
    expect(page.locator("[data-outcome]")).to_have_text(["said to first", "hint for second"])
    learner.click("#second #check")
    page.evaluate("window['mounted first'].unmount()")
    learner.click("#first #retry", "#second #retry")
    expect(page.locator(".player.solved")).to_have_count(1)
    assert (page.evaluate("heard"), posts) == ([["first", "e1e8"], ["second", "c2"]], [])
