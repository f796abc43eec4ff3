"""It drives `raise up` through its HTTP API and its commands, as a team would, with a model tuned on the pack."""

import itertools
import json
import random
import re
import sys
import threading
import time
import uuid
from dataclasses import dataclass
from pathlib import Path

import httpx2
import psycopg
import yaml
from psycopg.conninfo import make_conninfo

from tests.released import TUNED_MODEL

HERE = Path(__file__).parent
TOOL = "house_price_changes"
ENDED = ("done", "failed")


@dataclass(frozen=True)
class Size:
    corrected: int | None = None  # None means all
    unseen: int | None = None
    steps: int | None = None
    gate_conversations: int | None = None
    canary_conversations: int = 15
    corrupted: tuple[str, ...] = ("--steps", "20")
    corrupted_gate_conversations: int = 20


class Flywheel:
    def __init__(self, cli, folder, size):
        self._cli, self._folder, self._size = cli, folder, size
        self._corrected, self._unseen = _wordings("corrected")[: size.corrected], _wordings("unseen")[: size.unseen]
        cli.settings |= {"model_backend": "local", "model": str(TUNED_MODEL), "model_url": "", "lease_seconds": 10}

    def turn(self):
        """Returns the figures."""
        size = self._size
        up = self._cli.start(
            "up",
            learn_after_scenes=len(self._corrected),
            learn_steps=size.steps or "",
            gate_conversations=size.gate_conversations or "",
            canary_percent=50,
            canary_conversations=size.canary_conversations,
            auto_promote=True,
        )
        port = re.findall(r"port (\d+)", next(line for line in up.stderr if "is ready" in line))[1]
        threading.Thread(target=up.stderr.read, daemon=True).start()
        with httpx2.Client(base_url=f"http://127.0.0.1:{port}/v1/", timeout=600, trust_env=False) as self._http:
            figures = self._learn()
        up.terminate()
        up.wait()
        return figures | {"corrupted": self._corrupt()}

    def _learn(self):
        self._houses = self._read_houses()
        figures = {"unseen_wordings": len(self._unseen), "corrections": len(self._corrected)}
        figures["at_the_start"] = self._success("at the start")
        *first, last = [self._complaint(wording, number) for number, wording in enumerate(self._corrected)]
        for each in first:
            self._correct(*each)
        figures["with_examples"] = self._success("with examples alone")
        self._correct(*last)  # this one makes the job due
        [job] = self._until(lambda: [each for each in self._call("model/list_jobs")["jobs"] if each["state"] in ENDED])
        assert job["state"] == "done", job["log"]
        _say(job["log"])
        version = self._version("v1")
        figures |= {"job": job["cause"], "gate": version["gate"], "minutes": version["lineage"]["minutes"]}
        ordinary = itertools.cycle(_ordinary_questions())
        while (version := self._version("v1"))["state"] == "canary":
            self._ask(next(ordinary))
        figures |= {"state": version["state"], "reason": version["reason"]}
        if version["state"] == "serving":
            self._until(lambda: all(self._ask("hi")["model"].endswith("@v1") for _ in range(4)))
            figures["after_the_job"] = self._success("after the job", by="@v1")
        return figures

    def _success(self, when, by=""):
        """The right call for the right house, and the price at which it was first listed in the reply."""
        right = 0
        for number, wording in enumerate(self._unseen):
            house, first_price = self._houses[-1 - number]
            reply = self._ask(wording.format(house=house))
            assert reply["model"].endswith(by)
            called = {"tool": TOOL, "arguments": {"house_id": house}} in reply["actions"]
            right += called and f"${first_price:,.0f}" in reply["text"]
        _say(f"{when}: {right} of {len(self._unseen)} unseen wordings")
        return right / len(self._unseen)

    def _complaint(self, wording, number):
        house, _ = self._houses[number]
        reply = self._ask(wording.format(house=house))
        about = {"conversation_id": reply["conversation_id"], "message_id": "2", "refers_to": reply["reply_id"]}
        self._call("dialogue/send", control="feedback", feedback={"rating": 1}, **about)
        return reply["reply_id"], house

    def _correct(self, case, house):
        """A script stands in for the reviewer, and the scene says so."""
        self._until(lambda: case in [each["id"] for each in self._call("review/list_cases", limit=500)["cases"]])
        arguments = json.dumps({"house_id": house})
        history = self._ask(f"How has the price of {house} changed?")["text"]
        steps = [
            {"thought": f"I need {TOOL}.", "action": TOOL, "arguments_json": arguments},
            {"thought": "I can answer.", "action": "Finish", "text": history},
        ]
        self._call("review/review", id=case, verdict="approve", steps=steps, labelled_by="rule")

    def _corrupt(self):
        """The pack's own scenes, each with another's steps. The gate's runner is killed once on the way."""
        cli, size = self._cli, self._size
        cli.report("dataset", "build", "--out", "corrupted", "--scenes", "60", "--test-share", "0")
        file = self._folder / "corrupted" / "train.jsonl"
        scenes = [json.loads(line) for line in file.read_text().splitlines()]
        others = random.Random(0).sample(scenes, len(scenes))
        pairs = zip(scenes, others, strict=True)
        file.write_text("".join(json.dumps(scene | {"steps": other["steps"]}) + "\n" for scene, other in pairs))
        start = cli.report("models", "list")[0]["artifact"]
        recipe = ("--start-from", start, "--no-skim", "--reply-weight", "1", *size.corrupted)
        cli.report("train", "corrupted", "--out", "bad", *recipe)
        name = cli.report("models", "add", "bad")["name"]
        limits = {"gate_conversations": size.corrupted_gate_conversations, "max_new_tokens": 100, "max_steps": 3}
        runner = cli.start("jobs", "run", **limits)
        assert any("testing" in line for line in runner.stderr)
        runner.kill()
        job = cli.report("jobs", "run", **limits)
        [version] = (each for each in cli.report("models", "list") if each["name"] == name)
        return {"state": version["state"], "gate": version["gate"], "attempts": job["attempts"]}

    def _read_houses(self):
        sockets = (self._cli.home / "postgres/data/postmaster.pid").read_text().splitlines()[4]
        with psycopg.connect(make_conninfo(host=sockets, user="raise", dbname="postgres")) as database:
            return database.execute(
                """
                SELECT DISTINCT ON (id) id, c.price FROM pack_real_estate.price_changes AS c
                JOIN pack_real_estate.listings ON id = listing_id WHERE for_sale ORDER BY id, changed_on LIMIT 100
                """
            ).fetchall()

    def _ask(self, text):
        return self._call("dialogue/send", conversation_id=uuid.uuid4().hex, message_id="1", text=text)["reply"]

    def _version(self, name):
        return next(each for each in self._call("model/list_versions")["versions"] if each["name"] == name)

    def _call(self, method, **request):
        response = self._http.post(method, json=request)
        assert response.is_success, response.text
        return response.json()

    def _until(self, condition):
        while not (result := condition()):
            time.sleep(1)
        return result


def _wordings(name):
    return (HERE / f"{name}.txt").read_text().splitlines()[1:]


def _ordinary_questions():
    conversations = yaml.safe_load((HERE.parent / "questions.yaml").read_text())["conversations"]
    return [first["say"] for first, *_ in conversations if "opened" not in first]


def _say(news):
    print(news, file=sys.stderr, flush=True)
