from game.cartridges.chigg.ai import chances as chigg
from game.cartridges.five_thousand.ai import chances as five_thousand
from tools import solve_chigg, solve_five_thousand


def test_every_entry_of_the_5000_table_solves_its_equation():
    table = five_thousand.shipped()
    assert solve_five_thousand.distance(table, solve_five_thousand.improve(table)) < 2e-6
    assert table.to_bytes() == five_thousand.PATH.read_bytes()


def test_the_chigg_table_is_what_the_tool_builds():
    assert solve_chigg.to_text(solve_chigg.solve()) == chigg.PATH.read_text()


def test_the_tables_are_small():
    assert chigg.PATH.stat().st_size + five_thousand.PATH.stat().st_size < 150_000
