"""The networks by the names that `knotline train` and model folders use."""

from dataclasses import replace

from models.nets.detector import Detector
from models.nets.efcw_yolo import EfcwYolo
from models.nets.mask2former import LINE, PAPER, DefectMask2Former

DETECTORS = {"efcw-yolo": EfcwYolo}
SEGMENTERS = {
    "mask2former-line": LINE,
    "mask2former-paper": PAPER,
    # For the paper's ablation.
    "mask2former-line-agpe-only": replace(LINE, dbcc=False),
    "mask2former-line-dbcc-only": replace(LINE, agpe=False),
    "mask2former-line-plain": replace(LINE, agpe=False, dbcc=False),
}


def build(network: str, kinds: int) -> Detector | DefectMask2Former:
    if network in DETECTORS:
        return DETECTORS[network](kinds)
    return DefectMask2Former(kinds, SEGMENTERS[network])
