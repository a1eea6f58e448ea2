"""OASIS's Reddit platform with its default actions, every agent acting in every step.

Usage: run_oasis.py AGENTS TICKS METER_URL

Reddit's recommender uses no neural network, so the modules that OASIS imports
for its other platforms are left empty. Tokens are counted by length, since the
usual tokenizer is a download. Both favour OASIS.
"""

import asyncio
import json
import os
import sys
import tempfile
from unittest.mock import MagicMock

from loopback import Stopwatch

agents, ticks, meter = int(sys.argv[1]), int(sys.argv[2]), sys.argv[3]
folder = tempfile.TemporaryDirectory()
os.chdir(folder.name)  # OASIS writes logs where it is imported
os.environ["OASIS_DB_PATH"] = database = os.path.abspath("reddit.db")

import sklearn.feature_extraction.text  # before the empty modules, which it would take for real
import sklearn.metrics.pairwise
from camel.models import ModelFactory
from camel.types import ModelPlatformType
from camel.utils import BaseTokenCounter

unused = ("torch", "transformers", "sentence_transformers")
sys.modules.update({name: MagicMock() for name in unused})
import oasis

for name in unused:
    del sys.modules[name]


class ByLength(BaseTokenCounter):
    def count_tokens_from_messages(self, messages):
        return sum(len(str(message.get("content"))) for message in messages) // 4

    def encode(self, text):
        return list(text.encode())

    def decode(self, tokens):
        return bytes(tokens).decode(errors="ignore")


async def main():
    with open("people.json", "w") as file:
        json.dump([{
            "username": f"person{n}", "bio": "Lives by the harbour.", "persona": "Works shifts, follows local news and worries about rent.",
            "mbti": "ISFJ", "gender": "female", "age": 20 + n % 50, "country": "US",
        } for n in range(agents)], file)
    model = ModelFactory.create(ModelPlatformType.OPENAI_COMPATIBLE_MODEL, "meter", url=meter, api_key="none", token_counter=ByLength())
    graph = await oasis.generate_reddit_agent_graph("people.json", model, oasis.ActionType.get_default_reddit_actions())
    env = oasis.make(agent_graph=graph, platform=oasis.DefaultPlatformType.REDDIT, database_path=database, semaphore=64)
    await env.reset()
    watch = Stopwatch()
    for _ in range(ticks):
        await env.step({agent: oasis.LLMAction() for _, agent in graph.get_agents()})
    watch.report(agents * ticks)
    await env.close()


asyncio.run(main())
