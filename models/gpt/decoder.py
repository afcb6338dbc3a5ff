"""Runs the int8 graph over an arena of keys and values.

Each token fed takes the arena's next slot and says which slots it sees. That one rule lets
candidates share a context, and several chats share a pass.
"""

import ctypes
import math
import mmap
import os
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnxruntime as ort
from numpy.typing import NDArray

from models.gpt import base
from models.gpt.graph_cache import built_graph
from models.gpt.layout import Cell, attention
from models.gpt.record import Record

Floats = NDArray[np.float32]
_SLOTS = 4096  # a window, and 32 sampled lines at their longest with a mask for each token
_OUTPUTS = ("heads", "log_probs")


class Decoder:
    def __init__(self, folder: Path, record: Record) -> None:
        options = ort.SessionOptions()
        options.intra_op_num_threads = int(os.environ.get("OMP_NUM_THREADS") or 0)
        options.enable_mem_pattern = False  # shapes change at every step
        # Without VNNI, x86 saturates when it multiplies unsigned by signed bytes.
        options.add_session_config_entry("session.x64quantprecision", "1")
        options.add_session_config_entry("session.force_spinning_stop", "1")
        # So that the weights as read are freed once they have been packed for the processor.
        options.add_session_config_entry("session.use_device_allocator_for_initializers", "1")
        if not record.practised:  # a classifier runs beside the generator, and must not hog a core
            options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        self._session = ort.InferenceSession(
            built_graph(folder, record), options, ["CPUExecutionProvider"]
        )
        if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):  # glibc would keep them
            trim(0)
        self._binding = self._session.io_binding()
        shape = (2 * record.layers, 1, base.HEADS, _SLOTS, base.WIDTH // base.HEADS)
        # Not np.zeros, which asks for huge pages: only the slots that get used should take memory.
        pages = mmap.mmap(-1, 4 * math.prod(shape), mmap.MAP_PRIVATE)
        self._arena = np.frombuffer(pages, np.float32).reshape(shape)
        for name in _OUTPUTS:  # first, which sets the order of the outputs
            self._binding.bind_output(name)
        for i, buffer in enumerate(self._arena):
            name = f"{('keys', 'values')[i % 2]}{i // 2}"
            in_place = ort.OrtValue.ortvalue_from_numpy(buffer)
            self._binding.bind_ortvalue_input(name, in_place)
            self._binding.bind_ortvalue_output(f"{name}_out", in_place)
        self.slots, self.used = _SLOTS, 0

    def put(self, states: Floats) -> None:
        """Fill the next slots with keys and values that `take` gave earlier."""
        start, self.used = self.used, self.used + states.shape[3]
        self._arena[..., start : self.used, :] = states

    def take(self, slots: Sequence[int]) -> Floats:
        return self._arena.take(slots, axis=3)

    def feed(
        self, cells: Sequence[Cell], heads: Sequence[int], predicted: Sequence[int]
    ) -> tuple[Floats, Floats]:
        """The head's outputs at some of these cells, and tokens' log-probabilities at others.

        The cells take the next slots, and their `sees` bits stand for slots.
        """
        self.used += len(cells)
        ids, segments, positions = np.array([c[:3] for c in cells], np.int32).T.copy()[:, None]
        visible = attention([cell.sees for cell in cells], self.used)
        inputs = {
            "ids": ids,
            "segments": segments,
            "positions": positions,
            "wanted": np.array([*predicted, *heads], np.int32),
            "predicted": np.arange(max(len(predicted), 1), dtype=np.int32),  # it cannot be empty
            "last": np.array([self.used - 1], np.int32),
            "total": np.array(self.used, np.int32),
            "mask": np.where(visible, np.float32(0), np.float32(-1e4))[None, None],
        }
        for name, array in inputs.items():
            self._binding.bind_cpu_input(name, array)
        for name in _OUTPUTS:
            self._binding.bind_output(name)
        self._session.run_with_iobinding(self._binding)
        outputs, log_probs = (output.numpy()[0] for output in self._binding.get_outputs()[:2])
        return outputs[len(predicted) :], log_probs[: len(predicted)]
