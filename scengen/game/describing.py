"""Gives each key of a JSON Schema the text that stands under its field in the model.

pydantic's `use_attribute_docstrings` would do so at every import, which is a third of the time that starting takes.
"""

import ast
import inspect
from functools import cache
from itertools import pairwise

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from scengen.model.base import Model


class Describing(GenerateJsonSchema):
    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        written, model = super().model_schema(schema), schema["cls"]
        for name, field in model.model_fields.items():
            owner = next(each for each in model.__mro__ if name in inspect.get_annotations(each))
            entry = written.get("properties", {}).get(field.alias or name)
            if entry is not None and (text := _texts(owner).get(name)):
                entry["description"] = text
        return written


@cache
def _texts(model: type[Model]) -> dict[str, str]:
    (definition,) = ast.parse(inspect.getsource(model)).body
    assert isinstance(definition, ast.ClassDef)
    texts = {}
    for pair in pairwise(definition.body):
        match pair:
            case ast.AnnAssign(target=ast.Name(id=name)), ast.Expr(value=ast.Constant(value=str(text))):
                texts[name] = inspect.cleandoc(text)
    return texts
