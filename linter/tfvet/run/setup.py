"""What a run works with: its rules, its schemas and its workspaces."""

from typing import NamedTuple

from tfvet.evaluation.memo import Memo
from tfvet.modules.workspace import Workspace
from tfvet.providers.library import SchemaLibrary
from tfvet.rules.catalog import Catalog, load_catalog
from tfvet.run.concealment import SECRET_RULES
from tfvet.run.selection import Selection
from tfvet.run.settings import Settings
from tfvet.source.reader import Reader


class Rules(NamedTuple):
    selection: Selection
    reported: Catalog
    checked: Catalog


class Setup:
    """Makes each of them afresh."""

    def rules(self, settings: Settings) -> Rules:
        catalog = load_catalog(settings.policy_folders, settings.parameters)
        selection = Selection(catalog.categories, settings)
        return Rules(selection, catalog.select(selection.anywhere), catalog.select(selection.anywhere | SECRET_RULES))

    def library(self, settings: Settings) -> SchemaLibrary:
        return SchemaLibrary(settings.schemas, settings.provider_versions)

    def workspace(self, reader: Reader, root: str) -> Workspace:
        return Workspace(reader, root)

    def memos(self) -> dict[str, Memo] | None:
        return None
