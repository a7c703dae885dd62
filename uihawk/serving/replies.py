"""What both servers return."""

from pydantic import BaseModel

from processing_uihawk import Element

from ..models import Grounding


class Match(BaseModel):
    box: list[int]
    point: list[int]
    score: float
    found: bool

    @classmethod
    def of(cls, found: Grounding) -> "Match":
        return cls(
            box=list(map(round, found.box)), point=list(found.point), score=round(found.score, 3), found=found.found
        )


class Matches(BaseModel):
    matches: list[Match]


class ScreenElement(BaseModel):
    type: str
    box: list[int]
    text: str


class Elements(BaseModel):
    elements: list[ScreenElement]

    @classmethod
    def of(cls, elements: list[Element]) -> "Elements":
        return cls(
            elements=[ScreenElement(type=one.type, box=list(map(round, one.box)), text=one.text) for one in elements]
        )


class Answer(BaseModel):
    answer: str
    caution: str = ""


class NextAction(BaseModel):
    action: str
    target: str
