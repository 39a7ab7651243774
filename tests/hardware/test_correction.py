import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from knotline.hardware.calibration import Calibration, CalibrationError, Corrector, Lens
from knotline.hardware.calibration.straighten import seen_at
from knotline.hardware.events import Frame
from knotline.hardware.stitching import Motion

FORMATS = ["BayerRG8", "BayerGR8", "BayerGB8", "BayerBG8", "RGB8", "BGR8"]
LENS = Lens(k1=-0.04, k2=0.005, centre=(0.01, -0.02), tilt=(0.01, 0.005))
GAINS = [[(1.0, 1.2, 1.4), (1.5, 1.0, 1.1)], [(1.3, 1.3, 1.0), (1.0, 1.1, 1.2)]]


def calibration(size_px=(96, 64), **measured):
    return Calibration(name="test", sensor_px=size_px, mm_per_px=0.1, **measured)


def shifted(x_px, y_px, turn_rad=0):
    return Motion(x_px, y_px, turn_rad).matrix((0, 0))


def as_raw(bgr, pixel_format):
    """GenICam names a Bayer pattern by its first row."""
    if not pixel_format.startswith("Bayer"):
        return Frame(
            0, 1, pixel_format, np.ascontiguousarray(bgr[..., ::-1] if pixel_format == "RGB8" else bgr)
        )
    first = pixel_format[5:7]
    second = {"RG": "GB", "GR": "BG", "GB": "RG", "BG": "GR"}[first]
    raw = np.empty(bgr.shape[:2], np.uint8)
    for y, row in enumerate((first, second)):
        for x, colour in enumerate(row):
            raw[y::2, x::2] = bgr[y::2, x::2, "BGR".index(colour)]
    return Frame(0, 1, pixel_format, raw)


@pytest.mark.parametrize("shrink", [1, 2, 4])
@pytest.mark.parametrize("pixel_format", FORMATS)
def test_colours_and_gains_land_on_the_right_channels(pixel_format, shrink):
    corrector = Corrector(calibration(flat_field=[[(2.0, 1.0, 1.25)]]), shrink)
    corrected = corrector.correct(as_raw(np.full((64, 96, 3), (30, 100, 160), np.uint8), pixel_format))
    assert corrected.shape == (64 // shrink, 96 // shrink, 3)
    assert np.abs(corrected - np.array([60, 100, 200])).max() <= 1


@pytest.mark.parametrize(
    ("travel", "head"),
    [("up", np.s_[:8]), ("down", np.s_[-8:]), ("left", np.s_[:, :8]), ("right", np.s_[:, -8:])],
)
def test_what_is_furthest_along_comes_first(travel, head):
    raw = np.zeros((64, 96), np.uint8)
    raw[head] = 200
    corrected = Corrector(calibration(travel=travel)).correct(Frame(0, 1, "Mono8", raw))
    assert corrected.shape[1::-1] == calibration(travel=travel).frame_px
    assert (corrected[:8] == 200).all() and not corrected[8:].any()


@given(
    st.sampled_from(FORMATS),
    st.sampled_from(["up", "down", "left", "right"]),
    st.sampled_from([Lens(), LENS, Lens(k1=0.05)]),
    st.sampled_from([1, 2]),
    st.tuples(st.integers(0, 20), st.integers(0, 20), st.integers(1, 12), st.integers(1, 12)),
)
def test_a_part_is_that_part_of_the_whole(pixel_format, travel, lens, shrink, box):
    frame = as_raw(np.random.default_rng(0).integers(0, 160, (64, 96, 3), np.uint8), pixel_format)
    smooth = cv2.blur(frame.pixels, (5, 5)) if lens != Lens() else frame.pixels  # it is interpolated
    frame = Frame(0, 1, pixel_format, smooth)
    measured = calibration(travel=travel, lens=lens, flat_field=GAINS)
    x, y, width, height = box
    part = Corrector(measured, shrink).cut(frame, shifted(x, y), (width, height))
    whole = Corrector(measured, shrink).correct(frame)
    assert cv2.absdiff(part, whole[y : y + height, x : x + width]).max() <= 2 * (lens != Lens())


@pytest.mark.parametrize("lens", [Lens(), LENS])
def test_a_part_owes_nothing_to_other_frames_and_is_not_overwritten(lens):
    rng = np.random.default_rng(0)
    first, second = (Frame(0, 1, "BayerRG8", rng.integers(0, 160, (1000, 1500), np.uint8)) for _ in range(2))
    corrector = Corrector(calibration((1500, 1000), lens=lens, flat_field=GAINS))
    for x, y, size_px in [
        (301, 177, (700, 500)),
        (-60, -60, (99, 99)),
        (1450, 980, (150, 90)),
        (9, 9, (1, 1)),
    ]:
        corrector.correct(first)
        part = corrector.cut(first, shifted(x, y, 0.02), size_px)
        corrector.correct(second)
        assert np.array_equal(corrector.cut(first, shifted(x, y, 0.02), size_px), part)


@pytest.mark.parametrize("travel", ["up", "down", "left", "right"])
@pytest.mark.parametrize("turn_rad", [0, 0.026])
@pytest.mark.parametrize("lens", [Lens(), LENS, Lens(k1=-0.005), Lens(k1=-0.12), Lens(k1=0.05)])
def test_moving_runs_of_pixels_is_right_within_a_pixel_and_repeats_the_border(lens, turn_rad, travel):
    sensor_px, to_frame = (1500, 1000), shifted(-70.3, -20.2, turn_rad)
    x, y = np.meshgrid(*map(np.arange, sensor_px))
    own_place = cv2.merge([plane.astype(np.uint8) for plane in (x % 256, y % 256, x // 256 * 16 + y // 256)])
    corrector = Corrector(calibration(sensor_px, lens=lens, travel=travel))
    size_px = corrector.size_px[0] + 121, 60
    moved = corrector.cut(Frame(0, 1, "BGR8", own_place), to_frame, size_px).astype(int)
    came_from = np.dstack(
        [moved[..., 0] + moved[..., 2] // 16 * 256, moved[..., 1] + moved[..., 2] % 16 * 256]
    )
    x, y, _ = np.einsum(
        "ij,yxj->iyx", to_frame, np.dstack([*np.indices(size_px[::-1])[::-1], np.ones(size_px[::-1])])
    )
    unturned = {"up": (x, y), "down": (1499 - x, 999 - y), "left": (y, 999 - x), "right": (1499 - y, x)}
    wanted = seen_at(lens, sensor_px, np.dstack(unturned[travel])).clip(0, (1499, 999))
    assert np.abs(came_from - wanted).max() <= 1
    assert np.abs(came_from - wanted).mean() < 0.3


def test_grey_is_corrected_as_colour_is():
    frame = Frame(0, 1, "Mono8", np.random.default_rng(0).integers(0, 160, (64, 96), np.uint8))
    measured = calibration(travel="left", lens=LENS, flat_field=GAINS)
    grey, colour = (Corrector(measured, grey=grey).correct(frame) for grey in (True, False))
    assert cv2.absdiff(grey, cv2.extractChannel(colour, 1)).max() <= 1


def test_a_frame_of_another_size_is_refused():
    with pytest.raises(CalibrationError, match="64x96 pixels, but the calibration is for 96x64"):
        Corrector(calibration()).correct(Frame(0, 1, "Mono8", np.zeros((96, 64), np.uint8)))
