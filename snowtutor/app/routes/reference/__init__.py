"""Reference pages for a real table: setup, lookup, player aids, sheets, packs and house rules."""

from .aid import aid_page
from .cards import cards_page
from .checklist import checklist_page
from .house_rules import house_rules_page
from .lookup import lookup_page
from .sheet import sheet_page

PAGES = {
    "setup": checklist_page,
    "lookup": lookup_page,
    "aid": aid_page,
    "sheet": sheet_page,
    "cards": cards_page,
    "house-rules": house_rules_page,
}
