"""The routines and couplets, as material for training the network."""

from collections.abc import Collection

from models.gpt.training.material import Material
from persona.asides import general_asides
from persona.game_material import couplet_pairs
from persona.routine import Routine


def material_of(routines: Collection[Routine]) -> Material:
    beats = [beat for routine in routines for beat in routine.beats]
    asks = [aside.ask for routine in routines for aside in routine.side_questions]
    asks += [tuple(aside.askings) for aside in general_asides()] * 2
    return Material(
        stories=[wording for beat in beats for wording in beat.wordings],
        remarks=[
            *(beat.expects for beat in beats if beat.expects),
            *(guess for beat in beats if beat.fork for guess in beat.fork.guesses),
            *(phrases[0] for phrases in asks),
        ],
        alike=[row for row in (*asks, *(routine.topics for routine in routines)) if len(row) > 1],
        couplets=couplet_pairs(),
    )
