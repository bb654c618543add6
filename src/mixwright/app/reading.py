"""A second reading of a request, by a model that sees the user's words and nothing else."""

from hashlib import blake2b

from mixwright.app.workspace import Workspace
from mixwright.llm.meter import Meter
from mixwright.music.library import Library
from mixwright.request.reader import Reading


def new_meter(workspace: Workspace) -> Meter:
    return Meter(workspace.settings.spend_limit)


def read_with_model(
    workspace: Workspace, words: str, library: Library, reading: Reading, meter: Meter
) -> Reading:
    """The grammar's `reading` with the model's added. If the model fails, it stands alone with a note."""
    # Every `make` imports this module, and most use no model.
    from mixwright.app.models import connect
    from mixwright.llm.crosscheck import CrossCheck
    from mixwright.llm.draft import INSTRUCTIONS, MAX_TOKENS, Draft, prompt
    from mixwright.llm.failure import ModelFailure
    from mixwright.store.readings import get_draft, put_draft

    now, settings = workspace.now(), workspace.settings
    asked = settings.model, settings.model_url, INSTRUCTIONS, Draft.model_json_schema(), words.split()
    key = blake2b(repr(asked).encode(), digest_size=16).hexdigest()

    def check(draft: Draft) -> CrossCheck:
        return CrossCheck(words, reading, draft, library, now)

    # Drafts are kept rather than Specs, so names are resolved and checked against today's library.
    with workspace.store.reading() as db:
        kept = get_draft(db, key, now.date())
    if kept and not (checked := check(Draft.model_validate_json(kept))).objection:
        return checked.reading()
    try:
        draft = connect(workspace, meter).ask(
            INSTRUCTIONS,
            prompt(words, now.date()),
            Draft,
            max_tokens=MAX_TOKENS,
            review=lambda draft: check(draft).objection,
        )
    except ModelFailure as failure:
        return _without_the_model(reading, str(failure))
    checked = check(draft)
    if checked.faults:
        return _without_the_model(
            reading, f"{settings.model} gave rules that make no sense. Try a stronger model."
        )
    if not checked.lost:
        with workspace.store.writing() as db:
            put_draft(db, key, draft.model_dump_json(), None if draft.is_timeless else now.date())
    return checked.reading()


def _without_the_model(reading: Reading, cause: str) -> Reading:
    return reading._replace(notes=(*reading.notes, f"Made without the model's reading: {cause}"))
