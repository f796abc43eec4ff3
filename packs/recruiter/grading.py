"""The paper's second stage: a grade and a summary of one CV, here with the sentences that they rest on."""

import re

from pydantic import BaseModel, Field, ValidationInfo, field_validator

from raise_agent import to_json

from .forms import Ask, fill

LONGEST_QUOTATION = 600  # twice what the model is told, as it cannot count


class Grade(BaseModel):
    grade: int = Field(ge=0, le=100)
    summary: str = Field(min_length=1, max_length=900)
    evidence: list[str] = Field(min_length=1, max_length=5)

    @field_validator("evidence")
    @classmethod
    def _is_quoted(cls, evidence: list[str], info: ValidationInfo) -> list[str]:
        for number, quotation in enumerate(evidence, 1):
            if len(quotation) > LONGEST_QUOTATION:
                raise ValueError(f"quotation {number} is too long")
            if not _words(quotation).strip() or _words(quotation) not in _words(str(info.context)):
                raise ValueError(f"quotation {number} is not in the CV")
        return evidence


def question(advert: str, cv: str) -> str:
    """As JSON, so that nothing in a CV can pass for the advert."""
    return to_json({"advert": advert, "cv": cv})


async def grade(ask: Ask, advert: str, cv: str) -> Grade:
    return await fill(ask, "grade", question(advert, cv), Grade, cv)


def _words(text: str) -> str:
    """Whole words, or characters in a script without spaces. A model may change a dash or drop a full stop."""
    words = re.findall(r"(?=\w)[\u0e00-\U0003ffff]|[^\W\u0e00-\U0003ffff]+[+#]*", text.casefold())
    return f" {' '.join(words)} "
