"""`count` and `for_each` on values that tfvet can see into, and that Terraform takes as wholly unknown at plan.

Those are what `try` gives when any part of it is computed, a policy document that is not read until apply, and the
records that validate a new certificate. The evaluator keeps their structure or origin for the other rules, so the
expressions that they reach are evaluated again here.
"""

from collections.abc import Iterator

from tfvet.evaluation.deferral import is_deferred
from tfvet.evaluation.expansion import Bindings, expand
from tfvet.evaluation.outcome import attempt
from tfvet.evaluation.scope import Scope
from tfvet.expressions.attempts import AS_PLANNED
from tfvet.modules.model import Module, ModuleCall, Resource, per_module
from tfvet.modules.sites import sites
from tfvet.rules.contract import ScopeCheck
from tfvet.rules.language.repetition import UNKNOWN_UNTIL_APPLY
from tfvet.source.diagnostics import Diagnostic
from tfvet.source.spans import Span
from tfvet.syntax.nodes import Expression
from tfvet.syntax.references import Reference, references
from tfvet.values.model import OPAQUE_STRING, List, Map, Origin, Set, Unknown, Value
from tfvet.values.types import STRING
from tfvet.values.typing import type_of
from tfvet.values.unknowns import has_computed, has_opaque

_DOCUMENT = "data.aws_iam_policy_document."
_VALIDATIONS = "domain_validation_options"
_SOURCES = ("try(", "can(", "module.", _DOCUMENT, _VALIDATIONS)
_VALIDATION: dict[str, Value] = {
    "domain_name": OPAQUE_STRING,
    **{f"resource_record_{part}": Unknown(STRING, computed=True) for part in ("name", "type", "value")},
}
_PLANNING: Bindings = {AS_PLANNED: True}
_MODULES_FOLLOWED = 6  # boundaries that one value is followed across


class _Plan:
    """A scope as Terraform sees it on a first plan."""

    def __init__(self, scope: Scope, depth: int) -> None:
        self.scope = scope
        self._depth = depth
        self._visited: set[str] = set()
        self._differing: dict[str, Value] = {}

    def reference(self, address: str) -> Value:
        return self._differing[address] if address in self._differing else self.scope.reference(address)

    def attribute(self, origin: Origin, name: str) -> Value:
        tree = self.scope.tree
        value = tree.attribute(origin, name)
        child = tree.find_module(origin)
        output = child.module.outputs.get(name) if child else None
        if child and output and output.value and not output.type:
            return self._arriving(value, child, output.value, {})
        if name == _VALIDATIONS and origin.block.startswith("aws_acm_certificate."):
            method = tree.attribute(origin, "validation_method")
            if method == "DNS" and has_computed(tree.attribute(origin, "id")):
                return Set([_VALIDATION], type_of(_VALIDATION))
        return self._unread(value)

    def file(self, path: str) -> tuple[str, bytes] | Unknown | None:
        return self.scope.file(path)

    def files(self, folder: str) -> list[str] | Unknown:
        return self.scope.files(folder)

    def spend(self, steps: int, place: Span) -> None:
        self.scope.spend(steps, place)

    def may_differ(self, expression: Expression) -> bool:
        """Tell whether an expression reads such a value, after working out all that it reads."""
        waiting = [(address, False) for address in self._reads(expression)]
        while waiting:
            address, ready = waiting.pop()
            local = self.scope.module.locals.get(address[6:]) if address.startswith("local.") else None
            if local and ready:
                if self._is_suspect(local.value):
                    self._differing[address] = attempt(local.value, self, _PLANNING).value
            elif address not in self._visited:
                self._visited.add(address)
                if local:
                    waiting += [(address, True), *((each, False) for each in self._reads(local.value))]
                elif address.startswith("var."):
                    self._visit_variable(address)
        return self._is_suspect(expression)

    def _is_suspect(self, expression: Expression) -> bool:
        text = expression.text
        return any(each in text for each in _SOURCES) or not self._differing.keys().isdisjoint(self._reads(expression))

    def _reads(self, expression: Expression) -> list[str]:
        known = _references(self.scope.module).get(expression)
        return [each.address for each in (references(expression) if known is None else known)]

    def _visit_variable(self, address: str) -> None:
        scope, name = self.scope, address.removeprefix("var.")
        variable, argument = scope.module.variables.get(name), scope.call and scope.call.inputs.get(name)
        if scope.parent and variable and argument:
            given = scope.reference(address)
            # Terraform knows the length and the keys of an unknown of these types.
            if variable.type.type.kind in ("object", "tuple"):
                planned = self._unread(given)
            else:
                planned = self._arriving(given, scope.parent, argument.value, scope.bindings)
            if planned is not given:
                self._differing[address] = planned

    def _arriving(self, value: Value, source: Scope, expression: Expression, bindings: Bindings) -> Value:
        """Return what Terraform has of a value that an expression in another module gives."""
        if isinstance(value, list | dict) and has_computed(value) and self._depth < _MODULES_FOLLOWED:
            plan = _plan_of(source, self._depth + 1)
            if plan.may_differ(expression):
                planned = attempt(expression, plan, {**bindings, **_PLANNING}).value
                if type(planned) is Unknown and planned.computed:
                    return planned
        return self._unread(value)

    def _unread(self, value: Value) -> Value:
        """Return the value with each deferred document in it made a plain unknown, or itself when it has none."""
        if type(value) is Unknown:
            origin = value.origin if value.encoded is not None else None
            source = self.scope.tree.find(origin) if origin and origin.block.startswith(_DOCUMENT) else None
            return Unknown(STRING, computed=True) if source and is_deferred(source) else value
        if isinstance(value, list) and type(value) in (list, List) and has_opaque(value):
            items = [self._unread(item) for item in value]
            if any(new is not old for new, old in zip(items, value, strict=True)):
                return List(items, value.element) if isinstance(value, List) else items
        elif isinstance(value, dict) and type(value) in (dict, Map) and has_opaque(value):
            members = {key: self._unread(item) for key, item in value.items()}
            if any(members[key] is not old for key, old in value.items()):
                return Map(members, value.element) if isinstance(value, Map) else members
        return value


@per_module
def _references(module: Module) -> dict[Span, list[Reference]]:
    return {site.syntax: site.references for site in sites(module)}


def _plan_of(scope: Scope, depth: int) -> _Plan:
    plan = scope.tree.indexes.get((scope, depth))
    if not isinstance(plan, _Plan):
        plan = scope.tree.indexes[scope, depth] = _Plan(scope, depth)
    return plan


def _check(scope: Scope) -> Iterator[Diagnostic]:
    if not scope.certain:
        return
    plan = _plan_of(scope, 0)
    blocks: list[Resource | ModuleCall] = [*scope.module.resources.values(), *scope.module.calls.values()]
    for block in blocks:
        if block.repetition and not scope.expansion(block).faults and plan.may_differ(block.repetition.value):
            faults = expand(block.repetition, plan, _PLANNING).faults
            yield from (fault for fault in faults if fault.rule == UNKNOWN_UNTIL_APPLY.id)


CHECK = ScopeCheck((UNKNOWN_UNTIL_APPLY,), _check)
