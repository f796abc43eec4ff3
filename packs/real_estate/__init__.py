"""A real-estate consultant: the twelve tools of the RAISE paper's section 4.2, and those for viewings and leads."""

from .advice import value_report
from .affording import affordability
from .catalog_import import importers
from .communities import community_information, community_price_changes, community_transactions, market_analysis
from .demo import is_demo, seed
from .finance import loan_policy, tax_policy
from .follow_ups import draft_follow_up, list_leads
from .houses import consultant_information, highlights, house_information, house_layout_analysis, house_price_changes
from .leads import after_turn, erase, erase_kept, save_lead
from .listings.comparing import compare_homes
from .listings.searching import listing_columns, recommend_listings
from .mentions import notice
from .simulation import simulation
from .survey import survey
from .training.script import conversations
from .viewings import book_viewing, cancel_viewing, free_times, move_viewing, my_viewings

__all__ = [
    "affordability",
    "after_turn",
    "book_viewing",
    "cancel_viewing",
    "community_information",
    "community_price_changes",
    "community_transactions",
    "compare_homes",
    "consultant_information",
    "conversations",
    "draft_follow_up",
    "erase",
    "erase_kept",
    "free_times",
    "highlights",
    "house_information",
    "house_layout_analysis",
    "house_price_changes",
    "importers",
    "is_demo",
    "list_leads",
    "listing_columns",
    "loan_policy",
    "market_analysis",
    "move_viewing",
    "my_viewings",
    "notice",
    "recommend_listings",
    "save_lead",
    "seed",
    "simulation",
    "survey",
    "tax_policy",
    "value_report",
]  # fmt: skip
