#!/usr/bin/python3
"""Guest end of vm.py: run each JSON request from the virtio port as a root shell command."""

import base64
import json
import os
import subprocess
import tempfile

port = os.open("/dev/virtio-ports/agent", os.O_RDWR)  # the port can be opened only once
with os.fdopen(port, "rb") as requests, os.fdopen(os.dup(port), "w") as replies:
    print("{}", file=replies, flush=True)  # tells the host that the guest is up
    for line in requests:
        request = json.loads(line)
        # A file, not a pipe, so that a background child cannot hold the reply back.
        with tempfile.TemporaryFile() as output:
            status = subprocess.run(
                ["timeout", "-k2", str(request["timeout"]), "bash", "-c", request["command"]],
                input=base64.b64decode(request["stdin"]),
                stdout=output,
                stderr=output,
            ).returncode
            output.seek(0)
            text = output.read().decode(errors="replace")
        print(json.dumps({"status": status, "output": text}), file=replies, flush=True)
