"""Run by peer.py in the peer's own environment: outlines each board named on standard input."""

import json
import os
import sys
import tempfile
import time
from pathlib import Path

# The peer would otherwise look for updates and report its use.
os.environ |= {"YOLO_OFFLINE": "true", "YOLO_AUTOINSTALL": "false", "YOLO_VERBOSE": "false"}
sys.modules["openvino_telemetry"] = None

import cv2  # noqa: E402
import numpy as np  # noqa: E402
from ultralytics import YOLO  # noqa: E402

TILE_PX = 640


def exported(eight_bit):
    """The 8-bit export learns its ranges from pictures. Any will do for timing."""
    pictures = Path("set/images").resolve()
    pictures.mkdir(parents=True)
    for number in range(4):
        noise = np.random.default_rng(number).integers(256, size=(TILE_PX, TILE_PX, 3), dtype=np.uint8)
        cv2.imwrite(pictures / f"{number}.png", noise)
    Path("set.yaml").write_text(json.dumps({"train": str(pictures), "val": str(pictures), "names": ["a"]}))
    options = {"int8": True, "data": "set.yaml"} if eight_bit else {}
    return YOLO("yolo11n-seg.yaml").export(format="openvino", imgsz=TILE_PX, **options)


def main():
    zoom_x, zoom_y, overlap_px = float(sys.argv[1]), float(sys.argv[2]), int(sys.argv[3])
    answers, sys.stdout = sys.stdout, sys.stderr
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        model = YOLO(exported(sys.argv[4] == "int8"), task="segment")
        for line in sys.stdin:
            image = cv2.imread(line.strip())
            began_s = time.perf_counter()
            small = cv2.resize(image, None, fx=zoom_x, fy=zoom_y, interpolation=cv2.INTER_AREA)
            shrinking_s, outlines = time.perf_counter() - began_s, []
            for top in range(0, len(small) - overlap_px, TILE_PX - overlap_px):
                (result,) = model.predict(small[top : top + TILE_PX], imgsz=TILE_PX)
                outlines += result.masks.xy if result.masks else []
            print(time.perf_counter() - began_s, shrinking_s, len(outlines), file=answers, flush=True)


if __name__ == "__main__":
    main()
