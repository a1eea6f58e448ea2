"""Mesa's bundled Boltzmann wealth example, at its usual one agent a cell.

Usage: run_mesa.py AGENTS TICKS
"""

import math
import sys

from loopback import Stopwatch
from mesa.examples.basic.boltzmann_wealth_model.model import BoltzmannWealth

agents, ticks = int(sys.argv[1]), int(sys.argv[2])
side = math.isqrt(agents)
model = BoltzmannWealth(n=agents, width=side, height=side, seed=1)
watch = Stopwatch()
for _ in range(ticks):
    model.step()
watch.report(agents * ticks)
