"""Setting up .venv. Nothing is installed."""

from tools import run


def test_a_broken_environment_is_made_again_and_a_working_one_is_kept(tmp_path, monkeypatch):
    python = tmp_path / run.PROGRAMS.name / "python"
    python.parent.mkdir()
    python.symlink_to("a Python that was uninstalled")
    monkeypatch.setattr(run, "ENVIRONMENT", tmp_path)
    monkeypatch.setattr(run, "PYTHON", str(python))
    monkeypatch.setattr(run.subprocess, "call", lambda *_, **__: 0)
    run.set_up("play")
    assert run.imports("pip")

    settings = tmp_path / "pyvenv.cfg"
    settings.write_text(marked := settings.read_text() + "made-by = another Python\n")
    run.set_up("dev")
    assert settings.read_text() == marked
