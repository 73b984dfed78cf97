"""Telling a script's steps apart by their verbs."""

from typing import Any

from pydantic import Discriminator, Tag

from scengen.loader.nodes import key_form
from scengen.model.base import Model


def verb(name: str) -> Tag:
    # The brackets keep an error's path from confusing a tag with a key.
    return Tag(f"<{name}>")


def by_verb(*verbs: str) -> Discriminator:
    """Choose a step's type by the first of its keys that is a verb. A type's first field is its verb."""
    by_form = {key_form(name): name for name in verbs}

    def verb_of(value: Any) -> str | None:
        if isinstance(value, Model):
            name, definition = next(iter(type(value).model_fields.items()))
            return f"<{definition.alias or name}>"
        keys = [key_form(str(key)) for key in value] if isinstance(value, dict) else []
        return next((f"<{by_form[key]}>" for key in keys if key in by_form), None)

    return Discriminator(
        verb_of,
        custom_error_type="invalid-value",
        custom_error_message="this step has no verb that belongs here",
        custom_error_context={"help": "start it with one of: " + ", ".join(verbs)},
    )
