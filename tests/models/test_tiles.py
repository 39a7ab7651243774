from itertools import pairwise

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from knotline.grading.types import Scale
from knotline.models.bands import Bands
from knotline.models.crops import halved, segmenter_inputs
from knotline.models.tiles import OVERLAP_MM, Tiler

SCALE = Scale(1, 1)


def tiles_of(image, cuts=()):
    tiler = Tiler(SCALE, 150)
    return [tile for band in np.split(image, sorted(cuts)) for tile in tiler.feed(band)] + list(
        tiler.finish()
    )


@given(st.integers(1, 900), st.lists(st.integers(0, 900), max_size=8))
def test_tiles_cover_the_rows_however_they_arrive(length, cuts):
    image = np.random.default_rng(0).integers(100, 200, (length, 40, 3), np.uint8)
    tiles = tiles_of(image, cuts)
    assert [tile.place.first for tile in tiles] == [True] + [False] * (len(tiles) - 1)
    assert [tile.place.last for tile in tiles] == [False] * (len(tiles) - 1) + [True]
    assert tiles[-1].place.top_px + len(tiles[-1].image) == length
    assert all(a.place.top_px + len(a.image) - b.place.top_px == OVERLAP_MM for a, b in pairwise(tiles))
    assert all((tile.image[:, :] == image[tile.place.top_px :][: len(tile.image)]).all() for tile in tiles)


def test_no_rows_make_no_tile():
    assert tiles_of(np.zeros((0, 40, 3), np.uint8)) == []


@given(
    st.lists(st.integers(0, 60), max_size=5),
    st.integers(0, 59),
    st.integers(1, 70),
    st.integers(0, 39),
)
def test_bands_read_as_the_picture_that_they_join_into(cuts, top, rows, left):
    image = np.random.default_rng(0).integers(0, 256, (60, 40, 3), np.uint8)
    window = np.s_[top : top + rows, left:]
    assert np.array_equal(Bands(tuple(np.split(image, sorted(cuts))))[window], image[window])


@given(st.integers(1, 2500), st.integers(1, 700), st.integers(1, 300), st.integers(1, 300))
def test_halving_gives_the_mean_of_each_block(rows, columns, least_columns, least_rows):
    image = np.random.default_rng(0).integers(0, 256, (rows, columns), np.uint8)
    small, (across, along) = halved(Bands((image[:99], image[99:])), np.array([least_columns, least_rows]))
    blocks = image[: len(small) * along, : small.shape[1] * across].reshape(len(small), along, -1, across)
    assert small.shape == (rows // along, columns // across)
    assert len(small) < 2 * least_rows and (along == 1 or len(small) >= 0.95 * least_rows)
    assert across == along or small.shape[1] < 2 * least_columns
    assert abs(small - blocks.mean(axis=(1, 3))).max() <= np.log2(along) / 2


@given(st.floats(20, 900), st.floats(20, 3000))
def test_a_crop_shows_its_box_where_it_says(width_px, length_px):
    box = np.round([200, 200, 200 + width_px, 200 + length_px])
    image = np.zeros((3500, 1400), np.uint8)
    image[200 : int(box[3]), 200 : int(box[2])] = 255
    crop, prior, _ = segmenter_inputs(image, Scale(0.1, 0.1), box, 64)
    for profile, start, end in ((crop[32], *prior[::2]), (crop[:, 32], *prior[1::2])):
        assert abs(profile[:32].sum() / 255 - (32 - 64 * start)) < 0.05
        assert abs(profile[32:].sum() / 255 - (64 * end - 32)) < 0.05
