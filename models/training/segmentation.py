"""Training a segmenter, on crops round true boxes, a detector's boxes and clear wood."""

from collections.abc import Sequence

import numpy as np
from torch import Tensor

from knotline.grading.types import Image, Scale
from knotline.models.boxes import SMALLEST_PRIOR_MM, Boxes, at_least, overlaps
from knotline.models.crops import cut, resampled, segmenter_inputs, window_round
from knotline.models.nets.catalogue import SEGMENTERS
from knotline.models.nets.mask2former import DefectMask2Former
from knotline.models.priors import Detect, find_priors
from knotline.models.training.devices import mixed_precision
from knotline.models.training.frames import FrameMix, LabelledFrame, draw
from knotline.models.training.labels.sources import Source
from knotline.models.training.lighting import Edit, relit
from knotline.models.training.segmentation_loss import disagreement, segmentation_losses, taught_losses
from knotline.models.training.task import Task, flipped, flipped_boxes

POINTS_AT_OVERLAP = 0.3
MINED_FLOOR = 0.03
MINED_SHARE, CLEAR_SHARE = 0.55, 0.04

Example = tuple[np.ndarray, ...]
"""The network's three inputs, then the mask, the kind, and whether the defect was outlined."""


class SegmentationTask(Task):
    def __init__(
        self,
        network: str,
        sources: Sequence[Source],
        kinds: Sequence[str],
        edit: Edit,
        imagenet: bool = False,
    ) -> None:
        super().__init__()
        self.crop_px, self.usual_batch = SEGMENTERS[network].crop_px, SEGMENTERS[network].batch
        self.description = {"network": network, "kinds": list(kinds), "crop_px": self.crop_px}
        self.net = DefectMask2Former(len(kinds), SEGMENTERS[network], imagenet)
        self.mix, self.edit = FrameMix(sources, kinds), edit
        self.mined: list[tuple[LabelledFrame, Boxes]] = []

    def mine(self, detect: Detect, detector_scale: Scale) -> None:
        """Adds a detector's own boxes: its false ones teach the segmenter to say no."""
        odds = []
        for frame, frame_odds in zip(self.mix.frames, self.mix.frame_odds, strict=True):
            boxes, scores = find_priors(detect, detector_scale, frame.image, frame.scale, MINED_FLOOR)
            self.mined += [(frame, box) for box in boxes]
            # A crowded frame counts for little more than a usual one.
            odds.append(scores.max(axis=1) ** 0.5 * frame_odds * min(1, 4 / max(len(frame.kinds), 1)))
        self._mined_steps = np.concatenate(odds).cumsum()

    def batch(self, size: int, rng: np.random.Generator) -> list[np.ndarray]:
        """The second half shows the first half's crops again, turned round and in another light."""
        pairs = [self._two_looks(*self._prior(rng), rng) for _ in range(max(size // 2, 1))]
        examples = [pair[look] for look in range(2) for pair in pairs]
        return [np.stack(parts) for parts in zip(*examples, strict=True)]

    def forward(self, *batch: Tensor) -> dict[str, Tensor]:
        pixels, priors, mm_per_px, masks, kinds, outlined = batch
        with mixed_precision(pixels):
            answer = self.net(pixels, priors, mm_per_px)
        losses = segmentation_losses(answer, masks[:, None], kinds, outlined)
        losses["agreement"] = disagreement(answer, outlined)
        return losses | taught_losses(answer, self.teacher(*batch[:3])) if self.teacher else losses

    def mirrored(self, batch: list[Tensor], axes: list[int]) -> list[Tensor]:
        pixels, priors, mm_per_px, masks, *labels = batch
        return [
            flipped(pixels, axes),
            flipped_boxes(priors, axes, (1, 1)),
            mm_per_px,
            flipped(masks, axes),
            *labels,
        ]

    def _prior(self, rng: np.random.Generator) -> tuple[LabelledFrame, Boxes]:
        choice = rng.random()
        if choice < CLEAR_SHARE:
            frame = self.mix.frame(rng)
            centre = rng.random(2) * frame.image.shape[1::-1]
            size_mm = np.exp(rng.uniform(np.log(SMALLEST_PRIOR_MM), np.log([20, 100])))
            return frame, at_least(np.tile(centre, 2), size_mm / frame.scale.xy)
        if self.mined and choice < CLEAR_SHARE + MINED_SHARE:
            frame, box = self.mined[draw(self._mined_steps, rng)]
            return frame, _jittered(box, 0.05, frame, rng)
        frame, defect = self.mix.defect(rng)
        box = at_least(frame.boxes_px[defect], SMALLEST_PRIOR_MM / frame.scale.xy)
        return frame, _jittered(box, 0.11, frame, rng)

    def _two_looks(self, frame: LabelledFrame, box: Boxes, rng: np.random.Generator) -> list[Example]:
        crop, prior, mm_per_px = segmenter_inputs(frame.image, frame.scale, box, self.crop_px)
        mask, kind, outlined = np.zeros(crop.shape[:2], np.float32), len(self.description["kinds"]), False
        overlap = overlaps(box[None], at_least(frame.boxes_px, SMALLEST_PRIOR_MM / frame.scale.xy))[0]
        if overlap.max(initial=0) >= POINTS_AT_OVERLAP:
            defect = overlap.argmax()
            inside = cut(frame.instances, window_round(box, frame.scale)) == defect + 1
            mask = resampled(inside.astype(np.float32), self.crop_px, self.crop_px)
            kind, outlined = frame.kinds[defect], frame.outlined[defect]
        flips = rng.random(2) < 0.5
        looks: list[Example] = []
        for axes in (np.flatnonzero(flips), np.flatnonzero(~flips)):
            flipped = prior.copy()
            flipped[np.r_[axes, axes + 2]] = 1 - prior[np.r_[axes + 2, axes]]
            pixels, truth = (
                np.flip(layer, tuple(1 - axes)) for layer in (self._varied(crop, mm_per_px, rng), mask)
            )
            scale = (mm_per_px * np.exp(rng.normal(0, 0.06))).astype(np.float32)
            looks.append((pixels, flipped, scale, truth, np.array(kind), np.array(outlined)))
        return looks

    def _varied(self, crop: Image, mm_per_px: Boxes, rng: np.random.Generator) -> Image:
        if rng.random() < 0.3 and mm_per_px.min() > 0.15:
            crop = self.edit(crop, Scale(*mm_per_px.tolist()), rng)
        if rng.random() < 0.4:
            # The same defect as a coarser camera would show it.
            coarse_px = np.minimum(np.ceil(self.crop_px * mm_per_px / rng.uniform(0.12, 0.35)), self.crop_px)
            crop = resampled(resampled(crop, *coarse_px.astype(int).tolist()), self.crop_px, self.crop_px)
        return relit(np.ascontiguousarray(crop), rng)


def _jittered(box: Boxes, spread: float, frame: LabelledFrame, rng: np.random.Generator) -> Boxes:
    moved = box + rng.normal(0, spread, 4) * np.tile(box[2:] - box[:2], 2)
    return at_least(moved.clip(0, np.tile(frame.image.shape[1::-1], 2)), SMALLEST_PRIOR_MM / frame.scale.xy)
