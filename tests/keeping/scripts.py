"""The page's own modules, run in Node. Those that a test calls know no browser."""

import json
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from django.contrib.staticfiles import finders

from tests.support.processes import ProcessGroup
from tests.support.services import program

CALLER = """
import { createInterface } from "node:readline";

const held = {};
const fetched = (_name, value) => (typeof value === "string" && value in held ? held[value] : value);
const named = (_name, value) => Object.keys(held).find((name) => held[name] === value) ?? value;
for await (const line of createInterface({ input: process.stdin })) {
  const { hold, value, module, name, calls } = JSON.parse(line, fetched);
  if (hold) held[`held ${hold}`] = value;
  const called = hold ? null : (await import(`./${module}.js`))[name];
  console.log(JSON.stringify(hold ? [] : calls.map((each) => called(...each)), named));
}
"""


class Scripts:
    def __init__(self, process):
        self.process, self.held = process, 0

    def _ask(self, **question):
        print(json.dumps(question), file=self.process.stdin, flush=True)
        answer = self.process.stdout.readline()
        assert answer, "The script has failed."
        return json.loads(answer)

    def hold(self, value):
        """Gives a name that stands for a large value, in arguments and in results."""
        self.held += 1
        self._ask(hold=self.held, value=value)
        return f"held {self.held}"

    def call_for_each(self, function, calls):
        module, name = function.split(".")
        return self._ask(module=module, name=name, calls=calls)

    def call(self, function, *arguments):
        return self.call_for_each(function, [arguments])[0]


@contextmanager
def scripts_in(folder):
    shutil.copytree(Path(finders.find("js/keeper.js")).parent, folder, dirs_exist_ok=True)
    (folder / "package.json").write_text('{"type": "module"}')
    (folder / "caller.js").write_text(CALLER)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with ProcessGroup([program("node"), folder / "caller.js"], **pipes) as process:
        yield Scripts(process)
