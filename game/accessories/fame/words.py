"""What the hall of fame says. A pair is for one, and for any other number."""

HALL, HALL_ITEM = "Hall of fame", "Hall of fame..."
PAGES = {"TOP_TEN": "Top ten", "SCORES": "Games", "PLAYERS": "Players", "DICE": "Dice"}
OK, CLEAR, CANCEL = "OK", "Clear", "Cancel"
RULES = "Rules: {rules}"
NOTHING_YET = ("Nobody is famous yet.", "Finish a game without", "a handicap or help.")
NO_PLACE_YET = "All ten places are free."
COUNTING = "COUNTING GAMES:\n{count} TO GO"
GAMES = ("1 GAME", "{count} GAMES")
WITH_UNRANKED = "{games}\n+{count} UNRANKED"
CLEAR_QUESTION = (
    "Clear the hall of fame of {title}? This cannot be undone. The finished games stay."
)
CLEAR_ALL_QUESTION = (
    "Clear the halls of fame of {title}, for all rules? This cannot be undone. "
    "The finished games stay."
)

QUICKEST, LONGEST_RUNS, HIGHEST = "QUICKEST WINS", "MOST WINS", "HIGHEST SCORES"
TURNS, THROWS, IN_A_ROW, DATE, SCORE, WON = "TURNS", "THROWS", "IN A ROW", "DATE", "SCORE", "WON"
WIN_IN = ("a win in 1 turn", "a win in {count} turns")
RUN = ("1 win", "{count} wins in a row")
BEST_LINE = ("{place}. {name}: {feat}, on {date}.", "{place}. {name}: {feat}.")
"""With its date, and without."""
SCORE_LINES = {
    "won": "{place}. {name}: won with {score}, in {throws} throws.",
    "lost": "{place}. {name}: lost with {score}, in {throws} throws.",
    "unscored": "{place}. {name}: won in {throws} throws.",
}
NEW_PLACE = "{name} is No. {place} in the top ten!"
NEW_PLACE_IN_FULL = "{name} is number {place} in the hall of fame, with {feat}."

PLAYED, WINS = "Games", "Wins ({share}%)"
AGAINST, WON_AND_LOST, NEVER_MET = "v {level}", "{wins} won, {losses} lost", "-"
FIGURE = "{name}: {value}."
FACE_COUNTS = "Ones {0}, twos {1}, threes {2}, fours {3}, fives {4}, sixes {5}."
DICE_THROWN = "{count} dice thrown. The dashes mark one in six."
TOO_FEW = "That is too few to judge them by."
STRAY, STRAY_RARELY = (
    "Fair dice stray this far in {percent}% of trials.",
    "Fair dice stray this far in under 1% of trials.",
)
