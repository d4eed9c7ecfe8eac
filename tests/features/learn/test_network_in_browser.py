"""A move is neither lost nor counted twice, and a page is light."""

from playwright.sync_api import expect

MATE = "every-kind/either-rook-mates"


def test_a_move_made_offline_lands_at_once_and_is_sent_later(learner):
    learner.open(MATE)
    learner.page.context.set_offline(True)
    learner.drag("e1", "e8", wait=False)
    learner.sees(e8="wR")
    expect(learner.page.get_by_role("alert")).to_contain_text("انقطع الاتصال")
    learner.page.context.set_offline(False)
    learner.hears("solved")
    expect(learner.page.locator("#notice")).to_be_empty()


def test_a_mistake_whose_reply_is_lost_three_times_counts_once(learner):
    def lose_reply(route):
        route.fetch()
        route.abort()

    learner.open(MATE)
    learner.page.route("**/attempts", lose_reply, times=3)
    learner.drag("e1", "f2")
    learner.hears("illegal")
    learner.drag("e1", "e8")
    learner.hears("solved")
    assert learner.stars() == 2


def test_an_unsent_move_survives_a_reload(learner):
    learner.open(MATE)
    learner.page.route("**/attempts", lambda route: route.fulfill(status=503, body="down"))
    learner.drag("e1", "e8", wait=False)
    expect(learner.page.locator("#notice")).to_contain_text("ننتظر الرد")
    learner.page.goto("/")
    learner.page.wait_for_load_state("networkidle")
    learner.page.unroute("**/attempts")
    learner.open(MATE)
    learner.hears("solved")
    assert learner.solved() == [MATE]


def test_any_page_sends_what_a_closed_tab_left(learner):
    context = learner.page.context
    learner.open(MATE)
    learner.page.route("**/attempts", lambda route: route.abort())
    learner.drag("e1", "e8", wait=False)
    expect(learner.page.locator("#notice")).not_to_be_empty()
    notice, prompt = (learner.page.locator(part).bounding_box() for part in ("#notice", "#prompt"))
    assert (notice["y"] > prompt["y"] + prompt["height"], learner.out_of_sight()) == (True, [])
    learner.page.close()
    learner.page = context.new_page()
    learner.page.goto("/glossary")
    learner.page.wait_for_function("() => localStorage.length === 0")
    assert learner.solved() == [MATE]


def test_a_request_that_hangs_soon_says_so(learner):
    learner.open(MATE)
    learner.page.route("**/attempts", lambda route: None)
    learner.drag("e1", "e8", wait=False)
    expect(learner.page.locator("#notice")).to_contain_text("ننتظر الرد")
    learner.page.unroute_all(behavior="ignoreErrors")


def test_the_first_exercise_of_each_kind_transfers_at_most_50_kb(new_learner, shared_site):
    firsts = {}
    for lesson in shared_site.course.lessons.values():
        for step in lesson.exercises:
            firsts.setdefault(step.kind, f"{lesson.id}/{step.id}")
    for step in firsts.values():
        # Over a classroom's plain HTTP, browsers accept only gzip.
        learner = new_learner(extra_http_headers={"Accept-Encoding": "gzip"})
        sizes = []
        device = learner.page.context.new_cdp_session(learner.page)
        device.send("Network.enable")
        device.on(
            "Network.loadingFinished", lambda event, sizes=sizes: sizes.append(event["encodedDataLength"])
        )
        learner.open(step)
        learner.page.wait_for_load_state("networkidle")
        print(step, sum(sizes))  # docs/performance.md quotes these
        assert 10_000 < sum(sizes) <= 50_000, step


def test_the_next_step_needs_only_its_page_and_shows_what_was_solved(learner):
    learner.open(MATE)
    learner.drag("e1", "e8")
    learner.hears("solved")
    learner.open("every-kind/who-starts")
    files = learner.page.evaluate("performance.getEntriesByType('resource').map((each) => each.toJSON())")
    assert [file["name"] for file in files if file["transferSize"]] == []
    expect(learner.page.locator(".track .done")).to_have_count(1)
