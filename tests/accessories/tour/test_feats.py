import pytest

from game.accessories.tour import feats
from game.cartridges import rulebooks
from game.core import record

DICE = "game 5000\nrules quick\nrule piggyback yes\nplayer Ann\nplayer Ben\n"
CHIGG = "game chigg\nplayer Ann\nplayer Ben\nrolloff 6 1\n"
BUST, SMALL = "roll 2 3 4 6 6; ", "roll 1 2 3 4 6; keep 1; bank; "
THOUSAND = "roll 1 1 1 2 3; keep 1 1 1; bank; "


@pytest.mark.parametrize(
    ("feat", "header", "done", "not_done"),
    [
        (feats.banks(600), DICE, THOUSAND, SMALL + THOUSAND),
        (feats.rolls_fresh_dice, DICE, "roll 1 1 1 5 5; keep 1 1 1 5 5; " + BUST, SMALL * 3),
        (
            feats.leaves_a_five,
            DICE,
            "roll 1 5 2 3 3; keep 1; roll 1 2 3 4; keep 1; bank",
            "roll 1 5 2 3 3; keep 1; bank",
        ),
        (
            feats.banks_an_inheritance,
            DICE,
            SMALL * 2 + "inherit; roll 1 2 3 4; keep 1; bank",
            SMALL * 2 + "inherit; roll 2 2 3 4",
        ),
        (feats.never_busts_twice, DICE, BUST * 2 + SMALL + BUST * 2, BUST * 3),
        (feats.wins_from(300), DICE, (THOUSAND + BUST) * 2, (BUST + THOUSAND) * 2),
        (feats.wins_by(1000), DICE, (THOUSAND + BUST) * 2, THOUSAND * 3 + SMALL),
        (
            feats.holds_an_early_call,
            CHIGG,
            "roll 6 6 5; call more 125; roll 2 2 3; stand",
            "roll 2 2 3; roll 6 6 5; call more 125; roll 2 2 3; stand",
        ),
        (
            feats.wins_a_round_with("call less"),
            CHIGG,
            "roll 1 2 2; call less 5; roll 6 6 5; stand",
            "roll 4 4 5; call less 13; roll 2 2 3; stand",
        ),
        (
            feats.takes_no_coin,
            CHIGG,
            "roll 1 2 2; call less 5; roll 6 6 5; stand",
            "roll 4 4 5; call less 13; roll 2 2 3; stand",
        ),
    ],
)
def test_a_feat_is_the_players_own_deed(feat, header, done, not_done):
    matches = (
        record.read(header + each.replace("; ", "\n"), rulebooks()) for each in (done, not_done)
    )
    assert list(map(feat, matches)) == [True, False]
