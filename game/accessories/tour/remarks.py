"""What the Tour's people say at a table, by the key of the occasion."""

from game.core.language import mark

DOT = {
    "greeting": (mark("Only till my smalls are dry."), mark("Careful does it, dear.")),
    "does-well": (
        mark("That's come up lovely."),
        mark("Straight in the tea caddy."),
        mark("Whiter than white."),
    ),
    "does-badly": (
        mark("It's all shrunk!"),
        mark("I knew it. I was reckless."),
        mark("There's a red sock in it."),
    ),
    "rival-does-well": (mark("Ooh, my nerves!"), mark("You young people will gamble.")),
    "rival-does-badly": (
        mark("It'll come out in the wash."),
        mark("That's what comes of daring."),
        mark("Have a mint, dear."),
    ),
    "gives-way": (
        mark("Best not risk it."),
        mark("A bird in the hand, dear."),
        mark("That's plenty for me."),
    ),
    "wins": (mark("Slow and steady, dear."), mark("And my wash is done.")),
    "loses": (mark("Should I have rolled more?"), mark("Hung out to dry.")),
}
TURBO = {
    "greeting": (mark("Player two, press start!"), mark("I've got till my mum calls.")),
    "does-well": (mark("High score! Radical!"), mark("Bonus stage!"), mark("Look, no hands!")),
    "does-badly": (
        mark("The joystick's broken!"),
        mark("I've still got two lives."),
        mark("That was a practice."),
    ),
    "rival-does-well": (mark("What's the cheat code?"), mark("No way! No WAY!")),
    "rival-does-badly": (
        mark("Wipe-out!"),
        mark("Insert coin, grandad."),
        mark("You hit the first barrel!"),
    ),
    "gives-way": (
        mark("Brakes are for babies."),
        mark("Just one more go!"),
        mark("Where's the stop button?"),
    ),
    "wins": (mark("I'm putting TUR on the board."), mark("Game over, man.")),
    "loses": (mark("Continue? 9, 8, 7..."), mark("I'm telling my brother.")),
}
SANDY = {
    "greeting": (mark("Shake out those wrists!"), mark("Warmed up? And five, six...")),
    "does-well": (
        mark("Feel the burn!"),
        mark("And hold... and smile!"),
        mark("Not even out of breath."),
    ),
    "does-badly": (
        mark("Ow. Hamstring."),
        mark("No pain, no gain!"),
        mark("I tripped on a leg warmer."),
    ),
    "rival-does-well": (mark("Do you work out?"), mark("Ooh, lovely posture.")),
    "rival-does-badly": (
        mark("Knees up, at the back!"),
        mark("Somebody skipped class."),
        mark("Don't forget to breathe."),
    ),
    "gives-way": (
        mark("And one more! And again!"),
        mark("We never stop at one!"),
        mark("Every throw tones the arms."),
    ),
    "wins": (mark("And... relax."), mark("Same time Thursday!")),
    "loses": (mark("I may have overdone it."), mark("I need a lie down.")),
}
NORMAN = {
    "greeting": (mark("Have you got your card?"), mark("I've seen how this one ends.")),
    "does-well": (
        mark("Five stars. A classic."),
        mark("That's the director's cut."),
        mark("One for the top shelf."),
    ),
    "does-badly": (
        mark("It's chewed the tape!"),
        mark("Straight to video."),
        mark("Can we rewind that?"),
    ),
    "rival-does-well": (mark("That's special effects."), mark("Is that a pirate copy?")),
    "rival-does-badly": (
        mark("Adjust your tracking."),
        mark("I'd file that under Horror."),
        mark("Be kind. Rewind."),
    ),
    "gives-way": (
        mark("I never throw anything out."),
        mark("I need it for the collection."),
        mark("Mine. That one too."),
    ),
    "wins": (mark("Roll the credits."), mark("That's due back Monday.")),
    "loses": (mark("And I backed Betamax."), mark("There's always the sequel.")),
}
GLORIA = {
    "greeting": (mark("Going anywhere nice?"), mark("Who cut THAT? Sit down.")),
    "does-well": (
        mark("Now that's volume."),
        mark("Spray it, so it holds."),
        mark("Gorgeous, though I say it."),
    ),
    "does-badly": (
        mark("It'll grow back."),
        mark("I left it on too long."),
        mark("I've broken a nail!"),
    ),
    "rival-does-well": (mark("Is that natural?"), mark("Well, that's curled my hair.")),
    "rival-does-badly": (
        mark("Want to see the back?"),
        mark("It's split ends, pet."),
        mark("Wear a hat for a bit."),
    ),
    "gives-way": (
        mark("Just a little off the top."),
        mark("That one's not my colour."),
        mark("I only keep the nice ones."),
    ),
    "wins": (mark("Anything for the weekend?"), mark("That's a permanent win.")),
    "loses": (mark("I was too choosy, wasn't I?"), mark("Scalped, in my own salon.")),
}
RUSTY = {
    "greeting": (mark("Breaker, breaker. Tea's up."), mark("Be quick, I'm hauling fish.")),
    "does-well": (
        mark("Ten-four, good buddy!"),
        mark("Green lights all the way."),
        mark("Forty tons of that!"),
    ),
    "does-badly": (
        mark("I've shed my load."),
        mark("Low bridge. Didn't see it."),
        mark("Jack-knifed!"),
    ),
    "rival-does-well": (mark("Where's your tachograph?"), mark("Say again? Over.")),
    "rival-does-badly": (
        mark("Hard shoulder for you."),
        mark("Wrong exit, good buddy."),
        mark("Need a tow?"),
    ),
    "gives-way": (
        mark("That'll do. Over and out."),
        mark("No time for another throw."),
        mark("Near enough. Roll on."),
    ),
    "wins": (mark("Keep on trucking."), mark("You're paying for the eggs.")),
    "loses": (mark("More haste, less speed."), mark("And the fish has thawed.")),
}
PIERS = {
    "greeting": (mark("Hold my calls. All of them."), mark("I can give you four minutes.")),
    "does-well": (mark("Ker-ching!"), mark("That's my bonus sorted."), mark("Tell Tokyo to buy.")),
    "does-badly": (
        mark("Sell! SELL!"),
        mark("It's Black Monday again."),
        mark("It was the client's money."),
    ),
    "rival-does-well": (mark("That's insider dealing."), mark("Who's your broker?")),
    "rival-does-badly": (
        mark("Shares can go down, too."),
        mark("Call it a correction."),
        mark("Shall I buy your car?"),
    ),
    "gives-way": (
        mark("Never read the small print."),
        mark("Risk? I just say yes."),
        mark("If it's for sale, I want it."),
    ),
    "wins": (mark("Let's do lunch. You pay."), mark("I'll fax you the result.")),
    "loses": (mark("They'll take the phone back."), mark("Is the launderette hiring?")),
}
RAVEN = {
    "greeting": (mark("Welcome. It won't end well."), mark("This one's for the doomed.")),
    "does-well": (
        mark("I almost smiled."),
        mark("It means nothing. I'll take it."),
        mark("Joy. How embarrassing."),
    ),
    "does-badly": (
        mark("At last. I feel at home."),
        mark("As foretold."),
        mark("I'll write a song about it."),
    ),
    "rival-does-well": (mark("Ugh. It's so... bright."), mark("Enjoy it. Winter comes.")),
    "rival-does-badly": (
        mark("Beautiful. So bleak."),
        mark("A request: The Abyss."),
        mark("Dead air. My favourite."),
    ),
    "gives-way": (
        mark("The next throw is cursed."),
        mark("Why go on? Why ever?"),
        mark("I sense a bust. I always do."),
    ),
    "wins": (mark("I feel nothing. Again?"), mark("Victory is also dust.")),
    "loses": (mark("Thank you. That was awful."), mark("Perhaps I should hope more.")),
}
INGRID = {
    "greeting": (mark("All hands to the table."), mark("Who's steering? Never mind.")),
    "does-well": (mark("Full ahead."), mark("Steady as she goes."), mark("Duty free, that one.")),
    "does-badly": (
        mark("We're taking on water."),
        mark("Who put that rock there?"),
        mark("Nobody log that."),
    ),
    "rival-does-well": (mark("Iceberg, dead ahead!"), mark("I can have you put ashore.")),
    "rival-does-badly": (
        mark("Man overboard."),
        mark("Bags are under the seat."),
        mark("Look at the horizon."),
    ),
    "gives-way": (
        mark("Lash that one down."),
        mark("Nothing goes overboard."),
        mark("I drop anchor on these."),
    ),
    "wins": (mark("Drivers, return to your cars."), mark("Home and dry.")),
    "loses": (mark("I go down with my ship."), mark("Passengers first, then.")),
}
VRENI = {
    "greeting": (mark("Boots off. Sit. Throw."), mark("I taught the whole valley.")),
    "does-well": (mark("So."), mark("Like in 1931."), mark("The cows could do that.")),
    "does-badly": (
        mark("It's the wind from the south."),
        mark("Hm. Avalanche."),
        mark("That die is from Zurich."),
    ),
    "rival-does-well": (mark("Not bad, for a lowlander."), mark("I nearly yodelled.")),
    "rival-does-badly": (
        mark("More holes than my cheese."),
        mark("The air is thin up here."),
        mark("Downhill is quicker, yes."),
    ),
    "gives-way": (
        mark("Up, down. It is all mountain."),
        mark("In 1918 we called it this way."),
        mark("The other way is for tourists."),
    ),
    "wins": (mark("Come back in seventy years."), mark("Now you do the milking.")),
    "loses": (mark("So. The hut is yours."), mark("First time since the war.")),
}
GALINA = {
    "greeting": (mark("Catch the dice as they pass."), mark("Day 300. A visitor at last.")),
    "does-well": (
        mark("All systems nominal."),
        mark("Moscow will be pleased."),
        mark("Right on trajectory."),
    ),
    "does-badly": (
        mark("Do not tell ground control."),
        mark("We have a small problem."),
        mark("It went out of the airlock."),
    ),
    "rival-does-well": (mark("I saw that from orbit."), mark("Is gravity helping you?")),
    "rival-does-badly": (
        mark("Burnt up on re-entry."),
        mark("Even the dog did better."),
        mark("Next window in 90 minutes."),
    ),
    "gives-way": (
        mark("Gently. No sudden burns."),
        mark("The manual says stop here."),
        mark("I always spare some fuel."),
    ),
    "wins": (mark("Contact. Docking complete."), mark("For the five-year plan!")),
    "loses": (mark("Go. Bob is expecting you."), mark("I shall blame the solar wind.")),
}
