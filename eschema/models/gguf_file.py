"""A Llama-family model in a GGUF file, as a checkpoint."""

import os
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from tokenizers.processors import TemplateProcessing

from eschema.errors import ModelError
from eschema.models.checkpoint import EMBEDDINGS, OUTPUT, Checkpoint, UnsupportedModelError, rotary_frequencies
from eschema.models.shape import Shape


def open_gguf(path: Path) -> Checkpoint:
    reader = gguf.GGUFReader(path)
    fields = {name: field.contents() for name, field in reader.fields.items()}
    tensors = {tensor.name: tensor for tensor in reader.tensors}
    _check_supported(path, fields, list(tensors))
    factors = tensors.get("rope_freqs.weight")  # how Llama 3 slows its lower frequencies
    shape = _shape(fields, factors.data if factors else 1)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, shape.layers)

    def tensor(name: str) -> np.ndarray:
        name = EMBEDDINGS if name == OUTPUT and "output.weight" not in tensors else name
        stored = tensors[names.get_name(name, try_suffixes=[".weight"]) or name]
        data = np.fromfile(path, stored.data.dtype, stored.data.size, offset=stored.data_offset)  # not kept mapped
        try:
            weight = gguf.dequantize(data.reshape(stored.data.shape), stored.tensor_type)
        except NotImplementedError:
            raise ModelError(f"{path} is quantised as {stored.tensor_type.name}, which cannot be read") from None
        if name.endswith(("q_proj.weight", "k_proj.weight")):  # GGUF turns neighbouring dimensions, and we turn halves
            weight = weight.reshape(-1, shape.head_size // 2, 2, weight.shape[1]).swapaxes(1, 2).reshape(weight.shape)
        return weight

    return Checkpoint(path.name, shape, gguf_tokenizer(fields), tensor)


def _check_supported(path: Path, fields: dict[str, Any], tensors: list[str]) -> None:
    architecture = fields["general.architecture"]
    unusual = (
        fields.get("llama.expert_count")
        or fields.get("llama.rope.scaling.type", "none") != "none"
        or any(name.endswith(".bias") for name in tensors)
    )
    if architecture != "llama" or unusual:
        raise UnsupportedModelError(
            f"{path} holds {'an unusual' if architecture == 'llama' else 'a'} {architecture} model, and the embedded "
            "engine runs plain Llama ones. Serve the file with llama.cpp or Ollama, and use --server"
        )
    if fields.get("split.count", 1) > 1:
        raise ModelError(f"{path} is one part of a model; join the parts with `llama-gguf-split --merge`")


def _shape(fields: dict[str, Any], frequency_factors: Any) -> Shape:
    heads = fields["llama.attention.head_count"]
    head_size = fields.get("llama.attention.key_length", fields["llama.embedding_length"] // heads)
    frequencies = rotary_frequencies(fields.get("llama.rope.freq_base", 10000), head_size) / frequency_factors
    ends = [f"tokenizer.ggml.{kind}_token_id" for kind in ("eos", "eot")]
    return Shape(
        layers=fields["llama.block_count"],
        heads=heads,
        key_heads=fields.get("llama.attention.head_count_kv", heads),
        head_size=head_size,
        context=fields["llama.context_length"],
        norm_epsilon=fields["llama.attention.layer_norm_rms_epsilon"],
        frequencies=frequencies.tolist(),
        end_tokens=[fields[end] for end in ends if end in fields],
    )


def gguf_tokenizer(fields: dict[str, Any]) -> str:
    """The file's vocabulary as a tokenizer.json, which starts a text as the file says that it should."""
    os.environ.setdefault("TRANSFORMERS_NO_ADVISORY_WARNINGS", "1")  # that torch is missing
    from transformers.integrations.gguf import GGUF_TOKENIZER_MAPPING, convert_gguf_tokenizer

    # The fields are handed over, because the GGUF reader of transformers imports torch.
    names = {f"tokenizer.{field}": name for field, name in GGUF_TOKENIZER_MAPPING["tokenizer"].items()}
    tokenizer, _ = convert_gguf_tokenizer(
        "llama", {name: fields[field] for field, name in names.items() if field in fields}
    )
    by_default = fields["tokenizer.ggml.model"] == "llama" or fields.get("tokenizer.ggml.pre") == "llama-bpe"
    starts = [fields["tokenizer.ggml.bos_token_id"]] if fields.get("tokenizer.ggml.add_bos_token", by_default) else []
    special = [("start", start) for start in starts]
    tokenizer.post_processor = TemplateProcessing(single="start $A" if starts else "$A", special_tokens=special)
    return tokenizer.to_str()
