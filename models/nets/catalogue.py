"""The networks by the names that `knotline train` and model folders use."""

from models.nets.detector import Detector
from models.nets.efcw_yolo import EfcwYolo
from models.nets.mask2former import LINE, PAPER, DefectMask2Former

DETECTORS = {"efcw-yolo": EfcwYolo}
SEGMENTERS = {"mask2former-line": LINE, "mask2former-paper": PAPER}


def build(network: str, kinds: int) -> Detector | DefectMask2Former:
    if network in DETECTORS:
        return DETECTORS[network](kinds)
    return DefectMask2Former(kinds, SEGMENTERS[network])
