"""`GameRules`, put together from a game's parts."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

from ringtable.core.data import JsonObject
from ringtable.core.decision import Decision
from ringtable.core.errors import BadOption, BrokenInvariant
from ringtable.core.game import GameRules, S, Wording
from ringtable.core.language import Language, language
from ringtable.core.validation.shapes import Shape, writable
from ringtable.kit.codec import Codec
from ringtable.kit.handlers import Scorers
from ringtable.kit.questions import Questions
from ringtable.kit.standing_orders import Order
from ringtable.kit.wording import KitWording, Texts

if TYPE_CHECKING:
    from ringtable.core.packs.rules import PackRules


class _Lazy:
    def __init__(self, path: str) -> None:
        self.path = path

    def __set_name__(self, owner: type, name: str) -> None:
        self.name, self.package = name, owner.__module__.rpartition(".")[0]

    def __get__(self, game: object, owner: type) -> Any:
        if game is None:
            return self
        found = vars(game)[self.name] = resolve_name(f"{self.package}.{self.path}")
        return found


def lazy(path: str) -> Any:
    """A part as `module:name` in the game's package, loaded at its first use.

    A plain game then starts without pydantic, NumPy, its texts and its bot. A function is not
    handed the game as `self`.
    """
    return _Lazy(path)


class KitGame(GameRules[S]):
    option_names: Sequence[str] = ()
    """With `pack`, if it has `packs`. Without any, `own_options` must refuse unknown ones."""
    questions: Questions
    orders: Mapping[str, Order] = {}
    codec: Codec[S]
    texts: Texts[S, Any]
    scorers: Scorers[Any]
    packs: "PackRules | None" = None
    printed: Callable[[], Any] = staticmethod(lambda: None)
    """The content without a pack."""
    arrange: Callable[[S, JsonObject], None]
    """Turn a game that has just been set up into a user's position, and check it."""
    shape: Callable[[Any], Shape] = staticmethod(lambda setting: writable)
    """Of a stored state, given the `setting`."""

    def __init__(self) -> None:
        self.standing_orders = tuple(self.orders)
        self.battle_orders = tuple(name for name, one in self.orders.items() if one.in_battle)

    @abstractmethod
    def own_options(self, given: Mapping[str, Any]) -> JsonObject:
        """All but the pack, with their defaults. Raises `BadOption`."""

    @abstractmethod
    def initial_state(self, options: Mapping[str, Any]) -> S: ...

    def content(self, options: Mapping[str, Any] | None) -> Any:
        """The cards and pieces, with the pack's laid over the printed ones."""
        if options and options.get("pack"):
            return self.pack_rules().content_with(options["pack"])
        return self.printed()

    def setting(self, options: Mapping[str, Any]) -> Any:
        """All that the options fix for a whole game."""
        return self.content(options)

    def read_options(self, given: Mapping[str, Any]) -> JsonObject:
        for name in given if self.option_names else ():
            if name not in self.option_names:
                known = ", ".join(self.option_names)
                raise BadOption(f"{self.id} has no option {name!r}; there are: {known}")
        options = self.own_options(given)
        if given.get("pack") is not None:
            options["pack"] = self.pack_rules().normalise(given["pack"])
        return options

    def pack_rules(self) -> "PackRules":
        return self.packs or super().pack_rules()

    def set_up(self, options: Mapping[str, Any], position: JsonObject | None) -> S:
        state = self.initial_state(options)
        if position is not None:
            try:
                self.arrange(state, position)
            except BrokenInvariant as fault:
                raise BadOption(f"position: {fault}") from None
        return state

    def dump_state(self, state: S) -> JsonObject:
        return self.codec.dump(state)

    def state_shape(self, options: Mapping[str, Any]) -> Shape:
        return self.shape(self.setting(options))

    def follow_order(self, order: str, state: S, decision: Decision) -> str | None:
        return self.orders[order].answer(state, decision)

    def heuristic(self, state: S, decision: Decision, seed: int) -> str:
        keys = decision.keys
        return max(keys, key=self.scorers(state, decision, seed)) if len(keys) > 1 else keys[0]

    def wording(self, language: Language, options: Mapping[str, Any] | None = None) -> Wording[S]:
        return KitWording(self, language, options)

    def refusal(self, state: Any, decision: Decision, key: str) -> str:
        """A game with `Texts.why_not` keeps its content in `state.content`."""
        if not self.texts.why_not:
            return ""
        t = self.texts.words(language("en"), state.content)
        return self.texts.why_not(t, state, decision).get(key, "")
