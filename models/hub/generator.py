"""Any transformers model as a generator: chat, plain causal or sequence-to-sequence."""

import re
import threading
from typing import Any

import torch
from transformers import AutoConfig, AutoModelForCausalLM, AutoModelForSeq2SeqLM, AutoTokenizer

from models import instruct
from models.dialogue import ROLE_NAMES
from models.errors import CrosstalkError
from models.generator import LONGEST_GENERATED, Prompt, Sample, SamplingParams

_CONTEXT_TOKENS = 2048
_CHOICES = 8


class HubModel:
    """A model, and how a dialogue is put to it, which training and serving must agree on."""

    def __init__(self, name: str, dtype: Any = "auto") -> None:
        try:
            config = AutoConfig.from_pretrained(name)
            self.seq2seq = bool(config.is_encoder_decoder)
            kind: Any = AutoModelForSeq2SeqLM if self.seq2seq else AutoModelForCausalLM
            self.network: Any = kind.from_pretrained(name, dtype=dtype)
            self.tokenizer: Any = AutoTokenizer.from_pretrained(name)
        except (OSError, ValueError, ImportError) as error:
            raise CrosstalkError(
                f"Could not load the generator {name} ({_gist(error)}): give a hub id that "
                "can be downloaded, or a model's folder."
            ) from error
        tokenizer = self.tokenizer
        self.chats = bool(tokenizer.chat_template) and not self.seq2seq
        # Chinese GPT-2s use BERT's tokenizer, which ends a text with [SEP].
        self.end: int = (
            tokenizer.sep_token_id if tokenizer.eos_token is None else tokenizer.eos_token_id
        )
        self.window = min(getattr(config, "max_position_embeddings", 512), _CONTEXT_TOKENS)

    def encode(self, text: str) -> list[int]:
        """Anything in `text` that looks like a control token stays text."""
        return list(
            self.tokenizer.encode(text, add_special_tokens=False, split_special_tokens=True)
        )

    def line_tokens(self, prompt: Prompt) -> int:
        per_character = len(self.encode("今天咱们俩说段相声")) / 9
        return min(round(LONGEST_GENERATED[prompt.role] * max(per_character, 1)), self.window // 2)

    def chat_ids(self, messages: instruct.Messages) -> list[int]:
        for message in messages:
            for token in self.tokenizer.get_added_vocab():
                message["content"] = message["content"].replace(token, "")
        return list(
            self.tokenizer.apply_chat_template(
                messages, add_generation_prompt=True, enable_thinking=False, return_dict=False
            )
        )

    def prompt_ids(self, prompt: Prompt) -> list[int]:
        room = self.window - self.line_tokens(prompt) - 1
        if self.chats:
            messages = instruct.messages(prompt)
            while len(ids := self.chat_ids(messages)) > room and len(messages) > 3:
                del messages[1:3]
            return ids[-room:]
        rows = [f"话题：{prompt.topic}"] if prompt.topic else []
        rows += [f"{ROLE_NAMES[t.role]}：{' '.join(t.text.split())}" for t in prompt.turns[-40:]]
        ids = self.encode("\n".join([*rows, f"{ROLE_NAMES[prompt.role]}："]))[-room:]
        return [*ids, self.end] if self.seq2seq else ids


class HubGenerator:
    def __init__(self, name: str) -> None:
        gpu = torch.cuda.is_available()
        self._model = HubModel(name, "auto" if gpu else torch.float32)
        self._model.network.to("cuda" if gpu else "cpu").eval()
        self._lock = threading.Lock()

    def generate(self, prompt: Prompt, params: SamplingParams) -> list[Sample]:
        model = self._model
        with self._lock:
            written = self._write(model.prompt_ids(prompt), params, model.line_tokens(prompt))
        lines = {instruct.spoken_line(text, prompt): fluency for text, fluency in written}
        return [
            Sample(text, lines[text]) for text in sorted(lines, key=lambda t: -lines[t]) if text
        ]

    def outline(self, topic: str, character: str, seed: int) -> list[str]:
        if not self._model.chats:
            return []
        with self._lock:
            ids = self._model.chat_ids(instruct.outline_messages(topic, character))
            [(text, _)] = self._write(ids, SamplingParams(1, 0.8, 0.9, seed), 480)
        return instruct.outline_points(text)

    @torch.inference_mode()
    def _write(
        self, ids: list[int], params: SamplingParams, tokens: int
    ) -> list[tuple[str, float]]:
        """Texts, each with its mean log-probability."""
        model, network = self._model, self._model.network
        torch.manual_seed(params.seed)
        inputs = torch.tensor([ids], device=network.device)
        own_ends = network.generation_config.eos_token_id or []
        output = network.generate(
            inputs,
            attention_mask=torch.ones_like(inputs),
            do_sample=True,
            temperature=params.temperature,
            top_p=params.top_p,
            num_beams=1,
            num_return_sequences=min(params.count, _CHOICES),
            max_new_tokens=tokens,
            eos_token_id=[model.end, *([own_ends] if isinstance(own_ends, int) else own_ends)],
            pad_token_id=model.end,
            return_dict_in_generate=True,
            output_scores=True,
        )
        scores = network.compute_transition_scores(
            output.sequences, output.scores, normalize_logits=True
        )
        written = []
        for new, score in zip(output.sequences[:, -scores.shape[1] :], scores, strict=True):
            text = model.tokenizer.decode(new, skip_special_tokens=True).replace("\ufffd", "")
            said = score[new != model.end]
            written.append((_unspaced(text), float(said.mean().nan_to_num(-20, neginf=-20))))
        return written


def _gist(error: Exception) -> str:
    """The first sentence of a library's message, which tends to run to paragraphs."""
    return re.split(r"\.\s|\n", str(error).strip())[0].rstrip(".") or type(error).__name__


def _unspaced(text: str) -> str:
    """BERT's tokenizer decodes with a space between characters, and no line breaks."""
    return re.sub(r" (?=[^\x00-\x7f])|(?<=[^\x00-\x7f]) ", "", text)
