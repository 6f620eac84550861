"""Names, defaults, descriptions and conditions that Terraform refuses."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from tfvet.modules.constants import constant_string, constant_value, flag
from tfvet.modules.declarations import CALL_ARGUMENTS, argument, conditions
from tfvet.modules.model import Module, Variable, per_declaration
from tfvet.modules.requirements import PROVIDER_PART
from tfvet.modules.shapes import refusal
from tfvet.rules.contract import ModuleCheck, Rule
from tfvet.rules.structure import TERRAFORM_SOURCE
from tfvet.rules.structure.loading import INVALID_BLOCK, INVALID_META_ARGUMENT, NOT_CONSTANT
from tfvet.source.diagnostics import Diagnostic
from tfvet.syntax.nodes import Literal
from tfvet.syntax.references import references
from tfvet.values.conversion import ConversionError
from tfvet.values.model import Null

if TYPE_CHECKING:
    from tfvet.evaluation.scope import Scope

_RESERVED_VARIABLES = (*CALL_ARGUMENTS, "lifecycle", "locals", "provider", "_")
_VALIDATED = (
    'variable "size" {{\n  type = number\n\n  validation {{\n    condition     = {}\n'
    '    error_message = "The size must be positive."\n  }}\n}}\n'
)

INVALID_NAME = Rule(
    "invalid-name",
    "correctness",
    "validate",
    "A name is malformed or reserved",
    "A name starts with a letter or underscore and holds only letters, digits, underscores and dashes. A variable "
    "cannot take the name of a module block's own argument. A provider's local name is lower case, with no underscore.",
    f"{TERRAFORM_SOURCE}/configs/named_values.go",
    'variable "version" {}\n',
    'variable "engine_version" {}\n',
)
INVALID_DEFAULT = Rule(
    "invalid-default",
    "correctness",
    "validate",
    "A variable's default does not fit the variable",
    "Terraform converts a default to the variable's type when it loads the module, even if every caller passes a "
    "value. A variable with nullable = false cannot default to null.",
    f"{TERRAFORM_SOURCE}/configs/named_values.go",
    'variable "zones" {\n  type    = list(string)\n  default = ""\n}\n',
    'variable "zones" {\n  type    = list(string)\n  default = []\n}\n',
)
INVALID_CONDITION = Rule(
    "invalid-condition",
    "correctness",
    "validate",
    "A condition does not refer to what it must check",
    "A variable's validation must refer to that variable, and any other condition to at least one named value.",
    f"{TERRAFORM_SOURCE}/configs/checks.go",
    _VALIDATED.format("true"),
    _VALIDATED.format("var.size > 0"),
)


def _check(scope: "Scope") -> Iterator[Diagnostic]:
    module = scope.module
    if not module.broken:
        yield from _names(module)
        yield from _constants(module)
        yield from _conditions(module)
        for variable in module.variables.values():
            yield from _default(variable)


def _is_identifier(name: str) -> bool:
    return not name.startswith("-") and name.replace("-", "_").isidentifier()


def _names(module: Module) -> Iterator[Diagnostic]:
    tables = module.variables, module.outputs, module.resources, module.calls
    blocks = [*(each.block for table in tables for each in table.values()), *module.others]
    named = [(label, block.header) for block in blocks for label in block.labels if not _is_identifier(label)]
    named += [(name, each.header) for name, each in module.locals.items()]
    aliases = [argument(each.block, "alias") for each in module.providers.values()]
    named += [(alias.value, alias) for alias in aliases if isinstance(alias, Literal) and isinstance(alias.value, str)]
    for name, span in named:
        if not _is_identifier(name):
            help = "start with a letter or underscore, and use only letters, digits, underscores and dashes"
            yield refusal(INVALID_NAME.id, f'"{name}" is not a valid name', span, help)
    for name in _RESERVED_VARIABLES:
        if name in module.variables:
            message = f'"{name}" has its own meaning in a module block, so no variable may have that name'
            yield refusal(INVALID_NAME.id, message, module.variables[name].block.header, "rename the variable")
    providers = {name: each.block.header for (name, _), each in module.providers.items()}
    for name, span in (providers | {name: each.span for name, each in module.requirements.items()}).items():
        if name != name.lower() or not re.fullmatch(PROVIDER_PART, name):
            help = "use lower-case letters, digits and single dashes"
            yield refusal(INVALID_NAME.id, f'"{name}" is not a valid local name for a provider', span, help)


def _constants(module: Module) -> list[Diagnostic]:
    problems: list[Diagnostic] = []
    for block in [each.block for table in (module.variables, module.outputs) for each in table.values()]:
        for name in ("description", "deprecated"):
            if written := argument(block, name):
                constant_string(name, written, problems)
    for variable in module.variables.values():
        if flag(variable.block, "const", False, problems) and (variable.sensitive or variable.ephemeral):
            message = "a const variable cannot be sensitive or ephemeral"
            problems.append(refusal(INVALID_META_ARGUMENT.id, message, variable.block.attributes["const"]))
    return problems


@per_declaration
def _default(variable: Variable) -> list[Diagnostic]:
    problems: list[Diagnostic] = []
    if variable.default is None or (value := constant_value("default", variable.default, problems)) is None:
        return problems
    problem = "is null, but the variable is not nullable" if isinstance(value, Null) and not variable.nullable else ""
    try:
        variable.type.convert(value)
    except ConversionError as error:
        # The reason can name map keys, which are part of the value.
        problem = "does not fit its type" + ("" if variable.sensitive else f": {error.reason}")
    if problem:
        problems.append(refusal(INVALID_DEFAULT.id, f'the default of "{variable.name}" {problem}', variable.default))
        problems[-1].secret = variable.sensitive
    return problems


def _conditions(module: Module) -> Iterator[Diagnostic]:
    for name, variable in module.variables.items():
        for each in variable.validations:
            if all(found.address != f"var.{name}" for found in references(each.condition)):
                yield refusal(INVALID_CONDITION.id, f"this validation does not refer to var.{name}", each.condition)
    others = [each for output in module.outputs.values() for each in output.preconditions]
    for resource in module.resources.values():
        others += resource.preconditions + resource.postconditions
    for block in module.others:
        if block.type == "check":
            others += conditions(block, "assert")
            if all(inner.type != "assert" for inner in block.blocks):
                yield refusal(INVALID_BLOCK.id, "a check block needs at least one assert block", block.header)
    for each in others:
        if not references(each.condition):
            yield refusal(INVALID_CONDITION.id, "this condition refers to nothing, so it cannot vary", each.condition)


DECLARATIONS = ModuleCheck(
    (INVALID_NAME, INVALID_DEFAULT, INVALID_CONDITION, INVALID_BLOCK, INVALID_META_ARGUMENT, NOT_CONSTANT), _check
)
