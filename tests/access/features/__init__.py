"""What each feature adds to the walk. Every module here is found by itself, and defines what it needs of:

SECRETS                     texts that nobody outside the club may ever see
PRIVATE                     texts that they may not see after `go_private`
furnish(world)              makes the first club's rows
go_private(world)           takes them off the public pages
values_for(world, route)    the parameters that lead a route to those rows
foreign_ids(world)          for each field of a form or body that can name a row, one of the first club's
furnish_neighbour(person)   makes another organisation's rows; gives a function like `values_for(route)`
"""

from importlib import import_module
from pkgutil import iter_modules


def defined(name):
    """By every feature that has it."""
    modules = [import_module(f"{__name__}.{each.name}") for each in iter_modules(__path__)]
    return [getattr(module, name) for module in modules if hasattr(module, name)]


def texts(name):
    return [text for each in defined(name) for text in each]


def merged(name, *arguments):
    return {key: value for each in defined(name) for key, value in each(*arguments).items()}
