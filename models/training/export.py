"""Writes a model folder."""

import shutil
import statistics
import tempfile
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import save

from knotline.models.folder import MANIFEST, DefectManifest, Manifest, ModelFolder, file_hash
from knotline.models.reference import write_reference
from knotline.models.training.eight_bit import SAMPLES, write_eight_bit
from knotline.models.training.labels.common import TrainingError
from knotline.models.training.onnx_graph import HALVED_FROM_VALUES, Served, write_graph
from knotline.models.training.runs import model_sort, trained_network, trained_roles

USUAL_THRESHOLD = 0.5


def export_folder(run: Path, out: Path, base: Path | None, credit: list[str]) -> Manifest:
    """A network that the run did not train, the thresholds and the earlier credit come from `base`."""
    if out.exists() and any(out.iterdir()):
        raise TrainingError(f"{out} is not empty: name a new folder")
    trained = trained_roles(run)
    if not trained:
        raise TrainingError(f"{run} holds no trained network")
    sort = model_sort(trained)
    if base is None and (sort.bundled / MANIFEST).exists():
        base = sort.bundled
    earlier = ModelFolder.open(base, sort) if base else None
    fields: dict[str, Any] = earlier.manifest.model_dump() if earlier else {"format": 1, "data_credit": []}
    fields["data_credit"] = list(dict.fromkeys(fields["data_credit"] + credit))
    out.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=out.parent) as scratch:
        draft = Path(scratch, "model")
        draft.mkdir()
        for role in trained:
            fields[role] = fields.get(role, {}) | _write_network(run / role, role, draft)
        if earlier:
            for name in earlier.manifest.sha256:
                if name.partition(".")[0] in set(sort.roles) - set(trained):
                    shutil.copyfile(earlier.checked(name), draft / name)
        if issubclass(sort, DefectManifest):
            _settle_kinds(fields, sort.roles)
        fields["sha256"] = {path.name: file_hash(path) for path in sorted(draft.iterdir())}
        manifest = sort(**fields)
        (draft / MANIFEST).write_text(manifest.model_dump_json(indent=2) + "\n", encoding="utf-8")
        draft.replace(out)
    return manifest


def _settle_kinds(fields: dict[str, Any], roles: tuple[str, ...]) -> None:
    kinds, *others = (fields[role].pop("kinds", fields.get("kinds")) for role in roles)
    if any(other != kinds for other in others):
        raise TrainingError("the detector and the segmenter know different kinds: train both")
    thresholds = fields.setdefault("thresholds", {"report": {}})
    known = thresholds["report"]
    usual = statistics.median(known.values()) if known else USUAL_THRESHOLD
    fields["kinds"], thresholds["report"] = kinds, {kind: known.get(kind, usual) for kind in kinds}


def _write_network(run: Path, role: str, folder: Path) -> dict[str, Any]:
    net, state = trained_network(run)
    weights = {
        name: (value.half() if value.numel() >= HALVED_FROM_VALUES else value).contiguous()
        for name, value in net.state_dict().items()
    }
    (folder / f"{role}.safetensors").write_bytes(save(weights))
    net.load_state_dict(weights)
    write_graph(net, folder / f"{role}.onnx")
    inputs = net.example_inputs()
    with torch.inference_mode():
        outputs = [part.numpy() for part in Served(net)(*map(torch.from_numpy, inputs))]
    write_reference(folder / f"{role}.reference.npz", inputs, outputs)
    if (run / SAMPLES).exists():
        write_eight_bit(folder / f"{role}.onnx", run / SAMPLES, inputs)
    return state["description"] | {"trained_steps": state["step"]}
