"""What decided a grade, on the board's page and in its printed report."""

import pytest
from playwright.sync_api import expect

from knotline.service.api.report_formats import percent
from knotline.service.inspection import checks
from knotline.service.records import FaintKnot, UnreadablePatch
from tests.dashboard.browsing import PHONE, click, region, settled_viewer
from tests.dashboard.rendered import outlined_board, submit
from tests.dashboard.test_board import readout

SMALL_KNOTS = [("live_knot", (60 + 45 * n, 100, 4, 4)) for n in range(24)]
WANE, CRACK, DECAY = ("wane", (1300, 0, 100, 8)), ("crack", (1500, 70, 601, 1)), ("decay", (1200, 60, 5, 5))


def cells(rows, *columns):
    return rows.evaluate_all(
        "(rows, at) => rows.map((row) => at.map((n) => row.cells[n].innerText.trim()))", columns
    )


def test_the_page_leads_to_what_decided_the_grade_and_the_report_agrees_with_it(serving, visit):
    id = submit(serving, outlined_board([*SMALL_KNOTS, DECAY, WANE, CRACK], 2400))
    page = visit(serving, "qa", f"boards/{id}")
    settled_viewer(page)
    assert readout(page)[0] == pytest.approx(1800, abs=3)
    chosen, defects = region(page, "Chosen defect"), region(page, "Defects")
    region(page, "Why this grade").get_by_role("button", name="Crack of").click()
    expect(chosen.get_by_role("heading")).to_have_text("Crack")

    click(defects, "Wane")
    scrolled = defects.locator(".scrolls").evaluate("(list) => list.scrollTop")
    click(chosen, "Another kind")
    page.get_by_role("dialog").get_by_label("Kind").select_option("decay")
    click(page, "Save")
    expect(defects).to_contain_text("Was: Wane")
    assert defects.locator(".scrolls").evaluate("(list) => list.scrollTop") == scrolled > 0

    page.set_viewport_size(PHONE)
    picture = settled_viewer(page).bounding_box()
    assert chosen.bounding_box()["y"] >= picture["y"] + picture["height"]

    places = [place.removesuffix(" mm") for (place,) in cells(defects.locator("tbody tr"), 1)]
    gauges = page.locator(".gauges li").evaluate_all(
        "(items) => items.map((item) => [item.children[0].innerText, item.children[1].innerText])"
    )
    halves = [0.1725, 0.0125, 0.17249, 0.5]
    on_page = page.evaluate(
        "(all) => import('/js/format.js').then(({ percent }) => all.map((x) => percent(x)))",
        halves,
    )
    assert on_page == [percent(share) for share in halves]
    page.goto(f"{serving.url}/api/v1/boards/{id}/report")
    rows = page.locator("h2:text-is('Defects') + table tbody tr")
    assert sorted(place for (place,) in cells(rows, 1)) == sorted(places)
    expect(rows.filter(has_text="Was: Wane")).to_contain_text("Decay")
    assert sorted(cells(page.locator("h2:text('Indicators') + table tbody tr"), 0, 1)) == sorted(gauges)


def test_a_patch_that_was_not_readable_is_shown_everywhere(serving, visit):
    record, image = outlined_board([], 2400)
    corners = [(100, 3040), (280, 3040), (280, 3240), (100, 3240)]
    patch = UnreadablePatch(along_mm=(1500, 1600), box_px=(100, 3040, 280, 3240), outline_px=corners)
    unread = {"grade": "ungraded", "reasons": [checks.unreadable([patch])], "unreadable": [patch]}
    id = submit(serving, (record.model_copy(update=unread | {"cut_plan": [], "indicators": {}}), image))
    page = visit(serving, "qa")
    expect(region(page, "Picture and cut plan")).to_contain_text("Not readable 1")

    page.goto(f"{serving.url}/#/boards/{id}")
    canvas = settled_viewer(page)
    assert readout(page)[0] == pytest.approx(1550, abs=3)
    hatched = canvas.screenshot()
    page.get_by_label("Outlines").uncheck()
    assert settled_viewer(page).screenshot() != hatched
    region(page, "Why this grade").get_by_role("button").click()
    expect(region(page, "Chosen defect")).to_contain_text("Not readable")
    expect(page.get_by_role("button", name="Not a defect")).to_have_count(0)

    page.goto(f"{serving.url}/api/v1/boards/{id}/report")
    expect(page.locator("polygon.unreadable")).to_have_count(1)
    expect(page.get_by_role("row", name="Not readable")).to_contain_text("1,550")


def test_faint_knots_are_shown_on_a_borderline_board_only(serving, visit):
    faint = FaintKnot(score=0.3, along_mm=(1500, 1510), across_mm=(30, 40), box_px=(100, 3040, 120, 3060))
    ids = []
    for borderline in (False, True):
        record, image = outlined_board([], 2400)
        known = {"faint_knots": [faint], "borderline": borderline}
        ids.append(submit(serving, (record.model_copy(update=known), image)))
    page = visit(serving, "qa", f"boards/{ids[0]}")
    expect(region(page, "Defects")).to_contain_text("No defects were found.")

    page.goto(f"{serving.url}/#/boards/{ids[1]}")
    click(region(page, "Defects"), "Faint knot")
    expect(region(page, "Chosen defect")).to_contain_text("30%")
    expect(page.get_by_role("button", name="Not a defect")).to_have_count(0)
    settled_viewer(page)
    assert readout(page)[0] == pytest.approx(1505, abs=3)
