"""Drives a run over HTTP and reads its Parquet.

    denizen serve &
    pip install pyarrow
    python recession.py http://127.0.0.1:7420
"""

import json
import os
import pathlib
import sys
import time
import urllib.request

import pyarrow.parquet


def call(path: str, body: dict | None = None) -> bytes:
    request = urllib.request.Request(f"{sys.argv[1]}/api/v1/{path}", body and json.dumps(body).encode())
    request.add_header("Content-Type", "application/json")
    if token := os.environ.get("DENIZEN_TOKEN"):
        request.add_header("Authorization", f"Bearer {token}")
    with urllib.request.urlopen(request) as reply:
        return reply.read()


spec = {"world": "city", "agents": 2000, "ticks": 20, "scenarios": [{"name": "recession", "start": 2}]}
name = json.loads(call("runs", spec))["name"]
run = json.loads(call(f"runs/{name}/play", {"speed": 100}))
while run["status"] == "running":
    time.sleep(0.2)
    run = json.loads(call(f"runs/{name}"))

pathlib.Path(f"{name}.parquet").write_bytes(call(f"runs/{name}/exports/metrics?format=parquet"))
metrics = pyarrow.parquet.read_table(f"{name}.parquet")
rates = metrics["unemployment_rate"].to_pylist()
print(f"{name}: unemployment went from {rates[0]:.1%} to {rates[-1]:.1%} in {len(rates) - 1} weeks")
