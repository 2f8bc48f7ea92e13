"""A walk through every state of the phone page, in the whole game, with the longest names and cards."""

from game.ui.routes import Route
from tests.support.game import deck_file
from tests.support.phone_loop import until

LONG = "Marie-Emmanuelle"
_WORDS = ["Anticonstitutionnellement", "Mettre la charrue avant les bœufs"]
_WORDS += [f"Poudre d’escampette {letter}" for letter in "abcdefghij"]


class Hand:
    """Taps a browser's page while the game's frames go on. The game's clock stands still meanwhile."""

    def __init__(self, game, phone):
        self.game, self.phone, self.page = game, phone, phone.page

    def sees(self, selector):
        until(lambda: self.game.frame(0) or self.page.locator(selector).first.is_visible())

    def tap(self, action, then):
        self.sees(f'[data-action="{action}"]:enabled')
        self.phone.button(action).first.tap()
        self.sees(then)


def _action(name):
    return f'[data-action="{name}"]'


def _stage(name):
    return f'body[data-stage="{name}"]'


def states(launch, open_phone, guest, language):
    """Yields a name and the page, each time that it shows something new."""

    phones = []

    def start(*flags, words=8):
        if phones:
            phones.pop().page.close()
        deck = deck_file(
            folder, *(", ".join([f"Prendre ses jambes à son cou {n}", *_WORDS]) for n in range(30))
        )
        game = launch(
            "--lang", language, "--card-view", "phone", "--deck", deck, "--forbidden", words, *flags
        )
        phones.append(open_phone(game.events("phones")[-1]["url"]))
        return game, Hand(game, phones[-1])

    folder = launch().folder
    yield from _party(
        *start("--teams", "4", "--guest-cards", "mixed", "--player", "0:Jean-Maximilien"), guest
    )
    yield from _teams(
        *start("--quick", "--rule", "no-brands", "--turn-seconds", "12", "--level", "express"), guest
    )
    large = ("--player", f"0:{LONG}:large-print")
    yield from _pawns(*start("--quick", "--mode", "free-for-all", "--teams", "6", *large, words=5), guest)
    yield from _together(
        *start("--quick", "--mode", "together", "--rounds", "1", "--turn-seconds", "2", words=12)
    )


def _party(game, hand, guest):
    game.app.navigation.go(Route.SETUP)
    hand.sees(_action("join-3"))
    yield "welcome", hand.page
    hand.page.fill("#name", "漢字")
    hand.tap("join-0", "#notice")
    yield "refused", hand.page
    hand.page.fill("#name", LONG)
    hand.tap("join-0", _action("start"))
    yield "seated", hand.page
    hand.tap("start", "#question")
    yield "question", hand.page
    hand.tap("yes", "#draft")
    hand.page.fill('[data-field="word"]', _WORDS[0])
    hand.page.locator('[data-field="forbidden"]').first.fill(_WORDS[2])
    hand.tap("send-card", _action("edit-card"))
    yield "writing", hand.page


def _teams(game, hand, guest):
    hand.sees(_action("join-1"))
    yield "welcome-2", hand.page
    hand.page.fill("#name", LONG)
    hand.tap("join-1", _action("lend"))
    yield "lend", hand.page
    hand.tap("join-0", _action("describe"))
    mate, judge = guest(game, "join-0", "Jean-Maximilien"), guest(game, "join-1")
    hand.sees("#kicker[hidden] + h1")
    yield "your-turn", hand.page
    hand.tap("describe", _action("cancel-claim"))
    game.frame()
    yield "count", hand.page
    game.wait_for_card()
    for _ in range(next(n for n, cell in enumerate(game.table.match.setup.track) if cell.is_solo)):
        game.wait(0.5)
        hand.phone.wait_for_card(game.hand.word)
        filed = len(game.piles)
        hand.tap("found", "#card")
        until(lambda: game.frame(0) or len(game.piles) > filed)  # noqa: B023
    judge.tap("buzz")
    yield "describer", hand.page
    hand.tap("pause", _action("confirm"))
    yield "pause", hand.page
    judge.tap("confirm")
    game.wait_for_review()
    hand.sees("#review")
    yield "review", hand.page
    game.table.score()
    judge.tap("describe")
    game.wait_for_card()
    hand.sees(_action("buzz"))
    yield "judge", hand.page
    judge.sleep()
    hand.sees(_action("turn-backs"))
    yield "blind", hand.page
    mate.tap("lend")
    game.wait_for_review()
    game.table.score()
    hand.sees("#guesser")
    yield "lone-guesser", hand.page
    mate.tap("describe")
    game.wait_for_card()
    game.wait(4)
    hand.sees("#glasses")
    yield "guesser", hand.page
    game.wait_for_review()
    hand.sees(_action("correct"))
    yield "guesser-review", hand.page
    game.app.displays.close()
    hand.sees(_stage("offline"))
    yield "offline", hand.page


def _pawns(game, hand, guest):
    hand.sees(_action("join-5"))
    yield "welcome-6", hand.page
    hand.tap("join-0", _action("describe"))
    yield "six-pawns", hand.page
    hand.tap("describe", _stage("count"))
    game.wait_for_card()
    hand.sees("#card")
    yield "large-print", hand.page


def _together(game, hand):
    hand.tap("join-table", _action("describe"))
    hand.tap("describe", _stage("count"))
    game.wait_for_card()
    hand.sees("#card")
    yield "twelve-words", hand.page
    game.wait_for_review()
    game.table.score()
    game.until(lambda: game.scene == "victory")
    hand.sees(_action("confirm"))
    yield "victory", hand.page
