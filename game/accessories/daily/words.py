"""What Today's dice says. A mapping goes from keys to labels."""

TITLE = "Today's dice"
PLAYER = "Player"
MONTHS = (
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
)
WEEKDAYS = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")
DAY, MONTH = "{day} {month}", "{month} {year}"
EARLIER, LATER = "Earlier month", "Later month"

INVITATION = "Reach {title} in few turns. Everybody has the same dice today. The first try counts."
UNDER_WAY = "Your try waits in turn {turn}."
TURNS = "{turns} turns"
YOURS, MASTERS, THIS_TRY = "You", "Master", "Practice"
BEATEN, EQUALLED, BEHIND = "You beat the master!", "You drew with the master!", "New dice tomorrow."
STREAK, LONGEST = "Streak", "Longest"
LEGEND = "BLACK: AS FAST AS MASTER"
DAY_RESULT = "{day}: {turns} turns."
DAY_RESULT_WITH_MASTER = "{day}: {turns} turns, master {masters}."

PLAY, RESUME, PRACTISE = "Play", "Resume", "Practise"
DONE = "Done"
EXTRAS = {"watch": "Watch master", "share": "Share"}
SHARED = "dice-st {day}: {title} in {turns} turns, master {masters}. Streak {streak}."
COPIED = "Copied, ready to paste:\n\n{line}"
COPY_IT = "A line to pass on:\n\n{line}"

OLD_TRY = "Your try of {day} is unfinished. It still counts if you finish it first."
OLD_TRY_BUTTONS = {"finish": "Finish it", "drop": "Drop it", "cancel": "Cancel"}
LEAVE_TRY = "Leave the table? Your try is kept: it waits under Today's dice."
LEAVE_PRACTICE = "Leave the table? This is practice, so it is not kept."
LEAVE_BUTTONS = {"leave": "Leave", "stay": "Play on"}
UNSAVED = "Your try is not saved: {cause}.\nIt is lost if dice-st ends before that is mended."
UNSAVED_BUTTONS = {"retry": "Try again", "leave": "Go anyway", "stay": "Stay"}
TRY_BADGE, PRACTICE_BADGE = "DAILY: TURN {turn}", "AGAIN: TURN {turn}"
