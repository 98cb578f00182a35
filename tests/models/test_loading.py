"""Finding, fetching and refusing models."""

import json
import subprocess
import sys

import gguf
import huggingface_hub
import numpy as np
import pytest
from gguf_model import SMALL_MODEL
from safetensors.numpy import save_file
from tokenizers import Tokenizer

from eschema.errors import ModelError, UsageError
from eschema.models import hub, local
from eschema.models.conversion import PARTS
from eschema.models.language import Settings, load_model


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("ESCHEMA_CACHE", str(tmp_path / "cache"))


@pytest.fixture
def tiny_llama(tmp_path):
    """One layer with random weights, in two shards, of a width that is no power of two."""
    folder, width = tmp_path / "tiny", 24
    folder.mkdir()
    config = {"model_type": "llama", "hidden_act": "silu", "hidden_size": width, "num_hidden_layers": 1}
    config |= {"num_attention_heads": 2, "max_position_embeddings": 512, "rms_norm_eps": 1e-5, "eos_token_id": 2}
    (folder / "config.json").write_text(json.dumps(config))
    (folder / "tokenizer.json").symlink_to(hub.fetch(SMALL_MODEL, ["tokenizer.json"]) / "tokenizer.json")
    sizes = {f"layers.0.{part}": (width,) if "norm" in part else (width, width) for part in PARTS}
    shards = {"a.safetensors": sizes, "b.safetensors": {"embed_tokens": (49152, width), "norm": (width,)}}
    random, homes = np.random.default_rng(0), {}
    for shard, sizes in shards.items():
        tensors = {f"model.{name}.weight": random.normal(0, 0.3, size).astype("f") for name, size in sizes.items()}
        save_file(tensors, folder / shard)
        homes |= dict.fromkeys(tensors, shard)
    (folder / "model.safetensors.index.json").write_text(json.dumps({"weight_map": homes}))
    return folder


def use(name, **options):
    return load_model(name, **options).score("A", [" cat"])[0]


def test_a_folder_of_shards_runs_and_counts_as_another_model_once_changed(tiny_llama):
    assert -30 < use(tiny_llama) < -5
    before = load_model(tiny_llama).identity
    (tiny_llama / "config.json").write_text((tiny_llama / "config.json").read_text() + "\n")
    assert load_model(tiny_llama).identity != before


def test_damaged_weights_are_named_and_leave_nothing_half_made(tiny_llama, tmp_path):
    (tiny_llama / "a.safetensors").write_bytes(b"half a download")
    with pytest.raises(ModelError, match="tiny is damaged"):
        use(tiny_llama)
    assert not list(tmp_path.glob("cache/models/*/*"))


def test_a_damaged_conversion_says_what_to_delete(tiny_llama):
    folder = load_model(tiny_llama).converted()
    (folder / "weights.bin").write_bytes(b"")
    with pytest.raises(ModelError, match=f"cannot load {folder} .*; delete it"):
        use(tiny_llama)


def test_another_architecture_asks_for_torch(tmp_path, monkeypatch):
    (tmp_path / "config.json").write_text('{"model_type": "gptj"}')
    monkeypatch.setattr(local, "find_spec", lambda name: None)
    with pytest.raises(ModelError, match="pip install torch"):
        use(tmp_path)
    with pytest.raises(ModelError, match="plain Llama"):
        use(tmp_path, engine="embedded")


@pytest.mark.parametrize("name", ["missing.gguf", "./no/such/folder", "", "two words"])
def test_a_mistyped_path_is_not_looked_up_online(name):
    with pytest.raises(ModelError, match="is not a file, a folder or a name"):
        use(name)


@pytest.mark.parametrize("content", [b"", b"GGUF", b"some other kind of file, long enough to have a header"])
def test_a_file_that_is_not_gguf(tmp_path, content):
    (tmp_path / "model.gguf").write_bytes(content)
    with pytest.raises(ModelError, match="is not a language model"):
        use(tmp_path / "model.gguf")


def test_a_gguf_file_of_another_family_points_to_a_server(tmp_path):
    writer = gguf.GGUFWriter(tmp_path / "other.gguf", "gemma")
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.close()
    with pytest.raises(ModelError, match=r"a gemma model.*--server"):
        use(tmp_path / "other.gguf")


def test_a_sentencepiece_vocabulary_is_read_without_torch_and_starts_texts_with_its_token():
    vocabulary = {
        "model": "llama",
        "tokens": ["<unk>", "<s>", "</s>", "\u2581", "a", "t", "at", "\u2581a", "\u2581at"],
        "scores": [0, 0, 0, -9, -9, -9, -1, -2, -3],
        "token_type": [2, 3, 3, 1, 1, 1, 1, 1, 1],
        "bos_token_id": 1,
    }
    fields = {f"tokenizer.ggml.{name}": value for name, value in vocabulary.items()}
    script = (
        "import sys; sys.modules['torch'] = None; from eschema.models.gguf_file import gguf_tokenizer;"
        f"print(gguf_tokenizer({fields!a}))"
    )
    result = subprocess.run([sys.executable, "-X", "utf8", "-c", script], check=True, capture_output=True)
    assert Tokenizer.from_buffer(result.stdout).encode("at a").ids == [1, 8, 7]
    assert not result.stderr


def test_cached_files_are_found_without_the_network_and_others_name_setup(monkeypatch):
    folder = hub.fetch(SMALL_MODEL, ["config.json"])

    def offline(url):
        raise ConnectionError("no route")

    monkeypatch.setattr(huggingface_hub, "get_hf_file_metadata", offline)
    assert hub.fetch(SMALL_MODEL, ["config.json"]) == folder
    with pytest.raises(ModelError, match=r"no route.*`eschema setup`"):
        hub.fetch(SMALL_MODEL, ["never-fetched.json"])


def test_a_penalty_under_one_is_refused_with_the_reason():
    with pytest.raises(UsageError, match="rewards repeating"):
        Settings(repetition_penalty=0.11)


@pytest.mark.parametrize("settings", [{"temperature": -1}, {"temperature": float("nan")}, {"top_p": 0}])
def test_senseless_settings_are_refused(settings):
    with pytest.raises(UsageError):
        Settings(**settings)


def test_naming_a_model_imports_nothing_heavy():
    script = (
        "import sys, eschema.cli.stories; from eschema.models.language import load_model; load_model().identity;"
        "assert not {'numpy', 'onnxruntime', 'torch', 'transformers', 'huggingface_hub'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
