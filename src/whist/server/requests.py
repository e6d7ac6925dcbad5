"""What the game routes accept. An unknown field is refused, so that a slip of the pen is not ignored."""

from dataclasses import replace
from datetime import date
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from whist import Honours, Rules, Seat, Trumps
from whist.players import Level


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


class RulesChoice(Body):
    target: Literal[5, 7, 9] = 5
    honours: Honours = Honours.OFF
    trumps: Trumps = Trumps.LAST_CARD

    def over(self, rules: Rules) -> Rules:
        """`rules`, with whatever was given here in their place."""
        return replace(rules, **self.model_dump(exclude_unset=True))


class NewGame(Body):
    mode: Literal["solo", "daily", "friends"]
    level: Level = Level.MEDIUM
    partner_level: Level | None = Field(default=None, description="In a solo game; by default `level`.")
    rules: RulesChoice = RulesChoice()
    rubber: bool = False
    day: date | None = Field(default=None, description="An earlier Daily, to play unranked.")


class NewSetup(Body):
    level: Level | None = None
    rules: RulesChoice = RulesChoice()
    rubber: bool | None = None


class AtVersion(Body):
    version: Annotated[
        int, Field(ge=0, strict=True, description="Of the view that the caller is looking at.")
    ]


class Play(AtVersion):
    card: Annotated[str, Field(max_length=8, examples=["SA"])]


class SeatChoice(Body):
    seat: Seat | None = Field(default=None, description="By default, any free seat.")
