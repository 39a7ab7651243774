"""The networks by the names that `knotline train` and model folders use."""

from dataclasses import replace

from knotline.models.nets.area_rcnn import WIDTH_BY_DEPTH, AreaRcnn
from knotline.models.nets.area_rcnn_small import SmallAreaRcnn
from knotline.models.nets.convnext_yolo import ConvNextYolo
from knotline.models.nets.efcw_yolo import EfcwYolo, EfcwYoloSwift
from knotline.models.nets.homography import HomographyNet
from knotline.models.nets.mask2former import LINE, PAPER, TEACHER, DefectMask2Former
from knotline.models.nets.mfwsd_yolo import MfwsdYolo
from knotline.models.nets.served import Network
from knotline.models.nets.surface import SurfaceNet
from knotline.models.nets.wood_yolo import WoodYolo

DETECTORS = {"efcw-yolo": EfcwYolo, "efcw-yolo-swift": EfcwYoloSwift, "mfwsd-yolo": MfwsdYolo}
SEGMENTERS = {
    "mask2former-line": LINE,
    "mask2former-paper": PAPER,
    "mask2former-teacher": TEACHER,
    # For the paper's ablation.
    "mask2former-line-agpe-only": replace(LINE, dbcc=False),
    "mask2former-line-dbcc-only": replace(LINE, agpe=False),
    "mask2former-line-plain": replace(LINE, agpe=False, dbcc=False),
}
RCNNS = {f"area-rcnn-{depth}": depth for depth in WIDTH_BY_DEPTH}
ROLES = {
    **dict.fromkeys(DETECTORS, "detector"),
    "convnext-yolo": "detector",
    **dict.fromkeys(SEGMENTERS, "segmenter"),
    **dict.fromkeys(RCNNS, "rcnn"),
    "area-rcnn-small": "rcnn",
    "wood-yolov11": "pith",
    "homography": "aligner",
    "surface-map": "surface",
}
CUT_DOWN_FROM = {"efcw-yolo-swift": "efcw-yolo"}
"""Each can start from the weights of its parent."""
BACKBONE_FROM = {"area-rcnn-small": "efcw-yolo-swift"}
"""Each can take its backbone from that detector."""
FASTER_IN_8_BITS = {"efcw-yolo-swift", "mask2former-line", "surface-map"}


def build(network: str, kinds: int = 0, imagenet: bool = False) -> Network:
    match ROLES[network]:
        case "detector":
            return DETECTORS[network](kinds) if network in DETECTORS else ConvNextYolo(kinds, imagenet)
        case "segmenter":
            return DefectMask2Former(kinds, SEGMENTERS[network])
        case "rcnn":
            return AreaRcnn(kinds, RCNNS[network]) if network in RCNNS else SmallAreaRcnn(kinds)
        case "pith":
            return WoodYolo()
        case "surface":
            return SurfaceNet()
        case _:
            return HomographyNet()
