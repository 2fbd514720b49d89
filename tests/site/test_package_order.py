from grimp import ImportGraph

from tests.package_order import PackageOrder


def faults(*imports, order=("one.base", "two.events", "one.site")):
    graph = ImportGraph()
    for module in ("one", "two", "one.base", "two.events", "one.site"):
        graph.add_module(module)
    for importer, imported in imports:
        graph.add_import(importer=importer, imported=imported)
    contract = PackageOrder("order", {"root_packages": ["one", "two"]}, {"packages": list(order)})
    check = contract.check(graph, verbose=False)
    assert check.kept == (not check.metadata["faults"])
    return check.metadata["faults"]


def test_a_package_may_import_earlier_ones_of_either_root():
    assert faults(("two.events.views", "one.base"), ("one.site", "two.events.views")) == []


def test_an_import_of_a_later_package_is_named():
    assert faults(("one.base.names", "two.events")) == ["one.base.names -> two.events"]


def test_a_package_that_the_order_lacks_is_named():
    assert faults(order=["one.base", "one.site"]) == ["two.events has no place in the order."]


def test_a_package_that_is_gone_is_named():
    assert faults(order=["one.base", "two.events", "two.hall", "one.site"]) == ["two.hall does not exist."]
