"""Every kind of decision can be answered on the board, without the list of options.

The decisions are found by seeded play in this process, and handed to the page as its props.
"""

from tests.support.situations import SETTINGS
from tests.support.wotr_page import check_controls


def test_every_option_of_every_kind_of_decision_has_a_control(server, pages):
    """The expansions' kinds are in their own files."""
    check_controls(server, pages, SETTINGS["wotr"].examples())
