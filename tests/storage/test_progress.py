from cribbage_tui.practice.entries import Entry
from cribbage_tui.storage.progress import Progress, known_players
from tests.support.sitter import Sitter


def add(progress, entry):
    progress.add(entry)
    progress.save()


def test_a_torn_last_line_costs_that_line_alone_wherever_it_is_torn(home):
    progress = Progress(home, "ليلى")
    for worth in (1, 2):
        add(progress, Entry("answer", worth=worth))
    whole = progress.path.read_bytes()
    for end in range(whole.index(b"\n") + 2, len(whole) - 1):
        progress.path.write_bytes(whole[:end])
        add(progress, Entry("answer", worth=3))
        assert [entry and entry.worth for entry in progress.whole()] == [1, None, 3]
        assert progress.path.read_bytes().startswith(whole[:end])


def test_lines_that_are_not_ours_or_are_newer_are_counted_and_left(home):
    progress = Progress(home, "")
    add(progress, Entry("answer", right=True, found="pair later_skill"))
    with progress.path.open("a") as file:
        file.write('{"v":2,"kind":"answer"}\n{"v":1,"kind":"answer","found":7}\n[1]\n' + "[" * 100_000 + "\n")
    assert Sitter(home, "stats").said.endswith("4 lines of the progress file could not be read.")
    assert Sitter(home, "practice --mode hands").counting


def test_any_name_gets_a_file_of_its_own_inside_the_folder(home):
    names = ["../x", "CON", "ليلى", "سامي", "you"]
    for name in names:
        add(Progress(home, name), Entry("answer"))
    assert sorted(known_players(home)) == sorted(names)
    assert len(list((home / "progress").glob("*.jsonl"))) == len(names)


def test_a_player_whose_first_line_was_torn_is_still_known(home):
    progress = Progress(home, "North")
    add(progress, Entry("answer"))
    progress.path.write_bytes(progress.path.read_bytes()[:12])
    add(progress, Entry("answer"))
    assert known_players(home) == ["North"]
