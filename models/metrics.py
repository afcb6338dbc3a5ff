"""The C3 paper's automatic measures, over characters, and the copy share that keeps them honest."""

import re
from collections.abc import Sequence
from contextlib import suppress

from nltk.translate.bleu_score import SmoothingFunction, corpus_bleu
from nltk.translate.gleu_score import corpus_gleu
from rouge import Rouge

from models.text import HAN, ngrams

_BLEU = {1: (1, 0, 0, 0), 2: (0.5, 0.5, 0, 0), 3: (0.33, 0.33, 0.33, 0), 4: (0.25,) * 4}
_NOT_HAN = re.compile(f"[^{HAN.pattern[1:]}")


def paper_scores(references: Sequence[str], outputs: Sequence[str]) -> dict[str, float]:
    """As percentages."""
    wanted, given = [[list(text)] for text in references], [list(text) for text in outputs]
    smoothing = SmoothingFunction().method1
    scores = {f"BLEU-{n}": corpus_bleu(wanted, given, w, smoothing) for n, w in _BLEU.items()}
    scores["GLEU"] = corpus_gleu(wanted, given)
    rouges = []
    for reference, output in zip(references, outputs, strict=True):
        with suppress(ValueError):  # the package rejects an empty line, and the paper skips it
            rouges += Rouge().get_scores(" ".join(output), " ".join(reference))
    for kind in "12l":
        total = sum(pair[f"rouge-{kind}"]["f"] for pair in rouges)
        scores[f"ROUGE-{kind.upper()}"] = total / max(len(rouges), 1)
    for n in (1, 2):
        grams = [gram for output in outputs for gram in ngrams(output, n)]
        scores[f"Distinct-{n}"] = len(set(grams)) / max(len(grams), 1)
    return {name: round(100 * score, 2) for name, score in scores.items()}


def copy_share(contexts: Sequence[Sequence[str]], outputs: Sequence[str]) -> float:
    """The percentage of the outputs' Chinese 4-grams that are in their contexts."""
    copied = []
    for context, output in zip(contexts, outputs, strict=True):
        heard = "\n".join(_NOT_HAN.sub("", line) for line in context)
        copied += [gram in heard for gram in ngrams(_NOT_HAN.sub("", output), 4)]
    return round(100 * sum(copied) / max(len(copied), 1), 2)
