import io

import pytest

from desktop.cli import main


@pytest.fixture
def run(capsys):
    def command(line, *more):
        status = main([*line.split(), *more])
        said = capsys.readouterr()
        return status, said.out, said.err

    return command


@pytest.fixture
def converse(run, monkeypatch):
    def conversation(answers, options=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(answers.replace("/", "\n") + "\n"))
        status, out, err = run(f"hint --interactive {options}")
        assert err == ""
        return status, out

    return conversation
