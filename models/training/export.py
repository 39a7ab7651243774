"""Writes a model folder."""

import shutil
import statistics
import tempfile
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import save

from models.folder import MANIFEST, Manifest, ModelFolder, file_hash
from models.reference import write_reference
from models.training.labels.common import TrainingError
from models.training.loop import CHECKPOINT
from models.training.onnx_graph import HALVED_FROM_VALUES, Served, example_inputs, write_graph
from models.training.runs import ROLES, trained_network

FILE_ENDINGS = ("onnx", "safetensors", "reference.npz")


def export_folder(run: Path, out: Path, base: Path | None, credit: list[str]) -> None:
    """A network that the run did not train, the thresholds and the earlier credit come from `base`."""
    if out.exists() and any(out.iterdir()):
        raise TrainingError(f"{out} is not empty: name a new folder")
    trained = [role for role in ROLES if (run / role / CHECKPOINT).is_file()]
    if not trained:
        raise TrainingError(f"{run} holds no trained network")
    earlier = ModelFolder.open(base)
    fields = earlier.manifest.model_dump()
    fields["data_credit"] = list(dict.fromkeys(fields["data_credit"] + credit))
    out.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=out.parent) as scratch:
        draft = Path(scratch, "model")
        draft.mkdir()
        for role in ROLES:
            if role in trained:
                fields[role] = _write_network(run / role, role, draft)
            else:
                for ending in FILE_ENDINGS:
                    shutil.copyfile(earlier.checked(f"{role}.{ending}"), draft / f"{role}.{ending}")
        kinds, other_kinds = (fields[role].pop("kinds", fields["kinds"]) for role in ROLES)
        if kinds != other_kinds:
            raise TrainingError("the detector and the segmenter know different kinds: train both")
        known = fields["thresholds"]["report"]
        usual = statistics.median(known.values())
        fields["kinds"], fields["thresholds"]["report"] = (
            kinds,
            {kind: known.get(kind, usual) for kind in kinds},
        )
        fields["sha256"] = {path.name: file_hash(path) for path in sorted(draft.iterdir())}
        (draft / MANIFEST).write_text(Manifest(**fields).model_dump_json(indent=2) + "\n", encoding="utf-8")
        draft.replace(out)


def _write_network(run: Path, role: str, folder: Path) -> dict[str, Any]:
    net, state = trained_network(run)
    weights = {
        name: (value.half() if value.numel() >= HALVED_FROM_VALUES else value).contiguous()
        for name, value in net.state_dict().items()
    }
    (folder / f"{role}.safetensors").write_bytes(save(weights))
    net.load_state_dict(weights)
    write_graph(net, folder / f"{role}.onnx")
    inputs = example_inputs(net)
    with torch.inference_mode():
        outputs = [part.numpy() for part in Served(net)(*map(torch.from_numpy, inputs))]
    write_reference(folder / f"{role}.reference.npz", inputs, outputs)
    return state["description"] | {"trained_steps": state["step"]}
