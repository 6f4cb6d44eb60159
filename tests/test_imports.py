"""The import contract orders the packages. This looks inside them too, and also counts imports made only for typing."""

from graphlib import TopologicalSorter

import grimp


def test_no_modules_import_one_another_in_a_circle():
    graph = grimp.build_graph("aimc", "aimc_terminal", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    # A circle raises CycleError, which lists its modules.
    order = list(TopologicalSorter(imports).static_order())
    assert order.index("aimc.agent.commands.core.base") < order.index("aimc.app.host")
