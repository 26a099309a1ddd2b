"""Converts openai/whisper-tiny for faster-whisper, into the folder given.

CTranslate2's own converter does the same, but needs PyTorch, which is ten times the size of all else here.
"""

import json
import shutil
import sys
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from huggingface_hub import snapshot_download
from safetensors.numpy import load_file

SOURCE = Path(snapshot_download("openai/whisper-tiny", allow_patterns=["*.json", "model.safetensors"]))
WEIGHTS = load_file(SOURCE / "model.safetensors")


def source_json(name: str) -> Any:
    return json.loads((SOURCE / f"{name}.json").read_text())


def set_linear(spec: Any, *names: str) -> None:
    """Several projections are stacked into one. Whisper's keys have no bias."""
    spec.weight = np.concatenate([WEIGHTS[f"{name}.weight"] for name in names])
    zeros = np.zeros(len(spec.weight) // len(names), np.float32)
    spec.bias = np.concatenate([WEIGHTS.get(f"{name}.bias", zeros) for name in names])


def set_norm(spec: Any, name: str) -> None:
    spec.gamma, spec.beta = WEIGHTS[f"{name}.weight"], WEIGHTS[f"{name}.bias"]


def set_attention(spec: Any, name: str, *groups: str) -> None:
    set_norm(spec.layer_norm, f"{name}_layer_norm")
    for linear, group in zip(spec.linear, [*groups, "out"], strict=True):
        set_linear(linear, *(f"{name}.{part}_proj" for part in group.split()))


def set_stack(spec: Any, name: str) -> None:
    spec.position_encodings.encodings = WEIGHTS[f"{name}.embed_positions.weight"]
    set_norm(spec.layer_norm, f"{name}.layer_norm")
    for index, layer in enumerate(spec.layer):
        prefix = f"{name}.layers.{index}"
        set_attention(layer.self_attention, f"{prefix}.self_attn", "q k v")
        if name.endswith("decoder"):
            set_attention(layer.attention, f"{prefix}.encoder_attn", "q", "k v")
        set_norm(layer.ffn.layer_norm, f"{prefix}.final_layer_norm")
        set_linear(layer.ffn.linear_0, f"{prefix}.fc1")
        set_linear(layer.ffn.linear_1, f"{prefix}.fc2")


def main(folder: Path) -> None:
    sizes, generation, tokenizer = map(source_json, ("config", "generation_config", "tokenizer"))
    spec = WhisperSpec(
        *(sizes[f"{part}_{size}"] for part in ("encoder", "decoder") for size in ("layers", "attention_heads"))
    )
    set_stack(spec.encoder, "model.encoder")
    set_stack(spec.decoder, "model.decoder")
    set_linear(spec.encoder.conv1, "model.encoder.conv1")
    set_linear(spec.encoder.conv2, "model.encoder.conv2")
    spec.decoder.embeddings.weight = spec.decoder.projection.weight = WEIGHTS["model.decoder.embed_tokens.weight"]

    ids = tokenizer["model"]["vocab"] | {token["content"]: token["id"] for token in tokenizer["added_tokens"]}
    spec.register_vocabulary(sorted(ids, key=ids.get))
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.alignment_heads = generation["alignment_heads"]
    spec.config.lang_ids = sorted(generation["lang_to_id"].values())

    spec.validate()
    spec.optimize(quantization="int8")
    folder.mkdir(parents=True, exist_ok=True)
    spec.save(str(folder))
    shutil.copyfile(SOURCE / "tokenizer.json", folder / "tokenizer.json")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
