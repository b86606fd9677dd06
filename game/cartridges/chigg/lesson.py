"""How to play, in pictures."""

from game.shell.lessons.lesson import Board, Example, Lesson

LESSON: Lesson = (
    Board(
        "The call",
        "Throw up to three times, saving the dice you like. Then call your number: more, or less.",
        (
            Example((1, 6, 4), (), "More than 164\n1 may be 100, 6 may be 60"),
            Example((1, 2, 2), (), "Less than 5\nHere the 1 is just 1"),
            Example((1, 1, 1), (), "Chigg!\nIt beats every number"),
        ),
    ),
    Board(
        "The answer",
        "Beat the call in as many throws. The loser takes a coin, and all three coins lose the "
        "game.",
        (
            Example((6, 5, 4), (), "More than 69\nThe call"),
            Example((6, 3, 2), (), "65 falls short\nThe answer takes a coin"),
            Example((1, 3, 2), (), "105 beats it\nThe caller takes a coin"),
        ),
    ),
)
