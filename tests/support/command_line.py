"""The `raise` command as a user runs it, with a home of its own and a model that always says the same."""

import json
import os
import shutil
import socket
import subprocess
import sys
import threading
from contextlib import ExitStack, contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

GREETING = "Hello! How can I help?"


class CommandLine:
    def __init__(self, home, folder, stack):
        self.home, self._folder, self._stack = home, folder, stack
        self.settings = {"home": home, "http_port": 0, "grpc_port": 0, "model_threads": 1}

    @classmethod
    @contextmanager
    def open(cls, home, folder):
        """On leaving, no process and no data are left."""
        with ExitStack() as stack:
            command = cls(home, folder, stack)
            command.settings |= {"model_backend": "openai", "model": "m", "model_url": stack.enter_context(_model())}
            stack.callback(command._remove_postgres)
            yield command

    def start(self, *arguments, **settings):
        environment = {name: value for name, value in os.environ.items() if not name.startswith("RAISE_")}
        environment["RAISE_CACHE"] = os.environ.get("RAISE_CACHE", "")
        environment |= {f"RAISE_{name.upper()}": str(value) for name, value in (self.settings | settings).items()}
        process = subprocess.Popen(
            [Path(sys.executable).with_name("raise"), *arguments],
            cwd=self._folder,
            env=environment | {"COLUMNS": "120"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )
        self._stack.enter_context(process)
        self._stack.callback(process.kill)
        return process

    def run(self, *arguments, lines=(), **settings):
        process = self.start(*arguments, **settings)
        output = process.communicate("".join(f"{line}\n" for line in lines))
        return subprocess.CompletedProcess(arguments, process.returncode, *output)

    def report(self, *arguments, **settings):
        done = self.run(*arguments, "--json", **settings)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    def refusal(self, *arguments, **settings):
        """The one line of a command that fails."""
        done = self.run(*arguments, **settings)
        assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (1, "", 1), done.stderr
        return done.stderr

    def up(self):
        process = self.start("up")
        assert any("is ready" in line for line in process.stderr)
        return process

    def postgres_id(self):
        return int((self.home / "postgres/data/postmaster.pid").read_text().split()[0])

    def _remove_postgres(self):
        if (data := (self.home / "postgres").resolve()).exists():
            with ExitStack() as self._stack:
                self.report("down")
            shutil.rmtree(data)


def say(chat, line):
    """One line to a running `chat --json`, and its answer."""
    print(line if isinstance(line, str) else json.dumps(line), file=chat.stdin, flush=True)
    return json.loads(chat.stdout.readline() or chat.stderr.read())


def free_ports(count):
    with ExitStack() as stack:
        return [stack.enter_context(busy_port()) for _ in range(count)]


@contextmanager
def busy_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield listener.getsockname()[1]


class _Greeter(BaseHTTPRequestHandler):
    def do_GET(self):
        self._answer("application/json", '{"data": []}')

    def do_POST(self):
        self.rfile.read(int(self.headers["Content-Length"]))
        chunk = {"choices": [{"index": 0, "delta": {"content": GREETING}, "finish_reason": "stop"}]}
        self._answer("text/event-stream", f"data: {json.dumps(chunk)}\n\ndata: [DONE]\n\n")

    def _answer(self, kind, body):
        self.send_response(200)
        self.send_header("Content-Type", kind)
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *_):
        pass


@contextmanager
def _model():
    with ThreadingHTTPServer(("127.0.0.1", 0), _Greeter) as server:
        threading.Thread(target=server.serve_forever, args=[0.05]).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/v1"
        finally:
            server.shutdown()
