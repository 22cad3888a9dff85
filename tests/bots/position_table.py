"""Positions in which card-playing bots are known to go wrong, as data: a line each.

A line is `habit | played | hand | right moves`. Seat 0 is the hakem and spades are trump, unless
the group says otherwise. `/` parts the tricks. A habit that starts with `!` is beyond doubt: any
strong bot must agree. The rest are what a good player would expect, and bind only `counting`.
"""

# ruff: noqa: E501

from typing import NamedTuple

from hokm import CardSet, Rules, View, position


class Position(NamedTuple):
    habit: str
    view: View
    answers: CardSet
    """Any of these is right."""
    beyond_doubt: bool

    def __str__(self):
        return self.habit


def _read(lines, trump="S", **rules):
    for line in lines.strip().splitlines():
        habit, played, hand, answers = (part.strip() for part in line.split("|"))
        view = position(hand, trump, played.replace("/", " "), rules=Rules(**rules))
        yield Position(habit.lstrip("!"), view, CardSet(answers), habit.startswith("!"))


_REPLIES = """
third hand plays high enough         | 2H 3H       | JH 5H KS 7S 4S QD 8D 6D 3D KC 9C 6C 2C | JH
!third hand wins with the ace        | 2H KH       | AH 6H 4H 8S 4S QD 8D 6D 3D JC 9C 6C 2C | AH
!third hand is no higher than needed | 9H TH       | QH JH KS 7S 4S QD 8D 6D 3D KC 9C 6C 2C | JH
third hand allows for the last       | TH 9H       | QH 7H KS 7S 4S QD 8D 6D 3D KC 9C 6C 2C | QH
third hand spares an equal card      | TH 9H       | JH 7H KS 7S 4S QD 8D 6D 3D KC 9C 6C 2C | 7H
!no king under partner's ace         | AH 3H       | KH 8H 5H 7S 4S QD 8D 6D 3D KC 9C 6C 2C | 5H
!no king under an opponent's ace     | AH 3H 4H    | KH 8H 5H 7S 4S QD 8D 6D 3D KC 9C 6C 2C | 5H
!last seat wins cheaply              | 9H 4H 7H    | AH QH TH 7S 4S QD 8D 6D 3D KC 9C 6C 2C | TH
!last seat spares partner's winner   | 4H KH 7H    | AH 8H 2H 7S 4S QD 8D 6D 3D KC 9C 6C 2C | 2H
second hand takes with the top card  | QH          | AH 8H 2H 7S 4S QD 8D 6D 3D KC 9C 6C 2C | AH
second hand plays low                | 4H          | KH 8H 2H 7S 4S QD 8D 6D 3D KC 9C 6C 2C | 2H
the trump ace waits for an honour    | 4S          | AS 8S 2S 7H 4H QD 8D 6D 3D KC 9C 6C 2C | 2S
!the trump ace takes the king        | KS 3S 5S    | AS 8S 7H 4H 2H QD 8D 6D 3D KC 9C 6C 2C | AS
!ruff low in last seat               | KH 4H 7H    | AS 3S KD 9D 7D 5D 2D QC TC 8C 6C 4C 2C | 3S
!overruff as cheaply as possible     | KH 4H 5S    | AS 9S 3S 9D 7D 5D 2D QC TC 8C 6C 4C 2C | 9S
!never underruff                     | KH 4H QS    | 9S 6S 3S 9D 7D 5D 2D TC 8C 6C 4C 3C 2C | 2D 5D 2C
!never ruff partner's sure winner    | 4D AD 8D    | 9S 5S KH 9H 7H 4H 2H QC TC 8C 6C 4C 3C | 3C 2H
!never ruff partner's ace early      | AD 4D       | 9S 5S KH 9H 7H 4H 2H QC TC 8C 6C 4C 3C | 3C 2H
ruff partner's unsure card           | 9D 4D       | 9S 5S KH 9H 7H 4H 2H QC TC 8C 6C 4C 3C | 5S
!never throw away a winner           | 4D AD 8D    | QS 9S 7S 5S 2S AH TC 9C 8C 6C 5C 4C 3C | 3C
!never throw away a guard            | 4D AD 8D    | QS 9S 7S 5S KH 2H TC 9C 8C 6C 5C 4C 3C | 3C
keep both guards of a queen          | AS 4S 8S    | QH 3H 2H KD 4D TC 9C 8C 7C 6C 5C 4C 3C | 3C
"""

_LEADS = """
cash a side ace                      |             | 8S 6S 3S AH 7H 5H 2H 9D 6D 3D 9C 5C 2C | AH
cash ace and king from the bottom    |             | 8S 6S 3S AH KH 5H 2H 9D 6D 3D 9C 5C 2C | KH
cash a king that has become top      | AH 3H 4H 2H / 2D AD 4D 5D | 8S 6S 3S KH 8H 7H 9D 8D 9C 5C 2C       | KH
draw trumps with length              |             | AS KS QS 8S 6S 3S KH 7H 2H QD 6D 9C 5C | QS
set up a long side suit first        |             | AS KS 8S 6S 3S QH 9H 7H 4H 2H 6D 9C 5C | 2H
drive out the trump ace              |             | KS 9S 8S 6S 3S KH 7H 2H QD 6D 3D 9C 5C | 3S
stop when the opponents have none    | AS 2S 3S 4S / KS 2D 5S 2C | QS JS 8S 6S AH 7H 2H 9D 6D 9C 5C       | AH
do not lead a lone top trump         | 2H 3H 4H AH | AS KH 9H 8H 7H 9D 6D 3D 9C 7C 5C 2C    | KH
keep the lone top trump for later    | 2H 3H 4H AH | AS 9H 8H 7H 9D 6D 3D 2D 9C 7C 5C 2C    | 7H 2D 2C
return partner's suit                | 4H 2H AH 3H | 8S 6S 3S 9H 6H 9D 6D 3D 9C 7C 5C 2C    | 6H 9H
lead trump back to the hakem         | 4S 2S KS 3S | 8S 6S 9H 6H 2H 9D 6D 3D 9C 7C 5C 2C    | 6S 8S
lead a suit that partner can ruff    | AH 2H 2D 3H | JS 8S 6S 3S 9H 7H 5H 9D 6D 9C 5C 2C    | 5H
never one that only an opponent can  | AH 2H 3H 4H / KH 2S 5H 6H / 2D 3D 4D AD | JS 8S 6S QH 9H 9D 6D 9C 5C 2C | 6D 2C
lead a singleton to ruff             |             | 9S 6S 3S 4H QD 9D 6D 3D JC 9C 7C 5C 2C | 4H
lead the top of a sequence           |             | 9S 6S 3S KH QH 4H 9D 6D 3D 9C 7C 5C 2C | QH
take seven sure tricks               |             | AS KS QS JS TS 9S 8S 4H 2H 6D 3D 5C 2C | 8S
"""

_WITHOUT_TRUMPS = """
lead the long suit                   |             | AS 6S KH 9H 7H 5H 2H QD 6D 3D 9C 5C 2C | 2H
keep at the long suit                | 2H 3H 4H JH / 2S AS 3S 4S | 6S KH 9H 7H 5H QD 6D 3D 9C 5C 2C       | 5H
run the suit once it is set up       | KH 3H 4H AH / 2S AS 3S 4S | 6S QH JH TH 5H 2H QD 6D 3D 9C 5C       | TH
return partner's suit high           | 4H 2H AH 3H | 8S 6S 3S JH 6H 9D 6D 3D 9C 7C 5C 2C    | JH
"""

_REVERSED = """
!the two takes the three in naras    | 9H 4H 3H    | 2H 8H AH 7S 4S QD 8D 6D 3D KC 9C 6C 2C | 2H
!the ace is the low card in naras    | 2H 4H 7H    | 3H 8H AH 7S 4S QD 8D 6D 3D KC 9C 6C 2C | AH
"""

_TWO_PLAYERS = """
!win cheaply against one             | 9H          | AH QH TH KS 7S 4S 2S AD QD 8D KC 9C 6C | TH
!ruff low against one                | AH          | AS KS 9S 7S 2S AD QD 8D 3D KC 9C 6C 2C | 2S
"""

_THREE_PLAYERS = """
!win cheaply against two             | 9H 4H       | AH QH TH 2H KS 7S 4S 2S AD QD 8D 5D 3D KC 9C 6C 3C | TH
!ruff low against two                | AH 4H       | AS KS 9S 7S 2S AD QD 8D 5D 3D 2D KC TC 9C 6C 4C 3C | 2S
"""

POSITIONS = (
    *_read(_REPLIES),
    *_read(_LEADS),
    *_read(_WITHOUT_TRUMPS, "saras", no_trump="saras"),
    *_read(_REVERSED, "naras", no_trump="naras"),
    *_read(_TWO_PLAYERS, players=2),
    *_read(_THREE_PLAYERS, players=3),
)
BEYOND_DOUBT = tuple(each for each in POSITIONS if each.beyond_doubt)
