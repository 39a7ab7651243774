"""A board's sides are shown together, on one ruler."""

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.dashboard.browsing import click, region, settled_viewer
from tests.dashboard.test_board import readout
from tests.serving import png, running
from tests.stand_ins import painted_board


def upload(serving, side, picture, **fields):
    return serving.upload(data=png(picture), external_id="7", side=side, **fields).json()["id"]


def test_the_pages_open_at_the_side_that_decided_and_qa_corrects_any_side(serving, visit):
    failed = upload(serving, "top", painted_board(2400) * 0)
    upload(serving, "top", painted_board(2400, knots=[(1000, 75, 30)]))
    tail_first = np.rot90(painted_board(2400, knots=[(1400, 60, 60)], belt_mm=40), 2)
    bottom = upload(serving, "bottom", tail_first, reversed="true")

    page = visit(serving, "qa")
    expect(region(page, "Worst knot window")).to_contain_text("bottom · at 1,400 mm")
    expect(page.locator(".gauges li").first).to_contain_text("Knot ratio · bottom")

    page.goto(f"{serving.url}/#/boards/{failed}")
    expect(region(page, "Chosen defect")).to_contain_text("bottom")
    assert settled_viewer(page) and readout(page)[0] == pytest.approx(1400, abs=3)
    region(page, "Defects").get_by_role("row", name="top").get_by_role("button").click()
    assert settled_viewer(page) and readout(page)[0] == pytest.approx(1000, abs=3)
    region(page, "Why this grade").get_by_role("button", name="Bottom side: knot ratio").click()
    assert settled_viewer(page) and readout(page)[0] == pytest.approx(1400, abs=3)
    click(region(page, "Chosen defect"), "Not a defect")
    expect(region(page, "History")).to_contain_text("at 1,400 mm (bottom)")
    assert len(serving.get(f"/boards/{bottom}")["corrections"]) == 1

    upload(serving, "left", painted_board(2400, 40, [(300, 20, 12)]))
    expect(region(page, "Defects").get_by_role("row", name="left side")).to_contain_text("300 mm")
    page.get_by_role("link", name="Top: Seen again").click()
    expect(page.locator(".board-head")).to_contain_text("Superseded")

    page.goto(f"{serving.url}/api/v1/boards/{bottom}/report")
    expect(page.locator("#board image")).to_have_count(3)
    middle = "(each) => { const box = each.getBoundingClientRect(); return box.x + box.width / 2; }"
    tick_x = page.locator("#board path + text:text-is('1,400')").evaluate(
        f"(text) => ({middle})(text.previousElementSibling)"
    )
    assert page.locator("polygon.deciding").evaluate(middle) == pytest.approx(tick_x, abs=2)


def test_sides_that_are_sent_from_the_page_make_one_board(tmp_path, visit):
    with running(tmp_path / "uploads", line=None) as serving:
        page = visit(serving, "operator")
        dialog = page.get_by_role("dialog")
        for side, knots in (("top", []), ("bottom", [(200, 60, 60)])):
            click(page, "Grade a picture")
            picture = png(painted_board(900, knots=knots))
            dialog.get_by_label("Picture").set_input_files(
                {"name": "a.png", "mimeType": "image/png", "buffer": picture}
            )
            dialog.locator("[name=side]").select_option(side)
            dialog.get_by_label("The tail comes first").set_checked(side == "bottom")
            if side == "top":
                dialog.get_by_label("Value").fill("150")
                dialog.get_by_label("Board id").fill("7")
            click(dialog, "Grade it")
            expect(dialog).to_have_count(0)
        expect(region(page, "Worst knot window")).to_contain_text("bottom · at 700 mm")
        assert serving.get("/grade", external_id="7")["faces_seen"] == 2
