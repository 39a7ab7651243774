"""Run by peer.py in the peer's own environment: outlines each board named on standard input."""

import os
import sys
import tempfile
import time

# The peer would otherwise look for updates and report its use.
os.environ |= {"YOLO_OFFLINE": "true", "YOLO_AUTOINSTALL": "false", "YOLO_VERBOSE": "false"}
sys.modules["openvino_telemetry"] = None

import cv2  # noqa: E402
from ultralytics import YOLO  # noqa: E402

TILE_PX = 640


def main():
    zoom_x, zoom_y, overlap_px = float(sys.argv[1]), float(sys.argv[2]), int(sys.argv[3])
    answers, sys.stdout = sys.stdout, sys.stderr
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        exported = YOLO("yolo11n-seg.yaml").export(format="openvino", imgsz=TILE_PX)
        model = YOLO(exported, task="segment")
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
