"""The critic: the one checker of whether a reply's facts have a source, for that entity and that field."""

from raise_agent.grounding.checker import Verdict, check, check_quotation
from raise_agent.grounding.sources import Evidence, evidence

__all__ = ["Evidence", "Verdict", "check", "check_quotation", "evidence"]
