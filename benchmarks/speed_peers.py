"""The processes that speed.py times eschema against: `speed_peers.py PEER JOB`, where JOB is JSON."""

import json
import os
import runpy
import sys
import time
from pathlib import Path


def probe(job: dict) -> None:
    """Print the precision in which this machine would do the job sooner, judging by one layer-sized product."""
    import torch

    rows, prompt_tokens = len(job["prompts"]), len(job["prompts"][0]) / 4

    def seconds(precision: torch.dtype, count: int) -> float:
        inputs, weights = torch.randn(count, 2048).to(precision), torch.randn(16384, 2048).to(precision)
        times = []
        for _ in range(3):
            start = time.perf_counter()
            torch.nn.functional.linear(inputs, weights)
            times.append(time.perf_counter() - start)
        return min(times)

    def estimate(name: str) -> float:
        precision = getattr(torch, name)
        return seconds(precision, 256) * rows * prompt_tokens / 256 + seconds(precision, rows) * max(job["lengths"])

    print(min(["bfloat16", "float32"], key=estimate))


def transformers(job: dict) -> None:
    """One call of `generate` on the whole batch, as its documentation shows."""
    import torch
    from transformers import AutoModelForCausalLM, AutoTokenizer

    tokenizer = AutoTokenizer.from_pretrained(job["model"], padding_side="left")
    model = AutoModelForCausalLM.from_pretrained(job["model"], dtype=getattr(torch, job["precision"]))
    inputs = tokenizer(job["prompts"], return_tensors="pt", padding=True)
    ends = inputs.input_ids.shape[1] + torch.tensor(job["lengths"])
    output = model.generate(
        **inputs,
        do_sample=True,
        temperature=job["temperature"],
        top_p=job["top_p"],
        repetition_penalty=job["repetition_penalty"],
        min_new_tokens=max(job["lengths"]),
        max_new_tokens=max(job["lengths"]),
        stopping_criteria=[lambda tokens, scores, **_: tokens.shape[1] >= ends],
    )
    print(*tokenizer.batch_decode(output[:, inputs.input_ids.shape[1] :], skip_special_tokens=True), sep="\n")


def quantise(job: dict) -> None:
    """Print the path of the model as llama.cpp's Q4_0, which is made once."""
    import llama_cpp as llama

    from eschema.files import cached_folder

    def fill(folder: Path) -> None:
        write_gguf = runpy.run_path(str(Path(__file__).parents[1] / "tests" / "gguf_model.py"))["write_gguf"]
        write_gguf(Path(job["folder"]), folder / "Q8_0.gguf")
        settings = llama.llama_model_quantize_default_params()
        settings.ftype, settings.allow_requantize = llama.LLAMA_FTYPE_MOSTLY_Q4_0, True
        if llama.llama_model_quantize(bytes(folder / "Q8_0.gguf"), bytes(folder / "Q4_0.gguf"), settings):
            sys.exit("llama.cpp could not quantise the model")
        (folder / "Q8_0.gguf").unlink()

    print(cached_folder(f"benchmarks/{job['model']}", fill) / "Q4_0.gguf")


def llama_cpp(job: dict) -> None:
    """One batch of sequences that share the prompt's cache, and leave as they finish."""
    import llama_cpp as llama

    from eschema.models.writing import common_length

    count, threads = len(job["prompts"]), os.cpu_count()
    vocabulary = llama.Llama(job["gguf"], vocab_only=True, verbose=False)
    prompts = [vocabulary.tokenize(prompt.encode(), special=True) for prompt in job["prompts"]]
    shared = min(common_length(prompts[0], prompt[:-1]) for prompt in prompts)
    model = llama.llama_model_load_from_file(job["gguf"].encode(), llama.llama_model_default_params())
    settings = llama.llama_context_default_params()
    settings.n_ctx = settings.n_batch = sum(map(len, prompts)) - (count - 1) * shared + sum(job["lengths"])
    settings.n_seq_max, settings.n_threads, settings.n_threads_batch, settings.kv_unified = (
        count,
        threads,
        threads,
        True,
    )
    context = llama.llama_init_from_model(model, settings)
    sampler = llama.llama_sampler_chain_init(llama.llama_sampler_chain_default_params())
    llama.llama_sampler_chain_add(sampler, llama.llama_sampler_init_top_k(40))
    llama.llama_sampler_chain_add(sampler, llama.llama_sampler_init_temp(job["temperature"]))
    llama.llama_sampler_chain_add(sampler, llama.llama_sampler_init_top_p(job["top_p"], 1))
    llama.llama_sampler_chain_add(sampler, llama.llama_sampler_init_dist(0))
    batch = llama.llama_batch_init(settings.n_batch, 0, count)

    def decode(entries: list[tuple[int, int, list[int], bool]]) -> None:
        batch.n_tokens = len(entries)
        for index, (token, position, sequences, wanted) in enumerate(entries):
            batch.token[index], batch.pos[index], batch.logits[index] = token, position, wanted
            batch.n_seq_id[index] = len(sequences)
            for slot, sequence in enumerate(sequences):
                batch.seq_id[index][slot] = sequence
        if llama.llama_decode(context, batch):
            sys.exit("llama.cpp could not decode the batch")

    decode([(token, position, list(range(count)), False) for position, token in enumerate(prompts[0][:shared])])
    ends = [len(prompt) + length for prompt, length in zip(prompts, job["lengths"], strict=True)]
    for position in range(shared, max(ends) - 1):
        running = [sequence for sequence in range(count) if position < ends[sequence] - 1]
        decode([(prompts[sequence][position], position, [sequence], True) for sequence in running])
        for row, sequence in enumerate(running):
            if position + 1 == len(prompts[sequence]):
                prompts[sequence].append(llama.llama_sampler_sample(sampler, context, row))
    print(*(vocabulary.detokenize(tokens[shared:]).decode(errors="replace") for tokens in prompts), sep="\n")


if __name__ == "__main__":
    peers = {peer.__name__: peer for peer in (probe, transformers, quantise, llama_cpp)}
    peers[sys.argv[1]](json.loads(sys.argv[2]))
