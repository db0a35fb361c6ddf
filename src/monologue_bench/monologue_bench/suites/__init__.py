"""The suites of `monologue bench`, one module or package each.

A module's name is its suite, and its docstring's first line the help. It has:

- `add_arguments(parser)`, which also sets the default of `episodes`, adds `--data` if it reads
  any, and sets `needs_ros=False` if it starts no graph;
- `run(options, campaign)`, which hands its cases to `Campaign.run`;
- `report(results)`, which makes a `Report` from records alone, and without ROS.

Every `monologue` command imports these modules, so they import what is slow inside the functions.
"""

import importlib
import pkgutil
from types import ModuleType


def modules() -> dict[str, ModuleType]:
    names = (found.name for found in pkgutil.iter_modules(__path__))
    return {name: importlib.import_module(f"{__name__}.{name}") for name in names}
