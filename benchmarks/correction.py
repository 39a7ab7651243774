"""Times the correction of a Bayer frame on one core: python benchmarks/correction.py [--size 3072x2048]"""

import argparse
import statistics
import time
import timeit
from functools import partial

import cv2
import numpy as np

from knotline.hardware.calibration import Calibration, Corrector, Lens
from knotline.hardware.events import Frame
from knotline.hardware.stitching import Motion


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", default="3072x2048")
    parser.add_argument("--k1", type=float, default=-0.02, help="barrel distortion at the corners")
    parser.add_argument("--repeats", type=int, default=30)
    options = parser.parse_args()
    width, height = map(int, options.size.split("x"))
    cv2.setNumThreads(1)

    frame = Frame(0, 1, "BayerRG8", np.random.default_rng(0).integers(0, 200, (height, width), np.uint8))
    plain = Calibration(name="benchmark", sensor_px=(width, height), mm_per_px=0.1)
    lit = plain.model_copy(update={"flat_field": [[(1.1, 1.0, 1.2)] * 4] * 3})
    full = lit.model_copy(update={"lens": Lens(k1=options.k1)})
    print(f"{'median ms':24}{'shrink':>7}{'whole frame':>13}{'half width, 70% of rows':>25}")
    for name, calibration in (("demosaic", plain), ("+ flat field", lit), ("+ lens", full)):
        for shrink in (1, 2):
            corrector = Corrector(calibration, shrink)
            columns, rows = corrector.size_px
            board = Motion(columns / 4, rows * 0.15, 0.005).matrix((0, 0)), (columns // 2, rows * 7 // 10)
            whole_ms, board_ms = (
                1000
                * statistics.median(
                    timeit.repeat(call, timer=time.process_time, number=1, repeat=options.repeats)
                )
                for call in (partial(corrector.correct, frame), partial(corrector.cut, frame, *board))
            )
            print(f"{name:24}{shrink:7}{whole_ms:13.1f}{board_ms:25.1f}")


if __name__ == "__main__":
    main()
