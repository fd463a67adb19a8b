"""report/."""

import gzip
import re
from math import ceil

import pytest
from playwright.sync_api import expect


def chart(player, title):
    return player("article").filter(has=player.page.get_by_role("heading", name=title))


def figures(table):
    return {
        row.locator("th").inner_text(): [
            int(re.sub(r"\D", "", cell)) for cell in row.locator("td").all_text_contents()
        ]
        for row in table.locator("tbody tr").all()
    }


@pytest.mark.parametrize("width", [320, 1280])
def test_it_is_accessible_and_fits(new_player, width):
    player = new_player(size={"width": width, "height": 800}).visit("report/")
    for summary in player("summary").all():
        summary.click()
    assert player.accessibility_violations() == []
    assert player.page.evaluate("document.documentElement.scrollWidth") == width
    assert player("h2").all_inner_texts() == [
        "Words",
        "Wordle Ultimate",
        "Biggest Word",
        "Cacaple",
        "Proxle",
        "Weight",
    ]
    expect(player("article:has(h3 + p):has(svg):has(table)")).to_have_count(player("article").count())


def test_the_charts_agree_with_the_build(player, real_build, query, column):
    player.visit("report/")
    funnel = chart(player, "English: from dictionary to answers")
    [total], *_, [left] = figures(funnel).values()
    assert [total] == column("from words select count(*)")
    assert [total - left] == column("from exclusions select count(*) where language = 'en'")
    first, *_, last = (bar.bounding_box()["width"] for bar in funnel.locator("rect").all())
    assert last / first == pytest.approx(left / total, abs=0.005)

    by_length = query("from wordle_answers select n_letters || ' letters', [count(*)] group by 1")
    for title in ("Answers by length", "Answers by difficulty"):
        assert figures(chart(player, title).first.locator(".bars")) == dict(by_length)
    for title in ("Round difficulty", "Rounds by kind"):
        counts = figures(chart(player, title).locator(".bars")).values()
        assert [sum(count for [count] in counts)] == column("from round_stats select count(*)")

    distances = chart(player, "Ladder distances")
    distances.locator("summary").click()
    assert figures(distances)["5"] == column(
        "from ladder_distances select count(*) where distance = 5 group by target order by target"
    )
    packed = gzip.compress((real_build / "site/wordle/index.html").read_bytes(), 6)
    assert figures(chart(player, "Page weights"))["wordle/"] == [ceil(len(packed) / 1000)]


def test_it_spoils_no_puzzle(player, column):
    text = re.sub(r"<[^>]*>", " ", player.visit("report/")(".sheet").inner_html())
    targets = column("from ladder_targets select upper(target)")
    gateways = column("from ladder_targets select upper(unnest(gateways))")
    assert set(re.findall(r"[A-Z]{3,}", text)) == {*targets, *gateways}
    assert not set(gateways) & set(column("from ladder_schedule select upper(word)"))
    assert [rule for rule in column("from rounds select unnest([rule, prompt])") if rule in text] == []
    assert not re.search(r"\d{4}-\d\d-\d\d", player.page.content())


def test_it_is_not_in_the_offline_download_but_opens_beside_it(new_player):
    player = new_player(service_workers="allow").visit("")
    player.wait_until_offline_ready()
    expect(player.visit("report/")("h1")).to_have_text("Data report")
    is_kept = "(url) => caches.match(url, {ignoreSearch: true}).then(Boolean)"
    assert player.page.evaluate(is_kept, "../credits/")
    assert not player.page.evaluate(is_kept, "./")
