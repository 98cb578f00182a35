"""The transformers path, on a tiny GPT-J with random weights."""

from collections import deque

import pytest
from gguf_model import SMALL_MODEL

from eschema.models.hub import fetch
from eschema.models.language import Request, Settings, load_model

torch = pytest.importorskip("torch")
transformers = pytest.importorskip("transformers")


@pytest.fixture(scope="module")
def gptj(tmp_path_factory):
    folder = tmp_path_factory.mktemp("gptj")
    files = fetch(SMALL_MODEL, ["config.json", "tokenizer.json", "tokenizer_config.json"])
    tokenizer = transformers.AutoTokenizer.from_pretrained(files)
    torch.manual_seed(0)
    sizes = {"vocab_size": len(tokenizer), "n_embd": 32, "n_layer": 2, "n_head": 2, "rotary_dim": 8}
    config = transformers.GPTJConfig(**sizes, initializer_range=0.3, bos_token_id=1, eos_token_id=2)
    stock = transformers.GPTJForCausalLM(config).eval()
    stock.save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return load_model(folder), stock, tokenizer


@pytest.mark.parametrize("examples", ["", "Two stories follow.\n"])
def test_a_batch_of_unequal_prompts_agrees_with_generate_on_each(gptj, examples):
    model, stock, tokenizer = gptj
    prompts = {"Story:": 9, "A story about a trip to the farm:": 6, "A story:": 3}
    requests = deque(Request(prompt, examples, max_tokens=length) for prompt, length in prompts.items())
    completions = list(model.sample(requests, Settings(temperature=0)))
    assert len(completions) == 3
    for completion in completions:
        inputs = tokenizer(completion.request.text, return_tensors="pt")
        (tokens,) = stock.generate(**inputs, do_sample=False, max_new_tokens=completion.request.max_tokens)
        assert completion.request.text + completion.text == tokenizer.decode(tokens)


def test_seeds_repeat_and_differ(gptj):
    requests = [Request("Story:", seed=seed, max_tokens=4) for seed in (7, 8)]
    first, second = ([each.text for each in gptj[0].sample(deque(requests), Settings())] for _ in range(2))
    assert first == second
    assert first[0] != first[1]


def test_a_score_is_the_loss_of_transformers(gptj):
    model, stock, tokenizer = gptj
    tokens = tokenizer("The cat sat down", return_tensors="pt").input_ids
    loss = stock(tokens, labels=tokens).loss.item()
    assert model.score("The", [" cat sat down", ""]) == pytest.approx([-3 * loss, 0], rel=0.02)


def test_scores_in_a_batch_after_a_shared_prompt_are_those_alone(gptj):
    model, prompt, endings = gptj[0], "The old cat", [" sat down on the mat", "s ran", " slept"]
    alone = [model.score(prompt, [ending])[0] for ending in endings]
    whole = [model.score("", [prompt + ending])[0] for ending in (endings[0], "")]
    assert model.score(prompt, endings) == pytest.approx(alone, rel=1e-3)
    assert alone[0] == pytest.approx(whole[0] - whole[1], rel=1e-3)
