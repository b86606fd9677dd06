"""Solve both games, and write the tables that they ship with: python -m tools.solve"""

from game.cartridges.chigg.ai import chances as chigg
from game.cartridges.five_thousand.ai import chances as five_thousand
from tools import solve_chigg, solve_five_thousand


def main() -> None:
    for path, table in (
        (chigg.PATH, solve_chigg.to_text(solve_chigg.solve()).encode()),
        (five_thousand.PATH, solve_five_thousand.solve().to_bytes()),
    ):
        path.write_bytes(table)
        print(f"{path}: {len(table)} bytes")


if __name__ == "__main__":
    main()
