"""What the peers' scripts share. Importing it keeps the process on loopback."""

import json
import resource
import sys
import time


def _refuse_other_hosts(event, args):
    if event == "socket.getaddrinfo":
        host = args[0]
    elif event == "socket.connect" and isinstance(args[1], tuple):
        host = args[1][0]
    else:
        return
    if host not in ("127.0.0.1", b"127.0.0.1"):
        raise PermissionError(f"a benchmark may reach only loopback, not {host}")


sys.addaudithook(_refuse_other_hosts)


class Stopwatch:
    """Times the work alone, without imports or set-up."""

    def __init__(self):
        self.cpu, self.wall = time.process_time(), time.perf_counter()

    def report(self, decisions):
        print(json.dumps({
            "decisions": decisions,
            "cpu_seconds": time.process_time() - self.cpu,
            "wall_seconds": time.perf_counter() - self.wall,
            "peak_mb": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6,
        }))
