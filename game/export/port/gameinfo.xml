<?xml version="1.0" encoding="utf-8"?>
<gameList>
  <game>
    <path>./Dice ST.sh</path>
    <name>Dice ST</name>
    <desc>Two dice games, 5000 and Chigg, on something like an Atari ST of 1988. Play against the computer, or pass the handheld around.</desc>
    <developer>dice-st</developer>
    <publisher>dice-st</publisher>
    <genre>Board Game</genre>
    <players>1-10</players>
    <image>./dicest/cover.png</image>
  </game>
</gameList>
