"""The names of the numbers that the reader and the fusion read, in the order of their weights.

The processor works out most of them. Those about similarity come from the sentence encoder, in `reader_inputs.py`.
"""

WAYS = ("left", "right", "above", "below")
ROLES = (
    *("nothing", "text", "title", "button", "link", "row", "tab"),
    *("field", "select", "checkbox", "radio", "switch", "icon", "picture", "keyboard"),
)
STATES = ("checked", "focused", "covered")

WORD_FACTS = (
    *("is_word", "is_quoted", "is_alphanumeric", "is_capitalized", "has_digit", "follows_space"),
    *("relative_position", "position"),
)
SCREEN_FACTS = (
    *("is_query", "is_first_step", "steps", "likeness_to_last", "is_still"),
    *("has_keyboard", "covered_share", "lowest_edge"),
)
# Between an item and a word: its text has the word in a whole match, has it at all, or means the like; and the same
# whole match for the nearest text in each direction.
LINKS = ("whole", "shared", "similarity", *WAYS)
ITEM_FACTS = (
    *("is_item", "is_on_screen", *ROLES, *STATES),
    # How its letters match the request.
    *("is_in_request", "is_nearly_in_request", "share_of_own_words", "share_of_request_words", "equals_request"),
    *("equals_quote", "is_in_request_verbatim", "letter_similarity", "position_in_request"),
    # How its meaning does.
    *("similarity", "similarity_behind_best", "best_word_similarity"),
    *("is_in_longer_match", "length", "has_twin", "is_icon"),
    # The nearest text in each direction.
    *(f"{way}_{fact}" for fact in ("is_in_request", "share_of_own_words", "similarity", "nearness") for way in WAYS),
    # Where it is.
    *("is_piece", "x", "y", "width", "height", "is_first", "is_second", "is_third", "is_last"),
    *("beside_checkbox", "beside_radio", "beside_switch", "beside_checked"),
    # What the earlier steps did to it.
    *("is_new", "was_target", "was_last_target", "is_under_last_click", "is_under_earlier_click"),
    # For an item that is an earlier step, or a text from an earlier screen.
    *("was_click", "was_type", "was_scroll", "was_press", "is_last_step", "is_step_before_last", "age"),
    *("changed_screen", "was_down", "was_left", "was_right", "is_recalled"),
)
# A config that lists no facts has these. A new checkpoint has all.
FIRST_FACTS = {"words": WORD_FACTS, "items": ITEM_FACTS, "links": LINKS, "screen": SCREEN_FACTS}
FACTS = {
    "words": WORD_FACTS,
    "items": (
        *ITEM_FACTS,
        # By its name, which for a toggle or a field is the label beside it; and by the other texts in its row.
        *("name_is_in_request", "name_share_of_own_words", "sense", "sense_behind_best", "row_is_in_request"),
        *("is_fourth", "column_size", "is_leftmost", "is_second_from_left", "is_third_from_left", "is_rightmost"),
        "row_size",
        *("digit_share", "has_currency", "has_time", "has_at_sign", "ends_as_question", "ends_with_colon"),
        *(
            f"{where}_{extreme}"
            for where in ("is", "row_has", "below_is", "above_is")
            for extreme in ("largest", "smallest")
        ),
        *("was_typed", "changed_state", "was_back", "was_enter", "left_checked"),
    ),
    "links": (*LINKS, "name", "row"),
    "screen": (*SCREEN_FACTS, "is_question", "likeness_to_earlier", "has_focus", "best_sense"),
    # Of each element of an earlier screen.
    "earlier": (
        *(*ROLES, *STATES, "x", "y", "is_line", "was_clicked", "was_typed", "is_still_shown"),
        *("sense", "sense_behind_best", "best_word_similarity"),
    ),
}

# The fusion's, for each element. `a*b` is a product.
CLUES = (
    *("is_element", "reader", "similarity", "similarity_behind_best", "similarity*is_icon"),
    *("pointer", "pointer_unless_chinese", "pointer_by_score", "is_in_pointer_box"),
    *("is_icon", "is_passive", "covered", "is_pointer_box", "equals_request", "is_in_request", "share_of_own_words"),
    # A query's answer can be a heading or a sentence, and an action's cannot.
    *("reader*is_action", "pointer*is_action", "is_passive*is_action", "is_icon*is_action"),
)
POINTER_CLUES = tuple(clue for clue in CLUES if "pointer" in clue)
SENSE_CLUES = (
    *("sense", "sense_behind_best", "sense_behind_best*is_icon", "sense_behind_best*has_text"),
    *("sense_behind_best*is_action", "icon_confidence"),
)
