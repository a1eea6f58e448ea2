"""Concordia's basic entities in its dialogic game master, taking turns.

Usage: run_concordia.py AGENTS TICKS METER_URL

The meter's replies are nonsense, so a choice is asked for once and then drawn,
where Concordia would ask up to 20 times. Embeddings are hashed, not computed.
Both favour Concordia.
"""

import contextlib
import io
import random
import sys
import zlib

from loopback import Stopwatch

import numpy
from concordia.contrib.language_models.openai.gpt_model import GptLanguageModel
from concordia.prefabs.entity import basic
from concordia.prefabs.game_master import dialogic
from concordia.prefabs.simulation.generic import Simulation
from concordia.typing.prefab import Config, InstanceConfig, Role

agents, ticks, meter = int(sys.argv[1]), int(sys.argv[2]), sys.argv[3]
draws = random.Random(1)


class Model(GptLanguageModel):
    def sample_choice(self, prompt, responses, **_):
        self.sample_text(prompt + "\n" + "\n".join(responses))
        choice = draws.randrange(len(responses))
        return choice, responses[choice], {}


def embed(text):
    return numpy.random.default_rng(zlib.crc32(text.encode())).random(16)


people = [InstanceConfig("person", Role.ENTITY, {"name": f"Person{n}", "goal": "to get by"}) for n in range(agents)]
master = InstanceConfig("master", Role.GAME_MASTER, {
    "name": "talk", "next_game_master_name": "talk", "acting_order": "fixed", "can_terminate_simulation": False,
})
config = Config({"person": basic.Entity(), "master": dialogic.GameMaster()}, [*people, master], "Neighbours talk about their week.")
simulation = Simulation(config, Model("meter", api_key="none", api_base=meter), embed)
watch, log = Stopwatch(), []
with contextlib.redirect_stdout(io.StringIO()):
    simulation.play(max_steps=agents * ticks, raw_log=log)
watch.report(len(log))
