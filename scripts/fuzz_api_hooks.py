"""Hooks for fuzz-api.sh. They name things that exist, keep the work small, and pin every model to the meter."""

import ipaddress
import json
import random
import urllib.request
import zlib

import schemathesis

CLIENTS = ipaddress.ip_network("10.0.0.0/8").hosts()
WORLDS = ["city", "social", "hamlet"]
KNOWN = {
    "run": WORLDS,
    "world": WORLDS,
    "experiment": ["trial"],
    "table": ["agents", "metrics", "decisions", "memories", "events", "calls", "posts"],
    "format": ["csv", "jsonl", "parquet", "xlsx"],
    "metric": ["sentiment", "unemployment_rate"],
    "runs": ["city,city", "city,social"],
    "id": [0, 1, 7],
    "tick": [0, 1, 3],
    "questions": [[{"from": "mood"}], [{"text": "Tea?", "options": ["yes", "no"]}]],
    "arms": [[{"settings": {"memory.recall": "2"}}]],
}
MOST = {"agents": 20, "ticks": 3, "replicates": 2, "sample": 5}
OFTEN_LEFT_OUT = "population data region systems scenarios settings cursor zone metrics where by scope levers duration start layout labels before at".split()
# What makes a body one that the operation can act on.
SOUND = {
    "act": {"action": "set", "args": {"key": "memory.recall", "value": "2"}},
    "injectScenario": {"name": "news", "description": "It rains."},
    "validate": {"target": "vote", "question": "Which?", "models": ["openai/meter"], "sample": 5},
}


def upload(content):
    request = urllib.request.Request("http://127.0.0.1:7420/api/v1/validate/files", content, {"X-Real-IP": address()})
    with urllib.request.urlopen(request) as reply:
        return json.load(reply)["id"]


def address():
    """Each request comes as another client, or most would meet only the rate limit."""
    return str(next(CLIENTS))


@schemathesis.hook
def before_call(_context, case, _kwargs):
    path, query = case.path_parameters or {}, case.query or {}
    body = case.body if isinstance(case.body, dict) else {}
    draw = random.Random(zlib.crc32(repr((path, query, case.body)).encode()))
    operation = case.operation.definition.raw["operationId"]

    for part, chance in (path, 0.9), (query, 0.6), (body, 0.8):
        for key in list(part):
            if key in KNOWN and draw.random() < chance:
                part[key] = draw.choice(KNOWN[key])
            elif key in OFTEN_LEFT_OUT and part is not path and draw.random() < 0.7:
                del part[key]
    if draw.random() < 0.7:
        if "world" in body:
            body.pop("name", None)
        body.update(SOUND.get(operation, {}))
    if operation == "fit" and draw.random() < 0.7:
        body["population"] = upload(b"name,age\nAl,30\n")
    if operation.endswith("Report") and draw.random() < 0.9:
        path["name"], query["format"] = draw.choice([*WORLDS, "trial"]), draw.choice(["pdf", "html"])
    if operation.startswith("delete"):
        path.update({key: "spare-" + key for key in path})
    if "file" in body and draw.random() < 0.8:
        body["file"] = upload(b"age,vote\n" + b"30,a\n60,b\n" * 10)

    if "world" in body:
        body.update({key: MOST[key] for key in ["agents", "ticks"] if not body.get(key)})
    if "arms" in body:
        body.update(replicates=2, robust=False)
    if operation == "measureElasticities":
        query["replicates"] = 1
    for key, most in MOST.items():
        if isinstance(body.get(key), (int, float)) and (body[key] > most or body[key] == -1):
            body[key] = most
    if body.get("models"):
        body["models"] = ["openai/meter"]
    if "embedder" in body:
        body["embedder"] = "lexical"
    if isinstance(body.get("settings"), dict):
        body["settings"].pop("streets.overpass", None)
    case.headers["X-Real-IP"] = address()
