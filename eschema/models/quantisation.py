"""A linear layer in 8-bit integers, with one scale for each token and one for each output.

That is the form that processors multiply fastest, but it is coarse: a few activations are hundreds of times
the rest, and would leave those only a level or two. Three changes, none of which alters the product, mend that.

1. The most extreme inputs, if there are any, take a side path in floating point.
2. Each input is scaled, and its weights inversely, until the two are equally large (as in SmoothQuant).
3. Inputs and weights are turned by one Hadamard rotation, which spreads what is still uneven (as in QuaRot).
"""

import math

import numpy as np

from eschema.models.graph import Graph

EXTREME = 30  # times the median input's peak
MOST_EXTREME_INPUTS = 32
BLOCK = 64
# AVX2 adds neighbouring products in 16 bits. With the sum of their weights held under this, it all but never clips.
LARGEST_PAIR = 160
TINY = np.float32(1e-12)


def linear(graph: Graph, rows: str, sample: np.ndarray, *weights: np.ndarray) -> list[str]:
    """Add `rows @ weight.T` for each weight. `sample` holds typical rows, from the start of a text."""
    node = graph.node
    extreme = _extreme_inputs(sample)
    balance = _balance(sample, weights)
    kept = np.ones_like(balance)
    kept[extreme] = 0
    within, across = _rotations(len(balance))

    blocks = node("Reshape", node("Mul", rows, balance * kept), [-1, len(across), len(within)])
    rotated = node("Flatten", node("MatMul", across, node("MatMul", blocks, within)))
    peaks = node("ReduceMax", node("Abs", rotated), [1])
    steps = node("Mul", node("Max", peaks, TINY), np.float32(1 / 127))
    levels = node("QuantizeLinear", node("Div", rotated, steps), np.float32(1), np.uint8(128))

    results = []
    for weight in weights:
        weight_levels, weight_steps = _quantise(weight, kept / balance, within, across)
        product = node("MatMulIntegerToFloat", levels, weight_levels, np.float32(1), weight_steps, np.uint8(128))
        result = node("Mul", product, steps)
        if len(extreme):
            result = node("Gemm", node("Gather", rows, extreme, axis=1), weight[:, extreme].T, result)
        results.append(result)
    return results


def _extreme_inputs(sample: np.ndarray) -> np.ndarray:
    peaks = np.abs(sample).max(axis=0)
    largest = np.argsort(-peaks, kind="stable")[:MOST_EXTREME_INPUTS]
    return largest[peaks[largest] > EXTREME * np.median(peaks)]


def _balance(sample: np.ndarray, weights: tuple[np.ndarray, ...]) -> np.ndarray:
    """A factor for each input. Its sign is random, or the rotation would gather the inputs' mean into one place."""
    input_energy = (sample[1:] ** 2).mean(axis=0)  # a text's first token is unlike the others
    weight_energy = sum(np.einsum("oi,oi->i", weight, weight) / np.vdot(weight, weight) for weight in weights)
    # A short sample understates inputs that are seldom active.
    ratio = (weight_energy + TINY) / (input_energy + np.median(input_energy) + TINY)
    signs = np.random.default_rng(0).choice([-1, 1], len(ratio))
    return (signs * (ratio / np.median(ratio)) ** 0.25).astype(np.float32)


def _rotations(width: int) -> tuple[np.ndarray, np.ndarray]:
    """A rotation of the whole width as two small ones, within blocks and across them, which costs far less."""
    block = math.gcd(width, BLOCK)
    return _spreading_rotation(block), _spreading_rotation(width // block)


def _spreading_rotation(size: int) -> np.ndarray:
    """An orthogonal matrix with no large entry: Hadamard's, doubled up from Hartley's of an odd size."""
    if size % 2 == 0:
        return np.kron(np.array([[1, 1], [1, -1]], np.float32), _spreading_rotation(size // 2)) / math.sqrt(2)
    fourier = np.fft.fft(np.eye(size), norm="ortho")
    return (fourier.real - fourier.imag).astype(np.float32)


def _quantise(
    weight: np.ndarray, factors: np.ndarray, within: np.ndarray, across: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """The scaled and rotated weight's levels, inputs by outputs, and the size of a level for each output."""
    levels, steps = np.empty(weight.shape[::-1], np.int8), np.empty(len(weight), np.float32)
    for start in range(0, len(weight), 64):  # a piece that stays in the processor's cache
        piece = slice(start, start + 64)
        blocks = (weight[piece] * factors).reshape(-1, len(across), len(within))
        rotated = (across @ (blocks @ within)).reshape(len(blocks), -1)
        pairs = np.abs(rotated[:, :-1:2] + rotated[:, 1::2]).max(axis=1)
        steps[piece] = np.maximum(np.abs(rotated).max(axis=1) / 127, pairs / LARGEST_PAIR) + TINY
        levels[:, piece] = np.rint(rotated / steps[piece, None]).astype(np.int8).T
    return levels, steps
