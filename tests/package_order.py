"""A contract for import-linter. Its own layers can be exhaustive within one root package only."""

from grimp import ImportGraph
from importlinter import Contract, ContractCheck, fields, output


class PackageOrder(Contract):
    """Every child of the root packages is named in `packages`, and imports only those named before it."""

    packages = fields.ListField(subfield=fields.StringField())

    def check(self, graph: ImportGraph, verbose: bool) -> ContractCheck:
        found = {
            child for root in self.session_options["root_packages"] for child in graph.find_children(root)
        }
        faults = [f"{name} has no place in the order." for name in sorted(found - set(self.packages))]
        faults += [f"{name} does not exist." for name in self.packages if name not in found]
        places = {name: place for place, name in enumerate(self.packages)}
        place_of = {
            module: places[package]
            for module in graph.modules
            if (package := ".".join(module.split(".")[:2])) in places
        }
        faults += [
            f"{importer} -> {imported}"
            for importer, place in sorted(place_of.items())
            for imported in sorted(graph.find_modules_directly_imported_by(importer))
            if place_of.get(imported, place) > place
        ]
        return ContractCheck(kept=not faults, metadata={"faults": faults})

    def render_broken_contract(self, check: ContractCheck) -> None:
        for fault in check.metadata["faults"]:
            output.print_error(fault)
