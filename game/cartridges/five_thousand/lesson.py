"""How to play, for a kiosk's attract loop."""

from game.shell.lessons.lesson import Board, Example, Lesson

LESSON: Lesson = (
    Board(
        "What scores",
        "Roll five dice, and set aside at least one that scores. Bank points, and race to 5000.",
        (
            Example((1, 5), (2, 3, 6), "150 points\n1 is 100, 5 is 50"),
            Example((4, 4, 4), (2, 6), "400 points\n100 times the face"),
            Example((1, 1, 1), (3, 4), "1000 points\nThree 1s"),
            Example((1, 2, 3, 4, 5), (), "1500 points\nThe straight"),
        ),
    ),
    Board(
        "Roll or bank",
        "Roll the other dice for more, or bank what you have. Your first bank takes 500 points in "
        "one turn.",
        (
            Example((5, 5, 5), (2, 3), "500 points\nBank, or roll on?"),
            Example((1,), (4,), "100 points\n600 now. Once more?"),
            Example((), (3,), "0 points: a bust!\nAll 600 are lost"),
        ),
    ),
)
