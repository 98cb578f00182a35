"""A GGUF file of a SmolLM2 model, written from its safetensors, for the tests that need one."""

import json
from pathlib import Path

import gguf
import numpy as np
from huggingface_hub import snapshot_download
from safetensors import deserialize

from eschema.files import cached_folder

SMALL_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"


def small_gguf() -> Path:
    """The 135M model in 8 bits, written once into the cache."""

    def fill(folder):
        source = snapshot_download(SMALL_MODEL, allow_patterns=["config.json", "tokenizer*.json", "model.safetensors"])
        write_gguf(Path(source), folder / "smol.gguf")

    return cached_folder("tests/gguf", fill) / "smol.gguf"


def write_gguf(source: Path, target: Path) -> None:
    config = json.loads((source / "config.json").read_text())
    writer = gguf.GGUFWriter(target, "llama")
    _add_shape(writer, config)
    _add_tokenizer(writer, source, config)
    _add_weights(writer, source, config)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def _add_shape(writer, config):
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])
    writer.add_vocab_size(config["vocab_size"])


def _add_tokenizer(writer, source, config):
    tokenizer = json.loads((source / "tokenizer.json").read_text(encoding="utf-8"))
    tokens = sorted(tokenizer["model"]["vocab"], key=tokenizer["model"]["vocab"].get)
    special = {token["content"] for token in tokenizer["added_tokens"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens])
    writer.add_token_merges(tokenizer["model"]["merges"])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    writer.add_chat_template(json.loads((source / "tokenizer_config.json").read_text())["chat_template"])


def _add_weights(writer, source, config):
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    eight_bits = gguf.GGMLQuantizationType.Q8_0
    for name, tensor in sorted(deserialize((source / "model.safetensors").read_bytes())):
        bits = np.frombuffer(tensor["data"], np.uint16).astype(np.uint32) << 16  # bfloat16 is half a float32
        weights = bits.view(np.float32).reshape(tensor["shape"])
        if count := heads.get(name.split(".")[-2]):  # llama.cpp rotates neighbours, and transformers halves
            weights = weights.reshape(count, 2, -1, weights.shape[1]).swapaxes(1, 2).reshape(weights.shape)
        gguf_name = names.get_name(name, try_suffixes=[".weight"])
        if weights.ndim == 1:
            writer.add_tensor(gguf_name, weights)
        else:
            writer.add_tensor(gguf_name, gguf.quantize(weights, eight_bits), raw_dtype=eight_bits)
